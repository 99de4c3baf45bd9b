"""The effect of the options for time, the table, the evaluation, variety and the handicap."""

import re
import struct
from pathlib import Path

import chess
import pytest
from chess.engine import Limit, SimpleEngine
from uci_process import (
    HANG_SECONDS,
    UciProcess,
    best_moves,
    converse,
    errors,
    last_centipawns,
    set_options,
)

ROOT = Path(__file__).parents[2]
MIDDLEGAME = "r1b2rk1/pp2qppp/2n1pn2/2Np4/3P4/P1PB1N2/2P2PPP/R2Q1RK1 w - - 0 13"
HANGING_QUEEN = "position startpos moves e2e4 e7e5 g1f3 d8g5"

# fmt: off
SHASHCHESS_README = [
    "Hash", "Clear Hash", "Never Clear Hash", "Threads", "Ponder", "MultiPV", "UCI_Chess960",
    "Move overhead", "Slow mover", "UCI_LimitStrength", "UCI_Elo", "SyzygyPath", "SyzygyProbeDepth",
    "SyzygyProbeLimit", "Full depth threads", "MCTS", "Multi Strategy", "Multi MinVisits",
    "Live Book", "Live Book URL", "Live Book Timeout", "Live Book Retry", "Live Book Diversity",
    "Live Book Contribute", "Live Book Depth", "Opening variety", "Concurrent Experience",
    "Use NNUE", "EvalFile", "Persisted learning", "Read only learning", "Tal", "Capablanca",
    "Petrosian",
]
# fmt: on


def declared_names(kibitz):
    return re.findall(r"option name (.*?) type ", kibitz(stdin="uci\n").stdout)


def test_every_option_of_shashchess_is_declared(kibitz):
    declared = {name.lower() for name in declared_names(kibitz)}
    assert [name for name in SHASHCHESS_README if name.lower() not in declared] == []


def test_the_manual_names_every_option(kibitz):
    manual = (ROOT / "docs" / "uci.md").read_text()
    assert [name for name in declared_names(kibitz) if f"`{name}`" not in manual] == []


def time_plan(kibitz, options, clock="wtime 60000 btime 60000"):
    lines = converse(kibitz, options, "debug on", f"go {clock} depth 1")
    return [int(number) for number in re.findall(r"(\d+) ms", lines[0])]


@pytest.mark.parametrize(
    ("options", "factor"),
    [({"Slow Mover": 10}, 0.1), ({"Slow Mover": 200}, 2), ({"Ponder": "true"}, 1.25)],
)
def test_the_time_for_a_move_is_scaled(kibitz, options, factor):
    assert time_plan(kibitz, options)[0] == pytest.approx(factor * time_plan(kibitz, {})[0], abs=2)


@pytest.mark.parametrize("overhead", [0, 300, 900])
def test_no_pace_eats_into_the_move_overhead(kibitz, overhead):
    options = {"Slow Mover": 1000, "Ponder": "true", "Move Overhead": overhead}
    target, deadline = time_plan(kibitz, options, "wtime 1000 btime 1000 winc 5000")
    assert target <= deadline == pytest.approx(0.7 * (1000 - overhead), abs=1)


@pytest.mark.parametrize("clearing", ["setoption name Clear Hash", "ucinewgame"])
@pytest.mark.parametrize("never", ["false", "true"])
def test_clearing_the_hash_can_be_forbidden(kibitz, clearing, never):
    lines = converse(kibitz, {"Never Clear Hash": never}, "go depth 6", clearing, "go depth 6")
    first, second = re.findall(r"info depth 6 .* nodes (\d+)", "\n".join(lines))
    assert (first == second) == (never == "false")


def test_show_wdl_adds_the_movers_chances(kibitz):
    assert " wdl " not in converse(kibitz, {}, HANGING_QUEEN, "go depth 3")[-2]
    line = converse(kibitz, {"UCI_ShowWDL": "true"}, HANGING_QUEEN, "go depth 3")[-2]
    win, draw, loss = map(int, re.search(r" wdl (\d+) (\d+) (\d+)", line).groups())
    assert win > 900
    assert win + draw + loss == 1000


def search_trail(kibitz, options):
    lines = converse(kibitz, options, f"position fen {MIDDLEGAME}", "go depth 5")
    return [re.sub(r" nps .* pv", "", line) for line in lines]


def test_use_nnue_changes_the_search(kibitz):
    assert search_trail(kibitz, {"Use NNUE": "false"}) != search_trail(kibitz, {})


