"""kibitz explain, judged by python-chess."""

import os
import random
import re

import chess
import pytest

from tools.audit.judge import check_claim
from tools.audit.judge.claim import play

QUICK = ("--nodes", 20000, "--hash", 1)
ENDING = "B7/8/4b3/4kp2/6p1/6P1/1r3R2/6K1 b - - 17 55"
ITALIAN = "r1bqkbnr/pppp1ppp/2n5/4p3/2B1P3/5N2/PPPP1PPP/RNBQK2R b KQkq - 3 3"
GAMES = '[Event "One"]\n\n1. d4 d5 *\n\n[Event "Two"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. c3 *\n'


def seeded_positions(seed, count):
    """From games that mostly take what they can, so that material stays near level."""
    generator = random.Random(seed)
    for number in range(count):
        board = chess.Board()
        if number % 10 == 0:
            board = chess.Board.from_chess960_pos(generator.randrange(960))
        for _ in range(generator.randrange(4, 90)):
            moves = list(board.legal_moves)
            if not moves:
                break
            captures = [move for move in moves if board.is_capture(move)]
            board.push(
                generator.choice(captures if captures and generator.random() < 0.6 else moves)
            )
        yield board.fen()


def check_explanation(result):
    root = chess.Board(result["fen"], chess960=True)
    root.chess960 = root.has_chess960_castling_rights()
    assert sum(result["wdl"]) == 1000
    for line in result["lines"]:
        boards = play(root, line["moves"])
        assert line["san"] == [
            b.san(b.parse_uci(m)) for b, m in zip(boards[:-1], line["moves"], strict=True)
        ]
    assert result["rejected_claims"] == 0, result["fen"]
    for claim in result["claims"] + result["other_claims"]:
        check_claim(root, claim)
    texts = [claim["text"] for claim in result["claims"]]
    assert result["text"] == " ".join(c["text"] for c in result["claims"] if not c["aside"])
    assert len(set(texts)) == len(texts)
    assert 0 < len(result["text"]) <= 850
    assert [claim["id"] for claim in result["claims"]] == list(range(1, len(texts) + 1))
    if result["status"] == "ongoing":
        assert result["score"] == result["lines"][0]["score"]
        assert all(result["sections"][name] for name in ("advantage", "plan", "expected_outcome"))


@pytest.mark.parametrize(("seed", "level"), [(0, "beginner"), (1, "club"), (2, "expert")])
def test_every_claim_replays(kibitz, seed, level):
    fens = list(seeded_positions(seed, 50))
    results = kibitz.json(
        "explain", "-", "--all-claims", "--level", level, *QUICK, stdin="\n".join(fens)
    )
    assert len(results) == len(fens)
    for result in results:
        check_explanation(result)


def test_an_outside_engine_serves_as_well(kibitz, find_program):
    engine = ("--engine", find_program("stockfish"))
    fens = "\n".join(seeded_positions(9, 8))
    for result in kibitz.json("explain", "-", "--all-claims", *engine, *QUICK, stdin=fens):
        check_explanation(result)


def test_a_piped_game_is_not_mistaken_for_a_list_of_positions(kibitz):
    game = '[Event "Club night"]\r\n[White "A"]\r\n\r\n1. e4 e5\r\n2. Nf3 *\r\n'
    [refused] = kibitz.json("explain", "-", *QUICK, stdin=game, status=1)
    assert "--at end" in refused["error"]["message"]
    lines = f'[FEN "{ENDING}"]\n[Event "Club night"] 1. e4 e5 *\n'
    assert len(kibitz.json("explain", "-", *QUICK, stdin=lines)) == 2


def test_a_batch_repeats_single_runs_and_outlives_a_refusal(kibitz):
    lines = f"{ITALIAN}\nnonsense\n\n{ENDING}\n{ITALIAN}\n"
    first, refused, ending, again = kibitz.json("explain", "-", *QUICK, stdin=lines, status=1)
    assert refused["error"]["line"] == 2
    assert first == again
    assert [ending] == kibitz.json("explain", ENDING, *QUICK)
    assert ending["score"]["cp"] < 0
    assert ending["wdl"][2] > ending["wdl"][0]


@pytest.mark.parametrize(
    "operands",
    [
        ITALIAN.split(),
        ["https://lichess.org/analysis/" + ITALIAN.replace(" ", "_")],
        ["1.e4", "e5", "2.Nf3", "Nc6", "3.Bc4"],
        ["e2e4 e7e5 g1f3 b8c6 f1c4"],
        ["1.e4 e5 2.Sf3 Sc6 3.Lc4", "--pieces", "de"],
        ["games.pgn", "--game", 2, "--at", "3..."],
        ["-", "--game", 2, "--at", "3..."],
    ],
)
def test_ways_to_give_a_position(kibitz, tmp_path, operands):
    (tmp_path / "games.pgn").write_text(GAMES)
    [result] = kibitz.json("explain", *operands, *QUICK, stdin=GAMES, cwd=tmp_path)
    assert result["fen"] == ITALIAN


