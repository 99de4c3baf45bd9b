// The UCI front door. docs/uci.md describes the conversation.
#ifndef KIBITZ_UCI_UCI_H
#define KIBITZ_UCI_UCI_H

#include <stdio.h>

#include "base/error.h"

enum {
    UCI_LINE_LIMIT = 1 << 20, // bytes; the moves of the longest legal game take a tenth of this
};

// Obeys commands until `quit` or the end of the input. False if the engine could not be started or
// the input could not be read; bad commands are answered on `output` and are no failure.
bool uci_run(FILE *input, FILE *output, Error *error);

#endif
