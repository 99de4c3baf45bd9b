#!/usr/bin/env python3
"""Joins the shards in FOLDER into FOLDER/reviews.json, with every game once and in order."""

import argparse
import itertools
import json
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import IO


class MergeError(Exception):
    pass


def game_number(line: str) -> object:
    try:
        return json.loads(line).get("game")
    except (ValueError, AttributeError):
        return None


def interleave(parts: list[IO[str]], output: IO[str]) -> int:
    """Shard I of N holds games I, I + N and so on. Returns the number of games."""
    for number, part in enumerate(itertools.cycle(parts), 1):
        line = part.readline()
        if not line and not any(other.readline() for other in parts):
            break
        if game_number(line) != number:
            raise MergeError(f"{part.name}: game {number} is missing or damaged")
        output.write(line)
    return number - 1


def merge(folder: Path, shards: int) -> int:
    paths = [folder / f"shard-{index}-of-{shards}.json" for index in range(1, shards + 1)]
    missing = [path.name for path in paths if not path.exists()]
    if missing:
        raise MergeError(f"missing: {', '.join(missing)}")
    unfinished = folder / "reviews.json.unfinished"
    try:
        with ExitStack() as stack:
            parts: list[IO[str]] = [stack.enter_context(p.open(encoding="utf-8")) for p in paths]
            count = interleave(parts, stack.enter_context(unfinished.open("w", encoding="utf-8")))
        unfinished.replace(folder / "reviews.json")
    finally:
        unfinished.unlink(missing_ok=True)
    return count


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("shards", type=int)
    arguments = parser.parse_args()
    if arguments.shards < 1:
        parser.error("there must be at least one shard")
    try:
        print(f"merged {merge(arguments.folder, arguments.shards)} games")
    except (MergeError, OSError, UnicodeError) as error:
        sys.exit(f"merge.py: {error}")


if __name__ == "__main__":
    main()
