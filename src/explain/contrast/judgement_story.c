// What is said about a judged move. The reason always matches the label: an error is told by what
// it allows or misses, and only a sound move by what it achieves.
#include "explain/contrast/judgement.h"

#include "explain/board.h"
#include "explain/contrast/concession.h"
#include "explain/contrast/defence.h"
#include "explain/contrast/move_point.h"
#include "explain/contrast/popularity.h"
#include "explain/contrast/recapture.h"
#include "explain/contrast/refutation.h"
#include "explain/contrast/rival.h"
#include "explain/contrast/taking_back.h"
#include "explain/detectors/detectors.h"
#include "explain/endings/certainty.h"
#include "explain/plans/move_view.h"
#include "explain/plans/plans.h"
#include "explain/plans/purposes.h"
#include "explain/probe.h"
#include "explain/tactics/tactics.h"

enum {
    // A sound move that is this far behind the best has the best one shown beside it.
    WORTH_COMPARING_CP = 25,
    HOPELESS_CP = -400,
    REPLY_PLIES = 4,
    CP_PER_POINT = 100,
    UNCOUNTED_WIN_CP = 500, // so far above its material, a line wins by attack
    DECISIVE_GAP_CP = 200,
};

static bool say_in(Script *script, Claim *claim, MoveRole role) {
    claim->role = role;
    return script_say(script, claim);
}

static void tell_motif(Script *script, const Variation *line, Color side, const Claim *told) {
    Claim motif;
    if (told->line.length > 1 && motif_behind(script->study, line, side, told, &motif)) {
        script_say(script, &motif);
    }
}

// The functions that tell a move's point take its `rival`, the line of the move that it is better
// than, or NULL. What the rival does as well is no reason to prefer the move, and is left unsaid.

static bool tell_new_threat(Script *script, const Variation *line, int ply, const Variation *rival,
                            MoveRole role) {
    Threat threat;
    if (!move_point_threat(script->study, line, ply, &threat) ||
        (ply == 0 && !move_point_is_telling(line, &threat)) ||
        rival_shares_threat(script->study, rival, &threat)) {
        return false;
    }
    Claim claim = threat_claim(&threat, CLAIM_CREATES_THREAT);
    if (!say_in(script, &claim, role)) {
        return false;
    }
    tell_motif(script, threat.passed, claim.side, &claim);
    return true;
}

static void tell_failed_recapture(Script *script, const Claim *gain) {
    Claim claim;
    if (recapture_find_failure(script->study, gain, &claim)) {
        script_say(script, &claim);
    }
}

static bool tell_gain(Script *script, const Variation *line, const Variation *rival,
                      MoveRole role) {
    Claim claim;
    if (!move_point_gain(script->study, line, &claim) ||
        rival_shares_gain(script->study, rival, &claim)) {
        return false;
    }
    // The pawn that an attack picks up on its way is not its point.
    const int points = material_edge_points(claim.details.material);
    const int counted = (material_lead(&line->positions[0], line->side) + points) * CP_PER_POINT;
    if (points == 1 && claim.line.length > 2 &&
        variation_centipawns(line, line->side) - int_max(counted, 0) >= UNCOUNTED_WIN_CP) {
        return false;
    }
    // A defence that gives men away makes no sense until the mate behind it has been named.
    const bool staves_off_mate = claim.details.has_material && claim.line.length > 2 &&
                                 !variation_captures(line, 0) &&
                                 board_mate_threat(&line->positions[1]) != MOVE_NONE;
    if (staves_off_mate && tell_new_threat(script, line, 0, rival, role)) {
        say_in(script, &claim, ROLE_PLAIN);
        return true;
    }
    if (!say_in(script, &claim, role)) {
        return false;
    }
    tell_motif(script, line, line->side, &claim);
    tell_failed_recapture(script, &claim);
    return true;
}

static bool has_shown(const Script *script, Move threat) {
    for (int i = 0; i < script->claims.count; i++) {
        const Claim *claim = &script->claims.claims[i];
        if (claim->kind == CLAIM_THREAT ||
            (claim->kind == CLAIM_ALLOWS && claim->line.moves[1] == threat)) {
            return true;
        }
    }
    return false;
}

