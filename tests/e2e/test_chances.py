"""`kibitz chances`. The tests hang on no exact score or probability, so they outlast retraining."""

import csv
import json
import math
import random
from xml.etree import ElementTree

import chess
import chess.syzygy
import pytest
from serving import Server

from tools.audit.judge import find_fault
from tools.audit.judge.chances import check_against_tree
from tools.audit.sample import read_position

QUICK = ("--nodes", 30_000, "--hash", 1)
SMALL = (*QUICK, "--candidates", 2, "--replies", 1)
ITALIAN = "1.e4 e5 2.Nf3 Nc6 3.Bc4"
BISHOPS_OPENING = "1.e4 e5 2.Bc4 Nc6"
PAWN_ENDING = "8/8/8/4k3/8/8/4P3/4K3 w - - 0 1"
BACK_RANK = "6k1/5ppp/8/8/8/8/8/4R1K1 w - - 0 1"
CHANCES = "/api/v1/chances"
# A tree as a user might type it: kibitz has to find the values.
SCHOLARS_MATE = "path,probability\nQh5 Nf6,60%\nQh5 g6,40%\nNf3 Nf6,100%\n"


def advise(kibitz, *arguments, **options):
    (result,) = kibitz.json("chances", *arguments, **options)
    return result


def child(node, san):
    return next(each for each in node["children"] if each.get("san", "others") == san)


def nodes_of(node):
    yield node
    for each in node.get("children", []):
        yield from nodes_of(each)


def expectations(result):
    return {each["move"]: each["expected"] for each in result["candidates"]}


def replay(node, board, best):
    """The node's value by its leaves alone, with every move and position checked on the way."""
    values = []
    for each in node.get("children", []):
        later = board.copy(stack=False)
        if "move" in each:
            assert later.san_and_push(later.parse_uci(each["move"])) == each["san"]
            assert later.fen() == each["fen"]
        values.append(replay(each, later, best))
    if not values:
        return node["value"]
    if node["turn"] == "ours":
        return best(values)
    probabilities = [each["probability"] for each in node["children"]]
    assert sum(probabilities) == pytest.approx(1)
    return sum(p * value for p, value in zip(probabilities, values, strict=True))


def check_result(result, board=None):
    board = board or chess.Board(result["fen"])
    best = min if result["leaves"] == "ranks" else max
    expected = expectations(result)
    assert replay(result["tree"]["root"], board, best) == pytest.approx(expected[result["best"]])
    assert expected[result["best"]] == pytest.approx(best(expected.values()))
    assert result["candidates"][0]["move"] == result["best"]
    assert result["text"] == " ".join(claim["text"] for claim in result["claims"])
    kinds = [claim["kind"] for claim in result["claims"]]
    assert kinds[0] == "practical_choice"
    assert result["best"] == result["engine_best"] or kinds[1] == "risk"
    for claim in result["claims"]:
        assert find_fault(board, claim) is None, claim["text"]
        check_against_tree(result, claim)


def random_position(seed):
    chooser = random.Random(seed)
    board = chess.Board()
    for _ in range(chooser.randint(6, 50)):
        board.push(chooser.choice(list(board.legal_moves)))
        if board.is_game_over():
            board.pop()
    return board.fen()


@pytest.mark.parametrize(
    "flags",
    [
        ("--rating", 900, "--level", "beginner"),
        ("--rating", 2200, "--own-rating", 1500, "--level", "expert", "--risk", 30),
        ("--source", "softmax"),
        ("--leaves", "ranks", "--replies", 3),
    ],
    ids=lambda flags: str(flags[1]),
)
def test_trees_and_words_hold_on_any_position(kibitz, flags):
    fens = [random_position(f"{flags} {number}") for number in range(6)]
    results = kibitz.json("chances", "-", *QUICK, *flags, stdin="\n".join(fens))
    assert [result["fen"] for result in results] == fens
    for result in results:
        check_result(result)
        assert result["engine_best"] in expectations(result)


def test_the_budget_and_the_risk_are_kept_and_the_result_repeats(kibitz):
    first, _, again = kibitz.json(
        "chances", "-", "--nodes", 200_000, "--risk", 2, stdin=f"{ITALIAN}\n1.d4\n{ITALIAN}"
    )
    assert first == again
    assert 100_000 < first["nodes"] <= 200_000
    assert all(each["risk"] <= 0.02 for each in first["candidates"])
    assert max(len(node.get("children", [])) for node in nodes_of(first["tree"]["root"])) < 20


