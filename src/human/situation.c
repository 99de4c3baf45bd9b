#include "human/situation.h"

#include "human/rating.h"

static Recent recent_of(const Game *game) {
    Recent recent = {.captured = NO_PIECE_TYPE, .occurrences = (uint8_t)game_occurrences(game)};
    for (int i = 0; i < RECENT_PLIES && i < game->move_count; i++) {
        recent.moves[i] = game->moves[game->move_count - 1 - i];
    }
    Position before;
    const Move last = game_last_move(game, &before);
    if (last != MOVE_NONE) {
        recent.captured = (uint8_t)position_captured_type(&before, last);
    }
    return recent;
}

void situation_init(Situation *situation, Accumulators *accumulators, const Game *game,
                    int rating) {
    situation->position = game->position;
    situation->recent = recent_of(game);
    situation->rating = human_rating_clamp(rating);
    situation->pace = PACE_NORMAL;
    lookahead_run(accumulators, &game->position, &situation->lookahead);
}

void recent_truncate(Recent *recent, int plies) {
    for (int i = plies; i < RECENT_PLIES; i++) {
        recent->moves[i] = MOVE_NONE;
        recent->occurrences = 1;
    }
    if (plies == 0) {
        recent->captured = NO_PIECE_TYPE;
    }
}
