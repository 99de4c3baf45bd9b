// Rook endings: a king cut off, the rook behind a passed pawn, Lucena and Philidor.
#include "explain/detectors/detectors.h"

#include "chess/movegen.h"
#include "eval/features.h"
#include "explain/board.h"
#include "explain/endings/assets.h"
#include "explain/endings/vocabulary.h"

enum {
    // With more pawns, there is more to a position than one of them and a barrier.
    CUT_OFF_MOST_PAWNS = 4,
    ROOK_POINTS = 5,
    // Philidor's checks need this many ranks between the rook and the pawn.
    CHECKING_DISTANCE = 3,
};

// A rook and the pawn that it works with or against. Both are NO_SQUARE if there is no such pair.
typedef struct Post {
    Square rook;
    Square pawn;
    bool along_rank;
} Post;

static const Post NO_POST = {NO_SQUARE, NO_SQUARE, false};

static bool lies_between(int middle, int a, int b) {
    return (middle - a) * (middle - b) < 0;
}

static Bitboard barrier_of(Post post) {
    return post.along_rank ? bitboard_rank(square_rank(post.rook))
                           : bitboard_file(square_file(post.rook));
}

static bool cuts_off(const Position *position, Color side, Post post) {
    const Square king = position_king(position, color_opponent(side));
    const Color owner = piece_color(position->board[post.pawn]);
    // A king that is already ahead of the pawn is not kept from anything by a rank.
    const bool separated =
        post.along_rank
            ? lies_between(square_rank(post.rook), square_rank(king), square_rank(post.pawn)) &&
                  square_relative_rank(owner, king) < square_relative_rank(owner, post.pawn)
            : lies_between(square_file(post.rook), square_file(king), square_file(post.pawn));
    return separated && square_distance(king, post.rook) > 1 &&
           (barrier_of(post) & position_occupied(position)) == bitboard_of(post.rook);
}

// The king is kept from stopping our passed pawn or, if it has no pieces, from helping its own.
static Post find_cut_off(const Position *position, Color side) {
    const Color them = color_opponent(side);
    const Bitboard rooks = position_pieces(position, side, ROOK);
    if (!rooks || most_officer_points(position) > ROOK_POINTS) {
        return NO_POST;
    }
    Bitboard pawns = pawns_passed(position, side);
    if (!position_officers(position, them) && !position_pieces(position, side, PAWN)) {
        pawns = pawns_passed(position, them);
    }
    while (pawns) {
        const Post by_file = {bitboard_first(rooks), bitboard_pop(&pawns), false};
        const Post by_rank = {by_file.rook, by_file.pawn, true};
        if (cuts_off(position, side, by_file)) {
            return by_file;
        }
        if (cuts_off(position, side, by_rank)) {
            return by_rank;
        }
    }
    return NO_POST;
}

// Whether the rook stays on its line while the king stays behind it, for the next moves.
static bool cut_lasts(const Study *study, Color side, Post post) {
    const Post later = find_cut_off(position_soon(study), side);
    return later.rook != NO_SQUARE && barrier_of(later) == barrier_of(post);
}

static void mark_cut_off(Claim *claim, const Position *position, Post post) {
    claim_add_man(claim, position, post.rook);
    claim_add_man(claim, position, position_king(position, color_opponent(claim->side)));
    claim_add_man(claim, position, post.pawn);
    claim_add_squares(claim, barrier_of(post));
    claim_cover(claim, FACT_KIND, CLAIM_CUT_OFF_KING);
    claim_cover(claim, FACT_MAN, post.pawn);
}

void detect_cut_off_king(Study *study) {
    const Standing standing = variation_standing(study->best, WHITE);
    const Color side = standing > STANDING_LEVEL ? WHITE : BLACK;
    if (abs(standing) < STANDING_CLEARLY_BETTER ||
        bitboard_count(study->position->by_type[PAWN]) > CUT_OFF_MOST_PAWNS) {
        return;
    }
    const Post now = find_cut_off(study->position, side);
    const Post next = find_cut_off(&study->best->positions[1], side);
    // Against a bare king, the extra rook is the story.
    if (!bitboard_has_several(study->position->by_color[color_opponent(side)])) {
        return;
    }
    if (now.rook != NO_SQUARE && cut_lasts(study, side, now)) {
        Claim claim =
            claim_make(CLAIM_CUT_OFF_KING, side, SECTION_ADVANTAGE, ENDING_ASSET_WEIGHT + 4);
        claim.details.variant = now.along_rank ? "rank" : "file";
        mark_cut_off(&claim, study->position, now);
        claim_cover(&claim, FACT_MAN, now.rook);
        study_add(study, &claim);
    } else if (side == study->side && best_move_is_quiet(study, ROOK) && next.rook != NO_SQUARE &&
               cut_lasts(study, side, next)) {
        Claim claim = claim_about_best_move(study, CLAIM_CUT_OFF_KING,
                                            next.along_rank ? "cuts_rank" : "cuts_file",
                                            ENDING_PLAN_WEIGHT + 1);
        claim.after = variation_start(study->best, 1);
        mark_cut_off(&claim, &study->best->positions[1], next);
        study_add(study, &claim);
    }
}

