// One move, judged against the best from the same position, and explained: what it does, what it
// allows or misses, its refutation, and the better move with its point.
#ifndef KIBITZ_EXPLAIN_CONTRAST_JUDGEMENT_H
#define KIBITZ_EXPLAIN_CONTRAST_JUDGEMENT_H

#include "explain/script.h"

typedef struct JudgementRequest {
    StudyRequest study; // of the position before the move, which must be ongoing
    Move move;          // legal there
    // With `study.analysis`: the best line that begins with `move`, scored for the mover, unless
    // the analysis has one. Nothing is then searched again but the probes.
    const AnalysisLine *played;
    // Unless NULL, this is said in place of move_label_of(), for a caller with its own thresholds.
    const MoveLabel *label;
} JudgementRequest;

// The result has its `judgement` set, and its claims are about the move. Free it with
// explanation_free().
Explanation *judgement_create(Analyst *analyst, const JudgementRequest *request, Error *error);

// The steps, for a caller with more to say.

// Opens a script whose study has a main line for each of these legal moves, at most four. They are
// searched side by side with the best move, so that their scores can be compared.
Script *judgement_open(Analyst *analyst, const StudyRequest *request, const MoveList *moves,
                       Error *error);

// `move` begins one of the study's main lines.
Judgement judgement_of(const Study *study, Move move);

// Parts of the story. Each line is a main line of the study; false means that nothing was said.
void judgement_tell_label(Script *script, const Judgement *judgement);
bool judgement_tell_point(Script *script, const Variation *line, MoveRole role);
bool judgement_tell_refutation(Script *script, const Variation *line);
// The opponent's best reply, where that wins nothing outright.
void judgement_tell_reply(Script *script, const Variation *line);
// What a weaker move concedes for good, or else the reply to it.
void judgement_tell_drawback(Script *script, const Variation *line);
// The best move, and what it does that the move of `rival` does not. `role` is ROLE_BETTER or
// ROLE_MORE_EXACT.
void judgement_tell_better_move(Script *script, const Variation *rival, MoveRole role);

// The whole story.
void judgement_tell(Script *script, const Judgement *judgement);

#endif
