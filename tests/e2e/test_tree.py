"""`kibitz tree` against the paper's tables, and against a solver that tries every strategy."""

import csv
import io
import itertools
import json
import math
import random
from xml.etree import ElementTree

import pytest

TABLE = """move,reply,probability,rank
Kd3,Ke1,40%,6
Kd3,Kf2,60%,3
Kf4,Ke2,70%,5
Kf4,Kg2,30%,1
Kf3,-,,7
"""
EXPECTED = {"Kd3": 4.2, "Kf4": 3.8, "Kf3": 7}


def solve(kibitz, text, *flags):
    (result,) = kibitz.json("tree", "-", *flags, stdin=text)
    return result


def refusal(kibitz, text, *flags):
    return kibitz.json("tree", "-", *flags, stdin=text, status=1)[0]["error"]


def test_the_papers_tables_give_the_recomputed_answers(kibitz, data):
    with (data / "trees" / "expected.tsv").open() as answers:
        rows = list(csv.DictReader(answers, delimiter="\t"))
    assert rows
    for row in rows:
        (result,) = kibitz.json("tree", data / "trees" / f"{row['tree']}.csv")
        ranks = dict(pair.split("=") for pair in row["expected_rank_by_move"].split())
        assert result["best"] == row["best"]
        assert result["expected"] == pytest.approx(
            {move: float(rank) for move, rank in ranks.items()}, abs=6e-4
        )


# The judge. It knows nothing of backward induction: it lists every strategy, as the paper does, and
# every corner of the probabilities that a shift allows.


def random_tree(chooser, depth, turn="ours", alternates=True):
    node = {"turn": turn, "children": []}
    count = chooser.randint(2, 3)
    weights = [chooser.choice([0, 1, 2, 5, 9]) for _ in range(count - 1)] + [3]
    for name, weight in zip("abc", weights, strict=False):
        if depth > 1 and chooser.random() < 0.6:
            other = "theirs" if turn == "ours" else "ours"
            next_turn = other if alternates or chooser.random() < 0.7 else turn
            child = random_tree(chooser, depth - 1, next_turn, alternates)
        else:
            child = {"rank": chooser.randint(1, 9)}
        if turn == "theirs":
            child["probability"] = weight / sum(weights)
        node["children"].append({"move": name, **child})
    return node


def corners(probabilities, shift):
    bounds = [(max(p - shift, 0), min(p + shift, 1)) for p in probabilities]
    for free, (low, high) in enumerate(bounds):
        for others in itertools.product(*bounds[:free], *bounds[free + 1 :]):
            rest = 1 - sum(others)
            if low - 1e-12 <= rest <= high + 1e-12:
                yield [*others[:free], rest, *others[free:]]


def ranks_of_strategies(node, shift, luck):
    if "rank" in node:
        return {node["rank"]}
    below = [ranks_of_strategies(child, shift, luck) for child in node["children"]]
    if node["turn"] == "ours":
        return set().union(*below)
    options = list(corners([child["probability"] for child in node["children"]], shift))
    return {
        luck(sum(p * rank for p, rank in zip(option, ranks, strict=True)) for option in options)
        for ranks in itertools.product(*below)
    }


def ranks_of_moves(tree, shift=0, luck=max):
    return {move["move"]: min(ranks_of_strategies(move, shift, luck)) for move in tree["children"]}


def can_overtake(tree, best, shift):
    rivals = ranks_of_moves(tree, shift, min)
    del rivals[best]
    return min(rivals.values()) < ranks_of_moves(tree, shift, max)[best] - 1e-10


def rank_of_marked_strategy(node):
    children = node.get("children")
    if not children:
        return node["value"]
    if node["turn"] == "ours":
        (chosen,) = (child for child in children if child.get("chosen"))
        return rank_of_marked_strategy(chosen)
    return sum(child["probability"] * rank_of_marked_strategy(child) for child in children)


@pytest.mark.parametrize("seed", range(60))
def test_random_trees_agree_with_brute_force(kibitz, seed):
    tree = random_tree(random.Random(seed), 4, alternates=seed % 2 == 0)
    result = solve(kibitz, json.dumps(tree))
    ranks = ranks_of_moves(tree)
    best = result["best"]
    assert result["expected"] == pytest.approx(ranks)
    assert ranks[best] == pytest.approx(min(ranks.values()))
    assert rank_of_marked_strategy(result["tree"]["root"]) == pytest.approx(ranks[best])
    assert [case["shift"] for case in result["sensitivity"]] == [5, 10, 15, 20]
    for case in result["sensitivity"]:
        worst = ranks_of_moves(tree, case["shift"] / 100)
        assert case["worst_case"] == pytest.approx(worst)
        assert worst[case["best"]] == pytest.approx(min(worst.values()))
    if result["smallest_shift"] is None:
        assert not can_overtake(tree, best, 1)
    else:
        shift = result["smallest_shift"]["shift"] / 100
        assert can_overtake(tree, best, shift + 1e-4)
        assert shift < 1e-4 or not can_overtake(tree, best, shift - 1e-4)


