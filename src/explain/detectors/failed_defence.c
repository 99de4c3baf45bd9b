// What is wrong with the defence that a reader would try: the move that keeps the material which
// the best line gives up, or another way out of check.
#include "explain/detectors/detectors.h"

#include "chess/exchange.h"
#include "chess/movegen.h"
#include "explain/board.h"
#include "explain/contrast/refutation.h"
#include "explain/probe.h"

enum {
    // Below the count of material that follows a gain.
    FAILED_DEFENCE_WEIGHT = WEIGHT_IMPORTANT - 3,
    // Above the sentence on the only move, whose place it takes.
    OTHER_ANSWER_WEIGHT = WEIGHT_IMPORTANT + 4,
    // To leave this much to be taken is to give up material.
    CONCEDED_VALUE = 2 * EXCHANGE_PAWN,
    // A defence that a short search finds this much better than the best one is not refuted.
    UNREFUTED_GAP_CP = 100,
    WORSE_ANSWER_GAP_CP = 90,
    MORE_THAN_A_PAWN_CP = 300,
};

// What the opponent can win by exchange after the move, less what the move takes.
static int value_conceded(const Position *position, Move move) {
    Position next;
    position_play(position, move, &next);
    MoveList captures;
    movegen_noisy(&next, &captures);
    int most = 0;
    for (int i = 0; i < captures.count; i++) {
        most = int_max(most, exchange_value(&next, captures.moves[i]));
    }
    return position_is_capture(position, move)
               ? most - exchange_piece_value(position_captured_type(position, move))
               : most;
}

// The moves that seem to lose nothing. A check would only put the question off.
static void find_thrifty_moves(const Position *position, MoveList *thrifty) {
    MoveList moves;
    movegen_legal(position, &moves);
    thrifty->count = 0;
    for (int i = 0; i < moves.count; i++) {
        Position next;
        position_play(position, moves.moves[i], &next);
        if (!next.checkers && value_conceded(position, moves.moves[i]) < CONCEDED_VALUE) {
            thrifty->moves[thrifty->count++] = moves.moves[i];
        }
    }
}

// Keeps only the quiet moves of that piece, if there are any.
static bool keep_flights(const Position *position, Square piece, MoveList *moves) {
    MoveList flights = {0};
    for (int i = 0; i < moves->count; i++) {
        if (move_from(moves->moves[i]) == piece &&
            !position_is_capture(position, moves->moves[i])) {
            flights.moves[flights.count++] = moves->moves[i];
        }
    }
    if (flights.count > 0) {
        *moves = flights;
    }
    return flights.count > 0;
}

// Whether the best reply gives up material, and not by declining a man that is offered.
static bool reply_concedes(const Variation *best) {
    const Position *next = &best->positions[1];
    const Move capture = board_best_capture(next, move_to(best->line.moves[0]));
    if ((capture != MOVE_NONE && exchange_at_least(next, capture, 0)) ||
        (variation_captures(best, 0) && !next->checkers) || !variation_captures(best, 2)) {
        return false;
    }
    return variation_captures(best, 1)
               ? !exchange_at_least(next, best->line.moves[1], 0)
               : exchange_at_least(&best->positions[2], best->line.moves[2], CONCEDED_VALUE);
}

// The claim that the first move of `line` loses to `side`. It has no variant if the line shows
// neither a short mate nor a gain; else "mate" or "material".
static Claim failure_of(const Study *study, const Variation *line, Color side) {
    Claim claim = claim_make(CLAIM_FAILED_DEFENCE, side, SECTION_PLAN, FAILED_DEFENCE_WEIGHT);
    claim.after = line->after;
    claim_add_man(&claim, &line->positions[0], move_from(line->line.moves[0]));
    claim_add_move_arrow(&claim, ARROW_THREAT, line->line.moves[0]);
    claim_cover(&claim, FACT_KIND, CLAIM_FAILED_DEFENCE);
    const int mate_in = variation_mate_in(line, side);
    const int limit = study_line_plies(study) + 1;
    Gain gain;
    if (mate_in > 0 && line->line.length == 2 * mate_in && line->line.length <= limit) {
        claim.details.variant = "mate";
        claim.line = line->line;
        claim_add_amount(&claim, "mate_in", mate_in);
    } else if (mate_in == 0 && variation_gain_within(line, side, limit, &gain) && gain.plies > 1) {
        claim.details.variant = "material";
        claim.line = variation_start(line, gain.plies);
        claim_set_material(&claim, gain.material);
    }
    return claim;
}

