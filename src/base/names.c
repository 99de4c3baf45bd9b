#include "base/names.h"

#include <ctype.h>
#include <string.h>

#include "base/numbers.h"
#include "base/utf8.h"

enum {
    FIRST_ACCENTED = 0xC0,
    FIRST_COMBINING_MARK = 0x300,
    LAST_COMBINING_MARK = 0x36F,
    LONGEST_ABBREVIATION = 3, // The Week in Chess has "Karpov,Ana"
};

// For the Latin, Greek and Cyrillic alphabets, whatever the locale.
static uint32_t small_letter(uint32_t letter) {
    static const struct {
        uint32_t first, last, step, distance;
    } CAPITALS[] = {
        {'A', 'Z', 1, 32},     {0xC0, 0xD6, 1, 32},   {0xD8, 0xDE, 1, 32},  {0x100, 0x136, 2, 1},
        {0x139, 0x147, 2, 1},  {0x14A, 0x176, 2, 1},  {0x179, 0x17D, 2, 1}, {0x391, 0x3AB, 1, 32},
        {0x400, 0x40F, 1, 80}, {0x410, 0x42F, 1, 32},
    };
    for (size_t i = 0; i < ARRAY_LENGTH(CAPITALS); i++) {
        if (letter >= CAPITALS[i].first && letter <= CAPITALS[i].last &&
            (letter - CAPITALS[i].first) % CAPITALS[i].step == 0) {
            return letter + CAPITALS[i].distance;
        }
    }
    return letter;
}

// An accent may be stored in its letter or after it, or be left out, so none of them counts.
static uint32_t without_accent(uint32_t letter) {
    static const char BASES[] = // from FIRST_ACCENTED on; '.' for a letter of its own
        "aaaaaa.ceeeeiiii.nooooo..uuuuy..aaaaaa.ceeeeiiii.nooooo..uuuuy.y"
        "aaaaaaccccccccdd..eeeeeeeeeegggggggghh..iiiiiiiii...jjkk.llllll."
        "...nnnnnn...oooooo..rrrrrrsssssssstttt..uuuuuuuuuuuuwwyyyzzzzzz.";
    static const uint32_t CYRILLIC[][2] = {{0x439, 0x438}, {0x451, 0x435}, {0x457, 0x456}};
    for (size_t i = 0; i < ARRAY_LENGTH(CYRILLIC); i++) {
        letter = letter == CYRILLIC[i][0] ? CYRILLIC[i][1] : letter;
    }
    const bool is_listed = letter >= FIRST_ACCENTED && letter - FIRST_ACCENTED < strlen(BASES);
    return is_listed && BASES[letter - FIRST_ACCENTED] != '.'
               ? (uint32_t)BASES[letter - FIRST_ACCENTED]
               : letter;
}

// How an English keyboard spells the small letters that without_accent() leaves; or NULL.
static const char *english_spelling(uint32_t letter) {
    static const struct {
        uint32_t first, last;
        const char *text;
    } SPELLINGS[] = {
        {0xDF, 0xDF, "ss"},    {0xE6, 0xE6, "ae"},    {0xF0, 0xF0, "d"},     {0xF8, 0xF8, "o"},
        {0xFE, 0xFE, "th"},    {0x111, 0x111, "d"},   {0x127, 0x127, "h"},   {0x131, 0x131, "i"},
        {0x133, 0x133, "ij"},  {0x140, 0x142, "l"},   {0x153, 0x153, "oe"},  {0x1A0, 0x1A1, "o"},
        {0x1AF, 0x1B0, "u"},   {0x218, 0x219, "s"},   {0x21A, 0x21B, "t"},   {0x1EA0, 0x1EB7, "a"},
        {0x1EB8, 0x1EC7, "e"}, {0x1EC8, 0x1ECB, "i"}, {0x1ECC, 0x1EE3, "o"}, {0x1EE4, 0x1EF1, "u"},
        {0x1EF2, 0x1EF9, "y"},
    };
    for (size_t i = 0; i < ARRAY_LENGTH(SPELLINGS) && letter >= SPELLINGS[i].first; i++) {
        if (letter <= SPELLINGS[i].last) {
            return SPELLINGS[i].text;
        }
    }
    return NULL;
}

