"""/api/v1/report. Every reply is also held to the OpenAPI file."""

import pytest

REPORT = "/api/v1/report"
MOVES = "1. e4 e5 2. Nf3 Qh4 3. Nc3 Qe7 *"  # White misses the queen
GAME = f'[White "Anna"]\n[Black "Ben"]\n\n{MOVES}\n\n'
REQUEST = {"pgn": GAME, "player": "anna", "nodes": 3000}


def games(count):
    return "".join(f'[Date "{1900 + number}.01.01"]\n{GAME}' for number in range(count))


def test_a_stream_gives_progress_and_then_the_report_with_puzzles(server):
    events = server.events(REPORT, {**REQUEST, "pgn": games(10)})
    assert [name for name, _ in events if name != "progress"] == ["report", "done"]
    percents = [data["percent"] for name, data in events if name == "progress"]
    assert percents == sorted(percents)
    assert percents[-1] == 100
    (player,) = dict(events)["report"]["players"]
    assert [finding["name"] for finding in player["findings"]] == ["missed_capture"]
    assert [(puzzle["best"], puzzle["goal"]) for puzzle in player["puzzles"]] == [("f3h4", "win")]


def test_all_players_with_aliases_and_a_broken_game(server):
    pgn = GAME + '[White "Ben"]\n\n1. e5 *\n\n' + GAME.replace("Anna", "a99").replace("Qe7", "Qd8")
    request = {"pgn": pgn, "all_players": True, "aliases": [["Anna", "A99"]], "nodes": 3000}
    report = server.result(REPORT, request)
    assert [(each["name"], each["games"]) for each in report["players"]] == [
        ("Anna", 2),
        ("Ben", 2),
    ]
    assert [(each["game"], each["error"]["code"]) for each in report["broken"]] == [
        (2, "illegal_move")
    ]


@pytest.mark.parametrize(
    ("form", "part"),
    [
        ("text", "By motif"),
        ("html", "<svg"),
        ("csv", '"anna",total'),
        ("pgn", "3. Nxh4"),
        ("sheet", "White to play and win"),
    ],
)
def test_a_document_comes_with_the_report(server, form, part):
    assert part in server.result(REPORT, {**REQUEST, "format": form})[form]


def test_limits_and_wrong_requests_are_refused(server):
    assert server.post(REPORT, {**REQUEST, "pgn": games(101)}).error[1] == "limit_exceeded"
    assert server.post(REPORT, {**REQUEST, "player": "Carl"}).error == (400, "no_such_player")
    assert server.post(REPORT, {"pgn": GAME}).error == (400, "no_such_player")
    assert server.post(REPORT, {**REQUEST, "aliases": [[1]]}).error == (400, "bad_alias")
    assert server.post(REPORT, {**REQUEST, "nodes": 10**12}).error[0] == 400
