#include "cli/arguments.h"

#include <assert.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/parse.h"
#include "cli/output.h"
#include "cli/search_flags.h"

enum {
    OPERAND_CODE = 1,      // what getopt_long() returns for an operand
    FIRST_FLAG_CODE = 256, // above every letter
};

static const Flag COMMON_FLAGS[] = {
    {.name = "json", .help = "print one JSON object per line"},
    {.name = "help", .letter = 'h', .help = "show this help"},
    {0},
};

// A command's flags, in the forms that getopt_long() wants.
typedef struct FlagTable {
    const Flag *flags[MAX_COMMAND_FLAGS];
    int count;
    struct option options[MAX_COMMAND_FLAGS + 1];
    char letters[2 * MAX_COMMAND_FLAGS + 3];
} FlagTable;

int command_flags(const Command *command, const Flag *flags[MAX_COMMAND_FLAGS]) {
    const Flag *lists[] = {command->flags, command->searches ? SEARCH_FLAGS : NULL, COMMON_FLAGS};
    int count = 0;
    for (size_t i = 0; i < ARRAY_LENGTH(lists); i++) {
        for (const Flag *flag = lists[i]; flag != NULL && flag->name != NULL; flag++) {
            assert(count < MAX_COMMAND_FLAGS);
            flags[count++] = flag;
        }
    }
    return count;
}

static void flag_table_init(FlagTable *table, const Command *command) {
    // '-' returns operands in their place; ':' tells a missing value from an unknown flag.
    *table = (FlagTable){.letters = "-:"};
    table->count = command_flags(command, table->flags);
    size_t length = strlen(table->letters);
    for (int i = 0; i < table->count; i++) {
        const Flag *flag = table->flags[i];
        const int has_value = flag->value_name != NULL ? required_argument : no_argument;
        table->options[i] = (struct option){flag->name, has_value, NULL, FIRST_FLAG_CODE + i};
        if (flag->letter != 0) {
            table->letters[length++] = flag->letter;
            if (flag->value_name != NULL) {
                table->letters[length++] = ':';
            }
        }
    }
}

// The flag that getopt_long() means by `code`, or NULL. Abbreviations are not accepted, because a
// script that used one would break when a later release adds a similar flag.
static const Flag *flag_table_find(const FlagTable *table, int code, const char *typed) {
    if (code >= FIRST_FLAG_CODE) {
        const Flag *flag = table->flags[code - FIRST_FLAG_CODE];
        return strcspn(typed, "=") == strlen("--") + strlen(flag->name) ? flag : NULL;
    }
    for (int i = 0; code != 0 && i < table->count; i++) {
        if (table->flags[i]->letter == code) {
            return table->flags[i];
        }
    }
    return NULL;
}

static bool take_flag(Arguments *arguments, const FlagTable *table, int code, const char *typed) {
    const bool refused = code == '?' || code == ':';
    const Flag *flag = flag_table_find(table, refused ? optopt : code, typed);
    if (flag == NULL) {
        output_usage_error(arguments->command, "unknown flag '%s'", typed);
        return false;
    }
    if (refused) {
        output_usage_error(arguments->command, "--%s %s", flag->name,
                           code == ':' ? "needs a value" : "takes no value");
        return false;
    }
    const char *value = flag->value_name != NULL ? optarg : "";
    arguments->given[arguments->given_count++] = (GivenFlag){flag, value};
    return true;
}

static bool check_operand_count(const Arguments *arguments) {
    const Command *command = arguments->command;
    if (arguments->operand_count < command->min_operands) {
        output_usage_error(command, "%s needs %s", command->name, command->operands);
        return false;
    }
    if (arguments->operand_count > command->max_operands) {
        output_usage_error(command, "unexpected argument '%s'",
                           arguments->operands[command->max_operands]);
        return false;
    }
    return true;
}

