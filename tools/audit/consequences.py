"""What a claim says will happen, put to Stockfish. docs/audit.md gives the tolerances in words."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass

import chess

from .judge.board import balance, points
from .judge.claim import Claim, play
from .referee import MATE_CP, Opinion, Referee

SLIGHT_CP, CLEAR_CP, WINNING_CP = 40, 100, 220
# Lichess's labels, in points of its winning chances.
INACCURACY, MISTAKE = 5, 10
SURE_MATE_MOVES = 5
DECIDED_CP = 400
PREVENTED_CP = 25
SETTLING_PLIES = 6

# Steps from level, for the claim's side: 1 is slightly better, 2 clearly better, 3 winning.
VERDICTS = {
    "level|book_draw|usual_draw|no_win_found|draws_by_simplifying": 0,
    "slightly_better": 1,
    "clearly_better": 2,
    "winning|book_win|usual_win|wins_by_.*": 3,
}
ENDING_RESULTS = {
    r"simplification \w*won|opposition .*wins|pawn_race (first.*|both_wins)|lucena .*": 3,
    "key_squares (holds|reaches)|square_of_the_pawn (runs|outside|cannot_enter)": 3,
    r"simplification \w*drawn|opposition .*holds|key_squares denied|philidor .*": 0,
    "perpetual_check .*|stalemate_trick (offer|line)|wrong_bishop .*": 0,
    r"simplification \w*lost": -3,
}
# The best that any other move may leave the mover with.
OTHERS_AT_MOST = {
    "others_lose": -2,
    "others_worse": -1,
    "only_advantage": 1,
    "only_win": 2,
    "only_trade_wins": 2,
    "only_trade_is_sure": 2,
}


@dataclass(frozen=True)
class Ruling:
    topic: str
    upheld: bool
    evidence: str


def chances(cp: int) -> float:
    """Lichess's winning chances, from 0 to 100."""
    return 100 / (1 + math.exp(-0.00368208 * max(-1000, min(1000, cp))))


def standing(cp: int) -> int:
    steps = sum(abs(cp) >= limit for limit in (SLIGHT_CP, CLEAR_CP, WINNING_CP))
    return steps if cp > 0 else -steps


def look_up(table: dict[str, int], name: str) -> int | None:
    return next((value for pattern, value in table.items() if re.fullmatch(pattern, name)), None)


def rule_on_standing(topic: str, cp: int, claimed: int) -> Ruling:
    return Ruling(topic, abs(standing(cp) - claimed) <= 1, f"{cp} cp")


def rule_on_mate(opinion: Opinion, winner: chess.Color, moves: int) -> Ruling:
    cp = opinion.cp(winner)
    needed = MATE_CP - moves if moves <= SURE_MATE_MOVES else DECIDED_CP
    return Ruling("mate", cp >= needed, f"{cp} cp")


def shortfall(referee: Referee, board: chess.Board, move: chess.Move) -> float:
    """The winning chances that the move gives away."""
    best = referee.search(board).cp(board.turn)
    return chances(best) - chances(referee.search_move(board, move).cp(board.turn))


def rule_on_advice(referee: Referee, board: chess.Board, move: chess.Move) -> Ruling:
    lost = shortfall(referee, board, move)
    return Ruling("best move", lost < MISTAKE, f"{move} gives away {lost:.0f}")


def settled_balance(boards: list[chess.Board], ply: int, side: chess.Color) -> int:
    """At the first quiet move from `ply` on."""
    for board, later in zip(boards[ply:], boards[ply + 1 :], strict=False):
        move = later.peek()
        if not (board.is_capture(move) or move.promotion or board.is_check() or later.is_check()):
            return balance(board, side)
    return balance(boards[-1], side)


def rule_on_gain(
    referee: Referee, boards: list[chess.Board], winner: chess.Color, won: int, given: int
) -> Ruling:
    """The first `given` moves are taken as played; the rest of the line has to be forced."""
    base, start = balance(boards[0], winner), boards[max(given - 1, 0)]
    opinion = referee.search_move(start, boards[given].peek()) if given else referee.search(start)
    own = boards[: max(given - 1, 0)] + play(start, opinion.line)
    kept = max(settled_balance(own, len(boards) - 1 + extra, winner) for extra in (0, 2, 4)) - base
    evidence = f"{opinion.cp(winner)} cp and {kept} points by {' '.join(opinion.line[:8])}"
    if kept >= max(won - 1, 1) or opinion.cp(winner) > MATE_CP // 2:
        return Ruling("wins material", True, evidence)
    # Stockfish plays otherwise. The line stands if it is as good for both, and keeps its gain.
    ending = referee.search(boards[-1])
    kept = settled_balance(play(boards[-1], ending.line[:SETTLING_PLIES]), 0, winner) - base
    drift = chances(ending.cp(winner)) - chances(opinion.cp(winner))
    evidence += f"; at the end {ending.cp(winner)} cp and {kept} points"
    return Ruling("wins material", abs(drift) < MISTAKE and kept > 0, evidence)


