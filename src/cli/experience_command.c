#include <string.h>

#include "api/experience_job.h"
#include "chess/position_input.h"
#include "cli/interruption.h"
#include "cli/output.h"
#include "render/json.h"
#include "render/safe_text.h"

static bool read_position(const Arguments *arguments, int first, Game *game, Error *error) {
    Buffer text = {0};
    Buffer notes = {0};
    arguments_join(arguments, first, arguments->operand_count - first, &text);
    const bool read = position_input_from_text(text.length > 0 ? text.data : "startpos", NULL, game,
                                               &notes, error);
    output_notes(NULL, &notes);
    buffer_free(&notes);
    buffer_free(&text);
    return read;
}

// `first` is the file's place among the operands.
static ExitStatus show(const Arguments *arguments, int first) {
    if (arguments->operand_count <= first) {
        return output_usage_error(arguments->command, "show needs a FILE");
    }
    if (arguments_has(arguments, "output")) {
        return output_usage_error(arguments->command, "--output belongs to merge");
    }
    Game game;
    ExperienceView view;
    Error error;
    if (!read_position(arguments, first + 1, &game, &error) ||
        !experience_job_show(arguments->operands[first], &game.position, &view, &error)) {
        return output_refusal(arguments, NULL, &error);
    }
    if (arguments->json) {
        return output_json(render_experience_view_json(&view)) ? STATUS_DONE : STATUS_FAILED;
    }
    Buffer text = {0};
    render_experience_view_text(&view, &text);
    return output_and_free(&text) ? STATUS_DONE : STATUS_FAILED;
}

static bool print_tally(const Arguments *arguments, const char *path,
                        const ExperienceTally *tally) {
    if (arguments->json) {
        return output_json(render_experience_tally_json(path, tally));
    }
    Buffer text = {0};
    render_experience_tally_text(path, tally, &text);
    buffer_append_char(&text, '\n');
    return output_and_free(&text);
}

static bool print_total(const Arguments *arguments, const char *target, size_t count) {
    if (arguments->json) {
        return output_json(json_pack("{s:i, s:o, s:I}", "schema", RENDER_JSON_SCHEMA, "output",
                                     render_json_text(target), "records", (json_int_t)count));
    }
    Buffer text = {0};
    safe_text_append_line(&text, target);
    buffer_printf(&text, " now holds %zu\n", count);
    return output_and_free(&text);
}

static ExitStatus merge(const Arguments *arguments) {
    const char *target = arguments_text(arguments, "output");
    if (target == NULL || arguments->operand_count < 2) {
        return output_usage_error(arguments->command, "merge needs FILE... and -o OUT");
    }
    ExperienceMerge job;
    interruption_spares_output();
    experience_merge_begin(&job, target);
    ExitStatus status = STATUS_DONE;
    bool has_input = false;
    Error error;
    for (int i = 1; i < arguments->operand_count; i++) {
        ExperienceTally tally;
        if (experience_merge_add(&job, arguments->operands[i], &tally, &error)) {
            has_input = true;
            status =
                print_tally(arguments, arguments->operands[i], &tally) ? status : STATUS_FAILED;
        } else {
            status = output_refusal(arguments, NULL, &error);
        }
    }
    size_t count = 0;
    const bool is_written = has_input && experience_merge_write(&job, &count, &error);
    interruption_says_nothing();
    if (has_input && !is_written) {
        status = output_refusal(arguments, NULL, &error);
    } else if (is_written && !print_total(arguments, target, count)) {
        status = STATUS_FAILED;
    }
    experience_merge_end(&job);
    return status;
}

static ExitStatus run_experience(const Arguments *arguments) {
    const char *action = arguments->operands[0];
    if (strcmp(action, "merge") == 0) {
        return merge(arguments);
    }
    return show(arguments, strcmp(action, "show") == 0 ? 1 : 0);
}

static const Flag FLAGS[] = {
    {.name = "output",
     .letter = 'o',
     .value_name = "OUT",
     .help = "the file to merge into; it keeps its own records"},
    {0},
};

static const Example EXAMPLES[] = {
    {"kibitz experience show experience.exp", "Count the records, and list the first moves"},
    {"kibitz experience show experience.exp \"e4 c5\"", "List what was learnt about a position"},
    {"kibitz experience merge old.bin laptop.exp -o experience.exp", "Gather three files in one"},
    {0},
};

const Command EXPERIENCE_COMMAND = {
    .name = "experience",
    .operands = "show FILE [FEN] | merge FILE... -o OUT",
    .summary = "Show or merge the engine's experience files",
    .description = "The files are in ShashChess's format, .exp or .bin by their ending. Of two\n"
                   "records for one move the deeper stays, and of equally deep ones the later.\n"
                   "Merging is safe while an engine uses OUT.",
    .first_words = "show merge",
    .min_operands = 1,
    .max_operands = ANY_OPERAND_COUNT,
    .flags = FLAGS,
    .examples = EXAMPLES,
    .run = run_experience,
};
