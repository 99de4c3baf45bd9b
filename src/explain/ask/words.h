// A question cut into words, with case, punctuation and apostrophes out of the way.
#ifndef KIBITZ_EXPLAIN_ASK_WORDS_H
#define KIBITZ_EXPLAIN_ASK_WORDS_H

#include "chess/san.h"
#include "explain/ask/vocabulary.h"

enum {
    WORD_SIZE = 32,
    QUESTION_MAX_WORDS = 128,
};

typedef struct QuestionWord {
    char typed[WORD_SIZE]; // without a move number
    char small[WORD_SIZE];
    bool is_move; // notation; a bare square is not
    SanMove san;  // of a move or a bare square
    Player mover; // as a move number shows it
} QuestionWord;

typedef struct QuestionWords {
    QuestionWord words[QUESTION_MAX_WORDS];
    int count;
} QuestionWords;

// False if there are too many words.
bool question_words_split(const char *text, QuestionWords *words);

// The most words from `first` on that make one of the '|'-separated spellings, the last of them
// perhaps with an added "s"; 0 if none do. With `forgiving`, a long word may have one slip.
int question_words_match(const QuestionWords *words, int first, const char *spellings,
                         bool forgiving);

#endif
