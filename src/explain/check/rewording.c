#include "explain/check/rewording.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "explain/check/pattern.h"

enum {
    MAX_VERSIONS = 160, // of one sentence
    MAX_STEPS = 6,      // rules applied one after another
    FAULT_WEIGHT = 2,   // against one step, in choosing the version to go on from
};

static const struct {
    const char *kinds; // their names, parted by spaces; NULL for all
    const char *cues;  // parted by '|': the claim's text must hold one; NULL for any text
    const char *pattern;
    const char *replacement;
} RULES[] = {
#define REWORD(pattern, replacement) {NULL, NULL, (pattern), (replacement)},
#define REWORD_IN(kinds, pattern, replacement) {(kinds), NULL, (pattern), (replacement)},
#define REWORD_IF(cues, pattern, replacement) {NULL, (cues), (pattern), (replacement)},
#include "explain/check/rewordings.def"
#include "explain/check/synonyms.def"
#undef REWORD_IF
#undef REWORD
#undef REWORD_IN
};

struct Rewordings {
    const Lexicon *lexicon;
    Pattern *patterns[ARRAY_LENGTH(RULES)];
};

typedef struct Version {
    Buffer text;
    bool allowed[CLAIM_LIST_CAPACITY]; // the claims for which all its rules hold
    int steps;
    int faults;
    bool reworded;
} Version;

typedef struct Hunt {
    const Rewordings *rewordings;
    const Evidence *evidence;
    int evidence_count;
    bool holds[ARRAY_LENGTH(RULES)][CLAIM_LIST_CAPACITY];
    Version versions[MAX_VERSIONS];
    int count;
} Hunt;

Rewordings *rewordings_create(const Lexicon *lexicon) {
    Rewordings *rewordings = lexicon ? calloc(1, sizeof *rewordings) : NULL;
    for (size_t i = 0; rewordings && i < ARRAY_LENGTH(RULES); i++) {
        rewordings->lexicon = lexicon;
        rewordings->patterns[i] = pattern_compile(lexicon, RULES[i].pattern);
        if (!rewordings->patterns[i]) {
            rewordings_free(rewordings);
            return NULL;
        }
    }
    return rewordings;
}

void rewordings_free(Rewordings *rewordings) {
    for (size_t i = 0; rewordings && i < ARRAY_LENGTH(RULES); i++) {
        pattern_free(rewordings->patterns[i]);
    }
    free(rewordings);
}

// Rules that lead to the same words may leave different spaces.
static void squeeze_spaces(Buffer *text) {
    size_t length = 0;
    for (size_t i = 0; i < text->length; i++) {
        const bool is_idle = length == 0 || strchr(" ,;:", text->data[i + 1]);
        if (text->data[i] != ' ' || !is_idle) {
            text->data[length++] = text->data[i];
        }
    }
    buffer_truncate(text, length);
}

static bool is_new(const Hunt *hunt, const Buffer *text) {
    for (int i = 0; i < hunt->count; i++) {
        if (strcmp(buffer_text(&hunt->versions[i].text), buffer_text(text)) == 0) {
            return false;
        }
    }
    return !text->failed;
}

// Takes its text over.
static Backing try_version(Hunt *hunt, Version *version) {
    squeeze_spaces(&version->text);
    if (!is_new(hunt, &version->text)) {
        buffer_free(&version->text);
        return (Backing){0};
    }
    Reading reading;
    reading_make(hunt->rewordings->lexicon, buffer_text(&version->text), &reading);
    const Backing backing =
        backing_find(&reading, hunt->evidence, hunt->evidence_count, version->allowed);
    version->faults = backing.faults;
    version->reworded = version->steps == MAX_STEPS;
    hunt->versions[hunt->count++] = *version;
    return backing;
}

static bool is_of_kinds(const Claim *claim, const char *kinds) {
    const char *name = claim_kind_name(claim->kind);
    while (*kinds) {
        const size_t length = strcspn(kinds, " ");
        if (strncmp(kinds, name, length) == 0 && name[length] == '\0') {
            return true;
        }
        kinds += kinds[length] ? length + 1 : length;
    }
    return false;
}

