#include "explain/script.h"

#include <string.h>

#include "explain/coherence.h"

Script *script_open(Analyst *analyst, const StudyRequest *request, Error *error) {
    Script *script = calloc(1, sizeof *script);
    if (!script) {
        error_out_of_memory(error);
        return NULL;
    }
    script->study = study_open(analyst, request, error);
    if (!script->study) {
        free(script);
        return NULL;
    }
    return script;
}

void script_close(Script *script) {
    if (script) {
        study_close(script->study);
        free(script);
    }
}

Explanation *script_finish(Script *script, Error *error) {
    script->study->claims.count = 0;
    Explanation *explanation = explanation_from_study(script->study, error);
    if (explanation) {
        explanation->claims = script->claims;
        explanation->spoken_count = script->claims.count;
        explanation->nodes += script->other_nodes;
    }
    script_close(script);
    return explanation;
}

bool script_say(Script *script, const Claim *claim) {
    Claim worded = *claim;
    return study_word(script->study, &worded) && script_quote(script, &worded, NULL);
}

bool script_quote(Script *script, const Claim *claim, const Line *path) {
    ClaimList *list = &script->claims;
    Claim quoted = *claim;
    if (path) {
        quoted.after = line_join(path, &claim->after);
    }
    // What it objected to in its own text may not have been quoted.
    if (quoted.is_objection &&
        (list->count == 0 || !coherence_opposes(&list->claims[list->count - 1], &quoted))) {
        quoted.is_objection = false;
        study_word(script->study, &quoted);
    }
    for (int i = 0; i < list->count; i++) {
        if (strcmp(list->claims[i].text, quoted.text) == 0) {
            return false;
        }
    }
    if (list->count == CLAIM_LIST_CAPACITY) {
        return false;
    }
    quoted.id = list->count + 1;
    quoted.is_aside = false;
    list->claims[list->count++] = quoted;
    return true;
}
