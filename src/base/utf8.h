// UTF-8: checking it, making it, and making it safe to show.
#ifndef KIBITZ_BASE_UTF8_H
#define KIBITZ_BASE_UTF8_H

#include <stdint.h>

#include "base/buffer.h"

enum {
    UTF8_MAX_LENGTH = 4,
    UNICODE_REPLACEMENT = 0xFFFD,
};

// The length of the valid character at the start of `text`, which is stored in `code_point`;
// 0 if there is none within `length` bytes.
size_t utf8_decode(const char *text, size_t length, uint32_t *code_point);

// Writes one character, and returns its length.
size_t utf8_encode(uint32_t code_point, char bytes[UTF8_MAX_LENGTH]);

// Copies untrusted bytes into a string of `size` bytes that is fit for a message: control
// characters and invalid bytes become '?', and what does not fit is cut between characters.
void utf8_copy_printable(char *copy, size_t size, const char *text, size_t length);

// Appends typed or pasted text with its typography undone: no-break spaces become spaces, dashes
// become hyphens, curly quotes become straight, and marks of no width vanish.
void utf8_append_plain(Buffer *plain, const char *text, size_t length);

// The ASCII that utf8_append_plain() puts for a character; NULL if it keeps the character.
const char *unicode_plain_form(uint32_t code_point);

#endif
