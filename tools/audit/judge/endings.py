"""Endings: docs/endings.md. Who wins them is for the search to say."""

import re

import chess
from chess import square_distance, square_file, square_rank

from .board import (
    CENTRE_FILES,
    EDGE_FILES,
    PIECES,
    WORTH,
    after,
    around,
    captures_of,
    distance_from_centre,
    is_light,
    is_pawn_ending,
    men_of,
    rank_for,
    steps_from_centre,
    surplus,
)
from .claim import PLAIN, Claim, Register
from .pawns import (
    ahead_of,
    is_behind,
    is_passed,
    owner_of,
    pawn_guards,
    queening_square,
)

check = Register()

OPPOSITIONS = " ".join(
    f"{when}{how}_{result}"
    for when in ("", "has_")
    for how in ("direct", "distant", "diagonal")
    for result in ("wins", "holds")
)
# The men of the stronger side and of the weaker, without kings, dearest first.
BOOK_MATERIAL = {
    "queen_mate": "q/",
    "rook_mate": "r/",
    "two_bishops_mate": "bb/",
    "bishop_and_knight_mate": "bn/",
    "queen_against_rook": "q/r",
    "pawn_wins": "p/",
    "pawn_draws": "p/",
    "two_knights": "nn/",
    "no_material": "n?/|b*/b*",
    "equal_pieces": "q/q|r/r|[bn]/[bn]",
    "rook_against_bishop": "r/b",
    "rook_against_knight": "r/n",
    "extra_minor": "q[bn]/q|r[bn]/r|[bn][bn]/[bn]",
    "rook_fortress": "q/rp+",
    "king_blocks_pawn": "rp/r",
    "opposite_bishops": "bp/b",
    "queen_against_pawn": "q/p",
    "rook_pawn": "p+/p*",
    "lone_minor": "[bn]/p+",
}


def has_material(board: chess.Board, side: chess.Color, pattern: str) -> bool:
    own, theirs = (
        "".join(chess.piece_symbol(kind) * len(board.pieces(kind, color)) for kind in WORTH)[::-1]
        for color in (side, not side)
    )
    return bool(re.fullmatch(pattern, f"{own}/{theirs}"))


@check("verdict", "wins_by_trading wins_by_trading_all wins_by_simplifying")
@check("simplification", "won drawn lost cornered_won cornered_drawn avoid_lost avoid_drawn")
def trades_into_pawn_ending(claim: Claim) -> None:
    assert is_pawn_ending(claim.end)
    assert not is_pawn_ending(claim.path[0])
    if claim.variant.startswith("cornered"):
        for move in claim.board.legal_moves:
            square = move.to_square if move.from_square == claim.men[0] else claim.men[0]
            assert captures_of(after(claim.board, move), square)


def check_active_king(claim: Claim) -> None:
    assert claim.men == [claim.own_king, claim.enemy_king]
    assert rank_for(claim.side, claim.own_king) > rank_for(claim.enemy, claim.enemy_king)
    assert steps_from_centre(claim.own_king) <= steps_from_centre(claim.enemy_king)


def check_outside_passer(claim: Claim) -> None:
    pawn = claim.men[0]
    others = [
        other for other in chess.SquareSet(claim.board.pawns) if not is_passed(claim.board, other)
    ]
    assert claim.are([pawn], claim.side)
    assert is_passed(claim.board, pawn)
    assert square_file(pawn) not in CENTRE_FILES
    assert all(abs(square_file(other) - square_file(pawn)) >= 3 for other in others)


def check_protected_passer(claim: Claim) -> None:
    assert is_passed(claim.board, claim.men[0])
    assert pawn_guards(claim.board, claim.side, claim.men[0])


ASSETS = {
    "active_king": check_active_king,
    "outside_passer": check_outside_passer,
    "protected_passer": check_protected_passer,
}


@check("active_king protected_passer")
@check("outside_passer", "plain decoy")
def asset(claim: Claim) -> None:
    ASSETS[claim.kind](claim)
    if claim.kind == "protected_passer" or claim.variant == "decoy":
        assert not men_of(claim.board, claim.enemy, *PIECES)


