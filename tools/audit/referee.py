"""Stockfish's opinions, kept in a file so that no search is made twice."""

import json
from dataclasses import dataclass
from pathlib import Path

import chess
import chess.engine

MATE_CP = 100_000
HASH_MEGABYTES = 32


@dataclass(frozen=True)
class Opinion:
    white_cp: int  # MATE_CP less the moves to mate, if there is one
    line: list[str]

    def cp(self, side: chess.Color) -> int:
        return self.white_cp if side == chess.WHITE else -self.white_cp


class Referee:
    def __init__(self, engine: chess.engine.SimpleEngine, nodes: int, store: Path) -> None:
        self.engine = engine
        self.nodes = nodes
        self.store = store
        lines = store.read_text().splitlines() if store.exists() else []
        self.known = {key: Opinion(*opinion) for key, *opinion in map(json.loads, lines)}
        engine.configure({"Threads": 1, "Hash": HASH_MEGABYTES})

    def search(self, board: chess.Board, moves: list[chess.Move] | None = None) -> Opinion:
        """The best of `moves`, or of all."""
        key = " ".join([board.fen(), str(self.nodes), *sorted(map(str, moves or []))])
        if key not in self.known:
            opinion = self.known[key] = self.ask(board, moves)
            with self.store.open("a") as file:
                print(json.dumps([key, opinion.white_cp, opinion.line]), file=file)
        return self.known[key]

    def ask(self, board: chess.Board, moves: list[chess.Move] | None) -> Opinion:
        # UCI has no pass, and only a whole game can show its repetitions.
        if not all(board.move_stack):
            board = board.copy(stack=False)
        limit = chess.engine.Limit(nodes=self.nodes)
        info = self.engine.analyse(board, limit, root_moves=moves, game=object())
        line = [move.uci() for move in info.get("pv", [])]
        return Opinion(info["score"].white().score(mate_score=MATE_CP), line)

    def search_move(self, board: chess.Board, move: chess.Move) -> Opinion:
        """Needs no search of its own if the move is known to be the best."""
        best = self.known.get(f"{board.fen()} {self.nodes}")
        return best if best and best.line[:1] == [move.uci()] else self.search(board, [move])
