// The options that a UCI engine declares, and the values that they accept.
#ifndef KIBITZ_ANALYST_UCI_OPTIONS_H
#define KIBITZ_ANALYST_UCI_OPTIONS_H

#include "base/buffer.h"
#include "base/error.h"

enum {
    DECLARED_NAME_SIZE = 96,
    DECLARED_CHOICES_SIZE = 512,
};

typedef enum DeclaredType {
    DECLARED_TEXT,
    DECLARED_CHECK,
    DECLARED_SPIN,
    DECLARED_COMBO,
    DECLARED_BUTTON,
} DeclaredType;

typedef struct DeclaredOption {
    char name[DECLARED_NAME_SIZE];
    DeclaredType type;
    int64_t lowest; // of a spin
    int64_t highest;
    char choices[DECLARED_CHOICES_SIZE]; // of a combo: "var A var B"
} DeclaredOption;

// Reads an "option name ... type ..." line. False for any other.
bool declared_option_parse(const char *line, DeclaredOption *option);

// Checks a value, since most engines ignore a bad one in silence. NULL counts as empty.
bool declared_option_accepts(const DeclaredOption *option, const char *value, Error *error);

// Appends the "setoption" command for an accepted value, without a line end.
void declared_option_command(const DeclaredOption *option, const char *value, Buffer *command);

#endif
