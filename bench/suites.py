"""Runs test suites on kibitz, Stockfish and Ethereal: one thread, equal hash and equal time.

The suites are read from KIBITZ_DATA/suites. The engines take each position in turn, each with an
empty table. With --nodes and --variants it compares settings of kibitz instead; on one thread that
repeats exactly.
"""

import argparse
import math
import re
import statistics
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import chess
import chess.engine

from bench.programs import KIBITZ, data_folder, describe_machine, find_program

HASH_MB = 16
Z_95 = 1.96
# Read here rather than by python-chess, which refuses the free text and the "bm #3" of real suites.
OPERATION = re.compile(r'\s*(\w+)\s+("[^"]*"|[^;]*);?')


@dataclass(frozen=True)
class Problem:
    board: chess.Board
    operations: dict[str, str]

    def moves(self, opcode: str) -> list[chess.Move]:
        words = self.operations.get(opcode, "").replace(",", " ").split()
        names = (word.rstrip("+!?") for word in words)
        return [self.board.parse_san(name) for name in names if name]

    def names_a_move(self) -> bool:
        try:
            return self.board.is_valid() and bool(self.moves("bm") or self.moves("am"))
        except ValueError:
            return False


@dataclass(frozen=True)
class Answer:
    move: chess.Move | None
    mate_in: int | None  # for the side to move; negative when it is being mated


def judge_move(problem: Problem, answer: Answer) -> float:
    best = problem.moves("bm")
    return float(answer.move in best if best else answer.move not in problem.moves("am"))


def judge_graded_move(problem: Problem, answer: Answer) -> float:
    """STS lists moves in c9 and what each earns in c8."""
    moves = problem.operations["c9"].split()
    points = [int(text) for text in problem.operations["c8"].split()]
    earned = dict(zip(moves, points, strict=True))
    return earned.get(answer.move.uci(), 0) / max(points) if answer.move else 0.0


def judge_mate(problem: Problem, answer: Answer) -> float:
    """A mate for the right side counts, even if it is not the shortest."""
    expected = int(problem.operations["bm"].removeprefix("#"))
    return float(answer.mate_in is not None and answer.mate_in * expected > 0)


SUITES: dict[str, tuple[str, Callable[[Problem, Answer], float]]] = {
    "wac": ("wac.epd", judge_move),
    "sts": ("sts_v6.epd", judge_graded_move),
    "arasan": ("arasan2024.epd", judge_move),
    "mates": ("mates2000.epd", judge_mate),
    "zugzwang": ("zugzwang.epd", judge_move),
    "fortresses": ("fortresses.epd", judge_move),
}


def read_problems(path: Path) -> list[Problem]:
    problems = []
    for line in path.read_text(encoding="utf-8-sig", errors="replace").splitlines():
        if line.strip() and not line.startswith("#"):
            *fields, rest = f"{line.replace(';', ' ;', 1)} ;".split(maxsplit=4)
            operations: dict[str, str] = {}
            for opcode, operand in OPERATION.findall(rest):
                operations.setdefault(opcode, operand.strip('" '))
            problems.append(Problem(chess.Board(" ".join(fields)), operations))
    return problems


def spread_sample(problems: list[Problem], count: int | None) -> list[Problem]:
    """Suites are sorted by theme or by difficulty, so a sample is drawn evenly from end to end."""
    if count is None or count >= len(problems):
        return problems
    return [problems[i * len(problems) // count] for i in range(count)]


def ask(engine: chess.engine.SimpleEngine, problem: Problem, limit: chess.engine.Limit) -> Answer:
    result = engine.play(problem.board, limit, game=object(), info=chess.engine.INFO_SCORE)
    score = result.info.get("score")
    return Answer(result.move, score.relative.mate() if score else None)


def open_engine(stack: ExitStack, program: str) -> chess.engine.SimpleEngine:
    engine = stack.enter_context(chess.engine.SimpleEngine.popen_uci(program))
    engine.configure({"Threads": 1, "Hash": HASH_MB})
    # An engine may take its allowance for lag out of a fixed move time.
    for name in ("Move Overhead", "MoveOverhead"):
        if name in engine.options:
            engine.configure({name: 0})
    return engine


def open_variant(stack: ExitStack, variant: str) -> chess.engine.SimpleEngine:
    """Opens kibitz with options such as "MCTS=Multi,Multi Strategy=50"."""
    engine = open_engine(stack, find_program(KIBITZ))
    for setting in variant.split(","):
        name, _, value = setting.partition("=")
        try:
            engine.configure({name: value})
        except chess.engine.EngineError as error:
            raise SystemExit(f"--variants {variant}: {error}") from error
    return engine


def describe_change(points: list[float], baseline: list[float]) -> str:
    """The total, and its difference from the baseline's on the same positions, at 95%."""
    changes = [own - base for own, base in zip(points, baseline, strict=True)]
    error = Z_95 * statistics.pstdev(changes) * math.sqrt(len(changes))
    return f"{sum(points):.0f} ({sum(changes):+.0f} ± {error:.0f})"


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=SUITES, default=list(SUITES))
    parser.add_argument("--time", type=int, default=100, metavar="MS", help="for each position")
    parser.add_argument("--sample", type=int, metavar="N", help="at most N positions of each suite")
    parser.add_argument("--engines", nargs="+", default=[KIBITZ, "stockfish", "ethereal-chess"])
    parser.add_argument("--nodes", type=int, metavar="N", help="in place of the time")
    parser.add_argument(
        "--variants",
        nargs="+",
        default=[],
        metavar="NAME=VALUE,...",
        help="compare kibitz with itself under these options, in place of the engines",
    )
    arguments = parser.parse_args()
    if any(n is not None and n < 1 for n in (arguments.time, arguments.sample, arguments.nodes)):
        parser.error("--time, --nodes and --sample must be at least 1")
    return arguments


def main() -> None:
    arguments = parse_arguments()
    data = data_folder()
    if data is None:
        raise SystemExit("set KIBITZ_DATA to the folder that holds suites/")
    if arguments.nodes:
        limit, effort = chess.engine.Limit(nodes=arguments.nodes), f"{arguments.nodes} nodes"
    else:
        limit, effort = chess.engine.Limit(time=arguments.time / 1000), f"{arguments.time} ms"
    print(f"{describe_machine()}; {effort} a position")
    with ExitStack() as stack:
        programs = [KIBITZ] if arguments.variants else arguments.engines
        engines = [open_engine(stack, find_program(name)) for name in programs]
        names = [" ".join(engine.id["name"].split()[:2]) for engine in engines] + arguments.variants
        engines += [open_variant(stack, variant) for variant in arguments.variants]
        print(f"{'suite':<10}{'positions':>10}", *(f"{name:>18}" for name in names))
        for suite in arguments.only:
            file_name, judge = SUITES[suite]
            problems = read_problems(data / "suites" / file_name)
            if suite == "fortresses":  # some rows only say "draw", and some are mistyped
                problems = [problem for problem in problems if problem.names_a_move()]
            problems = spread_sample(problems, arguments.sample)
            rows = [[judge(one, ask(engine, one, limit)) for engine in engines] for one in problems]
            columns = [list(column) for column in zip(*rows, strict=True)]
            cells = [f"{sum(own):.0f} ({statistics.fmean(own):.1%})" for own in columns]
            if arguments.variants:
                cells[1:] = [describe_change(own, columns[0]) for own in columns[1:]]
            print(f"{suite:<10}{len(problems):>10}", *(f"{cell:>18}" for cell in cells), flush=True)


if __name__ == "__main__":
    main()
