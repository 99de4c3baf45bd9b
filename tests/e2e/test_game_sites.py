"""--lichess and --chesscom, against a stand-in for both on loopback."""

import json
import os
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

import pytest

QUICK = ("--nodes", 1, "--hash", 1)
GAME_COUNT = 230


def pgn(number):
    return f'[White "Anna"]\n[Black "b{number}"]\n[Round "{number}"]\n\n1. e4 *\n'


def lichess_games(query):
    until = int(query.get("until", [GAME_COUNT])[0])
    games = [
        {
            "createdAt": number,
            "variant": "atomic" if number == 229 else "standard",
            "pgn": pgn(number),
        }
        for number in range(until, 0, -1)
    ]
    return "\n\n".join(map(json.dumps, games[: int(query["max"][0])]))


def chesscom_reply(path, base):
    months = {"2025/12": [1, 2], "2026/01": [], "2026/02": [3, 4]}
    if path == "archives":
        return json.dumps({"archives": [f"{base}/elsewhere/{month}" for month in months]})
    games = [{"rules": "chess", "pgn": pgn(number)} for number in months[path]]
    return json.dumps({"games": [*games, {"rules": "bughouse"}]})


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        site = self.server
        site.requests.append((self.path, self.headers, time.monotonic()))
        url = urlsplit(self.path)
        status, body = 200, ""
        if url.path == "/api/games/user/anna":
            body = lichess_games(parse_qs(url.query))
        elif url.path.startswith("/pub/player/anna/games/"):
            body = chesscom_reply(url.path.removeprefix("/pub/player/anna/games/"), site.base)
        else:
            status = 404
        fault = site.faults.pop(0) if site.faults else None
        body = "<html>" if fault == "junk" else body
        self.send_response(fault if isinstance(fault, int) else status)
        self.send_header("Retry-After", "1")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[: len(body) // 2 if fault == "cut" else None].encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def site():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.base = f"http://127.0.0.1:{server.server_port}"
        server.requests, server.faults = [], []
        server.environment = {
            "PATH": os.environ["PATH"],
            "KIBITZ_LICHESS_URL": server.base,
            "KIBITZ_CHESSCOM_URL": server.base + "/",
            "KIBITZ_LICHESS_TOKEN": "secret",
        }
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()


def rounds(kibitz, site, *flags, status=0):
    results = kibitz.json("review", *QUICK, *flags, env=site.environment, status=status)
    return [int(result["tags"]["Round"]) for result in results if "tags" in result]


def test_lichess_is_paged_without_a_gap(kibitz, site):
    expected = [number for number in range(GAME_COUNT, 0, -1) if number != 229]
    assert rounds(kibitz, site, "--lichess", "Anna", "--max-games", "all") == expected
    assert len(site.requests) == 2
    assert site.requests[0][1]["Authorization"] == "Bearer secret"
    assert "clocks=true" in site.requests[0][0]
    assert rounds(kibitz, site, "--lichess", "Anna", "--max-games", 3) == expected[:3]


def test_chesscom_is_read_from_the_latest_month(kibitz, site):
    flags = ("--chesscom", "ANNA", "--contact", "coach@example.org")
    assert rounds(kibitz, site, *flags, "--max-games", 2) == [4, 3]
    assert len(site.requests) == 2
    assert rounds(kibitz, site, *flags) == [4, 3, 2, 1]
    for _, headers, _ in site.requests:
        (agent,) = headers.get_all("User-Agent")
        assert agent.startswith("kibitz/")
        assert "coach@example.org" in agent
        assert "Authorization" not in headers


@pytest.mark.parametrize("fault", [429, 503, "cut"])
def test_a_passing_fault_is_waited_out(kibitz, site, fault):
    site.faults = [fault]
    assert rounds(kibitz, site, "--chesscom", "anna", "--max-games", 1) == [4]
    assert site.requests[1][2] - site.requests[0][2] >= 1


@pytest.mark.parametrize(
    ("user", "faults", "cause"),
    [
        ("nobody", [], "no such user"),
        ("anna", [403], "--contact"),
        ("anna", ["junk"], "not a list of games"),
        ("../anna?x", [], "only letters"),
    ],
)
@pytest.mark.parametrize("flag", ["--lichess", "--chesscom"])
def test_a_failure_is_named(kibitz, site, flag, user, faults, cause):
    site.faults = list(faults)
    assert cause in kibitz("review", flag, user, env=site.environment, status=1).stderr


def test_one_missing_user_does_not_stop_the_rest(kibitz, site):
    flags = ("--lichess", "nobody", "--chesscom", "anna")
    assert rounds(kibitz, site, *flags, status=1) == [4, 3, 2, 1]


def test_a_report_is_about_the_user(kibitz, site):
    (report,) = kibitz.json("report", "--chesscom", "Anna", *QUICK, env=site.environment)
    assert [(player["name"], player["games"]) for player in report["players"]] == [("Anna", 4)]
