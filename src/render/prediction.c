#include "render/prediction.h"

#include "chess/fen.h"
#include "chess/san.h"
#include "render/json.h"
#include "render/json_build.h"

#define SMALLEST_SHOWN 0.01

enum {
    PERCENT_PER_BAR_MARK = 2,
};

json_t *render_prediction_json(const Game *game, const Prediction *prediction) {
    const Position *position = &game->position;
    json_t *moves = json_array();
    for (int i = 0; i < prediction->count; i++) {
        const PredictedMove *predicted = &prediction->moves[i];
        json_t *item = render_json_join(render_json_move(position, predicted->move),
                                        json_pack("{sf}", "p", predicted->probability));
        moves = render_json_append(moves, item);
    }
    return json_pack("{si ss ss si sf so}", "schema", RENDER_JSON_SCHEMA, "fen",
                     fen_format(position).text, "status", game_status_name(game_status(game)),
                     "rating", prediction->rating, "error_chance", prediction->error_chance,
                     "moves", moves);
}

void render_prediction_text(Buffer *text, const Game *game, const Prediction *prediction,
                            bool all_moves) {
    const Position *position = &game->position;
    if (prediction->count == 0) {
        buffer_printf(text, "There is no move to play: it is %s.\n",
                      game_status_name(game_status(game)));
        return;
    }
    if (game_status(game) != GAME_ONGOING) {
        buffer_append_text(text, "The game is drawn, or a draw can be claimed. If it goes on:\n");
    }
    buffer_printf(text, "%s to move, rated %d:\n", color_name(position->side_to_move),
                  prediction->rating);
    double rest = 1;
    int shown = 0;
    for (; shown < prediction->count; shown++) {
        const PredictedMove *predicted = &prediction->moves[shown];
        if (!all_moves && shown > 0 && predicted->probability < SMALLEST_SHOWN) {
            break;
        }
        const double percent = 100 * predicted->probability;
        buffer_printf(text, "  %-7s %5.1f%%", san_format(position, predicted->move).text, percent);
        for (int mark = 1; mark * PERCENT_PER_BAR_MARK <= percent; mark++) {
            buffer_append_text(text, mark == 1 ? "  #" : "#");
        }
        buffer_append_char(text, '\n');
        rest -= predicted->probability;
    }
    if (shown < prediction->count) {
        buffer_printf(text, "  %2d more %5.1f%%\n", prediction->count - shown,
                      rest > 0 ? 100 * rest : 0);
    }
    buffer_printf(text, "Chance of a mistake or a blunder here: %.0f%%\n",
                  100 * prediction->error_chance);
}