def test_probabilities_are_the_human_models(kibitz):
    result = advise(kibitz, ITALIAN, *SMALL, "--rating", 1100)
    node = result["tree"]["root"]["children"][0]
    (predicted,) = kibitz.json("predict", f"{ITALIAN} {node['san']}", "--rating", 1100)
    model = {each["move"]: each["p"] for each in predicted["moves"]}
    for reply in node["children"][:-1]:
        assert reply["probability"] == pytest.approx(model.pop(reply["move"]), abs=2e-3)
    assert child(node, "others")["probability"] == pytest.approx(sum(model.values()), abs=2e-3)


def test_a_try_gains_more_against_a_weaker_opponent(kibitz):
    tries = []
    for rating in (800, 2600):
        result = advise(kibitz, BISHOPS_OPENING, *SMALL, "--move", "Qh5", "--rating", rating)
        check_result(result, read_position(BISHOPS_OPENING))
        assert "3.Qh5" in result["text"]
        tries += [each for each in result["candidates"] if each["san"] == "Qh5"]
    weak, strong = tries
    assert weak["error_chance"] > strong["error_chance"]
    assert weak["expected"] - weak["objective"] > strong["expected"] - strong["objective"]


def test_a_try_that_fails_is_told_what_it_costs(kibitz):
    result = advise(kibitz, "1.f3 e5", *SMALL, "--move", "g4")
    check_result(result)
    assert result["best"] != "g2g4"
    assert "Your try, 2.g4, does less well" in result["text"]
    assert "forced mate, beginning 2...Qh4#" in result["text"]


def test_a_try_that_stalemates_is_called_so(kibitz):
    result = advise(kibitz, "7k/5K2/8/6Q1/8/8/8/8 w - - 0 1", *SMALL, "--move", "Qg6")
    check_result(result)
    assert "1.Qg6 is stalemate" in result["text"]


def test_a_higher_rating_wins_nothing_with_a_bare_king(kibitz):
    ratings = ("--own-rating", 2400, "--rating", 1000)
    result = advise(kibitz, PAWN_ENDING.replace(" w ", " b "), *SMALL, *ratings)
    assert max(expectations(result).values()) == pytest.approx(0.5)


def test_no_move_is_called_the_best_chance_where_all_draw_at_once(kibitz):
    result = advise(kibitz, "8/8/8/3k4/8/8/8/4K2R w - - 99 80", *SMALL)
    check_result(result)
    assert [claim["details"]["variant"] for claim in result["claims"]] == ["all_alike"]


def test_too_many_leaves_without_a_value_are_refused(kibitz):
    board = chess.Board()
    rows = ["path,probability"]
    for first in ("e2e4", "d2d4"):
        board.push_uci(first)
        for reply in list(board.legal_moves):
            board.push(reply)
            rows += [f"{first} {reply} {answer},5%" for answer in board.legal_moves]
            board.pop()
        board.pop()
    result = advise(kibitz, "startpos", "--tree", "-", *SMALL, stdin="\n".join(rows), status=1)
    assert "at most 500 can be searched" in result["error"]["message"]


def test_the_softmax_is_the_papers(kibitz):
    result = advise(kibitz, ITALIAN, *SMALL, "--source", "softmax", "--move", "Qh4")
    for node in result["tree"]["root"]["children"]:
        weights = [math.exp(0.1 * reply["score"]) for reply in node["children"]]
        for reply, weight in zip(node["children"], weights, strict=True):
            assert reply["probability"] == pytest.approx(weight / sum(weights), abs=1e-3)
    assert child(child(result["tree"]["root"], "Qh4"), "Nxh4")["score"] > 5


def test_ranks_order_the_leaves_as_points_do(kibitz):
    points, ranks = (
        [node["value"] for node in nodes_of(result["tree"]["root"]) if "children" not in node]
        for result in (
            advise(kibitz, ITALIAN, *SMALL, "--leaves", leaves) for leaves in ("points", "ranks")
        )
    )
    assert ranks == [1 + len({other for other in points if other > value}) for value in points]


@pytest.fixture(scope="module")
def database(kibitz, tmp_path_factory):
    """After 3.Qh5, 1000s play Nf6 three times in four, and 2400s never do."""
    path = tmp_path_factory.mktemp("chances") / "games.db"
    replies = [(1000, "Nf6")] * 30 + [(1000, "g6")] * 10 + [(2400, "g6")] * 25
    games = "".join(
        f'[White "W{number}"]\n[Black "B{number}"]\n[BlackElo "{rating}"]\n\n'
        f"{BISHOPS_OPENING} 3.Qh5 {reply} *\n\n"
        for number, (rating, reply) in enumerate(replies)
    )
    kibitz("db", "import", "-", "--db", path, stdin=games)
    return path


