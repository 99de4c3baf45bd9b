"""Ratings fitted jointly to many matches, with the anchors held at theirs."""

import math
from dataclasses import dataclass

import numpy as np

LOGIT_PER_ELO = math.log(10) / 400
NEWTON_STEPS = 50
LONGEST_STEP_ELO = 100
Z_95 = 1.96
NO_LIMIT_NODES = 10**9  # a level limits itself


@dataclass(frozen=True)
class Player:
    elo: int  # what it is meant to have
    skill: int | None = None  # Stockfish's Skill Level; None for a level of kibitz
    nodes: int = NO_LIMIT_NODES  # for a move

    @property
    def options(self) -> dict[str, str]:
        if self.skill is None:
            return {"UCI_LimitStrength": "true", "UCI_Elo": str(self.elo)}
        return {"Skill Level": str(self.skill)}

    @property
    def name(self) -> str:
        return f"kibitz-{self.elo}" if self.skill is None else f"skill-{self.skill}"


@dataclass(frozen=True)
class Result:
    first: Player
    second: Player
    points: float  # the first's
    games: int


@dataclass(frozen=True)
class Rating:
    elo: float
    margin: float  # of 95%


def fit_ratings(results: list[Result]) -> dict[int, Rating]:
    """By the nominal Elo of kibitz's levels. Each match counts one more draw, to stay finite."""
    players = {player for result in results for player in (result.first, result.second)}
    levels = sorted(player.elo for player in players if player.skill is None)
    design = np.zeros((len(results), len(levels)))
    for row, result in enumerate(results):
        for player, sign in ((result.first, 1), (result.second, -1)):
            if player.skill is None:
                design[row, levels.index(player.elo)] = sign
    nominal_lead = np.array([result.first.elo - result.second.elo for result in results])
    games = np.array([result.games + 1 for result in results])
    points = np.array([result.points + 0.5 for result in results])

    offsets = np.zeros(len(levels))
    for _ in range(NEWTON_STEPS):
        expected = 1 / (1 + np.exp(-LOGIT_PER_ELO * (nominal_lead + design @ offsets)))
        weights = games * expected * (1 - expected) * LOGIT_PER_ELO**2
        covariance = np.linalg.inv(design.T @ (design * weights[:, None]))
        step = covariance @ design.T @ (points - games * expected) * LOGIT_PER_ELO
        offsets += step / max(1.0, np.abs(step).max() / LONGEST_STEP_ELO)
    margins = Z_95 * np.sqrt(np.diag(covariance))
    return {
        level: Rating(level + float(offset), float(margin))
        for level, offset, margin in zip(levels, offsets, margins, strict=True)
    }


def performance(result: Result) -> float:
    """The rating that the first player showed, if the second has its nominal one."""
    share = (result.points + 0.5) / (result.games + 1)
    return result.second.elo + math.log(share / (1 - share)) / LOGIT_PER_ELO
