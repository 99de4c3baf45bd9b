"""The games that benchmarks work on."""

import random
import subprocess
from collections.abc import Iterable, Iterator
from pathlib import Path

import chess
import chess.pgn

from bench.programs import data_folder, find_program

RANDOM_GAME_COUNT = 300
RANDOM_GAME_PLIES = 80


def read_games(path: Path) -> Iterator[chess.pgn.Game]:
    with path.open(encoding="utf-8") as file:
        while (game := chess.pgn.read_game(file)) is not None:
            yield game


def decompressed(paths: Iterable[Path]) -> bytes:
    command = [find_program("zstd"), "-dc", *map(str, paths)]
    return subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout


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
        return "Karpov's games", decompressed([data / "masters" / "karpov.pgn.zst"]) + b"\n"
    generator = random.Random(1)
    games = (random_game(generator, number + 1) for number in range(RANDOM_GAME_COUNT))
    return "random games", "".join(games).encode()