static bool tell_defence(Script *script, const Variation *line, const Variation *rival,
                         MoveRole role) {
    Threat threat;
    Claim defence;
    if (!threat_find_pressing(script->study, &threat) || rival_shares_defence(rival, &threat) ||
        !threat_defence(&threat, line, &defence)) {
        return false;
    }
    // Saving a man that is attacked explains itself.
    const bool takes_first = role == ROLE_BETTER && claim_is_variant(&defence, "takes_first");
    if (!claim_is_variant(&defence, "escapes") && !claim_is_variant(&defence, "defends") &&
        !claim_is_variant(&defence, "takes_and_escapes") && !takes_first &&
        !has_shown(script, threat.passed->line.moves[0])) {
        // After the story of another move, the threat would seem to belong to that story.
        if (role == ROLE_BETTER || role == ROLE_MORE_EXACT) {
            return false;
        }
        const Claim warning = threat_claim(&threat, CLAIM_THREAT);
        script_say(script, &warning);
        role = role == ROLE_IT ? ROLE_PLAIN : role;
    }
    return say_in(script, &defence, role);
}

static Claim bare_move(const Variation *line, const char *variant) {
    const Move move = line->line.moves[0];
    Claim claim = claim_make(CLAIM_MOVE_LABEL, line->side, SECTION_PLAN, WEIGHT_HIGHEST);
    claim.details.variant = variant;
    claim.line = line_of_move(move);
    claim_add_man(&claim, &line->positions[0], move_from(move));
    claim_add_move_arrow(&claim, ARROW_MOVE, move);
    claim_set_score(&claim, line->score, line->side);
    return claim;
}

static void name_better_move(Script *script, MoveRole role) {
    const Claim claim =
        bare_move(script->study->best, role == ROLE_BETTER ? "better" : "slightly_better");
    script_say(script, &claim);
}

// Whether the better move wins the game, and its rival is far behind.
static bool decides(const Study *study, const Variation *line, const Variation *rival) {
    return rival && variation_standing(line, line->side) == STANDING_WINNING &&
           study_shortfall(study, rival) >= DECISIVE_GAP_CP;
}

// A motif is the point of a move that decides the game with no gain to count. Of other moves, only
// a perpetual check or an in-between check is.
static bool tell_motif_as_point(Script *script, const Variation *line, const Variation *rival,
                                MoveRole role) {
    const bool wins = decides(script->study, line, rival);
    Gain trifle;
    const TacticsRequest request = {.variation = line,
                                    .side = line->side,
                                    .states_gain =
                                        wins && !variation_gain(line, line->side, &trifle),
                                    .is_decisive = role == ROLE_BETTER};
    Claim claim;
    if (!(wins || variation_checks(line, 0)) ||
        !tactics_find_main(script->study, &request, &claim) || claim.kind == CLAIM_HANGING_PIECE ||
        !(wins || claim.kind == CLAIM_PERPETUAL_CHECK || claim.kind == CLAIM_IN_BETWEEN_MOVE)) {
        return false;
    }
    if (role == ROLE_BETTER || role == ROLE_MORE_EXACT) {
        name_better_move(script, role);
    }
    script_say(script, &claim);
    return true;
}

// The most telling purposes of the move at `ply`, if they have that much merit.
static bool tell_purposes(Script *script, const Variation *line, int ply, const Variation *rival,
                          MoveRole role, int merit) {
    Purposes purposes;
    Purposes shared = {.count = 0};
    purposes_find(script->study, line, ply, &purposes);
    if (rival) {
        purposes_find(script->study, rival, ply, &shared);
    }
    int first = 0;
    while (first < purposes.count && (purposes_include(&shared, &purposes.claims[first]) ||
                                      rival_shares_effect(rival, &purposes.claims[first]))) {
        first++;
    }
    if (first == purposes.count || purposes.claims[first].weight < merit ||
        !say_in(script, &purposes.claims[first], role)) {
        return false;
    }
    if (role == ROLE_IT && purposes.count > 1 && purposes.claims[1].weight >= MERIT_GOOD) {
        say_in(script, &purposes.claims[1], ROLE_CONTINUED);
    }
    return true;
}

