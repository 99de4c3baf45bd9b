// The parts of a review that need no search: labels, phases, accuracy and the story.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <string.h>

#include <cmocka.h>

#include "chess/fen.h"
#include "chess/pgn_reader.h"
#include "explain/lines.h"
#include "review/story.h"
#include "review/summary.h"
#include "support/positions.h"

static const char *const MOVES =
    "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Nb8 d4 Nbd7 c4";

static Score cp(int amount) {
    return (Score){SCORE_CENTIPAWNS, amount};
}

static Score mate(int moves) {
    return (Score){SCORE_MATE, moves};
}

typedef struct Made {
    PgnGame game;
    ReviewedMove moves[21];
    Review review;
} Made;

// A review in which White's score is `scores[i]` after each ply, and the best move keeps the last.
static Made *make_review_of(const char *moves, const int *scores, int count) {
    Made *made = calloc(1, sizeof *made);
    Error error;
    PgnReader *reader = pgn_reader_open_text(moves, strlen(moves), NULL, &error);
    assert_int_equal(pgn_reader_next(reader, &made->game, NULL, &error), PGN_GAME_READ);
    pgn_reader_close(reader);
    made->review = (Review){.game = &made->game, .moves = made->moves, .move_count = count};
    Position position = made->game.start;
    Random random = {0};
    PgnNodeId node = PGN_ROOT;
    for (int ply = 0; ply < count; ply++) {
        node = made->game.nodes[node].next;
        const int sign = ply % 2 == 0 ? 1 : -1;
        ReviewedMove *move = &made->moves[ply];
        *move = (ReviewedMove){.position = position, .move = made->game.nodes[node].move};
        move->score = cp(scores[ply]);
        move->played.score = cp(sign * scores[ply]);
        move->best.score = cp(sign * (ply > 0 ? scores[ply - 1] : 0));
        move->best.line = line_of_move(random_legal_move(&position, &random));
        move->loss = win_percent(move->best.score) - win_percent(move->played.score);
        move->label = review_label_of(move->best.score, move->played.score, THRESHOLDS_CHANCES);
        position_play(&position, move->move, &position);
    }
    review_summarise(&made->review);
    review_tell_story(&made->review);
    return made;
}

static Made *make_review(const int *scores, int count) {
    return make_review_of(MOVES, scores, count);
}

static void free_made(Made *made) {
    pgn_game_free(&made->game);
    free(made);
}

static void check_summary(const int *scores, int count, double white, double black, int white_loss,
                          int black_loss) {
    Made *made = make_review(scores, count);
    const PlayerSummary *players = made->review.players;
    assert_float_equal(players[WHITE].accuracy, white, 0.01);
    assert_float_equal(players[BLACK].accuracy, black, 0.01);
    assert_int_equal(players[WHITE].average_loss, white_loss);
    assert_int_equal(players[BLACK].average_loss, black_loss);
    free_made(made);
}

static void accuracy_and_loss_are_those_of_lichess(void **state) {
    (void)state;
    check_summary((int[]){-900, -900}, 2, 10.66, 100, 915, 0);
    int late_blunder[21];
    for (int i = 0; i < 21; i++) {
        late_blunder[i] = i < 20 ? 15 : -900;
    }
    check_summary(late_blunder, 21, 46.85, 100, 83, 0);
    check_summary((int[]){-50, 15, -50, 15, -50, 15, -50, 15, -50, 15}, 10, 77.38, 77.38, 65, 65);
    check_summary((int[]){15}, 1, -1, -1, 0, 0);
}

static void labels_follow_the_thresholds(void **state) {
    (void)state;
    const struct {
        Score best;
        Score played;
        MoveLabel by_chances;
        MoveLabel by_centipawns;
    } cases[] = {
        {cp(0), cp(-39), LABEL_GOOD, LABEL_GOOD},
        {cp(0), cp(-40), LABEL_GOOD, LABEL_INACCURACY},
        {cp(0), cp(-90), LABEL_INACCURACY, LABEL_MISTAKE},
        {cp(0), cp(-170), LABEL_BLUNDER, LABEL_MISTAKE},
        {cp(0), cp(-200), LABEL_BLUNDER, LABEL_BLUNDER},
        {cp(0), mate(-9), LABEL_BLUNDER, LABEL_BLUNDER},
        {mate(2), mate(-2), LABEL_BLUNDER, LABEL_BLUNDER},
        // A slower mate, whether the search sees it or not
        {mate(2), mate(7), LABEL_GOOD, LABEL_GOOD},
        {mate(12), cp(800), LABEL_GOOD, LABEL_GOOD},
        // A lost side
        {mate(-4), mate(-1), LABEL_GOOD, LABEL_GOOD},
        {cp(-700), cp(-950), LABEL_GOOD, LABEL_GOOD},
        {cp(-350), cp(-600), LABEL_INACCURACY, LABEL_MISTAKE},
        {cp(-400), mate(-1), LABEL_MISTAKE, LABEL_MISTAKE},
    };
    for (size_t i = 0; i < ARRAY_LENGTH(cases); i++) {
        assert_int_equal(review_label_of(cases[i].best, cases[i].played, THRESHOLDS_CHANCES),
                         cases[i].by_chances);
        assert_int_equal(review_label_of(cases[i].best, cases[i].played, THRESHOLDS_CENTIPAWNS),
                         cases[i].by_centipawns);
    }
    assert_true(review_misses_win(mate(3), cp(0)));
    assert_false(review_misses_win(mate(3), cp(600)));
    assert_false(review_misses_win(cp(400), cp(-400)));
}

