#include "cli/input.h"

#include <string.h>
#include <strings.h>

#include "base/file.h"
#include "base/line_reader.h"
#include "base/numbers.h"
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

// A missing file should be reported as one, not as a bad move.
bool input_names_file(const char *operand) {
    static const char *const ENDINGS[] = {".pgn", ".epd", ".fen", ".txt", ".gz", ".zst"};
    const char *ending = strrchr(operand, '.');
    for (size_t i = 0; ending && i < ARRAY_LENGTH(ENDINGS); i++) {
        if (strcasecmp(ending, ENDINGS[i]) == 0 && !strstr(operand, "://")) {
            return true;
        }
    }
    return file_exists(operand);
}
