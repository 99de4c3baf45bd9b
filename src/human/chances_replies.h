// The opponent's replies in one position: how likely each is, and what it leaves us.
#ifndef KIBITZ_HUMAN_CHANCES_REPLIES_H
#define KIBITZ_HUMAN_CHANCES_REPLIES_H

#include "human/chances_search.h"

enum {
    CHANCES_LEAST_NODES = 250, // enough to see a piece that hangs
};

// A reply gets a node of its own if the game gets there this often.
#define CHANCES_LISTED_REACH 0.03

typedef struct Answer {
    Move move;
    double probability;
    double pawns; // the score behind a probability of the softmax; otherwise NAN
    int games;    // behind one from a database
    Appraisal appraisal;
} Answer;

typedef struct Answers {
    Answer listed[MAX_MOVES]; // likeliest first
    int count;
    double others_probability;
    double others_points; // their mean
    double error_chance;  // over all the replies; NAN for the softmax
    int games;            // in the position; 0 unless the probabilities come from them
} Answers;

typedef struct AnswersRequest {
    const Game *game; // ongoing
    double reach;     // the chance to get here
    double nodes;     // to spend
    Move best;        // the engine's, which is always listed; may be MOVE_NONE
    double points;    // ours, if the opponent plays that
} AnswersRequest;

bool chances_find_answers(ChancesSearcher *searcher, const AnswersRequest *request,
                          Answers *answers, Error *error);

#endif
