"""`kibitz db`, against python-chess and Python's own SQLite."""

import gzip
import os
import resource
import signal
import sqlite3
import subprocess
import time
from collections import Counter, defaultdict
from contextlib import closing

import pytest
from random_games import pgn_of, random_games
from serving import Server

SEGMENT_GAMES = 8192
BANDS = {"?": "unrated", "999": "<1000", "1000": "1000-1199", "1399": "1200-1399"}
BANDS |= {"1400": "1400-1599", "2199": "2000-2199", "2700": "2500+"}
OUTCOMES = {"1-0": "white", "1/2-1/2": "draws", "0-1": "black"}
MATCH = {"Event": "Match", "Site": "Lyon", "Date": "1990.??.??", "Round": "3"}
MATCH |= {"White": "Karpov, Anatoly", "Black": "Kasparov, Garry", "WhiteElo": "2730"}
ONLINE = {"Event": "Blitz", "Date": "2021.??.??", "Round": "-", "WhiteElo": "1500"}
LONG_GAME = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Nb8 d4 Nbd7 1/2-1/2"


class Database:
    def __init__(self, kibitz, path):
        self.kibitz, self.path = kibitz, path

    def __call__(self, *arguments, **options):
        return self.kibitz("db", *arguments, "--db", self.path, **options).stdout

    def json(self, *arguments, **options):
        return self.kibitz.json("db", *arguments, "--db", self.path, **options)

    def add(self, pgn, **options):
        return self.json("import", "-", stdin=pgn, **options)[-1]

    def ids(self, *filters):
        return [game["id"] for game in self.json("search", *filters)]

    def sql(self, statement):
        with closing(sqlite3.connect(self.path)) as connection:
            return connection.execute(statement).fetchall()


@pytest.fixture
def db(kibitz, tmp_path):
    return Database(kibitz, tmp_path / "games.db")


def game(moves="1. e4 e5 *", **tags):
    return "".join(f'[{name} "{value}"]\n' for name, value in tags.items()) + f"\n{moves}\n\n"


def numbered_games(count):
    openings = ["1. e4 c5 2. Nf3 1-0", "1. d4 d5 0-1", "1. Nf3 c5 2. e4 d6 1/2-1/2"]
    return "".join(game(openings[i % 3], Round=i) for i in range(count))


def counts_of(tally):
    return +Counter({name: tally[name] for name in ("games", *OUTCOMES.values())})


def test_the_explorer_and_the_search_agree_with_python_chess_at_every_depth(db):
    games = random_games(40, 60)
    db.add(pgn_of(games[:25]))
    db.add(pgn_of(games[20:]))
    visitors, tallies = defaultdict(list), defaultdict(lambda: defaultdict(Counter))
    for number, record in enumerate(games, 1):
        board = record.board()
        for move in [*record.mainline_moves(), None]:
            epd = board.epd()
            if number not in visitors[epd]:
                visitors[epd].append(number)
                band = BANDS[record.headers["WhiteElo" if board.turn else "BlackElo"]]
                outcome = OUTCOMES.get(record.headers["Result"])
                for key in [(move.uci(), band), (move.uci(), None)] if move else []:
                    tallies[epd][key].update(filter(None, ["games", outcome]))
            if move:
                board.push(move)
    results = db.json("explore", "-", stdin="\n".join(visitors))
    for (epd, numbers), result in zip(visitors.items(), results, strict=True):
        assert result["games"] == len(numbers)
        found = {(m["move"], None): counts_of(m) for m in result["moves"]}
        found |= {(m["move"], b["band"]): counts_of(b) for m in result["moves"] for b in m["bands"]}
        assert found == tallies[epd]
        assert {sample["id"] for m in result["moves"] for sample in m["samples"]} <= {*numbers}
    for epd in list(visitors)[::150]:
        assert db.ids("--position", epd) == visitors[epd]


