// kibitz check: fact-checks commentary on a position.
#include <string.h>

#include "api/check_job.h"
#include "base/encoding.h"
#include "base/file.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/position_operands.h"
#include "cli/reader_flags.h"
#include "cli/search_flags.h"
#include "render/fact_check.h"

enum {
    FILE_LIMIT = 2 * FACT_CHECK_MAX_LENGTH + 2, // the longest text, in UTF-16
};

static bool read_text(const char *path, Buffer *text, Error *error) {
    Buffer bytes = {0};
    bool read = file_read(strcmp(path, "-") == 0 ? "/dev/stdin" : path, FILE_LIMIT, &bytes, error);
    if (!read && strcmp(error->code, "limit_exceeded") == 0) {
        error_set(error, error->code, "%s is too long: a text may have at most %d bytes",
                  input_name(path), FACT_CHECK_MAX_LENGTH);
    } else if (read && !encoding_append_any(text, buffer_text(&bytes), bytes.length)) {
        read = error_set(error, "not_text", "%s is not a text file", path);
    }
    buffer_free(&bytes);
    return read && (!text->failed || error_out_of_memory(error));
}

static bool print_check(const FactCheck *check, bool json, const TerminalStyle *style) {
    if (json) {
        return output_json(render_fact_check_json(check));
    }
    Buffer text = {0};
    render_fact_check_text(&text, check, style);
    return output_and_free(&text);
}

static ExitStatus run_job(const Arguments *arguments, const SearchFlags *search,
                          const CheckJob *job, const TerminalStyle *style) {
    Error error;
    Buffer notes = {0};
    Analyst *analyst = analyst_open(&search->analyst, &error);
    FactCheck *check = analyst ? check_job_run(analyst, job, &notes, &error) : NULL;
    search_flags_close_analyst(analyst);
    output_notes(NULL, &notes);
    buffer_free(&notes);
    if (!check) {
        return output_refusal(arguments, NULL, &error);
    }
    const bool printed = print_check(check, arguments->json, style);
    fact_check_free(check);
    return printed ? STATUS_DONE : STATUS_FAILED;
}

static ExitStatus run(const Arguments *arguments) {
    SearchFlags search;
    TerminalStyle style = {0};
    CheckJob job = {0};
    if (!search_flags_read(arguments, (Effort){.nodes = STUDY_DEFAULT_NODES}, &search) ||
        !reader_flags_style(arguments, true, &style) ||
        !position_operands_place(arguments, &job.position.place)) {
        return STATUS_USAGE;
    }
    Buffer position = {0};
    Buffer text = {0};
    Error error;
    arguments_join(arguments, 0, arguments->operand_count - 1, &position);
    const bool read = read_text(arguments->operands[arguments->operand_count - 1], &text, &error);
    const PositionSource source = position_source_of(buffer_text(&position));
    job.position.path = source.path;
    job.position.text = source.text;
    job.position.study.effort = search.effort;
    job.text = buffer_text(&text);
    const ExitStatus status =
        read ? run_job(arguments, &search, &job, &style) : output_refusal(arguments, NULL, &error);
    buffer_free(&position);
    buffer_free(&text);
    return status;
}

static const Flag FLAGS[] = {
    PLACE_FLAGS,
    COLOR_FLAG,
    {0},
};

static const Example EXAMPLES[] = {
    {"kibitz check '1.e4 e5 2.Bc4 Nc6 3.Qh5' notes.txt", "Check a text about a position"},
    {"echo 'White is a pawn up.' | kibitz check startpos -", "Check standard input"},
    {0},
};

const Command CHECK_COMMAND = {
    .name = "check",
    .operands = "POSITION TEXTFILE",
    .summary = "Fact-check commentary on a position",
    .description =
        "Each English sentence of TEXTFILE ('-' for standard input) is supported, refuted\n"
        "with the reason, or unchecked. POSITION is as for explain.",
    .min_operands = 2,
    .max_operands = ANY_OPERAND_COUNT,
    .flags = FLAGS,
    .searches = true,
    .examples = EXAMPLES,
    .run = run,
};
