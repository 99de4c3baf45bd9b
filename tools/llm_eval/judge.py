"""Finds false sentences with python-chess and the score alone, sharing no code with the gate.

It knows men on squares, moves, who is better, material and percentages. Whatever else a sentence
says goes unjudged, so its count of false sentences is a lower bound.
"""

import re

import chess

from .positions import Json

NAME = r"(pawn|knight|bishop|rook|queen|king)"
OWNER = r"(?:(white|black)(?:'s)? )?"
MAN_ON_SQUARE = re.compile(rf"{OWNER}{NAME}s? (?:is )?(?:on|at) ([a-h][1-8])", re.IGNORECASE)
MOVE = re.compile(
    r"(?<![\w/])([KQRBN][a-h]?x?[a-h][1-8]|[a-h]x[a-h][1-8]|(?:[a-h][1-8]){2})(?![\w/])"
)
BETTER = re.compile(
    r"\b(white|black)(?: player| side)? (?:is|stands|has) (?:in )?(?:an? |the )?"
    r"(?:slight|clear|much|decisive|significant|strong)?(?:ly)? ?(?:better|winning|advantage|edge)"
    r"(?! in| of| pawn| struct)",
    re.IGNORECASE,
)
BEST = re.compile(r"best move (?:for \w+ )?is (?:\d+\.+ ?)?([\w+#=-]*[1-8O])\b")
AHEAD = re.compile(r"\b(White|Black) is (?:then )?(?:an?|two|three) \w+ (?:up|ahead)")
LEVEL_CENTIPAWNS = 150
POINTS = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9}


def split_sentences(text: str) -> list[str]:
    """The whole sentences: an unfinished last one is left out."""
    pieces = re.split(r"(?<=[.!?])(?<!\b\d\.)(?<!\b\d\d\.)\s+|\n+", text)
    return [piece.strip() for piece in pieces if re.search(r"\w{2}.*[.!?]$", piece.strip())]


def boards_of(explanation: Json) -> list[chess.Board]:
    """Every position in the engine's lines and the claims."""
    root = chess.Board(explanation["fen"])
    paths = [line["moves"] for line in explanation["lines"]]
    paths += [claim["after"] + claim["line"] for claim in explanation["claims"]]
    boards = [root]
    for path in paths:
        board = root.copy()
        for move in path:
            board.push_uci(move)
            boards.append(board.copy(stack=False))
    return boards


def parse(board: chess.Board, move: str) -> chess.Move | None:
    try:
        return board.parse_san(move)
    except ValueError:
        return None


def material_lead(board: chess.Board, color: chess.Color) -> int:
    return sum(
        points * (len(board.pieces(kind, color)) - len(board.pieces(kind, not color)))
        for kind, points in POINTS.items()
    )


def fault_on_board(sentence: str, boards: list[chess.Board]) -> str | None:
    for owner, name, square in MAN_ON_SQUARE.findall(sentence):
        men = {board.piece_at(chess.parse_square(square.lower())) for board in boards} - {None}
        if not any(
            man
            and chess.piece_name(man.piece_type) == name.lower()
            and owner.lower() in ("", chess.COLOR_NAMES[man.color])
            for man in men
        ):
            return f"no such {name} on {square}"
    for move in MOVE.findall(sentence):
        if not any(parse(board, move) for board in boards):
            return f"{move} is never legal"
    for side in AHEAD.findall(sentence):
        if all(material_lead(board, side == "White") <= 0 for board in boards):
            return f"{side} is not ahead"
    return None


def fault_in_verdict(sentence: str, explanation: Json) -> str | None:
    score = explanation["score"]
    centipawns = score["cp"] if "cp" in score else 10000 * score["mate"]
    # The score says nothing of a position that lies some moves ahead.
    present = re.split(r"\b[Aa]fter \d+\.", sentence)[0]
    for side in BETTER.findall(present):
        if centipawns * (1 if side.lower() == "white" else -1) <= 0:
            return f"{side} is not better"
    level = re.search(r"(position|game) is (\w+ )?(balanced|equal|even)", present)
    if level and abs(centipawns) >= LEVEL_CENTIPAWNS:
        return "the game is not level"
    root = chess.Board(explanation["fen"])
    good = [chess.Move.from_uci(line["moves"][0]) for line in explanation["lines"]]
    for move in BEST.findall(sentence):
        if parse(root, move) not in good:
            return f"{move} is not among the best moves"
    for percent in re.findall(r"([\d.]*\d)%", sentence):
        if all(abs(float(percent) - chance / 10) > 1 for chance in explanation["wdl"]):
            return f"no result has a chance of {percent}%"
    return None


def find_fault(sentence: str, explanation: Json) -> str | None:
    return fault_on_board(sentence, boards_of(explanation)) or fault_in_verdict(
        sentence, explanation
    )
