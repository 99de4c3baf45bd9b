"""Shashin's styles and the options for deep analysis, as a GUI sees them."""

import io

import chess
import chess.engine
import chess.pgn
import pytest
from uci_process import UciProcess, set_options

from bench import styles

NAJDORF = "rnbqkb1r/1p2pppp/p2p1n2/8/3NP3/2N5/PPP2PPP/R1BQKB1R w KQkq - 0 6"
ROOK_UP = "r5k1/pp3ppp/8/8/8/8/PP3PPP/2R1R1K1 {} - - 0 1"
MORPHY = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"
QUIET_MATE = "2rr3k/pp3pp1/1nnqbN1p/3pN3/2pP4/2P3Q1/PPB4P/R4RK1 w - - 0 1"
ZUGZWANG_MATE = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"
DEEP_MODES = [
    {"MCTS": "Single"},
    {"MCTS": "Multi"},
    {"MCTS": "Multi", "Threads": 3},
    {"Full depth threads": 1},
    {"Full depth threads": 1, "Threads": 2},
]


def switched_on(*names):
    return dict.fromkeys(names, "true")


@pytest.fixture
def search(kibitz):
    def run(options, fen=NAJDORF, go="nodes 6000"):
        commands = [*set_options(options), f"position fen {fen}", f"go {go}"]
        lines = kibitz(stdin="\n".join(commands) + "\n").stdout.splitlines()
        assert not [line for line in lines if "error" in line]
        return lines

    return run


@pytest.fixture
def engine(kibitz):
    with chess.engine.SimpleEngine.popen_uci(kibitz.path) as opened:
        yield opened


def zone_reports(lines):
    return [line.removeprefix("info string ") for line in lines if "Shashin zone" in line]


def course(lines):
    """What a search did, without its timings."""
    infos = (line for line in lines if line.startswith("info depth"))
    return tuple((line.partition(" nps ")[0], line.partition(" pv ")[2]) for line in infos)


def test_no_zone_is_reported_until_a_style_is_on(search):
    assert zone_reports(search({})) == []


@pytest.mark.parametrize(
    ("fen", "report"),
    [
        (ROOK_UP.format("w"), "High Tal (winning); style: Tal"),
        (ROOK_UP.format("b"), "High Petrosian (lost); style: Petrosian"),
        ("8/8/4k3/8/8/3BK3/8/8 w - - 0 1", "Capablanca (level); style: Capablanca"),
    ],
)
def test_the_automatic_style_follows_the_zone(search, fen, report):
    lines = search(switched_on("shashin auto"), fen, "depth 6")
    assert zone_reports(lines)[-1] == f"Shashin zone: {report}"


@pytest.mark.parametrize(
    ("names", "style"),
    [
        (["Petrosian", "Shashin Auto"], "Petrosian"),
        (["Tal", "Capablanca"], "Tal-Capablanca"),
        (["Capablanca", "Low Petrosian"], "Capablanca-Petrosian"),
        (["Tal", "Capablanca", "Petrosian"], "Tal-Capablanca-Petrosian"),
    ],
)
def test_a_forced_style_holds_whatever_the_zone(search, names, style):
    lines = search(switched_on(*names), ROOK_UP.format("w"))
    assert zone_reports(lines)[-1].endswith(f"High Tal (winning); style: {style} (forced)")


def test_every_option_changes_the_search_in_its_own_way(search):
    degrees = [
        f"{degree} {name}" for degree in ("Low", "Middle", "High") for name in ("Tal", "Petrosian")
    ]
    settings = [
        {},
        *(switched_on(name) for name in [*degrees, "Capablanca", "Shashin Auto"]),
        switched_on("Low Tal", "Middle Tal"),
        {"Full depth threads": 1},
        {"MCTS": "Single"},
        {"MCTS": "Multi"},
        {"MCTS": "Multi", "Multi Strategy": 100},
        {"MCTS": "Multi", "Multi MinVisits": 0},
    ]
    courses = [course(search(options, go="nodes 30000")) for options in settings]
    assert len(set(courses)) == len(settings)


@pytest.mark.parametrize("name", ["Tal", "Petrosian"])
def test_the_old_names_are_the_middle_degrees(search, name):
    assert course(search(switched_on(name))) == course(search(switched_on(f"Middle {name}")))


def test_tal_plays_on_where_petrosian_repeats(engine):
    board = chess.Board()
    for san in ["Nf3", "Nf6", "Ng1", "Ng8", "Nf3", "Nf6", "Ng1"]:
        board.push_san(san)
    repeats = {}
    for name in ("High Tal", "High Petrosian"):
        move = engine.play(board, chess.engine.Limit(nodes=5000), options={name: True}).move
        repeats[name] = board.san(move) == "Ng8"
    assert repeats == {"High Tal": False, "High Petrosian": True}


