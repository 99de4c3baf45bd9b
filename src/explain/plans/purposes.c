#include "explain/plans/purposes.h"

#include "chess/exchange.h"
#include "explain/detectors/detectors.h"
#include "explain/plans/plans.h"
#include "explain/plans/rules.h"

enum {
    CANDIDATE_LIMIT = 16,
    CP_PER_MERIT = 4,
    TRACED_MERIT_LIMIT = 8,
    // Below the sentence that names the move, and above most lasting features.
    FURTHER_PURPOSE_WEIGHT = WEIGHT_IMPORTANT - 8,
};

typedef struct Candidates {
    Claim claims[CANDIDATE_LIMIT]; // by falling merit
    int count;
} Candidates;

static void insert_candidate(Candidates *candidates, const Claim *claim) {
    if (candidates->count == CANDIDATE_LIMIT) {
        return;
    }
    int place = candidates->count++;
    for (; place > 0 && candidates->claims[place - 1].weight < claim->weight; place--) {
        candidates->claims[place] = candidates->claims[place - 1];
    }
    candidates->claims[place] = *claim;
}

static bool apply_rule(const PurposeRule *rule, const MoveView *view, Claim *claim) {
    if ((view->is_doomed && !rule->survives_capture) || !rule->find(view, claim)) {
        return false;
    }
    // Nobody gives check for the sake of a file or a better square.
    if (view->after->checkers &&
        (claim->kind == CLAIM_IMPROVES_PIECE || claim->kind == CLAIM_MAKES_ROOM ||
         claim->kind == CLAIM_AVOIDS_TRADE ||
         (claim->kind == CLAIM_TAKES_FILE && !claim_is_variant(claim, "seventh")))) {
        return false;
    }
    if (rule->groups == 0) {
        return true;
    }
    const int gain = move_view_gain(view, rule->groups);
    claim->weight += int_min(gain / CP_PER_MERIT, TRACED_MERIT_LIMIT);
    claim_add_amount(claim, "centipawns", gain);
    return gain > 0;
}

static bool repeats(const Purposes *purposes, const Claim *claim) {
    if (claim_is_variant(claim, "check")) {
        return false; // it comes last, and is kept for put_check_first()
    }
    for (int i = 0; i < purposes->count; i++) {
        const Claim *earlier = &purposes->claims[i];
        const bool same_target = earlier->man_count > 1 && claim->man_count > 1 &&
                                 earlier->men[1].square == claim->men[1].square;
        // Developing a piece is improving it, unless it goes on from there.
        const bool implied = earlier->kind == CLAIM_DEVELOPS && claim->kind == CLAIM_IMPROVES_PIECE;
        const bool same_square = earlier->square_count > 1 && claim->square_count > 1 &&
                                 earlier->squares[1] == claim->squares[1];
        if (earlier->kind == claim->kind || same_target || same_square || implied) {
            return true;
        }
    }
    return false;
}

static Square last_capture_before(const Study *study, const Variation *line) {
    Position before;
    Move last = game_last_move(&study->game, &before);
    if (line->after.length > 0) {
        const Line earlier = line_slice(&line->after, 0, line->after.length - 1);
        line_replay(study->position, &earlier, &before);
        last = line->after.moves[earlier.length];
    }
    return last != MOVE_NONE && position_is_capture(&before, last) ? move_to(last) : NO_SQUARE;
}

static Line wishes_against(const Study *study, const Variation *line) {
    Line wishes = {0};
    for (int i = 0; i < study->line_count; i++) {
        const Line *other = &study->lines[i].line;
        for (int ply = 1; ply < int_min(FOLLOW_UP_PLIES, other->length); ply += 2) {
            if (!plan_answers_with(line, other->moves[ply])) {
                wishes = line_extend(&wishes, other->moves[ply]);
            }
        }
    }
    return wishes;
}

