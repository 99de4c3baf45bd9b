"""Judges the claims that rest on endgame tables, by Syzygy's and Gaviota's through python-chess."""

from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import chess
import chess.gaviota
import chess.syzygy

from .judge.claim import Claim

GAVIOTA = Path("/usr/share/gaviotatb/gtb4")
GAVIOTA_MEN = 3
FIFTY_MOVE_PLIES = 100
WIN, DRAW, LOSS = 1, 0, -1

# For the claim's side.
VERDICTS = {"table_mate": WIN, "table_mated": WIN, "table_win": WIN, "table_draw": DRAW}
# With the claim's side to move, and with the other.
ZUGZWANGS = {"mover_loses": (LOSS, DRAW), "mover_draws": (DRAW, WIN), "either_loses": (LOSS, WIN)}
ENDS = {
    "stalemate": chess.Board.is_stalemate,
    "repetition": chess.Board.is_repetition,
    "fifty_moves": chess.Board.is_fifty_moves,
    "insufficient_material": chess.Board.is_insufficient_material,
}
# Before the move and after it.
MOVES = {
    **dict.fromkeys(("wins", "wins_slowly", "reply_wins", "would_win"), (WIN, WIN)),
    **dict.fromkeys(("draws", "holds", "tries", "reply_draws", "would_draw"), (DRAW, DRAW)),
    **dict.fromkeys(("win_to_draw", "win_to_end", "win_too_late"), (WIN, DRAW)),
    **dict.fromkeys(("stays_lost", "loses", "loses_sooner"), (LOSS, LOSS)),
    **dict.fromkeys(ENDS, (DRAW, DRAW)),
    "win_to_loss": (WIN, LOSS),
    "draw_to_loss": (DRAW, LOSS),
}


def rests_on_tables(kind: str, variant: str) -> bool:
    return kind in ("only_moves", "mutual_zugzwang", "table_move") or variant.startswith(
        ("table_", "too_late")
    )


def after(board: chess.Board, move: chess.Move) -> chess.Board:
    board = board.copy()
    board.push(move)
    return board


def repeated_positions(board: chess.Board) -> frozenset[str]:
    """Those that have stood twice, and so would end the game."""
    board = board.copy()
    seen = Counter([board.epd()])
    while board.move_stack and board.halfmove_clock:
        board.pop()
        seen[board.epd()] += 1
    return frozenset(epd for epd, count in seen.items() if count > 1)


@dataclass(frozen=True)
class MateSearch:
    """Plays every line out to mate, for Gaviota's distances only tell which to give up."""

    gaviota: chess.gaviota.PythonTablebase
    winner: chess.Color
    repeated: frozenset[str]
    known: dict[tuple[str, int], bool] = field(default_factory=dict)

    def mates(self, board: chess.Board, plies: int) -> bool:
        if board.is_game_over():
            return board.is_checkmate() and plies >= 0
        attacks = board.turn == self.winner
        distance = self.gaviota.probe_dtm(board) * (1 if attacks else -1)
        if not 0 < distance <= plies:
            return False
        if not self.repeated:
            return True
        replies = (self.arrives(after(board, move), plies - 1) for move in board.legal_moves)
        return any(replies) if attacks else all(replies)

    def arrives(self, board: chess.Board, plies: int) -> bool:
        key = (board.epd(), plies)
        if key not in self.known:
            board.clear_stack()
            self.known[key] = key[0] not in self.repeated and self.mates(board, plies)
        return self.known[key]


