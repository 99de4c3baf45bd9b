#include "cli/environment.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    VARIABLE_SIZE = 64,
};

static void name_variable(const Flag *flag, char variable[VARIABLE_SIZE]) {
    snprintf(variable, VARIABLE_SIZE, "KIBITZ_%s", flag->name);
    for (char *letter = variable; *letter != '\0'; letter++) {
        *letter = (char)(*letter == '-' ? '_' : toupper((unsigned char)*letter));
    }
}

bool environment_merge(const Arguments *arguments, Arguments *merged, Buffer *used) {
    const Flag *flags[MAX_COMMAND_FLAGS];
    const int flag_count = command_flags(arguments->command, flags);
    *merged = *arguments;
    merged->given = calloc((size_t)arguments->given_count + MAX_COMMAND_FLAGS, sizeof(GivenFlag));
    if (merged->given == NULL) {
        return false;
    }
    for (int i = 0; i < arguments->given_count; i++) {
        merged->given[i] = arguments->given[i];
    }
    for (int i = 0; i < flag_count; i++) {
        char variable[VARIABLE_SIZE];
        name_variable(flags[i], variable);
        const char *value = getenv(variable);
        if (flags[i]->value_name != NULL && value != NULL && value[0] != '\0' &&
            !arguments_has(arguments, flags[i]->name)) {
            merged->given[merged->given_count++] = (GivenFlag){flags[i], value};
            buffer_printf(used, "%s%s", used->length > 0 ? ", " : "", variable);
        }
    }
    return true;
}
