#include "render/report.h"

#include <string.h>

#include "render/report_fields.h"
#include "render/report_repertoire.h"

enum {
    SHOWN_OPENINGS = 8,
    ILLUSTRATED_MOTIFS = 3,
    TERMINAL_EXAMPLES = 1, // of each
    HTML_EXAMPLES = 2,
};

static const char *plural(int count) {
    return count == 1 ? "" : "s";
}

// The row's title, with a star if a finding is about it.
static json_t *marked_title(const json_t *row) {
    const bool marked = report_flag(row, "stands_out") || report_flag(row, "recurs");
    return json_sprintf("%s%s", report_text(row, "title"), marked ? " *" : "");
}

// Appends the object's fields of these names, which end with NULL. Returns `row`.
static json_t *with_fields(json_t *row, const json_t *object, const char *const *names) {
    for (; *names; names++) {
        json_array_append(row, json_object_get(object, *names));
    }
    return row;
}

static json_t *record_of(const json_t *object) {
    return json_sprintf("+%d =%d -%d", report_integer(object, "wins"),
                        report_integer(object, "draws"), report_integer(object, "losses"));
}

static void write_overview(const Document *document, const json_t *player) {
    const int rating = report_integer(player, "rating");
    const int games = report_integer(player, "games");
    Buffer text = {0};
    if (rating > 0) {
        buffer_printf(&text, " (%d)", rating);
    }
    document_write(document, DOCUMENT_TITLE, "%s%s", report_text(player, "name"),
                   buffer_text(&text));
    buffer_truncate(&text, 0);
    const json_t *accuracy = json_object_get(player, "accuracy");
    if (json_is_real(accuracy)) {
        buffer_printf(&text, " Accuracy %.0f%%.", json_real_value(accuracy));
    }
    const int blunders = report_integer(player, "blunders");
    const int mistakes = report_integer(player, "mistakes");
    const int moves = report_integer(player, "moves");
    document_write(document, DOCUMENT_TEXT,
                   "%d game%s: %d won, %d drawn, %d lost.%s %d blunder%s and %d mistake%s in %d "
                   "move%s.",
                   games, plural(games), report_integer(player, "wins"),
                   report_integer(player, "draws"), report_integer(player, "losses"),
                   buffer_text(&text), blunders, plural(blunders), mistakes, plural(mistakes),
                   moves, plural(moves));
    buffer_free(&text);

    document_write(document, DOCUMENT_HEADING, "What the games show");
    const json_t *findings = json_object_get(player, "findings");
    for (size_t i = 0; i < json_array_size(findings); i++) {
        document_write(document, DOCUMENT_POINT, "%s",
                       report_text(json_array_get(findings, i), "text"));
    }
    if (json_array_size(findings) == 0) {
        document_write(document, DOCUMENT_TEXT, "%s", report_text(player, "text"));
    }
}

static void write_motifs(const Document *document, const json_t *player) {
    static const char *const FIELDS[] = {"errors", "games", NULL};
    const json_t *motifs = json_object_get(player, "motifs");
    if (json_array_size(motifs) == 0) {
        return;
    }
    const bool has_trend = json_is_object(json_object_get(player, "trend"));
    json_t *rows = json_pack("[[s s s s* s*]]", "Motif", "Errors", "Games",
                             has_trend ? "Earlier" : NULL, has_trend ? "Later" : NULL);
    for (size_t i = 0; i < json_array_size(motifs); i++) {
        const json_t *motif = json_array_get(motifs, i);
        json_t *row = with_fields(json_pack("[o]", marked_title(motif)), motif, FIELDS);
        if (has_trend) {
            json_array_extend(row, json_object_get(motif, "games_by_half"));
        }
        json_array_append_new(rows, row);
    }
    document_write(document, DOCUMENT_HEADING, "By motif");
    document_table(document, rows);
    if (has_trend) {
        document_write(document, DOCUMENT_ASIDE,
                       "Earlier and Later count games, in the two halves of the trend.");
    }
}

