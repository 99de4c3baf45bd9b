"""Judges the geometry of motifs with python-chess, from their definitions in docs/tactics.md."""

import chess
from claim_judge import check_claim, play

WORTH = {"p": 1, "n": 3, "b": 3, "r": 5, "q": 9, "k": 100}


def worth(board, square):
    return WORTH[board.piece_at(square).symbol().lower()]


def balance(board, side):
    return sum(
        WORTH[man.symbol().lower()] * (1 if man.color == side else -1)
        for man in board.piece_map().values()
    )


def are_lined_up(board, slider, front, rear):
    lifted = board.copy(stack=False)
    lifted.remove_piece_at(front)
    return (
        front in board.attacks(slider)
        and rear not in board.attacks(slider)
        and rear in lifted.attacks(slider)
    )


def guards_through_mover(board, guard, move):
    lifted = board.copy(stack=False)
    lifted.remove_piece_at(move.from_square)
    return move.to_square in lifted.attacks(guard)


class Motif:
    """One method for each kind."""

    def __init__(self, root, claim):
        path = play(root, claim["after"])
        self.board = path[-1]
        self.before = path[-2] if len(path) > 1 else None
        self.boards = play(self.board, claim["line"])
        self.line = [chess.Move.from_uci(move) for move in claim["line"]]
        self.men = [chess.parse_square(man[1:]) for man in claim["men"]]
        self.squares = [chess.parse_square(square) for square in claim["squares"]]
        self.side = claim["side"] == "white"
        self.variant = claim["details"].get("variant")

    def fork(self):
        forker, *targets = self.men
        assert len(targets) >= 2
        assert all(target in self.board.attacks(forker) for target in targets)
        assert all(self.board.color_at(target) != self.side for target in targets)

    def double_attack(self):
        assert self.men[1] in self.board.attacks(self.men[0])
        passed = play(self.board, ["0000"])[-1]
        tries = [move.uci() for move in passed.legal_moves if move.to_square == self.squares[0]]
        assert any(play(passed, [move])[-1].is_checkmate() for move in tries)

    def pin(self):
        slider, front, rear = self.men
        assert are_lined_up(self.board, slider, front, rear)
        assert worth(self.board, rear) > worth(self.board, front)
        if self.variant in ("cannot_take", "cannot_block"):
            assert self.squares[0] in self.board.attacks(front)
            assert self.squares[0] not in self.board.pin(not self.side, front)

    def skewer(self):
        slider, front, rear = self.men
        assert are_lined_up(self.board, slider, front, rear)
        assert worth(self.board, front) >= worth(self.board, rear)

    def x_ray(self):
        assert are_lined_up(self.board, *self.men)

    def discovered_attack(self):
        slider, target, mover, *prey = self.men
        assert target in self.board.attacks(slider)
        assert target not in self.before.attacks(slider)
        assert all(square in self.board.attacks(mover) for square in prey)

    def double_check(self):
        assert set(self.board.checkers()) == set(self.men[:2])

    def clearance(self):
        assert self.before.color_at(self.squares[0]) == self.side
        assert self.line[1] not in self.before.legal_moves
        assert self.boards[2].is_check()

    def trapped_piece(self):
        trapped, attacker = self.men
        assert trapped in self.board.attacks(attacker)
        for move in self.board.legal_moves:
            if move.from_square == trapped:
                moved = play(self.board, [move.uci()])[-1]
                assert any(reply.to_square == move.to_square for reply in moved.legal_moves)

    def in_between_move(self):
        assert self.line[1].to_square == self.men[1]
        assert self.line[1] in self.before.legal_moves

    def promotion(self):
        assert chess.square_rank(self.men[0]) in (0, 7)
        assert len(self.board.pieces(chess.PAWN, self.side)) + 1 == len(
            self.before.pieces(chess.PAWN, self.side)
        )

    def deflection(self):
        reply, use = self.line[:2]
        assert reply.from_square == self.men[1]
        assert use.to_square == self.squares[0]
        assert guards_through_mover(self.board, self.men[1], use)

    def overloading(self):
        capture, recapture, use = self.line[:3]
        assert capture.to_square == recapture.to_square == self.men[2]
        assert recapture.from_square == self.men[1]
        assert guards_through_mover(self.board, self.men[1], use)

    def removing_defender(self):
        assert self.line[0].to_square == self.men[1]
        assert self.line[2].to_square == self.squares[0]
        assert self.squares[0] in self.board.attacks(self.men[1])

    def interference(self):
        assert self.squares[0] in self.before.attacks(self.men[1])
        assert self.squares[0] not in self.board.attacks(self.men[1])

    def attraction(self):
        assert (self.line[0].from_square, self.line[0].to_square) == (self.men[1], self.men[0])
        assert self.boards[2].attackers(self.side, self.men[0])

    def sacrifice(self):
        assert self.line[0].to_square == self.men[0]
        assert balance(self.boards[2], self.side) < balance(self.before, self.side)

    def perpetual_check(self):
        assert all(board.is_check() for board in self.boards[1::2])
        assert self.boards[-1].epd() in [board.epd() for board in self.boards[:-1]]

    def stalemate_trick(self):
        assert self.boards[-1].is_stalemate()

    def mating_net(self):
        assert self.boards[-1].is_checkmate()
        assert all(square in self.board.attacks(self.men[0]) for square in self.squares)

    def back_rank_mate(self):
        assert self.board.is_checkmate()
        assert chess.square_rank(self.men[0]) == chess.square_rank(self.men[1]) in (0, 7)
        assert all(self.board.color_at(square) != self.side for square in self.men[2:])

    def smothered_mate(self):
        assert self.board.is_checkmate()
        assert self.board.piece_type_at(self.men[0]) == chess.KNIGHT
        assert set(self.men[2:]) == set(self.board.attacks(self.men[1]))


def check_motif(root, claim):
    check_claim(root, claim)
    motif = Motif(root, claim)
    if claim["kind"].endswith("_mate"):
        assert motif.board.is_checkmate()
    if hasattr(Motif, claim["kind"]):
        getattr(motif, claim["kind"])()
