"""Draws positions from games. A game belongs to one part for good, whatever the seed."""

import hashlib
import io
import random
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

import chess
import chess.pgn

SOURCES = ("human", "masters")
PARTS = ("development", "test")
FIRST_PLY = 6
POSITIONS_A_GAME = 2
# Games are told apart by their first moves, so that two copies of one fall in the same part.
IDENTIFYING_PLIES = 24


def read_games(folder: Path) -> list[str]:
    files = sorted(folder.glob("*.pgn.zst"))
    if not files:
        raise SystemExit(f"{folder} holds no .pgn.zst file")
    text = subprocess.run(["zstd", "-dc", *files], capture_output=True, check=True).stdout
    return re.split(r"(?=\[Event )", text.decode(errors="replace"))[1:]


def draw_from(folder: Path, part: str, generator: random.Random) -> Iterator[chess.Board]:
    games = read_games(folder)
    generator.shuffle(games)
    seen = set()
    for written in games:
        game = chess.pgn.read_game(io.StringIO(written))
        if not game or game.errors or game.board() != chess.Board():
            continue
        nodes = list(game.mainline())
        start = " ".join(node.move.uci() for node in nodes[:IDENTIFYING_PLIES])
        if start in seen or PARTS[hashlib.sha256(start.encode()).digest()[0] % 2] != part:
            continue
        seen.add(start)
        nodes = nodes[FIRST_PLY - 1 :]
        for node in generator.sample(nodes, min(POSITIONS_A_GAME, len(nodes))):
            yield node.board()
    raise SystemExit(f"{folder} has too few games")


def draw_positions(data: Path, part: str, count: int, seed: int) -> list[str]:
    """From each source in turn, so a smaller sample is the start of a larger one.

    One of a game's positions is written as its moves, and the other as a bare FEN.
    """
    sources = [draw_from(data / source, part, random.Random(seed)) for source in SOURCES]
    boards = [next(sources[number % len(sources)]) for number in range(count)]
    return [
        board.fen() if number // len(sources) % 2 else chess.Board().variation_san(board.move_stack)
        for number, board in enumerate(boards)
    ]


def read_position(written: str) -> chess.Board:
    if "/" in written:
        return chess.Board(written)
    game = chess.pgn.read_game(io.StringIO(written))
    assert game
    return game.end().board()
