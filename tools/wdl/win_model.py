"""The model of src/eval/wdl.c: its arithmetic, its fit, and the header that holds it."""

import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

MATERIAL_MIN = 16
MATERIAL_MAX = 78
MATERIAL_UNIT = 58
TERMS = 3  # a quadratic; a few thousand games cannot settle more
WIN, DRAW, LOSS = range(3)

MAX_STEPS = 200
MAX_HALVINGS = 40
CONVERGED = 1e-10  # gain in mean log-likelihood
SMALLEST_CHANCE = 1e-12

HEADER = """\
// Written by tools/wdl/fit_wdl.py, which also reads it back. Do not edit.
// {origin}
#ifndef KIBITZ_EVAL_WDL_MODEL_H
#define KIBITZ_EVAL_WDL_MODEL_H

// Polynomials in material / WDL_MATERIAL_UNIT, constant term first.
static const double WDL_MIDPOINT[] = {{{midpoint}}};
static const double WDL_SPREAD[] = {{{spread}}};

// Material is both sides' points together, held within these limits.
enum {{
    WDL_MATERIAL_MIN = {lowest},
    WDL_MATERIAL_MAX = {highest},
    WDL_MATERIAL_UNIT = {unit},
}};

#endif
"""


class FitError(Exception):
    """The input cannot give a model. The message is for the user."""


@dataclass(frozen=True)
class Samples:
    """One entry for each searched position, from the side of the player to move."""

    material: Floats
    value: Floats  # in the engine's internal units
    result: NDArray[np.int64]  # WIN, DRAW or LOSS


def powers(material: Floats) -> Floats:
    scaled = np.clip(material, MATERIAL_MIN, MATERIAL_MAX) / MATERIAL_UNIT
    return np.asarray(np.vander(scaled, TERMS, increasing=True), dtype=np.float64)


def logistic(x: Floats) -> Floats:
    return np.asarray((1 + np.tanh(x / 2)) / 2)


@dataclass(frozen=True)
class Model:
    midpoint: Floats  # the value that wins half of the games
    spread: Floats

    def chances(self, material: Floats, value: Floats) -> Floats:
        """A row of win, draw and loss for each position."""
        basis = powers(material)
        midpoint, spread = basis @ self.midpoint, basis @ self.spread
        win = logistic((value - midpoint) / spread)
        loss = logistic((-value - midpoint) / spread)
        return np.stack([win, 1 - win - loss, loss], axis=1)

    def value_of_centipawn(self, material: Floats) -> Floats:
        return powers(material) @ self.midpoint / 100

    def is_sound(self) -> bool:
        basis = powers(np.arange(MATERIAL_MIN, MATERIAL_MAX + 1, dtype=np.float64))
        return bool((basis @ self.midpoint).min() >= 1 and (basis @ self.spread).min() >= 1)

    def log_likelihood(self, samples: Samples) -> float:
        """The mean for one position."""
        chances = self.chances(samples.material, samples.value)
        observed = chances[np.arange(len(chances)), samples.result]
        return float(np.log(np.maximum(observed, SMALLEST_CHANCE)).mean())


def scoring_step(model: Model, samples: Samples) -> Floats:
    """Fisher scoring: Newton's step, with the expected curvature in place of the observed."""
    basis = powers(samples.material)
    midpoint, spread = basis @ model.midpoint, basis @ model.spread
    chances = np.maximum(model.chances(samples.material, samples.value), SMALLEST_CHANCE)

    def slope(chance: Floats, value: Floats) -> Floats:
        by_midpoint = -chance * (1 - chance) / spread
        by_spread = by_midpoint * (value - midpoint) / spread
        return np.hstack([by_midpoint[:, None] * basis, by_spread[:, None] * basis])

    win, loss = slope(chances[:, WIN], samples.value), slope(chances[:, LOSS], -samples.value)
    gradient = np.zeros(2 * TERMS)
    information = np.zeros((2 * TERMS, 2 * TERMS))
    for result, slopes in ((WIN, win), (DRAW, -win - loss), (LOSS, loss)):
        relative = slopes / chances[:, result, None]
        gradient += relative[samples.result == result].sum(axis=0)
        information += relative.T @ slopes
    return np.asarray(np.linalg.lstsq(information, gradient, rcond=None)[0], dtype=np.float64)


def fit(samples: Samples) -> Model:
    """The sound model of maximum likelihood."""
    if len(np.unique(samples.result)) < 3:
        raise FitError("the games must hold both draws and wins")
    constant = np.eye(TERMS)[0] * max(float(np.abs(samples.value).mean()), 1)
    model = Model(constant, constant)
    likelihood = model.log_likelihood(samples)
    for _ in range(MAX_STEPS):
        step = scoring_step(model, samples)
        for _ in range(MAX_HALVINGS):
            trial = Model(model.midpoint + step[:TERMS], model.spread + step[TERMS:])
            if trial.is_sound() and trial.log_likelihood(samples) >= likelihood - CONVERGED:
                break
            step = step / 2
        else:
            break
        model, previous, likelihood = trial, likelihood, trial.log_likelihood(samples)
        if likelihood - previous < CONVERGED:
            # At the edge of what is sound, the likelihood would go on rising beyond it.
            rest = scoring_step(model, samples)
            if Model(model.midpoint + rest[:TERMS], model.spread + rest[TERMS:]).is_sound():
                return model
            break
    raise FitError("these games do not settle the model: play more of them")


def format_coefficients(coefficients: Floats) -> str:
    return ", ".join(f"{coefficient:.4f}" for coefficient in coefficients)


def parse_coefficients(text: str) -> Floats:
    coefficients = np.array([float(number) for number in text.split(",")])
    if len(coefficients) != TERMS:
        raise FitError(f"expected {TERMS} coefficients, not '{text}'")
    return coefficients


def read_header(path: Path) -> Model:
    arrays = dict(re.findall(r"double (\w+)\[\] = \{(.*?)\}", path.read_text()))
    if "WDL_MIDPOINT" not in arrays or "WDL_SPREAD" not in arrays:
        raise FitError(f"{path} holds no model")
    return Model(
        parse_coefficients(arrays["WDL_MIDPOINT"]), parse_coefficients(arrays["WDL_SPREAD"])
    )


def write_header(path: Path, model: Model, origin: str) -> None:
    text = HEADER.format(
        origin=origin,
        midpoint=format_coefficients(model.midpoint),
        spread=format_coefficients(model.spread),
        lowest=MATERIAL_MIN,
        highest=MATERIAL_MAX,
        unit=MATERIAL_UNIT,
    )
    draft = path.with_suffix(".tmp")
    draft.write_text(text)
    draft.replace(path)
