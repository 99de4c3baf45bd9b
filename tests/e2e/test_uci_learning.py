"""Persisted learning, the experience book and `kibitz experience`."""

import fcntl
import os
import random
import re
import resource
import signal
import subprocess

import chess
import pytest
from chess.engine import Limit, SimpleEngine
from experience_files import PAWN_IN, Record, board_after, key_of, read, record, write
from uci_process import (
    HANG_SECONDS,
    UciProcess,
    best_moves,
    converse,
    errors,
    has_searched,
    last_centipawns,
    set_options,
)

START_KEY = 0x8F8F01D4562F59FB
GAME_MOVE = "go wtime 100 btime 100"
OPENINGS = ["a2a3", "b2b3", "c2c3", "d2d3", "e2e3", "f2f3", "g2g3", "h2h3"]


@pytest.fixture
def file(tmp_path):
    return tmp_path / "experience.exp"


def learning(file, mode="Standard", more=None):
    return {"Persisted learning": mode, "Experience File": file, **(more or {})}


def book(file, more=None):
    return {"Experience Book": "true", "Experience File": file, **(more or {})}


def searches(*openings, depth=5):
    pairs = [(f"position startpos moves {moves}", f"go depth {depth}") for moves in openings]
    return [command for pair in pairs for command in pair]


def snapshot(folder):
    return {path.name: (path.read_bytes(), path.stat().st_mtime_ns) for path in folder.iterdir()}


def keys_in(file):
    return {item.key for item in read(file)}


def random_boards(seed, count):
    chance = random.Random(seed)
    board = chess.Board()
    while count > 0:
        if board.is_game_over() or board.ply() > 120:
            board = chess.Board()
        moves = list(board.legal_moves)
        special = [
            m for m in moves if board.is_castling(m) or board.is_en_passant(m) or m.promotion
        ]
        if special or chance.random() < 0.1:
            shown = board.copy(stack=False)
            shown.halfmove_clock = 0 if board.ep_square else chance.choice([0, 13, 14, 21, 22, 60])
            yield shown, chance.choice(special or moves)
            count -= 1
        board.push(chance.choice(moves))


def test_the_judge_of_keys_agrees_with_stockfish(find_program):
    boards = [board for board, _ in random_boards(1, 60)]
    script = "".join(f"position fen {board.fen()}\nd\n" for board in boards)
    result = subprocess.run(
        [find_program("stockfish")], input=script, text=True, capture_output=True, check=True
    )
    keys = [int(line[5:], 16) for line in result.stdout.splitlines() if line.startswith("Key: ")]
    assert keys == [key_of(board) for board in boards]


def test_keys_and_moves_of_every_kind_are_read(kibitz, file):
    cases = {key_of(board): (board, move) for board, move in random_boards(2, 150)}.values()
    write(file, *(record(board, move.uci()) for board, move in cases))
    commands = [text for board, _ in cases for text in (f"position fen {board.fen()}", GAME_MOVE)]
    lines = converse(kibitz, book(file), *commands)
    assert not has_searched(lines)
    assert best_moves(lines) == [move.uci() for _, move in cases]


@pytest.mark.parametrize("ending", [".exp", ".bin"])
def test_a_search_becomes_a_record_in_the_files_own_unit(kibitz, file, ending):
    file = file.with_suffix(ending)
    lines = converse(kibitz, learning(file), *searches("", depth=6))
    (saved,) = read(file)
    score = round(last_centipawns(lines) * PAWN_IN[ending] / 100)
    assert saved[:4] == record("", best_moves(lines)[0], 6, score)[:4]
    assert saved.key == START_KEY
    assert saved.performance == 100 if ending == ".bin" else 50 <= saved.performance < 70


def test_a_mate_is_stored_as_its_distance(kibitz, file):
    position = "position fen r4r1k/6pp/7N/3Q4/8/8/5PPP/6K1 w - - 0 30"
    converse(kibitz, learning(file), position, "go depth 9")
    assert read(file)[0].score == 32000 - 3


def test_without_a_path_the_file_is_in_the_working_folder(kibitz, file):
    converse(kibitz, {"Persisted learning": "Standard"}, *searches(""), cwd=file.parent)
    converse(kibitz, learning(file.parent), *searches("e2e4"))
    assert len(read(file)) == 2


@pytest.mark.parametrize(
    ("options", "go"),
    [
        ({"Persisted learning": "Off"}, "go depth 6"),
        ({}, "go depth 4"),
        ({}, "go depth 6 searchmoves a2a3"),
        ({"UCI_LimitStrength": "true"}, "go depth 6"),
    ],
)
def test_what_is_no_lesson_is_not_stored(kibitz, file, options, go):
    converse(kibitz, learning(file, more=options), go)
    assert not file.exists()


