// kibitz tree: solves a labelled game tree.
#include "cli/input.h"
#include "cli/output.h"
#include "cli/reader_flags.h"
#include "cli/tree_flags.h"
#include "render/tree.h"

static bool print_solution(const TreeSolution *solution, bool json, const TerminalStyle *style) {
    if (json) {
        return output_json(render_solution_json(&solution->tree, &solution->sensitivity));
    }
    Buffer text = {0};
    render_solution_text(&text, &solution->tree, &solution->sensitivity, style);
    return output_and_free(&text);
}

static ExitStatus run(const Arguments *arguments) {
    TreeJob job = {
        .source.path = arguments->operands[0],
        .odds.from_scores = arguments_has(arguments, "from-scores"),
    };
    TreeFiles files;
    TerminalStyle style = {0};
    if (!tree_flags_read(arguments, &job, &files) || !reader_flags_style(arguments, true, &style)) {
        return STATUS_USAGE;
    }
    TreeSolution solution = {0};
    Buffer notes = {0};
    Error error;
    const bool solved = tree_job_run(&job, &solution, &notes, &error);
    output_notes(NULL, &notes);
    ExitStatus status = STATUS_DONE;
    if (!solved) {
        status = output_refusal(arguments, input_name(job.source.path), &error);
    } else if (!tree_files_write(&files, &solution.tree, &error)) {
        status = output_refusal(arguments, NULL, &error);
    } else if (!files.takes_output && !print_solution(&solution, arguments->json, &style)) {
        status = STATUS_FAILED;
    }
    buffer_free(&notes);
    tree_solution_free(&solution);
    return status;
}

static const Flag FLAGS[] = {
    {.name = "from-scores", .help = "use the scores even where probabilities are given"},
    TREE_FLAGS,
    {0},
};

static const Example EXAMPLES[] = {
    {"kibitz tree ending.csv", "Solve a table of moves and replies"},
    {"kibitz tree ending.csv --svg ending.svg", "Draw it too"},
    {"kibitz tree ending.csv --set 'Kf4 Ke2=60%'", "What if this reply is likelier?"},
    {0},
};

const Command TREE_COMMAND = {
    .name = "tree",
    .operands = "FILE",
    .summary = "Solve a game tree whose replies have probabilities",
    .description =
        "FILE ('-' for standard input) is CSV or JSON, for chess or any other game:\n"
        "\n"
        "    move,reply,probability,rank\n"
        "    Kf4,Ke2,70%,5\n"
        "    Kf4,Kg2,30%,1\n"
        "    Kd3,Ke1,100%,4\n"
        "\n"
        "    {\"children\": [{\"move\": \"Kf4\", \"children\": [\n"
        "      {\"move\": \"Ke2\", \"probability\": 0.7, \"rank\": 5}, ...]}, ...]}\n"
        "\n"
        "A rank is minimised, and a value maximised. A score, in pawns for the replying\n"
        "side, can stand for the probability. A deeper table has more columns of moves\n"
        "and replies, or a path, or an id and a parent. At most 250,000 nodes.",
    .min_operands = 1,
    .max_operands = 1,
    .flags = FLAGS,
    .examples = EXAMPLES,
    .run = run,
};
