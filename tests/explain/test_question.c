#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <string.h>

#include <cmocka.h>

#include "base/random.h"
#include "chess/fen.h"
#include "chess/movegen.h"
#include "explain/ask/answer.h"
#include "explain/ask/glossary.h"
#include "explain/lines.h"
#include "support/explaining.h"
#include "support/positions.h"

// After 1.e4 e5 2.Nf3 Nc6 3.Bc4 Nf6 4.d3 d5, with White to move.
static const char ITALIAN[] =
    "r1bqkb1r/ppp2ppp/2n2n2/3pp3/2B1P3/3P1N2/PPP2PPP/RNBQK2R w KQkq - 0 5";

typedef struct Case {
    const char *text;
    const char *reading;
} Case;

static void append_subject(Buffer *text, const Question *question, const Position *position) {
    switch (question->kind) {
    case QUESTION_THREAT:
    case QUESTION_PLAN:
    case QUESTION_KING_SAFETY:
    case QUESTION_LOOSE_MEN:
    case QUESTION_WEAKNESSES:
    case QUESTION_WORST_PIECE:
    case QUESTION_BEST_PIECE:
        buffer_printf(text, " %s", color_name(question->side));
        break;
    case QUESTION_MAN:
        buffer_printf(text, " %s", square_name(question->square));
        break;
    case QUESTION_TERM:
        buffer_printf(text, " %s", question->term);
        if (question->other_term) {
            buffer_printf(text, " %s", question->other_term);
        }
        break;
    case QUESTION_ILLEGAL_MOVE:
    case QUESTION_NO_SUCH_MAN:
        buffer_printf(text, " %s", question->reason);
        break;
    default:
        for (int i = 0; i < question->moves.count; i++) {
            buffer_printf(text, " %s", san_format(position, question->moves.moves[i]).text);
        }
    }
}

// "move Nf3", "threat Black", "overview after 1.e4 e5"
static void describe(Buffer *text, const Question *question, const Position *root) {
    Position position;
    assert_true(line_replay(root, &question->after, &position));
    buffer_append_text(text, question_kind_name(question->kind));
    append_subject(text, question, &position);
    if (question->after.length > 0) {
        buffer_append_text(text, " after ");
        san_append_line(text, root, question->after.moves, question->after.length);
    }
}

static void expect_readings(const char *fen, const Asker *asker, const Case *cases, size_t count) {
    const Position position = position_from_fen(fen);
    Game game;
    game_init(&game, &position);
    int misread = 0;
    for (size_t i = 0; i < count; i++) {
        Question question;
        Buffer reading = {0};
        question_read(cases[i].text, &game, asker, &question);
        describe(&reading, &question, &position);
        if (strcmp(buffer_text(&reading), cases[i].reading) != 0) {
            print_error("%s: read as \"%s\"\n", cases[i].text, buffer_text(&reading));
            misread++;
        }
        buffer_free(&reading);
    }
    assert_int_equal(misread, 0);
}

