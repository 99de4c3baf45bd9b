#include "base/encoding.h"

#include <string.h>

#include "base/utf8.h"

enum {
    SAMPLE_SIZE = 1024,
    BINARY_SHARE = 16, // in text, far fewer than one byte in this many is a control character
    MIN_BINARY_CONTROLS = 8,
    HIGH_SURROGATE = 0xD800,
    LOW_SURROGATE = 0xDC00,
    SURROGATE_RANGE = 0x400,
};

Encoding encoding_detect(const char *bytes, size_t size) {
    if (size >= 2 && memcmp(bytes, "\xFF\xFE", 2) == 0) {
        return size >= 4 && bytes[2] == 0 && bytes[3] == 0 ? ENCODING_BINARY
                                                           : ENCODING_UTF16_LITTLE;
    }
    if (size >= 2 && memcmp(bytes, "\xFE\xFF", 2) == 0) {
        return ENCODING_UTF16_BIG;
    }
    if (size >= 4 && bytes[0] != 0 && bytes[1] == 0 && bytes[2] != 0 && bytes[3] == 0) {
        return ENCODING_UTF16_LITTLE;
    }
    if (size >= 4 && bytes[0] == 0 && bytes[1] != 0 && bytes[2] == 0 && bytes[3] != 0) {
        return ENCODING_UTF16_BIG;
    }
    size_t sample = size < SAMPLE_SIZE ? size : SAMPLE_SIZE;
    while (sample > 0 && bytes[0] != 0 && bytes[sample - 1] == 0) {
        sample--; // padding after a short text
    }
    size_t controls = 0;
    for (size_t i = 0; i < sample; i++) {
        const unsigned char byte = (unsigned char)bytes[i];
        controls += byte < '\t' || (byte > '\r' && byte < ' ');
    }
    return controls >= MIN_BINARY_CONTROLS && controls > sample / BINARY_SHARE ? ENCODING_BINARY
                                                                               : ENCODING_BYTES;
}

static void append_character(Buffer *text, uint32_t code_point) {
    char bytes[UTF8_MAX_LENGTH];
    buffer_append(text, bytes, utf8_encode(code_point, bytes));
}

static uint32_t utf16_unit(const char *bytes, Encoding encoding) {
    const uint32_t first = (unsigned char)bytes[0];
    const uint32_t second = (unsigned char)bytes[1];
    return encoding == ENCODING_UTF16_BIG ? first << 8 | second : second << 8 | first;
}

size_t encoding_append_utf16(Buffer *text, const char *bytes, size_t size, Encoding encoding) {
    size_t used = 0;
    for (; used + 2 <= size; used += 2) {
        uint32_t code_point = utf16_unit(bytes + used, encoding);
        const uint32_t high = code_point - HIGH_SURROGATE;
        if (high < SURROGATE_RANGE) {
            if (used + 4 > size) {
                break;
            }
            const uint32_t low = utf16_unit(bytes + used + 2, encoding) - LOW_SURROGATE;
            if (low < SURROGATE_RANGE) {
                code_point = 0x10000 + high * SURROGATE_RANGE + low;
                used += 2;
            }
        }
        const bool unpaired = code_point - HIGH_SURROGATE < 2 * SURROGATE_RANGE;
        append_character(text, unpaired ? UNICODE_REPLACEMENT : code_point);
    }
    return used;
}

bool encoding_is_utf8(const char *bytes, size_t size) {
    for (size_t read = 0; read < size;) {
        uint32_t code_point = 0;
        const size_t width = utf8_decode(bytes + read, size - read, &code_point);
        if (width == 0) {
            return false;
        }
        read += width;
    }
    return true;
}

static uint32_t from_windows_1252(unsigned char byte) {
    // From 0x80; above 0x9F the encoding is Unicode's own first page.
    static const uint16_t PUNCTUATION[] = {
        0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178,
    };
    return byte >= 0x80 && byte <= 0x9F ? PUNCTUATION[byte - 0x80] : byte;
}

static bool is_mostly_utf8(const char *bytes, size_t size) {
    size_t valid = 0;
    size_t invalid = 0;
    for (size_t read = 0; read < size;) {
        uint32_t code_point = 0;
        const size_t width = utf8_decode(bytes + read, size - read, &code_point);
        valid += width > 1;
        invalid += width == 0;
        read += width > 0 ? width : 1;
    }
    return valid > invalid;
}

void encoding_append_legacy(Buffer *text, const char *bytes, size_t size) {
    const bool keep_utf8 = is_mostly_utf8(bytes, size);
    for (size_t read = 0; read < size;) {
        uint32_t code_point = 0;
        const size_t width = keep_utf8 ? utf8_decode(bytes + read, size - read, &code_point) : 0;
        append_character(text,
                         width > 0 ? code_point : from_windows_1252((unsigned char)bytes[read]));
        read += width > 0 ? width : 1;
    }
}

bool encoding_append_any(Buffer *text, const char *bytes, size_t size) {
    const Encoding encoding = encoding_detect(bytes, size);
    if (encoding == ENCODING_UTF16_LITTLE || encoding == ENCODING_UTF16_BIG) {
        encoding_append_utf16(text, bytes, size, encoding);
    } else if (encoding_is_utf8(bytes, size)) {
        buffer_append(text, bytes, size);
    } else {
        encoding_append_legacy(text, bytes, size);
    }
    return encoding != ENCODING_BINARY && strlen(buffer_text(text)) == text->length;
}
