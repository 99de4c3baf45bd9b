// Names of players and events, compared without regard to case, accents or spacing. Game databases
// store these forms, so they must not change.
#ifndef KIBITZ_BASE_NAMES_H
#define KIBITZ_BASE_NAMES_H

#include "base/buffer.h"

// The plain form, which the caller frees: "Bérg, Anna" gives "anna berg".
Buffer name_key(const char *name);

// `keys` are plain forms, and end with NULL.
bool name_is_one_of(const char *name, const char *const *keys);

// Whether it is NULL, "?", "NN" or the like.
bool name_is_nobody(const char *name);

// Whether each word of `wanted` begins a word of `key`, or a part of one, as "lagrave" does in
// "vachier-lagrave". Both are plain forms, and no character is a wildcard.
bool name_has_words(const char *key, const char *wanted);

// The same, but if one word is found whole, `key` may have others cut short: "m carlsen" fits
// "magnus carlsen".
bool name_fits_player(const char *key, const char *wanted);

#endif
