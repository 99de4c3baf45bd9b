#include "explain/phrases/catalogue.h"

static const PhraseTable *const TABLES[] = {
#define TOPIC(table) &(table),
#include "explain/phrases/topics.def"
#undef TOPIC
};

const Phrase *catalogue_phrase(size_t index) {
    for (size_t i = 0; i < ARRAY_LENGTH(TABLES); i++) {
        if (index < TABLES[i]->count) {
            return &TABLES[i]->phrases[index];
        }
        index -= TABLES[i]->count;
    }
    return NULL;
}

static const char *text_for(const Phrase *phrase, Level level) {
    if (level == LEVEL_BEGINNER && phrase->beginner) {
        return phrase->beginner;
    }
    return level == LEVEL_EXPERT && phrase->expert ? phrase->expert : phrase->text;
}

const char *catalogue_find(const Claim *claim, Level level) {
    for (size_t i = 0; catalogue_phrase(i); i++) {
        const Phrase *phrase = catalogue_phrase(i);
        if (phrase->kind == claim->kind && claim_is_variant(claim, phrase->variant)) {
            return text_for(phrase, level);
        }
    }
    return NULL;
}
