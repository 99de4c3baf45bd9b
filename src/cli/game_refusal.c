#include "cli/game_refusal.h"

#include <inttypes.h>
#include <string.h>

#include "cli/input.h"
#include "cli/output.h"
#include "render/pgn_json.h"

void game_refusal_say(const FedGame *item) {
    Buffer source = {0};
    buffer_append_text(&source, input_name(item->input->name));
    if (item->number > 0) {
        buffer_printf(&source, ", game %" PRId64, item->game.number);
    }
    const bool names_file = item->number == 0 && item->error.line == 0 &&
                            strstr(item->error.message, item->input->path) != NULL;
    output_refusal_in_words(names_file ? NULL : buffer_text(&source), &item->error);
    buffer_free(&source);
}

void game_refusal_report(const Arguments *arguments, const GameFeed *feed, const FedGame *item) {
    if (!arguments->json) {
        game_refusal_say(item);
        return;
    }
    const GameSource source = {item->number, feed->input_count > 1 ? item->input->name : NULL};
    Buffer line = {0};
    render_pgn_json_refusal(&line, &item->game, source, &item->error);
    output_and_free(&line);
}
