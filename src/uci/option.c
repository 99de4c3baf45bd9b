#include "uci/option.h"

#include <string.h>
#include <strings.h>

#include "base/buffer.h"
#include "base/parse.h"
#include "uci/reply.h"

// How the protocol spells an empty string.
static const char EMPTY[] = "<empty>";

static void append_choices(Buffer *text, const Option *option, const char *separator) {
    for (const char *const *choice = option->choices; *choice != NULL; choice++) {
        buffer_printf(text, "%s%s", choice == option->choices ? "" : separator, *choice);
    }
}

void option_declare(const Option *option, FILE *output) {
    Buffer details = {0};
    switch (option->type) {
    case OPTION_CHECK:
        buffer_printf(&details, "check default %s", option->initial);
        break;
    case OPTION_SPIN:
        buffer_printf(&details, "spin default %s min %d max %d", option->initial, option->lowest,
                      option->highest);
        break;
    case OPTION_COMBO:
        buffer_printf(&details, "combo default %s var ", option->initial);
        append_choices(&details, option, " var ");
        break;
    case OPTION_STRING:
        buffer_printf(&details, "string default %s",
                      option->initial[0] != '\0' ? option->initial : EMPTY);
        break;
    case OPTION_BUTTON:
        buffer_append_text(&details, "button");
        break;
    }
    reply_line(output, "option name %s type %s", option->name, buffer_text(&details));
    buffer_free(&details);
}

static bool store_check(const char *value, bool *field, Error *error) {
    const bool on = strcasecmp(value, "true") == 0 || strcmp(value, "1") == 0;
    if (!on && strcasecmp(value, "false") != 0 && strcmp(value, "0") != 0) {
        return error_set(error, "bad_option", "it takes true or false, not '%s'", value);
    }
    *field = on;
    return true;
}

static bool store_spin(const Option *option, const char *value, int *field, Error *error) {
    int64_t number = 0;
    if (!parse_integer(value, option->lowest, option->highest, &number)) {
        return error_set(error, "bad_option", "it takes a whole number from %d to %d, not '%s'",
                         option->lowest, option->highest, value);
    }
    *field = (int)number;
    return true;
}

static bool store_combo(const Option *option, const char *value, int *field, Error *error) {
    for (int i = 0; option->choices[i] != NULL; i++) {
        if (strcasecmp(option->choices[i], value) == 0) {
            *field = i;
            return true;
        }
    }
    Buffer choices = {0};
    append_choices(&choices, option, ", ");
    error_set(error, "bad_option", "it takes one of %s, not '%s'", buffer_text(&choices), value);
    buffer_free(&choices);
    return false;
}

static bool store_string(const char *value, char *field, Error *error) {
    size_t length = strcmp(value, EMPTY) == 0 ? 0 : strlen(value);
    // File managers put quotes around a copied path.
    if (length >= 2 && value[0] == '"' && value[length - 1] == '"') {
        value++;
        length -= 2;
    }
    if (length >= OPTION_TEXT_SIZE) {
        return error_set(error, "bad_option", "it takes at most %d bytes", OPTION_TEXT_SIZE - 1);
    }
    memcpy(field, value, length);
    field[length] = '\0';
    return true;
}

bool option_store(const Option *option, const char *value, void *settings, Error *error) {
    void *field = (char *)settings + option->offset;
    switch (option->type) {
    case OPTION_CHECK:
        return store_check(value, field, error);
    case OPTION_SPIN:
        return store_spin(option, value, field, error);
    case OPTION_COMBO:
        return store_combo(option, value, field, error);
    case OPTION_STRING:
        return store_string(value, field, error);
    case OPTION_BUTTON:
        break;
    }
    return true;
}
