#include "cli/input.h"

#include <string.h>

#include "base/line_reader.h"
#include "cli/output.h"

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
        if (line != LINE_READ || !handle(context, buffer_text(&reader.line), &error)) {
            error.line = reader.number;
            // A handler whose output failed has no refusal to report.
            status = error.code != NULL ? output_refusal(arguments, NULL, &error) : STATUS_FAILED;
        }
    }
    line_reader_free(&reader);
    return status;
}

const char *input_name(const char *operand) {
    return strcmp(operand, "-") == 0 ? "standard input" : operand;
}
