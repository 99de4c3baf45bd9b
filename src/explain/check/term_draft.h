// The terms of a sentence while the reader is still grouping them and settling what they mean.
#ifndef KIBITZ_EXPLAIN_CHECK_TERM_DRAFT_H
#define KIBITZ_EXPLAIN_CHECK_TERM_DRAFT_H

#include "explain/check/reading.h"

enum {
    DRAFT_MAX_WORDS = 160,
};

// A term that has been taken into another becomes filler.
typedef struct TermDraft {
    TextTerm terms[DRAFT_MAX_WORDS];
    int count;
    bool hastens[DRAFT_MAX_WORDS]; // the tokens that say "at once"
} TermDraft;

static inline bool draft_is_word(const TermDraft *draft, int at, Concept concept) {
    return at >= 0 && at < draft->count && draft->terms[at].kind == TERM_WORD &&
           draft->terms[at].concept == concept;
}

static inline bool draft_is_kind(const TermDraft *draft, int at, TermKind kind) {
    return at >= 0 && at < draft->count && draft->terms[at].kind == kind;
}

static inline void draft_erase(TermDraft *draft, int at) {
    draft->terms[at].kind = TERM_WORD;
    draft->terms[at].concept = C_FILLER;
}

static inline void term_make_word(TextTerm *term, Concept concept) {
    term->kind = TERM_WORD;
    term->concept = concept;
}

// Gives each word that has several senses the one that its neighbours call for.
void draft_settle_words(TermDraft *draft);

#endif
