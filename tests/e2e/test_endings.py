"""What `kibitz explain` says about small endings without its tables, judged by Syzygy's.

KIBITZ_ENDINGS_SAMPLE sets the number of positions for each set of men.
"""

import os
import random
import subprocess
import sys
from pathlib import Path

import chess
import chess.syzygy
import pytest

ROOT = Path(__file__).resolve().parents[2]
SAMPLE = int(os.environ.get("KIBITZ_ENDINGS_SAMPLE", "4"))
NODES = int(os.environ.get("KIBITZ_ENDINGS_NODES", "60000"))
# Where theory is certain, even a search too short to see anything must give the right verdict.
SOLVED = ["P", "R", "Q", "NN"]
SEARCHED = ["BN", "BB", "BP", "PP", "Pp", "Rb", "Rn", "Rr", "Qr", "Qq", "Bp", "Np", "Rp", "Qp"]
WON = {"winning", "mate", "mated", "distant_mate", "book_win", "usual_win"}
DRAWN = {"book_draw", "draws_by_simplifying"}
BOOK_DRAWS = {"pawn_draws", "rook_pawn", "two_knights", "any_move"}


@pytest.fixture(scope="module")
def tables(data):
    with chess.syzygy.open_tablebase(str(data / "syzygy")) as opened:
        yield opened


def random_boards(men, count):
    generator = random.Random(men)
    while count:
        board = chess.Board(None)
        letters = "Kk" + (men if generator.random() < 0.5 else men.swapcase())
        for letter, square in zip(letters, generator.sample(range(64), len(letters)), strict=True):
            board.set_piece_at(square, chess.Piece.from_symbol(letter))
        board.turn = generator.random() < 0.5
        if board.is_valid() and not board.is_game_over() and len(board.checkers()) < 2:
            count -= 1
            yield board


def result(tables, board, color):
    """1, 0 or -1 for `color`."""
    wdl = tables.probe_wdl(board)
    return (wdl > 0) - (wdl < 0) if board.turn == color else (wdl < 0) - (wdl > 0)


def played(board, moves):
    board = board.copy()
    for move in moves:
        board.push_uci(move)
    return board


def moves_that_hold(tables, board):
    moves = [move.uci() for move in board.legal_moves]
    return [move for move in moves if result(tables, played(board, [move]), board.turn) >= 0]


def implied_result(kind, variant):
    """What the claim says that its side gets, in the position where it holds; None if nothing."""
    if kind == "verdict":
        return (
            1
            if variant in WON or variant.startswith("wins_by")
            else 0
            if variant in DRAWN
            else None
        )
    if kind in ("opposition", "book_ending") and variant.endswith(("_wins", "_mate")):
        return 1
    return {
        "opposition": 0,
        "wrong_bishop": 0,
        "key_squares": 0 if variant == "denied" else 1,
        "square_of_the_pawn": {"inside": 0, "enters": None}.get(variant, 1),
        "pawn_race": None if variant == "both" else 1,
        "book_ending": 0 if variant in BOOK_DRAWS else None,
    }.get(kind)


def faults(tables, explanation):
    root = chess.Board(explanation["fen"])
    for claim in explanation["claims"]:
        color = claim["side"] == "white"
        board = played(root, claim["after"])
        kind, variant = claim["kind"], claim.get("details", {}).get("variant") or ""
        if implied_result(kind, variant) not in (None, result(tables, board, color)):
            yield f"{root.fen()}: {claim['text']}"
        if kind in ("opposition", "spare_tempo"):
            board = played(board, claim["line"][:1]) if kind == "spare_tempo" else board
            zugzwang = result(tables, played(board, ["0000"]), color) < result(tables, board, color)
            if not zugzwang and len(moves_that_hold(tables, root)) != 1:
                yield f"{root.fen()}: it does not matter: {claim['text']}"


def explain(kibitz, boards, nodes):
    fens = "".join(f"{board.fen()}\n" for board in boards)
    flags = ["--all-claims", "--nodes", nodes, "--option", "OwnTables=false"]
    explanations = kibitz.json("explain", "-", *flags, stdin=fens)
    assert not any(explanation["rejected_claims"] for explanation in explanations)
    return explanations


@pytest.mark.parametrize("men", SOLVED)
def test_solved_endings_get_the_right_verdict_and_move_with_hardly_any_search(kibitz, tables, men):
    boards = list(random_boards(men, 10 * SAMPLE))
    for board, explanation in zip(boards, explain(kibitz, boards, 300), strict=True):
        truth = result(tables, board, chess.WHITE)
        assert explanation["wdl"][1 - truth] == 1000, board.fen()
        after = played(board, explanation["lines"][0]["moves"][:1])
        assert result(tables, after, chess.WHITE) == truth, board.fen()
        assert not list(faults(tables, explanation))


def test_claims_about_four_men_agree_with_the_tables(kibitz, tables):
    found = []
    for men in SEARCHED:
        for explanation in explain(kibitz, random_boards(men, SAMPLE), NODES):
            found += faults(tables, explanation)
    # Outside the solved endings a verdict rests on the search, which is allowed a rare slip.
    assert len(found) <= 1 + len(SEARCHED) * SAMPLE // 100, "\n".join(found)


def test_the_king_and_pawn_table_is_what_its_generator_makes():
    made = subprocess.check_output([sys.executable, ROOT / "tools/kpk/make_table.py"], text=True)
    assert made == (ROOT / "src/eval/kpk_table.inc").read_text()
