"""What is said of one move, by `explain --move`, `ask` and `review`: docs/explain.md."""

import chess
from chess import square_file

from .board import (
    are_lined_up,
    around,
    gained,
    has_bishop_pair,
    is_loose,
    scope,
    with_turn,
)
from .claim import Claim, Register
from .contrast import DRAWS, check_draw
from .pawns import (
    is_cover,
    is_doubled,
    is_isolated,
    is_outpost,
    is_passed,
)
from .state import (
    check_capture,
    check_gain,
    check_is_regained,
    check_mate,
    check_material_is_back,
)

check = Register()


@check("move_label", "forced best good playable already_lost inaccuracy mistake blunder")
@check("move_label", "better slightly_better")
@check("move_result", "stands holds changes")
def label(claim: Claim) -> None:
    assert claim.board.turn == claim.side
    assert claim.variant != "forced" or claim.board.legal_moves.count() == 1


@check("move_effect", "mates forces_mate")
def forces_mate(claim: Claim) -> None:
    check_mate(claim, claim.side)


@check("move_effect", "forces_long_mate")
@check("refutation", "long_mate")
def begins_mate(claim: Claim) -> None:
    assert claim.board.turn == claim.side


@check("move_effect", "wins wins_line regains takes_back takes_less queens queens_line")
def wins(claim: Claim) -> None:
    check_gain(claim, claim.side)
    if claim.variant == "regains":
        check_is_regained(claim)
    if claim.variant == "takes_back":
        check_material_is_back(claim)
    if claim.variant in ("wins", "takes_back", "takes_less"):
        check_capture(claim)


@check("refutation", f"mate capture material promotion {DRAWS}")
def refutation(claim: Claim) -> None:
    if claim.variant == "mate":
        check_mate(claim, claim.side)
    elif claim.variant in DRAWS.split():
        check_draw(claim)
    else:
        assert claim.details["material"] == gained(claim.before, claim.end, claim.side)
        if claim.variant == "capture":
            check_capture(claim)


@check("allows", "ignores_threat opens_line unguards cuts_guard")
def allows(claim: Claim) -> None:
    answer, target = claim.line[1], claim.squares[0]
    assert answer.to_square == target or claim.moved.is_castling(answer)
    match claim.variant:
        case "ignores_threat":
            assert with_turn(claim.board, claim.enemy).is_legal(answer)
        case "opens_line":
            assert are_lined_up(claim.board, claim.men[1], claim.origin, target)
        case "unguards":
            assert target in claim.board.attacks(claim.origin)
            assert target not in claim.reach()
        case "cuts_guard":
            assert are_lined_up(claim.moved, claim.men[1], claim.landing, target)


@check("concession", "stranded_king uncovered_king doubled_pawns isolated_pawn")
def concedes_weakness(claim: Claim) -> None:
    board, king = claim.board, claim.own_king
    assert claim.are(claim.men, claim.side)
    match claim.variant:
        case "stranded_king":
            assert 2 <= square_file(king) <= 5
            assert not board.has_castling_rights(claim.side)
        case "uncovered_king":
            pawns = board.pieces(chess.PAWN, claim.side)
            assert len(around(king) & {pawn for pawn in pawns if is_cover(board, king, pawn)}) < 3
        case "doubled_pawns":
            assert all(is_doubled(board, pawn) for pawn in claim.men)
        case "isolated_pawn":
            assert all(is_isolated(board, pawn) for pawn in claim.men)


@check("concession", "loses_time shut_in_bishop passive_piece")
def concedes_time_or_room(claim: Claim) -> None:
    board, piece = claim.board, claim.men[0]
    assert claim.are(claim.men, claim.side)
    if claim.variant == "loses_time":
        assert claim.origin == piece
        assert is_loose(board, piece)
        assert not is_loose(claim.before, piece)
        return
    assert scope(board, piece) <= 2
    if claim.variant == "shut_in_bishop":
        assert claim.type_of(0) == chess.BISHOP
        assert claim.men[1] in board.attacks(piece)
        assert scope(claim.before, piece) > scope(board, piece)


@check("concession", "passed_pawn bishop_pair outpost")
def concedes_asset(claim: Claim) -> None:
    board = claim.board
    assert claim.are(claim.men, claim.enemy)
    match claim.variant:
        case "passed_pawn":
            assert all(is_passed(board, pawn) for pawn in claim.men)
        case "bishop_pair":
            assert has_bishop_pair(board, claim.enemy)
            assert not has_bishop_pair(board, claim.side)
        case "outpost":
            assert all(is_outpost(board, claim.enemy, piece) for piece in claim.men)
