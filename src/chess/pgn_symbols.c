#include "chess/pgn_symbols.h"

#include <ctype.h>
#include <string.h>

#include "base/utf8.h"

enum {
    MAX_NAG = 255,
    MOVE_MARK_COUNT = 6, // "!" to "?!", which head the table of glyphs
    VARIANT_NAME_SIZE = 32,
};

static size_t match(const char *text, const char *word) {
    size_t length = 0;
    while (word[length] != '\0' && word[length] == text[length]) {
        length++;
    }
    return word[length] == '\0' ? length : 0;
}

static size_t count_blanks(const char *text) {
    size_t count = 0;
    while (text[count] == ' ' || text[count] == '\t') {
        count++;
    }
    return count;
}

// Matches an ASCII character, or any typographic form of it.
static size_t match_any_form(const char *text, char plain) {
    if ((unsigned char)text[0] < 0x80) {
        return text[0] == plain;
    }
    uint32_t code_point = 0;
    const size_t width = utf8_decode(text, strnlen(text, UTF8_MAX_LENGTH), &code_point);
    const char *form = unicode_plain_form(code_point);
    return form != NULL && form[0] == plain ? width : 0;
}

static size_t match_score(const char *text, int *half_points) {
    static const struct {
        const char *text;
        int half_points;
    } SCORES[] = {{"1/2", 1}, {"½", 1}, {"0.5", 1}, {"0,5", 1}, {"1", 2}, {"0", 0}};
    for (size_t i = 0; i < ARRAY_LENGTH(SCORES); i++) {
        const size_t length = match(text, SCORES[i].text);
        if (length > 0) {
            *half_points = SCORES[i].half_points;
            return length;
        }
    }
    return 0;
}

size_t pgn_match_result(const char *text, PgnResult *result) {
    static const PgnResult BY_WHITE_HALF_POINTS[] = {PGN_BLACK_WINS, PGN_DRAW, PGN_WHITE_WINS};
    if (text[0] == '*') {
        *result = PGN_UNFINISHED;
        return 1;
    }
    int white = 0;
    int black = 0;
    const size_t first = match_score(text, &white);
    if (first == 0) {
        return 0;
    }
    const char *cursor = text + first + count_blanks(text + first);
    const size_t dash = *cursor == ':' ? 1 : match_any_form(cursor, '-');
    cursor += dash + count_blanks(cursor + dash);
    const size_t second = dash > 0 ? match_score(cursor, &black) : 0;
    const bool has_both = second > 0 && white + black == 2;
    if (!has_both && (white != 1 || dash > 0)) {
        return 0;
    }
    const size_t length = has_both ? (size_t)(cursor - text) + second : first;
    if (isdigit((unsigned char)text[length])) {
        return 0;
    }
    *result = BY_WHITE_HALF_POINTS[white];
    return length;
}

static size_t match_numeric_glyph(const char *text, size_t length, uint8_t *nag) {
    size_t used = 1;
    int value = 0;
    for (; used < length && isdigit((unsigned char)text[used]) && value <= MAX_NAG; used++) {
        value = value * 10 + text[used] - '0';
    }
    *nag = (uint8_t)value;
    return used > 1 && value <= MAX_NAG ? used : 0;
}

size_t pgn_match_glyph(const char *text, size_t length, uint8_t *nag) {
    static const struct {
        const char *text;
        uint8_t nag;
    } GLYPHS[] = {
        {"!", 1},    {"?", 2},    {"!!", 3},    {"??", 4},   {"!?", 5},        {"?!", 6},
        {"‼", 3},    {"⁇", 4},    {"⁉", 5},     {"⁈", 6},    {"□", 7},         {"=", 10},
        {"∞", 13},   {"~", 13},   {"+=", 14},   {"+/=", 14}, {"⩲", 14},        {"=+", 15},
        {"=/+", 15}, {"⩱", 15},   {"+/-", 16},  {"±", 16},   {"-/+", 17},      {"∓", 17},
        {"+-", 18},  {"+--", 20}, {"-+", 19},   {"--+", 21}, {"⨀", 22},        {"⟳", 32},
        {"↑", 36},   {"→", 40},   {"=/∞", 44},  {"⇆", 132},  {"∆", 140},       {"⌓", 142},
        {"N", 146},  {"TN", 146}, {"+", 0},     {"#", 0},    {"e.p.", 0},      {"e.p", 0},
        {"ep", 0},   {"ch", 0},   {"check", 0}, {"mate", 0}, {"checkmate", 0},
    };
    if (length > 0 && text[0] == '$') {
        return match_numeric_glyph(text, length, nag);
    }
    const size_t candidates =
        text[0] == '!' || text[0] == '?' ? MOVE_MARK_COUNT : ARRAY_LENGTH(GLYPHS);
    size_t longest = 0;
    for (size_t i = 0; i < candidates; i++) {
        const size_t matched = match(text, GLYPHS[i].text);
        if (matched > longest && matched <= length) {
            longest = matched;
            *nag = GLYPHS[i].nag;
        }
    }
    return longest;
}

bool pgn_is_glyphs(const char *text, size_t length) {
    for (size_t read = 0; read < length;) {
        uint8_t nag = 0;
        const size_t matched = pgn_match_glyph(text + read, length - read, &nag);
        if (matched == 0) {
            return false;
        }
        read += matched;
    }
    return true;
}

static size_t count_digits(const char *text) {
    size_t count = 0;
    while (isdigit((unsigned char)text[count])) {
        count++;
    }
    return count;
}