static bool tell_point(Script *script, const Variation *line, const Variation *rival,
                       MoveRole role) {
    Study *study = script->study;
    if (tell_gain(script, line, rival, role) || tell_motif_as_point(script, line, rival, role)) {
        return true;
    }
    Claim claim;
    if (gambit_find(study, line, &claim)) {
        return say_in(script, &claim, role);
    }
    if (tell_defence(script, line, rival, role)) {
        if (!claim_is_variant(&script->claims.claims[script->claims.count - 1], "counterattacks")) {
            tell_new_threat(script, line, 0, rival, ROLE_CONTINUED);
        }
        return true;
    }
    if (tell_new_threat(script, line, 0, rival, role)) {
        return true;
    }
    if (tell_purposes(script, line, 0, rival, role, MERIT_GOOD)) {
        return true;
    }
    Claim shared;
    if ((move_point_prevention(study, line, &claim) &&
         !(rival && move_point_prevention(study, rival, &shared))) ||
        move_point_preparation(study, line, &claim)) {
        return say_in(script, &claim, role);
    }
    return tell_purposes(script, line, 0, rival, role, MERIT_FAINT);
}

bool judgement_tell_point(Script *script, const Variation *line, MoveRole role) {
    return tell_point(script, line, NULL, role);
}

static void tell_reply_line(Script *script, const Variation *line) {
    Claim claim =
        claim_make(CLAIM_BEST_MOVE, color_opponent(line->side), SECTION_PLAN, WEIGHT_FEATURE);
    claim.details.variant = "reply";
    claim.after = variation_start(line, 1);
    const int plies = REPLY_PLIES + 2 * script->study->level;
    claim.line = variation_sample(line, 1, plies);
    // A capture that comes next may be the point of it all.
    if (claim.line.length % 2 == 0 && variation_captures(line, 1 + claim.line.length)) {
        claim.line = variation_sample(line, 1, claim.line.length + 1);
    }
    claim_add_man(&claim, &line->positions[1], move_from(line->line.moves[1]));
    claim_add_move_arrow(&claim, ARROW_THREAT, line->line.moves[1]);
    script_say(script, &claim);
}

static bool has_shown_reply(const Script *script, const Variation *line) {
    const Claim *gambit = claim_list_find(&script->claims, CLAIM_GAMBIT);
    return line->line.length < 2 || (gambit && gambit->line.moves[0] == line->line.moves[0]);
}

void judgement_tell_reply(Script *script, const Variation *line) {
    if (!has_shown_reply(script, line) && !tell_new_threat(script, line, 1, NULL, ROLE_REPLY) &&
        !tell_purposes(script, line, 1, NULL, ROLE_REPLY, MERIT_FAIR)) {
        tell_reply_line(script, line);
    }
}

// That the reply develops, retreats or takes back is not what is wrong with a move.
static bool tell_painful_reply(Script *script, const Variation *line) {
    if (tell_new_threat(script, line, 1, NULL, ROLE_REPLY)) {
        return true;
    }
    Purposes purposes;
    purposes_find(script->study, line, 1, &purposes);
    for (int i = 0; i < purposes.count; i++) {
        const bool grave = purposes.claims[i].kind == CLAIM_KING_ATTACK ||
                           claim_is_variant(&purposes.claims[i], "king_cover") ||
                           claim_is_variant(&purposes.claims[i], "pins") ||
                           claim_is_variant(&purposes.claims[i], "both");
        if (purpose_is_idea(script->study, &purposes.claims[i], MERIT_GOOD) &&
            (grave || concession_can_explain(script->study, line))) {
            return say_in(script, &purposes.claims[i], ROLE_REPLY);
        }
    }
    return false;
}