def test_ratings_are_those_of_the_player_who_moves(db):
    db.add(
        game("1. e4 c5 1-0", WhiteElo=2400, BlackElo=1450)
        + game("1. e4 c5 0-1", WhiteElo=1450, BlackElo=1599)
        + game("1. e4 e5 0-1", WhiteElo=1450, BlackElo=1600)
        + game("1. e4 e6 0-1")
    )
    for flags in (["--rating", 1500], ["--max-rating", 1599]):
        ((move,),) = (result["moves"] for result in db.json("explore", "e4", *flags))
        assert (move["san"], move["games"], move["average_rating"]) == ("c5", 2, 1525)
        assert [sample["id"] for sample in move["samples"]] == [2, 1]
    assert "rated 1400-1599" in db("explore", "e4", "--rating", 1500)
    rows = [line.split() for line in db("explore", "e4", "--bands").splitlines()]
    assert ["c5", "2", "50%", "50%", "0%", "50%", "1525", "-"] in rows
    assert ["2", "100%", "50%", "0%", "50%", "1400-1599", "#2"] in rows


@pytest.mark.parametrize(
    ("first", "changes", "is_duplicate"),
    [
        (MATCH, {"Event": "MATCH", "PlyCount": "2", "WhiteElo": "2725"}, True),
        (MATCH, {"Event": "?", "TimeControl": "600"}, True),
        (MATCH, {"Event": "Blitz match"}, False),
        (MATCH | {"TimeControl": "600"}, {"TimeControl": "180+2"}, False),
        (MATCH, {"White": "A. KARPOV", "Black": "Kasparov,G"}, True),
        (MATCH, {"Round": "5"}, False),
        (MATCH, {"Date": "1991.??.??"}, False),
        (MATCH, {"Site": "New York"}, False),
        (MATCH, {"White": "Karpov, Viktor"}, False),
        (MATCH | {"White": "Player 1"}, {"White": "Pupil 1"}, False),
        (ONLINE, {"ECO": "C20", "Annotator": "me", "White": "?"}, True),
        (ONLINE, {"WhiteElo": "1501"}, False),
        (ONLINE, {"Event": "Rapid"}, False),
    ],
)
def test_what_makes_a_duplicate(db, first, changes, is_duplicate):
    counts = db.add(game(**first) + game(**first | changes))
    assert (counts["imported"], counts["duplicates"]) == (2 - is_duplicate, is_duplicate)


@pytest.mark.parametrize(
    ("first", "changes", "is_duplicate"),
    [
        (MATCH, {"Site": "Lyon FRA", "Date": "1990.11.24", "Round": "3.1"}, True),
        (MATCH, {"Event": "WCh", "TimeControl": "40/9000"}, True),
        (MATCH | {"TimeControl": "600"}, {"TimeControl": "180+2"}, False),
        (MATCH | {"TimeControl": "5400+30"}, {"Site": "Lyon FRA", "TimeControl": "90+30"}, True),
        (MATCH, {"White": "Karpov, Anatoly Y.", "Black": "Kasparow, Garry"}, True),
        (MATCH, {"White": "Karpov, Viktor"}, False),
        (MATCH, {"Round": "31"}, False),
        (MATCH | {"Round": "3.1"}, {"Round": "3.2"}, False),
        (MATCH | {"Date": "1990.11.24"}, {"Date": "1990.11.25"}, False),
        (MATCH | {"Site": "https://example.org/1"}, {"Site": "https://example.org/2"}, False),
        (MATCH | {"UTCTime": "10:00:00"}, {"UTCTime": "10:05:00"}, False),
        (MATCH | {"White": "Player 1"}, {"White": "Player 10"}, False),
        (
            MATCH | {"White": "Fish", "Black": "Fish dev"},
            {"White": "Fish dev", "Black": "Fish"},
            False,
        ),
    ],
)
def test_a_long_game_is_known_under_other_spellings(db, first, changes, is_duplicate):
    counts = db.add(game(LONG_GAME, **first) + game(LONG_GAME, **first | changes))
    assert (counts["imported"], counts["duplicates"]) == (2 - is_duplicate, is_duplicate)


def test_a_quick_draw_may_be_repeated_in_other_events(db):
    events = ["Classical", "Rapid", "Blitz"]
    pgn = "".join(game("1. e4 e5 1/2-1/2", **MATCH | {"Event": event}) for event in events)
    assert [db.add(pgn)["imported"] for _ in range(2)] == [3, 0]
    assert [found["event"] for found in db.json("search")] == events


