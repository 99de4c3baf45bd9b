#include "cli/reader_flags.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include "cli/output.h"

enum {
    NARROWEST_TEXT = 30,
    WIDEST_TEXT = 100,
};

bool reader_flags_level(const Arguments *arguments, Level *level) {
    static const char *const LEVELS[] = {"beginner", "club", "expert", NULL};
    int index = LEVEL_CLUB - LEVEL_BEGINNER;
    const bool read = arguments_choice(arguments, "level", LEVELS, &index);
    *level = (Level)(LEVEL_BEGINNER + index);
    return read;
}

bool reader_flags_letters(const Arguments *arguments, const PieceLetters **letters) {
    const char *language = arguments_text(arguments, "pieces");
    Error error;
    *letters = language ? piece_letters_find(language, &error) : NULL;
    if (language && !*letters) {
        output_usage_error(arguments->command, "%s", error.message);
        return false;
    }
    return true;
}

bool reader_flags_style(const Arguments *arguments, bool printed, TerminalStyle *style) {
    enum {
        COLOR_AUTO,
        COLOR_ALWAYS,
        COLOR_NEVER
    };
    static const char *const WHEN[] = {"auto", "always", "never", NULL};
    int when = COLOR_AUTO;
    if (!arguments_choice(arguments, "color", WHEN, &when)) {
        return false;
    }
    style->color = when == COLOR_ALWAYS || (when == COLOR_AUTO && printed && output_wants_color());
    style->flip = arguments_has(arguments, "flip");
    struct winsize window;
    if (printed && ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0) {
        style->width = int_clamp(window.ws_col, NARROWEST_TEXT, WIDEST_TEXT);
    }
    return true;
}

bool reader_flags_openings(const Arguments *arguments, Openings **openings, Error *error) {
    *openings = NULL;
    if (!arguments_has(arguments, "openings")) {
        return true;
    }
    const char **paths = calloc((size_t)arguments->given_count, sizeof *paths);
    if (!paths) {
        return error_out_of_memory(error);
    }
    int count = 0;
    (void)arguments_list(arguments, "openings", paths, arguments->given_count, &count);
    *openings = openings_load(paths, count, error);
    free(paths);
    return *openings != NULL;
}
