// kibitz chances: the best practical chance against a human.
#include <string.h>

#include "api/chances_job.h"
#include "base/folder.h"
#include "cli/input.h"
#include "cli/known_flags.h"
#include "cli/output.h"
#include "cli/position_operands.h"
#include "cli/reader_flags.h"
#include "cli/search_flags.h"
#include "cli/tree_flags.h"
#include "render/chances.h"

typedef struct Advisor {
    Analyst *analyst;
    MoveModel *model;
    ChancesJob job;
    GamePlace place;
    TreeFiles files;
    TerminalStyle style;
    bool json;
    int64_t printed_count;
} Advisor;

static void print_result(const Advisor *advisor, const ChancesResult *result) {
    if (advisor->json) {
        output_json(chances_result_json(result));
        return;
    }
    Buffer text = {0};
    buffer_append_text(&text, advisor->printed_count > 0 ? "\n" : "");
    render_chances_text(&text, &result->chances, &result->solution.tree, &result->advice,
                        &advisor->style);
    output_and_free(&text);
}

// With an empty `source`, the position is the tree's.
static bool advise(void *context, PositionSource source, Error *error) {
    Advisor *advisor = context;
    if (advisor->files.any && advisor->printed_count > 0) {
        return error_set(error, "too_many_positions",
                         "a file holds one tree, and has been written");
    }
    Game game;
    Buffer notes = {0};
    ChancesJob job = advisor->job;
    job.game = source.text || source.path ? &game : NULL;
    const bool read =
        !job.game || position_source_read(source, &advisor->place, &game, &notes, error);
    ChancesResult *result =
        read ? chances_job_run(advisor->analyst, advisor->model, &job, &notes, error) : NULL;
    output_notes(NULL, &notes);
    const bool done = result && tree_files_write(&advisor->files, &result->solution.tree, error);
    if (done && !advisor->files.takes_output) {
        print_result(advisor, result);
    }
    advisor->printed_count += done;
    chances_result_free(result);
    buffer_free(&notes);
    return done;
}

static const char *only_operand(const Arguments *arguments) {
    return arguments->operand_count == 1 ? arguments->operands[0] : "";
}

static ExitStatus advise_on_operands(const Arguments *arguments, Advisor *advisor) {
    const char *only = only_operand(arguments);
    const char *tree = advisor->job.tree.source.path;
    if (!tree || strcmp(only, "-") == 0) {
        return position_operands_run(arguments, 0, arguments->operand_count, advise, advisor);
    }
    Buffer text = {0};
    arguments_join(arguments, 0, only == tree ? 0 : arguments->operand_count, &text);
    const PositionSource source =
        text.length > 0 ? position_source_of(text.data) : (PositionSource){0};
    Error error;
    const bool done = advise(advisor, source, &error);
    buffer_free(&text);
    return done ? STATUS_DONE : output_refusal(arguments, input_name(tree), &error);
}

static bool read_rating(const Arguments *arguments, const char *name, int *rating) {
    *rating = CHANCES_NO_RATING;
    return arguments_int(arguments, name, 0, INT_MAX, rating);
}

static bool read_settings(const Arguments *arguments, ChancesSettings *settings) {
    int source = arguments_has(arguments, "db") ? ODDS_GAMES : ODDS_HUMAN;
    int leaves = 0;
    *settings = chances_default_settings(HUMAN_RATING_DEFAULT);
    const bool read =
        read_rating(arguments, "rating", &settings->rating) &&
        read_rating(arguments, "own-rating", &settings->own_rating) &&
        arguments_choice(arguments, "source", CHANCES_SOURCE_NAMES, &source) &&
        arguments_choice(arguments, "leaves", CHANCES_LEAF_NAMES, &leaves) &&
        arguments_int(arguments, "candidates", 1, ANALYSIS_MAX_LINES, &settings->candidate_count) &&
        arguments_int(arguments, "risk", 0, CHANCES_MAX_RISK, &settings->risk) &&
        arguments_int(arguments, "replies", 1, CHANCES_MAX_REPLIES, &settings->reply_count);
    settings->source = (OddsSource)source;
    settings->has_ranks = leaves != 0;
    return read;
}

