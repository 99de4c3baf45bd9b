"""PGN text for the reading benchmark."""

import random
import subprocess

import chess
import chess.pgn

from bench.programs import data_folder, find_program

RANDOM_GAME_COUNT = 300
RANDOM_GAME_PLIES = 80


def random_game(generator: random.Random, number: int) -> str:
    board = chess.Board()
    while board.ply() < RANDOM_GAME_PLIES and not board.is_game_over():
        board.push(generator.choice(list(board.legal_moves)))
    game = chess.pgn.Game.from_board(board)
    game.headers["Event"] = "Random games"
    game.headers["Round"] = str(number)
    return game.accept(chess.pgn.StringExporter()) + "\n\n"


def sample_games() -> tuple[str, bytes]:
    """A description and the text: masters' games if KIBITZ_DATA is set, else seeded random ones."""
    data = data_folder()
    if data is not None:
        command = [find_program("zstd"), "-dc", str(data / "masters" / "karpov.pgn.zst")]
        text = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
        return "Karpov's games", text + b"\n"
    generator = random.Random(1)
    games = (random_game(generator, number + 1) for number in range(RANDOM_GAME_COUNT))
    return "random games", "".join(games).encode()
