// Movetext in its commonest form, read in a few instructions: "12. Nf3 exd5". Each function returns
// the text that follows, or NULL to leave the matter to the lexer and san_read(). The text must be
// a line of a TextStream, for its padding.
#ifndef KIBITZ_CHESS_PGN_PLAIN_H
#define KIBITZ_CHESS_PGN_PLAIN_H

#include <endian.h>
#include <string.h>

#include "chess/replay.h"

// Passes over the number of the move that is due, with its dots and a space, if there is a number.
static inline char *pgn_plain_skip_number(char *text, int due) {
    if (*text < '0' || *text > '9') {
        return text;
    }
    int number = 0;
    for (; *text >= '0' && *text <= '9' && number <= due; text++) {
        number = number * 10 + *text - '0';
    }
    if (number != due || *text != '.') {
        return NULL;
    }
    while (*text == '.') {
        text++;
    }
    return text + (*text == ' ');
}

// The number of letters and digits at the start of `text`, up to 7, found eight bytes at a time.
static inline int pgn_plain_word_length(const char *text) {
    const uint64_t each_byte = 0x0101010101010101U;
    uint64_t bytes = 0;
    memcpy(&bytes, text, sizeof bytes);
    bytes = le64toh(bytes);
    const uint64_t below_digits = (bytes - each_byte * '0') & (each_byte * 0x80);
    return __builtin_ctzll(below_digits | (uint64_t)1 << 63) / 8;
}

static inline char *pgn_plain_read_move(char *text, PlainMove *plain) {
    static const uint8_t TYPES[256] = {
        ['N'] = KNIGHT, ['B'] = BISHOP, ['R'] = ROOK, ['Q'] = QUEEN, ['K'] = KING};
    const int length = pgn_plain_word_length(text);
    if (length < 2) {
        return NULL;
    }
    const PieceType type = TYPES[(unsigned char)text[0]];
    const int letter = type != PAWN;
    const int capture = text[length - 2 - (length > 2)] == 'x';
    const int hints = length - 2 - letter - capture;
    const unsigned file = (unsigned)(text[length - 2] - 'a');
    const unsigned rank = (unsigned)(text[length - 1] - '1');
    const unsigned origin_file = (unsigned)(text[letter] - 'a') & -(unsigned)hints;
    char *end = text + length + (text[length] == '+');
    // A pawn names its file exactly when it captures; a piece may or may not.
    const bool shaped = ((unsigned)hints <= 1) & (letter | (hints == capture));
    const bool ended = (*end == ' ') | (*end == '\0') | (*end == ')');
    if (!(shaped & ended & ((file | rank | origin_file) < FILE_COUNT))) {
        return NULL;
    }
    *plain = (PlainMove){.type = type,
                         .to = square_make((int)file, (int)rank),
                         .origins = bitboard_file((int)origin_file) | ((Bitboard)hints - 1),
                         .capture = capture};
    return end;
}

#endif
