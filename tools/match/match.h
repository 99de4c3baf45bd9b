// Runs a match from start to report.
#ifndef KIBITZ_MATCH_MATCH_H
#define KIBITZ_MATCH_MATCH_H

#include "settings.h"

// Fills in the names that `settings` lacks. Prints progress on standard error and the result on
// standard output. If SIGINT or SIGTERM ends it early, `*interruption` is that signal.
bool match_run(MatchSettings *settings, int *interruption, Error *error);

#endif
