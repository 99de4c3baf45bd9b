"""Pieces that are in trouble already, and gambits: docs/explain.md."""

import chess

from .board import (
    MINORS,
    are_lined_up,
    exchange,
    rank_for,
    scope,
    with_turn,
    worth,
)
from .claim import Claim, Register
from .state import check_gain

check = Register()


@check("predicament", "pinned skewered forked both_attacked checked_and_attacked trapped")
def predicament(claim: Claim) -> None:
    board = claim.board
    attacker, *victims = claim.men
    assert claim.are([attacker], claim.enemy)
    assert claim.are(victims, claim.side)
    match claim.variant:
        case "pinned" | "skewered":
            front, rear = victims
            assert are_lined_up(board, attacker, front, rear)
            assert (worth(board, rear) > worth(board, front)) == (claim.variant == "pinned")
        case "forked":
            assert len(victims) >= 2
            assert set(victims) <= set(board.attacks(attacker))
        case "both_attacked" | "checked_and_attacked":
            assert len(victims) == 2
            assert all(board.is_attacked_by(claim.enemy, victim) for victim in victims)
            assert (victims[0] == claim.own_king) == (claim.variant == "checked_and_attacked")
        case "trapped":
            turned = with_turn(board, claim.side)
            moves = [move for move in turned.legal_moves if move.from_square == victims[0]]
            assert all(exchange(turned, move) < 0 for move in moves)


def has_way_back(board: chess.Board, piece: chess.Square) -> bool:
    owner = bool(board.color_at(piece))
    turned = with_turn(board, owner)
    return any(
        rank_for(owner, move.to_square) < 7 and exchange(turned, move) >= 0
        for move in turned.legal_moves
        if move.from_square == piece
    )


@check("shuts_in")
def shuts_in(claim: Claim) -> None:
    piece = claim.men[1]
    assert claim.are([piece], claim.enemy, *MINORS)
    assert rank_for(claim.side, piece) <= 2
    assert has_way_back(claim.board, piece)
    assert not has_way_back(claim.moved, piece)


@check("gambit", "plain frees_bishop king uncastled_king")
def gambit(claim: Claim) -> None:
    check_gain(claim, claim.enemy)
    if claim.variant == "frees_bishop":
        assert claim.are([claim.men[1]], claim.side, chess.BISHOP)
        assert scope(claim.moved, claim.men[1]) > scope(claim.board, claim.men[1])
    elif claim.variant.endswith("king"):
        assert claim.men[1] == claim.enemy_king
        assert claim.end.is_check()
        assert claim.variant == "king" or claim.board.has_castling_rights(claim.enemy)
