#include "explain/plans/purposes.h"

#include "explain/last_capture.h"
#include "explain/plans/horizon.h"
#include "explain/plans/rules.h"

enum {
    CANDIDATE_LIMIT = 16,
    CP_PER_MERIT = 4,
    TRACED_MERIT_LIMIT = 8,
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
    // Nobody gives check for the sake of a file, a better square or keeping a pawn.
    if (view->after->checkers &&
        (claim->kind == CLAIM_IMPROVES_PIECE || claim->kind == CLAIM_MAKES_ROOM ||
         claim_is_variant(claim, "supports") || claim_is_variant(claim, "guards_loose") ||
         claim->kind == CLAIM_AVOIDS_TRADE || claim_is_variant(claim, "bypasses") ||
         claim_is_variant(claim, "gains_centre") || claim_is_variant(claim, "closes_centre") ||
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
        return false; // it comes last, and is kept for reasons.c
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

// A piece is faulted for its square only if the reader can see it there.
static bool faults_unseen_piece(const Study *study, const Claim *claim) {
    return (claim_is_variant(claim, "worst") || claim_is_variant(claim, "scope")) &&
           study->position->board[claim->men[0].square] != claim->men[0].piece;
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
    move_view_init(&view, line, ply, last_capture_in(&study->game, &line->after).square);
    if (ply == 0 && line->after.length == 0) {
        view.wishes = wishes_against(study, line);
    }
    Candidates candidates = {.count = 0};
    for (size_t topic = 0; topic < ARRAY_LENGTH(TOPICS); topic++) {
        for (size_t i = 0; i < TOPICS[topic]->count; i++) {
            Claim claim;
            if (apply_rule(&TOPICS[topic]->rules[i], &view, &claim) &&
                !faults_unseen_piece(study, &claim)) {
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

static bool is_told_to_move_king(const Study *study, Color side) {
    const Move best = study->best->line.moves[0];
    return move_from(best) == position_king(study->position, side) &&
           move_kind(best) != MOVE_CASTLING;
}

bool purpose_is_idea(const Study *study, const Claim *purpose, int merit) {
    switch (purpose->kind) {
    case CLAIM_KING_ATTACK:
        if (claim_is_variant(purpose, "spoils_castling")) {
            return !is_told_to_move_king(study, color_opponent(purpose->side));
        }
        return claim_is_variant(purpose, "joins") &&
               variation_standing(study->best, purpose->side) >= STANDING_CLEARLY_BETTER;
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

bool purpose_only_trades(const Claim *purpose) {
    return purpose->kind == CLAIM_TRADE &&
           (claim_is_variant(purpose, "pawns") || claim_is_variant(purpose, "piece") ||
            claim_is_variant(purpose, "series") || claim_is_variant(purpose, "all_rooks"));
}

bool purpose_does_damage(const Claim *purpose) {
    static const char *const VARIANTS[] = {"breaks_cover",     "doubles_pawns",
                                           "isolates_pawn",    "series_isolates",
                                           "wins_bishop_pair", "spoils_castling"};
    for (size_t i = 0; i < ARRAY_LENGTH(VARIANTS) && purpose->kind == CLAIM_TRADE; i++) {
        if (claim_is_variant(purpose, VARIANTS[i])) {
            return true;
        }
    }
    return false;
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
