#include "explain/contrast/rival.h"

#include "chess/exchange.h"
#include "explain/board.h"
#include "explain/contrast/defence.h"
#include "explain/contrast/move_point.h"

enum {
    WARD_LOSS_PLIES = 6,
};

// The points that a capture is up once the exchange is over, whatever its score.
static int points_taken(const Variation *rival) {
    const int settled = variation_captures(rival, 0) ? variation_settles_at(rival, 1) : -1;
    return settled < 0
               ? 0
               : material_gained(&rival->positions[0], &rival->positions[settled], rival->side);
}

bool rival_shares_gain(Study *study, const Variation *rival, const Claim *gain) {
    Claim other;
    if (!rival || !gain->details.has_material) {
        return false;
    }
    if (move_point_takes_back(gain) && variation_captures(rival, 0) &&
        move_to(rival->line.moves[0]) == move_to(gain->line.moves[0])) {
        return true;
    }
    const int points = material_edge_points(gain->details.material);
    return points_taken(rival) >= points ||
           (move_point_gain(study, rival, &other) &&
            material_edge_points(other.details.material) >= points);
}

bool rival_shares_defence(const Variation *rival, const Threat *threat) {
    Claim defence;
    return rival && threat_defence(threat, rival, &defence) &&
           (rival->line.length < 2 || rival->line.moves[1] != threat->passed->line.moves[0]);
}

bool rival_shares_threat(Study *study, const Variation *rival, const Threat *threat) {
    Threat other;
    return rival && move_point_threat(study, rival, 0, &other) &&
           move_to(other.passed->line.moves[0]) == move_to(threat->passed->line.moves[0]);
}

// Whether the man on `square` cannot be won once the rival has been played, or is traded by it.
static bool is_safe_after(const Variation *rival, Square square) {
    const Move move = rival->line.moves[0];
    return move_from(move) == square
               ? exchange_at_least(&rival->positions[0], move, 0)
               : board_winning_attacker(&rival->positions[1], square) == NO_SQUARE;
}

// Whether the rival also clears the way, or covers the square, for the purpose's second man.
static bool makes_same_room(const Variation *rival, const Claim *purpose) {
    const Square from = move_from(rival->line.moves[0]);
    const Square to = move_destination(rival->line.moves[0]);
    const Square goal = purpose->squares[1];
    if (claim_is_variant(purpose, "covers")) {
        return bitboard_has(board_attackers(&rival->positions[1], goal, rival->side), to);
    }
    const Bitboard way = claim_is_variant(purpose, "file")
                             ? board_file_of(goal)
                             : squares_between(purpose->men[1].square, goal) | bitboard_of(goal);
    return from == move_from(purpose->line.moves[0]) && !bitboard_has(way, to);
}

bool rival_shares_effect(const Variation *rival, const Claim *purpose) {
    if (!rival) {
        return false;
    }
    const Move move = rival->line.moves[0];
    if (purpose->kind == CLAIM_PROTECTS && claim_is_variant(purpose, "escapes")) {
        return is_safe_after(rival, purpose->men[0].square);
    }
    if (purpose->kind == CLAIM_PROTECTS && claim_is_variant(purpose, "defends")) {
        return is_safe_after(rival, purpose->men[1].square);
    }
    // One more guard is a reason only if the rival's line shows the want of it.
    if (purpose->kind == CLAIM_PROTECTS && claim_is_variant(purpose, "supports")) {
        const int plies = int_min(WARD_LOSS_PLIES, rival->line.length);
        return variation_follow_man(rival, purpose->men[1].square, 0, plies) != NO_SQUARE;
    }
    if (purpose->kind == CLAIM_MAKES_ROOM && !claim_is_variant(purpose, "doubles")) {
        return makes_same_room(rival, purpose);
    }
    if (purpose->kind == CLAIM_PREPARES_PUSH && claim_is_variant(purpose, "unblocks")) {
        return move_from(move) == move_from(purpose->line.moves[0]) &&
               square_file(move_to(move)) != square_file(move_from(move));
    }
    if (purpose->kind == CLAIM_DEVELOPS) {
        return move_from(move) == move_from(purpose->line.moves[0]) &&
               !claim_is_variant(purpose, "centre") && !claim_is_variant(purpose, "fianchetto");
    }
    const bool only_takes = claim_is_variant(purpose, "takes") ||
                            (purpose->kind == CLAIM_RECAPTURE && !purpose->details.variant);
    return only_takes && variation_captures(rival, 0) &&
           move_to(move) == move_to(purpose->line.moves[0]);
}