static void write_rates(const Document *document, const char *heading, const char *subject,
                        const json_t *entries) {
    static const char *const FIELDS[] = {"games", "moves", "errors", "rate", NULL};
    if (json_array_size(entries) == 0) {
        return;
    }
    const bool has_results = json_object_get(json_array_get(entries, 0), "wins") != NULL;
    json_t *rows = json_pack("[[s s s s s s*]]", subject, "Games", "Moves", "Errors", "In 100",
                             has_results ? "Results" : NULL);
    for (size_t i = 0; i < json_array_size(entries); i++) {
        const json_t *entry = json_array_get(entries, i);
        if (i < SHOWN_OPENINGS || report_flag(entry, "stands_out")) {
            json_t *row = json_pack("[o]", marked_title(entry));
            with_fields(row, entry, FIELDS);
            if (has_results) {
                json_array_append_new(row, record_of(entry));
            }
            json_array_append_new(rows, row);
        }
    }
    const int hidden = (int)(json_array_size(entries) + 1 - json_array_size(rows));
    document_write(document, DOCUMENT_HEADING, "%s", heading);
    document_table(document, rows);
    if (hidden > 0) {
        document_write(document, DOCUMENT_ASIDE, "JSON and CSV list %d more.", hidden);
    }
}

static void write_trend(const Document *document, const json_t *trend) {
    write_rates(document, "Trend", "Half", json_object_get(trend, "halves"));
    if (strcmp(report_text(trend, "verdict"), "unclear") == 0) {
        document_write(document, DOCUMENT_ASIDE, "A difference of this size may be chance.");
    }
}

static void write_example(const Document *document, const json_t *motif, const json_t *mistake) {
    Buffer origin = {0};
    report_append_origin(&origin, mistake);
    document_markup(document, "<section class=\"example\">\n");
    report_write_board(document, mistake, true);
    document_markup(document, "<div>\n");
    document_write(document, DOCUMENT_SUBHEADING, "%s", report_text(motif, "title"));
    document_write(document, DOCUMENT_ASIDE, "%s", buffer_text(&origin));
    if (!document->html) {
        buffer_printf(document->output, "  %s\n", report_text(mistake, "fen"));
    }
    document_write(document, DOCUMENT_TEXT, "%s", report_text(mistake, "text"));
    document_markup(document, "</div>\n</section>\n");
    buffer_free(&origin);
}

static void write_examples(const Document *document, const json_t *player) {
    const json_t *motifs = json_object_get(player, "motifs");
    if (json_array_size(motifs) == 0) {
        return;
    }
    document_write(document, DOCUMENT_HEADING, "Examples");
    if (document->html) {
        document_write(document, DOCUMENT_ASIDE, "Red is the move played, and green the best.");
    }
    const size_t limit = document->html ? HTML_EXAMPLES : TERMINAL_EXAMPLES;
    for (size_t i = 0; i < json_array_size(motifs); i++) {
        const json_t *motif = json_array_get(motifs, i);
        const json_t *examples = json_object_get(motif, "examples");
        const bool shown = i < ILLUSTRATED_MOTIFS || report_flag(motif, "recurs");
        for (size_t e = 0; shown && e < limit && e < json_array_size(examples); e++) {
            buffer_append_text(document->output, i > 0 ? "\n" : "");
            write_example(document, motif, json_array_get(examples, e));
        }
    }
}

static void write_gaps(const Document *document, const json_t *player) {
    const bool has_clock = json_array_size(json_object_get(player, "clock")) > 0;
    const bool has_trend = json_is_object(json_object_get(player, "trend"));
    if (!has_clock || !has_trend) {
        buffer_append_char(document->output, '\n');
        document_write(
            document, DOCUMENT_ASIDE, "%s%s%s",
            has_clock ? "" : "The games have no clock times to go by.",
            has_clock || has_trend ? "" : " ",
            has_trend ? "" : "A trend needs five earlier and five later games, by their dates.");
    }
}

static void write_player(const Document *document, const json_t *player) {
    write_overview(document, player);
    write_motifs(document, player);
    write_rates(document, "By phase", "Phase", json_object_get(player, "phases"));
    write_rates(document, "By clock", "Clock", json_object_get(player, "clock"));
    write_rates(document, "By opening", "Opening", json_object_get(player, "openings"));
    report_write_repertoire(document, player);
    write_trend(document, json_object_get(player, "trend"));
    write_gaps(document, player);
    write_examples(document, player);
}

