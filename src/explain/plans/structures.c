// The standard pawn structures, and their usual plans where the best lines bear them out.
#include <string.h>

#include "explain/board.h"
#include "explain/detectors/detectors.h"
#include "explain/plans/horizon.h"
#include "explain/plans/move_view.h"

#define AT(square) ((Bitboard)1 << (square))

enum {
    STRUCTURE_WEIGHT = WEIGHT_FEATURE + 3,
    STANDARD_PLAN_WEIGHT = WEIGHT_FEATURE + 9,
    MAJORITY_PHASE = 16,
};

// The pawns of one side. Squares are those of an owner who is White.
typedef struct Skeleton {
    Bitboard pawns;          // all of these
    Bitboard one_of;         // unless 0, at least one of these
    const char *empty_files; // no pawn on these
    Bitboard none;           // nor on these squares
} Skeleton;

typedef struct Structure {
    const char *variant;
    Level lowest_level;
    Skeleton owner;
    Skeleton other;
} Structure;

// The first that fits is the one.
static const Structure STRUCTURES[] = {
    {"isolated_queens_pawn",
     LEVEL_BEGINNER,
     {AT(D4), 0, "ce", 0},
     {0, AT(E6) | AT(E7) | AT(C6) | AT(C7), "d", 0}},
    {"hanging_pawns", LEVEL_CLUB, {AT(C4) | AT(D4), 0, "be", 0}, {0, 0, "cd", 0}},
    {"carlsbad",
     LEVEL_CLUB,
     {AT(D4) | AT(E3), 0, "c", AT(E4) | AT(E5)},
     {AT(C6) | AT(D5), 0, "e", 0}},
    {"hedgehog",
     LEVEL_CLUB,
     {AT(A3) | AT(B3) | AT(D3) | AT(E3), 0, "c", 0},
     {AT(C5) | AT(E5), 0, "d", 0}},
    {"maroczy", LEVEL_CLUB, {AT(C4) | AT(E4), 0, "d", 0}, {0, AT(D6) | AT(D7), "c", 0}},
    {"stonewall",
     LEVEL_CLUB,
     {AT(C3) | AT(D4) | AT(E3) | AT(F4), 0, "", AT(D2) | AT(D3) | AT(F2) | AT(F3)},
     {0, 0, "", 0}},
    {"french_chain", LEVEL_BEGINNER, {AT(D4) | AT(E5), 0, "", 0}, {AT(D5) | AT(E6), 0, "", 0}},
    {"indian_chain", LEVEL_BEGINNER, {AT(D5) | AT(E4), 0, "", 0}, {AT(D6) | AT(E5), 0, "", 0}},
    {"benoni",
     LEVEL_CLUB,
     {AT(D5), AT(E2) | AT(E3) | AT(E4), "c", 0},
     {AT(C5) | AT(D6), 0, "e", 0}},
    {"sicilian_hole", LEVEL_CLUB, {AT(D3) | AT(E4), 0, "c", AT(E2) | AT(E3)}, {AT(E5), 0, "d", 0}},
    {"small_centre", LEVEL_CLUB, {AT(D3) | AT(E3), 0, "c", 0}, {AT(E5), 0, "d", 0}},
};

// So common that they are named only where the best move has nothing to say for itself.
static const Structure COMMON_STRUCTURES[] = {
    {"open_sicilian",
     LEVEL_CLUB,
     {AT(E4), AT(C2) | AT(C3), "d", 0},
     {0, AT(D6) | AT(D7), "c", AT(E5)}},
    {"king_pawns",
     LEVEL_CLUB,
     {AT(E4), AT(D2) | AT(D3), "", 0},
     {AT(E5), AT(D6) | AT(D7), "", AT(C5)}},
    {"lone_centre_pawn",
     LEVEL_CLUB,
     {AT(D4), AT(C2) | AT(C3) | AT(C4), "e", 0},
     {AT(E6), AT(C6) | AT(C7), "d", 0}},
    {"queen_pawns", LEVEL_CLUB, {AT(D4), AT(E2) | AT(E3), "", 0}, {AT(D5), AT(E6) | AT(E7), "", 0}},
};

// A move that marks a usual plan: a man of this type goes to one of the squares, without capturing.
typedef struct StandardPlan {
    const char *structure;
    const char *variant;
    bool by_owner;
    PieceType type;
    Bitboard squares;
} StandardPlan;

