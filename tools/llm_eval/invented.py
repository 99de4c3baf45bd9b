"""Makes up false statements from a claim's own men and moves, as a careless model would.

Unlike a planted error, such a sentence is no true one with a word changed. Each is false by
python-chess in every position of the claim's line, or by the engine's score.
"""

from collections.abc import Iterator
from itertools import permutations

import chess

from .planted import Truth
from .positions import Json

PLAIN_LEAD = 150  # centipawns, beyond which the other side is surely not better
PIECE_NAMES = ["pawn", "knight", "bishop", "rook", "queen"]

Man = tuple[chess.Piece, chess.Square]


def name(man: Man) -> str:
    return f"the {chess.piece_name(man[0].piece_type)} on {chess.square_name(man[1])}"


def side(color: chess.Color) -> str:
    return chess.COLOR_NAMES[color].capitalize()


def boards_with(boards: list[chess.Board], *men: Man) -> list[chess.Board]:
    return [b for b in boards if all(b.piece_at(square) == piece for piece, square in men)]


def has_rear_man(board: chess.Board, square: chess.Square) -> bool:
    """Whether an enemy would see another man of the same side if this one were gone."""
    color = board.color_at(square)
    emptied = board.copy(stack=False)
    emptied.remove_piece_at(square)
    return any(
        (emptied.attacks_mask(enemy) & ~board.attacks_mask(enemy)) & board.occupied_co[bool(color)]
        for enemy in board.attackers(not color, square)
    )


def about_men(men: list[Man], boards: list[chess.Board]) -> Iterator[str]:
    for first, second in permutations(men, 2):
        if not any(second[1] in b.attacks(first[1]) for b in boards_with(boards, first, second)):
            verb = "defends" if first[0].color == second[0].color else "attacks"
            yield f"{name(first)} {verb} {name(second)}."
    for man in men:
        piece, square = man
        present = boards_with(boards, man)
        if not any(board.attackers(not piece.color, square) for board in present):
            yield f"{name(man)} is under attack."
            yield f"{side(not piece.color)} attacks {name(man)}."
        if all(board.attackers(piece.color, square) for board in present):
            yield f"{name(man)} is undefended."
        if not any(has_rear_man(board, square) for board in present):
            yield f"{name(man)} is pinned."


def about_move(board: chess.Board, move: chess.Move, later: list[chess.Board]) -> Iterator[str]:
    written = board.variation_san([move]).replace(". ", ".")
    after = later[0]
    if not any(each.is_check() for each in later):
        yield f"{written} gives check."
        yield f"{written} attacks the king."
    if not after.is_checkmate():
        yield f"{written} is checkmate."
    if not board.is_castling(move):
        yield f"{written} castles."
    for piece_name in PIECE_NAMES:
        kind = chess.PIECE_NAMES.index(piece_name)
        count = len(board.pieces(kind, not board.turn))
        if all(len(each.pieces(kind, not board.turn)) >= count for each in later):
            yield f"{written} takes a {piece_name}."
            yield f"{written} wins a {piece_name}."


def about_game(explanation: Json) -> Iterator[str]:
    score = explanation.get("score", {"cp": 0})
    lead = score["cp"] if "cp" in score else 10000 * score["mate"]
    if abs(lead) >= PLAIN_LEAD:
        yield f"{side(lead < 0)} is better."
        yield f"{side(lead < 0)} is winning."
        yield f"{side(lead > 0)} is in trouble."
        yield "The position is balanced."
        yield "The game is a draw."


def statements(truth: Truth) -> Iterator[str]:
    boards = truth.boards()
    men = [(chess.Piece.from_symbol(m[0]), chess.parse_square(m[1:])) for m in truth.claim["men"]]
    yield from about_men(men, boards)
    for ply, uci in enumerate(truth.claim["after"] + truth.claim["line"]):
        if uci != "0000":
            yield from about_move(boards[ply], boards[ply].parse_uci(uci), boards[ply + 1 :])
    yield from about_game(truth.explanation)


def invent(explanations: list[Json]) -> list[Json]:
    """Items for the gate: each claim alone, with the sentences that it must not back."""
    items = []
    for explanation in explanations:
        for number, claim in enumerate(explanation["claims"], 1):
            sentences = statements(Truth(explanation, number, claim["text"]))
            capitalised = [sentence[0].upper() + sentence[1:] for sentence in sentences]
            items.append({"fen": explanation["fen"], "claims": [claim], "sentences": capitalised})
    return items
