"""The human model: predict, sparring, --rating, and a training run in miniature."""

import io
import random
import subprocess
from pathlib import Path

import chess
import chess.pgn
import pytest
from serving import EXPLAIN, ROOT

from tools.audit.judge import find_fault

PREDICT = "/api/v1/predict"
PLAY = "/api/v1/play"
MATE_THREAT = "1. e4 e5 2. Bc4 Nc6 3. Qh5"
# 4.Nxe5 walks into 4...Qa5+, which wins the knight.
POISONED_PAWN = "rnbqkb1r/pp1p1ppp/2p2n2/4p3/4P3/3P1N2/PPP2PPP/RNBQKB1R w KQkq - 0 4"
QUICK = ("--nodes", 20_000)


def shares(result):
    return {move["san"]: move["p"] for move in result["moves"]}


def claims_of(result, kind):
    return [claim for claim in result["claims"] if claim["kind"] == kind]


def test_each_line_gets_every_legal_move_likeliest_first(kibitz):
    generator = random.Random(8)
    lines, boards = [], []
    for _ in range(40):
        board = chess.Board()
        while board.ply() < generator.randrange(150) + 10 and not board.is_game_over():
            board.push(generator.choice(list(board.legal_moves)))
        recent = board.copy(stack=generator.randrange(5))
        moves = " ".join(move.uci() for move in recent.move_stack)
        lines.append(f"{recent.root().fen()};{generator.randrange(800, 2601)};{moves}")
        boards.append(board)
    results = kibitz.json("predict", "-", stdin="\r\n".join(lines))
    for board, result in zip(boards, results, strict=True):
        moves = result["moves"]
        assert {move["move"] for move in moves} == {move.uci() for move in board.legal_moves}
        assert [move["p"] for move in moves] == sorted(shares(result).values(), reverse=True)
        assert sum(shares(result).values()) == pytest.approx(1 if moves else 0)


def test_stronger_players_fall_for_less(kibitz):
    weak, strong = kibitz.json("predict", "-", stdin=f"{POISONED_PAWN};800\n{POISONED_PAWN};2600")
    assert shares(weak)["Nxe5"] > 1.5 * shares(strong)["Nxe5"]
    assert weak["error_chance"] > strong["error_chance"]


def test_games_open_as_people_open_them(kibitz):
    first, reply = kibitz.json("predict", "-", stdin="startpos\nstartpos;;e2e4")
    assert list(shares(first))[:2] == ["e4", "d4"]
    assert set(list(shares(reply))[:2]) == {"e5", "c5"}


def test_a_rating_outside_the_range_is_clamped_with_a_note(kibitz):
    low = kibitz("predict", "startpos", "--rating", 300)
    assert low.stdout == kibitz("predict", "startpos", "--rating", 800).stdout
    assert "300 is taken as 800" in low.stderr
    assert "3200 is taken as 2600" in kibitz("predict", "-", stdin="startpos;3200").stderr
    kibitz("predict", "startpos", "--rating", "strong", status=2)


def test_a_bad_line_is_named_and_the_rest_run(kibitz):
    lines = "startpos;15OO\nstartpos;1500;e2e5\n8/8/8 w;1500\n startpos ; 1500 ; 1. e4 e7e5 "
    *refused, last = kibitz.json("predict", "-", stdin=lines, status=1)
    assert [item["error"]["line"] for item in refused] == [1, 2, 3]
    assert [item["error"]["code"] for item in refused[:2]] == ["bad_rating", "illegal_move"]
    assert next(iter(shares(last))) == "Nf3"


def test_the_embedded_model_is_whole_and_a_damaged_one_is_refused(kibitz, tmp_path):
    model = ROOT / "models" / "human.model"
    assert model.stat().st_size < 3_000_000
    embedded = kibitz.json("predict", "startpos")
    assert kibitz.json("predict", "startpos", "--weights", model) == embedded
    whole = model.read_bytes()
    for damaged in (b"", whole[:-1], whole[:-1] + bytes([whole[-1] ^ 1]), b"?" + whole[1:]):
        (tmp_path / "bad").write_bytes(damaged)
        (result,) = kibitz.json("predict", "startpos", "--weights", tmp_path / "bad", status=1)
        assert result["error"]["code"] == "bad_model"


def test_the_server_predicts_as_the_command_does(kibitz, server):
    (printed,) = kibitz.json("predict", MATE_THREAT, "--rating", 2600)
    served = server.result(PREDICT, {"fen": MATE_THREAT, "rating": 2900})
    assert "2900 is taken as 2600" in served.pop("notes")[0]
    assert served == printed


def test_the_seed_decides_the_sparring_move(server):
    def replies():
        asked = {"fen": "startpos", "moves": ["e4"], "rating": 1500}
        return [server.result(PLAY, {**asked, "seed": seed})["san"] for seed in range(12)]

    first = replies()
    assert first == replies()
    assert len(set(first)) > 2


@pytest.mark.parametrize("men", ["Q7", "R7"])
def test_a_beginner_mates_a_bare_king(server, men):
    board = chess.Board(f"8/8/8/4k3/8/8/{men}/K7 w - - 0 1")
    start = board.fen()
    while not board.is_game_over(claim_draw=True):
        moves = [move.uci() for move in board.move_stack]
        played = server.result(PLAY, {"fen": start, "moves": moves, "rating": 800})
        assert board.san_and_push(board.parse_uci(played["move"])) == played["san"]
        assert played["fen"] == board.fen()
    assert board.is_checkmate()
    assert played["status"] == "checkmate"
    after = server.result(PLAY, {"fen": board.fen()})
    assert (after["move"], after["status"]) == (None, "checkmate")


