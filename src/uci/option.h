// One UCI option as a row of a table: how it is declared, read and stored.
#ifndef KIBITZ_UCI_OPTION_H
#define KIBITZ_UCI_OPTION_H

#include <stddef.h>
#include <stdio.h>

#include "base/error.h"

enum {
    OPTION_TEXT_SIZE = 4096,
};

typedef enum OptionType {
    OPTION_CHECK,  // stored as a bool
    OPTION_SPIN,   // an int
    OPTION_COMBO,  // an int, the index of the choice
    OPTION_STRING, // a char[OPTION_TEXT_SIZE]
    OPTION_BUTTON, // nothing
} OptionType;

struct Session;

typedef struct Option {
    const char *name;
    OptionType type;
    size_t offset;       // of its field in the settings
    const char *initial; // as a GUI would send it
    int lowest;
    int highest;
    const char *const *choices; // ends with NULL
    // Puts the session's new settings into effect. If it fails, the old ones return. May be NULL.
    bool (*apply)(struct Session *session, Error *error);
} Option;

// The options of one feature.
typedef struct OptionGroup {
    const Option *options;
    size_t count;
} OptionGroup;

void option_declare(const Option *option, FILE *output);

// Checks `value` and stores it in the option's field of `settings`.
bool option_store(const Option *option, const char *value, void *settings, Error *error);

#endif
