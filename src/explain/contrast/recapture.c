#include "explain/contrast/recapture.h"

#include "chess/exchange.h"
#include "explain/board.h"
#include "explain/probe.h"

enum {
    PUNISHMENT_MAX_PLIES = 6,
    PUNISHMENT_MAX_MATE_MOVES = 6,
};

// A recapture that a line leaves unplayed.
typedef struct Offer {
    Line path; // from the root, up to and including the capture
    Position end;
    Move recapture;
    bool by_cheaper_man; // than the one that the capture took
    MaterialEdge net;    // what is left of the gain after the recapture
} Offer;

// Whether a search lets the side that takes back keep what it takes.
static bool is_sound(Study *study, const Line *path, Move recapture) {
    const Variation *line = probe_move(study, path, recapture, PROBE_QUICK);
    const int mate_in = line ? variation_mate_in(line, color_opponent(line->side)) : 0;
    // A far mate is that of a lost ending, and no punishment for taking back.
    if (!line || (mate_in > 0 && mate_in <= PUNISHMENT_MAX_MATE_MOVES)) {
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

// Whether `path`, by which `side` wins `material`, ends with a capture that it looks good to take
// back.
static bool find_offer(const Study *study, const Line *path, Color side, MaterialEdge material,
                       Offer *offer) {
    offer->path = *path;
    const Line earlier = line_slice(&offer->path, 0, offer->path.length - 1);
    const Move capture = offer->path.moves[earlier.length];
    const Square square = move_to(capture);
    Position before;
    line_replay(study->position, &earlier, &before);
    if (before.side_to_move != side || !position_is_capture(&before, capture)) {
        return false;
    }
    position_play(&before, capture, &offer->end);
    offer->recapture = board_best_capture(&offer->end, square);
    offer->by_cheaper_man = board_worth(&before, square) > board_worth(&offer->end, square);
    offer->net = material;
    if (offer->recapture == MOVE_NONE || move_kind(offer->recapture) == MOVE_PROMOTION) {
        return false;
    }
    offer->net.men[board_type(&offer->end, square)]--;
    return exchange_at_least(&offer->end, offer->recapture, EXCHANGE_PAWN);
}

static bool find_offer_in(const Study *study, const Claim *claim, Offer *offer) {
    const Line path = line_join(&claim->after, &claim->line);
    return find_offer(study, &path, claim->side, claim->details.material, offer);
}

bool recapture_undoes(Study *study, const Variation *line, Color side, const Gain *gain) {
    const Line path = variation_path(line, gain->plies);
    Offer offer;
    return find_offer(study, &path, side, gain->material, &offer) &&
           material_edge_points(offer.net) <= 0 && is_sound(study, &path, offer.recapture);
}

bool recapture_add(Study *study, Claim *claim) {
    Offer offer;
    if (!find_offer_in(study, claim, &offer) || !offer.by_cheaper_man ||
        material_edge_points(offer.net) <= 0 || !is_sound(study, &offer.path, offer.recapture)) {
        return false;
    }
    claim->line = line_extend(&claim->line, offer.recapture);
    claim_set_material(claim, offer.net);
    return true;
}

// The plies after which `winner` has mated, or is so many points up on the root; 0 if too many.
static int punishment_plies(const Study *study, const Variation *line, Color winner, int points) {
    for (int plies = 2; plies <= int_min(PUNISHMENT_MAX_PLIES, line->line.length); plies += 2) {
        const Position *position = &line->positions[plies];
        if (board_is_checkmate(position)) {
            return plies;
        }
        if (variation_mate_in(line, winner) == 0 && !variation_captures(line, plies) &&
            material_gained(study->position, position, winner) >= points) {
            return variation_changes_material(line, plies - 1) ? plies : plies - 1;
        }
    }
    return 0;
}

bool recapture_find_failure(Study *study, const Claim *gain, Claim *claim) {
    Offer offer;
    if (!gain->details.has_material || !find_offer_in(study, gain, &offer) ||
        material_edge_points(offer.net) > 0) {
        return false;
    }
    const Variation *line = probe_move(study, &offer.path, offer.recapture, PROBE_QUICK);
    const int points = int_max(material_edge_points(gain->details.material) - 1, 1);
    const int plies = line ? punishment_plies(study, line, gain->side, points) : 0;
    if (plies < 2) {
        return false;
    }
    *claim = claim_make(CLAIM_TEMPTING_REPLY, line->side, SECTION_PLAN, gain->weight);
    claim->details.variant = "takes_back";
    claim->after = offer.path;
    claim->line = variation_start(line, plies);
    claim_add_man(claim, &offer.end, move_from(offer.recapture));
    claim_add_square(claim, move_to(offer.recapture));
    claim_add_move_arrow(claim, ARROW_THREAT, offer.recapture);
    return true;
}
