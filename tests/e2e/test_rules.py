"""The rules and the notations, judged by python-chess over seeded random games."""

import random
from pathlib import Path

import chess
import chess.pgn
import pytest

CASES = Path(__file__).resolve().parents[1] / "cases"


def status(board):
    endings = {
        "checkmate": board.is_checkmate(),
        "stalemate": board.is_stalemate(),
        "insufficient_material": board.is_insufficient_material(),
        "fifty_moves": board.halfmove_clock >= 100,
        "repetition": board.is_repetition(),
    }
    return next((name for name, holds in endings.items() if holds), "ongoing")


def random_game(seed):
    """Odd seeds are Chess960. Castling and en passant are favoured, being rare."""
    chance = random.Random(seed)
    board = chess.Board.from_chess960_pos(chance.randrange(960)) if seed % 2 else chess.Board()
    for _ in range(chance.randrange(400)):
        moves = list(board.legal_moves)
        if not moves or board.is_insufficient_material():
            break
        special = [*board.generate_castling_moves(), *board.generate_legal_ep()]
        board.push(chance.choice(special if special and chance.random() < 0.5 else moves))
    return board


@pytest.fixture(scope="module")
def boards():
    return [random_game(seed) for seed in range(50)]


def test_legal_moves_and_fens(kibitz, boards):
    positions = []
    for final in boards:
        board = final.root()
        for ply, move in enumerate(final.move_stack):
            if ply % 7 == 0 or board.is_castling(move) or board.is_en_passant(move):
                positions.append(board.copy(stack=False))
            board.push(move)
    lines = "\n".join(board.shredder_fen(en_passant="fen") for board in positions)
    results = kibitz.json("perft", "-", 1, "--divide", stdin=lines)
    for board, result in zip(positions, results, strict=True):
        assert result["fen"] == board.fen()
        board.chess960 = board.has_chess960_castling_rights()
        assert set(result["divide"]) == {move.uci() for move in board.legal_moves}


def test_games_in_san_and_in_coordinates(kibitz, boards):
    games = [chess.pgn.Game.from_board(board) for board in boards]
    in_san = "\n\n".join(map(str, games))
    for board, result in zip(boards, kibitz.json("pgn", "-", stdin=in_san), strict=True):
        expected = board.fen(), len(board.move_stack), status(board)
        assert (result["final_fen"], result["plies"], result["status"]) == expected

    def movetext(pgn):
        return [word for line in pgn.splitlines() if line[:1] != "[" for word in line.split()]

    in_coordinates = "\n".join(
        f'[FEN "{board.root().fen()}"]\n{" ".join(map(str, board.move_stack))} {board.result()}'
        for board in boards
    )
    for text in in_san, in_coordinates:
        assert movetext(kibitz("pgn", "-", stdin=text).stdout) == movetext(in_san)


@pytest.mark.parametrize(
    ("name", "fen"),
    [
        ("25-four-fields-spaces", "8/5pk1/6p1/8/3R4/6P1/r4PK1/8 b - - 0 1"),
        ("27-idle-ep-square", "rnbqkb1r/pppppppp/5n2/8/2PP4/8/PP2PPPP/RNBQKBNR b KQkq - 0 2"),
        ("30-same-colour-bishops", "8/2k5/4b3/8/8/3B4/5K2/8 w - - 0 70"),
    ],
)
def test_accepted_fens(kibitz, name, fen):
    assert kibitz.json("perft", (CASES / f"{name}.fen").read_text(), 1)[0]["fen"] == fen


def test_a_refused_fen(kibitz):
    result = kibitz("perft", (CASES / "28-wrong-side-to-move.fen").read_text(), 1, status=1)
    assert "Black is in check but White is to move" in result.stderr


def test_perft(kibitz):
    assert kibitz.json("perft", *chess.STARTING_FEN.split(), 3)[0]["nodes"] == 8902
    assert kibitz.json("perft", "startpos", 0)[0]["nodes"] == 1
    kibitz("perft", "startpos", "deep", status=2)
