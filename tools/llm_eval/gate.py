"""Puts sentences before the gate, with the claims that they were written from."""

import json
import subprocess
from pathlib import Path

from .positions import Json


def read_items(path: Path) -> list[Json]:
    """Lines of {"fen", "claims", "sentences"}, with claims as `explain --json` has them."""
    lines = path.read_text(encoding="utf-8-sig").splitlines()
    return [json.loads(line) for line in lines if line.strip()]


def rulings(program: Path, items: list[Json]) -> list[list[Json]]:
    """For each item, a ruling on each of its sentences."""
    lines = "".join(json.dumps(item) + "\n" for item in items)
    result = subprocess.run([program], input=lines, text=True, stdout=subprocess.PIPE, check=True)
    return [json.loads(line) for line in result.stdout.splitlines()]
