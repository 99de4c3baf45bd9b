// The story of a judged move in a position that the tables hold.
#include "explain/contrast/judgement.h"
#include "explain/endings/certainty.h"
#include "explain/endings/vocabulary.h"
#include "explain/plans/move_view.h"
#include "explain/plans/purposes.h"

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

static GameStatus status_after(const Study *study, Move move) {
    Game game = study->game;
    game_play(&game, move);
    return game_status(&game);
}

static const char *kept_variant(const Rulings *rulings, const TableRuling *played) {
    const TableRuling *best = &rulings->position;
    const bool is_inexact =
        ruling_has_mate(played) && ruling_has_mate(best) && played->mate_plies != best->mate_plies;
    switch (played->outcome) {
    case OUTCOME_WIN:
        return is_inexact ? "wins_slowly" : "wins";
    case OUTCOME_LOSS:
        return is_inexact ? "loses_sooner" : "stays_lost";
    default:
        return rulings->moves[rulings->count - 1].ruling.outcome == OUTCOME_LOSS ? "holds"
                                                                                 : "draws";
    }
}

static Claim kept_claim(const Study *study, const Rulings *rulings, const MoveRuling *played) {
    Claim claim = move_claim(study, NULL, played, kept_variant(rulings, &played->ruling));
    if (claim_is_variant(&claim, "wins_slowly") || claim_is_variant(&claim, "loses_sooner")) {
        claim_add_alternative(&claim, study->best->line.moves[0]);
        claim_add_amount(
            &claim, "moves_lost",
            abs(ruling_mate_moves(&played->ruling) - ruling_mate_moves(&rulings->position)));
    }
    return claim;
}

// The usual point of a winning move would be the mate, which the tables put better.
static bool tell_point(Script *script, const Variation *line, TableOutcome outcome) {
    if (outcome == OUTCOME_DRAW) {
        return judgement_tell_point(script, line, ROLE_IT);
    }
    Purposes purposes;
    purposes_find(script->study, line, 0, &purposes);
    purposes.claims[0].role = ROLE_IT;
    return purposes.count > 0 && purposes.claims[0].weight >= MERIT_FAIR &&
           script_say(script, &purposes.claims[0]);
}

static void tell_result_kept(Script *script, const Rulings *rulings, const Variation *line) {
    const Study *study = script->study;
    const MoveRuling *played = rulings_find(rulings, line->line.moves[0]);
    const TableOutcome outcome = played->ruling.outcome;
    Claim result = kept_claim(study, rulings, played);
    if (outcome == OUTCOME_LOSS) {
        script_say(script, &result);
        return;
    }
    const GameStatus status = status_after(study, played->move);
    const bool is_final = outcome == OUTCOME_DRAW && status != GAME_ONGOING;
    const Line after = line_of_move(played->move);
    Claim only;
    Claim zugzwang;
    const bool is_critical = certainty_only_moves(study, NULL, rulings, &only);
    const bool has_zugzwang = certainty_mutual_zugzwang(study, &after, &zugzwang);
    const bool wants_point =
        (is_critical && !has_zugzwang && !is_final) || variation_captures(line, 0);
    result.role = wants_point && tell_point(script, line, outcome) ? ROLE_PLAIN : ROLE_IT;
    if (is_final) {
        result.details.variant = game_status_name(status);
        script_say(script, &result);
    } else if (is_critical && only.details.alternative_count == 1 &&
               ruling_has_mate(&played->ruling)) {
        claim_add_amount(&only, "mate_in", ruling_mate_moves(&played->ruling));
    } else if (!is_critical || ruling_has_mate(&played->ruling)) {
        script_say(script, &result);
    }
    if (is_critical) {
        script_say(script, &only);
    }
    if (has_zugzwang) {
        script_say(script, &zugzwang);
    }
}

static const char *error_variant(const Study *study, const TableRuling *before,
                                 const MoveRuling *played) {
    if (played->ruling.outcome == OUTCOME_LOSS) {
        return before->outcome == OUTCOME_WIN ? "win_to_loss" : "draw_to_loss";
    }
    if (played->ruling.unhurried_outcome == OUTCOME_WIN) {
        return "win_too_late";
    }
    return status_after(study, played->move) == GAME_ONGOING ? "win_to_draw" : "win_to_end";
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
    if (certainty_mutual_zugzwang(study, &answered, &claim)) {
        script_say(script, &claim);
    }
}

// Follows the move's label.
static void tell_result_lost(Script *script, const Rulings *rulings, const Variation *line) {
    const Study *study = script->study;
    const MoveRuling *played = rulings_find(rulings, line->line.moves[0]);
    Claim claim = move_claim(study, NULL, played, error_variant(study, &rulings->position, played));
    claim.role = ROLE_IT;
    script_say(script, &claim);
    if (played->ruling.outcome == played->ruling.unhurried_outcome) {
        tell_punishment(script, line);
    }
}

static void tell_better_move(Script *script, const Rulings *rulings) {
    const Study *study = script->study;
    const MoveRuling *best = rulings_find(rulings, study->best->line.moves[0]);
    const char *variant = best->ruling.outcome == OUTCOME_WIN ? "would_win" : "would_draw";
    Claim claim;
    if (certainty_only_moves(study, NULL, rulings, &claim)) {
        claim.details.variant = variant;
        script_say(script, &claim);
    } else if (best->ruling.is_certain) {
        say_move(script, NULL, best, variant);
    }
}

// The ruling on the line's first move; NULL if there is none, or the usual story tells it better:
// that of a near mate which is kept near, or thrown away.
static const MoveRuling *rule_on_move(const Study *study, const Variation *line, Rulings *rulings) {
    if (!certainty_rule(study, NULL, rulings)) {
        return NULL;
    }
    const MoveRuling *played = rulings_find(rulings, line->line.moves[0]);
    const bool keeps_result = played->ruling.outcome == rulings->position.outcome;
    const bool is_evident =
        mate_is_near(study) && (!keeps_result || abs(line->score.amount) <= NEAR_MATE_MOVES);
    return played->ruling.is_certain && !is_evident ? played : NULL;
}

bool certainty_tell_move(Script *script, const Variation *line) {
    Rulings rulings;
    const MoveRuling *played = rule_on_move(script->study, line, &rulings);
    if (played == NULL) {
        return false;
    }
    if (played->ruling.outcome == rulings.position.outcome) {
        tell_result_kept(script, &rulings, line);
    } else {
        tell_result_lost(script, &rulings, line);
        tell_better_move(script, &rulings);
    }
    return true;
}

bool certainty_tell_candidate(Script *script, const Variation *line) {
    const Study *study = script->study;
    Rulings rulings;
    const MoveRuling *played = rule_on_move(study, line, &rulings);
    if (played == NULL) {
        return false;
    }
    if (played->ruling.outcome != rulings.position.outcome) {
        const Judgement judgement = judgement_of(study, played->move);
        judgement_tell_label(script, &judgement);
        tell_result_lost(script, &rulings, line);
    } else if (played->ruling.outcome == OUTCOME_DRAW) {
        const bool has_point = judgement_tell_point(script, line, ROLE_PLAIN);
        Claim claim = kept_claim(study, &rulings, played);
        claim.role = has_point ? ROLE_IT : ROLE_PLAIN;
        script_say(script, &claim);
    } else {
        say_move(script, NULL, played, played->ruling.outcome == OUTCOME_WIN ? "wins" : "loses");
    }
    return true;
}
