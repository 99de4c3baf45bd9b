// UCI in both directions: a client's commands, and an outside engine's answers.
#include <stdio.h>
#include <string.h>

#include "analyst/uci_lines.h"
#include "analyst/uci_options.h"
#include "base/numbers.h"
#include "chess/movegen.h"
#include "fuzz/harness.h"
#include "fuzz/targets.h"
#include "uci/go_arguments.h"
#include "uci/uci.h"

// Commands that would rightly open files and connections, or take much time or memory.
static bool reaches_outside(const char *line) {
    static const char *const WORDS[] = {"file", "path",   "book", "learn", "experience",
                                        "hash", "thread", "mcts", "bench", "elo"};
    for (size_t i = 0; i < ARRAY_LENGTH(WORDS); i++) {
        if (strcasestr(line, WORDS[i]) != NULL) {
            return true;
        }
    }
    return false;
}

// A search's arguments are parsed, but a short search is run in its place.
static void append_harmless(Buffer *commands, const char *line) {
    const char *go = strcasestr(line, "go");
    if (go != NULL) {
        GoArguments arguments;
        Error error = {0};
        if (go_arguments_parse(go + strlen("go"), &arguments, NULL, &error)) {
            (void)go_arguments_limits(&arguments, WHITE);
        } else {
            fuzz_expect_reason(&error);
        }
        buffer_append_text(commands, "go depth 1 nodes 100\n");
    } else if (!reaches_outside(line)) {
        buffer_printf(commands, "%s\n", line);
    }
}

void fuzz_uci_commands(const char *input, size_t size) {
    (void)size;
    Buffer commands = {0};
    buffer_append_text(&commands,
                       "setoption name Hash value 1\nsetoption name OwnTables value false\n");
    char *lines = strdup(input);
    for (char *rest = lines; rest != NULL;) {
        append_harmless(&commands, strsep(&rest, "\r\n"));
    }
    free(lines);

    FILE *client = fmemopen(commands.data, commands.length, "r");
    FILE *answers = fopen("/dev/null", "w");
    EXPECT(client != NULL && answers != NULL);
    Error error;
    EXPECT(uci_run(client, answers, &error));
    fclose(client);
    fclose(answers);
    buffer_free(&commands);
}

static void hear(UciLines *lines, const char *line) {
    DeclaredOption option;
    Error error;
    if (declared_option_parse(line, &option) && declared_option_accepts(&option, "1", &error)) {
        Buffer command = {0};
        declared_option_command(&option, "1", &command);
        buffer_free(&command);
    }
    const UciMessage message = uci_message_parse(line);
    if (message.kind == UCI_INFO) {
        (void)uci_lines_add(lines, &message);
    }
}

static void expect_legal_line(Position position, const Line *line) {
    EXPECT(line->length > 0);
    for (int ply = 0; ply < line->length; ply++) {
        EXPECT(move_is_legal(&position, line->moves[ply]));
        const Position before = position;
        position_play(&before, line->moves[ply], &position);
    }
}

void fuzz_uci_answers(const char *input, size_t size) {
    (void)size;
    const Position position = fuzz_busy_game().position;
    UciLines lines = {.position = &position, .wanted = 3};
    char *answers = strdup(input);
    for (char *rest = answers; rest != NULL;) {
        hear(&lines, strsep(&rest, "\n"));
    }
    EXPECT(lines.result.line_count <= lines.wanted);
    for (int i = 0; i < lines.result.line_count; i++) {
        expect_legal_line(position, &lines.result.lines[i].line);
    }
    free(answers);
}