def test_capablanca_trades_queens_where_tal_keeps_them(engine):
    fens = [
        "rnbqkb1r/ppp2ppp/5n2/4p3/4P3/2N5/PPP2PPP/R1BQKBNR w KQkq - 0 5",
        "r1bqk2r/ppp2ppp/2n2n2/2b1p3/2B1P3/2N2N2/PPP2PPP/R1BQK2R w KQkq - 0 7",
        "r1bq1rk1/pp2bppp/2n1pn2/8/8/2N1PN2/PP2BPPP/R1BQ1RK1 w - - 0 10",
        "rnbq1rk1/ppp2pbp/5np1/4p3/2P1P3/2N2N2/PP2BPPP/R1BQK2R w KQ - 0 8",
    ]

    def trades(name):
        limit = chess.engine.Limit(nodes=10000)
        moves = (engine.play(chess.Board(fen), limit, options={name: True}).move for fen in fens)
        return sum(move.uci() == "d1d8" for move in moves)

    assert trades("Capablanca") >= trades("High Tal") + 2


@pytest.mark.parametrize("name", ["High Tal", "Capablanca", "High Petrosian"])
def test_a_style_stays_out_of_the_scores_and_out_of_later_searches(engine, name):
    def score(fen, options):
        limit = chess.engine.Limit(nodes=40000)
        return engine.analyse(chess.Board(fen), limit, options=options)["score"].relative

    # High Petrosian's bias alone is worth more than a pawn here.
    assert abs(score(chess.STARTING_FEN, {name: True}).score() - 25) < 60
    assert abs(score(chess.STARTING_FEN, {}).score() - 25) < 60
    assert score(QUIET_MATE, {name: True}).mate() == 2


@pytest.mark.parametrize("threads", [1, 512])
def test_full_depth_sees_every_mate_within_its_depth(search, threads):
    assert "score mate" not in search({}, ZUGZWANG_MATE, "depth 3")[-2]
    assert "score mate 2" in search({"Full depth threads": threads}, ZUGZWANG_MATE, "depth 3")[-2]


@pytest.mark.parametrize("options", DEEP_MODES, ids=str)
def test_deep_modes_honour_multipv_and_searchmoves(engine, options):
    board = chess.Board(NAJDORF)
    allowed = [board.parse_san(san) for san in ("a3", "h4", "Nf5", "Qh5")]
    limit = chess.engine.Limit(nodes=10000)
    infos = engine.analyse(board, limit, multipv=3, root_moves=allowed, options=options)
    assert {info["pv"][0] for info in infos} == set(allowed[:3])
    scores = [info["score"].relative for info in infos]
    assert scores == sorted(scores, reverse=True)
    assert all(len(info["pv"]) > 1 and board.variation_san(info["pv"]) for info in infos)


@pytest.mark.parametrize("options", DEEP_MODES, ids=str)
def test_deep_modes_honour_the_clock_ponder_and_stop(kibitz, options):
    with UciProcess(kibitz.path) as uci:
        uci.send(*set_options(options), f"position fen {NAJDORF}")
        for go in ("go wtime 300 btime 300", "go movetime 10", "go depth 3"):
            uci.send(go)
            uci.wait_for("bestmove")
        # A tree that is solved at once must wait too.
        for fen in (NAJDORF, "7k/8/6KP/8/8/8/8/R7 b - - 0 1"):
            for go, release in [("ponder wtime 20 btime 20", "ponderhit"), ("infinite", "stop")]:
                uci.send(f"position fen {fen}", f"go {go}")
                lines = uci.wait_for("info depth") + uci.lines_within(0.03)
                assert not [line for line in lines if line.startswith("bestmove")]
                uci.send(release)
                move = uci.wait_for("bestmove")[-1].split()[1]
                assert chess.Move.from_uci(move) in chess.Board(fen).legal_moves


def test_the_tree_finds_a_zugzwang_mate(search):
    assert " score mate 2 " in search({"MCTS": "Single"}, MORPHY, "nodes 20000")[-2]


def test_the_command_line_takes_the_same_options(kibitz):
    def lines(*options):
        flags = [word for option in options for word in ("--option", option)]
        return kibitz.json("explain", NAJDORF, "--nodes", 8000, *flags)[-1]["lines"]

    plain = lines()
    assert lines("MCTS=Off", "Tal=false") == plain
    for option in ("high tal=true", "MCTS=single", "Full depth threads=1"):
        assert lines(option) != plain
    refusal = kibitz("explain", NAJDORF, "--option", "MCTS=Both", status=None)
    assert refusal.returncode != 0
    assert "Single" in refusal.stderr


def test_the_counts_of_a_known_game():
    opera = """1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7
        8. Nc3 c6 9. Bg5 b5 10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6
        15. Bxd7+ Nxd7 16. Qb8+ Nxb8 17. Rd8# 1-0"""
    habits = styles.count_habits(chess.pgn.read_game(io.StringIO(opera)))
    # The exchange is won back at once, and the queen goes too near the end to be counted.
    assert habits[chess.WHITE] == styles.Habits(sacrifices=1, checks=4, trades=0, locked=1)
    assert habits[chess.BLACK] == styles.Habits(sacrifices=0, checks=0, trades=1, locked=1)
