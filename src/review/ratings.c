// How many players of the mover's rating would find each best move, and each move played.
#include <stdlib.h>

#include "review/reviewer.h"

enum {
    RATING_STEP = 50,           // a game's own ratings are rounded, since they are spoken
    LOWEST_PLAUSIBLE_ELO = 100, // programs write 0 or 1 for a player with none
};

// Sites mark a provisional rating with what follows the number, as in "1500?".
int player_rating(const PgnGame *game, Color side) {
    const char *tag = pgn_game_tag(game, side == WHITE ? "WhiteElo" : "BlackElo");
    const long elo = tag ? strtol(tag, NULL, 10) : 0;
    return elo >= LOWEST_PLAUSIBLE_ELO && elo <= HUMAN_RATING_INPUT_LIMIT ? (int)elo : 0;
}

// 0 if it is not known.
static int rating_of(const Review *review, Color side, int given) {
    const int elo = player_rating(review->game, side);
    return given > 0 ? given : (elo + RATING_STEP / 2) / RATING_STEP * RATING_STEP;
}

bool reviewer_weigh_popularity(Reviewer *reviewer, Error *error) {
    Review *review = reviewer->review;
    const int ratings[COLOR_COUNT] = {rating_of(review, WHITE, reviewer->rating),
                                      rating_of(review, BLACK, reviewer->rating)};
    if (ratings[WHITE] == 0 && ratings[BLACK] == 0) {
        return true;
    }
    MoveModel *model = move_model_open(NULL, error);
    if (!model) {
        return false;
    }
    for (int ply = 0; ply < review->move_count; ply++) {
        ReviewedMove *move = &review->moves[ply];
        const Station *station = &reviewer->stations[ply];
        const int rating = ratings[reviewed_move_side(move)];
        if (rating > 0 && move->move != MOVE_NULL && !station->is_over) {
            Prediction prediction;
            move_model_predict(model, &station->game, rating, &prediction);
            move->popularity = popularity_of(&prediction, move->best.line.moves[0], move->move);
        }
    }
    move_model_close(model);
    return true;
}