void purposes_find(const Study *study, const Variation *line, int ply, Purposes *purposes) {
    static const PurposeRules *const TOPICS[] = {
        &TRADE_RULES,      &DEVELOPMENT_RULES, &PAWN_PLAY_RULES, &ROOK_PLAY_RULES,
        &PIECE_PLAY_RULES, &PRESSURE_RULES,    &SAFETY_RULES,    &RESTRAINT_RULES,
    };
    purposes->count = 0;
    if (ply >= line->line.length || line->line.moves[ply] == MOVE_NULL ||
        variation_promotes(line, ply)) {
        return;
    }
    MoveView view;
    move_view_init(&view, line, ply, last_capture_before(study, line));
    if (ply == 0 && line->after.length == 0) {
        view.wishes = wishes_against(study, line);
    }
    Candidates candidates = {.count = 0};
    for (size_t topic = 0; topic < ARRAY_LENGTH(TOPICS); topic++) {
        for (size_t i = 0; i < TOPICS[topic]->count; i++) {
            Claim claim;
            if (apply_rule(&TOPICS[topic]->rules[i], &view, &claim)) {
                insert_candidate(&candidates, &claim);
            }
        }
    }
    for (int i = 0; i < candidates.count && purposes->count < PURPOSE_LIMIT; i++) {
        if (!repeats(purposes, &candidates.claims[i])) {
            purposes->claims[purposes->count++] = candidates.claims[i];
        }
    }
}

static bool has_second_reason(const Study *study, const Claim *namer) {
    for (int i = 0; i < study->claims.count; i++) {
        const Claim *claim = &study->claims.claims[i];
        if (claim->role == ROLE_AGAIN && claim->kind != namer->kind) {
            return true;
        }
    }
    return false;
}

bool purposes_include(const Purposes *purposes, const Claim *purpose) {
    const bool captures = purpose->kind == CLAIM_RECAPTURE || purpose->kind == CLAIM_TRADE;
    for (int i = 0; i < purposes->count; i++) {
        const Claim *other = &purposes->claims[i];
        const bool same_variant =
            !purpose->details.variant || claim_is_variant(other, purpose->details.variant);
        const bool same_target = other->man_count > 1 && purpose->man_count > 1
                                     ? other->men[1].square == purpose->men[1].square
                                     : same_variant;
        if (other->kind == purpose->kind && same_target && (same_variant || !captures)) {
            return true;
        }
    }
    return false;
}

bool purpose_is_idea(const Study *study, const Claim *purpose, int merit) {
    switch (purpose->kind) {
    case CLAIM_KING_ATTACK:
        return claim_is_variant(purpose, "spoils_castling") ||
               (claim_is_variant(purpose, "joins") &&
                variation_standing(study->best, purpose->side) >= STANDING_CLEARLY_BETTER);
    case CLAIM_PAWN_BREAK:
    case CLAIM_BLOCKADES:
    case CLAIM_PRESSURE:
    case CLAIM_IMPROVES_PIECE:
    case CLAIM_TAKES_FILE:
    case CLAIM_PAWN_ADVANCE:
        return purpose->weight >= merit;
    case CLAIM_OFFERS_TRADE:
        return claim_is_variant(purpose, "ahead") || claim_is_variant(purpose, "bad_bishop");
    case CLAIM_TRADE:
        return !claim_is_variant(purpose, "piece") && !claim_is_variant(purpose, "pawns") &&
               !claim_is_variant(purpose, "queens") && !claim_is_variant(purpose, "attacked") &&
               !claim_is_variant(purpose, "attacked_pawn") && purpose->weight > MERIT_PLAIN;
    default:
        return false;
    }
}

int purposes_merit(const Study *study, const Variation *line, int ply) {
    Purposes purposes;
    purposes_find(study, line, ply, &purposes);
    return purposes.count > 0 ? purposes.claims[0].weight : 0;
}

