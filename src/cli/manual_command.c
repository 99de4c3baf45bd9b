// The man page, made from the table of commands.
#include "base/version.h"
#include "cli/output.h"

static const char OPENING[] =
    ".TH KIBITZ 1 \"\" \"kibitz " KIBITZ_VERSION "\" \"User Commands\"\n"
    ".nh\n.ad l\n"
    ".SH NAME\n"
    "kibitz \\- a chess engine that tells you why\n"
    ".SH SYNOPSIS\n"
    ".B kibitz\n.IR command \" [\" flag \"...] [\" argument ...]\n"
    ".br\n.B kibitz\n"
    ".SH DESCRIPTION\n"
    "kibitz explains chess positions and games in plain words. Every sentence comes from a claim\n"
    "that can be replayed on the board. With no arguments it speaks UCI, as a chess GUI expects.\n"
    ".PP\n"
    "Results go to standard output, and progress and notes to standard error. A file or position\n"
    "named \\- is read from standard input.\n"
    ".SH COMMANDS\n";

static const char CLOSING[] =
    ".SH EXIT STATUS\n"
    ".TP\n.B 0\nDone.\n"
    ".TP\n.B 1\nSome or all input was refused, or the work failed.\n"
    ".TP\n.B 2\nWrong usage.\n"
    ".SH ENVIRONMENT\n"
    ".TP\n.B KIBITZ_DB\nThe game database, where \\-\\-db names none.\n"
    ".TP\n.BR KIBITZ_LLM \", \" KIBITZ_MODEL \", \" KIBITZ_LLM_KEY\n"
    "A language model's server, its name and the key.\n"
    ".TP\n.BR KIBITZ_CONTACT \", \" KIBITZ_LICHESS_TOKEN\n"
    "Your e\\-mail address and your Lichess token, for fetching games.\n"
    ".TP\n.B NO_COLOR\nTurns colours off.\n"
    ".TP\n.B BROWSER\nThe program for serve \\-\\-open, in place of xdg\\-open.\n"
    ".SH FILES\n"
    ".TP\n.I $XDG_CACHE_HOME/kibitz\nEndgame tables, which are made again if they are deleted.\n"
    "By default under \\(ti/.cache.\n"
    ".TP\n.I $XDG_DATA_HOME/kibitz\nThe game database. By default under \\(ti/.local/share.\n"
    ".SH SEE ALSO\n"
    "The manual in\n.IR share/doc/kibitz ,\nunder the same prefix as the program.\n";

// One line or more of plain text, with nothing left that roff would act on.
static void append_text(Buffer *page, const char *text) {
    buffer_append_text(page, "\\&");
    for (; *text != '\0'; text++) {
        if (*text == '\n') {
            buffer_append_text(page, text[1] == ' ' || text[1] == '\n' ? "\n.br\n\\&" : "\n\\&");
        } else if (*text == '\\' || *text == '-' || *text == '\'') {
            buffer_append_text(page, *text == '\\' ? "\\e" : *text == '-' ? "\\-" : "\\(aq");
        } else {
            buffer_printf(page, "%c", *text);
        }
    }
}

static void append_flag(Buffer *page, const Flag *flag) {
    buffer_append_text(page, ".TP\n\\fB");
    if (flag->letter != 0) {
        buffer_printf(page, "\\-%c\\fR, \\fB", flag->letter);
    }
    buffer_append_text(page, "\\-\\-");
    append_text(page, flag->name);
    buffer_append_text(page, "\\fR \\fI");
    append_text(page, flag->value_name != NULL ? flag->value_name : "");
    buffer_append_text(page, "\\fR\n");
    append_text(page, flag->help);
    buffer_append_text(page, "\n");
}

static void append_command(Buffer *page, const Command *command) {
    buffer_printf(page, ".SS\nkibitz %s ", command->name);
    append_text(page, command->operands != NULL ? command->operands : "");
    buffer_append_text(page, "\n");
    append_text(page, command->summary);
    buffer_append_text(page, ".\n");
    if (command->description != NULL) {
        append_text(page, command->description);
        buffer_append_text(page, "\n");
    }
    const Flag *flags[MAX_COMMAND_FLAGS];
    const int count = command_flags(command, flags);
    for (int i = 0; i < count; i++) {
        append_flag(page, flags[i]);
    }
    for (const Example *example = command->examples; example->command_line != NULL; example++) {
        buffer_append_text(page, ".PP\n");
        append_text(page, example->purpose);
        buffer_append_text(page, ":\n.RS\n.B\n");
        append_text(page, example->command_line);
        buffer_append_text(page, "\n.RE\n");
    }
}

static ExitStatus run_manual(const Arguments *arguments) {
    if (arguments->json) {
        return output_usage_error(arguments->command, "the man page has no JSON form");
    }
    Buffer page = {0};
    buffer_append_text(&page, OPENING);
    for (const Command *const *command = COMMANDS; *command != NULL; command++) {
        append_command(&page, *command);
    }
    buffer_append_text(&page, CLOSING);
    return output_and_free(&page) ? STATUS_DONE : STATUS_FAILED;
}

static const Example EXAMPLES[] = {
    {"kibitz manual | man -l -", "Read it without installing it"},
    {0},
};

const Command MANUAL_COMMAND = {
    .name = "manual",
    .summary = "Print the man page",
    .examples = EXAMPLES,
    .run = run_manual,
};
