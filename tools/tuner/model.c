#include "tuner/model.h"

#include <math.h>

#include "chess/types.h"
#include "eval/score.h"

void model_init_shipped(Model *model) {
    for (Term term = 0; term < TERM_COUNT; term++) {
        for (int grade = 0; grade < TERM_GRADE_LIMIT; grade++) {
            float *weight = model->slots[slot_of(term, grade)];
            weight[MIDDLEGAME] = (float)CLASSICAL_WEIGHTS[term][grade].middlegame;
            weight[ENDGAME] = (float)CLASSICAL_WEIGHTS[term][grade].endgame;
        }
    }
}

void model_round(Model *model) {
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        for (Stage stage = 0; stage < STAGE_COUNT; stage++) {
            model->slots[slot][stage] = roundf(model->slots[slot][stage]);
        }
    }
}

float expected_score(float value) {
    return 1.0F / (1.0F + expf(-value / VALUE_SIGMOID_SCALE));
}

static float undiscounted_value(const Model *model, const Sample *sample, const Feature *features) {
    float middlegame = 0.0F;
    float endgame = 0.0F;
    for (int i = 0; i < sample->feature_count; i++) {
        const float *weight = model->slots[features[i].slot];
        middlegame += weight[MIDDLEGAME] * (float)features[i].count;
        endgame += weight[ENDGAME] * (float)features[i].count;
    }
    return middlegame * sample->middlegame_share + endgame * (1.0F - sample->middlegame_share);
}

static int leader_discount(const Sample *sample, float lead) {
    return sample->discounts[lead > 0.0F ? WHITE : BLACK];
}

static float share_kept(const Model *model, int discount) {
    return discount == NO_SLOT ? 1.0F : 1.0F - model->slots[discount][ENDGAME] / DISCOUNT_WHOLE;
}

float model_value(const Model *model, const Sample *sample, const Feature *features) {
    const float lead = undiscounted_value(model, sample, features);
    return lead * share_kept(model, leader_discount(sample, lead));
}

void model_add_gradient(const Model *model, const Sample *sample, const Feature *features,
                        Model *gradient) {
    const float lead = undiscounted_value(model, sample, features);
    const int discount = leader_discount(sample, lead);
    const float kept = share_kept(model, discount);
    const float score = expected_score(lead * kept);
    const float by_value =
        2.0F * (score - sample->target) * score * (1.0F - score) / VALUE_SIGMOID_SCALE;

    if (discount != NO_SLOT) {
        gradient->slots[discount][ENDGAME] -= by_value * lead / DISCOUNT_WHOLE;
    }
    const float by_middlegame = by_value * kept * sample->middlegame_share;
    const float by_endgame = by_value * kept - by_middlegame;
    for (int i = 0; i < sample->feature_count; i++) {
        float *slope = gradient->slots[features[i].slot];
        slope[MIDDLEGAME] += by_middlegame * (float)features[i].count;
        slope[ENDGAME] += by_endgame * (float)features[i].count;
    }
}
