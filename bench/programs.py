"""Finds programs and data, and measures what a command costs."""

import os
import platform
import resource
import shutil
import subprocess
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

KIBITZ = os.environ.get("KIBITZ", str(Path(__file__).resolve().parents[1] / "build" / "kibitz"))
MEGABYTE = 1024 * 1024


@dataclass(frozen=True)
class Cost:
    core_seconds: float
    wall_seconds: float
    peak_megabytes: float


def find_program(name: str) -> str:
    path = shutil.which(name) or shutil.which(name, path="/usr/games")
    if path is None:
        raise SystemExit(f"{name} is not installed")
    return path


def data_folder() -> Path | None:
    folder = os.environ.get("KIBITZ_DATA")
    return Path(folder) if folder else None


def output_of(*command: str) -> str:
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


def children_core_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(command: Sequence[str], stdin: str = "") -> Cost:
    """Runs a command that must succeed, and discards its output."""
    # A child of Python inherits Python's own peak memory, so GNU time stands between them.
    with tempfile.NamedTemporaryFile("r") as report:
        core_before, wall_before = children_core_seconds(), time.perf_counter()
        result = subprocess.run(
            [find_program("time"), "--format=%M", f"--output={report.name}", *command],
            input=stdin.encode(),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            check=False,
        )
        wall_seconds = time.perf_counter() - wall_before
        if result.returncode != 0:
            raise SystemExit(f"{command[0]} failed: {result.stderr.decode(errors='replace')}")
        peak_megabytes = int(report.read()) * 1024 / MEGABYTE
    return Cost(children_core_seconds() - core_before, wall_seconds, peak_megabytes)


def describe_machine() -> str:
    model = platform.machine()
    cpuinfo = Path("/proc/cpuinfo")
    for line in cpuinfo.read_text().splitlines() if cpuinfo.exists() else []:
        if line.startswith("model name"):
            model = line.partition(":")[2].strip()
            break
    cores = len(os.sched_getaffinity(0))
    return f"{model}, {cores} cores, load {os.getloadavg()[0]:.1f} at the start"
