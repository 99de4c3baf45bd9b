#include "explain/ask/reader.h"

bool reader_asks(const Reader *reader, Sense sense) {
    return question_tokens_have(&reader->tokens, sense);
}

bool reader_has_words(const Reader *reader, const char *spellings) {
    for (int i = 0; i < reader->words.count; i++) {
        if (question_words_match(&reader->words, i, spellings, true) > 0) {
            return true;
        }
    }
    return false;
}

Color reader_color(const Reader *reader, Player player, Color unnamed) {
    const Color colors[] = {unnamed, reader->me, color_opponent(reader->me), WHITE, BLACK};
    return colors[player];
}
