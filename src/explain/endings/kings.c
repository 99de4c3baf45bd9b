// The kings in an ending: the opposition, spare pawn moves, key squares and activity.
#include "explain/detectors/detectors.h"

#include "eval/features.h"
#include "eval/theory.h"
#include "explain/endings/assets.h"
#include "explain/endings/vocabulary.h"

enum {
    // A pawn that ends up nearer than this to the enemy king does more than wait.
    WAITING_DISTANCE = 3,
    // With more than a rook and a minor piece about, a king must still hide.
    FREE_KING_POINTS = 8,
    RAID_PLIES = 11,
    SHORTEST_RAID = 2,
    ROUTE_PLIES = 7,
    CENTRAL_STEPS = 2,
    ROUT_CP = 700,
    // An active king weighs so much less while there are pieces.
    AMONG_PIECES_DISCOUNT = 8,
};

typedef enum Opposition {
    OPPOSITION_NONE,
    OPPOSITION_DIRECT,
    OPPOSITION_DISTANT,
    OPPOSITION_DIAGONAL,
    OPPOSITION_COUNT,
} Opposition;

static Opposition opposition_in(const Position *position) {
    const Square white = position_king(position, WHITE);
    const Square black = position_king(position, BLACK);
    const int distance = square_distance(white, black);
    if (distance % 2 != 0) {
        return OPPOSITION_NONE;
    }
    if (bitboard_has(rook_rays(white), black)) {
        return distance == 2 ? OPPOSITION_DIRECT : OPPOSITION_DISTANT;
    }
    const bool diagonal = distance == 2 && bitboard_has(bishop_rays(white), black);
    return diagonal ? OPPOSITION_DIAGONAL : OPPOSITION_NONE;
}

static void mark_opposition(Claim *claim, const Position *position) {
    const Square holder = position_king(position, claim->side);
    const Square other = position_king(position, color_opponent(claim->side));
    claim_add_man(claim, position, holder);
    claim_add_man(claim, position, other);
    claim_add_squares(claim, squares_between(holder, other));
}

static bool best_move_leaves_zugzwang(Study *study) {
    const Line after = variation_start(study->best, 1);
    return having_to_move_costs(study, &after, study->opponent,
                                result_of(study->best, study->opponent));
}

static bool best_move_alone_draws(const Study *study) {
    const Claim *only = claim_list_find(&study->claims, CLAIM_ONLY_MOVE);
    return only && claim_is_variant(only, "others_lose") &&
           result_of(study->best, study->side) == RESULT_DRAW;
}

static void detect_taking_opposition(Study *study) {
    static const char *const WINS[OPPOSITION_COUNT] = {NULL, "direct_wins", "distant_wins",
                                                       "diagonal_wins"};
    static const char *const HOLDS[OPPOSITION_COUNT] = {NULL, "direct_holds", "distant_holds",
                                                        "diagonal_holds"};
    const Position *next = &study->best->positions[1];
    const Opposition opposition = opposition_in(next);
    if (!best_move_is_quiet(study, KING) || !opposition ||
        !(best_move_alone_draws(study) || best_move_leaves_zugzwang(study))) {
        return;
    }
    const bool wins = result_of(study->best, study->side) == RESULT_WIN;
    Claim claim = claim_about_best_move(study, CLAIM_OPPOSITION, (wins ? WINS : HOLDS)[opposition],
                                        TECHNIQUE_WEIGHT);
    claim.after = variation_start(study->best, 1);
    // Only a win has something to show: how the king gets past.
    claim.line = line_slice(&study->best->line, 1, wins ? 3 : 1);
    mark_opposition(&claim, next);
    study_add(study, &claim);
}

static void detect_facing_opposition(Study *study) {
    static const char *const WINS[OPPOSITION_COUNT] = {NULL, "has_direct_wins", "has_distant_wins",
                                                       "has_diagonal_wins"};
    static const char *const HOLDS[OPPOSITION_COUNT] = {NULL, "has_direct_holds",
                                                        "has_distant_holds", "has_diagonal_holds"};
    const Result result = result_of(study->best, study->side);
    const Line root = {0};
    const Opposition opposition = opposition_in(study->position);
    if (!opposition || !having_to_move_costs(study, &root, study->side, result)) {
        return;
    }
    Claim claim =
        claim_make(CLAIM_OPPOSITION, study->opponent, SECTION_ADVANTAGE, TECHNIQUE_WEIGHT);
    claim.details.variant = (result == RESULT_LOSS ? WINS : HOLDS)[opposition];
    mark_opposition(&claim, study->position);
    study_add(study, &claim);
}

void detect_opposition(Study *study) {
    if (is_pawn_ending(study->position)) {
        detect_taking_opposition(study);
        detect_facing_opposition(study);
    }
}

