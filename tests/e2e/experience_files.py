"""ShashChess's experience files, written from the format's definition and not from kibitz."""

import struct
from typing import NamedTuple

import chess

LAYOUT = struct.Struct("<QiiH2xi")
MASK = 2**64 - 1
PAWN_IN = {".exp": 380, ".bin": 208}


def draw_numbers(count, state=1070372):
    for _ in range(count):
        state ^= state >> 12
        state ^= (state << 25) & MASK
        state ^= state >> 27
        yield state * 2685821657736338717 & MASK


NUMBERS = list(draw_numbers(793))


class Record(NamedTuple):
    key: int
    depth: int
    score: int
    move: int
    performance: int


def key_of(board):
    key = 0
    for square, piece in board.piece_map().items():
        key ^= NUMBERS[64 * (piece.piece_type - 1 + 6 * (not piece.color)) + square]
    if board.has_legal_en_passant():
        key ^= NUMBERS[768 + chess.square_file(board.ep_square)]
    rights = [
        has(color)
        for color in (chess.WHITE, chess.BLACK)
        for has in (board.has_kingside_castling_rights, board.has_queenside_castling_rights)
    ]
    key ^= NUMBERS[776 + sum(right << bit for bit, right in enumerate(rights))]
    if board.turn == chess.BLACK:
        key ^= NUMBERS[792]
    if board.halfmove_clock >= 14:
        key ^= (board.halfmove_clock - 14) // 8 * 6364136223846793005 + 1442695040888963407 & MASK
    return key


def code_of(board, move):
    target, kind, promotion = move.to_square, 0, 0
    if board.is_castling(move):
        kind = 3
        if not board.chess960:
            target = chess.square(7 * board.is_kingside_castling(move), chess.square_rank(target))
    elif board.is_en_passant(move):
        kind = 2
    elif move.promotion:
        kind, promotion = 1, move.promotion - chess.KNIGHT
    return kind << 14 | promotion << 12 | move.from_square << 6 | target


def board_after(moves=""):
    board = chess.Board()
    for move in moves.split():
        board.push_uci(move)
    return board


def record(moves, move, depth=20, score=0, performance=50):
    """For `move` after the UCI `moves` from the start, or on a board."""
    board = moves if isinstance(moves, chess.Board) else board_after(moves)
    return Record(key_of(board), depth, score, code_of(board, board.parse_uci(move)), performance)


def write(path, *records):
    path.write_bytes(b"".join(LAYOUT.pack(*item) for item in records))
    return path


def read(path):
    """Fails unless the file is a whole number of records."""
    return [Record(*fields) for fields in LAYOUT.iter_unpack(path.read_bytes())]
