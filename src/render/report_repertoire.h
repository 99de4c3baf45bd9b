// The section of a player's report on their repertoire.
#ifndef KIBITZ_RENDER_REPORT_REPERTOIRE_H
#define KIBITZ_RENDER_REPORT_REPERTOIRE_H

#include "render/document.h"

// Writes nothing if the player has no "repertoire".
void report_write_repertoire(const Document *document, const json_t *player);

#endif
