"""Moves that place a piece better: docs/plans.md."""

import chess
from chess import square_file, square_rank

from .board import (
    CENTRE,
    CENTRE_FILES,
    EDGE_FILES,
    PIECES,
    between,
    men_of,
    on_long_diagonal,
    rank_for,
    scope,
)
from .claim import Claim, Register
from .pawns import (
    ahead_of,
    hampering_pawns,
    is_bad_bishop,
    is_behind,
    is_isolated,
    is_open,
    is_outpost,
    is_passed,
    pawn_guards,
    pawns_on,
)

check = Register()


@check("takes_file", "open contests half_open behind_piece doubles faces opening central")
def takes_file(claim: Claim) -> None:
    board, file, others = claim.moved, square_file(claim.landing), claim.men[1:]
    assert claim.are([claim.origin], claim.side, chess.ROOK)
    assert file != square_file(claim.origin)
    assert all(square_file(man) == file for man in others)
    screens = [
        man
        for man in claim.reach()
        if board.color_at(man) == claim.side
        and rank_for(claim.side, man) > rank_for(claim.side, claim.landing)
    ]
    match claim.variant:
        case "open":
            assert is_open(board, file)
            assert not screens
        case "behind_piece":
            assert is_open(board, file)
            assert others == screens
        case "contests":
            assert is_open(board, file)
            assert not screens
            assert f"the rook on {chess.square_name(others[0])}" not in claim.text, "whose rook?"
            assert claim.are(others, claim.enemy, chess.ROOK)
        case "half_open":
            assert not pawns_on(board, claim.side, file)
            pawns = pawns_on(board, claim.enemy, file)
            assert pawns
            assert set(others) <= pawns & claim.reach()
        case "doubles":
            assert claim.are(others, claim.side, chess.ROOK)
            assert others[0] in claim.reach()
        case "faces":
            assert claim.are(others, claim.enemy, chess.QUEEN, chess.KING)
        case "opening":
            assert not pawns_on(claim.end, claim.side, file)
        case "central":
            assert file in CENTRE_FILES
            assert all(is_behind(board, claim.landing, pawn) for pawn in others)


@check("takes_file", "seventh")
def takes_seventh(claim: Claim) -> None:
    assert claim.are([claim.origin], claim.side, chess.ROOK)
    assert rank_for(claim.side, claim.landing) == 7 != rank_for(claim.side, claim.origin)
    assert set(claim.men[1:]) <= claim.reach() & men_of(claim.moved, claim.enemy, chess.PAWN)


@check("takes_file", "behind_passer")
def goes_behind_passer(claim: Claim) -> None:
    assert is_passed(claim.moved, claim.men[1])
    assert is_behind(claim.moved, claim.landing, claim.men[1])


@check("improves_piece", "outpost scope worst centre from_rim long_diagonal eyes_centre bad_bishop")
def improves_piece(claim: Claim) -> None:
    board, origin, landing = claim.board, claim.origin, claim.landing
    assert claim.are([origin], claim.side, *PIECES)
    match claim.variant:
        case "outpost":
            assert is_outpost(claim.moved, claim.side, landing)
            assert set(claim.men[1:]) == pawn_guards(claim.moved, claim.side, landing)
        case "scope":
            assert scope(claim.moved, landing) >= scope(board, origin) + 3
        case "worst":
            assert claim.path[0].piece_at(origin) == board.piece_at(origin)
            others = men_of(board, claim.side, *PIECES) - {origin}
            assert all(scope(board, piece) > scope(board, origin) for piece in others)
            assert scope(claim.moved, landing) >= scope(board, origin) + 2
        case "centre":
            assert landing in CENTRE
            assert origin not in CENTRE
        case "from_rim":
            assert claim.type_of(0) == chess.KNIGHT
            assert square_file(origin) in EDGE_FILES
            assert square_rank(landing) not in (0, 7)
        case "long_diagonal":
            assert claim.type_of(0) == chess.BISHOP
            assert on_long_diagonal(landing)
            assert not on_long_diagonal(origin)
        case "eyes_centre":
            assert set(claim.squares[1:]) <= claim.new_reach() & CENTRE
        case "bad_bishop":
            assert is_bad_bishop(board, origin)
            assert not set(claim.men[1:]) & hampering_pawns(claim.moved, landing)


def stops_of(claim: Claim) -> list[chess.Square]:
    """The squares that the man which moves first visits in the line."""
    stops = [claim.landing]
    for move in claim.line[2::2]:
        if move.from_square == stops[-1]:
            stops.append(move.to_square)
    return stops


@check("reroutes", "square outpost seventh lift")
def reroutes(claim: Claim) -> None:
    landing, goal, *stops = claim.squares
    assert stops_of(claim) == [landing, *stops, goal]
    match claim.variant:
        case "outpost":
            assert is_outpost(claim.end, claim.side, goal)
        case "seventh":
            assert rank_for(claim.side, goal) == 7 != rank_for(claim.side, landing)
        case "lift":
            assert claim.type_of(0) == chess.ROOK
            assert 2 <= rank_for(claim.side, landing) - rank_for(claim.side, claim.origin) <= 4
            assert square_rank(goal) == square_rank(landing)


@check("makes_room", "plain covers file retreat doubles")
def makes_room(claim: Claim) -> None:
    piece, goal = claim.men[1], claim.squares[1]
    assert claim.are([piece], claim.side)
    if claim.variant == "retreat":
        assert goal == claim.origin
        assert goal in claim.moved.attacks(piece)
        assert rank_for(claim.side, goal) < rank_for(claim.side, piece)
        return
    assert claim.line[-1] == chess.Move(piece, goal)
    match claim.variant:
        case "covers":
            assert goal in claim.new_reach()
        case "doubles":
            assert {claim.landing, goal} <= men_of(claim.end, claim.side, chess.ROOK)
            assert square_file(goal) == square_file(claim.landing)
            assert goal in claim.end.attacks(claim.landing)
        case "file":
            assert square_file(claim.origin) == square_file(goal) != square_file(claim.landing)
            assert not pawns_on(claim.moved, claim.side, square_file(goal))
        case _:
            assert claim.origin in between(piece, goal) | {goal}


@check("blockades", "passer isolated")
def blockades(claim: Claim) -> None:
    pawn = claim.men[1]
    assert claim.are([pawn], claim.enemy, chess.PAWN)
    assert claim.landing == ahead_of(claim.enemy, pawn)
    assert (is_passed if claim.variant == "passer" else is_isolated)(claim.moved, pawn)
