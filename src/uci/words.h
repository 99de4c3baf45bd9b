// Walks the words of a command without copying or changing it.
#ifndef KIBITZ_UCI_WORDS_H
#define KIBITZ_UCI_WORDS_H

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"

enum {
    WORD_SIZE = 40,
};

// A word that does not fit ends in "...", and so matches nothing.
typedef struct Word {
    char text[WORD_SIZE];
} Word;

// Takes the next word and moves `cursor` past it. False, with an empty word, at the end.
bool words_next(const char **cursor, Word *word);

// Takes the next word only if it is `keyword`.
bool words_accept(const char **cursor, const char *keyword);

// Appends the words before `keyword`, or all that are left, with one space between them. Leaves
// `cursor` at the keyword.
void words_join_until(const char **cursor, const char *keyword, Buffer *text);

// Appends all that is left, without the blanks around it.
void words_append_rest(const char *cursor, Buffer *text);

// Keywords match without regard to case.
bool word_is(const Word *word, const char *keyword);

#endif