@check("pawn_ending", "ahead " + " ".join(f"{name} ahead_{name}" for name in ASSETS))
def pawn_ending(claim: Claim) -> None:
    assert is_pawn_ending(claim.board)
    if claim.variant.startswith("ahead"):
        assert claim.details["material"] == surplus(claim.board, claim.side)
    if claim.variant != "ahead":
        ASSETS[claim.variant.removeprefix("ahead_")](claim)


def check_king_in_corner(claim: Claim) -> None:
    corner = claim.squares[0]
    pawns = claim.board.pieces(chess.PAWN, claim.side)
    assert {queening_square(claim.side, pawn) for pawn in pawns} == {corner}
    assert square_file(corner) in EDGE_FILES
    assert square_distance(claim.enemy_king, corner) <= 1


@check("book_ending", " ".join(BOOK_MATERIAL))
def book_ending(claim: Claim) -> None:
    assert has_material(claim.board, claim.side, BOOK_MATERIAL[claim.variant])
    bishops = {is_light(square) for square in chess.SquareSet(claim.board.bishops)}
    corners = {is_light(square) for square in claim.squares}
    match claim.variant:
        case "two_bishops_mate" | "opposite_bishops":
            assert len(bishops) == 2
        case "bishop_and_knight_mate":
            assert corners == bishops
        case "rook_against_bishop":
            assert not corners & bishops
        case "rook_pawn":
            check_king_in_corner(claim)
        case "king_blocks_pawn":
            pawn = claim.men[2]
            assert square_file(claim.enemy_king) == square_file(pawn)
            assert rank_for(claim.side, claim.enemy_king) > rank_for(claim.side, pawn)


@check("book_ending", "any_move")
def any_move(claim: Claim) -> None:
    assert claim.men == [claim.origin]


@check("wrong_bishop", "in_corner")
def wrong_bishop(claim: Claim) -> None:
    assert has_material(claim.board, claim.side, "b+p+/p*")
    check_king_in_corner(claim)
    bishops = claim.board.pieces(chess.BISHOP, claim.side)
    assert all(is_light(bishop) != is_light(claim.squares[0]) for bishop in bishops)


@check("opposite_bishops", "plain blunts_lead slows_win")
def opposite_bishops(claim: Claim) -> None:
    assert has_material(claim.board, claim.side, "bp*/bp*")
    assert is_light(claim.men[0]) != is_light(claim.men[1])
    if claim.variant == "blunts_lead":
        assert claim.details["material"] == surplus(claim.board, claim.side)


def opposition_in(board: chess.Board) -> str | None:
    first, second = chess.SquareSet(board.kings)
    files = abs(square_file(first) - square_file(second))
    ranks = abs(square_rank(first) - square_rank(second))
    names = {(0, 2): "direct", (0, 4): "distant", (0, 6): "distant", (2, 2): "diagonal"}
    return names.get((min(files, ranks), max(files, ranks)))


@check("opposition", OPPOSITIONS)
def opposition(claim: Claim) -> None:
    assert is_pawn_ending(claim.board)
    assert claim.board.turn == claim.enemy
    assert opposition_in(claim.board) == claim.variant.split("_")[-2]


@check("spare_tempo", "plain opposition")
def spare_tempo(claim: Claim) -> None:
    assert claim.are([claim.origin], claim.side, chess.PAWN)
    assert not claim.board.is_capture(claim.line[0])
    assert claim.variant == PLAIN or opposition_in(claim.moved)


def key_squares_of(side: chess.Color, pawn: chess.Square) -> set[chess.Square]:
    file, rank = square_file(pawn), rank_for(side, pawn)
    files, ranks = [file - 1, file, file + 1], [rank + 2, rank + 1 if rank >= 5 else rank + 2]
    if file in EDGE_FILES:
        files, ranks = [1 if file == 0 else 6], [7, 8]
    elif rank == 7:
        ranks = [7, 8]
    squares = {each for each in chess.SQUARES if square_file(each) in files}
    return {square for square in squares if rank_for(side, square) in ranks} - {pawn}


