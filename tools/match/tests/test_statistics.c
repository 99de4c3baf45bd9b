#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <math.h>

#include "base/numbers.h"
#include "base/random.h"
#include "statistics.h"

// Worked out another way: the interval by Python's statistics module from the list of pair scores,
// and the ratio by Newton's method over the five probabilities themselves.
static void figures_match_an_independent_calculation(void **state) {
    (void)state;
    static const struct {
        Pentanomial pairs;
        double elo0, elo1, elo, lowest, highest, ratio;
        SprtVerdict verdict;
    } cases[] = {
        {{{12, 210, 520, 260, 18}}, 0, 10, 10.5626, 2.4772, 18.6594, 3.25737, SPRT_ACCEPT_ELO1},
        {{{40, 300, 500, 240, 20}}, 0, 5, -15.8034, -24.4268, -7.1994, -4.71033, SPRT_ACCEPT_ELO0},
        {{{1, 4, 20, 45, 30}}, 80, 120, 188.5399, 151.4039, 230.0915, 7.14934, SPRT_ACCEPT_ELO1},
    };
    for (size_t i = 0; i < ARRAY_LENGTH(cases); i++) {
        const EloEstimate estimate = elo_estimate(&cases[i].pairs);
        assert_true(fabs(estimate.elo - cases[i].elo) < 1e-3);
        assert_true(fabs(estimate.lowest - cases[i].lowest) < 1e-3);
        assert_true(fabs(estimate.highest - cases[i].highest) < 1e-3);
        const SprtState test =
            sprt_evaluate(&(Sprt){cases[i].elo0, cases[i].elo1, 0.05, 0.05}, &cases[i].pairs);
        assert_true(fabs(test.log_likelihood_ratio - cases[i].ratio) < 1e-4);
        assert_int_equal(test.verdict, cases[i].verdict);
    }
}

static void a_few_pairs_prove_nothing(void **state) {
    (void)state;
    const Sprt sprt = {0, 10, 0.05, 0.1};
    for (int outcome = 0; outcome < PAIR_OUTCOMES; outcome++) {
        Pentanomial pairs = {{0}};
        pairs.counts[outcome] = 3;
        const EloEstimate estimate = elo_estimate(&pairs);
        assert_true(estimate.lowest == -INFINITY && estimate.highest == INFINITY);
        const SprtState test = sprt_evaluate(&sprt, &pairs);
        assert_true(fabs(test.log_likelihood_ratio) < 0.1);
        assert_true(fabs(test.lower_bound - -2.2513) < 1e-4);
        assert_true(fabs(test.upper_bound - 2.8904) < 1e-4);
    }
}

static void equal_engines_pass_about_one_test_in_twenty(void **state) {
    (void)state;
    static const int OUTCOMES[] = {0, 1, 1, 2, 2, 2, 2, 3, 3, 4};
    const Sprt sprt = {0, 50, 0.05, 0.05};
    Random random = {1};
    int passes = 0;
    for (int trial = 0; trial < 600; trial++) {
        Pentanomial pairs = {{0}};
        SprtVerdict verdict = SPRT_UNDECIDED;
        while (verdict == SPRT_UNDECIDED) {
            pairs.counts[OUTCOMES[random_below(&random, ARRAY_LENGTH(OUTCOMES))]]++;
            verdict = sprt_evaluate(&sprt, &pairs).verdict;
        }
        passes += verdict == SPRT_ACCEPT_ELO1;
    }
    assert_in_range(passes, 12, 42);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(figures_match_an_independent_calculation),
        cmocka_unit_test(a_few_pairs_prove_nothing),
        cmocka_unit_test(equal_engines_pass_about_one_test_in_twenty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
