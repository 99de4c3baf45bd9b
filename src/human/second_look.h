// Strong players see refutations and sacrifices that lie beyond the lookahead, so the network alone
// has them err too often. The engine therefore searches the likely moves, the checks and its
// own favourite briefly, and a regression on what it finds corrects each move's probability and
// risk. Its weights are few, so they need few positions and stay good while the search is tuned.
#ifndef KIBITZ_HUMAN_SECOND_LOOK_H
#define KIBITZ_HUMAN_SECOND_LOOK_H

#include "human/move_model.h"
#include "search/engine.h"

typedef enum SecondLookTerm {
    LOOK_CONSTANT,
    LOOK_FIRST_APPEAL, // the logarithm of the network's probability
    LOOK_FIRST_RISK,   // the log odds of the network's risk
    LOOK_UNSEARCHED,   // the terms below are then 0
    LOOK_BEST,
    LOOK_BEST_APPEAL, // the first appeal of the best move: people find even an odd-looking one
    LOOK_LEAD,        // the root of the chance by which it leads the others
    LOOK_LEAD_APPEAL, // that times its first appeal
    LOOK_MATE_APPEAL, // the first appeal of a move that forces mate
    LOOK_CHANCE_LOST,
    LOOK_ROOT_CHANCE_LOST,
    LOOK_ROOT_EDGE_LOST, // unlike the chance, this tells moves apart in a decided game
    LOOK_PLAIN_TERMS,
    LOOK_TERMS = 2 * LOOK_PLAIN_TERMS, // each once more, multiplied by the player's skill
} SecondLookTerm;

// A move's terms, or weights for them.
typedef struct LookTerms {
    double of[LOOK_TERMS];
} LookTerms;

// An engine for the functions below; NULL on failure.
Engine *second_look_create_engine(Error *error);

// Corrects the probability and risk of each move, and leaves their order and the error chance.
void second_look_correct(Engine *engine, const Game *game, Prediction *prediction);

// The rest is for the tool that fits the weights.

// Searches, and fills `terms` for each of the prediction's moves, which are likeliest first.
void second_look_terms(Engine *engine, const Game *game, const Prediction *prediction,
                       LookTerms *terms);

// Gives each of `count` moves its corrected probability.
void second_look_probabilities(const LookTerms *terms, int count, const LookTerms *weights,
                               double *probabilities);

double second_look_risk(const LookTerms *terms, const LookTerms *weights);

#endif
