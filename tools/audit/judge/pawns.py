"""The words of docs/evaluation.md that concern pawns."""

import chess
from chess import Board, Color, Square, square_file

from .board import is_light, rank_for

WINGS = {"queenside": range(4), "kingside": range(4, 8)}


def pawns_on(board: Board, color: Color, *files: int) -> set[Square]:
    return {pawn for pawn in board.pieces(chess.PAWN, color) if square_file(pawn) in files}


def neighbours(board: Board, color: Color, square: Square) -> set[Square]:
    return pawns_on(board, color, square_file(square) - 1, square_file(square) + 1)


def ahead_of(color: Color, square: Square) -> Square:
    return square + (8 if color == chess.WHITE else -8)


def queening_square(color: Color, pawn: Square) -> Square:
    return chess.square(square_file(pawn), 7 if color == chess.WHITE else 0)


def pawn_guards(board: Board, color: Color, square: Square) -> set[Square]:
    return set(board.attackers(color, square) & board.pieces(chess.PAWN, color))


def owner_of(board: Board, pawn: Square) -> Color:
    assert board.piece_type_at(pawn) == chess.PAWN, "not a pawn"
    return bool(board.color_at(pawn))


def is_open(board: Board, file: int) -> bool:
    return not board.pawns & chess.BB_FILES[file]


def can_be_guarded(board: Board, color: Color, square: Square) -> bool:
    """By a pawn of that side, now or after advancing."""
    rank = rank_for(color, square)
    return any(rank_for(color, pawn) < rank for pawn in neighbours(board, color, square))


def is_passed(board: Board, pawn: Square) -> bool:
    color = owner_of(board, pawn)
    rivals = pawns_on(board, not color, square_file(pawn)) | neighbours(board, not color, pawn)
    return all(rank_for(color, rival) <= rank_for(color, pawn) for rival in rivals)


def is_isolated(board: Board, pawn: Square) -> bool:
    return not neighbours(board, owner_of(board, pawn), pawn)


def is_doubled(board: Board, pawn: Square) -> bool:
    return len(pawns_on(board, owner_of(board, pawn), square_file(pawn))) > 1


def is_rammed(board: Board, pawn: Square) -> bool:
    color = owner_of(board, pawn)
    return board.piece_at(ahead_of(color, pawn)) == chess.Piece(chess.PAWN, not color)


def is_backward(board: Board, pawn: Square) -> bool:
    color = owner_of(board, pawn)
    others = neighbours(board, color, pawn)
    return (
        bool(others)
        and all(rank_for(color, other) > rank_for(color, pawn) for other in others)
        and bool(pawn_guards(board, not color, ahead_of(color, pawn)))
    )


def is_outpost(board: Board, color: Color, square: Square) -> bool:
    return (
        4 <= rank_for(color, square) <= 6
        and bool(pawn_guards(board, color, square))
        and not can_be_guarded(board, not color, square)
    )


def is_cover(board: Board, king: Square, pawn: Square) -> bool:
    color = owner_of(board, pawn)
    middle = min(max(square_file(king), 1), 6)
    return (
        board.color_at(king) == color
        and abs(square_file(pawn) - middle) <= 1
        and rank_for(color, pawn) >= rank_for(color, king)
    )


def hampering_pawns(board: Board, bishop: Square) -> set[Square]:
    color = bool(board.color_at(bishop))
    return {
        pawn
        for pawn in pawns_on(board, color, 2, 3, 4, 5)
        if is_light(pawn) == is_light(bishop)
        and rank_for(color, pawn) > rank_for(color, bishop)
        and (is_rammed(board, pawn) or is_backward(board, pawn))
    }


def is_bad_bishop(board: Board, bishop: Square) -> bool:
    pawns = board.pieces(chess.PAWN, bool(board.color_at(bishop)))
    alike = sum(is_light(pawn) == is_light(bishop) for pawn in pawns)
    return (
        board.piece_type_at(bishop) == chess.BISHOP
        and 2 * alike >= len(pawns)
        and len(hampering_pawns(board, bishop)) >= 2
    )


def is_behind(board: Board, rook: Square, pawn: Square) -> bool:
    color = owner_of(board, pawn)
    return (
        board.piece_type_at(rook) == chess.ROOK
        and square_file(rook) == square_file(pawn)
        and rank_for(color, rook) < rank_for(color, pawn)
        and pawn in board.attacks(rook)
    )
