// A slow threat: one move that would do the opponent far more good than any other, though it wins
// nothing at once. A quiet best move is often played for no other reason.
#include "explain/board.h"
#include "explain/contrast/defence.h"
#include "explain/contrast/move_point.h"
#include "explain/contrast/refutation.h"
#include "explain/detectors/detectors.h"
#include "explain/plans/evidence.h"
#include "explain/plans/move_view.h"
#include "explain/plans/purposes.h"
#include "explain/probe.h"

enum {
    // About twice what the turn alone is worth.
    DANGER_STAKE_CP = 70,
    // The move does so much better than the opponent's next best.
    DANGER_MARGIN_CP = 40,
    // A sentence that only gives a line needs more than this to show for it.
    LINE_STAKE_CP = 120,
    GRAVE_STAKE_CP = 160,
    // A small search may overrate a position, so it has to see this much to call it won.
    SURE_WIN_CP = 350,
    STAKE_PER_POINT_CP = 80,
    // Two searches of one position differ by about this much.
    READY_REPLY_SLACK_CP = 30,
    SAMPLE_PLIES = 3,
    DANGER_PLIES = 5,
    DANGER_WEIGHT = WEIGHT_REASON + 2,
    ANSWER_WEIGHT = WEIGHT_REASON + 1,
};

static bool has_spoken_threat(const Study *study) {
    const Claim *threat = claim_list_find(&study->claims, CLAIM_THREAT);
    return threat && threat->weight > WEIGHT_DETAIL;
}

static bool leaves_time_to_look(const Study *study) {
    const Variation *best = study->best;
    return best->score.kind != SCORE_MATE && !variation_captures(best, 0) &&
           !variation_checks(best, 0) && !has_spoken_threat(study) &&
           best_move_namer(study)->weight < WEIGHT_POINT && !study_is_lost(study);
}

// A pass may cost much just because it misses a chance. Then the opponent's best only defends, or
// is one move of many.
static bool is_dangerous(Study *study, const Variation *passed) {
    const Move move = passed->line.moves[0];
    if (passed->score.kind == SCORE_MATE || study_shortfall(study, passed) < DANGER_STAKE_CP ||
        variation_standing(passed, study->opponent) <= STANDING_LEVEL ||
        (study->best->line.length > 1 && study->best->line.moves[1] == move)) {
        return false;
    }
    const Variation *next = probe_without(study, &passed->after, move, PROBE_NORMAL);
    return next &&
           study_shortfall(study, passed) - study_shortfall(study, next) >= DANGER_MARGIN_CP;
}

static bool tell_by_threat(Study *study, const Variation *passed, Claim *claim) {
    Threat threat;
    if (variation_captures(passed, 0) || !move_point_threat(study, passed, 0, &threat) ||
        !move_point_is_telling(passed, &threat)) {
        return false;
    }
    *claim = threat_claim(&threat, CLAIM_CREATES_THREAT);
    return true;
}

// To be attacked is no danger in itself, and neither is an even trade.
static bool does_harm(const Study *study, const Claim *purpose) {
    switch (purpose->kind) {
    case CLAIM_PRESSURE:
        return !claim_is_variant(purpose, "attacks") && !claim_is_variant(purpose, "undefended") &&
               !claim_is_variant(purpose, "tempo") && !claim_is_variant(purpose, "drives_away") &&
               purpose->weight >= MERIT_GOOD;
    case CLAIM_TRADE:
        return purpose_does_damage(purpose);
    default:
        return claim_is_variant(purpose, "joins") || purpose_is_idea(study, purpose, MERIT_GOOD);
    }
}

static bool tell_by_purpose(const Study *study, const Variation *passed, Claim *claim) {
    Purposes purposes;
    purposes_find(study, passed, 0, &purposes);
    for (int i = 0; i < purposes.count; i++) {
        *claim = purposes.claims[i];
        if (does_harm(study, claim)) {
            return true;
        }
        if (variation_captures(passed, 0) || claim->kind == CLAIM_PROTECTS) {
            return false;
        }
    }
    return false;
}