def test_the_deeper_record_stays_and_the_file_ends_with_one_for_each_move(kibitz, file):
    only_move = "position fen 7k/8/8/8/8/8/6q1/7K w - - 0 1"
    converse(kibitz, learning(file), only_move, "go depth 5", "go depth 8", "go depth 6")
    assert [item.depth for item in read(file)] == [8]


def test_a_deep_record_guides_the_search_but_not_a_deeper_one(kibitz, file):
    write(file, record("", "a2a3", depth=7, score=600))
    options = learning(file, more={"Read only learning": "true"})
    lines = converse(kibitz, options, "go depth 6", "ucinewgame", "go depth 9")
    shallow, deep = best_moves(lines)
    assert shallow == "a2a3" != deep


def test_a_record_never_hides_a_mate_or_walks_into_a_repetition(kibitz, file):
    mate = chess.Board("6k1/5ppp/8/8/8/8/8/2R3K1 w - - 0 30")
    shuffle = "g1f3 g8f6 f3g1 f6g8"
    write(file, record(mate, "g1h1", 60, 5000), record("", "g1f3", 60, 5000))
    commands = [f"position fen {mate.fen()}", "go depth 6", *searches(shuffle)]
    lines = converse(kibitz, learning(file), *commands)
    assert best_moves(lines)[0] == "c1c8"
    assert last_centipawns(lines) < 100


def test_bad_news_two_plies_on_changes_the_move(kibitz, file):
    (usual,) = best_moves(converse(kibitz, {}, "go depth 6"))
    write(file, record(f"{usual} a7a6", "a2a3", depth=6, score=-800))
    assert best_moves(converse(kibitz, learning(file), "go depth 6")) != [usual]


@pytest.mark.parametrize("tree", ["Off", "Single", "Multi"])
@pytest.mark.parametrize("style", ["High Tal", "High Petrosian"])
def test_a_forced_style_follows_a_record_and_leaves_its_score_alone(kibitz, file, style, tree):
    write(file, record("", "a2a3", depth=30, score=380))
    options = learning(file, more={style: "true", "MCTS": tree})
    lines = converse(kibitz, options, "go depth 6")
    assert best_moves(lines) == ["a2a3"]
    assert last_centipawns(lines) == pytest.approx(100, abs=1)


def test_a_forced_style_does_not_inflate_what_it_has_learnt(kibitz, file):
    options = learning(file, more={"High Petrosian": "true"})
    converse(kibitz, options, *["ucinewgame", "go depth 6"] * 4)
    assert all(abs(item.score) < PAWN_IN[".exp"] for item in read(file))


def play_game(learner, teacher, opening):
    """The learner has Black. Returns the moves, and whether it got into a lost position."""
    board = board_after(opening)
    game = object()
    while not board.is_game_over() and board.ply() < 200:
        if board.turn == chess.BLACK:
            board.push(learner.play(board, Limit(depth=5), game=game).move)
            continue
        # Each search begins afresh, so the teacher answers the same position with the same move.
        info = teacher.analyse(board, Limit(nodes=2500), game=object())
        if info["score"].white() > chess.engine.Cp(500):
            return board.move_stack, True
        board.push(info["pv"][0])
    return board.move_stack, False


@pytest.mark.parametrize("mode", ["Off", "Standard", "Self"])
def test_it_leaves_a_line_that_lost(kibitz, file, mode):
    games = []
    with SimpleEngine.popen_uci(kibitz.path, timeout=HANG_SECONDS) as teacher:
        teacher.configure({"Hash": 1})
        for _ in range(2):
            # A new process, so that only the file can carry the lesson.
            with SimpleEngine.popen_uci(kibitz.path, timeout=HANG_SECONDS) as learner:
                learner.configure({**learning(str(file), mode), "Use NNUE": False, "Hash": 1})
                games.append(play_game(learner, teacher, "e2e4 f7f5 e4f5"))
    (first, first_was_lost), (second, _) = games
    assert first_was_lost
    assert (second == first) == (mode == "Off")


def test_self_learning_backs_the_later_scores_up(kibitz, file):
    positions = ["e2e4", "e2e4 e7e5 g1f3", "e2e4 e7e5 g1f3 d8g5 f3g5"]
    plain = file.with_name("plain.exp")
    converse(kibitz, learning(plain), *searches(*positions))
    converse(kibitz, learning(file, "Self"), *searches(*positions))
    first, second, third = (item.score / 3.8 for item in read(plain))
    assert third < -500, "a lost position counts as five pawns"
    second = 0.5 * second + 0.5 * 0.99 * -500
    first = 0.5 * first + 0.5 * 0.99 * second
    scores = [item.score / 3.8 for item in read(file)]
    assert scores == pytest.approx([first, second, third], abs=1)


