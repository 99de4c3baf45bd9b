// Takes the <think>...</think> of a reasoning model out of its text, which arrives in any pieces.
#ifndef KIBITZ_LLM_THOUGHTS_H
#define KIBITZ_LLM_THOUGHTS_H

#include "base/buffer.h"

// All zeros are a filter at the start of a reply.
typedef struct ThoughtFilter {
    bool thinking;
    char held[sizeof "</think>"]; // what may be the start of a tag
    size_t held_length;
} ThoughtFilter;

// Appends to `speech` what is not thought. Some templates open the tag in the prompt: at a closing
// tag that nothing opened, `speech` is emptied and the result is true.
bool thought_filter_feed(ThoughtFilter *filter, const char *text, Buffer *speech);

#endif