def test_options_that_are_off_again_leave_no_trace(kibitz, tmp_path):
    used = {
        "Experience File": tmp_path,
        "Persisted learning": "Self",
        "Experience Book": "true",
        "Opening variety": 40,
        "High Tal": "true",
        "Shashin Auto": "true",
        "MCTS": "Multi",
        "Threads": 2,
        "Full depth threads": 1,
        "Use NNUE": "false",
    }
    declarations = kibitz(stdin="uci\n").stdout
    defaults = dict(re.findall(r"option name (.*?) type \w+ default (\S+)", declarations))
    play = [f"position fen {MIDDLEGAME}", "go depth 5"]
    detour = [*set_options(used), *play, *set_options(level(1500)), *play, *set_options(defaults)]

    def trail(*commands):
        lines = converse(kibitz, {}, *commands, "ucinewgame", "uci", *play, "bench 4")
        assert not errors(lines)
        return [re.sub(r" nps .* pv| \d+ nps$", "", line) for line in lines[lines.index("uciok") :]]

    assert trail(*detour) == trail()


def test_another_engines_network_is_refused_and_play_goes_on(kibitz, tmp_path):
    network = tmp_path / "nn-ad9b42354671.nnue"
    network.write_bytes((0x7AF32F20).to_bytes(4, "little") + bytes(4000))
    refusal, *trail = search_trail(kibitz, {"EvalFile": network})
    assert "not a kibitz network" in refusal
    assert trail == search_trail(kibitz, {})


def test_eval_file_replaces_the_network(kibitz, tmp_path):
    # No weights but the output biases, so that the mover always stands better.
    width = 128
    body = bytes(32 + (768 + 1 + 16) * width * 2) + struct.pack("<8i", *[100_000] * 8)
    checksum = 0xCBF29CE484222325
    for byte in body:
        checksum = (checksum ^ byte) * 0x100000001B3 % 2**64
    network = b"KIBITZNN" + struct.pack("<4IQ", 1, width, 1, 8, checksum) + body
    path = tmp_path / "hopeful.net"
    path.write_bytes(network)
    back = "setoption name EvalFile value <empty>"
    hopeful, usual = converse(kibitz, {"EvalFile": path}, "eval", back, "eval")
    assert [usual] == converse(kibitz, {}, "eval")
    assert float(hopeful.split()[1]) > float(usual.split()[1]) + 1


def first_moves(kibitz, options, position="position startpos", count=20):
    commands = ["ucinewgame", position, "go depth 5"] * count
    return best_moves(converse(kibitz, {"Hash": 1, "Random Seed": 1, **options}, *commands))


def test_opening_variety_varies_the_opening_alone_and_never_by_much(kibitz):
    variety = {"Opening variety": 40}
    assert len(set(first_moves(kibitz, {}, count=5))) == 1
    assert len(set(first_moves(kibitz, variety))) >= 3
    assert set(first_moves(kibitz, variety, HANGING_QUEEN)) == {"f3g5"}
    twelve_pawns = "position fen rnbqkbnr/1pppppp1/8/8/8/8/1PPPPPP1/RNBQKBNR w KQkq - 0 1"
    assert len(set(first_moves(kibitz, variety, twelve_pawns, 5))) == 1
    assert len(set(first_moves(kibitz, {**variety, "UCI_AnalyseMode": "true"}, count=5))) == 1


def test_variety_leaves_the_score_true(kibitz):
    only_move = "position startpos moves e2e4 f7f6 d1h5"
    options = {"Opening variety": 40, "Random Seed": 1}
    varied = last_centipawns(converse(kibitz, options, only_move, "go depth 3"))
    assert varied == last_centipawns(converse(kibitz, {}, only_move, "go depth 3"))


def test_a_seed_repeats_the_choices_and_none_does_not(kibitz):
    variety = {"Opening variety": 40}
    assert first_moves(kibitz, variety) == first_moves(kibitz, variety)
    unseeded = {**variety, "Random Seed": 0}
    assert first_moves(kibitz, unseeded) != first_moves(kibitz, unseeded)


def level(elo, more=None):
    return {"UCI_LimitStrength": "true", "UCI_Elo": elo, "Random Seed": 1, **(more or {})}


