"""The UCI protocol itself: odd orders, bad input and timing. CI also runs it under sanitizers."""

import itertools
import random
import subprocess
from pathlib import Path

import chess
import pytest
from uci_process import HANG_SECONDS, UciProcess, best_moves, errors

CASES = Path(__file__).parents[1] / "cases"
MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/2R3K1 w - - 0 30"


@pytest.fixture
def uci(kibitz):
    with UciProcess(kibitz.path) as process:
        yield process


@pytest.fixture
def pipe(kibitz):
    """Sends commands all at once, closes the input, and returns the replies."""
    return lambda *commands: kibitz(stdin="\n".join(commands) + "\n").stdout.splitlines()


def is_legal(move, *earlier_moves):
    board = chess.Board()
    for earlier in earlier_moves:
        board.push_uci(earlier)
    return chess.Move.from_uci(move) in board.legal_moves


def replay(uci, name):
    """Runs a case file, in which "#wait X" awaits a reply and "#quiet N" forbids a best move."""
    lines = []
    for command in (CASES / name).read_text().splitlines():
        directive, _, argument = command.partition(" ")
        if directive == "#wait":
            lines += uci.wait_for(argument)
        elif directive == "#quiet":
            heard = uci.lines_within(int(argument) / 1000)
            assert best_moves(heard) == []
            lines += heard
        else:
            uci.send(command)
    return lines + uci.finish()


def test_castling_is_read_as_king_takes_rook(uci):
    assert best_moves(replay(uci, "33-king-takes-rook.uci")) == ["f1e1"]


def test_go_when_the_game_is_over(uci):
    assert replay(uci, "35-go-when-game-over.uci")[-4:] == [
        "info depth 0 score mate 0",
        "bestmove (none)",
        "info depth 0 score cp 0",
        "bestmove (none)",
    ]


def test_infinite_and_ponder_wait_for_the_gui(uci):
    mate, pondered = best_moves(replay(uci, "37-wait-for-stop.uci"))
    assert mate == "c1c8"
    assert is_legal(pondered, "d2d4", "d7d5")


def test_an_instant_stop_still_gives_a_line(uci):
    lines = replay(uci, "38-instant-stop.uci")
    first, second = best_moves(lines)
    assert is_legal(first, "e2e4")
    assert is_legal(second, "e2e4", "c7c5")
    for before, line in itertools.pairwise(lines):
        if line.startswith("bestmove"):
            assert " score " in before
            assert f" pv {line.split()[1]}" in before


def test_a_search_is_finished_when_the_input_ends(uci):
    lines = replay(uci, "39-piped-input-ends.uci")
    assert lines[-2].startswith("info depth 10 ")
    assert is_legal(best_moves(lines)[0], "g1f3")


@pytest.mark.parametrize(
    "go", ["go", "go infinite", "go ponder", "go ponder depth 100", "go infinite depth 2"]
)
def test_a_search_that_waits_ends_with_the_input(pipe, go):
    (move,) = best_moves(pipe(go))
    assert is_legal(move)


def test_a_hunt_for_a_mate_that_is_not_there_ends_with_the_input(pipe):
    assert len(best_moves(pipe("position fen 8/8/4k3/4p3/4P3/4K3/8/8 w - - 0 1", "go mate 1"))) == 1


def test_quit_ends_a_long_search(uci):
    uci.send("go depth 100")
    uci.wait_for("info depth 2")
    uci.send("quit")
    assert uci.process.wait(HANG_SECONDS) == 0


def test_piped_searches_run_in_turn(pipe):
    lines = pipe("go depth 6", "position startpos moves e2e4", "go depth 5", "isready")
    first, second = best_moves(lines)
    assert is_legal(first)
    assert is_legal(second, "e2e4")
    assert any(line.startswith("info depth 6 ") for line in lines)
    assert lines.count("readyok") == 1


@pytest.mark.parametrize("go", ["go infinite", "go depth 100"])
def test_commands_during_a_search_wait_and_never_hide_stop(uci, go):
    uci.send(go, "setoption name Hash value 2", "ucinewgame", f"position fen {MATE_IN_ONE}")
    uci.send("isready")
    assert best_moves(uci.wait_for("readyok")) == []
    uci.send("stop", "go depth 3")
    assert is_legal(best_moves(uci.wait_for("bestmove"))[0])
    assert best_moves(uci.wait_for("bestmove")) == ["c1c8"]


