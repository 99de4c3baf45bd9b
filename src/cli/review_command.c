// kibitz review: every move of a game judged, and every error explained.
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "api/review_job.h"
#include "base/file.h"
#include "chess/pgn_reader.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/reader_flags.h"
#include "cli/search_flags.h"

typedef struct ReviewRun {
    const Arguments *arguments;
    const PieceLetters *letters;
    const char *output_path; // NULL for standard output
    ReviewTeam team;
    ReviewRequest request;
    ReviewFormat format;
    const char *file;
    PgnGame game;
    Buffer output;
    int64_t games;
    int64_t reviewed;
    bool refused;
} ReviewRun;

static GameSource source_of(const ReviewRun *run, bool is_game) {
    return (GameSource){is_game ? run->games : 0,
                        run->arguments->operand_count > 1 ? run->file : NULL};
}

static void show_progress(void *context, double fraction) {
    const ReviewRun *run = context;
    fprintf(stderr, "\r\x1b[KReviewing game %" PRId64 ": %.0f%%", run->games, fraction * 100);
}

static void refuse(ReviewRun *run, bool is_game, const Error *error) {
    run->refused = true;
    if (run->format.form == REVIEW_AS_JSON) {
        render_pgn_json_refusal(&run->output, &run->game, source_of(run, is_game), error);
        if (!run->output_path) {
            return;
        }
    }
    Buffer source = {0};
    buffer_append_text(&source, input_name(run->file));
    if (is_game) {
        buffer_printf(&source, ", game %" PRId64, run->game.number);
    }
    Arguments in_words = *run->arguments;
    in_words.json = false;
    const bool names_file = strstr(error->message, run->file) != NULL && error->line == 0;
    output_refusal(&in_words, names_file ? NULL : buffer_text(&source), error);
    buffer_free(&source);
}

// False if standard output has failed.
static bool pass_on(ReviewRun *run) {
    if (run->output_path) {
        return true;
    }
    const bool printed = output_buffer(&run->output) && output_flush();
    buffer_truncate(&run->output, 0);
    return printed;
}

static void review_game(ReviewRun *run) {
    Error error;
    const bool done = review_job_write(&run->team, &run->request, &run->format,
                                       source_of(run, true), &run->output, &error);
    if (run->request.watcher.on_progress) {
        fputs("\r\x1b[K", stderr);
    }
    run->reviewed += done;
    if (!done) {
        refuse(run, true, &error);
    }
}

// False if the output has failed.
static bool review_file(ReviewRun *run) {
    Error error;
    PgnReader *reader = pgn_reader_open(run->file, run->letters, &error);
    if (!reader) {
        refuse(run, false, &error);
        return pass_on(run);
    }
    bool printing = true;
    for (PgnStatus status = PGN_GAME_READ; printing && status != PGN_INPUT_ENDED;) {
        Buffer notes = {0};
        status = pgn_reader_next(reader, &run->game, &notes, &error);
        output_notes(input_name(run->file), &notes);
        buffer_free(&notes);
        run->games += status == PGN_GAME_READ || status == PGN_GAME_REFUSED;
        if (status == PGN_GAME_READ) {
            review_game(run);
        } else if (status != PGN_INPUT_ENDED) {
            refuse(run, status == PGN_GAME_REFUSED, &error);
        }
        printing = pass_on(run);
    }
    pgn_reader_close(reader);
    return printing;
}

static ExitStatus review_files(ReviewRun *run) {
    const Arguments *arguments = run->arguments;
    review_output_begin(&run->output, &run->format);
    bool printing = true;
    for (int i = 0; i < arguments->operand_count && printing; i++) {
        run->file = arguments->operands[i];
        printing = review_file(run);
    }
    review_output_end(&run->output, &run->format);
    printing = printing && pass_on(run);
    Error error;
    if (run->output_path && run->games > 0 &&
        !file_write_atomically(run->output_path, buffer_text(&run->output), run->output.length,
                               &error)) {
        return output_refusal(arguments, NULL, &error);
    }
    return printing && !run->refused ? STATUS_DONE : STATUS_FAILED;
}

static ReviewForm form_of_path(const char *path) {
    static const struct {
        const char *ending;
        ReviewForm form;
    } ENDINGS[] = {
        {".json", REVIEW_AS_JSON}, {".jsonl", REVIEW_AS_JSON}, {".pgn", REVIEW_AS_PGN},
        {".html", REVIEW_AS_HTML}, {".htm", REVIEW_AS_HTML},
    };
    const char *ending = path ? strrchr(path, '.') : NULL;
    for (size_t i = 0; ending && i < ARRAY_LENGTH(ENDINGS); i++) {
        if (strcasecmp(ending, ENDINGS[i].ending) == 0) {
            return ENDINGS[i].form;
        }
    }
    return REVIEW_AS_TEXT;
}

