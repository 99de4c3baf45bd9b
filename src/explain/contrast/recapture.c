#include "explain/contrast/recapture.h"

#include "chess/exchange.h"
#include "explain/board.h"
#include "explain/probe.h"

enum {
    PUNISHMENT_MAX_PLIES = 6,
};

// Whether a search lets the side that takes back keep what it takes.
static bool is_sound(Study *study, const Line *path, Move recapture) {
    const Variation *line = probe_move(study, path, recapture, PROBE_QUICK);
    if (!line || variation_mate_in(line, color_opponent(line->side)) > 0) {
        return false;
    }
    bool keeps = false;
    for (int ply = variation_settles_at(line, 1); ply > 0 && ply <= PUNISHMENT_MAX_PLIES;
         ply = variation_settles_at(line, ply + 1)) {
        keeps = material_gained(&line->positions[0], &line->positions[ply], line->side) > 0;
        if (!keeps) {
            break;
        }
    }
    return keeps;
}

bool recapture_add(Study *study, Claim *claim) {
    const Line path = line_join(&claim->after, &claim->line);
    const Line earlier = line_slice(&path, 0, path.length - 1);
    const Move capture = path.moves[path.length - 1];
    Position before;
    Position end;
    line_replay(study->position, &earlier, &before);
    position_play(&before, capture, &end);
    if (before.side_to_move != claim->side || !position_is_capture(&before, capture) ||
        board_worth(&before, move_to(capture)) <= board_worth(&end, move_to(capture))) {
        return false;
    }
    const Move recapture = board_best_capture(&end, move_to(capture));
    MaterialEdge net = claim->details.material;
    net.men[board_type(&end, move_to(capture))]--;
    if (recapture == MOVE_NONE || move_kind(recapture) == MOVE_PROMOTION ||
        !exchange_at_least(&end, recapture, EXCHANGE_PAWN) || material_edge_points(net) <= 0 ||
        !is_sound(study, &path, recapture)) {
        return false;
    }
    claim->line = line_extend(&claim->line, recapture);
    claim_set_material(claim, net);
    return true;
}
