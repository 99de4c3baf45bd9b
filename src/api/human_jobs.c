#include "api/human_jobs.h"

#include <string.h>

#include "base/parse.h"
#include "chess/fen.h"
#include "chess/position_input.h"
#include "chess/typed_move.h"
#include "render/json.h"
#include "render/json_build.h"

#define BLANKS " \t\r"

// Copies what stands before the next of `separators`, without blanks at its ends. Returns the rest.
static const char *take_field(const char *text, const char *separators, Buffer *field) {
    const char *start = text + strspn(text, BLANKS);
    const char *end = start + strcspn(start, separators);
    size_t length = (size_t)(end - start);
    while (length > 0 && strchr(BLANKS, start[length - 1]) != NULL) {
        length--;
    }
    buffer_truncate(field, 0);
    buffer_append(field, start, length);
    return *end == '\0' ? end : end + 1;
}

static bool read_rating(const char *text, int *rating, Error *error) {
    int64_t value = *rating;
    if (*text != '\0' && !parse_integer(text, 0, HUMAN_RATING_INPUT_LIMIT, &value)) {
        return error_set(error, "bad_rating",
                         "the rating must be a whole number from 0 to %d, not '%.40s'; a line is "
                         "FEN;RATING or FEN;RATING;MOVES",
                         HUMAN_RATING_INPUT_LIMIT, text);
    }
    *rating = (int)value;
    return true;
}

static bool play_moves(const char *moves, Game *game, Buffer *word, Error *error) {
    while (*moves != '\0') {
        moves = take_field(moves, BLANKS ",;", word);
        const bool is_move_number = strspn(buffer_text(word), "0123456789.") == word->length &&
                                    strchr(buffer_text(word), '.') != NULL;
        if (word->length == 0 || is_move_number) {
            continue;
        }
        const Move move = typed_move_parse(&game->position, buffer_text(word), error);
        if (move == MOVE_NONE) {
            return false;
        }
        game_play(game, move);
    }
    return true;
}

bool predict_job_read_line(const char *line, Game *game, int *rating, Buffer *notes, Error *error) {
    Buffer field = {0};
    const char *rest = take_field(line, ";", &field);
    bool is_read = position_input_from_text(buffer_text(&field), NULL, game, notes, error);
    rest = take_field(rest, ";", &field);
    is_read = is_read && read_rating(buffer_text(&field), rating, error) &&
              play_moves(rest, game, &field, error) &&
              (!field.failed || error_out_of_memory(error));
    buffer_free(&field);
    return is_read;
}

json_t *play_job_run(MoveModel *model, Analyst *analyst, const RatedTurn *turn, Error *error) {
    const Position *position = &turn->game->position;
    Game after = *turn->game;
    Move move = MOVE_NONE;
    if (game_status(turn->game) == GAME_ONGOING) {
        if (!rated_play_choose(model, analyst, turn, &move, error)) {
            return NULL;
        }
        game_play(&after, move);
    }
    json_t *played =
        move != MOVE_NONE ? render_json_move(position, move) : json_pack("{sn sn}", "move", "san");
    json_t *sequel = json_pack("{ss ss si sI}", "fen", fen_format(&after.position).text, "status",
                               game_status_name(game_status(&after)), "rating",
                               human_rating_clamp(turn->rating), "seed", (json_int_t)turn->seed);
    json_t *result = render_json_join(render_json_join(render_json_result(), played), sequel);
    if (result == NULL) {
        error_out_of_memory(error);
    }
    return result;
}
