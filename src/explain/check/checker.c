#include "explain/check/checker.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    REASON_SIZE = ERROR_MESSAGE_SIZE + 64,
};

void checker_report(Checker *checker, int term, Truth truth, const char *format, ...) {
    if (truth == TRUTH_UNKNOWN) {
        return;
    }
    char reason[REASON_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    Buffer *reasons = truth == TRUTH_TRUE ? &checker->confirmations : &checker->faults;
    if (*reason && !strstr(buffer_text(reasons), reason)) {
        buffer_printf(reasons, "%s%s.", reasons->length > 0 ? " " : "", reason);
    }
    checker->confirmed |= truth == TRUTH_TRUE ? bitboard_of(term) : 0;
}

bool checker_is_factual(const Checker *checker) {
    const Reading *reading = &checker->reading;
    const size_t length = strlen(checker->text);
    // "It is wrong to say that ..." does not say it.
    const TermSet that = reading_words(reading, C_WHICH) &
                         (reading_terms_of_kind(reading, TERM_WORD) << 1) &
                         ~(reading_words(reading, C_COMMA) << 1);
    const bool question = length > 1 && checker->text[length - 1] == '?' &&
                          !reading_is_kind(reading, reading->term_count - 2, TERM_MOVE);
    return !question && !that && !reading_words(reading, C_WAS) &&
           !reading_words(reading, C_WILL) && !reading_words(reading, C_WOULD) &&
           !reading_words(reading, C_IF);
}

bool checker_is_about_now(const Checker *checker, int term) {
    const Reading *reading = &checker->reading;
    const TermSet shifts = checker->moves | reading_words(reading, C_HEDGE) |
                           reading_words(reading, C_CAN) | reading_words(reading, C_SHOULD) |
                           reading_words(reading, C_MOVE) | reading_words(reading, C_MAKE);
    // "White is better after 12.Nf3" names its time last.
    const TermSet clause = reading_clause_terms(reading, reading->terms[term].clause);
    return checker_is_factual(checker) && !reading->terms[term].scope &&
           !(shifts & (bitboard_of(term) - 1)) &&
           !((reading_words(reading, C_AFTER) | checker->moves) & clause & ~bitboard_of(term));
}

int checker_color(const Checker *checker, int term) {
    while (term != NO_TERM) {
        const TextTerm *words = &checker->reading.terms[term];
        if (words->color != COLOR_UNKNOWN || words->enemy) {
            return words->color;
        }
        if (checker->placed[term].placed) {
            return (int)checker->placed[term].position.side_to_move;
        }
        const bool by_side = reading_is_kind(&checker->reading, words->color_from, TERM_SIDE);
        term = by_side ? words->color_from : NO_TERM;
    }
    return COLOR_UNKNOWN;
}

int checker_owner(const Checker *checker, const Assertion *assertion) {
    const int color = checker_color(checker, assertion->owner);
    return color == COLOR_UNKNOWN ? color : color ^ (assertion->flipped ? 1 : 0);
}
