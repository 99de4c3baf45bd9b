"""The routes under /api/v1/, against the OpenAPI file, the command line and python-chess."""

import gzip
import random
import re
from itertools import islice
from xml.etree import ElementTree

import chess
import openapi_spec_validator
import pytest
from serving import (
    ENDLESS,
    EXPLAIN,
    JSON,
    MATE_IN_ONE,
    PATIENT,
    ROOT,
    SMALL_NODES,
    SMALL_TABLE,
    SPEC,
    Server,
    described_content,
    resolve,
    validate,
)

ASK = "/api/v1/ask"
SCHOLAR = "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3"
POST_PATHS = [path for path, item in SPEC["paths"].items() if "post" in resolve(item)]


@pytest.fixture(scope="module")
def stocked(kibitz, tmp_path_factory):
    """A server with a database and a book, so that every route has something to answer with."""
    folder = tmp_path_factory.mktemp("stock")
    game = '[White "Anna"]\n\n1. e4 c5 *'
    kibitz("db", "import", "-", "--db", folder / "games.db", stdin=game)
    kibitz("book", "build", "-", "-o", folder / "book.bin", stdin=game)
    with Server(kibitz, "--db", folder / "games.db", "--book", folder / "book.bin") as running:
        yield running


def request_of(path):
    return resolve(SPEC["paths"][path])["post"]["requestBody"]["content"]["application/json"]


def names_of(events):
    return " ".join(name for name, _ in events)


def test_the_openapi_file_is_valid_served_and_complete(server):
    openapi_spec_validator.validate(SPEC)
    assert server.get("/api/v1/openapi.yaml").body == (ROOT / "docs/openapi.yaml").read_bytes()
    assert sorted(server.get("/api/v1/info").json["routes"]) == sorted(SPEC["paths"])


@pytest.mark.parametrize("path", SPEC["paths"])
def test_each_route_answers_its_example(stocked, path):
    if path in POST_PATHS:
        request = request_of(path)
        validate(request["example"], request["schema"])
        assert stocked.post(path, request["example"]).status == 200
        assert stocked.request("DELETE", path).status == 405
    else:
        assert stocked.get(path).status == 200
        assert stocked.post(path, {}).headers["Allow"] == "GET, HEAD"


def fields_of(schema):
    schema = resolve(schema)
    inherited = (field for part in schema.get("allOf", []) for field in fields_of(part))
    return {*schema["properties"], *inherited}


@pytest.mark.parametrize("path", [path for path in POST_PATHS if path.startswith("/api/")])
def test_each_route_has_the_fields_that_are_described(stocked, path):
    request = request_of(path)
    refusal = stocked.post(path, {**request["example"], "engine": "stockfish"})
    assert refusal.error == (400, "unknown_field")
    known = refusal.json["error"]["message"].split("it has ")[1].split(", ")
    assert set(known) == fields_of(request["schema"])


@pytest.mark.parametrize("path", [path for path in POST_PATHS if path.startswith("/api/")])
def test_any_value_in_any_field_gets_an_answer_or_a_400(stocked, path):
    request = request_of(path)
    values = [None, True, -1, 2**62, 0.5, "", "é\x1b%s", [], [1], [{}], ["e4", None], {"a": 1}]
    chooser = random.Random(5)
    for field in sorted(fields_of(request["schema"])):
        for value in chooser.sample(values, 4):
            reply = stocked.post(path, {**request["example"], field: value})
            assert reply.status in (200, 400), (field, value)


@pytest.mark.parametrize(
    ("fields", "flags"),
    [
        ({}, []),
        ({"level": "beginner", "lines": 2}, ["--level", "beginner", "--lines", 2]),
        ({"lines": 2.0}, ["--lines", 2]),
        ({"all_claims": True}, ["--all-claims"]),
        ({"move": "g8f6"}, ["--move", "Nf6"]),
    ],
)
def test_explain_gives_the_json_of_the_command_line(kibitz, server, fields, flags):
    (expected,) = kibitz.json("explain", SCHOLAR, "--nodes", SMALL_NODES, *SMALL_TABLE, *flags)
    body = {"fen": SCHOLAR, **fields}
    assert server.result(EXPLAIN, body) == expected
    assert dict(server.events(EXPLAIN, body))["explanation"] == expected


def test_a_stream_gives_a_verdict_then_ever_deeper_lines(kibitz):
    board = chess.Board()
    board.push_san("d4")
    with (
        Server(kibitz, *PATIENT) as server,
        server.stream(EXPLAIN, {**ENDLESS, "moves": ["d2d4"]}) as stream,
    ):
        events = list(islice(stream.events, 3))
    assert names_of(events) == "verdict lines lines"
    assert events[0][1]["text"]
    depths = [data["depth"] for _, data in events]
    assert depths == sorted(set(depths))
    for name, data in events:
        validate(data, described_content(EXPLAIN, 200)["text/event-stream"]["x-events"][name])
        assert data["fen"] == board.fen()
        assert len(data["lines"]) == 3
        for line in data["lines"]:
            board.variation_san(map(chess.Move.from_uci, line["moves"]))


