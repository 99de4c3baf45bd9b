"""The arithmetic of the handicap's calibration, on made-up matches whose answer is known."""

import shutil

import pytest

from tools.levels.__main__ import HEADER
from tools.levels.ladder import pairings
from tools.levels.ratings import Result, fit_ratings
from tools.levels.table import corrected, read_table, write_table


def test_the_fit_finds_the_true_ratings():
    truth = {1400: 1250, 1800: 1900, 2400: 2380}

    def result(first, second):
        lead = truth[first.elo] - (truth[second.elo] if second.skill is None else second.elo)
        return Result(first, second, 10000 / (1 + 10 ** (-lead / 400)), 10000)

    ratings = fit_ratings([result(*pair) for pair in pairings(list(truth))])
    assert {level: rating.elo for level, rating in ratings.items()} == pytest.approx(truth, abs=1)


def test_levels_that_are_too_strong_get_lower_dials():
    table = {1000: 0.0, 1500: 1.0, 2000: 2.0, 2500: 3.0}
    fixed = corrected(table, {elo: elo + 250 for elo in table})
    assert list(fixed.values()) == pytest.approx([-0.5, 0.5, 1.5, 2.5])


def test_the_table_rises_whatever_was_measured(tmp_path):
    table = read_table(HEADER)
    assert list(table.values()) == sorted(set(table.values()))
    zigzag = {elo: elo + 400 * (-1) ** index for index, elo in enumerate(table)}
    header = shutil.copy(HEADER, tmp_path / "table.h")
    write_table(header, corrected(table, zigzag), 12)
    written = read_table(header)
    assert written.keys() == table.keys()
    assert list(written.values()) == sorted(set(written.values()))
