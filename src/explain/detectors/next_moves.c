// What comes next: what the best move intends, the reply, the follow-up, what another move would
// allow, and the opponent's wish.
#include "explain/detectors/detectors.h"

#include "chess/exchange.h"
#include "explain/contrast/concession.h"
#include "explain/contrast/move_point.h"
#include "explain/plans/evidence.h"
#include "explain/plans/horizon.h"
#include "explain/plans/move_view.h"
#include "explain/plans/plans.h"
#include "explain/plans/purposes.h"
#include "explain/probe.h"

enum {
    INTENTION_WEIGHT = WEIGHT_IMPORTANT - 5,
    NEXT_MOVE_WEIGHT = WEIGHT_FEATURE + 7,
    WISH_WEIGHT = WEIGHT_FEATURE - 2,
    ALLOWED_REPLY_WEIGHT = WEIGHT_FEATURE + 5,
    // A move that is this far behind the best is weaker for a reason.
    WEAKER_MOVE_GAP_CP = 35,
    // With less at stake than this, the opponent's favourite move is one of many.
    WISH_STAKE_CP = 45,
    // A sentence that shows more plies has told how the line goes on.
    SHORT_LINE_PLIES = 2,
    // A longer threat by the reply is worth following only if it wins more than a piece.
    COUNTER_THREAT_PLIES = 3,
    IDEA_MERIT = MERIT_GOOD + 2 * MERIT_STEP,
};

// The most telling purpose of the move at `ply`, if it is an idea that has not been shown yet.
static bool find_idea(const Study *study, const Variation *line, int ply, int merit, Claim *claim) {
    Purposes purposes;
    purposes_find(study, line, ply, &purposes);
    for (int i = 0; i < purposes.count && !plan_is_named(study, line->line.moves[ply]); i++) {
        if (purpose_is_idea(study, &purposes.claims[i], merit)) {
            *claim = purposes.claims[i];
            return true;
        }
        if (purposes.claims[i].kind == CLAIM_RECAPTURE || purposes.claims[i].kind == CLAIM_TRADE) {
            return false;
        }
    }
    return false;
}

// Whether the game is still open enough for ideas to matter.
static bool has_room_for_ideas(const Study *study) {
    return study->best->score.kind != SCORE_MATE && !plan_is_idle(study);
}

static bool has_claim(const Study *study, ClaimKind kind) {
    return claim_list_find(&study->claims, kind) != NULL;
}

static bool starts_quietly(const Variation *line) {
    return !line->positions[0].checkers && !variation_checks(line, 0) &&
           !variation_captures(line, 0) && !variation_captures(line, 1);
}

// Whether the reader knows already what the best move leads to, or that any other would do.
static bool needs_no_idea(const Study *study, const Claim *namer) {
    const bool shows_line = namer->kind != CLAIM_BEST_MOVE && namer->line.length > 1;
    return shows_line || claim_is_variant(namer, "free_choice") ||
           has_claim(study, CLAIM_PROSPECT) || has_claim(study, CLAIM_CREATES_THREAT);
}

static bool begins_without_capture(const Variation *line) {
    return line && line->line.length > 0 && !variation_captures(line, 0);
}

// "Sends a pawn towards the king" is not worth saying of two moves running.
static bool does_the_same(const Claim *namer, const Claim *idea) {
    return namer->kind == CLAIM_PAWN_ADVANCE && idea->kind == CLAIM_PAWN_ADVANCE &&
           claim_is_variant(idea, namer->details.variant);
}

static bool find_free_idea(Study *study, const Variation *passed, Claim *claim) {
    return begins_without_capture(passed) &&
           evidence_makes_possible(study, passed->line.moves[0]) &&
           find_idea(study, passed, 0, MERIT_FAIR + MERIT_STEP, claim);
}

// For a move with no reason of its own, whatever the next one sets out to do will serve.
static bool find_any_aim(const Study *study, const Variation *line, int ply, Claim *claim) {
    Purposes purposes;
    purposes_find(study, line, ply, &purposes);
    for (int i = 0; i < purposes.count; i++) {
        *claim = purposes.claims[i];
        if (claim->kind == CLAIM_PROTECTS || claim->weight < MERIT_GOOD) {
            return false;
        }
        if (purpose_is_idea(study, claim, MERIT_GOOD) || claim->kind == CLAIM_OFFERS_TRADE ||
            claim->kind == CLAIM_DEVELOPS || claim_is_variant(claim, "lift") ||
            claim_is_variant(claim, "outpost") || claim_is_variant(claim, "joins")) {
            return true;
        }
    }
    return false;
}

