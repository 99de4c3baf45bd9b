#include "cli/input.h"

#include <string.h>
#include <strings.h>

#include "base/line_reader.h"
#include "cli/output.h"

// A lone tag shows that the input is a PGN file, whose lines would each pass for another position.
static bool is_pgn_tag(const char *line) {
    line += strspn(line, " \t");
    const char *end = strchr(line, ']');
    return line[0] == '[' && strncasecmp(line, "[FEN", strlen("[FEN")) != 0 && end != NULL &&
           end[1 + strspn(end + 1, " \t")] == '\0';
}

ExitStatus input_for_each_line(const Arguments *arguments, InputHandler handle, void *context) {
    LineReader reader = {.file = stdin, .limit = INPUT_LINE_LIMIT};
    ExitStatus status = STATUS_DONE;
    while (output_flush()) {
        Error error = {0};
        const LineStatus line = line_reader_next(&reader, &error);
        if (line == LINE_END) {
            break;
        }
        if (line == LINE_READ && line_reader_is_blank(&reader)) {
            continue;
        }
        if (line == LINE_READ && is_pgn_tag(buffer_text(&reader.line))) {
            error_set(&error, "bad_position",
                      "this is a PGN tag, but '-' reads one position a line; to explain a game, "
                      "name its file or add --at end");
            error.line = reader.number;
            status = output_refusal(arguments, NULL, &error);
            break;
        }
        if (line != LINE_READ || !handle(context, buffer_text(&reader.line), &error)) {
            error.line = reader.number;
            status = output_refusal(arguments, NULL, &error);
        }
    }
    line_reader_free(&reader);
    return status;
}

ExitStatus input_for_operands(const Arguments *arguments, int first, int count, InputHandler handle,
                              void *context) {
    Buffer text = {0};
    arguments_join(arguments, first, count, &text);
    ExitStatus status = STATUS_DONE;
    Error error = {0};
    if (strcmp(buffer_text(&text), "-") == 0) {
        status = input_for_each_line(arguments, handle, context);
    } else if (!handle(context, buffer_text(&text), &error)) {
        status = output_refusal(arguments, NULL, &error);
    }
    buffer_free(&text);
    return status;
}

const char *input_name(const char *operand) {
    return strcmp(operand, "-") == 0 ? "standard input" : operand;
}
