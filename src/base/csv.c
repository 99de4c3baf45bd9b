#include "base/csv.h"

#include <string.h>

static const char NO_BREAK_SPACE[] = "\xC2\xA0";

static char *trim(char *field) {
    for (char *space = strstr(field, NO_BREAK_SPACE); space;
         space = strstr(space, NO_BREAK_SPACE)) {
        memset(space, ' ', strlen(NO_BREAK_SPACE));
    }
    field += strspn(field, " \t\n");
    size_t length = strlen(field);
    while (length > 0 && strchr(" \t\n", field[length - 1])) {
        length--;
    }
    field[length] = '\0';
    if (length >= 3 && strncmp(field, "=\"", 2) == 0 && field[length - 1] == '"') {
        field[length - 1] = '\0';
        return field + 2;
    }
    return field;
}

// Unquotes the field at `text` where it lies. Returns the next field, or NULL after the last.
static char *cut_field(char *text, char delimiter) {
    const char *from = text + strspn(text, " ");
    char *to = text;
    bool quoted = *from == '"';
    for (from += quoted; *from != '\0' && (quoted || *from != delimiter); from++) {
        if (quoted && from[0] == '"' && from[1] != '"') {
            quoted = false;
        } else {
            from += quoted && *from == '"';
            *to++ = *from;
        }
    }
    char *next = *from == delimiter ? text + (from - text) + 1 : NULL;
    *to = '\0';
    return next;
}

void csv_split(char *text, char delimiter, CsvRecord *record) {
    record->count = 0;
    while (text && record->count < CSV_MAX_FIELDS) {
        char *next = cut_field(text, delimiter);
        record->fields[record->count++] = trim(text);
        text = next;
    }
}

const char *csv_field(const CsvRecord *record, int index) {
    return index >= 0 && index < record->count ? record->fields[index] : "";
}

bool csv_is_open(const char *text) {
    bool open = false;
    for (text = strchr(text, '"'); text; text = strchr(text + 1, '"')) {
        open = !open;
    }
    return open;
}
