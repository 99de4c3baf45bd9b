#include "chess/piece_letters.h"

#include <string.h>
#include <strings.h>

#include "base/utf8.h"

enum {
    FIRST_FIGURINE = 0x2654, // the white king; then come QRBNP, and the same for Black
};

static const PieceLetters LANGUAGES[] = {
    {"en", "English", {"P", "N", "B", "R", "Q", "K"}},
    {"de", "German", {"B", "S", "L", "T", "D", "K"}},
    {"fr", "French", {"P", "C", "F", "T", "D", "R"}},
    {"es", "Spanish", {"P", "C", "A", "T", "D", "R"}},
    {"it", "Italian", {"P", "C", "A", "T", "D", "R"}},
    {"pt", "Portuguese", {"P", "C", "B", "T", "D", "R"}},
    {"nl", "Dutch", {"O", "P", "L", "T", "D", "K"}},
    {"sv", "Swedish", {"B", "S", "L", "T", "D", "K"}},
    {"da", "Danish", {"B", "S", "L", "T", "D", "K"}},
    {"no", "Norwegian", {"B", "S", "L", "T", "D", "K"}},
    {"fi", "Finnish", {"P", "R", "L", "T", "D", "K"}},
    {"is", "Icelandic", {"P", "R", "B", "H", "D", "K"}},
    {"pl", "Polish", {"P", "S", "G", "W", "H", "K"}},
    {"cs", "Czech", {"P", "J", "S", "V", "D", "K"}},
    {"hu", "Hungarian", {"G", "H", "F", "B", "V", "K"}},
    {"ro", "Romanian", {"P", "C", "N", "T", "D", "R"}},
    {"tr", "Turkish", {"P", "A", "F", "K", "V", "Ş"}},
    {"ru", "Russian", {"П", "К", "С", "Л", "Ф", "Кр"}},
};

const PieceLetters *piece_letters_at(size_t index) {
    return index < ARRAY_LENGTH(LANGUAGES) ? &LANGUAGES[index] : NULL;
}

const PieceLetters *piece_letters_find(const char *name, Error *error) {
    Buffer choices = {0};
    for (size_t i = 0; i < ARRAY_LENGTH(LANGUAGES); i++) {
        if (strcasecmp(name, LANGUAGES[i].code) == 0 ||
            strcasecmp(name, LANGUAGES[i].language) == 0) {
            buffer_free(&choices);
            return &LANGUAGES[i];
        }
        buffer_printf(&choices, " %s", LANGUAGES[i].code);
    }
    char shown[ERROR_TOKEN_SIZE];
    utf8_copy_printable(shown, sizeof shown, name, strlen(name));
    error_set(error, "unknown_language", "there are no piece letters for \"%s\"; choose from%s",
              shown, buffer_text(&choices));
    buffer_free(&choices);
    return NULL;
}

static size_t match_figurine(const char *text, size_t length, PieceType *type) {
    uint32_t code_point = 0;
    const size_t width = utf8_decode(text, length, &code_point);
    if (code_point < FIRST_FIGURINE || code_point >= FIRST_FIGURINE + PIECE_COUNT) {
        return 0;
    }
    *type = (PieceType)(KING - (code_point - FIRST_FIGURINE) % PIECE_TYPE_COUNT);
    return width;
}

size_t piece_letters_match(const PieceLetters *letters, const char *text, size_t length,
                           PieceType *type) {
    const PieceLetters *language = letters != NULL ? letters : &LANGUAGES[0];
    // The king comes first, because the Russian knight's letter begins the king's.
    for (int candidate = KING; candidate >= PAWN && length > 0; candidate--) {
        const char *letter = language->letters[candidate];
        if (letter[0] != text[0]) {
            continue;
        }
        const size_t width = strlen(letter);
        if (width <= length && memcmp(letter, text, width) == 0) {
            *type = (PieceType)candidate;
            return width;
        }
    }
    return match_figurine(text, length, type);
}

const char *piece_type_noun(PieceType type) {
    static const char *const NOUNS[] = {"pawn", "knight", "bishop", "rook", "queen", "king", "man"};
    return NOUNS[type];
}
