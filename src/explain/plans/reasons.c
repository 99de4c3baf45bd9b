// The reason that is given for the best move, out of all that it does.
#include "chess/exchange.h"
#include "explain/detectors/detectors.h"
#include "explain/plans/evidence.h"
#include "explain/plans/move_view.h"

enum {
    // Below the sentence that names the move, and above most lasting features.
    FURTHER_PURPOSE_WEIGHT = WEIGHT_IMPORTANT - 8,
};

static bool has_second_reason(const Study *study, const Claim *namer) {
    for (int i = 0; i < study->claims.count; i++) {
        const Claim *claim = &study->claims.claims[i];
        if (claim->role == ROLE_AGAIN && claim->kind != namer->kind) {
            return true;
        }
    }
    return false;
}

// Whether a claim of move_point.h says the same in other words.
static bool has_twin(const Study *study, const Claim *purpose) {
    const Claim *prevention = claim_list_find(&study->claims, CLAIM_PREVENTS);
    if (purpose->kind == CLAIM_RESTRAINS) {
        return prevention && purpose->square_count > 1 &&
               prevention->squares[0] == purpose->squares[1];
    }
    return purpose->kind == CLAIM_PREPARES_PUSH && claim_list_find(&study->claims, CLAIM_PREPARES);
}

static void add_lead(Study *study, const Purposes *purposes, MoveRole role, int weight) {
    Claim lead = purposes->claims[0];
    lead.role = role;
    lead.weight = weight;
    lead.stage = STAGE_LEAD;
    claim_cover(&lead, FACT_KIND, (int)lead.kind);
    if (lead.after.length == 0 && lead.line.moves[0] == study->best->line.moves[0]) {
        claim_cover(&lead, FACT_BEST_MOVE, 0);
    }
    if (has_twin(study, &lead)) {
        claim_cover(&lead, FACT_MOVE_PURPOSE, lead.line.moves[0]);
    }
    if (lead.kind == CLAIM_RECAPTURE) {
        claim_cover(&lead, FACT_GAIN, (int)lead.side);
    }
    study_add(study, &lead);

    if (purposes->count > 1 && purposes->claims[1].weight >= MERIT_GOOD &&
        !has_second_reason(study, &lead)) {
        Claim further = purposes->claims[1];
        further.role = ROLE_CONTINUED;
        further.weight = int_min(FURTHER_PURPOSE_WEIGHT, weight - 1);
        further.stage = STAGE_LEAD;
        further.needs = (Fact){FACT_KIND, (int)lead.kind};
        claim_cover(&further, FACT_KIND, (int)further.kind);
        study_add(study, &further);
    }
}

static bool gives_no_reason(const Claim *namer, const Claim *purpose) {
    if (namer->kind != CLAIM_BEST_MOVE || claim_is_variant(namer, "forced")) {
        return false;
    }
    if (claim_is_variant(namer, "takes_back")) {
        return purpose->kind == CLAIM_RECAPTURE;
    }
    // Against a threat, how the move meets it comes first, unless it does so by an exchange.
    return namer->needs.topic == FACT_NONE || purpose->kind == CLAIM_TRADE ||
           purpose->kind == CLAIM_RECAPTURE;
}

// Besides the man that moves.
static bool names_same_man(const Claim *namer, const Claim *purpose) {
    for (int i = 0; i < namer->man_count; i++) {
        for (int j = 1; j < purpose->man_count; j++) {
            if (namer->men[i].square == purpose->men[j].square) {
                return true;
            }
        }
    }
    return false;
}

