#include "coach/roster.h"

#include <string.h>

#include "base/csv.h"
#include "base/numbers.h"
#include "base/text_stream.h"
#include "base/utf8.h"

enum {
    NAME_SIZE = 256,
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

// Appends the words in small letters, with one space before each but the buffer's first.
static void append_words(Buffer *key, const char *text, size_t length) {
    bool in_word = false;
    for (size_t at = 0; at < length;) {
        uint32_t letter = UNICODE_REPLACEMENT;
        const size_t size = utf8_decode(text + at, length - at, &letter);
        at += size > 0 ? size : 1;
        const bool separates = letter <= ' ' || letter == ',' || letter == '.';
        if (!separates) {
            buffer_append_text(key, !in_word && key->length > 0 ? " " : "");
            char bytes[UTF8_MAX_LENGTH];
            buffer_append(key, bytes, utf8_encode(small_letter(letter), bytes));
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

int roster_add(Roster *roster, const char *name) {
    const int known = roster_find(roster, name);
    if (known != ROSTER_NOBODY || names_nobody(name)) {
        return known;
    }
    char shown[NAME_SIZE];
    name += strspn(name, " ");
    size_t length = strlen(name);
    while (length > 0 && name[length - 1] == ' ') {
        length--;
    }
    utf8_copy_printable(shown, sizeof shown, name, length);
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

// Names hold commas more often than the other two, so those come first.
static char delimiter_of(const char *line, char earlier) {
    if (strchr(line, '\t')) {
        return '\t';
    }
    return strchr(line, ';') ? ';' : earlier;
}

static bool load_row(Roster *roster, char *line, char delimiter, Error *error) {
    static const char *const HEADINGS[] = {"name",  "player",    "pupil", "student",
                                           "names", "full name", NULL};
    if (csv_is_open(line)) {
        return error_set(error, "bad_alias", "a quotation mark is never closed");
    }
    CsvRecord record;
    csv_split(line, delimiter, &record);
    int first = 0;
    while (first < record.count && record.fields[first][0] == '\0') {
        first++;
    }
    const char *name = csv_field(&record, first);
    if (is_one_of(name, HEADINGS) || name[0] == '#' || names_nobody(name)) {
        return true;
    }
    for (int i = first; i < record.count; i++) {
        const char *alias = record.fields[i];
        const bool is_number = alias[strspn(alias, "0123456789")] == '\0';
        if (!is_number && !roster_add_alias(roster, name, alias, error)) {
            return false;
        }
    }
    return true;
}

bool roster_load(Roster *roster, const char *path, Error *error) {
    TextStream *stream = text_stream_open(path, error);
    bool loaded = stream != NULL;
    char delimiter = ',';
    TextLine line;
    for (LineStatus status;
         loaded && (status = text_stream_next(stream, &line, error)) != LINE_END;) {
        loaded = status == LINE_READ;
        if (loaded && strncmp(line.text, "sep=", strlen("sep=")) == 0) {
            delimiter = line.text[strlen("sep=")] ? line.text[strlen("sep=")] : delimiter;
        } else if (loaded) {
            delimiter = delimiter_of(line.text, delimiter);
            loaded = load_row(roster, line.text, delimiter, error);
            if (!loaded) {
                error->line = line.number;
            }
        }
    }
    text_stream_close(stream);
    return loaded;
}
