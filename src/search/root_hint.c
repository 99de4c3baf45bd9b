#include "search/root_hint.h"

#include <stddef.h>

#include "base/numbers.h"
#include "search/values.h"

const RootHint *root_hints_find(const RootHints *hints, Move move) {
    for (int i = 0; hints != NULL && i < hints->count; i++) {
        if (hints->moves[i].move == move) {
            return &hints->moves[i];
        }
    }
    return NULL;
}

RootHint *root_hints_entry(RootHints *hints, Move move) {
    int index = 0;
    while (index < hints->count && hints->moves[index].move != move) {
        index++;
    }
    if (index == hints->count) {
        hints->moves[hints->count++] = (RootHint){.move = move};
    }
    return &hints->moves[index];
}

// A proved result is never shifted, and nothing is shifted into one.
static Value shifted(Value value, Value amount) {
    return value_is_decisive(value)
               ? value
               : int_clamp(value + amount, -VALUE_EVALUATION_LIMIT, VALUE_EVALUATION_LIMIT);
}

Value root_hint_without_bonus(const RootHint *hint, Value value) {
    return hint != NULL ? shifted(value, -hint->bonus) : value;
}

Value root_hint_apply(const RootHint *hint, int depth, Value value) {
    if (value_is_decisive(value)) {
        return value;
    }
    if (depth <= hint->floor_depth) {
        value = int_max(value, hint->floor);
    }
    if (depth <= hint->ceiling_depth) {
        value = int_min(value, hint->ceiling);
    }
    return shifted(value, hint->bonus);
}
