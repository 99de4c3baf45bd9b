"""What all commands share: help, usage errors, exit statuses and output that fails."""

import os
import pty
import re
import subprocess
from pathlib import Path

import pytest
from uci_process import HANG_SECONDS


def test_version(kibitz):
    assert re.fullmatch(r"kibitz \d+\.\d+\.\d+\n", kibitz("--version").stdout)


def test_every_command_has_help_whose_examples_use_real_flags(kibitz, commands):
    assert "bench" in commands
    for name in commands:
        text = kibitz(name, "--help").stdout
        assert text == kibitz("help", name).stdout == kibitz(name, "-h").stdout
        reference, examples = text.split("\nExamples:\n")
        assert f"kibitz {name}" in examples
        for use in re.findall(rf"kibitz {name} ([^|\n]*)", examples):
            assert all(flag in reference for flag in re.findall(r"(?<= )--[a-z-]+", " " + use))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["frobnicate"], "'frobnicate' is not a command"),
        (["game.pgn"], "'kibitz review FILE'"),
        (["review", "game.pgn", "-o", "game.pdf"], "write .html"),
        (["help", "frobnicate"], "'frobnicate' is not a command"),
        (["bench", "--frobnicate"], "unknown flag '--frobnicate'"),
        (["bench", "--dep", "1"], "unknown flag '--dep'"),
        (["bench", "-x"], "unknown flag '-x'"),
        (["bench", "--depth"], "--depth needs a value"),
        (["bench", "--json=yes"], "--json takes no value"),
        (["bench", "extra"], "unexpected argument 'extra'"),
        *(
            (["bench", "--depth", text], f"not '{text}'")
            for text in ["", "0", "-1", "1x", "1.5", " 1", "1e1", "0x1", "9" * 30]
        ),
        (["explain", "startpos", "--nodes", "1,000"], "--nodes needs a whole number"),
        (["explain", "startpos", "--option", "Hash"], "NAME=VALUE"),
        (["explain", "startpos", "--option", " =1"], "NAME=VALUE"),
    ],
)
def test_wrong_usage_is_named_and_exits_with_2(kibitz, arguments, cause):
    result = kibitz(*arguments, status=2)
    assert result.stdout == ""
    assert cause in result.stderr
    assert "--help" in result.stderr


@pytest.mark.parametrize(
    ("operand", "advice"),
    [("1. e4 e5", "reads files"), ("https://lichess.org/abcdEFGH", "not fetched")],
)
def test_a_game_in_place_of_a_file_gets_advice(kibitz, operand, advice):
    assert advice in kibitz("review", operand, status=1).stderr


def test_the_last_of_a_repeated_flag_counts(kibitz):
    assert kibitz.json("bench", "--depth=3", "--depth", 1)[0]["depth"] == 1


def test_arguments_cannot_command_the_terminal(kibitz):
    hostile = os.fsdecode(b"\x1b[2J\xc2\x9b\xff\n")
    assert "'\\x1b[2J\\x9b\ufffd '" in kibitz(hostile, status=2).stderr
    output = kibitz("bench", "--network", hostile, "--json", status=1).stdout
    assert output.removesuffix("\n").isprintable()


def run_into(kibitz, stdout, *arguments):
    command = [kibitz.path, *arguments]
    return subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, text=True, check=False)


def test_a_full_disk_is_reported(kibitz):
    with Path("/dev/full").open("w") as full:
        result = run_into(kibitz, full, "bench", "--positions")
    assert result.returncode == 1
    assert "No space left" in result.stderr


def test_a_closed_pipe_ends_the_command_quietly(kibitz):
    reading, writing = os.pipe()
    os.close(reading)
    result = run_into(kibitz, writing, "bench", "--positions")
    os.close(writing)
    assert (result.returncode, result.stderr) == (1, "")


def test_only_a_terminal_gets_the_hint(kibitz):
    assert kibitz(stdin="quit\n").stderr == ""
    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"quit\n")
    result = subprocess.run(
        [kibitz.path], stdin=terminal, capture_output=True, timeout=HANG_SECONDS, check=True
    )
    os.close(keyboard)
    os.close(terminal)
    assert b"--help" in result.stderr
    assert result.stderr.count(b"\n") == 1
