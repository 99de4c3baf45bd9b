#include "review/termination.h"

#include <string.h>

// The PGN standard's words, which Lichess uses, and those of Chess.com: "Anna won on time" and
// "Game drawn by timeout vs insufficient material". A name may come first, but has no spaces.
static bool names_time(const char *termination) {
    static const char *const PHRASES[] = {"time forfeit", " on time", "by timeout"};
    for (size_t i = 0; i < ARRAY_LENGTH(PHRASES); i++) {
        if (strcasestr(termination, PHRASES[i]) != NULL) {
            return true;
        }
    }
    return false;
}

// Sites differ on which pieces suffice for a win on time, but a pawn, a rook or a queen does.
static bool has_only_minor_pieces(const Position *position, Color side) {
    const Bitboard sufficient = position->by_type[PAWN] | position_straight_sliders(position);
    return (sufficient & position->by_color[side]) == 0;
}

bool termination_is_on_time(const PgnGame *game, Color *late_side) {
    const char *termination = pgn_game_tag(game, "Termination");
    if (termination == NULL || !names_time(termination) || game->result == PGN_UNFINISHED ||
        game_status(&game->end) == GAME_CHECKMATE) {
        return false;
    }
    if (game->result != PGN_DRAW) {
        *late_side = game->result == PGN_WHITE_WINS ? BLACK : WHITE;
        return true;
    }
    const Position *end = &game->end.position;
    *late_side = end->side_to_move;
    return game_status(&game->end) == GAME_ONGOING &&
           has_only_minor_pieces(end, color_opponent(*late_side));
}
