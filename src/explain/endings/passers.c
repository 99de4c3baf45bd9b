// Passed pawns in an ending: the square, races, and outside and protected passers.
#include "explain/detectors/detectors.h"

#include "eval/features.h"
#include "explain/board.h"
#include "explain/endings/assets.h"
#include "explain/endings/vocabulary.h"

enum {
    DANGEROUS_PASSER_STEPS = 3,
    PASSER_RUNS_WITHIN_PLIES = 3,
    RACE_PLIES = 14,
    KINGS_AND_PAWN = 3,
    // A pawn that is this close to queening when the other does was in the race.
    RUNNER_UP_STEPS = 2,
    // An outside pawn matters where the defender has at most a rook to spare for it.
    DECOY_POINTS = 5,
};

// How many steps the enemy king lacks to stand in the square of the pawn.
static int steps_outside_square(const Position *position, Color owner, Square pawn) {
    const Square king = position_king(position, color_opponent(owner));
    return square_distance(king, promotion_square(owner, pawn)) - steps_to_queen(owner, pawn);
}

// The pawn, the enemy king, and the corners of the square on the king's side.
static void mark_square(const Study *study, Claim *claim, Color owner, Square pawn) {
    const Position *position = study->position;
    const Square king = position_king(position, color_opponent(owner));
    const Square goal = promotion_square(owner, pawn);
    const int size = steps_to_queen(owner, pawn);
    const Square start = goal - size * pawn_step(owner);
    const int file = square_file(pawn);
    const bool east = square_file(king) == file ? file <= FILE_D : square_file(king) > file;
    const int far_file = int_clamp(east ? file + size : file - size, FILE_A, FILE_H);
    claim_add_man(claim, position, pawn);
    claim_add_man(claim, position, king);
    claim_add_square(claim, start);
    claim_add_square(claim, square_make(far_file, square_rank(goal)));
    claim_add_square(claim, goal);
    claim_add_square(claim, square_make(far_file, square_rank(start)));
    claim_add_arrow(claim, owner == position->side_to_move ? ARROW_MOVE : ARROW_THREAT, pawn, goal);
    claim_cover(claim, FACT_MAN, pawn);
    claim_cover(claim, FACT_KIND, CLAIM_SQUARE_OF_THE_PAWN);
    if (position_men_count(position) == KINGS_AND_PAWN) {
        cover_material(study, claim);
    }
}

// The ply at which the pawn that starts on `pawn` promotes, or -1.
static int queening_ply(const Variation *best, Square pawn) {
    for (int ply = 0; ply < int_min(best->line.length, RACE_PLIES); ply++) {
        if (variation_promotes(best, ply) &&
            variation_follow_man(best, pawn, 0, ply) == move_from(best->line.moves[ply])) {
            return ply;
        }
    }
    return -1;
}

static bool has_free_run(const Position *position, Color owner, Square pawn) {
    return !(squares_ahead(owner, bitboard_of(pawn)) & position_occupied(position));
}

static void consider_runaway(Study *study, Color owner, Square pawn) {
    const Position *position = study->position;
    const bool owner_moves = owner == study->side;
    const bool runs = owner_moves && move_from(study->best->line.moves[0]) == pawn &&
                      !variation_captures(study->best, 0);
    if (steps_outside_square(position, owner, pawn) < (owner_moves ? 1 : 2) ||
        result_of(study->best, owner) != RESULT_WIN || steps_to_queen(owner, pawn) == 1 ||
        queening_ply(study->best, pawn) < 0) {
        return;
    }
    Claim claim = runs ? claim_about_best_move(study, CLAIM_SQUARE_OF_THE_PAWN, "runs", 0)
                       : claim_make(CLAIM_SQUARE_OF_THE_PAWN, owner, SECTION_ADVANTAGE, 0);
    claim.weight = runs ? PAWN_RUN_WEIGHT : PAWN_RUN_WEIGHT - 1;
    if (runs) {
        claim.line = variation_start(study->best, 1);
    } else {
        claim.details.variant = owner_moves ? "outside" : "cannot_enter";
    }
    mark_square(study, &claim, owner, pawn);
    study_add(study, &claim);
}

static void consider_catch(Study *study, Color owner, Square pawn) {
    const Variation *best = study->best;
    const Color chaser = color_opponent(owner);
    const bool caught = variation_follow_man(best, pawn, 0, best->line.length) == NO_SQUARE;
    if (variation_standing(best, chaser) < STANDING_LEVEL ||
        (queening_ply(best, pawn) >= 0 && !caught)) {
        return;
    }
    const int outside = steps_outside_square(study->position, owner, pawn);
    if (chaser == study->side && best_move_is_quiet(study, KING) && outside == 1 &&
        steps_outside_square(&best->positions[1], owner, pawn) == 0) {
        Claim claim =
            claim_about_best_move(study, CLAIM_SQUARE_OF_THE_PAWN, "enters", TECHNIQUE_WEIGHT + 1);
        claim.line = variation_start(best, 1);
        mark_square(study, &claim, owner, pawn);
        study_add(study, &claim);
    } else if (outside <= 0 && caught && position_men_count(study->position) == KINGS_AND_PAWN &&
               !variation_captures(best, 0)) {
        Claim claim = claim_make(CLAIM_SQUARE_OF_THE_PAWN, chaser, SECTION_ADVANTAGE, BOOK_WEIGHT);
        claim.details.variant = "inside";
        mark_square(study, &claim, owner, pawn);
        study_add(study, &claim);
    }
}