def test_games_of_the_rating_give_the_probabilities(kibitz, database, monkeypatch):
    asked = (BISHOPS_OPENING, *SMALL, "--move", "Qh5")
    printed = kibitz("chances", *asked, "--db", database, "--rating", 1000, "--json")
    result = json.loads(printed.stdout)
    check_result(result)
    assert (result["source"], result["best_san"]) == ("games", "Qh5")
    assert "3...Nf6 in 30 of 40 games. That runs into mate: 4.Qxf7#." in result["text"]
    assert "the human model stands in" in printed.stderr
    monkeypatch.setenv("KIBITZ_DB", str(database))
    strong = advise(kibitz, *asked, "--source", "games", "--rating", 2400)
    assert child(child(strong["tree"]["root"], "Qh5"), "g6")["probability"] > 0.89


@pytest.mark.parametrize("leaves", ["points", "ranks"])
@pytest.mark.parametrize("name", ["tree.json", "tree.csv"])
def test_an_exported_tree_gives_the_same_result(kibitz, tmp_path, name, leaves):
    path = tmp_path / name
    result = advise(kibitz, ITALIAN, *QUICK, "--leaves", leaves, "--rating", 1200, "--export", path)
    again = advise(kibitz, path, *QUICK)
    check_result(again)
    assert (again["source"], again["rating"], again["leaves"]) == ("edited", 1200, leaves)
    assert expectations(again) == pytest.approx(expectations(result))
    assert kibitz.json("tree", path)[0]["expected"] == pytest.approx(expectations(result))


def test_a_tree_edited_in_a_spreadsheet_changes_the_choice(kibitz, tmp_path):
    path = tmp_path / "tree.csv"
    advise(kibitz, BISHOPS_OPENING, *SMALL, "--move", "Qf3", "--rating", 2600, "--export", path)
    rows = [row for row in csv.reader(path.read_text().splitlines()) if "Qf3 " not in row[0]]
    rows += [["Qf3 a6", "90%"], ["Qf3 Nf6", "10%"]]
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, delimiter=";").writerows(
            [cell.replace(".", ",") for cell in row] for row in rows
        )
    result = advise(kibitz, "--tree", path, *QUICK)
    check_result(result)
    assert result["best_san"] == "Qf3"
    assert "3...a6 about nine times in ten. That runs into mate: 4.Qxf7#." in result["text"]


def test_a_typed_tree_is_completed_and_can_be_changed(kibitz):
    asked = (BISHOPS_OPENING, "--tree", "-", *QUICK)
    result = advise(kibitz, *asked, stdin=SCHOLARS_MATE)
    check_result(result)
    assert result["best_san"] == "Qh5"
    assert child(child(child(result["tree"]["root"], "Qh5"), "Nf6"), "Qxf7#")["value"] == 1
    changed = advise(kibitz, *asked, "--set", "Qh5 Nf6=0", stdin=SCHOLARS_MATE)
    assert expectations(changed)["d1h5"] < 0.7 < expectations(result)["d1h5"]
    assert "Qxf7#" not in changed["text"]


def test_the_judge_catches_false_figures(kibitz):
    result = advise(kibitz, BISHOPS_OPENING, "--tree", "-", *QUICK, stdin=SCHOLARS_MATE)
    (slip,) = (claim for claim in result["claims"] if claim["line"] == ["g8f6", "h5f7"])
    board = chess.Board(result["fen"])
    assert find_fault(board, slip | {"text": slip["text"].replace("six times", "two times")})
    assert find_fault(board, slip | {"line": ["g8f6", "h5h3"], "text": "That runs into mate."})
    with pytest.raises(AssertionError):
        check_against_tree(result, slip | {"details": slip["details"] | {"percent": 70}})


def test_a_drawn_ending_is_never_put_at_risk(kibitz):
    result = advise(kibitz, PAWN_ENDING.replace(" w ", " b "), *QUICK, "--rating", 1000)
    check_result(result)
    assert {each["objective"] for each in result["candidates"]} == {0.5}
    result = advise(kibitz, PAWN_ENDING, *QUICK, "--move", "e4", "--move", "e3")
    assert "the tablebase shows a draw" in result["text"]
    assert result["candidates"][0]["expected"] > 0.5


