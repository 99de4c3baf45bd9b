#include "server/repertoire_field.h"

#include <string.h>

const Repertoire *fields_repertoire(Fields *fields, const char *name, Repertoire *storage) {
    const char *text = fields_text(fields, name);
    const PieceLetters *letters = fields_letters(fields);
    if (!text || fields->failed) {
        return NULL;
    }
    Error fault;
    PgnReader *reader = pgn_reader_open_text(text, strlen(text), letters, &fault);
    const bool read = reader && repertoire_read(storage, reader, NULL, &fault);
    pgn_reader_close(reader);
    if (!read) {
        fields_refuse(fields, &fault);
    }
    return read ? storage : NULL;
}
