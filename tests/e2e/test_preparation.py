"""What `review`, `report` and `explain` say of a repertoire, a database and a book."""

import io

import chess.pgn
import pytest

QUICK = ["--nodes", 200, "--threads", 1, "--hash", 1]
REPERTOIRE = """[Event "Italian <b>"]

1. e4 e5 (1... c5 2. Nf3 d6 3. d4) 2. Nf3 Nc6 (2... d6 3. d4) 3. Bc4 {Aim at f7 [%cal Gc4f7]}
Bc5 (3... Nd4? 4. Nxd4 (4. Nxe5?? Qg5)) 4. c3 *

[Event "Move order"]

1. e4 e5 2. Nf3 Nc6 3. Bb5 *

[Event "Dutch"]
[FEN "rnbqkbnr/ppppp1pp/8/5p2/3P4/8/PPP1PPPP/RNBQKBNR w KQkq f6 0 1"]

1. g3 Nf6 2. Bg2 g6 (2... e6) *

[Event "Late g3"]
[FEN "rnbqkb1r/ppppp1pp/5n2/5p2/2PP4/8/PP2PPPP/RNBQKBNR w KQkq - 0 1"]

1. g3 *
"""
GAMES = "".join(
    f'[White "Anna"]\n[Black "Ben"]\n[Date "20{10 + number}.01.01"]\n\n{moves}\n\n'
    for number, moves in enumerate(
        ["1. e4 e5 2. Nf3 Nc6 3. d4 1-0"] * 9 + ["1. e4 e5 2. Bc4 0-1", "1. e4 e6 2. d4 1/2-1/2"]
    )
)


@pytest.fixture(scope="module")
def files(kibitz, tmp_path_factory):
    folder = tmp_path_factory.mktemp("preparation")
    (folder / "repertoire.pgn").write_text(REPERTOIRE)
    kibitz("db", "import", "-", "--db", folder / "games.db", stdin=GAMES)
    kibitz("book", "build", "-", "--weights", "games", "-o", folder / "book.bin", stdin=GAMES)
    return folder


@pytest.fixture
def review(kibitz, files):
    def run(moves, *flags):
        repertoire = ["--repertoire", files / "repertoire.pgn"]
        return kibitz("review", "-", *repertoire, *QUICK, *flags, stdin=moves).stdout

    return run


COURSES = [
    ("e4 e5 Nf3 Nc6 d4 exd4", "left", ["left white d4 Bc4 Bb5"]),
    ("e4 c5 Nf3 e6", "left", ["left black e6 d6"]),
    ("e4 e5 Nf3 d6 d4 exd4", "ran_out", ["ran_out black exd4"]),
    ("e4 e5 Nf3", "followed", []),
    (
        "Nf3 Nc6 e4 e5 Bc4 Nf6",
        "left",
        ["left white Nf3 e4", "returned black e5", "left black Nf6 Bc5"],
    ),
    (
        "d4 f5 g3 Nf6 Bg2 d5",
        "left",
        ["left white d4 e4", "returned black f5", "left black d5 g6 e6"],
    ),
    ("e4 e5 Nf3 Nc6 Bc4 Nd4 Nxe5", "followed", ["warned black Nd4 Bc5", "warned white Nxe5 Nxd4"]),
    ('[FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"]\n\ne4', "never_reached", []),
    (
        '[FEN "rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq - 0 1"]\n\nf5 g3 Nf6 c4',
        "followed",
        ["entered black f5", "transposed white c4 Bg2"],
    ),
]


def test_the_course_of_each_game(kibitz, files):
    pgn = "".join(f'[Event "?"]\n{moves} *\n\n' for moves, _, _ in COURSES)
    results = kibitz.json(
        "review", "-", "--repertoire", files / "repertoire.pgn", *QUICK, stdin=pgn
    )
    for (_, outcome, events), result in zip(COURSES, results, strict=True):
        course = result["repertoire"]
        assert course["outcome"] == outcome
        assert events == [
            " ".join([e["event"], e["side"], e["san"], *(m["san"] for m in e["recommended"])])
            for e in course["events"]
        ]
        departures = [event for event in course["events"] if event["event"] == "left"]
        assert course["first_left"] == (departures[0] if departures else None)
        assert course["left"] == (departures[-1] if outcome == "left" else None)
        assert len(result["preparation"]["claims"]) >= max(len(events), 1)


def test_every_form_says_it(review, server):
    moves = "1. e4 e5 2. Nf3 Nc6 3. a3 *"
    sentence = "White left the repertoire with 3.a3; it gives 3.Bc4 or 3.Bb5."
    text = " ".join(review(moves).split())
    assert f"{sentence} Its line runs 3.Bc4 Bc5 4.c3." in text
    assert 'See "Italian <b>". Its note on 3.Bc4: "Aim at f7"' in text
    html = review(moves, "--format", "html")
    assert sentence in html
    assert "Italian &lt;b&gt;" in html
    annotated = review(moves, "--format", "pgn")
    left = chess.pgn.read_game(io.StringIO(annotated)).end()
    assert sentence in " ".join(annotated.split())
    assert "Bc4" in [node.san() for node in left.parent.variations]
    assert review(annotated, "--format", "pgn").count("Its line runs") == 1
    result = server.result("/api/v1/review", {"pgn": moves, "repertoire": REPERTOIRE, "nodes": 200})
    assert result["preparation"]["text"].startswith(sentence)


