#include "soundness.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "review/labels.h"

#define EVAL_COMMAND "[%eval "

enum {
    CENTIPAWNS_PER_PAWN = 100,
    EVAL_LIMIT = 1000, // pawns, or moves to mate
};

// The score that a node's comment gives, for `side`.
static bool read_eval(const PgnGame *game, PgnNodeId node, Color side, Score *score) {
    const char *text = strstr(pgn_game_text(game, game->nodes[node].comment), EVAL_COMMAND);
    if (text == NULL) {
        return false;
    }
    text += strlen(EVAL_COMMAND);
    const bool is_mate = *text == '#';
    char *end = NULL;
    const double amount = strtod(text + is_mate, &end);
    if (end == text + is_mate || !(fabs(amount) < EVAL_LIMIT) || (is_mate && amount == 0)) {
        return false;
    }
    const Score white = is_mate
                            ? (Score){SCORE_MATE, (int)amount}
                            : (Score){SCORE_CENTIPAWNS, (int)lround(amount * CENTIPAWNS_PER_PAWN)};
    *score = side == WHITE ? white : score_flip(white);
    return true;
}

Soundness soundness_of(const PgnGame *game, PgnNodeId node, Color mover) {
    Score before;
    Score after;
    if (!read_eval(game, game->nodes[node].parent, mover, &before)) {
        return SOUNDNESS_UNKNOWN;
    }
    if (node == game->last && game_status(&game->end) == GAME_CHECKMATE) {
        return SOUNDNESS_SOUND;
    }
    if (!read_eval(game, node, mover, &after)) {
        return SOUNDNESS_UNKNOWN;
    }
    const MoveLabel label = review_label_of(before, after, THRESHOLDS_CHANCES);
    return label == LABEL_MISTAKE || label == LABEL_BLUNDER ? SOUNDNESS_ERROR : SOUNDNESS_SOUND;
}