def test_self_play_in_one_process_turns_the_sign(kibitz, file):
    converse(kibitz, learning(file, "Self"), *searches("e2e4 e7e5 g1f3", "e2e4 e7e5 g1f3 d8g5"))
    black, white = read(file)
    assert black.score < -500 < 500 < white.score


def test_self_learning_keeps_what_a_deeper_analysis_found(kibitz, file):
    one_reply = "e2e4 f7f5 d1h5"
    write(file, record(one_reply, "g7g6", depth=5, score=1900))
    options = learning(file, "Self", {"UCI_AnalyseMode": "true"})
    found = last_centipawns(converse(kibitz, options, *searches(one_reply, depth=8)))
    assert [item[1:3] for item in read(file)] == [(8, round(found * 3.8))]


def test_a_ponder_miss_is_no_part_of_the_game(kibitz, file):
    with UciProcess(kibitz.path) as uci:
        uci.send(*set_options(learning(file, "Self")), *searches("e2e4 e7e5"))
        uci.wait_for("bestmove")
        (before,) = read(file)
        uci.send("position startpos moves e2e4 e7e5 g1f3 d8g5", "go ponder wtime 900 btime 900")
        uci.wait_for("info depth 6")
        uci.send("stop")
        uci.finish()
    assert read(file)[0] == before


def test_numbered_files_are_merged_at_the_start_and_kept(kibitz, file):
    folder = file.parent
    write(file, record("", "a2a3", depth=10, score=1), record("", "b2b3", depth=30))
    write(folder / "experience0.exp", record("", "a2a3", depth=12, score=2), record("", "b2b3", 9))
    write(folder / "experience7.bin", record("", "c2c3", score=208, performance=100))
    write(folder / "experience_new.exp", record("", "d2d3", depth=0, score=32002))
    write(folder / "experience-64a4c665c57504a4.exp", record("", "e2e3"))
    write(folder / "experience-2021.exp", record("", "f2f3"))
    write(folder / "experienced.exp", record("", "g2g3"))
    others = {name: state for name, state in snapshot(folder).items() if name != file.name}

    assert not errors(converse(kibitz, learning(file), "isready"))
    assert {item[:4] for item in read(file)} == {
        record("", "a2a3", 12, 2)[:4],
        record("", "b2b3", 30)[:4],
        record("", "c2c3", score=380)[:4],
        record("", "d2d3", 0, 32002)[:4],
        record("", "e2e3")[:4],
    }
    merged = snapshot(folder)
    assert others.items() <= merged.items()
    converse(kibitz, learning(file), "isready")
    assert snapshot(folder) == merged


def test_an_old_companion_does_not_undo_a_correction(kibitz, file):
    os.utime(write(file.with_name("experience0.exp"), record("", "a2a3", score=100)), (1, 1))
    write(file, record("", "a2a3", score=-100))
    converse(kibitz, learning(file), "isready")
    assert [item.score for item in read(file)] == [-100]


def test_read_only_touches_nothing(kibitz, file):
    file.write_bytes(write(file, record("", "a2a3", 30, 600)).read_bytes() + b"cut")
    write(file.with_name("experience0.exp"), record("e2e4", "a7a6", 30, 600))
    before = snapshot(file.parent)
    options = learning(
        file, "Self", {"Concurrent Experience": "true", "Read only learning": "true"}
    )
    lines = converse(kibitz, options, *searches("", "e2e4", "e2e4 e7e5"), "ucinewgame")
    assert best_moves(lines)[:2] == ["a2a3", "a7a6"]
    assert snapshot(file.parent) == before


def test_read_only_holds_for_a_gui_that_waits_after_each_option(kibitz, file):
    write(file.with_name("experience0.exp"), record("", "a2a3"))
    before = snapshot(file.parent)
    wanted = learning(file, more={"Read only learning": "true"})
    declared = re.findall(r"option name (.*?) type ", kibitz(stdin="uci\n").stdout)
    settings = set_options({name: wanted[name] for name in declared if name in wanted})
    converse(kibitz, {}, *(f"{setting}\nisready" for setting in settings), cwd=file.parent)
    assert snapshot(file.parent) == before


