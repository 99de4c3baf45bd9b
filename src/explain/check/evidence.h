// What a claim can vouch for: its fields, and the readings of its own words at every level and of
// their restatements.
#ifndef KIBITZ_EXPLAIN_CHECK_EVIDENCE_H
#define KIBITZ_EXPLAIN_CHECK_EVIDENCE_H

#include "explain/check/move_effects.h"
#include "explain/claim.h"

enum {
    EVIDENCE_MAX_STEPS = 64,
    EVIDENCE_MAX_WORDINGS = 40,
};

// One bit for each step of the evidence.
typedef uint64_t StepSet;

typedef struct Step {
    Position position;
    Move move;
} Step;

// A reading with its terms tied to one claim.
typedef struct Binding {
    const Reading *reading;
    StepSet steps[READING_MAX_TERMS]; // the moves that each term can mean
    int colors[READING_MAX_TERMS];
} Binding;

// Large, and it points into itself: do not copy it.
typedef struct Evidence {
    const Claim *claim;
    bool is_understood;             // see understood_kinds.def
    Position position;              // in which the claim holds
    Step steps[EVIDENCE_MAX_STEPS]; // `after`, `line`, then the alternatives
    int step_count;
    int path_length; // without the alternatives
    Reading readings[EVIDENCE_MAX_WORDINGS];
    Binding wordings[EVIDENCE_MAX_WORDINGS]; // the claim's own text first
    int wording_count;
} Evidence;

// The claim has its text, and must outlive the evidence.
void evidence_init(Evidence *evidence, const Lexicon *lexicon, const Claim *claim,
                   const Position *root);

void evidence_bind(const Evidence *evidence, const Reading *reading, Binding *binding);

// Whether the term is the rating of the players that the claim speaks of.
bool evidence_has_rating(const Evidence *evidence, const TextTerm *term);

// Whether the claim is about what was played, or could have been, and so bears the past tense.
bool evidence_looks_back(const Evidence *evidence);

// The steps of `after` and `line`, without the alternatives.
StepSet evidence_path(const Evidence *evidence);

// The steps that any of its terms can mean.
StepSet binding_steps(const Binding *binding);

// The steps of the moves that are written in a row with this one.
StepSet binding_row(const Binding *binding, int move);

// The colour that the assertion is about, or COLOR_UNKNOWN.
int binding_owner(const Binding *binding, const Assertion *assertion);

// The conditions that the words state or imply: to name a move is to speak of what comes after it.
unsigned binding_scopes(const Binding *binding);

#endif
