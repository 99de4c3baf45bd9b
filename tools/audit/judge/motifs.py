"""Tactical motifs: docs/tactics.md."""

import chess

from .board import (
    PIECES,
    after,
    are_lined_up,
    around,
    balance,
    between,
    captures_of,
    exchange,
    gained,
    is_loose,
    with_turn,
    without,
    worth,
)
from .claim import Claim, Register

check = Register()


LURES = "man mate promotion sacrifice_man sacrifice_mate sacrifice_promotion"


def check_gain(claim: Claim, winner: chess.Color) -> None:
    if "material" in claim.details:
        start = claim.whole[claim.details.get("counted_from_ply", 0)]
        assert claim.details["material"] == gained(start, claim.end, winner)
    if "ate follows" in claim.text or "allows mate" in claim.text:
        assert claim.end.is_checkmate()


def check_key_move(claim: Claim, mover: chess.Square) -> None:
    assert claim.before.turn == claim.side
    assert claim.board.peek().to_square == mover or claim.before.is_castling(claim.board.peek())
    check_gain(claim, claim.side)


@check("fork")
def fork(claim: Claim) -> None:
    forker, *targets = claim.men
    check_key_move(claim, forker)
    assert len(targets) >= 2
    assert claim.are(targets, claim.enemy)
    assert set(targets) <= set(claim.board.attacks(forker))


@check("double_attack")
def double_attack(claim: Claim) -> None:
    check_gain(claim, claim.side)
    assert claim.men[1] in claim.board.attacks(claim.men[0])
    passed = with_turn(claim.board, claim.side)
    tries = [move for move in passed.legal_moves if move.to_square == claim.squares[0]]
    assert any(after(passed, move).is_checkmate() for move in tries)


@check("pin", "new uncovered attacked cannot_take cannot_block dare_not_take")
def pin(claim: Claim) -> None:
    board = claim.board
    slider, front, rear = claim.men
    check_gain(claim, claim.side)
    assert claim.are([slider], claim.side)
    assert claim.are([front, rear], claim.enemy)
    assert are_lined_up(board, slider, front, rear)
    assert worth(board, rear) > worth(board, front)
    match claim.variant:
        case "new":
            check_key_move(claim, slider)
        case "uncovered":
            assert not are_lined_up(claim.before, slider, front, rear)
        case "attacked":
            assert front in board.attacks(board.peek().to_square)
        case "dare_not_take":
            assert claim.squares[0] in board.attacks(front)
            assert claim.squares[0] not in between(slider, rear) | {slider}
        case _:
            unpinned = with_turn(without(board, slider), claim.enemy)
            tries = unpinned.generate_pseudo_legal_moves(chess.BB_SQUARES[front])
            assert claim.squares[0] in [move.to_square for move in tries]
            assert claim.squares[0] not in board.pin(claim.enemy, front)


@check("skewer", "new either_falls standing")
def skewer(claim: Claim) -> None:
    slider, front, rear = claim.men
    check_gain(claim, claim.side)
    assert claim.are([front, rear], claim.enemy)
    assert are_lined_up(claim.board, slider, front, rear)
    assert worth(claim.board, front) >= worth(claim.board, rear)
    if claim.variant != "standing":
        check_key_move(claim, slider)


@check("x_ray")
def x_ray(claim: Claim) -> None:
    check_key_move(claim, claim.men[2])
    assert are_lined_up(claim.board, *claim.men)


@check("discovered_attack", "attack with_check with_attack two_attacks check check_and_attack")
def discovered_attack(claim: Claim) -> None:
    slider, target, mover, *prey = claim.men
    check_key_move(claim, mover)
    assert claim.are([target, *prey], claim.enemy)
    assert target in claim.board.attacks(slider)
    assert target not in claim.before.attacks(slider)
    assert set(prey) <= set(claim.board.attacks(mover))
    assert claim.variant.startswith("check") == (target == claim.enemy_king)
    assert claim.variant != "with_check" or mover in claim.board.checkers()


@check("double_check", "plain mate")
def double_check(claim: Claim) -> None:
    check_gain(claim, claim.side)
    assert set(claim.board.checkers()) == set(claim.men[:2])
    assert claim.board.is_checkmate() == (claim.variant == "mate")


@check("clearance", "square line")
def clearance(claim: Claim) -> None:
    check_key_move(claim, claim.men[0])
    left, use = claim.board.peek().from_square, claim.line[1]
    assert left == claim.squares[0]
    assert use.from_square == claim.men[1]
    assert use.to_square == claim.squares[claim.variant == "line"]
    assert left == use.to_square or left in between(use.from_square, use.to_square)


@check("hanging_piece", "plain taken")
def hanging_piece(claim: Claim) -> None:
    check_gain(claim, claim.enemy)
    assert claim.landing == claim.men[0]
    assert claim.are([claim.landing], claim.side, *PIECES)
    assert not claim.moved.is_attacked_by(claim.side, claim.landing)