// What a move saves, takes or hits is what the other detectors explain.
static bool is_news(const Study *study, const Claim *purpose, const Claim *namer) {
    if (names_same_man(namer, purpose) && !claim_is_variant(purpose, "both")) {
        return false;
    }
    if (purpose->kind == CLAIM_RESTRAINS && claim_is_variant(namer, "guards")) {
        return false;
    }
    switch (purpose->kind) {
    case CLAIM_PROTECTS:
        // Of the squares to which a man can flee, it may be the one that guards another.
        return claim_is_variant(namer, "escapes") && claim_is_variant(purpose, "defends");
    case CLAIM_TRADE:
        return claim_is_variant(namer, "parries");
    case CLAIM_RECAPTURE:
    case CLAIM_AVOIDS_TRADE:
        return false;
    case CLAIM_OPENS_DIAGONAL:
        return namer->kind != CLAIM_CREATES_THREAT || !claim_is_variant(purpose, "attacks");
    case CLAIM_PRESSURE:
        return claim_is_variant(purpose, "pins") ||
               !claim_list_find(&study->claims, CLAIM_CREATES_THREAT);
    case CLAIM_PAWN_ADVANCE:
        return !claim_is_variant(purpose, "passer") &&
               !claim_is_variant(purpose, "kingside_space") &&
               !claim_is_variant(purpose, "queenside_space");
    case CLAIM_MAKES_ROOM:
        return claim_is_variant(purpose, "doubles");
    case CLAIM_RESTRAINS:
    case CLAIM_PREPARES_PUSH:
        return namer->kind != CLAIM_PREPARES;
    default:
        return !claim_is_variant(purpose, "check_first") && !claim_is_variant(purpose, "scope");
    }
}

// Another sentence gives the first reason for the move, so only news is added to it.
static void add_afterthought(Study *study, const Purposes *purposes, const Claim *namer) {
    const bool told_at_length =
        namer->kind == CLAIM_CREATES_THREAT && !claim_can_be_continued(namer);
    if (told_at_length || has_second_reason(study, namer)) {
        return;
    }
    // A move that has to be played needs a good second reason, or none.
    const int least = namer->kind == CLAIM_STOPS_THREAT ? MERIT_GOOD : MERIT_FAIR + MERIT_STEP;
    for (int i = 0; i < purposes->count && purposes->claims[i].weight >= least; i++) {
        Claim claim = purposes->claims[i];
        if (is_news(study, &claim, namer)) {
            const bool continues = claim_can_be_continued(namer);
            claim.role = continues ? ROLE_CONTINUED : ROLE_AGAIN;
            claim.stage = continues ? STAGE_LEAD : STAGE_BODY;
            claim.weight = int_min(FURTHER_PURPOSE_WEIGHT, namer->weight - 2);
            claim.needs =
                namer->needs.topic != FACT_NONE ? namer->needs : (Fact){FACT_BEST_MOVE, 0};
            claim_cover(&claim, FACT_KIND, (int)claim.kind);
            study_add(study, &claim);
            return;
        }
    }
}

static bool has_heavier_claim(const Study *study, const Claim *namer) {
    for (int i = 0; i < study->claims.count; i++) {
        const Claim *claim = &study->claims.claims[i];
        if (claim->section == SECTION_PLAN && claim->weight > namer->weight) {
            return true;
        }
    }
    return false;
}

// A quiet move that wins something, with no motif to say how, is first told by what it attacks.
static bool sets_up_gain(const Study *study, const Claim *namer, const Claim *purpose) {
    return namer->kind == CLAIM_WINS_MATERIAL && namer->side == study->side &&
           namer->weight >= WEIGHT_POINT && !variation_captures(study->best, 0) &&
           purpose->kind == CLAIM_PRESSURE && purpose->weight >= MERIT_STRONG &&
           !has_heavier_claim(study, namer);
}

static MoveRole role_of_best_move(const Study *study) {
    if (study_is_lost(study)) {
        return ROLE_BEST_TRY;
    }
    return study->position->checkers ? ROLE_OUT_OF_CHECK : ROLE_ADVISED;
}

// Against a grave threat, a check that does no more is for time.
static void put_check_first(const Study *study, Purposes *purposes) {
    const Claim *threat = claim_list_find(&study->claims, CLAIM_THREAT);
    if (!threat || threat->weight < WEIGHT_POINT || purposes->count == 0 ||
        purposes->claims[0].weight >= MERIT_STRONG) {
        return;
    }
    Claim check = purposes->claims[purposes->count - 1];
    if (claim_is_variant(&check, "check")) {
        check.details.variant = "check_first";
        check.weight = MERIT_GOOD - 1;
        check.needs = (Fact){FACT_THREAT, (int)study->opponent};
        *purposes = (Purposes){.claims = {check}, .count = 1};
    }
}

