#include "explain/variation_gain.h"

#include "chess/exchange.h"
#include "chess/movegen.h"
#include "explain/board.h"

enum {
    // Further down, a line shows one of many ways to play rather than a forced sequence.
    PAWN_GAIN_MAX_PLIES = 6,
    GAIN_MAX_PLIES = 10,
    PIECE_WON_MAX_PLIES = 6,
    PAWN_GAIN_MAX_QUIET_MOVES = 1,
    GAIN_MAX_QUIET_MOVES = 2,
    GAIN_MUST_LAST_PLIES = 6,
    LATE_SACRIFICE_PLY = 6,
    CALM_PLIES = 3,
    // A gain of less than a piece gives way to one that is this much greater, a few moves on.
    GREATER_GAIN_POINTS = 2,
    GREATER_GAIN_MAX_QUIET_MOVES = 1,
    // A side that is this far behind throws more away at random, so only short gains are forced.
    ROUT_POINTS = 4,
    ROUT_GAIN_MAX_PLIES = 3,
    // The least that a score must allow for a point of material, held before or newly won.
    CP_PER_POINT_HELD = 60,
    CP_PER_POINT_OWED = 110,
    CP_PER_POINT_WON = 45,
    CP_THAT_BACKS_ANY_GAIN = 300,
    CP_THAT_SHOWS_A_PAWN = 140,
};

static MaterialEdge gained_by(const Variation *variation, Color side, int ply) {
    return material_edge_between(&variation->positions[0], &variation->positions[ply], side);
}

// The fewest points that `side` is up at the settled plies that soon follow `ply`.
static int points_kept(const Variation *variation, Color side, int ply) {
    int kept = material_edge_points(gained_by(variation, side, ply));
    const int last = int_min(ply + GAIN_MUST_LAST_PLIES, variation->line.length);
    for (int later = ply + 1; later <= last; later++) {
        if (variation_is_settled(variation, later)) {
            kept = int_min(kept, material_edge_points(gained_by(variation, side, later)));
        }
    }
    return kept;
}

// Whether the line can stop after `plies` without hiding a recapture, played or only possible.
static bool can_stop_at(const Variation *variation, int plies) {
    const Position *before = &variation->positions[plies - 1];
    const Move move = variation->line.moves[plies - 1];
    const int taken = exchange_piece_value(position_captured_type(before, move));
    return !variation_is_recaptured(variation, plies - 1) && exchange_at_least(before, move, taken);
}

// Whether a piece that has moved in the first `plies` stands there to be taken for more than they
// win, and is taken before `settled`. The reader would see no gain.
static bool leaves_piece_hanging(const Variation *variation, int plies, int settled) {
    const Position *end = &variation->positions[plies];
    const int won =
        material_edge_points(gained_by(variation, color_opponent(end->side_to_move), plies));
    Bitboard moved = 0;
    for (int ply = plies - 3; ply >= 0; ply -= 2) {
        moved |= bitboard_of(move_to(variation->line.moves[ply]));
    }
    for (int ply = plies; ply < settled && won > 0; ply += 2) {
        const Move move = variation->line.moves[ply];
        if (bitboard_has(moved, move_to(move)) && move_is_legal(end, move) &&
            exchange_at_least(end, move, int_max(won, 2) * EXCHANGE_PAWN)) {
            return true;
        }
    }
    return false;
}

// The gain at its shortest: without the even trades and checks that follow it, or a pawn more or
// less beside a piece.
static Gain shortest_gain(const Variation *variation, Color side, int settled) {
    const MaterialEdge whole = gained_by(variation, side, settled);
    const int points = material_edge_points(whole);
    for (int ply = 1; ply < settled; ply++) {
        MaterialEdge rest =
            material_edge_between(&variation->positions[ply], &variation->positions[settled], side);
        // A pawn that drops much later is no part of the price of a piece.
        const MaterialEdge soon = gained_by(variation, side, int_min(ply + CALM_PLIES, settled));
        const bool calm = variation_captures(variation, ply - 1) &&
                          soon.men[PAWN] == gained_by(variation, side, ply).men[PAWN];
        const int won = calm ? material_edge_points(gained_by(variation, side, ply)) : 0;
        if (int_max(points, won) >= piece_type_points(KNIGHT) && abs(rest.men[PAWN]) == 1) {
            rest.men[PAWN] = 0;
        }
        if (material_edge_is_level(rest) && can_stop_at(variation, ply) &&
            !leaves_piece_hanging(variation, ply, settled)) {
            const MaterialEdge material = gained_by(variation, side, ply);
            return (Gain){material, material_edge_points(material), ply};
        }
    }
    return (Gain){whole, points, settled};
}