def test_deeper_rounds_stop_at_the_servers_limit(kibitz):
    with Server(kibitz, "--max-nodes", 100_000) as server:
        events = server.events(EXPLAIN, {"fen": "startpos", "deepen": 3})
        rounds = [data for name, data in events if name == "explanation"]
        assert rounds == [
            server.result(EXPLAIN, {"fen": "startpos", "nodes": nodes})
            for nodes in (SMALL_NODES, 4 * SMALL_NODES, 100_000)
        ]


def test_moves_make_a_repetition_known(server):
    moves = ["g1f3", "Nf6", "f3g1", "Ng8"] * 2
    events = server.events(EXPLAIN, {"fen": "startpos", "moves": moves, "deepen": 2})
    assert names_of(events) == "verdict explanation done"
    assert [data["status"] for _, data in events[:2]] == ["repetition"] * 2
    assert server.result(EXPLAIN, {"fen": events[1][1]["fen"]})["status"] == "ongoing"


def test_chess960_games_reach_the_position_that_python_chess_does(server):
    chooser = random.Random(960)
    castled = 0
    for _ in range(6):
        board = chess.Board.from_chess960_pos(chooser.randrange(960))
        start = board.fen()
        while len(board.move_stack) < 60 and not board.is_game_over():
            castlings = list(board.generate_castling_moves())
            castled += bool(castlings)
            rights_kept = [
                m
                for m in board.legal_moves
                if board.piece_type_at(m.from_square) not in (chess.KING, chess.ROOK)
            ]
            board.push(chooser.choice(castlings or rights_kept or list(board.legal_moves)))
        body = {"fen": start, "moves": [move.uci() for move in board.move_stack], "nodes": 500}
        assert chess.Board(server.result(EXPLAIN, body)["fen"], chess960=True) == board
    assert castled > 0


def test_a_mended_slip_is_noted(server):
    body = {"fen": "6k1/5ppp/8/8/8/8/8/4R1K1 w K - 0 1"}
    (note,) = server.result(EXPLAIN, body)["notes"]
    assert "castl" in note
    assert server.events(EXPLAIN, body)[0] == ("note", {"text": note})


@pytest.mark.parametrize(
    ("fields", "code", "cause"),
    [
        ({"fen": None}, "bad_request", "'fen' must be given"),
        ({"fen": 7}, "bad_request", "'fen' must be a string"),
        ({"fen": "8/8/8/8/8/8/8/9 w - - 0 1"}, "bad_fen", "9"),
        ({"moves": ["e2e4", "e2e4"]}, "illegal_move", "e2e4"),
        ({"move": "Ke2"}, "illegal_move", "Ke2"),
        ({"move": "--"}, "illegal_move", "pass"),
        ({"level": "master"}, "bad_request", "beginner, club or expert"),
        ({"nodes": 2.5}, "bad_request", "whole number"),
        ({"nodes": 0}, "bad_request", "from 1 to 20000000"),
        ({"nodes": 20_000_001}, "limit_exceeded", "from 1 to 20000000"),
        ({"time": 10_001}, "limit_exceeded", "from 1 to 10000"),
        ({"node": 5}, "unknown_field", "nodes"),
    ],
)
@pytest.mark.parametrize("stream", [False, True])
def test_bad_input_is_a_400_with_its_cause(server, fields, code, cause, stream):
    reply = server.post(EXPLAIN, {"fen": "startpos", "stream": stream, **fields})
    assert reply.error == (400, code)
    assert cause in reply.json["error"]["message"]


@pytest.mark.parametrize(
    "body",
    [b"", b'{"fen": ', b'{"fen": "\xff"}', b'{"fen": "a\\u0000"}', b"[" * 10_000],
    ids=range(5),
)
def test_a_body_that_is_not_json_is_refused(server, body):
    assert server.request("POST", EXPLAIN, body, JSON).error == (400, "bad_json")


def test_json_as_windows_saves_it_is_read(server):
    body = f'\ufeff{{\r\n"fen": "{MATE_IN_ONE}"\r\n}}\r\n'.encode()
    reply = server.request(
        "POST", EXPLAIN, body, {"Content-Type": "Application/JSON; charset=utf-8"}
    )
    assert reply.json["score"] == {"mate": 1}


def test_a_request_cannot_name_a_file(kibitz, server, tmp_path):
    path = tmp_path / "game.pgn"
    path.write_text("1. e4 e5 *")
    kibitz("explain", path, "--nodes", 100)
    assert server.post(EXPLAIN, {"fen": str(path)}).status == 400