def rule_on_only_move(referee: Referee, claim: Claim, best: chess.Move) -> Ruling:
    others = [move for move in claim.board.legal_moves if move != best]
    other = referee.search(claim.board, others)
    cp = other.cp(claim.side)
    gap = chances(referee.search_move(claim.board, best).cp(claim.side)) - chances(cp)
    upheld = standing(cp) <= OTHERS_AT_MOST[claim.variant] and gap >= INACCURACY
    return Ruling("only move", upheld, f"{other.line[0]} scores {cp} cp, {gap:.0f} less")


def rule_on_equal_moves(referee: Referee, claim: Claim, best: chess.Move) -> Iterator[Ruling]:
    others = list(map(claim.board.parse_uci, claim.details.get("alternatives", [])))
    standard = chances(referee.search_move(claim.board, best).cp(claim.side))
    for move in others or claim.line[:1]:
        gap = standard - chances(referee.search_move(claim.board, move).cp(claim.side))
        yield Ruling("about as good", gap < INACCURACY, f"{move} is {gap:.0f} less")


def rule_on_threat(referee: Referee, claim: Claim) -> Ruling:
    opinion = referee.search_move(claim.moved, claim.line[1])
    if "mate_in" in claim.details:
        ruling = rule_on_mate(opinion, claim.side, claim.details["mate_in"])
    elif claim.variant == "mating_idea":
        ruling = rule_on_standing("", opinion.cp(claim.side), 3)
    else:
        ruling = rule_on_gain(referee, claim.boards[1:], claim.side, points_won(claim), 1)
    if len(claim.path) > 1:
        unpassed = referee.search_move(claim.before, claim.board.peek()).cp(claim.side)
    else:
        unpassed = referee.search(claim.board).cp(claim.side)
    harmless = chances(unpassed) - chances(opinion.cp(claim.side)) >= INACCURACY
    return Ruling("threat", ruling.upheld and not harmless, f"{ruling.evidence}; now {unpassed} cp")


def rule_on_danger(referee: Referee, claim: Claim) -> Ruling:
    if claim.variant == "material":
        ruling = rule_on_gain(referee, claim.boards, claim.side, points_won(claim), 1)
    else:
        ruling = rule_on_standing("", referee.search(claim.end).white_cp, claim.details["standing"])
    return Ruling("threat", ruling.upheld, ruling.evidence)


def rule_on_tempting_move(referee: Referee, claim: Claim) -> Ruling:
    lost = shortfall(referee, claim.board, claim.line[0])
    opinion = referee.search_move(claim.board, claim.line[0])
    if "mate_in" in claim.details:
        ruling = rule_on_mate(opinion, claim.enemy, claim.details["mate_in"])
    elif "material" in claim.details:
        ruling = rule_on_gain(referee, claim.boards, claim.enemy, points_won(claim), 1)
    else:
        ruling = rule_on_standing("", opinion.white_cp, claim.details.get("standing", 0))
    evidence = f"gives away {lost:.0f}; {ruling.evidence}"
    return Ruling("tempting move", ruling.upheld and lost >= INACCURACY, evidence)


