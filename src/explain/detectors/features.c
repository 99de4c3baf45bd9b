// Which lasting features to tell: the heaviest that outlast the next moves and agree with the
// search's verdict.
#include "explain/detectors/detectors.h"

#include "eval/wdl.h"
#include "explain/features/finders.h"
#include "explain/plans/horizon.h"

enum {
    LIGHTEST_FEATURE_CP = 6,
    CP_PER_WEIGHT = 2,
    HEAVIEST_FEATURE_WEIGHT = WEIGHT_IMPORTANT,
    LONE_ASSET_DISCOUNT = 2,
    // With this many points more, a side needs no other reason.
    DECISIVE_POINTS = 3,
    DECISIVE_LEAD_DIVISOR = 3,
};

// Of two that weigh the same, the earlier is preferred.
static const FeatureFinder FINDERS[] = {
    feature_passed_pawns, feature_isolated_pawns, feature_doubled_pawns,  feature_backward_pawns,
    feature_space,        feature_bishop_pair,    feature_open_file,      feature_seventh_rank,
    feature_outpost,      feature_development,    feature_shut_in_bishop, feature_king_danger,
    feature_bad_bishop,   feature_boxed_rook,     feature_weak_colour,    feature_hole,
    feature_pawn_centre,  feature_activity,       feature_uncastled_king, feature_file_against_king,
    feature_wedge,        feature_knight_on_rim,
};

// The root, and the position a few moves down the best line.
typedef struct Views {
    FeatureView now;
    FeatureView later;
    const Variation *best;
    const Claim *namer; // of its first move
} Views;

// Another man may take over the feature, but the sentence names this one.
static bool names_doomed_piece(const Claim *claim, const Position *now, Move best) {
    for (int i = 0; i < claim->man_count; i++) {
        const Man *man = &claim->men[i];
        if (man->square == (piece_type(man->piece) == KING ? move_from(best) : move_to(best))) {
            return true;
        }
        if (man->square == move_from(best) && piece_type(man->piece) == PAWN &&
            position_is_capture(now, best)) {
            return true;
        }
        if (piece_color(man->piece) != now->side_to_move && piece_type(man->piece) != PAWN &&
            board_winning_attacker(now, man->square) != NO_SQUARE) {
            return true;
        }
    }
    return false;
}

// "Blockades the passed pawn on d5" has said that it is passed.
static bool is_told_by(const Claim *namer, const Claim *feature) {
    const bool single = feature->man_count == 1 || claim_is_variant(feature, "target");
    if (!namer || !single || piece_type(feature->men[0].piece) != PAWN) {
        return false;
    }
    const bool pushes = namer->kind == CLAIM_PAWN_ADVANCE && feature->kind == CLAIM_PASSED_PAWN;
    const bool targets = namer->kind == CLAIM_BLOCKADES || claim_is_variant(namer, "passer") ||
                         claim_is_variant(namer, "behind_passer") ||
                         claim_is_variant(namer, claim_kind_name(feature->kind));
    return (pushes || targets) && namer->men[pushes ? 0 : 1].square == feature->men[0].square;
}

// A square to which the best line soon brings a pawn of the same side is no hole to worry about.
static bool is_filled(const Variation *best, const Claim *feature) {
    if (!claim_is_variant(feature, "hole")) {
        return false;
    }
    for (int ply = plan_horizon(best); ply > 0; ply--) {
        if (best->positions[ply].board[feature->squares[0]] == piece_make(feature->side, PAWN)) {
            return true;
        }
    }
    return false;
}

// The other rook may come to hold another file, but the sentence names this one.
static bool leaves_file(const Claim *now, const Claim *later) {
    return now->kind == CLAIM_OPEN_FILE && now->squares[0] != later->squares[0];
}

// Nobody holds a file that the best move contests.
static bool is_contested(const Claim *namer, const Claim *feature) {
    return namer && feature->kind == CLAIM_OPEN_FILE &&
           (claim_is_variant(namer, "contests") || claim_is_variant(namer, "behind_piece")) &&
           namer->side != feature->side &&
           square_file(namer->squares[0]) == square_file(feature->men[0].square);
}

