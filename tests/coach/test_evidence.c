// The tests behind a report's findings: their arithmetic, their false alarms and their power.
#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#include "base/random.h"
#include "coach/evidence.h"

enum {
    PLAYERS = 2000,
    MOST_GAMES = 60,
};

static Count play_moves(Random *random, int moves, int per_mille) {
    Count count = {.moves = moves};
    for (int i = 0; i < moves; i++) {
        count.errors += (int)random_below(random, 1000) < per_mille;
    }
    return count;
}

// One game in five goes badly throughout, so errors come in runs.
static double share_flagged(int games, bool whole_games, int factor) {
    Random random = {1};
    int flagged = 0;
    for (int player = 0; player < PLAYERS; player++) {
        Split splits[MOST_GAMES] = {0};
        for (int i = 0; i < games; i++) {
            const int rate = random_below(&random, 5) == 0 ? 250 : 40;
            if (!whole_games || i % 3 == 0) {
                const int moves = 5 + (int)random_below(&random, 25);
                splits[i].inside = play_moves(&random, moves, rate * factor);
            }
            if (!whole_games || i % 3 != 0) {
                splits[i].outside = play_moves(&random, 25, rate);
            }
        }
        flagged += evidence_holds(evidence_compare(splits, games).p, 1);
    }
    return (double)flagged / PLAYERS;
}

static void false_alarms_stay_near_five_percent(void **state) {
    (void)state;
    for (int games = 15; games <= MOST_GAMES; games *= 2) {
        assert_true(share_flagged(games, false, 1) < 0.06);
        assert_true(share_flagged(games, true, 1) < 0.06);
    }
}

static void a_real_difference_is_found(void **state) {
    (void)state;
    assert_true(share_flagged(MOST_GAMES, false, 2) > 0.95);
    assert_true(share_flagged(MOST_GAMES, true, 3) > 0.8);
}

static void one_terrible_game_proves_nothing(void **state) {
    (void)state;
    Split splits[20];
    for (int i = 0; i < 20; i++) {
        splits[i] = (Split){{10, i == 0 ? 10 : 0}, {30, 0}};
    }
    assert_false(evidence_holds(evidence_compare(splits, 20).p, 1));
    assert_false(evidence_compare(splits, EVIDENCE_MIN_GAMES - 1).tested);
}

static void recurrence_is_the_binomial_tail(void **state) {
    (void)state;
    assert_true(fabs(evidence_recurrence(3, 3) - 0.001) < 1e-12);
    assert_true(fabs(evidence_recurrence(1, 10) - (1 - pow(0.9, 10))) < 1e-12);
    assert_true(fabs(evidence_recurrence(5, 10) - 0.0016349374) < 1e-9);
    assert_true(fabs(evidence_recurrence(1000, 10000) - 0.505) < 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(false_alarms_stay_near_five_percent),
        cmocka_unit_test(a_real_difference_is_found),
        cmocka_unit_test(one_terrible_game_proves_nothing),
        cmocka_unit_test(recurrence_is_the_binomial_tail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
