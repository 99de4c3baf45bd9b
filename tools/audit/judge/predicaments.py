"""Pieces that are in trouble already, gambits and attacks: docs/explain.md and docs/tactics.md."""

import chess

from .board import (
    MINORS,
    PIECES,
    after,
    are_lined_up,
    exchange,
    king_attackers,
    rank_for,
    scope,
    with_turn,
    worth,
)
from .claim import Claim, Register
from .pawns import is_passed
from .state import check_gain, check_mate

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


@check("predicament", "checked")
def checked(claim: Claim) -> None:
    assert claim.board.turn == claim.side
    assert claim.men[0] in claim.board.checkers()
    assert claim.men[1] == claim.own_king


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


def strikes(board: chess.Board) -> bool:
    """Whether the move just made checks, or threatens mate in one."""
    if board.is_check():
        return True
    passed = with_turn(board, not board.turn)
    return any(after(passed, move).is_checkmate() for move in passed.legal_moves)


@check("attack")
def attack(claim: Claim) -> None:
    king, *pieces = claim.men
    assert king == claim.enemy_king
    assert len(pieces) >= 2
    assert claim.are(pieces, claim.side, *PIECES)
    assert claim.board.pieces(chess.QUEEN, claim.side) & chess.SquareSet(pieces)
    origins: dict[chess.Square, chess.Square] = {}
    strikers = []
    joined = king_attackers(claim.board, king)
    assert joined & set(pieces), "no piece bears on the king yet"
    for board in claim.boards[1:]:
        move = board.peek()
        if board.turn == claim.side:
            untouched = None if move.to_square in origins.values() else move.to_square
            assert origins.get(move.to_square, untouched) not in pieces, "an attacker is taken"
        origins[move.to_square] = origins.pop(move.from_square, move.from_square)
        if board.turn == claim.enemy and strikes(board):
            strikers.append(origins[move.to_square])
        elif board.turn == claim.enemy:
            now = board.pieces(chess.KING, claim.enemy).pop()
            joined |= (
                {origins[move.to_square]} if move.to_square in king_attackers(board, now) else set()
            )
    assert strikers
    assert set(pieces) <= joined | set(strikers)


@check("failed_defence", "mate material flight other_answer others_mated")
def failed_defence(claim: Claim) -> None:
    assert claim.board.turn == claim.enemy
    assert claim.men == [claim.origin]
    assert claim.board.is_check() or not claim.variant.startswith("other")
    if claim.variant in ("mate", "others_mated"):
        check_mate(claim, claim.side)
    else:
        check_gain(claim, claim.side)
    if claim.variant == "flight":
        assert claim.board.is_attacked_by(claim.side, claim.origin)


@check("wins_material", "passed_pawn")
def costly_passer(claim: Claim) -> None:
    check_gain(claim, claim.side)
    pawn = claim.men[0]
    assert claim.are([pawn], claim.side, chess.PAWN)
    assert is_passed(claim.board, pawn)
    for move in claim.line:
        if move.to_square == pawn:
            return
        pawn = move.to_square if move.from_square == pawn else pawn
    raise AssertionError("nothing is given for the pawn")
