#include "cli/game_refusal.h"

#include <inttypes.h>
#include <string.h>

#include "base/file.h"
#include "base/http.h"
#include "chess/position_input.h"
#include "cli/input.h"
#include "cli/output.h"
#include "render/pgn_json.h"

// Moves and links are typed here because `explain` takes them.
static void offer_help(const char *missing) {
    Game game;
    Error unread;
    if (http_is_url(missing)) {
        output_note("a link is not fetched; download the game as PGN, and name that file");
    } else if (position_input_from_text(missing, NULL, &game, NULL, &unread)) {
        output_note("this command reads files; save the game as PGN, or pipe it in and name '-'");
    }
}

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
    if (names_file && !file_exists(item->input->path)) {
        offer_help(item->input->path);
    }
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
