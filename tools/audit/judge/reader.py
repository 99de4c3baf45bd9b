"""A claim may be true where it holds and still mislead: the reader has only the board and text."""

import re
from typing import Any

import chess

from .claim import Claim
from .text import NAMED_LINE, NAMED_MEN, SQUARE

ADVICE = re.compile(r"(?:should play|best try is|Best is|out of check is) \d+\.+([^\s,;.]+)")


def moves_shown(text: str) -> set[str]:
    lines = (written for _, _, written in NAMED_LINE.findall(text))
    return {san for written in lines for san in re.sub(r"\d+\.", "", written).split()}


def can_be_followed(claim: Claim, text: str) -> bool:
    """Whether the men that it names are on the board, or the text shows how they get there."""
    root = claim.path[0]
    named = [
        chess.parse_square(square)
        for _, _, squares in NAMED_MEN.findall(claim.text)
        for square in re.findall(SQUARE, squares)
    ]
    if all(root.piece_at(square) == claim.board.piece_at(square) for square in named):
        return True
    steps = zip(claim.path, claim.path[1:], strict=False)
    return {board.san(later.peek()) for board, later in steps if later.peek()} <= moves_shown(text)


def find_misreading(root: chess.Board, result: Any, written: Any) -> str | None:
    """For a true claim that is spoken in the explanation `result`."""
    if any(san != result["lines"][0]["san"][0] for san in ADVICE.findall(written["text"])):
        return "it advises a move that is not the best"
    if not can_be_followed(Claim.read(root, written), result["text"]):
        return "it names a man that only moves which are not shown bring there"
    return None
