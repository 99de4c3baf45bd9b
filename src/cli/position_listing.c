#include "cli/position_listing.h"

#include "cli/output.h"
#include "cli/position_operands.h"
#include "cli/reader_flags.h"
#include "render/json.h"

typedef struct Lister {
    const PositionListing *listing;
    bool json;
    GamePlace place;
    TerminalStyle style;
    bool has_printed;
} Lister;

static bool list_position(void *context, PositionSource source, Error *error) {
    Lister *lister = context;
    const PositionListing *listing = lister->listing;
    Game game;
    Buffer text = {0};
    const bool read = position_source_read(source, &lister->place, &game, &text, error);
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

ExitStatus position_listing_run(const Arguments *arguments, int first,
                                const PositionListing *listing) {
    Lister lister = {.listing = listing, .json = arguments->json};
    if (!position_operands_place(arguments, &lister.place) ||
        !reader_flags_style(arguments, true, &lister.style)) {
        return STATUS_USAGE;
    }
    return position_operands_run(arguments, first, arguments->operand_count - first, list_position,
                                 &lister);
}
