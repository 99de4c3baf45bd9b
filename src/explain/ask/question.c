#include "explain/ask/question.h"

#include "chess/san.h"

const char *question_kind_name(QuestionKind kind) {
    static const char *const NAMES[QUESTION_KIND_COUNT] = {
        "unreadable", "illegal_move", "ambiguous", "overview",   "verdict", "best_move",
        "move",       "comparison",   "reply",     "threat",     "plan",    "king_safety",
        "man",        "material",     "loose_men", "weaknesses", "tactics", "term",
    };
    return NAMES[kind];
}

void question_read(const char *text, const Game *game, const Asker *asker, Question *question) {
    (void)asker;
    const Move move = san_parse(&game->position, text, NULL);
    *question = (Question){.kind = QUESTION_UNREADABLE};
    if (move != MOVE_NONE && move != MOVE_NULL) {
        *question = (Question){.kind = QUESTION_MOVE, .moves = {.count = 1, .moves = {move}}};
    }
}
