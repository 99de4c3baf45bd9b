// An explanation: a position, its best lines, and the claims that say why.
#ifndef KIBITZ_EXPLAIN_EXPLANATION_H
#define KIBITZ_EXPLAIN_EXPLANATION_H

#include "base/buffer.h"
#include "explain/contrast/move_label.h"
#include "explain/study.h"
#include "knowledge/openings.h"

enum {
    EXPLANATION_MAX_QUESTIONS = 5,
    SUGGESTED_QUESTION_SIZE = 64,
};

// How one move compares with the best, which begins the first line of the analysis.
typedef struct Judgement {
    Move move; // MOVE_NONE if none was judged
    MoveLabel label;
    AnalysisLine played; // the best line that begins with it, for the mover
} Judgement;

// A plain value, but a large one.
typedef struct Explanation {
    Position position;
    GameStatus status;
    Opening opening;
    Level level;
    Score score;       // for White; mate in 0 at checkmate
    Wdl wdl;           // for White
    Analysis analysis; // for the side to move; no lines if the game is over
    uint64_t nodes;    // of all searches
    ClaimList claims;  // first those that are spoken, in reading order, then the others
    int spoken_count;
    int rejected_count; // see Study
    Judgement judgement;
    // What a reader might ask next; question_read() understands each.
    char questions[EXPLANATION_MAX_QUESTIONS][SUGGESTED_QUESTION_SIZE];
    int question_count;
} Explanation;

// Studies the position, runs every detector and selects. Free the result with explanation_free().
Explanation *explanation_create(Analyst *analyst, const StudyRequest *request, Error *error);

// The last step alone, for a caller that has opened a study and run detectors of its own choice.
// Fails if the analyst failed during a probe.
Explanation *explanation_from_study(const Study *study, Error *error);

void explanation_free(Explanation *explanation);

// How many of the spoken claims make the running text. The others are asides.
int explanation_text_count(const Explanation *explanation);

// Appends the spoken sentences as one paragraph: all but the asides, or those of one section.
void explanation_append_text(const Explanation *explanation, Buffer *text);
void explanation_append_section(const Explanation *explanation, Section section, Buffer *text);

#endif