void detect_spare_tempo(Study *study) {
    const Move move = study->best->line.moves[0];
    const Position *next = &study->best->positions[1];
    const Square their_king = position_king(next, study->opponent);
    const Bitboard their_pawns = position_pieces(next, study->opponent, PAWN);
    if (!is_pawn_ending(study->position) || !best_move_is_quiet(study, PAWN) ||
        square_distance(move_to(move), their_king) < WAITING_DISTANCE ||
        (attacks_pawn(study->side, move_to(move)) & their_pawns) ||
        !best_move_leaves_zugzwang(study)) {
        return;
    }
    Claim claim = claim_about_best_move(
        study, CLAIM_SPARE_TEMPO, opposition_in(next) ? "opposition" : NULL, TECHNIQUE_WEIGHT);
    claim.line = variation_start(study->best, 3);
    claim_add_man(&claim, study->position, move_from(move));
    claim_add_man(&claim, study->position, position_king(next, study->side));
    claim_add_man(&claim, study->position, their_king);
    claim_add_move_arrow(&claim, ARROW_MOVE, move);
    study_add(study, &claim);
}

static Bitboard key_squares(Color color, Square pawn) {
    const int file = square_file(pawn);
    const int rank = square_relative_rank(color, pawn);
    const Bitboard files = bitboard_file(file) | bitboard_east(bitboard_file(file)) |
                           bitboard_west(bitboard_file(file));
    const Bitboard last_two =
        bitboard_relative_rank(color, RANK_7) | bitboard_relative_rank(color, RANK_8);
    if (file == FILE_A || file == FILE_H) {
        return files & ~bitboard_file(file) & last_two;
    }
    if (rank == RANK_7) {
        return files & last_two & ~bitboard_of(pawn);
    }
    const Bitboard next = rank >= RANK_5 ? bitboard_relative_rank(color, rank + 1) : 0;
    return files & (next | bitboard_relative_rank(color, rank + 2));
}

// The plies after which the king stands on one of `squares`, before the pawn moves; -1 if never.
static int plies_to_reach(const Variation *best, Color side, Bitboard squares) {
    for (int ply = 0; ply <= best->line.length &&
                      best->positions[ply].by_type[PAWN] == best->positions[0].by_type[PAWN];
         ply++) {
        if (bitboard_has(squares, position_king(&best->positions[ply], side))) {
            return ply;
        }
    }
    return -1;
}

// Whether the draw comes from keeping the king out, and not from winning the pawn at once.
static bool king_is_kept_out(const Study *study, Color side, Square pawn) {
    return square_relative_rank(side, pawn) <= RANK_5 &&
           square_distance(position_king(study->position, side), pawn) <= 2 &&
           position_soon(study)->by_type[PAWN] &&
           !bitboard_has(key_squares(side, pawn), position_king(study->position, side));
}

void detect_key_squares(Study *study) {
    const Position *position = study->position;
    const Theory theory = theory_of(position);
    if (theory.ending != ENDING_PAWN || !theory_is_certain(theory)) {
        return;
    }
    const Square pawn = bitboard_first(position->by_type[PAWN]);
    const Bitboard squares = key_squares(theory.strong, pawn);
    const bool won = theory.result == THEORY_WIN;
    const int plies = plies_to_reach(study->best, theory.strong, squares);
    if (won ? plies < 0 : !king_is_kept_out(study, theory.strong, pawn)) {
        return;
    }
    Claim claim = claim_make(CLAIM_KEY_SQUARES, theory.strong, SECTION_ADVANTAGE, BOOK_WEIGHT + 1);
    claim.stage = STAGE_LEAD;
    claim.details.variant = "denied";
    if (won) {
        claim.details.variant = plies == 0 ? "holds" : "reaches";
        claim.line = variation_start(study->best, plies);
    }
    claim_add_man(&claim, position, position_king(position, theory.strong));
    claim_add_man(&claim, position, pawn);
    claim_add_squares(&claim, squares);
    cover_material(study, &claim);
    claim_cover(&claim, FACT_MAN, pawn);
    study_add(study, &claim);
}

static bool kings_are_free(const Position *position) {
    return position->by_type[PAWN] && most_officer_points(position) <= FREE_KING_POINTS;
}

void detect_active_king(Study *study) {
    const Position *position = study->position;
    const Standing standing = variation_standing(study->best, WHITE);
    const Color side = standing > STANDING_LEVEL ? WHITE : BLACK;
    const Color them = color_opponent(side);
    if (!kings_are_free(position) || !position_pieces(position, them, PAWN) ||
        standing == STANDING_LEVEL || !has_more_active_king(position, side) ||
        !has_more_active_king(position_soon(study), side)) {
        return;
    }
    Claim claim = claim_make(CLAIM_ACTIVE_KING, side, SECTION_ADVANTAGE,
                             asset_weight(study, side) -
                                 (is_pawn_ending(position) ? 1 : AMONG_PIECES_DISCOUNT));
    claim_add_man(&claim, position, position_king(position, side));
    claim_add_man(&claim, position, position_king(position, them));
    claim_cover(&claim, FACT_MAN, claim.men[0].square);
    claim_cover(&claim, FACT_KIND, CLAIM_ACTIVE_KING);
    study_add(study, &claim);
}

