"""kibitz motifs: its input, its output, and the truth of its claims."""

import gzip
import random
import subprocess

import chess
import pytest

from tools.audit.judge import check_claim

HEADER = ["PuzzleId", "FEN", "Moves", "Rating", "Themes"]
ROWS = [
    ["00fork", "r4k2/7p/8/3N4/8/8/7P/4K3 b - - 3 29", "f8e8 d5c7 e8d7 c7a8", "900", "pin"],
    ["mate", "5k2/5ppp/8/8/8/8/8/R5K1 b - - 3 29", "f8g8 a1a8", "600", "fork short"],
    ["quiet", "5k2/5ppp/8/8/8/8/8/R5K1 b - - 3 29", "g7g6 g1g2", "600", "skewer"],
]
THEMES = {"00fork": ["fork"], "mate": ["backRankMate", "mate", "mateIn1"], "quiet": []}


def table(rows, delimiter=",", end="\n"):
    return "".join(delimiter.join(row) + end for row in rows)


def themes(results):
    return {result["id"]: result["themes"] for result in results}


SAVED_FORMS = {
    "plain": table([HEADER, *ROWS]).encode(),
    "no header": table(ROWS).encode(),
    "semicolons": b"\xef\xbb\xbfsep=;\r\n" + table([HEADER, *ROWS], ";", "\r\n").encode(),
    "utf-16 tabs": table([HEADER, *ROWS], "\t", "\r\n").encode("utf-16"),
    "quoted": table([[f'"{cell}"' for cell in row] for row in [HEADER, *ROWS]]).encode(),
    "title and gaps": table([["My puzzles", "", ""], [], HEADER, ["", "", ""], *ROWS]).encode(),
    "columns reversed": table([row[::-1] for row in [HEADER, *ROWS]]).encode(),
    "id as a formula": table([[f'="{row[0]}"', *row[1:]] for row in ROWS]).encode(),
    "cell of two lines": table([[*row, '"a,\n""b"""'] for row in ROWS]).encode(),
    "stray quote": table([[*row, '5" board'] for row in ROWS]).encode(),
    "gzip": gzip.compress(table([HEADER, *ROWS]).encode()),
}


@pytest.mark.parametrize("form", SAVED_FORMS)
def test_every_saved_form_gives_the_same_themes(kibitz, tmp_path, form):
    path = tmp_path / "puzzles.csv"
    path.write_bytes(SAVED_FORMS[form])
    assert themes(kibitz.json("motifs", path)) == THEMES


def test_text_gives_the_themes_and_their_sentences(kibitz):
    assert kibitz("motifs", "-", stdin=table(ROWS[::2])).stdout == (
        "00fork: fork\n  30.Nc7+ forks the king on e8 and the rook on a8.\nquiet: (no theme)\n"
    )


def test_a_solution_that_loses_has_no_theme(kibitz):
    row = ["lost", "r4k2/7p/8/3N4/8/8/1q5P/4K3 b - - 3 29", "f8e8 d5c7 e8d7 c7a8"]
    [result] = kibitz.json("motifs", "-", stdin=table([row]))
    assert (result["confirmed"], result["themes"], result["claims"]) == (False, [], [])


def test_a_bad_row_is_named_and_the_rest_still_run(kibitz):
    fen = ROWS[0][1]
    bad = [["a", fen, "f8e8 d5d6"], ["b", "8/8/8/8/8/8/8/8 w - - 0 1", "a1a2"], ["c", fen, "f8e8"]]
    results = kibitz.json("motifs", "-", stdin=table([HEADER, *bad, *ROWS]), status=1)
    assert [(r["id"], r["error"]["line"]) for r in results[:3]] == [("a", 2), ("b", 3), ("c", 4)]
    assert results[0]["error"]["code"] == "illegal_move"
    assert themes(results[3:]) == THEMES


@pytest.mark.parametrize("text", ["", "Dear diary\n", table([HEADER])])
def test_input_without_puzzles_is_refused(kibitz, text):
    assert "no puzzles found" in kibitz("motifs", "-", stdin=text, status=1).stderr


def test_an_id_cannot_command_the_terminal(kibitz):
    assert "\x1b" not in kibitz("motifs", "-", stdin=table([["\x1b[2J", *ROWS[0][1:]]])).stdout


def judge_all(results):
    kinds = set()
    for result in results:
        for claim in result["claims"]:
            check_claim(chess.Board(result["fen"]), claim)
            kinds.add(claim["kind"])
    return kinds


def wild_row(number, generator):
    """Six plies, mostly checks and captures, from a random game."""
    board = chess.Board()
    while len(board.move_stack) < 30 + number % 40 and not board.is_game_over():
        board.push(generator.choice(list(board.legal_moves)))
    board = chess.Board(board.fen())
    fen = board.fen()
    while len(board.move_stack) < 6 and not board.is_game_over():
        moves = list(board.legal_moves)
        forcing = [move for move in moves if board.is_capture(move) or board.gives_check(move)]
        board.push(generator.choice(forcing if forcing and generator.random() < 0.8 else moves))
    return [str(number), fen, " ".join(move.uci() for move in board.move_stack)]


def test_claims_about_random_lines_are_true(kibitz):
    generator = random.Random(7)
    rows = [row for row in (wild_row(n, generator) for n in range(300)) if " " in row[2]]
    results = kibitz.json("motifs", "-", "--nodes", 10000, stdin=table(rows))
    assert len(judge_all(results)) >= 6


def test_claims_about_lichess_puzzles_are_true(kibitz, data, find_program):
    path = data / "puzzles" / "lichess-puzzles.csv.zst"
    text = subprocess.run([find_program("zstd"), "-dc", path], capture_output=True, check=True)
    rows = b"\n".join(text.stdout.splitlines()[1::70])
    assert len(judge_all(kibitz.json("motifs", "-", stdin=rows))) >= 25
