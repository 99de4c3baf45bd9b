// Patterns over the words of a sentence, with slots for what varies.
//
//   word  =word  ~word    in any inflection; as spelt; any phrase of that word's concept
//   (a b|c)  [a|b]        one of them; one of them or nothing
//   {side} {square} {number} {file}
//   {rival}               the opponent of {side}
//   {move} {ply}          a move or a row of them; a single move
//   {man}                 "Black's two pawns on c6 and c7", or a list of men
//   {words} {text}        as few as will do: within a clause; within a sentence
//   {a:PATTERN}           also b and c: whatever the pattern takes
//   ^  $                  a sentence or its part after ';' or ':' begins; a clause ends
//
// A second or third slot of a kind is {man2}, {man3}. Filler between the parts is passed over.
#ifndef KIBITZ_EXPLAIN_CHECK_PATTERN_H
#define KIBITZ_EXPLAIN_CHECK_PATTERN_H

#include "base/buffer.h"
#include "explain/check/lexicon.h"

enum {
    PATTERN_MAX_TOKENS = 63,
};

// One bit for each place between the tokens of a sentence.
typedef uint64_t PlaceSet;

// A sentence, made ready for matching.
typedef struct Subject {
    const char *text;
    Token tokens[PATTERN_MAX_TOKENS + 1];
    Meaning meanings[PATTERN_MAX_TOKENS + 1];
    int man_ends[PATTERN_MAX_TOKENS + 1]; // where the man that is named from here on ends, or 0
    int count;                            // 0 if it has too many tokens
} Subject;

typedef struct Pattern Pattern;

// NULL if memory ran out. The source must be well formed.
Pattern *pattern_compile(const Lexicon *lexicon, const char *source);
void pattern_free(Pattern *pattern);

// The text must outlive the subject.
void subject_init(Subject *subject, const Lexicon *lexicon, const char *text);

// If the pattern matches from that token on, appends the whole text with the replacement in its
// place. The replacement names slots as the pattern does.
bool pattern_replace(const Pattern *pattern, const Subject *subject, int start,
                     const char *replacement, Buffer *result);

#endif
