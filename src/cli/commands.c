#include <stddef.h>

#include "cli/command.h"

// Each is defined in its own NAME_command.c.

// clang-format off
const Command *const COMMANDS[] = {
    NULL,
};
// clang-format on
