// The mates that have names.
#include "explain/phrases/catalogue.h"

// Experts need only the name.
#define NAMED_MATE(kind, name, reason)                                                             \
    { kind, NULL, .text = "{reach} is " name ": " reason ".", .expert = "{reach} is " name "." }

static const Phrase PHRASES[] = {
    NAMED_MATE(CLAIM_BACK_RANK_MATE, "a back-rank mate", "{man:1} is shut in by {men:2}"),
    NAMED_MATE(CLAIM_SMOTHERED_MATE, "a smothered mate",
               "{man:1} is hemmed in by its own men, and {man:0} jumps over them"),
    NAMED_MATE(CLAIM_ANASTASIA_MATE, "Anastasia's mate",
               "{man:2} and {owned_man:3} hold the king on the edge"),
    NAMED_MATE(CLAIM_HOOK_MATE, "a hook mate", "{man:3} guards {man:2}, which guards the rook"),
    NAMED_MATE(CLAIM_ARABIAN_MATE, "an Arabian mate",
               "{man:2} guards the rook and keeps the king in the corner"),
    NAMED_MATE(CLAIM_BODEN_MATE, "Boden's mate",
               "the bishops on {at:0} and {at:2} cross their diagonals around the king"),
    NAMED_MATE(CLAIM_DOUBLE_BISHOP_MATE, "a double bishop mate",
               "the bishops on {at:0} and {at:2} leave the king no square"),
    NAMED_MATE(CLAIM_DOVETAIL_MATE, "a dovetail mate",
               "{owned_men:2} fill the two squares that the queen does not cover"),
    NAMED_MATE(CLAIM_SWALLOWS_TAIL_MATE, "a swallow's tail mate",
               "{owned_men:2} fill the two squares that the queen does not cover"),
    NAMED_MATE(CLAIM_EPAULETTE_MATE, "an epaulette mate",
               "{owned_men:2} block the king on both sides"),
    NAMED_MATE(CLAIM_OPERA_MATE, "an opera mate",
               "{man:2} guards the rook and the square in front of the king"),

    {CLAIM_MATING_NET, NULL,
     .text = "{reach} closes a mating net by taking {squares} away from {man:1}.",
     .beginner = "{reach} builds a mating net: {man:1} can no longer escape to {squares}."},
};

const PhraseTable MATE_PHRASES = {PHRASES, ARRAY_LENGTH(PHRASES)};
