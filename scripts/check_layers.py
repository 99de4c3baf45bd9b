"""Checks that each folder of src/ includes only from itself and from the folders before it."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

LAYERS = (
    "base",
    "chess",
    "eval",
    "knowledge",
    "search",
    "analyst",
    "human",
    "explain",
    "llm",
    "review",
    "coach",
    "play",
    "render",
    "api",
    "uci",
    "server",
    "cli",
)
INCLUDE = re.compile(r'\s*#\s*include\s+"([^"/]+)/')


def find_faults(source_root: Path) -> Iterator[str]:
    for path in sorted(source_root.rglob("*.[ch]")):
        folder = path.relative_to(source_root).parts[0]
        if folder not in LAYERS:
            yield f"{path}: give {folder}/ its place in {Path(__file__).name}"
            continue
        allowed = LAYERS[: LAYERS.index(folder) + 1]
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            include = INCLUDE.match(line)
            if include and include[1] not in allowed:
                yield f"{path}:{number}: {folder}/ may not depend on {include[1]}/"


def main() -> int:
    faults = list(find_faults(Path(__file__).resolve().parents[1] / "src"))
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
