#include "explain/check/tokens.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

enum {
    WORD_SIZE = 40,
    RATING_DIGITS = 4,
    LARGEST_NUMBER = 1000000,
};

typedef struct Scanner {
    const char *text;
    int length;
    int at;
    bool after_move;
} Scanner;

static char peek(const Scanner *scanner, int at) {
    return (char)(at >= 0 && at < scanner->length ? scanner->text[at] : '\0');
}

static bool is_letter(char character) {
    return isalnum((unsigned char)character) || (unsigned char)character > SCHAR_MAX;
}

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static uint64_t hash_of(const char *word) {
    uint64_t hash = 0xCBF29CE484222325U; // FNV-1a
    for (; *word; word++) {
        hash = (hash ^ (unsigned char)*word) * 0x100000001B3U;
    }
    return hash;
}

static int index_in(const char *word, const char *const *list) {
    for (int i = 0; list[i]; i++) {
        if (strcmp(word, list[i]) == 0) {
            return i;
        }
    }
    return -1;
}

// What remains must hold a vowel, which spares "king" and "bring".
static bool cut_ending(char *word, const char *ending) {
    const size_t length = strlen(word);
    const size_t kept = length - strlen(ending);
    if (length < strlen(ending) + 2 || strcmp(word + kept, ending) != 0 ||
        strcspn(word, "aeiouy") >= kept) {
        return false;
    }
    word[kept] = '\0';
    return true;
}

// The stem need be no word: it is enough that all forms of one word share it.
static WordForm cut_to_stem(char *word) {
    static const char *const PARTICIPLES[] = {"won",  "lost", "taken",  "drawn", "caught", "held",
                                              "shut", "cut",  "driven", "hit",   "met",    NULL};
    WordForm form = index_in(word, PARTICIPLES) >= 0 ? FORM_PARTICIPLE : FORM_BASE;
    size_t length = strlen(word);
    if (length > 3 && word[length - 2] != 's' && cut_ending(word, "s")) {
        form = FORM_S;
    } else if (cut_ending(word, "ing")) {
        form = FORM_ING;
    } else if (length > 3 && word[length - 3] != 'e' && cut_ending(word, "ed")) {
        form = FORM_PARTICIPLE;
    }
    if (strlen(word) > 3 || form == FORM_S) {
        cut_ending(word, "e");
    }
    length = strlen(word);
    if (length > 3 && word[length - 1] == word[length - 2]) {
        word[--length] = '\0';
    }
    if (length > 2 && (word[length - 1] == 'y' || word[length - 1] == 'z')) {
        word[length - 1] = word[length - 1] == 'y' ? 'i' : 's';
    }
    return form;
}

static void read_number_word(const char *word, Token *token) {
    static const char *const NUMBERS[] = {
        "zero",     "one",     "two",     "three",     "four",     "five",     "six",
        "seven",    "eight",   "nine",    "ten",       "eleven",   "twelve",   "thirteen",
        "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", NULL};
    static const char *const TENS[] = {"twenty",  "thirty", "forty",  "fifty", "sixty",
                                       "seventy", "eighty", "ninety", NULL};
    static const char *const ORDINALS[] = {"first",   "second", "third", "fourth", "fifth", "sixth",
                                           "seventh", "eighth", "1st",   "2nd",    "3rd",   "4th",
                                           "5th",     "6th",    "7th",   "8th",    NULL};
    if (index_in(word, NUMBERS) >= 0) {
        token->kind = TOKEN_NUMBER;
        token->value = index_in(word, NUMBERS) * NUMBER_UNIT;
    } else if (index_in(word, TENS) >= 0) {
        token->kind = TOKEN_NUMBER;
        token->value = (index_in(word, TENS) + 2) * 10 * NUMBER_UNIT;
    } else if (index_in(word, ORDINALS) >= 0) {
        token->kind = TOKEN_ORDINAL;
        token->value = index_in(word, ORDINALS) % RANK_COUNT;
    }
}

