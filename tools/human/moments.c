#include "moments.h"

#include <string.h>

#include "base/random.h"

typedef struct Draw {
    const Sampling *sampling;
    MomentVisitor *visit;
    void *context;
    int64_t per_band;
    int64_t met[BAND_COUNT];
} Draw;

static bool draw_from_game(void *context, const RatedGame *rated, Error *error) {
    Draw *draw = context;
    const Sampling *sampling = draw->sampling;
    if (rated->pace != PACE_NORMAL || !sampling->parts[rated->part]) {
        return true;
    }
    const PgnGame *pgn = rated->pgn;
    Random random = {~rated->digest};
    Game game;
    game_init(&game, &pgn->start);
    for (PgnNodeId id = pgn->nodes[PGN_ROOT].next; id != PGN_NO_NODE; id = pgn->nodes[id].next) {
        const Color mover = game.position.side_to_move;
        const Moment moment = {&game, rated->ratings[mover], pgn->nodes[id].move,
                               soundness_of(pgn, id, mover)};
        if (ply_number(&game.position) >= OPENING_PLIES &&
            random_below(&random, (uint64_t)sampling->spacing) == 0 &&
            (!sampling->only_analysed || moment.soundness != SOUNDNESS_UNKNOWN) &&
            draw->met[band_of(moment.rating)]++ < draw->per_band &&
            !draw->visit(draw->context, &moment, error)) {
            return false;
        }
        game_play(&game, moment.played);
    }
    return true;
}

bool moments_visit(const Options *options, const Sampling *sampling, MomentVisitor *visit,
                   void *context, Error *error) {
    Draw draw = {sampling, visit, context,
                 .per_band = options->samples > 0 ? options->samples : sampling->per_band};
    const bool is_done = games_visit(options, draw_from_game, &draw, error);
    if (sampling->met != NULL) {
        memcpy(sampling->met, draw.met, sizeof draw.met);
    }
    return is_done;
}
