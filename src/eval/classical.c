// Each topic is a header of inline functions, so that the whole evaluation is compiled from
// one source both with a trace and for the search with every mention of the trace folded away.
#include "eval/classical.h"

#include <string.h>

#include "eval/classical/endgame.h"
#include "eval/classical/king_safety.h"
#include "eval/classical/material.h"
#include "eval/classical/passers.h"
#include "eval/classical/pawns.h"
#include "eval/classical/pieces.h"
#include "eval/classical/space.h"
#include "eval/classical/survey.h"
#include "eval/classical/threats.h"

// Rounds down, never towards zero, so that a part of a sum rounds alike wherever the sum stands.
static inline Value taper(Weight sum, int phase) {
    const int blend = sum.middlegame * phase + sum.endgame * (PHASE_FULL - phase);
    return (blend >= 0 ? blend : blend - (PHASE_FULL - 1)) / PHASE_FULL;
}

static inline void score_side(Evaluation *evaluation, Color us, TermGroups groups) {
    if (groups & GROUP_MATERIAL) {
        score_material(evaluation, us);
    }
    if (groups & GROUP_PLACEMENT) {
        score_placement(evaluation, us);
    }
    if (groups & GROUP_PAWN_STRUCTURE) {
        score_pawn_structure(evaluation, us);
    }
    if (groups & GROUP_PASSED_PAWNS) {
        score_passers(evaluation, us);
    }
    if (groups & GROUP_PIECES) {
        score_pieces(evaluation, us);
    }
    if (groups & GROUP_SPACE) {
        score_space(evaluation, us);
    }
    if (groups & GROUP_DEVELOPMENT) {
        score_development(evaluation, us);
    }
    if (groups & GROUP_KING_SAFETY) {
        score_king_safety(evaluation, us);
    }
    if (groups & GROUP_THREATS) {
        score_threats(evaluation, us);
    }
    if (groups & GROUP_ENDGAME) {
        score_endgame(evaluation, us);
    }
}

// Gives each instance the step that it makes in its side's running total. Tapering them one by one
// would leave rounding errors, and the parts would not sum to the whole.
static void value_instances(Trace *trace) {
    Weight sums[COLOR_COUNT] = {{0, 0}, {0, 0}};
    for (int i = 0; i < trace->instance_count; i++) {
        TraceInstance *instance = &trace->instances[i];
        Weight *sum = &sums[instance->color];
        const Value before = taper(*sum, trace->phase);
        weight_add(sum, instance->term, instance->grade, instance->count);
        instance->value = taper(*sum, trace->phase) - before;
    }
}

// Returns White's value after the leader's discount.
static inline Value apply_discount(const Evaluation *evaluation, Value value) {
    const Color leader = value > 0 ? WHITE : BLACK;
    const Discount discount = find_discount(evaluation->position, leader);
    if (value == 0 || discount.term == TERM_COUNT) {
        return value;
    }
    const int share = CLASSICAL_WEIGHTS[discount.term][discount.grade].endgame;
    const Value loss = value * share / DISCOUNT_WHOLE;
    if (evaluation->trace != NULL) {
        trace_append(evaluation->trace,
                     (TraceInstance){discount.term, leader, discount.men, discount.squares,
                                     discount.grade, 1, -abs(loss)});
    }
    return value - loss;
}

// For White.
static inline Value evaluate(const Position *position, TermGroups groups, Trace *trace) {
    Evaluation evaluation = {.position = position, .trace = trace};
    evaluation.phase = position_phase(position);
    survey_side(&evaluation, WHITE, groups);
    survey_side(&evaluation, BLACK, groups);
    score_side(&evaluation, WHITE, groups);
    score_side(&evaluation, BLACK, groups);
    if (trace != NULL) {
        value_instances(trace);
    }
    const Value value = taper(evaluation.sides[WHITE].sum, evaluation.phase) -
                        taper(evaluation.sides[BLACK].sum, evaluation.phase);
    return groups & GROUP_ENDGAME ? apply_discount(&evaluation, value) : value;
}

static inline Value for_side_to_move(const Position *position, Value value) {
    return int_clamp(position->side_to_move == WHITE ? value : -value, -VALUE_EVALUATION_LIMIT,
                     VALUE_EVALUATION_LIMIT);
}

__attribute__((flatten)) static Value evaluate_portably(const Position *position,
                                                        TermGroups groups) {
    return evaluate(position, groups, NULL);
}

#if defined(__x86_64__) && !defined(__POPCNT__)
// Counting squares is much of the work, and the compiler turns bitboard_count() into the
// instruction where it may.
__attribute__((flatten, target("popcnt"))) static Value
evaluate_with_popcnt(const Position *position, TermGroups groups) {
    return evaluate(position, groups, NULL);
}
#endif

Value classical_evaluate_groups(const Position *position, TermGroups groups) {
#if defined(__x86_64__) && !defined(__POPCNT__)
    if (__builtin_cpu_supports("popcnt")) {
        return for_side_to_move(position, evaluate_with_popcnt(position, groups));
    }
#endif
    return for_side_to_move(position, evaluate_portably(position, groups));
}

Value classical_evaluate(const Position *position) {
    return classical_evaluate_groups(position, ALL_GROUPS);
}

Value classical_trace(const Position *position, Trace *trace) {
    trace->instance_count = 0;
    trace->phase = position_phase(position);
    trace->discounts[WHITE] = find_discount(position, WHITE);
    trace->discounts[BLACK] = find_discount(position, BLACK);
    trace->value = evaluate(position, ALL_GROUPS, trace);
    memset(trace->terms, 0, sizeof trace->terms);
    for (int i = 0; i < trace->instance_count; i++) {
        const TraceInstance *instance = &trace->instances[i];
        trace->terms[instance->term][instance->color] += instance->value;
    }
    return for_side_to_move(position, trace->value);
}

Value trace_group_value(const Trace *trace, TermGroups groups, Color color) {
    Value value = 0;
    for (Term term = 0; term < TERM_COUNT; term++) {
        if (term_info(term)->group & groups) {
            value += trace->terms[term][color];
        }
    }
    return value;
}

const TraceInstance *trace_find(const Trace *trace, Term term, Square square) {
    for (int i = 0; i < trace->instance_count; i++) {
        const TraceInstance *instance = &trace->instances[i];
        if (instance->term == term && bitboard_has(instance->men, square)) {
            return instance;
        }
    }
    return NULL;
}