@pytest.mark.parametrize(
    ("given", "fen", "status"),
    [
        (
            "  8/5pk1/6p1/8/3R4/6P1/r4PK1/8 b  -  - ",
            "8/5pk1/6p1/8/3R4/6P1/r4PK1/8 b - - 0 1",
            "ongoing",
        ),
        (
            "rnbqkb1r/pppppppp/5n2/8/2PP4/8/PP2PPPP/RNBQKBNR b KQkq c3 0 2",
            "rnbqkb1r/pppppppp/5n2/8/2PP4/8/PP2PPPP/RNBQKBNR b KQkq - 0 2",
            "ongoing",
        ),
        ("8/2k5/4b3/8/8/3B4/5K2/8 w - - 0 70", None, "insufficient_material"),
        ("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1", None, "stalemate"),
        ("R5k1/5ppp/8/8/8/8/8/6K1 b - - 1 30", None, "checkmate"),
        ("6k1/8/8/8/8/8/R7/6K1 b - - 100 90", None, "fifty_moves"),
    ],
)
def test_positions_as_people_type_them(kibitz, given, fen, status):
    [result] = kibitz.json("explain", given, "--all-claims", *QUICK)
    assert (result["fen"], result["status"]) == (fen or given, status)
    check_explanation(result)


def test_no_phantom_pieces(kibitz):
    fen = "r2q1rk1/pp3ppp/2n2n2/3p4/3P4/2N2N2/PP3PPP/R2Q1RK1 w - - 0 14"
    [result] = kibitz.json("explain", fen, "--all-claims")
    check_explanation(result)
    assert "bishop" not in result["text"]
    assert "material is level" in result["sections"]["advantage"].lower()


@pytest.mark.parametrize(
    ("fen", "words"),
    [
        ("r3k3/pp3ppp/8/3N4/8/8/PP3PPP/2B1K3 w - - 0 1", "forks the king on e8"),
        ("rn1q1rk1/pbp1bppp/1p1ppn2/8/3P4/2P1PNPB/PP3P1P/RNBQ1RK1 w - - 1 8", "long diagonal"),
    ],
)
def test_a_fact_is_said_once(kibitz, fen, words):
    [result] = kibitz.json("explain", fen)
    assert result["text"].count(words) == 1


def test_no_time_is_gained_on_a_man_that_leaves_with_check(kibitz):
    [result] = kibitz.json("explain", "8/ppp5/4k1p1/6P1/2NN3Q/2P5/1K1B4/3q4 b - - 3 35")
    assert "gains time" not in result["text"]


def test_refusals_and_notes_go_to_standard_error(kibitz):
    fen = "rnbqkbnr/ppp2ppp/4p3/1B1p4/4P3/8/PPPP1PPP/RNBQK1NR w KQkq - 1 3"
    refused = kibitz("explain", fen, status=1)
    assert not refused.stdout
    assert "Black is in check but White is to move" in refused.stderr
    assert "absent.pgn" in kibitz("explain", "absent.pgn", status=1).stderr
    assert "castl" in kibitz("explain", "1k6/8/8/8/8/8/8/R3K3 w KQ - 0 1", *QUICK).stderr
    kibitz("explain", ENDING, "--level", "master", status=2)


def test_an_urgent_plan_is_printed_before_the_features(kibitz):
    text = kibitz("explain", "1.e4 e5 2.Bc4 Nc6 3.Qh5", *QUICK).stdout
    assert text.index("\nPlan\n") < text.index("\nAdvantage\n") < text.index("\nExpected outcome")


def test_text_is_plain_unless_colour_is_asked_for(kibitz):
    plain = kibitz("explain", ENDING, *QUICK).stdout
    assert plain.isascii()
    assert "\x1b" not in plain
    assert max(map(len, plain.splitlines())) <= 80
    opening = kibitz("explain", ITALIAN, *QUICK).stdout
    assert re.findall(r"^[A-Z][a-z ]+$", opening, re.MULTILINE) == [
        "Best lines",
        "Advantage",
        "Plan",
        "Expected outcome",
    ]
    assert " 8  B . . . . . . ." in plain
    assert " 8  . . . . . . . B" in kibitz("explain", ENDING, "--flip", *QUICK).stdout
    environment = os.environ | {"NO_COLOR": "1"}
    coloured = kibitz("explain", ENDING, "--color", "always", *QUICK, env=environment).stdout
    assert "\x1b[" in coloured
    assert coloured.count("♜") == 2


@pytest.mark.parametrize("nodes", [30000, 50000, 80000, 120000])
def test_a_plain_fork_is_the_threat_whatever_else_the_search_finds(kibitz, nodes):
    fen = "r1b1kb1r/1ppp1ppp/p7/3N4/3QP2q/8/PPP2PPP/R1B2RK1 b - - 2 10"
    text = " ".join(kibitz("explain", fen, "--nodes", nodes).stdout.split())
    assert re.search(r"White threatens [^,]*Nxc7\+ [^,]*Nxa8", text)
