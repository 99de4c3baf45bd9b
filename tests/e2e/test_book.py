"""`kibitz book`, against python-chess and polyglot."""

import struct
import subprocess
from collections import Counter, defaultdict

import chess
import chess.polyglot
import pytest
from random_games import pgn_of, random_games

CASTLING = "r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq - 0 1"
# After d4 the pawn on e4 stands ready to take en passant, but is pinned.
PINNED_TAKER = "4k3/8/8/8/4p3/8/3P4/K3R3 w - - 0 1"


@pytest.fixture
def build(kibitz, tmp_path):
    def run(pgn, *flags):
        kibitz("book", "build", "-", "-o", tmp_path / "book.bin", *flags, stdin=pgn)
        return tmp_path / "book.bin"

    return run


def from_fen(fen, moves):
    return f'[FEN "{fen}"]\n\n{moves} *\n\n'


def weights_in(path, board):
    with chess.polyglot.open_reader(path) as reader:
        return {entry.move.uci(): entry.weight for entry in reader.find_all(board)}


def listed(result):
    return {move["move"]: move["weight"] for move in result["moves"]}


def entry(board, code, weight):
    return struct.pack(">QHHI", chess.polyglot.zobrist_hash(board), code, weight, 0)


def code_of(uci):
    return chess.parse_square(uci[:2]) << 6 | chess.parse_square(uci[2:])


def test_python_chess_finds_the_weights_that_the_games_earn(kibitz, build):
    games = random_games(30, 70)
    expected, boards = defaultdict(Counter), {}
    for game in games:
        board, seen = game.board(), set()
        for move in game.mainline_moves():
            key = chess.polyglot.zobrist_hash(board)
            boards.setdefault(key, board.copy(stack=False))
            points = {"1-0": 2 * board.turn, "0-1": 2 * (not board.turn)}
            if (key, move) not in seen:
                expected[key][move.uci()] += points.get(game.headers["Result"], 1)
            seen.add((key, move))
            board.push(move)
    path = build(pgn_of(games), "--plies", 70)
    fens = "\n".join(board.fen() for board in boards.values())
    results = kibitz.json("book", "list", path, "-", stdin=fens)
    for (key, board), result in zip(boards.items(), results, strict=True):
        assert weights_in(path, board) == listed(result) == +expected[key]
    (info,) = kibitz.json("book", "info", path)
    assert info["entries"] == sum(len(+moves) for moves in expected.values())


def test_castling_and_promotion_are_encoded_as_the_format_says(build):
    book = build(from_fen(CASTLING, "1. O-O O-O-O") + from_fen("8/P6k/8/8/8/8/8/K7 w - -", "a8=N"))
    codes = {code for _, code, _, _ in struct.iter_unpack(">QHHI", book.read_bytes())}
    assert codes == {code_of("e1h1"), code_of("e8a8"), 1 << 12 | code_of("a7a8")}


def test_a_pinned_pawn_still_puts_en_passant_in_the_key(kibitz, build):
    book = build(from_fen(PINNED_TAKER, "1. d4 Kd7"))
    board = chess.Board(PINNED_TAKER)
    board.push_san("d4")
    assert not board.has_legal_en_passant()
    (result,) = kibitz.json("book", "list", book, from_fen(PINNED_TAKER, "1. d4"))
    assert weights_in(book, board) == listed(result) == {"e8d7": 1}


def test_polyglot_makes_the_same_book_and_reads_ours(kibitz, build, find_program, tmp_path):
    pgn = "".join(
        f'[Result "{result}"]\n\n{moves} {result}\n\n'
        for moves, result in [
            ("1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O Nf6", "1-0"),
            ("1. e4 Nf6 2. e5 d5 3. exd6 e5 4. dxc7 Bb4 5. cxb8=Q O-O", "1/2-1/2"),
            ("1. Nf3 Nc6 2. e4 e5 3. Bb5", "0-1"),
        ]
    )
    (tmp_path / "games.pgn").write_text(pgn)
    ours = build(pgn)
    for arguments in (
        "make-book -pgn games.pgn -bin theirs.bin -min-game 1",
        "dump-book -bin book.bin -color white -out lines.txt",
    ):
        command = [find_program("polyglot"), *arguments.split()]
        subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    entries = [set(struct.iter_unpack("16s", path.read_bytes())) for path in tmp_path.glob("*.bin")]
    assert entries[0] == entries[1]
    assert "cxb8=Q" in (tmp_path / "lines.txt").read_text()
    assert kibitz.json("book", "info", ours)[0]["entries"] == len(entries[0])


