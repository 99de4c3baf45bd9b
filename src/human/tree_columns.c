#include "human/tree_columns.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/notes.h"
#include "base/numbers.h"

enum {
    MAX_NAME_WORDS = 6, // anything longer is a title or a remark
};

static const struct {
    const char *word;
    ColumnKind kind;
} WORDS[] = {
    {"move", COLUMN_MOVE},
    {"moves", COLUMN_MOVE},
    {"ply", COLUMN_MOVE},
    {"label", COLUMN_MOVE},
    {"action", COLUMN_MOVE},
    {"reply", COLUMN_REPLY},
    {"replies", COLUMN_REPLY},
    {"response", COLUMN_REPLY},
    {"answer", COLUMN_REPLY},
    {"probability", COLUMN_PROBABILITY},
    {"probabilities", COLUMN_PROBABILITY},
    {"prob", COLUMN_PROBABILITY},
    {"p", COLUMN_PROBABILITY},
    {"chance", COLUMN_PROBABILITY},
    {"likelihood", COLUMN_PROBABILITY},
    {"score", COLUMN_SCORE},
    {"scores", COLUMN_SCORE},
    {"rank", COLUMN_RANK},
    {"ranks", COLUMN_RANK},
    {"value", COLUMN_VALUE},
    {"points", COLUMN_VALUE},
    {"payoff", COLUMN_VALUE},
    {"path", COLUMN_PATH},
    {"id", COLUMN_ID},
    {"parent", COLUMN_PARENT},
    {"turn", COLUMN_TURN},
    {"fen", COLUMN_FEN},
    {"rating", COLUMN_RATING},
    {"version", COLUMN_VERSION},
};

static bool is_word(const char *text, size_t length, const char *word) {
    return strlen(word) == length && strncasecmp(text, word, length) == 0;
}

static ColumnKind kind_of_word(const char *word, size_t length) {
    for (size_t i = 0; i < ARRAY_LENGTH(WORDS); i++) {
        if (is_word(word, length, WORDS[i].word)) {
            return WORDS[i].kind;
        }
    }
    return COLUMN_UNKNOWN;
}

// Moves `text` to the start of its next word, and returns that word's length; 0 at the end.
static size_t next_word(const char **text) {
    while (**text && !isalpha((unsigned char)**text)) {
        (*text)++;
    }
    size_t length = 0;
    while (isalpha((unsigned char)(*text)[length])) {
        length++;
    }
    return length;
}

static bool has_word(const char *name, const char *word) {
    for (size_t length; (length = next_word(&name)) > 0; name += length) {
        if (is_word(name, length, word)) {
            return true;
        }
    }
    return false;
}

// "Score after White's move" is a score, "reply move" a reply and "parent id" a parent, but
// "probability-weighted rank" is neither.
static ColumnKind kind_of_name(const char *name) {
    bool has[COLUMN_KIND_COUNT] = {0};
    int word_count = 0;
    for (size_t length; (length = next_word(&name)) > 0; name += length) {
        has[kind_of_word(name, length)] = true;
        word_count++;
    }
    has[COLUMN_ID] &= !has[COLUMN_PARENT];
    ColumnKind kind = COLUMN_UNKNOWN;
    for (int other = COLUMN_PROBABILITY; other < COLUMN_KIND_COUNT; other++) {
        if (has[other] && kind != COLUMN_UNKNOWN) {
            return COLUMN_UNKNOWN;
        }
        kind = has[other] ? (ColumnKind)other : kind;
    }
    if (kind == COLUMN_UNKNOWN && (has[COLUMN_REPLY] || has[COLUMN_MOVE])) {
        kind = has[COLUMN_REPLY] ? COLUMN_REPLY : COLUMN_MOVE;
    }
    return word_count <= MAX_NAME_WORDS ? kind : COLUMN_UNKNOWN;
}

// A header that is being read.
typedef struct Header {
    const CsvRecord *record;
    ColumnKind kinds[CSV_MAX_FIELDS];
    int counts[COLUMN_KIND_COUNT];
    int ply_of[CSV_MAX_FIELDS]; // for columns of moves and replies
} Header;

static Header classify(const CsvRecord *record) {
    Header header = {.record = record};
    for (int column = 0; column < record->count; column++) {
        header.kinds[column] = kind_of_name(record->fields[column]);
        header.counts[header.kinds[column]]++;
    }
    return header;
}

// Beside the ranks, a sheet often has its own working: "expected rank".
static void pass_over_working(Header *header) {
    for (int column = 0; column < header->record->count; column++) {
        const char *name = header->record->fields[column];
        const ColumnKind kind = header->kinds[column];
        if ((kind == COLUMN_RANK || kind == COLUMN_VALUE) && header->counts[kind] > 1 &&
            (has_word(name, "expected") || has_word(name, "weighted"))) {
            header->kinds[column] = COLUMN_UNKNOWN;
            header->counts[kind]--;
        }
    }
}

static bool is_too_wide(const CsvRecord *record) {
    return csv_field(record, CSV_MAX_FIELDS - 1)[0] != '\0';
}

bool columns_is_header(const CsvRecord *record) {
    const Header header = classify(record);
    const int *counts = header.counts;
    const int places = counts[COLUMN_MOVE] + counts[COLUMN_PATH] + counts[COLUMN_PARENT];
    const int numbers = counts[COLUMN_PROBABILITY] + counts[COLUMN_SCORE] + counts[COLUMN_RANK] +
                        counts[COLUMN_VALUE];
    // The numbers of a table that is too wide may lie among the columns that were dropped.
    return places > 0 && (numbers > 0 || is_too_wide(record));
}

