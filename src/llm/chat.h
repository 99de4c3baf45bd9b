// One streamed chat completion, at temperature 0.
#ifndef KIBITZ_LLM_CHAT_H
#define KIBITZ_LLM_CHAT_H

#include <jansson.h>
#include <stdatomic.h>

#include "llm/model.h"

typedef struct ChatRequest {
    json_t *messages; // an array of {"role", "content"}
    json_t *schema;   // a JSON schema for the reply, or NULL
    int max_tokens;   // 0 for the model's own limit
    const atomic_bool *cancel;
    // Gets the reply in pieces, without its reasoning. With `retracted`, all earlier pieces have
    // turned out to be reasoning too. Returning false ends the chat, which is no error.
    bool (*on_text)(void *context, const char *text, bool retracted);
    void *context;
} ChatRequest;

typedef enum ChatEnd {
    CHAT_FAILED, // see the error; some text may have come
    CHAT_COMPLETE,
    CHAT_CUT_OFF, // by the limit on tokens, perhaps in mid-sentence
    CHAT_STOPPED, // by the callback
} ChatEnd;

// A busy server (429, 503) is tried again, as long as the model's timeout allows.
ChatEnd chat_complete(const Model *model, const ChatRequest *request, Error *error);

#endif
