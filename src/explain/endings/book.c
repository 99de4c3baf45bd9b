// Endings that theory names: the basic mates, the book draws and opposite bishops.
#include "explain/detectors/detectors.h"

#include "eval/features.h"
#include "eval/theory.h"
#include "explain/board.h"
#include "explain/endings/vocabulary.h"

enum {
    LONGEST_SIMPLIFICATION_PLIES = 5,
    OPPOSITE_BISHOPS_WEIGHT = WEIGHT_IMPORTANT + 9,
    MOST_SPARE_PAWNS = 3,
    KING_MOVES = 8,
};

typedef struct Entry {
    const char *variant;
    bool is_won;
} Entry;

static const Entry ENTRIES[ENDING_COUNT] = {
    [ENDING_NO_MATERIAL] = {"no_material", false},
    [ENDING_PAWN] = {"pawn_draws", false},
    [ENDING_QUEEN] = {"queen_mate", true},
    [ENDING_ROOK] = {"rook_mate", true},
    [ENDING_TWO_BISHOPS] = {"two_bishops_mate", true},
    [ENDING_BISHOP_AND_KNIGHT] = {"bishop_and_knight_mate", true},
    [ENDING_TWO_KNIGHTS] = {"two_knights", false},
    [ENDING_ROOK_PAWNS] = {"rook_pawn", false},
    [ENDING_WRONG_BISHOP] = {"in_corner", false},
    [ENDING_EQUAL_PIECES] = {"equal_pieces", false},
    [ENDING_ROOK_AGAINST_MINOR] = {"rook_against_knight", false},
    [ENDING_EXTRA_MINOR] = {"extra_minor", false},
    [ENDING_QUEEN_AGAINST_ROOK] = {"queen_against_rook", true},
    [ENDING_MINOR_AGAINST_PAWNS] = {"lone_minor", false},
    [ENDING_QUEEN_AGAINST_PAWN] = {"queen_against_pawn", false},
    [ENDING_ROOK_FORTRESS] = {"rook_fortress", false},
    [ENDING_BLOCKED_ROOK_ENDING] = {"king_blocks_pawn", false},
    [ENDING_OPPOSITE_BISHOPS] = {"opposite_bishops", false},
};

static Entry entry_for(const Position *position, Theory theory) {
    if (theory.ending == ENDING_PAWN && theory.result != THEORY_DRAW) {
        return (Entry){theory.result == THEORY_WIN ? "pawn_wins" : NULL, true};
    }
    if (theory.ending == ENDING_ROOK_AGAINST_MINOR && position->by_type[BISHOP]) {
        return (Entry){"rook_against_bishop", false};
    }
    return ENTRIES[theory.ending];
}

static Bitboard corners_like(Bitboard bishops) {
    const Bitboard corners = bitboard_of(A1) | bitboard_of(H1) | bitboard_of(A8) | bitboard_of(H8);
    return corners & squares_of_same_color(bitboard_first(bishops));
}

static Bitboard telling_squares(const Position *position, Ending ending) {
    const Bitboard bishops = position->by_type[BISHOP];
    const Bitboard pawns = position->by_type[PAWN];
    switch (ending) {
    case ENDING_BISHOP_AND_KNIGHT:
        return corners_like(bishops);
    case ENDING_ROOK_AGAINST_MINOR:
        return bishops ? corners_like(~squares_of_same_color(bitboard_first(bishops))) : 0;
    case ENDING_QUEEN_AGAINST_PAWN: {
        const Square pawn = bitboard_first(pawns);
        const int rank = square_rank(promotion_square(piece_color(position->board[pawn]), pawn));
        return bitboard_of(square_make(square_file(pawn) <= FILE_D ? FILE_A : FILE_H, rank));
    }
    default:
        return 0;
    }
}

