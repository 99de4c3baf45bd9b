#include "render/report_repertoire.h"

#include <string.h>

#include "render/report_fields.h"

enum {
    SHOWN_DEPARTURES = 8,
    SHOWN_GAMES = 5, // of each
};

static json_t *outcome_rows(const json_t *record) {
    static const char *const OUTCOMES[][2] = {{"player_left", "The player left it"},
                                              {"opponent_left", "The opponent left it"},
                                              {"ran_out", "Its line came to an end"},
                                              {"followed", "The game ended within it"},
                                              {"never_reached", "Never reached"}};
    json_t *rows = json_pack("[[s s s]]", "Games", "As White", "As Black");
    for (size_t i = 0; i < ARRAY_LENGTH(OUTCOMES); i++) {
        const int white = report_integer(json_object_get(record, "white"), OUTCOMES[i][0]);
        const int black = report_integer(json_object_get(record, "black"), OUTCOMES[i][0]);
        if (white + black > 0) {
            json_array_append_new(rows, json_pack("[s i i]", OUTCOMES[i][1], white, black));
        }
    }
    return rows;
}

static void write_departure(const Document *document, const json_t *departure) {
    const json_t *advised = json_object_get(departure, "recommended");
    const json_t *games = json_object_get(departure, "games");
    const size_t count = json_array_size(games);
    Buffer text = {0};
    for (size_t i = 0; i < json_array_size(advised); i++) {
        buffer_printf(&text, "%s%s", i == 0 ? " instead of " : " or ",
                      json_string_value(json_array_get(advised, i)));
    }
    buffer_printf(&text, " (game%s", count == 1 ? "" : "s");
    for (size_t i = 0; i < count && i < SHOWN_GAMES; i++) {
        buffer_printf(&text, "%s %lld", i > 0 ? "," : "",
                      (long long)json_integer_value(json_array_get(games, i)));
    }
    if (count > SHOWN_GAMES) {
        buffer_printf(&text, " and %zu more", count - SHOWN_GAMES);
    }
    const bool own = strcmp(report_text(departure, "by"), "player") == 0;
    document_write(document, DOCUMENT_POINT, "%s %s%s).", own ? "Played" : "Met",
                   report_text(departure, "played"), buffer_text(&text));
    buffer_free(&text);
}

void report_write_repertoire(const Document *document, const json_t *player) {
    const json_t *record = json_object_get(player, "repertoire");
    if (!record) {
        return;
    }
    document_write(document, DOCUMENT_HEADING, "Repertoire");
    document_table(document, outcome_rows(record));
    const json_t *departures = json_object_get(record, "departures");
    const size_t count = json_array_size(departures);
    buffer_append_text(document->output, count > 0 ? "\n" : "");
    for (size_t i = 0; i < count && i < SHOWN_DEPARTURES; i++) {
        write_departure(document, json_array_get(departures, i));
    }
    if (count > SHOWN_DEPARTURES) {
        document_write(document, DOCUMENT_ASIDE, "JSON lists %zu more.", count - SHOWN_DEPARTURES);
    }
}