def test_a_new_go_ends_an_infinite_search(uci):
    uci.send("go infinite", f"position fen {MATE_IN_ONE}", "go depth 3")
    uci.wait_for("bestmove")
    assert best_moves(uci.wait_for("bestmove")) == ["c1c8"]


def test_a_flood_during_an_infinite_search_does_not_block(pipe):
    assert len(best_moves(pipe("go infinite", *["position startpos"] * 6000, "stop"))) == 1


def test_a_stray_stop_does_not_cut_the_next_search(pipe):
    assert pipe("stop", "ponderhit", "go depth 6")[-2].startswith("info depth 6 ")


@pytest.mark.parametrize("seed", range(4))
def test_any_order_of_commands_gets_one_answer_to_each_question(pipe, seed):
    vocabulary = [
        *("go infinite", "go depth 3", "go ponder movetime 2", "go nodes 500", "go depth x"),
        *("go wtime 30 btime 30", "stop", "ponderhit", "isready", "ucinewgame", "d", "eval"),
        *("position startpos moves e2e4", "position fen x", f"position fen {MATE_IN_ONE}"),
        *("setoption name Threads value 3", "setoption name Threads value 1"),
        *("setoption name Hash value 1", "setoption name MultiPV value 3"),
    ]
    commands = random.Random(seed).choices(vocabulary, k=120)
    lines = pipe(*commands)
    assert len(best_moves(lines)) == sum(command.startswith("go") for command in commands)
    assert lines.count("readyok") == commands.count("isready")


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ("fen 4k3/8/8/8/8/8/4R3/4K3 w - - 0 1", "Black is in check"),
        ("fen 8/8/8/8/8/8/8/8 w - - 0 1", "king"),
        ("fen P3k3/8/8/8/8/8/8/4K3 w - - 0 1", "pawn"),
        ("fen", "refused"),
        ("", "startpos"),
        ("startpos e2e4", "expected 'moves'"),
        ("startpos moves e2e4 e2e4", "'e2e4', number 2"),
        ("startpos moves e2e4 f7f5 d1h5 0000", "'0000', number 4"),
        ("startpos moves " + "x" * 500, "xxx..."),
        pytest.param("startpos moves " + "g1f3 g8f6 f3g1 f6g8 " * 60000, "longer than", id="long"),
        pytest.param("startpos moves e2e4\0e7e5", "NUL", id="nul"),
    ],
)
def test_after_a_refused_position_go_answers_0000_until_a_legal_one(pipe, position, cause):
    go = "go depth 2"
    lines = pipe(f"position {position}", go, "go infinite", f"position fen {MATE_IN_ONE}", go)
    assert cause in errors(lines)[0]
    assert best_moves(lines) == ["0000", "0000", "c1c8"]


def test_a_harmless_slip_is_mended_with_a_note(pipe):
    lines = pipe("position fen 6k1/5ppp/8/8/8/8/8/2R3K1 w KQkq -", "go depth 2")
    assert lines[0].startswith("info string note")
    assert best_moves(lines) == ["c1c8"]


@pytest.mark.parametrize(
    ("chess960", "rights", "kept"),
    [("false", "KQkq", "k"), ("false", "Q", "-"), ("true", "Q", "Q"), ("false", "Ch", "Qk")],
)
def test_stale_rights_do_not_turn_a_game_into_chess960(pipe, chess960, rights, kept):
    board = "1r2k2r/8/8/8/8/8/8/2R3K1 w"
    lines = pipe(
        f"setoption name UCI_Chess960 value {chess960}", f"position fen {board} {rights} - 0 1", "d"
    )
    assert f"Fen: {board} {kept} - 0 1" in lines


def test_the_longest_games_fit_on_a_line(pipe):
    lines = pipe(
        "position startpos moves " + "g1f3 g8f6 f3g1 f6g8 " * 4500 + "e2e4", "d", "go depth 3"
    )
    assert "Fen: rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 9001" in lines
    assert is_legal(best_moves(lines)[0], "e2e4")