// The side's next move in the best line, or the one that it would make with a free move and does
// make soon. It is told as it would be after a pass, so that no reply need be shown.
static bool find_prepared_idea(Study *study, const Variation *passed, Claim *claim) {
    const Line *moves = &study->best->line;
    for (int ply = 2; ply <= FOLLOW_UP_PLIES && ply < moves->length; ply += 2) {
        const Move move = moves->moves[ply];
        if (ply > 2 && move != passed->line.moves[0]) {
            return false;
        }
        const Variation *line = move == passed->line.moves[0]
                                    ? passed
                                    : probe_move(study, &passed->after, move, PROBE_QUICK);
        if (begins_without_capture(line) &&
            variation_centipawns(line, study->side) >=
                variation_centipawns(study->best, study->side) &&
            find_any_aim(study, line, 0, claim) && evidence_prepares(study, move)) {
            return true;
        }
    }
    return false;
}

void detect_intention(Study *study) {
    const Variation *best = study->best;
    const Claim *namer = best_move_namer(study);
    if (!namer || !has_room_for_ideas(study) || study_is_lost(study)) {
        return;
    }
    if (!starts_quietly(best) || needs_no_idea(study, namer)) {
        return;
    }
    const Line path = variation_start(best, 1);
    const Variation *passed = probe_pass(study, &path, PROBE_NORMAL);
    Claim claim;
    if (!passed || passed->line.length == 0) {
        return;
    }
    const bool found = find_free_idea(study, passed, &claim) ||
                       (namer->weight < WEIGHT_REASON && find_prepared_idea(study, passed, &claim));
    if (!found || does_the_same(namer, &claim)) {
        return;
    }
    claim.role = ROLE_INTENDED;
    claim.weight = INTENTION_WEIGHT;
    claim.needs = (Fact){FACT_BEST_MOVE, 0};
    best_move_drop_line(study);
    study_add(study, &claim);
}

static void add_next_move(Study *study, Claim *claim, MoveRole role) {
    claim->role = role;
    claim->weight = NEXT_MOVE_WEIGHT;
    claim->stage = STAGE_BODY;
    claim->needs = (Fact){FACT_BEST_MOVE, 0};
    study_add(study, claim);
}

static bool has_role(const Study *study, MoveRole role) {
    for (int i = 0; i < study->claims.count; i++) {
        if (study->claims.claims[i].role == role) {
            return true;
        }
    }
    return false;
}

static bool is_decided(const Study *study) {
    return abs(variation_standing(study->best, study->side)) == STANDING_WINNING;
}

// A threat of mate, or of more than a plain capture.
static bool is_combination(const Threat *threat) {
    if (threat->mate_in > 0) {
        return true;
    }
    const int least_points =
        threat->plies > COUNTER_THREAT_PLIES ? piece_type_points(KNIGHT) + 1 : 2;
    return threat->plies > SHORT_LINE_PLIES && threat->gain.points >= least_points;
}

static bool find_counter_threat(Study *study, Claim *claim) {
    Threat threat;
    if (variation_captures(study->best, 1) || !move_point_threat(study, study->best, 1, &threat) ||
        !is_combination(&threat)) {
        return false;
    }
    *claim = threat_claim(&threat, CLAIM_CREATES_THREAT);
    // Where the man that has moved does the taking in the end, it is a plain attack.
    return threat.mate_in > 0 || variation_promotes(threat.passed, threat.plies - 1) ||
           move_from(threat.passed->line.moves[threat.plies - 1]) !=
               move_to(study->best->line.moves[1]);
}

// A capture, check or attack leaves little choice of reply, so its point may come a move later.
static bool forces_reply(const Study *study) {
    const Variation *best = study->best;
    if (move_from(best->line.moves[2]) == move_to(best->line.moves[0]) &&
        move_to(best->line.moves[2]) == move_from(best->line.moves[0])) {
        return false; // it only repeats the position
    }
    return variation_checks(best, 0) || has_claim(study, CLAIM_CREATES_THREAT) ||
           (variation_captures(best, 0) && variation_captures(best, 1));
}