@dataclass(frozen=True)
class Tables:
    syzygy: chess.syzygy.Tablebase
    gaviota: chess.gaviota.PythonTablebase | None

    def unhurried(self, board: chess.Board, side: chess.Color) -> int:
        """The result if there were no fifty-move rule."""
        wdl = self.syzygy.probe_wdl(board)
        return ((wdl > 0) - (wdl < 0)) * (1 if board.turn == side else -1)

    def results(self, board: chess.Board, side: chess.Color) -> set[int]:
        """Two results where a repetition may come, or Syzygy's rounded distance may just fit."""
        result = self.unhurried(board, side)
        if board.is_checkmate() or result == DRAW:
            return {result}
        spare = FIFTY_MOVE_PLIES - board.halfmove_clock - abs(self.syzygy.probe_dtz(board))
        if spare < 0 or board.is_repetition():
            return {DRAW}
        return {result} if spare > 0 and not repeated_positions(board) else {result, DRAW}

    def check_mate_in(self, board: chess.Board, winner: chess.Color, moves: int) -> None:
        plies = 2 * moves - (board.turn == winner)
        assert board.halfmove_clock + plies <= FIFTY_MOVE_PLIES or board.halfmove_clock == 0
        assert board.is_checkmate() or abs(self.syzygy.probe_dtz(board)) <= plies, "too quick"
        if self.gaviota and len(board.piece_map()) <= GAVIOTA_MEN:
            search = MateSearch(self.gaviota, winner, repeated_positions(board))
            assert search.mates(board, plies), "Gaviota has no mate as quick"
            assert not search.mates(board, plies - 2), "Gaviota has a quicker mate"

    def check_verdict(self, claim: Claim, board: chess.Board) -> None:
        assert VERDICTS.get(claim.variant, DRAW) in self.results(board, claim.side), "other result"
        if claim.variant == "too_late":
            assert self.unhurried(board, claim.side) == WIN, "it is a draw anyway"
        if "mate_in" in claim.details:
            self.check_mate_in(board, claim.side, claim.details["mate_in"])

    def check_only_moves(self, claim: Claim, board: chess.Board) -> None:
        kept = WIN if claim.variant.endswith("win") else DRAW
        for move in board.legal_moves:
            results = self.results(after(board, move), claim.side)
            if move.uci() in claim.details["alternatives"]:
                assert kept in results, f"{move} does not do"
                if "mate_in" in claim.details:
                    self.check_mate_in(after(board, move), claim.side, claim.details["mate_in"] - 1)
            else:
                assert min(results) < kept, f"{move} does too"

    def check_zugzwang(self, claim: Claim, board: chess.Board) -> None:
        moving, waiting = ZUGZWANGS[claim.variant]
        assert moving in self.results(board, claim.side), "other result"
        assert waiting in self.results(after(board, chess.Move.null()), claim.side), "other result"

    def check_move(self, claim: Claim, board: chess.Board) -> None:
        before, then = MOVES[claim.variant]
        moved = after(board, claim.line[0])
        assert before in self.results(board, claim.side), "other result before the move"
        assert then in self.results(moved, claim.side), "other result after the move"
        if claim.variant in ENDS:
            assert ENDS[claim.variant](moved), "the game does not end so"
        if claim.variant == "win_too_late":
            assert self.unhurried(moved, claim.side) == WIN, "it is a draw anyway"
        if "mate_in" in claim.details:
            winner = claim.side if then == WIN else claim.enemy
            self.check_mate_in(moved, winner, claim.details["mate_in"] - (then == WIN))
        if "moves_lost" in claim.details:
            exact = after(board, board.parse_uci(claim.details["alternatives"][0]))
            mate_in, lost = claim.details["mate_in"], claim.details["moves_lost"]
            if then == WIN:
                self.check_mate_in(exact, claim.side, mate_in - lost - 1)
            else:
                self.check_mate_in(exact, claim.enemy, mate_in + lost)

    def find_fault(self, root: chess.Board, written: Any) -> str | None:
        """Passes a claim that does not rest on tables."""
        claim = Claim.read(root, written)
        if not rests_on_tables(claim.kind, claim.variant):
            return None
        board = root.copy()
        for move in written["after"]:
            board.push_uci(move)
        checks = {
            "only_moves": self.check_only_moves,
            "mutual_zugzwang": self.check_zugzwang,
            "table_move": self.check_move,
        }
        try:
            checks.get(claim.kind, self.check_verdict)(claim, board)
        except AssertionError as error:
            return str(error) or "the fifty-move rule comes first"
        except KeyError as error:  # python-chess's sign of a missing table, or of castling rights
            return f"Syzygy cannot judge it: {error}"
        return None


@contextmanager
def open_tables(syzygy: Path) -> Iterator[Tables]:
    """Without Gaviota's files, a distance to mate is only held against its lower bound."""
    with ExitStack() as stack:
        gaviota = None
        if GAVIOTA.is_dir():
            gaviota = stack.enter_context(chess.gaviota.PythonTablebase())
            gaviota.add_directory(str(GAVIOTA))
        yield Tables(stack.enter_context(chess.syzygy.open_tablebase(str(syzygy))), gaviota)