def paths(node, before=()):
    for child in node.get("children", []):
        yield (*before, child)
        yield from paths(child, (*before, child))


def table(header, rows):
    text = io.StringIO()
    csv.writer(text).writerows([header, *rows])
    return text.getvalue()


@pytest.mark.parametrize("seed", range(6))
def test_every_layout_of_one_tree_gives_one_result(kibitz, seed):
    chooser = random.Random(seed)
    tree = random_tree(chooser, 4)
    every = list(paths(tree))
    chooser.shuffle(every)

    def name(path):
        return " ".join(node["move"] for node in path)

    def numbers(path):
        return path[-1].get("probability"), path[-1].get("rank")

    def wide(path):
        a, b, c, d = (*path, {}, {}, {})[:4]
        first = (a["move"], b.get("move"), b.get("probability"))
        return *first, c.get("move"), d.get("move"), d.get("probability"), path[-1]["rank"]

    listed = [{**p[-1], "children": None, "id": name(p), "parent": name(p[:-1])} for p in every]
    texts = [
        table(["path", "probability", "rank"], [(name(p), *numbers(p)) for p in every]),
        table(
            ["id", "parent", "move", "probability", "rank"],
            [(name(p), name(p[:-1]), p[-1]["move"], *numbers(p)) for p in every],
        ),
        table(
            ["move", "reply", "probability", "move 2", "reply 2", "probability 2", "rank"],
            [wide(p) for p in every if "rank" in p[-1]],
        ),
        json.dumps({"nodes": listed}),
        json.dumps(solve(kibitz, json.dumps(tree))),
        kibitz("tree", "-", "--export", "-", stdin=json.dumps(tree)).stdout,
    ]
    for text in texts:
        assert solve(kibitz, text)["expected"] == pytest.approx(ranks_of_moves(tree)), text


SAVED_FORMS = {
    "continental": "\ufeffsep=;\r\n"
    + TABLE.replace(",", ";").replace("40%", "0,4").replace("60%", "60,0 %").replace("\n", "\r\n"),
    "title": "My moves, with ranks,,\n,,,\n" + TABLE + ",,,\nTotal,,200%,22\n",
    "tabs in UTF-16": TABLE.replace(",", "\t").encode("utf-16"),
    "a row of units": TABLE.replace("rank\n", "rank\n,,%,(1 is best)\n"),
    "a title in brackets": "[Draft] King ending\n" + TABLE,
    "wrapped headings": TABLE.replace("probability,rank", '"Probability\n(%)","End\nrank"'),
    "subtotals": TABLE.replace("Kf4,Ke2", "Kd3 Total,,100%,9\nKf4,Ke2"),
    "sums under the replies": TABLE.replace("Kf4,Ke2", ",Total,100%,\nKf4,Ke2"),
    "a margin": "".join(f",{row}\n" for row in [*TABLE.split(), "Total,,200%,22"]),
    "its own working": TABLE.replace("rank", "rank,expected rank").replace("%,6", "%,6,4.2"),
    "bare percentages": TABLE.replace("%", ""),
    "fractions": TABLE.replace("40%", "2/5").replace("60%", '"0,6"'),
    "merged cells": TABLE.replace("Kd3,Kf2", ",Kf2").replace("Kf4,Kg2", ",Kg2"),
    "columns reversed": "\n".join(",".join(row.split(",")[::-1]) for row in TABLE.split()),
    "the paper's own": "Black move,Black Prob,White move,White Prob,End Rank (Black perspective)\n"
    + "\n".join(row.replace(",", ",x,", 1) for row in TABLE.split()[1:]),
}


@pytest.mark.parametrize("form", SAVED_FORMS)
def test_tables_are_read_as_spreadsheets_save_them(kibitz, form):
    assert solve(kibitz, SAVED_FORMS[form])["expected"] == pytest.approx(EXPECTED)


def test_one_arrow_lets_every_name_have_spaces(kibitz):
    text = "path,p,rank\ndo nothing,,3\nbuy land,,\nbuy land > sell it,1,2\n"
    assert solve(kibitz, text)["expected"] == {"do nothing": 3, "buy land": 2}


def test_scores_become_probabilities(kibitz):
    text = "move,reply,score,rank\na,x,-3,1\na,y,+2,5\nb,x,#-2,1\nb,y,0,9\n"
    for scale, flags in ((0.1, []), (2, ["--scale", 2]), (100, ["--scale", 100])):
        slip = math.exp(-5 * scale)
        expected = solve(kibitz, text, *flags)["expected"]
        assert expected["a"] == pytest.approx((slip + 5) / (slip + 1))
        assert expected["b"] == pytest.approx(9, abs=1e-3)


