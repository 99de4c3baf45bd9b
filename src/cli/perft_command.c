#include <inttypes.h>

#include "api/perft_job.h"
#include "base/parse.h"
#include "chess/position_input.h"
#include "chess/uci_move.h"
#include "cli/input.h"
#include "cli/output.h"

enum {
    MAX_PERFT_DEPTH = 20,
};

typedef struct PerftRun {
    const Arguments *arguments;
    int depth;
} PerftRun;

static bool print_count(const PerftRun *run, const PerftJob *job, const PerftCount *count) {
    const bool divide = arguments_has(run->arguments, "divide");
    if (run->arguments->json) {
        return output_json(perft_job_json(job, count, divide));
    }
    Buffer text = {0};
    for (int i = 0; divide && i < count->moves.count; i++) {
        const UciMoveText move =
            uci_move_format(count->moves.moves[i], position_needs_chess960(job->position));
        buffer_printf(&text, "%s: %" PRIu64 "\n", move.text, count->by_move[i]);
    }
    buffer_printf(&text, "%" PRIu64 " nodes, %" PRIu64 " a second\n", count->nodes,
                  count->nodes_per_second);
    return output_and_free(&text);
}

static bool count_position(void *context, const char *text, Error *error) {
    const PerftRun *run = context;
    Game game;
    Buffer notes = {0};
    const bool read = position_input_from_text(text, NULL, &game, &notes, error);
    if (read) {
        output_notes(NULL, &notes);
    }
    buffer_free(&notes);
    if (!read) {
        return false;
    }
    const PerftJob job = {.position = &game.position, .depth = run->depth};
    PerftCount count;
    return perft_job_run(&job, &count, error) && print_count(run, &job, &count);
}

static ExitStatus run_perft(const Arguments *arguments) {
    int64_t depth = 0;
    if (!parse_integer(arguments->operands[arguments->operand_count - 1], 0, MAX_PERFT_DEPTH,
                       &depth)) {
        return output_usage_error(arguments->command, "DEPTH must be a whole number from 0 to %d",
                                  MAX_PERFT_DEPTH);
    }
    PerftRun run = {arguments, (int)depth};
    return input_for_operands(arguments, 0, arguments->operand_count - 1, count_position, &run);
}

static const Flag FLAGS[] = {
    {.name = "divide", .help = "also give the count after each first move"},
    {0},
};

static const Example EXAMPLES[] = {
    {"kibitz perft startpos 6", "Count the lines of six plies from the start"},
    {"kibitz perft \"e4 e5\" 3 --divide", "Split a count by first move"},
    {0},
};

const Command PERFT_COMMAND = {
    .name = "perft",
    .operands = "FEN DEPTH",
    .summary = "Count the legal lines of a given length, to test a move generator",
    .description = "In place of the FEN, - reads one position from each line of standard input.",
    .min_operands = 2,
    .max_operands = ANY_OPERAND_COUNT,
    .flags = FLAGS,
    .examples = EXAMPLES,
    .run = run_perft,
};
