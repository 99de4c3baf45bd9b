"""Compares a level's errors with those that people of its rating made in the same positions."""

import argparse
import io
import itertools
import math
import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import chess
import chess.pgn
from chess.engine import Limit, SimpleEngine

from tools.audit.sample import read_games
from tools.levels.ladder import find_stockfish, nearest_anchors
from tools.levels.ratings import Z_95, Player

RATING_SPREAD = 100
FIRST_PLY = 10
POSITIONS_A_GAME = 4
JUDGE_LIMIT = Limit(nodes=5000)
# Lichess's winning chances, and the points of them that a blunder gives away.
LOGIT_PER_CENTIPAWN = 0.00368208
MATE_CENTIPAWNS = 1000
BLUNDER_POINTS = 15
RATING_TAG = re.compile(r'\[(White|Black)Elo "(\d+)"\]')
CLOCK_TAG = re.compile(r'\[TimeControl "(\d+)\+')
LEAST_CLOCK_SECONDS = 180


def turns_of(games: list[str], rating: int) -> Iterator[tuple[chess.Board, chess.Move]]:
    """Positions and the moves of people near the rating there, in games slower than bullet."""
    generator = random.Random(rating)
    for written in generator.sample(games, len(games)):
        clock = CLOCK_TAG.search(written)
        colors = [
            name == "White"
            for name, elo in RATING_TAG.findall(written)
            if abs(int(elo) - rating) <= RATING_SPREAD
        ]
        if not colors or not clock or int(clock[1]) < LEAST_CLOCK_SECONDS:
            continue
        game = chess.pgn.read_game(io.StringIO(written))
        if not game or game.errors or game.board() != chess.Board():
            continue
        nodes = list(game.mainline())
        # The first ply is White's.
        turns = [node for ply, node in enumerate(nodes) if (ply % 2 == 0) in colors][
            FIRST_PLY // 2 :
        ]
        for node in generator.sample(turns, min(POSITIONS_A_GAME, len(turns))):
            yield node.parent.board(), node.move


def points_lost(
    judge: SimpleEngine, board: chess.Board, moves: set[chess.Move]
) -> dict[chess.Move, float]:
    best = judge.analyse(board, JUDGE_LIMIT)["pv"][0]
    chances = {}
    for move in sorted(moves | {best}, key=str):
        score = judge.analyse(board, JUDGE_LIMIT, root_moves=[move])["score"].relative
        centipawns = max(min(score.score(mate_score=10**5), MATE_CENTIPAWNS), -MATE_CENTIPAWNS)
        chances[move] = 100 / (1 + math.exp(-LOGIT_PER_CENTIPAWN * centipawns))
    return {move: max(chances.values()) - chances[move] for move in moves}


def percent(hits: int, count: int) -> str:
    share = hits / count
    return f"{100 * share:5.1f} ±{100 * Z_95 * math.sqrt(share * (1 - share) / count):.1f}"


def compare(kibitz: Path, games: list[str], rating: int, count: int) -> None:
    level = Player(rating)
    anchor = nearest_anchors(rating)[0]
    # With no game behind it, a skill level has made its choice by this depth.
    anchor_limit = Limit(depth=(anchor.skill or 0) + 1)
    same: Counter[str] = Counter()
    blunders: Counter[str] = Counter()
    points: defaultdict[str, float] = defaultdict(float)
    with (
        SimpleEngine.popen_uci(find_stockfish()) as judge,
        SimpleEngine.popen_uci(str(kibitz)) as ours,
        SimpleEngine.popen_uci(find_stockfish()) as theirs,
    ):
        ours.configure({**level.options, "Random Seed": 1})
        theirs.configure(anchor.options)
        turns = list(itertools.islice(turns_of(games, rating), count))
        for board, played in turns:
            moves = {
                "people": played,
                level.name: ours.play(board, Limit(nodes=level.nodes)).move or played,
                anchor.name: theirs.play(board, anchor_limit).move or played,
            }
            lost = points_lost(judge, board, set(moves.values()))
            for name, move in moves.items():
                same[name] += move == played
                blunders[name] += lost[move] >= BLUNDER_POINTS
                points[name] += lost[move]
    for name, hits in same.items():
        print(
            f"{rating:6}  {name:12} {len(turns):9}  {percent(hits, len(turns))}   "
            f"{percent(blunders[name], len(turns))}  {points[name] / len(turns):11.1f}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.levels.errors", description=__doc__)
    add = parser.add_argument
    add("games", type=Path, help="a folder of .pgn.zst files from Lichess")
    add("--ratings", type=int, nargs="+", default=[1350, 1700, 2100])
    add("--positions", type=int, default=1000, help="for each rating; default: %(default)s")
    add("--kibitz", type=Path, default=Path("build/kibitz"))
    arguments = parser.parse_args()
    games = read_games(arguments.games)
    print("Rating  Player       Positions  Same move %  Blunders %  Points lost")
    for rating in arguments.ratings:
        compare(arguments.kibitz, games, rating, arguments.positions)


if __name__ == "__main__":
    main()
