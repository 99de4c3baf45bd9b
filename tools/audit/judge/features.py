"""Lasting features of pawns, pieces and kings: docs/explain.md and docs/plans.md."""

from dataclasses import replace

import chess
from chess import square_distance, square_file

from .board import (
    CENTRE,
    CENTRE_FILES,
    MINORS,
    PIECES,
    are_lined_up,
    around,
    has_bishop_pair,
    is_at_home,
    is_light,
    king_attackers,
    men_of,
    rank_for,
    scope,
    worth,
)
from .claim import PLAIN, Claim, Register
from .pawns import (
    can_be_guarded,
    hampering_pawns,
    is_backward,
    is_bad_bishop,
    is_cover,
    is_doubled,
    is_isolated,
    is_open,
    is_outpost,
    is_passed,
    is_rammed,
    neighbours,
    pawn_guards,
    pawns_on,
)

check = Register()


@check("passed_pawn", "plain protected connected far")
def passed_pawn(claim: Claim) -> None:
    assert claim.are(claim.men, claim.side, chess.PAWN)
    passers = claim.men[:1] if claim.variant == "protected" else claim.men
    assert all(is_passed(claim.board, pawn) for pawn in passers)
    if claim.variant == "protected":
        assert pawn_guards(claim.board, claim.side, claim.men[0])
    if claim.variant == "far":
        assert claim.details["steps"] == 8 - rank_for(claim.side, claim.men[0])
    if claim.variant == "connected":
        assert all(neighbours(claim.board, claim.side, pawn) & set(passers) for pawn in passers)


@check("isolated_pawn")
@check("doubled_pawns", "isolated")
def isolated_pawn(claim: Claim) -> None:
    assert claim.are(claim.men, claim.side, chess.PAWN)
    assert all(is_isolated(claim.board, pawn) for pawn in claim.men)


@check("doubled_pawns", "plain isolated")
def doubled_pawns(claim: Claim) -> None:
    assert claim.are(claim.men, claim.side, chess.PAWN)
    assert all(is_doubled(claim.board, pawn) for pawn in claim.men)


@check("backward_pawn")
def backward_pawn(claim: Claim) -> None:
    assert claim.are(claim.men, claim.side, chess.PAWN)
    assert all(is_backward(claim.board, pawn) for pawn in claim.men)
    assert not pawns_on(claim.board, claim.enemy, *map(square_file, claim.men))


@check("isolated_pawn backward_pawn", "target")
def weak_pawn_is_a_target(claim: Claim) -> None:
    pawn, *attackers = claim.men
    assert attackers
    assert set(attackers) <= set(claim.board.attackers(claim.enemy, pawn))
    is_weak = isolated_pawn if claim.kind == "isolated_pawn" else backward_pawn
    is_weak(replace(claim, men=[pawn]))


def room_of(board: chess.Board, color: chess.Color) -> int:
    return sum(
        rank_for(color, square) > 4
        and board.is_attacked_by(color, square)
        and not pawn_guards(board, not color, square)
        for square in chess.SQUARES
    )


@check("space")
def space(claim: Claim) -> None:
    assert claim.are(claim.men, claim.side, chess.PAWN)
    assert all(rank_for(claim.side, pawn) >= 4 for pawn in claim.men)
    assert room_of(claim.board, claim.side) > room_of(claim.board, claim.enemy)


@check("space", "pawn_centre")
def pawn_centre(claim: Claim) -> None:
    assert claim.are(claim.men, claim.side, chess.PAWN)
    assert set(claim.men) == CENTRE & set(chess.SquareSet(claim.board.pawns))


@check("bishop_pair", "plain open")
def bishop_pair(claim: Claim) -> None:
    assert claim.are(claim.men, claim.side, chess.BISHOP)
    assert has_bishop_pair(claim.board, claim.side)
    assert not has_bishop_pair(claim.board, claim.enemy)
    if claim.variant == "open":
        central = pawns_on(claim.board, claim.side, *CENTRE_FILES)
        assert not any(is_rammed(claim.board, pawn) for pawn in central)


@check("open_file")
def open_file(claim: Claim) -> None:
    assert claim.are(claim.men, claim.side, chess.ROOK, chess.QUEEN)
    file = square_file(claim.squares[0])
    assert is_open(claim.board, file)
    assert all(square_file(rook) == file for rook in claim.men)
    assert file not in map(square_file, men_of(claim.board, claim.enemy, chess.ROOK))
    rear = min(rank_for(claim.side, rook) for rook in claim.men)
    screens = men_of(claim.board, claim.side, *MINORS, chess.QUEEN, chess.KING)
    assert not any(square_file(man) == file and rank_for(claim.side, man) > rear for man in screens)


@check("seventh_rank")
def seventh_rank(claim: Claim) -> None:
    assert claim.are(claim.men, claim.side, chess.ROOK, chess.QUEEN)
    assert all(rank_for(claim.side, square) == 7 for square in claim.men + claim.squares)


