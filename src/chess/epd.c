#include "chess/epd.h"

#include <string.h>

#include "base/parse.h"
#include "base/utf8.h"
#include "chess/fen.h"
#include "chess/setup.h"

#define SPACES " \t\r\n"

static bool is_known_opcode(const char *word, size_t length) {
    static const char *const OPCODES[] = {"acd", "acn",  "acs",  "am", "bm", "c0", "ce", "dm",
                                          "eco", "fmvn", "hmvc", "id", "pm", "pv", "sm"};
    for (size_t i = 0; i < ARRAY_LENGTH(OPCODES); i++) {
        if (strlen(OPCODES[i]) == length && memcmp(OPCODES[i], word, length) == 0) {
            return true;
        }
    }
    return false;
}

bool epd_looks_like_operations(const char *text) {
    text += strspn(text, SPACES);
    return strchr(text, ';') != NULL || is_known_opcode(text, strcspn(text, SPACES));
}

static bool lists_moves(const char *opcode) {
    return strcmp(opcode, "bm") == 0 || strcmp(opcode, "am") == 0;
}

// Copies operands, one space apart, up to the end of their operation. Some suites leave out the
// semicolon after a list of moves, which then ends at the next opcode.
static const char *copy_operands(const char *text, bool moves, char **cursor) {
    char *out = *cursor;
    for (text += strspn(text, SPACES); *text != '\0' && *text != ';';
         text += strspn(text, SPACES)) {
        const bool quoted = *text == '"' && strchr(text + 1, '"') != NULL;
        const size_t length = quoted ? strcspn(text + 1, "\"") : strcspn(text, SPACES ";");
        if (moves && is_known_opcode(text, length)) {
            break;
        }
        if (out > *cursor) {
            *out++ = ' ';
        }
        memcpy(out, text + quoted, length);
        out += length;
        text += length + (quoted ? 2 : 0);
    }
    *out++ = '\0';
    *cursor = out;
    return text;
}

static void read_operations(Epd *epd, const char *text) {
    char *out = epd->operations;
    epd->operation_count = 0;
    for (text += strspn(text, SPACES ";"); *text != '\0'; text += strspn(text, SPACES ";")) {
        const size_t length = strcspn(text, SPACES ";");
        const char *opcode = memcpy(out, text, length);
        out[length] = '\0';
        out += length + 1;
        epd->operation_count++;
        text = copy_operands(text + length, lists_moves(opcode), &out);
    }
}

const char *epd_operands(const Epd *epd, const char *opcode) {
    const char *name = epd->operations;
    for (int i = 0; i < epd->operation_count; i++) {
        const char *operands = name + strlen(name) + 1;
        if (strcmp(name, opcode) == 0) {
            return operands;
        }
        name = operands + strlen(operands) + 1;
    }
    return NULL;
}

static bool read_counter(const Epd *epd, const char *opcode, int *counter, Error *error) {
    const char *text = epd_operands(epd, opcode);
    int64_t value = *counter;
    if (text != NULL && !parse_integer(text, 0, INT32_MAX, &value)) {
        return error_set(error, "bad_counter", "%s must be a whole number, 0 or more", opcode);
    }
    *counter = (int)value;
    return true;
}

static bool parse_plain(const char *line, Epd *epd, Buffer *notes, Error *error) {
    const char *rest = NULL;
    if (!fen_parse_prefix(line, &epd->position, &rest, notes, error)) {
        return false;
    }
    read_operations(epd, rest);
    Setup setup;
    position_to_setup(&epd->position, &setup);
    return read_counter(epd, "hmvc", &setup.halfmove_clock, error) &&
           read_counter(epd, "fmvn", &setup.fullmove_number, error) &&
           setup_validate(&setup, &epd->position, NULL, error);
}

bool epd_parse(const char *line, Epd *epd, Buffer *notes, Error *error) {
    const size_t length = strnlen(line, EPD_MAX_INPUT + 1);
    if (length > EPD_MAX_INPUT) {
        return error_set(error, "limit_exceeded", "the line is longer than %d bytes",
                         EPD_MAX_INPUT);
    }
    Buffer plain = {0};
    utf8_append_plain(&plain, line, length);
    const bool parsed = plain.failed ? error_out_of_memory(error)
                                     : parse_plain(buffer_text(&plain), epd, notes, error);
    buffer_free(&plain);
    return parsed;
}
