"""Seeded games that share their openings, for tests of books and of the database."""

import random

import chess
import chess.pgn

RESULTS = ["1-0", "0-1", "1/2-1/2", "*"]
OPENING_PLIES = 6
OPENING_MOVES = ["e4", "d4", "Nf3", "e5", "d5", "Nf6", "Ng1", "Ng8"]


def choose_move(board, chooser):
    """Few openings, so that games transpose and repeat; then the rare kinds of move by choice."""
    moves = list(board.legal_moves)
    if board.ply() < OPENING_PLIES:
        liked = [move for move in moves if board.san(move) in OPENING_MOVES]
    else:
        liked = [m for m in moves if m.promotion or board.is_castling(m) or board.is_en_passant(m)]
    return chooser.choice(liked or moves)


def random_games(count, plies, seed=1):
    chooser = random.Random(seed)
    games = []
    for number in range(count):
        board = chess.Board()
        length = chooser.randint(1, plies)
        while board.ply() < length and not board.is_game_over():
            board.push(choose_move(board, chooser))
        game = chess.pgn.Game.from_board(board)
        game.headers["Round"] = str(number + 1)
        if not board.is_game_over():
            game.headers["Result"] = chooser.choice(RESULTS)
        for tag in ("WhiteElo", "BlackElo"):
            game.headers[tag] = chooser.choice(["?", "999", "1000", "1399", "1400", "2199", "2700"])
        games.append(game)
    return games


def pgn_of(games):
    return "".join(f"{game}\n\n" for game in games)