static int quiet_moves(const Variation *variation, Color side, int plies) {
    int count = 0;
    for (int ply = side == variation->side ? 0 : 1; ply < plies; ply += 2) {
        count += !variation_changes_material(variation, ply) && !variation_checks(variation, ply) &&
                 !variation->positions[ply].checkers;
    }
    return count;
}

// Whether the move at `ply` answers a check, or moves a man that is attacked.
static bool is_driven(const Variation *variation, int ply) {
    const Position *position = &variation->positions[ply];
    const Square from = move_from(variation->line.moves[ply]);
    return position->checkers ||
           board_attackers(position, from, color_opponent(position->side_to_move));
}

// Whether the move at `ply` puts a man that was safe where the next move takes it.
static bool walks_into_capture(const Variation *variation, int ply) {
    return variation_is_recaptured(variation, ply) && !is_driven(variation, ply);
}

// A pawn that walks into its capture after a quiet start, or late in the line, is given up by
// choice.
static bool pawn_is_thrown_away(const Variation *variation, const Gain *gain) {
    const int last = gain->plies - 1;
    if (last == 2) {
        return !variation_captures(variation, 0) && !variation_captures(variation, 1) &&
               walks_into_capture(variation, 1);
    }
    return last > 2 && variation_captures(variation, last) &&
           !variation_captures(variation, last - 1) && !variation->positions[last - 1].checkers &&
           move_to(variation->line.moves[last - 1]) ==
               move_capture_square(variation->line.moves[last]);
}

// So is a piece that does so late in the line, when the winner has been doing no more than take
// back.
static bool piece_is_thrown_away(const Variation *variation, const Gain *gain) {
    const int last = gain->plies - 1;
    return last >= LATE_SACRIFICE_PLY && variation_is_recaptured(variation, last - 3) &&
           variation_captures(variation, last - 3) && walks_into_capture(variation, last - 1) &&
           !exchange_at_least(&variation->positions[last - 1], variation->line.moves[last - 1], 0);
}

static bool is_forced(const Variation *variation, Color side, const Gain *gain) {
    if (material_lead(&variation->positions[0], side) >= ROUT_POINTS) {
        return gain->plies <= ROUT_GAIN_MAX_PLIES;
    }
    const bool pawn = gain->points == 1;
    if (pawn ? pawn_is_thrown_away(variation, gain) : piece_is_thrown_away(variation, gain)) {
        return false;
    }
    return gain->plies <= (pawn ? PAWN_GAIN_MAX_PLIES : GAIN_MAX_PLIES) &&
           quiet_moves(variation, side, gain->plies) <=
               (pawn ? PAWN_GAIN_MAX_QUIET_MOVES : GAIN_MAX_QUIET_MOVES);
}

static bool score_backs(const Variation *variation, Color side, int points) {
    const int before = material_lead(&variation->positions[0], side);
    const int after = before + points;
    const int needed = after <= 0 ? (after - 1) * CP_PER_POINT_OWED
                                  : int_max(before, 0) * CP_PER_POINT_HELD +
                                        int_min(points, after) * CP_PER_POINT_WON;
    return variation_centipawns(variation, side) >= int_min(needed, CP_THAT_BACKS_ANY_GAIN);
}

// A safe capture at once is a gain by itself, even where the line takes too long over the rest.
static bool first_capture(const Variation *variation, Color side, int most_points, Gain *gain) {
    if (side != variation->side || !variation_captures(variation, 0) ||
        !can_stop_at(variation, 1)) {
        return false;
    }
    const MaterialEdge material = gained_by(variation, side, 1);
    *gain = (Gain){material, material_edge_points(material), 1};
    // It is no safe capture that leaves a dearer man to be taken.
    const int answered = int_min(3, variation->line.length);
    return gain->points <= most_points &&
           material_edge_points(gained_by(variation, side, answered)) >= 0;
}

// A line may spend a pawn that it has safely won on a gambit; the score then still shows it.
static bool takes_pawn_and_reinvests(const Variation *variation, Color side, Gain *gain) {
    const int before = material_lead(&variation->positions[0], side);
    return before == 0 && first_capture(variation, side, 1, gain) &&
           !variation_captures(variation, 1) &&
           variation_centipawns(variation, side) >= CP_THAT_SHOWS_A_PAWN;
}

static bool keeps_gain(const Variation *variation, Color side, int ply) {
    const MaterialEdge gain = gained_by(variation, side, ply);
    const int points = material_edge_points(gain);
    // Giving a pawn back later does not undo the win of a piece, even of one that has cost a pawn.
    const bool wins_piece =
        points > 1 && int_max(points, points - gain.men[PAWN]) >= piece_type_points(KNIGHT);
    const int must_keep = wins_piece ? points - 1 : points;
    return points > 0 && points_kept(variation, side, ply) >= must_keep;
}

