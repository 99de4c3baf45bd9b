"""Won endings are converted without tablebases, against Stockfish's defence."""

import chess
import chess.engine
import pytest

ENDINGS = {
    "KQK": "8/8/8/4k3/8/8/8/KQ6 w - - 0 1",
    "KRK": "8/8/8/4k3/8/8/8/KR6 w - - 0 1",
    "KBNK": "7k/8/8/8/8/8/8/KBN5 w - - 0 1",
    "KPK": "3k4/8/8/8/8/8/3P4/3K4 w - - 0 1",
}


@pytest.mark.parametrize("name", ENDINGS)
def test_the_win_is_converted(kibitz, find_program, name):
    board = chess.Board(ENDINGS[name])
    with (
        chess.engine.SimpleEngine.popen_uci(kibitz.path) as attacker,
        chess.engine.SimpleEngine.popen_uci(find_program("stockfish")) as defender,
    ):
        attacker.configure({"OwnTables": False})
        while not (board.is_game_over() or board.is_repetition() or board.is_fifty_moves()):
            engine, nodes = (attacker, 100_000) if board.turn == chess.WHITE else (defender, 10_000)
            board.push(engine.play(board, chess.engine.Limit(nodes=nodes)).move)
    assert board.is_checkmate(), chess.Board(ENDINGS[name]).variation_san(board.move_stack)
