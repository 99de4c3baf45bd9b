#include "cli/position_operands.h"

#include <string.h>

#include "base/file.h"
#include "base/folder.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/reader_flags.h"

typedef struct LineAdapter {
    PositionHandler handle;
    void *context;
} LineAdapter;

bool position_operands_place(const Arguments *arguments, GamePlace *place) {
    *place = (GamePlace){.move = arguments_text(arguments, "at")};
    return arguments_integer(arguments, "game", 1, INT64_MAX, &place->game_number) &&
           reader_flags_letters(arguments, &place->letters);
}

PositionSource position_source_of(const char *operand) {
    static const char *const ENDINGS[] = {".pgn", ".epd", ".fen", ".txt", ".gz", ".zst", NULL};
    const bool is_named_so = path_ending_index(operand, ENDINGS) >= 0 && !strstr(operand, "://");
    return is_named_so || file_exists(operand) ? (PositionSource){.path = operand}
                                               : (PositionSource){.text = operand};
}

bool position_source_read(PositionSource source, const GamePlace *place, Game *game, Buffer *notes,
                          Error *error) {
    return source.path ? position_input_from_file(source.path, place, game, notes, error)
                       : position_input_from_text(source.text, place, game, notes, error);
}

static bool handle_line(void *context, const char *line, Error *error) {
    const LineAdapter *adapter = context;
    return adapter->handle(adapter->context, (PositionSource){.text = line}, error);
}

ExitStatus position_operands_run(const Arguments *arguments, int first, int count,
                                 PositionHandler handle, void *context) {
    const bool is_standard_input = count == 1 && strcmp(arguments->operands[first], "-") == 0;
    if (is_standard_input && !arguments_has(arguments, "at") && !arguments_has(arguments, "game")) {
        return input_for_each_line(arguments, handle_line, &(LineAdapter){handle, context});
    }
    Buffer joined = {0};
    arguments_join(arguments, first, count, &joined);
    PositionSource source = {.text = count > 0 ? buffer_text(&joined) : "startpos"};
    if (count == 1) {
        source =
            is_standard_input ? (PositionSource){.path = "-"} : position_source_of(source.text);
    }
    Error error = {0};
    ExitStatus status = STATUS_DONE;
    if (!handle(context, source, &error)) {
        // A failure of the system names its own file, which may be an output.
        const bool blames_input = source.path && error.code && strcmp(error.code, "io_error") != 0;
        status = output_refusal(arguments, blames_input ? input_name(source.path) : NULL, &error);
    }
    buffer_free(&joined);
    return status;
}