def rule_on_failed_recapture(referee: Referee, claim: Claim) -> Ruling:
    """It says that the material is lost all the same, and not that another move is better."""
    if claim.end.is_checkmate():
        opinion = referee.search_move(claim.board, claim.line[0])
        return rule_on_mate(opinion, claim.enemy, len(claim.line) // 2)
    won = balance(claim.end, claim.enemy) - balance(claim.path[0], claim.enemy)
    return rule_on_gain(referee, claim.whole, claim.enemy, won, len(claim.path))


def rule_on_prevention(referee: Referee, claim: Claim) -> Ruling:
    move = chess.Move(claim.men[1], claim.squares[0])
    if not claim.moved.is_legal(move):
        return Ruling("prevents", True, "illegal")
    best = referee.search_move(claim.board, claim.line[0]).cp(claim.enemy)
    cost = best - referee.search_move(claim.moved, move).cp(claim.enemy)
    return Ruling("prevents", cost >= PREVENTED_CP, f"{move} costs {cost} cp")


def rule_on_ready_reply(referee: Referee, claim: Claim) -> Ruling:
    standard = referee.search_move(claim.board, claim.line[0]).cp(claim.side)
    met = referee.search_move(claim.boards[2], claim.line[2]).cp(claim.side)
    return Ruling("prevents", chances(standard) - chances(met) < INACCURACY, f"{met} cp after it")


def rule_on_zugzwang(referee: Referee, board: chess.Board, side: chess.Color) -> Ruling:
    moving, passing = (referee.search(each).cp(side) for each in play(board, ["0000"]))
    upheld = chances(moving) - chances(passing) >= INACCURACY
    return Ruling("ending", upheld, f"{moving} cp, or {passing} cp after a pass")


def points_won(claim: Claim) -> int:
    return points(claim.details["material"])


def rule_on_line(referee: Referee, claim: Claim) -> Ruling:
    """A line that wins material, from the root or from where its count starts."""
    boards = claim.whole[claim.details.get("counted_from_ply", 0) :]
    winner = claim.enemy if claim.kind == "hanging_piece" else claim.side
    given = len(claim.path) if "declined" in claim.details else int(boards[0].turn == winner)
    return rule_on_gain(referee, boards, winner, points_won(claim), given)


def rule_on_verdict(referee: Referee, claim: Claim) -> Ruling:
    opinion = referee.search(claim.path[0])
    claimed = look_up(VERDICTS, claim.variant)
    if claimed is None:
        return rule_on_mate(opinion, claim.side, claim.details["mate_in"])
    return rule_on_standing("verdict", opinion.cp(claim.side), claimed)


def rulings_on(referee: Referee, claim: Claim, best: chess.Move) -> Iterator[Ruling]:
    """None for a claim that only describes the board."""
    result = look_up(ENDING_RESULTS, f"{claim.kind} {claim.variant}")
    if result is not None:
        board = claim.end if claim.kind == "simplification" else claim.board
        yield rule_on_standing("ending", referee.search(board).cp(claim.side), result)
        return
    match claim.kind:
        case "verdict" if re.fullmatch(".*held|locked|builds_fortress", claim.variant):
            pass  # no score can judge a fortress: see fortresses.py
        case "verdict":
            yield rule_on_verdict(referee, claim)
        case "only_move":
            yield rule_on_only_move(referee, claim, best)
        case "equal_moves":
            yield from rule_on_equal_moves(referee, claim, best)
        case "best_move" if claim.variant == "free_choice":
            yield from rule_on_equal_moves(referee, claim, best)
        case _ if "equals_best" in claim.details:
            yield from rule_on_equal_moves(referee, claim, best)
        case "threat" | "creates_threat":
            yield rule_on_threat(referee, claim)
        case "danger":
            yield rule_on_danger(referee, claim)
        case "tempting_reply" if claim.variant == "takes_back":
            yield rule_on_failed_recapture(referee, claim)
        case "tempting_move" | "tempting_reply" if claim.variant != "regained":
            yield rule_on_tempting_move(referee, claim)
        case "restrains" if claim.variant == "ready_reply":
            yield rule_on_ready_reply(referee, claim)
        case "prevents":
            yield rule_on_prevention(referee, claim)
        case "zugzwang":
            yield rule_on_zugzwang(referee, claim.board, claim.side)
        case "spare_tempo":
            yield rule_on_zugzwang(referee, claim.moved, claim.side)
        case "material" | "pawn_ending" | "opposite_bishops":
            pass  # these count what is on the board
        case "failed_defence" if "material" in claim.details:
            won = points_won(claim)
            yield rule_on_gain(referee, claim.boards, claim.side, won, 1)
        case "failed_defence":
            opinion = referee.search_move(claim.board, claim.line[0])
            yield rule_on_mate(opinion, claim.side, claim.details["mate_in"])
        case "gambit":
            pass  # it wins nothing, and its move is judged as the best move
        case _ if claim.details.get("material"):
            yield rule_on_line(referee, claim)
