"""kibitz ask and kibitz explain --move, with python-chess as the judge of every claim."""

import random

import chess
import pytest

from tools.audit.judge import check_claim
from tools.audit.judge.claim import play

SCHOLAR = "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3"
OUTPOST = "r1bq1rk1/4bppp/p1np1n2/1p1Np3/1P2P3/3P1N2/B1P2PPP/R1BQ1RK1 b - - 2 13"
PINNED = "r1bqkbnr/ppp2ppp/2np4/1B2p3/3PP3/5N2/PPP2PPP/RNBQK2R b KQkq - 0 4"
QUICK = ("--nodes", 20000)
LEVELS = ["beginner", "club", "expert"]


def attackers(board, color, square):
    return {chess.square_name(origin) for origin in board.attackers(color, square)}


def check_relations(claim, board):
    """What the kinds about men and squares say of the board."""
    side = claim["side"] == "white"
    kind, variant = claim["kind"], claim["details"].get("variant")
    squares = [chess.parse_square(man[1:]) for man in claim["men"]]
    others = {man[1:] for man in claim["men"][1:]}
    if kind == "man_role" and variant in ("attacks", "attacks_nothing"):
        targets = board.attacks(squares[0]) & board.occupied_co[not side]
        assert others == {chess.square_name(square) for square in targets}
    elif kind == "man_role" and variant in ("attacked", "not_attacked"):
        assert others == attackers(board, not side, squares[0])
    elif kind == "man_role" and variant in ("guarded", "unguarded"):
        assert others == attackers(board, side, squares[0])
    elif kind == "square_control" and variant != "outpost":
        square = chess.parse_square(claim["squares"][0])
        assert {man[1:] for man in claim["men"]} == attackers(board, side, square)
    elif kind == "loose_men" and variant == "hanging":
        assert all(board.attackers(not side, s) and not board.attackers(side, s) for s in squares)
    elif kind == "allows" and variant == "unguards":
        square = chess.parse_square(claim["squares"][0])
        assert square in board.attacks(squares[0])


def check_answer(fen, answer):
    root = chess.Board(fen)
    assert answer["claims"]
    assert answer["text"] == " ".join(claim["text"] for claim in answer["claims"])
    for claim in answer["claims"]:
        if claim["kind"] != "impossible":  # it quotes the move that cannot be played
            check_claim(root, claim)
        check_relations(claim, play(root, claim["after"])[-1])
    return answer


def ask(kibitz, fen, question, *flags):
    return check_answer(fen, kibitz.json("ask", fen, question, *QUICK, *flags)[0])


def kinds(answer):
    return [claim["kind"] for claim in answer["claims"]]


def wandering_positions(count):
    generator = random.Random(4)
    while count:
        board = chess.Board()
        for _ in range(generator.randrange(6, 70)):
            if not board.is_game_over():
                board.push(generator.choice(list(board.legal_moves)))
        if not board.is_game_over():
            count -= 1
            yield board, generator


@pytest.mark.parametrize("level", LEVELS)
def test_a_blunder_gets_its_refutation_and_a_better_move(kibitz, level):
    result = kibitz.json("explain", SCHOLAR, "--move", "Nf6", "--level", level, *QUICK)[0]
    check_answer(SCHOLAR, result)
    move = result["move"]
    assert (move["move"], move["label"], move["line"]["score"]) == ("g8f6", "blunder", {"mate": 1})
    assert "4.Qxf7#" in result["text"]
    assert f"Better is 3...{move['best_san']}" in result["text"]


def test_the_best_move_is_never_an_error(kibitz):
    for board, _ in wandering_positions(6):
        best = kibitz.json("explain", board.fen(), *QUICK)[0]["lines"][0]["moves"][0]
        result = kibitz.json("explain", board.fen(), "--move", best, *QUICK)[0]
        assert result["move"]["label"] in ("best", "forced")
        assert result["move"]["loss"] == 0