static void tell_standing(Script *script, const Variation *line, bool compares) {
    const Study *study = script->study;
    const Standing before = variation_standing(study->best, WHITE);
    const Standing after = variation_standing(line, WHITE);
    Claim claim = claim_make(CLAIM_MOVE_RESULT, study->side, SECTION_OUTCOME, WEIGHT_IMPORTANT);
    claim.line = variation_start(line, 1);
    claim.details.variant = "stands";
    claim_add_amount(&claim, "standing", after);
    claim_set_score(&claim, line->score, study->side);
    if (compares) {
        claim.details.variant = before == after ? "holds" : "changes";
        claim_add_amount(&claim, "best_standing", before);
        claim_add_alternative(&claim, study->best->line.moves[0]);
    }
    script_say(script, &claim);
}

void judgement_tell_better_move(Script *script, const Variation *rival, MoveRole role) {
    if (!tell_point(script, script->study->best, rival, role)) {
        name_better_move(script, role);
    }
}

static bool misses_gain(Study *study, const Variation *line) {
    Gain best;
    Gain played;
    if (variation_mate_in(study->best, study->side) > 0) {
        return true;
    }
    return variation_gain(study->best, study->side, &best) &&
           !(variation_gain(line, study->side, &played) && played.points >= best.points);
}

bool judgement_tell_refutation(Script *script, const Variation *line) {
    Study *study = script->study;
    Claim refutation;
    Claim cause;
    if (!refutation_find(study, line, &refutation)) {
        return false;
    }
    if (refutation.line.length > 0 && refutation_cause(study, line, &cause)) {
        say_in(script, &cause, ROLE_IT);
    }
    script_say(script, &refutation);
    tell_motif(script, line, study->opponent, &refutation);
    tell_failed_recapture(script, &refutation);
    return true;
}

// What `side` picks up in `line`, unless it does so in `other` too.
static bool tell_prospect(Script *script, const Variation *line, const Variation *other,
                          Color side) {
    Claim claim;
    Claim shared;
    // What a side that is behind takes at once only gets its material back.
    const bool takes_back = side == line->side && variation_captures(line, 0) &&
                            material_lead(&line->positions[0], side) < 0;
    return !takes_back && prospect_of_material(script->study, line, side, &claim) &&
           claim.line.length > 1 && !prospect_of_material(script->study, other, side, &shared) &&
           script_say(script, &claim);
}

void judgement_tell_drawback(Script *script, const Variation *line) {
    const Study *study = script->study;
    Claim claim;
    const bool concedes = concession_find(study, line, &claim) && script_say(script, &claim);
    if ((concedes && claim.after.length > 1) || has_shown_reply(script, line)) {
        return;
    }
    const bool hurts = tell_painful_reply(script, line);
    if (!tell_prospect(script, line, study->best, study->opponent) && !hurts && !concedes) {
        tell_reply_line(script, line);
    }
}

// Whether the refutation that has been told is a draw by the rules.
static bool ends_in_draw(const Script *script) {
    const Claim *refutation = claim_list_find(&script->claims, CLAIM_REFUTATION);
    return refutation && !refutation->details.has_material &&
           !claim_find_amount(refutation, "mate_in");
}

// Beside a mate that is allowed, the better move's point is whatever it does for the king.
static void tell_way_out(Script *script) {
    const Variation *best = script->study->best;
    Purposes purposes;
    purposes_find(script->study, best, 0, &purposes);
    if (tell_gain(script, best, NULL, ROLE_BETTER) ||
        tell_defence(script, best, NULL, ROLE_BETTER)) {
        return;
    }
    for (int i = 0; i < purposes.count; i++) {
        if (purposes.claims[i].kind == CLAIM_KING_CARE ||
            purposes.claims[i].kind == CLAIM_CASTLES) {
            say_in(script, &purposes.claims[i], ROLE_BETTER);
            return;
        }
    }
    name_better_move(script, ROLE_BETTER);
}

// Whether what the move misses is a piece more than what it loses.
static bool misses_more(Study *study, const Variation *line) {
    Gain missed;
    Gain lost;
    return variation_mate_in(line, study->opponent) == 0 &&
           variation_gain(study->best, study->side, &missed) &&
           !best_move_takes_back(study, &missed) && variation_gain(line, study->opponent, &lost) &&
           missed.points >= lost.points + piece_type_points(KNIGHT);
}