@check("trapped_piece", "plain no_move still")
def trapped_piece(claim: Claim) -> None:
    trapped, attacker = claim.men
    board = with_turn(claim.board, claim.enemy)
    check_gain(claim, claim.side)
    assert trapped in board.attacks(attacker)
    assert is_loose(board, trapped)
    moves = [move for move in board.legal_moves if move.from_square == trapped]
    assert all(exchange(board, move) < 0 for move in moves)
    assert claim.variant != "no_move" or not moves


@check("in_between_move", "before_recapture before_capture desperado")
def in_between_move(claim: Claim) -> None:
    check_key_move(claim, claim.men[0])
    assert claim.line[1].to_square == claim.men[1]
    assert captures_of(claim.before, claim.men[1])
    if claim.variant == "desperado":
        move = claim.board.peek()
        assert claim.before.is_capture(move)
        assert claim.before.is_attacked_by(claim.enemy, move.from_square)
        assert claim.landing == move.to_square


@check("promotion", "queen taken under knight_check avoids_stalemate")
def promotion(claim: Claim) -> None:
    check_key_move(claim, claim.men[0])
    move = claim.board.peek()
    assert move.promotion == claim.type_of(0)
    match claim.variant:
        case "queen":
            assert move.promotion == chess.QUEEN
        case "taken":
            assert claim.landing == move.to_square
        case "knight_check":
            assert move.promotion == chess.KNIGHT
            assert move.to_square in claim.board.checkers()
        case "avoids_stalemate":
            queening = chess.Move(move.from_square, move.to_square, chess.QUEEN)
            assert after(claim.before, queening).is_stalemate()


def check_guard_lost(claim: Claim, guard: chess.Square, ply: int) -> None:
    """The guard covered the claim's square, which the move at `ply` then uses."""
    use = claim.line[ply]
    check_gain(claim, claim.side)
    assert claim.are([guard], claim.enemy)
    assert use.to_square == claim.squares[0]
    assert use.to_square in without(claim.board, use.from_square).attacks(guard)
    if claim.variant.endswith("mate"):
        assert claim.boards[ply + 1].is_checkmate()
    elif claim.variant.endswith("promotion"):
        assert use.promotion
    else:
        assert claim.men[-1] == use.to_square


@check("deflection", LURES)
def deflection(claim: Claim) -> None:
    check_guard_lost(claim, claim.men[1], 1)
    assert claim.origin == claim.men[1]
    assert claim.squares[0] not in claim.boards[2].attacks(claim.landing)
    assert not claim.variant.startswith("sacrifice") or claim.landing == claim.men[0]


@check("overloading", "man mate promotion")
def overloading(claim: Claim) -> None:
    check_guard_lost(claim, claim.men[1], 2)
    assert claim.landing == claim.line[1].to_square == claim.men[2]
    assert claim.line[1].from_square == claim.men[1]
    assert claim.squares[0] not in claim.boards[3].attacks(claim.landing)


@check("removing_defender", "man mate promotion")
def removing_defender(claim: Claim) -> None:
    check_guard_lost(claim, claim.men[1], 2)
    assert claim.landing == claim.men[1]
    if "the defender" in claim.text:
        assert set(claim.board.attackers(claim.enemy, claim.squares[0])) <= {claim.men[1]}


@check("interference", "plain forced")
def interference(claim: Claim) -> None:
    check_gain(claim, claim.side)
    assert are_lined_up(claim.board, claim.men[1], claim.men[0], claim.squares[0])
    assert claim.squares[0] in claim.before.attacks(claim.men[1])


@check("attraction", "plain sacrifice")
def attraction(claim: Claim) -> None:
    check_key_move(claim, claim.men[0])
    assert (claim.origin, claim.landing) == (claim.men[1], claim.men[0])
    assert claim.boards[2].is_attacked_by(claim.side, claim.landing)
    if claim.variant == "sacrifice":
        assert balance(claim.moved, claim.side) < balance(claim.before, claim.side)


@check("sacrifice", "plain exchange left")
def sacrifice(claim: Claim) -> None:
    check_gain(claim, claim.side)
    assert claim.landing == claim.men[0]
    assert balance(claim.boards[:3][-1], claim.side) < balance(claim.before, claim.side)
    assert (claim.variant == "left") == (claim.board.peek().to_square != claim.men[0])
    assert claim.variant != "exchange" or claim.type_of(0) == chess.ROOK


@check("perpetual_check", "plain main_line")
def perpetual_check(claim: Claim) -> None:
    assert all(board.is_check() for board in claim.boards[1::2])
    assert claim.end.epd() in [board.epd() for board in claim.whole[:-1]]


@check("stalemate_trick", "offer line avoid")
def stalemate_trick(claim: Claim) -> None:
    assert claim.end.is_stalemate()
    assert (claim.end.turn == claim.enemy) == (claim.variant == "avoid")


@check("zugzwang", "plain brief")
def zugzwang(claim: Claim) -> None:
    check_key_move(claim, claim.men[0])
    assert not claim.board.is_check()


@check("mating_net")
def mating_net(claim: Claim) -> None:
    assert claim.end.is_checkmate()
    assert set(claim.squares) <= around(claim.enemy_king)
    assert all(claim.board.is_attacked_by(claim.side, square) for square in claim.squares)
    assert not any(claim.before.is_attacked_by(claim.side, square) for square in claim.squares)
