// For a command whose first operand says what to do, as in "kibitz db import".
#ifndef KIBITZ_CLI_ACTIONS_H
#define KIBITZ_CLI_ACTIONS_H

#include "cli/arguments.h"

typedef struct Action {
    const char *name;     // NULL ends a list
    const char *operands; // as a message names those that are missing
    int min_operands;
    int max_operands;
    const char *flags; // those of the command that apply, with spaces between
    ExitStatus (*run)(const Arguments *arguments);
} Action;

// Runs the action that is named, with the operands after its name.
ExitStatus actions_run(const Arguments *arguments, const Action *actions);

#endif
