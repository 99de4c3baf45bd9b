#include "explain/check/lexicon.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_PHRASE_WORDS = 9,
    MAX_ENTRIES = 8000,
    BUCKET_COUNT = 4096,
};

typedef struct Entry {
    uint64_t words[MAX_PHRASE_WORDS];
    unsigned exact; // one bit for each word that is a spelling, not a stem
    Meaning meaning;
    const struct Entry *earlier; // in its bucket
} Entry;

struct Lexicon {
    Entry entries[MAX_ENTRIES];
    int count;
    const Entry *buckets[BUCKET_COUNT]; // the last entry, by the stem of its first word
};

static const struct {
    const char *phrases;
    const char *plain_words;
} IDIOMS[] = {
#define IDIOM(phrases, plain_words) {(phrases), (plain_words)},
#include "explain/check/idioms.def"
#undef IDIOM
};

static void add_phrase(Lexicon *lexicon, const char *phrase, size_t length, Meaning meaning) {
    assert(lexicon->count < MAX_ENTRIES);
    Entry *entry = &lexicon->entries[lexicon->count++];
    entry->meaning = meaning;
    for (size_t at = 0; at < length && entry->meaning.length < MAX_PHRASE_WORDS;) {
        const bool exact = phrase[at] == '=';
        at += exact ? 1 : 0;
        const size_t word_length = strcspn(phrase + at, " |");
        Token token = {0};
        tokens_read(phrase + at, word_length, &token, 1);
        if (entry->meaning.length == 0) {
            entry->earlier = lexicon->buckets[token.stem % BUCKET_COUNT];
            lexicon->buckets[token.stem % BUCKET_COUNT] = entry;
        }
        entry->exact |= (unsigned)exact << entry->meaning.length;
        entry->words[entry->meaning.length++] = exact ? token.spelling : token.stem;
        at += word_length + 1;
    }
}

static void add_phrases(Lexicon *lexicon, const char *phrases, Meaning meaning) {
    while (*phrases) {
        const size_t length = strcspn(phrases, "|");
        add_phrase(lexicon, phrases, length, meaning);
        phrases += phrases[length] ? length + 1 : length;
    }
}

Lexicon *lexicon_create(void) {
    Lexicon *lexicon = calloc(1, sizeof *lexicon);
    for (size_t i = 0; lexicon && i < ARRAY_LENGTH(IDIOMS); i++) {
        add_phrases(lexicon, IDIOMS[i].phrases, (Meaning){.plain_words = IDIOMS[i].plain_words});
    }
    for (Concept concept = C_UNKNOWN; lexicon && concept < CONCEPT_COUNT; concept ++) {
        add_phrases(lexicon, concept_words(concept), (Meaning){.concept = concept});
    }
    return lexicon;
}

void lexicon_free(Lexicon *lexicon) {
    free(lexicon);
}

static bool entry_matches(const Entry *entry, const Token *tokens, int count) {
    for (int i = 0; i < entry->meaning.length; i++) {
        const bool exact = (entry->exact >> i) & 1;
        if (i == count || tokens[i].kind == TOKEN_FILE ||
            entry->words[i] != (exact ? tokens[i].spelling : tokens[i].stem)) {
            return false;
        }
    }
    return true;
}

Meaning lexicon_find(const Lexicon *lexicon, const Token *tokens, int count, bool with_idioms) {
    Meaning best = {0};
    int best_rank = 0;
    for (const Entry *entry = lexicon->buckets[tokens->stem % BUCKET_COUNT]; entry;
         entry = entry->earlier) {
        const int rank = 2 * entry->meaning.length + (entry->exact ? 1 : 0);
        if (rank >= best_rank && (with_idioms || !entry->meaning.plain_words) &&
            entry_matches(entry, tokens, count)) {
            best = entry->meaning;
            best_rank = rank;
        }
    }
    return best;
}
