"""Threats, defences and tempting moves."""

import chess

from .board import (
    after,
    are_lined_up,
    balance,
    between,
    exchange,
    is_loose,
    with_turn,
)
from .claim import Claim, Register
from .state import check_capture, check_gain, check_mate

check = Register()

DRAWS = "stalemate repetition fifty_moves insufficient_material"


@check("threat creates_threat", "mate_in_one mate capture dearer_man line promotion")
def threat(claim: Claim) -> None:
    assert claim.line[0] == chess.Move.null()
    assert claim.board.turn == claim.enemy
    if claim.variant.startswith("mate"):
        check_mate(claim, claim.side)
    else:
        check_gain(claim, claim.side)
    if claim.variant in ("capture", "dearer_man"):
        check_capture(claim, 1)


@check("threat creates_threat", "line")
def defender_does_not_help(claim: Claim) -> None:
    """What the threat wins does not rest on a recapture that only loses more."""
    start = balance(claim.board, claim.side)
    for ply in range(2, len(claim.line) - 1, 2):
        board, move = claim.boards[ply], claim.line[ply]
        squares = {each.to_square for each in claim.line[ply - 1 : ply + 2]}
        won = balance(board, claim.side)
        if len(squares) == 1 and start + 1 < won < balance(claim.end, claim.side):
            assert board.is_check() or exchange(board, move) > -2, "the recapture is rash"


@check("threat creates_threat", "mating_idea")
def mating_idea(claim: Claim) -> None:
    assert [bool(move) for move in claim.line] == [False, True, False, True]
    assert claim.end.is_checkmate()
    assert claim.end.turn == claim.enemy


@check("creates_threat", "mate_in_one")
def mate_threat_is_new(claim: Claim) -> None:
    mate = claim.line[1]
    assert not (claim.before.is_legal(mate) and after(claim.before, mate).is_checkmate())


@check("stops_threat", "parries parries_mate takes_attacker escapes steps_away takes_first")
@check("stops_threat", "takes_and_escapes counterattacks blocks pins defends guards")
def stops_threat(claim: Claim) -> None:
    assert claim.men[0] == claim.origin
    target = claim.squares[0]
    match claim.variant:
        case "parries_mate":
            replies = claim.moved.legal_moves
            assert not any(after(claim.moved, reply).is_checkmate() for reply in replies)
        case "takes_attacker" | "takes_first":
            check_capture(claim)
        case "takes_and_escapes":
            check_capture(claim)
            assert claim.board.is_attacked_by(claim.enemy, claim.origin)
            assert not claim.moved.is_attacked_by(claim.enemy, claim.landing)
        case "escapes":
            assert claim.board.is_attacked_by(claim.enemy, claim.origin)
            assert not is_loose(claim.moved, claim.landing)
        case "counterattacks":
            assert claim.are([claim.men[1]], claim.enemy)
            assert claim.men[1] in claim.new_reach()
        case "blocks":
            assert claim.landing in between(claim.men[1], target)
        case "pins":
            assert are_lined_up(claim.moved, claim.landing, claim.men[1], claim.enemy_king)
            assert target not in claim.moved.pin(claim.enemy, claim.men[1])
        case "defends":
            assert claim.are([claim.men[1]], claim.side)
            assert claim.board.is_attacked_by(claim.enemy, claim.men[1])
            assert claim.men[1] in claim.new_reach()
        case "guards":
            assert target != claim.origin
            assert target in claim.new_reach()


@check("stops_threat", "after_check")
def stops_threat_after_check(claim: Claim) -> None:
    assert claim.men[0] == claim.origin
    assert claim.moved.is_check()
    assert len(claim.line) == 3
    assert not any(after(claim.end, reply).is_checkmate() for reply in claim.end.legal_moves)


def moves_to(board: chess.Board, man: chess.Square, goal: chess.Square) -> list[chess.Move]:
    turned = with_turn(board, bool(board.color_at(man)))
    return [
        move for move in turned.legal_moves if (move.from_square, move.to_square) == (man, goal)
    ]


def can_go_safely(board: chess.Board, man: chess.Square, goal: chess.Square) -> bool:
    turned = with_turn(board, bool(board.color_at(man)))
    return any(exchange(turned, move) >= 0 for move in moves_to(board, man, goal))


@check("prevents", "entry advance castling")
def prevents(claim: Claim) -> None:
    assert claim.are([claim.men[1]], claim.enemy)
    assert can_go_safely(claim.board, claim.men[1], claim.squares[0])
    assert not can_go_safely(claim.moved, claim.men[1], claim.squares[0])


@check("prepares")
def prepares(claim: Claim) -> None:
    assert not can_go_safely(claim.board, claim.men[1], claim.squares[0])
    assert can_go_safely(claim.moved, claim.men[1], claim.squares[0])


@check("tempting_reply", "regained")
def reply_wins_nothing(claim: Claim) -> None:
    assert claim.board.turn == claim.side
    assert balance(claim.end, claim.side) <= balance(claim.board, claim.side)


@check("tempting_reply", "takes_back")
def recapture_fails(claim: Claim) -> None:
    assert claim.board.turn == claim.side
    assert claim.board.peek().to_square == claim.landing
    assert len(claim.line) > 1
    is_behind = balance(claim.end, claim.side) < balance(claim.path[0], claim.side)
    assert is_behind or claim.end.is_checkmate()


@check("tempting_reply", "mate material regained takes_back")
def reply_takes(claim: Claim) -> None:
    assert claim.board.is_capture(claim.line[0])
    assert claim.squares == [claim.landing]


@check("tempting_reply", "mate material")
@check("tempting_move", f"mate long_mate material promotion weaker smaller_edge {DRAWS}")
def tempting_move(claim: Claim) -> None:
    assert claim.board.turn == claim.side
    match claim.variant:
        case "mate":
            check_mate(claim, claim.enemy)
        case "material" | "promotion":
            check_gain(claim, claim.enemy)
        case "long_mate" | "weaker":
            assert len(claim.line) > 1
        case "smaller_edge":
            assert len(claim.line) > 1
            assert claim.details["standing"] in ((1, 2) if claim.side == chess.WHITE else (-1, -2))
        case _:
            check_draw(claim)


def check_draw(claim: Claim) -> None:
    match claim.variant:
        case "stalemate":
            assert claim.end.is_stalemate()
        case "fifty_moves":
            assert claim.end.is_fifty_moves()
        case "insufficient_material":
            assert claim.end.is_insufficient_material()
        case "repetition":
            game = claim.path[0].copy()
            for board in claim.whole[1:]:
                game.push(board.peek())
            assert game.is_repetition()
