// kibitz-match: plays two UCI engines against each other. See docs/matches.md.
#include <stdio.h>

#include "match.h"
#include "render/safe_text.h"

enum {
    STATUS_FAILED = 1,
    STATUS_USAGE = 2,
    STATUS_SIGNAL_BASE = 128,
};

static void print_error(const Error *error, const char *advice) {
    Buffer message = {0};
    safe_text_append_line(&message, error->message);
    fprintf(stderr, "kibitz-match: %s%s\n", buffer_text(&message), advice);
    buffer_free(&message);
}

int main(int argc, char **argv) {
    MatchSettings settings;
    Error error;
    if (!settings_parse(argc, argv, &settings, &error)) {
        print_error(&error, " (see --help)");
        return STATUS_USAGE;
    }
    if (settings.help) {
        fputs(settings_usage(), stdout);
        return 0;
    }
    int interruption = 0;
    if (!match_run(&settings, &interruption, &error)) {
        print_error(&error, "");
        return STATUS_FAILED;
    }
    return interruption != 0 ? STATUS_SIGNAL_BASE + interruption : 0;
}
