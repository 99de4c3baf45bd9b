// Keeps a command from writing over a file that it reads.
#ifndef KIBITZ_CLI_OVERWRITE_H
#define KIBITZ_CLI_OVERWRITE_H

#include "cli/arguments.h"

// Whether `output` may be written: it is not, by any name, `input`, which may be "-". Otherwise
// this says so, and the command should return STATUS_USAGE.
bool overwrite_spares(const Arguments *arguments, const char *input, const char *output);

// The same for every operand, and for every file that a flag names to be read. `output` may be NULL
// or "-".
bool overwrite_spares_arguments(const Arguments *arguments, const char *output);

#endif
