#include "common/command_line.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/parse.h"

enum {
    EXIT_USAGE = 2,
};

static bool store_value(const ToolFlag *flag, const char *value, Error *error) {
    if (value == NULL) {
        return error_set(error, "usage", "%s needs a value", flag->name);
    }
    if (flag->text != NULL) {
        *flag->text = value;
        return true;
    }
    return parse_integer(value, flag->lowest, flag->highest, flag->number) ||
           error_set(error, "usage",
                     "%s takes a whole number from %" PRId64 " to %" PRId64 ", not \"%s\"",
                     flag->name, flag->lowest, flag->highest, value);
}

bool tool_set_flag(const ToolFlag *flags, size_t count, const char *name, const char *value,
                   Error *error) {
    for (size_t i = 0; i < count; i++) {
        if (strcmp(name, flags[i].name) == 0) {
            return store_value(&flags[i], value, error);
        }
    }
    return error_set(error, "usage", "there is no flag %s", name);
}

int tool_finish(const char *tool, const char *usage, const Error *failure) {
    if (failure != NULL) {
        const bool is_usage = strcmp(failure->code, "usage") == 0;
        fprintf(stderr, "%s: %s\n%s", tool, failure->message, is_usage ? usage : "");
        return is_usage ? EXIT_USAGE : EXIT_FAILURE;
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, "%s: cannot write to standard output\n", tool);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
