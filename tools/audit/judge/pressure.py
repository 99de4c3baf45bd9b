"""Moves that attack and defend: docs/plans.md."""

import chess

from .board import (
    are_lined_up,
    around,
    has_bishop_pair,
    is_aimed_at,
    is_loose,
    king_attackers,
    men_of,
    worth,
)
from .claim import Claim, Register
from .pawns import (
    is_backward,
    is_isolated,
)

check = Register()


@check("pressure", "prepares")
def prepares_attack(claim: Claim) -> None:
    _, waiting, attack = claim.line
    assert not waiting
    assert claim.squares[1] == attack.to_square
    assert claim.are(claim.men[1:], claim.enemy)
    assert set(claim.men[1:]) <= set(claim.end.attacks(attack.to_square))
    assert all(is_loose(claim.end, target) for target in claim.men[1:])


@check("pressure", "attacks undefended drives_away tempo eyes_pawn adds_attacker isolated_pawn")
@check("pressure", "both backward_pawn pins challenges defender hunts_bishop")
def pressure(claim: Claim) -> None:
    board, target = claim.moved, claim.men[1]
    assert claim.are(claim.men[1:], claim.enemy)
    assert target in claim.reach()
    match claim.variant:
        case "attacks":
            assert set(claim.men[1:]) <= claim.new_reach()
        case "both":
            assert len(claim.men) > 2
            assert set(claim.men[1:]) <= claim.new_reach()
            assert all(is_loose(board, man) for man in claim.men[1:])
        case "undefended":
            assert not board.is_attacked_by(claim.enemy, target)
        case "drives_away" | "tempo":
            assert claim.line[1].from_square == target
        case "adds_attacker":
            assert target in claim.new_reach()
            assert len(board.attackers(claim.side, target)) >= 2
        case "isolated_pawn":
            assert is_isolated(board, target)
        case "backward_pawn":
            assert is_backward(board, target)
        case "pins":
            assert are_lined_up(board, claim.landing, target, claim.men[2])
            assert worth(board, claim.men[2]) > worth(board, target)
        case "defender":
            assert claim.men[2] in board.attacks(target)
        case "hunts_bishop":
            assert (claim.type_of(0), claim.type_of(1)) == (chess.KNIGHT, chess.BISHOP)
            assert has_bishop_pair(board, claim.enemy)


@check("king_attack", "drives_king")
def drives_king(claim: Claim) -> None:
    king, ward = claim.men[1:]
    assert claim.moved.is_check()
    assert claim.line[1].from_square == king == claim.enemy_king
    assert claim.are([ward], claim.enemy)
    assert ward in claim.board.attacks(king)
    assert ward not in claim.end.attacks(claim.line[1].to_square)


@check("king_attack", "aims joins")
def aims_at_king(claim: Claim) -> None:
    assert claim.men[1] == claim.enemy_king
    assert set(claim.squares[1:]) <= claim.new_reach() & around(claim.enemy_king)
    assert {claim.landing, *claim.men[2:]} <= king_attackers(claim.moved, claim.enemy_king)


@check("king_attack", "check check_first check_and_attack spoils_castling")
def gives_check(claim: Claim) -> None:
    assert claim.moved.is_check()
    if claim.variant == "check_and_attack":
        assert claim.are(claim.men[2:], claim.enemy)
        assert claim.men[2] in claim.new_reach()
    if claim.variant == "spoils_castling":
        assert claim.board.has_castling_rights(claim.enemy)
        assert not claim.boards[2].has_castling_rights(claim.enemy)


@check("protects", "escapes")
def escapes(claim: Claim) -> None:
    assert claim.origin in claim.board.attacks(claim.men[1])
    assert claim.landing not in claim.moved.attacks(claim.men[1])
    assert not is_loose(claim.moved, claim.landing)


@check("protects", "defends supports guards_loose")
def defends(claim: Claim) -> None:
    man = claim.men[1]
    before, now = (board.attackers(claim.side, man) for board in claim.boards[:2])
    assert claim.are([man], claim.side)
    assert man in claim.new_reach()
    match claim.variant:
        case "defends":
            assert man in claim.board.attacks(claim.men[2])
            assert not is_loose(claim.moved, man)
        case "supports":
            assert len(now) > len(before)
        case "guards_loose":
            assert not before
            assert claim.moved.is_attacked_by(claim.enemy, man)


@check("protects", "unpins")
def unpins(claim: Claim) -> None:
    pinned, pinner = claim.men[1:3]
    before, now = (
        any(
            are_lined_up(board, pinner, pinned, rear)
            for rear in men_of(board, claim.side, chess.KING, chess.QUEEN)
        )
        for board in claim.boards[:2]
    )
    assert before
    assert not now


@check("protects", "sidesteps")
def sidesteps(claim: Claim) -> None:
    assert claim.are([claim.men[1]], claim.enemy)
    assert is_aimed_at(claim.board, claim.men[1], claim.origin)
    assert not is_aimed_at(claim.moved, claim.men[1], claim.landing)


@check("protects", "guards_king")
def guards_king(claim: Claim) -> None:
    assert set(claim.squares[1:]) <= claim.new_reach() & around(claim.own_king)
    assert len(king_attackers(claim.board, claim.own_king)) >= 2