def test_namesakes_may_lose_the_same_short_game(db):
    pupils = ["Smith, John", "Smith, Jane", "Smith, Julia"]
    pgn = "".join(game("1. f3 e5 2. g4 Qh4# 0-1", **MATCH | {"White": name}) for name in pupils)
    assert [db.add(pgn)["imported"] for _ in range(2)] == [3, 0]
    assert [found["white"] for found in db.json("search")] == pupils


@pytest.mark.parametrize(
    "moves", ["e4 -- Nf3 -- Ng1 e5", "e4 Nf6 Nf3 " + "Nc6 Nc3 Nb8 Nb1 " * 40 + "Ng8 Ng1 e5"]
)
def test_a_game_counts_once_however_it_comes_back(db, moves):
    db.add(game(f"{moves} *", **MATCH))
    assert db.ids("--position", "1.e4") == [1]
    assert db.json("explore", "1.e4")[0]["games"] == 1


def test_players_are_found_however_they_are_spelled(db):
    searches = {
        "Magnus Carlsen": ["Carlsen,M", "Carlsen, Magnus", "Carlsen M.", "Carlsen,Mag"],
        "maxime vachier-lagrave": ["Vachier Lagrave,M", "Vachier-Lagrave, Maxime"],
        "Radoslaw": ["Wojtaszek, Radosław"],
        "hoi weiss": ["Høi-Weiß"],
        "nguyen son": ["Nguyễn Ngọc Trường Sơn"],
        "Ünal Işık": ["ISIK, UNAL"],
        "карпов": ["Карпов, Анатолий"],
    }
    others = ["Carlsen, Henrik", "Carlsen,H", "Mayer,R", "Ho, W"]
    names = [name for found in searches.values() for name in found] + others
    db.add("".join(game(White=name) for name in names))
    for wanted, found in searches.items():
        assert [game["white"] for game in db.json("search", "--player", wanted)] == found


def test_a_duplicate_leaves_its_notes(db):
    copies = ["1. e4 {mine} e5 (1... c5) *", "1. e4! {yours} e5 (1... c5 2. c3) (1... e6) *"]
    pgn = "".join(game(moves, **MATCH) for moves in ["1. e4 e5 *", *copies])
    assert [db.add(pgn)["enriched"] for _ in range(2)] == [2, 0]
    movetext = db("export").split("\n\n")[1].replace("( ", "(").replace(" )", ")")
    assert " ".join(movetext.replace("{ ", "{").replace(" }", "}").split()) == (
        "1. e4 $1 {mine yours} 1... e5 (1... c5 2. c3) (1... e6) *"
    )
    assert db.json("explore")[0]["games"] == 1


def test_a_note_that_is_part_of_a_word_in_another_is_kept(db):
    pgn = game("1. e4 {+1.5} *", **MATCH) + game("1. e4 {+1} *", **MATCH)
    assert [db.add(pgn)["enriched"] for _ in range(2)] == [1, 0]
    assert "{ +1.5 +1 }" in db("export")


def test_games_are_not_replaced_by_another_kind_of_file(kibitz, db, tmp_path):
    db.add(game())
    games, other = tmp_path / "a.pgn", tmp_path / "club.db"
    for path in (games, other):
        path.write_text("mine")
        kibitz("book", "build", "-", "-o", path, stdin=game(), status=2)
    db("export", "-o", other, status=2)
    assert games.read_text() == other.read_text() == "mine"


def test_export_loses_nothing_and_text_stays_text(kibitz, db, tmp_path):
    names = [
        "Robert'); DROP TABLE games;--",
        "100%",
        "a_b",
        "axb",
        'Ó \\"Sé\\"',
        "Vitaly",
        "Tal, M",
    ]
    moves = "{before} 1. e4 $14 {[%clk 0:01:00] é} (1. d4 -- (1... f5?!) 2. c4) 1... e5 *"
    pgn = "".join(game(moves, White=name, Event=name, Own="tag") for name in names)
    pgn += game("1. O-O *", Variant="Chess960", FEN="4k3/8/8/8/8/8/8/1K4R1 w G - 0 1")
    db.add(pgn)
    assert db("export") == kibitz("pgn", "-", stdin=pgn).stdout
    for wanted, ids in [(names[0], [1]), ("%", [2]), ("a_b", [3]), ('o "SE', [5]), ("m tal", [7])]:
        assert db.ids("--player", wanted) == db.ids("--event", wanted) == ids
    (tmp_path / "link.pgn").symlink_to(db.path)
    db("export", "-o", tmp_path / "link.pgn", status=2)
    db("export", 2, "-o", tmp_path / "out.pgn")
    db("export", "--player", "nobody", "-o", tmp_path / "out.pgn", status=1)
    assert (tmp_path / "out.pgn").read_text() == db("export", "--white", "100%")


