#include "analyst/uci_options.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "analyst/uci_message.h"
#include "base/numbers.h"
#include "base/parse.h"

static DeclaredType type_named(const char *name) {
    static const char *const NAMES[] = {"string", "check", "spin", "combo", "button"};
    for (size_t i = 0; i < ARRAY_LENGTH(NAMES); i++) {
        if (strcmp(name, NAMES[i]) == 0) {
            return (DeclaredType)i;
        }
    }
    return DECLARED_TEXT;
}

static int64_t number_after(const char *text, const char *label, int64_t fallback) {
    const char *cursor = strstr(text, label);
    if (cursor == NULL) {
        return fallback;
    }
    cursor += strlen(label);
    const UciWord word = uci_next_word(&cursor);
    int64_t number = 0;
    return parse_integer(word.text, INT64_MIN, INT64_MAX, &number) ? number : fallback;
}

bool declared_option_parse(const char *line, DeclaredOption *option) {
    const UciWord first = uci_next_word(&line);
    const UciWord second = uci_next_word(&line);
    if (strcmp(first.text, "option") != 0 || strcmp(second.text, "name") != 0) {
        return false;
    }
    const char *name = line + strspn(line, " \t");
    const char *rest = strstr(name, " type ");
    if (rest == NULL) {
        return false;
    }
    size_t name_length = (size_t)(rest - name);
    while (name_length > 0 && name[name_length - 1] == ' ') {
        name_length--;
    }
    if (name_length >= sizeof option->name) {
        return false;
    }
    rest += strlen(" type ");
    const UciWord type = uci_next_word(&rest);
    *option = (DeclaredOption){
        .type = type_named(type.text),
        .lowest = number_after(rest, " min ", INT64_MIN),
        .highest = number_after(rest, " max ", INT64_MAX),
    };
    memcpy(option->name, name, name_length);
    const char *choices = strstr(rest, " var ");
    if (choices != NULL && strlen(choices) < sizeof option->choices) {
        (void)snprintf(option->choices, sizeof option->choices, "%s", choices + 1);
    } else if (option->type == DECLARED_COMBO) {
        option->type = DECLARED_TEXT; // too many choices to keep, so the engine is the judge
    }
    return true;
}

static bool is_choice(const DeclaredOption *option, const char *value) {
    for (const char *choice = option->choices; choice != NULL;) {
        choice += strspn(choice, " ") + strlen("var ");
        const char *next = strstr(choice, " var ");
        size_t length = next != NULL ? (size_t)(next - choice) : strlen(choice);
        while (length > 0 && choice[length - 1] == ' ') {
            length--;
        }
        if (length == strlen(value) && strncasecmp(choice, value, length) == 0) {
            return true;
        }
        choice = next;
    }
    return false;
}

bool declared_option_accepts(const DeclaredOption *option, const char *value, Error *error) {
    value = value != NULL ? value : "";
    if (strpbrk(value, "\r\n") != NULL) {
        return error_set(error, "bad_option", "the value of option '%s' holds a line break",
                         option->name);
    }
    int64_t number = 0;
    if (option->type == DECLARED_SPIN &&
        !parse_integer(value, option->lowest, option->highest, &number)) {
        return error_set(error, "bad_option",
                         "option '%s' takes a whole number from %" PRId64 " to %" PRId64
                         ", not '%s'",
                         option->name, option->lowest, option->highest, value);
    }
    if (option->type == DECLARED_CHECK && strcasecmp(value, "true") != 0 &&
        strcasecmp(value, "false") != 0) {
        return error_set(error, "bad_option", "option '%s' takes true or false, not '%s'",
                         option->name, value);
    }
    if (option->type == DECLARED_COMBO && !is_choice(option, value)) {
        return error_set(error, "bad_option", "option '%s' has no choice '%s' (it lists: %s)",
                         option->name, value, option->choices);
    }
    return true;
}

void declared_option_command(const DeclaredOption *option, const char *value, Buffer *command) {
    value = value != NULL ? value : "";
    if (option->type == DECLARED_CHECK) {
        value = strcasecmp(value, "true") == 0 ? "true" : "false";
    }
    buffer_printf(command, "setoption name %s", option->name);
    if (option->type != DECLARED_BUTTON) {
        buffer_printf(command, " value %s", value);
    }
}
