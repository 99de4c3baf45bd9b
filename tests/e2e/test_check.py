"""`kibitz check`: it finds what is false, and refutes nothing true."""

import re

import pytest

GAME = "1.e4 e5 2.Bc4 Nc6 3.Qh5"

SUPPORTED = [
    "Black has a rook on a8 and a knight on c6.",
    "White threatens Qxf7#.",
    "3...Nf6 is a blunder.",
    "After 3...Nf6, White is winning.",
    "The queen on h5 attacks the pawn on e5, and the knight on c6 defends it.",
    "Material is equal.",
    "White has no passed pawn.",
]

# True, or about a plan, another time or a matter of taste.
NOT_FALSE = [
    "If Black plays 3...Nf6, then 4.Qxf7# follows.",
    "Black will put the bishop on g7 and castle.",
    "A knight on d4 would be strong.",
    "Black plans ...Nf6, ...Bg7 and ...O-O.",
    "White wants a knight on d5.",
    "Black's plan is to bring the knight to f6, where the knight on f6 hits the queen.",
    "Later the bishop on g7 becomes strong.",
    "3...Ke6 is illegal.",
    "Black cannot castle.",
    "There is no pawn on d4.",
    "White has no passed pawn.",
    "White has a lead in development.",
    "The white queen was on d1.",
    "Is White winning?",
    "White dreams of a knight on d5.",
    "Black should avoid Nf6.",
    "Qxf7# is the threat.",
    "White is not winning.",
    "Neither side is better.",
    "Black is not in check.",
    "White has the better bishop.",
    "Black's king is on e8, and it is not in check.",
    "White hopes to win a pawn.",
    "White can win a pawn if Black is careless.",
    "Black is slightly worse developed.",
    "It is wrong to say that White is winning.",
    "Some think White is winning, but that is false.",
    "White's knight belongs on c3.",
    "Black should play g6 and then Bg7.",
    "3...g6 4.Qf3 Nf6 5.Ne2 Bg7 is the main line. The bishop on g7 is well placed.",
    "White will be a pawn up.",
    "The bishop on c4 eyes f7.",
    "Both sides have the bishop pair.",
    "White is winning the battle for the centre.",
    "Black loses a tempo.",
    "Black is losing time.",
    "White wins unless Black defends f7.",
    "White is better in development.",
    "Black loses after Nf6.",
    "Black must stop mate in one.",
    "White threatens mate in one.",
    "Mate in one is threatened by White.",
]

REFUTED = {
    "White has a knight on e5.": "no knight on e5",
    "Black's queen is on d7.": "no queen on d7",
    "White has three knights.": "2 knights",
    "Black has an isolated pawn on e5.": "not isolated",
    "Black's pawn on e5 is undefended.": "is defended",
    "White has a passed pawn.": "no pawn that is passed",
    "White's rook on a1 controls the open a-file.": "a pawn on the a-file",
    "The bishop on c4 attacks the knight on c6.": "does not reach c6",
    "After 3...Nf6, Black is winning.": "White is winning",
    "White is a pawn up.": "Material is level",
    "Black is in check.": "not in check",
    "The best move is Nf6.": "#1",
    "The best move is 3...e4.": "blocked",
    "Black should play Bb5.": "illegal",
    "3...Nf6 4.Qxf7+ Kxf7 wins the queen.": "Kxf7 is illegal",
    "3...g6+ is fine.": "only g6",
}


def check(kibitz, text, position=GAME, nodes=20000):
    (result,) = kibitz.json("check", position, "-", "--nodes", nodes, stdin=text)
    return result["sentences"]


def test_supported(kibitz):
    found = check(kibitz, "\n".join(SUPPORTED))
    assert [(s["text"], s["verdict"]) for s in found] == [(text, "supported") for text in SUPPORTED]


def test_nothing_true_is_refuted(kibitz):
    assert [s for s in check(kibitz, "\n".join(NOT_FALSE)) if s["verdict"] == "refuted"] == []


