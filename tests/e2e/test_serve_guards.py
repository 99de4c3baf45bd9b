"""Who may use the server, and how much of it. Foreign names appear only in headers."""

import json
import select
import time

import pytest
from serving import EXPLAIN, HANG_SECONDS, JSON, MATE_IN_ONE, Server, clean_environment, wait_until

BODY = {"fen": MATE_IN_ONE}
FRIEND = "https://club.example"


def test_it_listens_on_loopback_by_default(server):
    assert server.url == f"http://127.0.0.1:{server.port}"


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST:80", "127.0.0.1:1", "[::1]:8420"])
def test_local_hosts_are_answered(server, host):
    assert server.post(EXPLAIN, BODY, {"Host": host}).status == 200


@pytest.mark.parametrize("host", ["other.example", "localhost.example", "127.0.0.1.example:80", ""])
def test_other_hosts_are_refused(server, host):
    assert server.post(EXPLAIN, BODY, {"Host": host}).error == (403, "forbidden_host")
    assert server.get("/", {"Host": host}).status == 403


@pytest.mark.parametrize("origin", [FRIEND, "null", "http://127.0.0.1:1", "http://127.0.0.1"])
@pytest.mark.parametrize("path", [EXPLAIN, "/analysis"])
def test_other_origins_are_refused(server, origin, path):
    for reply in (
        server.post(path, BODY, {"Origin": origin}),
        server.request("OPTIONS", path, headers={"Origin": origin}),
    ):
        assert reply.error == (403, "forbidden_origin")
        assert "Access-Control-Allow-Origin" not in reply.headers


def test_its_own_page_is_answered(server):
    assert server.post(EXPLAIN, BODY, {"Origin": server.url}).status == 200


@pytest.mark.parametrize("headers", [{}, {"Content-Type": "text/plain; application/json"}])
def test_a_body_must_be_declared_as_json(server, headers):
    reply = server.request("POST", EXPLAIN, json.dumps(BODY), headers)
    assert reply.error == (415, "wrong_content_type")


def test_named_hosts_and_origins_can_be_allowed(kibitz):
    flags = ["--allow-origin", f"{FRIEND}/", "--allow-origin", "http://localhost:5173"]
    with Server(kibitz, *flags, KIBITZ_ALLOW_HOST="a.example, chess.example") as server:
        proxied = {"Host": "chess.example", "Origin": "https://chess.example"}
        assert server.post(EXPLAIN, BODY, proxied).status == 200
        assert server.post(EXPLAIN, BODY, {"Host": "my.chess.example"}).status == 403
        assert server.post(EXPLAIN, BODY, {"Origin": f"{FRIEND}.example"}).status == 403
        for body in (BODY, {**BODY, "stream": True}, {}):
            reply = server.post(EXPLAIN, body, {"Origin": FRIEND})
            assert reply.headers["Access-Control-Allow-Origin"] == FRIEND
            assert "Origin" in reply.headers["Vary"]


def test_a_token_guards_all_but_the_page_health_and_preflights(kibitz):
    with Server(kibitz, "--allow-origin", "*", KIBITZ_TOKEN="sesame") as server:
        for offered in ["", "sesame", "Bearer ", "Bearer sesam", "Bearer sesamesesame"]:
            reply = server.post(EXPLAIN, BODY, {"Authorization": offered})
            assert reply.error == (401, "unauthorized")
            assert reply.headers["WWW-Authenticate"] == "Bearer"
        assert server.post(EXPLAIN, BODY, {"Authorization": "bearer sesame"}).status == 200
        routes = server.get("/api/v1/info", {"Authorization": "Bearer sesame"}).json["routes"]
        unguarded = [path for path in ["/", *routes] if server.get(path).status != 401]
        assert unguarded == ["/", "/api/v1/openapi.yaml", "/healthz"]
        preflight = server.request("OPTIONS", EXPLAIN, headers={"Origin": FRIEND})
        assert preflight.status == 204
        assert "Authorization" in preflight.headers["Access-Control-Allow-Headers"]
        assert "sesame" not in server.stderr()


