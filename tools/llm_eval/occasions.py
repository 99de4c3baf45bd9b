"""What kibitz says on many occasions, so that the gate meets every kind of claim."""

import json
import random
import subprocess
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import chess
import chess.polyglot

from .positions import Json, head_of, sample_fens

LEVELS = ["club", "beginner", "expert"]
NODES = "30000"
RATINGS = ["1000", "1300", "1500", "1800", "2100"]
TABLE_ENDINGS = ["KPk", "KPkp", "KRkp", "KRkb", "KQkp", "KBPk", "KNPk"]
DATABASE_GAMES = "masters/world-championships.pgn.zst"
FORTRESSES = [
    "4k3/8/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/R3K3 w - - 0 1",
    "3B4/1r2p3/r2p1p2/bkp1P1p1/1p1P1PPp/p1P1K2P/PPB5/8 w - - 0 1",
    "8/8/3k4/1p1p1p1p/1P1P1P1P/8/3K4/3B4 w - - 0 1",
    "k7/P7/2N5/8/8/4K3/8/8 w - - 0 1",
    "8/Bk6/1P6/8/8/4K3/8/8 w - - 0 1",
    "1k6/p7/P7/8/4B3/4K3/8/8 w - - 0 1",
    "6k1/6b1/8/4n3/8/8/3K4/1Q6 w - - 0 1",
    "5k2/1R6/5P2/6K1/2b5/8/8/8 b - - 0 1",
]
QUESTIONS = [
    "What is the threat?",
    "Is my king safe?",
    "What is hanging?",
    "What is the plan?",
    "What are Black's weaknesses?",
    "What is the piece on {man} doing?",
    "Who controls {centre}?",
    "Why not {move}?",
    "{move} or {other_move}?",
]

Words = list[str]


@dataclass
class Stage:
    """Each method gives the words of one command, from the position of a game."""

    data: Path
    database: Path
    rng: random.Random

    def any_move(self, board: chess.Board) -> str:
        return board.san(self.rng.choice(list(board.legal_moves)))

    def game(self, board: chess.Board) -> Words:
        return ["explain", board.fen()]

    def move(self, board: chess.Board) -> Words:
        return [*self.game(board), "--move", self.any_move(board)]

    def question(self, board: chess.Board) -> Words:
        question = self.rng.choice(QUESTIONS).format(
            man=chess.square_name(self.rng.choice(sorted(board.piece_map()))),
            centre=self.rng.choice(["d4", "e4", "d5", "e5"]),
            move=self.any_move(board),
            other_move=self.any_move(board),
        )
        return ["ask", board.fen(), question]

    def people(self, board: chess.Board) -> Words:
        words = self.rng.choice([self.game, self.move])(board)
        return [*words, "--rating", self.rng.choice(RATINGS)]

    def chances(self, board: chess.Board) -> Words:
        return ["chances", board.fen(), "--rating", self.rng.choice(RATINGS)]

    def puzzle(self, _: chess.Board) -> Words:
        rows = head_of(self.data / "puzzles/lichess-puzzles.csv.zst").splitlines()[1:-1]
        fen, moves = self.rng.choice(rows).split(",")[1:3]
        board = chess.Board(fen)
        board.push_uci(moves.split()[0])
        return self.game(board)

    def ending(self, _: chess.Board) -> Words:
        rows = (self.data / "suites/eet.epd").read_text(errors="replace").strip().splitlines()
        return ["explain", " ".join(self.rng.choice(rows).split()[:4])]

    def fortress(self, _: chess.Board) -> Words:
        board = chess.Board(self.rng.choice(FORTRESSES))
        board = self.rng.choice([board, board.mirror()])
        return self.game(self.rng.choice([board, board.transform(chess.flip_horizontal)]))

    def tables(self, _: chess.Board) -> Words:
        board = chess.Board(None)
        while not board.is_valid() or board.is_game_over():
            men = self.rng.choice(TABLE_ENDINGS)
            squares = self.rng.sample(chess.SQUARES, len(men))
            board.set_piece_map(dict(zip(squares, map(chess.Piece.from_symbol, men), strict=True)))
            board.turn = self.rng.choice(chess.COLORS)
        words = self.rng.choice([self.game, self.move])(board)
        return [*words, "--syzygy", str(self.data / "syzygy")]

    def opening(self, _: chess.Board) -> Words:
        book = self.data / "openings/performance.bin"
        board = chess.Board()
        with chess.polyglot.open_reader(book) as reader:
            for _ply in range(self.rng.randrange(2, 10)):
                if entries := list(reader.find_all(board)):
                    board.push(self.rng.choice(entries).move)
        return [*self.game(board), "--book", str(book), "--db", str(self.database)]

    def rota(self) -> list[Callable[[chess.Board], Words]]:
        usual = [self.game, self.move, self.question, self.puzzle]
        rare = [self.people, self.chances, self.ending, self.fortress, self.tables, self.opening]
        return usual * 2 + rare


def explanations(kibitz: Path, data: Path, count: int, seed: int) -> Iterator[Json]:
    """Each has at least `fen` and `claims`."""
    with tempfile.TemporaryDirectory() as folder:
        stage = Stage(data, Path(folder) / "games.db", random.Random(seed))
        importing = ["db", "import", str(data / DATABASE_GAMES), "--db", str(stage.database)]
        subprocess.run([str(kibitz), *importing], capture_output=True, check=True)
        rota = stage.rota()
        for index, fen in enumerate(sample_fens(data, count, seed)):
            words = rota[index % len(rota)](chess.Board(fen))
            words += ["--json", "--nodes", NODES, "--level", LEVELS[index % len(LEVELS)]]
            output = subprocess.run([str(kibitz), *words], capture_output=True, check=True).stdout
            yield json.loads(output)


def sample_claims(items: list[Json], count: int, seed: int) -> list[Json]:
    """Items of one claim each, with no text twice.

    A kind's share goes by the square root of how often it is said, so that rare kinds get a turn.
    """
    rng = random.Random(seed)
    pool = {claim["text"]: (item["fen"], claim) for item in items for claim in item["claims"]}
    often = Counter(claim["kind"] for _, claim in pool.values())
    drawn = sorted(pool.values(), key=lambda it: rng.expovariate(often[it[1]["kind"]] ** -0.5))
    return [
        {"fen": fen, "claims": [{k: v for k, v in claim.items() if k != "arrows"}], "sentences": []}
        for fen, claim in drawn[:count]
    ]
