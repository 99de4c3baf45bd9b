// The endgame tables behind either form of the Analyst. Private to this folder.
#ifndef KIBITZ_ANALYST_TABLES_H
#define KIBITZ_ANALYST_TABLES_H

#include "analyst/backend.h"

// The one option about the tables that is never passed on to an outside engine.
#define OWN_TABLES_OPTION "OwnTables"

bool tables_have_option(const char *name);

// Appends each option's name, after a comma.
void tables_append_option_names(Buffer *names);

// Opens the tables that the settings and their options ask for.
Tablebases *tables_open(const AnalystSettings *settings, Error *error);

// For the built-in engine. One capture away from our own tables, it asks them within its tree too.
Consultation tables_consult_for_search(const Analyst *analyst, const AnalysisRequest *request);

// Runs the analyst's own search, narrowed and corrected by the tables. The built-in engine does
// that by itself.
bool tables_guide(Analyst *analyst, const AnalysisRequest *request, Analysis *analysis,
                  Error *error);

#endif
