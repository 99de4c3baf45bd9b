"""Measures kibitz's speed and memory beside Stockfish and pgn-extract. Use a quiet machine.

The programs take turns, so that a change in the machine's load falls on both. Each figure is the
median of the repeats, and each ratio is followed by its range over them.
"""

import argparse
import json
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import median

import chess
import chess.engine

from bench.games import sample_games
from bench.programs import KIBITZ, MEGABYTE, describe_machine, find_program, measure, output_of

POSITION_STEP = 3  # every third position of `kibitz bench`
GAME_POSITION_COUNT = 30  # the rest are bare endings and mates, where speed is untypical
MOVE_SECONDS = 0.2
HASH_MB = 16
PGN_MEGABYTES = 8
PGN_GROWTH = 8  # memory is measured again on a file this many times as large
PERFT_TASKS = (
    (chess.STARTING_FEN, 6, 119_060_324),
    ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 5, 193_690_690),
)


def print_row(label: str, ours: str, theirs: str = "", ratio: str = "") -> None:
    print(f"{label:<38}{ours:>10}{theirs:>13}  {ratio}".rstrip(), flush=True)


def describe_ratio(numerators: Sequence[float], denominators: Sequence[float]) -> str:
    ratios = [a / b for a, b in zip(numerators, denominators, strict=True)]
    return f"{median(ratios):.2f} x ({min(ratios):.2f} to {max(ratios):.2f})"


def print_comparison(label: str, ours: Sequence[float], theirs: Sequence[float]) -> None:
    print_row(label, f"{median(ours):.2f}", f"{median(theirs):.2f}", describe_ratio(ours, theirs))


def take_turns(repeats: int, *trials: Callable[[], float]) -> list[list[float]]:
    """The results of each trial, which are run in rotation."""
    rounds = [[trial() for trial in trials] for _ in range(repeats)]
    return [list(results) for results in zip(*rounds, strict=True)]


def sample_positions() -> list[str]:
    fens = output_of(KIBITZ, "bench", "--positions").splitlines()
    return fens[:GAME_POSITION_COUNT:POSITION_STEP]


def search_speed(program: str, threads: int, fens: Sequence[str]) -> float:
    """Millions of nodes a second, as the engine counts and times them."""
    nodes, seconds = 0, 0.0
    with chess.engine.SimpleEngine.popen_uci(program) as engine:
        engine.configure({"Threads": threads, "Hash": HASH_MB})
        for fen in fens:
            info = engine.analyse(chess.Board(fen), chess.engine.Limit(time=MOVE_SECONDS), game=fen)
            nodes += info["nodes"]
            seconds += info["time"]
    return nodes / seconds / 1e6


def report_search(repeats: int) -> None:
    fens = sample_positions()
    programs = (KIBITZ, find_program("stockfish"))
    trials = [partial(search_speed, name, threads, fens) for threads in (1, 2) for name in programs]
    ours_one, theirs_one, ours_two, theirs_two = take_turns(repeats, *trials)
    print_row(f"Search: {len(fens)} positions, {MOVE_SECONDS} s each", "kibitz", "Stockfish")
    print_comparison("  M nodes/s, one thread", ours_one, theirs_one)
    print_comparison("  M nodes/s, two threads", ours_two, theirs_two)
    print_comparison(
        "  gain from the second thread",
        [two / one for two, one in zip(ours_two, ours_one, strict=True)],
        [two / one for two, one in zip(theirs_two, theirs_one, strict=True)],
    )


def converse(process: "subprocess.Popen[str]", commands: str, last_reply: str) -> str:
    assert process.stdin is not None
    assert process.stdout is not None
    print(commands, file=process.stdin, flush=True)
    for line in process.stdout:
        if line.startswith(last_reply):
            return str(line)
    raise SystemExit(f"the engine ended without saying {last_reply!r}")


def perft_speed(program: str) -> float:
    """Millions of leaves a second, leaving out the engine's start-up."""
    pipe = subprocess.PIPE
    with subprocess.Popen([program], stdin=pipe, stdout=pipe, text=True) as process:
        converse(process, "uci\nisready", "readyok")
        start = time.perf_counter()
        for fen, depth, leaves in PERFT_TASKS:
            reply = converse(process, f"position fen {fen}\ngo perft {depth}", "Nodes searched")
            if int(reply.split()[-1]) != leaves:
                raise SystemExit(f"{program} miscounts {fen}: {reply}")
        seconds = time.perf_counter() - start
    return sum(leaves for _, _, leaves in PERFT_TASKS) / seconds / 1e6