static bool is_rook_ending(const Position *position) {
    return board_all_officers(position) == position->by_type[ROOK] &&
           position_pieces(position, WHITE, ROOK) && position_pieces(position, BLACK, ROOK);
}

static Post find_rook_behind(const Position *position, Color side, Color owner) {
    for (Bitboard pawns = pawns_passed(position, owner); pawns;) {
        const Square pawn = bitboard_pop(&pawns);
        const Bitboard rook = squares_ahead(color_opponent(owner), bitboard_of(pawn)) &
                              attacks_rook(pawn, position_occupied(position)) &
                              position_pieces(position, side, ROOK);
        if (rook && square_relative_rank(owner, pawn) >= RANK_4) {
            return (Post){bitboard_first(rook), pawn, false};
        }
    }
    return NO_POST;
}

static void mark_rook_behind(Claim *claim, const Position *position, Post post) {
    const bool own = piece_color(position->board[post.pawn]) == claim->side;
    claim_add_man(claim, position, post.rook);
    claim_add_man(claim, position, post.pawn);
    claim_add_arrow(claim, own ? ARROW_DEFENCE : ARROW_ATTACK, post.rook, post.pawn);
    claim_cover(claim, FACT_MAN, post.pawn);
}

static void consider_rook_behind(Study *study, Color side, Color owner) {
    const Standing standing = variation_standing(study->best, side);
    const bool own = side == owner;
    const Post now = find_rook_behind(study->position, side, owner);
    const Post next = find_rook_behind(&study->best->positions[1], side, owner);
    const Post soon = find_rook_behind(position_soon(study), side, owner);
    if (next.rook == NO_SQUARE || soon.rook == NO_SQUARE ||
        square_file(next.pawn) != square_file(soon.pawn)) {
        return;
    }
    if (now.rook == NO_SQUARE) {
        if (side == study->side && best_move_is_quiet(study, ROOK) && standing > STANDING_LOST) {
            Claim claim = claim_about_best_move(study, CLAIM_ROOK_BEHIND_PASSER,
                                                own ? "goes_behind_own" : "goes_behind_enemy",
                                                ENDING_PLAN_WEIGHT);
            claim.after = variation_start(study->best, 1);
            mark_rook_behind(&claim, &study->best->positions[1], next);
            study_add(study, &claim);
        }
    } else if (standing >= (own ? STANDING_SLIGHTLY_BETTER : STANDING_SLIGHTLY_WORSE)) {
        Claim claim = claim_make(CLAIM_ROOK_BEHIND_PASSER, side, SECTION_ADVANTAGE,
                                 own ? asset_weight(study, side) + 3 : WEIGHT_FEATURE + 10);
        claim.details.variant = own ? "own" : "enemy";
        mark_rook_behind(&claim, study->position, now);
        study_add(study, &claim);
    }
}

void detect_rook_behind_passer(Study *study) {
    if (is_rook_ending(study->position) && is_rook_ending(position_soon(study))) {
        consider_rook_behind(study, study->side, study->side);
        consider_rook_behind(study, study->side, study->opponent);
        consider_rook_behind(study, study->opponent, study->opponent);
        consider_rook_behind(study, study->opponent, study->side);
    }
}

// The men of rook and pawn against rook.
typedef struct RookAndPawn {
    Color strong;
    Square pawn;
    Square king;
    Square rook;
    Square enemy_king;
    Square enemy_rook;
} RookAndPawn;

static bool find_rook_and_pawn(const Position *position, RookAndPawn *men) {
    if (!is_rook_ending(position) || bitboard_count(position->by_type[ROOK]) != 2 ||
        bitboard_count(position->by_type[PAWN]) != 1) {
        return false;
    }
    men->pawn = bitboard_first(position->by_type[PAWN]);
    men->strong = piece_color(position->board[men->pawn]);
    const Color weak = color_opponent(men->strong);
    men->king = position_king(position, men->strong);
    men->rook = bitboard_first(position_pieces(position, men->strong, ROOK));
    men->enemy_king = position_king(position, weak);
    men->enemy_rook = bitboard_first(position_pieces(position, weak, ROOK));
    return true;
}

