// What the forms of a report share in reading it.
#ifndef KIBITZ_RENDER_REPORT_FIELDS_H
#define KIBITZ_RENDER_REPORT_FIELDS_H

#include "render/document.h"

// "" if the field is no string.
const char *report_text(const json_t *object, const char *name);
int report_integer(const json_t *object, const char *name);
bool report_flag(const json_t *object, const char *name);

// A mistake of the report, back on the board.
typedef struct ReplayedMistake {
    Position position;
    Move played;
    Move best;
} ReplayedMistake;

// False, and the output is marked as failed, if the mistake does not hold legal moves.
bool report_replay(const json_t *mistake, ReplayedMistake *replayed, Buffer *output);

// "Game 12, Anna - Ben, 2026.01.10, move 23"
void report_append_origin(Buffer *text, const json_t *mistake);

// In HTML only: the board from the mover's side, with `arrows` for both moves.
void report_write_board(const Document *document, const json_t *mistake, bool arrows);

#endif
