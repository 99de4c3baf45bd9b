"""The teacher against Stockfish itself, and a whole training run in miniature."""

import random
import re
import subprocess
from pathlib import Path

import chess
import pytest

UNITS_PER_PAWN = 361


@pytest.fixture(scope="module")
def trainer(kibitz, find_program, tmp_path_factory):
    program = Path(kibitz.path).with_name("kibitz-train")
    if not program.is_file():
        pytest.skip("the tools are not built")
    stockfish = find_program("stockfish")
    if "Stockfish 15.1" not in ask(stockfish, "uci"):
        pytest.skip("the teacher is the network of Stockfish 15.1, and this is another version")
    teacher = tmp_path_factory.mktemp("teacher") / "teacher.nnue"
    ask(stockfish, f"export_net {teacher}")

    def run(command, *arguments, stdin="", status=0):
        words = [program, command, "--teacher", teacher, *map(str, arguments)]
        result = subprocess.run(words, input=stdin, capture_output=True, text=True, check=False)
        assert result.returncode == status, result.stderr
        return result.stdout + result.stderr

    return run


def ask(engine, commands):
    text = commands + "\nquit\n"
    return subprocess.run([engine], input=text, capture_output=True, text=True, check=True).stdout


def random_fens(count):
    generator = random.Random(4)
    fens, board = [], chess.Board()
    while len(fens) < count:
        board.push(generator.choice(list(board.legal_moves)))
        if board.is_game_over():
            board = chess.Board()
        elif not board.is_check() and generator.random() < 0.1:
            fens.append(board.fen())
    return fens


def test_the_teacher_agrees_with_stockfish(trainer, find_program):
    fens = random_fens(200)
    report = ask(find_program("stockfish"), "\n".join(f"position fen {fen}\neval" for fen in fens))
    expected = [float(value) for value in re.findall(r"NNUE evaluation +([-+.\d]+)", report)]
    values = [int(line) for line in trainer("evaluate", stdin="\n".join(fens)).split()]
    for fen, value, pawns in zip(fens, values, expected, strict=True):
        white_value = value if " w " in fen else -value
        assert white_value / UNITS_PER_PAWN == pytest.approx(pawns, abs=0.0051), fen


def test_labelled_positions_are_legal_varied_and_repeatable(trainer):
    text = trainer("label", "--positions", 2000, "--seed", 9)
    assert text == trainer("label", "--positions", 2000, "--seed", 9)
    boards = [chess.Board(line.split(";")[0]) for line in text.splitlines()]
    assert all(board.is_valid() and not board.is_check() for board in boards)
    assert len({board.fen() for board in boards}) > 1900


def test_a_run_learns_resumes_and_gives_a_network_that_plays(trainer, kibitz, tmp_path):
    network, fens = tmp_path / "tiny.net", trainer("label", "--positions", 2000)
    plan = ["--width", 128, "--king-buckets", 1, "--ring", 1, "--reuse", 30, "--rate", 100000]
    plan += ["--batch", 16384, "--checkpoint", tmp_path / "run.checkpoint", "--output", network]

    trainer("train", *plan, "--steps", 1)
    before = float(trainer("loss", "--network", network, stdin=fens).split()[0])
    assert trainer("train", *plan, "--steps", 61).startswith("step 61 of 61")
    after = float(trainer("loss", "--network", network, stdin=fens).split()[0])
    assert after < before * 0.75

    reply = kibitz(stdin=f"setoption name EvalFile value {network}\ngo depth 3\n").stdout
    assert "info string" not in reply
    assert "bestmove" in reply


def test_a_wrong_teacher_is_refused(trainer):
    assert "not a whole network" in trainer("label", "--teacher", __file__, status=1)
