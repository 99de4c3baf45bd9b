"""`kibitz pgn` on files as people save and type them."""

import gzip
import io
import re
import shutil
import subprocess
from pathlib import Path

import chess
import chess.pgn
import pytest
from random_games import pgn_of, random_games

CASES = Path(__file__).resolve().parents[1] / "cases"
CLEAN = '[White "Müller"]\n\n' + (
    "1. e4 {größer} d5 2. e5 f5 3. exf6 Nxf6 4. Nf3 e6 5. Be2 Be7 6. O-O 1/2-1/2\n"
)
GOOD_GAME = '\n\n[Event "next"]\n\n1. d4 {fine} *\n'
LAST_POSITIONS = {
    "01-bom-crlf.pgn": [
        "rnbqkb1r/ppp2ppp/5n2/3pp3/2P5/2N3P1/PP1PPP1P/R1BQKBNR w KQkq - 0 4",
        "rnbqkb1r/ppppp1pp/5n2/5p2/3P4/6P1/PPP1PP1P/RNBQKBNR w KQkq - 1 3",
    ],
    "02-windows-1252.pgn": ["rnbqkbnr/pp2pppp/2p5/3p4/3PP3/8/PPP2PPP/RNBQKBNR w KQkq - 0 3"],
    "04-games-touching.pgn": [
        "rnbqkbnr/ppp2ppp/4p3/3p4/3PP3/8/PPP2PPP/RNBQKBNR w KQkq - 0 3",
        "rnbqkbnr/pppp1ppp/8/4p3/8/1P6/PBPPPPPP/RN1QKBNR b KQkq - 1 2",
        "rnbqkbnr/ppp1pppp/8/3p4/5P2/8/PPPPP1PP/RNBQKBNR w KQkq - 0 2",
    ],
    "05-leading-comments.pgn": ["rnbqkbnr/pp2pppp/8/2pp4/3P1B2/8/PPP1PPPP/RN1QKBNR w KQkq - 0 3"],
    "07-pinned-knight-spelling.pgn": [
        "rn1qk1nr/pbpp1ppp/1p2p3/8/1bPP4/2N1P3/PP2NPPP/R1BQKB1R b KQkq - 2 5",
        "rn1qk1nr/pbpp1ppp/1p2p3/8/1bPP4/2N1P3/PP2NPPP/R1BQKB1R b KQkq - 2 5",
    ],
    "08-en-passant-suffix.pgn": ["rnbqkbnr/pp2pppp/3P4/8/8/1P6/2PP1PPP/RNBQKBNR b KQkq - 0 5"],
    "10-null-move-variation.pgn": [
        "r1bqkb1r/pppp1ppp/2n2n2/4p3/2B1P3/5Q2/PPPPNPPP/RNB1K2R b KQkq - 5 4"
    ],
    "11-indented-fen-no-setup.pgn": ["R7/5ppk/7p/8/3r4/7P/5PP1/6K1 w - - 2 29"],
    "12-one-bad-game-of-three.pgn": [
        "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3",
        None,
        "rnbqkbnr/pp1ppp1p/6p1/2p5/2P5/2N5/PP1PPPPP/R1BQKBNR w KQkq - 0 3",
    ],
    "14-site-export-nag9.pgn": ["rnb1kbnr/pppp1ppp/8/4p3/6Pq/P4P1P/1PPPP3/RNBQKBNR w KQ - 1 5"],
    "16-160-moves.pgn": ["qnbbr2k/1rp2ppn/1p2p2p/p2p4/3P4/4P3/PPPRQPPP/RNBBNK2 w - - 28 161"],
}


def read_games(text):
    stream = io.StringIO(text)
    return list(iter(lambda: chess.pgn.read_game(stream), None))


def words(node, field):
    """Newer versions of python-chess keep a list of comments where older ones keep one."""
    return " ".join(getattr(node, field + "s", [getattr(node, field, "")])).split()


