// For a question that the built-in reader cannot read, the model picks what to look up. It picks
// from a fixed list, and kibitz does the looking, so the worst it can do is miss the point.
#ifndef KIBITZ_LLM_LOOK_UP_H
#define KIBITZ_LLM_LOOK_UP_H

#include "explain/ask/question.h"
#include "llm/model.h"
#include "llm/prompt.h"

// Fills `question`, or leaves it alone if the model finds that no look-up fits. False if the model
// failed, or picked something that does not exist.
bool look_up_pick(const Model *model, const Position *position, const Conversation *conversation,
                  const atomic_bool *cancel, Question *question, Error *error);

#endif
