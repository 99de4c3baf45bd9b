#include "coach/roster.h"

#include <string.h>

#include "base/csv.h"
#include "base/names.h"
#include "base/numbers.h"
#include "base/text_stream.h"
#include "base/utf8.h"

enum {
    NAME_SIZE = 256,
    NO_COLUMN = -1,
};

static bool set_player(Roster *roster, const char *name, int player) {
    roster->players = roster->players ? roster->players : json_object();
    Buffer key = name_key(name);
    const bool set = json_object_set_new(roster->players, key.data, json_integer(player)) == 0;
    buffer_free(&key);
    return set;
}

void roster_free(Roster *roster) {
    json_decref(roster->names);
    json_decref(roster->players);
    *roster = (Roster){0};
}

int roster_count(const Roster *roster) {
    return (int)json_array_size(roster->names);
}

const char *roster_name(const Roster *roster, int player) {
    return json_string_value(json_array_get(roster->names, (size_t)player));
}

int roster_find(const Roster *roster, const char *name) {
    Buffer key = name_key(name ? name : "");
    const json_t *player = json_object_get(roster->players, buffer_text(&key));
    buffer_free(&key);
    return player ? (int)json_integer_value(player) : ROSTER_NOBODY;
}

// With single spaces between the words, and none around them.
static void copy_tidily(char shown[NAME_SIZE], const char *name) {
    Buffer plain = {0};
    utf8_append_plain(&plain, name, strlen(name));
    Buffer tidy = {0};
    for (const char *word = buffer_text(&plain); *(word += strspn(word, " \t")) != '\0';) {
        const size_t length = strcspn(word, " \t");
        buffer_printf(&tidy, "%s%.*s", tidy.length > 0 ? " " : "", (int)length, word);
        word += length;
    }
    utf8_copy_printable(shown, NAME_SIZE, buffer_text(&tidy), tidy.length);
    buffer_free(&tidy);
    buffer_free(&plain);
}

int roster_add(Roster *roster, const char *name) {
    const int known = roster_find(roster, name);
    if (known != ROSTER_NOBODY || name_is_nobody(name)) {
        return known;
    }
    char shown[NAME_SIZE];
    copy_tidily(shown, name);
    roster->names = roster->names ? roster->names : json_array();
    const int player = roster_count(roster);
    const bool added = json_array_append_new(roster->names, json_string(shown)) == 0 &&
                       set_player(roster, name, player);
    return added ? player : ROSTER_NOBODY;
}

bool roster_add_alias(Roster *roster, const char *name, const char *alias, Error *error) {
    const int player = roster_add(roster, name);
    if (player == ROSTER_NOBODY) {
        return error_set(error, "bad_alias", "the alias '%s' needs a player's name", alias);
    }
    const int owner = roster_find(roster, alias);
    if (owner != ROSTER_NOBODY && owner != player) {
        return error_set(error, "bad_alias", "'%s' stands for both %s and %s", alias,
                         roster_name(roster, owner), roster_name(roster, player));
    }
    return name_is_nobody(alias) || set_player(roster, alias, player) || error_out_of_memory(error);
}

typedef struct Table {
    char delimiter;
    int name_column; // NO_COLUMN until a row of headings is met
    int rows;        // that name a player
} Table;

// Names hold commas more often than the other two, so those come first.
static void find_delimiter(Table *table, const char *line) {
    if (table->name_column == NO_COLUMN && strpbrk(line, "\t;")) {
        table->delimiter = strchr(line, '\t') ? '\t' : ';';
    }
}

static bool read_headings(Table *table, const CsvRecord *record) {
    static const char *const HEADINGS[] = {"name",  "player",    "pupil", "student",
                                           "names", "full name", NULL};
    for (int i = 0; i < record->count; i++) {
        if (name_is_one_of(record->fields[i], HEADINGS)) {
            table->name_column = i;
            return true;
        }
    }
    return false;
}

// Without a name in its column, the row's first cell stands in.
static const char *name_in(const Table *table, const CsvRecord *record) {
    const char *name = csv_field(record, int_max(table->name_column, 0));
    for (int i = 0; i < record->count && name_is_nobody(name); i++) {
        name = record->fields[i];
    }
    return name;
}

static bool is_number(const char *text) {
    return text[strspn(text, "0123456789")] == '\0';
}

static bool load_row(Roster *roster, Table *table, char *line, Error *error) {
    if (strncmp(line, "sep=", strlen("sep=")) == 0 && line[strlen("sep=")] != '\0') {
        table->delimiter = line[strlen("sep=")];
        return true;
    }
    if (csv_is_open(line)) {
        return error_set(error, "bad_alias", "a quotation mark is never closed");
    }
    find_delimiter(table, line);
    CsvRecord record;
    csv_split(line, table->delimiter, &record);
    const char *name = name_in(table, &record);
    if (name[0] == '#' || name_is_nobody(name) || read_headings(table, &record)) {
        return true;
    }
    table->rows++;
    for (int i = 0; i < record.count; i++) {
        if (!is_number(record.fields[i]) &&
            !roster_add_alias(roster, name, record.fields[i], error)) {
            const Error cause = *error;
            return error_set(error, cause.code,
                             "%s; every column but those of numbers must hold names",
                             cause.message);
        }
    }
    return true;
}

bool roster_load(Roster *roster, const char *path, Error *error) {
    TextStream *stream = text_stream_open(path, error);
    Table table = {.delimiter = ',', .name_column = NO_COLUMN};
    LineStatus status = stream ? LINE_READ : LINE_FAILED;
    while (status == LINE_READ) {
        TextLine line;
        status = text_stream_next(stream, &line, error);
        if (status == LINE_READ && !load_row(roster, &table, line.text, error)) {
            error->line = line.number;
            status = LINE_REFUSED;
        }
    }
    text_stream_close(stream);
    return status == LINE_END &&
           (table.rows > 0 || error_set(error, "bad_alias", "%s names no player", path));
}
