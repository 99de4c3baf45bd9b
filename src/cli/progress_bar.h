// One line on standard error that shows how far a long run has come, if that is a terminal.
#ifndef KIBITZ_CLI_PROGRESS_BAR_H
#define KIBITZ_CLI_PROGRESS_BAR_H

#include "api/batch.h"

typedef struct ProgressBar {
    FeedSize total; // zero if it is not known
    int64_t started_ms;
    int64_t drawn_ms;
} ProgressBar;

bool progress_is_shown(void);

// Each does nothing unless progress is shown.
void progress_bar_draw(ProgressBar *bar, const BatchProgress *progress);
void progress_say(const char *format, ...) __attribute__((format(printf, 1, 2)));
// Call it before printing anything else.
void progress_clear(void);

#endif
