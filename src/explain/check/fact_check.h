// Tests anyone's commentary against the board and the search, sentence by sentence.
#ifndef KIBITZ_EXPLAIN_CHECK_FACT_CHECK_H
#define KIBITZ_EXPLAIN_CHECK_FACT_CHECK_H

#include "explain/explanation.h"

enum {
    FACT_CHECK_MAX_LENGTH = 65536, // bytes
};

typedef enum Finding {
    FINDING_UNCHECKED, // nothing in it is false as far as it was tested, but not all could be
    FINDING_SUPPORTED,
    FINDING_REFUTED,
} Finding;

typedef struct CheckedSentence {
    Buffer text;
    Finding finding;
    Buffer reason;
} CheckedSentence;

typedef struct FactCheck {
    Position position;
    CheckedSentence *sentences;
    int count;
} FactCheck;

// `text` is English in UTF-8; one beyond FACT_CHECK_MAX_LENGTH is refused (text_too_long).
FactCheck *fact_check_create(Analyst *analyst, const StudyRequest *request, const char *text,
                             Error *error);

// Accepts NULL.
void fact_check_free(FactCheck *check);

// "unchecked", "supported" or "refuted", as in JSON.
const char *finding_name(Finding finding);

#endif