static bool read_flags(const Arguments *arguments, Advisor *advisor) {
    static const char *const TREE_ENDINGS[] = {".json", ".csv", NULL};
    ChancesJob *job = &advisor->job;
    const char *only = only_operand(arguments);
    const char *tree = arguments_text(arguments, "tree");
    job->tree.source.path = !tree && path_ending_index(only, TREE_ENDINGS) >= 0 ? only : tree;
    if (arguments->operand_count == 0 && !tree) {
        output_usage_error(arguments->command, "give a position, or a tree with --tree");
        return false;
    }
    if (tree && strcmp(tree, "-") == 0 && strcmp(only, "-") == 0) {
        output_usage_error(arguments->command, "only one of the two can be on standard input");
        return false;
    }
    return read_settings(arguments, &job->settings) &&
           arguments_list(arguments, "move", job->tries, CHANCES_MAX_TRIES, &job->try_count) &&
           tree_flags_read(arguments, &job->tree, &advisor->files) &&
           reader_flags_level(arguments, &job->level) &&
           reader_flags_style(arguments, true, &advisor->style) &&
           position_operands_place(arguments, &advisor->place);
}

static ExitStatus run(const Arguments *arguments) {
    Advisor advisor = {.json = arguments->json};
    SearchFlags search;
    if (!read_flags(arguments, &advisor) ||
        !search_flags_read(arguments, advisor.job.settings.effort, &search)) {
        return STATUS_USAGE;
    }
    advisor.job.settings.effort = search.effort;
    Error error;
    const bool needs_games = advisor.job.settings.source == ODDS_GAMES;
    advisor.job.database = needs_games ? known_flags_open_database(arguments, &error) : NULL;
    if (!needs_games || advisor.job.database) {
        advisor.model = move_model_open(NULL, &error);
    }
    advisor.analyst = advisor.model ? analyst_open(&search.analyst, &error) : NULL;
    const ExitStatus status = advisor.analyst ? advise_on_operands(arguments, &advisor)
                                              : output_refusal(arguments, NULL, &error);
    search_flags_close_analyst(advisor.analyst);
    move_model_close(advisor.model);
    database_close(advisor.job.database);
    return status;
}

static const Flag FLAGS[] = {
    {.name = "rating", .value_name = "R", .help = "the opponent's, 800 to 2600 (default 1500)"},
    {.name = "own-rating", .value_name = "R", .help = "yours (default: the same)"},
    {.name = "move", .value_name = "MOVE", .help = "also weigh this try; may be repeated"},
    {.name = "source", .value_name = "NAME", .help = "human (the default), softmax or games"},
    {.name = "db", .value_name = "FILE", .help = "use this game database, or 'default'"},
    {.name = "tree", .value_name = "FILE", .help = "use a tree that you have edited"},
    {.name = "leaves", .value_name = "KIND", .help = "points (the default) or ranks"},
    {.name = "candidates", .value_name = "N", .help = "weigh the engine's best N (default 6)"},
    {.name = "risk", .value_name = "PERCENT", .help = "most that a move may cost (default 7)"},
    {.name = "replies", .value_name = "N", .help = "look N replies ahead (default 2)"},
    LEVEL_FLAG,
    PLACE_FLAGS,
    PIECES_FLAG,
    TREE_FLAGS,
    {0},
};

static const Example EXAMPLES[] = {
    {"kibitz chances 1.e4 e5 2.Nf3 Nc6 3.Bc4 --rating 1200", "What works best against a 1200?"},
    {"kibitz chances 1.e4 e5 2.Nf3 Nc6 3.Bc4 --move Nd4", "Is this trap worth it?"},
    {"kibitz chances games.pgn --at 23 --export tree.csv", "Save the tree for a spreadsheet"},
    {"kibitz chances --tree tree.csv", "Solve it with your own probabilities"},
    {0},
};

const Command CHANCES_COMMAND = {
    .name = "chances",
    .operands = "[POSITION]",
    .summary = "Find the best practical chance against a human",
    .description =
        "Weighs the sound moves by what an opponent of that rating is likely to answer,\n"
        "and says what the try risks against best play. POSITION is as for explain. The\n"
        "search limits are shared by all the searches for one position.",
    .min_operands = 0,
    .max_operands = ANY_OPERAND_COUNT,
    .flags = FLAGS,
    .searches = true,
    .examples = EXAMPLES,
    .run = run,
};
