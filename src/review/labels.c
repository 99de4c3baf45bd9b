#include "review/labels.h"

#include <stdlib.h>

#include "base/numbers.h"

enum {
    LIMIT_CP = 1000,
    DECIDED_CP = 500, // no player would expect another result
    ONE_SIDED_CP = 300,
    LONGEST_VISIBLE_MATE = 5, // in moves

    INACCURACY_CP = 40,
    MISTAKE_CP = 90,
    BLUNDER_CP = 200,
};

const char *const THRESHOLDS_NAMES[] = {"chances", "cp", NULL};

int score_limited_centipawns(Score score) {
    return int_clamp(score_rank(score), -LIMIT_CP, LIMIT_CP);
}

// Whether a search finds a long mate is chance, and no player is to blame for missing one.
static Score without_distant_mate(Score score) {
    if (score.kind == SCORE_MATE && abs(score.amount) > LONGEST_VISIBLE_MATE) {
        return (Score){SCORE_CENTIPAWNS, score_limited_centipawns(score)};
    }
    return score;
}

static MoveLabel label_by_centipawns(int loss) {
    if (loss >= BLUNDER_CP) {
        return LABEL_BLUNDER;
    }
    if (loss >= MISTAKE_CP) {
        return LABEL_MISTAKE;
    }
    return loss >= INACCURACY_CP ? LABEL_INACCURACY : LABEL_GOOD;
}

static MoveLabel label_in_decided_game(Score best, Score played) {
    if (best.kind == SCORE_MATE && played.kind == SCORE_MATE) {
        return LABEL_GOOD;
    }
    return move_label_of(without_distant_mate(best), without_distant_mate(played));
}

MoveLabel review_label_of(Score best, Score played, Thresholds thresholds) {
    const int before = score_limited_centipawns(best);
    const int after = score_limited_centipawns(played);
    MoveLabel label = move_label_of(best, played);
    if (after >= DECIDED_CP || before <= -DECIDED_CP) {
        label = label_in_decided_game(best, played);
    } else if (thresholds == THRESHOLDS_CENTIPAWNS) {
        label = label_by_centipawns(before - after);
    }
    // The same side wins with either move, so the error is one grade milder.
    const bool one_sided = after >= ONE_SIDED_CP || before <= -ONE_SIDED_CP;
    return one_sided && label >= LABEL_MISTAKE ? (MoveLabel)(label - 1) : label;
}

bool review_misses_win(Score best, Score played) {
    return score_limited_centipawns(best) >= REVIEW_WINNING_CP &&
           abs(score_limited_centipawns(played)) < REVIEW_BETTER_CP;
}

const char *distinction_name(Distinction distinction) {
    static const char *const NAMES[DISTINCTION_COUNT] = {NULL, "missed_win", "only_move",
                                                         "brilliant"};
    return NAMES[distinction];
}
