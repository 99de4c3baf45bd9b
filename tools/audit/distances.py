"""Holds `kibitz tablebase probe` against Gaviota on every position of three men.

    python3 -m tools.audit.distances [KIBITZ]

Of positions that are mirror images, one is taken. The exit status is 1 on any disagreement.
"""

import itertools
import json
import subprocess
import sys
from collections.abc import Iterator

import chess
import chess.gaviota

from .tables import GAVIOTA

BATCH = 5000
QUEENSIDE = [square for square in chess.SQUARES if chess.square_file(square) < 4]
TRIANGLE = [
    square for square in QUEENSIDE if chess.square_rank(square) <= chess.square_file(square)
]
SIGNS = {"win": 1, "draw": 0, "loss": -1}


def all_boards(letter: str) -> Iterator[chess.Board]:
    men = [chess.Piece.from_symbol(symbol) for symbol in f"Kk{letter}"]
    for king in QUEENSIDE if letter == "P" else TRIANGLE:
        others = (square for square in chess.SQUARES if square != king)
        for squares, turn in itertools.product(itertools.permutations(others, 2), chess.COLORS):
            board = chess.Board(None)
            board.set_piece_map(dict(zip((king, *squares), men, strict=True)))
            board.turn = turn
            if board.is_valid():
                yield board


def count_faults(
    kibitz: str, gaviota: chess.gaviota.PythonTablebase, boards: list[chess.Board]
) -> int:
    fens = [board.fen() for board in boards]
    command = [kibitz, "tablebase", "probe", "-", "--json"]
    output = subprocess.check_output(command, input="\n".join(fens), text=True)
    faults = 0
    for board, fen, line in zip(boards, fens, output.splitlines(), strict=True):
        answer = json.loads(line)
        sign = SIGNS[answer["result"]]
        plies = sign * (2 * answer.get("mate_in", 0) - (sign > 0))
        # Gaviota gives 0 both for a draw and at checkmate.
        if plies != gaviota.probe_dtm(board) or (plies == 0 and (sign < 0) != board.is_checkmate()):
            print(f"FAULT {fen}")
            faults += 1
    return faults


def main() -> int:
    kibitz = sys.argv[1] if len(sys.argv) > 1 else "build/kibitz"
    total = 0
    with chess.gaviota.PythonTablebase() as gaviota:
        gaviota.add_directory(str(GAVIOTA))
        for letter in "QRBNP":
            boards = all_boards(letter)
            positions = faults = 0
            while batch := list(itertools.islice(boards, BATCH)):
                positions += len(batch)
                faults += count_faults(kibitz, gaviota, batch)
            print(f"K{letter}vK {positions} positions, {faults} faults", flush=True)
            total += faults
    return 1 if total else 0


if __name__ == "__main__":
    sys.exit(main())
