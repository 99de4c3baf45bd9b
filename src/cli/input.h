// Standard input as a list of items, one per line: what `-` means in place of a position.
#ifndef KIBITZ_CLI_INPUT_H
#define KIBITZ_CLI_INPUT_H

#include "base/error.h"
#include "cli/arguments.h"

enum {
    INPUT_LINE_LIMIT = 1 << 20, // bytes; the moves of the longest legal game take a fifth of this
};

// Prints the result for one line, or fills `error` and returns false.
typedef bool (*InputHandler)(void *context, const char *line, Error *error);

// Handles each line that is not blank, and flushes its result. A refused line is reported with its
// number and the rest still run, unless standard output has failed or the input proves to be PGN.
ExitStatus input_for_each_line(const Arguments *arguments, InputHandler handle, void *context);

// Handles the `count` operands from `first` as one item; or, if they are "-", each line as above.
ExitStatus input_for_operands(const Arguments *arguments, int first, int count, InputHandler handle,
                              void *context);

// How messages name a file operand, which may be "-".
const char *input_name(const char *operand);

#endif
