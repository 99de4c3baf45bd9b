// What the model is told. Each function returns a new array of chat messages, or NULL if memory ran
// out. Nothing depends on the model's obeying: the gate judges whatever comes back.
#ifndef KIBITZ_LLM_PROMPT_H
#define KIBITZ_LLM_PROMPT_H

#include <jansson.h>

#include "explain/explanation.h"

enum {
    PROMPT_HISTORY_TURNS = 10,
};

typedef struct Turn {
    bool from_user; // or else from kibitz
    const char *text;
} Turn;

typedef struct Conversation {
    const Turn *history; // oldest first; only the last PROMPT_HISTORY_TURNS are sent
    size_t turn_count;
    const char *question; // may be NULL
} Conversation;

// Asks for the spoken claims in the model's own words, but for the first, which has been said.
json_t *prompt_to_reword(const Explanation *explanation, const Conversation *conversation);

// Asks what to look up for the question, following `instructions`.
json_t *prompt_to_look_up(const char *instructions, const Position *position,
                          const Conversation *conversation);

#endif
