"""kibitz report, on games whose faults are known."""

import csv
import io
import json

import chess
import chess.engine
import chess.pgn
import pytest

QUICK = ("--nodes", 2000, "--hash", 1)
HANGS_QUEEN = "1. e4 e5 2. Nf3 Qh4 3. Nxh4"
MISSES_QUEEN = "1. e4 e5 2. Nf3 Qh4 3. Nc3 Qd8"
ALLOWS_MATE = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#"
SOUND = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. d3 d6 6. c3 Be7"
FORK = "r3k3/pp3ppp/8/3N4/8/8/PP3PPP/6K1 w - - 0 30"


def game(moves, white="Anna", black="Ben", result="*", **tags):
    tags = {"White": white, "Black": black, "Result": result, **tags}
    return (
        "".join(f'[{name} "{value}"]\n' for name, value in tags.items()) + f"\n{moves} {result}\n\n"
    )


def series(*games, **tags):
    return "".join(game(moves, Date=f"{2000 + i}.01.01", **tags) for i, moves in enumerate(games))


def report(kibitz, pgn, *flags, **options):
    (result,) = kibitz.json("report", "-", *QUICK, *flags, stdin=pgn, **options)
    return result


def player(kibitz, pgn, name, *flags):
    (found,) = report(kibitz, pgn, "--player", name, *flags)["players"]
    return found


def findings(profile):
    return {(finding["kind"], finding["name"]) for finding in profile["findings"]}


@pytest.mark.parametrize(
    ("pgn", "name", "motif"),
    [
        (game(HANGS_QUEEN), "Ben", "hung_piece"),
        (game(MISSES_QUEEN), "Anna", "missed_capture"),
        (game(ALLOWS_MATE), "Ben", "allowed_mate"),
        (game(ALLOWS_MATE.replace("Qxf7#", "Qe2")), "Anna", "missed_mate"),
        (game("30. h3", FEN=FORK), "Anna", "missed_fork"),
        (
            game("29... h6 30. Nc7+", FEN=FORK.replace(" w ", " b ").replace("30", "29")),
            "Ben",
            "allowed_fork",
        ),
    ],
)
def test_faults_are_named(kibitz, pgn, name, motif):
    assert [each["name"] for each in player(kibitz, pgn, name)["motifs"]] == [motif]


def test_a_habit_needs_enough_games(kibitz):
    few = player(kibitz, series(*[HANGS_QUEEN] * 4), "Ben")
    assert (few["findings"], few["motifs"][0]["errors"]) == ([], 4)
    assert "too few" in few["text"]
    assert findings(player(kibitz, series(*[HANGS_QUEEN] * 5), "Ben")) == {("motif", "hung_piece")}
    rare = player(kibitz, series(*[HANGS_QUEEN] * 2, *[SOUND] * 6), "Ben")
    assert findings(rare) == set()
    assert rare["text"].endswith(
        'so far is "Leaving a piece or pawn to be taken": 2 times, in 2 games.'
    )


def test_a_trend_goes_by_dates_and_not_by_the_order_of_the_file(kibitz):
    games = series(*[HANGS_QUEEN] * 10, *[SOUND] * 10).split("*\n\n")[:-1]
    ben = player(kibitz, "*\n\n".join([*reversed(games), ""]), "Ben")
    assert ben["trend"]["verdict"] == "improving"
    assert [half["errors"] for half in ben["trend"]["halves"]] == [10, 0]
    assert ben["motifs"][0]["games_by_half"] == [10, 0]


def test_moves_are_grouped_by_the_clock(kibitz):
    moves = (
        "1. a3 {[%clk 0:10:00]} a6 2. h3 {[%clk 0:09:00]} h6 3. Nc3 {[%clk 0:09:04]} e6 "
        "4. Nf3 {[%clk 0:00:30]} Be7 5. Nd5 {[%clk 0:00:20]}"
    )
    rows = player(kibitz, game(moves, TimeControl="600+5"), "Anna")["clock"]
    assert {row["name"]: (row["moves"], row["errors"]) for row in rows} == {
        "short_of_time": (1, 1),
        "quick": (1, 0),
        "unhurried": (2, 0),
    }


