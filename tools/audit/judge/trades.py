"""Recaptures, and trades that are made, offered or avoided: docs/plans.md."""

import chess
from chess import square_file

from .board import (
    CENTRE,
    CENTRE_FILES,
    PIECES,
    after,
    balance,
    captures_of,
    has_bishop_pair,
    is_at_home,
    is_light,
    king_attackers,
    men_of,
    rank_for,
    scope,
    worth,
)
from .claim import Claim, Register
from .contrast import moves_to
from .pawns import (
    is_bad_bishop,
    is_cover,
    is_doubled,
    is_isolated,
    is_open,
    is_outpost,
    pawn_guards,
    pawns_on,
)
from .state import check_capture

check = Register()

OF_PAWNS = "opens_file opens_file_for_rook centre_pawn attacked_pawn opens_diagonal pawns"
THAT_HARM = "doubles_pawns breaks_cover isolates_pawn spoils_castling"
OF_BISHOPS = "wins_bishop_pair ends_bishop_pair bad_bishop good_bishop"
OF_PIECES = (
    "ahead attacker outpost advanced_piece attacked active_piece cramped defender queens piece"
)


@check("recapture", "plain keeps_pawns opens_file towards_centre centre_pawn develops")
def recapture(claim: Claim) -> None:
    check_capture(claim)
    earlier = claim.board.copy()
    last = earlier.pop()
    assert earlier.is_capture(last)
    assert last.to_square == claim.landing
    by_pawn = claim.type_of(0) == chess.PAWN
    match claim.variant:
        case "keeps_pawns":
            assert not by_pawn
            assert pawn_guards(claim.board, claim.side, claim.landing)
            assert pawns_on(claim.board, claim.side, square_file(claim.landing))
        case "opens_file":
            check_file_cleared(claim, claim.moved)
        case "towards_centre":
            assert by_pawn
            assert abs(square_file(claim.landing) - 3.5) < abs(square_file(claim.origin) - 3.5)
        case "centre_pawn":
            assert by_pawn
            assert claim.landing in CENTRE
        case "develops":
            assert is_at_home(claim.board, claim.origin)


def check_file_cleared(claim: Claim, board: chess.Board) -> None:
    file = square_file(claim.origin)
    assert claim.squares[1] == claim.origin
    assert not pawns_on(board, claim.side, file)
    assert claim.are(claim.men[2:], claim.side, chess.ROOK)
    assert all(square_file(rook) == file for rook in claim.men[2:])


def check_trade(claim: Claim) -> chess.Board:
    """Returns the board after it."""
    check_capture(claim)
    assert claim.line[1].to_square == claim.landing
    assert worth(claim.board, claim.men[0]) == worth(claim.board, claim.men[1])
    return claim.boards[2]


@check("trade", OF_PAWNS)
def trades_pawns(claim: Claim) -> None:
    traded = check_trade(claim)
    assert claim.type_of(0) == chess.PAWN
    match claim.variant:
        case "opens_file":
            assert is_open(traded, square_file(claim.squares[1]))
        case "opens_file_for_rook":
            check_file_cleared(claim, traded)
        case "centre_pawn":
            assert square_file(claim.origin) not in CENTRE_FILES
            assert square_file(claim.landing) in CENTRE_FILES
        case "attacked_pawn":
            assert claim.board.is_attacked_by(claim.enemy, claim.origin)
        case "opens_diagonal":
            assert claim.origin in CENTRE
            assert not traded.piece_at(claim.origin)


@check("trade", THAT_HARM)
def trade_does_harm(claim: Claim) -> None:
    traded, pawns = check_trade(claim), claim.squares[1:]
    match claim.variant:
        case "doubles_pawns":
            assert all(is_doubled(traded, pawn) for pawn in pawns)
            assert set(pawns) <= men_of(traded, claim.enemy, chess.PAWN)
        case "isolates_pawn":
            assert all(is_isolated(traded, pawn) for pawn in pawns)
            assert set(pawns) <= men_of(traded, claim.enemy, chess.PAWN)
        case "breaks_cover":
            assert is_cover(claim.board, claim.enemy_king, claim.line[1].from_square)
        case "spoils_castling":
            assert claim.board.has_castling_rights(claim.enemy)
            assert not traded.has_castling_rights(claim.enemy)


