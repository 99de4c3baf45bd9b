"""deploy/slurm/merge.py on the shards that `kibitz review` writes."""

import subprocess
import sys
from pathlib import Path

import pytest

MERGE = Path(__file__).resolve().parents[2] / "deploy" / "slurm" / "merge.py"
GAMES = "1. e4 e5 *\n\n1. e4 Ke3 *\n\n1. d4 *\n\n1. c4 *\n\n1. g3 *\n"
FLAGS = ("--nodes", 100, "--hash", 1, "--json")
SHARDS = 3


@pytest.fixture
def folder(kibitz, tmp_path):
    for shard in range(1, SHARDS + 1):
        part = tmp_path / f"shard-{shard}-of-{SHARDS}.json"
        kibitz(
            "review",
            "-",
            "--shard",
            f"{shard}/{SHARDS}",
            "-o",
            part,
            *FLAGS,
            stdin=GAMES,
            status=None,
        )
    return tmp_path


def merge(folder):
    command = [sys.executable, MERGE, folder, str(SHARDS)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_the_shards_make_up_the_whole(kibitz, folder):
    assert merge(folder).stdout == "merged 5 games\n"
    whole = kibitz("review", "-", *FLAGS, stdin=GAMES, status=1).stdout
    assert (folder / "reviews.json").read_text() == whole


def test_a_missing_shard_is_named(folder):
    (folder / "shard-2-of-3.json").unlink()
    assert "missing: shard-2-of-3.json" in merge(folder).stderr
    assert not list(folder.glob("reviews*"))


def test_a_missing_game_is_named(folder):
    part = folder / "shard-1-of-3.json"
    part.write_text(part.read_text().splitlines(keepends=True)[0])
    assert "game 4 is missing" in merge(folder).stderr
    assert not list(folder.glob("reviews*"))