void detect_square_of_the_pawn(Study *study) {
    const Position *position = study->position;
    if (!is_pawn_ending(position) || mate_is_near(study)) {
        return;
    }
    for (int color = WHITE; color <= BLACK; color++) {
        const Color owner = (Color)color;
        for (Bitboard passers = pawns_passed(position, owner); passers;) {
            const Square pawn = bitboard_pop(&passers);
            if (has_free_run(position, owner, pawn)) {
                consider_runaway(study, owner, pawn);
                consider_catch(study, owner, pawn);
            }
        }
    }
}

typedef struct Runner {
    Square pawn; // at the root; NO_SQUARE if there is none
    int ply;     // of its promotion
} Runner;

static Runner first_to_queen(const Study *study, Color side) {
    Runner first = {NO_SQUARE, RACE_PLIES};
    for (Bitboard pawns = position_pieces(study->position, side, PAWN); pawns;) {
        const Square pawn = bitboard_pop(&pawns);
        const int ply = queening_ply(study->best, pawn);
        if (ply >= 0 && ply < first.ply) {
            first = (Runner){pawn, ply};
        }
    }
    return first;
}

// A pawn of `side` that has run, and is passed and close to queening after `plies`.
static Square runner_up(const Study *study, Color side, int plies) {
    const Bitboard passers = pawns_passed(&study->best->positions[plies], side);
    for (Bitboard pawns = position_pieces(study->position, side, PAWN); pawns;) {
        const Square pawn = bitboard_pop(&pawns);
        const Square later = variation_follow_man(study->best, pawn, 0, plies);
        if (later != NO_SQUARE && later != pawn && bitboard_has(passers, later) &&
            steps_to_queen(side, later) <= RUNNER_UP_STEPS) {
            return pawn;
        }
    }
    return NO_SQUARE;
}

static const char *race_variant(const Study *study, Color leader, Runner first, Runner second) {
    const Variation *best = study->best;
    const bool both = second.pawn != NO_SQUARE && second.ply == first.ply + 1;
    switch (result_of(best, leader)) {
    case RESULT_WIN:
        if (both) {
            return "both_wins";
        }
        return variation_checks(best, first.ply) ? "first_with_check" : "first";
    case RESULT_LOSS:
        return NULL;
    default:
        return both ? "both" : NULL;
    }
}

void detect_pawn_race(Study *study) {
    if (!is_pawn_ending(study->position) || mate_is_near(study)) {
        return;
    }
    const Runner runners[] = {first_to_queen(study, WHITE), first_to_queen(study, BLACK)};
    const Color leader = runners[WHITE].ply < runners[BLACK].ply ? WHITE : BLACK;
    const Runner first = runners[leader];
    const Runner second = runners[color_opponent(leader)];
    if (first.pawn == NO_SQUARE || first.ply == 0 ||
        variation_follow_man(study->best, first.pawn, 0, first.ply + 2) == NO_SQUARE) {
        return;
    }
    const bool both = second.pawn != NO_SQUARE && second.ply == first.ply + 1;
    const Square rival = both ? second.pawn : runner_up(study, color_opponent(leader), first.ply);
    const char *variant = race_variant(study, leader, first, second);
    if (rival == NO_SQUARE || !variant) {
        return;
    }
    Claim claim = claim_about_best_move(study, CLAIM_PAWN_RACE, variant, PAWN_RUN_WEIGHT + 1);
    claim.side = leader;
    claim.line = variation_start(study->best, (both ? second.ply : first.ply) + 1);
    claim_add_man(&claim, study->position, first.pawn);
    claim_add_man(&claim, study->position, rival);
    const Square goal = move_to(study->best->line.moves[first.ply]);
    claim_add_square(&claim, goal);
    claim_add_arrow(&claim, leader == study->side ? ARROW_MOVE : ARROW_THREAT, first.pawn, goal);
    claim_add_arrow(&claim, leader == study->side ? ARROW_THREAT : ARROW_MOVE, rival,
                    promotion_square(color_opponent(leader), rival));
    claim_cover(&claim, FACT_MAN, first.pawn);
    claim_cover(&claim, FACT_MAN, rival);
    claim_cover(&claim, FACT_KIND, CLAIM_SQUARE_OF_THE_PAWN);
    study_add(study, &claim);
}