def test_filters_combine(db):
    db.add(
        game("1. e4 c5 1-0", White="Anna Berg", Black="Ben")
        + game("1. e4 c6 0-1", White="Ben", Black="Berg, Anna")
        + game("1. d4 1-0", White="Cleo", Black="Ben", ECO="E99z")
    )
    assert db.ids("--player", "berg anna") == db.ids("--eco", "b") == [1, 2]
    assert db.ids("--eco", "B20") == db.ids("--black", "ben", "--position", "1.e4") == [1]
    assert db.ids("--eco", "B20-E99", "--result", "1-0") == [1, 3]
    assert db.ids("--player", "ben", "--limit", 2) == [1, 2]
    (explored,) = db.json("explore", "--player", "ben", "--result", "1-0")
    assert {m["san"]: m["games"] for m in explored["moves"]} == {"e4": 1, "d4": 1}
    db("import", "-", "other.db", status=2)
    for wrong in (["--eco", "F00"], ["--player", " "], ["--result", "2-0"], ["--bands"]):
        db("search", *wrong, status=2)


def test_bad_games_are_reported_and_the_rest_stored(db, tmp_path):
    packed = tmp_path / "games.pgn.gz"
    packed.write_bytes(gzip.compress((game() + game("1. e5 *", Round=2) + game(Round=3)).encode()))
    refusal, counts = db.json("import", packed, status=1)
    assert (refusal["game"], refusal["error"]["code"]) == (2, "illegal_move")
    assert (counts["imported"], counts["refused"]) == (2, 1)


def test_an_import_that_is_killed_resumes(kibitz, db, tmp_path):
    source = tmp_path / "games.pgn"
    source.write_text(numbered_games(2 * SEGMENT_GAMES + 100))
    whole = Database(kibitz, tmp_path / "whole.db")
    whole.add(numbered_games(SEGMENT_GAMES - 10))  # so that its next batch spans two segments
    whole("import", source)
    journal = tmp_path / "games.db-journal"
    moments = [
        db.path.exists,
        lambda: journal.exists() and db.path.stat().st_size > 0,
        lambda: db.path.stat().st_size > whole.path.stat().st_size // 4,  # within a commit
        lambda: db.path.stat().st_size > whole.path.stat().st_size * 3 // 4,
    ]
    # The import also awaits standard input, so it cannot end before it is killed.
    command = [kibitz.path, "db", "import", source, "-", "--db", db.path]
    for has_come in moments:
        with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
            while not has_come() and process.poll() is None:
                time.sleep(0.0005)
            process.kill()
        assert process.returncode == -signal.SIGKILL
        assert db.json("explore")[0]["games"] == db.json("info")[0]["games"]
        assert db.sql("PRAGMA integrity_check") == [("ok",)]
        assert len(db.ids("--eco", "A-E")) == db.json("info")[0]["games"]
    (counts,) = db.json("import", source)
    assert min(counts["duplicates"], counts["imported"]) > 0
    assert db("export") == whole("export")
    assert db.json("explore", "1.e4 c5 2.Nf3") == whole.json("explore", "1.e4 c5 2.Nf3")


def test_any_import_restores_the_indexes_that_a_large_one_drops(db):
    indexes = "SELECT name FROM sqlite_master WHERE name LIKE 'games_by_%' ORDER BY name"
    db.add(game())
    complete = db.sql(indexes)
    assert len(complete) == 5
    db.add(numbered_games(SEGMENT_GAMES + 1))
    assert db.sql(indexes) == complete
    db.sql("DROP INDEX games_by_white")
    assert db.add(game())["duplicates"] == 1
    assert db.sql(indexes) == complete