def test_a_slower_mate_is_no_lost_win(kibitz):
    result = kibitz.json("explain", "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "--move", "Kf7", *QUICK)[0]
    assert result["move"]["label"] == "good"


@pytest.mark.parametrize(
    ("move", "code"), [("Nd4", "illegal_move"), ("soon", "bad_move"), ("0000", "illegal_move")]
)
def test_a_move_that_cannot_be_judged_is_refused(kibitz, move, code):
    assert kibitz.json("explain", PINNED, "--move", move, status=1)[0]["error"]["code"] == code


def test_the_threat_is_found_however_it_is_asked_for(kibitz):
    for question in ["What is the threat?", "is my king safe", "what is white's plan"]:
        assert "White threatens mate with 4.Qxf7#." in ask(kibitz, SCHOLAR, question)["text"]


def test_a_reply_is_supposed_and_judged(kibitz):
    answer = ask(kibitz, SCHOLAR, "what if he takes on f7 with the queen?")
    assert answer["claims"][1]["after"] == ["0000"]
    assert "checkmate" in answer["text"]


def test_two_moves_are_compared(kibitz):
    answer = ask(kibitz, SCHOLAR, "Nf6 or g6?")
    assert answer["text"].startswith("3...g6 is much better than 3...Nf6.")


def test_the_best_move_of_one_man_is_found(kibitz):
    answer = ask(kibitz, SCHOLAR, "where should my queen go?")
    assert answer["kind"] == "choice"
    assert answer["claims"][0]["line"][0] in ("d8e7", "d8f6")


def test_a_man_is_described(kibitz):
    text = ask(kibitz, OUTPOST, "What is the knight on d5 doing?")["text"]
    assert "attacks the bishop on e7 and the knight on f6" in text
    assert "outpost" in text


def test_a_term_gets_an_example_only_where_there_is_one(kibitz):
    assert "the knight on c6" in ask(kibitz, PINNED, "what is a pin?")["text"]
    assert kinds(ask(kibitz, chess.STARTING_FEN, "what is a pin?")) == ["definition"]


def test_an_illegal_move_is_told_why(kibitz):
    for question in ["why not Nxd4?", "can my knight take on d4"]:
        answer = ask(kibitz, PINNED, question)
        assert answer["kind"] == "illegal_move"
        assert "the knight on c6 is pinned to its king by the bishop on b5" in answer["text"]


def test_an_unreadable_question_gets_examples_that_can_be_read(kibitz):
    answer = ask(kibitz, OUTPOST, "how do I bake \x1b[31mbread?")
    assert (answer["kind"], answer["nodes"]) == ("unreadable", 0)
    examples = answer["text"].split('"')[1::2]
    assert len(examples) > 3
    assert all("clarification" not in kinds(ask(kibitz, OUTPOST, text)) for text in examples)


def test_a_long_question_is_refused(kibitz):
    refusal = kibitz.json("ask", OUTPOST, "why " * 200, status=1)[0]
    assert refusal["error"]["code"] == "question_too_long"


def test_a_finished_game_is_said_to_be_over(kibitz):
    mated = "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3"
    assert kinds(ask(kibitz, mated, "best move?")) == ["game_over"]
    assert kinds(ask(kibitz, SCHOLAR, "what after Nf6 Qxf7#")) == ["supposition", "game_over"]


def test_either_operand_may_go_without_quotes(kibitz):
    quoted = kibitz("ask", SCHOLAR, "why not Nf6", *QUICK).stdout
    assert kibitz("ask", SCHOLAR, "why", "not", "Nf6", *QUICK).stdout == quoted
    assert kibitz("ask", *SCHOLAR.split(), "why not Nf6", *QUICK).stdout == quoted


def test_the_opening_is_named_if_it_is_known(kibitz):
    board = chess.Board()
    for move in ["e4", "c6", "d4", "d5"]:
        board.push_san(move)
    assert ask(kibitz, board.fen(), "What opening is this?")["text"].startswith(
        "The opening is Caro-Kann"
    )
    unknown = ask(kibitz, "8/8/4k3/8/4K3/8/4P3/8 w - - 0 1", "which opening is it")
    assert unknown["claims"][0]["details"]["variant"] == "unknown"


def test_a_king_in_check_is_shown_its_way_out(kibitz):
    fen = "3r1bk1/pq2Np1p/5Pp1/2p1n3/8/1P5P/P3BPP1/2RQ1RK1 b - - 2 25"
    for question in ["Is my king safe?", "What is the threat?"]:
        answer = ask(kibitz, fen, question)
        assert "is in check from the knight on e7" in answer["text"]
        assert "25..." in answer["text"]


def test_every_suggested_question_is_answered(kibitz):
    for board, _ in wandering_positions(5):
        questions = kibitz.json("explain", board.fen(), *QUICK)[0]["suggested_questions"]
        assert len(questions) >= 3
        for question in questions:
            answer = ask(kibitz, board.fen(), question)
            assert not {"clarification", "impossible"} & set(kinds(answer)), question


def test_answers_hold_on_the_board(kibitz):
    for board, generator in wandering_positions(9):
        moves = [board.san(move) for move in board.legal_moves]
        man = chess.square_name(generator.choice(list(board.piece_map())))
        for question in [
            f"why not {generator.choice(moves)}?",
            f"{moves[0]} or {moves[-1]}?",
            f"what is the piece on {man} doing?",
            f"who controls {generator.choice(chess.SQUARE_NAMES)}?",
            "what if he takes?",
            "is his king safe?",
            "is anything hanging?",
            "what are my weaknesses?",
        ]:
            answer = ask(kibitz, board.fen(), question, "--level", generator.choice(LEVELS))
            assert answer["kind"] != "unreadable"


def test_a_trade_that_is_not_on_the_board_yet_is_weighed(kibitz):
    offered = ask(kibitz, "3q2k1/pp3ppp/8/8/Q7/2P5/1P3PPP/6K1 w - - 0 30", "Should I trade queens?")
    assert offered["kind"] == "choice"
    assert offered["text"].startswith("White cannot trade queens at once, but can offer to.")
    assert "30.Qd4" in offered["text"]
    distant = ask(kibitz, chess.STARTING_FEN, "Should I trade queens?")
    assert distant["kind"] == "best_move"
    assert distant["text"].startswith("White has no trade of queens yet")
    assert len(distant["claims"]) > 1


def variants(kibitz, position, question, *flags):
    (answer,) = kibitz.json("ask", position, question, *flags)
    return [claim["details"].get("variant") for claim in answer["claims"]]


def test_a_pawn_that_can_be_taken_en_passant_is_neither_passed_nor_safe(kibitz):
    position = "4k3/8/8/8/3pP3/8/8/4K2R b - e3 0 30"
    said = variants(kibitz, position, "What is the pawn on e4 doing?", *QUICK)
    assert "en_passant" in said
    assert not {"passed", "not_attacked"} & set(said)
    said = variants(kibitz, position, "Does White have any hanging pieces?", *QUICK)
    assert "en_passant" in said
    assert "none_hanging" not in said


def test_a_mate_that_begins_by_taking_the_queen_endangers_the_king(kibitz):
    position = "q5k1/5ppp/5n2/8/6b1/8/5PPP/RR4K1 b - - 0 30"
    assert variants(kibitz, position, "Is my king safe?", "--nodes", 400000)[0] == "in_danger"


@pytest.mark.parametrize(("flags", "move"), [((), "Qh5"), (("--waiting",), "Nf6")])
def test_a_move_that_has_been_played_is_named_to_whoever_asks_what_went_wrong(kibitz, flags, move):
    game = "1.e4 e5 2.Bc4 Nc6 3.Qh5 Nf6"
    (answer,) = kibitz.json("ask", game, "What did I do wrong?", *flags, *QUICK)
    assert f'ask "Why not {move}?" in the position before it.' in answer["claims"][0]["text"]


def test_a_man_that_only_looks_free_comes_with_its_price(kibitz):
    poisoned = "4r1k1/p4ppp/8/1p6/8/8/P4PPP/1R4K1 w - - 0 1"
    assert {"blunder", "mate"} <= set(variants(kibitz, poisoned, "Is the b5 pawn free?", *QUICK))
    with_luft = "4r1k1/p4ppp/8/1p6/8/7P/P4PP1/1R4K1 w - - 0 1"
    assert "blunder" not in variants(kibitz, with_luft, "Is the b5 pawn free?", *QUICK)
    assert "back_rank" in variants(kibitz, poisoned, "Is my king safe?", *QUICK)
    assert "back_rank" not in variants(kibitz, with_luft, "Is my king safe?", *QUICK)
