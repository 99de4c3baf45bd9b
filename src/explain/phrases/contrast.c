// One move against another.
#include "explain/phrases/catalogue.h"

static const Phrase PHRASES[] = {
    {CLAIM_MOVE_LABEL, "forced", .text = "{move} is the only legal move."},
    {CLAIM_MOVE_LABEL, "best", .text = "{move} is the best move."},
    {CLAIM_MOVE_LABEL, "good", .text = "{move} is a good move."},
    {CLAIM_MOVE_LABEL, "inaccuracy", .text = "{move} is an inaccuracy."},
    {CLAIM_MOVE_LABEL, "mistake", .text = "{move} is a mistake."},
    {CLAIM_MOVE_LABEL, "blunder", .text = "{move} is a blunder."},
};

const PhraseTable CONTRAST_PHRASES = {PHRASES, ARRAY_LENGTH(PHRASES)};