def test_a_full_disk_costs_only_the_last_batch(db):
    db.add(game(**MATCH))
    size = db.path.stat().st_size

    def limit_files():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (2 * size, 2 * size))

    games = numbered_games(2000)
    assert db.add(games, status=1, preexec_fn=limit_files)["error"]["code"] == "io_error"
    assert db.ids() == [1]
    assert db.sql("PRAGMA integrity_check") == [("ok",)]
    assert db.add(games)["games"] == 2001


@pytest.mark.parametrize(
    ("statement", "code"),
    [("PRAGMA user_version = 2", "newer_database"), ("PRAGMA application_id = 7", "bad_database")],
)
def test_a_newer_or_foreign_database_is_left_untouched(db, statement, code):
    db.add(game())
    db.sql(statement)
    before = db.path.read_bytes()
    assert db.add(game(Round=2), status=1)["error"]["code"] == code
    assert db.json("explore", status=1)[0]["error"]["code"] == code
    assert db.path.read_bytes() == before
    assert list(db.path.parent.iterdir()) == [db.path]


def test_other_files_are_refused(db):
    assert db.json("info", status=1)[0]["error"]["code"] == "no_database"
    db.add(game())
    for contents in (db.path.read_bytes()[:20000], game().encode() * 20):
        db.path.write_bytes(contents)
        assert db.add(game(), status=1)["error"]["code"] == "bad_database"
        assert db.path.read_bytes() == contents


def test_the_stored_format_is_that_of_version_1(db):
    """Users' files hold these values: a change needs a new version, and a migration."""
    db.add(game("1. e4 1-0", **MATCH) + game("*", **ONLINE) + game(LONG_GAME, **MATCH))
    assert db.sql("SELECT identity, likeness FROM games ORDER BY id") == [
        (-4521836512868243730, 0),
        (-5319963274521555922, 0),
        (-4354378597220358820, -2588288120129116108),
    ]
    # The start position's Polyglot key is 463b96181691fc9c, and its bucket therefore 0x463.
    assert db.sql(f"SELECT lower(hex(visits)) FROM positions WHERE id = {0x463}") == [
        ("9cfc9116189600001c03a92a9cfc911618960100000070179cfc9116189602001c03ab2a",)
    ]


def test_the_default_place_follows_xdg(kibitz, tmp_path):
    environment = {**os.environ, "XDG_DATA_HOME": str(tmp_path / "new"), "KIBITZ_DB": ""}
    kibitz("db", "import", "-", stdin=game(), env=environment)
    (info,) = kibitz.json("db", "info", env=environment)
    assert (info["path"], info["games"]) == (str(tmp_path / "new/kibitz/games.db"), 1)


def test_the_server_gives_the_same_and_sees_later_imports(kibitz, db, server):
    assert server.post("/api/v1/explorer", {"fen": "startpos"}).error == (404, "no_database")
    db.add(game(**MATCH))
    with Server(kibitz, "--db", db.path) as stocked:
        assert "one game" in stocked.result("/api/v1/explain", {"fen": "startpos"})["text"]
        db.add(game(**ONLINE))
        assert "2 games" in stocked.result("/api/v1/explain", {"fen": "startpos"})["text"]
        assert [stocked.result("/api/v1/explorer", {"fen": "1.e4"})] == db.json("explore", "1.e4")
        assert [stocked.result("/api/v1/game", {"id": 2})] == db.json("export", 2)
        own = stocked.result("/api/v1/explorer", {"fen": "1.e4", "white": "karpov"})
        assert own["games"] == 1
        assert stocked.post("/api/v1/game", {"id": 3}).error == (400, "no_such_game")
        found = stocked.result("/api/v1/games", {"fen": "1.e4", "offset": 1})
        assert (found["total"], [item["id"] for item in found["games"]]) == (2, [2])


def test_nearly_all_copies_among_masters_games_are_found_and_no_game_is_lost(kibitz, db, data):
    def courses(*sources, **options):
        return [(g["plies"], g["final_fen"]) for g in kibitz.json("pgn", *sources, **options)]

    given = courses(*sorted((data / "masters").iterdir()))
    db("import", data / "masters")
    kept = courses("-", stdin=db("export"))
    assert set(kept) == set(given)
    assert len(kept) - len(set(kept)) < 0.05 * (len(given) - len(set(given)))
