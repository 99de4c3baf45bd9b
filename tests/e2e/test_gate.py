"""The gate on stored claims: paraphrases pass, and errors do not."""

import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT))

from tools.llm_eval import gate, planted  # noqa: E402

ITEMS = gate.read_items(ROOT / "tools/llm_eval/development.jsonl")

# The start of a stored claim's text, and sentences that it must not back.
UNBACKED = {
    "Black is winning": [
        "Black is slightly better.",
        "Black may be winning.",
        "Black is hardly winning.",
        "Black is winning, according to Kasparov.",
        "He is winning.",
        "Black is winning a rook.",
        "Is Black winning?",
        "Black has a winning attack.",
        "The position is winning for White.",
        "Black is winning [7].",
        "Black is winning, see example.com.",
        "Black cannot win.",
    ],
    "White is doing a little": [
        "White is winning.",
        "White is much better.",
        "White has a better pawn structure.",
        "White has the better structure.",
        "White is a pawn up.",
        "White is ahead in development.",
        "White has a slight edge on the kingside.",
        "Black is slightly better than White.",
        "White was slightly better.",
        "White is far from better.",
    ],
    "7...Bb4 pins": [
        "7...Bb4 pins the king on e1 to the queen on c3.",
        "7...Bb4 wins a queen.",
        "7...Bb4 forks the queen and the king.",
        "8.Bd2 pins the queen on c3 to the king on e1.",
        "The queen on c3 pins the bishop to the king.",
        "After 7...Bb4 8.Bd2 Bxc3 9.Nxc3 Black has won a bishop for a queen.",
    ],
    "Any move but 7": [
        "7...Bb4 lets the win slip.",
        "Any move but 7...Bb4 wins.",
        "Any move wins.",
    ],
    "Black threatens to win the pawn on f2": [
        "Black wins the pawn on f2 with 25...Rxf2.",
        "Black should play 25...Rxf2.",
        "White cannot stop the threat of 25...Rxf2.",
        "Black threatens to lose the pawn on f2.",
    ],
    "Between chess computers, 93%": [
        "White wins 93% of such games.",
        "White is winning.",
        "White usually wins.",
        "The game is drawn.",
        "Such games are always drawn.",
    ],
    "The tempting 42": [
        "42...c4 wins a pawn.",
        "Black should play 42...c4.",
        "43.Kb4 loses a pawn.",
    ],
    "The best answer to the check": [
        "The best answer to the check is 40.b4.",
        "White should not play 39.Kd2.",
        "39.Kd2 is the only move.",
        "39.Kd2 is best; play may go on 40.b4 Rh8.",
        "39.Kd2 is the second best move.",
        "Anything is better than 39.Kd2.",
        "White has better than 39.Kd2.",
    ],
    "Black cannot stop mate": [
        "Black has mate in three.",
        "White mates in two.",
        "White mates in one move.",
        "White is mated.",
        "Black is checkmated.",
        "Black can stop mate in three.",
    ],
    "White has a passed pawn": [
        "White has two passed pawns.",
        "White's pawn on c2 is unstoppable.",
        "White has a protected passed pawn on c2.",
        "White has a passed rook.",
    ],
    "After 26.Rxd3": ["Black is a rook and a pawn up.", "After 26.Rxd3, Black is two rooks up."],
}


@pytest.fixture(scope="module")
def program(kibitz):
    path = Path(kibitz.path).with_name("kibitz-gate")
    assert path.is_file(), f"{path} is missing: run `make tools`"
    return path


def test_paraphrases_are_released(program):
    rulings = [ruling for group in gate.rulings(program, ITEMS) for ruling in group]
    withheld = [ruling["text"] for ruling in rulings if not ruling["released"]]
    assert len(withheld) <= len(rulings) // 10, withheld


@pytest.mark.parametrize("start", UNBACKED)
def test_what_the_claim_does_not_say_is_withheld(program, start):
    item = next(item for item in ITEMS if item["claims"][0]["text"].startswith(start))
    (rulings,) = gate.rulings(program, [{**item, "sentences": UNBACKED[start]}])
    assert [ruling["text"] for ruling in rulings if ruling["released"]] == []


def test_swapped_roles_and_invented_reasons_are_withheld(program):
    items = gate.read_items(ROOT / "tools/llm_eval/unbacked.jsonl")
    rulings = [ruling for group in gate.rulings(program, items) for ruling in group]
    assert len(rulings) > 150
    assert [ruling["text"] for ruling in rulings if ruling["released"]] == []


def test_two_claims_may_share_a_sentence_without_a_reason(program):
    items = gate.read_items(ROOT / "tools/llm_eval/unbacked.jsonl")
    item = next(item for item in items if len(item["claims"]) == 2)
    sentence = "White is slightly better, and White has a passed pawn on d5."
    ((ruling,),) = gate.rulings(program, [{**item, "sentences": [sentence]}])
    assert ruling["released"]


def test_planted_errors_are_stopped(program):
    errors = planted.plant(planted.true_sentences(program, ITEMS), 200, seed=5)
    slipped = planted.released(program, [(truth, text) for _, truth, text in errors])
    assert len(errors) == 200
    assert [error[2] for error, released in zip(errors, slipped, strict=True) if released] == []
