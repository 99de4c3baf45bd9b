"""/api/v1/review. Every reply is also held to the OpenAPI file."""

import pytest
from serving import PATIENT, SMALL_TABLE, Server

REVIEW = "/api/v1/review"
GAME = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0"
REQUEST = {"pgn": GAME, "nodes": 10_000}
COMMAND = ("review", "-", "--nodes", REQUEST["nodes"], *SMALL_TABLE)


def test_the_route_gives_what_the_command_does(server, kibitz):
    assert [server.result(REVIEW, REQUEST)] == kibitz.json(*COMMAND, stdin=GAME)


def test_a_stream_gives_a_survey_then_each_move_then_the_whole(server):
    events = server.events(REVIEW, REQUEST)
    names = [name for name, _ in events if name != "progress"]
    assert names == ["survey", *["move"] * 7, "review", "done"]
    assert [data for name, data in events if name == "move"] == dict(events)["review"]["moves"]
    percents = [data["percent"] for name, data in events if name == "progress"]
    assert percents == sorted(percents)
    assert percents[-1] == 100


@pytest.mark.parametrize("form", ["text", "pgn", "html"])
def test_a_document_comes_with_the_review(server, kibitz, form):
    printed = kibitz(*COMMAND, "--format", form, stdin=GAME)
    assert server.result(REVIEW, {**REQUEST, "format": form})[form] == printed.stdout


def test_a_game_is_picked_by_number_even_after_a_broken_one(server):
    request = {**REQUEST, "pgn": f'[Event "a"]\n\n1. e5 *\n\n[Event "b"]\n\n{GAME}'}
    assert server.result(REVIEW, {**request, "game": 2})["tags"]["Event"] == "b"
    assert server.post(REVIEW, request).error == (400, "illegal_move")
    assert server.post(REVIEW, {**request, "game": 3}).error == (400, "no_such_game")


def test_limits_are_refused(server):
    endless = " ".join(["Nf3 Nf6 Ng1 Ng8"] * 251)
    assert server.post(REVIEW, {"pgn": endless}).error == (400, "limit_exceeded")
    assert server.post(REVIEW, {**REQUEST, "nodes": 10_000_000}).status == 400


def test_leaving_a_stream_frees_the_engine(kibitz):
    with Server(kibitz, *PATIENT) as server:
        with server.stream(REVIEW, {"pgn": GAME, "time": 500_000}):
            pass
        assert server.result(REVIEW, REQUEST)["plies"] == 7
