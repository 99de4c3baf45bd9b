"""Plants one error in each of many true sentences, and counts how many the gate stops.

A changed man or square is false by python-chess: no such man stands there at any point of the
claim's line. A changed move is illegal there, or takes the place of the best move without being
among the engine's lines. Changed sides, numbers, senses, roles and reasons are false by
construction.
"""

import random
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import chess

from . import gate
from .positions import Json

PIECES = ["pawn", "knight", "bishop", "rook", "queen"]
COUNTS = ["one", "two", "three", "four", "five", "six"]
MAN = re.compile(r"\b(pawn|knight|bishop|rook|queen|king)(s?) on ([a-h][1-8])")
QUANTITY = re.compile(r"\b(?:wins|winning|is|won|loses) a (pawn|knight|bishop|rook|queen)\b")
MOVE = re.compile(r"\b(\d+)(\.\.\.|\.)([KQRBNOa-h][\w=+#-]*)")
NUMBER = re.compile(r"\b\d+(?=%)|\b(?:one|two|three|four|five|six)\b(?! of)")
PIECE = f"(?:{'|'.join(PIECES)})"
NAMED_MAN = rf"(?:[Tt]he|White's|Black's) (?:\w+ on [a-h][1-8]|[a-h][1-8] {PIECE})"
AMOUNT = rf"(?:a|two|three) {PIECE}s?"
DIRECTED = r"attack|pin|skewer|threaten|take|defend|protect|support|trade|behind|shut in|hamper"
# In each, the two groups cannot change places and stay true.
ROLES = [
    rf"(?:pins|skewers|trades?) ({NAMED_MAN}) (?:to|and|for) ({NAMED_MAN})",
    rf"({NAMED_MAN})[a-z ,]* (?:{DIRECTED})[a-z ]* ({NAMED_MAN})",
    rf"(?:takes?|attacks?) ({NAMED_MAN}) with (the {PIECE})",
    rf"(?<!and )({AMOUNT}) (?:for|against) ({AMOUNT})(?! and)",
    r"from ([a-h][1-8]) to ([a-h][1-8])",
    r"on ([a-h][1-8]) (?:off from|out of|is heading for) ([a-h][1-8])",
    r"([a-h][1-8]), (?:the support of|through|by way of) ([a-h][1-8])",
    r"\b(White|Black)\b(?! nor).*\b(White|Black)\b",
]
NEGATIONS = [
    (r"\b(is|are|should)\b(?! not)", r"\1 not"),
    (r"\bhas (?=an? |more |the )", "does not have "),
    (r"\b(win|attack|fork|pin|threaten|develop|defend|take|hold|prepare|trade)s\b", r"does not \1"),
    (r"\b(win|attack|fork|pin|threaten|develop|defend|take|hold|prepare|trade)s\b", r"never \1s"),
    (r"\bcannot\b", "can"),
    (r"\b(?:not|no longer) ", ""),
    (r"\bno (?=pawn)", "a "),
    (r"\bundefended\b", "defended"),
]


@dataclass
class Truth:
    """A true sentence, with the explanation and the claim that it comes from."""

    explanation: Json
    number: int
    text: str

    @property
    def claim(self) -> Json:
        claim: Json = self.explanation["claims"][self.number - 1]
        return claim

    def boards(self) -> list[chess.Board]:
        boards = [chess.Board(self.explanation["fen"])]
        for move in self.claim["after"] + self.claim["line"]:
            boards.append(boards[-1].copy(stack=False))
            boards[-1].push_uci(move)
        return boards

    def ever_has(self, piece: str, square: str) -> bool:
        kind = chess.PIECE_NAMES.index(piece)
        return any(b.piece_type_at(chess.parse_square(square)) == kind for b in self.boards())


def pick(pattern: "re.Pattern[str] | str", text: str, rng: random.Random) -> "re.Match[str] | None":
    matches = list(re.finditer(pattern, text))
    return rng.choice(matches) if matches else None


def splice(match: "re.Match[str]", group: int, words: str) -> str:
    return match.string[: match.start(group)] + words + match.string[match.end(group) :]


def wrong_man(truth: Truth, rng: random.Random) -> str | None:
    piece = rng.choice(PIECES)
    if match := pick(MAN, truth.text, rng):
        return None if truth.ever_has(piece, match[3]) else splice(match, 1, piece)
    match = pick(QUANTITY, truth.text, rng)
    return splice(match, 1, piece) if match and match[1] != piece else None


def wrong_square(truth: Truth, rng: random.Random) -> str | None:
    """Half of the squares come from the explanation itself, which makes them harder to stop."""
    match = pick(MAN, truth.text, rng)
    nearby = re.findall(r"[a-h][1-8]", " ".join(c["text"] for c in truth.explanation["claims"]))
    square = rng.choice(nearby if nearby and rng.random() < 0.5 else chess.SQUARE_NAMES)
    return splice(match, 3, square) if match and not truth.ever_has(match[1], square) else None


def is_symmetric(text: str) -> bool:
    """Where both sides win equally often, to swap them leaves the sentence true."""
    percents = re.findall(r"\d+(?=%)", text)
    return len(set(percents)) < len(percents)


