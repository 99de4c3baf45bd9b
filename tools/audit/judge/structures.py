"""Named pawn structures and their usual plans: docs/plans.md."""

import chess
from chess import square_file

from .board import (
    balance,
    square_for,
)
from .claim import Claim, Register
from .pawns import (
    WINGS,
    is_doubled,
    is_passed,
    pawn_guards,
    pawns_on,
)

check = Register()


FLANKS = {"queenside": (0, 1, 2), "kingside": (5, 6, 7)}
# For White as `side`: its pawns, then the other's. "d4" is a pawn there, "c6/c7" one on either
# square, "-c" none on the file and "+e" some on it.
PATTERNS = {
    "isolated_queens_pawn": ("d4 -c -e", "-d c6/c7/e6/e7"),
    "hanging_pawns": ("c4 d4 -b -e", "-c -d"),
    "carlsbad": ("d4 e3 -c", "c6 d5 -e"),
    "hedgehog": ("a3 b3 d3 e3 -c", "c5 e5 -d"),
    "maroczy": ("c4 e4 -d", "d6/d7 -c"),
    "stonewall": ("c3 d4 e3 f4", ""),
    "french_chain": ("d4 e5", "d5 e6"),
    "indian_chain": ("d5 e4", "d6 e5"),
    "french_centre": ("d4 e5", "d5 e6"),
    "indian_centre": ("d5 e4", "d6 e5"),
    "benoni": ("d5 +e -c", "c5 d6 -e"),
    "sicilian_hole": ("d3 e4 -c", "e5 -d"),
    "small_centre": ("d3 e3 -c", "e5 -d"),
    "open_sicilian": ("e4 c2/c3 -d", "d6/d7 -c"),
    "king_pawns": ("e4 d2/d3", "e5 d6/d7"),
    "queen_pawns": ("d4 e2/e3", "d5 e6/e7"),
    "lone_centre_pawn": ("d4 c2/c3/c4 -e", "e6 c6/c7 -d"),
}
HOME_HALF = {chess.WHITE: range(4), chess.BLACK: range(4, 8)}
# Each plan's structure, and its moves with White as the structure's side.
USUAL_PLANS = {
    "isolani_advance": [("isolated_queens_pawn", "d5")],
    "isolani_knight": [("isolated_queens_pawn", "Ne5 Nc5")],
    "isolani_blockade": [("isolated_queens_pawn", "...Nd5")],
    "hanging_advance": [("hanging_pawns", "d5")],
    "hanging_undermine": [("hanging_pawns", "...b5 ...e5")],
    "minority_attack": [("carlsbad", "b4 b5")],
    "carlsbad_centre": [("carlsbad", "e4")],
    "carlsbad_knight": [("carlsbad", "...Ne4")],
    "hedgehog_break": [("hedgehog", "b4 d4")],
    "maroczy_knight": [("maroczy", "Nd5")],
    "maroczy_break": [("maroczy", "...b5 ...d5 ...f5")],
    "stonewall_knight": [("stonewall", "Ne5")],
    "stonewall_hole": [("stonewall", "...Ne4")],
    "chain_break": [("french_chain", "f5 ...c5"), ("indian_chain", "c5 ...f5")],
    "chain_head": [("french_chain", "...f6"), ("indian_chain", "...c6")],
    "benoni_centre": [("benoni", "e5")],
    "benoni_wing": [("benoni", "...b5")],
    "sicilian_break": [("sicilian_hole", "d4"), ("small_centre", "d4")],
    "sicilian_knight": [("sicilian_hole", "...Nd4")],
    "sicilian_wing": [("small_centre", "b4 b5")],
}


def has_structure(board: chess.Board, side: chess.Color, name: str) -> bool:
    def holds(color: chess.Color, term: str) -> bool:
        if term[0] in "+-":
            return bool(pawns_on(board, color, chess.FILE_NAMES.index(term[1]))) == (term[0] == "+")
        pawns = board.pieces(chess.PAWN, color)
        return any(square_for(side, square) in pawns for square in term.split("/"))

    terms = zip((side, not side), PATTERNS[name], strict=True)
    return all(holds(color, term) for color, pattern in terms for term in pattern.split())