static void write_recurring(const Document *document, const json_t *motif) {
    const json_t *names = json_object_get(motif, "recurs_for");
    Buffer list = {0};
    for (size_t i = 0; i < json_array_size(names); i++) {
        buffer_printf(&list, "%s%s", i > 0 ? "; " : "",
                      json_string_value(json_array_get(names, i)));
    }
    if (list.length > 0) {
        document_write(document, DOCUMENT_POINT, "%s recurs for %s.", report_text(motif, "title"),
                       buffer_text(&list));
    }
    buffer_free(&list);
}

static void write_class(const Document *document, const json_t *report) {
    static const char *const PLAYER_FIELDS[] = {"name",     "rating", "level", "games",
                                                "accuracy", "errors", "rate",  NULL};
    static const char *const MOTIF_FIELDS[] = {"title", "errors", "players", NULL};
    const json_t *players = json_object_get(report, "players");
    const json_t *motifs = json_object_get(report, "motifs");
    document_write(document, DOCUMENT_TITLE, "%zu players", json_array_size(players));
    json_t *rows = json_pack("[[s s s s s s s]]", "Player", "Rating", "Level", "Games", "Accuracy",
                             "Errors", "In 100");
    for (size_t i = 0; i < json_array_size(players); i++) {
        json_array_append_new(rows,
                              with_fields(json_array(), json_array_get(players, i), PLAYER_FIELDS));
    }
    document_table(document, rows);
    if (json_array_size(motifs) > 0) {
        document_write(document, DOCUMENT_HEADING, "Motifs across the group");
    }
    rows = json_pack("[[s s s]]", "Motif", "Errors", "Players");
    for (size_t i = 0; i < json_array_size(motifs); i++) {
        write_recurring(document, json_array_get(motifs, i));
        json_array_append_new(rows,
                              with_fields(json_array(), json_array_get(motifs, i), MOTIF_FIELDS));
    }
    document_table(document, rows);
}

static void write_omissions(const Document *document, const json_t *report) {
    const json_t *absent = json_object_get(report, "absent");
    const json_t *broken = json_object_get(report, "broken");
    if (json_array_size(absent) + json_array_size(broken) > 0) {
        document_write(document, DOCUMENT_HEADING, "Left out");
    }
    for (size_t i = 0; i < json_array_size(absent); i++) {
        document_write(document, DOCUMENT_POINT, "Too few games: %s.",
                       json_string_value(json_array_get(absent, i)));
    }
    for (size_t i = 0; i < json_array_size(broken); i++) {
        const json_t *entry = json_array_get(broken, i);
        Buffer place = {0};
        if (report_integer(entry, "game_in_file") > 0) {
            buffer_printf(&place, ", game %d", report_integer(entry, "game_in_file"));
        }
        document_write(document, DOCUMENT_POINT, "Skipped %s%s: %s", report_text(entry, "file"),
                       buffer_text(&place),
                       report_text(json_object_get(entry, "error"), "message"));
        buffer_free(&place);
    }
}

static void write_basis(const Document *document, const json_t *report) {
    const json_t *games = json_object_get(report, "games");
    const int read = report_integer(games, "read");
    const int reviewed = report_integer(games, "reviewed");
    const int broken = report_integer(games, "broken");
    const int repeated = report_integer(games, "repeated");
    write_omissions(document, report);
    document_write(document, DOCUMENT_HEADING, "How to read this");
    document_write(
        document, DOCUMENT_ASIDE, "Games read: %d; reviewed: %d; broken: %d; repeated: %d.%s", read,
        reviewed, broken, repeated,
        read > reviewed + broken + repeated ? " The rest are other people's, or have no moves."
                                            : "");
    document_write(document, DOCUMENT_ASIDE,
                   "A star marks a pattern that is unlikely to be chance. \"In 100\" is errors in "
                   "100 moves. %s",
                   report_text(report, "method"));
}

void render_report(const Document *document, const json_t *report) {
    const json_t *players = json_object_get(report, "players");
    const bool is_class = json_array_size(players) > 1;
    document_begin(document,
                   is_class ? "Class report" : report_text(json_array_get(players, 0), "name"));
    if (is_class) {
        document_markup(document, "<article>\n");
        write_class(document, report);
        write_basis(document, report);
        document_markup(document, "</article>\n");
    }
    for (size_t i = 0; i < json_array_size(players); i++) {
        document_markup(document, "<article>\n");
        write_player(document, json_array_get(players, i));
        if (!is_class) {
            write_basis(document, report);
        }
        document_markup(document, "</article>\n");
    }
    document_end(document);
}