// Two digits must follow each colon, so the result "1:0" is no time.
static size_t match_time(const char *text) {
    const size_t first = count_digits(text);
    size_t length = first;
    while (first > 0 && text[length] == ':' && count_digits(text + length + 1) == 2) {
        length += strlen(":00");
    }
    if (length == first) {
        return 0;
    }
    return text[length] == '.' ? length + 1 + count_digits(text + length + 1) : length;
}

size_t pgn_match_remark(const char *text) {
    const size_t start = 1 + count_blanks(text + 1);
    const size_t time = match_time(text + start);
    const size_t end = start + time + count_blanks(text + start + time);
    return time > 0 && text[end] == ')' ? end + 1 : match(text, "(=)");
}

static bool is_letter(char character) {
    return (unsigned)((character | 0x20) - 'a') <= 'z' - 'a';
}

static size_t measure_tag_name(const char *text) {
    if (!is_letter(text[0])) {
        return 0;
    }
    size_t length = 1;
    while (is_letter(text[length]) || (text[length] >= '0' && text[length] <= ':') ||
           text[length] == '_' || text[length] == '-' || text[length] == '+' ||
           text[length] == '.' || text[length] == '#' || text[length] == '=') {
        length++;
    }
    return length;
}

// Blanks, including those of a word processor.
static size_t count_spaces(const char *text) {
    size_t count = count_blanks(text);
    for (size_t width = 0; (width = match_any_form(text + count, ' ')) > 0;) {
        count += width + count_blanks(text + count + width);
    }
    return count;
}

bool pgn_begins_tag(const char *text) {
    if (text[0] != '[') {
        return false;
    }
    text += 1 + count_blanks(text + 1);
    const size_t name = measure_tag_name(text);
    return name > 0 && match_any_form(text + name + count_spaces(text + name), '"') > 0;
}

// The quote that closes a value. Stray quotes may come before it, so the surest is one that a
// bracket follows, and then something that can follow a tag. NULL if no quote has a bracket.
static char *find_closing_quote(char *value) {
    char *doubtful = NULL;
    for (char *cursor = value; *cursor != '\0'; cursor++) {
        const bool escaped = cursor[0] == '\\' && (cursor[1] == '"' || cursor[1] == '\\');
        cursor += escaped;
        if (*cursor != '"') {
            continue;
        }
        const char *bracket = cursor + 1 + count_blanks(cursor + 1);
        if (*bracket != ']') {
            continue;
        }
        const char next = bracket[1 + count_blanks(bracket + 1)];
        // As in "C:\games\"], where the backslash was never meant to escape.
        const bool ends_tag =
            next == '\0' || pgn_begins_tag(bracket + 1 + count_blanks(bracket + 1));
        if (ends_tag || (!escaped && (isdigit((unsigned char)next) || strchr("{;*", next)))) {
            return cursor;
        }
        doubtful = doubtful == NULL && !escaped ? cursor : doubtful;
    }
    return doubtful;
}

static void unescape(char *text) {
    char *write = strchr(text, '\\');
    if (write == NULL) {
        return;
    }
    for (const char *read = write; *read != '\0'; read++) {
        read += read[0] == '\\' && (read[1] == '"' || read[1] == '\\');
        *write++ = *read;
    }
    *write = '\0';
}

// Ends a value that has no plain closing quote and bracket, and returns what follows the tag.
static char *cut_loose_value(char *value) {
    char *bracket = strchr(value, ']');
    char *end = bracket != NULL ? bracket : value + strlen(value);
    char *rest = end + (bracket != NULL);
    while (end > value && end[-1] == ' ') {
        end--;
    }
    for (size_t width = 1; width < UTF8_MAX_LENGTH && width <= (size_t)(end - value); width++) {
        if (match_any_form(end - width, '"') == width) {
            end -= width;
            break;
        }
    }
    *end = '\0';
    return rest;
}

char *pgn_cut_tag(char *text, const char **name, const char **value) {
    char *name_start = text + 1 + count_blanks(text + 1);
    const size_t name_length = measure_tag_name(name_start);
    char *name_end = name_start + name_length;
    char *opening = name_end + count_spaces(name_end);
    char *value_start = opening + match_any_form(opening, '"');
    if (name_length == 0 || value_start == name_end) {
        return NULL;
    }
    char *closing = *opening == '"' ? find_closing_quote(value_start) : NULL;
    char *rest = NULL;
    if (closing != NULL) {
        rest = closing + 1 + count_blanks(closing + 1) + 1;
        *closing = '\0';
    } else {
        rest = cut_loose_value(value_start);
    }
    *name_end = '\0';
    unescape(value_start);
    *name = name_start;
    *value = value_start;
    return rest;
}

bool pgn_variant_is_supported(const char *variant) {
    static const char *const NAMES[] = {
        "",          "standard",  "standardchess",  "chess",         "normal",
        "classical", "classic",   "orthodox",       "fromposition",  "custom",
        "odds",      "oddschess", "thematic",       "rapid",         "blitz",
        "bullet",    "lightning", "untimed",        "chess960",      "960",
        "frc",       "dfrc",      "fischerandom",   "fischerrandom", "fischerrandomchess",
        "wildfr",    "freestyle", "freestylechess", "chess9lx",      "nocastle",
    };
    char name[VARIANT_NAME_SIZE] = {0};
    for (size_t length = 0; *variant != '\0' && length + 1 < sizeof name; variant++) {
        if (isalnum((unsigned char)*variant) || (unsigned char)*variant >= 0x80) {
            name[length++] = (char)tolower((unsigned char)*variant);
        }
    }
    for (size_t i = 0; i < ARRAY_LENGTH(NAMES); i++) {
        if (strcmp(name, NAMES[i]) == 0) {
            return true;
        }
    }
    return false;
}
