// Lines for the user about how a move was chosen, and about what went wrong on the way.
#ifndef KIBITZ_PLAY_NOTES_H
#define KIBITZ_PLAY_NOTES_H

typedef struct Notes {
    void (*take)(void *context, const char *line);
    void *context;
} Notes;

void notes_say(const Notes *notes, const char *format, ...) __attribute__((format(printf, 2, 3)));

#endif
