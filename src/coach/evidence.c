#include "coach/evidence.h"

#include <math.h>

static const double SIGNIFICANCE = 0.05;
static const double OCCASIONAL = 0.1; // the share of games that a recurring fault must exceed

static void add_count(Count *sum, Count count) {
    sum->moves += count.moves;
    sum->errors += count.errors;
}

Comparison evidence_compare(const Split *games, int count) {
    Comparison result = {.p = 1};
    int games_outside = 0;
    for (int i = 0; i < count; i++) {
        add_count(&result.inside, games[i].inside);
        add_count(&result.outside, games[i].outside);
        result.games_inside += games[i].inside.moves > 0;
        games_outside += games[i].outside.moves > 0;
    }
    result.tested =
        result.games_inside >= EVIDENCE_MIN_GAMES && games_outside >= EVIDENCE_MIN_GAMES;
    if (!result.tested) {
        return result;
    }
    const double moves = result.inside.moves + result.outside.moves;
    const double rate = (result.inside.errors + result.outside.errors) / moves;
    const double share = result.inside.moves / moves;
    double excess = 0;
    double variance = 0;
    for (int i = 0; i < count; i++) {
        const double inside = games[i].inside.errors - rate * games[i].inside.moves;
        const double outside = games[i].outside.errors - rate * games[i].outside.moves;
        const double term = (1 - share) * inside - share * outside;
        excess += term;
        variance += term * term;
    }
    // A few games can agree by luck, so the variance is never less than that of independent moves.
    variance = fmax(variance, moves * rate * (1 - rate) * share * (1 - share));
    result.p = variance > 0 ? erfc(excess / sqrt(2 * variance)) / 2 : 1;
    return result;
}

double evidence_recurrence(int hits, int games) {
    double log_chance = games * log(OCCASIONAL); // of a fault in every game
    double p = 0;
    for (int count = games; count >= hits && count >= 0; count--) {
        p += exp(log_chance);
        log_chance += log(count * (1 - OCCASIONAL) / ((games - count + 1) * OCCASIONAL));
    }
    return fmin(p, 1);
}

bool evidence_holds(double p, int tests) {
    return p * tests <= SIGNIFICANCE;
}

double count_rate(Count count) {
    return count.moves > 0 ? 100.0 * count.errors / count.moves : 0;
}
