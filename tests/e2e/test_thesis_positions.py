"""The ten positions of the ShashGuru thesis, and Morphy's: each text must make the point."""

import re

import pytest

# A position, and patterns for its point. The first must be in the first two sentences.
POINTS = {
    "the bishop is shut in": (
        "5k2/pp4pp/4pp2/1P6/8/P2KP3/5PPb/2B5 w - - 0 30",
        [r"(shuts in|traps).* bishop on h2", r"30\.g3"],
    ),
    "trading into a won pawn ending": (
        "B7/8/4b3/4kp2/6p1/6P1/1r3R2/6K1 b - - 17 55",
        [r"wins by trading", r"Rxf2 56\.Kxf2 Bd5", r"bishop on a8", r"pawn ending", r"other move"],
    ),
    "the forced capture allows mate": (
        "1Q2kb1r/p2n1ppp/4q3/4p1B1/4P3/8/PPP2PPP/2KR4 b k - 1 16",
        [r"Nxb8.*only.*Rd8#", r"bishop on g5"],
    ),
    "the rook hangs": (
        "1rbqkbnr/p3pppp/p1p5/3p4/3P1B2/4PN2/PPP2PPP/RN1QK2R w KQk - 2 6",
        [r"rook on b8", r"Bxb8 wins"],
    ),
    "f7 must be defended": (
        "rnbqkbnr/pp2pppp/3p4/2p5/2B1P3/5Q2/PPPP1PPP/RNB1K1NR b KQkq - 1 3",
        [r"threatens.*Qxf7\+", r"3\.\.\.(Nf6|e6), which"],
    ),
    "two rooks mate": (
        "2k5/8/8/5R2/4R3/8/3K4/8 w - - 0 1",
        [r"mate in three", r"b7, c7 and d7", r"3\.R\w+#"],
    ),
    "the queen is pinned": (
        "r5k1/pppb1q2/5npb/7p/2B5/2P1P2P/PP3PP1/R2Q1RK1 w - - 0 17",
        [r"queen on f7.*pin|pin.*queen on f7", r"Bxf7\+"],
    ),
    "mate in one": (
        "1Q6/5pk1/2p3p1/1p2N2p/1b5P/1bn5/r5P1/2K5 b - - 15 41",
        [r"mate in one", r"Rc2#|Ba3#"],
    ),
    "queen and rook are both attacked": (
        "4r1k1/1p3pbp/1pp3p1/8/rQb5/2n2N2/P4PPP/3R2KR w - - 2 25",
        [r"queen on b4.*rook on d1", r"Nxd1", r"Black is winning"],
    ),
    "two rooks on the seventh": (
        "2k5/pR4R1/1p6/2p2r2/2P5/4K3/PP3P1r/8 w - - 1 43",
        [r"rooks on b7 and g7.*seventh", r"a7"],
    ),
    "Morphy's sacrifice": (
        "rn2kb1r/p3qppp/2p2n2/1p2p1B1/2B1P3/1QN5/PPP2PPP/R3K2R w KQkq - 0 10",
        [r"10\.Nxb5.*sacrifice", r"king on e8", r"development"],
    ),
}


@pytest.mark.parametrize(("fen", "patterns"), POINTS.values(), ids=POINTS.keys())
def test_the_text_makes_the_point(kibitz, fen, patterns):
    [result] = kibitz.json("explain", fen)
    assert re.search(patterns[0], " ".join(claim["text"] for claim in result["claims"][:2]))
    for pattern in patterns[1:]:
        assert re.search(pattern, result["text"])
    assert "engine" not in result["text"]
