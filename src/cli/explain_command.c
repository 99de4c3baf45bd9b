// kibitz explain and kibitz ask, which read positions and print results in the same way.
#include <string.h>

#include "api/ask_job.h"
#include "base/file.h"
#include "cli/known_flags.h"
#include "cli/model_flags.h"
#include "cli/output.h"
#include "cli/overwrite.h"
#include "cli/position_operands.h"
#include "cli/rating_flag.h"
#include "cli/reader_flags.h"
#include "cli/search_flags.h"
#include "cli/spoken.h"

typedef struct Explainer {
    Analyst *analyst;
    Model *model; // may be NULL
    ExplainJob job;
    const char *question; // NULL to explain
    bool waits;           // see AskJob
    ExplainFormat format;
    const char *svg_path; // "-" for standard output; may be NULL
    int64_t printed_count;
} Explainer;

// On standard output, the picture takes the place of the text.
static bool deliver(const char *svg_path, const Buffer *output, const Buffer *svg, Error *error) {
    const bool svg_only = svg_path && strcmp(svg_path, "-") == 0;
    output_buffer(svg_only ? svg : output);
    output_flush();
    return !svg_path || svg_only || file_write_atomically(svg_path, svg->data, svg->length, error);
}

static bool write_result(const Explainer *explainer, const ExplainFormat *format, Buffer *output,
                         Buffer *notes, Error *error) {
    const AskJob job = {
        .position = explainer->job, .question = explainer->question, .waits = explainer->waits};
    if (explainer->model && !(explainer->svg_path && strcmp(explainer->svg_path, "-") == 0)) {
        output_buffer(output);
        buffer_truncate(output, 0);
        return spoken_print(explainer->model, explainer->analyst, &job, format, notes, error);
    }
    if (!explainer->question) {
        return explain_job_write(explainer->analyst, &explainer->job, format, output, notes, error);
    }
    return ask_job_write(explainer->analyst, &job, format, output, notes, error);
}

static bool explain(Explainer *explainer, Error *error) {
    Buffer svg = {0};
    ExplainFormat format = explainer->format;
    format.svg = explainer->svg_path ? &svg : NULL;
    Buffer output = {0};
    Buffer notes = {0};
    if (explainer->printed_count > 0 && !explainer->format.json) {
        buffer_append_char(&output, '\n');
    }
    bool done = write_result(explainer, &format, &output, &notes, error);
    if (done) {
        output_notes(NULL, &notes);
        done = deliver(explainer->svg_path, &output, &svg, error);
        explainer->printed_count++;
    }
    buffer_free(&svg);
    buffer_free(&output);
    buffer_free(&notes);
    return done;
}

static bool explain_source(void *context, PositionSource source, Error *error) {
    Explainer *explainer = context;
    if (explainer->svg_path && explainer->printed_count > 0) {
        return error_set(error, "too_many_positions", "--svg draws one position, and has drawn it");
    }
    explainer->job.text = source.text;
    explainer->job.path = source.path;
    return explain(explainer, error);
}

static bool read_job(const Arguments *arguments, ExplainJob *job) {
    job->move = arguments_text(arguments, "move");
    return reader_flags_level(arguments, &job->study.level) &&
           rating_flag_read(arguments, &job->study.rating) &&
           arguments_int(arguments, "lines", 1, ANALYSIS_MAX_LINES, &job->study.line_count) &&
           position_operands_place(arguments, &job->place);
}

static ExitStatus run(const Arguments *arguments, int position_operands, const char *question) {
    Explainer explainer = {
        .question = question,
        .waits = arguments_has(arguments, "waiting"),
        .format = {.json = arguments->json, .all_claims = arguments_has(arguments, "all-claims")},
        .svg_path = arguments_text(arguments, "svg"),
    };
    if (arguments->json && explainer.svg_path && strcmp(explainer.svg_path, "-") == 0) {
        return output_usage_error(arguments->command,
                                  "--json and --svg - both want standard output; name a file");
    }
    SearchFlags search;
    if (!overwrite_spares_arguments(arguments, explainer.svg_path) ||
        !search_flags_read(arguments, (Effort){.nodes = STUDY_DEFAULT_NODES}, &search) ||
        !read_job(arguments, &explainer.job) ||
        !reader_flags_style(arguments, true, &explainer.format.style) ||
        !model_flags_open(arguments, &explainer.model)) {
        return STATUS_USAGE;
    }
    explainer.job.study.effort = search.effort;
    Error error;
    Openings *openings;
    KnownPlay known = {0};
    if (reader_flags_openings(arguments, &openings, &error) &&
        known_flags_open(arguments, &known, &error)) {
        explainer.job.study.known = &known;
        explainer.job.study.openings = openings;
        explainer.analyst = analyst_open(&search.analyst, &error);
    }
    const ExitStatus status =
        explainer.analyst
            ? position_operands_run(arguments, 0, position_operands, explain_source, &explainer)
            : output_refusal(arguments, NULL, &error);
    search_flags_close_analyst(explainer.analyst);
    model_close(explainer.model);
    known_flags_close(&known);
    openings_free(openings);
    return status;
}

