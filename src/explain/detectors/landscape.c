// What a coach sees at a glance and no term of the evaluation names: a lasting pin, pawns that
// give neither side anything to play with, bishops that may blunt a clear lead, and a main line
// that ends in perpetual check.
#include "explain/detectors/detectors.h"

#include "explain/plans/board.h"
#include "explain/plans/move_view.h"

enum {
    PIN_WEIGHT = WEIGHT_FEATURE - 4,
    PRESSED_PIN_WEIGHT = WEIGHT_FEATURE + 12,
    LEVEL_PAWNS_WEIGHT = WEIGHT_FEATURE - 4,
    LASTING_PLIES = 2,
    CYCLE_PLIES = 4,
    DEAD_LEVEL_CP = 15,
    MOST_BLUNTED_PAWNS = 3,
    FEWEST_EVEN_PAWNS = 4, // with fewer, theory has more to say
};

static bool is_mentioned(const Study *study, Square square) {
    for (int i = 0; i < study->claims.count; i++) {
        const Claim *claim = &study->claims.claims[i];
        for (int man = 0; man < claim->man_count && claim->weight >= WEIGHT_FEATURE; man++) {
            if (claim->men[man].square == square) {
                return true;
            }
        }
    }
    return false;
}

static bool pin_lasts(const Variation *line, Square slider, const LinePin *pin) {
    const Position *later = &line->positions[int_min(LASTING_PLIES, line->line.length)];
    LinePin still;
    return later->board[slider] == line->positions[0].board[slider] &&
           board_pin_by(later, slider, &still) && still.pinned == pin->pinned;
}

void detect_lasting_pin(Study *study) {
    const Position *root = study->position;
    for (Bitboard rest = position_diagonal_sliders(root) | position_straight_sliders(root);
         rest && study->best->score.kind != SCORE_MATE;) {
        const Square slider = bitboard_pop(&rest);
        const Color side = piece_color(root->board[slider]);
        LinePin pin;
        if (variation_standing(study->best, side) < STANDING_LEVEL ||
            !board_pin_by(root, slider, &pin) || !pin_lasts(study->best, slider, &pin) ||
            is_mentioned(study, pin.pinned)) {
            continue;
        }
        const bool pressed = bitboard_has_several(board_attackers(root, pin.pinned, side)) ||
                             variation_standing(study->best, side) >= STANDING_CLEARLY_BETTER;
        Claim claim = claim_make(CLAIM_MOBILITY, color_opponent(side), SECTION_ADVANTAGE,
                                 pressed ? PRESSED_PIN_WEIGHT : PIN_WEIGHT);
        claim.details.variant = "pinned";
        claim_add_man(&claim, root, pin.pinned);
        claim_add_man(&claim, root, slider);
        claim_add_man(&claim, root, pin.behind);
        claim_add_square(&claim, pin.pinned);
        claim_add_arrow(&claim, ARROW_ATTACK, slider, pin.behind);
        claim_cover(&claim, FACT_MAN, pin.pinned);
        study_add(study, &claim);
        return;
    }
}

static const char *level_pawns_variant(const Position *position, Standing standing) {
    const Bitboard pawns = position->by_type[PAWN];
    const Bitboard white = position_pieces(position, WHITE, PAWN);
    const Bitboard black = position_pieces(position, BLACK, PAWN);
    if (!white || !black || pawns_passed(position, WHITE) || pawns_passed(position, BLACK) ||
        position_phase(position) == 0 || position_phase(position) > PHASE_FULL / 2) {
        return NULL;
    }
    if (!(pawns & QUEENS_HALF) || !(pawns & ~QUEENS_HALF)) {
        return pawns & QUEENS_HALF ? "queenside_only" : "kingside_only";
    }
    const bool mirrored = files_of(white) == files_of(black) && !pawns_doubled(position, WHITE) &&
                          !pawns_doubled(position, BLACK);
    return mirrored && standing == STANDING_LEVEL ? "symmetrical" : NULL;
}

// A dead level ending, in which the choice of move hardly matters.
static bool is_even_ending(const Study *study) {
    const Position *root = study->position;
    return position_phase(root) <= ENDGAME_PHASE &&
           bitboard_count(root->by_type[PAWN]) >= FEWEST_EVEN_PAWNS &&
           !claim_list_find(&study->claims, CLAIM_STRUCTURE) &&
           abs(variation_centipawns(study->best, WHITE)) <= DEAD_LEVEL_CP &&
           material_edge_is_level(material_edge_of(root, WHITE)) && !pawns_passed(root, WHITE) &&
           !pawns_passed(root, BLACK) && claim_is_variant(best_move_namer(study), "free_choice");
}