@check("key_squares", "holds reaches denied")
def key_squares(claim: Claim) -> None:
    assert has_material(claim.board, claim.side, "p/")
    assert set(claim.squares) == key_squares_of(claim.side, claim.men[1])
    assert claim.variant != "holds" or claim.own_king in claim.squares
    assert claim.variant != "reaches" or claim.end.king(claim.side) in claim.squares


@check("king_walk", "raid approach centre")
def king_walk(claim: Claim) -> None:
    goal = claim.squares[0]
    assert claim.end.king(claim.side) == goal
    match claim.variant:
        case "raid":
            assert goal == claim.men[1]
        case "approach":
            assert claim.are(claim.men[1:], claim.enemy, chess.PAWN)
            assert set(claim.men[1:]) <= around(goal)
        case "centre":
            assert distance_from_centre(goal) < distance_from_centre(claim.own_king)


def steps_outside_square(board: chess.Board, pawn: chess.Square) -> int:
    owner = owner_of(board, pawn)
    king = board.pieces(chess.KING, not owner).pop()
    return square_distance(king, queening_square(owner, pawn)) - min(8 - rank_for(owner, pawn), 5)


@check("square_of_the_pawn", "runs outside cannot_enter enters inside")
def square_of_the_pawn(claim: Claim) -> None:
    pawn = claim.men[0]
    steps = steps_outside_square(claim.board, pawn)
    assert is_passed(claim.board, pawn)
    match claim.variant:
        case "runs" | "outside":
            assert steps > 0
            assert claim.board.turn == claim.side
        case "cannot_enter":
            assert steps > 1
        case "enters":
            assert steps > 0 >= steps_outside_square(claim.moved, pawn)
        case "inside":
            assert steps <= 0


@check("pawn_race", "first first_with_check both both_wins")
def pawn_race(claim: Claim) -> None:
    queened = [board for board in claim.boards[1:] if board.peek().promotion]
    assert queened[0].turn == claim.enemy
    assert claim.variant != "first_with_check" or queened[0].is_check()
    assert not claim.variant.startswith("both") or queened[1].turn == claim.side


@check("cut_off_king", "file rank cuts_file cuts_rank")
def cut_off_king(claim: Claim) -> None:
    rook, king, pawn = map(square_file if "file" in claim.variant else square_rank, claim.men)
    assert claim.are(claim.men[:1], claim.side, chess.ROOK)
    assert min(king, pawn) < rook < max(king, pawn)
    assert set(claim.squares) - {claim.men[0]} <= set(claim.board.attacks(claim.men[0]))


@check("rook_behind_passer", "own enemy goes_behind_own goes_behind_enemy")
def rook_behind_passer(claim: Claim) -> None:
    rook, pawn = claim.men
    assert is_passed(claim.board, pawn)
    assert is_behind(claim.board, rook, pawn)
    assert claim.are([pawn], claim.side) == claim.variant.endswith("own")


@check("lucena")
def lucena(claim: Claim) -> None:
    king, pawn, rook, enemy_king = claim.men
    assert has_material(claim.board, claim.side, "rp/r")
    assert king == ahead_of(claim.side, pawn) == queening_square(claim.side, pawn)
    assert sorted(map(square_file, (pawn, rook, enemy_king)))[1] == square_file(rook)


@check("philidor", "holds sets_up waits from_behind")
def philidor(claim: Claim) -> None:
    rook, king, pawn = claim.men
    assert has_material(claim.board, claim.side, "r/rp")
    assert square_distance(king, queening_square(claim.enemy, pawn)) <= 1
    if claim.variant == "from_behind":
        assert rank_for(claim.side, pawn) == 3 < rank_for(claim.side, rook)
    else:
        assert rank_for(claim.side, rook) == 3 < rank_for(claim.side, claim.enemy_king)


@check("holds_passer", "guards blocks")
def holds_passer(claim: Claim) -> None:
    mover, pawn = claim.men
    held = claim.squares[0]
    assert mover == claim.origin
    assert claim.are([pawn], claim.enemy, chess.PAWN)
    assert is_passed(claim.board, pawn)
    assert square_file(held) == square_file(pawn)
    assert rank_for(claim.enemy, held) > rank_for(claim.enemy, pawn)
    assert held == claim.landing if claim.variant == "blocks" else held in claim.new_reach()
