// Answers about the position as a whole.
#include "explain/ask/replies.h"

#include "explain/contrast/judgement.h"
#include "explain/contrast/move_point.h"
#include "explain/contrast/refutation.h"
#include "explain/detectors/detectors.h"
#include "explain/plans/horizon.h"
#include "explain/plans/move_view.h"
#include "explain/plans/plans.h"
#include "explain/plans/purposes.h"
#include "explain/probe.h"
#include "explain/selection.h"

enum {
    // A free move that is worth this much is a threat, even if it wins nothing that can be counted.
    STRONG_MOVE_CP = 150,
};

Claim reply_claim(ClaimKind kind, Color side, const char *variant) {
    Claim claim = claim_make(kind, side, SECTION_PLAN, WEIGHT_IMPORTANT);
    claim.details.variant = variant;
    return claim;
}

int reply_explain(Script *script) {
    Study *study = script->study;
    detectors_run(study);
    return selection_choose(&study->claims, study->level);
}

static bool has_point_in_plan(const Claim *claims, int count) {
    for (int i = 0; i < count; i++) {
        if (claims[i].section == SECTION_PLAN && claims[i].weight >= WEIGHT_POINT) {
            return true;
        }
    }
    return false;
}

void reply_verdict(Script *script, const Question *question) {
    (void)question;
    const int count = reply_explain(script);
    const Claim *claims = script->study->claims.claims;
    const bool plan_decides = has_point_in_plan(claims, count);
    // The answer comes first, wherever the explanation has it. A script says nothing twice.
    for (int i = 0; i < count; i++) {
        if (claims[i].kind == CLAIM_VERDICT) {
            script_quote(script, &claims[i], NULL);
        }
    }
    for (int i = 0; i < count; i++) {
        if (claims[i].section != SECTION_PLAN || claims[i].kind == CLAIM_ONLY_MOVES ||
            (plan_decides && claims[i].stage < STAGE_CLOSING)) {
            script_quote(script, &claims[i], NULL);
        }
    }
}

// The plan of the explanation; with `own_only`, without the opponent's ideas and the other moves.
static void quote_plan(Script *script, int count, bool own_only) {
    const Study *study = script->study;
    for (int i = 0; i < count; i++) {
        const Claim *claim = &study->claims.claims[i];
        const bool aside = claim->stage == STAGE_CLOSING ||
                           (claim->kind == CLAIM_PLAN && claim->side != study->side);
        // A verdict may hold the move, as in "Black wins by trading everything".
        if ((claim->section == SECTION_PLAN && !(own_only && aside)) ||
            claim_covers(claim, (Fact){FACT_BEST_MOVE, 0}) ||
            (claim->kind == CLAIM_VERDICT && study->best->score.kind == SCORE_MATE)) {
            script_quote(script, claim, NULL);
        }
    }
}

void reply_best_move(Script *script, const Question *question) {
    if (question) {
        reply_reason(script, question);
    }
    quote_plan(script, reply_explain(script), false);
}

// The best line, and what the later moves of `side` in it are for.
static void say_best_line(Script *script, Color side) {
    const Study *study = script->study;
    Claim claim = reply_claim(CLAIM_BEST_MOVE, study->side, "line");
    claim.line = variation_sample(study->best, 0, study_line_plies(study));
    claim_add_move_arrow(&claim, ARROW_MOVE, claim.line.moves[0]);
    if (claim.line.length <= 2 || !script_say(script, &claim)) {
        return;
    }
    for (int ply = side == study->side ? 2 : 3; ply < claim.line.length; ply += 2) {
        Purposes purposes;
        purposes_find(study, study->best, ply, &purposes);
        if (purposes.count > 0 && purposes.claims[0].weight >= MERIT_FAIR &&
            !variation_captures(study->best, ply) &&
            !claim_list_find(&script->claims, purposes.claims[0].kind)) {
            script_say(script, &purposes.claims[0]);
        }
    }
}

