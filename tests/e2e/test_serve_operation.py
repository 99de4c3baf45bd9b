"""The server at work: its queue, cache, metrics and log, failing engines, and stopping."""

import contextlib
import json
import random
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import chess
import pytest
from serving import (
    ENDLESS,
    EXPLAIN,
    HANG_SECONDS,
    JSON,
    MATE_IN_ONE,
    PATIENT,
    ROOT,
    SMALL_TABLE,
    Server,
    clean_environment,
    wait_until,
)

BODY = {"fen": MATE_IN_ONE}
USUAL_TABLE = ["--hash", 16]  # any other size needs an engine with a Hash option
FAKE_ENGINE = ["--engine", ROOT / "tests" / "analyst" / "fake_engine.sh", *USUAL_TABLE]


def test_a_full_queue_is_a_503_but_the_cache_and_health_still_answer(kibitz):
    with Server(kibitz, *PATIENT, "--queue", 1) as server:
        cached = server.result(EXPLAIN, BODY)
        with (
            server.stream(EXPLAIN, ENDLESS) as running,
            server.stream(EXPLAIN, {"fen": "e4"}) as waiting,
        ):
            assert waiting.until("verdict")["text"]
            assert server.metrics()["queue_length"] == 1
            for path, body in [
                (EXPLAIN, {"fen": "d4"}),
                (EXPLAIN, {"fen": "d4", "stream": True}),
                ("/api/v1/ask", {"fen": "d4", "question": "Who is better?", "stream": True}),
                ("/analysis", {"fen": chess.STARTING_FEN}),
            ]:
                reply = server.post(path, body)
                assert reply.error == (503, "busy")
                assert reply.headers["Retry-After"] == "1"
            assert server.result(EXPLAIN, BODY) == cached
            assert server.get("/healthz").status == 200
            running.close()
            assert waiting.until("explanation")["lines"]


def test_a_wait_in_the_queue_is_limited(kibitz):
    with Server(kibitz, *PATIENT, "--queue-timeout", 50) as server, server.stream(EXPLAIN, ENDLESS):
        assert server.post(EXPLAIN, BODY).error == (503, "busy")
        assert dict(server.events(EXPLAIN, BODY))["error"]["error"]["code"] == "busy"


@pytest.mark.parametrize("stream", [False, True])
def test_work_stops_when_the_client_leaves(kibitz, stream):
    with Server(kibitz, *PATIENT) as server:
        clients = [server.connect(), server.connect()]
        for client, gauge in zip(clients, ["engines_busy", "queue_length"], strict=True):
            client.request("POST", EXPLAIN, json.dumps({**ENDLESS, "stream": stream}), JSON)
            server.wait_for_metric(gauge, 1)
        for client, gauge in zip(clients[::-1], ["queue_length", "engines_busy"], strict=True):
            client.close()
            server.wait_for_metric(gauge, 0)
        server.wait_for_metric(f'requests_total{{route="{EXPLAIN}",status="499"}}', 2)
        assert server.metrics()["cache_entries"] == 0


def test_deepening_gives_way_to_another_request(kibitz):
    with Server(kibitz, "--queue", 0) as server:
        deepening = {"fen": "startpos", "time": 300, "deepen": 3}
        with server.stream(EXPLAIN, deepening) as stream:
            stream.until("explanation")
            server.wait_for_metric("engines_busy", 1)
            assert server.post(EXPLAIN, BODY).status == 200
            names = [name for name, _ in stream.events]
        assert names[-1] == "done"
        assert names.count("explanation") < deepening["deepen"]


def test_the_cache_tells_requests_apart(kibitz):
    after_e4 = {"fen": "startpos", "moves": ["e2e4"]}
    changes = [{}, {"level": "expert"}, {"lines": 1}, {"nodes": 999}, {"depth": 2}, {"move": "a5"}]
    bodies = [{**after_e4, **change} for change in changes] + [{"fen": "startpos"}]
    with Server(kibitz) as server, Server(kibitz, "--cache", 0) as forgetful:
        expected = [forgetful.result(EXPLAIN, body) for body in bodies]
        for hits in (0, len(bodies)):
            assert [server.result(EXPLAIN, body) for body in bodies] == expected
            assert server.metrics()["cache_hits_total"] == hits
        assert forgetful.metrics()["cache_entries"] == 0