def outline(game):
    """Every node's move, glyphs and comments, depth first."""
    rows, waiting = [], [game]
    while waiting:
        node = waiting.pop()
        comments = words(node, "starting_comment"), words(node, "comment")
        rows.append((node.move, node.nags, comments, len(node.variations)))
        waiting.extend(node.variations)
    return rows


@pytest.mark.parametrize("name", LAST_POSITIONS)
def test_cases(kibitz, name):
    games = kibitz.json("pgn", CASES / name, status=int(None in LAST_POSITIONS[name]))
    assert [game.get("final_fen") for game in games] == LAST_POSITIONS[name]
    assert [game["game"] for game in games] == list(range(1, len(games) + 1))


def test_details_of_the_cases(kibitz):
    def games(number):
        return kibitz.json("pgn", next(CASES.glob(f"{number}-*")), status=None)

    assert games("01")[0]["tags"]["White"] == "Repertoire: 1.c4 e5 (main)"
    assert games("02")[0]["tags"]["Event"] == "Café Öst"
    assert games("04")[2]["tags"]["White"] == "Pupil D"
    assert games("14")[0]["status"] == "checkmate"
    error = games("12")[1]["error"]
    assert (error["line"], error["move"], error["token"]) == (19, 3, "Bb5")


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("cp1252"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("\n", "\r\n").encode() + b"\x1a\0\0",
        gzip.compress(CLEAN[:30].encode()) + gzip.compress(CLEAN[30:].encode()),
        "Club games (2026)\n=====\n1. e4 for beginners\n\n" + CLEAN + "\nThe end\n",
        CLEAN.replace(" ", "\u00a0").replace("-", "–"),
        CLEAN.replace('"Müller"', "“Müller”"),
        CLEAN.replace('"Müller"]', '"Müller"'),
        CLEAN.replace("O-O 1/2-1/2", "0-0 ½-½"),
        CLEAN.replace("1/2-1/2", "1/2 - 1/2"),
        CLEAN.replace("exf6", "exf6 e.p."),
        CLEAN.replace("N", "♘").replace("B", "♝"),
        CLEAN.replace("N", "n").replace("B", "b"),
        CLEAN.replace("Nf3", "Ng1-f3").replace("Nxf6", "g8f6"),
        CLEAN.replace(". ", ".").replace(" d5", " 1…d5,"),
        CLEAN.replace(". ", ") "),
        CLEAN.replace("O-O", "O - O").replace("N", "N ").replace("B", "B "),
        CLEAN.replace("O-O", "0 – 0").replace("x", " x ").replace("Be2", "Bf1 - e2"),
        CLEAN.replace("N", "♘ ").replace("B", "B\u00a0").replace(". ", ") "),
        CLEAN.replace("{größer}", "; größer\n"),
    ],
    ids=lambda _: "",
)
def test_a_file_as_saved_reads_as_the_clean_one(kibitz, saved):
    assert kibitz("pgn", "-", stdin=saved).stdout == kibitz("pgn", "-", stdin=CLEAN).stdout


@pytest.mark.parametrize(
    ("written", "value"),
    [
        (r'"The "Big" Open"', 'The "Big" Open'),
        (r'"a \"b\" \\ c"', r'a "b" \ c'),
        (r'"C:\games\"', "C:\\games\\"),
        ('"Open ["A"] final"', 'Open ["A"] final'),
    ],
)
def test_quotes_and_backslashes_in_tags(kibitz, written, value):
    text = f"[Event {written}]\n\n1. e4 *"
    for version in text, kibitz("pgn", "-", stdin=text).stdout:
        assert kibitz.json("pgn", "-", stdin=version)[0]["tags"]["Event"] == value


@pytest.mark.parametrize(
    ("text", "plies"),
    [
        ("e4 e5 Nf3", [3]),
        ("1. e4 e5 2. Qh5 Black resigns", [3]),
        ("1. e4 e5\n\n1. d4\n\nGame three\n\n1. c4 c5 1-0 1. f4", [2, 1, 2, 1]),
        ('[Event "a"]\n\n[Event "b"]\n\n[Site "c"]\n1. e4', [0, 1]),
        ('1. e4 {see\n[Event "quoted"]\n} e5 *', [2]),
        ("1. f3 e5 2. g4 Qh4#0-1 {mate}\n1. e4+= *", [4, 1]),
    ],
)
def test_where_games_begin_and_end(kibitz, text, plies):
    assert [game["plies"] for game in kibitz.json("pgn", "-", stdin=text)] == plies