static const StandardPlan PLANS[] = {
    {"isolated_queens_pawn", "isolani_advance", true, PAWN, AT(D5)},
    {"isolated_queens_pawn", "isolani_knight", true, KNIGHT, AT(E5) | AT(C5)},
    {"isolated_queens_pawn", "isolani_blockade", false, KNIGHT, AT(D5)},
    {"hanging_pawns", "hanging_advance", true, PAWN, AT(D5)},
    {"hanging_pawns", "hanging_undermine", false, PAWN, AT(B5) | AT(E5)},
    {"carlsbad", "minority_attack", true, PAWN, AT(B4) | AT(B5)},
    {"carlsbad", "carlsbad_centre", true, PAWN, AT(E4)},
    {"carlsbad", "carlsbad_knight", false, KNIGHT, AT(E4)},
    {"hedgehog", "hedgehog_break", true, PAWN, AT(B4) | AT(D4)},
    {"maroczy", "maroczy_knight", true, KNIGHT, AT(D5)},
    {"maroczy", "maroczy_break", false, PAWN, AT(B5) | AT(D5) | AT(F5)},
    {"stonewall", "stonewall_knight", true, KNIGHT, AT(E5)},
    {"stonewall", "stonewall_hole", false, KNIGHT, AT(E4)},
    {"french_chain", "chain_break", true, PAWN, AT(F5)},
    {"french_chain", "chain_break", false, PAWN, AT(C5)},
    {"french_chain", "chain_head", false, PAWN, AT(F6)},
    {"indian_chain", "chain_break", true, PAWN, AT(C5)},
    {"indian_chain", "chain_break", false, PAWN, AT(F5)},
    {"indian_chain", "chain_head", false, PAWN, AT(C6)},
    {"benoni", "benoni_centre", true, PAWN, AT(E5)},
    {"benoni", "benoni_wing", false, PAWN, AT(B5)},
    {"sicilian_hole", "sicilian_break", true, PAWN, AT(D4)},
    {"sicilian_hole", "sicilian_knight", false, KNIGHT, AT(D4)},
    {"small_centre", "sicilian_break", true, PAWN, AT(D4)},
    {"small_centre", "sicilian_wing", true, PAWN, AT(B4) | AT(B5)},
};

static Bitboard seen_by(Color owner, Bitboard squares) {
    return owner == WHITE ? squares : __builtin_bswap64(squares);
}

static bool skeleton_fits(const Skeleton *skeleton, Bitboard pawns) {
    for (const char *file = skeleton->empty_files; *file; file++) {
        if (pawns & bitboard_file(*file - 'a')) {
            return false;
        }
    }
    return (pawns & skeleton->pawns) == skeleton->pawns && !(pawns & skeleton->none) &&
           (!skeleton->one_of || (pawns & skeleton->one_of));
}

static bool structure_fits(const Structure *structure, const Position *position, Color owner) {
    const Bitboard own = position_pieces(position, owner, PAWN);
    const Bitboard other = position_pieces(position, color_opponent(owner), PAWN);
    return skeleton_fits(&structure->owner, seen_by(owner, own)) &&
           skeleton_fits(&structure->other, seen_by(owner, other));
}

static bool marks_plan(const StandardPlan *plan, const Variation *line, int ply, Color owner) {
    const Move move = line->line.moves[ply];
    return piece_type(line->positions[ply].board[move_from(move)]) == plan->type &&
           bitboard_has(seen_by(owner, plan->squares), move_to(move)) &&
           !variation_captures(line, ply);
}

static Claim make_standard_plan(const Variation *line, int ply, const char *variant) {
    const Position *then = &line->positions[ply];
    const Move move = line->line.moves[ply];
    Claim claim = claim_make(CLAIM_STANDARD_PLAN, then->side_to_move, SECTION_PLAN,
                             STANDARD_PLAN_WEIGHT - (then->side_to_move != line->side));
    claim.stage = STAGE_OUTLOOK;
    claim.details.variant = variant;
    claim.after = variation_path(line, ply);
    claim.line = line_of_move(move);
    claim.needs = (Fact){FACT_KIND, CLAIM_STRUCTURE};
    if (claim_is_variant(&claim, "race")) {
        claim.needs.subject = CLAIM_STANDARD_PLAN;
    } else if (claim.side == line->side) {
        claim_cover(&claim, FACT_KIND, CLAIM_STANDARD_PLAN);
    }
    claim_add_man(&claim, then, move_from(move));
    claim_add_square(&claim, move_to(move));
    claim_add_move_arrow(&claim, ARROW_MOVE, move);
    if (ply > 0 && piece_type(claim.men[0].piece) == KNIGHT) {
        claim_cover(&claim, FACT_MAN, move_from(move));
    }
    return claim;
}

