#include "explain/ask/tokens.h"

// "the e-pawn", "my a rook": but "a pawn" alone is any pawn.
static bool names_file(const QuestionWords *words, int index) {
    const char *letter = words->words[index].small;
    if (letter[0] < 'a' || letter[0] > 'h' || letter[1] ||
        !question_words_match(words, index + 1, "pawn|rook|knight|bishop", false)) {
        return false;
    }
    return letter[0] != 'a' ||
           (index > 0 && question_words_match(words, index - 1, "the|my|his|her|their", false));
}

// The longest entry wins, and among equals the first.
static bool look_up(const QuestionWords *words, int index, bool forgiving, QuestionToken *token) {
    int longest = 0;
    for (size_t i = 0; vocabulary_entry(i); i++) {
        const VocabularyEntry *entry = vocabulary_entry(i);
        const int length = question_words_match(words, index, entry->spellings, forgiving);
        if (length > longest) {
            longest = length;
            token->sense = entry->sense;
            token->value = entry->value;
            token->end = index + length;
        }
    }
    return longest > 0;
}

static QuestionToken read_token(const QuestionWords *words, int index) {
    const QuestionWord *word = &words->words[index];
    QuestionToken token = {.sense = SENSE_UNKNOWN, .word = word, .end = index + 1};
    if (word->is_move) {
        token.sense = SENSE_WRITTEN_MOVE;
    } else if (word->san.targets) {
        token.sense = SENSE_SQUARE;
        token.value = bitboard_first(word->san.targets);
    } else if (names_file(words, index)) {
        token.sense = SENSE_FILE;
        token.value = word->small[0] - 'a';
    } else if (!look_up(words, index, false, &token)) {
        look_up(words, index, true, &token);
    }
    return token;
}

void question_tokens_read(const QuestionWords *words, QuestionTokens *tokens) {
    *tokens = (QuestionTokens){0};
    for (int index = 0; index < words->count;) {
        const QuestionToken token = read_token(words, index);
        tokens->sense_counts[token.sense]++;
        if (token.sense != SENSE_UNKNOWN && token.sense != SENSE_FILLER) {
            tokens->tokens[tokens->count++] = token;
        }
        index = token.end;
    }
}
