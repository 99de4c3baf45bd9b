#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#include "chess/fen.h"
#include "eval/shashin.h"
#include "support/positions.h"

static const double TOLERANCE = 1e-6;

static const char *zone_name_at(int percent) {
    return shashin_zone_info(shashin_zone((Wdl){10 * percent, 0, 1000 - 10 * percent}))->name;
}

static void test_bands_begin_and_end_where_shashchess_has_them(void **state) {
    (void)state;
    static const struct {
        int lowest;
        int highest;
        const char *name;
    } BANDS[] = {
        {0, 5, "High Petrosian"},     {6, 10, "High-Middle Petrosian"},
        {11, 15, "Middle Petrosian"}, {16, 20, "Middle-Low Petrosian"},
        {21, 24, "Low Petrosian"},    {25, 49, "Chaos: Capablanca-Petrosian"},
        {50, 50, "Capablanca"},       {51, 75, "Chaos: Capablanca-Tal"},
        {76, 79, "Low Tal"},          {80, 84, "Middle-Low Tal"},
        {85, 89, "Middle Tal"},       {90, 94, "High-Middle Tal"},
        {95, 100, "High Tal"},
    };
    for (size_t i = 0; i < ARRAY_LENGTH(BANDS); i++) {
        assert_string_equal(zone_name_at(BANDS[i].lowest), BANDS[i].name);
        assert_string_equal(zone_name_at(BANDS[i].highest), BANDS[i].name);
    }
}

static void test_win_probability_counts_half_of_the_draws(void **state) {
    (void)state;
    assert_int_equal(shashin_win_probability((Wdl){20, 960, 20}), 50);
    assert_int_equal(shashin_win_probability((Wdl){56, 937, 7}), 52);
    assert_int_equal(shashin_win_probability((Wdl){560, 440, 0}), 78);
    assert_int_equal(shashin_win_probability((Wdl){4, 992, 4}), 50);
}

static void test_the_two_sides_zones_mirror_each_other(void **state) {
    (void)state;
    for (int win = 0; win <= 1000; win++) {
        for (int loss = 0; win + loss <= 1000; loss++) {
            const Wdl wdl = {win, 1000 - win - loss, loss};
            assert_int_equal(shashin_zone(wdl_flip(wdl)), shashin_zone_flip(shashin_zone(wdl)));
        }
    }
}

static void factors_of(const char *fen, ShashinFactors factors[COLOR_COUNT]) {
    const Position position = position_from_fen(fen);
    shashin_factors(&position, factors);
}

static void test_factors_of_the_start_position(void **state) {
    (void)state;
    ShashinFactors factors[COLOR_COUNT];
    factors_of(FEN_START, factors);
    for (Color color = WHITE; color <= BLACK; color++) {
        assert_int_equal(factors[color].material, 39);
        assert_int_equal(factors[color].mobility, 4);
        assert_int_equal(factors[color].safety, 0);
        assert_float_equal(factors[color].packing_density, 11.0 / 16.0, TOLERANCE);
        assert_float_equal(factors[color].expansion, 1.5, TOLERANCE);
    }
}

static void test_density_counts_only_king_knights_and_pawns(void **state) {
    (void)state;
    ShashinFactors factors[COLOR_COUNT];
    factors_of("r7/8/3k4/8/8/5N2/6P1/B5K1 w - - 0 1", factors);
    assert_float_equal(factors[WHITE].packing_density, 3.0 / 6.0, TOLERANCE);
    assert_float_equal(factors[BLACK].packing_density, 0.0, TOLERANCE);
    assert_float_equal(factors[WHITE].expansion, 7.0 / 4.0, TOLERANCE);
    assert_float_equal(factors[BLACK].expansion, 2.0, TOLERANCE);
}

static void test_an_attacked_king_is_less_safe(void **state) {
    (void)state;
    ShashinFactors factors[COLOR_COUNT];
    factors_of("rnbq1rk1/ppp2p2/8/6NQ/8/3B4/PPP2PPP/R4RK1 b - - 0 1", factors);
    assert_true(factors[BLACK].safety < factors[WHITE].safety - 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_bands_begin_and_end_where_shashchess_has_them),
        cmocka_unit_test(test_win_probability_counts_half_of_the_draws),
        cmocka_unit_test(test_the_two_sides_zones_mirror_each_other),
        cmocka_unit_test(test_factors_of_the_start_position),
        cmocka_unit_test(test_density_counts_only_king_knights_and_pawns),
        cmocka_unit_test(test_an_attacked_king_is_less_safe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