void detect_lucena(Study *study) {
    RookAndPawn men;
    if (!find_rook_and_pawn(study->position, &men) || variation_captures(study->best, 0) ||
        variation_captures(study->best, 1) || study->best->score.kind == SCORE_MATE ||
        variation_standing(study->best, men.strong) < STANDING_CLEARLY_BETTER) {
        return;
    }
    const int file = square_file(men.pawn);
    const int king_files = abs(square_file(men.enemy_king) - file);
    // The enemy king stands aside, and its rook works from behind rather than from the flank.
    if (square_relative_rank(men.strong, men.pawn) != RANK_7 || file == FILE_A || file == FILE_H ||
        men.king != promotion_square(men.strong, men.pawn) || king_files < 2 ||
        abs(square_file(men.enemy_rook) - file) > 1 ||
        !lies_between(square_file(men.rook), file, square_file(men.enemy_king))) {
        return;
    }
    Claim claim = claim_make(CLAIM_LUCENA, men.strong, SECTION_ADVANTAGE, TECHNIQUE_WEIGHT);
    claim.stage = STAGE_LEAD;
    claim_add_man(&claim, study->position, men.king);
    claim_add_man(&claim, study->position, men.pawn);
    claim_add_man(&claim, study->position, men.rook);
    claim_add_man(&claim, study->position, men.enemy_king);
    claim_add_square(&claim, square_relative(men.strong, square_make(file, RANK_4)));
    claim_cover(&claim, FACT_MATERIAL, 0);
    claim_cover(&claim, FACT_MAN, men.pawn);
    claim_cover(&claim, FACT_KIND, CLAIM_CUT_OFF_KING);
    study_add(study, &claim);
    add_reasoned_verdict(study, men.strong, "usual_win", NULL);
}

// The defending king stands on or next to the queening square, and the other is kept below the
// sixth rank.
static bool has_philidor_kings(const RookAndPawn *men) {
    return square_distance(men->enemy_king, promotion_square(men->strong, men->pawn)) <= 1 &&
           square_relative_rank(men->strong, men->king) <= RANK_5;
}

static bool holds_third_rank(const Position *position, RookAndPawn *men) {
    return find_rook_and_pawn(position, men) && has_philidor_kings(men) &&
           square_relative_rank(men->strong, men->pawn) <= RANK_5 &&
           square_relative_rank(men->strong, men->enemy_rook) == RANK_6 &&
           (bitboard_relative_rank(men->strong, RANK_6) & position_occupied(position)) ==
               bitboard_of(men->enemy_rook);
}

static bool checks_from_behind(const Position *position, RookAndPawn *men) {
    return find_rook_and_pawn(position, men) && has_philidor_kings(men) &&
           square_relative_rank(men->strong, men->pawn) == RANK_6 &&
           square_relative_rank(men->strong, men->enemy_rook) < RANK_6 - CHECKING_DISTANCE;
}

// `position` is the one that the claim's `after` reaches.
static void add_philidor(Study *study, Claim *claim, const Position *position,
                         const RookAndPawn *men) {
    claim_add_man(claim, position, men->enemy_rook);
    claim_add_man(claim, position, men->enemy_king);
    claim_add_man(claim, position, men->pawn);
    claim_add_squares(claim, bitboard_rank(square_rank(men->enemy_rook)));
    claim_cover(claim, FACT_MATERIAL, 0);
    claim_cover(claim, FACT_MAN, men->pawn);
    study_add(study, claim);
    add_reasoned_verdict(study, men->strong, "usual_draw", NULL);
}

// Many moves draw here, and the search may choose any. The one that can be explained puts or keeps
// the rook on the third rank, so it is looked for.
static void add_third_rank_move(Study *study, RookAndPawn *men, const char *variant) {
    MoveList legal;
    MoveList candidates = {0};
    movegen_quiet(study->position, &legal);
    for (int i = 0; i < legal.count; i++) {
        Position next;
        position_play(study->position, legal.moves[i], &next);
        if (move_from(legal.moves[i]) == men->enemy_rook &&
            holds_third_rank(&next, &(RookAndPawn){0})) {
            candidates.moves[candidates.count++] = legal.moves[i];
        }
    }
    const Variation *hold = move_list_contains(&candidates, study->best->line.moves[0])
                                ? study->best
                                : probe_among(study, NULL, &candidates, PROBE_NORMAL);
    if (result_of(hold, study->side) == RESULT_DRAW && holds_third_rank(&hold->positions[1], men)) {
        Claim claim = claim_about_best_move(study, CLAIM_PHILIDOR, variant, TECHNIQUE_WEIGHT);
        claim.after = variation_start(hold, 1);
        add_philidor(study, &claim, &hold->positions[1], men);
    }
}

void detect_philidor(Study *study) {
    RookAndPawn men;
    if (!find_rook_and_pawn(study->position, &men) || variation_captures(study->best, 0) ||
        result_of(study->best, men.strong) != RESULT_DRAW) {
        return;
    }
    const Color weak = color_opponent(men.strong);
    const Position *next = &study->best->positions[1];
    const bool holds = holds_third_rank(study->position, &men);
    const bool advanced = square_relative_rank(men.strong, men.pawn) >= RANK_6;
    if (weak == study->side && !advanced) {
        add_third_rank_move(study, &men, holds ? "waits" : "sets_up");
    } else if (holds) {
        Claim claim = claim_make(CLAIM_PHILIDOR, weak, SECTION_ADVANTAGE, TECHNIQUE_WEIGHT);
        claim.details.variant = "holds";
        add_philidor(study, &claim, study->position, &men);
    } else if (weak == study->side && best_move_is_quiet(study, ROOK) &&
               checks_from_behind(next, &men)) {
        Claim claim = claim_about_best_move(study, CLAIM_PHILIDOR, "from_behind", TECHNIQUE_WEIGHT);
        claim.after = variation_start(study->best, 1);
        add_philidor(study, &claim, next, &men);
    }
}