// The enemy king, then the stronger side's men but for its king, then the other side's.
static Claim book_claim(const Study *study, const Position *position, Theory theory,
                        const char *variant) {
    const Color weak = color_opponent(theory.strong);
    const Bitboard kings = position->by_type[KING];
    const Bitboard pawns = position_pieces(position, theory.strong, PAWN);
    const bool corner = theory.ending == ENDING_WRONG_BISHOP || theory.ending == ENDING_ROOK_PAWNS;
    const ClaimKind kind =
        theory.ending == ENDING_WRONG_BISHOP ? CLAIM_WRONG_BISHOP : CLAIM_BOOK_ENDING;
    // A claim with more to say about king and pawn, or Philidor's defence, is a little heavier.
    Claim claim = claim_make(kind, theory.strong, SECTION_ADVANTAGE, BOOK_WEIGHT - 1);
    claim.stage = STAGE_LEAD;
    claim.details.variant = variant;
    claim_add_man(&claim, position, position_king(position, weak));
    claim_add_men(&claim, position, position->by_color[theory.strong] & ~kings);
    if (corner) {
        claim_add_square(&claim, promotion_square(theory.strong, bitboard_first(pawns)));
    } else {
        claim_add_men(&claim, position, position->by_color[weak] & ~kings);
        claim_add_squares(&claim, telling_squares(position, theory.ending));
    }
    cover_material(study, &claim);
    if (study->best->score.kind != SCORE_MATE) {
        claim_cover(&claim, FACT_KING, (int)weak);
    }
    for (Bitboard rest = position->by_type[PAWN]; rest;) {
        claim_cover(&claim, FACT_MAN, bitboard_pop(&rest));
    }
    return claim;
}

static bool search_agrees(const Study *study, Theory theory, Entry entry) {
    if (!entry.variant || (entry.is_won && theory.result == THEORY_DRAW)) {
        return false;
    }
    if (entry.is_won) {
        return variation_standing(study->best, theory.strong) >= STANDING_CLEARLY_BETTER;
    }
    return result_of(study->best, theory.strong) == RESULT_DRAW ||
           (theory.ending == ENDING_MINOR_AGAINST_PAWNS &&
            variation_standing(study->best, theory.strong) < STANDING_LEVEL &&
            variation_standing(study->best, theory.strong) > STANDING_LOST);
}

// Without pawns, long wins lurk where the defender is on the edge or has a knight adrift.
static bool defence_is_delicate(const Position *position, Theory theory) {
    const Color weak = color_opponent(theory.strong);
    const Square king = position_king(position, weak);
    const bool unequal =
        theory.ending == ENDING_ROOK_AGAINST_MINOR || theory.ending == ENDING_EXTRA_MINOR;
    const bool on_edge = bitboard_count(attacks_king(king)) < KING_MOVES;
    return unequal && (on_edge || (position_pieces(position, weak, KNIGHT) & ~attacks_king(king)));
}

static void add_verdict(Study *study, Theory theory, Entry entry) {
    if (entry.is_won) {
        add_reasoned_verdict(study, theory.strong, "usual_win", NULL);
    } else if (theory.ending != ENDING_MINOR_AGAINST_PAWNS || theory.result == THEORY_USUAL_DRAW) {
        const bool delicate = defence_is_delicate(study->position, theory);
        add_reasoned_verdict(study, theory.strong, delicate ? "no_win_found" : "usual_draw", NULL);
    }
}

// The ply, soon, at which the captures that the best line starts with are over; 0 if it has none.
static int ply_after_captures(const Variation *best) {
    const bool starts = variation_captures(best, 0) || variation_captures(best, 1) ||
                        variation_promotes(best, 0) || variation_promotes(best, 1);
    int ply = starts ? 1 : 0;
    while (starts && (variation_captures(best, ply) || variation_promotes(best, ply))) {
        ply++;
    }
    return ply;
}

static void add_ending_reached(Study *study, Claim *claim, Entry entry, int ply) {
    const bool defends = !entry.is_won && claim->side == study->opponent;
    claim->after = variation_start(study->best, ply);
    if (variation_captures(study->best, 0) && ply > 1 && defends &&
        result_of(study->best, study->side) == RESULT_DRAW) {
        add_reasoned_verdict(study, study->side, "draws_by_simplifying", &claim->after);
    }
    claim->section = SECTION_PLAN;
    if (entry.is_won) {
        // How the material is won comes first.
        claim->stage = STAGE_BODY;
        claim->weight = ENDING_ASSET_WEIGHT;
    } else {
        claim->weight = PAWN_RUN_WEIGHT;
        claim_cover(claim, FACT_BEST_MOVE, 0);
    }
    study_add(study, claim);
}

