"""Fortresses in play and in explanations. python-chess judges every claim."""

import chess
import chess.engine
import pytest

from tools.audit.judge import find_fault

WALL = "4k3/8/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/{}3K3 {} - - 0 1"
RUDOLPH = "3B4/1r2p3/r2p1p2/bkp1P1p1/1p1P1PPp/p1P1K2P/PPB5/8 w - - 0 1"
BOOK = {
    "knight_and_rook_pawn": "k7/P7/2N5/8/8/4K3/8/8 w - - 0 1",
    "buried_bishop": "8/Bk6/1P6/8/8/4K3/8/8 w - - 0 1",
    "blocked_rook_pawn": "1k6/p7/P7/8/4B3/4K3/8/8 w - - 0 1",
    "blocked_knight_pawn": "1k6/1p6/1P6/8/3B4/4K3/8/8 w - - 0 1",
    "bishop_and_knight": "6k1/6b1/8/4n3/8/8/3K4/1Q6 w - - 0 1",
    "bishop_against_rook_and_pawn": "5k2/1R6/5P2/6K1/2b5/8/8/8 b - - 0 1",
}


def explain(kibitz, fen, *flags, nodes=60_000):
    [answer] = kibitz.json("explain", fen, "--nodes", nodes, *flags)
    assert not any(find_fault(chess.Board(fen), claim) for claim in answer["claims"])
    return answer


def fortress_claims(answer):
    return {c["details"]["variant"]: c for c in answer["claims"] if c["kind"] == "fortress"}


@pytest.mark.parametrize("turn", "wb")
@pytest.mark.parametrize("level", ["beginner", "club"])
def test_a_proved_wall_is_a_draw_and_is_drawn(kibitz, turn, level):
    answer = explain(kibitz, WALL.format("R", turn), "--level", level)
    assert answer["score"] == {"cp": 0}
    assert answer["text"].startswith("White is a rook up, but cannot win.")
    wall = fortress_claims(answer)["wall"]
    assert set(wall["squares"][2:]) == {"a4", "b5", "c4", "d5", "e4", "f5", "g4", "h5"}


def test_the_proof_corrects_an_outside_engine(kibitz, find_program):
    answer = explain(kibitz, WALL.format("R", "w"), "--engine", find_program("stockfish"))
    assert answer["score"] == {"cp": 0}
    assert "wall" in fortress_claims(answer)


def test_the_engine_gives_up_material_to_build_a_wall(kibitz):
    with chess.engine.SimpleEngine.popen_uci(kibitz.path) as engine:
        info = engine.analyse(chess.Board(RUDOLPH), chess.engine.Limit(nodes=500_000))
    assert info["pv"][0].uci() == "c2a4"
    assert abs(info["score"].white().score()) < 25


def test_a_wall_that_can_be_taken_is_only_suspected(kibitz):
    answer = explain(kibitz, WALL.format("Q", "w"), nodes=900_000)
    assert "probably a fortress" in answer["text"]
    assert "wall" not in fortress_claims(answer)


def test_a_score_that_wavers_is_no_progress(kibitz):
    answer = explain(kibitz, "8/8/4k3/8/2B4p/5RbP/5pP1/7K b - - 0 1", nodes=900_000)
    assert "probably a fortress" in answer["text"]


def test_a_king_that_is_shut_out_of_the_corner_has_no_fortress(kibitz):
    answer = explain(kibitz, "2k5/p7/P7/8/4K3/8/8/B7 w - - 0 1", nodes=3000)
    assert not fortress_claims(answer)


def test_a_wall_that_falls_is_no_fortress(kibitz):
    answer = explain(kibitz, "8/8/3k4/1p1p1p1p/1P1P1P1P/8/3K4/3B4 w - - 0 1")
    assert "fortress" not in answer["text"]
    assert answer["score"]["cp"] > 300


@pytest.mark.parametrize("name", BOOK)
def test_book_fortresses_are_known_in_every_corner(kibitz, name):
    board = chess.Board(BOOK[name])
    for image in (board, board.mirror().transform(chess.flip_horizontal)):
        assert name in fortress_claims(explain(kibitz, image.fen(), nodes=100_000))
