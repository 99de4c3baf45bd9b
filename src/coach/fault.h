// What went wrong in a mistake or blunder, read from the claims that explain it.
#ifndef KIBITZ_COACH_FAULT_H
#define KIBITZ_COACH_FAULT_H

#include "review/review.h"

typedef enum Fault {
    FAULT_HUNG_MAN,
    FAULT_IGNORED_THREAT,
    FAULT_ALLOWED_MATE,
    FAULT_ALLOWED_FORK,
    FAULT_ALLOWED_PIN,
    FAULT_ALLOWED_DISCOVERY,
    FAULT_ALLOWED_TRAP,
    FAULT_ALLOWED_REMOVAL,
    FAULT_LOST_MATERIAL,
    FAULT_MISSED_CAPTURE,
    FAULT_MISSED_MATE,
    FAULT_MISSED_FORK,
    FAULT_MISSED_PIN,
    FAULT_MISSED_DISCOVERY,
    FAULT_MISSED_TRAP,
    FAULT_MISSED_REMOVAL,
    FAULT_MISSED_MATERIAL,
    FAULT_OTHER, // no tactic was found; this is never a finding
    FAULT_COUNT,
} Fault;

typedef struct FaultWords {
    const char *name;   // as in JSON
    const char *title;  // "Allowing a fork"
    const char *advice; // a habit that guards against it
} FaultWords;

Fault fault_of(const ReviewedMove *move);
const FaultWords *fault_words(Fault fault);

// FAULT_OTHER for NULL or an unknown name.
Fault fault_named(const char *name);

#endif
