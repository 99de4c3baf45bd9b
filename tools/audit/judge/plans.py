"""Plans, prospects and the advice of Shashin's zone: docs/plans.md."""

from dataclasses import replace

import chess
from chess import BISHOP, KING, KNIGHT, square_file

from .board import (
    balance,
    has_bishop_pair,
    is_at_home,
)
from .claim import PLAIN, Claim, Register
from .pawns import (
    is_backward,
    is_doubled,
    is_isolated,
    is_open,
    is_outpost,
    is_passed,
    pawns_on,
)
from .state import check_gain

check = Register()

# The purpose that each plan is of a later move.
PURPOSES = {
    "break": ("pawn_break", PLAIN),
    "advance": ("pawn_break", "advance"),
    "undermine": ("pawn_break", "undermines"),
    "open_king": ("pawn_break", "king_cover"),
    "centre": ("pawn_advance", "centre"),
    "storm": ("pawn_advance", "storm"),
    "passer": ("pawn_advance", "passer"),
    "kingside_space": ("pawn_advance", "kingside_space"),
    "queenside_space": ("pawn_advance", "queenside_space"),
    "route": ("reroutes", "square"),
    "outpost_route": ("reroutes", "outpost"),
    "rook_lift": ("reroutes", "lift"),
    "outpost": ("improves_piece", "outpost"),
    "activate": ("improves_piece", "worst"),
    "open_file": ("takes_file", "open"),
    "contest_file": ("takes_file", "contests"),
    "half_open_file": ("takes_file", "half_open"),
    "double_rooks": ("takes_file", "doubles"),
    "seventh": ("takes_file", "seventh"),
    "blockade": ("blockades", "passer"),
    "weak_pawn": ("pressure", "backward_pawn"),
    "hunt_bishop": ("pressure", "hunts_bishop"),
    "attack": ("king_attack", "joins"),
    "king": ("activates_king", "centre"),
    "fianchetto": ("opens_diagonal", "fianchetto"),
    "long_diagonal": ("develops", "fianchetto"),
    "majority": ("pawn_advance", "kingside_majority"),
    "pressure": ("pressure", "adds_attacker"),
    "free_bishop": ("improves_piece", "bad_bishop"),
    "simplify": ("offers_trade", "ahead"),
    "trade_bad_bishop": ("offers_trade", "bad_bishop"),
    "castle_long": ("castles", PLAIN),
    "castle_short": ("castles", PLAIN),
}
OF_ISOLATED_PAWNS = {"blockade": "isolated", "weak_pawn": "isolated_pawn"}


def purpose_behind(plan: Claim) -> Claim:
    kind, variant = PURPOSES[plan.variant]
    if plan.variant in OF_ISOLATED_PAWNS and is_isolated(plan.moved, plan.men[1]):
        variant = OF_ISOLATED_PAWNS[plan.variant]
    if plan.variant == "majority" and square_file(plan.landing) < 4:
        variant = "queenside_majority"
    return replace(plan, kind=kind, variant=variant)


@check("plan", " ".join(PURPOSES))
def plan(claim: Claim) -> None:
    """The reader sees the root, so what the sentence calls a man or a file has to hold there."""
    root, file = claim.path[0], square_file(claim.landing)
    assert claim.board.turn == claim.side
    assert all(root.piece_at(man) == claim.board.piece_at(man) for man in claim.men)
    match claim.variant:
        case "castle_long" | "castle_short":
            long = claim.board.is_queenside_castling(claim.line[0])
            assert long == (claim.variant == "castle_long")
        case "open_file" | "contest_file":
            assert is_open(root, file)
        case "half_open_file":
            assert not pawns_on(root, claim.side, file)
            assert not any(
                chess.between(claim.landing, pawn) & root.occupied for pawn in claim.men[1:]
            )
        case "outpost" | "outpost_route":
            assert is_outpost(root, claim.side, claim.squares[claim.variant != "outpost"])
        case "weak_pawn":
            assert is_isolated(root, claim.men[1]) or is_backward(root, claim.men[1])
        case "undermine":
            assert set(claim.men[2:]) <= set(root.attacks(claim.men[1]))
        case "passer":
            assert is_passed(root, claim.origin)
        case "simplify":
            assert balance(root, claim.side) > 0


@check("plan", "development")
def development_plan(claim: Claim) -> None:
    root = claim.path[0]
    assert claim.are(claim.men, claim.side, KNIGHT, BISHOP, KING)
    for man in claim.men:
        assert is_at_home(root, man)
        ply = [move.from_square for move in claim.line].index(man)
        board, move = claim.boards[ply], claim.line[ply]
        assert board.is_castling(move) == (root.piece_type_at(man) == KING)
        assert board.san(move) in claim.text


@check("danger", "plain material")
def danger(claim: Claim) -> None:
    assert [bool(board.peek()) for board in claim.path[1:]] == [False]
    assert claim.board.turn == claim.side
    assert claim.men == [claim.origin]
    if claim.variant == "material":
        check_gain(claim, claim.side)
    else:
        assert (claim.details["standing"] > 0) == claim.side


@check("prospect", "material")
def material_prospect(claim: Claim) -> None:
    check_gain(claim, claim.side)


@check("prospect", "passed_pawn bishop_pair isolated_pawn doubled_pawns")
def prospect(claim: Claim) -> None:
    board = claim.board
    match claim.variant:
        case "passed_pawn":
            assert claim.are(claim.men, claim.side)
            assert all(is_passed(board, pawn) for pawn in claim.men)
        case "bishop_pair":
            assert has_bishop_pair(board, claim.side)
            assert not has_bishop_pair(board, claim.enemy)
        case _:
            assert claim.are(claim.men, claim.enemy)
            assert all(is_isolated(board, pawn) for pawn in claim.men)
            if claim.variant == "doubled_pawns":
                assert all(is_doubled(board, pawn) for pawn in claim.men)


@check("approach", "attack defend manoeuvre")
def approach(claim: Claim) -> None:
    assert claim.board.turn == claim.side
    if claim.variant == "attack":
        assert claim.men == [claim.enemy_king]
    if claim.variant == "manoeuvre":
        assert not claim.board.is_check()