static bool holds_cue(const char *text, const char *cues) {
    while (*cues) {
        const size_t length = strcspn(cues, "|");
        for (const char *word = text; word; word = strchr(word, ' ')) {
            word += *word == ' ' ? 1 : 0;
            if (tolower((unsigned char)*word) == tolower((unsigned char)*cues) &&
                strncasecmp(word, cues, length) == 0) {
                return true;
            }
        }
        cues += cues[length] ? length + 1 : length;
    }
    return false;
}

static void find_claims_of_rules(Hunt *hunt, const bool *allowed) {
    for (int i = 0; i < hunt->evidence_count; i++) {
        const Claim *claim = hunt->evidence[i].claim;
        hunt->versions[0].allowed[i] = !allowed || allowed[i];
        for (size_t rule = 0; hunt->versions[0].allowed[i] && rule < ARRAY_LENGTH(RULES); rule++) {
            hunt->holds[rule][i] = (!RULES[rule].kinds || is_of_kinds(claim, RULES[rule].kinds)) &&
                                   (!RULES[rule].cues || holds_cue(claim->text, RULES[rule].cues));
        }
    }
}

static Backing apply_rule(Hunt *hunt, const Version *version, const Subject *subject, size_t rule) {
    Version next = {.steps = version->steps + 1};
    bool holds = false;
    for (int i = 0; i < hunt->evidence_count; i++) {
        next.allowed[i] = version->allowed[i] && hunt->holds[rule][i];
        holds |= next.allowed[i];
    }
    Backing backing = {0};
    for (int at = 0; holds && at < subject->count && !backing.backed && hunt->count < MAX_VERSIONS;
         at++) {
        next.text = (Buffer){0};
        if (pattern_replace(hunt->rewordings->patterns[rule], subject, at, RULES[rule].replacement,
                            &next.text)) {
            backing = try_version(hunt, &next);
        }
    }
    return backing;
}

static Backing reword(Hunt *hunt, Version *version) {
    Subject subject;
    subject_init(&subject, hunt->rewordings->lexicon, buffer_text(&version->text));
    version->reworded = true;
    Backing backing = {0};
    for (size_t rule = 0; rule < ARRAY_LENGTH(RULES) && !backing.backed; rule++) {
        backing = apply_rule(hunt, version, &subject, rule);
    }
    return backing;
}

static int distance_of(const Version *version) {
    return FAULT_WEIGHT * version->faults + version->steps;
}

// The most promising version that is yet to be reworded, or NULL.
static Version *next_version(Hunt *hunt) {
    Version *best = NULL;
    for (int i = 0; i < hunt->count && hunt->count < MAX_VERSIONS; i++) {
        Version *version = &hunt->versions[i];
        if (!version->reworded && (!best || distance_of(version) < distance_of(best))) {
            best = version;
        }
    }
    return best;
}

Backing rewordings_find_backing(const Rewordings *rewordings, const char *text,
                                const Reading *reading, const Evidence *evidence, int count,
                                const bool *allowed) {
    const Backing plain = backing_find(reading, evidence, count, allowed);
    if (plain.backed || plain.is_hopeless) {
        return plain;
    }
    Hunt *hunt = calloc(1, sizeof *hunt);
    if (!hunt) {
        return plain;
    }
    hunt->rewordings = rewordings;
    hunt->evidence = evidence;
    hunt->evidence_count = count;
    find_claims_of_rules(hunt, allowed);
    buffer_append_text(&hunt->versions[hunt->count++].text, text);
    Backing backing = {0};
    for (Version *version = hunt->versions; version && !backing.backed;
         version = next_version(hunt)) {
        backing = reword(hunt, version);
    }
    for (int i = 0; i < hunt->count; i++) {
        buffer_free(&hunt->versions[i].text);
    }
    free(hunt);
    return backing.backed ? backing : plain;
}
