"""Judges claims with python-chess alone: their evidence replays, and their text keeps to it."""

import re

import chess

NAMED_MEN = re.compile(
    r"(?:(White|Black)'s )?(?:passed )?(pawn|knight|bishop|rook|queen|king)s? on "
    r"([a-h][1-8](?:(?:, | and )[a-h][1-8]\b)*)"
)
SAN = r"(?:O-O(?:-O)?|[KQRBN]?[a-h]?[1-8]?x?[a-h][1-8](?:=[QRBN])?)[+#]?"
NAMED_LINE = re.compile(rf"(\d+)(\.\.\.|\.)({SAN}(?: (?:\d+\.)?{SAN})*)")


def play(board, moves):
    """The boards before each move and after the last. Fails on an illegal move."""
    boards = [board]
    for text in moves:
        board = board.copy(stack=False)
        if text == "0000":
            assert not board.is_check()
        board.push_uci(text)
        boards.append(board)
    return boards


def material(board, color):
    """The surplus of `color`, as in a claim's details."""
    counts = {
        chess.piece_name(kind): len(board.pieces(kind, color)) - len(board.pieces(kind, not color))
        for kind in chess.PIECE_TYPES
    }
    return {name: count for name, count in counts.items() if count}


def check_named_men(text, boards):
    for owner, name, squares in NAMED_MEN.findall(text):
        for square in re.findall(r"[a-h][1-8]", squares):
            men = [board.piece_at(chess.parse_square(square)) for board in boards]
            assert any(
                man
                and chess.piece_name(man.piece_type) == name
                and owner in ("", chess.COLOR_NAMES[man.color].title())
                for man in men
            ), f"no {name} on {square}: {text}"


def is_playable(board, written):
    board = board.copy(stack=False)
    for san in re.sub(r"\d+\.", "", written).split():
        try:
            move = board.parse_san(san)
        except ValueError:
            return False
        if board.san_and_push(move) != san:
            return False
    return True


def check_named_moves(text, boards):
    for number, dots, written in NAMED_LINE.findall(text):
        starts = [b for b in boards if (b.fullmove_number, b.turn) == (int(number), dots == ".")]
        assert any(is_playable(board, written) for board in starts), f"{written}: {text}"


def check_meaning(claim, board, end):
    """What some kinds say about the position `board` and the `end` of their line."""
    side = claim["side"] == "white"
    details = claim["details"]
    if claim["kind"] == "material":
        assert details["material"] == material(board, side)
    elif claim["kind"] == "wins_material":
        before, after = material(board, side), material(end, side)
        change = {name: after.get(name, 0) - before.get(name, 0) for name in before | after}
        assert details["material"] == {name: count for name, count in change.items() if count}
    elif claim["kind"] == "mate" or (claim["kind"] == "threat" and "mate_in" in details):
        assert end.is_checkmate()
        assert end.turn != side
    elif claim["kind"] == "hanging_piece":
        square = chess.parse_square(claim["men"][0][1:])
        assert board.attackers(not side, square)
        assert not board.attackers(side, square)


def check_claim(root, claim):
    path = play(root, claim["after"])
    board = path[-1]
    line = play(board, claim["line"])
    for man in claim["men"]:
        assert board.piece_at(chess.parse_square(man[1:])) == chess.Piece.from_symbol(man[0])
    assert set(claim["squares"]) <= set(chess.SQUARE_NAMES)
    check_named_men(claim["text"], [board])
    check_named_moves(claim["text"], path + line)
    check_meaning(claim, board, line[-1])
