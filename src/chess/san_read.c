// The spelling of a move, read from its end: signs, promotion, target, capture, origin, piece.
#include "chess/san.h"

#include <string.h>

typedef struct Spelling {
    const char *text;
    size_t length; // of the part that is still unread
    const PieceLetters *letters;
} Spelling;

static bool is_file(char character) {
    return character >= 'a' && character <= 'h';
}

static bool is_rank(char character) {
    return character >= '1' && character <= '8';
}

static char to_small(char character) {
    return (char)(character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character);
}

static char last_character(const Spelling *spelling) {
    return (char)(spelling->length > 0 ? spelling->text[spelling->length - 1] : '\0');
}

static bool drop_ending(Spelling *spelling, const char *ending) {
    const size_t length = strlen(ending);
    if (spelling->length <= length ||
        memcmp(spelling->text + spelling->length - length, ending, length) != 0) {
        return false;
    }
    spelling->length -= length;
    return true;
}

static void drop_signs(Spelling *spelling) {
    for (;;) {
        const char last = last_character(spelling);
        if (last == '+' || last == '#' || last == '!' || last == '?' || last == ' ') {
            spelling->length--;
        } else if (is_rank(last) ||
                   !(drop_ending(spelling, "e.p.") || drop_ending(spelling, "e.p") ||
                     drop_ending(spelling, "ep"))) {
            return;
        }
    }
}

static bool spelling_is(const Spelling *spelling, const char *word) {
    return spelling->length == strlen(word) && memcmp(spelling->text, word, spelling->length) == 0;
}

// Reads castling, with letters or zeros and with or without hyphens, and the passes.
static bool read_special(const Spelling *spelling, SanMove *san) {
    if (spelling_is(spelling, "--") || spelling_is(spelling, "Z0") ||
        spelling_is(spelling, "0000") || spelling_is(spelling, "@@@@") ||
        spelling_is(spelling, "null")) {
        san->kind = SAN_PASS;
        return true;
    }
    int rings = 0;
    for (size_t i = 0; i < spelling->length; i++) {
        const char character = to_small(spelling->text[i]);
        if (character == 'o' || character == '0') {
            rings++;
        } else if (character != '-' || i == 0) {
            return false;
        }
    }
    san->kind = rings == 2 ? SAN_KINGSIDE_CASTLING : SAN_QUEENSIDE_CASTLING;
    return rings == 2 || rings == 3;
}

// The piece that the whole of `text` names, in capitals or not; else NO_PIECE_TYPE.
static PieceType read_piece(const PieceLetters *letters, const char *text, size_t length) {
    char capital = text[0];
    if (length == 1 && capital >= 'a' && capital <= 'z') {
        capital = (char)(capital - 'a' + 'A');
        text = &capital;
    }
    PieceType type = NO_PIECE_TYPE;
    return piece_letters_match(letters, text, length, &type) == length ? type : NO_PIECE_TYPE;
}

// Reads what follows the last digit: "=Q", "Q", "(Q)" or "/Q", or the ":" of a capture.
static bool read_promotion(Spelling *spelling, SanMove *san) {
    size_t start = spelling->length;
    while (start > 0 && !is_rank(spelling->text[start - 1])) {
        start--;
    }
    if (start == 0) {
        return true;
    }
    Spelling piece = {spelling->text + start, spelling->length - start, spelling->letters};
    spelling->length = start;
    if (spelling_is(&piece, ":")) {
        san->capture = true;
        return true;
    }
    drop_ending(&piece, ")");
    if (piece.length > 1 && strchr("=(/", piece.text[0]) != NULL) {
        piece.text++;
        piece.length--;
    }
    san->promotion = read_piece(piece.letters, piece.text, piece.length);
    if (san->promotion == NO_PIECE_TYPE && piece.text[0] >= 'a') {
        san->promotion = read_piece(NULL, piece.text, piece.length); // UCI is always English
    }
    return san->promotion != NO_PIECE_TYPE;
}

static bool read_target(Spelling *spelling, SanMove *san) {
    san->targets = ALL_SQUARES;
    char file = last_character(spelling);
    if (is_rank(file)) {
        san->targets = bitboard_rank(file - '1');
        spelling->length--;
        file = to_small(last_character(spelling));
    }
    if (!is_file(file)) {
        return false;
    }
    san->targets &= bitboard_file(file - 'a');
    spelling->length--;
    const char link = last_character(spelling);
    if (link == 'x' || link == 'X' || link == ':' || link == '-') {
        san->capture = link != '-';
        spelling->length--;
    }
    return true;
}

// Reads all that stands before the target and its link.
static bool read_origin(Spelling *spelling, SanMove *san) {
    const bool has_rank = is_rank(last_character(spelling));
    if (has_rank) {
        san->origins = bitboard_rank(last_character(spelling) - '1');
        spelling->length--;
    }
    char file = last_character(spelling);
    if (!is_file(file) && spelling->length > 0) {
        // A capital is a piece if it can be, and a file only beside a rank.
        san->type = read_piece(spelling->letters, spelling->text, spelling->length);
        if (san->type != NO_PIECE_TYPE || !has_rank) {
            return san->type != NO_PIECE_TYPE;
        }
        file = to_small(file);
    }
    const bool has_file = is_file(file);
    if (has_file) {
        san->origins &= bitboard_file(file - 'a');
        spelling->length--;
    }
    if (spelling->length > 0) {
        san->type = read_piece(spelling->letters, spelling->text, spelling->length);
        return san->type != NO_PIECE_TYPE;
    }
    san->type = has_file && has_rank ? NO_PIECE_TYPE : PAWN;
    if (has_file && !has_rank) {
        san->fallback = read_piece(spelling->letters, &file, 1);
    }
    return has_file || !has_rank;
}

bool san_read(const char *text, size_t length, const PieceLetters *letters, SanMove *san) {
    *san = (SanMove){.type = NO_PIECE_TYPE,
                     .promotion = NO_PIECE_TYPE,
                     .fallback = NO_PIECE_TYPE,
                     .origins = ALL_SQUARES};
    Spelling spelling = {text, length, letters};
    drop_signs(&spelling);
    if (!is_rank(last_character(&spelling))) {
        if (read_special(&spelling, san)) {
            return true;
        }
        san->kind = SAN_ORDINARY;
        if (!read_promotion(&spelling, san)) {
            return false;
        }
    }
    if (!read_target(&spelling, san) || !read_origin(&spelling, san)) {
        return false;
    }
    if (!bitboard_has_several(san->targets)) {
        return true;
    }
    // Only a pawn's capture may leave out the rank.
    san->fallback = NO_PIECE_TYPE;
    const Bitboard neighbours = bitboard_east(san->targets) | bitboard_west(san->targets);
    return san->type == PAWN && (san->origins & ~neighbours) == 0;
}
