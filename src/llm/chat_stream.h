// Reads the body of a chat completion as it arrives: server-sent events in the dialects of vLLM,
// llama.cpp and Ollama, or one object from a server that does not stream.
#ifndef KIBITZ_LLM_CHAT_STREAM_H
#define KIBITZ_LLM_CHAT_STREAM_H

#include "base/error.h"
#include "llm/thoughts.h"

enum {
    CHAT_STREAM_MAX_LINE = 1 << 20,   // bytes
    CHAT_STREAM_MAX_SPEECH = 1 << 16, // bytes of text in a whole reply, thoughts aside
};

// All zeros are a stream at its start. Free it with chat_stream_free().
typedef struct ChatStream {
    Buffer speech;  // new text, which the caller may take and truncate
    bool retracted; // the text before `speech` was thought after all; the caller may clear this
    bool ended;     // by [DONE] or by a failure: read no further
    bool finished;  // the server gave a reason for stopping
    bool cut_off;   // and it was not that the model had said all
    bool failed;
    Error failure;

    Buffer line;
    Buffer loose; // lines that are no part of any event
    size_t speech_length;
    ThoughtFilter thoughts;
} ChatStream;

void chat_stream_feed(ChatStream *stream, const char *bytes, size_t size);

// At the end of the body. True if the reply was whole; otherwise model_failed, with the cause.
bool chat_stream_finish(ChatStream *stream, Error *error);

void chat_stream_free(ChatStream *stream);

// The cause in the body of a refusal, in any of the servers' forms, made printable.
void chat_refusal_cause(const char *body, char *cause, size_t size);

#endif
