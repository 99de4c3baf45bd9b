#include "explain/contrast/move_label.h"

#include <math.h>

#include "base/numbers.h"

static const double CHANCES_PER_CENTIPAWN = 0.00368208;

enum {
    DECIDED_CP = 1000,
    NEARLY_DECIDED_CP = 700,
    // In points of win_percent().
    INACCURACY_LOSS = 5,
    MISTAKE_LOSS = 10,
    BLUNDER_LOSS = 15,
};

static double percent_of_centipawns(int centipawns) {
    return 100 / (1 + exp(-CHANCES_PER_CENTIPAWN * centipawns));
}

double win_percent(Score score) {
    return percent_of_centipawns(int_clamp(score_rank(score), -DECIDED_CP, DECIDED_CP));
}

// For a mate that is missed or allowed: it matters less, the more one-sided the game is without it.
static MoveLabel label_by_lead(int centipawns) {
    if (centipawns >= DECIDED_CP) {
        return LABEL_INACCURACY;
    }
    return centipawns > NEARLY_DECIDED_CP ? LABEL_MISTAKE : LABEL_BLUNDER;
}

static MoveLabel label_by_loss(double loss) {
    if (loss >= BLUNDER_LOSS) {
        return LABEL_BLUNDER;
    }
    if (loss >= MISTAKE_LOSS) {
        return LABEL_MISTAKE;
    }
    return loss >= INACCURACY_LOSS ? LABEL_INACCURACY : LABEL_GOOD;
}

MoveLabel move_label_of(Score best, Score played) {
    if (score_rank(played) >= score_rank(best)) {
        return LABEL_GOOD;
    }
    if (best.kind == SCORE_MATE && played.kind == SCORE_MATE) {
        return best.amount > 0 && played.amount <= 0 ? LABEL_BLUNDER : LABEL_GOOD;
    }
    if (best.kind == SCORE_MATE) {
        return label_by_lead(played.amount);
    }
    if (played.kind == SCORE_MATE) {
        return label_by_lead(-best.amount);
    }
    return label_by_loss(percent_of_centipawns(best.amount) - percent_of_centipawns(played.amount));
}

const char *move_label_name(MoveLabel label) {
    static const char *const NAMES[] = {"forced",     "best",    "good",
                                        "inaccuracy", "mistake", "blunder"};
    return NAMES[label];
}
