"""Runs test suites on kibitz, Stockfish and Ethereal: one thread, equal hash and equal time.

The suites are read from KIBITZ_DATA/suites. The engines take each position in turn, each with an
empty table.
"""

import argparse
import re
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import chess
import chess.engine

from bench.programs import KIBITZ, data_folder, describe_machine, find_program

HASH_MB = 16
# Read here rather than by python-chess, which refuses the free text and the "bm #3" of real suites.
OPERATION = re.compile(r'\s*(\w+)\s+("[^"]*"|[^;]*);?')


@dataclass(frozen=True)
class Problem:
    board: chess.Board
    operations: dict[str, str]

    def moves(self, opcode: str) -> list[chess.Move]:
        names = self.operations.get(opcode, "").replace(",", " ").split()
        return [self.board.parse_san(name.rstrip("!?")) for name in names]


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
}


def read_problems(path: Path) -> list[Problem]:
    problems = []
    for line in path.read_text(encoding="utf-8-sig", errors="replace").splitlines():
        if line.strip() and not line.startswith("#"):
            *fields, rest = line.split(maxsplit=4)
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


def ask(engine: chess.engine.SimpleEngine, problem: Problem, seconds: float) -> Answer:
    limit = chess.engine.Limit(time=seconds)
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


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=SUITES, default=list(SUITES))
    parser.add_argument("--time", type=int, default=100, metavar="MS", help="for each position")
    parser.add_argument("--sample", type=int, metavar="N", help="at most N positions of each suite")
    parser.add_argument("--engines", nargs="+", default=[KIBITZ, "stockfish", "ethereal-chess"])
    arguments = parser.parse_args()
    if arguments.time < 1 or (arguments.sample is not None and arguments.sample < 1):
        parser.error("--time and --sample must be at least 1")
    return arguments


def main() -> None:
    arguments = parse_arguments()
    data = data_folder()
    if data is None:
        raise SystemExit("set KIBITZ_DATA to the folder that holds suites/")
    print(f"{describe_machine()}; {arguments.time} ms a position")
    with ExitStack() as stack:
        engines = [open_engine(stack, find_program(name)) for name in arguments.engines]
        names = (" ".join(engine.id["name"].split()[:2]) for engine in engines)
        print(f"{'suite':<10}{'positions':>10}", *(f"{name:>18}" for name in names))
        for suite in arguments.only:
            file_name, judge = SUITES[suite]
            problems = spread_sample(read_problems(data / "suites" / file_name), arguments.sample)
            totals = [0.0] * len(engines)
            for problem in problems:
                for index, engine in enumerate(engines):
                    totals[index] += judge(problem, ask(engine, problem, arguments.time / 1000))
            cells = (f"{total:.0f} ({total / len(problems):.1%})" for total in totals)
            print(f"{suite:<10}{len(problems):>10}", *(f"{cell:>18}" for cell in cells), flush=True)


if __name__ == "__main__":
    main()