def random_fen(chooser):
    board = chess.Board()
    while len(board.move_stack) < 12 and not board.is_game_over():
        board.push(chooser.choice(list(board.legal_moves)))
    return board.fen()


def test_a_crowd_gets_the_right_answers_or_503s(kibitz):
    chooser = random.Random(1)
    bodies = [{"fen": random_fen(chooser), "nodes": 3000} for _ in range(12)]
    expected = kibitz.json(
        "explain",
        "-",
        "--nodes",
        3000,
        *SMALL_TABLE,
        stdin="\n".join(body["fen"] for body in bodies),
    )
    requests = [(index % len(bodies), chooser.random() < 0.5) for index in range(60)]

    def attempt(index, stream):
        reply = server.post(EXPLAIN, {**bodies[index], "stream": stream})
        if reply.status == 200:
            assert (dict(reply.events)["explanation"] if stream else reply.json) == expected[index]
        else:
            assert reply.error == (503, "busy")
        return reply.status

    with Server(kibitz, "--workers", 3, "--queue", 2) as server, ThreadPoolExecutor(12) as crowd:
        statuses = list(crowd.map(attempt, *zip(*requests, strict=True)))
        assert statuses.count(200) >= 5
        server.wait_for_metric("engines_busy", 0)


def test_metrics_count_by_route_and_never_by_the_clients_path(kibitz):
    with Server(kibitz) as server:
        server.events(EXPLAIN, BODY)
        server.post(EXPLAIN, {})
        server.get('/no"such')
        server.wait_for_metric(f'request_duration_seconds_count{{route="{EXPLAIN}"}}', 2)
        server.wait_for_metric('requests_total{route="unknown",status="404"}', 1)
        metrics = server.metrics()
        assert metrics[f'requests_total{{route="{EXPLAIN}",status="400"}}'] == 1
        assert metrics["first_words_seconds_count"] == metrics["queue_wait_seconds_count"] == 1
        buckets = [
            count
            for name, count in metrics.items()
            if name.startswith("first_words_seconds_bucket")
        ]
        assert buckets == sorted(buckets)
        assert buckets[-1] == 1
        text = server.get("/metrics").body.decode()
        typed = re.findall(r"^# TYPE (\w+) (?:counter|gauge|histogram)$", text, re.MULTILINE)
        assert len(typed) == len(set(typed))
        for name in metrics:
            assert re.fullmatch(r'\w+(\{\w+="[^"]*"(,\w+="[^"]*")*\})?', name)
            assert "kibitz_" + re.sub(r"(_bucket|_sum|_count)?(\{.*)?$", "", name) in typed


def test_each_request_is_one_line_of_the_log(kibitz):
    with Server(kibitz) as server:
        answer = server.post(EXPLAIN, BODY)
        server.get("/a%0Ab%1B%FF?secret=1")
        wait_until(lambda: server.stderr().count("\n") >= 2)
        first, second = sorted(
            map(json.loads, server.stderr().splitlines()), key=lambda line: line["status"]
        )
        assert (first["method"], first["path"], first["bytes"]) == (
            "POST",
            EXPLAIN,
            len(answer.body),
        )
        assert (second["path"], second["status"], second["error"]) == ("/a?b??", 404, "not_found")


def test_an_outside_engine_serves(kibitz, find_program):
    with Server(kibitz, "--engine", find_program("stockfish")) as server:
        assert server.get("/api/v1/info").json["engine"].startswith("Stockfish")
        assert server.result(EXPLAIN, BODY)["lines"][0]["moves"] == ["e1e8"]


