#include "coach/roster.h"

#include <string.h>

#include "base/csv.h"
#include "base/numbers.h"
#include "base/text_stream.h"
#include "base/utf8.h"

enum {
    NAME_SIZE = 256,
    FIRST_ACCENTED = 0xC0,
    FIRST_COMBINING_MARK = 0x300,
    LAST_COMBINING_MARK = 0x36F,
    NO_COLUMN = -1,
};

// For the Latin, Greek and Cyrillic alphabets, whatever the locale.
static uint32_t small_letter(uint32_t letter) {
    static const struct {
        uint32_t first, last, step, distance;
    } CAPITALS[] = {
        {'A', 'Z', 1, 32},     {0xC0, 0xD6, 1, 32},   {0xD8, 0xDE, 1, 32},  {0x100, 0x136, 2, 1},
        {0x139, 0x147, 2, 1},  {0x14A, 0x176, 2, 1},  {0x179, 0x17D, 2, 1}, {0x391, 0x3AB, 1, 32},
        {0x400, 0x40F, 1, 80}, {0x410, 0x42F, 1, 32},
    };
    for (size_t i = 0; i < ARRAY_LENGTH(CAPITALS); i++) {
        if (letter >= CAPITALS[i].first && letter <= CAPITALS[i].last &&
            (letter - CAPITALS[i].first) % CAPITALS[i].step == 0) {
            return letter + CAPITALS[i].distance;
        }
    }
    return letter;
}

// An accent may be stored in its letter or after it, or be left out, so none of them counts.
static uint32_t without_accent(uint32_t letter) {
    static const char BASES[] = // from FIRST_ACCENTED on; '.' for a letter of its own
        "aaaaaa.ceeeeiiii.nooooo..uuuuy..aaaaaa.ceeeeiiii.nooooo..uuuuy.y"
        "aaaaaaccccccccdd..eeeeeeeeeegggggggghh..iiiiiiiii...jjkk.llllll."
        "...nnnnnn...oooooo..rrrrrrsssssssstttt..uuuuuuuuuuuuwwyyyzzzzzz.";
    static const uint32_t CYRILLIC[][2] = {{0x439, 0x438}, {0x451, 0x435}, {0x457, 0x456}};
    for (size_t i = 0; i < ARRAY_LENGTH(CYRILLIC); i++) {
        letter = letter == CYRILLIC[i][0] ? CYRILLIC[i][1] : letter;
    }
    const bool is_listed = letter >= FIRST_ACCENTED && letter - FIRST_ACCENTED < strlen(BASES);
    return is_listed && BASES[letter - FIRST_ACCENTED] != '.'
               ? (uint32_t)BASES[letter - FIRST_ACCENTED]
               : letter;
}

// Appends the words in small letters, with one space before each but the buffer's first.
static void append_words(Buffer *key, const char *text, size_t length) {
    bool in_word = false;
    for (size_t at = 0; at < length;) {
        uint32_t letter = UNICODE_REPLACEMENT;
        const size_t size = utf8_decode(text + at, length - at, &letter);
        at += size > 0 ? size : 1;
        if (letter >= FIRST_COMBINING_MARK && letter <= LAST_COMBINING_MARK) {
            continue;
        }
        const bool separates = letter <= ' ' || letter == ',' || letter == '.';
        if (!separates) {
            buffer_append_text(key, !in_word && key->length > 0 ? " " : "");
            char bytes[UTF8_MAX_LENGTH];
            buffer_append(key, bytes, utf8_encode(without_accent(small_letter(letter)), bytes));
        }
        in_word = !separates;
    }
}

static Buffer key_of(const char *name) {
    Buffer plain = {0};
    utf8_append_plain(&plain, name, strlen(name));
    const char *text = buffer_text(&plain);
    const size_t surname = strcspn(text, ",");
    Buffer key = {0};
    append_words(&key, text + surname, plain.length - surname);
    append_words(&key, text, surname);
    buffer_free(&plain);
    return key;
}

static bool is_one_of(const char *name, const char *const *keys) {
    Buffer key = key_of(name);
    while (*keys && strcmp(*keys, buffer_text(&key)) != 0) {
        keys++;
    }
    buffer_free(&key);
    return *keys != NULL;
}

static bool names_nobody(const char *name) {
    static const char *const BLANKS[] = {"",    "?",   "??",        "-",       "--", "nn",
                                         "n n", "n/a", "anonymous", "unknown", NULL};
    return !name || is_one_of(name, BLANKS);
}

static bool set_player(Roster *roster, const char *name, int player) {
    roster->players = roster->players ? roster->players : json_object();
    Buffer key = key_of(name);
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
    Buffer key = key_of(name ? name : "");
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
    if (known != ROSTER_NOBODY || names_nobody(name)) {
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
    return names_nobody(alias) || set_player(roster, alias, player) || error_out_of_memory(error);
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
        if (is_one_of(record->fields[i], HEADINGS)) {
            table->name_column = i;
            return true;
        }
    }
    return false;
}

// Without a name in its column, the row's first cell stands in.
static const char *name_in(const Table *table, const CsvRecord *record) {
    const char *name = csv_field(record, int_max(table->name_column, 0));
    for (int i = 0; i < record->count && names_nobody(name); i++) {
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
    if (name[0] == '#' || names_nobody(name) || read_headings(table, &record)) {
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
