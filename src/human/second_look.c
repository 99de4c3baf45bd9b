#include "human/second_look.h"

#include <math.h>

#include "human/odds.h"
#include "human/second_look_weights.h"

#define LEAST_SEARCHED_PROBABILITY 0.015
#define CENTIPAWNS_PER_LOGIT 270.0

enum {
    // A search that has had its share finishes the depth that it has begun, up to a limit.
    FAVOURITE_NODES = 350,
    SHARED_NODES = 800, // between the likely moves
    CHECK_NODES = 40,   // for an unlikely check, which may be a sacrifice that mates
    OVERRUN_LIMIT = 3,  // in shares
    DEEPEST_SEARCH = 12,
    CENTIPAWN_LIMIT = 3000, // what a mate counts
    EDGE_SOFTENING = 100,   // centipawns; beyond this each further pawn counts for less
};

typedef struct Allowance {
    SearchSignals signals;
    uint64_t nodes;
} Allowance;

// Scores are the mover's, in centipawns.
typedef struct Survey {
    bool is_searched[MAX_MOVES];
    double centipawns[MAX_MOVES];
    double best;
    double second;
} Survey;

Engine *second_look_create_engine(Error *error) {
    EngineOptions options = engine_default_options();
    options.hash_mb = 1;
    return engine_create(&options, error);
}

static void stop_when_spent(void *context, const SearchReport *report) {
    Allowance *allowance = context;
    if (report->nodes >= allowance->nodes) {
        atomic_store(&allowance->signals.stop, true);
    }
}

// The best line, or with a `move` the best that begins with it. It lasts until the next search.
static const SearchLine *search(Engine *engine, const Game *game, Move move, double nodes) {
    Allowance allowance = {.nodes = (uint64_t)ceil(nodes)};
    const MoveList only = {.count = 1, .moves = {move}};
    const SearchRequest request = {.game = game,
                                   .limits = {.depth = DEEPEST_SEARCH,
                                              .nodes = OVERRUN_LIMIT * allowance.nodes,
                                              .root_moves = move == MOVE_NONE ? NULL : &only},
                                   .signals = &allowance.signals,
                                   .on_progress = stop_when_spent,
                                   .context = &allowance};
    return engine_search(engine, &request).lines;
}

static double centipawns_of(const SearchLine *line) {
    const int limit = line->score.kind == SCORE_MATE ? CENTIPAWN_LIMIT : CENTIPAWN_LIMIT - 1;
    return int_clamp(score_rank(line->score), -limit, limit);
}

static double share_of(const PredictedMove *move) {
    return move->probability >= LEAST_SEARCHED_PROBABILITY ? sqrt(move->probability) : 0;
}

static void survey_moves(Engine *engine, const Game *game, const Prediction *prediction,
                         Survey *survey) {
    engine_clear(engine);
    const SearchLine favourite = *search(engine, game, MOVE_NONE, FAVOURITE_NODES);
    double shares = 0;
    for (int i = 0; i < prediction->count; i++) {
        shares += share_of(&prediction->moves[i]);
    }
    survey->best = -CENTIPAWN_LIMIT;
    survey->second = -CENTIPAWN_LIMIT;
    for (int i = 0; i < prediction->count; i++) {
        const PredictedMove *move = &prediction->moves[i];
        const bool is_favourite = move->move == favourite.line.moves[0];
        double nodes = share_of(move) > 0 ? SHARED_NODES * share_of(move) / shares : 0;
        if (nodes == 0 && !is_favourite && move_gives_check(&game->position, move->move)) {
            nodes = CHECK_NODES;
        }
        survey->is_searched[i] = nodes > 0 || is_favourite;
        if (survey->is_searched[i]) {
            const double centipawns =
                centipawns_of(nodes > 0 ? search(engine, game, move->move, nodes) : &favourite);
            survey->centipawns[i] = centipawns;
            survey->second = fmax(survey->second, fmin(survey->best, centipawns));
            survey->best = fmax(survey->best, centipawns);
        }
    }
}