@check("outpost")
def outpost(claim: Claim) -> None:
    assert claim.are(claim.men, claim.side, *MINORS)
    assert all(is_outpost(claim.board, claim.side, piece) for piece in claim.men)


@check("development")
def development(claim: Claim) -> None:
    board = claim.board
    assert claim.are(claim.men, claim.side, *MINORS)
    assert all(is_at_home(board, piece) for piece in claim.men)
    own, theirs = (
        sum(is_at_home(board, piece) for piece in men_of(board, color, *MINORS))
        for color in (claim.side, claim.enemy)
    )
    assert own > theirs


@check("mobility")
def shut_in(claim: Claim) -> None:
    assert claim.are(claim.men[1:], claim.side, chess.PAWN)
    assert set(claim.men[1:]) <= set(claim.board.attacks(claim.men[0]))
    assert scope(claim.board, claim.men[0]) <= 3


@check("mobility", "boxed_rook")
def boxed_rook(claim: Claim) -> None:
    rook, king = claim.men
    assert king == claim.own_king
    assert rank_for(claim.side, rook) == rank_for(claim.side, king) == 1
    assert square_file(king) in range(1, 7)
    assert (square_file(rook) > square_file(king)) == (square_file(king) >= 4)
    assert not claim.board.has_castling_rights(claim.side)


@check("mobility", "pinned")
def pinned(claim: Claim) -> None:
    front, slider, rear = claim.men
    assert claim.are([front, rear], claim.side)
    assert claim.are([slider], claim.enemy)
    assert are_lined_up(claim.board, slider, front, rear)
    assert worth(claim.board, rear) > worth(claim.board, front)
    assert slider not in claim.board.attacks(front)


@check("mobility", "rim")
def knight_on_rim(claim: Claim) -> None:
    assert claim.are(claim.men, claim.side, chess.KNIGHT)
    assert square_file(claim.men[0]) in (0, 7)
    assert scope(claim.board, claim.men[0]) <= 2


@check("mobility", "passive")
def passive(claim: Claim) -> None:
    own, theirs = (
        sum(scope(claim.board, piece) for piece in men_of(claim.board, color, *PIECES))
        for color in (claim.side, claim.enemy)
    )
    assert theirs >= own + 8
    assert claim.are(claim.men, claim.side, *PIECES)
    assert all(scope(claim.board, piece) <= 2 for piece in claim.men)


@check("bad_bishop", "plain against_knight against_bishop")
def bad_bishop(claim: Claim) -> None:
    bishop, *pawns = claim.men
    assert claim.are([bishop], claim.side)
    assert is_bad_bishop(claim.board, bishop)
    if claim.variant != PLAIN:
        rival = pawns.pop(0)
        assert men_of(claim.board, claim.enemy, *MINORS) == {rival}
        assert not is_bad_bishop(claim.board, rival)
    assert set(pawns) <= hampering_pawns(claim.board, bishop)


@check("weak_squares", "hole light dark")
def weak_squares(claim: Claim) -> None:
    board = claim.board
    assert claim.are(claim.men, claim.enemy, *MINORS)
    assert not any(can_be_guarded(board, claim.side, square) for square in claim.squares)
    if claim.variant == "hole":
        assert claim.squares[0] in board.attacks(claim.men[0])
        assert is_outpost(board, claim.enemy, claim.squares[0])
        return
    light = claim.variant == "light"
    assert all(is_light(square) == light for square in claim.squares + claim.men)
    assert all(square_distance(square, claim.own_king) <= 2 for square in claim.squares)
    assert light not in map(is_light, board.pieces(chess.BISHOP, claim.side))


@check("king_safety", "loosened attacked in_centre uncovered uncastled open_file wedge")
def king_safety(claim: Claim) -> None:
    board, king = claim.board, claim.own_king
    assert claim.men[0] == king
    match claim.variant:
        case "loosened":
            assert not around(king) & men_of(board, claim.side, chess.PAWN)
        case "attacked":
            assert set(claim.men[1:]) <= king_attackers(board, king)
        case "in_centre":
            assert 2 <= square_file(king) <= 5
            assert not board.has_castling_rights(claim.side)
        case "wedge":
            assert claim.are(claim.men[1:], claim.enemy, chess.PAWN)
            assert square_distance(claim.men[1], king) <= 2
        case "uncastled":
            assert is_at_home(board, king)
            assert square_file(claim.enemy_king) not in (3, 4)
        case "open_file":
            rook = claim.men[1]
            assert claim.are([rook], claim.enemy, chess.ROOK)
            assert abs(square_file(rook) - square_file(king)) <= 1
            assert not pawns_on(board, claim.side, square_file(rook))
            assert rook in king_attackers(board, king)
        case "uncovered":
            file = square_file(claim.squares[0])
            assert abs(file - square_file(king)) <= 1
            assert not any(
                is_cover(board, king, pawn) for pawn in pawns_on(board, claim.side, file)
            )