static void phases_are_those_of_lichess(void **state) {
    (void)state;
    const char *const lines[] = {"", "d4", "d4 d5"};
    const int mixedness[] = {0, 36, 62};
    for (size_t i = 0; i < ARRAY_LENGTH(lines); i++) {
        const Game game = game_from_moves(FEN_START, lines[i]);
        assert_int_equal(phase_mixedness(&game.position), mixedness[i]);
        assert_int_equal(phase_after(PHASE_OPENING, &game.position), PHASE_OPENING);
        assert_int_equal(phase_after(PHASE_MIDDLEGAME, &game.position), PHASE_MIDDLEGAME);
    }
    const Position rooks = position_from_fen("r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w - - 0 1");
    assert_int_equal(phase_after(PHASE_OPENING, &rooks), PHASE_ENDGAME);
}

static void a_slow_slide_is_noticed(void **state) {
    (void)state;
    Made *made =
        make_review((int[]){0, 0, 0, 45, 45, 90, 90, 135, 135, 180, 180, 225, 225, 270}, 14);
    assert_int_equal(made->review.turning_point_count, 0);
    assert_string_equal(made->review.story[0].claim.text,
                        "From move 2 to move 6, Black slid into a losing position by small steps.");
    free_made(made);
}

static void the_error_that_settled_the_game_is_a_turning_point(void **state) {
    (void)state;
    Made *made = make_review((int[]){0, 900, 0, 700, 0, 500, 0, 250, 250, 300}, 10);
    const Review *review = &made->review;
    assert_int_equal(review->turning_point_count, 3);
    assert_memory_equal(review->turning_points, ((int[]){1, 2, 7}), 3 * sizeof(int));
    assert_non_null(strstr(review->story[1].claim.text, "would have won for White"));
    free_made(made);
}

static void an_error_repeated_in_the_same_position_turns_the_game_once(void **state) {
    (void)state;
    const int scores[] = {-400, 0, 0, 0, -400, -400};
    Made *made = make_review_of("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6", scores, 6);
    assert_true(review_turns_at(&made->review, 0));
    assert_false(review_turns_at(&made->review, 4));
    free_made(made);

    made = make_review_of("Nf3 Nf6 Ng1 Ng8 Nc3 Nf6", scores, 6);
    assert_true(review_turns_at(&made->review, 4));
    free_made(made);
}

static void a_slight_edge_is_not_called_even(void **state) {
    (void)state;
    Made *made = make_review((int[]){0, 400, 60, 60}, 4);
    Buffer story = {0};
    review_append_story(&made->review, &story);
    assert_non_null(strstr(buffer_text(&story), "2.Nf3 left the game close."));
    assert_null(strstr(buffer_text(&story), "even"));
    buffer_free(&story);
    free_made(made);
}

static void the_story_does_not_jump(void **state) {
    (void)state;
    Buffer story = {0};
    Made *made =
        make_review((int[]){0, 400, 400, 400, -400, 400, 400, 400, 0, 0, 0, 0, -600, -600}, 14);
    const Claim *fourth_turn = NULL;
    for (int i = 0; i < made->review.story_count; i++) {
        fourth_turn = made->review.story[i].ply == 8 ? &made->review.story[i].claim : fourth_turn;
    }
    assert_false(review_turns_at(&made->review, 8));
    assert_true(fourth_turn && claim_is_variant(fourth_turn, "winning_to_even"));
    free_made(made);

    // Black's second move gives the lead away, by too little to be a mistake.
    made = make_review((int[]){0, 50, 50, 100, 100, 100}, 6);
    review_append_story(&made->review, &story);
    assert_non_null(strstr(buffer_text(&story), "By move 3 White had the upper hand."));
    buffer_free(&story);
    free_made(made);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(accuracy_and_loss_are_those_of_lichess),
        cmocka_unit_test(labels_follow_the_thresholds),
        cmocka_unit_test(phases_are_those_of_lichess),
        cmocka_unit_test(the_story_does_not_jump),
        cmocka_unit_test(an_error_repeated_in_the_same_position_turns_the_game_once),
        cmocka_unit_test(a_slight_edge_is_not_called_even),
        cmocka_unit_test(a_slow_slide_is_noticed),
        cmocka_unit_test(the_error_that_settled_the_game_is_a_turning_point),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
