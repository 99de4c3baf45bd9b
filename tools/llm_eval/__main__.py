"""Measures the gate and a real model, by one of the commands below: see docs/language-model.md."""

import argparse
import json
import os
import subprocess
import sys
from collections import Counter
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path

from . import collect, gate, invented, model_report, occasions, planted, rating
from .model_report import share
from .positions import Json, sample_fens
from .recorder import MODEL_NAME

DEVELOPMENT_SET = Path(__file__).with_name("development.jsonl")
BLIND_SET = Path(__file__).with_name("blind.jsonl")
DEFAULT_CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "kibitz" / "llm"
PLANTED_COUNT = 1000
LOAD_SLOTS = 2
LOAD_TIMEOUT_MS = 30000


def data_folder() -> Path:
    if "KIBITZ_DATA" not in os.environ:
        raise SystemExit("Set KIBITZ_DATA to the folder that holds the games.")
    return Path(os.environ["KIBITZ_DATA"])


def explanations(arguments: argparse.Namespace) -> list[Json]:
    count, seed = arguments.positions, arguments.seed
    return list(occasions.explanations(arguments.kibitz, data_folder(), count, seed))


def count_released(program: Path, items: list[Json], expected: bool) -> tuple[int, int]:
    """Counts the sentences that fare as expected, and all of them. Prints the others."""
    count = total = 0
    for item, group in zip(items, gate.rulings(program, items), strict=True):
        for ruling in group:
            total += 1
            count += ruling["released"] == expected
            if ruling["released"] != expected:
                fate = "released" if ruling["released"] else f"withheld at '{ruling['objection']}'"
                print(f"{fate}: {ruling['text']}\n    from: {item['claims'][0]['text']}")
    return count, total


def run_planted(arguments: argparse.Namespace) -> None:
    fresh = explanations(arguments)
    quoted = [{**item, "sentences": [claim["text"] for claim in item["claims"]]} for item in fresh]
    kinds = {claim["kind"] for item in fresh for claim in item["claims"]}
    passed = count_released(arguments.gate, quoted, expected=True)
    stopped = count_released(arguments.gate, invented.invent(fresh), expected=False)
    truths = planted.true_sentences(arguments.gate, fresh + gate.read_items(DEVELOPMENT_SET))
    errors = planted.plant(truths, PLANTED_COUNT, arguments.seed)
    slipped = planted.released(arguments.gate, [(truth, text) for _, truth, text in errors])
    for (kind, truth, text), is_released in zip(errors, slipped, strict=True):
        if is_released:
            print(f"released ({kind}): {text}\n    from: {truth.claim['text']}")
    print(f"Built-in sentences released, of {len(kinds)} kinds:", share(*passed))
    print("Invented falsehoods stopped:", share(*stopped))
    print("Planted errors stopped:", share(slipped.count(False), len(errors)))
    print(dict(Counter(kind for kind, _, _ in errors)))


def run_paraphrases(arguments: argparse.Namespace) -> None:
    released = count_released(arguments.gate, gate.read_items(arguments.file), expected=True)
    print("Paraphrases released:", share(*released))


def run_claims(arguments: argparse.Namespace) -> None:
    for item in occasions.sample_claims(explanations(arguments), arguments.count, arguments.seed):
        print(json.dumps(item))


def local_server(arguments: argparse.Namespace, slots: int) -> AbstractContextManager[str]:
    from . import local_model  # the other commands need none of its packages

    return local_model.serve(
        arguments.server, arguments.cache, arguments.model, arguments.threads, slots
    )


def run_model(arguments: argparse.Namespace) -> None:
    folder = arguments.cache / "results" / f"{arguments.model}-{arguments.seed}"
    fens = sample_fens(data_folder(), arguments.positions, arguments.seed)
    ways = [way for way in arguments.way or collect.WAYS if collect.missing(folder, way, fens)]
    if ways and arguments.minutes > 0:
        with local_server(arguments, collect.SLOTS) as url:
            for way in ways:
                seconds = arguments.minutes * 60
                collect.collect(way, arguments.kibitz, url, fens, folder, arguments.tokens, seconds)
    model_report.report(arguments.gate, folder)


def run_load(arguments: argparse.Namespace) -> None:
    with local_server(arguments, LOAD_SLOTS) as url:
        command = [sys.executable, "-m", "bench.serve", "--seconds", str(arguments.seconds), "--"]
        command += ["--llm", url, "--model", MODEL_NAME, "--llm-tokens", str(arguments.tokens)]
        command += ["--llm-timeout", str(LOAD_TIMEOUT_MS)]
        variables = os.environ | {"KIBITZ": str(arguments.kibitz)}
        status = subprocess.run(command, env=variables, check=False).returncode
    raise SystemExit(status)


def run_sheet(arguments: argparse.Namespace) -> None:
    sheet, key = rating.make_sheet(arguments.kibitz, arguments.thesis, arguments.seed)
    arguments.key.write_text(json.dumps(key), encoding="utf-8")
    print(sheet)


def run_ratings(arguments: argparse.Namespace) -> None:
    key = json.loads(arguments.key.read_text(encoding="utf-8"))
    print(f"{'':<12}" + "".join(f"{criterion:>14}" for criterion in rating.CRITERIA))
    for author, means in rating.means(gate.read_items(arguments.file), key).items():
        print(f"{author:<12}" + "".join(f"{mean:>14.1f}" for mean in means))


def add_model_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-360M-Instruct")
    parser.add_argument("--server", choices=["ollama", "llama.cpp"], default="ollama")
    parser.add_argument("--cache", type=Path, default=DEFAULT_CACHE, help="downloads and replies")
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--tokens", type=int, default=90, help="the length of a reply")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)

    def add(
        run: Callable[[argparse.Namespace], None], positions: int = 0
    ) -> argparse.ArgumentParser:
        command = commands.add_parser(run.__name__.removeprefix("run_"))
        command.set_defaults(run=run)
        command.add_argument("--kibitz", type=Path, default=Path("build/kibitz"))
        command.add_argument("--gate", type=Path, default=Path("build/kibitz-gate"))
        command.add_argument("--seed", type=int, default=1)
        if positions:
            command.add_argument("--positions", type=int, default=positions)
        return command

    add(run_planted, positions=210)
    add(run_paraphrases).add_argument("file", type=Path, nargs="?", default=BLIND_SET)
    add(run_claims, positions=420).add_argument("--count", type=int, default=200)
    model = add(run_model, positions=100)
    add_model_flags(model)
    model.add_argument("--way", action="append", choices=collect.WAYS)
    model.add_argument("--minutes", type=float, default=60, help="for each way; 0 only reports")
    load = add(run_load)
    add_model_flags(load)
    load.add_argument("--seconds", type=float, default=60, help="at each rate")
    sheet = add(run_sheet)
    sheet.add_argument("thesis", type=Path, help="the thesis as plain text")
    sheet.add_argument("key", type=Path, help="where to write who wrote what")
    ratings = add(run_ratings)
    ratings.add_argument("file", type=Path)
    ratings.add_argument("key", type=Path)
    arguments = parser.parse_args()
    arguments.run(arguments)


if __name__ == "__main__":
    main()
