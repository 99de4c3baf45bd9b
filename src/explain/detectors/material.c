// Who has more material.
#include "explain/detectors/detectors.h"

#include "explain/contrast/recapture.h"
#include "explain/contrast/taking_back.h"

enum {
    LEVEL_MATERIAL_WEIGHT = WEIGHT_FEATURE,
    MATERIAL_EDGE_WEIGHT = WEIGHT_IMPORTANT + 8,
    COUNTING_MAX_PLIES = 5,
    COUNT_MUST_LAST_PLIES = 9,
    SURPLUS_MUST_LAST_PLIES = 7,
    // Beyond this lead, a list of who has what tells the reader nothing.
    OVERWHELMING_POINTS = 6,
};

typedef enum Balance {
    BALANCE_LEVEL,
    BALANCE_CLEAN, // one side is simply so much up
    BALANCE_MIXED, // each side has something that the other lacks
    BALANCE_COUNT,
} Balance;

static Balance balance_of(MaterialEdge edge) {
    if (material_edge_is_level(edge)) {
        return BALANCE_LEVEL;
    }
    // One is "the exchange up" just as one is a pawn up.
    MaterialEdge rest = edge;
    rest.men[ROOK]--;
    rest.men[KNIGHT]++;
    const bool exchange = rest.men[PAWN] >= 0 && rest.men[QUEEN] == 0 && rest.men[ROOK] == 0 &&
                          rest.men[KNIGHT] + rest.men[BISHOP] == 0;
    return material_edge_is_clean(edge) || exchange ? BALANCE_CLEAN : BALANCE_MIXED;
}

// The side with more points; if it is close, the one with the dearest surplus, as players put it.
static Color richer_side(const Position *position, Color if_level) {
    const MaterialEdge edge = material_edge_of(position, WHITE);
    const int surpluses[] = {edge.men[QUEEN], edge.men[ROOK], edge.men[KNIGHT] + edge.men[BISHOP],
                             edge.men[PAWN]};
    const int points = material_edge_points(edge);
    const int pieces = edge.men[KNIGHT] + edge.men[BISHOP];
    if (abs(points) > 1 || (points != 0 && abs(pieces) > 1)) {
        return points > 0 ? WHITE : BLACK;
    }
    for (size_t i = 0; i < ARRAY_LENGTH(surpluses); i++) {
        if (surpluses[i] != 0) {
            return surpluses[i] > 0 ? WHITE : BLACK;
        }
    }
    return if_level;
}

static Claim count_material(const Study *study, int ply, const char *const variants[]) {
    const Position *position = &study->best->positions[ply];
    const Color side = richer_side(position, study->side);
    const MaterialEdge edge = material_edge_of(position, side);
    const Balance balance = balance_of(edge);
    Claim claim =
        claim_make(CLAIM_MATERIAL, side, SECTION_ADVANTAGE,
                   balance == BALANCE_LEVEL ? LEVEL_MATERIAL_WEIGHT : MATERIAL_EDGE_WEIGHT);
    claim.stage = STAGE_LEAD;
    claim.after = variation_start(study->best, ply);
    claim.details.variant = variants[balance];
    claim_set_material(&claim, edge);
    claim_add_amount(&claim, "points", material_edge_points(edge));
    claim_cover(&claim, FACT_MATERIAL, 0);
    return claim;
}

// Extra material that the verdict does not reflect needs a word, or the two seem to disagree.
static void note_compensation(const Study *study, Claim *claim) {
    const Standing standing = variation_standing(study->best, claim->side);
    if (claim_is_variant(claim, "ahead") && standing <= STANDING_LEVEL) {
        claim->details.variant = standing == STANDING_LEVEL ? "ahead_but_level" : "ahead_but_worse";
    }
}

// The ply from which the count holds: 0, unless an exchange is under way or the line soon takes the
// surplus back. -1 if the line does not show.
static int ply_to_count_at(const Study *study) {
    const Variation *best = study->best;
    const int settled = variation_settles_at(best, 0);
    if (settled < 0) {
        return -1;
    }
    const int ahead = material_lead(study->position, WHITE);
    if (material_lead(&best->positions[settled], WHITE) != ahead) {
        if (ahead != 0) {
            return settled;
        }
        // From level material, what the line gives up or picks up is a matter for the plan.
        return variation_captures(best, 0) ? -1 : 0;
    }
    const Color richer = ahead > 0 ? WHITE : BLACK;
    for (int ply = settled; ahead != 0 && ply >= 0 && ply <= SURPLUS_MUST_LAST_PLIES;
         ply = variation_settles_at(best, ply + 1)) {
        const int left = material_lead(&best->positions[ply], richer);
        if (left <= 0 || left < abs(ahead) - 1) {
            return ply;
        }
    }
    return 0;
}

Claim material_count(const Study *study, int ply) {
    static const char *const PLAIN[BALANCE_COUNT] = {"level", "ahead", "imbalance"};
    return count_material(study, ply, PLAIN);
}

// Whether the lead that one side has already matters more than what `side` is about to win.
static bool is_small_change(const Study *study, Color side, const Gain *gain) {
    const int ahead = material_lead(study->position, side);
    return (gain->points < piece_type_points(KNIGHT) || gain->points < ahead) && ahead > 1 &&
           variation_standing(study->best, side) >= STANDING_CLEARLY_BETTER;
}

