"""Puts kibitz's fortresses to Stockfish and Syzygy, and runs the fortress suite on both engines.

Stockfish overrates true fortresses too, so a high score convicts nothing: it has to find a mate, or
win the position when it plays both sides.
"""

import argparse
import json
import re
import subprocess
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import chess
import chess.engine
import chess.syzygy

from bench.programs import KIBITZ, find_program

SCANNER = Path(KIBITZ).with_name("kibitz-fortresses")
TABLE_MEN = 4
MATE_CP = 100_000
DOUBTFUL_CP = 100  # from here the position is played out
DRAWN_CP = 50
# Most proofs are about a side that is being mated, and need no deep search.
GLANCE_NODES = 2_000
HOPELESS_CP = -500
PLAYOUT_NODES = 20_000
SAN = r"[KQRBN]?[a-h]?[1-8]?x?[a-h][1-8][QRBN]?"


@dataclass(frozen=True)
class Find:
    kind: str
    attacker: chess.Color
    board: chess.Board


@dataclass(frozen=True)
class Judges:
    stockfish: chess.engine.SimpleEngine
    tables: chess.syzygy.Tablebase
    nodes: int

    def score(self, board: chess.Board, side: chess.Color, nodes: int) -> tuple[int, chess.Move]:
        info = self.stockfish.analyse(board, chess.engine.Limit(nodes=nodes))
        return info["score"].pov(side).score(mate_score=MATE_CP), info["pv"][0]

    def is_won(self, start: chess.Board, attacker: chess.Color) -> bool:
        board = start.copy()
        board.halfmove_clock = 0
        if board.is_game_over():
            return board.is_checkmate() and board.turn != attacker
        is_hopeless = self.score(board, attacker, GLANCE_NODES)[0] < HOPELESS_CP
        nodes = GLANCE_NODES if is_hopeless else self.nodes
        while not board.is_game_over() and not board.is_fifty_moves():
            if len(board.piece_map()) <= TABLE_MEN:
                return self.tables.probe_wdl(board) * (1 if board.turn == attacker else -1) > 0
            score, move = self.score(board, attacker, nodes)
            if score < DOUBTFUL_CP or score > MATE_CP // 2 or board.is_repetition():
                return score > MATE_CP // 2
            board.push(move)
            nodes = PLAYOUT_NODES
        return board.is_checkmate() and board.turn != attacker


def scan_games(data: Path) -> list[Find]:
    """The first position of each kind with the same pawns and material."""
    files = [path for name in ("human", "masters") for path in sorted((data / name).glob("*.zst"))]
    output = subprocess.run([SCANNER, *files], capture_output=True, text=True, check=True).stdout
    *rows, total = output.splitlines()
    print(f"{total}; {sum(row.startswith('proved') for row in rows)} proofs")
    finds: dict[object, Find] = {}
    for kind, side, fen in (row.split(";") for row in rows):
        board = chess.Board(fen)
        men = "".join(sorted(filter(str.isalpha, board.board_fen())))
        key = (kind, side, board.pawns, board.pawns & board.occupied_co[chess.WHITE], men)
        finds.setdefault(key, Find(kind, side == "w", board))
    return list(finds.values())


def find_suspected(stalled: list[Find]) -> list[Find]:
    fens = "\n".join(dict.fromkeys(find.board.fen() for find in stalled))
    command = [KIBITZ, "explain", "-", "--json"]
    output = subprocess.run(command, input=fens, capture_output=True, text=True, check=True).stdout
    return [
        Find("suspected", claim["side"] == "white", chess.Board(answer["fen"]))
        for answer in map(json.loads, output.splitlines())
        for claim in answer["claims"]
        if claim["details"].get("variant", "").endswith("probably_held")
    ]


def audit_games(data: Path, judges: Judges, stalled_count: int) -> int:
    """Returns the number of proofs that were refuted."""
    finds = scan_games(data)
    stalled = [find for find in finds if find.kind == "stalled"][:stalled_count]
    print(f"{len(stalled)} stalled positions explained")
    finds = [find for find in finds if find.kind != "stalled"] + find_suspected(stalled)
    won = [find for find in finds if judges.is_won(find.board, find.attacker)]
    for find in won:
        print(f"won, though {find.kind}: {find.board.fen()}")
    refuted = Counter(find.kind for find in won)
    for kind, count in Counter(find.kind for find in finds).items():
        print(f"{kind}: {refuted[kind]} of {count} won")
    return refuted["proved"]


def moves_after(opcode: str, row: str, board: chess.Board) -> list[chess.Move]:
    """The suite writes "Nxb6 + ?", "f8 = Q" and "Kd5; Bd5"."""
    found = re.search(rf"\b{opcode}((?:[ ;+?]+{SAN}\b)+)", row.replace(" = ", ""))
    legal = {re.sub("[+#=]", "", board.san(move)): move for move in board.legal_moves}
    return [legal[san] for san in re.findall(SAN, found[1] if found else "") if san in legal]


def run_suite(data: Path, engine: chess.engine.SimpleEngine, nodes: int) -> Counter[str]:
    tally: Counter[str] = Counter()
    for row in filter(str.strip, (data / "suites" / "fortresses.epd").read_text().splitlines()):
        board = chess.Board(" ".join(row.split(";")[0].split()[:4]))
        best, bad = moves_after("bm", row, board), moves_after("am", row, board)
        task = "move" if best or bad else "draw" if "; draw" in row else None
        if task is None or not board.is_valid():
            continue
        info = engine.analyse(board, chess.engine.Limit(nodes=nodes), game=object())
        if task == "move":
            is_right = info["pv"][0] in best if best else info["pv"][0] not in bad
        else:
            is_right = abs(info["score"].white().score(mate_score=MATE_CP)) <= DRAWN_CP
        tally.update({task: 1, f"{task} right": int(is_right)})
    return tally


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds human/ and syzygy/")
    parser.add_argument("part", choices=("games", "suite"))
    parser.add_argument("--nodes", type=int, default=300_000, help="for each position")
    parser.add_argument("--stalled", type=int, default=150, help="how many to explain")
    arguments = parser.parse_args()
    if arguments.part == "games":
        with (
            chess.engine.SimpleEngine.popen_uci(find_program("stockfish")) as stockfish,
            chess.syzygy.open_tablebase(str(arguments.data / "syzygy")) as tables,
        ):
            judges = Judges(stockfish, tables, arguments.nodes)
            return int(audit_games(arguments.data, judges, arguments.stalled) > 0)
    for name in (KIBITZ, "stockfish"):
        with chess.engine.SimpleEngine.popen_uci(find_program(name)) as engine:
            tally = run_suite(arguments.data, engine, arguments.nodes)
            print(
                f"{engine.id['name']}: {tally['move right']} of {tally['move']} moves,",
                f"{tally['draw right']} of {tally['draw']} draws",
            )
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
