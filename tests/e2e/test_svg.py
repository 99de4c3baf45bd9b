"""`kibitz explain --svg`, read back with an XML parser and judged by python-chess."""

import xml.etree.ElementTree as ET

import chess
import pytest

SVG = "{http://www.w3.org/2000/svg}"
SCHOLARS_MATE = "r1bqkb1r/pppp1ppp/2n2n2/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w KQkq - 4 4"
QUICK = ("--nodes", 20000)


def square_at(x, y, flip):
    square = chess.square(int(x) // 100, 7 - int(y) // 100)
    return 63 - square if flip else square


@pytest.mark.parametrize("flip", [False, True])
def test_the_men_and_the_best_move_are_where_they_belong(kibitz, flip):
    output = kibitz("explain", SCHOLARS_MATE, *QUICK, "--svg", "-", *["--flip"] * flip).stdout
    picture = ET.fromstring(output)
    drawings = {f"#{group.get('id')}" for group in picture.find(f"{SVG}defs")}
    men = {}
    for color in chess.COLORS:
        for use in picture.find(f"{SVG}g[@class='{chess.COLOR_NAMES[color]}']"):
            assert use.get("href") in drawings
            kind = chess.PIECE_NAMES.index(use.get("href").removeprefix("#kibitz-"))
            men[square_at(use.get("x"), use.get("y"), flip)] = chess.Piece(kind, color)
    assert men == chess.Board(SCHOLARS_MATE).piece_map()

    (arrow,) = picture.findall(f".//{SVG}polygon[@class='move']")
    corners = [square_at(*point.split(","), flip) for point in arrow.get("points").split()]
    assert (corners[0], corners[3]) == (chess.H5, chess.F7)


def test_a_file_is_written_beside_the_usual_output(kibitz, tmp_path):
    (result,) = kibitz.json("explain", SCHOLARS_MATE, *QUICK, "--svg", tmp_path / "board.svg")
    picture = ET.parse(tmp_path / "board.svg")
    assert picture.findtext(f"{SVG}title") == result["fen"]
    assert picture.findtext(f"{SVG}desc") == result["text"]


def test_what_cannot_be_drawn_is_refused(kibitz, tmp_path):
    missing = tmp_path / "missing" / "board.svg"
    assert "missing" in kibitz("explain", SCHOLARS_MATE, *QUICK, "--svg", missing, status=1).stderr
    assert "name a file" in kibitz("explain", "e4", "--json", "--svg", "-", status=2).stderr
    two = kibitz("explain", "-", *QUICK, "--svg", "-", stdin="e4\nd4\n", status=1)
    assert "one position" in two.stderr
    assert two.stdout.count("<svg") == 1
