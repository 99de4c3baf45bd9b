// What must hold of the classical evaluation in every position.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <string.h>

#include <cmocka.h>

#include "chess/fen.h"
#include "eval/classical.h"
#include "eval/weights.h"
#include "support/positions.h"

enum {
    GAME_COUNT = 60,
    GAME_PLIES = 300,
    HALF_A_PAWN = 50,
};

static void for_random_positions(void (*check)(const Position *position)) {
    Random random = {20};
    for (int game = 0; game < GAME_COUNT; game++) {
        Position position = random_game(&random, 0, game % 2 == 1).position;
        for (int ply = 0; ply < GAME_PLIES; ply++) {
            check(&position);
            const Move move = random_legal_move(&position, &random);
            if (move == MOVE_NONE) {
                break;
            }
            position_play(&position, move, &position);
        }
    }
}

static Position with_colors_swapped(const Position *position) {
    Setup setup;
    position_to_setup(position, &setup);
    for (Square square = A1; square <= H8; square++) {
        const Piece piece = position->board[square_relative(BLACK, square)];
        setup.board[square] =
            piece == NO_PIECE ? NO_PIECE
                              : piece_make(color_opponent(piece_color(piece)), piece_type(piece));
    }
    setup.side_to_move = color_opponent(setup.side_to_move);
    setup.castling_rooks = __builtin_bswap64(setup.castling_rooks);
    setup.en_passant = NO_SQUARE;
    Position swapped;
    position_init(&swapped, &setup);
    return swapped;
}

static void check_symmetry(const Position *position) {
    const Position swapped = with_colors_swapped(position);
    assert_int_equal(classical_evaluate(position), classical_evaluate(&swapped));
}

static void check_trace_matches_search(const Position *position) {
    Trace trace;
    const Value value = classical_trace(position, &trace);
    assert_int_equal(value, classical_evaluate(position));
    assert_int_equal(trace.value, position->side_to_move == WHITE ? value : -value);
}

static void check_trace_sums(const Position *position) {
    Trace trace;
    classical_trace(position, &trace);
    Value by_instance = 0;
    for (int i = 0; i < trace.instance_count; i++) {
        const TraceInstance *instance = &trace.instances[i];
        by_instance += instance->color == WHITE ? instance->value : -instance->value;
    }
    Value by_term = 0;
    for (Term term = 0; term < TERM_COUNT; term++) {
        by_term += trace_balance(&trace, term, WHITE);
    }
    assert_int_equal(by_instance, trace.value);
    assert_int_equal(by_term, trace.value);
    assert_int_equal(trace_group_value(&trace, ALL_GROUPS, WHITE) -
                         trace_group_value(&trace, ALL_GROUPS, BLACK),
                     trace.value);
}

static void check_instances(const Position *position) {
    Trace trace;
    classical_trace(position, &trace);
    for (int i = 0; i < trace.instance_count; i++) {
        const TraceInstance *instance = &trace.instances[i];
        const TermInfo *info = term_info(instance->term);
        assert_in_range(instance->grade, 0, info->grade_count - 1);
        assert_int_equal(instance->men & ~position->by_color[instance->color], 0);
        if (info->sense != SENSE_RELATIVE) {
            assert_true(info->sense == SENSE_STRENGTH ? instance->value >= 0
                                                      : instance->value <= 0);
        }
    }
}

// Evaluating one group alone gives what the trace credits to it, but for rounding.
static void check_groups(const Position *position) {
    Trace trace;
    classical_trace(position, &trace);
    const Color us = position->side_to_move;
    for (TermGroups group = GROUP_MATERIAL; group < GROUP_ENDGAME; group *= 2) {
        const Value traced = trace_group_value(&trace, group, us) -
                             trace_group_value(&trace, group, color_opponent(us));
        assert_in_range(abs(classical_evaluate_groups(position, group) - traced), 0, 3);
    }
    assert_int_equal(classical_evaluate_groups(position, 0), 0);
}

static void test_colors_are_treated_alike(void **state) {
    (void)state;
    for_random_positions(check_symmetry);
}

static void test_traced_equals_untraced(void **state) {
    (void)state;
    for_random_positions(check_trace_matches_search);
}

static void test_trace_sums_to_the_value(void **state) {
    (void)state;
    for_random_positions(check_trace_sums);
}

static void test_instances_keep_their_terms_meaning(void **state) {
    (void)state;
    for_random_positions(check_instances);
}

static void test_groups_can_be_switched_off(void **state) {
    (void)state;
    for_random_positions(check_groups);
}

static void test_term_names_are_distinct_snake_case(void **state) {
    (void)state;
    for (Term term = 0; term < TERM_COUNT; term++) {
        const char *name = term_name(term);
        assert_non_null(name);
        assert_int_equal(strspn(name, "abcdefghijklmnopqrstuvwxyz_"), strlen(name));
        for (Term earlier = 0; earlier < term; earlier++) {
            assert_string_not_equal(name, term_name(earlier));
        }
    }
}

static void test_start_position_is_worth_the_move(void **state) {
    (void)state;
    const Position start = position_from_fen(FEN_START);
    assert_int_equal(classical_evaluate(&start), CLASSICAL_WEIGHTS[TERM_TEMPO][0].middlegame);
}

static Value value_of(const char *fen) {
    const Position position = position_from_fen(fen);
    return classical_evaluate(&position);
}

static void test_castling_improves_an_open_game(void **state) {
    (void)state;
    assert_true(value_of("r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/3P1N2/PPP2PPP/RNBQ1RK1 w kq - 0 1") >
                value_of("r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/3P1N2/PPP2PPP/RNBQK2R w KQkq - 0 1"));
}

static void test_known_draws_are_near_zero(void **state) {
    (void)state;
    assert_in_range(value_of("4k3/8/8/8/8/8/8/1NN1K3 w - - 0 1"), 0, HALF_A_PAWN);
    assert_in_range(value_of("7k/8/8/7P/8/8/4B3/4K3 w - - 0 1"), 0, HALF_A_PAWN);
    assert_true(value_of("7k/8/8/7P/8/8/3B4/4K3 w - - 0 1") > 300);
}

static void test_bare_king_is_driven_to_the_mating_corner(void **state) {
    (void)state;
    assert_true(value_of("3k4/8/3K4/8/8/8/8/R7 w - - 0 1") >
                value_of("8/8/3K4/8/3k4/8/8/R7 w - - 0 1"));
    assert_true(value_of("7k/8/5K2/8/8/8/8/2BN4 w - - 0 1") >
                value_of("k7/8/2K5/8/8/8/8/2BN4 w - - 0 1"));
}

static void test_nine_queens_stay_within_the_limit(void **state) {
    (void)state;
    assert_in_range(value_of("7k/6pp/8/8/8/QQQQQ3/QQQQ4/KRRBBNN1 w - - 0 1"), 5000,
                    VALUE_EVALUATION_LIMIT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_colors_are_treated_alike),
        cmocka_unit_test(test_traced_equals_untraced),
        cmocka_unit_test(test_trace_sums_to_the_value),
        cmocka_unit_test(test_instances_keep_their_terms_meaning),
        cmocka_unit_test(test_groups_can_be_switched_off),
        cmocka_unit_test(test_term_names_are_distinct_snake_case),
        cmocka_unit_test(test_start_position_is_worth_the_move),
        cmocka_unit_test(test_castling_improves_an_open_game),
        cmocka_unit_test(test_known_draws_are_near_zero),
        cmocka_unit_test(test_bare_king_is_driven_to_the_mating_corner),
        cmocka_unit_test(test_nine_queens_stay_within_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
