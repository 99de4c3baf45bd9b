"""Fixtures for tests that drive the built program. KIBITZ names another binary to test."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from serving import Server

ROOT = Path(__file__).resolve().parents[2]
HANG_SECONDS = 120  # only ever reached by a program that is stuck


class Program:
    """`kibitz("perft", fen, 3)` runs it; `kibitz.json(...)` adds --json and parses each line."""

    def __init__(self, path):
        self.path = str(path)

    def __call__(self, *arguments, stdin="", status=0, **options):
        """Checks the exit status unless `status` is None. Output must be valid UTF-8."""
        result = subprocess.run(
            [self.path, *map(str, arguments)],
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            capture_output=True,
            timeout=HANG_SECONDS,
            check=False,
            **options,
        )
        result.stdout = result.stdout.decode()
        result.stderr = result.stderr.decode()
        assert result.returncode >= 0, f"crashed: {result.stderr}"
        assert status is None or result.returncode == status, result.stderr
        return result

    def json(self, *arguments, **options):
        output = self(*arguments, "--json", **options).stdout
        objects = [json.loads(line) for line in output.split("\n") if line]
        assert all(item["schema"] == 1 for item in objects)
        return objects


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """Keeps the endgame tables that tests make out of the user's home."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def kibitz():
    path = Path(os.environ.get("KIBITZ", ROOT / "build" / "kibitz")).resolve()
    assert path.is_file(), f"{path} is missing: run `make build`"
    return Program(path)


@pytest.fixture(scope="session")
def commands(kibitz):
    """The names of the commands, as the help lists them."""
    listing = kibitz("--help").stdout.split("Commands:\n")[1].split("\n\n")[0]
    return [line.split()[0] for line in listing.splitlines()]


@pytest.fixture(scope="session")
def data():
    """The folder of large data sets, which is no part of the repository."""
    folder = os.environ.get("KIBITZ_DATA")
    if not folder:
        pytest.skip("KIBITZ_DATA is not set")
    return Path(folder)


@pytest.fixture(scope="session")
def find_program():
    """`find_program("stockfish")` gives its path, or skips the test."""

    def find(name):
        path = shutil.which(name) or shutil.which(name, path="/usr/games")
        if path is None:
            pytest.skip(f"{name} is not installed")
        return path

    return find


@pytest.fixture(scope="session")
def server(kibitz):
    """A `kibitz serve` with a small default effort, for tests that change nothing about it."""
    with Server(kibitz) as running:
        yield running
