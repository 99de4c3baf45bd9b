#include "explain/features/finders.h"

Bitboard feature_men(const Trace *trace, Term term, Color color) {
    Bitboard men = 0;
    for (int i = 0; i < trace->instance_count; i++) {
        const TraceInstance *instance = &trace->instances[i];
        men |= instance->term == term && instance->color == color ? instance->men : 0;
    }
    return men;
}

Value feature_group_balance(const FeatureView *view, TermGroups groups) {
    return trace_group_value(view->trace, groups, view->side) -
           trace_group_value(view->trace, groups, view->opponent);
}

Claim feature_claim(const FeatureView *view, ClaimKind kind, Color owner, Bitboard men) {
    Claim claim = claim_make(kind, owner, SECTION_ADVANTAGE, 0);
    claim_add_men(&claim, view->position, men);
    for (int i = 0; i < claim.man_count; i++) {
        claim_cover(&claim, FACT_MAN, claim.men[i].square);
    }
    return claim;
}

Value feature_of_term(const FeatureView *view, Term term, Color owner, ClaimKind kind,
                      Claim *claim) {
    const Bitboard men = feature_men(view->trace, term, owner);
    *claim = feature_claim(view, kind, owner, men);
    claim_add_squares(claim, men);
    return men ? trace_balance(view->trace, term, view->side) : 0;
}