// The plies, up to `limit`, for which the mover moves nothing but its king and nothing is taken.
static int king_walk_plies(const Variation *best, int limit) {
    int ply = 0;
    while (ply < int_min(limit, best->line.length) && !variation_captures(best, ply) &&
           !variation_promotes(best, ply) &&
           (ply % 2 == 1 ||
            move_from(best->line.moves[ply]) == position_king(&best->positions[ply], best->side))) {
        ply++;
    }
    return ply;
}

static Claim king_walk_claim(const Study *study, const char *variant, int plies, int weight) {
    Claim claim = claim_about_best_move(study, CLAIM_KING_WALK, variant, weight);
    claim.line = variation_start(study->best, plies);
    claim_add_man(&claim, study->position, position_king(study->position, study->side));
    claim_add_square(&claim, move_to(claim.line.moves[plies - 1]));
    claim_cover(&claim, FACT_KIND, CLAIM_ACTIVATES_KING);
    for (int ply = 0; ply < plies; ply += 2) {
        claim_add_move_arrow(&claim, ARROW_MOVE, claim.line.moves[ply]);
    }
    return claim;
}

static bool add_raid(Study *study) {
    const Variation *best = study->best;
    const int ply = king_walk_plies(best, RAID_PLIES - 1);
    if (ply % 2 == 1 || ply / 2 + 1 < SHORTEST_RAID || !variation_captures(best, ply)) {
        return false;
    }
    const Move capture = best->line.moves[ply];
    const Square target = move_to(capture);
    if (move_from(capture) != position_king(&best->positions[ply], study->side) ||
        study->position->board[target] != piece_make(study->opponent, PAWN) ||
        variation_follow_man(best, target, 0, ply) != target) {
        return false;
    }
    Claim claim = king_walk_claim(study, "raid", ply + 1, ENDING_PLAN_WEIGHT + 4);
    claim_add_man(&claim, study->position, target);
    return study_add(study, &claim);
}

// The king walks up to a pawn that no pawn guards, though the line does not get as far as taking
// it.
static bool add_approach(Study *study) {
    const Variation *best = study->best;
    const Bitboard pawns = position_pieces(study->position, study->opponent, PAWN);
    const Square start = position_king(study->position, study->side);
    for (int ply = 2; ply < king_walk_plies(best, RAID_PLIES); ply += 2) {
        const Square king = move_to(best->line.moves[ply]);
        const Bitboard left = position_pieces(&best->positions[ply], study->opponent, PAWN);
        const Bitboard targets = pawns & left & ~attacks_pawns(study->opponent, left) &
                                 attacks_king(king) & ~attacks_king(start);
        // Only a king that loses no time is heading somewhere.
        if (targets && square_distance(start, king) == ply / 2 + 1) {
            Claim claim = king_walk_claim(study, "approach", ply + 1, ENDING_PLAN_WEIGHT);
            claim_add_men(&claim, study->position, targets);
            return study_add(study, &claim);
        }
    }
    return false;
}

// The king's first steps, each nearer to the centre than the last.
static void add_centralisation(Study *study) {
    const Variation *best = study->best;
    const int walk = king_walk_plies(best, ROUTE_PLIES);
    int ply = 0;
    while (ply < walk && steps_from_centre(move_to(best->line.moves[ply])) <
                             steps_from_centre(move_from(best->line.moves[ply]))) {
        ply += 2;
    }
    if (ply > 2 && steps_from_centre(move_to(best->line.moves[ply - 2])) <= CENTRAL_STEPS) {
        Claim claim = king_walk_claim(study, "centre", ply - 1, ENDING_PLAN_WEIGHT - 1);
        study_add(study, &claim);
    }
}

void detect_king_walk(Study *study) {
    if (!kings_are_free(study->position) || !best_move_is_quiet(study, KING) ||
        study->position->checkers || claim_list_find(&study->claims, CLAIM_THREAT) ||
        study_is_lost(study)) {
        return;
    }
    // In a rout, the search's choice of king move means little.
    const bool rout = variation_centipawns(study->best, study->side) >= ROUT_CP;
    if (!add_raid(study) && !add_approach(study) && !rout &&
        theory_of(study->position).ending == ENDING_OTHER) {
        add_centralisation(study);
    }
}