static void moves_are_read_in_any_spelling(void **state) {
    (void)state;
    static const Case CASES[] = {
        {"Why not Nc3?", "move Nc3"},
        {"WHY NOT NC3", "move Nc3"},
        {"why not nc3", "move Nc3"},
        {"why 5.Nc3?!", "move Nc3"},
        {"Why not 5. ♘c3", "move Nc3"},
        {"♘ to c3?", "move Nc3"},
        {"b1c3", "move Nc3"},
        {"is knight to c3 any good?", "move Nc3"},
        {"knight c3", "move Nc3"},
        {"can I put my knight on c3", "move Nc3"},
        {"what about moving the b1 knight to c3?", "move Nc3"},
        {"Is Nc3 the best move?", "move Nc3"},
        {"what's the idea behind Nc3", "move Nc3"},
        {"why does the engine dislike Nc3", "move Nc3"},
        {"what happens after Nc3", "move Nc3"},
        {"what if I play Nc3", "move Nc3"},
        {"what's wrong with h3", "move h3"},
        {"is h3 safe", "move h3"},
        {"h2 to h4", "move h4"},
        {"pawn to d4", "move d4"},
        {"should I push the d-pawn?", "move d4"},
        {"why not bb5", "move Bb5"},
        {"Can I take on e5?", "move Nxe5"},
        {"take the pawn on e5", "move Nxe5"},
        {"Q to e2?", "move Qe2"},
        {"take the pawn with exd5", "move exd5"},
        {"develop the bishop with Bg5?", "move Bg5"},
        {"Nxe5, taking the pawn?", "move Nxe5"},
        {"why not Bg5, pinning the knight", "move Bg5"},
        {"is it safe to capture the e5 pawn", "move Nxe5"},
        {"knight takes e5", "move Nxe5"},
        {"take on d5 with the bishop", "move Bxd5"},
        {"e4 takes d5", "move exd5"},
        {"exd?", "move exd5"},
        {"castle", "move O-O"},
        {"Should I castle kingside?", "move O-O"},
        {"what about castling?", "move O-O"},
        {"why not 0-0", "move O-O"},
        {"Nc3 or Bb5?", "comparison Nc3 Bb5"},
        {"Nc3 vs. O-O", "comparison Nc3 O-O"},
        {"which is better, Nc3, Bb3 or exd5", "comparison Nc3 Bb3 exd5"},
        {"is exd5 better than Bb5", "comparison exd5 Bb5"},
        {"compare exd5 and Bb5", "comparison exd5 Bb5"},
        {"can I take on d5", "comparison exd5 Bxd5"},
        {"how about Ng5, attacking f7?", "move Ng5"},
        {"where should my knight on b1 go?", "choice Nbd2 Na3 Nc3"},
        {"what after exd5 Nxd5", "overview after 5.exd5 Nxd5"},
        {"what happens after 5.exd5 Nxd5 6.O-O?", "overview after 5.exd5 Nxd5 6.O-O"},
        {"after exd5 Nxd5, can I castle?", "move O-O after 5.exd5 Nxd5"},
        {"can I castle after exd5 Nxd5?", "move O-O after 5.exd5 Nxd5"},
        {"why not Nxd5 after exd5", "move Nxd5 after 5.exd5"},
        {"Nxd5 or Na5 after exd5?", "comparison Nxd5 Na5 after 5.exd5"},
        {"can Black play Na5 if White plays exd5", "move Na5 after 5.exd5"},
        {"after exd5 can I play Na5", "move Na5 after 5.exd5"},
        {"what if he plays Nxd5 after I play exd5", "move Nxd5 after 5.exd5"},
        {"if I play Nc3, after d4 can I play Ne2?", "move Ne2 after 5.Nc3 d4"},
        {"should I take on c6 after exd5 Bd6", "move dxc6 after 5.exd5 Bd6"},
        {"is h3 good after Bg4?", "move h3 after 5.-- Bg4"},
        {"should I play h3 if he plays Bg4", "move h3 after 5.-- Bg4"},
        {"after Bg4 should I play h3", "move h3 after 5.-- Bg4"},
        {"what should I play after exd5", "best_move after 5.exd5"},
        {"what is Black threatening after Nc3?", "threat Black after 5.Nc3"},
        {"am I losing the exchange after Nc3?", "threat Black after 5.Nc3"},
        {"is e5 hanging after exd5?", "man e5 after 5.exd5"},
        {"is the pawn ending won after exd5 Nxd5?", "verdict after 5.exd5 Nxd5"},
        {"exd5, then Nxd5", "move Nxd5 after 5.exd5"},
        {"is Nc3 good if he plays d4", "move d4 after 5.Nc3"},
        {"who is better after exd5", "verdict after 5.exd5"},
        {"what is the best reply to exd5", "best_move after 5.exd5"},
        {"what does Ng5 threaten?", "threat White after 5.Ng5"},
        {"if I take on e5 and he takes?", "move Nxe5 after 5.Nxe5"},
        {"What if he takes?", "reply"},
        {"what if they take my bishop", "reply"},
        {"can my opponent take on e4", "reply"},
        {"what if Black plays Bg4", "reply"},
        {"what about ...Bg4", "reply"},
        {"is dxc4 a threat?", "reply"},
        {"why did he play d5?", "man d5"},
    };
    expect_readings(ITALIAN, NULL, CASES, ARRAY_LENGTH(CASES));
}

