"""kibitz-spsa, on games too short to teach it anything."""

import re
import subprocess
from pathlib import Path

import pytest

SHIPPED = Path(__file__).resolve().parents[2] / "src" / "search" / "tuned.def"


def numbers_in(path):
    found = re.findall(r"^TUNED\((\w+), (-?\d+), (\d+)\)", path.read_text(), re.MULTILINE)
    return {name: (int(value), int(step)) for name, value, step in found}


@pytest.fixture
def tune(kibitz):
    program = Path(kibitz.path).with_name("kibitz-spsa")
    if not program.is_file():
        pytest.skip("kibitz-spsa is not built: run `make tools`")

    def run(output, *flags):
        command = [program, "--output", output, "--rounds", "1", "--nodes", "60", *flags]
        return subprocess.run(command, capture_output=True, text=True, check=False)

    return run


def test_games_move_the_numbers_alike_on_any_threads(tune, tmp_path):
    assert tune(tmp_path / "one", "--threads", "1").returncode == 0
    assert tune(tmp_path / "three", "--threads", "3").returncode == 0
    shipped, tuned = numbers_in(SHIPPED), numbers_in(tmp_path / "one")
    assert tuned == numbers_in(tmp_path / "three")
    assert list(tuned) == list(shipped)
    # If the numbers did not reach the search, every pair would end level and none would move.
    assert tuned != shipped
    assert all(abs(tuned[name][0] - value) <= 2 * step for name, (value, step) in shipped.items())


def test_a_bad_flag_is_named(tune, tmp_path):
    result = tune(tmp_path / "out", "--threads", "0")
    assert result.returncode == 2
    assert "--threads" in result.stderr.splitlines()[0]
