"""The scripts of deploy/slurm, without a cluster: `make deploy-check` runs them on one."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

MERGE = Path(__file__).resolve().parents[2] / "deploy" / "slurm" / "merge.py"
SUBMIT = MERGE.with_name("submit.sh")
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


def submit(tmp_path, games, *flags):
    """With a stand-in for sbatch, which only prints a job's number."""
    sbatch = tmp_path / "sbatch"
    sbatch.write_text("#!/bin/sh\necho 7\n")
    sbatch.chmod(0o755)
    (tmp_path / "games.pgn").write_text(games)
    command = [SUBMIT, tmp_path / "games.pgn", tmp_path / "out", str(SHARDS), *flags]
    path = {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
    return subprocess.run(command, env=path, capture_output=True, text=True, check=False)


@pytest.mark.parametrize("other", [(GAMES.replace("g3", "b3"),), (GAMES, "--level", "expert")])
def test_a_folder_serves_one_job(tmp_path, other):
    assert submit(tmp_path, GAMES).returncode == 0
    refused = submit(tmp_path, *other)
    assert (refused.returncode, refused.stdout) == (1, "")
    assert "other games, or with other flags" in refused.stderr
    assert submit(tmp_path, GAMES).stdout == "array 7, merge 7\n"
