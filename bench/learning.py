"""Plays one opening again and again against an opponent that always answers alike."""

import argparse
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from bench.games import read_games
from bench.programs import KIBITZ

MODES = ("Off", "Standard", "Self")
OPENINGS = (
    "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6",
    "1. e4 c5 2. Nf3 d6 3. d4 cxd4",
    "1. d4 Nf6 2. c4 g6 3. Nc3 Bg7",
)
LEARNER = "learner"
RULES = ("--resign", "3,500", "--draw", "40,8,10")
WHITE_POINTS = {"1-0": 1.0, "1/2-1/2": 0.5, "0-1": 0.0}


@dataclass(frozen=True)
class Outcome:
    moves: str
    points: float  # the learner's


def play_series(opening: str, mode: str, games: int, nodes: int) -> Iterator[Outcome]:
    """The learner begins with no experience, and has each colour in turn."""
    with tempfile.TemporaryDirectory() as folder:
        opening_path, games_path = Path(folder, "opening.pgn"), Path(folder, "games.pgn")
        opening_path.write_text(f"{opening} *\n")
        command = [
            *(Path(KIBITZ).with_name("kibitz-match"), KIBITZ, KIBITZ, *RULES, "--name1", LEARNER),
            *("--option1", f"Persisted learning={mode}", "--option1", f"Experience File={folder}"),
            *("--option", "OwnTables=false", "--nodes", nodes, "--games", games),
            *("--openings", opening_path, "--pgn", games_path),
        ]
        subprocess.run([str(word) for word in command], capture_output=True, check=True)
        for game in read_games(games_path):
            white = WHITE_POINTS[game.headers["Result"]]
            moves = " ".join(move.uci() for move in game.mainline_moves())
            yield Outcome(moves, white if game.headers["White"] == LEARNER else 1 - white)


def score(outcomes: list[Outcome]) -> str:
    return f"{sum(outcome.points for outcome in outcomes):g} of {len(outcomes)}"


def report(mode: str, games: int, nodes: int) -> None:
    series = [list(play_series(opening, mode, games, nodes)) for opening in OPENINGS]
    early = [outcome for outcomes in series for outcome in outcomes[: games // 2]]
    late = [outcome for outcomes in series for outcome in outcomes[games // 2 :]]
    losses = [outcome for outcome in early + late if outcome.points == 0]
    repeats = len(losses) - len(set(losses))
    print(f"{mode:8} {score(early):>12} {score(late):>12} {len(losses):6} {repeats:14}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.learning", description=__doc__)
    add = parser.add_argument
    add("--games", type=int, default=20, help="for each opening; default: %(default)s")
    add("--nodes", type=int, default=2000, help="for each move; default: %(default)s")
    add("--modes", nargs="+", choices=MODES, default=MODES)
    arguments = parser.parse_args()
    print("Mode       First half  Second half Losses  Repeated ones")
    for mode in arguments.modes:
        report(mode, arguments.games, arguments.nodes)


if __name__ == "__main__":
    main()
