// kibitz pgn: checks games, and rewrites them as standard PGN.
#include <inttypes.h>
#include <stdlib.h>

#include "chess/pgn_writer.h"
#include "cli/game_refusal.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/reader_flags.h"
#include "render/pgn_json.h"

enum {
    BATCH_SIZE = 1 << 16, // bytes of output to gather, which spares system calls
};

typedef struct PgnRun {
    const Arguments *arguments;
    bool check_only;
    GameFeed feed;
    Buffer text;
    int64_t refused; // games
    bool incomplete; // some input was refused
} PgnRun;

static bool print_text(PgnRun *run) {
    const bool printed = output_buffer(&run->text);
    buffer_truncate(&run->text, 0);
    return printed;
}

static void append_game(PgnRun *run, const FedGame *item) {
    if (run->arguments->json) {
        const char *file = run->feed.input_count > 1 ? item->input->name : NULL;
        render_pgn_json_game(&run->text, &item->game, (GameSource){item->number, file});
    } else {
        pgn_write(&run->text, &item->game);
    }
}

// False if the output has failed.
static bool take_item(PgnRun *run, const FedGame *item) {
    const bool is_refused = fed_game_is_refused(item);
    const bool is_due = is_refused || item->notes.length > 0 || run->text.length >= BATCH_SIZE;
    if (is_due && !print_text(run)) {
        return false;
    }
    output_notes(input_name(item->input->name), &item->notes);
    if (is_refused) {
        game_refusal_report(run->arguments, &run->feed, item);
        run->refused += item->status == PGN_GAME_REFUSED;
        run->incomplete = true;
    } else if (item->status == PGN_GAME_READ && !run->check_only) {
        append_game(run, item);
    }
    return true;
}

static ExitStatus read_games(PgnRun *run) {
    FedGame item = {0};
    bool printing = true;
    while (printing && !run->text.failed && game_feed_next(&run->feed, &item)) {
        printing = take_item(run, &item);
    }
    fed_game_free(&item);
    if (!printing || !print_text(run)) {
        return STATUS_FAILED;
    }
    const int64_t games = run->feed.games;
    if (!run->arguments->json && games > 0 && (run->check_only || run->refused > 0)) {
        output_note("%" PRId64 " %s checked, %" PRId64 " refused", games,
                    games == 1 ? "game" : "games", run->refused);
    }
    return run->incomplete ? STATUS_FAILED : STATUS_DONE;
}

static ExitStatus run_pgn(const Arguments *arguments) {
    PgnRun run = {.arguments = arguments, .check_only = arguments_has(arguments, "check")};
    if (!reader_flags_letters(arguments, &run.feed.letters)) {
        return STATUS_USAGE;
    }
    GameInput *inputs = calloc((size_t)arguments->operand_count, sizeof *inputs);
    if (!inputs) {
        output_note("out of memory");
        return STATUS_FAILED;
    }
    for (int i = 0; i < arguments->operand_count; i++) {
        inputs[i] = (GameInput){.name = arguments->operands[i], .path = arguments->operands[i]};
    }
    run.feed.inputs = inputs;
    run.feed.input_count = arguments->operand_count;
    const ExitStatus status = read_games(&run);
    game_feed_close(&run.feed);
    buffer_free(&run.text);
    free(inputs);
    return status;
}

static const Flag FLAGS[] = {
    {.name = "check", .help = "check every move, and print only what is wrong"},
    PIECES_FLAG,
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
