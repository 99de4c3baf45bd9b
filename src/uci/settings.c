#include "uci/settings.h"

#include <strings.h>

#include "uci/reply.h"
#include "uci/session.h"
#include "uci/words.h"

static const OptionGroup *const GROUPS[] = {
#define OPTION_GROUP(name) &(name),
#include "uci/option_groups.def"
#undef OPTION_GROUP
};

// Counts through all groups. NULL past the last option.
static const Option *option_at(size_t index) {
    for (size_t i = 0; i < ARRAY_LENGTH(GROUPS); i++) {
        if (index < GROUPS[i]->count) {
            return &GROUPS[i]->options[index];
        }
        index -= GROUPS[i]->count;
    }
    return NULL;
}

void uci_settings_init(UciSettings *settings) {
    *settings = (UciSettings){0};
    for (size_t i = 0; option_at(i) != NULL; i++) {
        option_store(option_at(i), option_at(i)->initial, settings, NULL);
    }
}

void uci_settings_declare(FILE *output) {
    for (size_t i = 0; option_at(i) != NULL; i++) {
        option_declare(option_at(i), output);
    }
}

static const Option *find_option(const char *name) {
    for (size_t i = 0; option_at(i) != NULL; i++) {
        if (strcasecmp(option_at(i)->name, name) == 0) {
            return option_at(i);
        }
    }
    return NULL;
}

static void change_option(Session *session, const Option *option, const char *value) {
    const UciSettings before = session->settings;
    Error error;
    if (!option_store(option, value, &session->settings, &error) ||
        (option->apply != NULL && !option->apply(session, &error))) {
        session->settings = before;
        reply_note(session->output, "error: %s is unchanged: %s", option->name, error.message);
    }
}

void uci_set_option(Session *session, const char *arguments) {
    if (!words_accept(&arguments, "name")) {
        reply_note(session->output, "error: the form is 'setoption name NAME value VALUE'");
        return;
    }
    Buffer name = {0};
    Buffer value = {0};
    words_join_until(&arguments, "value", &name);
    words_accept(&arguments, "value");
    words_append_rest(arguments, &value);

    const Option *option = find_option(buffer_text(&name));
    if (option != NULL) {
        change_option(session, option, buffer_text(&value));
    } else {
        reply_note(session->output, "error: there is no option '%s'", buffer_text(&name));
    }
    buffer_free(&name);
    buffer_free(&value);
}
