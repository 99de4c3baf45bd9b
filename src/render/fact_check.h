// A fact-check as JSON and for a terminal: see docs/check.md.
#ifndef KIBITZ_RENDER_FACT_CHECK_H
#define KIBITZ_RENDER_FACT_CHECK_H

#include <jansson.h>

#include "explain/check/fact_check.h"
#include "render/terminal.h"

// A new reference, or NULL if memory ran out.
json_t *render_fact_check_json(const FactCheck *check);

void render_fact_check_text(Buffer *text, const FactCheck *check, const TerminalStyle *style);

#endif
