"""Positions with their scores and results, from the PGN of kibitz-match."""

import re
from collections.abc import Iterator
from pathlib import Path

import chess
import chess.pgn
import numpy as np
from win_model import (
    DRAW,
    LOSS,
    WIN,
    FitError,
    Model,
    Samples,
    format_coefficients,
    parse_coefficients,
)

# Beyond this nearly every game is won, and the few that are not would drag the whole curve.
MAX_CENTIPAWNS = 400
POINTS = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9}
RESULTS = {"1-0": (LOSS, WIN), "1/2-1/2": (DRAW, DRAW), "0-1": (WIN, LOSS)}  # Black's, White's
PLAYED_OUT = ("normal", "adjudication")
SCORE = re.compile(r"([+-]\d+\.\d\d)/\d+")
SCALE_IN_NAME = re.compile(r"midpoint \((.*?)\)")


def player_name(model: Model) -> str:
    """Carries the scale of the scores, so that the games can be read under any later model."""
    return f"kibitz, midpoint ({format_coefficients(model.midpoint)})"


def model_of_player(name: str, otherwise: Model) -> Model:
    scale = SCALE_IN_NAME.search(name)
    return Model(parse_coefficients(scale[1]), otherwise.spread) if scale else otherwise


def material_on(board: chess.Board) -> int:
    return sum(
        points * chess.popcount(board.pieces_mask(piece, color))
        for piece, points in POINTS.items()
        for color in chess.COLORS
    )


def comment_on(node: chess.pgn.ChildNode) -> str:
    """python-chess 1 has a `comment`, and 2 has `comments`."""
    return " ".join(getattr(node, "comments", [getattr(node, "comment", "")]))


def game_rows(game: chess.pgn.Game, in_force: Model) -> Iterator[tuple[float, float, int]]:
    """The material, the internal value and the result for the mover, at each scored move."""
    results = RESULTS[game.headers["Result"]]
    models = [model_of_player(game.headers[side], in_force) for side in ("Black", "White")]
    every_material = np.arange(256, dtype=np.float64)
    scales = [model.value_of_centipawn(every_material) for model in models]
    board = game.board()
    for node in game.mainline():
        score = SCORE.match(comment_on(node))
        if score and abs(centipawns := round(float(score[1]) * 100)) <= MAX_CENTIPAWNS:
            material = material_on(board)
            yield material, centipawns * scales[board.turn][material], results[board.turn]
        board.push(node.move)


def read_samples(paths: list[Path], in_force: Model) -> tuple[Samples, int]:
    """Also gives the number of games used. Forfeits say nothing of a position and are left out."""
    rows: list[tuple[float, float, int]] = []
    used = 0
    for path in paths:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            number = 0
            while (game := chess.pgn.read_game(file)) is not None:
                number += 1
                if game.errors:
                    raise FitError(f"{path}, game {number}: {game.errors[0]}")
                ending = game.headers.get("Termination", "normal")
                if game.headers["Result"] in RESULTS and ending in PLAYED_OUT:
                    known = len(rows)
                    rows.extend(game_rows(game, in_force))
                    used += len(rows) > known
    table = np.array(rows, dtype=np.float64).reshape(-1, 3)
    return Samples(table[:, 0], table[:, 1], table[:, 2].astype(np.int64)), used
