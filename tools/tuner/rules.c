#include "tuner/rules.h"

#include <math.h>

#include "chess/types.h"

enum {
    RISING = 1 << 0,          // a higher grade is never worth less
    CENTRED = 1 << 1,         // averages zero in play; the mean moves into the owner's material
    POSITIVE = 1 << 2,        // of a relative term whose count carries the sign
    MIDDLEGAME_ONLY = 1 << 3, // the other stage's weight is zero
    ENDGAME_ONLY = 1 << 4,
    UNNAMED = 1 << 5, // a table that says less to a player than the terms it overlaps
};

typedef struct Rule {
    unsigned flags;
    PieceType owner; // of a centred term
    // The smallest size of a strength or weakness. It keeps a term that players know by name from
    // being absorbed whole by one that overlaps it, as isolated pawns would be by pawn islands.
    float least;
    float by_hand; // if not 0, the weight: labels say nothing where every line wins or draws
} Rule;

// Beyond these, a strength is never negative, a weakness never positive, and a discount a share.
static const Rule RULES[TERM_COUNT] = {
    [TERM_PAWN_PLACEMENT] = {.flags = CENTRED | UNNAMED, .owner = PAWN},
    [TERM_KNIGHT_PLACEMENT] = {.flags = CENTRED | UNNAMED, .owner = KNIGHT},
    [TERM_BISHOP_PLACEMENT] = {.flags = CENTRED | UNNAMED, .owner = BISHOP},
    [TERM_ROOK_PLACEMENT] = {.flags = CENTRED | UNNAMED, .owner = ROOK},
    [TERM_QUEEN_PLACEMENT] = {.flags = CENTRED | UNNAMED, .owner = QUEEN},
    [TERM_KING_PLACEMENT] = {.flags = CENTRED | UNNAMED | MIDDLEGAME_ONLY, .owner = KING},
    [TERM_KING_ACTIVITY] = {.flags = CENTRED | ENDGAME_ONLY, .owner = KING},
    [TERM_KNIGHT_MOBILITY] = {.flags = CENTRED | RISING, .owner = KNIGHT},
    [TERM_BISHOP_MOBILITY] = {.flags = CENTRED | RISING, .owner = BISHOP},
    [TERM_ROOK_MOBILITY] = {.flags = CENTRED | RISING, .owner = ROOK},
    [TERM_QUEEN_MOBILITY] = {.flags = CENTRED | RISING, .owner = QUEEN},
    [TERM_DOUBLED_PAWNS] = {.least = 5},
    [TERM_ISOLATED_PAWN] = {.least = 8},
    [TERM_BACKWARD_PAWN] = {.least = 5},
    [TERM_EIGHT_PAWNS] = {.least = 2},
    [TERM_CONNECTED_PAWN] = {.flags = RISING},
    [TERM_MOBILE_PAWNS] = {.least = 1},
    [TERM_CANDIDATE_PASSER] = {.flags = RISING},
    [TERM_PASSED_PAWN] = {.flags = RISING, .least = 3},
    [TERM_PASSER_CAN_ADVANCE] = {.flags = RISING},
    [TERM_FREE_PASSER] = {.flags = RISING},
    [TERM_UNSTOPPABLE_PASSER] = {.flags = ENDGAME_ONLY},
    [TERM_PASSER_OWN_KING] = {.flags = POSITIVE | ENDGAME_ONLY},
    [TERM_PASSER_ENEMY_KING] = {.flags = POSITIVE | ENDGAME_ONLY},
    [TERM_BISHOP_PAIR] = {.flags = RISING},
    [TERM_KNIGHT_PAIR] = {.least = 5},
    [TERM_BAD_BISHOP] = {.least = 8},
    [TERM_ROOK_OPEN_FILE] = {.least = 8},
    [TERM_ROOK_HALF_OPEN_FILE] = {.least = 4},
    [TERM_BOXED_ROOK] = {.least = 10},
    [TERM_ROOK_ON_SEVENTH] = {.least = 10},
    [TERM_SPACE] = {.flags = MIDDLEGAME_ONLY, .least = 2},
    [TERM_CENTRE_CONTROL] = {.least = 1},
    [TERM_UNDEVELOPED_MINOR] = {.flags = MIDDLEGAME_ONLY, .least = 12},
    [TERM_EARLY_QUEEN] = {.flags = MIDDLEGAME_ONLY, .least = 5},
    [TERM_CASTLING_RIGHTS] = {.flags = MIDDLEGAME_ONLY | RISING, .least = 5},
    [TERM_KING_IN_CENTRE] = {.flags = MIDDLEGAME_ONLY},
    [TERM_MISSING_SHELTER_PAWN] = {.flags = MIDDLEGAME_ONLY},
    [TERM_ADVANCED_SHELTER_PAWN] = {.flags = MIDDLEGAME_ONLY},
    [TERM_PAWN_STORM] = {.flags = MIDDLEGAME_ONLY},
    [TERM_PINNED_MAN] = {.least = 5},
    [TERM_KING_NEAR_PAWNS] = {.flags = ENDGAME_ONLY},
    [TERM_BARE_KING_EDGE] = {.by_hand = 40},
    [TERM_BARE_KING_CHASE] = {.by_hand = 30},
    [TERM_BARE_KING_CORNER] = {.by_hand = 300},
    [TERM_NO_MATING_MATERIAL] = {.by_hand = 126},
    [TERM_ROOK_PAWN_DRAW] = {.by_hand = 124},
};

