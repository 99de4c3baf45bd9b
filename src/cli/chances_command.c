// kibitz chances: the best practical chance against a human.
#include <string.h>
#include <strings.h>

#include "api/chances_job.h"
#include "base/file.h"
#include "chess/position_input.h"
#include "cli/input.h"
#include "cli/known_flags.h"
#include "cli/output.h"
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
    output_buffer(&text);
    buffer_free(&text);
}

// With neither `text` nor `path`, the position is the tree's.
static bool advise(Advisor *advisor, const char *text, const char *path, Error *error) {
    Game game;
    Buffer notes = {0};
    ChancesJob job = advisor->job;
    job.game = text || path ? &game : NULL;
    const bool read =
        !job.game || (text ? position_input_from_text(text, &advisor->place, &game, &notes, error)
                           : position_input_from_file(path, &advisor->place, &game, &notes, error));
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

static bool advise_on_line(void *context, const char *line, Error *error) {
    Advisor *advisor = context;
    if (advisor->files.any && advisor->printed_count > 0) {
        return error_set(error, "too_many_positions",
                         "a file holds one tree, and has been written");
    }
    return advise(advisor, line, NULL, error);
}

static bool names_tree(const char *operand) {
    const char *ending = strrchr(operand, '.');
    return ending && (strcasecmp(ending, ".json") == 0 || strcasecmp(ending, ".csv") == 0);
}

static const char *only_operand(const Arguments *arguments) {
    return arguments->operand_count == 1 ? arguments->operands[0] : "";
}

static ExitStatus advise_on_operands(const Arguments *arguments, Advisor *advisor) {
    const char *only = only_operand(arguments);
    const char *tree = advisor->job.tree.source.path;
    const bool standard_input = strcmp(only, "-") == 0;
    if (standard_input && !advisor->place.move && advisor->place.game_number == 0) {
        return input_for_each_line(arguments, advise_on_line, advisor);
    }
    const bool has_position = arguments->operand_count > 0 && only != tree;
    const char *path = has_position && (standard_input || file_exists(only)) ? only : NULL;
    Buffer text = {0};
    arguments_join(arguments, 0, arguments->operand_count, &text);
    Error error;
    const bool done =
        advise(advisor, has_position && !path ? buffer_text(&text) : NULL, path, &error);
    buffer_free(&text);
    const char *source = tree ? tree : path;
    return done ? STATUS_DONE
                : output_refusal(arguments, source ? input_name(source) : NULL, &error);
}

static bool read_tries(const Arguments *arguments, ChancesJob *job) {
    for (int i = 0; i < arguments->given_count; i++) {
        if (strcmp(arguments->given[i].flag->name, "move") != 0) {
            continue;
        }
        if (job->try_count == CHANCES_MAX_TRIES) {
            output_usage_error(arguments->command, "--move may be given at most %d times",
                               CHANCES_MAX_TRIES);
            return false;
        }
        job->tries[job->try_count++] = arguments->given[i].value;
    }
    return true;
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
    ChancesJob *job = &advisor->job;
    const char *only = only_operand(arguments);
    const char *tree = arguments_text(arguments, "tree");
    job->tree.source.path = !tree && names_tree(only) ? only : tree;
    advisor->place.move = arguments_text(arguments, "at");
    if (arguments->operand_count == 0 && !tree) {
        output_usage_error(arguments->command, "give a position, or a tree with --tree");
        return false;
    }
    if (tree && strcmp(tree, "-") == 0 && strcmp(only, "-") == 0) {
        output_usage_error(arguments->command, "only one of the two can be on standard input");
        return false;
    }
    return read_settings(arguments, &job->settings) && read_tries(arguments, job) &&
           tree_flags_read(arguments, &job->tree, &advisor->files) &&
           reader_flags_level(arguments, &job->level) &&
           reader_flags_style(arguments, true, &advisor->style) &&
           reader_flags_letters(arguments, &advisor->place.letters) &&
           arguments_integer(arguments, "game", 1, INT64_MAX, &advisor->place.game_number);
}

static bool open_database(const Arguments *arguments, ChancesJob *job, Error *error) {
    if (job->settings.source != ODDS_GAMES) {
        return true;
    }
    Buffer path = {0};
    if (known_flags_database_path(arguments, false, &path, error)) {
        job->database = database_open(path.data, DATABASE_READ, error);
    }
    buffer_free(&path);
    return job->database != NULL;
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
    if (open_database(arguments, &advisor.job, &error)) {
        advisor.model = move_model_open(NULL, &error);
    }
    advisor.analyst = advisor.model ? analyst_open(&search.analyst, &error) : NULL;
    const ExitStatus status = advisor.analyst ? advise_on_operands(arguments, &advisor)
                                              : output_refusal(arguments, NULL, &error);
    analyst_close(advisor.analyst);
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
    {.name = "level", .value_name = "LEVEL", .help = "beginner, club (the default) or expert"},
    {.name = "at", .value_name = "MOVE", .help = "in a game: before White's 23, or Black's 23..."},
    {.name = "game", .value_name = "N", .help = "in a file: the Nth game (default 1)"},
    {.name = "pieces", .value_name = "LANGUAGE", .help = "read piece letters in de, fr, es, ru..."},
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