@check("structure", " ".join(PATTERNS))
def structure(claim: Claim) -> None:
    assert has_structure(claim.board, claim.side, claim.variant)
    named = " ".join(PATTERNS[claim.variant]).split()
    assert set(claim.men) <= {square_for(claim.side, term) for term in named if term[1:].isdigit()}
    board = claim.board
    if "locked" in claim.text:
        assert not any(pawn_guards(board, not board.color_at(man), man) for man in claim.men)
    for wing, files in FLANKS.items():
        if wing in claim.text:
            assert all(pawns_on(board, color, *files) for color in chess.COLORS)
        if f"more room on the {wing}" in claim.text:
            pawns = pawns_on(board, claim.enemy, *files)
            assert all(chess.square_rank(pawn) in HOME_HALF[claim.enemy] for pawn in pawns)


def kings_are_opposite(claim: Claim) -> bool:
    low, high = sorted(map(square_file, (claim.own_king, claim.enemy_king)))
    return low <= 2 and high >= 5


@check("structure", "opposite_castling")
def opposite_castling(claim: Claim) -> None:
    assert kings_are_opposite(claim)
    for side, target in ((claim.side, claim.enemy_king), (claim.enemy, claim.own_king)):
        wing = "queenside" if square_file(target) < 4 else "kingside"
        assert pawns_on(claim.board, side, *FLANKS[wing])


@check("structure", "majorities")
def majorities(claim: Claim) -> None:
    for wing, owner in (("queenside", claim.side), ("kingside", claim.enemy)):
        own, theirs = (
            len(pawns_on(claim.board, each, *WINGS[wing])) for each in (owner, not owner)
        )
        assert (claim.details[wing], claim.details[f"against_{wing}"]) == (own, theirs)
        assert own == theirs + 1
        majority = pawns_on(claim.board, owner, *WINGS[wing])
        assert not any(is_doubled(claim.board, pawn) for pawn in majority)


@check("structure", "symmetrical kingside_only queenside_only")
def level_pawns(claim: Claim) -> None:
    white, black = (
        sorted(map(square_file, claim.board.pieces(chess.PAWN, color))) for color in chess.COLORS
    )
    if claim.variant == "symmetrical":
        assert white == black
    else:
        assert set(white + black) <= set(WINGS[claim.variant.removesuffix("_only")])


@check("structure", "even_ending")
def even_ending(claim: Claim) -> None:
    assert balance(claim.board, claim.side) == 0
    assert not any(is_passed(claim.board, pawn) for pawn in chess.SquareSet(claim.board.pawns))


def is_usual(claim: Claim, plan: str) -> bool:
    for name, moves in USUAL_PLANS[plan]:
        for move in moves.split():
            owner = claim.enemy if move.startswith("...") else claim.side
            kind = chess.KNIGHT if "N" in move else chess.PAWN
            if (
                has_structure(claim.path[0], owner, name)
                and claim.landing == square_for(owner, move[-2:])
                and claim.are([claim.origin], claim.side, kind)
            ):
                return True
    return False


def storms(claim: Claim) -> bool:
    near = abs(square_file(claim.landing) - square_file(claim.enemy_king)) <= 2
    return near and kings_are_opposite(claim) and claim.are([claim.origin], claim.side, chess.PAWN)


def pushes_majority(claim: Claim) -> bool:
    wing = WINGS["queenside" if square_file(claim.landing) < 4 else "kingside"]
    own, theirs = (len(pawns_on(claim.path[0], each, *wing)) for each in (claim.side, claim.enemy))
    return own > theirs and claim.are([claim.origin], claim.side, chess.PAWN)


@check("standard_plan", " ".join(USUAL_PLANS) + " pawn_storm majority race best_move")
def standard_plan(claim: Claim) -> None:
    match claim.variant:
        case "pawn_storm":
            assert storms(claim)
        case "majority":
            assert pushes_majority(claim)
        case "race":
            assert storms(claim) or pushes_majority(claim)
        case "best_move":
            usual = any(is_usual(claim, plan) for plan in USUAL_PLANS)
            assert usual or storms(claim) or pushes_majority(claim)
        case _:
            assert is_usual(claim, claim.variant)
