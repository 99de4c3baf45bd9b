"""Counts false alarms: motifs that `kibitz explain` names in ordinary positions to no purpose.

    python3 tools/audit/motif_alarms.py GAMES.pgn.zst --count 300 --show

One position is drawn from each game. Where the text names a motif of the best line, Stockfish
judges it. It is a false alarm if its first move is a mistake, or if its line gives the side much
more than best play would, so that the motif needs the opponent's help.
"""

import argparse
import io
import json
import random
import re
import subprocess
from pathlib import Path
from typing import Any

import chess
import chess.engine
import chess.pgn

MOTIF = re.compile(
    "fork|double_attack|pin|skewer|x_ray|discovered_attack|double_check|clearance|hanging_piece"
    "|trapped_piece|in_between_move|promotion|deflection|overloading|removing_defender"
    "|interference|attraction|sacrifice|perpetual_check|stalemate_trick|zugzwang|mating_net|.*_mate"
)
FIRST_PLY = 12
JUDGE_NODES = 200_000
# Beyond this lead one win is as good as another.
DECIDED_CP = 400
MISTAKE_CP = 100
HELPED_CP = 150


def draw_positions(path: Path, count: int, seed: int) -> list[tuple[str, str]]:
    """Each is a FEN and the move played from it, so that recaptures can be told."""
    text = subprocess.run(["zstd", "-dcf", path], capture_output=True, text=True, check=True).stdout
    generator = random.Random(seed)
    games = re.split(r"(?=\[Event )", text)
    generator.shuffle(games)
    positions: list[tuple[str, str]] = []
    for written in games:
        game = chess.pgn.read_game(io.StringIO(written))
        nodes = list(game.mainline())[FIRST_PLY:-1] if game else []
        if nodes:
            node = generator.choice(nodes)
            positions.append((node.parent.board().fen(), node.move.uci()))
        if len(positions) == count:
            break
    return positions


def best_line_motifs(result: Any) -> list[Any]:
    best = result["lines"][0]["moves"] if result["lines"] else []
    return [
        claim
        for claim in result["claims"]
        if MOTIF.fullmatch(claim["kind"])
        and (moves := claim["after"] + claim["line"]) == best[: len(moves)]
    ]


def score(engine: chess.engine.SimpleEngine, fen: str, moves: list[str], side: bool) -> int:
    board = chess.Board(fen)
    for move in moves:
        board.push_uci(move)
    found = engine.analyse(board, chess.engine.Limit(nodes=JUDGE_NODES))["score"]
    return max(-DECIDED_CP, min(DECIDED_CP, found.pov(side).score(mate_score=100_000)))


def is_false_alarm(engine: chess.engine.SimpleEngine, fen: str, claim: Any) -> bool:
    side = (claim["side"] == "white") != (claim["kind"] == "hanging_piece")
    moves = claim["after"] + claim["line"]
    best = score(engine, fen, [], side)
    return (
        score(engine, fen, moves[:1], side) < best - MISTAKE_CP
        or score(engine, fen, moves, side) > best + HELPED_CP
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("games", type=Path, help="PGN, plain or .zst")
    parser.add_argument("--count", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show", action="store_true", help="print each motif")
    parser.add_argument("--kibitz", default="build/kibitz")
    parser.add_argument("--stockfish", default="/usr/games/stockfish")
    options = parser.parse_args()

    positions = draw_positions(options.games, options.count, options.seed)
    output = subprocess.run(
        [options.kibitz, "explain", "-", "--json"],
        input="".join(f"position fen {fen} moves {move}\n" for fen, move in positions),
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    ).stdout
    named = false_alarms = 0
    with chess.engine.SimpleEngine.popen_uci(options.stockfish) as engine:
        for result in map(json.loads, output.splitlines()):
            motifs = best_line_motifs(result)
            is_false = any(is_false_alarm(engine, result["fen"], claim) for claim in motifs)
            named += bool(motifs)
            false_alarms += is_false
            if motifs and options.show:
                print("FALSE" if is_false else "ok", result["fen"], *(c["text"] for c in motifs))
    print(f"a motif named in {named} of {len(positions)} positions; {false_alarms} false alarms")


if __name__ == "__main__":
    main()
