#include "search/advice.h"

#include <stddef.h>

#include "base/numbers.h"
#include "search/values.h"

const MoveAdvice *advice_find(const Advice *advice, Move move) {
    for (int i = 0; advice != NULL && i < advice->count; i++) {
        if (advice->moves[i].move == move) {
            return &advice->moves[i];
        }
    }
    return NULL;
}

MoveAdvice *advice_entry(Advice *advice, Move move) {
    int index = 0;
    while (index < advice->count && advice->moves[index].move != move) {
        index++;
    }
    if (index == advice->count) {
        advice->moves[advice->count++] = (MoveAdvice){.move = move};
    }
    return &advice->moves[index];
}

// A proved result is never shifted, and nothing is shifted into one.
static Value shifted(Value value, Value amount) {
    return value_is_decisive(value)
               ? value
               : int_clamp(value + amount, -VALUE_EVALUATION_LIMIT, VALUE_EVALUATION_LIMIT);
}

Value advice_without_bonus(const MoveAdvice *advice, Value value) {
    return advice != NULL ? shifted(value, -advice->bonus) : value;
}

Value advice_apply(const MoveAdvice *advice, int depth, Value value) {
    if (value_is_decisive(value)) {
        return value;
    }
    if (depth <= advice->floor_depth) {
        value = int_max(value, advice->floor);
    }
    if (depth <= advice->ceiling_depth) {
        value = int_min(value, advice->ceiling);
    }
    return shifted(value, advice->bonus);
}
