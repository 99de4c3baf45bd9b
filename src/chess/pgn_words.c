#include "chess/pgn_words.h"

#include <string.h>
#include <strings.h>

#include "base/utf8.h"
#include "chess/pgn_symbols.h"

#define DIGITS "0123456789"

enum {
    MAX_WORD_LENGTH = 32,     // no move is longer, even with its glyphs
    LINE_SAMPLE_LENGTH = 200, // enough of a line to tell a title from moves
};

size_t pgn_word_split_move(const PgnToken *word, const PieceLetters *letters, SanMove *san) {
    for (size_t length = word->length - 1; length >= 2 && word->length <= MAX_WORD_LENGTH;
         length--) {
        const char *rest = word->text + length;
        const size_t rest_length = word->length - length;
        PgnResult result = PGN_UNFINISHED;
        const bool rest_is_known = pgn_is_glyphs(rest, rest_length) ||
                                   pgn_match_result(rest, &result) == rest_length ||
                                   strspn(rest, ".") == rest_length;
        if (rest_is_known && san_read(word->text, length, letters, san)) {
            return length;
        }
    }
    return 0;
}

bool pgn_word_closes_game(const PgnToken *word) {
    static const char *const WORDS[] = {"white", "black", "resigns", "resigned", "wins",
                                        "draw",  "drawn", "agreed",  "stalemate"};
    const size_t length = word->length - (word->text[word->length - 1] == '.');
    for (size_t i = 0; i < ARRAY_LENGTH(WORDS); i++) {
        if (strlen(WORDS[i]) == length && strncasecmp(word->text, WORDS[i], length) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_move_in_any_language(const char *text, size_t length) {
    const PgnToken word = {.text = text, .length = length};
    SanMove san;
    for (size_t i = 0; length > 0 && piece_letters_at(i) != NULL; i++) {
        if (san_read(text, length, piece_letters_at(i), &san) ||
            pgn_word_split_move(&word, piece_letters_at(i), &san) > 0) {
            return san.kind != SAN_PASS && !bitboard_has_several(san.targets);
        }
    }
    return false;
}

static bool begins_with_gapped_move(const char *text) {
    bool found = false;
    for (size_t i = 0; !found && piece_letters_at(i) != NULL; i++) {
        Buffer closed = {0};
        found = san_close_gaps(text, piece_letters_at(i), &closed) > 0;
        buffer_free(&closed);
    }
    return found;
}

static bool plain_line_holds_moves(const char *line) {
    const char *const word_ends = " \t,;{}()$*";
    const char *first = line + (line[0] != '0' ? strspn(line, DIGITS) : 0);
    const bool numbered = first > line && (*first == '.' || *first == ')');
    first += strspn(first, ".) \t");
    const size_t first_length = strcspn(first, word_ends);
    if (numbered && (*first == '\0' || *first == '{')) {
        return true;
    }
    // A second move number settles it, even if the first move is mistyped.
    if (numbered && line[0] == '1' && strstr(first, " 2.") != NULL) {
        return true;
    }
    if (numbered && begins_with_gapped_move(first)) {
        return true;
    }
    if (!is_move_in_any_language(first, first_length)) {
        // A mistyped move, such as "1. Nf9", is reported rather than passed over.
        return numbered && first_length > 1 && first[0] > '9' &&
               strcspn(first, DIGITS) == first_length - 1;
    }
    // "1. e4 for beginners" is a title.
    const char *second = first + first_length + strspn(first + first_length, " \t,");
    const size_t second_length = strcspn(second, word_ends);
    return pgn_is_glyphs(second, second_length) || strcspn(second, DIGITS) < second_length ||
           is_move_in_any_language(second, second_length) || begins_with_gapped_move(second);
}

bool pgn_line_holds_moves(const char *line) {
    Buffer plain = {0};
    utf8_append_plain(&plain, line, strnlen(line, LINE_SAMPLE_LENGTH));
    const bool holds_moves = plain_line_holds_moves(buffer_text(&plain));
    buffer_free(&plain);
    return holds_moves;
}