def test_the_size_of_a_body_is_limited(server):
    limit = server.get("/api/v1/info").json["limits"]["max_body"]
    fitting = json.dumps(BODY).encode().ljust(limit)
    assert server.request("POST", EXPLAIN, fitting, JSON).status == 200
    for body in (fitting + b" ", fitting * 8, iter([fitting, b" "])):
        assert server.request("POST", EXPLAIN, body, JSON).error == (413, "body_too_large")
    promised = {**JSON, "Content-Length": str(10**12)}
    assert server.request("POST", EXPLAIN, None, promised).status == 413


def test_the_number_of_values_in_a_body_is_limited(server):
    assert server.post("/response", [{}] * 20_000).error == (413, "body_too_large")
    assert server.post("/api/v1/pgn", {"pgn": '1. e4 {"' + ", " * 30_000 + "} *"}).status == 200


def test_a_depth_alone_is_bounded_by_time(kibitz):
    with Server(kibitz, "--max-time", 100) as server:
        assert server.result(EXPLAIN, {"fen": "startpos", "depth": 90})["depth"] < 90


def drip_until_cut(client, drop):
    deadline = time.monotonic() + HANG_SECONDS
    try:
        while not select.select([client], [], [], 0.03)[0]:
            assert time.monotonic() < deadline
            client.sendall(drop)
        return client.recv(1000)
    except ConnectionError:
        return b""


HEAD = f"POST {EXPLAIN} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n".encode()


@pytest.mark.parametrize(
    ("opening", "drop"),
    [(b"", b""), (HEAD + b"X: ", b"x"), (HEAD + b"Content-Length: 99999\r\n\r\n", b" ")],
    ids=["silent", "headers", "body"],
)
def test_a_slow_client_is_cut_off(kibitz, opening, drop):
    with Server(kibitz, "--client-timeout", 300) as server, server.socket() as client:
        client.sendall(opening)
        assert drip_until_cut(client, drop) == b""


def test_a_client_that_does_not_read_is_cut_off(kibitz):
    more_than_buffers_hold = 800
    request = b"GET /api/v1/openapi.yaml HTTP/1.1\r\nHost: localhost\r\n\r\n"
    with Server(kibitz, "--client-timeout", 300) as server, server.socket() as client:
        client.sendall(request * more_than_buffers_hold)
        server.wait_for_metric('requests_total{route="/api/v1/openapi.yaml",status="499"}', 1)


def test_the_servers_own_slowness_is_not_held_against_the_client(kibitz):
    with Server(kibitz, "--client-timeout", 400) as server:
        assert server.post(EXPLAIN, {"fen": "startpos", "time": 1200}).status == 200


def test_connections_past_the_limit_are_told_to_come_back(kibitz):
    with Server(kibitz, "--max-connections", 2) as server:
        with server.socket(), server.socket():
            reply = server.get("/healthz")
            assert reply.error == (503, "busy")
            assert reply.headers["Retry-After"] == "1"
        wait_until(lambda: server.get("/healthz").status == 200)


@pytest.mark.parametrize(
    ("flags", "variables", "cause"),
    [
        (["--port", "65536"], {}, "--port"),
        ([], {"KIBITZ_MAX_NODES": "many"}, "KIBITZ_MAX_NODES"),
        (["--allow-origin", "club.example"], {}, "not an origin"),
        (["--allow-host", "club.example:80"], {}, "not a bare host name"),
        (["--token", ""], {}, "--token"),
    ],
)
def test_a_bad_setting_is_named(kibitz, flags, variables, cause):
    assert cause in kibitz("serve", *flags, status=2, env=clean_environment(**variables)).stderr


def test_a_flag_wins_over_the_environment(kibitz):
    with Server(kibitz, "--max-time", 5, KIBITZ_MAX_TIME="6", KIBITZ_QUEUE="7") as server:
        limits = server.get("/api/v1/info").json["limits"]
        assert (limits["max_time"], limits["queue"]) == (5, 7)


def test_a_port_in_use_is_reported(kibitz, server):
    result = kibitz("serve", "--port", server.port, "--workers", 1, status=1)
    assert "in use" in result.stderr
    assert "--port" in result.stderr
