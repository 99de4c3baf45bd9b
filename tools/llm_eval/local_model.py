"""Fetches llama.cpp and a small instruction model, and serves the model on loopback."""

import os
import shutil
import socket
import subprocess
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from huggingface_hub import hf_hub_download

from .collect import SLOTS
from .convert import convert

DEFAULT_MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"
MODEL_FILES = ["config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"]
START_SECONDS = 180
SLOT_TOKENS = 1024


def default_cache() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "kibitz" / "llm"


def fetch_server(cache: Path) -> Path:
    if installed := shutil.which("llama-server"):
        return Path(installed)
    prefix = cache / "llama"
    if not (prefix / "bin" / "llama-server").exists():
        installer = shutil.which("micromamba") or shutil.which("conda")
        if installer is None:
            raise SystemExit(
                "Install llama.cpp's llama-server, or micromamba or conda to fetch it."
            )
        command = [installer, "create", "-y", "-q", "-p", str(prefix), "-c", "conda-forge"]
        subprocess.run([*command, "llama.cpp=*=cpu*"], check=True)
    return prefix / "bin" / "llama-server"


def fetch_weights(cache: Path, name: str) -> Path:
    target = cache / (name.replace("/", "--") + ".gguf")
    if not target.exists():
        paths = [hf_hub_download(name, file, cache_dir=cache / "hub") for file in MODEL_FILES]
        convert(Path(paths[0]).parent, target)
    return target


def free_port() -> int:
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return int(listener.getsockname()[1])


def wait_until_ready(server: "subprocess.Popen[bytes]", url: str, log: Path) -> None:
    deadline = time.monotonic() + START_SECONDS
    while server.poll() is None and time.monotonic() < deadline:
        try:
            with urllib.request.urlopen(url + "/health", timeout=5):
                return
        except OSError:
            time.sleep(0.5)
    raise SystemExit(f"llama-server did not start: see {log}")


@contextmanager
def serve(cache: Path, name: str, threads: int) -> Iterator[str]:
    """Yields the URL of the running server."""
    cache.mkdir(parents=True, exist_ok=True)
    program, weights, port = fetch_server(cache), fetch_weights(cache, name), free_port()
    command = [program, "--model", weights, "--host", "127.0.0.1", "--port", port]
    command += ["--threads", threads, "--threads-batch", threads, "--parallel", SLOTS]
    command += ["--ctx-size", SLOTS * SLOT_TOKENS]
    log = cache / "server.log"
    with log.open("wb") as output:
        server = subprocess.Popen([str(word) for word in command], stdout=output, stderr=output)
    try:
        url = f"http://127.0.0.1:{port}"
        wait_until_ready(server, url, log)
        yield url
    finally:
        server.terminate()
        server.wait()
