"""The table from Elo to the handicap's dial: reading, correcting and writing its header."""

import re
from pathlib import Path

import numpy as np

KNOT = re.compile(r"    \{(\d+), (-?\d+\.\d+)\},\n")
LEAST_ELO_GAP = 50  # between the ratings of neighbouring knots, however they were measured
LEAST_DIAL_GAP = 0.05

Table = dict[int, float]


def read_table(header: Path) -> Table:
    return {int(elo): float(dial) for elo, dial in KNOT.findall(header.read_text())}


def write_table(header: Path, table: Table, games: int) -> None:
    text = re.sub(r"Fitted to \d+ games", f"Fitted to {games} games", header.read_text())
    knots = list(KNOT.finditer(text))
    rows = "".join(f"    {{{elo}, {dial:.2f}}},\n" for elo, dial in table.items())
    header.write_text(text[: knots[0].start()] + rows + text[knots[-1].end() :])


def rising(values: list[float], least_gap: float) -> list[float]:
    """The nearest values that rise by at least `least_gap`: neighbours out of order are pooled."""
    pools: list[list[float]] = []
    for index, value in enumerate(values):
        pools.append([value - index * least_gap])
        while len(pools) > 1 and np.mean(pools[-2]) > np.mean(pools[-1]):
            last = pools.pop()
            pools[-1] += last
    levelled = [float(np.mean(pool)) for pool in pools for _ in pool]
    return [value + index * least_gap for index, value in enumerate(levelled)]


def corrected(table: Table, measured: dict[int, float]) -> Table:
    """Gives each knot the dial that was measured at its Elo, going on straight beyond the ends."""
    ratings = rising([measured[elo] for elo in table], LEAST_ELO_GAP)
    dials = list(table.values())
    # Over two steps, since one alone may be nearly flat by chance.
    low_slope = (dials[2] - dials[0]) / (ratings[2] - ratings[0])
    high_slope = (dials[-1] - dials[-3]) / (ratings[-1] - ratings[-3])
    wanted = [
        float(np.interp(elo, ratings, dials))
        + low_slope * min(elo - ratings[0], 0)
        + high_slope * max(elo - ratings[-1], 0)
        for elo in table
    ]
    return dict(zip(table, rising(wanted, LEAST_DIAL_GAP), strict=True))
