#include "render/safe_text.h"

#include <stdint.h>

static const char REPLACEMENT_CHARACTER[] = "\xEF\xBF\xBD";

// The length of the UTF-8 character that begins `text`, or 0 if none does.
static size_t decode_character(const char *text, uint32_t *character) {
    static const uint32_t LOWEST_BY_LENGTH[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    *character = bytes[0];
    if (bytes[0] < 0x80) {
        return 1;
    }
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4) {
        return 0;
    }
    const size_t length = 2U + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    *character &= 0x7FU >> length;
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return 0;
        }
        *character = *character << 6 | (bytes[i] & 0x3FU);
    }
    const bool is_surrogate = *character >= 0xD800 && *character <= 0xDFFF;
    const bool in_range = *character >= LOWEST_BY_LENGTH[length] && *character <= 0x10FFFF;
    return in_range && !is_surrogate ? length : 0;
}

static bool is_control(uint32_t character) {
    return character < 0x20 || (character >= 0x7F && character < 0xA0);
}

static bool reorders_text(uint32_t character) {
    return (character >= 0x202A && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

static void append_mended(Buffer *buffer, const char *text, bool for_terminal) {
    while (*text != '\0') {
        uint32_t character = 0;
        const size_t length = decode_character(text, &character);
        if (length == 0) {
            buffer_append_text(buffer, REPLACEMENT_CHARACTER);
            text++;
            continue;
        }
        if (for_terminal && (character == '\t' || character == '\n' || character == '\r')) {
            buffer_append_char(buffer, ' ');
        } else if (for_terminal && is_control(character)) {
            buffer_printf(buffer, "\\x%02x", character);
        } else if (for_terminal && reorders_text(character)) {
            buffer_printf(buffer, "\\u%04x", character);
        } else {
            buffer_append(buffer, text, length);
        }
        text += length;
    }
}

void safe_text_append_utf8(Buffer *buffer, const char *text) {
    append_mended(buffer, text, false);
}

void safe_text_append_line(Buffer *buffer, const char *text) {
    append_mended(buffer, text, true);
}