@pytest.mark.parametrize(
    "limits",
    [
        "depth 0",
        "nodes 0",
        "movetime -5",
        "wtime -20 btime -20",
        "wtime 0 btime 0 movestogo 0",
        "wtime 50.5 btime 50.5 winc 1 binc 1",
        "btime 50",
        "depth 99999999999999999999 nodes 1e3",
        "depth 2 frobnicate",
        "searchmoves e2e5 depth 2",
    ],
)
def test_odd_limits_still_give_a_move(uci, limits):
    uci.send(f"go {limits}")
    assert is_legal(best_moves(uci.wait_for("bestmove"))[0])


@pytest.mark.parametrize("limits", ["depth", "depth ten", "nodes 1,000", "movetime nan"])
def test_an_unreadable_limit_is_refused(pipe, limits):
    lines = pipe(f"go {limits}")
    assert "needs a number" in errors(lines)[0]
    assert best_moves(lines) == ["0000"]


def test_searchmoves_may_stand_anywhere_and_repeat(pipe):
    lines = pipe("go searchmoves " + "a2a3 " * 300 + "e2e5 depth 3", "go depth 3 searchmoves h2h4")
    assert "'e2e5'" in lines[0]
    assert best_moves(lines) == ["a2a3", "h2h4"]


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("name Hash value 0", "from 1 to"),
        ("name Threads value two", "not 'two'"),
        ("name Threads", "not ''"),
        ("name Use NNUE value maybe", "true or false"),
        ("name Kernel value mmx", "one of auto, scalar"),
        ("name EvalFile value no such file.net", "no such file.net"),
        (f"name EvalFile value {__file__}", "EvalFile is unchanged"),
        pytest.param("name EvalFile value " + "x" * 5000, "at most", id="long"),
        ("name Contempt value 1", "no option 'Contempt'"),
        ("Hash 1", "the form is"),
    ],
)
def test_a_bad_option_is_named_and_changes_nothing(pipe, option, cause):
    # A later option that reconfigures the engine must not trip over the refused value.
    lines = pipe(f"setoption {option}", "setoption name Threads value 1", "eval", "go depth 2")
    (error,) = errors(lines)
    assert cause in error
    assert pipe("eval")[0] in lines
    assert is_legal(best_moves(lines)[0])


def test_options_match_without_regard_to_case_or_spacing(pipe):
    lines = pipe("setoption  NAME\xa0use\tnnue  Value FALSE\xa0 ", "eval")
    assert lines != pipe("eval")
    assert "classical" in lines[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_scripts_as_editors_save_them(kibitz, encoding, line_end):
    script = line_end.join([f"position fen {MATE_IN_ONE} ", "", "# go on", "\tgo  depth 2"])
    lines = kibitz(stdin=script.encode(encoding)).stdout.splitlines()
    assert errors(lines) == []
    assert best_moves(lines) == ["c1c8"]


def test_unknown_words_are_skipped_and_echoed_harmlessly(kibitz):
    lines = kibitz(stdin=b"joho isready\n\x1b[2J\xff\n").stdout.splitlines()
    assert lines == ["readyok", "info string error: unknown command '\\x1b[2J\ufffd'; try 'help'"]


def test_perft_divides_as_python_chess_does(pipe):
    board = chess.Board("r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6 0 1")
    expected = {}
    for move in board.legal_moves:
        board.push(move)
        expected[move.uci()] = board.legal_moves.count()
        board.pop()
    *rows, _, total = pipe(f"position fen {board.fen()}", "go perft 2", "quit")
    assert sorted(rows) == sorted(f"{move}: {count}" for move, count in expected.items())
    assert total == f"Nodes searched: {sum(expected.values())}"


def test_perft_can_be_stopped(pipe):
    assert pipe("go perft 30", "stop") == ["info string note: perft was stopped before the end"]


def test_eval_is_from_whites_side(pipe):
    for side in "wb":
        (line,) = pipe(
            f"position fen rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR {side} - - 0 1", "eval"
        )
        assert float(line.split()[1]) > 1


def test_a_search_ends_when_nobody_listens(kibitz):
    with subprocess.Popen([kibitz.path], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        try:
            process.stdout.close()
            process.stdin.write(b"go depth 100\n")
            process.stdin.close()
            assert process.wait(HANG_SECONDS) == 1
        finally:
            process.kill()


def test_a_large_table_is_in_memory_before_the_clock_starts(uci):
    uci.send("setoption name Hash value 128", "isready")
    uci.wait_for("readyok")
    status = Path(f"/proc/{uci.process.pid}/status").read_text()
    assert int(status.split("VmRSS:")[1].split()[0]) >= 128 * 1024
