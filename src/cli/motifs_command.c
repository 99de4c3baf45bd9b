// kibitz motifs: the tactical themes of each puzzle in a file.
#include "api/motifs_job.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/reader_flags.h"
#include "cli/search_flags.h"

enum {
    // The table is cleared for each puzzle, and the searches are small.
    DEFAULT_HASH_MB = 1,
};

static bool tag_file(const Arguments *arguments, Analyst *analyst, const MotifsSettings *settings) {
    const char *source = input_name(settings->path);
    Error error;
    MotifsJob *job = motifs_job_open(analyst, settings, &error);
    if (!job) {
        output_refusal(arguments, NULL, &error);
        return false;
    }
    Buffer output = {0};
    Buffer notes = {0};
    bool all_read = true;
    bool printing = true;
    for (PuzzleStatus status = PUZZLE_READ; printing && status != PUZZLE_END;) {
        status = motifs_job_next(job, &output, &notes, &error);
        output_notes(source, &notes);
        buffer_truncate(&notes, 0);
        all_read &= status != PUZZLE_REFUSED;
        if (status == PUZZLE_REFUSED && !settings->json) {
            output_refusal(arguments, source, &error);
        }
        printing = output_buffer(&output);
        buffer_truncate(&output, 0);
    }
    buffer_free(&output);
    buffer_free(&notes);
    motifs_job_close(job);
    return all_read && printing;
}

static ExitStatus run(const Arguments *arguments) {
    Level level;
    SearchFlags search;
    if (!search_flags_read(arguments, (Effort){.nodes = PUZZLE_DEFAULT_NODES}, &search) ||
        !reader_flags_level(arguments, &level)) {
        return STATUS_USAGE;
    }
    if (search.analyst.hash_mb == 0) {
        search.analyst.hash_mb = DEFAULT_HASH_MB;
    }
    Error error;
    Analyst *analyst = analyst_open(&search.analyst, &error);
    if (!analyst) {
        return output_refusal(arguments, NULL, &error);
    }
    MotifsSettings settings = {
        .study = {.level = level, .effort = search.effort},
        .json = arguments->json,
    };
    bool done = true;
    for (int i = 0; i < arguments->operand_count && output_flush(); i++) {
        settings.path = arguments->operands[i];
        done &= tag_file(arguments, analyst, &settings);
    }
    search_flags_close_analyst(analyst);
    return done ? STATUS_DONE : STATUS_FAILED;
}

static const Flag FLAGS[] = {
    LEVEL_FLAG,
    {0},
};

static const Example EXAMPLES[] = {
    {"kibitz motifs puzzles.csv", "Name the motifs of each puzzle"},
    {"kibitz motifs lichess_db_puzzle.csv.zst --json", "Tag the whole Lichess database"},
    {0},
};

const Command MOTIFS_COMMAND = {
    .name = "motifs",
    .operands = "FILE...",
    .summary = "Tag puzzles with their tactical themes",
    .description = "Rows are those of the Lichess puzzle database: PuzzleId, FEN and Moves, of\n"
                   "which the first is the opponent's. Other columns are ignored. Files may be\n"
                   "plain, .gz or .zst, with or without a header, and - is standard input.",
    .min_operands = 1,
    .max_operands = ANY_OPERAND_COUNT,
    .flags = FLAGS,
    .searches = true,
    .examples = EXAMPLES,
    .run = run,
};
