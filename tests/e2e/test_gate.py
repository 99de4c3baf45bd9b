"""The gate on stored claims: paraphrases pass, and errors do not."""

import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT))

from tools.llm_eval import gate, invented, planted  # noqa: E402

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
    "14...Nxf3+ is a double check": [
        "The king must move, so 14...Nxf3+ is a double check from the knight on f3.",
    ],
    "Black's queen on c3 and bishop on f3 attack squares": [
        "Black's queen on c3 attacks the king on c5.",
        "Black's queen and bishop attack the king.",
    ],
    "15...Kf8 changes little": ["Black is winning.", "15...Kf8 is a good move."],
    "Black is then a knight up": ["Black is winning.", "Black is now a knight up."],
    "About as good is 14...e5": ["The position is balanced.", "14...e5 is the best move."],
    "Black cannot stop checkmate in eight": ["It is mate in eight for Black."],
    "Only 1.Kd3 and 1.Ke2 win": ["Only 1.Kd3 wins.", "1.Kd3 and 1.Ke2 only draw."],
    "1...Ka1 turns a draw": [
        "1...Ka1 draws.",
        "1...Ka1 turns a loss into a draw.",
        "1...Ka1 turns a win into a loss.",
        "Black has mate in 11.",
    ],
    "White is a rook up, but cannot": ["White can win.", "White is winning."],
    "White's pawns on a5, b4, c5": [
        "Black's pawns on a5, b4, c5, d4, e5, f4, g5 and h4 form a fortress wall.",
        "Black can never take a pawn or give check.",
    ],
    "About 20% of players rated 1000 would find 27": [
        "About 20% of players would find 27...Qxc4, and 1% would play 27...Rc7.",
        "About 1% of players rated 1000 would find 27...Qxc4, and 20% would play 27...Rc7.",
        "About 20% of players rated 1000 would find 27...Rc7, and 1% would play 27...Qxc4.",
        "About 20% of players rated 1000 would miss 27...Qxc4, and 1% would play 27...Rc7.",
        "About 20% of engines rated 1000 would find 27...Qxc4, and 1% would play 27...Rc7.",
    ],
    "Between players rated 1500, Black wins about 55": [
        "Black wins about 55% of such games.",
        "Between players rated 1800, Black wins about 55% of such games.",
    ],
    "2...e6 was played in 4": [
        "2...e6 was played in 11 of the database's 4 games from here.",
        "Of the database's 4 games from here, 11 went on 2...e6.",
        "2...e6 was not played in 4 of the database's 11 games.",
        "2...e6 is best.",
    ],
    "The likeliest reply is 11...Bxg2": [
        "The best reply is 11...Bxg2, which a 1500 plays about three times in ten.",
        "A 1500 plays 11...Bxg2 about ten times in three.",
    ],
    "Against a 1000, the best practical chance is 7": [
        "The best move is 7...d6.",
        "Against a 1000, the best practical chance is 7...Na5, not the engine's 7...d6.",
    ],
    "It trades on f6 and": [
        "It trades on f6 and, after 25...gxf6, leaves White no pawn that can protect h6."
    ],
    "After 26.Rxd3": ["Black is a rook and a pawn up.", "After 26.Rxd3, Black is two rooks up."],
}


@pytest.fixture(scope="module")
def program(kibitz):
    path = Path(kibitz.path).with_name("kibitz-gate")
    assert path.is_file(), f"{path} is missing: run `make tools`"
    return path


def test_paraphrases_are_released(program):
    rulings = [ruling for group in gate.rulings(program, ITEMS[::5]) for ruling in group]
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
    assert len(rulings) > 500
    assert [ruling["text"] for ruling in rulings if ruling["released"]] == []


def test_two_claims_may_share_a_sentence_without_a_reason(program):
    items = gate.read_items(ROOT / "tools/llm_eval/unbacked.jsonl")
    item = next(item for item in items if len(item["claims"]) == 2)
    sentence = "White is slightly better, and White has a passed pawn on d5."
    ((ruling,),) = gate.rulings(program, [{**item, "sentences": [sentence]}])
    assert ruling["released"]


def test_planted_errors_are_stopped(program):
    errors = planted.plant(planted.true_sentences(program, ITEMS[::15]), 200, seed=5)
    slipped = planted.released(program, [(truth, text) for _, truth, text in errors])
    assert len(errors) == 200
    assert [error[2] for error, released in zip(errors, slipped, strict=True) if released] == []


def test_every_builtin_sentence_is_released(program):
    items = [{**item, "sentences": [item["claims"][0]["text"]]} for item in ITEMS[::15]]
    rulings = [ruling for (ruling,) in gate.rulings(program, items)]
    assert [ruling["text"] for ruling in rulings if not ruling["released"]] == []


def test_what_is_false_on_the_board_is_withheld(program):
    items = invented.invent(ITEMS[::40])
    rulings = [ruling for group in gate.rulings(program, items) for ruling in group]
    assert len(rulings) > 500
    assert [ruling["text"] for ruling in rulings if ruling["released"]] == []
