"""Polyglot books and the live book in play. The live book only ever meets the mock below."""

import random
import socket
import struct
import threading
from collections import Counter
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

import chess
import chess.polyglot
import pytest
from chess.engine import Limit, SimpleEngine
from experience_files import board_after
from uci_process import (
    HANG_SECONDS,
    UciProcess,
    best_moves,
    converse,
    errors,
    has_searched,
    set_options,
)

GO = "go depth 2"
ANALYSES = ["go infinite", "go", "go mate 1", "go depth 2 searchmoves h2h3 a2a3"]


def write_book(path, *entries):
    """Each entry is the moves so far, the move and its weight."""
    packed = []
    for moves, text, weight in entries:
        move = chess.Move.from_uci(text)
        key = chess.polyglot.zobrist_hash(board_after(moves))
        packed.append(struct.pack(">QHHI", key, move.from_square << 6 | move.to_square, weight, 0))
    path.write_bytes(b"".join(sorted(packed)))
    return path


@pytest.fixture
def book(tmp_path):
    return write_book(
        tmp_path / "my book.bin",
        ("", "a2a3", 30),
        ("", "b2b3", 10),
        ("", "c2c3", 0),
        ("a2a3", "a7a6", 1),
        ("a2a3 a7a6", "h2h3", 1),
    )


def test_the_heaviest_move_is_played_with_the_books_reply_to_ponder_on(kibitz, book):
    lines = converse(kibitz, {"BookFile": book}, *[GO] * 5)
    assert lines == [f"info string book move from {book}", "bestmove a2a3 ponder a7a6"] * 5


def test_without_best_book_move_the_weights_are_chances(kibitz, book):
    options = {"BookFile": book, "BestBookMove": "false", "Random Seed": 1}
    counts = Counter(best_moves(converse(kibitz, options, *[GO] * 400)))
    assert counts.keys() == {"a2a3", "b2b3"}
    assert 70 < counts["b2b3"] < 130


def test_the_second_book_serves_where_the_first_has_nothing(kibitz, book, tmp_path):
    second = write_book(tmp_path / "second.bin", ("", "g2g4", 1), ("e2e4", "h7h5", 1))
    options = {"BookFile": book, "BookFile2": second}
    lines = converse(kibitz, options, GO, "position startpos moves e2e4", GO)
    assert best_moves(lines) == ["a2a3", "h7h5"]


@pytest.mark.parametrize("depth", [1, 2])
def test_book_depth_counts_moves(kibitz, book, depth):
    position = "position startpos moves a2a3 a7a6"
    lines = converse(kibitz, {"BookFile": book, "BookDepth": depth}, position, GO)
    assert has_searched(lines) == (depth == 1)


def test_a_bad_book_leaves_the_old_one_and_an_empty_name_closes_it(kibitz, book):
    lines = converse(kibitz, {"BookFile": book}, "setoption name BookFile value missing.bin", GO)
    assert "missing.bin" in errors(lines)[0]
    assert best_moves(lines) == ["a2a3"]
    closing = "setoption name BookFile value <empty>"
    assert has_searched(converse(kibitz, {"BookFile": book}, closing, GO))


def test_a_book_does_not_go_round_in_circles(kibitz, book):
    position = "position startpos moves g1f3 g8f6 f3g1 f6g8"
    assert has_searched(converse(kibitz, {"BookFile": book}, position, GO))


@pytest.mark.parametrize("release", ["ponderhit", "stop"])
def test_a_book_move_waits_while_pondering(kibitz, book, release):
    with UciProcess(kibitz.path) as uci:
        uci.send(*set_options({"BookFile": book}), "go ponder wtime 1000 btime 1000")
        uci.wait_for("info string book move")
        uci.send("isready")
        assert not best_moves(uci.wait_for("readyok") + uci.lines_within(0.05))
        uci.send(release)
        assert best_moves(uci.wait_for("bestmove")) == ["a2a3"]