def test_each_school_knows_more_and_the_last_knows_the_classical_evaluation(kibitz):
    def judge(options):
        (line,) = converse(kibitz, options, f"position fen {MIDDLEGAME}", "eval")
        return line.split()[1], line

    schools = {1999: "beginner", 2000: "intermediate", 2200: "advanced", 2400: "expert"}
    judgements = [judge(level(elo)) for elo in schools]
    assert len({value for value, _ in judgements}) == 4
    assert all(name in line for name, (_, line) in zip(schools.values(), judgements, strict=True))
    assert judgements[-1][0] == judge({"Use NNUE": "false"})[0]
    assert judge({"LimitStrength_CB": "true", "ELO_CB": 2200}) == judgements[2]
    assert judge({"UCI_Elo": 1500}) == judge({})


def nodes_of(lines):
    return int(re.findall(r" nodes (\d+)", "\n".join(lines))[-1])


def test_a_level_is_the_same_on_any_clock_and_any_machine(kibitz):
    def think(options, go):
        lines = converse(kibitz, level(2200, options), f"position fen {MIDDLEGAME}", go)
        return best_moves(lines), nodes_of(lines)

    expected = think({}, "go movetime 100000")
    assert think({"Threads": 3, "MultiPV": 3}, "go wtime 9000000 btime 9000000") == expected
    assert think({"MCTS": "Single"}, "go nodes 9000000") == expected


def test_pondering_adds_nothing_to_a_level(kibitz):
    clock = "wtime 9000000 btime 9000000"
    with UciProcess(kibitz.path) as uci:
        uci.send(*set_options(level(2200)), f"go ponder {clock}")
        assert not best_moves(uci.lines_within(0.1))
        uci.send("ponderhit")
        lines = uci.wait_for("bestmove")
    assert nodes_of(lines) == nodes_of(converse(kibitz, level(2200), f"go {clock}"))


def test_effort_rises_with_the_elo(kibitz):
    commands = [
        command
        for elo in range(1600, 2851, 250)
        for command in (f"setoption name UCI_Elo value {elo}", "go movetime 100000", "isready")
    ]
    lines = converse(kibitz, level(1600), *commands)
    ends = [index for index, line in enumerate(lines) if line.startswith("bestmove")]
    nodes = [nodes_of(lines[:end]) for end in ends]
    assert nodes == sorted(set(nodes))


def test_a_level_keeps_to_searchmoves_and_knows_when_the_game_is_over(kibitz):
    mated = "position startpos moves f2f3 e7e5 g2g4 d8h4"
    commands = ["go depth 9 searchmoves g1h3 b1a3"] * 6 + [mated, "go depth 9"]
    lines = converse(kibitz, level(1350), *commands)
    assert not errors(lines)
    assert set(best_moves(lines)[:-1]) <= {"g1h3", "b1a3"}
    assert best_moves(lines)[-1] == "(none)"


def play_game(white, black, board):
    while not board.is_game_over(claim_draw=False) and board.halfmove_clock < 100:
        engine = white if board.turn == chess.WHITE else black
        board.push(engine.play(board, Limit(time=100)).move)
    return board.result()


def open_level(kibitz, elo):
    engine = SimpleEngine.popen_uci(kibitz.path, timeout=HANG_SECONDS)
    engine.configure({"UCI_LimitStrength": True, "UCI_Elo": elo, "Random Seed": elo, "Hash": 1})
    return engine


@pytest.mark.parametrize(
    "fen",
    [
        "8/8/8/4k3/8/8/8/R3K3 w - - 0 1",
        "8/8/3nk3/8/8/8/8/R3K2R w - - 0 1",
        "6k1/5p2/5Pp1/6P1/8/8/8/R2QK3 w - - 0 1",
    ],
)
def test_the_weakest_level_finishes_a_won_ending(kibitz, fen):
    with open_level(kibitz, 1000) as weak, open_level(kibitz, 2000) as strong:
        assert play_game(weak, strong, chess.Board(fen)) == "1-0"


def test_a_level_that_is_far_ahead_does_not_stalemate(kibitz):
    board = chess.Board("7k/7p/p1p1p2P/P1P1P3/8/8/8/1KQ2RR1 w - - 0 1")

    def stalemates(move):
        after = board.copy()
        after.push_uci(move)
        return after.is_stalemate()

    assert sum(stalemates(move.uci()) for move in board.legal_moves) > 20
    lines = converse(kibitz, level(1000), f"position fen {board.fen()}", *["go depth 9"] * 100)
    assert len(set(best_moves(lines))) > 1
    assert not any(map(stalemates, best_moves(lines)))


def test_a_much_higher_level_wins(kibitz):
    with open_level(kibitz, 1000) as weak, open_level(kibitz, 2300) as strong:
        assert play_game(weak, strong, chess.Board()) == "0-1"
        assert play_game(strong, weak, chess.Board()) == "1-0"