def test_concurrent_engines_write_files_of_their_own_which_a_later_one_merges(kibitz, file):
    common = write(file, record("", "a2a3", 30, 600)).read_bytes()
    for opening in ("e2e4", "d2d4"):
        options = learning(file, more={"Concurrent Experience": "true"})
        assert best_moves(converse(kibitz, options, *searches("", opening)))[0] == "a2a3"
    assert file.read_bytes() == common
    assert [len(read(path)) for path in file.parent.glob("experience-*.exp")] == [1, 1]
    converse(kibitz, learning(file), "isready")
    assert len(read(file)) == 3


def test_a_kill_loses_nothing(kibitz, file):
    with UciProcess(kibitz.path) as uci:
        uci.send(*set_options(learning(file)), *searches(*OPENINGS))
        for _ in range(3):
            uci.wait_for("bestmove")
    assert keys_in(file) >= {key_of(board_after(move)) for move in OPENINGS[:3]}


def test_two_engines_share_a_file(kibitz, file):
    games = [[f"{move} {reply}" for move in OPENINGS] for reply in ("a7a6", "h7h6")]
    with UciProcess(kibitz.path) as first, UciProcess(kibitz.path) as second:
        for uci, openings in zip((first, second), games, strict=True):
            uci.send(*set_options({**learning(file), "Hash": 1}))
            for opening in openings:
                # A second, deeper search makes each new game rewrite the file.
                uci.send(*searches(opening), "go depth 6", "ucinewgame")
        assert not errors(first.finish() + second.finish())
    converse(kibitz, learning(file), "isready")
    assert keys_in(file) == {key_of(board_after(moves)) for moves in games[0] + games[1]}


def test_a_file_that_stays_locked_costs_neither_the_move_nor_the_record(kibitz, file):
    with write(file).open() as held:
        fcntl.flock(held, fcntl.LOCK_EX)
        assert best_moves(converse(kibitz, learning(file), *searches("")))
    assert read(file) == []
    converse(kibitz, learning(file), "isready")
    assert keys_in(file) == {START_KEY}


@pytest.mark.parametrize("is_killed", [True, False])
def test_a_record_waits_for_the_lock_on_the_disk(kibitz, file, is_killed):
    with write(file).open() as held, UciProcess(kibitz.path) as uci:
        fcntl.flock(held, fcntl.LOCK_EX)
        uci.send(*set_options(learning(file)), *searches(""))
        uci.wait_for("bestmove")
        if not is_killed:
            fcntl.flock(held, fcntl.LOCK_UN)
            uci.finish()
            assert list(file.parent.iterdir()) == [file]
    converse(kibitz, learning(file), "isready")
    assert keys_in(file) == {START_KEY}


def test_what_a_kill_left_of_a_rewrite_is_cleared_by_the_next(kibitz, file):
    draft = write(file.with_name("experience.exp.unfinished"), *[record("", "h2h3")] * 5)
    write(file.with_name("experience0.exp"), record("", "a2a3"))
    converse(kibitz, learning(file), "isready")
    assert read(file) == [record("", "a2a3")]
    assert not draft.exists()


@pytest.mark.parametrize("tail", [b"\x01" * 11, bytes(48), b"\xff" * 24])
def test_the_sound_records_of_a_damaged_file_are_kept(kibitz, file, tail):
    sound = [record("", move) for move in OPENINGS]
    damaged = write(file, *sound).read_bytes() + tail
    file.write_bytes(damaged)
    lines = converse(kibitz, learning(file), *searches("e2e4"))
    assert any("cut off or damaged" in line for line in lines)
    assert read(file)[:-1] == sound
    assert read(file)[-1].key == key_of(board_after("e2e4"))
    assert file.with_name("experience.exp.damaged").read_bytes() == damaged


def test_another_kind_of_file_is_refused_and_left_alone(kibitz, file):
    file.write_text('[Event "?"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 *\n' * 5)
    before = snapshot(file.parent)
    lines = converse(kibitz, learning(file), *searches(""))
    assert "not an experience file" in errors(lines)[0]
    assert best_moves(lines)
    assert snapshot(file.parent) == before


def test_a_place_that_cannot_be_written_is_named_once(kibitz, tmp_path):
    lines = converse(kibitz, learning(tmp_path / "gone" / "x.exp"), *searches("", "e2e4"))
    (error,) = errors(lines)
    assert "gone/x.exp" in error
    assert len(best_moves(lines)) == 2


def test_a_kill_loses_nothing_when_the_file_cannot_be_written(kibitz, file):
    file.symlink_to("gone/experience.exp")
    with UciProcess(kibitz.path) as uci:
        uci.send(*set_options(learning(file)), *searches(""))
        assert not errors(uci.wait_for("bestmove"))
    (own,) = file.parent.glob("experience-*.exp")
    assert keys_in(own) == {START_KEY}


