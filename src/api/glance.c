#include "api/glance.h"

#include "explain/detectors/detectors.h"

enum {
    GLANCE_NODES = 20000,
};

static Explanation *glance(Analyst *analyst, const StudyRequest *request, const Analysis *analysis,
                           Error *error) {
    const StudyRequest brief = {
        .game = request->game,
        .level = request->level,
        .line_count = request->line_count,
        .effort = {.nodes = GLANCE_NODES},
        .analysis = analysis,
    };
    Study *study = study_open(analyst, &brief, error);
    if (study == NULL) {
        return NULL;
    }
    if (study->status == GAME_ONGOING) {
        detect_verdict(study);
    } else {
        detect_game_over(study);
    }
    Explanation *explanation = explanation_from_study(study, error);
    study_close(study);
    return explanation;
}

Explanation *glance_search(Analyst *analyst, const StudyRequest *request, Error *error) {
    return glance(analyst, request, NULL, error);
}

Explanation *glance_at_lines(const StudyRequest *request, const Analysis *analysis, Error *error) {
    return glance(NULL, request, analysis, error);
}