def test_a_class_has_aliases_levels_and_one_search_for_each_game(kibitz, tmp_path):
    (tmp_path / "class.csv").write_text("Lichess;Name\nasa99;Åsa Berg\n;Ben\n-;Carl\n")
    first = game(HANGS_QUEEN, "BERG, a\u030asa", result="1-0", WhiteElo=2100, BlackElo=900)
    pgn = first + game(ALLOWS_MATE, "Stranger", "Asa99", "1-0") + first
    flags = ("--aliases", tmp_path / "class.csv")
    result = report(kibitz, pgn, *flags, "--all-players", "--state", tmp_path / "state")
    fields = ("name", "level", "games", "wins", "losses")
    assert [tuple(each[field] for field in fields) for each in result["players"]] == [
        ("Åsa Berg", "expert", 2, 1, 1),
        ("Ben", "beginner", 1, 0, 1),
        ("Stranger", "club", 1, 1, 0),
    ]
    assert result["games"] == {"read": 3, "reviewed": 2, "broken": 0, "repeated": 1}
    assert (tmp_path / "state").read_text().count("\n[") == 2
    assert report(kibitz, pgn, *flags, "--all-players", "--state", tmp_path / "state") == result
    pupils = report(kibitz, pgn, *flags)
    assert ([each["name"] for each in pupils["players"]], pupils["absent"]) == (
        ["Åsa Berg", "Ben"],
        ["Carl"],
    )


def test_wrong_names_get_help(kibitz, tmp_path):
    refusal = kibitz("report", "-", "--player", "Ana", stdin=game(SOUND), status=1)
    assert "Anna (1)" in refusal.stderr
    kibitz("report", "-", status=2)
    kibitz("report", "-", "--player", "Anna", "--all-players", status=2)
    (tmp_path / "class.csv").write_text("Anna,ab\nBen,AB\n")
    refusal = kibitz("report", "-", "--aliases", tmp_path / "class.csv", status=1)
    assert "line 2: 'AB' stands for both Anna and Ben" in refusal.stderr


def test_puzzles_have_one_solution_by_stockfish(kibitz, find_program):
    two_captures = "1. e4 e5 2. Nf3 d6 3. g3 Qh4 4. d3"
    pgn = game(MISSES_QUEEN) + game("30. h3", FEN=FORK) + game(two_captures)
    printed = kibitz("report", "-", *QUICK, "--player", "Anna", "--format", "pgn", stdin=pgn)
    stream = io.StringIO(printed.stdout)
    puzzles = list(iter(lambda: chess.pgn.read_game(stream), None))
    assert {puzzle.next().san() for puzzle in puzzles} == {"Nxh4", "Nc7+"}
    assert len(puzzles) == 2
    with chess.engine.SimpleEngine.popen_uci(find_program("stockfish")) as judge:
        for puzzle in puzzles:
            assert not puzzle.errors
            assert "Played in the game" in str(puzzle.variations[1])
            best, second = judge.analyse(puzzle.board(), chess.engine.Limit(depth=10), multipv=2)
            assert best["pv"][0] == puzzle.next().move
            assert best["score"].relative.score() - second["score"].relative.score() > 200


def test_every_form_comes_from_one_run_and_keeps_names_as_text(kibitz, tmp_path):
    name = "=1+1 <script>"
    outputs = [f"--output={tmp_path}/out.{ending}" for ending in ("txt", "json", "html", "csv")]
    pgn = game(MISSES_QUEEN, name) + game("1. e5")
    flags = ("--all-players", *outputs, "--puzzles", tmp_path / "sheet.html")
    assert "game 2" in kibitz("report", "-", *QUICK, *flags, stdin=pgn, status=1).stderr
    files = {path.name: path.read_text("utf-8-sig") for path in tmp_path.iterdir()}
    assert len(files) == 5
    assert json.loads(files["out.json"])["broken"][0]["game"] == 2
    assert "2 players" in files["out.txt"]
    assert "Skipped standard input, game 2" in files["out.txt"]
    for page in (files["out.html"], files["sheet.html"]):
        assert "<script" not in page
        assert "&lt;script&gt;" in page
    assert "Nxh4" not in files["sheet.html"].partition("Answers for")[0]
    rows = list(csv.DictReader(io.StringIO(files["out.csv"])))
    assert (rows[0]["player"], rows[0]["blunders"]) == (f"'{name}", "1")
    assert not any(cell.startswith(tuple("=+-@")) for row in rows for cell in row.values())
