"""Judges claims with python-chess alone, by their definitions in docs/ and by what they say."""

import traceback
from typing import Any

import chess

from . import (
    chances,
    contrast,
    development,
    endings,
    features,
    fortresses,
    judgements,
    mates,
    motifs,
    pawn_play,
    people,
    piece_play,
    plans,
    predicaments,
    pressure,
    state,
    structures,
    tables,
    trades,
)
from .claim import Check, Claim, variant_of
from .text import check_text

TOPICS = (
    *(state, contrast, judgements, features, motifs, predicaments, mates, endings, fortresses),
    *(
        development,
        pawn_play,
        piece_play,
        pressure,
        trades,
        plans,
        structures,
        people,
        chances,
        tables,
    ),
)
CHECKS = [entry for topic in TOPICS for entry in topic.check.entries]
UNCHECKED = "no check for this kind and variant"


def checks_of(kind: str, variant: str) -> list[Check]:
    return [entry.run for entry in CHECKS if entry.covers(kind, variant)]


def check_meaning(claim: Claim) -> None:
    for run in checks_of(claim.kind, claim.variant):
        run(claim)
    if claim.kind == "plan" and claim.variant in plans.PURPOSES:
        check_meaning(plans.purpose_behind(claim))


def check_claim(root: chess.Board, written: Any) -> None:
    """Raises if the claim, as JSON, is false at `root`. Of an unknown kind it checks the text."""
    if not __debug__:
        raise RuntimeError("the judge needs assertions: run Python without -O")
    claim = Claim.read(root, written)
    check_text(claim)
    check_meaning(claim)


def find_fault(root: chess.Board, written: Any) -> str | None:
    """What is wrong with the claim: the check's own message, or else the line that failed."""
    try:
        check_claim(root, written)
    except (AssertionError, LookupError, ValueError) as error:
        frames = traceback.extract_tb(error.__traceback__)
        frame = [frame for frame in frames if "judge" in frame.filename][-1]
        if isinstance(error, AssertionError) and error.args:
            return str(error)
        return f"{frame.name}: {frame.line}"
    return None if checks_of(written["kind"], variant_of(written)) else UNCHECKED