// The lines bear a move out if the best has it early, or if two have it.
static bool is_borne_out(const Study *study, int index, int ply) {
    const Variation *line = &study->lines[index];
    return (index == 0 && ply < UNSHARED_PLIES) ||
           plan_support(study, line->positions[ply].side_to_move, line->line.moves[ply]) > 1;
}

static bool find_standard_plan(const Study *study, const Structure *structure, Color owner,
                               Color side, Claim *claim) {
    for (int index = 0; index < plan_sound_lines(study); index++) {
        const Variation *line = &study->lines[index];
        const int horizon = plan_horizon(line);
        for (int ply = side == study->side ? 0 : 1;
             ply < horizon && structure_fits(structure, &line->positions[ply], owner); ply += 2) {
            for (size_t i = 0; i < ARRAY_LENGTH(PLANS); i++) {
                const StandardPlan *plan = &PLANS[i];
                if (strcmp(plan->structure, structure->variant) == 0 &&
                    plan->by_owner == (side == owner) && marks_plan(plan, line, ply, owner) &&
                    is_borne_out(study, index, ply)) {
                    // The best move has been named and explained, so a word will do.
                    const bool played =
                        index == 0 && ply == 0 && strcmp(plan->variant, "minority_attack") != 0;
                    *claim = make_standard_plan(line, ply, played ? "best_move" : plan->variant);
                    claim->stage = played ? STAGE_BODY : STAGE_OUTLOOK;
                    claim->lowest_level = structure->lowest_level;
                    return true;
                }
            }
        }
    }
    return false;
}

static Claim make_structure(Color owner, const char *variant) {
    Claim claim = claim_make(CLAIM_STRUCTURE, owner, SECTION_ADVANTAGE, STRUCTURE_WEIGHT);
    claim.details.variant = variant;
    claim_cover(&claim, FACT_KIND, CLAIM_STRUCTURE);
    return claim;
}

// A structure that gives rise to a plan must outweigh it, since the plan refers to it.
static void add_with_plans(Study *study, Claim *structure, const Claim *plans, int plan_count) {
    structure->weight = plan_count > 0 ? STANDARD_PLAN_WEIGHT + 1 : structure->weight;
    study_add(study, structure);
    for (int i = 0; i < plan_count; i++) {
        study_add(study, &plans[i]);
    }
}

// Advice on where to play presumes that each side has pawns on either wing.
static bool has_pawns_on_both_wings(const Position *position) {
    const Bitboard white = position_pieces(position, WHITE, PAWN);
    const Bitboard black = position_pieces(position, BLACK, PAWN);
    return (white & QUEENSIDE_FILES) && (white & KINGSIDE_FILES) && (black & QUEENSIDE_FILES) &&
           (black & KINGSIDE_FILES);
}

// Whether a pawn of `side` on that wing has crossed into the other half of the board.
static bool has_crossed_on(const Position *position, Color side, Bitboard wing) {
    return position_pieces(position, side, PAWN) & wing & own_half(color_opponent(side));
}

// Each side usually plays where its chain points, but the wing pawns may tell another story.
static bool wings_follow_chains(const Position *position, Color owner, Bitboard owners_wing) {
    const Bitboard other_wing = (QUEENSIDE_FILES | KINGSIDE_FILES) & ~owners_wing;
    return has_pawns_on_both_wings(position) && !has_crossed_on(position, owner, other_wing) &&
           !has_crossed_on(position, color_opponent(owner), owners_wing);
}

// Chains are locked only while no pawn of theirs can take or be taken by a pawn.
static const char *variant_on_board(const Structure *structure, const Position *position,
                                    Color owner) {
    const bool french = strcmp(structure->variant, "french_chain") == 0;
    if (!french && strcmp(structure->variant, "indian_chain") != 0) {
        return structure->variant;
    }
    const bool tense = (seen_by(owner, structure->owner.pawns) &
                        board_pawn_guard(position, color_opponent(owner))) ||
                       (seen_by(owner, structure->other.pawns) & board_pawn_guard(position, owner));
    if (!tense && wings_follow_chains(position, owner, french ? KINGSIDE_FILES : QUEENSIDE_FILES)) {
        return structure->variant;
    }
    return french ? "french_centre" : "indian_centre";
}