static ExitStatus run_explain(const Arguments *arguments) {
    return run(arguments, arguments->operand_count, NULL);
}

// One of the two may be typed without quotes: the question if the first operand is a whole
// position, or else the position.
static ExitStatus run_ask(const Arguments *arguments) {
    const char *first = arguments->operands[0];
    const bool whole = strchr(first, ' ') || strstr(first, "://") || strcmp(first, "-") == 0 ||
                       strcmp(first, "startpos") == 0 || position_source_of(first).path;
    const int position_operands = whole ? 1 : arguments->operand_count - 1;
    Buffer question = {0};
    arguments_join(arguments, position_operands, arguments->operand_count - position_operands,
                   &question);
    const ExitStatus status = run(arguments, position_operands, buffer_text(&question));
    buffer_free(&question);
    return status;
}

static const Flag FLAGS[] = {
    {.name = "move", .value_name = "MOVE", .help = "judge and explain this move, such as Nf3"},
    LEVEL_FLAG,
    {.name = "rating", .value_name = "R", .help = "say what players of this rating would do"},
    PLACE_FLAGS,
    OPENINGS_FLAG,
    KNOWN_PLAY_FLAGS,
    PIECES_FLAG,
    {.name = "lines", .value_name = "N", .help = "show N best lines (default 3, at most 8)"},
    {.name = "all-claims", .help = "also list what was found but not worth saying"},
    {.name = "svg", .value_name = "FILE", .help = "draw the annotated board; '-' prints it alone"},
    {.name = "flip", .help = "show the board from Black's side"},
    COLOR_FLAG,
    MODEL_FLAGS,
    {0},
};

static const Example EXAMPLES[] = {
    {"kibitz explain 'B7/8/4b3/4kp2/6p1/6P1/1r3R2/6K1 b - - 17 55'", "Explain a position"},
    {"kibitz explain 1.e4 e5 2.Bc4 Nc6 3.Qh5 --level beginner", "After these moves, simply"},
    {"kibitz explain 1.e4 e5 2.Bc4 Nc6 3.Qh5 --move Nf6", "Why is this move bad?"},
    {"kibitz explain games.pgn --game 2 --at 23...", "Before Black's 23rd move in game 2"},
    {"kibitz explain - --json < positions.epd", "One position a line"},
    {0},
};

const Command EXPLAIN_COMMAND = {
    .name = "explain",
    .operands = "POSITION",
    .summary = "Say who stands better, what to play and why",
    .description =
        "POSITION is a FEN, an EPD line, a Lichess analysis URL, a list of moves or a\n"
        "PGN file. '-' reads one position a line from standard input, or PGN if --at or\n"
        "--game is given. The search limits cover all the searches for one position.",
    .min_operands = 1,
    .max_operands = ANY_OPERAND_COUNT,
    .flags = FLAGS,
    .searches = true,
    .examples = EXAMPLES,
    .run = run_explain,
};

static const Flag ASK_FLAGS[] = {
    {.name = "move",
     .value_name = "MOVE",
     .help = "the move that \"why?\" or \"he takes\" is about"},
    {.name = "waiting", .help = "\"I\" is the side that is not to move"},
    LEVEL_FLAG,
    {.name = "rating", .value_name = "R", .help = "say what players of this rating would do"},
    PLACE_FLAGS,
    {.name = "svg", .value_name = "FILE", .help = "draw the annotated board; '-' prints it alone"},
    {.name = "flip", .help = "draw the board from Black's side"},
    MODEL_FLAGS,
    {0},
};

static const Example ASK_EXAMPLES[] = {
    {"kibitz ask '1.e4 e5 2.Bc4 Nc6 3.Qh5' 'Why not Nf6?'", "What is wrong with a move"},
    {"kibitz ask '1.e4 e5 2.Nf3' 'What is the threat?'", "What the opponent wants"},
    {"kibitz ask games.pgn --at 23 'Is my king safe?'", "About a position in a game"},
    {0},
};

const Command ASK_COMMAND = {
    .name = "ask",
    .operands = "POSITION QUESTION",
    .summary = "Answer a question about a position",
    .description =
        "POSITION is as for explain. QUESTION is in English: why not Nf3, what if he\n"
        "takes, what is the threat, what is Black's plan, is my king safe, can I take on\n"
        "e5, what is the knight on d5 doing, Nf3 or Bc4, who is better, what is a skewer.",
    .min_operands = 2,
    .max_operands = ANY_OPERAND_COUNT,
    .flags = ASK_FLAGS,
    .searches = true,
    .examples = ASK_EXAMPLES,
    .run = run_ask,
};
