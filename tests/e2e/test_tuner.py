"""kibitz-tuner, on labels that python-chess computes from planted weights."""

import random
import re
from pathlib import Path

import chess
import pytest
from conftest import Program

MATERIAL = {chess.PAWN: 90, chess.KNIGHT: 340, chess.BISHOP: 360, chess.ROOK: 470, chess.QUEEN: 980}
ISOLATED_PAWN = -30
ROOK_OPEN_FILE = 45
DOUBLED_PAWNS = 40  # a bonus, which the tuner must refuse to learn


@pytest.fixture(scope="module")
def tuner(kibitz):
    path = Path(kibitz.path).with_name("kibitz-tuner")
    if not path.is_file():
        pytest.skip("the tools are not built")
    return Program(path)


def planted_value(board, color, doubled_weight):
    pawn_files = [chess.square_file(pawn) for pawn in board.pieces(chess.PAWN, color)]
    isolated = sum(not {file - 1, file + 1} & set(pawn_files) for file in pawn_files)
    doubled = len(pawn_files) - len(set(pawn_files))
    open_rooks = sum(
        not board.pawns & chess.BB_FILES[chess.square_file(rook)]
        for rook in board.pieces(chess.ROOK, color)
    )
    material = sum(value * len(board.pieces(kind, color)) for kind, value in MATERIAL.items())
    return (
        material + ISOLATED_PAWN * isolated + ROOK_OPEN_FILE * open_rooks + doubled_weight * doubled
    )


@pytest.fixture(scope="module")
def boards():
    """Scattered men, with too many pawns and bishops for any ending to be called drawish."""
    generator = random.Random(5)
    found = []
    while len(found) < 8000:
        board = chess.Board(None)
        board.turn = generator.choice(chess.COLORS)
        squares = generator.sample(range(chess.A2, chess.A8), 32)
        shared = [kind for kind in [*MATERIAL, chess.ROOK] if generator.random() < 0.5]
        for color in chess.COLORS:
            extra = [kind for kind in MATERIAL if generator.random() < 0.15]
            for kind in [chess.KING, *[chess.PAWN] * 4, *shared, *extra]:
                board.set_piece_at(squares.pop(), chess.Piece(kind, color))
        one_bishop_each = all(len(board.pieces(chess.BISHOP, c)) == 1 for c in chess.COLORS)
        if board.is_valid() and not board.is_check() and not one_bishop_each:
            found.append(board)
    return found


def fit(tuner, folder, boards, doubled_weight=0):
    """Returns the report, and each term's list of (middlegame, endgame) weights."""
    labels, output = folder / "labels.txt", folder / "weights.c"
    with labels.open("w") as file:
        for board in boards:
            ours = planted_value(board, board.turn, doubled_weight)
            theirs = planted_value(board, not board.turn, doubled_weight)
            file.write(f"{board.fen()};{ours - theirs}\n")
    report = tuner(labels, "--steps", 1200, "--output", output).stdout
    weights = {}
    for name, body in re.findall(r"\[TERM_(\w+)\] = \{([^\[]*)", output.read_text()):
        pairs = re.findall(r"\{ *(-?\d+), *(-?\d+)\}", body)
        weights[name.lower()] = [(int(first), int(second)) for first, second in pairs]
    return report, weights


def test_planted_weights_are_recovered(tuner, tmp_path, boards):
    report, weights = fit(tuner, tmp_path, boards)

    def blended(term):
        return [sum(pair) / 2 for pair in weights[term]]

    assert blended("material") == pytest.approx(list(MATERIAL.values()), abs=12)
    assert blended("isolated_pawn") == pytest.approx([ISOLATED_PAWN] * 2, abs=4)
    assert blended("rook_open_file") == pytest.approx([ROOK_OPEN_FILE], abs=4)
    assert blended("knight_placement") == pytest.approx([0] * 32, abs=4)
    assert blended("rook_mobility") == pytest.approx([0] * 15, abs=4)
    held_out = {line.split()[0]: float(line.split()[-1]) for line in report.splitlines()[2:]}
    assert held_out["after"] < held_out["start"] / 50


def test_a_weakness_never_becomes_a_bonus(tuner, tmp_path, boards):
    _, weights = fit(tuner, tmp_path, boards[:2000], DOUBLED_PAWNS)
    assert max(max(pair) for pair in weights["doubled_pawns"]) < 0


def test_lost_castling_rights_can_be_assumed(tuner, tmp_path):
    generator = random.Random(2)
    boards = [chess.Board() for _ in range(100)]
    for board in boards:
        for _ in range(3):
            pawn_moves = list(board.generate_legal_moves(from_mask=board.pawns))
            board.push(generator.choice(pawn_moves))
    kept, lost = tmp_path / "kept.txt", tmp_path / "lost.txt"
    kept.write_text("".join(f"{board.fen()};0\n" for board in boards))
    lost.write_text(re.sub(" KQkq ", " - ", kept.read_text()))
    expected = tuner(kept, "--steps", 5).stdout
    assert tuner(lost, "--steps", 5).stdout != expected
    assert tuner(lost, "--steps", 5, "--assume-castling").stdout == expected


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (chess.STARTING_FEN, "no semicolon"),
        (f"{chess.STARTING_FEN};0.5", "whole number"),
        ("8/8/8/8/8/8/8/K7 w - - 0 1;0", "king"),
    ],
)
def test_a_bad_line_is_named_and_the_weights_are_kept(tuner, tmp_path, line, cause):
    labels, output = tmp_path / "labels.txt", tmp_path / "weights.c"
    labels.write_text(f"{chess.STARTING_FEN}; 20\r\n\r\n{line}\r\n")
    output.write_text("old")
    message = tuner(labels, "--output", output, status=1).stderr
    assert "line 3" in message
    assert cause in message
    assert output.read_text() == "old"
