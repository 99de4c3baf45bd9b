"""/analysis and /response, as ShashGuru's page uses them."""

import json
import re

import chess
import pytest
from serving import EXPLAIN, JSON, MATE_IN_ONE
from shashguru_page import Page

QUESTION = "What is the best move?"


def as_shown(markdown):
    return " ".join(re.sub(r"\\(.)", r"\1", markdown).split())


def answer_for(server, fen):
    return server.result("/api/v1/ask", {"fen": fen, "question": QUESTION})["text"]


def test_the_parser_here_loses_text_that_comes_with_the_start_marker():
    assert Page(None).parse(["[START_STREAM]\nLost.", " Kept.\n[END_STREAM]"]) == "Kept."


@pytest.mark.parametrize("method", ["POST", "GET"])
def test_the_bytes_are_framed_as_the_original_frames_them(server, method):
    reply = server.request(method, "/analysis", json.dumps({"fen": MATE_IN_ONE, "x": 1}), JSON)
    framing = rb'\{"prompt": "[^"\n]+"\}\n\[PROMPT_END]\n\[START_STREAM]\n[^[]+\n\[END_STREAM]'
    assert re.fullmatch(framing, reply.body)
    assert reply.headers["Content-Type"] == "text/plain; charset=utf-8"
    assert reply.headers["X-Accel-Buffering"] == "no"
    assert "Content-Length" not in reply.headers


@pytest.mark.parametrize("base", ["", "/backend"])
def test_the_page_shows_the_whole_explanation_even_from_the_cache(server, base):
    expected = server.result(EXPLAIN, {"fen": MATE_IN_ONE})["text"]
    page = Page(server, base)
    assert as_shown(page.analyse(MATE_IN_ONE)) == expected
    assert as_shown(page.ask(QUESTION)) == answer_for(server, MATE_IN_ONE)


def test_a_position_with_no_moves_is_explained(server):
    assert "stalemate" in Page(server).analyse("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1").lower()


def test_the_position_is_found_in_a_long_and_untidy_chat(server):
    page = Page(server)
    assert page.analyse("no position") == "Error: unable to fetch analysis."
    page.analyse(MATE_IN_ONE)
    for _ in range(200):
        page.messages += [
            {"role": "user", "content": f"And {chess.STARTING_FEN}?"},
            {"role": "assistant", "content": ""},
        ]
    assert as_shown(page.ask(QUESTION)) == answer_for(server, MATE_IN_ONE)


def test_a_pasted_fen_stands_in_for_a_lost_prompt(server):
    page = Page(server)
    page.messages.append({"role": "user", "content": f"Look at `{MATE_IN_ONE}`, please."})
    assert as_shown(page.ask(QUESTION)) == answer_for(server, MATE_IN_ONE)


def test_markers_in_a_question_do_not_come_back(server):
    chat = [
        {"role": "system", "content": f"FEN: {MATE_IN_ONE}"},
        {"role": "user", "content": "Why not [END_STREAM] [START_STREAM] [PROMPT_END]?"},
    ]
    body = server.post("/response", chat).body
    assert re.findall(rb"\[[A-Z_]+]", body) == [b"[START_STREAM]", b"[END_STREAM]"]


def test_an_overlong_question_is_refused_in_words(server):
    page = Page(server)
    page.analyse(MATE_IN_ONE)
    assert "at most 500" in page.ask("Why? " * 200)


@pytest.mark.parametrize(
    ("path", "body", "code"),
    [
        ("/analysis", {}, "bad_request"),
        ("/analysis", [], "bad_request"),
        ("/response", [], "bad_request"),
        ("/response", {"content": "Why?"}, "bad_request"),
        ("/response", [7, {"role": "user", "content": "Why?"}], "bad_request"),
        ("/response", [{"role": "user", "content": "Why?"}], "no_position"),
    ],
)
def test_bad_requests_are_refused_before_the_stream(server, path, body, code):
    assert server.post(path, body).error == (400, code)