// That a pawn or a minor piece is attacked and steps aside is the small change of any line.
static bool is_worth_a_warning(const Claim *reply) {
    if (reply->kind == CLAIM_TRADE) {
        return purpose_does_damage(reply);
    }
    if (reply->kind != CLAIM_PRESSURE) {
        return !claim_is_variant(reply, "contests") &&
               (reply->kind != CLAIM_PAWN_ADVANCE || !claim_is_variant(reply, "centre"));
    }
    return claim_is_variant(reply, "pins") || claim_is_variant(reply, "both") ||
           claim_is_variant(reply, "hunts_bishop") ||
           (piece_type(reply->men[1].piece) == ROOK && reply->line.length == 1);
}

static bool takes_for_nothing(const Study *study, const Variation *line, int ply, Claim *claim) {
    Purposes purposes;
    purposes_find(study, line, ply, &purposes);
    if (purposes.count == 0 || ply + 1 >= line->line.length || variation_captures(line, ply + 1) ||
        !claim_is_variant(&purposes.claims[0], "takes")) {
        return false;
    }
    *claim = purposes.claims[0];
    return !plan_is_named(study, claim->line.moves[0]);
}

static bool find_follow_up(const Study *study, Claim *claim) {
    const Variation *best = study->best;
    if (!forces_reply(study) || variation_checks(best, 1) ||
        move_to(best->line.moves[2]) == move_to(best->line.moves[1])) {
        return false;
    }
    return find_idea(study, best, 2, IDEA_MERIT, claim) ||
           (variation_is_even_trade(best, 0) && takes_for_nothing(study, best, 2, claim));
}

static bool names_reply(const Claim *namer) {
    return (namer->kind == CLAIM_GAMBIT && namer->line.length == SHORT_LINE_PLIES) ||
           claim_is_variant(namer, "check_first") || claim_is_variant(namer, "drives_king") ||
           claim_is_variant(namer, "doubles_pawns") || claim_is_variant(namer, "breaks_cover") ||
           claim_is_variant(namer, "isolates_pawn") || claim_is_variant(namer, "spoils_castling");
}

// The best move leaves something to be taken, and the reader wants to know how it comes back.
static bool find_even_grab(const Study *study, Claim *claim) {
    const Variation *best = study->best;
    Purposes purposes;
    purposes_find(study, best, 1, &purposes);
    if (purposes.count == 0 || variation_captures(best, 0) ||
        !exchange_at_least(&best->positions[1], best->line.moves[1], EXCHANGE_PAWN)) {
        return false;
    }
    *claim = purposes.claims[0];
    return (claim_is_variant(claim, "series") || claim_is_variant(claim, "swap")) &&
           !plan_is_named(study, claim->line.moves[0]);
}

// Whether a sentence shows how the best line goes on, or why the reply is no capture.
static bool is_sequel_told(const Study *study, const Claim *namer) {
    return namer->line.length > SHORT_LINE_PLIES || namer->after.length > 1 ||
           has_claim(study, CLAIM_PROSPECT) || has_claim(study, CLAIM_TEMPTING_REPLY);
}

static bool find_notable_reply(Study *study, Claim *claim) {
    return find_counter_threat(study, claim) || find_even_grab(study, claim) ||
           (find_idea(study, study->best, 1, IDEA_MERIT, claim) && is_worth_a_warning(claim));
}

void detect_next_move(Study *study) {
    const Claim *namer = best_move_namer(study);
    if (!namer || !has_room_for_ideas(study) || study->best->line.length <= SHORT_LINE_PLIES) {
        return;
    }
    Claim claim;
    // A move with no reason of its own is better told by its follow-up than by a bare line.
    if (namer->kind == CLAIM_BEST_MOVE && !namer->details.variant &&
        find_follow_up(study, &claim)) {
        best_move_drop_line(study);
        add_next_move(study, &claim, ROLE_FOLLOW_UP);
        return;
    }
    // Beside a list of moves, the reader could not tell which one is answered.
    if (is_sequel_told(study, namer) || claim_is_variant(namer, "free_choice")) {
        return;
    }
    if (find_follow_up(study, &claim)) {
        claim.told_plies = names_reply(namer) ? SHORT_LINE_PLIES : 0;
        add_next_move(study, &claim, ROLE_FOLLOW_UP);
    } else if (!has_role(study, ROLE_INTENDED) && !is_decided(study) &&
               find_notable_reply(study, &claim)) {
        add_next_move(study, &claim, ROLE_REPLY);
    }
}

static bool is_discussed(const Study *study, const Variation *line) {
    const Claim *threat = claim_list_find(&study->claims, CLAIM_THREAT);
    for (int i = 0; i < study->claims.count; i++) {
        if (claim_covers(&study->claims.claims[i],
                         (Fact){FACT_MOVE_PURPOSE, line->line.moves[0]})) {
            return true;
        }
    }
    return (threat && threat->line.moves[1] == line->line.moves[1]) || has_role(study, ROLE_WISH);
}