static void finish_token(Scanner *scanner, int end, Token *token) {
    char word[WORD_SIZE] = {0};
    for (int i = 0; i < end - token->start && i < WORD_SIZE - 1; i++) {
        word[i] = (char)tolower((unsigned char)scanner->text[token->start + i]);
    }
    if (token->kind == TOKEN_WORD) {
        read_number_word(word, token);
    }
    token->end = end;
    token->spelling = hash_of(word);
    token->form = cut_to_stem(word);
    token->stem = hash_of(word);
    scanner->at = end;
    scanner->after_move = token->kind == TOKEN_MOVE;
}

static bool looks_like_move(const char *text, int length) {
    if (length >= 3 && (strncmp(text, "O-O", 3) == 0 || strncmp(text, "0-0", 3) == 0)) {
        return true;
    }
    for (int i = 0; i + 1 < length; i++) {
        if (text[i] >= 'a' && text[i] <= 'h' && text[i + 1] >= '1' && text[i + 1] <= '8') {
            return true;
        }
    }
    return false;
}

// The end of the move or square that is written at `start`, or 0.
static int scan_move(const Scanner *scanner, int start, WrittenMove *move) {
    int end = start;
    while (is_letter(peek(scanner, end)) || peek(scanner, end) == '=' ||
           (peek(scanner, end) == '-' && is_letter(peek(scanner, end + 1)))) {
        end++;
    }
    const char *text = scanner->text + start;
    int length = end - start;
    while (length > 0 &&
           !(looks_like_move(text, length) && san_read(text, (size_t)length, NULL, &move->san))) {
        // "b7-bishop" is a square and a word.
        do {
            length--;
        } while (length > 0 && text[length] != '-');
    }
    if (length == 0) {
        return 0;
    }
    end = start + length;
    move->checks = peek(scanner, end) == '+';
    move->mates = peek(scanner, end) == '#';
    return move->checks || move->mates ? end + 1 : end;
}

static int scan_digits(const Scanner *scanner, int at, int *value) {
    for (*value = 0; is_digit(peek(scanner, at)); at++) {
        *value = int_min(*value * 10 + (peek(scanner, at) - '0'), LARGEST_NUMBER);
    }
    return at;
}

// "12.Nf3", "12... Nf6", "...Nf6", "Nf3", or after another move "13 e4".
static bool read_move(Scanner *scanner, Token *token) {
    WrittenMove move = {.color = COLOR_UNKNOWN};
    int end = scan_move(scanner, scanner->at, &move);
    const bool bare = end != 0;
    if (!bare) {
        int at = scan_digits(scanner, scanner->at, &move.number);
        int dots = 0;
        for (; peek(scanner, at) == '.' || (peek(scanner, at) == ' ' && at > scanner->at); at++) {
            dots += peek(scanner, at) == '.';
        }
        if (dots < 2 && (move.number == 0 || (dots == 0 && !scanner->after_move))) {
            return false;
        }
        move.color = dots >= 2 ? BLACK : WHITE;
        end = scan_move(scanner, at, &move);
    }
    if (end == 0) {
        return false;
    }
    const bool square = bare && end - scanner->at == 2 && !scanner->after_move;
    token->kind = square ? TOKEN_SQUARE : TOKEN_MOVE;
    token->value = square ? square_parse(scanner->text + scanner->at) : 0;
    token->move = move;
    finish_token(scanner, end, token);
    while (!square && peek(scanner, scanner->at) == '!') {
        scanner->at++;
    }
    return true;
}

