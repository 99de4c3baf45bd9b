#include "render/safe_text.h"

#include <string.h>

#include "base/utf8.h"

static const char REPLACEMENT_CHARACTER[] = "\xEF\xBF\xBD";

static bool is_control(uint32_t character) {
    return character < 0x20 || (character >= 0x7F && character < 0xA0);
}

static bool reorders_text(uint32_t character) {
    return (character >= 0x202A && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

static void append_mended(Buffer *buffer, const char *text, bool for_terminal) {
    const char *end = text + strlen(text);
    while (text < end) {
        uint32_t character = 0;
        const size_t length = utf8_decode(text, (size_t)(end - text), &character);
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

static bool is_forbidden_in_xml(uint32_t character) {
    return (character < 0x20 && character != '\t' && character != '\n' && character != '\r') ||
           character == 0xFFFE || character == 0xFFFF;
}

static const char *entity_for(uint32_t character) {
    switch (character) {
    case '&':
        return "&amp;";
    case '<':
        return "&lt;";
    case '>':
        return "&gt;";
    case '"':
        return "&quot;";
    case '\'':
        return "&#39;";
    default:
        return NULL;
    }
}

void safe_text_append_markup(Buffer *buffer, const char *text) {
    const char *end = text + strlen(text);
    while (text < end) {
        uint32_t character = 0;
        const size_t length = utf8_decode(text, (size_t)(end - text), &character);
        if (length == 0 || is_forbidden_in_xml(character)) {
            buffer_append_text(buffer, REPLACEMENT_CHARACTER);
        } else if (entity_for(character)) {
            buffer_append_text(buffer, entity_for(character));
        } else {
            buffer_append(buffer, text, length);
        }
        text += length > 0 ? length : 1;
    }
}
