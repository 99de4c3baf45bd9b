// The command line of kibitz-human.
#ifndef KIBITZ_TOOLS_HUMAN_OPTIONS_H
#define KIBITZ_TOOLS_HUMAN_OPTIONS_H

#include "base/error.h"

enum {
    MAX_GAME_FILES = 64,
};

typedef struct Options {
    const char *command;
    const char *files[MAX_GAME_FILES];
    int file_count;
    const char *cache; // a folder
    const char *output;
    const char *model; // NULL for the embedded one
    const char *half;  // "a", "b", or NULL for both
    const char *part;
    const char *given;  // "game" or "fen"
    const char *engine; // NULL for the built-in one
    const char *capped_source;
    int64_t cap;
    int64_t games; // 0 for all
    int64_t samples;
    int64_t nodes;
    int64_t seed;
} Options;

extern const char USAGE[];

bool options_parse(int argument_count, char **arguments, Options *options, Error *error);

#endif
