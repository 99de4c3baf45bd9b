// One record of delimited text, as RFC 4180 and spreadsheets write it.
#ifndef KIBITZ_BASE_CSV_H
#define KIBITZ_BASE_CSV_H

#include <stdbool.h>

enum {
    CSV_MAX_FIELDS = 64,
};

typedef struct CsvRecord {
    char *fields[CSV_MAX_FIELDS]; // those beyond are dropped
    int count;
} CsvRecord;

// Splits `text` in place. Fields lose their quotes, the ="..." with which spreadsheets keep leading
// zeros, and the spaces around them, no-break ones included.
void csv_split(char *text, char delimiter, CsvRecord *record);

// The field, or "" if the record has none there.
const char *csv_field(const CsvRecord *record, int index);

// Whether `text` ends inside quotes, so that its record goes on in the next line.
bool csv_is_open(const char *text);

#endif
