#include "cli/overwrite.h"

#include <string.h>

#include "base/draft.h"
#include "base/file.h"
#include "base/numbers.h"
#include "cli/output.h"

bool overwrite_spares(const Arguments *arguments, const char *input, const char *output) {
    if (draft_can_replace(output) && file_is_same(input, output)) {
        output_usage_error(arguments->command, "%s is an input; write to another file", output);
        return false;
    }
    return true;
}

static bool names_input(const Flag *flag) {
    static const char *const NAMES[] = {"aliases", "black-repertoire", "book",     "db",
                                        "engine",  "openings",         "position", "repertoire",
                                        "tree",    "white-repertoire"};
    for (size_t i = 0; i < ARRAY_LENGTH(NAMES); i++) {
        if (strcmp(flag->name, NAMES[i]) == 0) {
            return true;
        }
    }
    return false;
}

bool overwrite_spares_arguments(const Arguments *arguments, const char *output) {
    if (!output || strcmp(output, "-") == 0) {
        return true;
    }
    for (int i = 0; i < arguments->operand_count; i++) {
        if (!overwrite_spares(arguments, arguments->operands[i], output)) {
            return false;
        }
    }
    for (int i = 0; i < arguments->given_count; i++) {
        const GivenFlag *given = &arguments->given[i];
        if (names_input(given->flag) && !overwrite_spares(arguments, given->value, output)) {
            return false;
        }
    }
    return true;
}