// Two Sicilian pawns are no Sicilian once the queenside pawns have gone, a bind or a chain needs
// pieces to cramp, doubled pawns do not hang, and play on a wing needs pawns there.
static bool has_outlived_its_name(const Structure *structure, const Position *position,
                                  Color owner) {
    const bool sicilian = strcmp(structure->variant, "small_centre") == 0 ||
                          strcmp(structure->variant, "sicilian_hole") == 0;
    if (strcmp(structure->variant, "maroczy") == 0 || strstr(structure->variant, "_chain")) {
        return !board_is_middlegame(position);
    }
    if (strcmp(structure->variant, "hanging_pawns") == 0) {
        return pawns_doubled(position, owner) & seen_by(owner, structure->owner.pawns);
    }
    if (strcmp(structure->variant, "carlsbad") == 0 || strcmp(structure->variant, "benoni") == 0 ||
        strcmp(structure->variant, "open_sicilian") == 0) {
        return !has_pawns_on_both_wings(position);
    }
    return sicilian && !(position_pieces(position, owner, PAWN) & QUEENSIDE_FILES);
}

static bool add_structure(Study *study, const Structure *structure, Color owner,
                          const Position *later) {
    const Position *root = study->position;
    if (!structure_fits(structure, root, owner) || has_outlived_its_name(structure, root, owner)) {
        return false;
    }
    Claim plans[COLOR_COUNT];
    int count = 0;
    count += find_standard_plan(study, structure, owner, study->side, &plans[count]);
    count += find_standard_plan(study, structure, owner, study->opponent, &plans[count]);
    // Its own pawn break may end a structure; otherwise it has to last.
    if (count == 0 && !structure_fits(structure, later, owner)) {
        return false;
    }
    Claim claim = make_structure(owner, variant_on_board(structure, root, owner));
    claim.lowest_level = structure->lowest_level;
    claim_add_men(&claim, root, seen_by(owner, structure->owner.pawns));
    claim_add_men(&claim, root, seen_by(owner, structure->other.pawns));
    for (int i = 0; i < claim.man_count; i++) {
        claim_add_square(&claim, claim.men[i].square);
        claim_cover(&claim, FACT_MAN, claim.men[i].square);
    }
    if (claim_is_variant(&claim, "sicilian_hole")) {
        claim_add_square(&claim, square_relative(owner, D4));
        claim_cover(&claim, FACT_MAN, square_relative(owner, D4));
    }
    add_with_plans(study, &claim, plans, count);
    return true;
}

// A pawn's advance on one wing, to the fourth rank or beyond.
static bool find_wing_plan(const Study *study, Color side, Bitboard wing, const char *variant,
                           Claim *claim) {
    const Variation *best = study->best;
    const int horizon = plan_horizon(best);
    for (int ply = side == study->side ? 0 : 1; ply < horizon; ply += 2) {
        const Move move = best->line.moves[ply];
        if (study->position->board[move_from(move)] == piece_make(side, PAWN) &&
            best->positions[ply].board[move_from(move)] == piece_make(side, PAWN) &&
            !variation_captures(best, ply) && bitboard_has(wing, move_to(move)) &&
            square_relative_rank(side, move_to(move)) >= RANK_4 && is_borne_out(study, 0, ply)) {
            *claim = make_standard_plan(best, ply, variant);
            // The best move's own sentence has said as much.
            return ply > 0;
        }
    }
    return false;
}

static bool has_opposite_kings(const Position *position) {
    const Bitboard white = board_king_wing(position, WHITE);
    const Bitboard black = board_king_wing(position, BLACK);
    return white && black && white != black && position_pieces(position, WHITE, QUEEN) &&
           position_pieces(position, BLACK, QUEEN) && board_is_middlegame(position);
}

static bool add_opposite_castling(Study *study, const Position *later) {
    const Position *root = study->position;
    if (!has_opposite_kings(root) || !has_opposite_kings(later) ||
        !(position_pieces(root, WHITE, PAWN) & board_king_wing(root, BLACK)) ||
        !(position_pieces(root, BLACK, PAWN) & board_king_wing(root, WHITE))) {
        return false;
    }
    Claim plans[COLOR_COUNT];
    int count = 0;
    count += find_wing_plan(study, study->side, board_king_wing(root, study->opponent),
                            "pawn_storm", &plans[count]);
    count += find_wing_plan(study, study->opponent, board_king_wing(root, study->side),
                            count > 0 ? "race" : "pawn_storm", &plans[count]);
    Claim claim = make_structure(WHITE, "opposite_castling");
    for (Color color = WHITE; color <= BLACK; color++) {
        claim_add_man(&claim, root, position_king(root, color));
        claim_add_square(&claim, position_king(root, color));
    }
    add_with_plans(study, &claim, plans, count);
    return true;
}

