"""A site, a model, an engine or a crowd that sends too much meets a limit, in little memory."""

import contextlib
import itertools
import resource

import pytest
from confinement import MEGABYTE, cap
from mock_model import MockModel, Reply, chunk
from serving import ENDLESS, EXPLAIN, MATE_IN_ONE, PATIENT, Server, wait_until

BLOCK = b"x" * 65536
NO_TABLES = ["--option", "OwnTables=false"]


@pytest.fixture
def peer():
    with MockModel() as server:
        yield server
        server.shutdown()


DOWNLOADS = {
    "endless": ("anna", Reply(itertools.repeat(BLOCK)), "larger than 128 MB"),
    "endless refusal": ("anna", Reply(itertools.repeat(BLOCK), 404), "no such user"),
    "dense": ("anna", Reply([b"[" + b"{}," * 4_000_000 + b"{}]"]), "1000000 JSON values"),
    "long wait": ("anna", Reply([], 429, {"Retry-After": "601"}), "try again later"),
    "long name": ("a" * 51, Reply([]), "at most 50"),
}


@pytest.mark.parametrize("name", DOWNLOADS)
@pytest.mark.parametrize("flag", ["--lichess", "--chesscom"])
def test_a_download_past_a_limit(kibitz, peer, tmp_path, flag, name):
    user, reply, cause = DOWNLOADS[name]
    peer.replies = [reply]
    sites = {"KIBITZ_LICHESS_URL": peer.url, "KIBITZ_CHESSCOM_URL": peer.url}
    command = ["db", "import", flag, user, "--db", tmp_path / "games.db"]
    assert cause in kibitz(*command, env=sites, status=1, preexec_fn=cap).stderr


ENDLESS_REPLIES = {
    "text": (chunk(content="rook " * 200), 200, "the reply is too long: over 65536 bytes"),
    "line": (BLOCK, 200, "over 1048576 bytes"),
    "lines of no event": (b"x\n" * 30000, 200, "over 1048576 bytes"),
    "refusal": (BLOCK, 500, "HTTP 500"),
}


@pytest.mark.parametrize("name", ENDLESS_REPLIES)
def test_an_endless_reply_of_a_model_gives_way_to_the_builtin_text(kibitz, peer, name):
    piece, status, cause = ENDLESS_REPLIES[name]
    peer.replies = [Reply(itertools.repeat(piece), status)]
    flags = ["--nodes", 300, "--llm", peer.url, "--model", "mock"]
    result = kibitz("explain", MATE_IN_ONE, *flags, preexec_fn=cap)
    assert cause in result.stderr
    assert "Re8#" in result.stdout


def engine_that_first_runs(kibitz, folder, command):
    script = folder / "engine.sh"
    script.write_text(f"#!/bin/sh\n{command}\nexec '{kibitz.path}'\n")
    script.chmod(0o700)
    return ["--engine", script, "--nodes", 300]


def test_an_engines_line_that_is_larger_than_memory_is_passed_over(kibitz, tmp_path):
    engine = engine_that_first_runs(kibitz, tmp_path, f"head -c {600 * MEGABYTE} /dev/zero; echo")
    assert "Re8#" in kibitz("explain", MATE_IN_ONE, *engine, preexec_fn=cap).stdout


def test_an_engines_option_past_the_limit_is_refused_as_such(kibitz, tmp_path):
    declare = "seq 5000 | sed 's/.*/option name O& type check default false/'"
    command = [
        "explain",
        MATE_IN_ONE,
        *engine_that_first_runs(kibitz, tmp_path, declare),
        "--option",
    ]
    kibitz(*command, "O1024=true", preexec_fn=cap)
    assert "its first 1024" in kibitz(*command, "O1025=true", status=1, preexec_fn=cap).stderr


def limit_open_files(soft, hard):
    return lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))


@pytest.mark.parametrize(
    ("confine", "served", "note"),
    [
        (cap, 256, ""),
        (limit_open_files(64, 1024), 256, ""),
        (limit_open_files(64, 100), 33, "allows 100 open files, so --max-connections is 33"),
    ],
    ids=["little memory", "a limit on files that can be raised", "one that cannot"],
)
def test_a_crowd_of_connections_is_told_to_come_back(kibitz, confine, served, note):
    with Server(kibitz, *NO_TABLES, "--quiet", preexec_fn=confine) as server:
        with contextlib.ExitStack() as crowd:
            for _ in range(served - 1):
                crowd.enter_context(server.socket())
            assert server.post(EXPLAIN, {"fen": MATE_IN_ONE}).status == 200
            crowd.enter_context(server.socket())
            assert server.get("/healthz").error == (503, "busy")
        wait_until(lambda: server.get("/healthz").status == 200)
        assert note in server.stderr() if note else server.stderr() == ""


def test_a_full_queue_fits_into_little_memory(kibitz):
    with (
        Server(kibitz, *NO_TABLES, *PATIENT, preexec_fn=cap) as server,
        contextlib.ExitStack() as crowd,
    ):
        places = server.get("/api/v1/info").json["limits"]["queue"]
        for _ in range(places + 1):
            crowd.enter_context(server.stream(EXPLAIN, ENDLESS))
        assert "queue is full" in server.post(EXPLAIN, ENDLESS).json["error"]["message"]
