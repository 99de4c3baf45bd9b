// What is said in answer to each kind of question. The script's study is of the position that is
// asked about, where the game is not over.
#ifndef KIBITZ_EXPLAIN_ASK_REPLIES_H
#define KIBITZ_EXPLAIN_ASK_REPLIES_H

#include "explain/ask/question.h"
#include "explain/script.h"

typedef void (*Reply)(Script *script, const Question *question);

// reply_position.c
void reply_verdict(Script *script, const Question *question);
void reply_best_move(Script *script, const Question *question); // which may be NULL
void reply_threat(Script *script, const Question *question);
void reply_plan(Script *script, const Question *question);
void reply_material(Script *script, const Question *question);
void reply_tactics(Script *script, const Question *question);

// reply_men.c
void reply_king_safety(Script *script, const Question *question);
void reply_man(Script *script, const Question *question);
void reply_ranked_piece(Script *script, const Question *question);
void reply_loose_men(Script *script, const Question *question);
void reply_weaknesses(Script *script, const Question *question);

// reply_moves.c; the study has a main line for each of the moves, or for the best of them.
void reply_comparison(Script *script, const Question *question);
void reply_choice(Script *script, const Question *question);

// reply_words.c. Only the first needs a study with lines.
void reply_term(Script *script, const Question *question);
void reply_opening(Script *script, const Question *question);
void reply_unreadable(Script *script, const Question *question);
void reply_reason(Script *script, const Question *question);
void reply_ambiguous(Script *script, const Question *question);

// A claim of that variant about the root, with no evidence yet.
Claim reply_claim(ClaimKind kind, Color side, const char *variant);

// Runs the detectors and selects. The first so many claims of the study are those that an
// explanation would speak.
int reply_explain(Script *script);

#endif
