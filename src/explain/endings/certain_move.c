// The story of a judged move in a position that the tables hold.
#include "explain/contrast/judgement.h"
#include "explain/endings/certainty.h"
#include "explain/endings/vocabulary.h"

// A claim about the move that `entry` rules on, in the position after `after`, which may be NULL.
static Claim move_claim(const Study *study, const Line *after, const MoveRuling *entry,
                        const char *variant) {
    Claim claim = claim_make(CLAIM_TABLE_MOVE, after ? study->opponent : study->side, SECTION_PLAN,
                             WEIGHT_POINT);
    claim.details.variant = variant;
    claim.after = after ? *after : (Line){0};
    claim.line = line_of_move(entry->move);
    claim_add_move_arrow(&claim, after ? ARROW_THREAT : ARROW_MOVE, entry->move);
    if (ruling_has_mate(&entry->ruling)) {
        claim_add_amount(&claim, "mate_in", ruling_mate_moves(&entry->ruling));
    }
    return claim;
}

static void say_move(Script *script, const Line *after, const MoveRuling *entry,
                     const char *variant) {
    const Claim claim = move_claim(script->study, after, entry, variant);
    script_say(script, &claim);
}

static void say_zugzwang(Script *script, const Line *after) {
    Claim claim;
    if (certainty_mutual_zugzwang(script->study, after, &claim)) {
        script_say(script, &claim);
    }
}

static void tell_result_kept(Script *script, const Rulings *rulings, const Variation *line) {
    const Study *study = script->study;
    const MoveRuling *played = rulings_find(rulings, line->line.moves[0]);
    const TableRuling *ruling = &played->ruling;
    if (ruling->outcome == OUTCOME_LOSS) {
        say_move(script, NULL, played, "stays_lost");
        return;
    }
    if (ruling->outcome == OUTCOME_DRAW && variation_captures(line, 0)) {
        judgement_tell_point(script, line, ROLE_IT);
    }
    Claim claim = move_claim(study, NULL, played, ruling->outcome == OUTCOME_WIN ? "wins" : "draws");
    if (ruling_has_mate(ruling) && ruling_has_mate(&rulings->position) &&
        ruling->mate_plies > rulings->position.mate_plies) {
        claim.details.variant = "wins_slowly";
        claim_add_alternative(&claim, study->best->line.moves[0]);
        claim_add_amount(&claim, "moves_lost",
                         ruling_mate_moves(ruling) - ruling_mate_moves(&rulings->position));
    }
    script_say(script, &claim);
    if (certainty_only_moves(study, NULL, rulings, &claim)) {
        script_say(script, &claim);
    }
    const Line after = line_of_move(played->move);
    say_zugzwang(script, &after);
}

static const char *error_variant(const TableRuling *before, const TableRuling *after) {
    if (after->outcome == OUTCOME_LOSS) {
        return before->outcome == OUTCOME_WIN ? "win_to_loss" : "draw_to_loss";
    }
    return after->unhurried_outcome == OUTCOME_WIN ? "win_too_late" : "win_to_draw";
}

static void tell_punishment(Script *script, const Variation *line) {
    const Study *study = script->study;
    const Line after = variation_start(line, 1);
    const bool mate_is_distant =
        line->score.kind == SCORE_MATE && abs(line->score.amount) > NEAR_MATE_MOVES;
    Rulings replies;
    if ((!mate_is_distant && judgement_tell_refutation(script, line)) || line->line.length < 2 ||
        !certainty_rule(study, &after, &replies)) {
        return;
    }
    const MoveRuling *reply = rulings_find(&replies, line->line.moves[1]);
    Claim claim;
    if (certainty_only_moves(study, &after, &replies, &claim)) {
        script_say(script, &claim);
    } else if (reply->ruling.is_certain && reply->ruling.outcome == replies.position.outcome) {
        say_move(script, &after, reply,
                 reply->ruling.outcome == OUTCOME_WIN ? "reply_wins" : "reply_draws");
    }
    const Line answered = variation_start(line, 2);
    say_zugzwang(script, &answered);
}

static void tell_result_lost(Script *script, const Rulings *rulings, const Variation *line) {
    const Study *study = script->study;
    const MoveRuling *played = rulings_find(rulings, line->line.moves[0]);
    const MoveRuling *best = rulings_find(rulings, study->best->line.moves[0]);
    say_move(script, NULL, played, error_variant(&rulings->position, &played->ruling));
    if (played->ruling.outcome == played->ruling.unhurried_outcome) {
        tell_punishment(script, line);
    }
    Claim claim;
    if (certainty_only_moves(study, NULL, rulings, &claim)) {
        claim.details.variant = best->ruling.outcome == OUTCOME_WIN ? "would_win" : "would_draw";
        script_say(script, &claim);
    } else if (best->ruling.is_certain) {
        say_move(script, NULL, best, best->ruling.outcome == OUTCOME_WIN ? "would_win" : "would_draw");
    }
}

bool certainty_tell_move(Script *script, const Variation *line) {
    Rulings rulings;
    if (mate_is_near(script->study) || !certainty_rule(script->study, NULL, &rulings)) {
        return false;
    }
    const TableRuling *played = &rulings_find(&rulings, line->line.moves[0])->ruling;
    if (!played->is_certain) {
        return false;
    }
    if (played->outcome == rulings.position.outcome) {
        tell_result_kept(script, &rulings, line);
    } else {
        tell_result_lost(script, &rulings, line);
    }
    return true;
}
