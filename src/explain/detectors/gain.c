// What the best line wins, and whether that is the point of its first move.
#include "explain/detectors/detectors.h"

#include "chess/exchange.h"
#include "chess/movegen.h"
#include "explain/board.h"
#include "explain/contrast/recapture.h"
#include "explain/contrast/taking_back.h"

enum {
    CONSOLATION_WEIGHT = WEIGHT_IMPORTANT + 7,
    HEAVIEST_GAIN_POINTS = 9,
    LOSS_MAX_PLIES = 5,
    QUIET_PAWN_GAIN_MAX_PLIES = 3,
    GIVEN_AWAY_FROM_PLY = 5,
    CONSOLATION_MAX_PLIES = 3,
    // A line that is this much worse than the best is no way to avoid a loss.
    NO_DEFENCE_GAP_CP = 150,
};

// A claim that also says how the line wins, such as a fork, should weigh a little more.
static int gain_weight(const Gain *gain) {
    return WEIGHT_POINT + int_min(gain->points, HEAVIEST_GAIN_POINTS);
}

void cover_best_line_gain(Claim *claim) {
    claim_cover(claim, FACT_BEST_MOVE, 0);
    claim_cover(claim, FACT_GAIN, (int)claim->side);
}

const Claim *piece_gain_of_mover(const Study *study) {
    const Claim *gain = claim_list_find(&study->claims, CLAIM_WINS_MATERIAL);
    if (!gain || gain->side != study->side || gain->weight < WEIGHT_POINT) {
        return NULL;
    }
    const MaterialEdge won = gain->details.material;
    return material_edge_points(won) > 1 || won.men[PAWN] < 0 ? gain : NULL;
}

static bool ends_in_repetition(const Variation *line) {
    const Position *end = &line->positions[line->line.length];
    for (int ply = 0; ply < line->line.length; ply++) {
        if (line->positions[ply].key == end->key) {
            return variation_centipawns(line, WHITE) == 0;
        }
    }
    return false;
}

// Whether the first move only chases a piece, before a capture that could have been made at once.
static bool was_there_to_take(const Study *study, const Gain *gain) {
    const Move capture = study->best->line.moves[gain->plies - 1];
    const Square chaser = move_destination(study->best->line.moves[0]);
    return board_menaced_piece(&study->best->positions[1], chaser) != NO_SQUARE &&
           move_is_legal(study->position, capture) &&
           position_is_capture(study->position, capture) &&
           exchange_at_least(study->position, capture, EXCHANGE_PAWN);
}

// The passed pawn for which the loser gives a piece in the best line, or NO_SQUARE.
static Square costly_passer(const Study *study, Color side, const Gain *gain) {
    const Variation *best = study->best;
    const int ply = gain->plies - 2;
    if (ply < 1 || gain->points < 2 || !variation_captures(best, ply) ||
        best->positions[ply].side_to_move == side ||
        move_to(best->line.moves[ply]) != move_to(best->line.moves[ply + 1])) {
        return NO_SQUARE;
    }
    const Square taken = move_to(best->line.moves[ply]);
    for (Bitboard passers = pawns_passed(study->position, side); passers;) {
        const Square pawn = bitboard_pop(&passers);
        if (variation_follow_man(best, pawn, 0, ply) == taken &&
            square_relative_rank(side, taken) >= RANK_6) {
            return pawn;
        }
    }
    return NO_SQUARE;
}

// Late in a quiet line, a lost side may put a safe piece where it is simply taken.
static bool is_given_away(const Study *study, const Gain *gain) {
    const Variation *best = study->best;
    const int ply = gain->plies - 2;
    if (ply < GIVEN_AWAY_FROM_PLY || best->positions[ply].side_to_move == study->side) {
        return false;
    }
    const Position *position = &best->positions[ply];
    const Move move = best->line.moves[ply];
    return !position->checkers && !variation_captures(best, ply) &&
           move_to(move) == move_to(best->line.moves[ply + 1]) &&
           !board_attackers(position, move_from(move), study->side) &&
           board_mate_threat(position) == MOVE_NONE;
}

bool gain_is_incidental(const Study *study, const Gain *gain) {
    if (variation_captures(study->best, 0)) {
        return false;
    }
    if (gain->points > 1 || gain->material.men[PAWN] < 0) {
        return !variation_checks(study->best, 0) && is_given_away(study, gain);
    }
    if (variation_checks(study->best, 0)) {
        return ends_in_repetition(study->best);
    }
    return gain->plies > QUIET_PAWN_GAIN_MAX_PLIES ||
           material_lead(study->position, study->side) < 0 || was_there_to_take(study, gain);
}