static void make_danger(const Study *study, const Variation *passed, Claim *claim) {
    const Move move = passed->line.moves[0];
    *claim = claim_make(CLAIM_DANGER, study->opponent, SECTION_PLAN, DANGER_WEIGHT);
    claim->after = passed->after;
    claim_add_man(claim, study->position, move_from(move));
    claim_add_square(claim, move_destination(move));
    claim_add_move_arrow(claim, ARROW_THREAT, move);
    claim_set_score(claim, passed->score, study->opponent);
}

static bool tell_by_gain(const Study *study, const Variation *passed, Claim *claim) {
    Gain gain;
    if (!variation_gain_within(passed, study->opponent, study_line_plies(study), &gain) ||
        study_shortfall(study, passed) < gain.points * STAKE_PER_POINT_CP) {
        return false;
    }
    make_danger(study, passed, claim);
    claim->details.variant = "material";
    claim->line = variation_start(passed, gain.plies);
    claim_set_material(claim, gain.material);
    return true;
}

static bool tell_by_line(const Study *study, const Variation *passed, Claim *claim) {
    make_danger(study, passed, claim);
    const bool ends_in_check = variation_checks(passed, DANGER_PLIES - 1);
    claim->line = ends_in_check ? variation_start(passed, DANGER_PLIES)
                                : variation_sample(passed, 0, SAMPLE_PLIES);
    Standing standing = variation_standing(passed, study->opponent);
    if (standing == STANDING_WINNING &&
        variation_centipawns(passed, study->opponent) < SURE_WIN_CP) {
        standing = STANDING_CLEARLY_BETTER;
    }
    claim_add_amount(claim, "standing", study->opponent == WHITE ? standing : -standing);
    return study_shortfall(study, passed) >= LINE_STAKE_CP && claim->line.length > 0 &&
           standing > variation_standing(study->best, study->opponent);
}

static bool tell_danger(Study *study, const Variation *passed, Claim *claim) {
    return tell_by_gain(study, passed, claim) || tell_by_threat(study, passed, claim) ||
           tell_by_purpose(study, passed, claim) || tell_by_line(study, passed, claim);
}

static void add_motif(Study *study, const Variation *passed, const Claim *told) {
    Claim motif;
    if (told->kind == CLAIM_DANGER && told->details.has_material &&
        motif_behind(study, passed, study->opponent, told, &motif)) {
        motif.weight = DANGER_WEIGHT - 1;
        motif.stage = STAGE_SETTING;
        motif.needs = (Fact){FACT_THREAT, (int)study->opponent};
        study_add(study, &motif);
    }
}

// Whether the opponent's move would set one more man on the piece that the best move takes away.
static bool is_aimed_at_mover(const Study *study, const Variation *passed) {
    const Square mover = move_from(study->best->line.moves[0]);
    const PieceType type = piece_type(study->position->board[mover]);
    return type != PAWN && type != KING &&
           bitboard_count(board_attackers(&passed->positions[1], mover, study->opponent)) >
               bitboard_count(board_attackers(study->position, mover, study->opponent));
}

// How the best move meets it: `parries` if the board does not show how.
static bool find_answer(const Study *study, const Variation *passed, Claim *claim) {
    const Threat threat = {.passed = passed,
                           .gain = {.points = piece_type_points(PAWN)},
                           .plies = int_min(DANGER_PLIES, passed->line.length)};
    if (!threat_defence(&threat, study->best, claim)) {
        return false;
    }
    if (claim_is_variant(claim, "parries") || claim_is_variant(claim, "counterattacks")) {
        claim->details.variant = is_aimed_at_mover(study, passed) ? "steps_away" : "parries";
        claim->man_count = 1;
    }
    return true;
}

// A natural move, or a threat of its own, needs no lesser danger to account for it.
static bool speaks_for_itself(Study *study) {
    Purposes reasons;
    evidence_find_reasons(study, study->best, &reasons);
    return best_move_namer(study)->kind != CLAIM_BEST_MOVE ||
           (reasons.count > 0 && reasons.claims[0].weight >= MERIT_STRONG);
}

// Beside such a move, what the pass costs is counted from the next best, since the rest of it is
// the chance missed.
static bool is_grave(const Study *study, const Variation *passed) {
    const Variation *next = &study->lines[study->line_count > 1 ? 1 : 0];
    return study_shortfall(study, passed) - study_shortfall(study, next) >= GRAVE_STAKE_CP;
}

