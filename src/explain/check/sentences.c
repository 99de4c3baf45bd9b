#include "explain/check/sentences.h"

#include <ctype.h>
#include <string.h>

#include "explain/check/tokens.h"

enum {
    LONGEST_MOVE = 8,         // so much must be seen to tell a move from a word
    WRAPPED_LINE_LENGTH = 50, // a shorter line with no full stop is a heading
};

static const char DIGITS[] = "0123456789";

size_t sentence_mark_length(const char *text) {
    size_t at = strspn(text, " \t\r\n#>");
    at += (text[at] == '-' || text[at] == '*') && text[at + 1] == ' ' ? 2 : 0;
    const size_t digits = strspn(text + at, DIGITS);
    const char *rest = text + at + digits;
    if (digits > 0 && (*rest == '.' || *rest == ')') && rest[1] == ' ' &&
        !text_starts_with_move(rest + 2)) {
        at += digits + 2;
    }
    return at + strspn(text + at, " ");
}

static bool ends_with(const char *text, size_t end, const char *ending) {
    const size_t length = strlen(ending);
    return end >= length && strncmp(text + end - length, ending, length) == 0;
}

// "12." before a move, unless it is the "mate in 12." of the sentence before.
static bool is_move_number(const char *text, size_t dot, const char *next) {
    size_t start = dot;
    while (start > 0 && (isdigit((unsigned char)text[start - 1]) || text[start - 1] == '.')) {
        start--;
    }
    const bool alone = start < dot && (start == 0 || !isalpha((unsigned char)text[start - 1]));
    return alone && !ends_with(text, start, " in ") && !ends_with(text, start, "-") &&
           text_starts_with_move(next);
}

static bool ends_sentence(const char *text, size_t at, const char *next) {
    if (text[at] != '.') {
        // After a move, "!" and "?" are comments unless a new sentence plainly begins.
        const bool comment = at > 0 && strchr("0123456789+#!?O", text[at - 1]);
        return !comment || (isupper((unsigned char)*next) && !text_starts_with_move(next));
    }
    return !ends_with(text, at, "e.g") && !ends_with(text, at, "i.e") &&
           !ends_with(text, at, " vs") && !ends_with(text, at, "e.p") &&
           !is_move_number(text, at, next);
}

// Citations that follow the full stop belong to the sentence, unless it began with one.
static size_t skip_citations(const char *text, size_t at, bool cited_in_front) {
    at += strspn(text + at, "*\"')");
    for (size_t next = at + strspn(text + at, " "); !cited_in_front && text[next] == '[';
         next = at + strspn(text + at, " ")) {
        at = next + 1 + strspn(text + next + 1, "0123456789, ");
        at += text[at] == ']' ? 1 : 0;
    }
    return at;
}

size_t sentence_length(const char *text, bool complete) {
    const size_t start = sentence_mark_length(text);
    for (size_t at = start; text[at]; at++) {
        if (text[at] == '\n') {
            return at + 1;
        }
        if (!strchr(".!?", text[at])) {
            continue;
        }
        const size_t end = skip_citations(text, at + 1, text[start] == '[');
        const char *next = text + end + strspn(text + end, " ");
        if (!complete && strnlen(next, LONGEST_MOVE) < LONGEST_MOVE && !strchr(next, '\n')) {
            return 0;
        }
        if (text[end] == ' ' && *next != '\n' && ends_sentence(text, at, next)) {
            return (size_t)(next - text);
        }
    }
    return complete ? strlen(text) : 0;
}

static size_t line_start(const char *text, size_t at) {
    const size_t earliest = at > WRAPPED_LINE_LENGTH ? at - WRAPPED_LINE_LENGTH : 0;
    while (at > earliest && text[at - 1] != '\n') {
        at--;
    }
    return at;
}

void sentences_join_wrapped_lines(Buffer *text) {
    size_t length = 0;
    for (size_t i = 0; i < text->length; i++) {
        if (text->data[i] != '\r' || text->data[i + 1] != '\n') {
            text->data[length++] = (char)(text->data[i] == '\r' ? '\n' : text->data[i]);
        }
    }
    buffer_truncate(text, length);
    size_t last = 0; // the last character that is no space
    for (size_t i = 0; i < length; i++) {
        const char *next = text->data + i + 1 + strspn(text->data + i + 1, " \t");
        if (text->data[i] == '\n' && !strchr(".!?:\n", text->data[last]) &&
            sentence_mark_length(next) == 0 &&
            (islower((unsigned char)*next) ||
             i - line_start(text->data, i) >= WRAPPED_LINE_LENGTH)) {
            text->data[i] = ' ';
        }
        last = text->data[i] == ' ' ? last : i;
    }
}
