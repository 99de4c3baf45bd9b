// What the tools' command lines share: flags that take a value, and the way a run ends.
#ifndef KIBITZ_TOOLS_COMMON_COMMAND_LINE_H
#define KIBITZ_TOOLS_COMMON_COMMAND_LINE_H

#include <stddef.h>

#include "base/error.h"

// Its value goes to `text`, or else as a whole number within the bounds to `number`.
typedef struct ToolFlag {
    const char *name;
    const char **text;
    int64_t *number;
    int64_t lowest;
    int64_t highest;
} ToolFlag;

static inline ToolFlag text_flag(const char *name, const char **text) {
    return (ToolFlag){.name = name, .text = text};
}

static inline ToolFlag number_flag(const char *name, int64_t *number, int64_t lowest,
                                   int64_t highest) {
    return (ToolFlag){.name = name, .number = number, .lowest = lowest, .highest = highest};
}

// Sets the flag of that name. `value` is NULL if the arguments ended. The error is "usage".
bool tool_set_flag(const ToolFlag *flags, size_t count, const char *name, const char *value,
                   Error *error);

// The exit status of a run that ended with `failure`, or with NULL if all went well. A failure goes
// to standard error, followed by `usage` if it is one of usage.
int tool_finish(const char *tool, const char *usage, const Error *failure);

#endif
