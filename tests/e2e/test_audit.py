"""The audit must catch what is false: each test plants a falsehood beside the truth."""

import chess
import chess.engine
import pytest

from tools.audit.consequences import rule_on_advice, rulings_on
from tools.audit.judge import UNCHECKED, find_fault
from tools.audit.judge.claim import Claim
from tools.audit.referee import Referee
from tools.audit.sample import draw_positions, read_position

START = chess.STARTING_FEN
FORK = "r3k3/8/8/3N4/8/8/7P/4K3 w - - 0 1"
BACK_RANK = "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1"
PAWNS = "4k3/1p6/8/P6P/8/8/8/4K3 w - - 0 1"


def claim(kind, variant=None, text="", *, side="white", details=(), **lists):
    details = dict(details) | ({"variant": variant} if variant else {})
    lists = {name: lists.get(name, "").split() for name in ("after", "line", "men", "squares")}
    return {"kind": kind, "side": side, "text": text, "details": details, **lists}


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("The knight on g1.", "The knight on f3."),
        ("White's knight on g1.", "Black's knight on g1."),
        ("Play 1.Nf3 e5.", "Play 1.Nf3 e4."),
        ("Play 1.Nf3.", "Play 1.Nf3+."),
        ("Play 1.Nf3.", "Play 1.Nc3."),
        ("Play 1...e5.", "Play 2...e5."),
        ("The idea is ...e5.", "The idea is ...d5."),
        ("It goes to f3.", "It goes to h3."),
        ("On the f-file.", "On the a-file."),
        ("White should play 1.Nf3.", "Black should play 1.Nf3."),
    ],
)
def test_a_text_keeps_to_its_claim(true, false):
    advice = claim("best_move", line="g1f3 e7e5", men="Ng1")
    assert find_fault(chess.Board(), advice | {"text": true}) is None
    assert find_fault(chess.Board(), advice | {"text": false})


ROOK_WON = claim(
    "wins_material",
    "line",
    "White wins a rook with 1.Nc7+ Kd7 2.Nxa8.",
    line="d5c7 e8d7 c7a8",
    details={"material": {"rook": 1}},
)
KNIGHT_FORK = claim("fork", after="d5c7", men="Nc7 ke8 ra8")
MATE = claim("mate", "in_one", line="a1a8", details={"mate_in": 1})
PIN = claim("pressure", "pins", after="d2d4 e7e6 c2c4 g8f6", line="c1g5", men="Bc1 nf6 qd8")
DANGER = claim(
    "danger",
    "material",
    after="0000",
    line="d5c7 e8d7 c7a8",
    men="Nd5",
    details={"material": {"rook": 1}},
)


@pytest.mark.parametrize(
    ("fen", "true", "change"),
    [
        (FORK, ROOK_WON, {"text": "White wins the exchange with 1.Nc7+ Kd7 2.Nxa8."}),
        (FORK, ROOK_WON, {"line": ["d5c7", "e8d7"], "text": ""}),
        (FORK, ROOK_WON, {"line": ["d5c7", "a8a7", "c7e8"], "text": ""}),
        (FORK, ROOK_WON, {"side": "black"}),
        (FORK, KNIGHT_FORK, {"after": ["d5b6"], "men": ["Nb6", "ke8", "ra8"]}),
        (FORK, KNIGHT_FORK, {"men": ["Nc7", "ke8", "qa8"]}),
        (FORK.replace(" w ", " b "), DANGER, {"line": ["d5c7", "e8d7"]}),
        (BACK_RANK, MATE, {"line": ["a1a7"]}),
        (PAWNS, claim("passed_pawn", men="Ph5"), {"men": ["Pa5"]}),
        (PAWNS, claim("isolated_pawn", men="Pa5"), {"kind": "doubled_pawns"}),
        (START, PIN, {"after": ["d2d4", "a7a6", "c2c4", "g8f6"]}),
        (START, claim("develops", "centre", line="g1f3", squares="f3 e5"), {"line": ["g1h3"]}),
    ],
)
def test_a_false_meaning_is_caught(fen, true, change):
    assert find_fault(chess.Board(fen), true) is None
    assert find_fault(chess.Board(fen), true | change) not in (None, UNCHECKED)


def test_a_promoted_man_is_gained_but_not_won():
    board = chess.Board("8/P7/8/8/8/8/7k/4K3 w - - 0 1")
    queens = claim(
        "wins_material", "line", line="a7a8q", details={"material": {"pawn": -1, "queen": 1}}
    )
    assert find_fault(board, queens | {"text": "White gains a queen for a pawn."}) is None
    assert "promoted" in find_fault(board, queens | {"text": "White wins a queen for a pawn."})


@pytest.mark.parametrize("unknown", [claim("windmill"), claim("verdict", "hopeless")])
def test_what_has_no_check_is_not_passed(unknown):
    assert find_fault(chess.Board(), unknown) == UNCHECKED


@pytest.fixture(scope="module")
def referee(find_program, tmp_path_factory):
    with chess.engine.SimpleEngine.popen_uci(find_program("stockfish")) as engine:
        yield Referee(engine, 20_000, tmp_path_factory.mktemp("audit") / "referee.jsonl")


GREEDY = "rnbqkbnr/ppp2ppp/3p4/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 0 3"
QUEEN_HANGS = "rnb1kbnr/pppp1ppp/8/4p3/4P2q/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3"
PAWN = {"material": {"pawn": 1}}


@pytest.mark.parametrize(
    ("fen", "best", "written", "upheld"),
    [
        (START, "e2e4", claim("verdict", "level"), True),
        (START, "e2e4", claim("verdict", "winning"), False),
        (BACK_RANK, "a1a8", claim("verdict", "mate", details={"mate_in": 1}), True),
        (FORK, "d5c7", claim("verdict", "mate", details={"mate_in": 3}), False),
        (FORK, "d5c7", ROOK_WON, True),
        (GREEDY, "f3e5", claim("wins_material", "capture", line="f3e5", details=PAWN), False),
        (QUEEN_HANGS, "f3h4", claim("only_move", "only_win"), True),
        (START, "e2e4", claim("only_move", "others_lose"), False),
        (START, "e2e4", claim("equal_moves", details={"alternatives": ["d2d4"]}), True),
        (GREEDY, "d2d4", claim("equal_moves", details={"alternatives": ["f1a6"]}), False),
    ],
)
def test_stockfish_rejects_false_consequences(referee, fen, best, written, upheld):
    read = Claim.read(chess.Board(fen), written)
    (ruling,) = rulings_on(referee, read, chess.Move.from_uci(best))
    assert ruling.upheld == upheld, ruling.evidence


def test_stockfish_rejects_bad_advice(referee):
    board = chess.Board(QUEEN_HANGS)
    assert rule_on_advice(referee, board, board.parse_san("Nxh4")).upheld
    assert not rule_on_advice(referee, board, board.parse_san("a3")).upheld


def test_claims_about_real_games_are_true(kibitz, data):
    positions = draw_positions(data, "development", 100, seed=1)
    flags = ("--all-claims", "--nodes", 20000, "--hash", 1)
    results = kibitz.json("explain", "-", *flags, stdin="\n".join(positions))
    for position, result in zip(positions, results, strict=True):
        for written in result["claims"] + result["other_claims"]:
            fault = find_fault(read_position(position), written)
            assert fault in (None, UNCHECKED), (position, written["text"])