enum {
    START_VALUE_PER_POINT = 100,
    LARGEST_DISCOUNT = DISCOUNT_WHOLE - 2, // so that winning material still shows
};

// The error that one squared unit of weight costs. The weak pull only settles weights that are
// seldom used. The strong one makes a table yield to a named term wherever either could explain
// the labels: a rook on the seventh, say.
static const float WEAK_PULL = 3e-11F;
static const float STRONG_PULL = 2e-9F;

// Keeps a grade that never occurs from dividing by zero.
static const float LEAST_USAGE = 1e-3F;

void rules_init_model(Model *model) {
    const Model no_usage = {0};
    *model = no_usage;
    for (PieceType type = PAWN; type < KING; type++) {
        float *weight = model->slots[slot_of(TERM_MATERIAL, (int)type)];
        weight[MIDDLEGAME] = (float)(START_VALUE_PER_POINT * piece_type_points(type));
        weight[ENDGAME] = weight[MIDDLEGAME];
    }
    rules_enforce(model, &no_usage);
}

void rules_add_pull(const Model *model, Model *gradient) {
    for (Term term = 0; term < TERM_COUNT; term++) {
        if (term == TERM_MATERIAL) {
            continue;
        }
        const float pull = RULES[term].flags & UNNAMED ? STRONG_PULL : WEAK_PULL;
        for (int grade = 0; grade < term_info(term)->grade_count; grade++) {
            const int slot = slot_of(term, grade);
            gradient->slots[slot][MIDDLEGAME] += 2.0F * pull * model->slots[slot][MIDDLEGAME];
            gradient->slots[slot][ENDGAME] += 2.0F * pull * model->slots[slot][ENDGAME];
        }
    }
}

// A run of neighbouring grades that share one weight.
typedef struct Pool {
    int first_grade;
    float weight;
    float usage;
} Pool;

// Isotonic regression, by pooling adjacent violators.
static void make_rising(Model *model, const Model *usage, Term term, Stage stage) {
    Pool pools[TERM_GRADE_LIMIT];
    int pool_count = 0;
    int end = term_info(term)->grade_count;
    for (int grade = 0; grade < end; grade++) {
        const int slot = slot_of(term, grade);
        Pool pool = {grade, model->slots[slot][stage], usage->slots[slot][stage] + LEAST_USAGE};
        while (pool_count > 0 && pools[pool_count - 1].weight > pool.weight) {
            const Pool lower = pools[--pool_count];
            const float total = lower.usage + pool.usage;
            const float mean = (lower.weight * lower.usage + pool.weight * pool.usage) / total;
            pool = (Pool){lower.first_grade, mean, total};
        }
        pools[pool_count++] = pool;
    }
    while (pool_count > 0) {
        const Pool pool = pools[--pool_count];
        for (; end > pool.first_grade; end--) {
            model->slots[slot_of(term, end - 1)][stage] = pool.weight;
        }
    }
}

// Every man has exactly one instance of a centred term, so this changes no position's value.
static void centre(Model *model, const Model *usage, Term term, Stage stage) {
    const int first = slot_of(term, 0);
    const int end = first + term_info(term)->grade_count;
    float sum = 0.0F;
    float total_usage = LEAST_USAGE;
    for (int slot = first; slot < end; slot++) {
        sum += model->slots[slot][stage] * usage->slots[slot][stage];
        total_usage += usage->slots[slot][stage];
    }
    const float mean = sum / total_usage;
    for (int slot = first; slot < end; slot++) {
        model->slots[slot][stage] -= mean;
    }
    if (RULES[term].owner != KING) {
        model->slots[slot_of(TERM_MATERIAL, (int)RULES[term].owner)][stage] += mean;
    }
}

static float bounded(Term term, Stage stage, float weight) {
    const Rule *rule = &RULES[term];
    if (rule->by_hand != 0.0F) {
        return rule->by_hand;
    }
    if (rule->flags & (stage == MIDDLEGAME ? ENDGAME_ONLY : MIDDLEGAME_ONLY)) {
        return 0.0F;
    }
    switch (term_info(term)->sense) {
    case SENSE_STRENGTH:
        return fmaxf(weight, rule->least);
    case SENSE_WEAKNESS:
        return fminf(weight, -rule->least);
    case SENSE_DISCOUNT:
        return fminf(fmaxf(weight, 0.0F), LARGEST_DISCOUNT);
    default:
        return rule->flags & POSITIVE ? fmaxf(weight, 0.0F) : weight;
    }
}

static void enforce_term(Model *model, const Model *usage, Term term, Stage stage) {
    if (RULES[term].flags & RISING) {
        make_rising(model, usage, term, stage);
    }
    for (int grade = 0; grade < term_info(term)->grade_count; grade++) {
        float *weight = model->slots[slot_of(term, grade)];
        const bool untapered = term_info(term)->sense == SENSE_DISCOUNT;
        weight[stage] = bounded(term, stage, weight[untapered ? ENDGAME : stage]);
    }
    if (RULES[term].flags & CENTRED) {
        centre(model, usage, term, stage);
    }
}

void rules_enforce(Model *model, const Model *usage) {
    for (Term term = 0; term < TERM_COUNT; term++) {
        enforce_term(model, usage, term, MIDDLEGAME);
        enforce_term(model, usage, term, ENDGAME);
    }
}
