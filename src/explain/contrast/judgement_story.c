// What is said about a judged move.
#include "explain/contrast/judgement.h"

void judgement_tell(Script *script, const Judgement *judgement) {
    const Study *study = script->study;
    Claim claim = claim_make(CLAIM_MOVE_LABEL, study->side, SECTION_PLAN, WEIGHT_HIGHEST);
    claim.details.variant = move_label_name(judgement->label);
    claim.line = line_of_move(judgement->move);
    claim_add_man(&claim, study->position, move_from(judgement->move));
    claim_add_move_arrow(&claim, ARROW_MOVE, judgement->move);
    claim_set_score(&claim, judgement->played.score, study->side);
    script_say(script, &claim);
}
