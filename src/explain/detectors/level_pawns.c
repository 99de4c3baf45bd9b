// Pawns that give neither side anything to play with.
#include "explain/detectors/detectors.h"

#include "explain/board.h"
#include "explain/plans/move_view.h"

enum {
    LEVEL_PAWNS_WEIGHT = WEIGHT_FEATURE - 4,
    DEAD_LEVEL_CP = 15,
    FEWEST_EVEN_PAWNS = 4, // with fewer, theory has more to say
};

static const char *level_pawns_variant(const Position *position, Standing standing) {
    const Bitboard pawns = position->by_type[PAWN];
    const Bitboard white = position_pieces(position, WHITE, PAWN);
    const Bitboard black = position_pieces(position, BLACK, PAWN);
    if (!white || !black || pawns_passed(position, WHITE) || pawns_passed(position, BLACK) ||
        position_phase(position) == 0 || board_is_middlegame(position)) {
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
    const int ply = int_min(FEATURE_LASTS_PLIES, study->best->line.length);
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