static void add_with_motif(Study *study, const Variation *line, const Claim *claim) {
    Claim motif;
    if (study_add(study, claim) && claim->details.has_material &&
        motif_behind(study, line, claim->side, claim, &motif)) {
        // Of equal weight in the same stage, it is read straight after the claim.
        motif.weight = claim->weight;
        motif.stage = claim->stage;
        motif.needs = (Fact){FACT_KIND, CLAIM_FAILED_DEFENCE};
        study_add(study, &motif);
    }
}

void detect_failed_defence(Study *study) {
    const Variation *best = study->best;
    const Position *next = &best->positions[1];
    if (!piece_gain_of_mover(study) || !reply_concedes(best)) {
        return;
    }
    MoveList tries;
    find_thrifty_moves(next, &tries);
    const Square piece = board_menaced_piece(next, move_destination(best->line.moves[0]));
    const bool flees = !next->checkers && move_from(best->line.moves[1]) != piece &&
                       keep_flights(next, piece, &tries);
    const Line first = variation_start(best, 1);
    const Variation *line =
        tries.count > 0 ? probe_among(study, &first, &tries, PROBE_NORMAL) : NULL;
    if (!line || study_shortfall(study, line) >= UNREFUTED_GAP_CP) {
        return;
    }
    Claim claim = failure_of(study, line, study->side);
    // Any other move is likely to lose the same man as the best line does.
    if (!claim.details.variant || (claim.details.has_material && !flees && !next->checkers)) {
        return;
    }
    if (!claim.details.has_material && claim_list_find(&study->claims, CLAIM_CREATES_THREAT)) {
        return; // the threat of mate has been told
    }
    if (flees && claim.details.has_material) {
        claim.details.variant = "flight";
    }
    claim.needs = (Fact){FACT_GAIN, (int)study->side};
    add_with_motif(study, line, &claim);
}

// Whether the material that `other` loses is news, and is what makes it worse than the best line.
static bool loss_is_telling(const Study *study, const Variation *other, int points) {
    Gain anyway;
    const bool plain = points > 1 && !exchange_at_least(study->position, other->line.moves[0], 0);
    const bool too_small = points == 1 && study_shortfall(study, other) >= MORE_THAN_A_PAWN_CP;
    return !plain && !too_small &&
           !(variation_gain(study->best, study->opponent, &anyway) && anyway.points >= points);
}

// The best way out of check is best because of what the next best allows.
void detect_other_answer(Study *study) {
    const Variation *best = study->best;
    if (!study->position->checkers || study->line_count < 2 || variation_captures(best, 0) ||
        best->score.kind == SCORE_MATE ||
        study_shortfall(study, &study->lines[1]) < WORSE_ANSWER_GAP_CP) {
        return;
    }
    const Variation *other = probe_without(study, NULL, best->line.moves[0], PROBE_DEEP);
    if (!other || study_shortfall(study, other) < WORSE_ANSWER_GAP_CP) {
        return;
    }
    Claim claim = failure_of(study, other, study->opponent);
    if (!claim.details.variant ||
        (claim.details.has_material &&
         !loss_is_telling(study, other, material_edge_points(claim.details.material)))) {
        return;
    }
    claim.details.variant = claim.details.has_material ? "other_answer" : "others_mated";
    claim.weight = OTHER_ANSWER_WEIGHT;
    claim.needs = (Fact){FACT_BEST_MOVE, 0};
    claim_cover(&claim, FACT_MOVE_PURPOSE, other->line.moves[0]);
    if (!claim.details.has_material) {
        claim_cover(&claim, FACT_OTHER_MOVES, 0);
    }
    best_move_drop_line(study);
    add_with_motif(study, other, &claim);
}
