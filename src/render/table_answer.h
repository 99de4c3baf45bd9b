// What the endgame tables say of a position, as text and as JSON.
#ifndef KIBITZ_RENDER_TABLE_ANSWER_H
#define KIBITZ_RENDER_TABLE_ANSWER_H

#include <jansson.h>

#include "knowledge/tablebases.h"

typedef struct TableAnswer {
    Position position;
    GameStatus status;
    Rulings rulings; // with no moves if the game is over
    Line line;       // best play to mate, where that is known
} TableAnswer;

// NULL if memory ran out.
json_t *render_table_answer_json(const TableAnswer *answer);

void render_table_answer_text(const TableAnswer *answer, Buffer *text);

#endif
