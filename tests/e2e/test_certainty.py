"""What explanations say where endgame tables hold the position, judged by Syzygy and Gaviota.

KIBITZ_CERTAINTY_SAMPLE sets the number of positions for each ending.
"""

import os
import random

import chess
import chess.pgn
import pytest
from test_endings import random_boards

from tools.audit.judge import find_fault
from tools.audit.tables import open_tables, rests_on_tables

SAMPLE = int(os.environ.get("KIBITZ_CERTAINTY_SAMPLE", "2"))
ENDINGS = ["P", "R", "BN", "Qr", "Rn", "Rp", "Qp", "Bp", "Pp"]
BRIEF = ("--nodes", 3000)
OPPOSITION = "8/8/4k3/8/4K3/4P3/8/8 b - - 0 1"
SAAVEDRA = "8/8/1KP5/3r4/8/8/8/k7 w - - 0 1"


@pytest.fixture(scope="module")
def tables(data):
    with open_tables(data / "syzygy") as opened:
        yield opened


@pytest.mark.parametrize(
    ("arguments", "sentences"),
    [
        (["explain", SAAVEDRA], ["White has mate in 26.", "Only 1.c7 wins."]),
        (["explain", OPPOSITION], ["Black cannot stop mate in 18.", "mutual zugzwang"]),
        (["explain", "7K/8/k1P5/7p/8/8/8/8 w - - 0 1"], ["a draw", "Only 1.Kg7 holds the draw."]),
        (["explain", "8/8/8/4k3/8/8/8/KBN5 w - - 60 80"], ["draw by the fifty-move rule"]),
        (["explain", SAAVEDRA, "--move", "Kb7"], ["throws the win away", "only 1.c7 wins"]),
        (["ask", SAAVEDRA, "Who is better?"], ["White has mate in 26."]),
        (["ask", SAAVEDRA, "Can I win?"], ["White has mate in 26.", "Only 1.c7 wins."]),
        (["ask", SAAVEDRA, "Why c7?"], ["It pushes the", "Only 1.c7 wins, with mate in 26."]),
        (["ask", SAAVEDRA, "c7 or Kb7?"], ["1.c7 wins, with mate in 26.", "throws the win away"]),
        (["ask", OPPOSITION, "Is this zugzwang?"], ["It is mutual zugzwang"]),
        (["ask", OPPOSITION, "Why not Ke7?"], ["mate in 17", "holds out one move longer"]),
        (["explain", "3k4/3P4/2K5/8/8/8/8/8 w - - 0 1", "--move", "Kd6"], ["stalemate"]),
        (["explain", "8/8/8/4k3/8/7R/r7/KB6 w - - 0 1"], ["White has a forced mate"]),
    ],
)
def test_it_speaks_with_certainty(kibitz, arguments, sentences):
    [result] = kibitz.json(*arguments, *BRIEF)
    assert all(sentence in result["text"] for sentence in sentences), result["text"]


def test_a_cold_cache_gives_the_same_words(kibitz, tmp_path):
    environment = os.environ | {"XDG_CACHE_HOME": str(tmp_path)}
    fens = f"{OPPOSITION}\n8/8/8/4k3/8/8/r7/KBN5 w - - 0 1\n8/8/8/4k3/8/8/8/KBN5 b - - 0 1\n"
    cold, warm = (
        kibitz("explain", "-", *BRIEF, stdin=fens, env=environment).stdout for _ in range(2)
    )
    assert cold == warm


@pytest.mark.parametrize(
    ("sentence", "verdict"),
    [
        ("White has mate in 26.", "supported"),
        ("White has mate in 12.", "refuted"),
        ("Black has mate in 9.", "refuted"),
        ("The position is drawn.", "refuted"),
        ("Black must fight for a draw.", "unchecked"),
    ],
)
def test_commentary_is_held_against_the_tables(kibitz, sentence, verdict):
    [result] = kibitz.json("check", SAAVEDRA, "-", *BRIEF, stdin=sentence)
    assert result["sentences"][0]["verdict"] == verdict