def test_values_are_maximised(kibitz):
    assert solve(kibitz, TABLE.replace("rank", "value"))["best"] == "Kf3"


def test_a_sum_near_one_is_normalised_with_a_note(kibitz):
    result = kibitz("tree", "-", "--json", stdin=TABLE.replace("40%", "41%"))
    assert "'Kd3'" in result.stderr
    assert "101%" in result.stderr
    assert json.loads(result.stdout)["expected"]["Kd3"] == pytest.approx(4.26 / 1.01)


@pytest.mark.parametrize(
    ("text", "words", "line"),
    [
        (TABLE.replace("70%", "50%"), "'Kf4': the probabilities of the replies sum to 80%", 4),
        (TABLE.replace("70%", "130%").replace(",30%", ",-30%"), "negative", 5),
        (TABLE.replace("70%", ""), "'Kf4 > Ke2'", 4),
        (TABLE.replace("70%", "nan"), "'nan' in column 3", 4),
        (TABLE.replace("70%", "0,7"), "more cells", 4),
        (TABLE.replace("70%,5", "70%,"), "no rank", 4),
        (TABLE.replace("70%,5", '70%,"1,250"'), "thousands", 4),
        (TABLE + "Kf4,Ke2,70%,5\n", "twice", 7),
        (TABLE + "Kf3,Ke1,100%,5\n", "both a rank and further moves", 6),
        ("id,parent,rank\nr,,\na,r,1\nb,c,\nc,b,\n", "circle", 4),
        ("id,parent,rank\nr,,\na,q,1\n", "'q'", 3),
        ("move,reply,score (cp),rank\na,x,-300,1\n", "centipawns", 1),
        ("Kd3,Ke1,100%,6\n", "no header", None),
        ("move,reply,probability,rank\n", "no moves", None),
        ('{"children": [\n{"move": "a" "rank": 1}]}', "not valid JSON", 2),
        ('[{"move": "a", "rank": 1}, {"move": "b", "value": 1}]', "others have ranks", None),
        ('[{"move": "a", "rank": 1, "probability": 0.5}]', "ours to choose", None),
        ('{"version": 2, "root": {}}', "version 2", None),
        ('{"children": [' * 1500 + "]}" * 1500, '"parent"', 1),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_faults_are_named_with_their_place(kibitz, text, words, line):
    error = refusal(kibitz, text)
    assert words in error["message"]
    assert error.get("line") == line


def test_a_table_that_is_too_wide_is_told_its_limit(kibitz):
    error = refusal(kibitz, "move,reply," * 40 + "rank\n" + "a," * 80 + "1\n")
    assert "at most 63 columns" in error["message"]


def test_a_deep_tree_is_solved_and_read_back(kibitz):
    depth = 20_000
    rows = "".join(f"{i},{i - 1},\n" for i in range(1, depth))
    result = solve(kibitz, f"id,parent,rank\n0,,\n{rows}end,{depth - 1},2\nquit,0,3\n")
    assert result["expected"] == {"1": 2, "quit": 3}
    assert len(result["strategy"]) == depth / 2
    assert solve(kibitz, json.dumps(result))["expected"] == result["expected"]


def test_a_changed_probability_leaves_the_rest_to_its_siblings(kibitz):
    result = solve(kibitz, TABLE, "--set", "Kf4 Ke2=90%")
    assert result["best"] == "Kd3"
    assert result["expected"]["Kf4"] == pytest.approx(4.6)
    assert refusal(kibitz, TABLE, "--set", "Kf4 Ke9=90%")["code"] == "unknown_node"


def test_labels_stay_text_in_every_drawing(kibitz):
    label = '</text><b a="\\">&\x1b'
    text = json.dumps([{"move": label, "children": [{"move": "x", "rank": 2}]}])
    svg = ElementTree.fromstring(kibitz("tree", "-", "--svg", "-", stdin=text).stdout)
    assert '</text><b a="\\">&\\x1b: 2.000' in [item.text for item in svg.iter()]
    dot = kibitz("tree", "-", "--dot", "-", stdin=text).stdout
    assert r'label="</text><b a=\"\\\">&amp;\\x1b: 2.000"' in dot
    assert "\x1b" not in kibitz("tree", "-", stdin=text).stdout


def test_the_server_gives_the_same_result(kibitz, server):
    result = solve(kibitz, TABLE)
    assert server.result("/api/v1/tree", {"tree": TABLE}) == result
    edited = server.result("/api/v1/tree", {"tree": result["tree"], "set": ["Kf4 Ke2=0.9"]})
    assert edited["best"] == "Kd3"
    assert server.post("/api/v1/tree", {"tree": TABLE, "format": "svg"}).body.startswith(b"<svg")
    assert server.post("/api/v1/tree", {"tree": __file__}).error == (400, "bad_header")