def test_a_real_book_is_played_as_python_chess_reads_it(kibitz, data):
    path = data / "openings" / "performance.bin"
    chance = random.Random(1)
    commands, expected = [], []
    with chess.polyglot.open_reader(path) as reader:
        for _ in range(20):
            board = chess.Board()
            while (entries := list(reader.find_all(board))) and not board.is_repetition(2):
                heaviest = max(entry.weight for entry in entries)
                expected.append({entry.move.uci() for entry in entries if entry.weight == heaviest})
                commands += [f"position fen {board.fen()}", GO]
                board.push(chance.choice(entries).move)
    lines = converse(kibitz, {"BookFile": path}, *commands)
    assert not has_searched(lines)
    assert "e1g1" in best_moves(lines)
    assert all(move in moves for move, moves in zip(best_moves(lines), expected, strict=True))


def test_python_chess_gets_the_book_in_play_and_a_search_in_analysis(kibitz, book):
    with SimpleEngine.popen_uci(kibitz.path, timeout=HANG_SECONDS) as engine:
        engine.configure({"BookFile": str(book)})
        assert engine.analyse(chess.Board(), Limit(depth=4))["depth"] == 4
        assert engine.play(chess.Board(), Limit(depth=4)).move.uci() == "a2a3"


def test_the_polyglot_adapter_passes_the_options_on(kibitz, book, find_program, tmp_path):
    command = [find_program("polyglot"), "-noini", "-ec", kibitz.path, "-uci", f"BookFile={book}"]
    with SimpleEngine.popen_xboard(command, timeout=HANG_SECONDS, cwd=tmp_path) as adapter:
        assert adapter.play(chess.Board(), Limit(depth=4)).move.uci() == "a2a3"


class MockHandler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        server.requests.append(dict(parse_qsl(urlsplit(self.path).query)))
        server.was_asked.set()
        if server.reply is None:
            server.is_closing.wait(HANG_SECONDS)
            return
        self.send_response(server.status)
        self.end_headers()
        try:
            self.wfile.write(server.reply)
        except ConnectionError:
            return  # it has heard enough

    def log_message(self, *_):
        pass


