#include "explain/contrast/popularity.h"

#include <math.h>

#include "explain/detectors/detectors.h"
#include "human/findability.h"

static const double POPULAR_PROBABILITY = 0.15;

enum {
    // The model is good to a few points, so larger shares are rounded to this.
    PERCENT_STEP = 5,
    EXACT_BELOW_PERCENT = 10,
    HIGHEST_PERCENT = 99,
    STANDS_OUT_CP = 50,
    POPULARITY_WEIGHT = WEIGHT_IMPORTANT - 7, // below any tempting move, which it follows
};

// 0 stands for "fewer than one in a hundred".
static int percent_of(double chance) {
    const double percent = 100 * chance;
    if (percent < EXACT_BELOW_PERCENT) {
        return percent < 1 ? 0 : (int)lround(percent);
    }
    return int_min(PERCENT_STEP * (int)lround(percent / PERCENT_STEP), HIGHEST_PERCENT);
}

Popularity popularity_of(const Prediction *prediction, Move best, Move played) {
    return (Popularity){.rating = prediction->rating,
                        .best = best,
                        .played = played,
                        .best_chance = findability(prediction, best, best),
                        .played_chance = findability(prediction, best, played)};
}

static Claim claim_about(const Position *position, Move move, int rating, int percent) {
    Claim claim =
        claim_make(CLAIM_HUMAN_CHOICE, position->side_to_move, SECTION_PLAN, POPULARITY_WEIGHT);
    claim.stage = STAGE_CLOSING;
    claim.line = line_of_move(move);
    claim_add_man(&claim, position, move_from(move));
    claim_add_amount(&claim, "rating", rating);
    claim_add_amount(&claim, "percent", percent);
    return claim;
}

Claim popularity_claim(const Position *position, const Popularity *popularity) {
    const int best = percent_of(popularity->best_chance);
    Claim claim = claim_about(position, popularity->best, popularity->rating, best);
    if (popularity->played == popularity->best) {
        claim.details.variant = best > 0 ? "found" : "hidden";
        return claim;
    }
    // Rounding must not make the two shares more than the whole.
    const int played = int_min(percent_of(popularity->played_chance), 100 - best);
    claim_add_alternative(&claim, popularity->played);
    claim_add_amount(&claim, "played_percent", played);
    if (best > 0) {
        claim.details.variant = played > 0 ? "missed" : "missed_for_rare";
    } else {
        claim.details.variant = played > 0 ? "hidden_missed" : "hidden";
    }
    return claim;
}

void popularity_tell(Script *script, const Judgement *judgement) {
    const Study *study = script->study;
    if (study->prediction.count > 1 &&
        (judgement->label == LABEL_BEST || move_label_is_error(judgement->label))) {
        const Popularity popularity =
            popularity_of(&study->prediction, study->best->line.moves[0], judgement->move);
        const Claim claim = popularity_claim(study->position, &popularity);
        script_say(script, &claim);
    }
}

// The move to set beside the best: the tempting one, or else a popular one, or else the best
// itself.
static Move rival_of(const Study *study, Move best) {
    const Claim *tempting = claim_list_find(&study->claims, CLAIM_TEMPTING_MOVE);
    if (tempting != NULL) {
        return tempting->line.moves[0];
    }
    const PredictedMove *moves = study->prediction.moves;
    const PredictedMove *other = moves[0].move == best ? &moves[1] : &moves[0];
    return other->probability >= POPULAR_PROBABILITY ? other->move : best;
}

// One "finds" a move that the others fall short of, and merely plays one of several as good.
static bool stands_out(const Study *study) {
    return study->line_count < 2 || study_shortfall(study, &study->lines[1]) >= STANDS_OUT_CP;
}

void detect_human_choice(Study *study) {
    if (study->prediction.count < 2) {
        return;
    }
    const Move best = study->best->line.moves[0];
    const Popularity popularity = popularity_of(&study->prediction, best, rival_of(study, best));
    Claim claim = popularity_claim(study->position, &popularity);
    if (!stands_out(study) && percent_of(popularity.best_chance) > 0) {
        claim.details.variant = claim_is_variant(&claim, "missed") ? "divided" : "played";
    }
    study_add(study, &claim);
}
