#include "uci/words.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

static const char BLANKS[] = " \t\v\f";
static const char NO_BREAK_SPACE[] = "\xC2\xA0"; // in commands copied from web pages
static const char ELLIPSIS[] = "...";

// The length of the blank that begins `text`, or 0 if none does.
static size_t blank_length(const char *text) {
    if (strncmp(text, NO_BREAK_SPACE, strlen(NO_BREAK_SPACE)) == 0) {
        return strlen(NO_BREAK_SPACE);
    }
    return text[0] != '\0' && strchr(BLANKS, text[0]) != NULL ? 1 : 0;
}

// Moves `cursor` to the next word, and returns its length.
static size_t find_word(const char **cursor) {
    while (blank_length(*cursor) > 0) {
        *cursor += blank_length(*cursor);
    }
    size_t length = 0;
    while ((*cursor)[length] != '\0' && blank_length(*cursor + length) == 0) {
        length++;
    }
    return length;
}

bool words_next(const char **cursor, Word *word) {
    const size_t length = find_word(cursor);
    const bool fits = length < WORD_SIZE;
    const int kept = (int)(fits ? length : WORD_SIZE - sizeof ELLIPSIS);
    snprintf(word->text, WORD_SIZE, "%.*s%s", kept, *cursor, fits ? "" : ELLIPSIS);
    *cursor += length;
    return length > 0;
}

bool words_accept(const char **cursor, const char *keyword) {
    const char *after = *cursor;
    Word word;
    if (!words_next(&after, &word) || !word_is(&word, keyword)) {
        return false;
    }
    *cursor = after;
    return true;
}

void words_join_until(const char **cursor, const char *keyword, Buffer *text) {
    const char *separator = "";
    for (size_t length = find_word(cursor); length > 0; length = find_word(cursor)) {
        if (length == strlen(keyword) && strncasecmp(*cursor, keyword, length) == 0) {
            return;
        }
        buffer_append_text(text, separator);
        buffer_append(text, *cursor, length);
        separator = " ";
        *cursor += length;
    }
}

void words_append_rest(const char *cursor, Buffer *text) {
    find_word(&cursor);
    const char *start = cursor;
    const char *end = cursor;
    for (size_t length = find_word(&cursor); length > 0; length = find_word(&cursor)) {
        cursor += length;
        end = cursor;
    }
    buffer_append(text, start, (size_t)(end - start));
}

bool word_is(const Word *word, const char *keyword) {
    return strcasecmp(word->text, keyword) == 0;
}
