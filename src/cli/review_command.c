// kibitz review: every move of a game judged, and every error explained.
#include <string.h>

#include "api/review_batch.h"
#include "base/draft.h"
#include "base/folder.h"
#include "base/parse.h"
#include "cli/many_games.h"
#include "cli/output.h"
#include "cli/rating_flag.h"
#include "cli/reader_flags.h"

typedef struct ReviewRun {
    ManyGames games;
    ReviewBatch reviews;
    const char *output_path; // NULL for standard output
    Draft draft;
} ReviewRun;

static ReviewForm form_of_path(const char *path) {
    static const char *const ENDINGS[] = {".json", ".jsonl", ".pgn", ".html", ".htm", NULL};
    static const ReviewForm FORMS[] = {REVIEW_AS_JSON, REVIEW_AS_JSON, REVIEW_AS_PGN,
                                       REVIEW_AS_HTML, REVIEW_AS_HTML};
    const int index = path_ending_index(path, ENDINGS);
    return index < 0 ? REVIEW_AS_TEXT : FORMS[index];
}

static bool read_output(const Arguments *arguments, ReviewRun *run) {
    ReviewFormat *format = &run->reviews.format;
    const char *path = arguments_text(arguments, "output");
    run->output_path = path && strcmp(path, "-") != 0 ? path : NULL;
    int form = (int)(arguments->json ? REVIEW_AS_JSON : form_of_path(run->output_path));
    if (!arguments_choice(arguments, "format", REVIEW_FORM_NAMES, &form) ||
        !reader_flags_style(arguments, !run->output_path, &format->style)) {
        return false;
    }
    if (arguments->json && form != REVIEW_AS_JSON) {
        output_usage_error(arguments->command, "--json and --format ask for different things");
        return false;
    }
    format->form = (ReviewForm)form;
    format->all_moves = arguments_has(arguments, "all-moves");
    run->games.refusals_in_output = form == REVIEW_AS_JSON && !run->output_path;
    return !run->output_path || many_games_claim_output(&run->games, run->output_path);
}

static bool read_shard(const Arguments *arguments, Shard *shard) {
    const char *text = arguments_text(arguments, "shard");
    *shard = (Shard){1, 1};
    if (!text) {
        return true;
    }
    const char *slash = strchr(text, '/');
    Buffer index = {0};
    buffer_append(&index, text, strcspn(text, "/"));
    const bool read = slash && parse_integer(slash + 1, 1, INT32_MAX, &shard->count) &&
                      parse_integer(buffer_text(&index), 1, shard->count, &shard->index);
    buffer_free(&index);
    if (!read) {
        output_usage_error(arguments->command, "--shard needs I/N, with I from 1 to N, not '%s'",
                           text);
    }
    return read;
}

static bool write_piece(void *context, const Buffer *piece, Error *error) {
    ReviewRun *run = context;
    if (run->output_path) {
        return draft_write(&run->draft, piece, error);
    }
    progress_clear();
    return (output_buffer(piece) && output_flush()) ||
           error_set(error, "io_error", "the review was not printed whole");
}

static bool start(ReviewRun *run, Error *error) {
    const ReviewFormat *format = &run->reviews.format;
    Buffer job = {0};
    buffer_printf(&job, "review format=%s level=%s%s%s%s", REVIEW_FORM_NAMES[format->form],
                  level_profile(run->reviews.settings.level)->name,
                  format->all_moves ? " all-moves" : "", format->style.flip ? " flip" : "",
                  format->form == REVIEW_AS_TEXT && format->style.color ? " color" : "");
    if (run->reviews.settings.rating > 0) {
        buffer_printf(&job, " rating=%d", run->reviews.settings.rating);
    }
    known_flags_describe(run->games.arguments, &run->games.repertoire, &job);
    const bool started = many_games_start(&run->games, buffer_text(&job), error) &&
                         (!run->output_path || sweeper_open_draft(&run->games.sweeper, &run->draft,
                                                                  run->output_path, error));
    buffer_free(&job);
    return started;
}

static ExitStatus review_games(ReviewRun *run) {
    ManyGames *games = &run->games;
    run->reviews.settings = games->settings;
    run->reviews.write = write_piece;
    run->reviews.context = run;
    Error error;
    if (!start(run, &error) || !review_batch_run(&games->batch, &run->reviews, &error)) {
        return many_games_fail(games, ferror(stdout) ? NULL : &error);
    }
    // A mistyped input must not cost the earlier output.
    if (games->feed.games == 0) {
        return many_games_fail(games, NULL);
    }
    if (run->output_path && !draft_commit(&run->draft, &error)) {
        return many_games_fail(games, &error);
    }
    return many_games_finish(games);
}

static ExitStatus run_review(const Arguments *arguments) {
    ReviewRun run = {0};
    ExitStatus status = many_games_read(&run.games, arguments, REVIEW_DEFAULT_NODES);
    if (status == STATUS_DONE) {
        const bool read = read_output(arguments, &run) &&
                          read_shard(arguments, &run.reviews.shard) &&
                          rating_flag_read(arguments, &run.games.settings.rating);
        status = read ? review_games(&run) : STATUS_USAGE;
    }
    draft_close(&run.draft);
    many_games_close(&run.games);
    return status;
}

static const Flag FLAGS[] = {
    {.name = "output",
     .letter = 'o',
     .value_name = "FILE",
     .help = "write to FILE; .pgn, .html or .json sets the form"},
    {.name = "format", .value_name = "FORM", .help = "text (the default), json, pgn or html"},
    LEVEL_FLAG,
    {.name = "rating", .value_name = "R", .help = "of both players, in place of the game's own"},
    {.name = "all-moves", .help = "comment on every move, not only the notable"},
    {.name = "flip", .help = "draw diagrams from Black's side"},
    {.name = "shard", .value_name = "I/N", .help = "review every Nth game, from the Ith"},
    KNOWN_PLAY_FLAGS,
    MANY_GAMES_FLAGS,
    {0},
};

static const Example EXAMPLES[] = {
    {"kibitz review game.pgn", "Where did the game turn, and why?"},
    {"kibitz review game.pgn -o game.html", "A report with diagrams, to print"},
    {"kibitz review club.pgn -o annotated.pgn", "Annotate, keeping your own notes"},
    {"kibitz review game.pgn --repertoire black.pgn", "Who left my preparation first?"},
    {"kibitz review --lichess anna --max-games 5", "Her latest games online"},
    {0},
};

const Command REVIEW_COMMAND = {
    .name = "review",
    .operands = "[FILE...]",
    .summary = "Judge every move of a game, and explain the errors",
    .description = "Reads files (plain, .gz or .zst), folders and - for standard input, on every\n"
                   "core. A broken game is named and skipped. With -o, a run goes on where it was\n"
                   "stopped. The search limits are for an average move, and the number of threads\n"
                   "does not change the result.",
    .max_operands = ANY_OPERAND_COUNT,
    .flags = FLAGS,
    .searches = true,
    .examples = EXAMPLES,
    .run = run_review,
};
