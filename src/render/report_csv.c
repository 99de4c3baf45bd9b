#include <string.h>

#include "base/numbers.h"
#include "render/report.h"
#include "render/report_fields.h"

static const char *const COLUMNS[] = {"name",   "title", "games",    "moves",   "errors",
                                      "rate",   "wins",  "draws",    "losses",  "accuracy",
                                      "rating", "level", "mistakes", "blunders"};

// Quotes alone do not stop a spreadsheet from running a formula; an apostrophe does.
static void append_text_cell(Buffer *csv, const char *text) {
    const char first = text[strspn(text, " \t\r\n")];
    buffer_append_text(csv, first && strchr("=+-@", first) ? "\"'" : "\"");
    for (; *text; text++) {
        buffer_append_text(csv, *text == '"' ? "\"" : "");
        buffer_append(csv, (unsigned char)*text < ' ' ? " " : text, 1);
    }
    buffer_append_char(csv, '"');
}

static void append_row(Buffer *csv, const json_t *player, const char *section, const json_t *row) {
    append_text_cell(csv, report_text(player, "name"));
    buffer_printf(csv, ",%s", section);
    for (size_t i = 0; i < ARRAY_LENGTH(COLUMNS); i++) {
        const json_t *cell = json_object_get(row, COLUMNS[i]);
        buffer_append_char(csv, ',');
        if (json_is_integer(cell)) {
            buffer_printf(csv, "%d", report_integer(row, COLUMNS[i]));
        } else if (json_is_real(cell)) {
            buffer_printf(csv, "%.1f", json_real_value(cell));
        } else if (json_is_string(cell)) {
            append_text_cell(csv, json_string_value(cell));
        }
    }
    const bool is_finding = report_flag(row, "stands_out") || report_flag(row, "recurs");
    buffer_printf(csv, ",%s\r\n", is_finding ? "yes" : "");
}

static void append_rows(Buffer *csv, const json_t *player, const char *section,
                        const json_t *rows) {
    for (size_t i = 0; i < json_array_size(rows); i++) {
        append_row(csv, player, section, json_array_get(rows, i));
    }
}

void render_report_csv(Buffer *csv, const json_t *report) {
    // Excel reads UTF-8 only after a byte order mark.
    buffer_append_text(csv, "\xEF\xBB\xBF"
                            "player,section");
    for (size_t i = 0; i < ARRAY_LENGTH(COLUMNS); i++) {
        buffer_printf(csv, ",%s", COLUMNS[i]);
    }
    buffer_append_text(csv, ",finding\r\n");
    const json_t *players = json_object_get(report, "players");
    for (size_t i = 0; i < json_array_size(players); i++) {
        const json_t *player = json_array_get(players, i);
        append_row(csv, player, "total", player);
        append_rows(csv, player, "motif", json_object_get(player, "motifs"));
        append_rows(csv, player, "phase", json_object_get(player, "phases"));
        append_rows(csv, player, "clock", json_object_get(player, "clock"));
        append_rows(csv, player, "opening", json_object_get(player, "openings"));
        append_rows(csv, player, "trend",
                    json_object_get(json_object_get(player, "trend"), "halves"));
    }
}