def test_a_full_disk_spoils_no_record_and_leaves_no_litter(kibitz, file):
    def fill_disk():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))

    before = write(file, record("e2e4", "a7a6")).read_bytes()
    write(file.with_name("experience0.exp"), record("e2e4", "b7b6"))
    games = ["go depth 5", "ucinewgame"] * 3
    lines = converse(kibitz, learning(file), *games, preexec_fn=fill_disk)
    (error,) = errors(lines)
    assert "not being saved" in error
    assert file.read_bytes() == before
    assert len(list(file.parent.iterdir())) <= 3, "one empty file of its own at most"


def test_a_link_stays_a_link(kibitz, file, tmp_path):
    real = write(tmp_path / "real.exp", record("", "a2a3"))
    real.chmod(0o600)
    file.symlink_to(real)
    write(file.with_name("experience0.exp"), record("", "b2b3"))
    converse(kibitz, learning(file), "isready")
    assert file.is_symlink()
    assert (len(read(real)), real.stat().st_mode & 0o777) == (2, 0o600)


def test_the_book_takes_depth_then_performance_then_score_and_ties_by_lot(kibitz, file):
    write(
        file,
        record("", "a2a3", 19, 900, 90),
        record("", "b2b3", 20, 900, 60),
        record("", "c2c3", 20, 10, 70),
        record("", "d2d3", 20, 50, 70),
        record("", "e2e3", 20, 50, 70),
        Record(START_KEY, 40, 0, chess.E1 << 6 | chess.E8, 99),  # illegal
    )
    before = snapshot(file.parent)
    lines = converse(kibitz, book(file, {"Random Seed": 1}), *[GAME_MOVE] * 20)
    assert set(best_moves(lines)) == {"d2d3", "e2e3"}
    assert snapshot(file.parent) == before


@pytest.mark.parametrize(
    ("options", "fields", "go", "is_used"),
    [
        ({}, {}, GAME_MOVE, True),
        ({"Experience Book": "false"}, {}, GAME_MOVE, False),
        ({"Experience Book Min Depth": 20}, {}, GAME_MOVE, True),
        ({"Experience Book Min Depth": 21}, {}, GAME_MOVE, False),
        ({"Experience Book Max Moves": 2}, {}, GAME_MOVE, True),
        ({"Experience Book Max Moves": 1}, {}, GAME_MOVE, False),
        ({}, {"performance": 49}, GAME_MOVE, False),
        ({}, {"score": -400}, GAME_MOVE, False),
        ({}, {}, "go depth 2", False),
        ({}, {}, "go infinite", False),
    ],
)
def test_when_the_book_is_used(kibitz, file, options, fields, go, is_used):
    write(file, record("e2e4 e7e5", "a2a3", **fields))
    lines = converse(kibitz, book(file, options), "position startpos moves e2e4 e7e5", go)
    assert has_searched(lines) != is_used


def test_the_book_leaves_a_move_that_went_wrong(kibitz, file):
    write(file, record("", "g2g4", score=30), record("g2g4 d7d5", "h2h3", score=-500))
    assert has_searched(converse(kibitz, book(file), GAME_MOVE))


def test_show_lists_a_positions_moves_from_whites_side(kibitz, file):
    write(file, record("e2e4", "c7c5", 22, -76, 47), record("e2e4", "e7e5", 30, -31996, 0))
    file.write_bytes(file.read_bytes() + bytes(5))
    (shown,) = kibitz.json("experience", "show", file, "e4")
    assert (shown["records"], shown["positions"], shown["cut_bytes"]) == (2, 1, 5)
    assert shown["moves"] == [
        {"move": "e7e5", "san": "e5", "depth": 30, "score": {"mate": 2}, "performance": 0},
        {"move": "c7c5", "san": "c5", "depth": 22, "score": {"cp": 20}, "performance": 47},
    ]
    assert kibitz.json("experience", file)[0]["key"] == f"{START_KEY:016X}"
    assert "c5          22   +0.20" in kibitz("experience", "show", file, "e4").stdout


def test_merge_keeps_the_targets_records_and_goes_on_past_a_bad_file(kibitz, file, tmp_path):
    write(file, record("", "a2a3"), record("", "b2b3", score=1))
    old = write(tmp_path / "old.bin", record("", "b2b3", score=208), record("", "c2c3"))
    results = kibitz.json("experience", "merge", tmp_path / "no.exp", old, "-o", file, status=1)
    assert results[0]["error"]["code"] == "io_error"
    assert results[-1]["records"] == 3
    assert [item.score for item in read(file)] == [0, 380, 0]
    kibitz("experience", "merge", old, status=2)
