"""kibitz-match, judged by replaying its PGN with python-chess."""

import gzip
import io
import math
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import chess
import chess.pgn
import pytest

# Plays a legal move that depends only on the position. Its options make it misbehave.
ENGINE = """
import random, sys, time
import chess
options = {"Fault": "", "Score": "0", "UCI_Chess960": "false"}
for line in sys.stdin:
    words = line.split()
    if words == ["uci"]:
        print('id name Toy "1" }')
        for name in options:
            print(f"option name {name} type string default")
        print("uciok")
    elif words == ["isready"]:
        print("readyok")
    elif words[0] == "setoption":
        options[words[2]] = words[4]
    elif words[0] == "position":
        board = chess.Board(" ".join(words[2:8]), chess960=options["UCI_Chess960"] == "true")
        for move in words[9:]:
            board.push_uci(move)
    elif words[0] == "go":
        move = random.Random(board.fen()).choice(list(board.legal_moves))
        if options["Fault"] == "crash":
            sys.exit(3)
        if options["Fault"] == "slow":
            time.sleep(600)
        print(f"info depth 3 score cp {options['Score']} pv {move}")
        print("bestmove", "a1a1" if options["Fault"] == "illegal" else move)
    sys.stdout.flush()
"""
SHORT_GAMES = ("--depth", 1, "--draw", "0,3,10")


@pytest.fixture(scope="module")
def match(kibitz):
    path = Path(kibitz.path).with_name("kibitz-match")
    if not path.is_file():
        pytest.skip("kibitz-match is not built")
    return type(kibitz)(path)


@pytest.fixture(scope="module")
def toy(tmp_path_factory):
    path = tmp_path_factory.mktemp("engine") / "toy"
    path.write_text(f"#!{sys.executable}\n{ENGINE}")
    path.chmod(0o755)
    return path


@pytest.fixture
def pgn(tmp_path):
    return tmp_path / "games.pgn"


def read_games(path):
    text = io.StringIO(path.read_text())
    games = list(iter(lambda: chess.pgn.read_game(text), None))
    assert not any(game.errors for game in games)
    return sorted(games, key=lambda game: float(game.headers["Round"]))


def comment_on(node):
    return " ".join(node.comments) if hasattr(node, "comments") else node.comment


def opening_of(game):
    return game.board().fen(), [
        node.uci() for node in game.mainline() if comment_on(node) == "book"
    ]


@pytest.mark.parametrize("variant", [[], ["--chess960"]])
def test_a_real_match_replays_and_adds_up(match, find_program, pgn, variant):
    engines = find_program("stockfish"), find_program("ethereal-chess")
    flags = "--depth1", 2, "--depth2", 3, "--games", 8, "--concurrency", 2, "--name1", "One"
    report = match(*engines, *flags, *variant, "--pgn", pgn).stdout
    games = read_games(pgn)
    assert len(games) == 8
    for game in games:
        board = game.end().board()
        assert board.chess960 == bool(variant)
        assert game.headers["Termination"] == "normal"
        assert game.headers["Result"] == board.result(claim_draw=True)
        for node in list(game.mainline())[8:]:
            assert re.match(r"[+-](\d+\.\d\d|M\d+)/\d+ \d+\.\d{3}s", comment_on(node))

    half_points = {"1-0": 2, "1/2-1/2": 1, "0-1": 0}
    pairs = []
    for first, second in zip(games[::2], games[1::2], strict=True):
        assert opening_of(first) == opening_of(second)
        assert first.headers["White"] == second.headers["Black"] == "One"
        pairs.append(
            half_points[first.headers["Result"]] + 2 - half_points[second.headers["Result"]]
        )
    assert len({str(opening_of(game)) for game in games}) == 4
    assert f"Pairs:    4: {[pairs.count(points) for points in range(5)]}" in report
    if 0 < sum(pairs) < 16:
        elo = float(re.search(r"Elo: +(\S+)", report)[1])
        assert elo == pytest.approx(400 * math.log10(sum(pairs) / (16 - sum(pairs))), abs=0.06)


@pytest.mark.parametrize(
    ("fault", "termination", "counts"),
    [
        ("slow", "time forfeit", "2 on time, 0 by illegal move, 0 by crash"),
        ("illegal", "rules infraction", "0 on time, 2 by illegal move, 0 by crash"),
        ("crash", "abandoned", "0 on time, 0 by illegal move, 2 by crash"),
    ],
)
def test_forfeits_are_counted_apart(match, toy, pgn, fault, termination, counts):
    clock = "0.05" if fault == "slow" else "100+1"
    flags = "--clock1", 100, "--clock2", clock, "--option2", f"Fault={fault}", "--name2", "Bad"
    report = match(toy, toy, *flags, "--games", 2, "--pgn", pgn).stdout
    assert "+2 =0 -0" in report
    assert f"{counts} for Bad" in report
    assert [game.headers["Termination"] for game in read_games(pgn)] == [termination] * 2
    assert match(toy, toy, *flags, "--games", 2, "--pgn", pgn, "--resume").stdout == report


