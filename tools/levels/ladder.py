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

# Stockfish's authors measured these on the CCRL Blitz scale, to within about 100.
SKILL_ELO = {0: 1320, 1: 1468, 2: 1608, 3: 1742, 4: 1923, 5: 2204, 6: 2363, 7: 2500, 8: 2596}
SKILL_ELO |= {10: 2788}
ANCHORS = [Player(elo, skill) for skill, elo in SKILL_ELO.items()]
ANCHORS_PER_LEVEL = 2
# Strong opponents cost more, so above these ratings a match halves with every so many Elo.
CHEAP_ANCHOR_ELO = 2000
CHEAP_LEVEL_ELO = 2300
ELO_PER_HALVING = 250
NO_LIMIT_NODES = 10**9  # a level limits itself
# Weak players throw large leads away, so only a hopeless game is cut short.
RULES = ("--random-plies", "2", "--resign", "5,1200", "--draw", "70,10,10")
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
            yield Player(level), anchor
    for lower, higher in itertools.pairwise(levels):
        yield Player(higher), Player(lower)


def flags_for(player: Player, side: int) -> list[str]:
    if player.skill is None:
        options = ["UCI_LimitStrength=true", f"UCI_Elo={player.elo}"]
        limit = [f"--nodes{side}", str(NO_LIMIT_NODES)]
    else:
        # A skill level picks its move at this depth, however long it searches afterwards.
        options = [f"Skill Level={player.skill}"]
        limit = [f"--depth{side}", str(player.skill + 1)]
    settings = [word for option in options for word in (f"--option{side}", option)]
    return [f"--name{side}", player.name, *limit, *settings]


def game_count(opponent: Player, cheap_games: int) -> int:
    cheap_elo = CHEAP_LEVEL_ELO if opponent.skill is None else CHEAP_ANCHOR_ELO
    share = 0.5 ** (max(opponent.elo - cheap_elo, 0) / ELO_PER_HALVING)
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
        yield play(arena, first, second, game_count(second, cheap_games))
