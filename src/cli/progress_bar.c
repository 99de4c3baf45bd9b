#include "cli/progress_bar.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

#include "base/clock.h"

enum {
    BAR_WIDTH = 20,
    REDRAW_MS = 100,
    FIRST_ESTIMATE_MS = 1000,
    LINE_SIZE = 80,
    MINUTE_S = 60,
    HOUR_S = 3600,
};

bool progress_is_shown(void) {
    return isatty(STDERR_FILENO);
}

void progress_say(const char *format, ...) {
    if (!progress_is_shown()) {
        return;
    }
    char line[LINE_SIZE];
    va_list values;
    va_start(values, format);
    (void)vsnprintf(line, sizeof line, format, values);
    va_end(values);
    fprintf(stderr, "\r\x1b[K%s", line);
}

void progress_clear(void) {
    progress_say("%s", "");
}

// Games to come are taken to be skipped as often, and searched as fast, as those so far.
static void append_time_left(Buffer *text, const ProgressBar *bar, const BatchProgress *progress) {
    const int64_t elapsed_ms = bar->drawn_ms - bar->started_ms;
    if (progress->searched_plies == 0 || elapsed_ms < FIRST_ESTIMATE_MS ||
        progress->passed_plies >= bar->total.plies) {
        return;
    }
    const double wanted = 1 - (double)progress->skipped_plies / (double)progress->passed_plies;
    const double plies = wanted * (double)(bar->total.plies - progress->passed_plies);
    const int64_t seconds =
        1 + (int64_t)(plies * (double)elapsed_ms / (double)progress->searched_plies / 1000);
    if (seconds >= HOUR_S) {
        buffer_printf(text, ", %" PRId64 " h %" PRId64 " min left", seconds / HOUR_S,
                      seconds % HOUR_S / MINUTE_S);
    } else if (seconds >= MINUTE_S) {
        buffer_printf(text, ", %" PRId64 " min left", (seconds + MINUTE_S / 2) / MINUTE_S);
    } else {
        buffer_printf(text, ", %" PRId64 " s left", seconds);
    }
}

void progress_bar_draw(ProgressBar *bar, const BatchProgress *progress) {
    const int64_t now = clock_now_ms();
    if (now - bar->drawn_ms < REDRAW_MS) {
        return;
    }
    bar->drawn_ms = now;
    if (bar->total.plies == 0) {
        progress_say("Reviewing game %" PRId64, progress->games + 1);
        return;
    }
    const int percent = int_min((int)(100 * progress->passed_plies / bar->total.plies), 100);
    Buffer text = {0};
    for (int cell = 0; cell < BAR_WIDTH; cell++) {
        buffer_append_char(&text, cell < percent * BAR_WIDTH / 100 ? '#' : '.');
    }
    buffer_printf(&text, "] %d%%", percent);
    if (bar->total.games > 1) {
        buffer_printf(&text, ", %" PRId64 " of %" PRId64 " games", progress->games,
                      bar->total.games);
    }
    append_time_left(&text, bar, progress);
    progress_say("[%s", buffer_text(&text));
    buffer_free(&text);
}