static int pawn_lead(const Position *position, Color side, Bitboard wing) {
    return bitboard_count(position_pieces(position, side, PAWN) & wing) -
           bitboard_count(position_pieces(position, color_opponent(side), PAWN) & wing);
}

// One pawn more on the queenside for `side`, none of them doubled and no pawn there passed, against
// one more on the kingside, none of them doubled either.
static bool has_rival_majorities(const Position *position, Color side) {
    const Bitboard odd = pawns_doubled(position, side) | pawns_passed(position, side) |
                         pawns_passed(position, color_opponent(side));
    // Pawns on the c- and d-files alone are a centre rather than a wing.
    const Bitboard flank = bitboard_file(FILE_A) | bitboard_file(FILE_B);
    return (position_pieces(position, side, PAWN) & flank) &&
           pawn_lead(position, side, QUEENS_HALF) == 1 &&
           pawn_lead(position, side, ~QUEENS_HALF) == -1 && !(odd & QUEENS_HALF) &&
           !(pawns_doubled(position, color_opponent(side)) & ~QUEENS_HALF) &&
           (position_pieces(position, color_opponent(side), PAWN) & QUEENS_HALF) &&
           (position_pieces(position, side, PAWN) & ~QUEENS_HALF);
}

static bool add_majorities(Study *study, Color owner, const Position *later) {
    const Position *root = study->position;
    const Color other = color_opponent(owner);
    if (position_phase(root) > MAJORITY_PHASE || !has_rival_majorities(root, owner) ||
        !has_rival_majorities(later, owner)) {
        return false;
    }
    Claim plans[COLOR_COUNT];
    int count = 0;
    const Color sides[] = {study->side, study->opponent};
    for (size_t i = 0; i < ARRAY_LENGTH(sides); i++) {
        const Bitboard wing = sides[i] == owner ? QUEENS_HALF : ~QUEENS_HALF;
        count +=
            find_wing_plan(study, sides[i], wing, count > 0 ? "race" : "majority", &plans[count]);
    }
    Claim claim = make_structure(owner, "majorities");
    const Bitboard queenside = position_pieces(root, owner, PAWN) & QUEENS_HALF;
    const Bitboard kingside = position_pieces(root, other, PAWN) & ~QUEENS_HALF;
    claim.weight = WEIGHT_FEATURE - 5;
    claim_add_squares(&claim, queenside | kingside);
    claim_add_amount(&claim, "queenside", bitboard_count(queenside));
    claim_add_amount(&claim, "against_queenside", bitboard_count(queenside) - 1);
    claim_add_amount(&claim, "kingside", bitboard_count(kingside));
    claim_add_amount(&claim, "against_kingside", bitboard_count(kingside) - 1);
    add_with_plans(study, &claim, plans, count);
    return true;
}

// Where a structure fits both sides, it is told as the mover's.
static bool add_first_of(Study *study, const Structure *structures, size_t count,
                         const Position *later) {
    for (size_t i = 0; i < count; i++) {
        if (add_structure(study, &structures[i], study->side, later) ||
            add_structure(study, &structures[i], study->opponent, later)) {
            return true;
        }
    }
    return false;
}

void detect_structure(Study *study) {
    const Variation *best = study->best;
    const int ply = variation_settles_at(best, int_min(FEATURE_LASTS_PLIES, best->line.length));
    if (ply < 0 || plan_is_idle(study) ||
        abs(variation_standing(best, WHITE)) == STANDING_WINNING) {
        return;
    }
    const Position *later = &best->positions[ply];
    if (add_opposite_castling(study, later)) {
        return;
    }
    if (position_phase(later) > ENDGAME_PHASE &&
        add_first_of(study, STRUCTURES, ARRAY_LENGTH(STRUCTURES), later)) {
        return;
    }
    if (add_majorities(study, WHITE, later) || add_majorities(study, BLACK, later)) {
        return;
    }
    if (best_move_namer(study)->weight < WEIGHT_REASON && !variation_captures(best, 0) &&
        board_is_middlegame(later)) {
        add_first_of(study, COMMON_STRUCTURES, ARRAY_LENGTH(COMMON_STRUCTURES), later);
    }
}
