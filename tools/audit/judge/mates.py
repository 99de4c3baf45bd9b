"""The mates that have names: docs/tactics.md."""

import chess
from chess import square_file

from .board import (
    EDGE_FILES,
    around,
    between,
    is_aimed_at,
    is_light,
    rank_for,
    without,
)
from .claim import Claim, Register
from .pawns import (
    ahead_of,
)

check = Register()


def check_mate(claim: Claim, *checkers: chess.PieceType) -> chess.Square:
    """Returns the mated king."""
    assert claim.board.is_checkmate()
    assert claim.men[0] in claim.board.checkers()
    assert claim.are(claim.men[:1], claim.side, *checkers)
    assert claim.men[1] == claim.enemy_king
    return claim.enemy_king


def guards(claim: Claim, guard: int, guarded: int) -> bool:
    return claim.men[guarded] in claim.board.attacks(claim.men[guard])


@check("back_rank_mate")
def back_rank_mate(claim: Claim) -> None:
    king = check_mate(claim, chess.ROOK, chess.QUEEN)
    assert rank_for(claim.enemy, king) == rank_for(claim.enemy, claim.men[0]) == 1
    assert claim.are(claim.men[2:], claim.enemy)
    assert set(claim.men[2:]) <= around(king)


@check("smothered_mate")
def smothered_mate(claim: Claim) -> None:
    assert claim.are(around(check_mate(claim, chess.KNIGHT)), claim.enemy)


@check("anastasia_mate")
def anastasia_mate(claim: Claim) -> None:
    king = check_mate(claim, chess.ROOK, chess.QUEEN)
    assert square_file(king) == square_file(claim.men[0]) in EDGE_FILES
    assert claim.are([claim.men[2]], claim.side, chess.KNIGHT)
    assert around(king) & set(claim.board.attacks(claim.men[2]))
    assert claim.men[3] in around(king)


@check("hook_mate")
def hook_mate(claim: Claim) -> None:
    assert {claim.men[0], claim.men[2]} <= around(check_mate(claim, chess.ROOK))
    assert (claim.type_of(2), claim.type_of(3)) == (chess.KNIGHT, chess.PAWN)
    assert guards(claim, 2, 0)
    assert guards(claim, 3, 2)


@check("arabian_mate")
def arabian_mate(claim: Claim) -> None:
    assert check_mate(claim, chess.ROOK) in chess.SquareSet(chess.BB_CORNERS)
    assert claim.type_of(2) == chess.KNIGHT
    assert guards(claim, 2, 0)


@check("boden_mate double_bishop_mate")
def mate_by_bishops(claim: Claim) -> None:
    king = check_mate(claim, chess.BISHOP)
    first, second = claim.men[0], claim.men[2]
    assert claim.are([second], claim.side, chess.BISHOP)
    covered = without(claim.board, king).attacks(first) | claim.board.attacks(second)
    assert all(claim.are([square], claim.enemy) for square in around(king) - set(covered))
    crossed = (square_file(first) < square_file(king)) != (square_file(second) < square_file(king))
    assert crossed == (claim.kind == "boden_mate")


@check("dovetail_mate swallows_tail_mate")
def mate_by_touching_queen(claim: Claim) -> None:
    king, queen = check_mate(claim, chess.QUEEN), claim.men[0]
    assert queen in around(king)
    assert (is_light(queen) == is_light(king)) == (claim.kind == "dovetail_mate")
    assert len(claim.men[2:]) == 2
    assert claim.are(claim.men[2:], claim.enemy)
    assert not any(is_aimed_at(claim.board, queen, square) for square in claim.men[2:])


@check("epaulette_mate")
def epaulette_mate(claim: Claim) -> None:
    king = check_mate(claim, chess.QUEEN)
    assert claim.are(claim.men[2:], claim.enemy)
    assert between(claim.men[2], claim.men[3]) == {king}


@check("opera_mate")
def opera_mate(claim: Claim) -> None:
    king = check_mate(claim, chess.ROOK)
    assert claim.type_of(2) == chess.BISHOP
    assert guards(claim, 2, 0)
    assert ahead_of(claim.enemy, king) in claim.board.attacks(claim.men[2])