static double chance_between(double higher, double lower) {
    return fmax(sigmoid(higher / CENTIPAWNS_PER_LOGIT) - sigmoid(lower / CENTIPAWNS_PER_LOGIT), 0);
}

static void describe_score(const Survey *survey, double centipawns, double *term) {
    term[LOOK_MATE_APPEAL] = centipawns >= CENTIPAWN_LIMIT ? term[LOOK_FIRST_APPEAL] : 0;
    if (centipawns >= survey->best) {
        term[LOOK_BEST] = 1;
        term[LOOK_BEST_APPEAL] = term[LOOK_FIRST_APPEAL];
        term[LOOK_LEAD] = sqrt(chance_between(survey->best, survey->second));
        term[LOOK_LEAD_APPEAL] = term[LOOK_LEAD] * term[LOOK_FIRST_APPEAL];
        return;
    }
    term[LOOK_CHANCE_LOST] = chance_between(survey->best, centipawns);
    term[LOOK_ROOT_CHANCE_LOST] = sqrt(term[LOOK_CHANCE_LOST]);
    term[LOOK_ROOT_EDGE_LOST] =
        sqrt(asinh(survey->best / EDGE_SOFTENING) - asinh(centipawns / EDGE_SOFTENING));
}

void second_look_terms(Engine *engine, const Game *game, const Prediction *prediction,
                       LookTerms *terms) {
    Survey survey;
    survey_moves(engine, game, prediction, &survey);
    const double skill = human_rating_skill(prediction->rating);
    for (int i = 0; i < prediction->count; i++) {
        const PredictedMove *move = &prediction->moves[i];
        terms[i] = (LookTerms){{
            [LOOK_CONSTANT] = 1,
            [LOOK_FIRST_APPEAL] = log(move->probability + LEAST_CHANCE),
            [LOOK_FIRST_RISK] = log_odds(move->risk),
            [LOOK_UNSEARCHED] = !survey.is_searched[i],
        }};
        if (survey.is_searched[i]) {
            describe_score(&survey, survey.centipawns[i], terms[i].of);
        }
        for (int term = 0; term < LOOK_PLAIN_TERMS; term++) {
            terms[i].of[LOOK_PLAIN_TERMS + term] = skill * terms[i].of[term];
        }
    }
}

static double weigh(const LookTerms *terms, const LookTerms *weights) {
    double sum = 0;
    for (int term = 0; term < LOOK_TERMS; term++) {
        sum += terms->of[term] * weights->of[term];
    }
    return sum;
}

// The weights say what to add to the network's own answer, so zeros leave it as it is.
void second_look_probabilities(const LookTerms *terms, int count, const LookTerms *weights,
                               double *probabilities) {
    double total = 0;
    for (int i = 0; i < count; i++) {
        probabilities[i] = exp(terms[i].of[LOOK_FIRST_APPEAL] + weigh(&terms[i], weights));
        total += probabilities[i];
    }
    for (int i = 0; i < count; i++) {
        probabilities[i] /= total;
    }
}

double second_look_risk(const LookTerms *terms, const LookTerms *weights) {
    return sigmoid(terms->of[LOOK_FIRST_RISK] + weigh(terms, weights));
}

void second_look_correct(Engine *engine, const Game *game, Prediction *prediction) {
    LookTerms terms[MAX_MOVES];
    double probabilities[MAX_MOVES];
    const int count = prediction->count;
    second_look_terms(engine, game, prediction, terms);
    second_look_probabilities(terms, count, &LOOK_APPEAL_WEIGHTS, probabilities);
    for (int i = 0; i < count; i++) {
        prediction->moves[i].probability = probabilities[i];
        prediction->moves[i].risk = second_look_risk(&terms[i], &LOOK_RISK_WEIGHTS);
    }
}