class MockChessdb(ThreadingHTTPServer):
    """Gives every request `reply`; for None, it keeps the connection open and says nothing."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), MockHandler)
        self.reply = b"move:a2a3\0"
        self.status = 200
        self.requests = []
        self.was_asked = threading.Event()
        self.is_closing = threading.Event()

    def options(self, more=None):
        """The URL comes first, so that the book is never on with the default one."""
        url = f"http://127.0.0.1:{self.server_port}/cdb.php"
        return {"Live Book URL": url, "Live Book": "true", **(more or {})}

    def actions(self):
        return [request["action"] for request in self.requests]


@pytest.fixture
def chessdb(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with MockChessdb() as server:
        thread = threading.Thread(target=server.serve_forever, args=[0.01])
        thread.start()
        yield server
        server.is_closing.set()
        server.shutdown()
        thread.join()


def test_the_live_book_is_off_by_default(kibitz, chessdb):
    options = {"Live Book URL": chessdb.options()["Live Book URL"]}
    assert has_searched(converse(kibitz, options, GO))
    assert chessdb.requests == []


@pytest.mark.parametrize(("url", "complaints"), [("<empty>", 0), ("my-server/cdb.php", 1)])
def test_a_bad_url_does_not_leave_the_old_server_in_use(kibitz, chessdb, url, complaints):
    lines = converse(kibitz, chessdb.options(), *set_options({"Live Book URL": url}), GO)
    assert len(errors(lines)) == complaints
    assert has_searched(lines)
    assert chessdb.requests == []


@pytest.mark.parametrize(("diverse", "action"), [("false", "querybest"), ("true", "query")])
@pytest.mark.parametrize("reply", [b"move:a2a3\0junk", b"egtb:a2a3\r\n"])
def test_a_live_move_is_played_without_a_search(kibitz, chessdb, diverse, action, reply):
    chessdb.reply = reply
    lines = converse(kibitz, chessdb.options({"Live Book Diversity": diverse}), GO)
    assert lines == ["info string book move from the live book", "bestmove a2a3"]
    assert chessdb.requests == [{"action": action, "board": chess.STARTING_FEN, "learn": "0"}]


def test_a_local_book_comes_first(kibitz, chessdb, book):
    assert best_moves(converse(kibitz, chessdb.options({"BookFile": book}), GO)) == ["a2a3"]
    assert chessdb.requests == []


@pytest.mark.parametrize("go", ANALYSES)
def test_analysis_uses_no_book(kibitz, chessdb, book, go):
    assert has_searched(converse(kibitz, chessdb.options({"BookFile": book}), go))
    assert chessdb.requests == []


@pytest.mark.parametrize(
    ("status", "reply", "cause"),
    [
        (200, b"move:e2e5\0", "not legal"),
        (200, b"move:0000\0", "not legal"),
        (200, b"move:\0", "not legal"),
        (200, b"", "not in chessdb's protocol"),
        (200, b"<html>\nbestmove e2e5\n", "not in chessdb's protocol"),
        pytest.param(200, b"move:" + b"a" * 1_000_000, "not legal", id="endless"),
        (200, b"rate limit exceeded\0", "rate limit"),
        (503, b"move:a2a3\0", "status 503"),
    ],
)
def test_a_lying_server_is_named_and_the_search_decides(kibitz, chessdb, status, reply, cause):
    chessdb.status, chessdb.reply = status, reply
    lines = converse(kibitz, chessdb.options({"Live Book Contribute": "true"}), GO)
    assert cause in lines[0]
    assert best_moves(lines) == best_moves(converse(kibitz, {}, GO))
    assert chessdb.actions() == ["querybest"]


def test_a_dead_server_is_named_and_the_search_decides(kibitz, chessdb):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{deaf.getsockname()[1]}/"
        lines = converse(kibitz, chessdb.options({"Live Book URL": url}), GO)
    assert "cannot be reached" in lines[0]
    assert has_searched(lines)


@pytest.mark.parametrize(
    ("timeout", "go"),
    [(50, GO), (10000, "go movetime 100"), (0, "go wtime 1500 btime 1500")],
)
def test_a_silent_server_is_left_at_the_first_limit(kibitz, chessdb, timeout, go):
    chessdb.reply = None
    options = chessdb.options({"Live Book Timeout": timeout})
    with UciProcess(kibitz.path) as uci:
        uci.send(*set_options(options), "isready")
        uci.wait_for("readyok")
        uci.send(go)
        lines = uci.wait_for("bestmove", seconds=4.9)  # a wrong wait would take 5 or 10
    assert "took too long" in lines[0]
    assert has_searched(lines)


def test_with_no_time_to_spare_the_server_is_not_asked(kibitz, chessdb):
    assert has_searched(converse(kibitz, chessdb.options(), "go wtime 50 btime 50"))
    assert chessdb.requests == []


def test_stop_does_not_wait_for_the_server(kibitz, chessdb):
    chessdb.reply = None
    with UciProcess(kibitz.path) as uci:
        uci.send(*set_options(chessdb.options({"Live Book Timeout": 10000})), "go depth 60")
        assert chessdb.was_asked.wait(HANG_SECONDS)
        uci.send("stop")
        lines = uci.wait_for("bestmove")
        uci.finish()
    assert not any("took too long" in line for line in lines)
    assert chess.Move.from_uci(best_moves(lines)[0]) in chess.Board().legal_moves


def test_retry_counts_the_misses_of_one_game(kibitz, chessdb):
    chessdb.reply = b"nobestmove\0"
    lines = converse(kibitz, chessdb.options({"Live Book Retry": 2}), *[GO] * 4, "ucinewgame", GO)
    assert not any("live book" in line for line in lines)
    assert chessdb.actions() == ["querybest"] * 3


def test_live_book_depth_counts_moves(kibitz, chessdb):
    options = chessdb.options({"Live Book Depth": 1})
    converse(kibitz, options, GO, "position startpos moves e2e4 e7e5", GO)
    assert len(chessdb.requests) == 1


def test_contribute_offers_the_searched_move_where_the_server_had_none(kibitz, chessdb):
    chessdb.reply = b"unknown\0"
    with UciProcess(kibitz.path) as uci:
        uci.send(*set_options(chessdb.options({"Live Book Contribute": "true"})), GO)
        (move,) = best_moves(uci.wait_for("bestmove"))
        while len(chessdb.requests) < 2:
            assert chessdb.was_asked.wait(HANG_SECONDS)
            chessdb.was_asked.clear()
    assert chessdb.requests == [
        {"action": "querybest", "board": chess.STARTING_FEN},
        {"action": "store", "board": chess.STARTING_FEN, "move": f"move:{move}"},
    ]