// Returns whether the move was refuted.
static bool tell_fault(Script *script, const Variation *line) {
    Study *study = script->study;
    if (misses_more(study, line) && tell_gain(script, study->best, line, ROLE_MISSED)) {
        return false;
    }
    if (!judgement_tell_refutation(script, line)) {
        if (!misses_gain(study, line) || !tell_gain(script, study->best, line, ROLE_MISSED)) {
            judgement_tell_drawback(script, line);
            judgement_tell_better_move(script, line, ROLE_BETTER);
            if (script->claims.claims[script->claims.count - 1].line.length <= 2) {
                tell_prospect(script, study->best, line, study->side);
            }
        }
        return false;
    }
    if (variation_captures(line, 0) &&
        move_to(line->line.moves[0]) == move_to(study->best->line.moves[0])) {
        name_better_move(script, ROLE_BETTER); // it takes the same man, and avoids all that
    } else if (variation_mate_in(line, study->opponent) > 0) {
        tell_way_out(script);
    } else {
        judgement_tell_better_move(script, line, ROLE_BETTER);
    }
    return true;
}

static void tell_error(Script *script, const Variation *line) {
    Study *study = script->study;
    const bool refuted = tell_fault(script, line);
    // A game that is over does not stand at all, so only what was thrown away is left to say.
    if (ends_in_draw(script)) {
        if (variation_mate_in(study->best, study->side) == 0) {
            tell_standing(script, study->best, false);
        }
        return;
    }
    // An unchanged verdict is news only where the win is still there.
    const Standing standing = variation_standing(line, study->side);
    const bool news =
        standing != variation_standing(study->best, study->side) || standing == STANDING_WINNING;
    if (news && !(refuted && variation_mate_in(line, study->opponent) > 0)) {
        tell_standing(script, line, variation_mate_in(study->best, study->side) != 1);
    }
}

static void tell_only_move(Script *script) {
    Study *study = script->study;
    detect_only_move(study);
    const Claim *only = claim_list_find(&study->claims, CLAIM_ONLY_MOVE);
    if (only) {
        script_quote(script, only, NULL);
    }
}

static void tell_sound_move(Script *script, const Variation *line) {
    Study *study = script->study;
    judgement_tell_point(script, line, ROLE_IT);
    const bool mates = variation_mate_in(line, study->side) > 0;
    if (!mates && !claim_list_find(&script->claims, CLAIM_CREATES_THREAT) &&
        script->claims.claims[script->claims.count - 1].line.length <= 1) {
        judgement_tell_reply(script, line);
    }
    const int gap = score_rank(study->best->score) - score_rank(line->score);
    if (line == study->best) {
        tell_only_move(script);
    } else if (gap >= (mates ? 1 : WORTH_COMPARING_CP)) {
        judgement_tell_better_move(script, line, ROLE_MORE_EXACT);
    }
    if (!mates) {
        tell_standing(script, line, false);
    }
}

void judgement_tell_label(Script *script, const Judgement *judgement) {
    Study *study = script->study;
    const Variation *line = probe_move(study, NULL, judgement->move, PROBE_NORMAL);
    Claim claim = bare_move(line, move_label_name(judgement->label));
    // Where every move loses, or every move wins, a small loss of chances is no praise.
    const int gap = study_shortfall(study, line);
    const bool hastens_mate = variation_mate_in(line, study->opponent) > 0 &&
                              score_rank(line->score) < score_rank(study->best->score);
    if (judgement->label == LABEL_GOOD && (gap >= WORTH_COMPARING_CP || hastens_mate)) {
        const bool lost = variation_centipawns(study->best, study->side) <= HOPELESS_CP;
        claim.details.variant = lost ? "already_lost" : "playable";
    }
    script_say(script, &claim);
}

void judgement_tell(Script *script, const Judgement *judgement) {
    const Variation *line = probe_move(script->study, NULL, judgement->move, PROBE_NORMAL);
    judgement_tell_label(script, judgement);
    if (certainty_tell_move(script, line)) {
        return;
    }
    if (move_label_is_error(judgement->label)) {
        tell_error(script, line);
    } else {
        tell_sound_move(script, line);
    }
    popularity_tell(script, judgement);
}
