// A command line, checked against its command's table. Flags may come before, between or after the
// operands. Where a flag that takes one value is repeated, the last counts.
#ifndef KIBITZ_CLI_ARGUMENTS_H
#define KIBITZ_CLI_ARGUMENTS_H

#include <stdint.h>

#include "base/buffer.h"
#include "cli/command.h"

enum {
    MAX_COMMAND_FLAGS = 64,
};

typedef struct GivenFlag {
    const Flag *flag;
    const char *value; // "" for a switch
} GivenFlag;

// The strings are the program's own arguments, and last as long as it does.
struct Arguments {
    const Command *command;
    bool json;
    const char **operands;
    int operand_count;
    GivenFlag *given; // in the order typed
    int given_count;
};

// Lists every flag that the command takes, and returns their number.
int command_flags(const Command *command, const Flag *flags[MAX_COMMAND_FLAGS]);

// `argv[0]` is the command's name. On wrong usage, says so and returns false. Either way, call
// arguments_free().
bool arguments_parse(Arguments *arguments, const Command *command, int argc, char **argv);
void arguments_free(Arguments *arguments);

// Flags are named without their dashes.
bool arguments_has(const Arguments *arguments, const char *name);

// The flag's value, or NULL if it was not given.
const char *arguments_text(const Arguments *arguments, const char *name);

// Puts the values of a flag that may be repeated into `values`, and their number into `count`. If
// there are more than `capacity`, it says so and returns false.
bool arguments_list(const Arguments *arguments, const char *name, const char **values, int capacity,
                    int *count);

// These leave the result alone if the flag was not given. If its value is wrong they say so and
// return false, and the command should return STATUS_USAGE.
bool arguments_integer(const Arguments *arguments, const char *name, int64_t lowest,
                       int64_t highest, int64_t *value);
bool arguments_int(const Arguments *arguments, const char *name, int lowest, int highest,
                   int *value);
// `choices` ends with NULL, and is matched without regard to case.
bool arguments_choice(const Arguments *arguments, const char *name, const char *const *choices,
                      int *index);

// Appends `count` operands from `first`, with spaces between: a FEN typed without quotes.
void arguments_join(const Arguments *arguments, int first, int count, Buffer *text);

#endif
