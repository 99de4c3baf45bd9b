#include "explain/ask/words.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

#include "base/utf8.h"

enum {
    // A slip in a shorter word too often makes another word.
    SHORTEST_FORGIVEN_WORD = 5,
};

static const char SEPARATORS[] = " \t\r\n,;?!\"()[]{}*_<>";
static const char DIGITS[] = "0123456789";

static void append_tidied(Buffer *tidy, const char *text) {
    static const struct {
        const char *typed;
        const char *meant;
    } REPLACEMENTS[] = {
        {"'", ""},
        {"`", ""},
        {"´", ""},
        {";s ", "s "},
        {"\"s ", "s "},
        {"…", "..."},
        {"¿", " "},
        {"？", " "},
        {"/", " or "},
        {"×", "x"},
        {"->", " to "},
        {"→", " to "},
        {"\xEF\xB8\x8E", ""},
        {"\xEF\xB8\x8F", ""}, // these choose the style of a figurine
    };
    while (*text) {
        size_t i = 0;
        while (i < ARRAY_LENGTH(REPLACEMENTS) &&
               strncmp(text, REPLACEMENTS[i].typed, strlen(REPLACEMENTS[i].typed)) != 0) {
            i++;
        }
        if (i < ARRAY_LENGTH(REPLACEMENTS)) {
            buffer_append_text(tidy, REPLACEMENTS[i].meant);
            text += strlen(REPLACEMENTS[i].typed);
        } else {
            buffer_append_char(tidy, *text++);
        }
    }
}

static bool add_word(QuestionWords *words, const char *text, size_t length, Player mover) {
    if (words->count == QUESTION_MAX_WORDS) {
        return false;
    }
    QuestionWord *word = &words->words[words->count++];
    *word = (QuestionWord){.mover = mover};
    PieceType figurine;
    if ((unsigned char)text[0] > SCHAR_MAX &&
        piece_letters_match(NULL, text, length, &figurine) == length) {
        text = piece_type_noun(figurine);
        length = strlen(text);
    }
    utf8_copy_printable(word->typed, sizeof word->typed, text, length);
    for (size_t i = 0; word->typed[i]; i++) {
        word->small[i] = (char)tolower((unsigned char)word->typed[i]);
    }
    return true;
}

// Without a digit or an "x", letters such as "be" or "ed" are a word rather than a move.
static bool read_notation(const char *text, size_t length, SanMove *san) {
    if (!san_read(text, length, NULL, san) || san->kind == SAN_PASS) {
        return false;
    }
    return san->kind != SAN_ORDINARY || !bitboard_has_several(san->targets) ||
           memchr(text, 'x', length);
}

// Adds one run of characters: a move, or words joined by hyphens or full stops.
static bool add_run(QuestionWords *words, const char *text, size_t length, Player mover) {
    while (length > 0 && strchr(".:-", text[length - 1])) {
        length--;
    }
    SanMove san;
    if (length > 0 && read_notation(text, length, &san)) {
        if (!add_word(words, text, length, mover)) {
            return false;
        }
        QuestionWord *word = &words->words[words->count - 1];
        word->san = san;
        word->is_move = length != 2 || square_parse(word->small) == NO_SQUARE;
        return true;
    }
    size_t part = 0;
    while (part < length && !strchr(".:-", text[part])) {
        part++;
    }
    if (part == length) {
        return length == 0 || add_word(words, text, length, mover);
    }
    return add_run(words, text, part, mover) &&
           add_run(words, text + part + 1, length - part - 1, PLAYER_UNNAMED);
}

// Skips "12." or "12..." or "...", and notes whose move follows.
static const char *skip_move_number(const char *text, Player *mover) {
    const size_t digits = strspn(text, DIGITS);
    const size_t dots = strspn(text + digits, ".");
    if (dots > 1) {
        *mover = PLAYER_BLACK;
    }
    return dots > 0 ? text + digits + dots : text;
}

bool question_words_split(const char *text, QuestionWords *words) {
    Buffer plain = {0};
    Buffer tidy = {0};
    utf8_append_plain(&plain, text, strlen(text));
    append_tidied(&tidy, buffer_text(&plain));
    words->count = 0;
    bool fits = true;
    Player mover = PLAYER_UNNAMED;
    for (const char *rest = buffer_text(&tidy); fits && *rest;) {
        rest = skip_move_number(rest + strspn(rest, SEPARATORS), &mover);
        const size_t length = strcspn(rest, SEPARATORS);
        if (length > 0) {
            fits = add_run(words, rest, length, mover);
            mover = PLAYER_UNNAMED;
        }
        rest += length;
    }
    buffer_free(&plain);
    buffer_free(&tidy);
    return fits;
}

// Whether a letter is missing, doubled or swapped with the next. A changed letter is not forgiven,
// since it so often makes another word.
static bool is_one_slip_from(const char *typed, const char *word) {
    if (typed[0] != word[0]) {
        return false;
    }
    size_t same = 0;
    while (typed[same] && typed[same] == word[same]) {
        same++;
    }
    const char *rest = typed + same;
    const char *meant = word + same;
    const bool missing = *meant && strcmp(rest, meant + 1) == 0;
    const bool doubled = *rest && *rest == rest[-1] && strcmp(rest + 1, meant) == 0;
    const bool swapped = *rest && *meant && rest[0] == meant[1] && rest[1] == meant[0] &&
                         strcmp(rest + 2, meant + 2) == 0;
    return missing || doubled || swapped;
}

static bool word_matches(const char *typed, const char *word, bool last, bool forgiving) {
    const size_t length = strlen(word);
    if (strncmp(typed, word, length) == 0 &&
        (!typed[length] || (last && length > 1 && strcmp(typed + length, "s") == 0))) {
        return true;
    }
    return forgiving && length >= SHORTEST_FORGIVEN_WORD && is_one_slip_from(typed, word);
}

static int match_spelling(const QuestionWords *words, int first, const char *spelling,
                          bool forgiving) {
    for (int index = first; index < words->count; index++) {
        char word[WORD_SIZE];
        const size_t length = strcspn(spelling, " |");
        const bool last = spelling[length] != ' ';
        if (!forgiving && spelling[0] != words->words[index].small[0]) {
            return 0;
        }
        utf8_copy_printable(word, sizeof word, spelling, length);
        if (!word_matches(words->words[index].small, word, last, forgiving)) {
            return 0;
        }
        if (last) {
            return index - first + 1;
        }
        spelling += length + 1;
    }
    return 0;
}

int question_words_match(const QuestionWords *words, int first, const char *spellings,
                         bool forgiving) {
    int longest = 0;
    while (*spellings) {
        longest = int_max(longest, match_spelling(words, first, spellings, forgiving));
        spellings += strcspn(spellings, "|");
        spellings += *spellings == '|';
    }
    return longest;
}
