"""kibitz review. The tests hang on no exact score, so any sound engine passes them."""

import io
import json
import re
import subprocess
from html.parser import HTMLParser
from pathlib import Path

import chess
import chess.pgn
import pytest
from test_pgn import words

from tools.audit.judge import check_claim
from tools.audit.judge.claim import play

CASES = Path(__file__).resolve().parents[1] / "cases"
QUICK = ("--nodes", 20_000)
ERRORS = ("inaccuracy", "mistake", "blunder")
SCHOLARS_MATE = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0"
OPERA_GAME = """1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7
8. Nc3 c6 9. Bg5 b5 10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6
15. Bxd7+ Nxd7 16. Qb8+ Nxb8 17. Rd8# 1-0"""
ANNOTATED = """[White "A <script>alert(1)</script> \x1b[31m"]
[Black "B & \\"C\\""]
[Result "1-0"]

{ My notes. } 1. e4 { [%clk 0:05:00] [%eval 9.99] } e5 2. Bc4 $1 (2. Nf3 { Calmer. } Nc6 (2... d6))
2... Nc6 3. Qh5 Nf6 { Oops. [%clk 0:04:31] [%cal Bh5f7] } 4. Qxf7# 1-0"""


def review(kibitz, pgn, *flags):
    (result,) = kibitz.json("review", "-", *(flags or QUICK), stdin=pgn)
    return result


def from_fen(fen, moves):
    return f'[FEN "{fen}"]\n\n{moves} *'


def case(kibitz, name):
    return review(kibitz, (CASES / f"{name}.pgn").read_text())


def comment_of(node):
    return " ".join(words(node, "comment"))


def all_text(result):
    return " ".join([result["story"]["text"], *(move["text"] for move in result["moves"])])


@pytest.fixture(scope="module")
def opera(kibitz):
    return review(kibitz, OPERA_GAME, "--nodes", 40_000)


def test_a_review_holds_all_that_pgn_gives(kibitz, opera):
    (plain,) = kibitz.json("pgn", "-", stdin=OPERA_GAME)
    assert plain.items() <= opera.items()
    assert opera["accuracy"]["white"] > opera["accuracy"]["black"]
    assert opera["opening"]["eco"] == "C41"


def test_every_move_and_claim_replays(opera):
    board = chess.Board()
    for move in opera["moves"]:
        assert move["fen"] == board.fen()
        assert move["text"] == " ".join(claim["text"] for claim in move["claims"]) != ""
        assert move["line"]["moves"][0] == move["move"]
        assert move["best_line"]["moves"][0] == move["best"]
        assert move["best"] != move["move"] or move["label"] not in ERRORS
        play(board, move["line"]["moves"])
        play(board, move["best_line"]["moves"])
        for claim in move["claims"]:
            check_claim(board, claim)
        board.push_san(move["san"])
    assert opera["story"]["text"].endswith("White won with 17.Rd8#.")
    for claim in opera["story"]["claims"]:
        check_claim(chess.Board(claim["fen"]), claim)


def test_every_error_shows_the_better_move(opera):
    errors = [move for move in opera["moves"] if move["label"] in ERRORS]
    assert errors
    for move in errors:
        assert move["best_san"] in move["text"]
    assert set(opera["turning_points"]) <= {move["ply"] for move in errors}


def test_threads_and_earlier_games_change_nothing(kibitz, opera):
    two_games = f'[Event "?"]\n\n{SCHOLARS_MATE}\n\n{OPERA_GAME}'
    _, second = kibitz.json("review", "-", "--nodes", 40_000, "--threads", 2, stdin=two_games)
    assert {**second, "game": 1} == opera


def test_a_blunder_is_told_by_its_refutation(kibitz):
    result = review(kibitz, SCHOLARS_MATE)
    blunder, mate = result["moves"][-2:]
    assert (blunder["label"], blunder["score"]) == ("blunder", {"mate": 1})
    assert "4.Qxf7#" in blunder["text"]
    assert blunder["ply"] in result["turning_points"]
    assert (mate["label"], mate["score"], mate["white_percent"] > 95) == ("best", {"mate": 0}, True)


