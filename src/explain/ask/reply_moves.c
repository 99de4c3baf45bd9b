// "Nf3 or Bc4?"
#include "explain/ask/replies.h"

#include "explain/contrast/judgement.h"
#include "explain/endings/certainty.h"

enum {
    // Scores that are closer than this change places from one search to the next.
    EQUAL_CP = 20,
};

static const char *comparison_variant(const Study *study, const Variation *first,
                                      const Variation *second) {
    const MoveLabel label = move_label_of(first->score, second->score);
    if (label >= LABEL_MISTAKE) {
        return "much_better";
    }
    if (label == LABEL_INACCURACY) {
        return "better";
    }
    const bool mates = variation_mate_in(first, study->side) > 0;
    const int gap = score_rank(first->score) - score_rank(second->score);
    return gap >= (mates ? 1 : EQUAL_CP) ? "slightly_better" : "equal";
}

static void tell_candidate(Script *script, const Variation *line) {
    if (certainty_tell_candidate(script, line)) {
        return;
    }
    const Judgement judgement = judgement_of(script->study, line->line.moves[0]);
    if (move_label_is_error(judgement.label)) {
        judgement_tell_label(script, &judgement);
        if (!judgement_tell_refutation(script, line)) {
            judgement_tell_drawback(script, line);
        }
    } else if (!judgement_tell_point(script, line, ROLE_PLAIN)) {
        judgement_tell_label(script, &judgement);
    }
}

void reply_comparison(Script *script, const Question *question) {
    const Study *study = script->study;
    const Variation *lines[QUESTION_MAX_MOVES];
    int count = 0;
    for (int i = 0; i < study->line_count && count < QUESTION_MAX_MOVES; i++) {
        if (move_list_contains(&question->moves, study->lines[i].line.moves[0])) {
            lines[count++] = &study->lines[i];
        }
    }
    if (count < 2) {
        return;
    }
    Claim claim =
        reply_claim(CLAIM_COMPARISON, study->side, comparison_variant(study, lines[0], lines[1]));
    claim.line = variation_start(lines[0], 1);
    claim_set_score(&claim, lines[0]->score, study->side);
    claim_add_move_arrow(&claim, ARROW_MOVE, claim.line.moves[0]);
    for (int i = 1; i < count; i++) {
        if (!claim_is_variant(&claim, "equal") ||
            claim_is_variant(&claim, comparison_variant(study, lines[0], lines[i]))) {
            claim_add_alternative(&claim, lines[i]->line.moves[0]);
        }
    }
    script_say(script, &claim);
    for (int i = 0; i < count; i++) {
        tell_candidate(script, lines[i]);
    }
    if (move_label_is_error(judgement_of(study, lines[0]->line.moves[0]).label)) {
        judgement_tell_better_move(script, lines[0], ROLE_BETTER);
    }
}

void reply_choice(Script *script, const Question *question) {
    reply_reason(script, question);
    const Study *study = script->study;
    for (int i = 0; i < study->line_count; i++) {
        const Move move = study->lines[i].line.moves[0];
        if (move_list_contains(&question->moves, move)) {
            Claim claim = reply_claim(CLAIM_COMPARISON, study->side, "best_of");
            claim.line = line_of_move(move);
            // The best move of all needs no such introduction.
            if (i > 0) {
                script_say(script, &claim);
            }
            const Judgement judgement = judgement_of(study, move);
            judgement_tell(script, &judgement);
            return;
        }
    }
}