bool purposes_attack_twice(const Study *study, const Variation *line) {
    Purposes purposes;
    purposes_find(study, line, 0, &purposes);
    return purposes.count > 0 && purposes.claims[0].kind == CLAIM_PRESSURE &&
           claim_is_variant(&purposes.claims[0], "both");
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

// What a move saves, takes or hits is what the other detectors explain.
static bool is_news(const Study *study, const Claim *purpose, const Claim *namer) {
    for (int i = 0; i < namer->man_count && purpose->man_count > 1; i++) {
        if (namer->men[i].square == purpose->men[1].square) {
            return false;
        }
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
    case CLAIM_PRESSURE:
        return claim_is_variant(purpose, "pins") ||
               !claim_list_find(&study->claims, CLAIM_CREATES_THREAT);
    case CLAIM_PAWN_ADVANCE:
        return !claim_is_variant(purpose, "kingside_space") &&
               !claim_is_variant(purpose, "queenside_space");
    case CLAIM_RESTRAINS:
    case CLAIM_PREPARES_PUSH:
    case CLAIM_MAKES_ROOM:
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
    for (int i = 0; i < purposes->count && purposes->claims[i].weight > MERIT_FAIR; i++) {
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
    if (variation_standing(study->best, study->side) == STANDING_LOST) {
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
    if (purpose->weight >= MERIT_FAIR) {
        purpose->weight = namer->weight - 1;
        purpose->stage = STAGE_LEAD;
        purpose->needs = (Fact){FACT_OTHER_MOVES, 0};
        study_add(study, purpose);
    }
}

// To say that a move trades is not to say why, and one move among equals needs a strong purpose.
static bool is_a_reason(const Claim *purpose, const Claim *namer) {
    const bool only_trades =
        purpose->kind == CLAIM_TRADE &&
        (claim_is_variant(purpose, "pawns") || claim_is_variant(purpose, "piece") ||
         claim_is_variant(purpose, "series") || claim_is_variant(purpose, "all_rooks"));
    const int merit = claim_is_variant(namer, "free_choice") ? MERIT_GOOD + MERIT_STEP : MERIT_GOOD;
    return purpose->weight >= merit && !only_trades;
}

// A king that has one good way out of check, or that is lost, takes it to avoid the others.
static bool only_flees_check(const Study *study, const Claim *purpose) {
    if (!study->position->checkers || piece_type(purpose->men[0].piece) != KING ||
        variation_captures(study->best, 0)) {
        return false;
    }
    return variation_standing(study->best, study->side) == STANDING_LOST ||
           (purpose->kind == CLAIM_ACTIVATES_KING &&
            claim_list_find(&study->claims, CLAIM_ONLY_MOVE));
}

// Beside a piece that falls at once, whatever else a quiet move does is no reason for it.
static bool lets_a_piece_go(const Variation *line) {
    return !variation_captures(line, 0) && variation_captures(line, 1) &&
           exchange_at_least(&line->positions[1], line->line.moves[1], 2 * EXCHANGE_PAWN);
}

void detect_purpose(Study *study) {
    const Claim *namer = best_move_namer(study);
    if (!namer || study->best->score.kind == SCORE_MATE) {
        return;
    }
    Purposes purposes;
    purposes_find(study, study->best, 0, &purposes);
    put_check_first(study, &purposes);
    // A faint purpose is true, but hardly why the search chose the move; least of all when lost.
    const bool lost = variation_standing(study->best, study->side) == STANDING_LOST;
    if (purposes.count == 0 ||
        purposes.claims[0].weight < (lost ? MERIT_GOOD + MERIT_STEP : MERIT_FAIR - MERIT_STEP)) {
        return;
    }
    // Where other moves do as well, a small merit is not why this one came first.
    if (claim_is_variant(namer, "free_choice") &&
        purposes.claims[0].weight < MERIT_GOOD - MERIT_STEP) {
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
    } else if (gives_no_reason(namer, &purposes.claims[0])) {
        const int least = is_a_reason(&purposes.claims[0], namer) ? WEIGHT_REASON : 0;
        add_lead(study, &purposes, role_of_best_move(study), int_max(namer->weight + 1, least));
    } else if (namer->weight < WEIGHT_POINT && namer->kind != CLAIM_GAMBIT &&
               !claim_is_variant(namer, "forced") &&
               !claim_covers(namer, (Fact){FACT_GAIN, (int)study->side})) {
        add_afterthought(study, &purposes, namer);
    }
}
