#include "human/tree_table.h"

#include <string.h>

enum {
    MAX_TITLE_LINES = 50,
};

static const char DELIMITERS[] = ",;\t|";

// A quote inside a cell, as in 5" nail, opens nothing.
static bool ends_in_quotes(const char *text, char delimiter, bool quoted) {
    bool starts_cell = !quoted;
    for (; *text; text++) {
        if (*text == '"' && quoted && text[1] == '"') {
            text++;
        } else if (*text == '"') {
            quoted = starts_cell && !quoted;
        }
        starts_cell = !quoted && (*text == delimiter || (starts_cell && *text == ' '));
    }
    return quoted;
}

// A cell in quotes may have line breaks, which become spaces.
static LineStatus next_record_text(TreeTable *table, Error *error) {
    TextLine line;
    buffer_truncate(&table->text, 0);
    for (bool quoted = false;;) {
        const LineStatus status = text_stream_next(table->stream, &line, error);
        if (status == LINE_END && quoted) {
            error_set(error, "bad_row", "a quotation mark is never closed");
            return LINE_REFUSED;
        }
        if (status != LINE_READ) {
            return status;
        }
        table->line = quoted ? table->line : line.number;
        buffer_printf(&table->text, "%s%s", quoted ? " " : "", line.text);
        quoted = ends_in_quotes(line.text, table->delimiter, quoted);
        if (!quoted) {
            break;
        }
    }
    buffer_append_char(&table->text, '\0');
    if (table->text.failed) {
        error_out_of_memory(error);
        return LINE_FAILED;
    }
    return LINE_READ;
}

LineStatus tree_table_next(TreeTable *table, Error *error) {
    const LineStatus status = next_record_text(table, error);
    if (status == LINE_READ) {
        csv_split(table->text.data, table->delimiter, &table->record);
    }
    return status;
}

static bool split_as_header(TreeTable *table, const char *text) {
    for (const char *delimiter = DELIMITERS; *delimiter; delimiter++) {
        buffer_truncate(&table->text, 0);
        buffer_append(&table->text, text, strlen(text) + 1);
        if (table->text.failed) {
            return false;
        }
        csv_split(table->text.data, *delimiter, &table->record);
        if (columns_is_header(&table->record)) {
            table->delimiter = *delimiter;
            return true;
        }
    }
    return false;
}

// A title such as "Moves, with ranks" can pass for a header, so the last of a run is taken.
static bool read_header(TreeTable *table, Buffer *notes, Error *error) {
    Buffer header = {0};
    Buffer candidate = {0};
    int64_t header_line = 0;
    TextLine line;
    while (text_stream_next(table->stream, &line, error) == LINE_READ &&
           (header.length > 0 || line.number <= MAX_TITLE_LINES)) {
        const bool is_blank = line.text[strspn(line.text, " ,;\t|")] == '\0';
        const bool is_past = header.length > 0 && !is_blank && !split_as_header(table, line.text);
        table->delimiter = line.text[strcspn(line.text, DELIMITERS)];
        text_stream_repeat_line(table->stream);
        if (is_past || next_record_text(table, error) != LINE_READ) {
            break;
        }
        buffer_truncate(&candidate, 0);
        buffer_append_text(&candidate, table->text.data);
        if (split_as_header(table, buffer_text(&candidate))) {
            buffer_truncate(&header, 0);
            buffer_append_text(&header, buffer_text(&candidate));
            header_line = table->line;
        }
    }
    table->line = header_line;
    const bool found = split_as_header(table, buffer_text(&header));
    buffer_free(&header);
    buffer_free(&candidate);
    if (!found) {
        return error_set(error, "bad_header",
                         "found no header row, such as move,reply,probability,rank");
    }
    return columns_read(&table->record, &table->columns, notes, error);
}

bool tree_table_open(TreeTable *table, const char *text, size_t size, Buffer *notes, Error *error) {
    *table = (TreeTable){.stream = text_stream_open_memory(text, size, error)};
    return table->stream && read_header(table, notes, error);
}

void tree_table_close(TreeTable *table) {
    text_stream_close(table->stream);
    buffer_free(&table->text);
}
