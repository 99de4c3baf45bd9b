#include "explain/check/fact_check.h"

#include <string.h>

FactCheck *fact_check_create(Analyst *analyst, const StudyRequest *request, const char *text,
                             Error *error) {
    (void)analyst;
    if (strlen(text) > FACT_CHECK_MAX_LENGTH) {
        error_set(error, "text_too_long", "a text may have at most %d bytes",
                  FACT_CHECK_MAX_LENGTH);
        return NULL;
    }
    FactCheck *check = calloc(1, sizeof *check);
    CheckedSentence *sentence = calloc(1, sizeof *sentence);
    if (!check || !sentence) {
        free(check);
        free(sentence);
        error_out_of_memory(error);
        return NULL;
    }
    buffer_append_text(&sentence->text, text);
    buffer_append_text(&sentence->reason, "Nothing in it could be tested.");
    *check = (FactCheck){.position = request->game->position, .sentences = sentence, .count = 1};
    return check;
}

void fact_check_free(FactCheck *check) {
    if (!check) {
        return;
    }
    for (int i = 0; i < check->count; i++) {
        buffer_free(&check->sentences[i].text);
        buffer_free(&check->sentences[i].reason);
    }
    free(check->sentences);
    free(check);
}

const char *finding_name(Finding finding) {
    static const char *const NAMES[] = {"unchecked", "supported", "refuted"};
    return NAMES[finding];
}