static bool queens_within(const Variation *variation, Color side, int plies) {
    for (int ply = side == variation->side ? 0 : 1; ply < plies; ply += 2) {
        if (variation_promotes(variation, ply) &&
            move_promotion(variation->line.moves[ply]) == QUEEN) {
            return true;
        }
    }
    return false;
}

static const char *gain_variant(const Study *study, Color side, const Gain *gain) {
    const bool queens = gain->material.men[QUEEN] > 0 && //
                        queens_within(study->best, side, gain->plies);
    if (side != study->side) {
        return queens ? "cannot_stop_promotion" : "cannot_be_saved";
    }
    if (queens) {
        return "promotion";
    }
    if (material_is_regained(study->position, side, gain->material)) {
        return "regains";
    }
    return gain->plies == 1 && variation_captures(study->best, 0) ? "capture" : "line";
}

// What the mover gives up by choice is a sacrifice; a loss is what the other best lines share.
static bool find_loss(const Study *study, Gain *gain) {
    const Standing standing = variation_standing(study->best, study->opponent);
    // A longer line is worth following where nothing else explains why the game is lost.
    const bool unexplained =
        standing == STANDING_WINNING && material_lead(study->position, study->opponent) <= 1;
    if (standing < STANDING_CLEARLY_BETTER || !variation_gain(study->best, study->opponent, gain) ||
        gain->plies >
            (unexplained && gain->points > 1 ? study_line_plies(study) : LOSS_MAX_PLIES)) {
        return false;
    }
    for (int i = 1; i < study->line_count; i++) {
        const Variation *other = &study->lines[i];
        Gain loss;
        if (study_shortfall(study, other) < NO_DEFENCE_GAP_CP &&
            !variation_gain(other, study->opponent, &loss)) {
            return false;
        }
    }
    return true;
}

bool best_line_gain(const Study *study, Color *side, Gain *gain) {
    const bool wins = variation_gain(study->best, study->side, gain);
    *side = wins ? study->side : study->opponent;
    if (!wins && !find_loss(study, gain)) {
        return false;
    }
    const bool far_consolation = gain->plies > CONSOLATION_MAX_PLIES &&
                                 variation_standing(study->best, *side) == STANDING_LOST;
    if (wins && (far_consolation || gain_is_incidental(study, gain))) {
        return false;
    }
    // One more pawn, some moves away, is not why a side that is far ahead is winning.
    return gain->points > 1 || gain->plies == 1 ||
           material_lead(study->position, *side) < piece_type_points(KNIGHT);
}

void detect_gain(Study *study) {
    Color side;
    Gain gain;
    if (study->best->score.kind == SCORE_MATE || !best_line_gain(study, &side, &gain) ||
        (side == study->side && best_move_takes_back(study, &gain)) ||
        recapture_undoes(study, study->best, side, &gain)) {
        return;
    }
    const Move move = study->best->line.moves[0];
    Claim claim = claim_make(CLAIM_WINS_MATERIAL, side, SECTION_PLAN, gain_weight(&gain));
    claim.stage = STAGE_LEAD;
    if (variation_standing(study->best, side) <= STANDING_CLEARLY_WORSE) {
        claim.weight = CONSOLATION_WEIGHT;
    }
    claim.details.variant = gain_variant(study, side, &gain);
    claim.line = variation_start(study->best, gain.plies);
    claim_set_material(&claim, gain.material);
    const Square passer = costly_passer(study, side, &gain);
    if (passer != NO_SQUARE) {
        claim.details.variant = "passed_pawn";
        claim_add_man(&claim, study->position, passer);
        claim_cover(&claim, FACT_MAN, passer);
    } else if (side == study->side) {
        claim_add_man(&claim, study->position, move_from(move));
    }
    if (recapture_add(study, &claim) && claim_is_variant(&claim, "capture")) {
        claim.details.variant = "line";
    } else if (claim_is_variant(&claim, "capture")) {
        claim_add_man(&claim, study->position, move_capture_square(move));
    }
    claim_add_move_arrow(&claim, ARROW_MOVE, move);
    cover_best_line_gain(&claim);
    const Claim *threat = claim_list_find(&study->claims, CLAIM_THREAT);
    if (side != study->side && threat && threat->details.has_material &&
        threat->line.moves[1] == study->best->line.moves[1]) {
        claim_cover(&claim, FACT_THREAT, (int)side); // the line shows it carried out
    }
    study_add(study, &claim);
}
