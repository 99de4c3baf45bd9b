// Fills one slot of a phrase from a claim. explain/phrases/catalogue.h lists the slots.
#ifndef KIBITZ_EXPLAIN_SLOTS_H
#define KIBITZ_EXPLAIN_SLOTS_H

#include "base/buffer.h"
#include "explain/claim.h"

typedef enum SlotResult {
    SLOT_UNKNOWN,
    SLOT_EMPTY,
    SLOT_WORDS,
    SLOT_NOTATION, // a move, a square or a file, which takes no capital letter
} SlotResult;

// `slot` is what stands between the braces. The claim must have passed claim_check().
SlotResult slot_fill(const char *slot, size_t length, const Claim *claim, const Position *root,
                     Level level, Buffer *text);

// "+1.25", "0.00" or "#-3".
void slot_append_score(Buffer *text, Score score);

#endif
