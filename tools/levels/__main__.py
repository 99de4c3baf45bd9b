"""Measures the handicap's levels in games, and corrects their table."""

import argparse
import subprocess
import sys
from pathlib import Path

from tools.levels.ladder import Arena, find_stockfish, play_ladder
from tools.levels.ratings import Rating, fit_ratings, performance
from tools.levels.table import corrected, read_table, write_table

ROOT = Path(__file__).resolve().parents[2]
HEADER = ROOT / "src/play/level_table.h"
SEEDS = {"fit": 1, "check": 2}
TOLERANCE_ELO = 150


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tools.levels", description=__doc__)
    add = parser.add_argument
    add("task", choices=SEEDS, help="fit rewrites the table; check fails if a level is far off")
    add("--games", type=int, default=400, help="of a cheap match; default: %(default)s")
    add("--levels", type=int, nargs="+", help="the Elos to check; default: those of the table")
    add("--concurrency", type=int, default=1, help="default: %(default)s")
    add("--build", type=Path, default=ROOT / "build", help="a CMake build with the tools")
    arguments = parser.parse_args()
    if arguments.levels and arguments.task == "fit":
        parser.error("fit plays the levels of the table")
    return arguments


def measure(arena: Arena, levels: list[int], games: int) -> tuple[dict[int, Rating], int]:
    results = []
    for result in play_ladder(arena, levels, games):
        results.append(result)
        print(
            f"{result.first.name:12} {result.second.name:12} {result.points:6.1f} of "
            f"{result.games:4}, which is {performance(result):4.0f}",
            file=sys.stderr,
        )
    ratings = fit_ratings(results)
    played = sum(result.games for result in results)
    print(f"UCI_Elo  Measured  95%  ({played} games)")
    for level, rating in ratings.items():
        print(f"{level:7}  {rating.elo:8.0f}  ±{rating.margin:.0f}")
    return ratings, played


def main() -> int:
    arguments = parse_arguments()
    stockfish = find_stockfish()
    # The games say something of the table only if the engine was built from it.
    targets = ["--target", "kibitz", "kibitz-match", "-j", str(arguments.concurrency)]
    subprocess.run(["cmake", "--build", arguments.build, *targets], check=True)
    arena = Arena(arguments.build, stockfish, SEEDS[arguments.task], arguments.concurrency)
    table = read_table(HEADER)
    ratings, played = measure(arena, sorted(set(arguments.levels or table)), arguments.games)
    measured = {level: rating.elo for level, rating in ratings.items()}
    if arguments.task == "fit":
        write_table(HEADER, corrected(table, measured), played)
        return 0
    is_monotone = list(measured.values()) == sorted(measured.values())
    is_close = all(abs(elo - level) <= TOLERANCE_ELO for level, elo in measured.items())
    return 0 if is_monotone and is_close else 1


if __name__ == "__main__":
    sys.exit(main())