def test_castling_that_wins_a_rook_is_best(kibitz):
    castles = case(kibitz, "17-castling-is-best")["moves"][0]
    assert (castles["label"], castles["best"]) == ("best", castles["move"])


def test_a_mated_side_does_not_blunder(kibitz):
    pawn_move, mate = case(kibitz, "19-already-lost")["moves"]
    assert pawn_move["label"] not in ERRORS
    assert mate["label"] == "best"


def test_odds_are_nobodys_error(kibitz):
    result = case(kibitz, "20-odds-black-first")
    assert result["moves"][0]["side"] == "black"
    assert not {"mistake", "blunder"} & {move["label"] for move in result["moves"]}
    assert result["start_score"]["cp"] < 0
    assert re.match("Black was (better|winning) from the start", result["story"]["text"])


@pytest.mark.parametrize("name", ["21-promotion-not-brilliant", "23-trade-not-sacrifice"])
def test_an_exchange_is_no_sacrifice(kibitz, name):
    assert not re.search("sacrifice|brilliant", all_text(case(kibitz, name)))


def test_a_trade_wins_nothing(kibitz):
    moves = case(kibitz, "23-trade-not-sacrifice")["moves"]
    for move in (moves[5], moves[7]):
        assert "wins" not in move["text"]


def test_a_sound_move_is_not_followed_by_a_reply_that_was_never_played(kibitz):
    for move in case(kibitz, "24-old-pin-not-new")["moves"]:
        assert move["label"] in ERRORS or not re.search("answer|reply", move["text"])


def test_an_old_pin_is_not_new(kibitz):
    assert " pins " not in case(kibitz, "24-old-pin-not-new")["moves"][-1]["text"]


@pytest.mark.parametrize("thresholds", ["chances", "cp"])
def test_a_slower_mate_is_no_error(kibitz, thresholds):
    game = from_fen("7k/8/6K1/8/8/8/8/R7 w - - 0 1", "1. Rf1 Kg8 2. Rf2 Kh8 3. Rf8#")
    moves = review(kibitz, game, *QUICK, "--thresholds", thresholds)["moves"]
    assert [move["label"] for move in moves] == ["good", "forced", "best", "forced", "best"]


