// Claims about our own first moves in a solved tree of chances. Each still has to be checked and
// worded.
#ifndef KIBITZ_EXPLAIN_CHANCES_CHOICE_H
#define KIBITZ_EXPLAIN_CHANCES_CHOICE_H

#include "explain/chances/advice.h"

// The candidate that the tree chooses.
const Candidate *choice_candidate(const AdviceRequest *request);

// NULL if an edited tree lacks the engine's move.
const Candidate *choice_engines_candidate(const AdviceRequest *request);

// Whether every candidate is worth exactly the same, so that nothing was chosen.
bool choice_is_idle(const AdviceRequest *request);

// What to play, beside the engine's move.
Claim choice_claim(const AdviceRequest *request);

// How a candidate that is not chosen compares with the choice.
Claim choice_try_claim(const AdviceRequest *request, const Candidate *candidate);

// What a candidate other than the engine's move costs against best play.
Claim choice_risk_claim(const AdviceRequest *request, const Candidate *candidate);

// How often the reply to a candidate is an error. False if that is rare or unknown, or adds little
// to `named_chance`, which other claims give.
bool choice_pitfalls_claim(const AdviceRequest *request, const Candidate *candidate,
                           double named_chance, Claim *claim);

// How far off the probabilities may be.
Claim choice_robustness_claim(const AdviceRequest *request);

#endif
