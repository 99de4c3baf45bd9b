"""kibitz as real clients drive it: python-chess, and the polyglot adapter for XBoard."""

import chess
import chess.engine
import pytest
from chess.engine import Limit, Mate, SimpleEngine
from uci_process import HANG_SECONDS

MIDDLEGAME = "r1bq1rk1/pp2bppp/2n1pn2/2pp4/2PP4/1PN1PN2/P3BPPP/R1BQ1RK1 w - - 0 9"


@pytest.fixture
def engine(kibitz):
    with SimpleEngine.popen_uci(kibitz.path, timeout=HANG_SECONDS) as opened:
        yield opened


def play_out(engine, board, limit, plies, **options):
    """python-chess raises if a move, or the move to ponder, is not legal."""
    for _ in range(plies):
        if board.is_game_over():
            return
        move = engine.play(board, limit, **options).move
        assert move in board.legal_moves
        board.push(move)


def test_it_declares_itself(kibitz, engine):
    assert engine.id["name"] == kibitz("--version").stdout.strip()
    assert engine.options["Move Overhead"].default == 10
    assert engine.options["Use NNUE"].default is True
    assert engine.options["Clear Hash"].type == "button"


def test_every_declared_default_is_accepted(kibitz):
    commands = []
    for line in kibitz(stdin="uci\n").stdout.splitlines():
        if line.startswith("option name "):
            name, _, details = line.removeprefix("option name ").partition(" type ")
            default = details.partition(" default ")[2].split(" min ")[0].split(" var ")[0]
            commands.append(f"setoption name {name} value {default}\n")
    assert len(commands) >= 11
    assert "error" not in kibitz(stdin="".join(commands)).stdout


def test_it_plays_on_a_clock_while_pondering(engine):
    engine.configure({"Threads": 2})
    limit = Limit(white_clock=0.3, black_clock=0.3, white_inc=0.005, black_inc=0.005)
    board = chess.Board()
    for _ in range(8):
        result = engine.play(board, limit, ponder=True)
        assert result.move in board.legal_moves
        board.push(result.move)
        # Every other reply is the one that it expected.
        hit = result.ponder is not None and board.fullmove_number % 2 == 0
        board.push(result.ponder if hit else next(iter(board.legal_moves)))


@pytest.mark.parametrize("number", [0, 314, 959])
def test_it_plays_chess960(engine, number):
    play_out(engine, chess.Board.from_chess960_pos(number), Limit(nodes=1000), 40)


@pytest.mark.parametrize(("chess960", "castling"), [("false", "e1g1"), ("true", "e1h1")])
def test_castling_is_written_as_the_gui_asks(kibitz, chess960, castling):
    script = (
        f"setoption name UCI_Chess960 value {chess960}\n"
        "position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1\ngo depth 1 searchmoves e1h1\n"
    )
    assert f"bestmove {castling}" in kibitz(stdin=script).stdout


def test_multipv_gives_distinct_legal_lines_in_order(engine):
    engine.configure({"UCI_ShowWDL": True})
    board = chess.Board(MIDDLEGAME)
    infos = engine.analyse(board, Limit(depth=7), multipv=4)
    scores = [info["score"].relative for info in infos]
    assert scores == sorted(scores, reverse=True)
    assert len({info["pv"][0] for info in infos}) == 4
    for info in infos:
        assert board.variation_san(info["pv"])
        assert info["wdl"].relative.total() == 1000


def test_go_mate_stops_at_the_mate(engine):
    board = chess.Board("r4r1k/6pp/7N/3Q4/8/8/5PPP/6K1 w - - 0 30")
    info = engine.analyse(board, Limit(mate=2))
    assert info["score"].relative == Mate(2)
    for move in info["pv"]:
        board.push(move)
    assert board.is_checkmate()


def test_the_moves_before_a_position_count_towards_repetition(engine):
    board = chess.Board("6k1/8/8/8/8/8/1Q6/R5K1 w - - 0 1")
    for move in ["Kh1", "Kh7", "Kg1", "Kg8", "Kh1", "Kh7", "Kg1"]:
        board.push_san(move)
    info = engine.analyse(board, Limit(depth=6))
    assert board.san(info["pv"][0]) == "Kg8"
    assert abs(info["score"].relative.score()) <= 2


def search_record(engine, **options):
    info = engine.analyse(chess.Board(MIDDLEGAME), Limit(nodes=20000), **options)
    return info["nodes"], info["depth"], info["score"].relative, info["pv"]


def test_a_search_limited_by_nodes_repeats_exactly(kibitz, engine):
    first = search_record(engine, game=1)
    assert search_record(engine, game=1) != first, "the table should be remembered within a game"
    assert search_record(engine, game=2) == first
    engine.configure({"Clear Hash": None})
    assert search_record(engine, game=2) == first
    with SimpleEngine.popen_uci(kibitz.path, timeout=HANG_SECONDS) as other:
        assert search_record(other) == first


def test_it_plays_through_polyglot(kibitz, find_program, tmp_path):
    command = [find_program("polyglot"), "-noini", "-ec", kibitz.path]
    with SimpleEngine.popen_xboard(command, timeout=HANG_SECONDS, cwd=tmp_path) as adapter:
        board = chess.Board()
        play_out(adapter, board, Limit(depth=4), 10)
        assert board.ply() == 10


def test_polyglot_plays_a_level_on_a_clock_to_the_end(kibitz, find_program, tmp_path):
    options = ["UCI_LimitStrength=true", "UCI_Elo=1400", "Random Seed=1"]
    flags = [word for option in options for word in ("-uci", option)]
    command = [find_program("polyglot"), "-noini", "-ec", kibitz.path, *flags]
    # At full strength a single move would outlast the test.
    limit = Limit(white_clock=36000, black_clock=36000)
    with SimpleEngine.popen_xboard(command, timeout=HANG_SECONDS, cwd=tmp_path) as adapter:
        board = chess.Board("4k3/4p3/8/8/8/8/3P4/R2QK3 w Q - 0 1")
        play_out(adapter, board, limit, 100)
    assert board.result() == "1-0"
