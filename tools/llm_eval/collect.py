"""Asks a real model about positions, one way at a time. A run that is stopped can be resumed."""

import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from bench.serve import running_server

from . import thesis_prompts
from .positions import Json, explain
from .recorder import MODEL_NAME, REPLY_SECONDS, post_chat, post_json, record

WAYS = ["gate", "fen_only", "shashguru"]
NODES = "100000"
SEARCH_SECONDS = 120  # so that the nodes end the search even on a busy machine
SLOTS = 16  # even one thread writes several replies together faster than one after another


def ask_ungated(url: str, prompt: str, tokens: int) -> str:
    messages = [{"role": "user", "content": prompt}]
    body = {"model": MODEL_NAME, "messages": messages, "temperature": 0, "max_tokens": tokens}
    with post_chat(url, json.dumps(body).encode()) as reply:
        return str(json.load(reply)["choices"][0]["message"]["content"])


def ask_behind_gate(kibitz: Path, url: str, fen: str, tokens: int) -> Json:
    """Each position has a `kibitz serve` of its own, so that the recorder hears one reply."""
    with record(url) as recorder:
        flags = ["--llm", recorder.url, "--model", MODEL_NAME, "--llm-tokens", str(tokens)]
        flags += ["--llm-timeout", str(REPLY_SECONDS * 1000), "--nodes", NODES, "--workers", "1"]
        flags += ["--max-time", str(SEARCH_SECONDS * 1000)]
        with running_server(flags, kibitz) as server:
            route = f"http://127.0.0.1:{server.port}/api/v1/explain"
            with post_json(route, json.dumps({"fen": fen}).encode()) as reply:
                return {"explanation": json.load(reply), "reply": recorder.take_reply()}


def ask(way: str, kibitz: Path, url: str, fen: str, tokens: int) -> Json:
    if way == "gate":
        return ask_behind_gate(kibitz, url, fen, tokens)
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


def missing(folder: Path, way: str, fens: list[str]) -> list[str]:
    done = {record["explanation"]["fen"] for record in load(folder, way)}
    return [fen for fen in fens if fen not in done]


def collect(
    way: str, kibitz: Path, url: str, fens: list[str], folder: Path, tokens: int, seconds: float
) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    deadline = time.monotonic() + seconds
    writing = threading.Lock()

    def collect_one(fen: str) -> None:
        if time.monotonic() < deadline:
            line = json.dumps(ask(way, kibitz, url, fen, tokens))
            with writing, (folder / f"{way}.jsonl").open("a", encoding="utf-8") as file:
                file.write(line + "\n")

    with ThreadPoolExecutor(SLOTS) as pool:
        list(pool.map(collect_one, missing(folder, way, fens)))
