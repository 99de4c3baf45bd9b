#include "uci/words.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

static const char BLANKS[] = " \t\v\f";
static const char ELLIPSIS[] = "...";

// Moves `cursor` to the next word, and returns its length.
static size_t find_word(const char **cursor) {
    *cursor += strspn(*cursor, BLANKS);
    return strcspn(*cursor, BLANKS);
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
    cursor += strspn(cursor, BLANKS);
    size_t length = strlen(cursor);
    while (length > 0 && strchr(BLANKS, cursor[length - 1]) != NULL) {
        length--;
    }
    buffer_append(text, cursor, length);
}

bool word_is(const Word *word, const char *keyword) {
    return strcasecmp(word->text, keyword) == 0;
}
