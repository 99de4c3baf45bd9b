#include "base/utf8.h"

#include <string.h>

#include "base/numbers.h"

size_t utf8_decode(const char *text, size_t length, uint32_t *code_point) {
    static const uint32_t SMALLEST[] = {0, 0, 0x80, 0x800, 0x10000};
    if (length == 0) {
        return 0;
    }
    const unsigned char lead = (unsigned char)text[0];
    if (lead < 0x80) {
        *code_point = lead;
        return 1;
    }
    const size_t size = 2U + (lead >= 0xE0) + (lead >= 0xF0);
    if (lead < 0xC2 || lead > 0xF4 || size > length) {
        return 0;
    }
    uint32_t value = lead & (0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        if (((unsigned char)text[i] & 0xC0) != 0x80) {
            return 0;
        }
        value = value << 6 | ((unsigned char)text[i] & 0x3FU);
    }
    const bool surrogate = value >= 0xD800 && value <= 0xDFFF;
    if (value < SMALLEST[size] || value > 0x10FFFF || surrogate) {
        return 0;
    }
    *code_point = value;
    return size;
}

size_t utf8_encode(uint32_t code_point, char bytes[UTF8_MAX_LENGTH]) {
    static const unsigned LEADS[] = {0, 0, 0xC0, 0xE0, 0xF0};
    const size_t size = 1U + (code_point >= 0x80) + (code_point >= 0x800) + (code_point >= 0x10000);
    for (size_t i = size - 1; i > 0; i--) {
        bytes[i] = (char)(0x80 | (code_point & 0x3F));
        code_point >>= 6;
    }
    bytes[0] = (char)(LEADS[size] | code_point);
    return size;
}

static bool is_control(uint32_t code_point) {
    return code_point < ' ' || (code_point >= 0x7F && code_point <= 0x9F);
}

void utf8_copy_printable(char *copy, size_t size, const char *text, size_t length) {
    size_t used = 0;
    for (size_t read = 0; read < length;) {
        uint32_t code_point = 0;
        const size_t width = utf8_decode(text + read, length - read, &code_point);
        const bool printable = width > 0 && !is_control(code_point);
        const size_t written = printable ? width : 1;
        if (used + written >= size) {
            break;
        }
        memcpy(copy + used, printable ? text + read : "?", written);
        used += written;
        read += width > 0 ? width : 1;
    }
    copy[used] = '\0';
}

const char *unicode_plain_form(uint32_t code_point) {
    static const struct {
        uint32_t first;
        uint32_t last;
        const char *plain;
    } FORMS[] = {
        {0x00A0, 0x00A0, " "}, {0x00AD, 0x00AD, ""},    {0x00D7, 0x00D7, "x"},
        {0x2000, 0x200A, " "}, {0x200B, 0x200F, ""},    {0x2010, 0x2015, "-"},
        {0x2018, 0x2019, "'"}, {0x201C, 0x201E, "\""},  {0x2020, 0x2020, "+"},
        {0x2021, 0x2021, "#"}, {0x2026, 0x2026, "..."}, {0x2028, 0x2029, " "},
        {0x202A, 0x202E, ""},  {0x202F, 0x202F, " "},   {0x2060, 0x2060, ""},
        {0x2212, 0x2212, "-"}, {0x3000, 0x3000, " "},   {0xFE0E, 0xFE0F, ""},
        {0xFEFF, 0xFEFF, ""},
    };
    for (size_t i = 0; i < ARRAY_LENGTH(FORMS) && code_point >= FORMS[i].first; i++) {
        if (code_point <= FORMS[i].last) {
            return FORMS[i].plain;
        }
    }
    return NULL;
}

void utf8_append_plain(Buffer *plain, const char *text, size_t length) {
    size_t kept = 0;
    for (size_t read = 0; read < length;) {
        uint32_t code_point = 0;
        const size_t width = utf8_decode(text + read, length - read, &code_point);
        const char *form = width > 1 ? unicode_plain_form(code_point) : NULL;
        if (form != NULL) {
            buffer_append(plain, text + kept, read - kept);
            buffer_append_text(plain, form);
            kept = read + width;
        }
        read += width > 0 ? width : 1;
    }
    buffer_append(plain, text + kept, length - kept);
}
