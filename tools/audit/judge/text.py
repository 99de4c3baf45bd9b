"""Whatever a sentence names, of men, squares, moves and material, its claim has to back."""

import itertools
import re

import chess

from .claim import Claim

SQUARE = r"\b[a-h][1-8]\b"
NAMED_MEN = re.compile(
    r"(?:(White|Black)'s (?:(?:passed|protected|outside|active) )*)?"
    r"\b(pawn|knight|bishop|rook|queen|king)s? on ([a-h][1-8](?:(?:, | and )[a-h][1-8]\b)*)"
)
SAN = r"(?:O-O(?:-O)?|[KQRBN]?[a-h]?[1-8]?x?[a-h][1-8](?:=[QRBN])?)[+#]?"
NAMED_LINE = re.compile(rf"(\d+)(\.\.\.|\.)({SAN}(?: (?:\d+\.)?{SAN})*)")
UNNUMBERED = re.compile(rf"(?<![\w-])(\.\.\.)?\b({SAN})")
COUNTS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
ITEM = rf"(?:the exchange|(?:a|{'|'.join(COUNTS[2:])}) (?:pawn|knight|bishop|rook|queen|piece)s?)"
ITEMS = rf"{ITEM}(?:(?:, | and ){ITEM})*"
NAMED_MATERIAL = re.compile(
    rf"\b(?:wins?|winning|won|loses|back|gains|gained|is|then|has|by|up|sacrifice) "
    rf"({ITEMS})(?: for ({ITEMS}))?(?! on\b)\b"
)
CAPTURED_MATERIAL = re.compile(rf"\b(?:wins?|winning|won|loses|back) {ITEM}\b(?! on\b)")
# In these kinds a man is named on the square where it is about to stand.
MEN_TO_COME = ("standard_plan", "plan", "trade", "promotion")


def check_men(claim: Claim) -> None:
    for owner, name, squares in NAMED_MEN.findall(claim.text):
        for square in map(chess.parse_square, re.findall(SQUARE, squares)):
            boards = claim.boards if square in claim.squares else [claim.board]
            if claim.kind in MEN_TO_COME:
                boards = claim.boards
            assert any(
                (man := board.piece_at(square))
                and chess.piece_name(man.piece_type) == name
                and owner in ("", chess.COLOR_NAMES[man.color].title())
                for board in boards
            ), "the text names a man that is not there"


def is_playable(board: chess.Board, written: str) -> bool:
    board = board.copy(stack=False)
    for san in re.sub(r"\d+\.", "", written).split():
        try:
            move = board.parse_san(san)
        except ValueError:
            return False
        if board.san_and_push(move) != san:
            return False
    return True


def moves_of(claim: Claim) -> set[tuple[int, chess.Color, str]]:
    """The number, side and SAN of every move that the claim holds."""
    whole = claim.whole
    played = [(board, later.peek()) for board, later in itertools.pairwise(whole)]
    others = [claim.board.parse_uci(move) for move in claim.details.get("alternatives", [])]
    played += [(claim.board, move) for move in others]
    return {(board.fullmove_number, board.turn, board.san(move)) for board, move in played}


def check_moves(claim: Claim) -> None:
    held = moves_of(claim)
    for number, dots, written in NAMED_LINE.findall(claim.text):
        start = (int(number), dots == ".")
        boards = [board for board in claim.whole if (board.fullmove_number, board.turn) == start]
        assert any(is_playable(board, written) for board in boards), "a move cannot be played"
        sans = set(re.sub(r"\d+\.", "", written).split())
        assert sans <= {san for _, _, san in held}, "the text names a move that the claim lacks"


def check_squares(claim: Claim) -> None:
    """Also the moves of plans, which have no number and may look like squares."""
    ideas = {(turn, san) for _, turn, san in moves_of(claim)}
    squares = claim.men + claim.squares + [move.to_square for move in claim.line]
    names = set(map(chess.square_name, squares))
    for dots, word in UNNUMBERED.findall(NAMED_LINE.sub("", claim.text)):
        is_idea = (chess.BLACK, word) in ideas or (not dots and (chess.WHITE, word) in ideas)
        assert is_idea or word in names, "the claim lacks a square or move"
    for file in re.findall(r"\b([a-h])-file", claim.text):
        assert file in {name[0] for name in names}, "the text names a file that the claim lacks"


def read_items(items: str) -> dict[str, int]:
    """Knights and bishops count alike, as "piece"."""
    counts = dict.fromkeys(("pawn", "piece", "rook", "queen"), 0)
    for item in re.findall(ITEM, items):
        count, name = item.removesuffix("s").split()
        if name == "exchange":
            counts["rook"] += 1
            counts["piece"] -= 1
        else:
            counts[name if name in counts else "piece"] += (
                COUNTS.index(count) if count != "a" else 1
            )
    return counts


def keeps_promoted_man(claim: Claim) -> bool:
    promoted: set[chess.Square] = set()
    for move in filter(None, claim.line):
        promoted.discard(move.to_square)
        if move.promotion or move.from_square in promoted:
            promoted = promoted - {move.from_square} | {move.to_square}
    return bool(promoted)


def check_material(claim: Claim) -> None:
    named = NAMED_MATERIAL.findall(claim.text)
    if "material" not in claim.details or not named:
        return
    held = dict(claim.details["material"])
    held["piece"] = held.get("knight", 0) + held.get("bishop", 0)
    won, given = map(read_items, named[-1])
    assert all(won[name] - given[name] == held.get(name, 0) for name in won), "other material"
    if CAPTURED_MATERIAL.search(claim.text):
        assert not keeps_promoted_man(claim), "a promoted man counts as captured"


def check_numbers(claim: Claim) -> None:
    for count in re.findall(r"mate,? in (?:at most )?(\w+)", claim.text):
        if "mate_in" in claim.details:
            stated = COUNTS.index(count) if count in COUNTS else int(count)
            assert stated == claim.details["mate_in"], "the text gives another distance to mate"
    for name in re.findall(r"(White|Black)(?: should play|'s best try| threatens)", claim.text):
        assert name.lower() == chess.COLOR_NAMES[claim.side], "the text names the other side"


def check_text(claim: Claim) -> None:
    check_men(claim)
    check_moves(claim)
    check_squares(claim)
    check_material(claim)
    check_numbers(claim)