def test_ask_streams_the_sentences_of_its_answer(server):
    body = {"fen": SCHOLAR, "question": "Why not Nf6?"}
    answer = server.result(ASK, body)
    events = server.events(ASK, body)
    assert re.fullmatch("(sentence )+answer done", names_of(events))
    assert events[-2][1] == answer
    sentences = [data for _, data in events[:-2]]
    assert " ".join(sentence["text"] for sentence in sentences) == answer["text"]
    assert [claim for sentence in sentences for claim in sentence["claims"]] == answer["claims"]
    assert {sentence["speaker"] for sentence in sentences} == {"builtin"}


def test_ask_gives_the_json_of_the_command_line(kibitz, server):
    (expected,) = kibitz.json("ask", SCHOLAR, "Why not Nf6?", "--nodes", SMALL_NODES, *SMALL_TABLE)
    assert server.result(ASK, {"fen": SCHOLAR, "question": "Why not Nf6?"}) == expected


def test_ask_refuses_an_overlong_question_and_a_malformed_history(server):
    limit = server.get("/api/v1/info").json["limits"]["max_question"]
    body = {"fen": SCHOLAR, "question": "?" * (limit + 1)}
    assert server.post(ASK, body).error == (400, "question_too_long")
    body = {"fen": SCHOLAR, "question": "Why?", "history": [{"role": "user"}]}
    assert "message 1" in server.post(ASK, body).json["error"]["message"]


def test_pgn_gives_what_the_command_line_does(kibitz, server):
    text = '[White "Réti"]\n\n1. Nf3 {a note} d5 *\n\n1. e4 e4 *\n\n1. f3 e5 2. g4 Qh4# 0-1\n'
    result = server.result("/api/v1/pgn", {"pgn": text})
    assert result["results"] == kibitz.json("pgn", "-", stdin=text, status=1)
    assert result["pgn"] == kibitz("pgn", "-", stdin=text, status=1).stdout
    assert server.post("/api/v1/pgn", {"pgn": "1. e4 *\n\n" * 2001}).error == (
        400,
        "limit_exceeded",
    )


def test_motifs_gives_what_the_command_line_does_within_one_limit(kibitz, server):
    row = "one,6k1/p4ppp/8/8/8/8/8/4R1K1 b - - 0 1,a7a6 e1e8\n"
    text = row + row.replace("a7a6", "a7a3")
    good, bad = server.result("/api/v1/motifs", {"csv": text})["results"]
    assert [good, bad] == kibitz.json("motifs", "-", *SMALL_TABLE, stdin=text, status=1)
    assert "mateIn1" in good["themes"]
    for body in ({"csv": row * 101}, {"csv": row * 2, "nodes": 20_000_000}):
        assert server.post("/api/v1/motifs", body).error == (400, "limit_exceeded")


def test_perft_counts_within_its_limits(kibitz, server):
    result = server.result("/api/v1/perft", {"fen": "startpos", "depth": 5, "divide": True})
    assert result["nodes"] == sum(result["divide"].values()) == 4_865_609
    assert server.post("/api/v1/perft", {"fen": "startpos", "depth": 6}).status == 400
    with Server(kibitz, "--max-time", 1) as hasty:
        queens = "qqqqkqqq/3pp3/8/8/8/8/3PP3/QQQQKQQQ w - - 0 1"
        assert hasty.post("/api/v1/perft", {"fen": queens, "depth": 5}).error[1] == "limit_exceeded"


def test_a_diagram_is_svg_and_shows_each_mark(server):
    marks = [
        {},
        {"flip": True},
        {"squares": ["f7"]},
        {"arrows": [{"kind": "threat", "from": "h5", "to": "f7"}]},
    ]
    pictures = {server.post("/api/v1/diagram", {"fen": SCHOLAR, **mark}).body for mark in marks}
    assert len(pictures) == len(marks)
    assert all(ElementTree.fromstring(picture).tag.endswith("svg") for picture in pictures)
    assert server.post("/api/v1/diagram", {"fen": SCHOLAR, "squares": ["f9"]}).status == 400


def test_the_page_comes_with_a_strict_policy(server):
    page = server.get("/")
    assert page.headers.get_content_type() == "text/html"
    assert b"kibitz" in page.body
    policy = page.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    for link in re.findall(r'(?:src|href)="\.?/?([\w/.-]+)"', page.body.decode()):
        assert server.get(f"/{link}").status == 200
    assert server.get("/../CMakeLists.txt").error == (404, "not_found")


def test_files_are_compressed_and_revalidated(server):
    path = "/api/v1/openapi.yaml"
    plain = server.get(path, {"Accept-Encoding": "br, gzip;q=0"})
    packed = server.get(path, {"Accept-Encoding": "gzip, br;q=0"})
    assert gzip.decompress(packed.body) == plain.body
    assert packed.headers["Content-Encoding"] == "gzip"
    connection = server.connect()
    for method, etag, status in [("GET", plain.headers["ETag"], 304), ("HEAD", '"old"', 200)] * 2:
        connection.request(method, path, headers={"If-None-Match": etag})
        response = connection.getresponse()
        assert (response.status, response.read()) == (status, b"")
    connection.close()
