#include "cli/help.h"

#include <stdio.h>

#include "cli/arguments.h"

enum {
    HELP_COLUMN = 28,
    LEAST_GAP = 2,
};

static void print_example(const Example *example) {
    printf("  # %s\n  %s\n", example->purpose, example->command_line);
}

void help_print_overview(void) {
    puts("kibitz is a chess engine that tells you why.\n\n"
         "Usage: kibitz COMMAND [FLAG...] [ARGUMENT...]\n"
         "       kibitz            with no arguments, speaks UCI to a chess GUI\n\n"
         "Commands:");
    for (const Command *const *command = COMMANDS; *command != NULL; command++) {
        printf("  %-11s %s\n", (*command)->name, (*command)->summary);
    }
    puts("\nExamples:");
    for (const Command *const *command = COMMANDS; *command != NULL; command++) {
        printf("  %s\n", (*command)->examples[0].command_line);
    }
    puts("\n'kibitz COMMAND --help' describes a command; 'kibitz --version' gives the version.\n"
         "Exit status: 0 done, 1 input refused or work failed, 2 wrong usage.");
}

static void print_flag(const Flag *flag) {
    int width = flag->letter != 0 ? printf("  -%c, ", flag->letter) : printf("      ");
    width += printf("--%s", flag->name);
    if (flag->value_name != NULL) {
        width += printf(" %s", flag->value_name);
    }
    if (width + LEAST_GAP > HELP_COLUMN) {
        putchar('\n');
        width = 0;
    }
    printf("%*s%s\n", HELP_COLUMN - width, "", flag->help);
}

void help_print_command(const Command *command) {
    printf("Usage: kibitz %s [FLAG...]", command->name);
    if (command->operands != NULL) {
        printf(" %s", command->operands);
    }
    printf("\n\n%s.\n", command->summary);
    if (command->description != NULL) {
        printf("\n%s\n", command->description);
    }

    puts("\nFlags:");
    const Flag *flags[MAX_COMMAND_FLAGS];
    const int count = command_flags(command, flags);
    for (int i = 0; i < count; i++) {
        print_flag(flags[i]);
    }

    puts("\nExamples:");
    for (const Example *example = command->examples; example->command_line != NULL; example++) {
        print_example(example);
    }
}
