"""Counts what each player of a match did: sacrifices, checks, trades, locked pawns and draws.

Reads the PGN files of kibitz-match. Every figure is a mean over the player's games, with its 95%
interval; the two games of a pair count as one sample, since they share an opening.
"""

import argparse
import math
import statistics
from collections import defaultdict
from dataclasses import astuple, dataclass, fields
from pathlib import Path

import chess
import chess.pgn

from bench.games import read_games

POINTS = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9}
COUNTED_PLIES = 80  # endings would drown the middlegame in checks
SACRIFICE_MOVES = 3  # for which the material must stay lost
LOSING_CENTIPAWNS = -100
Z_95 = 1.96


@dataclass
class Habits:
    """One player's counts in one game."""

    sacrifices: int = 0
    checks: int = 0
    trades: int = 0
    locked: int = 0  # the most pawns of its own that stood head to head with an enemy pawn
    draws: int = 0


def lead(board: chess.Board, color: chess.Color) -> int:
    return sum(
        points * (len(board.pieces(piece, color)) - len(board.pieces(piece, not color)))
        for piece, points in POINTS.items()
    )


def locked_pawns(board: chess.Board) -> int:
    ahead = chess.shift_up(board.pieces_mask(chess.PAWN, chess.WHITE))
    return chess.popcount(ahead & board.pieces_mask(chess.PAWN, chess.BLACK))


def comment_of(node: chess.pgn.ChildNode) -> str:
    """python-chess 2 keeps a list of comments, and version 1 a single one."""
    return " ".join(getattr(node, "comments", None) or [getattr(node, "comment", "")]).strip()


def thinks_it_is_losing(comment: str) -> bool:
    """Reads the mover's score from a comment such as "+0.31/12 0.105s"."""
    score = comment.partition("/")[0]
    return score.startswith("-") and ("M" in score or 100 * float(score) <= LOSING_CENTIPAWNS)


def is_sacrifice(leads: list[int], ply: int) -> bool:
    """Whether the reply to this move leaves the mover behind, for some time and for the first time.

    `leads` holds the mover's lead in points before each ply.
    """
    before = leads[max(ply - 2, 0) : ply + 1]
    after = leads[ply + 2 :: 2][:SACRIFICE_MOVES]
    return len(after) == SACRIFICE_MOVES and max(after) < min(0, *before)


def begins_trade(board: chess.Board, moves: list[chess.Move], ply: int) -> bool:
    """Whether a piece takes one of equal worth and is taken back, in a new exchange."""
    move = moves[ply]
    mover, victim = board.piece_type_at(move.from_square), board.piece_type_at(move.to_square)
    if mover not in POINTS or victim not in POINTS or mover == chess.PAWN:
        return False
    is_taken_back = ply + 1 < len(moves) and moves[ply + 1].to_square == move.to_square
    is_recapture = (
        board.halfmove_clock == 0 and ply > 0 and moves[ply - 1].to_square == move.to_square
    )
    return POINTS[mover] == POINTS[victim] and is_taken_back and not is_recapture


def count_habits(game: chess.pgn.Game) -> dict[chess.Color, Habits]:
    nodes = list(game.mainline())[: COUNTED_PLIES + 2 * SACRIFICE_MOVES]
    moves = [node.move for node in nodes]
    board = game.board()
    white_leads = [lead(board, chess.WHITE)]
    for move in moves:
        board.push(move)
        white_leads.append(lead(board, chess.WHITE))
    leads = {chess.WHITE: white_leads, chess.BLACK: [-points for points in white_leads]}

    is_draw = game.headers["Result"] == "1/2-1/2"
    habits = {color: Habits(draws=is_draw) for color in chess.COLORS}
    board = game.board()
    for ply, node in enumerate(nodes[:COUNTED_PLIES]):
        own = habits[board.turn]
        comment = comment_of(node)
        if comment != "book":
            own.locked = max(own.locked, locked_pawns(board))
            own.checks += board.gives_check(node.move)
            own.trades += begins_trade(board, moves, ply)
            if is_sacrifice(leads[board.turn], ply):
                own.sacrifices += not thinks_it_is_losing(comment)
        board.push(node.move)
    return habits


def describe(samples: list[float]) -> str:
    if len(samples) == 1:
        return f"{samples[0]:.2f}"
    error = Z_95 * statistics.stdev(samples) / math.sqrt(len(samples))
    return f"{statistics.fmean(samples):.2f} ± {error:.2f}"


def report(path: Path) -> None:
    by_player: dict[str, dict[str, list[Habits]]] = defaultdict(lambda: defaultdict(list))
    for game in read_games(path):
        pair = game.headers["Round"].partition(".")[0]
        for color, habits in count_habits(game).items():
            by_player[game.headers[chess.COLOR_NAMES[color].title()]][pair].append(habits)
    for player, pairs in by_player.items():
        means = [
            [statistics.fmean(column) for column in zip(*map(astuple, pair), strict=True)]
            for pair in pairs.values()
        ]
        cells = (describe(list(column)) for column in zip(*means, strict=True))
        games = sum(map(len, pairs.values()))
        print(f"{player:<24}{games:>6}", *(f"{cell:>13}" for cell in cells), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("matches", nargs="+", type=Path, metavar="PGN")
    arguments = parser.parse_args()
    print(f"{'player':<24}{'games':>6}", *(f"{field.name:>13}" for field in fields(Habits)))
    for path in arguments.matches:
        if not path.is_file():
            parser.error(f"{path} is not a file")
        report(path)


if __name__ == "__main__":
    main()
