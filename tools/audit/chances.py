"""What `kibitz chances` says will happen, put to Stockfish: see docs/chances.md."""

from collections.abc import Iterator
from typing import Any

import chess

from .consequences import (
    INACCURACY,
    MISTAKE,
    SURE_MATE_MOVES,
    Ruling,
    chances,
    rule_on_mate,
    rule_on_standing,
    rule_on_tempting_move,
    shortfall,
)
from .judge.claim import Claim
from .referee import MATE_CP, Referee

FREQUENCY_MARGIN = 10  # percentage points: the words give tenths


def rule_on_risk(referee: Referee, claim: Claim) -> Ruling:
    tried = referee.search_move(claim.board, claim.line[0])
    if claim.variant == "mate":
        return rule_on_mate(tried, claim.enemy, claim.details["mate_in"])
    if claim.variant not in ("equal", "table_draw"):
        return rule_on_standing("risk", tried.white_cp, claim.details["standing"])
    best = referee.search_move(claim.board, claim.board.parse_uci(claim.details["alternatives"][0]))
    gap = chances(best.cp(claim.side)) - chances(tried.cp(claim.side))
    return Ruling("about as good", gap < INACCURACY, f"it is {gap:.0f} less")


def rule_on_only_sound(referee: Referee, claim: Claim) -> Ruling:
    move = claim.line[0]
    other = referee.search(claim.board, [each for each in claim.board.legal_moves if each != move])
    standard = chances(referee.search_move(claim.board, move).cp(claim.side))
    gap = standard - chances(other.cp(claim.side))
    return Ruling("only move", gap >= INACCURACY, f"{other.line[0]} is {gap:.0f} less")


def cost_of(referee: Referee, board: chess.Board, move: chess.Move) -> float:
    """To allow a short mate is a mistake even where no winning chances were left."""
    mated = SURE_MATE_MOVES - MATE_CP
    cp = referee.search_move(board, move).cp(board.turn)
    if cp <= mated < referee.search(board).cp(board.turn):
        return MISTAKE
    return shortfall(referee, board, move)


def rule_on_pitfalls(referee: Referee, claim: Claim, result: Any) -> Ruling:
    """At least the mistakes are errors, and at most the inaccuracies and the unlisted replies."""
    (node,) = (
        each for each in result["tree"]["root"]["children"] if each["move"] == claim.line[0].uci()
    )
    least = most = 0.0
    for reply in node["children"]:
        lost: float = INACCURACY
        if "move" in reply:
            lost = cost_of(referee, claim.moved, claim.moved.parse_uci(reply["move"]))
        least += 100 * reply["probability"] * (lost >= MISTAKE)
        most += 100 * reply["probability"] * (lost >= INACCURACY)
    upheld = least - FREQUENCY_MARGIN <= claim.details["percent"] <= most + FREQUENCY_MARGIN
    return Ruling("goes wrong", upheld, f"from {least:.0f}% to {most:.0f}%")


def rulings_on(referee: Referee, claim: Claim, result: Any) -> Iterator[Ruling]:
    match claim.kind, claim.variant:
        case "risk", _:
            yield rule_on_risk(referee, claim)
        case "likely_error", _:
            ruling = rule_on_tempting_move(referee, claim)
            # A side that is lost has no winning chances left to give away.
            if "mate_in" in claim.details:
                opinion = referee.search_move(claim.board, claim.line[0])
                ruling = rule_on_mate(opinion, claim.enemy, claim.details["mate_in"])
            yield Ruling("likely error", ruling.upheld, ruling.evidence)
        case _, "only_sound":
            yield rule_on_only_sound(referee, claim)
        case _, "pitfalls" | "more_pitfalls":
            yield rule_on_pitfalls(referee, claim, result)


def rule_on_chances(referee: Referee, root: chess.Board, result: Any) -> list[tuple[Ruling, str]]:
    """Each ruling with the sentence that it is about."""
    claims = [Claim.read(root, written) for written in result["claims"]]
    return [(ruling, each.text) for each in claims for ruling in rulings_on(referee, each, result)]
