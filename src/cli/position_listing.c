#include "cli/position_listing.h"

#include <string.h>

#include "chess/position_input.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/reader_flags.h"
#include "render/json.h"

typedef struct Lister {
    const PositionListing *listing;
    bool json;
    GamePlace place;
    TerminalStyle style;
    bool has_printed;
} Lister;

static bool list_position(Lister *lister, const char *input, bool is_path, Error *error) {
    const PositionListing *listing = lister->listing;
    Game game;
    Buffer text = {0};
    const bool read = is_path
                          ? position_input_from_file(input, &lister->place, &game, &text, error)
                          : position_input_from_text(input, &lister->place, &game, &text, error);
    json_t *result = read ? listing->look_up(listing->context, &game, error) : NULL;
    if (result) {
        output_notes(NULL, &text);
        buffer_truncate(&text, 0);
        if (lister->json) {
            render_json_line(&text, result);
        } else {
            buffer_append_text(&text, lister->has_printed ? "\n" : "");
            listing->render(listing->context, &text, result, &lister->style);
        }
        output_buffer(&text);
        lister->has_printed = true;
    }
    const bool listed = result != NULL;
    json_decref(result);
    buffer_free(&text);
    return listed;
}

static bool list_line(void *context, const char *line, Error *error) {
    return list_position(context, line, false, error);
}

ExitStatus position_listing_run(const Arguments *arguments, int first,
                                const PositionListing *listing) {
    Lister lister = {
        .listing = listing, .json = arguments->json, .place.move = arguments_text(arguments, "at")};
    if (!arguments_integer(arguments, "game", 1, INT64_MAX, &lister.place.game_number) ||
        !reader_flags_letters(arguments, &lister.place.letters) ||
        !reader_flags_style(arguments, true, &lister.style)) {
        return STATUS_USAGE;
    }
    const int count = arguments->operand_count - first;
    const char *only = count == 1 ? arguments->operands[first] : "";
    const bool standard_input = strcmp(only, "-") == 0;
    if (standard_input && !lister.place.move && lister.place.game_number == 0) {
        return input_for_each_line(arguments, list_line, &lister);
    }
    const bool is_path = standard_input || input_names_file(only);
    Buffer text = {0};
    arguments_join(arguments, first, count, &text);
    Error error;
    const bool listed =
        list_position(&lister, count > 0 ? buffer_text(&text) : "startpos", is_path, &error);
    buffer_free(&text);
    return listed ? STATUS_DONE
                  : output_refusal(arguments, is_path ? input_name(only) : NULL, &error);
}
