"""Audits `kibitz explain`, or `chances`, on positions from real games.

    python3 -m tools.audit.explanations DATA --part development --positions 200 --searched 20

What kibitz and Stockfish say is kept in --store, so a second run only judges it again, or goes on
where the first stopped. Empty the store when kibitz changes. The exit status is 1 if a claim is
false or has no check.
"""

import argparse
import json
import resource
import shlex
import shutil
import subprocess
import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from statistics import mean
from typing import Any

import chess
import chess.engine

from .chances import rule_on_chances
from .consequences import Ruling, rule_on_advice, rulings_on
from .judge import UNCHECKED, find_fault
from .judge.claim import Claim
from .judge.reader import find_misreading
from .referee import Referee
from .sample import PARTS, draw_positions, read_position

BATCH = 25


@dataclass(frozen=True)
class Explained:
    root: chess.Board
    result: Any
    core_seconds: float


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def explain_all(command: list[str], positions: list[str], store: Path) -> list[Explained]:
    store.touch()
    for first in range(len(store.read_text().splitlines()), len(positions), BATCH):
        batch = positions[first : first + BATCH]
        start = children_seconds()
        output = subprocess.check_output(command, input="\n".join(batch), text=True)
        seconds = (children_seconds() - start) / len(batch)
        with store.open("a") as file:
            for position, line in zip(batch, output.splitlines(), strict=True):
                print(json.dumps([position, json.loads(line), seconds]), file=file)
    rows = map(json.loads, store.read_text().splitlines()[: len(positions)])
    return [Explained(read_position(position), *rest) for position, *rest in rows]


def report_claims(explained: list[Explained]) -> bool:
    """Whether every claim has been checked and found true."""
    faults = []
    kinds: Counter[str] = Counter()
    for each in explained:
        for claim in each.result["claims"] + each.result.get("other_claims", []):
            kinds[claim["kind"]] += 1
            fault = find_fault(each.root, claim)
            if not fault and claim in each.result["claims"]:
                fault = find_misreading(each.root, each.result, claim)
            if fault:
                faults.append(fault)
                name = f"{claim['kind']} {claim['details'].get('variant', '')}"
                print(f"FAULT {name}: {fault}\n  {each.root.fen()}\n  {claim['text']}")
    unchecked = faults.count(UNCHECKED)
    print(f"\n{len(explained)} positions, {kinds.total()} claims of {len(kinds)} kinds")
    print(f"{len(faults) - unchecked} false, {unchecked} with no check")
    print(", ".join(f"{kind} {count}" for kind, count in kinds.most_common()))
    print(
        f"a position: {mean(len(each.result['claims']) for each in explained):.1f} claims, "
        f"{mean(len(each.result['text']) for each in explained):.0f} characters "
        f"(at most {max(len(each.result['text']) for each in explained)}), "
        f"{mean(each.core_seconds for each in explained):.2f} core-seconds"
    )
    return not faults


def rule_on_position(referee: Referee, each: Explained) -> list[tuple[Ruling, str]]:
    """Each ruling with the sentence that it is about."""
    if "candidates" in each.result:
        return rule_on_chances(referee, each.root, each.result)
    if not each.result["lines"]:
        return []
    best = each.root.parse_uci(each.result["lines"][0]["moves"][0])
    rulings = [(rule_on_advice(referee, each.root, best), each.result["text"])]
    for written in each.result["claims"]:
        claim = Claim.read(each.root, written)
        rulings += [(ruling, claim.text) for ruling in rulings_on(referee, claim, best)]
    return rulings


def report_consequences(referee: Referee, explained: list[Explained]) -> None:
    ruled: Counter[str] = Counter()
    rejected: Counter[str] = Counter()
    for each in explained:
        for ruling, text in rule_on_position(referee, each):
            ruled[ruling.topic] += 1
            if not ruling.upheld:
                rejected[ruling.topic] += 1
                print(f"REJECTED {ruling.topic}: {ruling.evidence}\n  {each.root.fen()}\n  {text}")
    print(f"\n{referee.engine.id['name']} at {referee.nodes} nodes, {len(explained)} positions")
    for topic, count in ruled.most_common():
        print(f"{topic:15} {rejected[topic]:3} of {count}")
    share = rejected.total() / max(ruled.total(), 1)
    print(f"{'rejected':15} {rejected.total():3} of {ruled.total()} ({share:.1%})")


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    stockfish = shutil.which("stockfish") or "/usr/games/stockfish"
    parser.add_argument("data", type=Path, help="the folder that holds human/ and masters/")
    parser.add_argument("--command", choices=("explain", "chances"), default="explain")
    parser.add_argument("--part", choices=PARTS, default="development")
    parser.add_argument("--positions", type=int, default=2000)
    parser.add_argument("--searched", type=int, default=200, help="positions for Stockfish")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--store", type=Path, default=Path("build/audit"))
    parser.add_argument("--kibitz", default="build/kibitz")
    parser.add_argument("--flags", default="", help="for explain, as in --flags='--level expert'")
    parser.add_argument("--stockfish", default=stockfish)
    parser.add_argument("--stockfish-nodes", type=int, default=1_000_000)
    return parser.parse_args()


def stored_sample(arguments: argparse.Namespace) -> list[str]:
    """The positions of --part, --seed and --positions, drawn only if --store lacks them."""
    arguments.store.mkdir(parents=True, exist_ok=True)
    drawn: Path = arguments.store / f"{arguments.part}-{arguments.seed}.txt"
    if not drawn.exists() or len(drawn.read_text().splitlines()) < arguments.positions:
        fresh = draw_positions(arguments.data, arguments.part, arguments.positions, arguments.seed)
        drawn.write_text("\n".join(fresh))
    return drawn.read_text().splitlines()[: arguments.positions]


def main() -> int:
    arguments = read_arguments()
    positions = stored_sample(arguments)
    flags = shlex.split(arguments.flags)
    sample = f"{arguments.part}-{arguments.seed}"
    name = "-".join([sample, *(Path(flag).name.lstrip("-") for flag in flags)])
    command = [arguments.kibitz, arguments.command, "-", "--json", *flags]
    store = arguments.store / f"{name}.jsonl"
    if arguments.command == "chances":
        # It refuses a game that is over.
        positions = [each for each in positions if not read_position(each).is_game_over()]
        store = store.with_name(f"chances-{store.name}")
    explained = explain_all(command, positions, store)
    sound = report_claims(explained)
    if arguments.searched:
        with chess.engine.SimpleEngine.popen_uci(arguments.stockfish) as engine:
            referee = Referee(engine, arguments.stockfish_nodes, arguments.store / "referee.jsonl")
            report_consequences(referee, explained[: arguments.searched])
    return 0 if sound else 1


if __name__ == "__main__":
    sys.exit(main())