// Whether the loser only takes back or gets out of attacks, and offers no man unless in check.
static bool is_hunted(const Variation *variation, Color loser, int plies) {
    for (int ply = loser == variation->side ? 2 : 1; ply < plies; ply += 2) {
        const bool takes_back = variation_is_recaptured(variation, ply - 1);
        const bool offers =
            variation_is_recaptured(variation, ply) && !variation->positions[ply].checkers;
        if (!takes_back && (offers || !is_driven(variation, ply))) {
            return false;
        }
    }
    return true;
}

// The pawn that a combination picks up on its way is not what it wins. `small` settles at `ply`.
static bool find_greater_gain(const Variation *variation, Color side, const Gain *small, int ply,
                              Gain *gain) {
    const int quiet_limit =
        quiet_moves(variation, side, small->plies) + GREATER_GAIN_MAX_QUIET_MOVES;
    for (ply = variation_settles_at(variation, ply + 1); ply > 0;
         ply = variation_settles_at(variation, ply + 1)) {
        *gain = shortest_gain(variation, side, ply);
        if (gain->points >= small->points + GREATER_GAIN_POINTS) {
            return keeps_gain(variation, side, ply) && is_forced(variation, side, gain) &&
                   quiet_moves(variation, side, gain->plies) <= quiet_limit &&
                   is_hunted(variation, color_opponent(side), gain->plies) &&
                   score_backs(variation, side, gain->points);
        }
    }
    return false;
}

static bool find_gain(const Variation *variation, Color side, int plies, Gain *gain) {
    for (int ply = variation_settles_at(variation, 1); ply > 0;
         ply = variation_settles_at(variation, ply + 1)) {
        if (keeps_gain(variation, side, ply)) {
            const int points = material_edge_points(gained_by(variation, side, ply));
            *gain = shortest_gain(variation, side, ply);
            Gain greater;
            if (gain->points < piece_type_points(KNIGHT) &&
                find_greater_gain(variation, side, gain, ply, &greater) && greater.plies <= plies) {
                *gain = greater;
                return true;
            }
            const bool shown = (gain->plies <= plies && is_forced(variation, side, gain)) ||
                               first_capture(variation, side, points, gain);
            return shown && score_backs(variation, side, int_min(points, gain->points));
        }
    }
    return takes_pawn_and_reinvests(variation, side, gain);
}

bool variation_piece_won(const Variation *variation, Color side, Gain *gain) {
    const int last = int_min(PIECE_WON_MAX_PLIES, variation->line.length);
    for (int plies = side == variation->side ? 1 : 2; plies <= last; plies += 2) {
        const MaterialEdge material = gained_by(variation, side, plies);
        *gain = (Gain){material, material_edge_points(material), plies};
        if (gain->points >= piece_type_points(KNIGHT) && variation_captures(variation, plies - 1) &&
            !variation_captures(variation, plies) && can_stop_at(variation, plies)) {
            return is_forced(variation, side, gain) && points_kept(variation, side, plies) > 1;
        }
    }
    return false;
}

void variation_cut_rash_recapture(const Variation *variation, Gain *gain) {
    for (int ply = 1; ply + 1 < gain->plies; ply += 2) {
        const Position *position = &variation->positions[ply];
        const MaterialEdge won = gained_by(variation, variation->side, ply);
        const int points = material_edge_points(won);
        if (variation_is_recaptured(variation, ply - 1) &&
            variation_is_recaptured(variation, ply) && !position->checkers && points > 1 &&
            points < gain->points &&
            !exchange_at_least(position, variation->line.moves[ply], -EXCHANGE_PAWN)) {
            *gain = (Gain){won, points, ply};
        }
    }
}

Move variation_fork_prize(const Variation *variation, int ply) {
    if (ply + 2 > variation->line.length || !variation_captures(variation, ply) ||
        !variation_checks(variation, ply)) {
        return MOVE_NONE;
    }
    const Position *position = &variation->positions[ply + 2];
    MoveList captures;
    movegen_noisy(position, &captures);
    for (int i = 0; i < captures.count; i++) {
        const Move move = captures.moves[i];
        if (move_from(move) == move_to(variation->line.moves[ply]) &&
            exchange_at_least(position, move, 2 * EXCHANGE_PAWN)) {
            return move;
        }
    }
    return MOVE_NONE;
}

bool variation_gain_within(const Variation *variation, Color side, int plies, Gain *gain) {
    return find_gain(variation, side, plies, gain) &&
           (gain->points >= piece_type_points(KNIGHT) ||
            variation_fork_prize(variation, gain->plies - 1) == MOVE_NONE);
}

bool variation_gain(const Variation *variation, Color side, Gain *gain) {
    return variation_gain_within(variation, side, GAIN_MAX_PLIES, gain);
}
