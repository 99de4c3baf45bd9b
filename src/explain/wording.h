// Turns a claim into a sentence. Every fact comes from the claim; the board serves only to spell
// its moves. explain/phrases/catalogue.h describes the phrases and their slots.
#ifndef KIBITZ_EXPLAIN_WORDING_H
#define KIBITZ_EXPLAIN_WORDING_H

#include "base/buffer.h"
#include "explain/claim.h"

// Sets the text of a claim that has passed claim_check(). False if it has no phrase, lacks what the
// phrase asks for, or the text is too long.
bool wording_speak(Claim *claim, const Position *root, Level level);

// Appends `phrase` with its slots filled. False if one is unknown, or empty outside brackets.
bool wording_fill(const char *phrase, const Claim *claim, const Position *root, Level level,
                  Buffer *text);

#endif