def test_an_explanation_speaks_of_people_only_when_given_a_rating(server):
    assert "rated" not in str(server.result(EXPLAIN, {"fen": POISONED_PAWN})["sections"])
    result = server.result(EXPLAIN, {"fen": POISONED_PAWN, "rating": 900, "nodes": 100_000})
    assert "Between engines" in result["sections"]["expected_outcome"]
    assert "Between players rated 900" in result["sections"]["expected_outcome"]
    assert claims_of(result, "tempting_move")[0]["line"][0] == "f3e5"
    assert "would play 4.Nxe5" in result["sections"]["plan"]
    assert result["text"].count("rated 900") == 2
    assert not any(find_fault(chess.Board(POISONED_PAWN), claim) for claim in result["claims"])


def test_nobody_has_to_find_one_of_several_mates(kibitz):
    fens = "7k/5K2/8/6Q1/8/8/8/8 w - - 0 1\n1.f3 e5 2.g4"
    several, one = kibitz.json("explain", "-", "--rating", 1500, *QUICK, stdin=fens)
    (claim,) = claims_of(several, "human_choice")
    assert "find" not in claim["text"]
    assert not find_fault(chess.Board(several["fen"]), claim)
    assert "would find 2...Qh4#" in claims_of(one, "human_choice")[0]["text"]


def test_nobody_is_said_to_win_without_the_material(kibitz):
    endings = "8/8/8/4k3/8/8/R7/K7 w - - 0 1\n8/8/4k3/p7/8/8/B7/K7 b - - 0 1"
    won, drawn = kibitz.json("explain", "-", "--rating", 1000, *QUICK, stdin=endings)
    assert claims_of(won, "human_outcome")[0]["details"]["loss_percent"] == 0
    assert not claims_of(drawn, "human_outcome")


def test_a_judged_move_is_set_beside_the_best(kibitz):
    (answer,) = kibitz.json("ask", MATE_THREAT, "Why not Nf6?", "--rating", 900, *QUICK)
    (claim,) = claims_of(answer, "human_choice")
    assert claim["details"]["alternatives"] == ["g8f6"]
    assert claim["details"]["percent"] > claim["details"]["played_percent"]


def test_review_takes_each_rating_from_the_game_or_the_flag(kibitz):
    game = f'[WhiteElo "?"]\n[BlackElo "1012"]\n\n{MATE_THREAT} Nf6 4. Qxf7# 1-0'
    (tagged,) = kibitz.json("review", "-", "--nodes", 5000, stdin=game)
    assert tagged["moves"][4]["human"] is None
    blunder = tagged["moves"][5]
    assert "of players rated 1000 would find" in blunder["text"]
    assert not any(find_fault(chess.Board(blunder["fen"]), claim) for claim in blunder["claims"])
    (flagged,) = kibitz.json("review", "-", "--nodes", 5000, "--rating", 2400, stdin=game)
    assert {move["human"]["rating"] for move in flagged["moves"]} == {2400}
    assert flagged["moves"][5]["human"]["played_percent"] < blunder["human"]["played_percent"]


def test_a_sacrifice_is_brilliant_only_where_it_is_hard_to_find(kibitz):
    def reviewed(rating):
        game = '[FEN "1r3r1k/6pp/7N/8/2Q5/q7/5PPP/6K1 w - - 0 1"]\n\n1. Qg8+ Rxg8 2. Nf7# 1-0'
        (result,) = kibitz.json("review", "-", "--rating", rating, *QUICK, stdin=game)
        return result["moves"][0]

    beginner, master = reviewed(900), reviewed(2600)
    assert beginner["human"]["best_percent"] < 20 < 50 < master["human"]["best_percent"]
    assert beginner["distinction"] == "brilliant"
    assert master["distinction"] != "brilliant"


def games_of_a_player_who_loves_knights(count):
    generator = random.Random(3)
    text = io.StringIO()
    for _ in range(count):
        board = chess.Board()
        while board.ply() < 16 and (moves := list(board.legal_moves)):
            jumps = [m for m in moves if board.piece_type_at(m.from_square) == chess.KNIGHT]
            board.push(generator.choice(jumps or moves))
        game = chess.pgn.Game.from_board(board)
        game.headers.update(WhiteElo="1500", BlackElo="1500", TimeControl="300+0")
        print(game, end="\n\n", file=text)
    return text.getvalue()


def test_the_trainer_learns_a_habit(kibitz, tmp_path):
    program = Path(kibitz.path).with_name("kibitz-human")
    if not program.is_file():
        pytest.skip("the tools are not built")

    def run(*arguments):
        words = [program, *map(str, arguments), "--cache", tmp_path]
        return subprocess.run(words, capture_output=True, text=True, check=True).stdout

    games, model = tmp_path / "games.pgn", tmp_path / "model"
    games.write_text(games_of_a_player_who_loves_knights(80))
    parts = run("extract", games, games).splitlines()
    assert 60 < sum(int(part.split()[1]) for part in parts) < 80  # one copy, less what is held out
    run("train", "--half", "a", "--samples", 15_000, "--output", model)
    table = run("evaluate", "--model", model, "--part", "test", games)
    assert int(table.splitlines()[-2].split()[1]) > 0
    (result,) = kibitz.json("predict", "startpos", "--weights", model)
    assert sum(share for san, share in shares(result).items() if san[0] == "N") > 0.7
