"""Reviewing many games: folders, threads, shards, resuming, and the safety of inputs."""

import contextlib
import gzip
import json
import os
import pty
import random
import signal
import subprocess

import chess
import chess.pgn
import pytest
from serving import wait_until

QUICK = ("--nodes", 200, "--hash", 1)
BROKEN = '[Event "broken"]\n\n1. e4 e4 *\n\n'


def game(number):
    generator = random.Random(number)
    board = chess.Board()
    for _ in range(generator.randint(2, 8)):
        if not board.is_game_over():
            board.push(generator.choice(list(board.legal_moves)))
    record = chess.pgn.Game.from_board(board)
    record.headers["Round"] = str(number)
    return f"{record}\n\n"


GAMES = [BROKEN if number == 5 else game(number) for number in range(1, 15)]
TEXT = "".join(GAMES)


@pytest.fixture(scope="module")
def whole(kibitz):
    return kibitz("review", "-", *QUICK, "--threads", 1, "--json", stdin=TEXT, status=1).stdout


def saved_games(journal):
    return journal.read_bytes().count(b'{"schema"') if journal.exists() else 0


@contextlib.contextmanager
def stalled_review(kibitz, output):
    """A run that has finished some games, and waits for input that never comes."""
    command = [kibitz.path, "review", "-", *map(str, QUICK), "--threads", "1", "-o", output]
    with subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            process.stdin.write(("".join(GAMES[:9]) + "\n" * 2_000_000).encode())
            process.stdin.flush()
            wait_until(lambda: saved_games(output.with_name(output.name + ".resume")) >= 7)
            yield process
        finally:
            process.kill()


def test_threads_change_nothing(kibitz, whole):
    assert [json.loads(line)["game"] for line in whole.splitlines()] == list(range(1, 15))
    threaded = kibitz("review", "-", *QUICK, "--threads", 3, "--json", stdin=TEXT, status=1)
    assert threaded.stdout == whole


def test_shards_split_the_work_exactly(kibitz, whole):
    for index in (1, 2, 3):
        flags = ("--shard", f"{index}/3", "--json")
        shard = kibitz("review", "-", *QUICK, *flags, stdin=TEXT, status=int(index == 2))
        assert shard.stdout.splitlines() == whole.splitlines()[index - 1 :: 3]


@pytest.mark.parametrize("shard", ["0/2", "3/2", "1", "1/0", "a/b", "1/2/3"])
def test_a_wrong_shard_is_refused(kibitz, shard):
    assert "--shard" in kibitz("review", "-", "--shard", shard, status=2).stderr


def test_a_folder_is_read_in_order_and_in_depth(kibitz, tmp_path):
    (tmp_path / "week 2").mkdir()
    (tmp_path / "week 2" / "a.PGN").write_text(game(1))
    (tmp_path / "week 10.pgn.gz").write_bytes(gzip.compress(game(2).encode()))
    (tmp_path / "notes.doc").write_text("no game")
    (tmp_path / "._week 10.pgn").write_text("no game")
    (tmp_path / "loop").symlink_to(tmp_path)
    results = kibitz.json("review", tmp_path, *QUICK)
    assert [result["tags"]["Round"] for result in results] == ["1", "2"]
    (tmp_path / "empty").mkdir()
    assert "holds no .pgn" in kibitz("review", tmp_path / "empty", status=1).stderr


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_stopped_run_resumes(kibitz, whole, tmp_path, stop):
    output = tmp_path / "out.json"
    output.write_text("earlier")
    with stalled_review(kibitz, output) as process:
        assert "another run" in kibitz("review", "-", *QUICK, "-o", output, status=1).stderr
        process.send_signal(stop)
        assert process.wait() == -stop
    assert output.read_text() == "earlier"
    resumed = kibitz("review", "-", *QUICK, "-o", output, stdin=TEXT, status=1)
    assert "resuming" in resumed.stderr
    assert output.read_text() == whole
    assert list(tmp_path.iterdir()) == [output]


@pytest.fixture
def state(kibitz, tmp_path):
    path = tmp_path / "state"
    kibitz("review", "-", *QUICK, "--state", path, "--json", stdin=TEXT, status=1)
    return path


def rerun(kibitz, state, *flags, text=TEXT):
    return kibitz("review", "-", *QUICK, "--state", state, "--json", *flags, stdin=text, status=1)


def test_a_state_cut_anywhere_loses_and_repeats_nothing(kibitz, whole, state):
    saved = state.read_bytes()
    for size in (len(saved), len(saved) - 1, len(saved) * 3 // 4, 30):
        state.write_bytes(saved[:size])
        assert rerun(kibitz, state).stdout == whole
        assert (saved_games(state), state.stat().st_size) == (13, len(saved))


def test_a_damaged_result_is_made_again(kibitz, whole, state):
    state.write_bytes(state.read_bytes().replace(b'"Round":"13"', b'"Round":"99"'))
    assert rerun(kibitz, state).stdout == whole


def test_changed_input_is_noticed(kibitz, state):
    result = rerun(kibitz, state, text=TEXT.replace(game(2), game(77)))
    assert json.loads(result.stdout.splitlines()[1])["tags"]["Round"] == "77"
    assert "the input has changed" in result.stderr
    assert saved_games(state) == 14


def test_changed_settings_are_refused_until_a_restart(kibitz, state):
    saved = state.read_bytes()
    refusal = json.loads(rerun(kibitz, state, "--nodes", 300).stdout)
    assert refusal["error"]["code"] == "settings_changed"
    assert state.read_bytes() == saved
    assert len(rerun(kibitz, state, "--nodes", 300, "--restart").stdout.splitlines()) == 14


@pytest.mark.parametrize("contents", ["my notes\n", "kibitz journal 2\nreview\nmore"])
def test_a_foreign_state_is_left_alone(kibitz, tmp_path, contents):
    (tmp_path / "state").write_text(contents)
    assert json.loads(rerun(kibitz, tmp_path / "state").stdout)["error"]["code"] == "bad_journal"
    assert (tmp_path / "state").read_text() == contents


@pytest.mark.parametrize("command", [["review"], ["report", "--all-players"]])
def test_inputs_are_never_overwritten(kibitz, tmp_path, command):
    inputs = [tmp_path / name for name in ("a.pgn", "b.resume", "c.unfinished")]
    for path in inputs:
        path.write_text(game(1))
    kibitz(*command, tmp_path, "-o", inputs[0], status=2)
    kibitz(*command, inputs[0], "--state", inputs[0], "--restart", status=2)
    kibitz(*command, inputs[1], "-o", tmp_path / "b", status=2)
    kibitz(*command, inputs[2], "-o", tmp_path / "c", status=2)
    kibitz(*command, tmp_path / "missing.pgn", "-o", inputs[0], status=1)
    assert {path: path.read_text() for path in tmp_path.iterdir()} == dict.fromkeys(inputs, game(1))


def test_a_terminal_gets_a_progress_bar(kibitz, tmp_path):
    (tmp_path / "in.pgn").write_text(game(1) + game(2))
    screen, terminal = pty.openpty()
    command = [kibitz.path, "review", tmp_path / "in.pgn", *map(str, QUICK)]
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=terminal, check=True)
    os.close(terminal)
    shown = b""
    with contextlib.suppress(OSError), os.fdopen(screen, "rb", buffering=0) as reader:
        while piece := reader.read(4096):
            shown += piece
    assert b"100%, 2 of 2 games" in shown