// False if the side that is not to move has no threat.
static bool say_threat(Script *script) {
    Study *study = script->study;
    Threat threat;
    if (!threat_find_after(study, NULL, &threat)) {
        return false;
    }
    const Claim claim = threat_claim(&threat, CLAIM_THREAT);
    script_say(script, &claim);
    Claim more;
    if (threat.plies > 1 && motif_behind(study, threat.passed, claim.side, &claim, &more)) {
        script_say(script, &more);
    }
    return true;
}

static bool is_idea_of(const Claim *claim, Color side) {
    return claim->side == side && (claim->kind == CLAIM_PLAN || claim->kind == CLAIM_APPROACH ||
                                   claim->kind == CLAIM_STANDARD_PLAN);
}

void reply_plan(Script *script, const Question *question) {
    Study *study = script->study;
    const int count = reply_explain(script);
    if (question->side == study->side || study->best->score.kind == SCORE_MATE) {
        quote_plan(script, count, true);
    } else {
        say_threat(script);
        Claim supposition = reply_claim(CLAIM_SUPPOSITION, study->side, "best_move");
        supposition.line = variation_start(study->best, 1);
        script_say(script, &supposition);
        judgement_tell_reply(script, study->best);
    }
    for (int i = 0; i < study->claims.count; i++) {
        if (is_idea_of(&study->claims.claims[i], question->side)) {
            script_quote(script, &study->claims.claims[i], NULL);
        }
    }
    Claim plan;
    if (!plan_is_idle(study) && plan_find(study, question->side, &plan)) {
        script_say(script, &plan);
    }
    if (study->best->score.kind != SCORE_MATE && !claim_list_find(&script->claims, CLAIM_PLAN)) {
        say_best_line(script, question->side);
    }
}

static void say_free_move(Script *script) {
    Study *study = script->study;
    const Variation *passed = probe_pass(study, NULL, PROBE_NORMAL);
    Claim claim = reply_claim(CLAIM_NO_THREAT, study->opponent, NULL);
    if (passed && passed->line.length > 0) {
        const int worth = study_shortfall(study, passed);
        const bool strong =
            worth >= STRONG_MOVE_CP && variation_standing(passed, study->opponent) > STANDING_LEVEL;
        claim = reply_claim(strong ? CLAIM_THREAT : CLAIM_NO_THREAT, study->opponent,
                            strong ? "strong_move" : "free_move");
        claim.line = variation_path(passed, 1);
        claim_add_man(&claim, study->position, move_from(passed->line.moves[0]));
        claim_add_move_arrow(&claim, ARROW_THREAT, passed->line.moves[0]);
        claim_add_amount(&claim, "standing", variation_standing(passed, WHITE));
    }
    script_say(script, &claim);
}

void reply_threat(Script *script, const Question *question) {
    Study *study = script->study;
    if (question->side == study->side) {
        reply_tactics(script, question);
    } else if (study->position->checkers) {
        reply_king_safety(script, &(Question){.side = study->side});
    } else if (say_threat(script)) {
        judgement_tell_point(script, study->best, ROLE_ADVISED);
    } else {
        say_free_move(script);
    }
}

void reply_tactics(Script *script, const Question *question) {
    Study *study = script->study;
    Claim claim;
    if (question->side != study->side) {
        reply_threat(script, question);
        return;
    }
    const bool wins = move_point_gain(study, study->best, &claim) && !move_point_takes_back(&claim);
    if (!wins) {
        claim = reply_claim(CLAIM_NO_THREAT, study->side, "to_move");
        script_say(script, &claim);
    }
    reply_best_move(script, question);
}

void reply_material(Script *script, const Question *question) {
    (void)question;
    Study *study = script->study;
    Claim claim = material_count(study, 0);
    script_say(script, &claim);
    if (move_point_gain(study, study->best, &claim)) {
        claim.role = ROLE_ADVISED;
        script_say(script, &claim);
    }
}
