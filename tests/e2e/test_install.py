"""What `make install` delivers, used from outside the checkout."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/4R1K1 w - - 0 1"


def run(*command, **environment):
    result = subprocess.run(
        list(map(str, command)),
        capture_output=True,
        text=True,
        check=False,
        cwd="/",
        env=os.environ | {name: str(value) for name, value in environment.items()},
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result


@pytest.fixture(scope="module")
def prefix(kibitz, tmp_path_factory):
    build = Path(kibitz.path).parent
    if not (build / "libkibitz.so").exists():
        pytest.skip("this build has no shared library")
    folder = tmp_path_factory.mktemp("prefix")
    run("cmake", "--install", build, "--prefix", folder)
    return folder


@pytest.fixture(scope="module")
def library(prefix):
    return next(prefix.rglob("libkibitz.so"))


@pytest.fixture(scope="module")
def examples(prefix):
    return prefix / "share" / "doc" / "kibitz" / "examples"


def test_the_program_runs(prefix):
    assert "Re8#" in run(prefix / "bin" / "kibitz", "explain", MATE_IN_ONE, "--depth", 4).stdout


def test_the_library_exports_its_header_and_nothing_else(prefix, library):
    exported = run("nm", "-D", "--defined-only", "--format=just-symbols", library).stdout.split()
    declared = re.findall(r"\b(kibitz_\w+)\(", (prefix / "include" / "kibitz.h").read_text())
    assert set(exported) == set(declared)


def test_the_c_example_builds_with_pkg_config(library, examples, tmp_path):
    flags = run(
        "pkg-config", "--cflags", "--libs", "kibitz", PKG_CONFIG_PATH=library.parent / "pkgconfig"
    ).stdout
    run("cc", examples / "explain.c", *shlex.split(flags), "-o", tmp_path / "explain")
    assert "Re8#" in run(tmp_path / "explain", MATE_IN_ONE, LD_LIBRARY_PATH=library.parent).stdout


def test_the_c_example_builds_with_cmake(prefix, examples, tmp_path):
    run("cmake", "-G", "Ninja", "-S", examples, "-B", tmp_path, f"-DCMAKE_PREFIX_PATH={prefix}")
    run("cmake", "--build", tmp_path)
    assert "Re8#" in run(tmp_path / "explain", MATE_IN_ONE).stdout


def test_the_python_example_runs(library, examples):
    printed = run(
        sys.executable, examples / "explain.py", MATE_IN_ONE, LD_LIBRARY_PATH=library.parent
    ).stdout
    assert "back_rank_mate: " in printed


def test_the_man_page_is_clean_and_whole(kibitz, commands, find_program, tmp_path):
    (tmp_path / "kibitz.1").write_text(kibitz("manual").stdout)
    page = run(find_program("groff"), "-man", "-Tascii", "-ww", "-P-cbou", tmp_path / "kibitz.1")
    assert page.stderr == ""
    assert all(f"kibitz {command}" in page.stdout for command in commands)
    assert "--shard I/N" in page.stdout


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("rev", "review"),
        ("review --sha", "--shard"),
        ("help expl", "explain"),
        ("db imp", "import"),
    ],
)
def test_bash_completes(kibitz, typed, offered):
    script = kibitz("completions", "bash").stdout
    words = f"COMP_WORDS=(kibitz {typed}); COMP_CWORD={len(typed.split())}"
    result = run("bash", "-c", f'{script}{words}; _kibitz; echo "${{COMPREPLY[@]}}"')
    assert offered in result.stdout.split()


@pytest.mark.parametrize(("typed", "offered"), [("review --sha", "--shard"), ("db imp", "import")])
def test_fish_completes(kibitz, find_program, typed, offered):
    script = kibitz("completions", "fish").stdout + f"complete -C 'kibitz {typed}'"
    assert run(find_program("fish"), "--no-config", "-c", script).stdout.split()[0] == offered


def test_zsh_reads_its_completions(kibitz, find_program):
    assert run(find_program("zsh"), "-n", "-c", kibitz("completions", "zsh").stdout).stderr == ""
