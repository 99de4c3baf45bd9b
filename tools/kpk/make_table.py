"""Solves king and pawn against king by retrograde induction, and prints src/eval/kpk_table.inc.

White has the pawn, on the a- to d-file. A set of squares is an integer with one bit a square, and a
result is a list that gives, for each square of White's king, where Black's king loses.
"""

from collections.abc import Iterable

SQUARES = range(64)
EVERYWHERE = (1 << 64) - 1
STRAIGHT = ((1, 0), (-1, 0), (0, 1), (0, -1))
DIAGONAL = ((1, 1), (1, -1), (-1, 1), (-1, -1))
SETS_A_LINE = 4

Result = list[int]


def attacks(origin: int, steps: Iterable[tuple[int, int]], reach: int = 1, stop: int = -1) -> int:
    found = 0
    for file_step, rank_step in steps:
        for distance in range(1, reach + 1):
            file, rank = origin % 8 + file_step * distance, origin // 8 + rank_step * distance
            if not (0 <= file < 8 and 0 <= rank < 8):
                break
            found |= 1 << (rank * 8 + file)
            if rank * 8 + file == stop:
                break
    return found


AROUND = [attacks(square, STRAIGHT + DIAGONAL) for square in SQUARES]


def members(squares: int) -> list[int]:
    return [square for square in SQUARES if squares >> square & 1]


def next_to(squares: int) -> int:
    """The squares from which a king can step to one of these."""
    sideways = (squares << 1 & 0xFEFEFEFEFEFEFEFE) | (squares >> 1 & 0x7F7F7F7F7F7F7F7F)
    row = squares | sideways
    return (sideways | row << 8 | row >> 8) & EVERYWHERE


def room_for_black(king: int, man: int) -> int:
    return EVERYWHERE & ~(AROUND[king] | 1 << king | 1 << man) if king != man else 0


def black_loses(king: int, man: int, attacked: int, lost: int) -> int:
    """Where Black, to move, is mated or can only step to `lost`. Taking the man draws."""
    steps = EVERYWHERE & ~(AROUND[king] | 1 << king | attacked)
    return room_for_black(king, man) & ~next_to(steps & ~lost) & (next_to(steps) | attacked)


def after_promotion(square: int) -> Result:
    """A queen or a rook wins unless it is taken at once or stalemates."""
    safe = EVERYWHERE & ~(1 << square)
    return [
        black_loses(king, square, attacks(square, STRAIGHT, 7, king), safe)
        | black_loses(king, square, attacks(square, STRAIGHT + DIAGONAL, 7, king), safe)
        for king in SQUARES
    ]


def wins_by_pushing(pawn: int, king: int, black_to_move: dict[int, Result]) -> int:
    wins = black_to_move[pawn + 8][king]
    if pawn // 8 == 1 and king != pawn + 8:
        wins |= black_to_move[pawn + 16][king] & ~(1 << (pawn + 8))
    return wins


def solve(pawn: int, black_to_move: dict[int, Result]) -> tuple[Result, Result]:
    """The results with White and with Black to move, given those for the squares ahead."""
    attacked = attacks(pawn, ((1, 1), (-1, 1)))
    black = [0] * 64
    while True:
        white = []
        for king in SQUARES:
            wins = wins_by_pushing(pawn, king, black_to_move)
            for step in members(AROUND[king]):
                wins |= black[step]
            white.append(wins & room_for_black(king, pawn) & ~attacked)
        grown = [black_loses(king, pawn, attacked, white[king]) for king in SQUARES]
        if grown == black:
            return white, black
        black = grown


def main() -> None:
    white: dict[int, Result] = {}
    black = {square: after_promotion(square) for square in range(56, 60)}
    pawns = [rank * 8 + file for rank in range(1, 7) for file in range(4)]
    for pawn in reversed(pawns):
        white[pawn], black[pawn] = solve(pawn, black)

    print("// Written by tools/kpk/make_table.py; do not edit.\n// clang-format off")
    for pawn in pawns:
        for side, result in (("White", white[pawn]), ("Black", black[pawn])):
            print(f"// Pawn on {'abcd'[pawn % 8]}{pawn // 8 + 1}, {side} to move")
            for first in range(0, 64, SETS_A_LINE):
                print(" ".join(f"0x{wins:016x}U," for wins in result[first : first + SETS_A_LINE]))


if __name__ == "__main__":
    main()