static Claim passer_claim(const Study *study, ClaimKind kind, Color side, Square pawn) {
    Claim claim = claim_make(kind, side, SECTION_ADVANTAGE, asset_weight(study, side) + 2);
    claim_add_man(&claim, study->position, pawn);
    claim_add_square(&claim, pawn);
    claim_cover(&claim, FACT_MAN, pawn);
    return claim;
}

static void consider_outside_passer(Study *study, Color side) {
    const Position *position = study->position;
    const Color them = color_opponent(side);
    const Square pawn = find_outside_passer(position, side);
    if (pawn == NO_SQUARE || most_officer_points(position) > DECOY_POINTS ||
        steps_to_queen(side, pawn) == 1 || variation_captures(study->best, 0) ||
        variation_captures(study->best, 1) ||
        find_outside_passer(position_soon(study), side) == NO_SQUARE) {
        return;
    }
    Claim claim = passer_claim(study, CLAIM_OUTSIDE_PASSER, side, pawn);
    claim.details.variant = position_officers(position, them) ? NULL : "decoy";
    claim_add_men(&claim, position,
                  position_pieces(position, them, PAWN) & ~pawns_passed(position, them));
    claim_add_arrow(&claim, ARROW_ATTACK, pawn, promotion_square(side, pawn));
    study_add(study, &claim);
}

static void consider_protected_passer(Study *study, Color side) {
    const Position *position = study->position;
    const Color them = color_opponent(side);
    const Square pawn = find_protected_passer(position, side);
    if (pawn == NO_SQUARE || position_officers(position, them) ||
        find_protected_passer(position_soon(study), side) != pawn ||
        steps_outside_square(position, side, pawn) > 0) {
        return;
    }
    const Square guard =
        bitboard_first(attacks_pawn(them, pawn) & position_pieces(position, side, PAWN));
    Claim claim = passer_claim(study, CLAIM_PROTECTED_PASSER, side, pawn);
    claim_add_man(&claim, position, guard);
    claim_add_man(&claim, position, position_king(position, them));
    claim_add_arrow(&claim, ARROW_DEFENCE, guard, pawn);
    study_add(study, &claim);
}

void detect_ending_passers(Study *study) {
    const Standing standing = variation_standing(study->best, WHITE);
    if (abs(standing) >= STANDING_CLEARLY_BETTER) {
        consider_outside_passer(study, standing > STANDING_LEVEL ? WHITE : BLACK);
        consider_protected_passer(study, standing > STANDING_LEVEL ? WHITE : BLACK);
    }
}

// The first square on the path of the pawn that the man on `square` holds or attacks, or NO_SQUARE.
static Square square_held(const Position *position, Square square, Color owner, Square pawn) {
    const Bitboard held = (board_reach(position, square) | bitboard_of(square)) &
                          squares_ahead(owner, bitboard_of(pawn));
    if (!held) {
        return NO_SQUARE;
    }
    return owner == WHITE ? bitboard_first(held) : bitboard_last(held);
}

// The best move goes to stop a passed pawn that would advance after a pass.
void detect_held_passer(Study *study) {
    const Variation *best = study->best;
    const Move move = best->line.moves[0];
    const Color owner = study->opponent;
    if (board_is_middlegame(study->position) || variation_captures(best, 0) ||
        variation_checks(best, 0) || best->score.kind == SCORE_MATE ||
        best_move_namer(study)->weight >= WEIGHT_REASON) {
        return;
    }
    if (variation_follow_man(best, move_from(move), 0, 2) != move_to(move)) {
        return; // a man that is taken at once holds nothing
    }
    for (Bitboard passers = pawns_passed(study->position, owner); passers;) {
        const Square pawn = bitboard_pop(&passers);
        const Square held = square_held(&best->positions[1], move_to(move), owner, pawn);
        if (steps_to_queen(owner, pawn) > DANGEROUS_PASSER_STEPS || held == NO_SQUARE ||
            square_held(study->position, move_from(move), owner, pawn) != NO_SQUARE) {
            continue;
        }
        const Variation *passed = probe_pass(study, NULL, PROBE_NORMAL);
        if (!passed || variation_follow_man(passed, pawn, 0, PASSER_RUNS_WITHIN_PLIES) == pawn) {
            continue;
        }
        const bool blocks = bitboard_has(squares_ahead(owner, bitboard_of(pawn)), move_to(move));
        Claim claim = claim_about_best_move(study, CLAIM_HOLDS_PASSER, blocks ? "blocks" : "guards",
                                            ENDING_PLAN_WEIGHT);
        claim.role = study_advice_role(study);
        claim.line = line_of_move(move);
        claim_add_man(&claim, study->position, move_from(move));
        claim_add_man(&claim, study->position, pawn);
        claim_add_square(&claim, blocks ? move_to(move) : held);
        claim_add_move_arrow(&claim, ARROW_MOVE, move);
        claim_cover(&claim, FACT_KIND, CLAIM_BLOCKADES);
        study_add(study, &claim);
        return;
    }
}