static bool find_lasting(FeatureFinder find, const Views *views, Claim *claim) {
    Claim later;
    const int centipawns = wdl_centipawns(views->now.position, find(&views->now, claim));
    if (centipawns < LIGHTEST_FEATURE_CP || find(&views->later, &later) <= 0 ||
        leaves_file(claim, &later) ||
        names_doomed_piece(claim, views->now.position, views->best->line.moves[0]) ||
        is_filled(views->best, claim) || is_told_by(views->namer, claim) ||
        is_contested(views->namer, claim)) {
        return false;
    }
    claim->weight = int_min(WEIGHT_DETAIL + centipawns / CP_PER_WEIGHT, HEAVIEST_FEATURE_WEIGHT);
    claim_add_amount(claim, "centipawns", centipawns);
    return true;
}

static bool find_heaviest(const Views *views, Claim *heaviest) {
    bool found = false;
    for (size_t i = 0; i < ARRAY_LENGTH(FINDERS); i++) {
        Claim claim;
        if (find_lasting(FINDERS[i], views, &claim) &&
            (!found || claim.weight > heaviest->weight)) {
            *heaviest = claim;
            found = true;
        }
    }
    return found;
}

static Views views_for(const Study *study, const Position *later, const Trace *trace, Color side) {
    const bool leads = variation_standing(study->best, side) >= STANDING_CLEARLY_BETTER;
    return (Views){{study->position, &study->trace, side, color_opponent(side), leads},
                   {later, trace, side, color_opponent(side), leads},
                   study->best,
                   best_move_namer(study)};
}

// The best that the side which stands worse has to show. It follows the leader's reasons.
static void add_objection(Study *study, const Views *views) {
    Claim claim;
    if (find_heaviest(views, &claim)) {
        claim.weight = int_min(claim.weight, WEIGHT_FEATURE - 1);
        claim.stage = STAGE_OUTLOOK;
        claim.is_objection = true;
        study_add(study, &claim);
    }
}

static void add_reasons(Study *study, const Views *views) {
    const int points = material_lead(views->later.position, views->now.side);
    Claim heaviest = {0};
    if (!find_heaviest(views, &heaviest)) {
        return;
    }
    for (size_t i = 0; i < ARRAY_LENGTH(FINDERS); i++) {
        Claim claim;
        if (find_lasting(FINDERS[i], views, &claim)) {
            // Where material does not explain the lead, every reader should get one reason.
            if (points <= 0 && claim.weight == heaviest.weight) {
                claim.weight = int_max(claim.weight, WEIGHT_FEATURE);
            }
            claim.weight /= points >= DECISIVE_POINTS ? DECISIVE_LEAD_DIVISOR : 1;
            study_add(study, &claim);
        }
    }
}

// In a level position each side gets its best asset. One alone has to be plain to see.
static void add_balance(Study *study, const Views *white, const Views *black) {
    Claim first;
    Claim second;
    const int points = material_lead(white->later.position, WHITE);
    if (points != 0) {
        if (find_heaviest(points > 0 ? black : white, &first)) {
            study_add(study, &first);
        }
        return;
    }
    const bool has_first = find_heaviest(white, &first);
    const bool has_second = find_heaviest(black, &second);
    if (has_first && has_second) {
        first.weight = second.weight = (first.weight + second.weight) / 2;
        second.is_objection = true;
        study_add(study, &first);
        study_add(study, &second);
    } else if (has_first || has_second) {
        Claim *only = has_first ? &first : &second;
        only->weight = int_min(only->weight - LONE_ASSET_DISCOUNT, WEIGHT_FEATURE - 1);
        study_add(study, only);
    }
}

void detect_features(Study *study) {
    const Variation *best = study->best;
    const int ply = variation_settles_at(best, int_min(FEATURE_LASTS_PLIES, best->line.length));
    if (best->score.kind == SCORE_MATE || ply < 0) {
        return;
    }
    Trace trace;
    classical_trace(&best->positions[ply], &trace);
    const Views white = views_for(study, &best->positions[ply], &trace, WHITE);
    const Views black = views_for(study, &best->positions[ply], &trace, BLACK);
    const Standing standing = variation_standing(best, WHITE);
    if (standing == STANDING_LEVEL) {
        add_balance(study, &white, &black);
    } else {
        add_reasons(study, standing > STANDING_LEVEL ? &white : &black);
    }
    if (standing != STANDING_LEVEL && abs(standing) != STANDING_WINNING) {
        add_objection(study, standing > STANDING_LEVEL ? &black : &white);
    }
}