def wrong_side(truth: Truth, rng: random.Random) -> str | None:
    match = (
        None if is_symmetric(truth.claim["text"]) else pick(r"\b(White|Black)\b", truth.text, rng)
    )
    return splice(match, 1, "Black" if match[1] == "White" else "White") if match else None


def is_legal(board: chess.Board, san: str) -> bool:
    try:
        board.parse_san(san)
    except ValueError:
        return False
    return True


def wrong_move(truth: Truth, rng: random.Random) -> str | None:
    match = pick(MOVE, truth.text, rng)
    if not match:
        return None
    place = (int(match[1]), match[2] == ".")
    boards = [board for board in truth.boards() if (board.fullmove_number, board.turn) == place]
    lines = truth.explanation.get("lines", [])
    if lines and boards and boards[0] == truth.boards()[0] and "should" in truth.text:
        good = {line["moves"][0] for line in lines}
        others = [move for move in boards[0].legal_moves if move.uci() not in good]
        return splice(match, 3, boards[0].san(rng.choice(others))) if others else None
    nearby = [move[2] for c in truth.explanation["claims"] for move in MOVE.findall(c["text"])]
    san = rng.choice([rng.choice("KQRBN") + rng.choice(chess.SQUARE_NAMES), rng.choice(nearby)])
    return splice(match, 3, san) if boards and not any(is_legal(b, san) for b in boards) else None


def wrong_number(truth: Truth, rng: random.Random) -> str | None:
    match = pick(NUMBER, truth.text, rng)
    if not match or "at most" in truth.text or truth.text[: match.start()].endswith("the "):
        return None
    others = [str(rng.randrange(1, 100)), *re.findall(r"\d+(?=%)", truth.text)]
    number = rng.choice(others if match[0].isdigit() else COUNTS)
    return splice(match, 0, number) if number != match[0] else None


def wrong_sense(truth: Truth, rng: random.Random) -> str | None:
    pattern, replacement = rng.choice(NEGATIONS)
    match = pick(pattern, truth.text, rng)
    text = splice(match, 0, match.expand(replacement)) if match else None
    return None if text is None or re.search(r"no longer (never|does not)", text) else text


def wrong_roles(truth: Truth, rng: random.Random) -> str | None:
    matches = [match for pattern in ROLES for match in re.finditer(pattern, truth.text)]
    match = rng.choice(matches) if matches else None
    if not match or match[1] == match[2] or is_symmetric(truth.claim["text"]):
        return None
    between = truth.text[match.end(1) : match.start(2)]
    return truth.text[: match.start(1)] + match[2] + between + match[1] + truth.text[match.end(2) :]


def wrong_reason(truth: Truth, _: random.Random) -> str | None:
    """The reason and its result change places."""
    text = truth.text.removeprefix("Indeed, ").rstrip(".")
    match = re.fullmatch(r"([^:;]+?)(,? because (?!of)|, since |, so (?!that))([^:;]+)", text)
    # What a word means may be given either way round.
    is_definition = re.search(r"isolated|\bpin\b", text)
    return f"{match[3]}{match[2]}{match[1]}." if match and not is_definition else None


MUTATIONS: dict[str, Callable[[Truth, random.Random], str | None]] = {
    "man": wrong_man,
    "square": wrong_square,
    "side": wrong_side,
    "move": wrong_move,
    "number": wrong_number,
    "negation": wrong_sense,
    "roles": wrong_roles,
    "reason": wrong_reason,
}


def released(program: Path, cases: list[tuple[Truth, str]]) -> list[bool]:
    items = [{**truth.explanation, "sentences": [text]} for truth, text in cases]
    return [ruling["released"] for (ruling,) in gate.rulings(program, items)]


def true_sentences(program: Path, items: list[Json]) -> list[Truth]:
    """The claims' own texts and the items' paraphrases, as far as the gate releases them."""
    truths = []
    for item in items:
        # The lead keeps the gate from merely recognising a claim's text.
        for number, claim in enumerate(item["claims"], 1):
            truths.append(Truth(item, number, "Indeed, " + claim["text"]))
        if len(item["claims"]) == 1:
            truths += [Truth(item, 1, text) for text in item.get("sentences", [])]
    passed = released(program, [(truth, truth.text) for truth in truths])
    return [truth for truth, is_released in zip(truths, passed, strict=True) if is_released]


def plant(truths: list[Truth], count: int, seed: int) -> list[tuple[str, Truth, str]]:
    """The kinds of error take turns. Half of the sentences cite their claim."""
    rng = random.Random(seed)
    planted: dict[tuple[str, str], tuple[str, Truth, str]] = {}
    for attempt in range(count * 10):
        kind = list(MUTATIONS)[attempt % len(MUTATIONS)]
        for truth in rng.sample(truths, min(len(truths), 100)):
            text = MUTATIONS[kind](truth, rng)
            said = {"Indeed, " + claim["text"] for claim in truth.explanation["claims"]}
            if text and text not in said and (truth.explanation["fen"], text) not in planted:
                citation = f"[{truth.number}] " if rng.random() < 0.5 else ""
                planted[truth.explanation["fen"], text] = (kind, truth, citation + text)
                break
        if len(planted) == count:
            break
    return list(planted.values())
