"""What endgame tables prove: docs/tablebases.md. Whether it is so is for ../tables.py to say."""

import chess

from .claim import Claim, Register

check = Register()

MOST_MEN = 7


@check("verdict", "table_mate table_mated table_win table_draw too_late")
@check("expected_outcome", "table_win table_draw")
def verdict(claim: Claim) -> None:
    assert len(claim.board.piece_map()) <= MOST_MEN
    assert not claim.board.is_game_over()
    named = claim.enemy if claim.variant == "table_mated" else claim.side
    assert chess.COLOR_NAMES[not named].title() not in claim.text
    if "mate_in" in claim.details:
        assert (claim.board.turn == claim.side) == (claim.variant == "table_mate")


@check("only_moves", "win draw would_win would_draw")
def only_moves(claim: Claim) -> None:
    assert claim.board.turn == claim.side
    assert 0 < len(claim.details["alternatives"]) < claim.board.legal_moves.count()


@check("mutual_zugzwang", "mover_loses mover_draws either_loses")
def mutual_zugzwang(claim: Claim) -> None:
    assert claim.board.turn == claim.side
    assert not claim.board.is_check()
    assert claim.men == [claim.own_king, claim.enemy_king]


@check("table_move", "wins wins_slowly draws holds tries stays_lost reply_wins reply_draws")
@check("table_move", "stalemate repetition fifty_moves insufficient_material")
@check("table_move", "loses loses_sooner win_to_end")
@check("table_move", "win_to_draw win_too_late win_to_loss draw_to_loss would_win would_draw")
def table_move(claim: Claim) -> None:
    assert claim.board.turn == claim.side
    assert len(claim.line) == 1