// The 2 of "reply 2"; 0 if the name has no number.
static int number_in(const char *name) {
    const long number = strtol(name + strcspn(name, "0123456789"), NULL, 10);
    return number > CSV_MAX_FIELDS ? CSV_MAX_FIELDS : (int)number;
}

// How many columns of this kind come before this one: by their numbers, and then by their places.
static int order_in_kind(const Header *header, int column) {
    const int number = number_in(header->record->fields[column]);
    int order = 0;
    for (int other = 0; other < header->record->count; other++) {
        const int others_number = number_in(header->record->fields[other]);
        order += header->kinds[other] == header->kinds[column] &&
                 (others_number < number || (others_number == number && other < column));
    }
    return order;
}

// Moves and replies alternate. Where no column is named a reply, the moves do so by themselves.
static bool place_plies(Header *header, Columns *columns, Error *error) {
    const int moves = header->counts[COLUMN_MOVE];
    const int replies = header->counts[COLUMN_REPLY];
    if (replies > 0 && moves != replies && moves != replies + 1) {
        return error_set(error, "bad_header",
                         "the header names %d columns of moves and %d of replies, which cannot "
                         "alternate",
                         moves, replies);
    }
    columns->ply_count = moves + replies;
    for (int column = 0; column < header->record->count; column++) {
        const ColumnKind kind = header->kinds[column];
        if (kind == COLUMN_MOVE || kind == COLUMN_REPLY) {
            const int order = order_in_kind(header, column);
            const int ply = replies > 0 ? 2 * order + (kind == COLUMN_REPLY) : order;
            header->ply_of[column] = ply;
            columns->plies[ply] = (PlyColumns){column, NO_COLUMN, NO_COLUMN};
        }
    }
    return true;
}

// One of several probabilities or scores: with one for each reply they go in order, and otherwise
// each goes with the move on its left. -1 if there is none.
static int ply_of_number(const Header *header, const Columns *columns, int column) {
    if (header->counts[header->kinds[column]] == columns->ply_count / 2) {
        return 2 * order_in_kind(header, column) + 1;
    }
    for (int left = column - 1; left >= 0; left--) {
        if (header->kinds[left] == COLUMN_MOVE || header->kinds[left] == COLUMN_REPLY) {
            return header->ply_of[left];
        }
    }
    return -1;
}

static void note_unused(const char *name, Buffer *notes) {
    if (name[0] != '\0') {
        notes_add(notes, "the column '%.60s' is not used", name);
    }
}

static bool refuse_pair(const Header *header, int first, int second, Error *error) {
    return error_set(error, "bad_header",
                     "the columns '%.60s' and '%.60s' say the same thing; keep one of them",
                     header->record->fields[first], header->record->fields[second]);
}

static bool place_column(const Header *header, int column, Columns *columns, Buffer *notes,
                         Error *error) {
    const ColumnKind kind = header->kinds[column];
    int *place = &columns->only[kind];
    if (kind == COLUMN_MOVE || kind == COLUMN_REPLY) {
        return true;
    }
    if (kind == COLUMN_UNKNOWN || (kind == COLUMN_VALUE && header->counts[COLUMN_RANK] > 0)) {
        note_unused(header->record->fields[column], notes);
        return true;
    }
    if ((kind == COLUMN_PROBABILITY || kind == COLUMN_SCORE) && header->counts[kind] > 1 &&
        columns->ply_count > 1) {
        const int ply = ply_of_number(header, columns, column);
        // The paper's tables have a column of unknowns, x, y and z, beside our own moves.
        if (ply % 2 != 1) {
            note_unused(header->record->fields[column], notes);
            return true;
        }
        place =
            kind == COLUMN_SCORE ? &columns->plies[ply].score : &columns->plies[ply].probability;
    }
    if (*place != NO_COLUMN) {
        return refuse_pair(header, *place, column, error);
    }
    *place = column;
    const char *name = header->record->fields[column];
    if (kind == COLUMN_SCORE && (has_word(name, "cp") || has_word(name, "centipawns"))) {
        return error_set(error, "bad_header",
                         "'%.60s' is in centipawns, but scores are in pawns; divide them by 100, "
                         "and rename the column",
                         name);
    }
    return true;
}

static bool check_layout(const Columns *columns, Error *error) {
    if (columns->only[COLUMN_PARENT] != NO_COLUMN) {
        return (columns->only[COLUMN_ID] != NO_COLUMN && columns->ply_count <= 1) ||
               error_set(error, "bad_header",
                         "beside 'parent' a table has the column 'id' and one column 'move'");
    }
    return columns->only[COLUMN_PATH] == NO_COLUMN || columns->ply_count == 0 ||
           error_set(error, "bad_header", "a table has either a 'path' or columns of moves");
}

bool columns_read(const CsvRecord *record, Columns *columns, Buffer *notes, Error *error) {
    if (is_too_wide(record)) {
        return error_set(error, "limit_exceeded",
                         "a table may have at most %d columns; give a deeper tree the columns "
                         "'path', or 'id' and 'parent'",
                         CSV_MAX_FIELDS - 1);
    }
    Header header = classify(record);
    pass_over_working(&header);
    *columns = (Columns){.width = record->count};
    for (int kind = 0; kind < COLUMN_KIND_COUNT; kind++) {
        columns->only[kind] = NO_COLUMN;
    }
    bool read = place_plies(&header, columns, error);
    for (int column = 0; read && column < record->count; column++) {
        read = place_column(&header, column, columns, notes, error);
    }
    return read && check_layout(columns, error);
}