def test_a_broken_repertoire_is_refused_with_its_place(kibitz, server, tmp_path):
    broken = '[Event "a"]\n\n1. e4 *\n\n[Event "b"]\n\n1. d4 (1. Ke2) *\n'
    (tmp_path / "r.pgn").write_text(broken)
    (result,) = kibitz.json("review", "-", "--repertoire", tmp_path / "r.pgn", status=1)
    assert (result["error"]["line"], result["error"]["token"]) == (7, "Ke2")
    assert "chapter 2" in result["error"]["message"]
    reply = server.post("/api/v1/review", {"pgn": "1. e4 *", "repertoire": broken})
    assert reply.json["error"] == result["error"]


def test_the_repertoire_is_not_overwritten(kibitz, files):
    path = files / "repertoire.pgn"
    kibitz("review", "-", "--repertoire", path, "-o", path, status=2)


def test_the_report_sums_it_up(kibitz, files):
    flags = ["-", "--player", "Anna", "--repertoire", files / "repertoire.pgn", *QUICK]
    (report,) = kibitz.json("report", *flags, stdin=GAMES)
    record = report["players"][0]["repertoire"]
    assert (record["white"]["player_left"], record["white"]["opponent_left"]) == (10, 1)
    assert [len(departure["games"]) for departure in record["departures"]] == [9, 1, 1]
    text = kibitz("report", *flags, stdin=GAMES).stdout
    assert "Played 3.d4 instead of 3.Bc4 or 3.Bb5 (games 1, 2, 3, 4, 5 and 4 more)." in text


def test_each_colour_may_have_its_own_repertoire(kibitz, server, tmp_path):
    white, black = "1. e4 e5 2. Nf3 *", "1. e4 (1. d4 d5) c6 *"
    games = '[White "Anna"]\n\n1. d4 Nf6 0-1\n\n[Black "Anna"]\n\n1. e4 e5 2. f4 1-0\n'
    (tmp_path / "w").write_text(white)
    (tmp_path / "b").write_text(black)
    flags = ["--white-repertoire", tmp_path / "w", "--black-repertoire", tmp_path / "b"]
    (printed,) = kibitz.json("report", "-", "--player", "Anna", *flags, *QUICK, stdin=games)
    request = {"pgn": games, "player": "Anna", "white_repertoire": white, "black_repertoire": black}
    for report in printed, server.result("/api/v1/report", request | {"nodes": 200}):
        departures = report["players"][0]["repertoire"]["departures"]
        assert [(d["by"], d["played"], d["recommended"]) for d in departures] == [
            ("player", "1.d4", ["1.e4"]),
            ("player", "1...e5", ["1...c6"]),
        ]


def test_where_a_game_left_known_play(kibitz, files):
    sources = ["--db", files / "games.db", "--book", files / "book.bin", *QUICK]
    stored = GAMES[GAMES.rindex("[White") :]
    new, own = kibitz.json("review", "-", *sources, stdin=f"1. Nf3 e5 2. e4 d6 *\n\n{stored}")
    assert new["preparation"]["text"] == (
        "Black left the database with 2...d6: its nine games from that position went on 2...Nc6. "
        "Black left your book with 2...d6; it plays 2...Nc6."
    )
    assert "opening book" not in new["story"]["text"]
    # The database's own copy of a game is no precedent for it.
    assert (own["database"]["san"], own["database"]["left"]) == ("e6", True)
    assert (own["book"]["san"], own["book"]["left"]) == ("d4", False)


@pytest.mark.parametrize(
    ("arguments", "ending"),
    [
        (
            ["1.e4"],
            "The most played move is 1...e5, seen in 10 of the database's 11 games from here, "
            "scoring 10% for Black. Your book plays 1...e5 or 1...e6 here.",
        ),
        (
            ["1.e4 e5", "--move", "f4"],
            "No game in the database went on 2.f4 on first getting here. "
            "Your book plays 2.Nf3 or 2.Bc4 here.",
        ),
    ],
)
def test_explain_says_what_is_usually_played(kibitz, files, arguments, ending):
    sources = ["--db", files / "games.db", "--book", files / "book.bin"]
    (result,) = kibitz.json("explain", *arguments, *sources, "--nodes", 2000)
    assert result["text"].endswith(ending)
    assert [claim["id"] for claim in result["claims"]] == [*range(1, len(result["claims"]) + 1)]
