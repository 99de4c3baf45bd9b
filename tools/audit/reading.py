"""Prints positions from real games with their best lines and `kibitz explain`'s text, to be read.

    python3 -m tools.audit.reading DATA --part development --seed 7 --hide text
    python3 -m tools.audit.reading DATA --part development --seed 7

Decide what the point of each position is with the text hidden, and then compare. The answers are
kept in --store, so the second run does not search. Empty the store when kibitz changes.
"""

import argparse
from pathlib import Path
from typing import Any

import chess

from .explanations import Explained, explain_all, stored_sample
from .sample import PARTS

LINE_PLIES = 10


def write_score(score: Any) -> str:
    return f"#{score['mate']}" if "mate" in score else f"{score['cp'] / 100:+.2f}"


def write_line(root: chess.Board, line: Any) -> str:
    moves = [chess.Move.from_uci(move) for move in line["moves"][:LINE_PLIES]]
    return f"{write_score(line['score'])} {root.variation_san(moves)}"


def write_last_move(root: chess.Board) -> str:
    if not root.move_stack:
        return ""
    before = root.copy()
    move = before.pop()
    return f", after {before.variation_san([move])}"


def write_position(number: int, each: Explained, hidden: list[str]) -> str:
    parts = [f"{number}. {each.root.fen()}{write_last_move(each.root)}"]
    if "board" not in hidden:
        parts.append(str(each.root))
    parts += [write_line(each.root, line) for line in each.result["lines"]]
    if "text" not in hidden:
        parts.append(f"> {each.result['text']}")
    return "\n".join(parts) + "\n"


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("data", type=Path, help="the folder that holds human/ and masters/")
    parser.add_argument("--part", choices=PARTS, default="development")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--positions", type=int, default=100)
    parser.add_argument("--hide", choices=("board", "text"), action="append", default=[])
    parser.add_argument("--store", type=Path, default=Path("build/audit"))
    parser.add_argument("--kibitz", default="build/kibitz")
    return parser.parse_args()


def main() -> None:
    arguments = read_arguments()
    positions = stored_sample(arguments)
    store = arguments.store / f"{arguments.part}-{arguments.seed}.jsonl"
    explained = explain_all([arguments.kibitz, "explain", "-", "--json"], positions, store)
    for number, each in enumerate(explained, 1):
        print(write_position(number, each, arguments.hide))


if __name__ == "__main__":
    main()
