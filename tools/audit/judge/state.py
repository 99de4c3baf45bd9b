"""The state of the game, the move to play and what its line wins: docs/explain.md."""

import chess

from .board import (
    balance,
    gained,
    is_at_home,
    points,
    surplus,
    taken_square,
)
from .claim import Claim, Register

check = Register()


@check("game_over", "checkmate stalemate insufficient_material fifty_moves repetition")
def game_over(claim: Claim) -> None:
    board = claim.board
    assert {
        "checkmate": board.is_checkmate() and board.turn == claim.enemy,
        "stalemate": board.is_stalemate(),
        "insufficient_material": board.is_insufficient_material(),
        "fifty_moves": board.is_fifty_moves(),
        "repetition": board.is_repetition(),
    }[claim.variant]


@check("verdict", "level slightly_better clearly_better winning mate mated distant_mate")
@check("verdict", "book_win book_draw usual_win usual_draw no_win_found draws_by_simplifying")
def verdict(claim: Claim) -> None:
    """Whether it is right is for the search to say: see consequences.py."""
    assert not claim.board.is_game_over()
    named = claim.enemy if claim.variant in ("mated", "no_win_found") else claim.side
    assert chess.COLOR_NAMES[not named].title() not in claim.text


@check("expected_outcome", "win converts mate draw likely_win win_or_draw open")
def expected_outcome(claim: Claim) -> None:
    shares = [share for name, share in claim.details.items() if name.endswith("_percent")]
    assert all(share >= 0 for share in shares)
    assert sum(shares) <= 101  # each is rounded


@check("expected_outcome", "drawn_line")
def drawn_line(claim: Claim) -> None:
    assert claim.details["draw_percent"] == 100


@check("material", "level ahead ahead_but_level ahead_but_worse imbalance")
@check("material", "leaves_level leaves_ahead leaves_imbalance already_ahead already_imbalance")
def material(claim: Claim) -> None:
    assert claim.details["material"] == surplus(claim.board, claim.side)
    if claim.variant.startswith("already"):
        assert len(claim.path) == 1
    if claim.variant in ("level", "leaves_level"):
        assert balance(claim.board, claim.side) == 0
    elif "ahead" in claim.variant:
        assert balance(claim.board, claim.side) > 0


def check_capture(claim: Claim, ply: int = 0) -> None:
    """The first man takes the second."""
    board, move = claim.boards[ply], claim.line[ply]
    assert board.is_capture(move)
    assert claim.men[:2] == [move.from_square, taken_square(board, move)]


def check_material_is_back(claim: Claim) -> None:
    """The capture answers one on the same square, or makes up for what its side lacks."""
    board, now = claim.board, balance(claim.board, claim.side)
    taken = balance(claim.moved, claim.side) - now
    if board.move_stack and board.peek().to_square == claim.landing:
        earlier = board.copy()
        earlier.pop()
        if balance(earlier, claim.side) > now:
            return
    assert now < 0, "nothing is missing"
    assert now + taken >= (-2 if taken >= 3 else 0), "the material is not back"


def check_is_regained(claim: Claim) -> None:
    """Its side is behind, and short of some kind of man that the line gets for it."""

    def surplus(board: chess.Board, kind: tuple[chess.PieceType, ...]) -> int:
        own = sum(len(board.pieces(man, claim.side)) for man in kind)
        return own - sum(len(board.pieces(man, claim.enemy)) for man in kind)

    kinds = [(chess.PAWN,), (chess.KNIGHT, chess.BISHOP), (chess.ROOK,), (chess.QUEEN,)]
    lacking = [kind for kind in kinds if surplus(claim.board, kind) < 0]
    assert balance(claim.board, claim.side) < 0
    assert any(surplus(claim.end, kind) > surplus(claim.board, kind) for kind in lacking)


def check_gain(claim: Claim, winner: chess.Color) -> None:
    assert claim.details["material"] == gained(claim.board, claim.end, winner)
    assert points(claim.details["material"]) > 0
    if "promotion" in claim.variant or "queens" in claim.variant:
        own = [board.peek() for board in claim.boards[1:] if board.turn != winner]
        assert any(move.promotion == chess.QUEEN for move in own)


def check_mate(claim: Claim, winner: chess.Color) -> None:
    assert claim.end.is_checkmate()
    assert claim.end.turn != winner
    moves = sum(board.turn != winner for board in claim.boards[1:])
    assert claim.details.get("mate_in", moves) == moves


@check("wins_material", "capture line regains promotion cannot_be_saved cannot_stop_promotion")
def wins_material(claim: Claim) -> None:
    check_gain(claim, claim.side)
    assert (claim.board.turn == claim.enemy) == claim.variant.startswith("cannot")
    if claim.variant == "capture":
        check_capture(claim)
    if claim.variant == "regains":
        check_is_regained(claim)


@check("mate", "in_one line defence forced_defence")
def mate(claim: Claim) -> None:
    check_mate(claim, claim.side)
    assert claim.variant != "in_one" or len(claim.line) == 1
    assert claim.variant != "forced_defence" or claim.board.legal_moves.count() == 1


@check("mate", "long long_defence")
def long_mate(claim: Claim) -> None:
    assert (claim.board.turn == claim.side) == (claim.variant == "long")
    assert not claim.end.is_checkmate() or claim.end.turn == claim.enemy


@check("best_move", "plain forced answers_check takes_back takes trade resists castles develops")
@check("best_move", "reply free_choice")
def best_move(claim: Claim) -> None:
    board = claim.board
    assert board.turn == claim.side
    assert claim.men[0] == claim.origin
    match claim.variant:
        case "forced":
            assert board.legal_moves.count() == 1
        case "answers_check":
            assert board.is_check()
        case "takes":
            check_capture(claim)
        case "takes_back":
            check_capture(claim)
            check_material_is_back(claim)
        case "trade":
            check_capture(claim)
            assert claim.line[1].to_square == claim.landing
        case "castles":
            assert board.is_castling(claim.line[0])
        case "develops":
            assert is_at_home(board, claim.origin)


@check("only_move", "others_lose only_win only_advantage others_worse")
@check("only_move", "only_trade_wins only_trade_is_sure")
def only_move(claim: Claim) -> None:
    assert claim.board.turn == claim.side
    assert claim.board.legal_moves.count() > 1


@check("equal_moves")
def equal_moves(claim: Claim) -> None:
    others = claim.details["alternatives"]
    assert len(set(others)) == len(others) > 0
    assert all(claim.board.parse_uci(move) not in claim.line[:1] for move in others)
