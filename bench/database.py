"""The game database at one size and at ten times that: python3 -m bench.database"""

import argparse
import random
import re
import tempfile
from dataclasses import dataclass
from pathlib import Path

from bench.games import decompressed, sample_games
from bench.programs import KIBITZ, MEGABYTE, data_folder, describe_machine, find_program, measure

GAMES_A_PLAYER = 20
REPEATS = 20
POSITIONS = {
    "the start position": "startpos",
    "after 1.e4 c5 2.Nf3": "1.e4 c5 2.Nf3",
    "an ending": "8/8/8/4k3/8/8/4P3/4K3 w - - 0 1",
}
SEARCHES = {"a player": ["--player", "player100"], "an ECO code": ["--eco", "B99"]}


@dataclass(frozen=True)
class Figures:
    games: int
    values: dict[str, float]


def source_games() -> tuple[str, list[bytes]]:
    data = data_folder()
    if data is None:
        description, text = sample_games()
    else:
        description, text = "Online games", decompressed(sorted((data / "human").iterdir()))
    return description, re.split(rb"^(?=\[Event )", text, flags=re.MULTILINE)[1:]


def write_games(path: Path, games: list[bytes], copies: int) -> None:
    """Each copy gets players of its own, so that no game is another's duplicate."""
    chooser = random.Random(1)
    players = len(games) * copies // GAMES_A_PLAYER
    tags = re.compile(rb'\[White ".*"\]\s*\[Black ".*"\]')
    with path.open("wb") as file:
        for copy in range(copies):
            for game in games:
                white = chooser.randrange(players // copies) * copies + copy
                names = f'[White "player{white}"]\n[Black "player{chooser.randrange(players)}"]'
                file.write(tags.sub(names.encode(), game, count=1))


def run_size(folder: Path, games: list[bytes], copies: int, with_peer: bool) -> Figures:
    pgn, path = folder / "games.pgn", folder / "games.db"
    write_games(pgn, games, copies)
    database = ["--db", str(path), "--json"]
    importing = [KIBITZ, "db", "import", str(pgn), *database]
    first = measure(importing)
    count = len(games) * copies
    values = {
        "import, core seconds": first.core_seconds,
        "import, games a core second": count / first.core_seconds,
        "import, peak MB": first.peak_megabytes,
        "import again (all duplicates), core seconds": measure(importing).core_seconds,
        "file, MB": path.stat().st_size / MEGABYTE,
    }
    for name, position in POSITIONS.items():
        cost = measure([KIBITZ, "db", "explore", "-", *database], f"{position}\n" * REPEATS)
        values[f"explore {name}, core ms"] = 1000 * cost.core_seconds / REPEATS
    cost = measure([KIBITZ, "db", "explore", *database])
    values["explore the start position, whole process, core ms"] = 1000 * cost.core_seconds
    for name, flags in SEARCHES.items():
        cost = measure([KIBITZ, "db", "search", *flags, "--limit", "50", *database])
        values[f"search for {name}, whole process, core ms"] = 1000 * cost.core_seconds
    if with_peer:
        peer = measure([find_program("pgn-extract"), "-s", "--noduplicates", str(pgn)])
        print(f"pgn-extract, only dropping duplicates: {peer.core_seconds:.2f} core seconds")
    path.unlink()
    return Figures(count, values)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--copies", type=int, default=10, help="the larger size (default 10)")
    options = parser.parse_args()
    description, games = source_games()
    print(f"{description}; {describe_machine()}")
    with tempfile.TemporaryDirectory() as folder:
        # The smaller size runs before and after the larger, in case the machine's speed drifts.
        few = run_size(Path(folder), games, 1, with_peer=True)
        many = run_size(Path(folder), games, options.copies, with_peer=False)
        again = run_size(Path(folder), games, 1, with_peer=False)
    print(f"{'games':55}{few.games:10}{many.games:10}{'ratio':>8}")
    for name, first in few.values.items():
        value = (first + again.values[name]) / 2
        print(f"{name:55}{value:10.2f}{many.values[name]:10.2f}{many.values[name] / value:8.1f}")


if __name__ == "__main__":
    main()
