"""Measures kibitz's reviews against the verdicts of Lichess's server analysis.

    python3 tools/audit/review.py ANALYSED.pgn.zst --part test --count 60

The file's games bear Lichess's verdicts as glyphs; kibitz sees the bare moves. A hash of the moves
puts each game in the development part or the test part, and orders each, so a smaller count is a
prefix of a larger one. Flags after `--` go to `kibitz review`.
"""

import argparse
import hashlib
import io
import json
import math
import re
import resource
import subprocess
from collections import Counter
from pathlib import Path
from typing import Any

import chess.pgn

LICHESS_LABELS = {
    chess.pgn.NAG_DUBIOUS_MOVE: "inaccuracy",
    chess.pgn.NAG_MISTAKE: "mistake",
    chess.pgn.NAG_BLUNDER: "blunder",
}
SERIOUS = ("mistake", "blunder")
PLIES_OF_40_MOVES = 80
Z_95 = 1.96
COMMENT_OR_TAG = re.compile(r"\{[^}]*\}|^\[.*\]$", re.MULTILINE)
VARIATION = re.compile(r"\([^()]*\)")
SAN = re.compile(r"O-O(?:-O)?|[KQRBN]?[a-h]?[1-8]?x?[a-h][1-8](?:=[QRBN])?")

Json = dict[str, Any]


def digest_of(record: str) -> bytes:
    moves = SAN.findall(VARIATION.sub("", COMMENT_OR_TAG.sub("", record)))
    return hashlib.sha256(" ".join(moves).encode()).digest()


def read_part(path: Path, part: str, count: int) -> list[chess.pgn.Game]:
    text = subprocess.run(["zstd", "-dcf", path], capture_output=True, text=True, check=True).stdout
    records = {digest_of(record): record for record in re.split(r"\n\n(?=\[Event )", text)}
    chosen = sorted(digest for digest in records if digest[-1] % 2 == (part == "test"))
    games = (chess.pgn.read_game(io.StringIO(records[digest])) for digest in chosen[:count])
    return [game for game in games if game]


def bare(game: chess.pgn.Game) -> str:
    return game.accept(chess.pgn.StringExporter(comments=False, variations=False))


def lichess_label(node: chess.pgn.ChildNode) -> str:
    return next((LICHESS_LABELS[nag] for nag in node.nags if nag in LICHESS_LABELS), "none")


def shows_line(move: Json, claim: Json) -> bool:
    """Whether the claim goes on past the played move, or plays the better one."""
    path = claim["after"] + claim["line"]
    refutes = len(path) > 1 and path[0] == move["move"]
    return bool(claim["line"]) and (refutes or path[0] == move["best"])


def share(hits: int, total: int) -> str:
    """With Wilson's 95% interval."""
    if total == 0:
        return "no cases"
    spread = Z_95 * math.sqrt(hits * (total - hits) / total + Z_95**2 / 4)
    low, high = ((hits + Z_95**2 / 2 + side * spread) / (total + Z_95**2) for side in (-1, 1))
    return f"{hits / total:.1%} ({hits} of {total}; {low:.0%} to {high:.0%})"


def report(games: list[chess.pgn.Game], reviews: list[Json], seconds: float) -> None:
    pairs = [
        (lichess_label(node), move)
        for game, review in zip(games, reviews, strict=True)
        for node, move in zip(game.mainline(), review["moves"], strict=True)
        if node.eval() is not None
    ]
    blunders = [move for theirs, move in pairs if theirs == "blunder"]
    ours = [(theirs, move) for theirs, move in pairs if move["label"] in SERIOUS]
    found = sum(move["label"] in SERIOUS for move in blunders)
    marked = sum(theirs != "none" for theirs, _ in ours)
    shown = sum(any(shows_line(move, claim) for claim in move["claims"]) for _, move in ours)
    plies = sum(review["plies"] for review in reviews)
    nodes = sum(review["nodes"] for review in reviews)
    print(f"{len(games)} games, {plies} plies, {nodes // plies} nodes a ply")
    print(f"Lichess's blunders that we call a mistake or blunder: {share(found, len(blunders))}")
    print(f"Our mistakes and blunders that Lichess also marks: {share(marked, len(ours))}")
    print(f"Ours with the refutation or the better move in a claim: {share(shown, len(ours))}")
    print(f"Processor time for 40 moves: {seconds / plies * PLIES_OF_40_MOVES:.1f} s")
    table = Counter((theirs, move["label"]) for theirs, move in pairs)
    for theirs in ("none", *LICHESS_LABELS.values()):
        row = ", ".join(f"{label} {table[theirs, label]}" for label in LICHESS_LABELS.values())
        total = sum(count for (label, _), count in table.items() if label == theirs)
        print(f"  Lichess {theirs} ({total}): {row}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", type=Path)
    parser.add_argument("flags", nargs="*")
    parser.add_argument("--part", choices=("development", "test"), default="development")
    parser.add_argument("--count", type=int, default=60)
    parser.add_argument("--kibitz", type=Path, default=Path("build/kibitz"))
    parser.add_argument("--save", type=Path, help="keep the reviews in this file")
    arguments = parser.parse_intermixed_args()

    games = read_part(arguments.games, arguments.part, arguments.count)
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.run(
        [arguments.kibitz, "review", "-", "--json", *arguments.flags],
        input="\n\n".join(map(bare, games)),
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    ).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if arguments.save:
        arguments.save.write_text(output)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    report(games, [json.loads(line) for line in output.splitlines()], seconds)


if __name__ == "__main__":
    main()