@check("trade", "in_time")
def trades_in_time(claim: Claim) -> None:
    check_trade(claim)
    assert moves_to(claim.board, claim.men[1], claim.squares[1])


@check("trade", OF_BISHOPS)
def trades_bishop(claim: Claim) -> None:
    traded = check_trade(claim)
    if claim.variant == "bad_bishop":
        assert is_bad_bishop(claim.board, claim.origin)
        return
    assert claim.type_of(1) == chess.BISHOP
    if claim.variant == "good_bishop":
        central = pawns_on(claim.board, claim.enemy, *CENTRE_FILES)
        assert {is_light(pawn) for pawn in central} == {not is_light(claim.landing)}
    else:
        assert has_bishop_pair(claim.board, claim.enemy)
        assert has_bishop_pair(traded, claim.side) == (claim.variant == "wins_bishop_pair")


def has_less_space(board: chess.Board, side: chess.Color) -> bool:
    own, theirs = (
        max((rank_for(color, pawn) for pawn in board.pieces(chess.PAWN, color)), default=0)
        for color in (side, not side)
    )
    return own <= 4 < theirs


@check("trade", OF_PIECES)
def trades_piece(claim: Claim) -> None:
    traded, board, taken = check_trade(claim), claim.board, claim.landing
    assert claim.type_of(1) in PIECES
    match claim.variant:
        case "ahead":
            assert balance(traded, claim.side) > 0
        case "attacker":
            assert {taken} < king_attackers(board, claim.own_king)
        case "outpost":
            assert is_outpost(board, claim.enemy, taken)
        case "advanced_piece":
            assert taken in CENTRE or rank_for(claim.enemy, taken) > 4
        case "attacked":
            assert board.is_attacked_by(claim.enemy, claim.origin)
        case "active_piece":
            assert scope(board, taken) >= scope(board, claim.origin) + 3
        case "cramped":
            assert has_less_space(board, claim.side)
        case "defender":
            assert claim.are(claim.men[2:], claim.enemy, chess.PAWN)
            assert claim.men[2] in board.attacks(taken)
        case "queens":
            assert claim.type_of(1) == chess.QUEEN


@check("trade", "swap series series_isolates all_rooks takes")
def other_capture(claim: Claim) -> None:
    check_capture(claim)
    if claim.variant == "all_rooks":
        assert not claim.end.rooks
    if claim.variant == "series_isolates":
        assert set(claim.squares[1:]) <= men_of(claim.end, claim.enemy, chess.PAWN)
        assert all(is_isolated(claim.end, pawn) for pawn in claim.squares[1:])
    if claim.variant != "takes":
        assert balance(claim.end, claim.side) == balance(claim.board, claim.side)


@check("offers_trade", "plain ahead bad_bishop active_piece advanced_piece cramped")
def offers_trade(claim: Claim) -> None:
    rival = claim.men[1]
    assert claim.type_of(0) == claim.type_of(1)
    assert claim.moved.is_legal(chess.Move(rival, claim.landing))
    assert captures_of(after(claim.moved, chess.Move(rival, claim.landing)), claim.landing)
    match claim.variant:
        case "ahead":
            assert balance(claim.board, claim.side) > 0
        case "bad_bishop":
            assert is_bad_bishop(claim.board, claim.origin)
        case "active_piece":
            assert scope(claim.board, rival) > scope(claim.board, claim.origin)
        case "advanced_piece":
            assert rival in CENTRE or rank_for(claim.enemy, rival) > 4
        case "cramped":
            assert has_less_space(claim.board, claim.side)


@check("avoids_trade", "plain bishop_pair behind")
def avoids_trade(claim: Claim) -> None:
    rival = claim.men[1]
    assert worth(claim.board, rival) == worth(claim.board, claim.origin)
    assert claim.origin in claim.board.attacks(rival)
    assert claim.landing not in claim.moved.attacks(rival)
    if claim.variant == "bishop_pair":
        assert claim.type_of(0) == chess.BISHOP
        assert has_bishop_pair(claim.moved, claim.side)
    if claim.variant == "behind":
        assert balance(claim.board, claim.side) < 0
