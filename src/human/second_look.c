#include "human/second_look.h"

#include <math.h>

#include "human/second_look_weights.h"

#define LEAST_SEARCHED_PROBABILITY 0.015
#define LEAST_CHANCE 1e-9 // keeps logarithms finite
#define CENTIPAWNS_PER_LOGIT 270.0

enum {
    SHARED_NODES = 1100, // a move that has had its share finishes the depth that it has begun
    OVERRUN_LIMIT = 4,   // unless that takes this many shares
    DEEPEST_SEARCH = 12,
    CENTIPAWN_LIMIT = 3000,
    EDGE_SOFTENING = 100, // centipawns; beyond this each further pawn counts for less
    MIDDLE_RATING = 1600,
    RATING_UNIT = 800,
};

typedef struct Allowance {
    SearchSignals signals;
    uint64_t nodes;
} Allowance;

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

static double search_centipawns(Engine *engine, const Game *game, Move move, double nodes) {
    Allowance allowance = {.nodes = (uint64_t)ceil(nodes)};
    const MoveList only = {.count = 1, .moves = {move}};
    const SearchRequest request = {.game = game,
                                   .limits = {.depth = DEEPEST_SEARCH,
                                              .nodes = OVERRUN_LIMIT * allowance.nodes,
                                              .root_moves = &only},
                                   .signals = &allowance.signals,
                                   .on_progress = stop_when_spent,
                                   .context = &allowance};
    const Score score = engine_search(engine, &request).lines[0].score;
    return int_clamp(score_rank(score), -CENTIPAWN_LIMIT, CENTIPAWN_LIMIT);
}

// Scores the likely moves, and returns how many they are.
static int search_likely_moves(Engine *engine, const Game *game, const Prediction *prediction,
                               double *centipawns) {
    const PredictedMove *moves = prediction->moves;
    int count = 0;
    double shares = 0;
    while (count < prediction->count && moves[count].probability >= LEAST_SEARCHED_PROBABILITY) {
        shares += sqrt(moves[count++].probability);
    }
    engine_clear(engine);
    for (int i = 0; i < count; i++) {
        const double nodes = SHARED_NODES * sqrt(moves[i].probability) / shares;
        centipawns[i] = search_centipawns(engine, game, moves[i].move, nodes);
    }
    return count;
}

static double sigmoid(double log_odds) {
    return 1 / (1 + exp(-log_odds));
}

static void describe_loss(double best, double centipawns, double *term) {
    const double chance =
        sigmoid(best / CENTIPAWNS_PER_LOGIT) - sigmoid(centipawns / CENTIPAWNS_PER_LOGIT);
    const double edge = asinh(best / EDGE_SOFTENING) - asinh(centipawns / EDGE_SOFTENING);
    term[LOOK_BEST] = centipawns >= best;
    term[LOOK_CHANCE_LOST] = chance;
    term[LOOK_ROOT_CHANCE_LOST] = sqrt(fmax(chance, 0));
    term[LOOK_ROOT_EDGE_LOST] = sqrt(fmax(edge, 0));
}

void second_look_terms(Engine *engine, const Game *game, const Prediction *prediction,
                       LookTerms *terms) {
    double centipawns[MAX_MOVES];
    const int searched = search_likely_moves(engine, game, prediction, centipawns);
    double best = -CENTIPAWN_LIMIT;
    for (int i = 0; i < searched; i++) {
        best = fmax(best, centipawns[i]);
    }
    const double skill = (double)(prediction->rating - MIDDLE_RATING) / RATING_UNIT;
    for (int i = 0; i < prediction->count; i++) {
        const PredictedMove *move = &prediction->moves[i];
        terms[i] = (LookTerms){{
            [LOOK_CONSTANT] = 1,
            [LOOK_FIRST_APPEAL] = log(move->probability + LEAST_CHANCE),
            [LOOK_FIRST_RISK] = log((move->risk + LEAST_CHANCE) / (1 - move->risk + LEAST_CHANCE)),
            [LOOK_UNSEARCHED] = i >= searched,
        }};
        if (i < searched) {
            describe_loss(best, centipawns[i], terms[i].of);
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
