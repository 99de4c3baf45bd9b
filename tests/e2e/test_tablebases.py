"""Our own endgame tables and Syzygy's: the command, the cache, the engine and the server.

KIBITZ_TABLES_SAMPLE sets the number of positions for each ending.
"""

import os
import random
import resource
import shutil
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import chess
import chess.engine
import chess.gaviota
import chess.syzygy
import pytest
from serving import Server, wait_until
from test_endings import random_boards

from tools.audit.tables import GAVIOTA, MateSearch, after, repeated_positions

SAMPLE = int(os.environ.get("KIBITZ_TABLES_SAMPLE", "40"))
LONGEST_SEARCHED_PLIES = 7
RESULTS = {2: "win", 0: "draw", -2: "loss"}
ROOK = "8/8/8/4k3/8/8/8/KR6 w - - 0 1"
BISHOP_AND_KNIGHT = "8/8/8/4k3/8/8/8/KBN5 w - - {clock} 80"
EXCHANGE = "8/8/8/4k3/8/7R/r7/KB6 w - - 0 1"  # five men; taking the rook wins


def probe(kibitz, boards, *flags):
    fens = "".join(f"{board.fen()}\n" for board in boards)
    return kibitz.json("tablebase", "probe", "-", *flags, stdin=fens)


def with_cache(folder):
    return {"env": os.environ | {"XDG_CACHE_HOME": str(folder)}}


def assert_mates(board, moves, mate_in):
    assert (len(moves) + 1) // 2 == abs(mate_in)
    board = board.copy()
    for move in moves:
        assert not board.is_repetition()
        board.push_uci(str(move))
    assert board.is_checkmate()


@pytest.fixture(scope="module")
def gaviota():
    if not GAVIOTA.is_dir():
        pytest.skip("gaviotatb is not installed")
    with chess.gaviota.PythonTablebase() as opened:
        opened.add_directory(str(GAVIOTA))
        yield opened


@pytest.fixture
def engine(kibitz):
    with chess.engine.SimpleEngine.popen_uci(kibitz.path, timeout=120) as running:
        yield running


@pytest.mark.parametrize("men", ["P", "R", "Q"])
def test_three_man_distances_are_gaviotas(kibitz, gaviota, men):
    boards = list(random_boards(men, SAMPLE))
    for board, answer in zip(boards, probe(kibitz, boards), strict=True):
        plies = gaviota.probe_dtm(board)
        assert answer["result"] == RESULTS[2 * ((plies > 0) - (plies < 0))], board.fen()
        assert answer.get("mate_in", 0) == (abs(plies) + 1) // 2, board.fen()
        if plies:
            assert_mates(board, answer["line"]["moves"], answer["mate_in"])


