#include "explain/detectors/detectors.h"

#include "explain/endings/certainty.h"
#include "explain/fortress/fortress.h"

static const Detector DETECTORS[] = {
#define DETECTOR(function) function,
#include "explain/detectors/detectors.def"
#undef DETECTOR
};

void detectors_run(Study *study) {
    if (study->status != GAME_ONGOING) {
        detect_game_over(study);
        return;
    }
    if (certainty_explain_late_draw(study)) {
        return;
    }
    if (fortress_explain(study)) {
        detect_table_result(study);
        return;
    }
    for (size_t i = 0; i < ARRAY_LENGTH(DETECTORS); i++) {
        DETECTORS[i](study);
    }
    detect_table_result(study);
}
