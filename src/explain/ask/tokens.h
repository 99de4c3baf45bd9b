// The words of a question as meanings, without those that add none.
#ifndef KIBITZ_EXPLAIN_ASK_TOKENS_H
#define KIBITZ_EXPLAIN_ASK_TOKENS_H

#include "explain/ask/words.h"

typedef struct QuestionToken {
    Sense sense;
    int value;
    const QuestionWord *word; // the first of those that it stands for
    int end;                  // the index of the word after them
} QuestionToken;

typedef struct QuestionTokens {
    QuestionToken tokens[QUESTION_MAX_WORDS];
    int count;
    int sense_counts[SENSE_COUNT]; // unknown words are counted here, and have no token
} QuestionTokens;

// `words` must outlive the tokens.
void question_tokens_read(const QuestionWords *words, QuestionTokens *tokens);

static inline bool question_tokens_have(const QuestionTokens *tokens, Sense sense) {
    return tokens->sense_counts[sense] > 0;
}

// SENSE_UNKNOWN outside the list.
static inline Sense question_token_sense(const QuestionTokens *tokens, int index) {
    return index >= 0 && index < tokens->count ? tokens->tokens[index].sense : SENSE_UNKNOWN;
}

#endif
