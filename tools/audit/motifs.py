"""Measures kibitz's motifs against the themes of Lichess puzzles.

    python3 tools/audit/motifs.py themes PUZZLES.csv.zst --part test
    python3 tools/audit/motifs.py named PUZZLES.csv.zst --part test --count 150

`themes` gives the precision, recall and F1 of `kibitz motifs`. `named` gives the share of puzzles
whose `kibitz explain` text names one of their motifs. A hash of the id puts each puzzle in the
development part or the test part, and orders each, so a smaller count is a prefix of a larger one.
"""

import argparse
import csv
import hashlib
import json
import re
import subprocess
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import chess

TEST_ONE_IN = 4

# The themes that the headline figures cover, with the words that name each in a text.
THEME_WORDS = {
    "fork": r"\bfork",
    "pin": r"\bpin(s|ned)?\b",
    "skewer": r"\bskewer",
    "discoveredAttack": r"\bdiscover",
    "doubleCheck": r"\bdouble check",
    "hangingPiece": r"\bhanging\b",
    "trappedPiece": r"\btrap(s|ped)\b",
    "sacrifice": r"\bsacrific",
    "deflection": r"\bdeflect",
    "attraction": r"\battract",
    "intermezzo": r"\bin-between move|\bintermezzo",
    "backRankMate": r"\bback-rank mate",
    "smotheredMate": r"\bsmothered mate",
}


@dataclass(frozen=True)
class Puzzle:
    id: str
    fen: str
    moves: str
    themes: frozenset[str]

    def solver_fen(self) -> str:
        board = chess.Board(self.fen)
        board.push_uci(self.moves.split()[0])
        return board.fen()


def id_hash(puzzle: Puzzle) -> int:
    return int.from_bytes(hashlib.sha256(puzzle.id.encode()).digest()[:8], "big")


def read_part(path: Path, part: str) -> list[Puzzle]:
    text = subprocess.run(["zstd", "-dcf", path], capture_output=True, text=True, check=True).stdout
    puzzles = [
        Puzzle(row["PuzzleId"], row["FEN"], row["Moves"], frozenset(row["Themes"].split()))
        for row in csv.DictReader(text.splitlines())
    ]
    in_part = [p for p in puzzles if (id_hash(p) % TEST_ONE_IN == 0) == (part == "test")]
    return sorted(in_part, key=id_hash)


def run_kibitz(options: argparse.Namespace, command: str, lines: list[str]) -> list[Any]:
    effort = ["--nodes", str(options.nodes)] if options.nodes else []
    result = subprocess.run(
        [options.kibitz, command, "-", "--json", *effort],
        input="\n".join(lines) + "\n",
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    return [json.loads(line) for line in result.stdout.splitlines()]


@dataclass
class Tally:
    hits: int = 0
    false_alarms: int = 0
    misses: int = 0

    def precision(self) -> float:
        return self.hits / max(self.hits + self.false_alarms, 1)

    def recall(self) -> float:
        return self.hits / max(self.hits + self.misses, 1)

    def f1(self) -> float:
        return 2 * self.hits / max(2 * self.hits + self.false_alarms + self.misses, 1)


def tally_theme(theme: str, puzzles: list[Puzzle], found: list[set[str]]) -> Tally:
    counts = Counter((theme in p.themes, theme in f) for p, f in zip(puzzles, found, strict=True))
    return Tally(counts[True, True], counts[False, True], counts[True, False])


def print_tally(theme: str, tally: Tally) -> None:
    print(
        f"{theme:20}{tally.hits + tally.misses:8}"
        f"{tally.precision():11.3f}{tally.recall():8.3f}{tally.f1():7.3f}"
    )


def audit_themes(options: argparse.Namespace, puzzles: list[Puzzle]) -> None:
    puzzles = puzzles[: options.count]
    results = run_kibitz(options, "motifs", [f"{p.id},{p.fen},{p.moves}" for p in puzzles])
    found = [set(result["themes"]) for result in results]
    print(f"{'theme':20}{'puzzles':>8}{'precision':>11}{'recall':>8}{'F1':>7}")
    tallies = {theme: tally_theme(theme, puzzles, found) for theme in THEME_WORDS}
    for theme, tally in tallies.items():
        print_tally(theme, tally)
    mean = sum(tally.f1() for tally in tallies.values()) / len(tallies)
    print(f"mean F1 {mean:.3f} over {len(puzzles)} puzzles\n")
    for theme in sorted(set().union(*found) - THEME_WORDS.keys()):
        print_tally(theme, tally_theme(theme, puzzles, found))


def audit_named(options: argparse.Namespace, puzzles: list[Puzzle]) -> None:
    puzzles = [p for p in puzzles if p.themes & THEME_WORDS.keys()][: options.count]
    results = run_kibitz(options, "explain", [p.solver_fen() for p in puzzles])
    named = solved = 0
    for puzzle, result in zip(puzzles, results, strict=True):
        themes = sorted(puzzle.themes & THEME_WORDS.keys())
        is_named = any(re.search(THEME_WORDS[t], result["text"], re.IGNORECASE) for t in themes)
        named += is_named
        solved += result["lines"][0]["moves"][0] == puzzle.moves.split()[1]
        if options.show == "all" or (options.show == "misses" and not is_named):
            print(puzzle.id, result["fen"], "|", puzzle.moves, "|", *themes)
            print("   ", result["text"])
    print(f"first move found in {solved} of {len(puzzles)} puzzles")
    print(f"a motif named in {named} of {len(puzzles)} puzzles: {named / len(puzzles):.1%}")


def main() -> None:
    audits = {"themes": audit_themes, "named": audit_named}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("audit", choices=audits)
    parser.add_argument("puzzles", type=Path, help="Lichess's CSV, plain or .zst, with its header")
    parser.add_argument("--part", choices=["development", "test"], default="development")
    parser.add_argument("--count", type=int, help="only the first so many puzzles of the part")
    parser.add_argument("--nodes", type=int, help="kibitz's effort, if not its default")
    parser.add_argument("--show", choices=["misses", "all"], help="with `named`: print the texts")
    parser.add_argument("--kibitz", default="build/kibitz")
    options = parser.parse_args()
    audits[options.audit](options, read_part(options.puzzles, options.part))


if __name__ == "__main__":
    main()
