"""Judges the replies that a real model gave, which costs no further run of it."""

import re
from pathlib import Path

from . import collect, gate, judge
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


def still_released(program: Path, explanations: list[Json]) -> list[tuple[Json, list[Json]]]:
    """The model's sentences that reached the user, less any that today's gate withholds."""
    spoken = [[s for s in e["sentences"] if s["speaker"] == "model"] for e in explanations]
    items = [
        {"fen": e["fen"], "claims": sentence["claims"], "sentences": [sentence["text"]]}
        for e, group in zip(explanations, spoken, strict=True)
        for sentence in group
    ]
    passed = iter(ruling["released"] for (ruling,) in gate.rulings(program, items))
    return [
        (e, [sentence for sentence in group if next(passed)])
        for e, group in zip(explanations, spoken, strict=True)
    ]


def report(program: Path, folder: Path) -> None:
    """Also prints every reworded sentence that was released, for a person to read."""
    gated = [record["explanation"] for record in collect.load(folder, "gate")]
    kept = still_released(program, gated)
    reworded = [sentence for _, group in kept for sentence in group if not is_copy(sentence)]
    for sentence in reworded:
        sources = " ".join(claim["text"] for claim in sentence["claims"])
        print(f"released: {sentence['text']}\n    from: {sources}")
    for way, title in TITLES.items():
        records = collect.load(folder, way)
        report_faults(title, [(r["explanation"], sentences_of(r["reply"])) for r in records])
    report_faults("Behind the gate", [(e, [s["text"] for s in group]) for e, group in kept])
    released = sum(len(group) for _, group in kept)
    judged = sum(e["gate"]["released"] + e["gate"]["withheld"] for e in gated)
    print(f"Kept: {share(released, judged)}, of which {len(reworded)} are not copies")
    print("Failures of the model:", sum(e["gate"]["model_failed"] for e in gated))
