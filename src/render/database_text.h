// The objects of api/database_job.h, for a terminal.
#ifndef KIBITZ_RENDER_DATABASE_TEXT_H
#define KIBITZ_RENDER_DATABASE_TEXT_H

#include <jansson.h>

#include "render/terminal.h"

// With `by_band`, each move's row is followed by one for each rating band.
void render_explorer_text(Buffer *text, const json_t *explorer, bool by_band,
                          const TerminalStyle *style);

// One line: "#12 Anna (1650) - Ben (1580), 1-0, Club night, 2026.01.10, B20, 31 moves".
void render_game_summary_text(Buffer *text, const json_t *game);

void render_book_moves_text(Buffer *text, const json_t *listing, const TerminalStyle *style);

#endif