static bool read_number(Scanner *scanner, Token *token) {
    const char first = peek(scanner, scanner->at);
    const bool sign = (first == '+' || first == '-') && !is_letter(peek(scanner, scanner->at - 1));
    const int digits = scanner->at + (sign ? 1 : 0);
    int value = 0;
    int end = scan_digits(scanner, digits, &value);
    if (end - digits == RATING_DIGITS && peek(scanner, end) == 's') {
        end++; // "two 1500s"
    }
    if (end == digits || is_letter(peek(scanner, end))) {
        return false;
    }
    value *= NUMBER_UNIT;
    if (peek(scanner, end) == '.' && is_digit(peek(scanner, end + 1))) {
        for (int unit = NUMBER_UNIT / 10; is_digit(peek(scanner, ++end)); unit /= 10) {
            value += unit * (peek(scanner, end) - '0');
        }
    }
    token->kind = TOKEN_NUMBER;
    token->has_sign = sign;
    token->value = first == '-' ? -value : value;
    finish_token(scanner, end, token);
    return true;
}

static bool names_file(const Scanner *scanner, int at) {
    const char letter = peek(scanner, at);
    const char joint = peek(scanner, at + 1);
    if (letter < 'a' || letter > 'h' || (joint != '-' && joint != ' ')) {
        return false;
    }
    const char *next = scanner->text + at + 2;
    const bool noun = at + 6 <= scanner->length &&
                      (strncmp(next, "file", 4) == 0 || strncmp(next, "pawn", 4) == 0);
    return joint == '-' ? noun || !is_letter(peek(scanner, at + 2)) : noun && letter != 'a';
}

static void read_word(Scanner *scanner, Token *token) {
    const char first = peek(scanner, scanner->at);
    int end = scanner->at + 1;
    while ((is_letter(first) || first == '\'') && is_letter(peek(scanner, end))) {
        end++;
    }
    if (names_file(scanner, scanner->at)) {
        token->kind = TOKEN_FILE;
        token->value = first - 'a';
    }
    finish_token(scanner, end, token);
    if (first == '.' && is_letter(peek(scanner, end))) {
        token->spelling = hash_of("dot"); // as in an address, which no claim backs
        token->stem = token->spelling;
    } else if (first == '-') {
        token->spelling = hash_of(",");
        token->stem = token->spelling;
    }
}

// Spaces, emphasis, quotation marks, and hyphens within words.
static bool is_silent(const Scanner *scanner) {
    const char character = peek(scanner, scanner->at);
    const char before = peek(scanner, scanner->at - 1);
    const char after = peek(scanner, scanner->at + 1);
    if (character == '\'') {
        // The lexicon writes "'s" and "'re" apart from their words.
        const char second = peek(scanner, scanner->at + 2);
        const bool is_clitic =
            !is_letter(second) || (scanner->at == 0 && scanner->length == (int)strlen("'re"));
        return !is_letter(after) || (!is_letter(before) && !is_clitic);
    }
    return character == '-' ? is_letter(before) : strchr(" \t\r\n*_`\"", character) != NULL;
}

int tokens_read(const char *text, size_t length, Token *tokens, int capacity) {
    Scanner scanner = {.text = text, .length = (int)length};
    int count = 0;
    while (scanner.at < scanner.length && count < capacity) {
        if (is_silent(&scanner)) {
            scanner.at++;
            continue;
        }
        Token *token = &tokens[count++];
        *token = (Token){.start = scanner.at};
        if (!read_move(&scanner, token) && !read_number(&scanner, token)) {
            read_word(&scanner, token);
        }
    }
    return count;
}

bool text_starts_with_move(const char *text) {
    const Scanner scanner = {.text = text, .length = (int)strnlen(text, WORD_SIZE)};
    WrittenMove move;
    return scan_move(&scanner, 0, &move) != 0;
}

bool token_has_stem(const Token *token, const char *word) {
    Token other = {0};
    tokens_read(word, strlen(word), &other, 1);
    return token->stem == other.stem;
}

bool tokens_name_engine(const Token *tokens, int count) {
    for (int i = 0; i < count; i++) {
        const uint64_t stem = tokens[i].stem;
        if (stem == hash_of("engin") || stem == hash_of("computer") || stem == hash_of("machin")) {
            return true;
        }
    }
    return false;
}