def report_perft(repeats: int) -> None:
    ours, theirs = take_turns(
        repeats, partial(perft_speed, KIBITZ), partial(perft_speed, find_program("stockfish"))
    )
    print_row("Perft: start 6, Kiwipete 5", "kibitz", "Stockfish")
    print_comparison("  M leaves/s", ours, theirs)


def reading_speed(command: Sequence[str], path: Path) -> float:
    return path.stat().st_size / MEGABYTE / measure([*command, str(path)]).core_seconds


def report_pgn(repeats: int) -> None:
    pgn_extract = find_program("pgn-extract")
    our_check, their_check = [KIBITZ, "pgn", "--check"], [pgn_extract, "-r", "--quiet"]
    commands = (our_check, their_check, [KIBITZ, "pgn"], [pgn_extract, "--quiet"])
    description, text = sample_games()
    text *= max(1, round(PGN_MEGABYTES * MEGABYTE / len(text)))
    with tempfile.TemporaryDirectory() as folder:
        small, large = Path(folder, "small.pgn"), Path(folder, "large.pgn")
        small.write_bytes(text)
        large.write_bytes(text * PGN_GROWTH)
        speeds = take_turns(repeats, *(partial(reading_speed, c, small) for c in commands))
        print_row(f"PGN: {len(text) / MEGABYTE:.0f} MB of {description}", "kibitz", "pgn-extract")
        print_comparison("  MB/core-s, checking every move", speeds[0], speeds[1])
        print_comparison("  MB/core-s, checking and writing", speeds[2], speeds[3])
        ours, theirs, ours_large = (
            f"{measure([*command, str(path)]).peak_megabytes:.1f}"
            for command, path in ((our_check, small), (their_check, small), (our_check, large))
        )
    print_row("  peak MB", ours, theirs)
    print_row(f"  peak MB, {PGN_GROWTH} times the games", ours_large)


def start_up_ms(command: Sequence[str], stdin: str) -> float:
    return 1000 * median(measure(command, stdin).wall_seconds for _ in range(3))


def report_explain(repeats: int) -> None:
    fens = sample_positions()
    costs = [measure([KIBITZ, "explain", fen]) for fen in fens]
    handshake = "uci\nisready\nquit\n"
    ours, theirs, shortest = take_turns(
        repeats,
        partial(start_up_ms, [KIBITZ], handshake),
        partial(start_up_ms, [find_program("stockfish")], handshake),
        partial(start_up_ms, [KIBITZ, "explain", fens[0], "--nodes", "1"], ""),
    )
    print_row(f"Explain: {len(fens)} positions, defaults", "kibitz", "Stockfish")
    print_row("  core-seconds, median", f"{median(cost.core_seconds for cost in costs):.2f}")
    print_row("  core-seconds, most", f"{max(cost.core_seconds for cost in costs):.2f}")
    print_row("  peak MB, most", f"{max(cost.peak_megabytes for cost in costs):.1f}")
    print_row("  ms in all with --nodes 1", f"{median(shortest):.2f}")
    print_comparison("  ms to start, answer isready and quit", ours, theirs)


REPORTS = {
    "search": report_search,
    "perft": report_perft,
    "pgn": report_pgn,
    "explain": report_explain,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=REPORTS, default=list(REPORTS))
    parser.add_argument("--repeats", type=int, default=3)
    arguments = parser.parse_args()
    if arguments.repeats < 1:
        parser.error("--repeats must be at least 1")

    kernel = json.loads(output_of(KIBITZ, "bench", "--depth", "1", "--json"))["kernel"]
    with chess.engine.SimpleEngine.popen_uci(find_program("stockfish")) as stockfish:
        peer = stockfish.id["name"]
    print(f"{output_of(KIBITZ, '--version').strip()} ({kernel} kernel) and {peer}")
    print(describe_machine())
    for name in arguments.only:
        print()
        REPORTS[name](arguments.repeats)


if __name__ == "__main__":
    main()
