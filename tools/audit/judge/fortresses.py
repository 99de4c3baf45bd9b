"""Fortresses: docs/fortresses.md."""

import random

import chess

from .claim import Claim, Register
from .endings import has_material

check = Register()

SIEGE_PLIES = 200
# The men of the attacker and of the defender, without kings, dearest first.
BOOK_MATERIAL = {
    "knight_and_rook_pawn": "np/",
    "buried_bishop": "bp/",
    "blocked_rook_pawn": "bp/p",
    "blocked_knight_pawn": "bp/p",
    "bishop_and_knight": "q/bn",
    "bishop_against_rook_and_pawn": "rp/b",
}


@check("verdict", "up_but_held held up_but_probably_held probably_held locked builds_fortress")
def verdict(claim: Claim) -> None:
    assert not claim.board.is_game_over()
    assert chess.COLOR_NAMES[claim.enemy].title() not in claim.text


@check("fortress", "wall")
def wall(claim: Claim) -> None:
    """Besieges it with random moves, captures first, while the defender only waits."""
    pawns = claim.men[1:]
    assert claim.are(pawns, claim.side, chess.PAWN)
    here, there = claim.squares[:2]
    assert here == claim.men[0]
    generator = random.Random(0)
    board = claim.board.copy(stack=False)
    for _ in range(SIEGE_PLIES):
        moves = list(board.legal_moves)
        if board.turn == claim.side:
            assert not board.is_check(), "the attacker gives check"
            assert chess.Move(here, there) in moves, "the defender cannot wait"
            board.push(chess.Move(here, there))
            here, there = there, here
        elif moves:
            assert not any(move.promotion or move.to_square in pawns for move in moves)
            board.push(generator.choice(list(filter(board.is_capture, moves)) or moves))


@check("fortress", "no_progress")
def blockers(claim: Claim) -> None:
    behind = 8 if claim.side == chess.WHITE else -8
    assert claim.are(claim.men, claim.side)
    assert claim.are([square + behind for square in claim.men], claim.enemy, chess.PAWN)


@check("fortress", "keeps_it marks_time goes_on")
def move(claim: Claim) -> None:
    assert len(claim.line) == 1
    assert claim.side == claim.board.turn


@check("fortress", "score_in_doubt")
def doubt(claim: Claim) -> None:
    assert chess.COLOR_NAMES[claim.side].title() in claim.text


@check("fortress", " ".join(BOOK_MATERIAL))
def book(claim: Claim) -> None:
    assert claim.men[0] == claim.own_king
    assert has_material(claim.board, claim.enemy, BOOK_MATERIAL[claim.variant])
