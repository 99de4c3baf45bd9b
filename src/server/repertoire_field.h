// A repertoire in a request: PGN text.
#ifndef KIBITZ_SERVER_REPERTOIRE_FIELD_H
#define KIBITZ_SERVER_REPERTOIRE_FIELD_H

#include "knowledge/repertoire.h"
#include "server/fields.h"

// Reads it into `storage`, which is empty and which the caller frees, and returns that. NULL if it
// is absent or wrong.
const Repertoire *fields_repertoire(Fields *fields, const char *name, Repertoire *storage);

#endif
