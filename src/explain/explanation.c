#include "explain/explanation.h"

#include "explain/coherence.h"
#include "explain/detectors/detectors.h"
#include "explain/probe.h"
#include "explain/selection.h"
#include "explain/wording.h"

// "12.Nf3 also" reads as "It also" straight after a short sentence about that move, and "But" needs
// something to oppose.
static void link_sentences(Explanation *explanation) {
    for (int i = 1; i < explanation->spoken_count; i++) {
        Claim *claim = &explanation->claims.claims[i];
        if (claim->role == ROLE_AGAIN && claim_can_be_continued(claim - 1)) {
            claim->role = ROLE_CONTINUED;
            wording_speak(claim, &explanation->position, explanation->level);
        } else if (claim->is_objection && !coherence_opposes(claim - 1, claim)) {
            claim->is_objection = false;
            wording_speak(claim, &explanation->position, explanation->level);
        }
    }
}

static void show_line_once(Explanation *explanation) {
    Claim *claims = explanation->claims.claims;
    for (int i = 0; i < explanation->spoken_count; i++) {
        for (int j = 0; j < explanation->spoken_count; j++) {
            if (coherence_repeats_line(&claims[i], &claims[j])) {
                claims[i].line = line_of_move(claims[i].line.moves[0]);
                wording_speak(&claims[i], &explanation->position, explanation->level);
            }
        }
    }
}

Explanation *explanation_from_study(const Study *study, Error *error) {
    if (!prober_succeeded(study->prober, error)) {
        return NULL;
    }
    Explanation *explanation = calloc(1, sizeof *explanation);
    if (!explanation) {
        error_out_of_memory(error);
        return NULL;
    }
    explanation->position = *study->position;
    explanation->status = study->status;
    explanation->opening = openings_of_game(study->openings, &study->game);
    explanation->level = study->level;
    explanation->score = study->side == WHITE ? study->best->score : score_flip(study->best->score);
    explanation->wdl = expected_wdl(study, WHITE);
    explanation->analysis = study->analysis;
    explanation->nodes = study->analysis.nodes + prober_nodes(study->prober);
    explanation->claims = study->claims;
    explanation->spoken_count = selection_choose(&explanation->claims, study->level);
    show_line_once(explanation);
    link_sentences(explanation);
    explanation->rejected_count = study->rejected_count;
    return explanation;
}

Explanation *explanation_create(Analyst *analyst, const StudyRequest *request, Error *error) {
    Study *study = study_open(analyst, request, error);
    if (!study) {
        return NULL;
    }
    detectors_run(study);
    Explanation *explanation = explanation_from_study(study, error);
    study_close(study);
    return explanation;
}

void explanation_free(Explanation *explanation) {
    free(explanation);
}

int explanation_text_count(const Explanation *explanation) {
    int count = explanation->spoken_count;
    while (count > 0 && explanation->claims.claims[count - 1].is_aside) {
        count--;
    }
    return count;
}

// SECTION_COUNT stands for the running text.
void explanation_append_section(const Explanation *explanation, Section section, Buffer *text) {
    const char *separator = "";
    for (int i = 0; i < explanation->spoken_count; i++) {
        const Claim *claim = &explanation->claims.claims[i];
        if (section == SECTION_COUNT ? !claim->is_aside : claim->section == section) {
            buffer_printf(text, "%s%s", separator, claim->text);
            separator = " ";
        }
    }
}

void explanation_append_text(const Explanation *explanation, Buffer *text) {
    explanation_append_section(explanation, SECTION_COUNT, text);
}
