"""Asks a real model about positions, one way at a time. A run that is stopped can be resumed."""

import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from . import thesis_prompts
from .positions import Json, explain
from .recorder import REPLY_SECONDS, post_chat, record

WAYS = ["fen_only", "shashguru", "gate"]
NODES = "100000"
SLOTS = 16  # even one thread writes several replies together faster than one after another


def ask_ungated(url: str, prompt: str, tokens: int) -> str:
    messages = [{"role": "user", "content": prompt}]
    body = {"messages": messages, "temperature": 0, "max_tokens": tokens}
    with post_chat(url, json.dumps(body).encode()) as reply:
        return str(json.load(reply)["choices"][0]["message"]["content"])


def ask(way: str, kibitz: Path, url: str, fen: str, tokens: int) -> Json:
    if way == "gate":
        with record(url) as recorder:
            flags = ["--llm", recorder.url, "--model", "local", "--llm-tokens", str(tokens)]
            flags += ["--llm-timeout", str(REPLY_SECONDS * 1000), "--nodes", NODES]
            return {"explanation": explain(kibitz, fen, *flags), "reply": recorder.take_reply()}
    explanation = explain(kibitz, fen, "--nodes", NODES)
    prompt = (
        thesis_prompts.shashguru(explanation)
        if way == "shashguru"
        else thesis_prompts.fen_only(fen)
    )
    return {"explanation": explanation, "reply": ask_ungated(url, prompt, tokens)}


def load(folder: Path, way: str) -> list[Json]:
    path = folder / f"{way}.jsonl"
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return [json.loads(line) for line in lines]


def collect(
    way: str, kibitz: Path, url: str, fens: list[str], folder: Path, tokens: int, seconds: float
) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    done = {record["explanation"]["fen"] for record in load(folder, way)}
    deadline = time.monotonic() + seconds
    writing = threading.Lock()

    def collect_one(fen: str) -> None:
        if fen not in done and time.monotonic() < deadline:
            line = json.dumps(ask(way, kibitz, url, fen, tokens))
            with writing, (folder / f"{way}.jsonl").open("a", encoding="utf-8") as file:
                file.write(line + "\n")

    with ThreadPoolExecutor(SLOTS) as pool:
        list(pool.map(collect_one, fens))
