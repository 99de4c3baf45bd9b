"""Pawn moves, and moves that prepare them: docs/plans.md."""

import chess
from chess import square_file

from .board import (
    CENTRE,
    MINORS,
    PIECES,
    after,
    between,
    is_light,
    rank_for,
)
from .claim import Claim, Register
from .contrast import can_go_safely
from .pawns import (
    WINGS,
    ahead_of,
    is_behind,
    is_cover,
    is_passed,
    is_rammed,
    pawns_on,
)

check = Register()

SPACE_FILES = {"space": (3, 4), "kingside_space": (5, 6, 7), "queenside_space": (0, 1, 2)}


def check_push(claim: Claim) -> None:
    assert claim.are([claim.origin], claim.side, chess.PAWN)
    assert square_file(claim.origin) == square_file(claim.landing)


@check("pawn_break", "plain centre king_cover undermines")
def pawn_break(claim: Claim) -> None:
    check_push(claim)
    targets = claim.men[1:2] if claim.variant == "undermines" else claim.men[1:]
    assert claim.are(claim.men[1:], claim.enemy, chess.PAWN)
    assert set(targets) <= claim.reach()
    match claim.variant:
        case "centre":
            assert set(targets) <= CENTRE
        case "king_cover":
            assert all(is_cover(claim.board, claim.enemy_king, pawn) for pawn in targets)
        case "undermines":
            assert set(claim.men[2:]) <= set(claim.board.attacks(targets[0]))


@check("pawn_break", "advance")
def central_advance(claim: Claim) -> None:
    check_push(claim)
    assert claim.landing in CENTRE
    assert claim.are(claim.men[1:], claim.enemy)
    assert set(claim.men[1:]) <= claim.reach()


@check("prepares_push", "break centre backs unblocks")
def prepares_push(claim: Claim) -> None:
    pawn, goal = claim.men[1], claim.squares[1]
    assert claim.are([pawn], claim.side, chess.PAWN)
    assert claim.line[-1] == chess.Move(pawn, goal, claim.line[-1].promotion)
    unblocks = claim.origin in between(pawn, goal) | {goal}
    backs = square_file(claim.landing) == square_file(pawn) and pawn in claim.reach()
    assert unblocks or backs or goal in claim.new_reach()
    match claim.variant:
        case "break":
            assert claim.are(claim.men[2:], claim.enemy, chess.PAWN)
            assert set(claim.men[2:]) <= set(claim.end.attacks(goal))
        case "centre":
            assert goal in CENTRE
        case "backs":
            assert is_behind(claim.moved, claim.landing, pawn)
        case "unblocks":
            assert unblocks


@check("pawn_advance", "centre beside_centre space kingside_space queenside_space")
def takes_squares(claim: Claim) -> None:
    check_push(claim)
    squares = set(claim.squares[1:])
    assert squares <= claim.reach()
    if claim.variant == "centre":
        assert claim.landing in CENTRE
    elif claim.variant == "beside_centre":
        assert squares <= CENTRE
    else:
        assert square_file(claim.landing) in SPACE_FILES[claim.variant]
        assert all(rank_for(claim.side, square) > 4 for square in squares)


@check("pawn_advance", "bypasses closes_centre gains_centre")
def bypasses(claim: Claim) -> None:
    check_push(claim)
    assert claim.are([claim.men[1]], claim.enemy, chess.PAWN)
    assert claim.men[1] in claim.board.attacks(claim.origin)
    if claim.variant == "gains_centre":
        assert square_file(claim.landing) in (3, 4)
        assert rank_for(claim.side, claim.landing) > 4
    if claim.variant == "closes_centre":
        central = pawns_on(claim.moved, claim.side, 2, 3, 4, 5)
        assert sum(is_rammed(claim.moved, pawn) for pawn in central) >= 2


@check("pawn_advance", "storm")
def storm(claim: Claim) -> None:
    check_push(claim)
    assert claim.men[1] == claim.enemy_king
    assert abs(square_file(claim.landing) - square_file(claim.enemy_king)) <= 2
    assert rank_for(claim.side, claim.landing) < rank_for(claim.side, claim.enemy_king)


@check("pawn_advance", "passer far_passer new_passer")
def pushes_passer(claim: Claim) -> None:
    assert is_passed(claim.moved, claim.landing)
    assert is_passed(claim.board, claim.origin) != (claim.variant == "new_passer")
    if claim.variant == "far_passer":
        assert claim.details["steps"] == 8 - rank_for(claim.side, claim.landing)
    if claim.variant == "new_passer":
        assert not claim.moved.has_legal_en_passant()


@check("pawn_advance", "kingside_majority queenside_majority")
def pushes_majority(claim: Claim) -> None:
    check_push(claim)
    wing = WINGS[claim.variant.removesuffix("_majority")]
    own, theirs = (len(pawns_on(claim.board, color, *wing)) for color in (claim.side, claim.enemy))
    assert square_file(claim.origin) in wing
    assert (claim.details["pawns"], claim.details["enemy_pawns"]) == (own, theirs)
    assert own > theirs


@check("restrains")
def keeps_out(claim: Claim) -> None:
    square = claim.squares[1]
    assert square in claim.new_reach()
    assert claim.are(claim.men[1:], claim.enemy, *PIECES)
    assert all(square in claim.board.attacks(piece) for piece in claim.men[1:])
    assert not any(can_go_safely(claim.moved, piece, square) for piece in claim.men[1:])


@check("restrains", "push secures")
def discourages_push(claim: Claim) -> None:
    pawn, square = claim.men[1], claim.squares[1]
    assert claim.are([pawn], claim.enemy, chess.PAWN)
    assert square in claim.new_reach()
    pushed = after(claim.moved, claim.moved.find_move(pawn, square))
    if claim.variant == "secures":
        assert claim.are(claim.men[2:], claim.side, *MINORS)
        assert claim.men[2] in pushed.attacks(square)


@check("restrains", "meets")
def meets_entry(claim: Claim) -> None:
    piece, square = claim.men[1], claim.squares[1]
    assert claim.are([piece], claim.enemy, *MINORS)
    assert square in claim.new_reach()
    assert square in claim.board.attacks(piece)


@check("restrains", "ready_reply")
def has_reply_ready(claim: Claim) -> None:
    assert claim.board.turn == claim.side
    assert [bool(move) for move in claim.line] == [True, True, True]


@check("restrains", "occupies")
def stands_in_the_way(claim: Claim) -> None:
    assert claim.are(claim.men[1:], claim.enemy, chess.PAWN)
    assert square_file(claim.men[1]) == square_file(claim.landing)
    assert rank_for(claim.enemy, claim.men[1]) < rank_for(claim.enemy, claim.landing)


@check("restrains", "pawn for_bishop")
def rams(claim: Claim) -> None:
    assert claim.men[1] == ahead_of(claim.side, claim.landing)
    assert is_rammed(claim.moved, claim.landing)
    if claim.variant == "for_bishop":
        assert claim.are(claim.men[2:], claim.side, chess.BISHOP)
        assert is_light(claim.men[1]) == is_light(claim.men[2])