// Against a bare king, the side that cannot win cannot lose either.
static void add_any_move(Study *study) {
    Claim claim = claim_about_best_move(study, CLAIM_BOOK_ENDING, "any_move", WEIGHT_POINT);
    claim.line = variation_start(study->best, 1);
    claim_add_man(&claim, study->position, move_from(claim.line.moves[0]));
    claim_cover(&claim, FACT_OTHER_MOVES, 0);
    study_add(study, &claim);
}

void detect_book_ending(Study *study) {
    const Variation *best = study->best;
    const Theory now = theory_of(study->position);
    const bool mates = best->score.kind == SCORE_MATE;
    if (mate_is_near(study) || (mates && study->position->by_type[PAWN])) {
        return;
    }
    if (!mates && theory_is_certain(now)) {
        add_reasoned_verdict(study, now.strong, now.result == THEORY_WIN ? "book_win" : "book_draw",
                             NULL);
    }
    if (!mates && now.result == THEORY_DRAW && now.strong == study->side) {
        add_any_move(study);
    }
    const bool stays = theory_is_certain(now) && !variation_captures(best, 0);
    const int ply = stays ? 0 : ply_after_captures(best);
    const Position *position = &best->positions[ply];
    const Theory theory = theory_of(position);
    const Entry entry = entry_for(position, theory);
    if (ply > LONGEST_SIMPLIFICATION_PLIES || (ply > 0 && mates) ||
        !search_agrees(study, theory, entry)) {
        return;
    }
    Claim claim = book_claim(study, position, theory, entry.variant);
    if (ply > 0) {
        add_ending_reached(study, &claim, entry, ply);
        return;
    }
    study_add(study, &claim);
    if (!mates && !theory_is_certain(theory)) {
        add_verdict(study, theory, entry);
    }
}

static bool has_only_opposite_bishops(const Position *position) {
    return board_all_officers(position) == position->by_type[BISHOP] &&
           has_opposite_bishops(position);
}

void detect_opposite_bishops(Study *study) {
    const Variation *best = study->best;
    const int ply = ply_after_captures(best);
    const Position *position = &best->positions[ply];
    if (ply > LONGEST_SIMPLIFICATION_PLIES || !has_only_opposite_bishops(position) ||
        !has_only_opposite_bishops(position_soon(study)) || !position->by_type[PAWN] ||
        abs(variation_standing(best, WHITE)) > STANDING_SLIGHTLY_BETTER) {
        return;
    }
    const int white_lead = material_edge_of(position, WHITE).men[PAWN];
    const Color side = white_lead >= 0 ? WHITE : BLACK;
    if (abs(white_lead) > MOST_SPARE_PAWNS) {
        return;
    }
    Claim claim =
        claim_make(CLAIM_OPPOSITE_BISHOPS, side, SECTION_ADVANTAGE, OPPOSITE_BISHOPS_WEIGHT);
    claim.stage = STAGE_LEAD;
    claim.details.variant = white_lead != 0 ? "blunts_lead" : NULL;
    claim.after = variation_start(best, ply);
    claim_add_men(&claim, position, position_pieces(position, side, BISHOP));
    claim_add_men(&claim, position, position_pieces(position, color_opponent(side), BISHOP));
    if (white_lead != 0) {
        claim_set_material(&claim, material_edge_of(position, side));
    }
    claim_cover(&claim, FACT_MATERIAL, 0);
    study_add(study, &claim);
}

// A search overrates extra pawns in this ending, so a clear verdict comes with a warning.
void detect_blunted_lead(Study *study) {
    const Variation *best = study->best;
    const Position *root = study->position;
    const Color leader = study_leader(study);
    const int ply = variation_settles_at(best, int_min(FEATURE_LASTS_PLIES, best->line.length));
    if (ply < 0 || best->score.kind == SCORE_MATE ||
        variation_standing(best, leader) < STANDING_CLEARLY_BETTER ||
        !has_only_opposite_bishops(root) || !has_only_opposite_bishops(&best->positions[ply]) ||
        !has_only_opposite_bishops(&best->positions[best->line.length])) {
        return;
    }
    const int extra_pawns = material_edge_of(&best->positions[ply], leader).men[PAWN];
    if (extra_pawns <= 0 || extra_pawns > MOST_SPARE_PAWNS) {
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
