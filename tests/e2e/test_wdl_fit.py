"""The WDL fit recovers a known model from games that were drawn from it."""

import math
import random
import re
import subprocess
import sys
from pathlib import Path

import chess
import pytest

FIT = Path(__file__).resolve().parents[2] / "tools/wdl/fit_wdl.py"
GAMES = 12000
POSITIONS = {  # by material
    78: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR",
    48: "rnb1k2r/pppppppp/8/8/8/8/PPPPPPPP/RNB1K2R",
    18: "r3k3/pppp4/8/8/8/8/PPPP4/R3K3",
}
OLD_MIDPOINT = (300, -150, 60)
TRUE_MIDPOINT = (220, -120, 70)
TRUE_SPREAD = (30, 25, 0)


def at(coefficients, material):
    return sum(term * (material / 58) ** power for power, term in enumerate(coefficients))


def write_model(path, midpoint):
    path.write_text(
        f"double WDL_MIDPOINT[] = {{{', '.join(map(str, midpoint))}}};\n"
        "double WDL_SPREAD[] = {35, 0, 0};\n"
    )
    return path


def synthetic_game(generator, name, termination="normal"):
    """One scored move, and a result drawn from the true model."""
    material = generator.choice(list(POSITIONS))
    mover = generator.choice(chess.COLORS)
    value = generator.uniform(-350, 350)
    midpoint, spread = at(TRUE_MIDPOINT, material), at(TRUE_SPREAD, material)
    win, loss = (1 / (1 + math.exp((midpoint - v) / spread)) for v in (value, -value))
    results = ["1-0", "1/2-1/2", "0-1"][:: 1 if mover == chess.WHITE else -1]
    result = generator.choices(results, [win, 1 - win - loss, loss])[0]
    turn, move = ("w", "1. a3") if mover == chess.WHITE else ("b", "1... a6")
    return (
        f'[White "{name}"]\n[Black "{name}"]\n[Result "{result}"]\n'
        f'[FEN "{POSITIONS[material]} {turn} - - 0 1"]\n[Termination "{termination}"]\n\n'
        f"{move} {{{value / at(OLD_MIDPOINT, material):+.2f}/9 0.010s}} {result}\n\n"
    )


def write_games(path, count, name="kibitz", termination="normal"):
    generator = random.Random(1)
    path.write_text("".join(synthetic_game(generator, name, termination) for _ in range(count)))
    return path


def run_fit(games, model):
    command = [sys.executable, FIT, games, "--model", model]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def coefficients_in(model, name):
    return [
        float(n) for n in re.search(name + r"\[\] = \{(.*?)\}", model.read_text())[1].split(",")
    ]


def test_known_parameters_are_recovered(tmp_path):
    model = write_model(tmp_path / "model.h", OLD_MIDPOINT)
    result = run_fit(write_games(tmp_path / "games.pgn", GAMES), model)
    assert result.returncode == 0, result.stderr
    for material in POSITIONS:
        midpoint = at(coefficients_in(model, "WDL_MIDPOINT"), material)
        spread = at(coefficients_in(model, "WDL_SPREAD"), material)
        assert midpoint == pytest.approx(at(TRUE_MIDPOINT, material), rel=0.05)
        assert spread == pytest.approx(at(TRUE_SPREAD, material), rel=0.1)
    assert 45 < float(re.search(r"Wins at \+1.00: ([\d.]+)%", result.stdout)[1]) < 55


def test_self_play_games_fit_alike_under_any_later_model(tmp_path):
    games = write_games(tmp_path / "games.pgn", 600, name=f"kibitz, midpoint {OLD_MIDPOINT}")
    model = write_model(tmp_path / "model.h", OLD_MIDPOINT)
    assert run_fit(games, model).returncode == 0
    first = model.read_text()
    assert run_fit(games, model).returncode == 0
    assert model.read_text() == first


@pytest.mark.parametrize(("count", "termination"), [(0, "normal"), (200, "time forfeit")])
def test_too_few_real_games_leave_the_model_alone(tmp_path, count, termination):
    model = write_model(tmp_path / "model.h", OLD_MIDPOINT)
    before = model.read_text()
    result = run_fit(write_games(tmp_path / "games.pgn", count, termination=termination), model)
    assert result.returncode == 1
    assert "at least 100 games" in result.stderr
    assert model.read_text() == before
