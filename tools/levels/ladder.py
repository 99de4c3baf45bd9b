"""Plays the levels against their neighbours and against Stockfish's skill levels."""

import itertools
import re
import shutil
import subprocess
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from tools.levels.ratings import Player, Result

# Stockfish's authors measured these ratings on the CCRL Blitz scale, to within about 100. A skill
# level picks its move at depth skill + 1, but gains much from the hash entries of deeper searches,
# which it had there. So each gets more nodes than that depth takes.
ANCHORS = [
    Player(1320, skill=0, nodes=10_000),
    Player(1468, skill=1, nodes=10_000),
    Player(1608, skill=2, nodes=10_000),
    Player(1742, skill=3, nodes=10_000),
    Player(1923, skill=4, nodes=10_000),
    Player(2204, skill=5, nodes=15_000),
    Player(2363, skill=6, nodes=20_000),
    Player(2500, skill=7, nodes=30_000),
    Player(2596, skill=8, nodes=50_000),
    Player(2788, skill=10, nodes=130_000),
]
ANCHORS_PER_LEVEL = 2
WIDEST_GAP_ELO = 350  # beyond it a match says little
# A match is shorter the more its games cost, which is counted in the nodes of a move.
CHEAPEST_MOVE_NODES = 2000
SHORTENING_POWER = 0.7
CHEAP_LEVEL_ELO = 2000
ELO_PER_DOUBLED_COST = 200
# Weak players throw large leads away, so only a hopeless game is cut short.
RULES = ("--random-plies", "2", "--resign", "4,1000", "--draw", "60,8,10")
TALLY = re.compile(r"\+(\d+) =(\d+) -(\d+)")


@dataclass(frozen=True)
class Arena:
    build: Path
    stockfish: str
    seed: int
    concurrency: int

    @property
    def kibitz(self) -> Path:
        return (self.build / "kibitz").resolve()


def find_stockfish() -> str:
    path = shutil.which("stockfish") or shutil.which("stockfish", path="/usr/games")
    if path is None:
        raise SystemExit("Stockfish 15.1 is needed (on Debian: stockfish)")
    return path


def nearest_anchors(level: int) -> list[Player]:
    return sorted(ANCHORS, key=lambda anchor: abs(anchor.elo - level))[:ANCHORS_PER_LEVEL]


def pairings(levels: list[int]) -> Iterator[tuple[Player, Player]]:
    for level in levels:
        for anchor in nearest_anchors(level):
            if abs(anchor.elo - level) <= WIDEST_GAP_ELO:
                yield Player(level), anchor
    for lower, higher in itertools.pairwise(levels):
        yield Player(higher), Player(lower)


def flags_for(player: Player, side: int) -> list[str]:
    settings = [
        word
        for name, value in player.options.items()
        for word in (f"--option{side}", f"{name}={value}")
    ]
    return [f"--name{side}", player.name, f"--nodes{side}", str(player.nodes), *settings]


def move_cost(player: Player) -> float:
    if player.skill is not None:
        return player.nodes
    return CHEAPEST_MOVE_NODES * 2 ** (max(player.elo - CHEAP_LEVEL_ELO, 0) / ELO_PER_DOUBLED_COST)


def game_count(first: Player, second: Player, cheap_games: int) -> int:
    share = (CHEAPEST_MOVE_NODES / max(move_cost(first), move_cost(second))) ** SHORTENING_POWER
    return 2 * max(round(cheap_games * share / 2), 1)


def play(arena: Arena, first: Player, second: Player, games: int) -> Result:
    """Goes on from where an earlier run with the same program and seed stopped."""
    folder = arena.build / f"levels-{zlib.crc32(arena.kibitz.read_bytes()):08x}-{arena.seed}"
    folder.mkdir(exist_ok=True)
    opponent = arena.kibitz if second.skill is None else arena.stockfish
    command = [
        *(arena.build / "kibitz-match", arena.kibitz, opponent),
        *flags_for(first, 1),
        *flags_for(second, 2),
        *RULES,
        *("--games", games, "--seed", arena.seed, "--concurrency", arena.concurrency),
        *("--pgn", folder / f"{first.name}-{second.name}.pgn", "--resume"),
    ]
    run = subprocess.run([str(word) for word in command], capture_output=True, text=True)
    tally = TALLY.search(run.stdout)
    if run.returncode != 0 or tally is None:
        raise SystemExit(f"{first.name} against {second.name}: {run.stderr.strip()[-500:]}")
    wins, draws, losses = map(int, tally.groups())
    return Result(first, second, wins + draws / 2, wins + draws + losses)


def play_ladder(arena: Arena, levels: list[int], cheap_games: int) -> Iterator[Result]:
    for first, second in pairings(levels):
        yield play(arena, first, second, game_count(first, second, cheap_games))
