// The letters that different languages use for the pieces.
#ifndef KIBITZ_CHESS_PIECE_LETTERS_H
#define KIBITZ_CHESS_PIECE_LETTERS_H

#include <stddef.h>

#include "base/error.h"
#include "chess/types.h"

typedef struct PieceLetters {
    const char *code;                      // of the language, as in "de"
    const char *language;                  // "German"
    const char *letters[PIECE_TYPE_COUNT]; // in UTF-8, by PieceType
} PieceLetters;

// The languages in turn, English first; NULL past the last.
const PieceLetters *piece_letters_at(size_t index);

// The language with this code or English name; NULL, with the choices in `error`, if it is unknown.
const PieceLetters *piece_letters_find(const char *name, Error *error);

// The length of the piece letter or figurine that begins `text`, or 0. NULL `letters` are English.
size_t piece_letters_match(const PieceLetters *letters, const char *text, size_t length,
                           PieceType *type);

// "pawn" to "king".
const char *piece_type_noun(PieceType type);

#endif
