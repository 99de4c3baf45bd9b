#include "render/document.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "render/html_page.h"
#include "render/safe_text.h"

enum {
    INDENT = 2,
    COLUMN_GAP = 2,
};

static const char STYLE[] =
    "h3{font-size:1rem;margin:.4rem 0 .2rem;break-after:avoid}\n"
    ".aside{color:#5a5a55;font-size:.9em}\n"
    ".point{border-left:4px solid #b25e00;background:#fdf6ec;padding:.35rem .7rem}\n"
    ".table{overflow-x:auto;break-inside:avoid}\n"
    "table{border-collapse:collapse;width:100%;font-variant-numeric:tabular-nums}\n"
    "tr{border-bottom:1px solid #e6e6e2;break-inside:avoid}\n"
    "td,th{padding:.15rem .4rem;text-align:right;overflow-wrap:normal}\n"
    "th{font-size:.85em;color:#5a5a55}tr>:first-child{text-align:left;width:50%}\n"
    ".example{display:flex;gap:1.2rem;margin:.9rem 0;break-inside:avoid}\n"
    ".example .board{flex:0 0 14rem}\n"
    ".puzzles{display:grid;grid-template-columns:repeat(auto-fill,minmax(15rem,1fr));gap:1rem 2rem;"
    "margin-top:.6rem}\n"
    ".puzzles section{break-inside:avoid}.answer{height:1.6rem;border-bottom:1px solid #999}\n"
    "@media screen and (max-width:34rem){.example{flex-direction:column}"
    ".example .board{flex:none}}\n"
    "@page{margin:14mm}\n"
    "@media print{.example .board{flex-basis:50mm}"
    ".puzzles{grid-template-columns:repeat(3,1fr);gap:2mm 7mm}.puzzles h3{font-size:9pt}}\n";

void document_markup(const Document *document, const char *markup) {
    buffer_append_text(document->output, document->html ? markup : "");
}

void document_begin(const Document *document, const char *title) {
    if (document->html) {
        html_page_begin(document->output, title, STYLE);
    }
}

void document_end(const Document *document) {
    if (document->html) {
        html_page_end(document->output);
    }
}

static void write_html(Buffer *html, TextRole role, const char *text) {
    static const char *const TAGS[][2] = {
        [DOCUMENT_TITLE] = {"h1", "h1"},
        [DOCUMENT_HEADING] = {"h2", "h2"},
        [DOCUMENT_SUBHEADING] = {"h3", "h3"},
        [DOCUMENT_TEXT] = {"p", "p"},
        [DOCUMENT_ASIDE] = {"p class=\"aside\"", "p"},
        [DOCUMENT_POINT] = {"p class=\"point\"", "p"},
    };
    buffer_printf(html, "<%s>", TAGS[role][0]);
    safe_text_append_markup(html, text);
    buffer_printf(html, "</%s>\n", TAGS[role][1]);
}

static void append_repeated(Buffer *text, char character, int count) {
    for (int i = 0; i < count; i++) {
        buffer_append_char(text, character);
    }
}

static void write_text(const Document *document, TextRole role, const char *text) {
    Buffer *output = document->output;
    Buffer safe = {0};
    safe_text_append_line(&safe, text);
    if (role == DOCUMENT_TITLE || role == DOCUMENT_HEADING) {
        buffer_append_text(output, output->length > 0 ? "\n" : "");
        terminal_heading(output, buffer_text(&safe), document->style);
    } else {
        const size_t start = output->length;
        const bool is_point = role == DOCUMENT_POINT;
        terminal_paragraph(output, buffer_text(&safe), is_point ? 2 * INDENT : INDENT,
                           document->style);
        if (is_point && output->length > start + INDENT) {
            output->data[start + INDENT] = '*';
        }
    }
    if (role == DOCUMENT_TITLE) {
        append_repeated(
            output, '=',
            int_min(terminal_columns(buffer_text(&safe)), terminal_width(document->style)));
        buffer_append_char(output, '\n');
    }
    output->failed |= safe.failed;
    buffer_free(&safe);
}

void document_write(const Document *document, TextRole role, const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *text = NULL;
    const int length = vasprintf(&text, format, values);
    va_end(values);
    if (length < 0) {
        document->output->failed = true;
        return;
    }
    if (document->html) {
        write_html(document->output, role, text);
    } else {
        write_text(document, role, text);
    }
    free(text);
}

static void format_cell(const Document *document, const json_t *cell, Buffer *text) {
    buffer_truncate(text, 0);
    if (json_is_integer(cell)) {
        buffer_printf(text, "%lld", (long long)json_integer_value(cell));
    } else if (json_is_real(cell)) {
        buffer_printf(text, "%.1f", json_real_value(cell));
    } else if (!json_is_string(cell)) {
        buffer_append_char(text, '-');
    } else if (document->html) {
        safe_text_append_markup(text, json_string_value(cell));
    } else {
        safe_text_append_line(text, json_string_value(cell));
    }
}

static void write_html_table(const Document *document, const json_t *rows, Buffer *cell) {
    document_markup(document, "<div class=\"table\"><table>\n");
    for (size_t r = 0; r < json_array_size(rows); r++) {
        const json_t *row = json_array_get(rows, r);
        const char *tag = r == 0 ? "th" : "td";
        document_markup(document, "<tr>");
        for (size_t column = 0; column < json_array_size(row); column++) {
            format_cell(document, json_array_get(row, column), cell);
            buffer_printf(document->output, "<%s>%s</%s>", tag, buffer_text(cell), tag);
        }
        document_markup(document, "</tr>\n");
    }
    document_markup(document, "</table></div>\n");
}

static void write_text_table(const Document *document, const json_t *rows, Buffer *cell) {
    const int columns = int_min((int)json_array_size(json_array_get(rows, 0)), TABLE_MAX_COLUMNS);
    int widths[TABLE_MAX_COLUMNS] = {0};
    for (size_t r = 0; r < json_array_size(rows); r++) {
        for (int column = 0; column < columns; column++) {
            format_cell(document, json_array_get(json_array_get(rows, r), (size_t)column), cell);
            widths[column] = int_max(widths[column], terminal_columns(buffer_text(cell)));
        }
    }
    for (size_t r = 0; r < json_array_size(rows); r++) {
        for (int column = 0; column < columns; column++) {
            format_cell(document, json_array_get(json_array_get(rows, r), (size_t)column), cell);
            const int padding = widths[column] - terminal_columns(buffer_text(cell));
            append_repeated(document->output, ' ', column == 0 ? INDENT : COLUMN_GAP + padding);
            buffer_append_text(document->output, buffer_text(cell));
            append_repeated(document->output, ' ', column == 0 ? padding : 0);
        }
        buffer_append_char(document->output, '\n');
    }
}

void document_table(const Document *document, json_t *rows) {
    Buffer cell = {0};
    if (json_array_size(rows) > 1) {
        (document->html ? write_html_table : write_text_table)(document, rows, &cell);
    }
    document->output->failed |= cell.failed || !rows;
    buffer_free(&cell);
    json_decref(rows);
}
