"""`kibitz-chances`, the simulation behind the figures of docs/chances.md."""

import csv
import random
import re
import statistics
import subprocess
from pathlib import Path

import chess
import pytest
from serving import ROOT

MODEL = ROOT / "models" / "human.model"
POSITIONS = 10


def rated_game(seed):
    chooser = random.Random(seed)
    board = chess.Board()
    while board.ply() < 12 and not board.is_game_over():
        board.push(chooser.choice(list(board.legal_moves)))
    tags = '[WhiteElo "1500"]\n[BlackElo "1500"]\n[TimeControl "600+0"]\n'
    return f"{tags}\n{chess.Board().variation_san(board.move_stack)} *\n\n"


def test_the_summary_is_that_of_the_rows(kibitz, tmp_path):
    program = Path(kibitz.path).with_name("kibitz-chances")
    if not program.is_file():
        pytest.skip("the tools are not built")
    games = tmp_path / "games.pgn"
    games.write_text("".join(map(rated_game, range(700))))
    flags = f"--part test --positions {POSITIONS} --nodes 20000 --playouts 4 --replies 2"
    flags += " --player-nodes 300 --judge-nodes 300"
    command = [program, games, "--planner", MODEL, "--opponent", MODEL, *flags.split()]
    output = subprocess.check_output(command, text=True)
    table = [line for line in output.splitlines() if not line.startswith("#")]
    rows = list(csv.DictReader(table, delimiter="\t"))
    assert len(rows) == POSITIONS
    summaries = re.findall(r": (\S+), standard error (\S+)", output)
    for column, (mean, error) in zip(("gain", "unaided"), summaries, strict=True):
        gains = [float(row[column]) for row in rows]
        assert any(gains)
        assert not any(float(row[column]) for row in rows if row["engine"] == row["chances"])
        assert float(mean) == pytest.approx(statistics.mean(gains), abs=2e-4)
        assert float(error) == pytest.approx(statistics.stdev(gains) / POSITIONS**0.5, abs=2e-4)
