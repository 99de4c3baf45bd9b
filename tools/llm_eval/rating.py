"""Sets kibitz's texts beside those of the ShashGuru thesis's Appendix A, to be rated blind."""

import json
import random
import re
from collections import defaultdict
from pathlib import Path
from statistics import mean

import chess

from .positions import Json, explain

THESIS_AUTHORS = ["ShashGuru", "Deepseek"]
LETTERS = "ABC"
CRITERIA = ["completeness", "accuracy", "relevance"]
SCALE = range(1, 6)
# Headings and list marks would give the author away.
LAYOUT = re.compile(
    r"^[-*\s]*(?:\d\.\s+)?\**(?:(?:Advantage Assessment|Plan|Expected Outcome)\**:\**)?",
    re.MULTILINE,
)

INSTRUCTIONS = """# Thirty chess commentaries, rated blind

Each of ten positions has three commentaries, in shuffled order. Rate each from 1 (poor) to 5
(excellent), as a strong coach would for a club player, on:

- `completeness`: does it cover the critical aspects?
- `accuracy`: is what it says true of this position?
- `relevance`: does it keep to the most important and instructive ideas?

Work out each position yourself first; python-chess and Stockfish may help. Do not run kibitz, and
do not look for the authors. Write one JSON object a line, thirty in all:

    {"position": 1, "text": "A", "completeness": 3, "accuracy": 3, "relevance": 3, "note": "..."}
"""


def read_appendix(thesis: Path) -> list[tuple[str, dict[str, str]]]:
    """Each position's FEN, and its texts by author."""
    whole = thesis.read_text(encoding="utf-8")
    appendix = whole.rpartition("\nAppendix A\n")[2].rpartition("\nAppendix B\n")[0]
    positions = []
    for section in re.split(r"\nPosition \d+\n", appendix)[1:]:
        heading, *texts = re.split(r"\w+ Analysis:", section)
        fen = heading.partition("FEN:")[2].strip()
        positions.append((fen, dict(zip(THESIS_AUTHORS, texts, strict=True))))
    return positions


def make_sheet(kibitz: Path, thesis: Path, seed: int) -> tuple[str, dict[str, str]]:
    """The sheet in Markdown, and the key: the author of "1A", "1B" and so on."""
    rng = random.Random(seed)
    parts, key = [INSTRUCTIONS], {}
    for number, (fen, texts) in enumerate(read_appendix(thesis), 1):
        board = chess.Board(fen)
        side = chess.COLOR_NAMES[board.turn].capitalize()
        parts.append(f"## Position {number}\n\n`{fen}`, {side} to move.\n\n```\n{board}\n```\n")
        texts["kibitz"] = explain(kibitz, fen)["text"]
        for letter, author in zip(LETTERS, rng.sample(sorted(texts), len(texts)), strict=True):
            key[f"{number}{letter}"] = author
            parts.append(f"**{letter}.** {' '.join(LAYOUT.sub('', texts[author]).split())}\n")
    return "\n".join(parts), key


def means(ratings: list[Json], key: dict[str, str]) -> dict[str, list[float]]:
    """For each author, the mean of each criterion."""
    by_label = {f"{rating['position']}{rating['text']}": rating for rating in ratings}
    if by_label.keys() != key.keys():
        raise SystemExit(f"Missing or unknown ratings: {sorted(by_label.keys() ^ key.keys())}")
    by_author = defaultdict(list)
    for label, rating in by_label.items():
        if any(rating.get(criterion) not in SCALE for criterion in CRITERIA):
            raise SystemExit(f"Each mark must be from 1 to 5: {json.dumps(rating)}")
        by_author[key[label]].append(rating)
    return {
        author: [mean(rating[criterion] for rating in group) for criterion in CRITERIA]
        for author, group in sorted(by_author.items())
    }