static void topics_are_read_with_their_side(void **state) {
    (void)state;
    static const Case CASES[] = {
        {"What opening is this?", "opening"},
        {"what's this opening called", "opening"},
        {"which opening should I play?", "unreadable"},
        {"my worst piece", "worst_piece White"},
        {"which of Black's pieces is badly placed?", "worst_piece Black"},
        {"what's his most active piece", "best_piece Black"},
        {"is my light-squared bishop good?", "man c4"},
        {"can he checkmate me?", "king_safety White"},
        {"what is he attacking", "loose_men White"},
        {"pin or skewer", "term pin skewer"},
        {"what's the difference between a fork and a pin?", "term fork pin"},
        {"any advice?", "best_move"},
        {"how do i get out of check", "best_move"},
        {"what does overloaded mean", "term overloading"},
        {"What is the threat?", "threat Black"},
        {"whats he threatening", "threat Black"},
        {"what´s the threat", "threat Black"},
        {"what;s the threat", "threat Black"},
        {"any threats?", "threat Black"},
        {"what is the thraet", "threat Black"},
        {"what should I watch out for?", "threat Black"},
        {"am I threatening anything?", "threat White"},
        {"What is Black’s plan?", "plan Black"},
        {"blacks plan", "plan Black"},
        {"what is my opponent's plan", "plan Black"},
        {"what are they trying to do?", "plan Black"},
        {"what is the plan", "plan White"},
        {"Is my king safe?", "king_safety White"},
        {"is the black king in danger", "king_safety Black"},
        {"how safe is his king", "king_safety Black"},
        {"king safety?", "king_safety White"},
        {"am I in check", "king_safety White"},
        {"What is the knight on f6 doing?", "man f6"},
        {"what does my c4 bishop do", "man c4"},
        {"what's his queen doing", "man d8"},
        {"is my bishop on c4 hanging?", "man c4"},
        {"is f7 weak?", "man f7"},
        {"who controls d4", "man d4"},
        {"who is better", "verdict"},
        {"Who's winning?", "verdict"},
        {"am I worse?", "verdict"},
        {"best move", "best_move"},
        {"what should I play?", "best_move"},
        {"what should white do here", "best_move"},
        {"what do I do now", "best_move"},
        {"explain this position", "overview"},
        {"what's going on?", "overview"},
        {"who has more material", "material"},
        {"is anything hanging?", "loose_men White"},
        {"is my back rank weak?", "king_safety White"},
        {"what's hanging?", "loose_men White"},
        {"what is a hanging piece", "term hanging_piece"},
        {"can I win the exchange?", "tactics"},
        {"can I save the exchange?", "threat Black"},
        {"am I up the exchange", "material"},
        {"what is the exchange", "term the_exchange"},
        {"what are Black's weaknesses", "weaknesses Black"},
        {"is there a mate?", "tactics"},
        {"can I win a pawn?", "tactics"},
        {"any tactics here", "tactics"},
        {"What is a skewer?", "term skewer"},
        {"what is a threat", "term threat"},
        {"what's castling", "term castling"},
        {"what does \"en passant\" mean?", "term en_passant"},
        {"define back-rank mate", "term back_rank_mate"},
        {"what are doubled pawns", "term doubled_pawns"},
        {"zugzwang", "term zugzwang"},
        {"is there a fork?", "term fork"},
    };
    expect_readings(ITALIAN, NULL, CASES, ARRAY_LENGTH(CASES));
}

static void nothing_is_guessed(void **state) {
    (void)state;
    static const Case CASES[] = {
        {"", "unreadable"},
        {"???", "unreadable"},
        {"what is the best pizza", "unreadable"},
        {"who won the world cup", "unreadable"},
        {"what is the plan for dinner", "unreadable"},
        {"what is a flibber", "unreadable"},
        {"good night", "unreadable"},
        {"tell me a joke", "unreadable"},
        {"in what year did Kasparov invent Nc3", "unreadable"},
        {"Nd2?", "ambiguous Nbd2 Nfd2"},
        {"knight to d2", "ambiguous Nbd2 Nfd2"},
        {"what is my knight doing", "ambiguous"},
        {"what is the knight on d5 doing", "no_such_man There is no knight on d5."},
        {"why not Qh5",
         "illegal_move 5.Qh5 is illegal: the queen on d1 is blocked by the knight on f3."},
        {"bishop to f7",
         "illegal_move That is not possible: the bishop on c4 is blocked by the pawn on d5."},
        {"castle long", "illegal_move That is not possible: the knight on b1 is in the way."},
        {"take on h5", "illegal_move That is not possible: Black has nothing on h5."},
        {"can I take his queen",
         "illegal_move That is not possible: White has no man that can take a queen."},
    };
    expect_readings(ITALIAN, NULL, CASES, ARRAY_LENGTH(CASES));
}

static void the_asker_settles_who_and_what_is_meant(void **state) {
    (void)state;
    static const Case WAITING[] = {
        {"is my king safe", "king_safety Black"},
        {"what if he takes on e5", "move Nxe5"},
        {"can I take on c4", "reply"},
    };
    expect_readings(ITALIAN, &(Asker){.waits = true}, WAITING, ARRAY_LENGTH(WAITING));
    static const Case FOLLOWING[] = {
        {"why?", "move Nxe5"},
        {"what if he takes?", "move Nxe5 after 5.Nxe5"},
        {"What did I do wrong?", "move Nxe5"},
        {"where did i go wrong", "move Nxe5"},
        {"What was my mistake?", "move Nxe5"},
        {"what's wrong with that?", "move Nxe5"},
    };
    const Position position = position_from_fen(ITALIAN);
    const Asker asker = {.last_move = move_from_text(&position, "Nxe5")};
    expect_readings(ITALIAN, &asker, FOLLOWING, ARRAY_LENGTH(FOLLOWING));
}

