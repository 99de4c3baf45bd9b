#include "standings.h"

bool standings_init(Standings *standings, Error *error) {
    *standings = (Standings){.results = calloc(MAX_GAMES, sizeof *standings->results)};
    return standings->results != NULL || error_out_of_memory(error);
}

void standings_free(Standings *standings) {
    free(standings->results);
}

bool standings_has(const Standings *standings, int game) {
    return standings->results[game] != 0;
}

void standings_add(Standings *standings, int game, Outcome outcome) {
    const int half_points =
        game_player(game, WHITE) == 0 ? outcome.white_half_points : 2 - outcome.white_half_points;
    standings->results[game] = (uint8_t)(1 + half_points);
    standings->game_count++;
    standings->by_half_points[half_points]++;
    const int partner = game ^ 1;
    if (standings_has(standings, partner)) {
        standings->pairs.counts[half_points + standings->results[partner] - 1]++;
    }
    if (outcome.ending == ENDING_ADJUDICATED) {
        standings->adjudicated++;
    } else if (outcome.ending != ENDING_NORMAL) {
        standings->forfeits[half_points == 0 ? 0 : 1][outcome.ending]++;
    }
}

static void print_tally(const Standings *standings, FILE *out) {
    const int *counts = standings->by_half_points;
    fprintf(out, "+%d =%d -%d", counts[2], counts[1], counts[0]);
}

static void print_elo(const EloEstimate *estimate, FILE *out) {
    fprintf(out, "%+.1f +/- %.1f", estimate->elo, (estimate->highest - estimate->lowest) / 2);
}

void standings_print_progress(const Standings *standings, const MatchSettings *settings,
                              FILE *out) {
    fprintf(out, "%d/%d games  ", standings->game_count, settings->games);
    print_tally(standings, out);
    if (pentanomial_pairs(&standings->pairs) == 0) {
        return;
    }
    const EloEstimate estimate = elo_estimate(&standings->pairs);
    fputs("  Elo ", out);
    print_elo(&estimate, out);
    if (settings->has_sprt) {
        fprintf(out, "  LLR %.2f",
                sprt_evaluate(&settings->sprt, &standings->pairs).log_likelihood_ratio);
    }
}

static void print_sprt(const Standings *standings, const Sprt *sprt, FILE *out) {
    static const char *const VERDICTS[] = {
        [SPRT_UNDECIDED] = "undecided",
        [SPRT_ACCEPT_ELO0] = "H0 accepted",
        [SPRT_ACCEPT_ELO1] = "H1 accepted",
    };
    const SprtState state = sprt_evaluate(sprt, &standings->pairs);
    fprintf(out, "SPRT:     [%g, %g], LLR %.2f (%.2f, %.2f), %s\n", sprt->elo0, sprt->elo1,
            state.log_likelihood_ratio, state.lower_bound, state.upper_bound,
            VERDICTS[state.verdict]);
}

void standings_print_report(const Standings *standings, const MatchSettings *settings, FILE *out) {
    fprintf(out, "%s against %s\nGames:    %d: ", settings->players[0].name,
            settings->players[1].name, standings->game_count);
    print_tally(standings, out);
    fprintf(out, ", %d adjudicated\n", standings->adjudicated);
    const int *counts = standings->pairs.counts;
    const int pair_count = pentanomial_pairs(&standings->pairs);
    fprintf(out, "Pairs:    %d: [%d, %d, %d, %d, %d]\n", pair_count, counts[0], counts[1],
            counts[2], counts[3], counts[4]);
    if (pair_count > 0) {
        const EloEstimate estimate = elo_estimate(&standings->pairs);
        fputs("Elo:      ", out);
        print_elo(&estimate, out);
        fprintf(out, " (95%%: %+.1f to %+.1f)\n", estimate.lowest, estimate.highest);
    }
    if (settings->has_sprt) {
        print_sprt(standings, &settings->sprt, out);
    }
    for (int i = 0; i < PLAYER_COUNT; i++) {
        const int *forfeits = standings->forfeits[i];
        fprintf(out, "Forfeits: %d on time, %d by illegal move, %d by crash for %s\n",
                forfeits[ENDING_TIME], forfeits[ENDING_ILLEGAL_MOVE], forfeits[ENDING_CRASH],
                settings->players[i].name);
    }
}