def test_leaves_agree_with_syzygy(kibitz, data):
    result = advise(kibitz, PAWN_ENDING, "--nodes", 100_000, "--rating", 800)
    outcomes = set()
    with chess.syzygy.open_tablebase(data / "syzygy") as tables:
        for node in nodes_of(result["tree"]["root"]):
            if "evaluation" in node:
                board = chess.Board(node["fen"])
                is_won = tables.probe_wdl(board) != 0
                assert node["evaluation"] == {"cp": 0} or (is_won and "mate" in node["evaluation"])
                assert is_won == (node["evaluation"] != {"cp": 0})
                outcomes.add(is_won)
    assert outcomes == {True, False}


@pytest.mark.parametrize(
    ("fen", "flags", "text"),
    [
        (BACK_RANK, (), "1.Re8# is checkmate."),
        ("8/8/8/3k4/8/8/8/4K2R w - - 0 1", (), "forces mate, whatever the reply."),
        ("1.e4 f6 2.Qh5+", (), "2...g6 is the only legal move."),
        ("1.e4 e5 2.Qh5 Nc6 3.Qxe5+", (), "The engine finds no other move close to 3...Nxe5."),
        (ITALIAN, ("--candidates", 1), "Only the engine's move"),
    ],
)
def test_where_there_is_no_choice_it_says_why(kibitz, fen, flags, text):
    result = advise(kibitz, fen, *QUICK, *flags)
    check_result(result)
    assert text in result["text"]
    assert list(expectations(result)) == [result["engine_best"]]


def test_a_limit_on_risk_does_not_make_a_move_the_only_one(kibitz):
    assert "no other move" not in advise(kibitz, "1.e4", *QUICK, "--risk", 0)["text"]


@pytest.mark.parametrize(
    ("arguments", "tree", "code"),
    [
        (["1.f3 e5 2.g4 Qh4#"], "", "game_over"),
        ([ITALIAN, "--move", "Qh5"], "", "illegal_move"),
        ([ITALIAN, "--db", "/no/such/games.db"], "", "no_database"),
        (["--tree", "-"], SCHOLARS_MATE, "no_position"),
        ([ITALIAN, "--tree", "-"], SCHOLARS_MATE, "illegal_move"),
        ([ITALIAN, "--tree", "-"], f"path,value,fen\nRe8,1,{BACK_RANK}", "wrong_position"),
        ([BISHOPS_OPENING, "--tree", "-"], SCHOLARS_MATE.replace("60", "90"), "bad_probability"),
    ],
)
def test_refusals(kibitz, arguments, tree, code):
    assert advise(kibitz, *arguments, *SMALL, stdin=tree, status=1)["error"]["code"] == code


def test_the_text_the_drawing_and_the_note_on_a_rating(kibitz, tmp_path):
    printed = kibitz("chances", ITALIAN, *SMALL, "--rating", 3000, "--svg", tmp_path / "tree.svg")
    result = advise(kibitz, ITALIAN, *SMALL, "--rating", 2600)
    assert "3000 is taken as 2600" in printed.stderr
    assert result["text"] in " ".join(printed.stdout.split())
    drawn = [item.text for item in ElementTree.parse(tmp_path / "tree.svg").iter()]
    for each in result["candidates"]:
        assert f"{each['san']}: {each['expected']:.3f}" in drawn


def test_the_server_gives_the_same_result_and_takes_it_back(kibitz, server):
    asked = {"fen": ITALIAN, "nodes": 30_000, "candidates": 2, "replies": 1, "tries": ["Nd4"]}
    result = server.result(CHANCES, asked)
    assert result == advise(kibitz, ITALIAN, *SMALL, "--move", "Nd4")
    edit = {"tree": result["tree"], "set": ["Nd4 others=1"]}
    edited = server.result(CHANCES, {"fen": ITALIAN, **edit})
    check_result(edited)
    assert edited["source"] == "edited"
    assert expectations(edited) == pytest.approx(server.result("/api/v1/tree", edit)["expected"])
    assert server.post(CHANCES, asked | {"format": "dot"}).body.startswith(b"digraph")
    assert server.post(CHANCES, asked | {"source": "games"}).error == (404, "no_database")


def test_the_server_uses_its_database(kibitz, database):
    asked = {"fen": BISHOPS_OPENING, "rating": 1000, "source": "games", "tries": ["Qh5"]}
    with Server(kibitz, "--db", database) as server:
        assert "30 of 40 games" in server.result(CHANCES, asked)["text"]
