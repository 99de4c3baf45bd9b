"""The examples of every command's --help run, in their order, as a shell reads them."""

import re
import subprocess
from pathlib import Path

import pytest
from uci_process import HANG_SECONDS

GAME = """[White "Berg, Anna"]
[Black "Karpov, Ben"]

1. d4 f5 2. c4 Nf6 3. g3 e6 4. Bg2 Be7 5. Nf3 O-O 6. O-O d5 7. b3 c6 8. Ba3 Bxa3 9. Nxa3 Qe7
10. Qc1 Nbd7 11. Qb2 Ne4 12. Nc2 b6 13. Rac1 Bb7 14. Nce1 Rac8 15. Nd3 c5 16. cxd5 exd5
17. dxc5 bxc5 18. Nf4 Nb6 19. e3 g5 20. Nd3 h6 21. Nfe5 Kh7 22. f3 Nd6 23. Rfe1 c4 24. bxc4 dxc4 *

"""
PUZZLE = "one,6k1/p4ppp/8/8/8/8/8/4R1K1 b - - 0 1,a7a6 e1e8\n"
FILES = {
    **dict.fromkeys(["game.pgn", "club.pgn", "class/week.pgn", "white.pgn", "black.pgn"], GAME),
    # What is compressed is known by its contents, so these may be plain.
    **dict.fromkeys(["games.pgn", "games.pgn.zst"], GAME * 2),
    **dict.fromkeys(["puzzles.csv", "lichess_db_puzzle.csv.zst"], PUZZLE),
    **dict.fromkeys(["experience.exp", "old.bin", "laptop.exp"], ""),
    "partien.pgn": "1. e4 e5 2. Sf3 Sc6 3. Lb5 *\n",
    "positions.epd": "6k1/5ppp/8/8/8/8/8/4R1K1 w - -\n",
    "notes.txt": "White threatens mate.\n",
    "ending.csv": "move,reply,probability,rank\nKf4,Ke2,70%,5\nKf4,Kg2,30%,1\n",
}

# Those that need a site, a pager, a signal to stop or many seconds. Other tests cover their work.
LEFT_OUT = re.compile(r"--lichess|\| man |kibitz serve|tablebase generate$")


def examples_of(kibitz, command):
    reference, examples = kibitz(command, "--help").stdout.split("\nExamples:\n")
    effort = "--nodes 100 --threads 1" if "--nodes" in reference else ""
    effort = "--depth 1" if command == "bench" else effort
    lines = [line.strip() for line in examples.splitlines()]
    return [f"{line} {effort}" for line in lines if line[0] != "#" and not LEFT_OUT.search(line)]


@pytest.fixture
def folder(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    return tmp_path


def test_the_examples_run(kibitz, commands, folder, monkeypatch):
    monkeypatch.setenv("PATH", str(Path(kibitz.path).parent), prepend=":")
    monkeypatch.setenv("XDG_DATA_HOME", str(folder))
    monkeypatch.delenv("KIBITZ_DB", raising=False)
    examples = [example for command in commands for example in examples_of(kibitz, command)]
    assert len(examples) > len(commands)
    for example in examples:
        result = subprocess.run(
            ["sh", "-c", example],
            cwd=folder,
            capture_output=True,
            timeout=HANG_SECONDS,
            check=False,
        )
        assert result.returncode == 0, (example, result.stderr)