@pytest.mark.parametrize(
    ("bad", "code"),
    [
        ("1. e4 e5 2. Ke3 Nc6 (2... d6 *) 1-0", "illegal_move"),
        ("1. e4 (1. e5) *", "illegal_move"),
        ("1. d4 d5 2. Nf3 e6 3. Nd2 *", "ambiguous_move"),
        ("1. Nf9 e5", "bad_move"),
        ("1. e4 d5 2. e4 d5 *", "illegal_move"),
        ("1. e4 e5 2. B b6 *", "illegal_move"),
        ("1. N e4 *", "illegal_move"),
        ("1. e4 e5 2. d3 Nf 6. d4 *", "bad_move"),
        ("1. e4 xyzzy 2. d4 *", "bad_move"),
        ("1. e4 {never closed *", "unclosed_comment"),
        ("1. e4 (1. d4 *", "bad_variation"),
        ("1. e4 ) *", "bad_variation"),
        ('[FEN "8/8/8/8/8/8/8/8 w - - 0 1"]\n*', "missing_king"),
        ('[Variant "Atomic"]\n1. e4 *', "unsupported_variant"),
        ("1. e4 " + "(1. d4 " * 100_000, "limit_exceeded"),
        ("Nf3 Nf6 Ng1 Ng8\n" * 8000, "limit_exceeded"),
        ("1. e4 {" + "words\n" * 400_000 + "} *", "limit_exceeded"),
        ('[Event "x"]\n' + "x" * 9_000_000, "limit_exceeded"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_game_is_reported_and_the_next_still_runs(kibitz, bad, code):
    first, second = kibitz.json("pgn", "-", stdin=bad + GOOD_GAME, status=1)
    assert (first["game"], first["error"]["code"]) == (1, code)
    assert first["error"]["line"] >= 1
    assert (second["game"], second["plies"]) == (2, 1)


CASTLES = '[FEN "r3k2r/1P6/8/8/8/8/8/R3K2R w KQkq - 0 1"]\n'
KNIGHT_AND_PAWN = '[FEN "4k1n1/5p2/8/8/8/8/4P3/4K3 w - - 0 1"]\n'


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (CASTLES + "1. 0 - 0 - 0 0 - 0 0 - 1", CASTLES + "1. O-O-O O-O 0-1"),
        (CASTLES + "1. b8 = Q+ K e7 2. O - O+-", CASTLES + "1. b8=Q+ Ke7 2. O-O +-"),
        ("1. N f3 N f6\n2. e2 - e4 N x e4!", "1. Nf3 Nf6 2. e4 Nxe4!"),
        ("1. e2 - e4 e7 - e5 (1... N f6)", "1. e4 e5 (1... Nf6)"),
        ("1 e4 e5 N 2 d4", "1. e4 e5 $146 2. d4"),
        ("1. e4 N e5 2. Nf3 N 2... f6", "1. e4 $146 e5 2. Nf3 $146 f6"),
        (
            "1. e4 (0:02) e5(1:29:55) 2. Nf3 ( 0:02.315 )",
            "1. e4 {(0:02)} e5 {(1:29:55)} 2. Nf3 {( 0:02.315 )}",
        ),
        ("1. e4 (1. d4 (0:10)) (1:0) e5", "1. e4 (1. d4 {(0:10)}) e5"),
    ],
)
def test_gaps_and_times_as_people_type_them(kibitz, typed, meant):
    result = kibitz("pgn", "-", stdin=typed)
    assert (result.stdout, result.stderr) == (kibitz("pgn", "-", stdin=meant).stdout, "")


@pytest.mark.parametrize(
    ("typed", "meant", "advice"),
    [
        ("1. e4 N f6", "1. e4 Nf6", "write $146 f6"),
        ("1. Nf3 N f6", "1. Nf3 $146 f6", "write Nf6"),
        (KNIGHT_AND_PAWN + "1. e4 N f6", KNIGHT_AND_PAWN + "1. e4 $146 f6", "write Nf6"),
        ("1. e4 e5 2. N\nf3", "1. e4 e5 $146 2. f3", "on the same line"),
    ],
)
def test_a_lone_n_that_may_be_a_knight_or_a_novelty_gets_a_note(kibitz, typed, meant, advice):
    result = kibitz("pgn", "-", stdin=typed)
    assert result.stdout == kibitz("pgn", "-", stdin=meant).stdout
    assert advice in result.stderr


def test_random_games_read_the_same_with_gaps(kibitz):
    games = random_games(25, 150)
    typed = re.sub(r"(?<= )([NBRQK])|(?<=\w)(x|=|-(?=O))", r" \1\2 ", pgn_of(games))
    assert all(sign in typed for sign in (" N f3", " x ", " = ", "O - O"))
    read = kibitz.json("pgn", "-", stdin=typed)
    assert [game["final_fen"] for game in read] == [game.end().board().fen() for game in games]


def test_the_longest_games_fit(kibitz):
    assert kibitz.json("pgn", "-", stdin="Nf3 Nf6 Ng1 Ng8 " * 4500)[0]["plies"] == 18_000


def test_other_piece_letters(kibitz):
    german = CLEAN.replace("N", "S").replace("B", "L")
    assert "--pieces de" in kibitz("pgn", "-", stdin=german, status=1).stderr
    clean = kibitz("pgn", "-", stdin=CLEAN).stdout
    assert kibitz("pgn", "--pieces", "de", "-", stdin=german).stdout == clean
    kibitz("pgn", "--pieces", "xx", "-", status=2)


@pytest.mark.parametrize("packer", ["gzip", "zstd"])
def test_a_truncated_archive_is_an_error(kibitz, packer):
    if shutil.which(packer) is None:
        pytest.skip(f"{packer} is not installed")
    text = "".join(f'[Round "{number}"]\n{CLEAN}\n' for number in range(5000)).encode()
    packed = subprocess.run([packer, "-c"], input=text, capture_output=True, check=True).stdout
    assert len(kibitz.json("pgn", "-", stdin=packed)) == 5000
    *whole, last = kibitz.json("pgn", "-", stdin=packed[: len(packed) * 2 // 3], status=1)
    assert last["error"]["code"] == "bad_archive"
    assert {game["plies"] for game in whole} == {11}


@pytest.mark.parametrize(
    ("content", "code"),
    [(b"", "no_games"), (bytes(range(256)), "not_text"), (b"PK\3\4zip", "bad_archive")],
    ids=["empty", "binary", "zip"],
)
def test_files_that_are_not_pgn(kibitz, content, code):
    (result,) = kibitz.json("pgn", "-", stdin=content, status=1)
    assert result["error"]["code"] == code


def test_a_missing_file_does_not_stop_the_next(kibitz, tmp_path):
    missing, game = kibitz.json("pgn", tmp_path / "none", "-", stdin=CLEAN, status=1)
    assert (missing["error"]["code"], game["game"]) == ("io_error", 1)


def test_files_from_other_programs_keep_everything(kibitz, data):
    for path in sorted((data / "wild").glob("*.pgn")):
        # python-chess would end a game at a blank line among its moves.
        text = re.sub(r"\n\s*\n(?=[^\[\s])", "\n", path.read_text("utf-8-sig", "replace"))
        if all(line[:1] in "[" for line in text.splitlines()):
            # Tags alone, which python-chess runs together as one game.
            assert len(kibitz.json("pgn", path)) == text.count("[White ")
            continue
        theirs = [
            game
            for game in read_games(text)
            if not game.errors and game.board().uci_variant == "chess"
        ]
        ours = read_games(kibitz("pgn", path, status=None).stdout)
        assert len(ours) == len(theirs), path.name
        for written, original in zip(ours, theirs, strict=True):
            assert not written.errors
            assert outline(written) == outline(original), path.name