// Where the other way to take back is refuted, the pawns are beside the point.
static void fit_to_contrast(const Study *study, Claim *purpose) {
    const Claim *tempting = claim_list_find(&study->claims, CLAIM_TEMPTING_MOVE);
    if (purpose->kind == CLAIM_RECAPTURE && tempting &&
        tempting->squares[0] == purpose->squares[0]) {
        purpose->details.variant = NULL;
    }
}

static void add_small_merit(Study *study, Claim *purpose, const Claim *namer) {
    if (purpose->weight >= MERIT_FAIR + MERIT_STEP) {
        purpose->weight = namer->weight - 1;
        purpose->stage = STAGE_LEAD;
        purpose->needs = (Fact){FACT_OTHER_MOVES, 0};
        study_add(study, purpose);
    }
}

// To say that a move trades is not to say why, and one move among equals needs a strong purpose.
static bool is_a_reason(const Claim *purpose, const Claim *namer) {
    const int merit = claim_is_variant(namer, "free_choice") ? MERIT_GOOD + MERIT_STEP : MERIT_GOOD;
    return purpose->weight >= merit && !purpose_only_trades(purpose);
}

// A side that has one good way out of check, or that is lost, takes it to avoid the others.
static bool only_flees_check(const Study *study, const Claim *purpose) {
    if (!study->position->checkers || variation_captures(study->best, 0)) {
        return false;
    }
    if (study_is_lost(study)) {
        return piece_type(purpose->men[0].piece) == KING || purpose->kind == CLAIM_DEVELOPS;
    }
    return purpose->kind == CLAIM_ACTIVATES_KING &&
           claim_list_find(&study->claims, CLAIM_ONLY_MOVE);
}

// Beside a piece that falls at once, whatever else a quiet move does is no reason for it.
static bool lets_a_piece_go(const Variation *line) {
    return !variation_captures(line, 0) && variation_captures(line, 1) &&
           exchange_at_least(&line->positions[1], line->line.moves[1], 2 * EXCHANGE_PAWN);
}

// "Should take the pawn with Qxb5" says it once, where "Qxb5, which takes the pawn" says it twice.
static bool only_takes(const Purposes *purposes, const Claim *namer) {
    return namer->kind == CLAIM_BEST_MOVE && claim_is_variant(namer, "takes") &&
           claim_is_variant(&purposes->claims[0], "takes") &&
           (purposes->count == 1 || purposes->claims[1].weight < MERIT_GOOD);
}

void detect_purpose(Study *study) {
    const Claim *namer = best_move_namer(study);
    if (!namer || study->best->score.kind == SCORE_MATE) {
        return;
    }
    Purposes purposes;
    evidence_find_reasons(study, study->best, &purposes);
    put_check_first(study, &purposes);
    // A faint purpose is true, but hardly why the search chose the move; least of all when lost.
    const bool lost = study_is_lost(study);
    if (purposes.count == 0 ||
        purposes.claims[0].weight < (lost ? MERIT_GOOD + MERIT_STEP : MERIT_FAIR - MERIT_STEP)) {
        return;
    }
    // Where other moves do as well, a small merit is not why this one came first.
    if (claim_is_variant(namer, "free_choice") &&
        purposes.claims[0].weight < MERIT_GOOD + MERIT_STEP) {
        add_small_merit(study, &purposes.claims[0], namer);
        return;
    }
    if (only_flees_check(study, &purposes.claims[0]) || (lost && lets_a_piece_go(study->best))) {
        return;
    }
    fit_to_contrast(study, &purposes.claims[0]);
    if (sets_up_gain(study, namer, &purposes.claims[0])) {
        Claim attack = purposes.claims[0];
        attack.weight = namer->weight + 1;
        attack.stage = STAGE_LEAD;
        study_add(study, &attack);
    } else if (only_takes(&purposes, namer)) {
        best_move_drop_line(study);
    } else if (gives_no_reason(namer, &purposes.claims[0])) {
        const int least = is_a_reason(&purposes.claims[0], namer) ? WEIGHT_REASON : 0;
        add_lead(study, &purposes, role_of_best_move(study), int_max(namer->weight + 1, least));
    } else if (namer->weight < WEIGHT_POINT && namer->kind != CLAIM_GAMBIT &&
               !claim_is_variant(namer, "forced") &&
               !claim_covers(namer, (Fact){FACT_GAIN, (int)study->side})) {
        add_afterthought(study, &purposes, namer);
    }
}
