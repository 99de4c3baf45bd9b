"""A claim replayed on the board, and the register of checks."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

import chess

PLAIN = "plain"  # stands for a claim that has no variant


def variant_of(written: Any) -> str:
    return str(written["details"].get("variant", PLAIN))


def play(board: chess.Board, moves: Iterable[str]) -> list[chess.Board]:
    """The boards before each move and after the last. Fails on an illegal move."""
    boards = [board]
    for text in moves:
        board = board.copy(stack=2)
        assert text != "0000" or not board.is_check(), "a pass in check"
        board.push_uci(text)
        boards.append(board)
    return boards


@dataclass(frozen=True)
class Claim:
    kind: str
    variant: str
    text: str
    side: chess.Color
    details: dict[str, Any]
    path: list[chess.Board]  # from the root to where the claim holds
    boards: list[chess.Board]  # from there to the end of its line
    men: list[chess.Square]
    squares: list[chess.Square]

    @staticmethod
    def read(root: chess.Board, written: Any) -> "Claim":
        path = play(root, written["after"])
        men = [chess.parse_square(man[1:]) for man in written["men"]]
        for man, square in zip(written["men"], men, strict=True):
            assert path[-1].piece_at(square) == chess.Piece.from_symbol(man[0]), "no such man"
        return Claim(
            kind=written["kind"],
            variant=variant_of(written),
            text=written["text"],
            side=written["side"] == "white",
            details=written["details"],
            path=path,
            boards=play(path[-1], written["line"]),
            men=men,
            squares=[chess.parse_square(square) for square in written["squares"]],
        )

    @property
    def enemy(self) -> chess.Color:
        return not self.side

    @property
    def board(self) -> chess.Board:
        """Where the claim holds."""
        return self.boards[0]

    @property
    def before(self) -> chess.Board:
        """Before the last move of `after`."""
        return self.path[-2]

    @property
    def moved(self) -> chess.Board:
        """After the first move of the line."""
        return self.boards[1]

    @property
    def end(self) -> chess.Board:
        return self.boards[-1]

    @property
    def whole(self) -> list[chess.Board]:
        return self.path + self.boards[1:]

    @property
    def line(self) -> list[chess.Move]:
        return [board.peek() for board in self.boards[1:]]

    @property
    def origin(self) -> chess.Square:
        return self.line[0].from_square

    @property
    def landing(self) -> chess.Square:
        return self.line[0].to_square

    @property
    def own_king(self) -> chess.Square:
        return self.board.pieces(chess.KING, self.side).pop()

    @property
    def enemy_king(self) -> chess.Square:
        return self.board.pieces(chess.KING, self.enemy).pop()

    def type_of(self, index: int) -> chess.PieceType | None:
        return self.board.piece_type_at(self.men[index])

    def are(self, squares: Iterable[chess.Square], color: chess.Color, *types: int) -> bool:
        """Whether there are some, and all are of that colour and, if given, of those types."""
        men = [self.board.piece_at(square) for square in squares]
        return bool(men) and all(
            man and man.color == color and (not types or man.piece_type in types) for man in men
        )

    def reach(self) -> set[chess.Square]:
        """What the man that makes the first move of the line then attacks."""
        return set(self.moved.attacks(self.landing))

    def new_reach(self) -> set[chess.Square]:
        return self.reach() - set(self.board.attacks(self.origin))


Check = Callable[[Claim], None]


@dataclass(frozen=True)
class Entry:
    kinds: list[str]
    variants: list[str]
    run: Check

    def covers(self, kind: str, variant: str) -> bool:
        return kind in self.kinds and variant in self.variants


@dataclass
class Register:
    """`@check("kind ...", "variant ...")`. Variants are spelt out, so a new one is not passed."""

    entries: list[Entry] = field(default_factory=list)

    def __call__(self, kinds: str, variants: str = PLAIN) -> Callable[[Check], Check]:
        def add(run: Check) -> Check:
            self.entries.append(Entry(kinds.split(), variants.split(), run))
            return run

        return add
