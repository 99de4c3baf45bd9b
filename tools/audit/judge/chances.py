"""The words of `kibitz chances`: docs/chances.md."""

import re
from typing import Any

import chess

from .claim import Claim, Register
from .state import check_gain, check_mate
from .text import COUNTS

check = Register()

FREQUENCY = r"hardly ever|almost always|about (?:half the time|\w+ times? in (?:ten|twenty))"
PERCENTS = {
    "hardly ever": (0, 4),
    "about one time in twenty": (3, 8),
    "about half the time": (45, 55),
    "almost always": (95, 100),
}
LEADS = {"slightly": 1, "a little": 1, "clearly": 2, "much": 2, "winning": 3}
STANDING = rf"(White|Black) is ({'|'.join(LEADS)})|is balanced|is about even"


def check_frequencies(claim: Claim) -> None:
    said = re.findall(FREQUENCY, claim.text)
    held = [claim.details[name] for name in ("percent", "engine_percent") if name in claim.details]
    for words, percent in zip(said, held, strict=True):
        if words in PERCENTS:
            lowest, highest = PERCENTS[words]
            assert lowest <= percent <= highest, "the text gives another frequency"
        else:
            assert abs(10 * COUNTS.index(words.split()[1]) - percent) <= 5, "other tenths"


def standings_in(text: str) -> list[int]:
    """White's, in the order of the text."""
    return [
        LEADS.get(lead, 0) * (1 if side == "White" else -1)
        for side, lead in re.findall(STANDING, text)
    ]


def own_standing(claim: Claim, name: str) -> int:
    return int(claim.details[name]) * (1 if claim.side == chess.WHITE else -1)


@check("practical_choice", "try close agrees only_sound no_try alone among_given as_well")
@check("practical_choice", "all_alike falls_short forced mates forces_mate")
@check("practical_choice", "pitfalls more_pitfalls")
def practical_choice(claim: Claim) -> None:
    assert len(claim.path) == 1
    assert claim.board.turn == claim.side
    said = [int(figure) for figure in re.findall(r"(\d+)%", claim.text)]
    held = [claim.details.get(name) for name in ("expected", "engine_expected")]
    assert said == held[: len(said)], "the text gives other figures"
    check_frequencies(claim)
    match claim.variant:
        case "forced":
            assert claim.board.legal_moves.count() == 1
        case "mates":
            assert claim.moved.is_checkmate()
        case "try" if said:
            assert said[0] > said[1]
        case "close" if said:
            assert abs(claim.details["expected"] - claim.details["engine_expected"]) <= 1
        case "more_pitfalls":
            assert claim.details["percent"] >= claim.details["engine_percent"] + 10


@check("risk", "equal table_draw weaker worse still_wins lost_anyway stalemates misses_mate mate")
def risk(claim: Claim) -> None:
    standing, best = (own_standing(claim, name) for name in ("standing", "best_standing"))
    said = standings_in(claim.text)
    assert said == [claim.details["standing"], claim.details["best_standing"]][: len(said)]
    assert {
        "equal": abs(standing - best) <= 1 or standing > best,
        "table_draw": standing == 0 and len(claim.moved.piece_map()) <= 7,
        "weaker": standing == best,
        "worse": standing < best,
        "still_wins": standing == 3,
        "lost_anyway": standing == best == -3,
        "stalemates": claim.moved.is_stalemate(),
        "misses_mate": standing < best == 3,
        "mate": standing == -3 and "mate_in" in claim.details,
    }[claim.variant]


@check("likely_error", "human human_again games tree")
@check("best_defence", "human human_rare games tree")
@check("likely_reply", "human games tree")
def reply(claim: Claim) -> None:
    assert claim.board.turn == claim.side != claim.path[0].turn
    assert claim.board.legal_moves.count() > 1
    if claim.variant == "games":
        assert f"{claim.details['games']} of {claim.details['all_games']} games" in claim.text
        assert claim.details["games"] <= claim.details["all_games"]
    else:
        check_frequencies(claim)


@check("likely_error", "human human_again games tree")
def likely_error(claim: Claim) -> None:
    if re.search("into mate|allows checkmate", claim.text):
        check_mate(claim, claim.enemy)
    elif "material" in claim.details:
        check_gain(claim, claim.enemy)
    elif "standing" in claim.details:
        assert standings_in(claim.text) == [claim.details["standing"]]
        assert ("part of the advantage" in claim.text) == (own_standing(claim, "standing") > 0)
    elif "mate_in" not in claim.details:
        assert claim.end.is_game_over(claim_draw=True) or "repetition" in claim.text


@check("robustness", "certain firm narrow")
def robustness(claim: Claim) -> None:
    assert (claim.variant == "certain") == ("shift" not in claim.details)
    assert claim.variant == "certain" or f"{claim.details['shift']} percentage" in claim.text


def check_against_tree(result: Any, written: Any) -> None:
    """Raises if a claim's figures are not those of the result that it stands in."""
    details = written["details"]
    node = result["tree"]["root"]
    for move in [*written["after"], written["line"][0]]:
        siblings = node["children"]
        node = next(child for child in siblings if child.get("move") == move)
    if written["after"]:
        assert abs(100 * node["probability"] - details["percent"]) <= 0.51, "another probability"
    if written["kind"] == "likely_reply":
        assert node["probability"] == max(
            each["probability"] for each in siblings if "move" in each
        )
    if "expected" in details:
        assert abs(100 * node["value"] - details["expected"]) <= 0.51, "another expectation"
    if details.get("variant") == "all_alike":
        assert len({each["value"] for each in siblings}) == 1, "the moves differ"
    if details.get("variant") in ("pitfalls", "more_pitfalls"):
        (listed,) = (each for each in result["candidates"] if each["move"] == node["move"])
        assert abs(100 * listed["error_chance"] - details["percent"]) <= 0.51, "another chance"
    if written["id"] == 1 or written["kind"] == "robustness":
        assert node["move"] == result["best"], "not the choice"
    if written["kind"] == "robustness" and result["smallest_shift"]:
        is_beyond = details["shift"] > result["smallest_shift"]["shift"]
        assert is_beyond == (details["variant"] == "narrow"), "another shift"