def test_a_win_is_adjudicated_only_if_both_agree_and_the_sprt_stops_the_match(match, toy):
    flags = "--depth", 1, "--resign", "2,500", "--option1", "Score=600"
    report = match(toy, toy, *flags, "--option2", "Score=-600", "--sprt", "0,100").stdout
    # Each pair that is won multiplies the odds by 0.64 / 0.5, so twelve of them pass 19.
    assert "24: +24 =0 -0, 24 adjudicated" in report
    assert "H1 accepted" in report
    disputed = match(toy, toy, *flags, "--option2", "Score=600", "--games", 2)
    assert ", 0 adjudicated" in disputed.stdout


def test_a_match_in_pieces_equals_the_match_played_whole(match, toy, pgn, tmp_path):
    whole = tmp_path / "whole.pgn"
    report = match(toy, toy, *SHORT_GAMES, "--games", 8, "--pgn", whole).stdout
    text = whole.read_text()
    third_game = text.index("[Event", text.index('[Round "1.2"]'))
    for cut in (third_game - 1, third_game + 3, third_game + 300):
        pgn.write_text(text[:cut])
        resumed = match(toy, toy, *SHORT_GAMES, "--games", 8, "--pgn", pgn, "--resume")
        assert resumed.stdout == report
        assert [list(game.mainline_moves()) for game in read_games(pgn)] == [
            list(game.mainline_moves()) for game in read_games(whole)
        ]


def test_other_files_are_never_overwritten(match, toy, pgn):
    command = toy, toy, *SHORT_GAMES, "--games", 2, "--pgn", pgn
    match(*command)
    played = pgn.read_text()
    assert "add --resume" in match(*command, status=1).stderr
    assert "other engines" in match(*command, "--resume", "--seed", 2, status=1).stderr
    assert pgn.read_text() == played
    pgn.write_text("1. e4 e5 *\n")
    assert "line 1" in match(*command, "--resume", status=1).stderr
    assert pgn.read_text() == "1. e4 e5 *\n"


@pytest.mark.parametrize("interruption", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_match_reports_what_it_has(match, toy, pgn, interruption):
    command = [match.path, toy, toy, *SHORT_GAMES, "--games", 100000, "--pgn", pgn]
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.PIPE, text=True) as process:
        while process.poll() is None and not (pgn.exists() and pgn.stat().st_size > 0):
            time.sleep(0.02)
        process.send_signal(interruption)
        report = process.communicate(timeout=60)[0]
    assert process.returncode == 128 + interruption
    assert f"Games:    {len(read_games(pgn))}:" in report


FEN = "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq -"


@pytest.mark.parametrize(
    ("name", "content", "opening"),
    [
        ("a.epd", f'\ufeff{FEN} id "x";\r\n\r\n'.encode(), (f"{FEN} 0 1", [])),
        ("a.epd.gz", gzip.compress(f"{FEN} 0 2".encode()), (f"{FEN} 0 2", [])),
        (
            "a.pgn",
            b'[Event "?"]\n\n1. e4 (1. d4) c5 {Sicilian} *\n',
            (chess.STARTING_FEN, ["e2e4", "c7c5"]),
        ),
    ],
    ids=["epd", "gzip", "pgn"],
)
def test_openings_come_from_a_file(match, toy, pgn, tmp_path, name, content, opening):
    (tmp_path / name).write_bytes(content)
    match(toy, toy, *SHORT_GAMES, "--games", 2, "--openings", tmp_path / name, "--pgn", pgn)
    assert [opening_of(game) for game in read_games(pgn)] == [opening] * 2


@pytest.mark.parametrize(
    ("name", "content", "complaint"),
    [
        ("a.epd", f"{FEN}\n8/8/8/8/8/8/8/8 w - -\n", "a.epd, line 2"),
        ("a.epd", "", "no openings"),
        ("a.pgn", "1. e4 e5 *\n\n1. f3 e5 2. g4 Qh4# 0-1\n", "already over"),
        ("a.pgn", "1. e4 e5 2. Ke3 *\n", "Ke3"),
    ],
)
def test_bad_openings_are_refused(match, toy, tmp_path, name, content, complaint):
    (tmp_path / name).write_text(content)
    result = match(toy, toy, "--depth", 1, "--openings", tmp_path / name, status=1)
    assert complaint in result.stderr


@pytest.mark.parametrize(
    "flags",
    ["", "--clock 4+x", "--depth 1 --games 3", "--depth 1 --sprt 5,0", "--depth1 1", "--nodes"],
)
def test_wrong_usage(match, flags):
    assert "see --help" in match("a", "b", *flags.split(), status=2).stderr
