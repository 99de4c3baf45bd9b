"""Seeded positions from real games, and what kibitz says about them."""

import io
import json
import random
import subprocess
from functools import cache
from pathlib import Path
from typing import Any

import chess.pgn

GAMES = "human/blitz-rapid-classical.pgn.zst"
READ_BYTES = 3_000_000
FIRST_PLY = 10

Json = dict[str, Any]


@cache
def head_of(path: Path) -> str:
    """The start of a Zstandard file; its last line may be cut."""
    with subprocess.Popen(["zstd", "-dcq", path], stdout=subprocess.PIPE) as unpacker:
        assert unpacker.stdout is not None
        text = unpacker.stdout.read(READ_BYTES).decode(errors="replace")
        unpacker.terminate()
    return text


def sample_fens(data: Path, count: int, seed: int) -> list[str]:
    """One position from each of `count` games. A smaller count gives the start of the same list."""
    games = ["[Event " + game for game in head_of(data / GAMES).split("[Event ")[1:-1]]
    chooser = random.Random(seed)
    chooser.shuffle(games)
    fens: list[str] = []
    for game_text in games:
        game = chess.pgn.read_game(io.StringIO(game_text))
        nodes = list(game.mainline())[FIRST_PLY:-1] if game else []
        if nodes:
            fens.append(chooser.choice(nodes).board().fen())
        if len(fens) == count:
            break
    return fens


def explain(kibitz: Path, fen: str, *flags: str) -> Json:
    command = [str(kibitz), "explain", fen, "--json", *flags]
    result: Json = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    return result
