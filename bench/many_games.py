"""Time and memory of `review` and `report` at 100 and 1,000 games: python3 -m bench.many_games"""

import argparse
import io
import tempfile
from pathlib import Path

import chess.pgn

from bench.games import sample_games
from bench.programs import KIBITZ, describe_machine, measure

SIZES = (100, 1000)


def openings_of(text: bytes, count: int, plies: int) -> list[chess.pgn.Game]:
    stream = io.StringIO(text.decode(errors="replace"))
    games: list[chess.pgn.Game] = []
    while len(games) < count and (game := chess.pgn.read_game(stream)):
        board = game.board()
        for move in list(game.mainline_moves())[:plies]:
            board.push(move)
        games.append(chess.pgn.Game.from_board(board))
    return games


def write_games(path: Path, games: list[chess.pgn.Game], count: int) -> None:
    """Repeats the games, so that the work stays the same, under dates that tell them apart."""
    with path.open("w") as file:
        for number in range(count):
            game = games[number % len(games)]
            game.headers.update(White="Anna", Black="Ben", Date=f"{1000 + number}.01.01")
            print(game, end="\n\n", file=file)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nodes", default="2000", help="the effort for a move")
    parser.add_argument("--plies", type=int, default=1000, help="cut each game here")
    parser.add_argument("--threads", default="2")
    options = parser.parse_args()
    description, text = sample_games()
    games = openings_of(text, SIZES[0], options.plies)
    print(f"{description}; {describe_machine()}")
    effort = ["--nodes", options.nodes, "--threads", options.threads, "--hash", "1"]
    with tempfile.TemporaryDirectory() as folder:
        for size in SIZES:
            write_games(Path(folder, f"{size}.pgn"), games, size)
        for job in (["review"], ["report", "--all-players"]):
            command = [KIBITZ, *job, *effort, "-o", f"{folder}/out.json"]
            few, many = (measure([*command, f"{folder}/{size}.pgn"]) for size in SIZES)
            print(
                f"{job[0]}: {few.core_seconds:.2f} and {many.core_seconds:.2f} core seconds "
                f"({many.core_seconds / few.core_seconds:.1f} times), "
                f"{few.peak_megabytes:.1f} and {many.peak_megabytes:.1f} MB"
            )


if __name__ == "__main__":
    main()
