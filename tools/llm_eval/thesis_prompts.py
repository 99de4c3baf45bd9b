"""The two ungated prompts of the ShashGuru thesis (sections 3.3 and 4.1), in our own words."""

import chess

from .positions import Json

TASK = """{facts}In a short paragraph, explain who stands better and why, what the best move \
achieves, and how the game is likely to end. Be concrete about weak squares, piece activity, pawn \
structure and tactics."""

# The lowest win probability of each of Shashin's zones, for the side to move.
SITUATIONS = [
    (95, "has a decisive advantage"),
    (85, "has a clear advantage"),
    (76, "has a slight advantage"),
    (51, "has the initiative"),
    (50, "stands equal"),
    (25, "is on the defensive"),
    (16, "has a disadvantage"),
    (11, "has a clear disadvantage"),
    (0, "has a decisive disadvantage"),
]


def fen_only(fen: str) -> str:
    task = TASK.format(facts="")
    return f"A chess position in FEN: {fen}\n\n{task}"


def board_in_words(board: chess.Board) -> str:
    return ", ".join(
        f"{chess.square_name(square)} has a {chess.COLOR_NAMES[man.color]} "
        f"{chess.piece_name(man.piece_type)}"
        for square, man in board.piece_map().items()
    )


def shashguru(explanation: Json) -> str:
    board = chess.Board(explanation["fen"])
    side = chess.COLOR_NAMES[board.turn].capitalize()
    sign = 1 if board.turn == chess.WHITE else -1
    win, draw, loss = (chance / 10 for chance in explanation["wdl"][::sign])
    situation = next(words for lowest, words in SITUATIONS if round(win + draw / 2) >= lowest)
    ((unit, amount),) = explanation["score"].items()
    moves = explanation["lines"][0]["moves"]
    task = TASK.format(
        facts=f"The best move is {moves[0]} ({unit} {sign * amount}), and {side}'s next moves are "
        f"{' '.join(moves[2:7:2])}. {side} wins {win}%, draws {draw}% and loses {loss}%.\n\n"
    )
    return (
        f"A chess position. It is move {board.fullmove_number}, and {side} is to play.\n"
        f"{board_in_words(board)}. The other squares are empty.\n{side} {situation}.\n\n{task}"
    )