def test_refuted_with_the_reason(kibitz):
    found = check(kibitz, "\n".join(REFUTED))
    assert [s["text"] for s in found] == list(REFUTED)
    for sentence in found:
        assert sentence["verdict"] == "refuted", sentence
        assert REFUTED[sentence["text"]] in sentence["reason"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_as_people_save_them(kibitz, encoding):
    saved = "Black’s queen is\r\non d7. Play 3… g6, e.g. now.\r\n".encode(encoding)
    assert check(kibitz, saved) == check(kibitz, "Black's queen is on d7. Play 3... g6, e.g. now.")


def test_refusals(kibitz):
    for text, code in [("word " * 14000, "text_too_long"), (b"\x00\x01\x02\x00\x00", "not_text")]:
        (result,) = kibitz.json("check", GAME, "-", stdin=text, status=1)
        assert result["error"]["code"] == code


def test_text_cannot_command_the_terminal(kibitz):
    assert "\x1b" not in kibitz("check", GAME, "-", "--nodes", 1000, stdin="A \x1b[2J b.").stdout


# For each text of the thesis's Appendix A, by position and author, the faults that a reading of the
# board shows. Sentences that are refuted must hold one of them; the starred ones must be found.
FAULTS = {
    (1, "Deepseek"): ["*b5 is not passed"],
    (2, "ShashGuru"): ["*no pawn on the d-file"],
    (2, "Deepseek"): ["*no pawn on e5", "Rb1+ scores"],
    (3, "Deepseek"): [
        "*White is winning",
        "*f6 is illegal",
        "*no knight on b6",
        "*a knight for two",
    ],
    (4, "Deepseek"): ["*no knight on e3", "*no bishop on b7", "*O-O scores"],
    (5, "Deepseek"): ["*no bishop on b7"],
    (6, "Deepseek"): ["*no knight", "*two rooks", "*Kxf8 is illegal"],
    (7, "Deepseek"): ["*no pawn on d6", "*Qd2 scores", "*Rad1 is illegal"],
    (8, "Deepseek"): ["*Rb1 is illegal"],
    (9, "Deepseek"): ["*no pawn on a6", "*Black is winning", "*a queen for", "Qxc4 scores"],
    (10, "Deepseek"): ["*no pawn on b2", "*no pawn on a3", "*Rxb6 scores", "*by a pawn"],
}


@pytest.mark.parametrize("number", range(1, 11))
def test_appendix_a(kibitz, data, number):
    path = data.parent / "sources" / "shashguru-thesis.txt"
    if not path.exists():
        pytest.skip(f"{path} is missing")
    appendix = path.read_text().rpartition("\nAppendix A\n")[2].rpartition("\nAppendix B\n")[0]
    heading, *texts = re.split(r"\w+ Analysis:", re.split(r"\nPosition \d+\n", appendix)[number])
    for author, text in zip(["ShashGuru", "Deepseek"], texts, strict=True):
        found = check(kibitz, text, heading.partition("FEN:")[2].strip(), nodes=100000)
        reasons = [s["reason"] for s in found if s["verdict"] == "refuted"]
        faults = FAULTS.get((number, author), [])
        for reason in reasons:
            assert any(fault.lstrip("*") in reason for fault in faults), (author, reason)
        for fault in faults:
            assert fault[0] != "*" or fault[1:] in " ".join(reasons), (author, fault)


IMBALANCE = "3r2k1/pp3ppp/8/8/8/2N1B3/PP3PP1/6K1 w - - 0 30"


def test_an_imbalance_with_no_owner_gets_a_verdict(kibitz):
    text = "Having a rook and a pawn for a bishop and a knight, play 30.Kf1."
    assert [s["text"] for s in check(kibitz, text, IMBALANCE)] == [text]


def test_nobody_is_ahead_in_an_even_imbalance(kibitz):
    (sentence,) = check(kibitz, "White is a queen up.", IMBALANCE)
    assert sentence["reason"] == "White has a bishop and a knight for a rook and a pawn."
