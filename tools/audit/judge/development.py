"""Moves that develop, or look after the king: docs/plans.md."""

import chess
from chess import square_distance, square_file

from .board import (
    CENTRE,
    MINORS,
    around,
    between,
    distance_from_centre,
    is_at_home,
    men_between,
    men_of,
    on_long_diagonal,
    rank_for,
    scope,
    square_for,
)
from .claim import Claim, Register
from .pawns import (
    is_cover,
    is_open,
    is_passed,
    pawns_on,
)

check = Register()


@check("develops", "plain centre fianchetto clears_castling last")
def develops(claim: Claim) -> None:
    assert claim.are([claim.origin], claim.side, *MINORS, chess.QUEEN)
    assert is_at_home(claim.board, claim.origin)
    match claim.variant:
        case "centre":
            assert set(claim.squares[1:]) <= claim.reach() & CENTRE
        case "fianchetto":
            assert claim.type_of(0) == chess.BISHOP
            assert on_long_diagonal(claim.landing)
        case "clears_castling":
            assert claim.moved.has_kingside_castling_rights(claim.side)
            corner = square_for(claim.side, "h1")
            assert men_between(claim.board, claim.own_king, corner) == {claim.origin}
        case "last":
            minors = men_of(claim.moved, claim.side, *MINORS)
            assert all(rank_for(claim.side, piece) > 1 for piece in minors)


@check("develops", "connects_rooks")
def connects_rooks(claim: Claim) -> None:
    first, second = claim.moved.pieces(chess.ROOK, claim.side)
    assert first in claim.moved.attacks(second)
    assert first not in claim.board.attacks(second)


@check("develops", "clears_long_castling")
def clears_long_castling(claim: Claim) -> None:
    assert claim.origin in between(claim.own_king, square_for(claim.side, "a1"))
    assert claim.boards[-2].is_queenside_castling(claim.line[-1])


@check("opens_diagonal", "plain fianchetto defends")
def opens_diagonal(claim: Claim) -> None:
    bishop = claim.men[1]
    assert claim.are([bishop], claim.side, chess.BISHOP)
    assert claim.origin in claim.board.attacks(bishop)
    if claim.variant == "fianchetto":
        assert claim.line[-1] == chess.Move(bishop, claim.origin)
        assert on_long_diagonal(claim.origin)
    else:
        assert scope(claim.moved, bishop) >= scope(claim.board, bishop) + 2
    if claim.variant == "defends":
        assert claim.are(claim.men[2:], claim.side)
        assert claim.men[2] in claim.moved.attacks(bishop) - claim.board.attacks(bishop)


@check("castles", "plain rook_file leaves_open_file shelter")
def castles(claim: Claim) -> None:
    assert claim.board.is_castling(claim.line[0])
    assert claim.squares[0] == claim.moved.king(claim.side)
    match claim.variant:
        case "rook_file":
            assert claim.squares[1] in claim.moved.pieces(chess.ROOK, claim.side)
            assert not pawns_on(claim.moved, claim.side, square_file(claim.squares[1]))
        case "leaves_open_file":
            assert claim.squares[1] == claim.origin
            assert is_open(claim.board, square_file(claim.origin))
        case "shelter":
            assert len(claim.men[1:]) >= 2
            assert all(is_cover(claim.moved, claim.squares[0], pawn) for pawn in claim.men[1:])


@check("king_care", "luft")
def luft(claim: Claim) -> None:
    assert rank_for(claim.side, claim.own_king) == 1
    assert claim.squares[1] == claim.origin
    assert claim.origin in around(claim.own_king)
    assert not claim.moved.is_attacked_by(claim.enemy, claim.origin)


@check("king_care", "tucks")
def tucks(claim: Claim) -> None:
    assert claim.origin == claim.own_king
    assert all(is_cover(claim.moved, claim.landing, pawn) for pawn in claim.men[1:])
    assert set(claim.men[1:]) <= around(claim.landing)


@check("king_care", "blocks")
def blocks_check(claim: Claim) -> None:
    assert claim.men[1] in claim.board.checkers()
    assert claim.landing in between(claim.men[1], claim.own_king)


@check("activates_king", "centre passer")
def activates_king(claim: Claim) -> None:
    assert claim.origin == claim.own_king
    assert not claim.board.queens
    if claim.variant == "centre":
        assert distance_from_centre(claim.landing) < distance_from_centre(claim.origin)
    else:
        pawn = claim.men[1]
        assert is_passed(claim.board, pawn)
        assert square_distance(claim.landing, pawn) < square_distance(claim.origin, pawn)


@check("opens_diagonal", "attacks")
def uncovers_attack(claim: Claim) -> None:
    bishop, target = claim.men[1:]
    assert claim.are([bishop], claim.side, chess.BISHOP)
    assert claim.are([target], claim.enemy)
    assert target not in claim.board.attacks(bishop)
    assert target in claim.moved.attacks(bishop)
