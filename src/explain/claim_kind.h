// Every kind of claim, with its name in JSON. Scripts rely on the names, so never rename one.
#ifndef KIBITZ_EXPLAIN_CLAIM_KIND_H
#define KIBITZ_EXPLAIN_CLAIM_KIND_H

typedef enum ClaimKind {
#define KIND(constant, name) constant,
#include "explain/claim_kinds.def"
#undef KIND
    CLAIM_KIND_COUNT,
} ClaimKind;

const char *claim_kind_name(ClaimKind kind);

#endif
