"""Measures `kibitz serve` under load, on loopback. Use a quiet machine.

Requests arrive at random (seeded) whether or not earlier ones have been answered, each with a
position of its own. Times run from the moment at which a request was due.
"""

import argparse
import http.client
import io
import json
import math
import random
import re
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from itertools import islice, pairwise
from pathlib import Path

import chess.pgn

from bench.games import sample_games
from bench.programs import KIBITZ, describe_machine

FIRST_PLY = 16  # later than most openings, which games share
PLY_STRIDE = 11  # odd, so that both sides get to move
MOST_CLIENTS = 512
HANG_SECONDS = 300
SOAK_STAGES = 10
SOAK_LEAVERS = 0.1  # the share of clients who hang up after the first verdict
THESIS_RATES = (0.2, 1.0, 3.0)
USUAL_RATE = 3.0
HEAVY_RATE = 30.0


@dataclass
class Visit:
    """One request. Times are seconds since it was due."""

    outcome: str = "cut off"  # or "answer", "503", "left", or the name of a fault
    total: float = 0.0
    first_seen: dict[str, float] = field(default_factory=dict)  # by event, and "model"
    sentences: list[float] = field(default_factory=list)


@dataclass(frozen=True)
class Server:
    port: int
    process_id: int

    def megabytes(self) -> float:
        status = Path(f"/proc/{self.process_id}/status").read_text()
        return int(re.findall(r"VmRSS:\s*(\d+)", status)[0]) / 1024


@contextmanager
def running_server(flags: Sequence[str], program: str | Path = KIBITZ) -> Iterator[Server]:
    command = [str(program), "serve", "--port", "0", "--json", "--quiet", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        try:
            announcement = json.loads(process.stdout.readline() or "{}")
            if "port" not in announcement:
                raise SystemExit(f"the server did not start: {announcement.get('error', '')}")
            yield Server(announcement["port"], process.pid)
        finally:
            process.terminate()
    if process.returncode != 0:
        raise SystemExit(f"the server ended with status {process.returncode}")


def distinct_positions(pgn: bytes) -> Iterator[str]:
    """A few from each game in turn; later passes over the games take other moves."""
    seen = set()
    for offset in range(PLY_STRIDE):
        games = io.StringIO(pgn.decode(errors="replace"))
        while game := chess.pgn.read_game(games):
            board = game.board()
            for move in game.mainline_moves():
                board.push(move)
                is_chosen = board.ply() >= FIRST_PLY and board.ply() % PLY_STRIDE == offset
                if is_chosen and not board.is_game_over() and board.epd() not in seen:
                    seen.add(board.epd())
                    yield board.fen()
    raise SystemExit("the games hold too few positions for so long a run")


def read_stream(response: http.client.HTTPResponse, due: float, leaves: bool) -> Visit:
    result = Visit()
    event = ""
    for line in response:
        if line.startswith(b"event: "):
            event = line.removeprefix(b"event: ").decode().strip()
        if not line.startswith(b"data: "):
            continue
        elapsed = time.perf_counter() - due
        data = json.loads(line.removeprefix(b"data: "))
        result.first_seen.setdefault(event, elapsed)
        if leaves:
            return Visit("left")
        if event == "sentence":
            result.sentences.append(elapsed)
            result.first_seen.setdefault(data["speaker"], elapsed)
        elif event == "done":
            result.outcome = "answer"
        elif event == "error":
            result.outcome = data["error"]["code"]
    return result


def visit(port: int, fen: str, due: float, leaves: bool) -> Visit:
    body = json.dumps({"fen": fen, "stream": True})
    try:
        with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=HANG_SECONDS)) as link:
            link.request("POST", "/api/v1/explain", body, {"Content-Type": "application/json"})
            with link.getresponse() as response:
                is_stream = response.status == http.client.OK
                result = (
                    read_stream(response, due, leaves) if is_stream else Visit(str(response.status))
                )
    except (OSError, http.client.HTTPException) as fault:
        result = Visit(type(fault).__name__)
    result.total = time.perf_counter() - due
    return result