static void append_letter(Buffer *key, uint32_t letter) {
    const uint32_t bare = without_accent(small_letter(letter));
    const char *spelling = english_spelling(bare);
    char bytes[UTF8_MAX_LENGTH];
    buffer_append(key, spelling ? spelling : bytes,
                  spelling ? strlen(spelling) : utf8_encode(bare, bytes));
}

// Appends the words in small letters, with one space before each but the buffer's first.
static void append_words(Buffer *key, const char *text, size_t length) {
    bool in_word = false;
    for (size_t at = 0; at < length;) {
        uint32_t letter = UNICODE_REPLACEMENT;
        const size_t size = utf8_decode(text + at, length - at, &letter);
        at += size > 0 ? size : 1;
        if (letter >= FIRST_COMBINING_MARK && letter <= LAST_COMBINING_MARK) {
            continue;
        }
        const bool separates = letter <= ' ' || letter == ',' || letter == '.';
        if (!separates) {
            buffer_append_text(key, !in_word && key->length > 0 ? " " : "");
            append_letter(key, letter);
        }
        in_word = !separates;
    }
}

Buffer name_key(const char *name) {
    Buffer plain = {0};
    utf8_append_plain(&plain, name, strlen(name));
    const char *text = buffer_text(&plain);
    const size_t surname = strcspn(text, ",");
    Buffer key = {0};
    append_words(&key, text + surname, plain.length - surname);
    append_words(&key, text, surname);
    buffer_free(&plain);
    return key;
}

bool name_is_one_of(const char *name, const char *const *keys) {
    Buffer key = name_key(name);
    while (*keys && strcmp(*keys, buffer_text(&key)) != 0) {
        keys++;
    }
    buffer_free(&key);
    return *keys != NULL;
}

bool name_is_nobody(const char *name) {
    static const char *const BLANKS[] = {"",    "?",   "??",        "-",       "--", "nn",
                                         "n n", "n/a", "anonymous", "unknown", NULL};
    return !name || name_is_one_of(name, BLANKS);
}

static bool has_word(const char *key, const char *word, size_t length) {
    for (const char *at = key; *at; at++) {
        const bool begins = at == key || at[-1] == ' ' || ispunct((unsigned char)at[-1]) ||
                            ispunct((unsigned char)*at);
        if (begins && strncmp(at, word, length) == 0) {
            return true;
        }
    }
    return false;
}

// A hyphen parts words, since "Vachier-Lagrave" is also written without one.
static size_t word_length(const char *word) {
    return 1 + strcspn(word + 1, " -");
}

static const char *next_word(const char *word) {
    word += word_length(word);
    return word + strspn(word, " -");
}

bool name_has_words(const char *key, const char *wanted) {
    for (; *wanted; wanted = next_word(wanted)) {
        if (!has_word(key, wanted, word_length(wanted))) {
            return false;
        }
    }
    return true;
}

// The length of the longest word of `key` that is `word`, or stands for it; or 0.
static size_t match_short_form(const char *key, const char *word) {
    const size_t whole = word_length(word);
    size_t longest = 0;
    for (; *key; key = next_word(key)) {
        const size_t length = word_length(key);
        // The last word is a surname, however short, unless it is an initial: "Carlsen M."
        const size_t shortest_name = *next_word(key) ? LONGEST_ABBREVIATION + 1 : 2;
        if ((length == whole || length < shortest_name) && length > longest &&
            strncmp(key, word, length) == 0) {
            longest = length;
        }
    }
    return longest;
}

bool name_fits_player(const char *key, const char *wanted) {
    bool has_whole_word = false;
    for (const char *word = wanted; *word; word = next_word(word)) {
        const size_t length = word_length(word);
        const size_t matched = match_short_form(key, word);
        if (matched == 0 && !has_word(key, word, length)) {
            return false;
        }
        has_whole_word |= matched == length && length > 1;
    }
    return has_whole_word || name_has_words(key, wanted);
}