def test_a_published_book_reads_as_in_python_chess(kibitz, data):
    path = data / "openings" / "performance.bin"
    boards = [chess.Board()]
    for board in boards:
        for move in weights_in(path, board) if len(boards) < 400 else []:
            boards.append(board.copy(stack=False))
            boards[-1].push_uci(move)
    results = kibitz.json("book", "list", path, "-", stdin="\n".join(b.fen() for b in boards))
    assert [listed(result) for result in results] == [weights_in(path, b) for b in boards]


@pytest.mark.parametrize(
    ("flags", "first", "reply"),
    [
        ([], {"e2e4": 4}, {}),
        (["--weights", "games"], {"e2e4": 2, "d2d4": 1}, {"e7e5": 1, "c7c5": 1}),
        (["--weights", "uniform", "--side", "black"], {}, {"e7e5": 1, "c7c5": 1}),
        (["--weights", "games", "--min-games", 2], {"e2e4": 2}, {}),
        (["--weights", "games", "--plies", 1], {"e2e4": 2, "d2d4": 1}, {}),
        (["--variations"], {"e2e4": 4, "c2c4": 1}, {"e7e6": 1}),
    ],
)
def test_the_recipe(build, flags, first, reply):
    book = build("1. e4 (1. c4) (1. g4?) e5 (1... e6) 1-0\n\n1. e4 c5 1-0\n\n1. d4 0-1\n", *flags)
    board = chess.Board()
    assert weights_in(book, board) == first
    board.push_san("e4")
    assert weights_in(book, board) == reply


def test_variations_are_not_passed_over_in_silence(kibitz, tmp_path):
    command = ["book", "build", "-", "-o", tmp_path / "book.bin"]
    assert "--variations" in kibitz(*command, stdin="1. e4 (1. d4) *").stderr
    assert not kibitz(*command, stdin="1. e4 *").stderr


def test_weights_too_large_for_the_format_shrink_together(build):
    book = build("1. e4 1-0\n\n" * 40000 + "1. d4 1-0\n\n" * 20000 + "1. c4 *\n")
    assert weights_in(book, chess.Board()) == {"e2e4": 65535, "d2d4": 32768, "c2c4": 1}


def test_odd_entries_of_other_programs(kibitz, tmp_path):
    board = chess.Board(CASTLING)
    moves = [("e1g1", 3), ("a2a5", 9), ("h2h3", 0), ("e1h1", 4)]
    header = bytes(8) + b"@PG@\n1.0"
    (tmp_path / "b").write_bytes(header + b"".join(entry(board, code_of(m), w) for m, w in moves))
    (result,) = kibitz.json("book", "list", tmp_path / "b", CASTLING)
    assert listed(result) == {"e1g1": 7, "h2h3": 0}


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda _: b"", "is empty"),
        (lambda book: book[:-3], "cut off"),
        (lambda book: book[16:] + book[:16], "out of order"),
        (lambda book: bytes(len(book)), "no positions"),
    ],
)
def test_a_damaged_book_is_refused(kibitz, build, damage, words):
    book = build("1. e4 e5 2. Nf3 *")
    book.write_bytes(damage(book.read_bytes()))
    (result,) = kibitz.json("book", "list", book, status=1)
    assert result["error"]["code"] == "bad_book"
    assert words in result["error"]["message"]


def test_a_failed_build_costs_no_file(kibitz, build, tmp_path):
    book = build("1. e4 *")
    before = book.read_bytes()
    kibitz("book", "build", tmp_path / "typo.pgn", "-o", book, status=1)
    kibitz("book", "build", book, "-o", book, status=2)
    assert book.read_bytes() == before
    assert list(tmp_path.iterdir()) == [book]