static bool read_output(const Arguments *arguments, ReviewRun *run) {
    const char *path = arguments_text(arguments, "output");
    run->output_path = path && strcmp(path, "-") != 0 ? path : NULL;
    int form = (int)(arguments->json ? REVIEW_AS_JSON : form_of_path(run->output_path));
    if (!arguments_choice(arguments, "format", REVIEW_FORM_NAMES, &form) ||
        !reader_flags_style(arguments, !run->output_path, &run->format.style)) {
        return false;
    }
    if (arguments->json && form != REVIEW_AS_JSON) {
        output_usage_error(arguments->command, "--json and --format ask for different things");
        return false;
    }
    run->format.form = (ReviewForm)form;
    run->format.all_moves = arguments_has(arguments, "all-moves");
    for (int i = 0; run->output_path && i < arguments->operand_count; i++) {
        if (file_is_same(arguments->operands[i], run->output_path)) {
            output_usage_error(arguments->command,
                               "%s is an input; write the review to another file",
                               run->output_path);
            return false;
        }
    }
    return true;
}

static bool read_settings(const Arguments *arguments, ReviewSettings *settings) {
    int thresholds = THRESHOLDS_CHANCES;
    const bool read = arguments_choice(arguments, "thresholds", THRESHOLDS_NAMES, &thresholds) &&
                      reader_flags_level(arguments, &settings->level);
    settings->thresholds = (Thresholds)thresholds;
    return read;
}

static ExitStatus run_review(const Arguments *arguments) {
    ReviewRun run = {.arguments = arguments};
    SearchFlags search;
    if (!search_flags_read(arguments, (Effort){.nodes = REVIEW_DEFAULT_NODES}, &search) ||
        !read_settings(arguments, &run.request.settings) || !read_output(arguments, &run) ||
        !reader_flags_letters(arguments, &run.letters)) {
        return STATUS_USAGE;
    }
    run.request.game = &run.game;
    run.request.settings.effort = search.effort;
    if (isatty(STDERR_FILENO)) {
        run.request.watcher = (ReviewWatcher){.on_progress = show_progress, .context = &run};
    }
    Error error;
    Openings *openings = NULL;
    const bool ready = reader_flags_openings(arguments, &openings, &error) &&
                       review_team_open(&run.team, &search.analyst, &error);
    run.request.settings.openings = openings;
    const ExitStatus status = ready ? review_files(&run) : output_refusal(arguments, NULL, &error);
    review_team_close(&run.team);
    openings_free(openings);
    pgn_game_free(&run.game);
    buffer_free(&run.output);
    return status;
}

static const Flag FLAGS[] = {
    {.name = "output",
     .letter = 'o',
     .value_name = "FILE",
     .help = "write to FILE; .pgn, .html or .json sets the form"},
    {.name = "format", .value_name = "FORM", .help = "text (the default), json, pgn or html"},
    {.name = "level", .value_name = "LEVEL", .help = "beginner, club (the default) or expert"},
    {.name = "thresholds", .value_name = "RULE", .help = "chances (Lichess's, the default) or cp"},
    {.name = "all-moves", .help = "comment on every move, not only the notable"},
    {.name = "openings", .value_name = "PATH", .help = "name openings from Lichess's TSV files"},
    {.name = "pieces", .value_name = "LANGUAGE", .help = "read piece letters in de, fr, es, ru..."},
    {.name = "flip", .help = "draw diagrams from Black's side"},
    {.name = "color", .value_name = "WHEN", .help = "auto (the default), always or never"},
    {0},
};

static const Example EXAMPLES[] = {
    {"kibitz review game.pgn", "Where did the game turn, and why?"},
    {"kibitz review game.pgn -o game.html", "A report with diagrams, to print"},
    {"kibitz review club.pgn -o annotated.pgn", "Annotate, keeping your own notes"},
    {0},
};

const Command REVIEW_COMMAND = {
    .name = "review",
    .operands = "FILE...",
    .summary = "Judge every move of a game, and explain the errors",
    .description = "Files may be plain, .gz or .zst, and - is standard input. A broken game is\n"
                   "named and skipped. The search limits are for an average move, and the number\n"
                   "of threads does not change the result.",
    .min_operands = 1,
    .max_operands = ANY_OPERAND_COUNT,
    .flags = FLAGS,
    .searches = true,
    .examples = EXAMPLES,
    .run = run_review,
};