def test_an_engine_that_keeps_dying_is_a_502(kibitz):
    with Server(kibitz, *FAKE_ENGINE, "--option", "Fault=is-killed") as server:
        body = {"fen": "startpos"}
        assert server.post(EXPLAIN, body).error == (502, "engine_died")
        assert dict(server.events(EXPLAIN, body))["error"]["error"]["code"] == "engine_died"
        assert re.search(rb"Error: .*signal.*\n\[END_STREAM]$", server.post("/analysis", body).body)
        metrics = server.metrics()
        assert (metrics["engine_failures_total"], metrics["engines_busy"]) == (3, 0)


def test_an_engine_that_dies_once_is_replaced(kibitz, tmp_path):
    marker = tmp_path / "started"
    engine = tmp_path / "engine.sh"
    # The first run dies at its first search; later ones are kibitz itself.
    engine.write_text(
        f'#!/bin/sh\n[ -e "{marker}" ] && exec "{kibitz.path}"\n: >"{marker}"\n'
        "while read -r line; do case $line in\n"
        "uci) echo uciok ;; isready) echo readyok ;; go*) exit 3 ;; esac; done\n"
    )
    engine.chmod(0o755)
    with Server(kibitz, "--engine", engine, *USUAL_TABLE) as server:
        assert server.result(EXPLAIN, BODY)["score"] == {"mate": 1}


def test_an_engine_that_cannot_start_stops_the_server_from_starting(kibitz, tmp_path):
    result = kibitz("serve", "--port", 0, "--engine", tmp_path / "missing", status=1)
    assert "missing" in result.stderr


def test_sigterm_lets_running_requests_finish_and_refuses_new_ones(kibitz):
    with Server(kibitz, *PATIENT, "--grace", 3_600_000) as server:
        kept_alive = server.connect()

        def health():
            kept_alive.request("GET", "/healthz")
            response = kept_alive.getresponse()
            response.read()
            return response.status

        assert health() == 200
        with server.stream(EXPLAIN, ENDLESS) as running, server.stream(EXPLAIN, BODY) as waiting:
            server.process.terminate()
            wait_until(lambda: health() == 503)
            running.close()
            assert [name for name, _ in waiting.events][-2:] == ["explanation", "done"]
        assert server.process.wait(HANG_SECONDS) == 0


def test_sigterm_cancels_what_outlasts_the_grace_period(kibitz):
    with (
        Server(kibitz, *PATIENT, "--grace", 50) as server,
        server.stream(EXPLAIN, ENDLESS) as running,
    ):
        with contextlib.closing(server.connect()) as waiting:
            waiting.request("POST", EXPLAIN, json.dumps(ENDLESS), JSON)
            server.wait_for_metric("queue_length", 1)
            server.process.terminate()
            assert running.until("error")["error"]["code"] == "stopping"
            assert waiting.getresponse().status == 503
        assert server.process.wait(HANG_SECONDS) == 0


def test_open_hands_the_address_to_the_browser(kibitz, tmp_path):
    visited = tmp_path / "visited"
    browser = tmp_path / "browser.sh"
    browser.write_text(f'#!/bin/sh\necho "$1" >"{visited}"\n')
    browser.chmod(0o755)
    with Server(kibitz, "--open", BROWSER=str(browser)) as server:
        wait_until(lambda: visited.exists() and visited.read_text() == f"{server.url}\n")
    with Server(kibitz, "--open", BROWSER=str(tmp_path / "missing")) as server:
        wait_until(lambda: f"open {server.url} in your browser" in server.stderr())


def test_the_load_benchmark_runs(kibitz):
    flags = ["--rates", "20", "--seconds", "0.3", "--soak", "0.3", "--", "--nodes=2000", "--hash=1"]
    output = subprocess.check_output(
        [sys.executable, "-m", "bench.serve", *flags],
        cwd=ROOT,
        env=clean_environment(KIBITZ=kibitz.path),
        text=True,
    )
    assert "20 requests a second: answer x 6" in output
    assert re.search(r"stage 10: +[\d.]+ MB", output)