// An open file or a level trade is no reason to shun a move.
static bool hurts(const Claim *reply) {
    return !claim_is_variant(reply, "contests") && !claim_is_variant(reply, "opens_file") &&
           !claim_is_variant(reply, "opens_file_for_rook") &&
           !claim_is_variant(reply, "centre_pawn");
}

// Whether the best move has a reason that no look at a weaker one would add to.
static bool needs_no_contrast(const Study *study) {
    return has_claim(study, CLAIM_TEMPTING_MOVE) || has_claim(study, CLAIM_FAILED_DEFENCE) ||
           has_role(study, ROLE_INSTEAD) || best_move_namer(study)->weight >= WEIGHT_POINT;
}

static bool is_weaker_choice(const Study *study, const Variation *line) {
    const int gap = study_shortfall(study, line);
    return gap >= WEAKER_MOVE_GAP_CP && line->line.length > SHORT_LINE_PLIES &&
           !variation_checks(line, 0) && !is_discussed(study, line);
}

// An answer to a weaker move that the best move does not have to face.
static bool find_punishment(const Study *study, const Variation *line, Claim *claim) {
    if (plan_answers_with(study->best, line->line.moves[1])) {
        return false;
    }
    return (!variation_captures(line, 0) && takes_for_nothing(study, line, 1, claim)) ||
           (concession_can_explain(study, line) && find_idea(study, line, 1, IDEA_MERIT, claim) &&
            hurts(claim));
}

void detect_allowed_reply(Study *study) {
    if (!has_room_for_ideas(study) || study_is_lost(study) || needs_no_contrast(study)) {
        return;
    }
    for (int i = 1; i < study->line_count; i++) {
        const Variation *line = &study->lines[i];
        Claim claim;
        if (is_weaker_choice(study, line) && find_punishment(study, line, &claim)) {
            claim.role = ROLE_ALLOWED;
            claim.weight = ALLOWED_REPLY_WEIGHT;
            claim.stage = STAGE_CLOSING;
            claim.needs = (Fact){FACT_BEST_MOVE, 0};
            study_add(study, &claim);
            return;
        }
    }
}

static bool shows_plan(const Claim *claim) {
    const bool looks_ahead = claim->kind == CLAIM_PLAN || claim->kind == CLAIM_STANDARD_PLAN ||
                             claim->kind == CLAIM_THREAT || claim->role == ROLE_REPLY;
    return looks_ahead && claim->weight >= WISH_WEIGHT && !claim_is_variant(claim, "development");
}

static bool has_plan(const Study *study, Color side) {
    for (int i = 0; i < study->claims.count; i++) {
        if (study->claims.claims[i].side == side && shows_plan(&study->claims.claims[i])) {
            return true;
        }
    }
    return false;
}

void detect_wish(Study *study) {
    const Claim *prevention = claim_list_find(&study->claims, CLAIM_PREVENTS);
    if (!has_room_for_ideas(study) || is_decided(study) || has_role(study, ROLE_WISH)) {
        return;
    }
    if (variation_captures(study->best, 0) || (!prevention && has_plan(study, study->opponent))) {
        return;
    }
    const Variation *passed = probe_pass(study, NULL, PROBE_NORMAL);
    Claim claim;
    if (!begins_without_capture(passed) || !find_idea(study, passed, 0, IDEA_MERIT, &claim)) {
        return;
    }
    const Claim *namer = best_move_namer(study);
    const bool restrained = namer->kind == CLAIM_RESTRAINS &&
                            namer->squares[namer->square_count > 1 ? 1 : 0] == claim.squares[0];
    if (restrained || (prevention && prevention->role != ROLE_ADVISED)) {
        return; // a sentence about the best move has said so
    }
    const int stake = study_shortfall(study, passed);
    // What the best move prevents is the reason for it, and so is read first.
    const bool is_reason = prevention != NULL;
    if (is_reason || (stake >= WISH_STAKE_CP &&
                      (is_worth_a_warning(&claim) || claim_is_variant(&claim, "drives_away")))) {
        claim.role = ROLE_WISH;
        claim.weight = is_reason ? WEIGHT_IMPORTANT : WISH_WEIGHT;
        claim.stage = is_reason ? STAGE_SETTING : STAGE_OUTLOOK;
        study_add(study, &claim);
    }
}
