// Cuts English about chess into words, numbers, squares and moves.
#ifndef KIBITZ_EXPLAIN_CHECK_TOKENS_H
#define KIBITZ_EXPLAIN_CHECK_TOKENS_H

#include "chess/san.h"

enum {
    COLOR_UNKNOWN = COLOR_COUNT,
    NUMBER_UNIT = 100, // numbers are kept in hundredths
};

typedef enum TokenKind {
    TOKEN_WORD, // or a mark of punctuation
    TOKEN_NUMBER,
    TOKEN_ORDINAL,
    TOKEN_SQUARE, // which may yet be a pawn's move
    TOKEN_FILE,   // the letter of "d-file" or "d-pawn"
    TOKEN_MOVE,
} TokenKind;

typedef enum WordForm {
    FORM_BASE,
    FORM_S, // a plural, or a verb after "it"
    FORM_ING,
    FORM_PARTICIPLE,
} WordForm;

typedef struct WrittenMove {
    SanMove san;
    int number; // 0 if it bears none
    int color;  // as its dots show; otherwise COLOR_UNKNOWN
    bool checks;
    bool mates;
} WrittenMove;

typedef struct Token {
    TokenKind kind;
    int start; // in the text
    int end;
    uint64_t spelling; // hashes: of the word in small letters, and of it without its ending
    uint64_t stem;
    WordForm form;
    int value; // a number in hundredths, an ordinal, a square or a file
    bool has_sign;
    WrittenMove move; // of a move or a square
} Token;

// Reads up to `capacity` tokens from the first `length` bytes, and returns their number. The text
// should have been through utf8_append_plain().
int tokens_read(const char *text, size_t length, Token *tokens, int capacity);

// Whether a move, or a square, is written at the start of the text.
bool text_starts_with_move(const char *text);

// Whether the token is that word, which is in small letters, in any of its forms.
bool token_has_stem(const Token *token, const char *word);

bool tokens_name_engine(const Token *tokens, int count);

#endif