class Load:
    def __init__(self, positions: Iterator[str], seed: int) -> None:
        self.positions = positions
        self.chance = random.Random(seed)
        self.fault_count = 0

    def apply(self, server: Server, rate: float, seconds: float, leavers: float = 0) -> list[Visit]:
        fens = list(islice(self.positions, max(1, round(rate * seconds))))
        # Given their number, the arrivals of a Poisson process are spread uniformly.
        offsets = sorted(self.chance.uniform(0, seconds) for _ in fens)
        start = time.perf_counter()
        with ThreadPoolExecutor(MOST_CLIENTS) as clients:
            pending = []
            for fen, offset in zip(fens, offsets, strict=True):
                time.sleep(max(0, start + offset - time.perf_counter()))
                leaves = self.chance.random() < leavers
                pending.append(clients.submit(visit, server.port, fen, start + offset, leaves))
        visits = [request.result() for request in pending]
        self.fault_count += sum(each.outcome not in ("answer", "503", "left") for each in visits)
        return visits


def describe_outcomes(visits: Sequence[Visit]) -> str:
    counts = Counter(each.outcome for each in visits)
    return ", ".join(f"{outcome} x {count}" for outcome, count in counts.most_common())


def print_percentiles(label: str, seconds: Sequence[float]) -> None:
    if seconds:
        ordered = sorted(seconds)
        ranks = (math.ceil(share * len(ordered)) - 1 for share in (0.5, 0.95, 0.99))
        figures = "".join(f"{ordered[rank] * 1000:>9.0f}" for rank in ranks)
        print(f"  {label:<26}{figures}{len(ordered):>9}", flush=True)


def report(rate: float, visits: Sequence[Visit]) -> None:
    print(f"\n{rate:g} requests a second: {describe_outcomes(visits)}")
    print(f"  {'milliseconds':<26}{'p50':>9}{'p95':>9}{'p99':>9}{'count':>9}")
    for label, event in [
        ("first verdict", "verdict"),
        ("built-in explanation", "explanation"),
        ("model's first sentence", "model"),
        ("whole answer", "done"),
    ]:
        print_percentiles(
            label, [each.first_seen[event] for each in visits if event in each.first_seen]
        )
    gaps = [later - earlier for each in visits for earlier, later in pairwise(each.sentences)]
    print_percentiles("between sentences", gaps)
    print_percentiles("a 503", [each.total for each in visits if each.outcome == "503"])


def soak(load: Load, flags: Sequence[str], seconds: float) -> None:
    print(f"\nSoak at {HEAVY_RATE:g} requests a second, with a 1 MB cache so that it fills early")
    with running_server(["--cache", "1", *flags]) as server:
        for stage in range(1, SOAK_STAGES + 1):
            visits = load.apply(server, HEAVY_RATE, seconds / SOAK_STAGES, SOAK_LEAVERS)
            memory = f"{server.megabytes():.1f} MB"
            print(f"  stage {stage:>2}: {memory:>9}  {describe_outcomes(visits)}", flush=True)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rates", type=float, nargs="*", help="requests a second, for each run")
    parser.add_argument("--seconds", type=float, default=60, help="of each run (default 60)")
    parser.add_argument("--soak", type=float, default=0, metavar="SECONDS", help="then a soak")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("flags", nargs="*", help="after --: for the server, such as --llm URL")
    return parser.parse_args()


def main() -> int:
    arguments = parse_arguments()
    rates = arguments.rates
    if rates is None:
        rates = THESIS_RATES if "--llm" in arguments.flags else (USUAL_RATE, HEAVY_RATE)
    source, pgn = sample_games()
    print(f"{describe_machine()}; positions from {source}")
    load = Load(distinct_positions(pgn), arguments.seed)
    for rate in rates:
        with running_server(arguments.flags) as server:
            report(rate, load.apply(server, rate, arguments.seconds))
    if arguments.soak > 0:
        soak(load, arguments.flags, arguments.soak)
    if load.fault_count > 0:
        print(f"{load.fault_count} requests got neither an answer nor a 503", file=sys.stderr)
    return 1 if load.fault_count > 0 else 0


if __name__ == "__main__":
    sys.exit(main())