static void a_condition_that_has_just_been_played_is_not_played_again(void **state) {
    (void)state;
    const Game game = game_from_moves(FEN_START, "e4 e5 Nf3 Nc6 Bc4");
    Question question;
    question_read("why not Nf6 after Bc4?", &game, NULL, &question);
    assert_int_equal(question.kind, QUESTION_MOVE);
    assert_int_equal(question.after.length, 0);
    assert_int_equal(question.moves.moves[0], move_from_text(&game.position, "Nf6"));
}

static Explanation *answer_without_engine(const Game *game, const Question *question,
                                          Error *error) {
    const Analysis analysis = analysis_from_text(&game->position, "exd5 Nxd5 O-O", (Score){0});
    return answer_create(NULL, &(StudyRequest){.game = game, .analysis = &analysis}, question,
                         error);
}

static Game italian_game(void) {
    const Position position = position_from_fen(ITALIAN);
    Game game;
    game_init(&game, &position);
    return game;
}

static void every_term_can_be_asked_for_and_is_defined(void **state) {
    (void)state;
    const Game game = italian_game();
    for (size_t i = 0; glossary_entry(i); i++) {
        const GlossaryEntry *entry = glossary_entry(i);
        Buffer text = {0};
        buffer_printf(&text, "What does \"%.*s\" mean?", (int)strcspn(entry->spellings, "|"),
                      entry->spellings);
        Question question;
        question_read(buffer_text(&text), &game, NULL, &question);
        assert_string_equal(question.term ? question.term : buffer_text(&text), entry->name);
        Explanation *answer = answer_without_engine(&game, &question, NULL);
        assert_true(claim_is_variant(&answer->claims.claims[0], entry->name));
        explanation_free(answer);
        buffer_free(&text);
    }
}

static void a_question_that_does_not_fit_is_refused(void **state) {
    (void)state;
    const Game game = italian_game();
    const Move illegal = move_make(A1, A8, MOVE_NORMAL);
    const Move legal = move_make(A2, A3, MOVE_NORMAL);
    const Question questions[] = {
        {.kind = QUESTION_MOVE, .moves = {1, {illegal}}},
        {.kind = QUESTION_COMPARISON, .moves = {2, {legal, legal}}},
        {.kind = QUESTION_VERDICT, .after = {1, {illegal}}},
        {.kind = QUESTION_MAN, .square = NO_SQUARE},
        {.kind = QUESTION_TERM, .term = "flibber"},
    };
    for (size_t i = 0; i < ARRAY_LENGTH(questions); i++) {
        Error error;
        assert_null(answer_without_engine(&game, &questions[i], &error));
        assert_string_equal(error.code, "bad_question");
    }
}

static void any_jumble_of_words_gives_legal_moves_only(void **state) {
    (void)state;
    static const char *const WORDS[] = {
        "I",     "he",   "my",   "take",   "back", "on",      "to",     "with", "or",
        "after", "if",   "pawn", "knight", "king", "e5",      "d5",     "e4",   "Nxe5",
        "exd5",  "Nxd5", "O-O",  "castle", "long", "trade",   "threat", "safe", "check",
        "doing", "...",  "-",    "♞",      "\xFF", "promote",
    };
    const Game game = italian_game();
    Random random = {1};
    for (int round = 0; round < 2000; round++) {
        Buffer text = {0};
        for (uint64_t count = random_next(&random) % 8; count > 0; count--) {
            buffer_printf(&text, "%s ", WORDS[random_next(&random) % ARRAY_LENGTH(WORDS)]);
        }
        Question question;
        Position position;
        question_read(buffer_text(&text), &game, NULL, &question);
        assert_true(line_replay(&game.position, &question.after, &position));
        for (int i = 0; i < question.moves.count; i++) {
            assert_true(move_is_legal(&position, question.moves.moves[i]));
        }
        buffer_free(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_are_read_in_any_spelling),
        cmocka_unit_test(topics_are_read_with_their_side),
        cmocka_unit_test(nothing_is_guessed),
        cmocka_unit_test(the_asker_settles_who_and_what_is_meant),
        cmocka_unit_test(a_condition_that_has_just_been_played_is_not_played_again),
        cmocka_unit_test(every_term_can_be_asked_for_and_is_defined),
        cmocka_unit_test(a_question_that_does_not_fit_is_refused),
        cmocka_unit_test(any_jumble_of_words_gives_legal_moves_only),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
