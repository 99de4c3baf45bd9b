"""The words of docs/plans.md and docs/tactics.md that concern pieces and material."""

import chess
from chess import Board, Color, Square, square_file, square_rank

WORTH = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9}
KING_WORTH = 100
MINORS = (chess.KNIGHT, chess.BISHOP)
PIECES = (*MINORS, chess.ROOK, chess.QUEEN)
CENTRE = {chess.D4, chess.E4, chess.D5, chess.E5}
CENTRE_FILES = (3, 4)
EDGE_FILES = (0, 7)


def rank_for(color: Color, square: Square) -> int:
    """From 1 to 8, as that side counts."""
    return square_rank(square) + 1 if color == chess.WHITE else 8 - square_rank(square)


def square_for(color: Color, name: str) -> Square:
    """White's square of that name, or its mirror image for Black."""
    square = chess.parse_square(name)
    return square if color == chess.WHITE else chess.square_mirror(square)


def is_light(square: Square) -> bool:
    return square in chess.SquareSet(chess.BB_LIGHT_SQUARES)


def on_long_diagonal(square: Square) -> bool:
    return square_file(square) in (square_rank(square), 7 - square_rank(square))


def steps_from_centre(square: Square) -> int:
    return min(chess.square_manhattan_distance(square, middle) for middle in CENTRE)


def distance_from_centre(square: Square) -> float:
    return abs(complex(square_file(square) - 3.5, square_rank(square) - 3.5))


def around(square: Square) -> set[Square]:
    return set(chess.SquareSet(chess.BB_KING_ATTACKS[square]))


def between(first: Square, second: Square) -> set[Square]:
    return set(chess.SquareSet.between(first, second))


def men_of(board: Board, color: Color, *types: int) -> set[Square]:
    return {square for kind in types for square in board.pieces(kind, color)}


def men_between(board: Board, first: Square, second: Square) -> set[Square]:
    return {square for square in between(first, second) if board.piece_at(square)}


def worth(board: Board, square: Square) -> int:
    kind = board.piece_type_at(square)
    return WORTH.get(kind, KING_WORTH) if kind else 0


def surplus(board: Board, color: Color) -> dict[str, int]:
    """By kind of man, as in a claim's details."""
    counts = {
        chess.piece_name(kind): len(board.pieces(kind, color)) - len(board.pieces(kind, not color))
        for kind in WORTH
    }
    return {name: count for name, count in counts.items() if count}


def gained(start: Board, end: Board, color: Color) -> dict[str, int]:
    before, after = surplus(start, color), surplus(end, color)
    change = {name: after.get(name, 0) - before.get(name, 0) for name in before | after}
    return {name: count for name, count in change.items() if count}


def points(material: dict[str, int]) -> int:
    return sum(WORTH[chess.PIECE_NAMES.index(name)] * count for name, count in material.items())


def balance(board: Board, color: Color) -> int:
    return points(surplus(board, color))


def with_turn(board: Board, color: Color) -> Board:
    turned = board.copy(stack=False)
    if turned.turn != color:
        turned.push(chess.Move.null())
    return turned


def without(board: Board, *squares: Square) -> Board:
    lifted = board.copy(stack=False)
    for square in squares:
        lifted.remove_piece_at(square)
    return lifted


def after(board: Board, move: chess.Move) -> Board:
    played = board.copy(stack=False)
    played.push(move)
    return played


def taken_square(board: Board, move: chess.Move) -> Square:
    if board.is_en_passant(move):
        return chess.square(square_file(move.to_square), square_rank(move.from_square))
    return move.to_square


def captures_of(board: Board, square: Square) -> list[chess.Move]:
    return [move for move in board.generate_legal_captures() if taken_square(board, move) == square]


def exchange(board: Board, move: chess.Move) -> int:
    """The points that a move wins once the legal captures on its square are over."""
    played = after(board, move)
    won = worth(board, taken_square(board, move))
    if move.promotion:
        won += WORTH[move.promotion] - 1
    replies = captures_of(played, move.to_square)
    if not replies:
        return won
    cheapest = min(replies, key=lambda reply: worth(played, reply.from_square))
    return won - max(0, exchange(played, cheapest))


def is_loose(board: Board, square: Square) -> bool:
    """Whether the other side, were it to move, would win the exchange there."""
    turned = with_turn(board, not board.color_at(square))
    return any(exchange(turned, move) > 0 for move in captures_of(turned, square))


def scope(board: Board, square: Square) -> int:
    color = bool(board.color_at(square))
    enemy_pawns = board.pieces(chess.PAWN, not color)
    return sum(
        board.color_at(target) != color and not board.attackers(not color, target) & enemy_pawns
        for target in board.attacks(square)
    )


def are_lined_up(board: Board, slider: Square, front: Square, rear: Square) -> bool:
    return men_between(board, slider, rear) == {front} and (
        rear in without(board, front).attacks(slider)
    )


def is_aimed_at(board: Board, slider: Square, target: Square) -> bool:
    """Whether it would attack the target if nothing stood between."""
    return target in without(board, *between(slider, target)).attacks(slider)


def king_attackers(board: Board, king: Square) -> set[Square]:
    pieces = men_of(board, not board.color_at(king), *PIECES)
    return {piece for piece in pieces if around(king) & set(board.attacks(piece))}


def has_bishop_pair(board: Board, color: Color) -> bool:
    return len({is_light(square) for square in board.pieces(chess.BISHOP, color)}) == 2


def is_at_home(board: Board, square: Square) -> bool:
    return board.piece_at(square) == chess.BaseBoard().piece_at(square)


def is_pawn_ending(board: Board) -> bool:
    return bool(board.pawns) and board.occupied == board.pawns | board.kings
