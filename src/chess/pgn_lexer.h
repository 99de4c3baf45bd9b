// Splits PGN into tokens. It knows no chess.
#ifndef KIBITZ_CHESS_PGN_LEXER_H
#define KIBITZ_CHESS_PGN_LEXER_H

#include "base/text_stream.h"
#include "chess/pgn_game.h"

typedef enum PgnTokenKind {
    PGN_TOKEN_WORD,   // a move, a glyph or nonsense
    PGN_TOKEN_NUMBER, // of a move, with its dots
    PGN_TOKEN_COMMENT,
    PGN_TOKEN_OPEN,
    PGN_TOKEN_CLOSE,
    PGN_TOKEN_RESULT,
    PGN_TOKEN_TAG,
    PGN_TOKEN_ERROR, // see the lexer's `error`; tokens go on after it
    PGN_TOKEN_END,
} PgnTokenKind;

// Its text is valid until the next token is read. Only a tag's strings are NUL-terminated, but the
// text of a word or a number runs on to the end of its line.
typedef struct PgnToken {
    PgnTokenKind kind;
    const char *text; // a tag's name; a comment without its braces and outer spaces
    size_t length;
    const char *value; // of a tag
    int number;
    PgnResult result;
    int64_t line;
    bool starts_line;
    bool starts_paragraph; // a blank line comes before it
} PgnToken;

// Begin with `PgnLexer lexer = {.stream = stream}`.
typedef struct PgnLexer {
    TextStream *stream;
    PgnToken token;
    Error error;
    bool among_tags; // set by the reader: a bracket here opens a tag even without quotes

    TextLine line;
    char *cursor; // NULL when a line must be read
    bool at_line_start;
    bool after_blank_line;
    Buffer comment;
} PgnLexer;

// Reads the next token into `token`.
void pgn_lexer_next(PgnLexer *lexer);

// Keeps the first `length` bytes of the current word, and gives the rest back.
void pgn_lexer_shorten_word(PgnLexer *lexer, size_t length);

// Replaces `length` bytes, from the start of the current word, by a spelling that is no longer, and
// reads the word again.
void pgn_lexer_respell_word(PgnLexer *lexer, size_t length, const Buffer *spelling);

// Whether a move's number stands just before the current word, on its line.
bool pgn_lexer_word_follows_number(const PgnLexer *lexer);

void pgn_lexer_skip_line(PgnLexer *lexer);

// Whether a comment is next on the current line.
bool pgn_lexer_comment_follows(const PgnLexer *lexer);

// Does not close the stream.
void pgn_lexer_free(PgnLexer *lexer);

#endif