bool arguments_parse(Arguments *arguments, const Command *command, int argc, char **argv) {
    *arguments = (Arguments){.command = command};
    // One argument can hold several one-letter flags.
    size_t most_flags = 1;
    for (int i = 1; i < argc; i++) {
        most_flags += argv[i][0] == '-' ? strlen(argv[i]) : 0;
    }
    arguments->operands = (const char **)calloc((size_t)argc, sizeof *arguments->operands);
    arguments->given = calloc(most_flags, sizeof *arguments->given);
    if (arguments->operands == NULL || arguments->given == NULL) {
        output_note("out of memory");
        return false;
    }

    FlagTable table;
    flag_table_init(&table, command);
    while (optind < argc) {
        const char *typed = argv[optind];
        const int code = getopt_long(argc, argv, table.letters, table.options, NULL);
        if (code == -1) {
            break;
        }
        if (code == OPERAND_CODE) {
            arguments->operands[arguments->operand_count++] = optarg;
        } else if (!take_flag(arguments, &table, code, typed)) {
            return false;
        }
    }
    for (int i = optind; i < argc; i++) {
        arguments->operands[arguments->operand_count++] = argv[i];
    }
    arguments->json = arguments_has(arguments, "json");
    return arguments_has(arguments, "help") || check_operand_count(arguments);
}

void arguments_free(Arguments *arguments) {
    free((void *)arguments->operands);
    free(arguments->given);
    *arguments = (Arguments){0};
}

bool arguments_has(const Arguments *arguments, const char *name) {
    return arguments_text(arguments, name) != NULL;
}

const char *arguments_text(const Arguments *arguments, const char *name) {
    for (int i = arguments->given_count - 1; i >= 0; i--) {
        if (strcmp(arguments->given[i].flag->name, name) == 0) {
            return arguments->given[i].value;
        }
    }
    return NULL;
}

bool arguments_list(const Arguments *arguments, const char *name, const char **values, int capacity,
                    int *count) {
    *count = 0;
    for (int i = 0; i < arguments->given_count; i++) {
        if (strcmp(arguments->given[i].flag->name, name) != 0) {
            continue;
        }
        if (*count == capacity) {
            output_usage_error(arguments->command, "--%s may be given at most %d times", name,
                               capacity);
            return false;
        }
        values[(*count)++] = arguments->given[i].value;
    }
    return true;
}

bool arguments_integer(const Arguments *arguments, const char *name, int64_t lowest,
                       int64_t highest, int64_t *value) {
    const char *text = arguments_text(arguments, name);
    if (text == NULL || parse_integer(text, lowest, highest, value)) {
        return true;
    }
    output_usage_error(arguments->command,
                       "--%s needs a whole number from %" PRId64 " to %" PRId64 ", not '%s'", name,
                       lowest, highest, text);
    return false;
}

bool arguments_int(const Arguments *arguments, const char *name, int lowest, int highest,
                   int *value) {
    int64_t wide = *value;
    const bool valid = arguments_integer(arguments, name, lowest, highest, &wide);
    *value = (int)wide;
    return valid;
}

bool arguments_choice(const Arguments *arguments, const char *name, const char *const *choices,
                      int *index) {
    const char *text = arguments_text(arguments, name);
    if (text == NULL) {
        return true;
    }
    for (int i = 0; choices[i] != NULL; i++) {
        if (strcasecmp(choices[i], text) == 0) {
            *index = i;
            return true;
        }
    }
    Buffer list = {0};
    for (int i = 0; choices[i] != NULL; i++) {
        buffer_printf(&list, "%s%s", i > 0 ? ", " : "", choices[i]);
    }
    output_usage_error(arguments->command, "--%s needs one of %s, not '%s'", name,
                       buffer_text(&list), text);
    buffer_free(&list);
    return false;
}

void arguments_join(const Arguments *arguments, int first, int count, Buffer *text) {
    for (int i = 0; i < count; i++) {
        buffer_printf(text, "%s%s", i > 0 ? " " : "", arguments->operands[first + i]);
    }
}
