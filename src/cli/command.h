// A subcommand is a table entry, from which both its parser and its help are made. To add one,
// define it in NAME_command.c and list it in commands.c:
//
//     static const Flag FLAGS[] = {
//         {.name = "output", .letter = 'o', .value_name = "FILE", .help = "write to FILE"},
//         {0},
//     };
//     static const Example EXAMPLES[] = {{"kibitz tidy games.pgn", "Tidy a file"}, {0}};
//     const Command TIDY_COMMAND = {
//         .name = "tidy", .operands = "FILE...", .summary = "Tidy games", .min_operands = 1,
//         .max_operands = ANY_OPERAND_COUNT, .flags = FLAGS, .examples = EXAMPLES, .run = run,
//     };
//
// Every command also takes --json and --help.
#ifndef KIBITZ_CLI_COMMAND_H
#define KIBITZ_CLI_COMMAND_H

#include <limits.h>
#include <stdbool.h>

typedef enum ExitStatus {
    STATUS_DONE = 0,
    STATUS_FAILED = 1, // some or all input was refused, or the work failed
    STATUS_USAGE = 2,
} ExitStatus;

enum {
    ANY_OPERAND_COUNT = INT_MAX,
};

typedef struct Flag {
    const char *name;       // without the dashes; NULL ends a list
    char letter;            // the short form, or 0
    const char *value_name; // NULL for a switch
    const char *help;
} Flag;

typedef struct Example {
    const char *command_line; // NULL ends a list
    const char *purpose;
} Example;

typedef struct Arguments Arguments;

typedef struct Command {
    const char *name;
    const char *operands;    // as the usage line shows them; may be NULL
    const char *summary;     // one short line, without a full stop
    const char *description; // lines of at most 80 columns, without a last newline; may be NULL
    const char *first_words; // what a shell offers as the first operand, spaced; may be NULL
    int min_operands;
    int max_operands;
    const Flag *flags; // may be NULL
    bool searches;     // also takes the flags of cli/search_flags.h
    const Example *examples;
    ExitStatus (*run)(const Arguments *arguments);
} Command;

// In the order of the help, ending with NULL.
extern const Command *const COMMANDS[];

#endif