@pytest.mark.parametrize("uses_tables", ["true", "false"])
def test_nobody_is_winning_after_a_third_repetition(kibitz, uses_tables):
    game = "8/8/8/4k3/8/8/8/KR6 b - - 0 1 moves e5d5 b1b4 d5e5 b4b1 e5d5 b1b4 d5e5"
    flags = ["--move", "Rb1", "--option", f"OwnTables={uses_tables}"]
    [result] = kibitz.json("explain", game, *flags, *BRIEF)
    assert "drawn by repetition" in result["text"]
    assert "Even after" not in result["text"]


@pytest.mark.parametrize(
    ("counters", "moves"),
    [("0 1", "Rb4 Kd5 Rb1 Ke5 " * 2 + "Rb4 Kd5 Kb2"), ("96 60", "Rb4 Kd5 Kb2 Kc5 Kc3 Kd5 Kd3")],
)
def test_a_move_that_allows_a_draw_claim_draws_though_play_went_on(kibitz, counters, moves):
    board = chess.Board(f"8/8/8/4k3/8/8/8/KR6 w - - {counters}")
    [review] = kibitz.json("review", "-", *BRIEF, stdin=f'[FEN "{board.fen()}"]\n\n{moves} *')
    claimable = []
    for move in review["moves"]:
        board.push_uci(move["move"])
        if board.is_repetition() or board.is_fifty_moves():
            claimable.append(move)
    assert len(claimable) >= 3
    for move in claimable:
        assert move["score"] == {"cp": 0}
        assert "It wins" not in move["text"]
        assert move["label"] != "blunder" or "throws the win away" in move["text"]


def test_an_outside_engine_is_corrected(kibitz, find_program):
    [result] = kibitz.json("explain", SAAVEDRA, "--engine", find_program("stockfish"), *BRIEF)
    assert result["score"] == {"mate": 26}


def assert_true(tables, board, claims):
    for claim in claims:
        fault = find_fault(board, claim) or tables.find_fault(board, claim)
        assert fault is None, f"{board.fen()}: {claim['text']}"
    return sum(rests_on_tables(c["kind"], c["details"].get("variant", "")) for c in claims)


def sample_boards():
    generator = random.Random(1)
    for men in ENDINGS:
        for board in random_boards(men, SAMPLE):
            if men in ("P", "R", "BN") and generator.random() < 0.5:
                board.halfmove_clock = generator.randrange(50, 96)
            yield board


def test_explanations_agree_with_other_tables(kibitz, tables):
    boards = list(sample_boards())
    fens = "".join(f"{board.fen()}\n" for board in boards)
    results = kibitz.json("explain", "-", "--all-claims", *BRIEF, stdin=fens)
    assert not any(result["rejected_claims"] for result in results)
    judged = sum(
        assert_true(tables, board, result["claims"] + result["other_claims"])
        for board, result in zip(boards, results, strict=True)
    )
    assert judged >= len(boards) // 2


def test_reviews_of_random_play_agree_with_other_tables(kibitz, tables):
    generator = random.Random(2)
    games = []
    for board in sample_boards():
        while len(board.move_stack) < 3 and not board.is_game_over():
            board.push(generator.choice(list(board.legal_moves)))
        games.append(chess.pgn.Game.from_board(board))
    reviews = kibitz.json("review", "-", *BRIEF, stdin="\n\n".join(map(str, games)))
    judged = 0
    for game, review in zip(games, reviews, strict=True):
        board = game.board()
        for move in review["moves"]:
            judged += assert_true(tables, board, move["claims"])
            board.push_uci(move["move"])
    assert judged >= len(games)


@pytest.mark.parametrize(
    ("fen", "kind", "change"),
    [
        (OPPOSITION, "verdict", {"mate_in": 17}),
        (OPPOSITION, "mutual_zugzwang", {"variant": "either_loses"}),
        (SAAVEDRA, "only_moves", {"alternatives": ["b6b7"]}),
        (SAAVEDRA, "verdict", {"variant": "table_draw"}),
    ],
)
def test_the_audit_catches_a_planted_falsehood(kibitz, tables, fen, kind, change):
    if "mate_in" in change and tables.gaviota is None:
        pytest.skip("gaviotatb is not installed")
    [result] = kibitz.json("explain", fen, *BRIEF)
    claim = next(claim for claim in result["claims"] if claim["kind"] == kind)
    assert tables.find_fault(chess.Board(fen), claim) is None
    assert tables.find_fault(chess.Board(fen), claim | {"details": claim["details"] | change})