def test_stalemating_misses_the_win(kibitz):
    result = review(kibitz, from_fen("7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "1. Qf7"))
    (move,) = result["moves"]
    assert (move["label"], move["distinction"]) == ("blunder", "missed_win")
    assert "stalemate" in result["story"]["text"]


BARE_KING = '[FEN "4k3/8/8/8/8/8/PP6/R3K2R b - - 0 1"]\n1... Kd7'


@pytest.mark.parametrize(
    ("termination", "game", "sentence"),
    [
        ("Time forfeit", "1. e4 e5 0-1", "White lost on time."),
        ("anna won on time", "1. e4 1-0", "Black lost on time."),
        ("time forfeit", f"{BARE_KING} 1/2-1/2", "White ran out of time, but Black had too little"),
        ("Game drawn by timeout vs insufficient material", f"{BARE_KING} 1/2-1/2", "White ran out"),
        ("timeout_99 won by resignation", "1. e4 1-0", None),
        ("Time forfeit", "1. e4 *", None),
        ("Time forfeit", "1. e4 1/2-1/2", None),
        ("Time forfeit", "1. f3 e5 2. g4 Qh4# 0-1", None),
    ],
)
def test_the_story_tells_of_the_clock_where_the_game_bears_it_out(
    kibitz, termination, game, sentence
):
    pgn = f'[Termination "{termination}"]\n{game}'
    (result,) = kibitz.json("review", "-", "--nodes", 100, "--threads", 1, stdin=pgn)
    story = result["story"]["text"]
    assert sentence in story if sentence else " time" not in story


def test_a_queen_sacrifice_that_alone_wins_is_brilliant(kibitz):
    game = '[FEN "1r3r1k/6pp/7N/8/2Q5/q7/5PPP/6K1 w - - 0 1"]\n\n1. Qg8+ Rxg8 2. Nf7# 1-0'
    assert review(kibitz, game)["moves"][0]["distinction"] == "brilliant"


def test_play_goes_on_past_an_unclaimed_draw(kibitz):
    moves = review(kibitz, "Nf3 Nf6 Ng1 Ng8 " * 2 + "f3 e5 g4 Qh4#")["moves"]
    assert all(move["text"] for move in moves)
    assert moves[-2]["label"] == "blunder"


@pytest.mark.parametrize("form", ["text", "json", "pgn", "html"])
@pytest.mark.parametrize(
    "game",
    [
        '[Event "No moves"]\n\n*',
        "1. e4 -- 2. d4 *",
        from_fen("8/8/4k3/8/8/4K3/8/8 w - - 0 1", "1. Kd4 Kd6"),
        from_fen("R5k1/5ppp/8/8/8/8/8/6K1 b - - 0 1", ""),
    ],
)
def test_odd_games_are_reviewed(kibitz, game, form):
    assert kibitz("review", "-", "--nodes", 1, "--format", form, stdin=game).stdout


def test_openings_are_named_by_position(kibitz):
    result = review(kibitz, "1. Nf3 Nc6 2. e4 e5 3. Bb5 h5", "--nodes", 2000)
    assert result["opening"]["eco"] == "C60"
    assert result["left_book"] == 6
    assert result["moves"][4]["label"] == "book"
    (explained,) = kibitz.json("explain", result["moves"][5]["fen"], "--nodes", 1000)
    assert explained["opening"] == result["opening"]


@pytest.mark.parametrize(
    ("moves", "name"),
    [("1. d4 d5 2. c4 e6", "Queen's gambit declined"), ("1. d4 d5 2. c4 c6", "Slav defence")],
)
def test_short_forms_of_openings_are_spelled_out(kibitz, moves, name):
    assert review(kibitz, moves, "--nodes", 1000)["opening"]["name"] == name


def test_openings_come_from_a_file(kibitz, tmp_path):
    names = tmp_path / "a.tsv"
    names.write_bytes(b'\xef\xbb\xbfeco\tname\tpgn\r\nC20\t"Mine, all mine"\t1. e4 e5\r\n\r\n')
    for path in (names, tmp_path):
        result = review(kibitz, "1. e4 e5 2. Nf3", "--nodes", 2000, "--openings", path)
        assert result["opening"] == {"eco": "C20", "name": "Mine, all mine"}
    assert "C20 Mine" in kibitz("explain", "1.e4 e5", "--nodes", 1000, "--openings", names).stdout
    names.write_text("C20\tFine\t1. e4 e5\nC21\tBroken\t1. e4 e4\n")
    refusal = kibitz("review", "-", "--openings", names, stdin=SCHOLARS_MATE, status=1)
    assert "a.tsv, line 2" in refusal.stderr
    names.write_text(f"C20\t{'x' * 201}\t1. e4 e5\n")
    refusal = kibitz("review", "-", "--openings", names, stdin=SCHOLARS_MATE, status=1)
    assert "at most 200 bytes" in refusal.stderr


def test_all_of_lichess_openings_load(kibitz, data):
    result = review(kibitz, "1. e4 e5 2. Nf3 Nc6 3. Bc4", *QUICK, "--openings", data / "openings")
    assert result["opening"] == {"eco": "C50", "name": "Italian Game"}


@pytest.fixture(scope="module")
def annotated(kibitz):
    return kibitz("review", "-", *QUICK, "--format", "pgn", stdin=ANNOTATED).stdout


def test_annotated_pgn_keeps_the_users_notes(annotated):
    game = chess.pgn.read_game(io.StringIO(annotated))
    assert not game.errors
    nodes = list(game.mainline())
    assert comment_of(game).startswith("My notes.")
    assert (nodes[0].clock(), nodes[5].clock()) == (300, 271)
    assert nodes[2].nags == {chess.pgn.NAG_GOOD_MOVE}
    side_line = nodes[1].variations[1]
    assert (comment_of(side_line), len(side_line.variations)) == ("Calmer.", 2)
    assert comment_of(nodes[5]).startswith("Oops.")


def test_annotated_pgn_says_what_the_json_does(kibitz, annotated):
    moves = review(kibitz, ANNOTATED)["moves"]
    nodes = list(chess.pgn.read_game(io.StringIO(annotated)).mainline())
    assert nodes[0].eval().white().score() == moves[0]["score"]["cp"]
    blunder, best = nodes[5], moves[5]["best"]
    assert blunder.nags == {chess.pgn.NAG_BLUNDER}
    assert blunder.eval().white().mate() == 1
    assert moves[5]["text"] in comment_of(blunder)
    assert blunder.parent.variations[1].move.uci() == best
    assert [arrow.pgn() for arrow in blunder.arrows()] == ["Bh5f7", f"G{best}", "Rh5f7"]


def test_reviewing_twice_adds_nothing(kibitz, annotated):
    assert kibitz("review", "-", *QUICK, "--format", "pgn", stdin=annotated).stdout == annotated


def test_pgn_extract_reads_the_annotations(kibitz, find_program):
    pgn = kibitz("review", "-", *QUICK, "--format", "pgn", stdin=OPERA_GAME).stdout
    result = subprocess.run(
        [find_program("pgn-extract"), "-s"], input=pgn, capture_output=True, text=True, check=True
    )
    assert result.stderr == ""
    assert result.stdout.count("%eval") == 32
    assert result.stdout.count("(") == pgn.count("(") > 0


def test_a_last_move_is_refuted_without_lengthening_the_game(kibitz):
    pgn = kibitz("review", "-", *QUICK, "--format", "pgn", stdin="1. f3 e5 2. g4 *").stdout
    assert len(list(chess.pgn.read_game(io.StringIO(pgn)).mainline())) == 3
    assert "(2. g4 Qh4#)" in " ".join(pgn.split())


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.links, self.text = [], [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.links += [value for name, value in attrs if name.endswith(("href", "src"))]

    def handle_data(self, data):
        self.text += data


def test_the_html_report_stands_alone_and_keeps_text_as_text(kibitz):
    page = Page(kibitz("review", "-", *QUICK, "--format", "html", stdin=ANNOTATED).stdout)
    assert "script" not in page.tags
    assert page.links
    assert all(link.startswith("#") for link in page.links)
    assert "A <script>alert(1)</script>" in page.text
    assert "3...Nf6?? Blunder" in page.text


def test_the_terminal_gets_a_graph_and_no_control_codes(kibitz):
    text = kibitz("review", "-", *QUICK, stdin=ANNOTATED).stdout
    assert "\x1b" not in text
    assert re.search(r"^ +[-M]+B-+$", text, re.MULTILINE)
    assert "3...Nf6??  Blunder" in text
    assert max(map(len, text.splitlines())) <= 80
    assert "1.e4  Book" in kibitz("review", "-", *QUICK, "--all-moves", stdin=ANNOTATED).stdout


def test_the_wrong_recapture_is_not_blamed_for_failing_to_take_back(kibitz):
    fen = "r2q2rk/5p1P/p3pP2/Ppp5/3n4/3Q1P2/1P2BP2/2KR4 w - - 0 26"
    move = review(kibitz, from_fen(fen, "26. hxg8=Q+ Qxg8"))["moves"][1]
    assert move["label"] in ERRORS
    assert "Better is 26...Kxg8." in move["text"]
    assert "takes back" not in move["text"]


def test_a_broken_game_is_named_and_skipped(kibitz):
    path = CASES / "12-one-bad-game-of-three.pgn"
    results = kibitz.json("review", path, "--nodes", 2000, status=1)
    assert [(item["game"], "error" in item) for item in results] == [
        (1, False),
        (2, True),
        (3, False),
    ]
    assert "game 2" in kibitz("review", path, "--nodes", 2000, status=1).stderr


def test_the_output_takes_its_form_from_its_name_and_spares_the_input(kibitz, tmp_path):
    source = tmp_path / "game.pgn"
    source.write_text(SCHOLARS_MATE)
    assert kibitz("review", source, *QUICK, "-o", tmp_path / "out.json").stdout == ""
    assert json.loads((tmp_path / "out.json").read_text())["plies"] == 7
    (tmp_path / "link.pgn").symlink_to(source)
    assert kibitz("review", source, "-o", tmp_path / "link.pgn", status=None).returncode != 0
    assert source.read_text() == SCHOLARS_MATE


def test_an_outside_engine_reviews_too(kibitz, find_program):
    result = review(kibitz, SCHOLARS_MATE, *QUICK, "--engine", find_program("stockfish"))
    assert result["moves"][5]["label"] == "blunder"
