#include "human/tree_number.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "human/tree.h"

static const char DIGITS[] = "0123456789";

// Reads a decimal number, changing its comma in place. Returns what follows, or NULL.
static char *read_decimal(char *text, TreeNumber *number) {
    text += strspn(text, " ");
    char *whole = text + (*text == '-' || *text == '+');
    const size_t whole_length = strspn(whole, DIGITS);
    char *mark = whole + whole_length;
    size_t decimals = 0;
    if (*mark == '.' || *mark == ',') {
        number->mark = *mark;
        *mark = '.';
        decimals = strspn(mark + 1, DIGITS);
    }
    // strtod() would also take "nan", "inf" and hexadecimals.
    if (whole_length + decimals == 0 || *mark == 'x' || *mark == 'X') {
        return NULL;
    }
    char *end;
    number->value = strtod(text, &end);
    number->may_be_grouped = decimals == 3 && whole_length >= 1 && whole_length <= 3 &&
                             *whole != '0' && end == mark + 1 + decimals;
    return end + strspn(end, " ");
}

static bool parse_plain(char *text, TreeNumber *number) {
    char *rest = read_decimal(text, number);
    if (rest && *rest == '/') {
        TreeNumber divisor = {0};
        rest = read_decimal(rest + 1, &divisor);
        if (divisor.value <= 0) {
            return false;
        }
        number->value /= divisor.value;
    } else if (rest && *rest == '%') {
        rest += 1 + strspn(rest + 1, " ");
        number->value /= 100;
        number->is_percentage = true;
        number->may_be_grouped = false;
    }
    return rest && *rest == '\0' && fabs(number->value) <= TREE_MAX_MAGNITUDE;
}

bool tree_number_parse(const char *text, TreeNumber *number) {
    *number = (TreeNumber){0};
    text += *text == '\''; // with which a spreadsheet keeps a number as text
    Buffer plain = {0};
    utf8_append_plain(&plain, text, strlen(text));
    const bool parsed = plain.length > 0 && !plain.failed && parse_plain(plain.data, number);
    buffer_free(&plain);
    return parsed;
}

bool tree_score_parse(const char *text, TreeNumber *number) {
    const char *sign = text + (*text == '-' || *text == '+');
    if (*sign != '#' && *sign != 'M') {
        return tree_number_parse(text, number) && !number->is_percentage;
    }
    if (!tree_number_parse(sign + 1, number) || number->mark || number->is_percentage) {
        return false;
    }
    const bool is_mated = *text == '-' || signbit(number->value);
    *number = (TreeNumber){.value = is_mated ? -TREE_MATE_PAWNS : TREE_MATE_PAWNS};
    return true;
}
