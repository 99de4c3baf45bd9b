#include "explain/script.h"

#include <string.h>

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
    for (int i = 0; i < list->count; i++) {
        if (strcmp(list->claims[i].text, claim->text) == 0) {
            return false;
        }
    }
    if (list->count == CLAIM_LIST_CAPACITY) {
        return false;
    }
    Claim *added = &list->claims[list->count++];
    *added = *claim;
    added->id = list->count;
    added->is_aside = false;
    if (path) {
        added->after = line_join(path, &claim->after);
    }
    return true;
}
