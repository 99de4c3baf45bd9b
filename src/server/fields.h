// Reads the fields of a request's JSON object. The first fault is kept and later calls do no harm,
// so a route reads all its fields and then asks fields_end() once. A null counts as absent.
#ifndef KIBITZ_SERVER_FIELDS_H
#define KIBITZ_SERVER_FIELDS_H

#include "chess/game.h"
#include "chess/piece_letters.h"
#include "explain/level.h"
#include "server/exchange.h"

enum {
    FIELDS_MAX_NAMES = 32,
};

typedef struct Fields {
    Exchange *exchange;
    Error *error;
    bool failed;
    const char *names[FIELDS_MAX_NAMES]; // those that the route has asked for
    int name_count;
} Fields;

Fields fields_begin(Exchange *exchange, Error *error);

// False if a field was wrong, or the body has one that the route did not ask for.
bool fields_end(Fields *fields);

// Records a fault that the route has found, unless there is one already.
void fields_refuse(Fields *fields, const Error *fault);

// Records a bad_request: "'NAME' must " and the rule.
void fields_must(Fields *fields, const char *name, const char *rule, ...)
    __attribute__((format(printf, 3, 4)));

// Each gives NULL, false or `fallback` if the field is absent or wrong. Results last as long as the
// exchange.
const char *fields_text(Fields *fields, const char *name);
const json_t *fields_value(Fields *fields, const char *name); // of any type
const json_t *fields_array(Fields *fields, const char *name);
bool fields_flag(Fields *fields, const char *name);
int64_t fields_integer(Fields *fields, const char *name, int64_t lowest, int64_t highest,
                       int64_t fallback);

// `choices` ends with NULL. Gives the index, or `fallback`.
int fields_choice(Fields *fields, const char *name, const char *const *choices, int fallback);

// Absence is a fault.
void fields_require(Fields *fields, const char *name);
const char *fields_required_text(Fields *fields, const char *name);

// "pieces"; NULL for English.
const PieceLetters *fields_letters(Fields *fields);

// "fen", "moves", "game", "at" and "pieces". Mended slips go to the exchange's notes. `game` is
// valid only if no fault has been found.
void fields_game(Fields *fields, Game *game);

// A legal move, in a game that fields_game() has read and that is not over; MOVE_NONE if absent.
Move fields_move(Fields *fields, const char *name, const Game *game);

// "nodes", "depth" and "time". The result is always within the server's limits.
Effort fields_effort(Fields *fields);

// The same for each of `count` searches, which share those limits.
Effort fields_shared_effort(Fields *fields, Effort fallback, int count);

Level fields_level(Fields *fields);

// "rating". One outside the human model's range is clamped, with a note.
int fields_rating(Fields *fields, int fallback);

#endif
