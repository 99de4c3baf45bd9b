"""Fetches a small instruction model and a real server for it, and serves it on loopback."""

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

from .convert import convert
from .recorder import MODEL_NAME

MODEL_FILES = ["config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"]
START_SECONDS = 180
SLOT_TOKENS = 1024

# Ollama does not read the chat template in the weights. This is ChatML, as SmolLM2 was taught it.
MODELFILE = '''FROM {weights}
TEMPLATE """{{{{range .Messages}}}}<|im_start|>{{{{.Role}}}}
{{{{.Content}}}}<|im_end|>
{{{{end}}}}<|im_start|>assistant
"""
PARAMETER num_thread {threads}
PARAMETER num_ctx {tokens}
PARAMETER repeat_penalty 1
'''


def fetch_program(cache: Path, program: str, package: str) -> str:
    if installed := shutil.which(program):
        return installed
    prefix = cache / package
    if not (prefix / "bin" / program).exists():
        installer = shutil.which("micromamba") or shutil.which("conda")
        if installer is None:
            raise SystemExit(f"Install {program}, or micromamba or conda to fetch it.")
        command = [installer, "create", "-y", "-q", "-p", str(prefix), "-c", "conda-forge"]
        subprocess.run([*command, f"{package}=*=cpu*"], check=True)
    return str(prefix / "bin" / program)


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


@contextmanager
def running(command: list[str], variables: dict[str, str], probe: str, log: Path) -> Iterator[None]:
    """Runs a server, from the moment at which `probe` answers."""
    with log.open("wb") as output:
        server = subprocess.Popen(command, env=variables, stdout=output, stderr=output)
    try:
        deadline = time.monotonic() + START_SECONDS
        while not answers(probe):
            if server.poll() is not None or time.monotonic() > deadline:
                raise SystemExit(f"{command[0]} did not start: see {log}")
            time.sleep(0.5)
        yield
    finally:
        server.terminate()
        server.wait()


def answers(url: str) -> bool:
    try:
        with urllib.request.urlopen(url, timeout=5):
            return True
    except OSError:
        return False


@contextmanager
def serve_llama_cpp(cache: Path, weights: Path, threads: int, slots: int) -> Iterator[str]:
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    command = [fetch_program(cache, "llama-server", "llama.cpp"), "--model", str(weights)]
    command += ["--host", "127.0.0.1", "--port", str(port), "--parallel", str(slots)]
    command += ["--threads", str(threads), "--ctx-size", str(slots * SLOT_TOKENS)]
    with running(command, dict(os.environ), url + "/health", cache / "server.log"):
        yield url


@contextmanager
def serve_ollama(cache: Path, weights: Path, threads: int, slots: int) -> Iterator[str]:
    program = fetch_program(cache, "ollama", "ollama")
    url = f"http://127.0.0.1:{free_port()}"
    home = cache / "ollama-home"  # keeps the user's own models apart
    home.mkdir(exist_ok=True)
    variables = os.environ | {
        "HOME": str(home),
        "OLLAMA_MODELS": str(home / "models"),
        "OLLAMA_HOST": url,
        "OLLAMA_NO_CLOUD": "1",
        "OLLAMA_NUM_PARALLEL": str(slots),
        "OLLAMA_KEEP_ALIVE": "-1",
    }
    modelfile = home / "Modelfile"
    modelfile.write_text(MODELFILE.format(weights=weights, threads=threads, tokens=SLOT_TOKENS))
    with running([program, "serve"], variables, url, cache / "server.log"):
        for words in (["create", MODEL_NAME, "-f", str(modelfile)], ["run", MODEL_NAME, ""]):
            subprocess.run(
                [program, *words],
                env=variables,
                check=True,
                stdin=subprocess.DEVNULL,
                capture_output=True,
            )
        yield url


@contextmanager
def serve(server: str, cache: Path, name: str, threads: int, slots: int) -> Iterator[str]:
    """Yields the URL of the running server, "ollama" or "llama.cpp", with the model loaded."""
    cache.mkdir(parents=True, exist_ok=True)
    start = serve_ollama if server == "ollama" else serve_llama_cpp
    with start(cache, fetch_weights(cache, name).resolve(), threads, slots) as url:
        yield url
