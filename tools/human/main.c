// kibitz-human: fits and measures the models of human play. See docs/human-model.md.
#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "commands.h"
#include "common/command_line.h"

static bool run_command(const Options *options, Error *error) {
    static const struct {
        const char *name;
        bool (*run)(const Options *options, Error *error);
    } COMMANDS[] = {
        {"extract", extract},   {"train", train},       {"correct", correct},
        {"evaluate", evaluate}, {"outcomes", outcomes}, {"spar", spar},
    };
    for (size_t i = 0; i < ARRAY_LENGTH(COMMANDS); i++) {
        if (strcmp(options->command, COMMANDS[i].name) == 0) {
            return COMMANDS[i].run(options, error);
        }
    }
    if (strcmp(options->command, "--help") == 0) {
        fputs(USAGE, stdout);
        return true;
    }
    return error_set(error, "usage", "there is no command \"%s\"", options->command);
}

int main(int argument_count, char **arguments) {
    Options options;
    Error error = {0};
    const bool done =
        options_parse(argument_count, arguments, &options, &error) && run_command(&options, &error);
    return tool_finish("kibitz-human", USAGE, done ? NULL : &error);
}
