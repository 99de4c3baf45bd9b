// The built-in engine's options for Shashin's styles and deep analysis, as `--option` names them.
#ifndef KIBITZ_ANALYST_BUILTIN_APPROACH_H
#define KIBITZ_ANALYST_BUILTIN_APPROACH_H

#include "base/buffer.h"
#include "base/error.h"
#include "search/approach.h"

bool approach_has_option(const char *name);

// Checks the value of an option that there is, and stores it.
bool approach_set_option(Approach *approach, const char *name, const char *value, Error *error);

// Appends each option's name, after a comma.
void approach_append_option_names(Buffer *names);

#endif