void detect_level_pawns(Study *study) {
    const Standing standing = variation_standing(study->best, WHITE);
    const int ply = int_min(LASTING_PLIES, study->best->line.length);
    const char *variant = level_pawns_variant(study->position, standing);
    const bool lasts = variant && abs(standing) <= STANDING_SLIGHTLY_BETTER &&
                       level_pawns_variant(&study->best->positions[ply], standing);
    if (!lasts && !is_even_ending(study)) {
        return;
    }
    Claim claim = claim_make(CLAIM_STRUCTURE, study->side, SECTION_ADVANTAGE, LEVEL_PAWNS_WEIGHT);
    claim.details.variant = variant;
    if (!lasts) {
        claim.details.variant = "even_ending";
        claim.stage = STAGE_LEAD;
    }
    claim_add_squares(&claim, study->position->by_type[PAWN]);
    claim_cover(&claim, FACT_KIND, CLAIM_STRUCTURE);
    study_add(study, &claim);
}

static bool is_opposite_bishop_ending(const Position *position) {
    return has_opposite_bishops(position) &&
           (position_officers(position, WHITE) | position_officers(position, BLACK)) ==
               position->by_type[BISHOP];
}

// A search overrates extra pawns in this ending, so a clear verdict comes with a warning.
void detect_blunted_lead(Study *study) {
    const Variation *best = study->best;
    const Position *root = study->position;
    const Color leader = variation_centipawns(best, WHITE) > 0 ? WHITE : BLACK;
    const int ply = variation_settles_at(best, int_min(LASTING_PLIES, best->line.length));
    if (ply < 0 || best->score.kind == SCORE_MATE ||
        variation_standing(best, leader) < STANDING_CLEARLY_BETTER ||
        !is_opposite_bishop_ending(root) || !is_opposite_bishop_ending(&best->positions[ply]) ||
        !is_opposite_bishop_ending(&best->positions[best->line.length])) {
        return;
    }
    const int extra_pawns = material_edge_of(&best->positions[ply], leader).men[PAWN];
    if (extra_pawns <= 0 || extra_pawns > MOST_BLUNTED_PAWNS) {
        return;
    }
    Claim claim = claim_make(CLAIM_OPPOSITE_BISHOPS, leader, SECTION_ADVANTAGE, WEIGHT_IMPORTANT);
    claim.details.variant = "slows_win";
    claim.stage = STAGE_OUTLOOK;
    claim.is_objection = true;
    claim_add_men(&claim, root, position_pieces(root, leader, BISHOP));
    claim_add_men(&claim, root, position_pieces(root, color_opponent(leader), BISHOP));
    study_add(study, &claim);
}

// The checks and replies that lead from the position at `ply` back to it. A line may stop a ply
// short of that, once the position after its first check has come again.
static bool find_cycle(const Variation *line, int ply, Line *cycle) {
    if (!variation_checks(line, ply) || !variation_checks(line, ply + 2)) {
        return false;
    }
    const int end = ply + CYCLE_PLIES;
    *cycle = line_slice(&line->line, ply, end - 1);
    if (end <= line->line.length && line->positions[ply].key == line->positions[end].key) {
        *cycle = line_extend(cycle, line->line.moves[end - 1]);
        return true;
    }
    if (ply > 0 && line->positions[ply - 1].key == line->positions[end - 1].key) {
        *cycle = line_extend(cycle, line->line.moves[ply - 1]);
        return true;
    }
    return false;
}

void detect_drawing_line(Study *study) {
    const Variation *best = study->best;
    const int last = int_min(best->line.length, study_line_plies(study) + 2);
    if (variation_centipawns(best, WHITE) != 0 || best_move_namer(study)->weight >= WEIGHT_POINT) {
        return;
    }
    for (int ply = 0; ply + CYCLE_PLIES - 1 <= last; ply++) {
        Line cycle;
        if (find_cycle(best, ply, &cycle)) {
            const Position *start = &best->positions[ply];
            Claim claim = claim_make(CLAIM_PERPETUAL_CHECK, start->side_to_move, SECTION_ADVANTAGE,
                                     WEIGHT_POINT);
            claim.details.variant = "main_line";
            claim.stage = STAGE_LEAD;
            claim.after = variation_start(best, ply);
            claim.line = cycle;
            claim_add_man(&claim, start, move_from(claim.line.moves[0]));
            claim_add_man(&claim, start, position_king(start, color_opponent(claim.side)));
            claim_add_square(&claim, claim.men[1].square);
            claim_cover(&claim, FACT_MATERIAL, 0);
            best_move_drop_line(study);
            study_add(study, &claim);
            return;
        }
    }
}
