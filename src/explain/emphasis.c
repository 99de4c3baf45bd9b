#include "explain/emphasis.h"

const Claim *emphasis_point(const Claim *heaviest_first, int count) {
    for (int i = 0; i < count; i++) {
        const Claim *claim = &heaviest_first[i];
        if (!claim_is_verdict(claim)) {
            return claim->weight >= WEIGHT_POINT ? claim : NULL;
        }
    }
    return NULL;
}

bool emphasis_is_routine(const Claim *point) {
    switch (point->kind) {
    case CLAIM_RECAPTURE:
        return true;
    case CLAIM_BEST_MOVE:
        return claim_is_variant(point, "takes_back");
    case CLAIM_THREAT:
        return point->details.has_material;
    default:
        return claim_points(point) == 1;
    }
}

bool emphasis_is_sharp(const Claim *chosen, int count) {
    for (int i = 0; i < count; i++) {
        const bool warns = chosen[i].role == ROLE_WISH && chosen[i].weight >= WEIGHT_REASON;
        if (warns || chosen[i].kind == CLAIM_THREAT || chosen[i].kind == CLAIM_ONLY_MOVE) {
            return true;
        }
    }
    const Claim *point = emphasis_point(chosen, count);
    return point && !emphasis_is_routine(point);
}
