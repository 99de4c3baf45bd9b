"""Measures the gate, by one of the commands below: see docs/language-model.md."""

import argparse
import json
import os
import random
from collections import Counter
from pathlib import Path

from . import collect, gate, judge, planted
from .positions import Json, explain, sample_fens

DEVELOPMENT_SET = Path(__file__).with_name("development.jsonl")
LEVELS = ["club", "beginner", "expert"]


def fens(arguments: argparse.Namespace) -> list[str]:
    if "KIBITZ_DATA" not in os.environ:
        raise SystemExit("Set KIBITZ_DATA to the folder that holds the games.")
    return sample_fens(Path(os.environ["KIBITZ_DATA"]), arguments.positions, arguments.seed)


def explanations(arguments: argparse.Namespace) -> list[Json]:
    flags = ["--nodes", "30000", "--level"]
    return [
        explain(arguments.kibitz, fen, *flags, LEVELS[index % len(LEVELS)])
        for index, fen in enumerate(fens(arguments))
    ]


def share(part: int, whole: int) -> str:
    return f"{part} of {whole} ({part / max(whole, 1):.1%})"


def run_planted(arguments: argparse.Namespace) -> None:
    items = explanations(arguments) + gate.read_items(DEVELOPMENT_SET)
    errors = planted.plant(planted.true_sentences(arguments.gate, items), 1000, arguments.seed)
    slipped = planted.released(arguments.gate, [(truth, text) for _, truth, text in errors])
    for (kind, truth, text), is_released in zip(errors, slipped, strict=True):
        if is_released:
            print(f"released ({kind}): {text}\n    from: {truth.claim['text']}")
    print(dict(Counter(kind for kind, _, _ in errors)))
    print("Planted errors stopped:", share(slipped.count(False), len(errors)))


def run_paraphrases(arguments: argparse.Namespace) -> None:
    items = gate.read_items(arguments.file)
    rulings = [ruling for group in gate.rulings(arguments.gate, items) for ruling in group]
    for ruling in rulings:
        if not ruling["released"]:
            print(f"withheld at '{ruling['objection']}': {ruling['text']}")
    print("Paraphrases released:", share(sum(r["released"] for r in rulings), len(rulings)))


def run_claims(arguments: argparse.Namespace) -> None:
    """Prints claims to write paraphrases for."""
    rng = random.Random(arguments.seed)
    for explanation in explanations(arguments):
        for claim in rng.sample(explanation["claims"], min(2, len(explanation["claims"]))):
            del claim["arrows"]
            print(json.dumps({"fen": explanation["fen"], "claims": [claim], "sentences": []}))


def report(title: str, texts: list[tuple[Json, list[str]]]) -> None:
    faults = [[judge.find_fault(s, explanation) for s in group] for explanation, group in texts]
    false = sum(fault is not None for group in faults for fault in group)
    print(f"{title}: {share(false, sum(map(len, faults)))} sentences false;", end=" ")
    print(f"{share(sum(map(any, faults)), len(texts))} texts with one")


def report_model(folder: Path) -> None:
    for way in collect.WAYS:
        records = collect.load(folder, way)
        title = "gate's prompt, before the gate" if way == "gate" else way
        report(title, [(r["explanation"], judge.split_sentences(r["reply"])) for r in records])
    gated = [record["explanation"] for record in collect.load(folder, "gate")]
    kept = [(e, [s for s in e["sentences"] if s["speaker"] == "model"]) for e in gated]
    report("behind the gate", [(e, [s["text"] for s in group]) for e, group in kept])
    released = sum(e["gate"]["released"] for e in gated)
    print("Kept:", share(released, released + sum(e["gate"]["withheld"] for e in gated)), end="; ")
    print(
        sum(s["text"] == s["claims"][0]["text"] for _, group in kept for s in group), "are copies"
    )


def run_model(arguments: argparse.Namespace) -> None:
    from . import local_model  # the other commands need none of its packages

    cache = arguments.cache or local_model.default_cache()
    folder = arguments.results or cache / "results" / f"{arguments.model}-{arguments.seed}"
    positions = fens(arguments)
    with local_model.serve(cache, arguments.model, arguments.threads) as url:
        for way in arguments.way or collect.WAYS:
            seconds = arguments.minutes * 60
            collect.collect(
                way, arguments.kibitz, url, positions, folder, arguments.tokens, seconds
            )
    report_model(folder)


def main() -> None:
    common = argparse.ArgumentParser(add_help=False)
    common.add_argument("--kibitz", type=Path, default=Path("build/kibitz"))
    common.add_argument("--gate", type=Path, default=Path("build/kibitz-gate"))
    common.add_argument("--positions", type=int, default=100)
    common.add_argument("--seed", type=int, default=1)
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    commands.add_parser("planted", parents=[common]).set_defaults(run=run_planted)
    commands.add_parser("claims", parents=[common]).set_defaults(run=run_claims)
    paraphrases = commands.add_parser("paraphrases", parents=[common])
    paraphrases.add_argument("file", type=Path, nargs="?", default=DEVELOPMENT_SET)
    paraphrases.set_defaults(run=run_paraphrases)
    model = commands.add_parser("model", parents=[common])
    model.add_argument("--model", default="HuggingFaceTB/SmolLM2-360M-Instruct")
    model.add_argument("--cache", type=Path, help="for downloads (default ~/.cache/kibitz/llm)")
    model.add_argument("--results", type=Path, help="the folder that a later run resumes from")
    model.add_argument("--way", action="append", choices=collect.WAYS)
    model.add_argument("--threads", type=int, default=1)
    model.add_argument("--tokens", type=int, default=90, help="the length of a reply")
    model.add_argument("--minutes", type=float, default=60, help="for each way")
    model.set_defaults(run=run_model)
    arguments = parser.parse_args()
    arguments.run(arguments)


if __name__ == "__main__":
    main()
