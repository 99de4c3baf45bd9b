#include "explain/check/reading.h"

void reading_make(const Lexicon *lexicon, const char *text, Reading *reading) {
    *reading = (Reading){0};
    reading_find_terms(lexicon, text, reading);
    reading_find_assertions(reading);
    reading_settle_senses(reading);
}

PieceType term_piece_type(const TextTerm *term) {
    const bool named = term->concept >= C_PAWN && term->concept <= C_KING;
    return named ? (PieceType)(term->concept - C_PAWN) : NO_PIECE_TYPE;
}

bool term_can_name(const TextTerm *term, PieceType type) {
    switch (term->concept) {
    case C_MATERIAL:
        return type < KING;
    case C_PIECE:
        return type != PAWN && type != NO_PIECE_TYPE;
    case C_MINOR_PIECE:
        return type == KNIGHT || type == BISHOP;
    default:
        return type != NO_PIECE_TYPE && type == term_piece_type(term);
    }
}

bool reading_is_kind(const Reading *reading, int term, TermKind kind) {
    return term >= 0 && term < reading->term_count && reading->terms[term].kind == kind;
}

bool reading_is_word(const Reading *reading, int term, Concept concept) {
    return reading_is_kind(reading, term, TERM_WORD) && reading->terms[term].concept == concept;
}

TermSet reading_terms_of_kind(const Reading *reading, TermKind kind) {
    TermSet terms = 0;
    for (int i = 0; i < reading->term_count; i++) {
        terms |= reading->terms[i].kind == kind ? bitboard_of(i) : 0;
    }
    return terms;
}

TermSet reading_clause_terms(const Reading *reading, int clause) {
    TermSet terms = 0;
    for (int i = 0; i < reading->term_count; i++) {
        terms |= reading->terms[i].clause == clause ? bitboard_of(i) : 0;
    }
    return terms;
}

TermSet reading_clause_of(const Reading *reading, const Assertion *assertion) {
    return reading_clause_terms(reading, reading->terms[assertion->term].clause);
}

TermSet reading_words(const Reading *reading, Concept concept) {
    TermSet terms = 0;
    for (int i = 0; i < reading->term_count; i++) {
        terms |= reading_is_word(reading, i, concept) ? bitboard_of(i) : 0;
    }
    return terms;
}

TermSet reading_run(const Reading *reading, int move) {
    TermSet terms = 0;
    for (int i = 0; i < reading->term_count; i++) {
        terms |= reading->terms[i].run == reading->terms[move].run ? bitboard_of(i) : 0;
    }
    return terms;
}

Bitboard reading_squares(const Reading *reading, TermSet terms) {
    Bitboard squares = 0;
    while (terms) {
        const TextTerm *term = &reading->terms[bitboard_pop(&terms)];
        squares |= term->vague_place ? 0 : term->squares;
    }
    return squares;
}
