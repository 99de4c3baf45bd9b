"""Judges the replies that a real model gave, which costs no further run of it."""

import re
from pathlib import Path

from . import collect, judge
from .positions import Json

TITLES = {
    "fen_only": "The FEN alone",
    "shashguru": "ShashGuru's prompt",
    "gate": "kibitz's prompt, before the gate",
}


def share(part: int, whole: int) -> str:
    return f"{part} of {whole} ({part / max(whole, 1):.1%})"


def report_faults(title: str, texts: list[tuple[Json, list[str]]]) -> None:
    faults = [[judge.find_fault(s, explanation) for s in group] for explanation, group in texts]
    false = sum(fault is not None for group in faults for fault in group)
    print(f"{title}: {share(false, sum(map(len, faults)))} sentences false;", end=" ")
    print(f"{share(sum(map(any, faults)), len(texts))} texts with one")


def is_copy(sentence: Json) -> bool:
    return any(sentence["text"] in claim["text"] for claim in sentence["claims"])


def sentences_of(reply: str) -> list[str]:
    return judge.split_sentences(re.sub(r"\[[\d, ]+\] ?", "", reply))


def report(folder: Path) -> None:
    """Also prints every reworded sentence that was released, for a person to read."""
    gated = [record["explanation"] for record in collect.load(folder, "gate")]
    kept = [(e, [s for s in e["sentences"] if s["speaker"] == "model"]) for e in gated]
    reworded = [sentence for _, group in kept for sentence in group if not is_copy(sentence)]
    for sentence in reworded:
        sources = " ".join(claim["text"] for claim in sentence["claims"])
        print(f"released: {sentence['text']}\n    from: {sources}")
    for way, title in TITLES.items():
        records = collect.load(folder, way)
        report_faults(title, [(r["explanation"], sentences_of(r["reply"])) for r in records])
    report_faults("Behind the gate", [(e, [s["text"] for s in group]) for e, group in kept])
    released = sum(e["gate"]["released"] for e in gated)
    judged = released + sum(e["gate"]["withheld"] for e in gated)
    print(f"Kept: {share(released, judged)}, of which {len(reworded)} are not copies")
    print("Failures of the model:", sum(e["gate"]["model_failed"] for e in gated))
