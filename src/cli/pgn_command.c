#include <inttypes.h>
#include <string.h>

#include "chess/pgn_reader.h"
#include "chess/pgn_writer.h"
#include "cli/input.h"
#include "cli/output.h"
#include "render/pgn_json.h"

enum {
    BATCH_SIZE = 1 << 16, // bytes of output to gather, which spares system calls
};

typedef struct PgnRun {
    const Arguments *arguments;
    const PieceLetters *letters;
    bool check_only;
    const char *file;
    PgnGame game;
    Buffer text;
    Buffer notes;
    int64_t games;
    int64_t refused;
    bool input_failed;
    bool output_failed;
} PgnRun;

static GameSource source_of(const PgnRun *run, bool is_game) {
    return (GameSource){is_game ? run->games : 0,
                        run->arguments->operand_count > 1 ? run->file : NULL};
}

static bool print_text(PgnRun *run) {
    run->output_failed = run->output_failed || !output_buffer(&run->text);
    buffer_truncate(&run->text, 0);
    return !run->output_failed;
}

static void print_notes(PgnRun *run) {
    if (run->notes.length > 0) {
        print_text(run);
    }
    output_notes(input_name(run->file), &run->notes);
    buffer_truncate(&run->notes, 0);
}

static void report_refusal(PgnRun *run, bool is_game, const Error *error) {
    run->refused += is_game;
    run->input_failed |= !is_game;
    if (run->arguments->json) {
        render_pgn_json_refusal(&run->text, &run->game, source_of(run, is_game), error);
        return;
    }
    print_text(run);
    Buffer source = {0};
    buffer_append_text(&source, input_name(run->file));
    if (is_game) {
        buffer_printf(&source, ", game %" PRId64, run->game.number);
    }
    const bool names_file = strstr(error->message, run->file) != NULL && error->line == 0;
    output_refusal(run->arguments, names_file ? NULL : buffer_text(&source), error);
    buffer_free(&source);
}

static void report_game(PgnRun *run) {
    if (run->check_only) {
        return;
    }
    if (run->arguments->json) {
        render_pgn_json_game(&run->text, &run->game, source_of(run, true));
    } else {
        pgn_write(&run->text, &run->game);
    }
}

// False if the output has failed.
static bool read_file(PgnRun *run) {
    Error error;
    PgnReader *reader = pgn_reader_open(run->file, run->letters, &error);
    if (reader == NULL) {
        report_refusal(run, false, &error);
        return print_text(run);
    }
    bool printing = true;
    for (PgnStatus status = PGN_GAME_READ; printing && status != PGN_INPUT_ENDED;) {
        status = pgn_reader_next(reader, &run->game, &run->notes, &error);
        print_notes(run);
        run->games += status == PGN_GAME_READ || status == PGN_GAME_REFUSED;
        if (status == PGN_GAME_READ) {
            report_game(run);
        } else if (status != PGN_INPUT_ENDED) {
            report_refusal(run, status == PGN_GAME_REFUSED, &error);
        }
        printing = run->text.length < BATCH_SIZE && !run->text.failed ? !run->output_failed
                                                                      : print_text(run);
    }
    pgn_reader_close(reader);
    return print_text(run);
}

static ExitStatus run_pgn(const Arguments *arguments) {
    PgnRun run = {.arguments = arguments, .check_only = arguments_has(arguments, "check")};
    const char *language = arguments_text(arguments, "pieces");
    Error error;
    run.letters = language != NULL ? piece_letters_find(language, &error) : NULL;
    if (language != NULL && run.letters == NULL) {
        return output_usage_error(arguments->command, "%s", error.message);
    }
    bool printing = true;
    for (int i = 0; i < arguments->operand_count && printing; i++) {
        run.file = arguments->operands[i];
        printing = read_file(&run);
    }
    if (printing && !arguments->json && run.games > 0 && (run.check_only || run.refused > 0)) {
        output_note("%" PRId64 " %s checked, %" PRId64 " refused", run.games,
                    run.games == 1 ? "game" : "games", run.refused);
    }
    pgn_game_free(&run.game);
    buffer_free(&run.text);
    buffer_free(&run.notes);
    return printing && run.refused == 0 && !run.input_failed ? STATUS_DONE : STATUS_FAILED;
}

static const Flag FLAGS[] = {
    {.name = "check", .help = "check every move, and print only what is wrong"},
    {.name = "pieces", .value_name = "LANGUAGE", .help = "read piece letters in de, fr, es, ru..."},
    {0},
};

static const Example EXAMPLES[] = {
    {"kibitz pgn club.pgn > tidy.pgn", "Rewrite a file as standard PGN"},
    {"kibitz pgn --check games.pgn.zst", "Find the bad games in an archive"},
    {"kibitz pgn --pieces de partien.pgn", "Read Sf3 and Lb5 as Nf3 and Bb5"},
    {0},
};

const Command PGN_COMMAND = {
    .name = "pgn",
    .operands = "FILE...",
    .summary = "Check games and rewrite them as standard PGN",
    .description = "Files may be plain, .gz or .zst, and - is standard input. Tags, comments,\n"
                   "variations and clocks are kept. A bad game is reported with its line, move\n"
                   "and cause, and the rest still run.",
    .min_operands = 1,
    .max_operands = ANY_OPERAND_COUNT,
    .flags = FLAGS,
    .examples = EXAMPLES,
    .run = run_pgn,
};
