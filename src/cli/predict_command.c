// kibitz predict: what a player of a given rating would play.

#include "api/human_jobs.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/rating_flag.h"
#include "render/prediction.h"

typedef struct PredictRun {
    const Arguments *arguments;
    MoveModel *model;
    int rating; // for a line that gives none
    bool has_printed;
} PredictRun;

static bool print_prediction(PredictRun *run, const Game *game, int rating) {
    Prediction prediction;
    move_model_predict(run->model, game, rating, &prediction);
    if (run->arguments->json) {
        return output_json(render_prediction_json(game, &prediction));
    }
    Buffer text = {0};
    buffer_append_text(&text, run->has_printed ? "\n" : "");
    render_prediction_text(&text, game, &prediction, arguments_has(run->arguments, "all-moves"));
    run->has_printed = true;
    return output_and_free(&text);
}

static bool predict_line(void *context, const char *line, Error *error) {
    PredictRun *run = context;
    Game game;
    int rating = run->rating;
    Buffer notes = {0};
    const bool is_read = predict_job_read_line(line, &game, &rating, &notes, error);
    if (is_read) {
        rating = human_rating_accept(rating, &notes);
        output_notes(NULL, &notes);
    }
    buffer_free(&notes);
    return is_read && print_prediction(run, &game, rating);
}

static ExitStatus run_predict(const Arguments *arguments) {
    PredictRun run = {.arguments = arguments, .rating = HUMAN_RATING_DEFAULT};
    if (!rating_flag_read(arguments, &run.rating)) {
        return STATUS_USAGE;
    }
    Error error = {0};
    run.model = move_model_open(arguments_text(arguments, "weights"), &error);
    if (run.model == NULL) {
        return output_refusal(arguments, NULL, &error);
    }
    const ExitStatus status =
        input_for_operands(arguments, 0, arguments->operand_count, predict_line, &run);
    move_model_close(run.model);
    return status;
}

static const Flag FLAGS[] = {
    {.name = "rating",
     .value_name = "R",
     .help = "of the side to move: 800 to 2600 (default 1500)"},
    {.name = "all-moves", .help = "also list the moves below 1%"},
    {.name = "weights", .value_name = "FILE", .help = "use a model that you have trained"},
    {0},
};

static const Example EXAMPLES[] = {
    {"kibitz predict 1.e4 e5 2.Bc4 Nc6 3.Qh5 --rating 900", "Will a beginner see the mate?"},
    {"echo 'startpos;1800;d2d4 d7d5' | kibitz predict - --json", "One position a line"},
    {0},
};

const Command PREDICT_COMMAND = {
    .name = "predict",
    .operands = "POSITION",
    .summary = "Say how likely a player of a given rating is to play each move",
    .description =
        "POSITION is a FEN, a Lichess analysis URL or a list of moves. '-' reads lines of\n"
        "FEN;RATING;MOVES from standard input. The last two fields may be left out; the\n"
        "moves follow the FEN, and sharpen the prediction. Ratings are Lichess's.",
    .min_operands = 1,
    .max_operands = ANY_OPERAND_COUNT,
    .flags = FLAGS,
    .examples = EXAMPLES,
    .run = run_predict,
};