// A combination that turns level material into an even imbalance, such as a rook for two pieces.
static bool add_new_imbalance(Study *study) {
    const int ply = variation_settles_at(study->best, 0);
    if (ply <= 0 || ply > study_line_plies(study) + 1 || !variation_captures(study->best, 0) ||
        !material_edge_is_level(material_edge_of(study->position, WHITE))) {
        return false;
    }
    const Claim claim = material_count(study, ply);
    return claim_is_variant(&claim, "imbalance") &&
           abs(material_edge_points(claim.details.material)) <= 1 && study_add(study, &claim);
}

// A count in the middle of a combination would be out by a piece a few moves later.
static bool count_lasts(const Variation *line, int ply) {
    const int counted = material_lead(&line->positions[ply], WHITE);
    for (int later = variation_settles_at(line, ply + 1);
         later > 0 && later <= ply + COUNT_MUST_LAST_PLIES;
         later = variation_settles_at(line, later + 1)) {
        const int points = material_lead(&line->positions[later], WHITE);
        // A lead that grows for the side that is better is still its lead.
        const bool grows =
            (points - counted) * counted > 0 && counted * variation_centipawns(line, WHITE) > 0;
        if (abs(points - counted) >= piece_type_points(KNIGHT) && !grows) {
            return false;
        }
    }
    return true;
}

// The sentence on the gain then shows a recapture that the best line has not, so a count would
// differ.
static bool leaves_out_recapture(Study *study, Color side, const Gain *gain) {
    Claim claim = claim_make(CLAIM_WINS_MATERIAL, side, SECTION_PLAN, 0);
    claim.line = variation_start(study->best, gain->plies);
    claim_set_material(&claim, gain->material);
    return recapture_add(study, &claim);
}

static void count_after_gain(Study *study, Color side, const Gain *gain) {
    static const char *const RESULT[BALANCE_COUNT] = {"leaves_level", "leaves_ahead",
                                                      "leaves_imbalance"};
    // The count may be read after the gain, so it says that it is made before.
    static const char *const SO_FAR[BALANCE_COUNT] = {"level", "already_ahead",
                                                      "already_imbalance"};
    if (is_small_change(study, side, gain)) {
        const Claim lead = count_material(study, 0, SO_FAR);
        study_add(study, &lead);
        return;
    }
    if (leaves_out_recapture(study, side, gain)) {
        return;
    }
    Claim claim = count_material(study, gain->plies, RESULT);
    claim.section = SECTION_PLAN;
    claim.stage = STAGE_BODY;
    claim.weight = WEIGHT_IMPORTANT - 2;
    claim.needs = (Fact){FACT_GAIN, (int)side};
    // Getting the material back says as much.
    if (claim_is_variant(&claim, "leaves_level") && best_move_takes_back(study, gain)) {
        claim.weight = WEIGHT_DETAIL / 2;
    }
    const bool takes_back = side == study->side && best_move_takes_back(study, gain);
    const bool idle = claim.side == side && !takes_back &&
                      material_edge_points(claim.details.material) >= OVERWHELMING_POINTS;
    // From level material, the gain already says it all.
    if (!idle &&
        (takes_back || !material_edge_is_level(material_edge_of(study->position, WHITE)))) {
        study_add(study, &claim);
    }
    // Where a graver threat takes the place of the loss, the count still explains the verdict.
    if (side != study->side && claim.side == side && gain->plies <= COUNTING_MAX_PLIES) {
        Claim count = material_count(study, gain->plies);
        claim_cover(&count, FACT_GAIN, (int)side);
        count.weight = claim.weight - 1;
        study_add(study, &count);
    }
}

void detect_material(Study *study) {
    Color side;
    Gain gain;
    // "Then" can follow a recapture only if the count is made straight after it.
    if (best_line_gain(study, &side, &gain) &&
        !(side == study->side && gain.plies > 1 && best_move_takes_back(study, &gain))) {
        count_after_gain(study, side, &gain);
        return;
    }
    if (add_new_imbalance(study)) {
        return;
    }
    int ply = ply_to_count_at(study);
    // A long line is not worth following for the count alone, nor is one that begins quietly.
    const bool quiet = !variation_captures(study->best, 0) && !variation_captures(study->best, 1) &&
                       !variation_captures(study->best, 2);
    if (ply > 0 && !count_lasts(study->best, ply)) {
        ply = -1;
    }
    if (ply < 0 || ply > COUNTING_MAX_PLIES || quiet) {
        const int ahead = material_lead(study->position, WHITE);
        const bool agrees = ahead * variation_standing(study->best, WHITE) > 0;
        ply = agrees && !variation_captures(study->best, 0) ? 0 : ply;
    }
    if (ply >= 0 && ply <= study_line_plies(study)) {
        Claim claim = material_count(study, ply);
        note_compensation(study, &claim);
        claim.is_aside = claim_is_variant(&claim, "level");
        if (!claim.is_aside || ply <= COUNTING_MAX_PLIES) {
            study_add(study, &claim);
        }
    }
}
