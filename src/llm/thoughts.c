#include "llm/thoughts.h"

#include <string.h>

static const char OPENING[] = "<think>";
static const char CLOSING[] = "</think>";

static bool holds_start_of(const ThoughtFilter *filter, const char *tag) {
    return strncmp(tag, filter->held, filter->held_length) == 0;
}

static void release_held(ThoughtFilter *filter, Buffer *speech) {
    if (!filter->thinking) {
        buffer_append(speech, filter->held, filter->held_length);
    }
    filter->held_length = 0;
}

bool thought_filter_feed(ThoughtFilter *filter, const char *text, Buffer *speech) {
    bool retracted = false;
    for (; *text; text++) {
        if (*text == '<') {
            release_held(filter, speech);
        }
        filter->held[filter->held_length++] = *text;
        if (holds_start_of(filter, OPENING) && filter->held_length == strlen(OPENING)) {
            *filter = (ThoughtFilter){.thinking = true};
        } else if (holds_start_of(filter, CLOSING) && filter->held_length == strlen(CLOSING)) {
            if (!filter->thinking) {
                buffer_truncate(speech, 0);
                retracted = true;
            }
            *filter = (ThoughtFilter){0};
        } else if (!holds_start_of(filter, OPENING) && !holds_start_of(filter, CLOSING)) {
            release_held(filter, speech);
        }
    }
    return retracted;
}