// Where the board does not show how the best move meets `move`, the reply that it has ready does.
static bool find_ready_reply(Study *study, Move move, Claim *claim) {
    const Line path = variation_start(study->best, 1);
    const Variation *tried = probe_move(study, &path, move, PROBE_NORMAL);
    if (!tried || tried->line.length < 2 || study_shortfall(study, tried) > READY_REPLY_SLACK_CP) {
        return false;
    }
    const Move reply = tried->line.moves[1];
    *claim = claim_make(CLAIM_RESTRAINS, study->side, SECTION_PLAN, ANSWER_WEIGHT);
    claim->details.variant = "ready_reply";
    claim->line = (Line){.length = 3, .moves = {path.moves[0], move, reply}};
    claim_add_man(claim, study->position, move_from(path.moves[0]));
    claim_add_square(claim, move_destination(path.moves[0]));
    claim_add_move_arrow(claim, ARROW_MOVE, path.moves[0]);
    claim_add_move_arrow(claim, ARROW_THREAT, move);
    claim_add_move_arrow(claim, ARROW_MOVE, reply);
    claim_cover(claim, FACT_KIND, CLAIM_STOPS_THREAT);
    return true;
}

static void add_answer(Study *study, Claim *answer) {
    answer->weight = ANSWER_WEIGHT;
    answer->role = study_advice_role(study);
    answer->stage = STAGE_LEAD;
    answer->needs = (Fact){FACT_THREAT, (int)study->opponent};
    claim_cover(answer, FACT_BEST_MOVE, 0);
    if (claim_list_find(&study->claims, CLAIM_PREVENTS)) {
        claim_cover(answer, FACT_MOVE_PURPOSE, study->best->line.moves[0]);
    }
    study_add(study, answer);
}

void detect_danger(Study *study) {
    if (!leaves_time_to_look(study)) {
        return;
    }
    const Variation *passed = probe_pass(study, NULL, PROBE_NORMAL);
    Claim claim;
    if (!passed || passed->line.length == 0 || !is_dangerous(study, passed) ||
        !tell_danger(study, passed, &claim)) {
        return;
    }
    Claim answer;
    if (!find_answer(study, passed, &answer)) {
        return; // the best line gives up as much
    }
    const bool is_vague = claim_is_variant(&answer, "parries");
    const bool has_other_reason = is_vague && speaks_for_itself(study);
    if (has_other_reason && !is_grave(study, passed)) {
        return;
    }
    claim.role = ROLE_WISH;
    claim.weight = DANGER_WEIGHT;
    claim.stage = STAGE_SETTING;
    claim_cover(&claim, FACT_THREAT, (int)study->opponent);
    if (!study_add(study, &claim)) {
        return;
    }
    add_motif(study, passed, &claim);
    if (best_move_namer(study)->kind != CLAIM_BEST_MOVE || has_other_reason) {
        return;
    }
    if (!is_vague || find_ready_reply(study, passed->line.moves[0], &answer)) {
        add_answer(study, &answer);
    }
}

// The same for an outright threat, which the best move is only said to deal with.
void detect_ready_reply(Study *study) {
    const Claim *defence = claim_list_find(&study->claims, CLAIM_STOPS_THREAT);
    if (!has_spoken_threat(study) || !defence || !claim_is_variant(defence, "parries") ||
        variation_captures(study->best, 0) || best_move_namer(study)->weight > ANSWER_WEIGHT ||
        purposes_merit(study, study->best, 0) >= MERIT_STRONG) {
        return;
    }
    const Line *told = &claim_list_find(&study->claims, CLAIM_THREAT)->line;
    const Move threat = told->moves[1];
    Claim claim;
    const bool is_carried_out =
        variation_captures(study->best, 1) && study->best->line.moves[1] == threat;
    // The reader has just seen the threat's own line fail, so its reply would explain nothing.
    if (!is_carried_out && find_ready_reply(study, threat, &claim) &&
        (told->length <= 2 || told->moves[2] != claim.line.moves[2])) {
        add_answer(study, &claim);
    }
}