def test_every_move_has_syzygys_result(kibitz, data):
    boards = [
        board for men in ("BN", "Qr", "Rp", "Pp") for board in random_boards(men, SAMPLE // 8)
    ]
    boards.append(chess.Board("8/8/8/8/Pp6/8/8/K6k b - a3 0 1"))
    folder = data / "syzygy"
    with chess.syzygy.open_tablebase(str(folder)) as syzygy:
        for flags in ([], ["--syzygy", folder, "--only-syzygy"]):
            for board, answer in zip(boards, probe(kibitz, boards, *flags), strict=True):
                assert answer["source"] == ("syzygy" if flags else "own")
                assert answer["result"] == RESULTS[syzygy.probe_wdl(board)], board.fen()
                assert {move["move"]: move["result"] for move in answer["moves"]} == {
                    move.uci(): RESULTS[-syzygy.probe_wdl(after(board, move))]
                    for move in board.legal_moves
                }


def test_a_mate_must_come_within_the_fifty_moves(kibitz):
    in_time, too_late = probe(
        kibitz, [chess.Board(BISHOP_AND_KNIGHT.format(clock=c)) for c in (41, 42)]
    )
    assert (in_time["result"], in_time["mate_in"]) == ("win", 30)
    assert (too_late["result"], too_late["without_fifty_moves"]) == ("draw", "win")
    assert "mate_in" not in too_late


def test_a_pawn_move_saves_a_late_win(kibitz):
    [answer] = probe(kibitz, [chess.Board("8/8/8/8/8/k7/6P1/6K1 w - - 99 80")])
    assert answer["result"] == "win"
    assert {move["san"] for move in answer["moves"] if move["result"] == "win"} == {"g3", "g4"}


def test_castling_is_a_move_like_any_other(kibitz):
    [answer] = probe(kibitz, [chess.Board("8/8/8/8/8/8/6k1/R3K3 w Q - 0 1")])
    assert "O-O-O" in [move["san"] for move in answer["moves"]]
    assert answer["mate_in"] == min(move.get("mate_in", 99) for move in answer["moves"])


def test_a_third_repetition_is_no_win(kibitz):
    [answer] = kibitz.json(
        "tablebase", "probe", f"position fen {ROOK} moves b1b4 e5d5 b4b1 d5e5 b1b4 e5d5 b4b1 d5e5"
    )
    assert (answer["status"], answer["result"]) == ("repetition", "draw")
    [answer] = kibitz.json(
        "tablebase", "probe", f"position fen {ROOK} moves b1b4 e5d5 b4b1 d5e5 b1b4 e5d5 b4b1"
    )
    assert (answer["result"], answer["moves"][0]["san"]) == ("draw", "Ke5")


def test_syzygy_doubts_only_the_wins_that_a_repetition_may_spoil(kibitz, data):
    def certain(game):
        flags = ["--syzygy", data / "syzygy", "--only-syzygy"]
        [answer] = kibitz.json("tablebase", "probe", game, *flags)
        decided = [move["certain"] for move in answer["moves"] if move["result"] != "draw"]
        return answer["certain"], set(decided)

    # The position itself has stood twice, and a slow win may have to come back to it.
    assert certain(f"{ROOK} moves b1b4 e5d5 b4b1 d5e5") == (True, {True, False})
    assert certain(f"{ROOK} moves b1b4 e5d5 b4b1 d5e5 b1b4 e5f5") == (False, {False})
    # Only drawn positions have stood twice, and then Black goes wrong.
    shuffle = "e4d4 e6d6 d4e4 d6e6 e4d4 e6e7"
    assert certain(f"8/8/4k3/8/4K3/4P3/8/8 w - - 0 1 moves {shuffle}") == (True, {True})


def wandering_games(gaviota, count):
    """Each leaves a position that is close to mate twice, so that the mate may have to avoid it."""
    generator = random.Random(3)
    for start in random_boards("R", 1000 * count):
        if chess.square_distance(*map(start.king, chess.COLORS)) > 2:
            continue
        if not 0 < abs(gaviota.probe_dtm(start)) <= 3:
            continue
        board = start.copy()
        for _ in range(2):
            board.push(generator.choice(list(board.legal_moves) or [chess.Move.null()]))
        first, second = board.move_stack
        back = [chess.Move(move.to_square, move.from_square) for move in (first, second)]
        try:
            for move in [*back, first, second][: generator.choice((3, 4))]:
                board.push_uci(move.uci())
        except ValueError:
            continue
        if not board.is_game_over():
            yield board


def test_a_mate_goes_round_a_repetition(kibitz, gaviota):
    changed = 0
    for board in islice(wandering_games(gaviota, SAMPLE), SAMPLE // 4):
        moves = " ".join(move.uci() for move in board.move_stack)
        [answer] = kibitz.json("tablebase", "probe", f"{board.root().fen()} moves {moves}")
        assert answer["certain"]
        winner = bool(board.pieces(chess.ROOK, chess.WHITE))
        search = MateSearch(gaviota, winner, repeated_positions(board))
        plies = 2 * answer.get("mate_in", 0) - (board.turn == winner)
        changed += plies != abs(gaviota.probe_dtm(board))
        if answer["result"] == "draw":
            replies = [after(board, move) for move in board.legal_moves]
            assert any(reply.is_repetition() or reply.is_game_over() for reply in replies)
        elif plies <= LONGEST_SEARCHED_PLIES:
            assert search.mates(board, plies), (board.root().fen(), moves)
            assert not search.mates(board, plies - 2), (board.root().fen(), moves)
        if "mate_in" in answer:
            assert_mates(board, answer["line"]["moves"], answer["mate_in"])
    assert changed > 0


def test_refusals(kibitz):
    [answer] = kibitz.json("tablebase", "probe", EXCHANGE, status=1)
    assert answer["error"]["code"] == "not_in_tables"
    for usage in (["probe"], ["guess"], ["generate", "KQRvKR"], ["probe", ROOK, "--only-syzygy"]):
        kibitz("tablebase", *usage, status=2)


@pytest.mark.parametrize(
    "damage",
    [
        lambda whole: b"",
        lambda whole: whole[:-1],
        lambda whole: whole[:999] + bytes([whole[999] ^ 1]) + whole[1000:],
        lambda whole: whole.replace(b"table 1", b"table 2", 1),
    ],
)
def test_a_damaged_table_is_remade(kibitz, tmp_path, damage):
    def states():
        made = kibitz.json("tablebase", "generate", "krk", **with_cache(tmp_path))
        return [(table["ending"], table["state"]) for table in made]

    assert states() == [("KRvK", "made")]
    assert states() == [("KRvK", "cached")]
    [file] = (tmp_path / "kibitz/tables").iterdir()
    whole = file.read_bytes()
    file.write_bytes(damage(whole))
    assert states() == [("KRvK", "remade")]
    assert file.read_bytes() == whole


def test_processes_can_share_a_cache(kibitz, tmp_path):
    with ThreadPoolExecutor() as pool:
        runs = [
            pool.submit(kibitz, "tablebase", "generate", "KPvK", **with_cache(tmp_path))
            for _ in range(4)
        ]
        assert all(run.result().stdout.count("\n") == 5 for run in runs)
    made = kibitz.json("tablebase", "generate", "KPvK", **with_cache(tmp_path))
    assert {table["state"] for table in made} == {"cached"}
    assert len(list((tmp_path / "kibitz/tables").iterdir())) == 5


def test_a_cache_that_cannot_be_written_only_costs_time(kibitz, tmp_path):
    (tmp_path / "file").touch()
    result = kibitz("tablebase", "probe", ROOK, **with_cache(tmp_path / "file"))
    assert result.stdout == kibitz("tablebase", "probe", ROOK).stdout
    assert "not being kept" in result.stderr
    kibitz("tablebase", "generate", "KRvK", status=1, **with_cache(tmp_path / "file"))


def test_a_full_disk_only_costs_time_and_leaves_nothing(kibitz, tmp_path):
    def limit_files():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    result = kibitz("tablebase", "probe", ROOK, preexec_fn=limit_files, **with_cache(tmp_path))
    assert "mate in 15" in result.stdout
    assert "not being kept" in result.stderr
    assert not list((tmp_path / "kibitz/tables").iterdir())


def test_the_engine_mates_as_fast_as_can_be(engine):
    board = chess.Board(BISHOP_AND_KNIGHT.format(clock=0))
    lines = engine.analyse(board, chess.engine.Limit(nodes=1), multipv=3)
    for info in lines:
        assert info["tbhits"] > 0
        assert_mates(board, info["pv"], info["score"].relative.mate())
    while not board.is_game_over():
        board.push(engine.play(board, chess.engine.Limit(depth=1)).move)
    assert board.is_checkmate()
    assert (len(board.move_stack) + 1) // 2 == lines[0]["score"].relative.mate() == 30


def test_a_timed_search_does_without_a_table_and_has_it_made(kibitz, tmp_path):
    board = chess.Board(BISHOP_AND_KNIGHT.format(clock=0))
    with chess.engine.SimpleEngine.popen_uci(
        kibitz.path, timeout=120, **with_cache(tmp_path)
    ) as cold:
        assert not cold.analyse(board, chess.engine.Limit(time=0.001))["score"].is_mate()
        with cold.analysis(board) as endless:
            mate = next(info for info in endless if "score" in info and info["score"].is_mate())
    assert mate["score"].relative.mate() == 30


def test_syzygy_in_the_tree_and_its_options(engine, data, tmp_path):
    for index, file in enumerate(sorted((data / "syzygy").glob("*.rtb?"))):
        folder = tmp_path / f"folder {index % 3}"
        folder.mkdir(exist_ok=True)
        (folder / file.name).symlink_to(file)

    def search(**options):
        engine.configure(options)
        info = engine.analyse(chess.Board(EXCHANGE), chess.engine.Limit(depth=5))
        return info["tbhits"] > 0, info["score"].white().score(mate_score=99999) > 19000

    assert search(OwnTables=False) == (False, False)
    assert search(SyzygyPath=":".join(map(str, tmp_path.iterdir()))) == (True, True)
    assert search(SyzygyProbeDepth=100, SyzygyProbeLimit=4)[1] is False
    assert search(SyzygyProbeDepth=1, SyzygyProbeLimit=0) == (False, False)

    late = chess.Board(BISHOP_AND_KNIGHT.format(clock=60))
    for obeys, centipawns in ((True, 0), (False, 20000)):
        engine.configure({"SyzygyProbeLimit": 7, "Syzygy50MoveRule": obeys})
        info = engine.analyse(late, chess.engine.Limit(depth=2))
        assert info["score"].white().score() == centipawns


def test_the_fifty_move_option_also_governs_our_own_tables(engine):
    late = chess.Board(BISHOP_AND_KNIGHT.format(clock=60))
    for obeys, centipawns in ((True, 0), (False, 20000)):
        engine.configure({"Syzygy50MoveRule": obeys})
        assert (
            engine.analyse(late, chess.engine.Limit(depth=2))["score"].white().score() == centipawns
        )


def test_syzygy_alone_wins_against_the_clock(engine, data):
    engine.configure({"OwnTables": False, "SyzygyPath": str(data / "syzygy")})
    board = chess.Board(BISHOP_AND_KNIGHT.format(clock=38))
    while not board.is_game_over() and board.halfmove_clock < 100:
        board.push(engine.play(board, chess.engine.Limit(depth=1)).move)
    assert board.is_checkmate()


@pytest.mark.parametrize("kept", [0, 3, 16, 80, 1000, 4112, 20496 - 64])
def test_a_syzygy_file_that_is_cut_off_is_a_note(kibitz, data, tmp_path, kept):
    for file in (data / "syzygy").glob("K[QR]vK*.rtb?"):
        shutil.copyfile(file, tmp_path / file.name)
    os.truncate(tmp_path / "KQvKR.rtbw", kept)
    flags = ["--syzygy", tmp_path, "--only-syzygy", "--json"]
    result = kibitz("tablebase", "probe", "8/8/8/3k4/8/2r5/8/4K1Q1 w - - 0 1", *flags, status=1)
    assert "KQvKR.rtbw is cut off" in result.stderr
    assert result.stdout.startswith('{"schema"')
    assert '"win"' in kibitz("tablebase", "probe", ROOK, *flags).stdout


def test_a_syzygy_file_that_is_unfinished_or_missing_is_a_note(kibitz, data, tmp_path):
    for name in ("KQvKR.rtbw", "KQvKR.rtbz", "KQvK.rtbw", "KQvK.rtbz", "KRvK.rtbw"):
        shutil.copyfile(data / "syzygy" / name, tmp_path / name)
    size = (tmp_path / "KQvKR.rtbz").stat().st_size
    os.truncate(tmp_path / "KQvKR.rtbz", size // 2)
    os.truncate(tmp_path / "KQvKR.rtbz", size)
    queen = "8/8/8/3k4/8/2r5/8/4K1Q1 w - - 0 1"
    result = kibitz("tablebase", "probe", queen, "--syzygy", tmp_path, "--only-syzygy")
    assert "KQvKR.rtbz is cut off" in result.stderr
    assert "missing from the Syzygy tables: KQvKR.rtbz, KRvK.rtbz" in result.stderr
    assert result.stdout.startswith("White, to move, wins.")


def test_a_missing_folder_is_a_note(kibitz, tmp_path):
    missing = tmp_path / "missing"
    for flags in (["--syzygy", missing], ["--option", f"SyzygyPath={missing}"]):
        assert str(missing) in kibitz("explain", "startpos", "--nodes", 1000, *flags).stderr
    commands = f"setoption name SyzygyPath value {missing}\ngo depth 1\n"
    output = subprocess.check_output([kibitz.path], input=commands, text=True)
    assert f"info string cannot read the Syzygy folder {missing}" in output
    assert "bestmove" in output


def test_the_server_never_waits_for_a_table(kibitz, tmp_path):
    body = {"fen": BISHOP_AND_KNIGHT.format(clock=0)}
    [expected] = kibitz.json("tablebase", "probe", body["fen"])
    with Server(kibitz, XDG_CACHE_HOME=str(tmp_path)) as server:
        assert server.post("/api/v1/tablebase", body).error == (503, "table_pending")
        wait_until(lambda: server.post("/api/v1/tablebase", body).status == 200)
        assert server.result("/api/v1/tablebase", body) == expected
        assert server.result("/api/v1/explain", body)["score"] == {"mate": 30}
        assert server.post("/api/v1/tablebase", {"fen": EXCHANGE}).error == (400, "not_in_tables")
