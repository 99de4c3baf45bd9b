#include "llm/gate.h"

#include <ctype.h>
#include <string.h>

#include "base/utf8.h"
#include "explain/check/rewording.h"
#include "explain/check/sentences.h"

struct Gate {
    Lexicon *lexicon;
    Rewordings *rewordings;
    Evidence *evidence;
    int count;
};

typedef struct Citations {
    bool any;
    bool claims[CLAIM_LIST_CAPACITY];
} Citations;

Gate *gate_open(const Claim *claims, int count, const Position *root) {
    Gate *gate = calloc(1, sizeof *gate);
    if (!gate) {
        return NULL;
    }
    gate->count = int_min(count, CLAIM_LIST_CAPACITY);
    gate->lexicon = lexicon_create();
    gate->rewordings = rewordings_create(gate->lexicon);
    gate->evidence = calloc((size_t)int_max(gate->count, 1), sizeof *gate->evidence);
    if (!gate->rewordings || !gate->evidence) {
        gate_close(gate);
        return NULL;
    }
    for (int i = 0; i < gate->count; i++) {
        evidence_init(&gate->evidence[i], gate->lexicon, &claims[i], root);
    }
    return gate;
}

void gate_close(Gate *gate) {
    if (gate) {
        rewordings_free(gate->rewordings);
        lexicon_free(gate->lexicon);
        free(gate->evidence);
        free(gate);
    }
}

// The length of "[2]" or "[1, 3]" at the start of the text, or 0.
static size_t read_citation(const Gate *gate, const char *text, Citations *citations) {
    const size_t inside = *text == '[' ? strspn(text + 1, "0123456789, ") : 0;
    if (inside == 0 || text[inside + 1] != ']') {
        return 0;
    }
    citations->any = true;
    for (const char *at = text + 1; *at != ']'; at += strspn(at, ", ")) {
        char *end = NULL;
        const long number = strtol(at, &end, 10);
        if (number >= 1 && number <= gate->count) {
            citations->claims[number - 1] = true;
        }
        at = end;
    }
    return inside + 2;
}

static bool is_plain(char character) {
    return (character > 0 && isalnum(character)) || strchr(" .,;:!?'\"()+#=%-", character);
}

// Copies the sentence without its citations and emphasis. False if anything else is not plain.
static bool clean(const Gate *gate, const char *text, Citations *citations, char *copy) {
    size_t length = 0;
    bool plain = true;
    for (text += sentence_mark_length(text); *text; text++) {
        const size_t citation = read_citation(gate, text, citations);
        const char character = (char)(strchr("\t\r\n", *text) ? ' ' : *text);
        if (citation > 0) {
            text += citation - 1;
            length -= length > 0 && copy[length - 1] == ' ' ? 1 : 0;
        } else if (length == GATE_MAX_SENTENCE ||
                   !(is_plain(character) || strchr("*`", character))) {
            plain = false;
        } else if (is_plain(character) &&
                   (character != ' ' || (length && copy[length - 1] != ' '))) {
            copy[length++] = character;
        }
    }
    length -= length > 0 && copy[length - 1] == ' ' ? 1 : 0;
    if (length > 0 && !strchr(".!", copy[length - 1])) {
        copy[length++] = '.';
    }
    copy[length] = '\0';
    return plain;
}

static void object_to(const Reading *reading, int term, Ruling *ruling) {
    if (term != NO_TERM) {
        const Token *token = &reading->terms[term].token;
        utf8_copy_printable(ruling->objection, sizeof ruling->objection,
                            ruling->text + token->start, (size_t)(token->end - token->start));
    }
}

// Whether the text is the claim's, or one whole sentence of it.
static bool is_quoted(const Claim *claim, const char *text) {
    const size_t length = strlen(text);
    for (const char *rest = claim->text; length > 0 && *rest; rest += sentence_length(rest, true)) {
        if (strncmp(rest, text, length) == 0 &&
            (rest[length] == '\0' || sentence_length(rest, true) == length + 1)) {
            return true;
        }
    }
    return false;
}

// A claim's own words need no reading.
static int find_quoted(const Gate *gate, const Citations *citations, const char *text) {
    for (int i = 0; i < gate->count; i++) {
        if ((!citations->any || citations->claims[i]) && is_quoted(gate->evidence[i].claim, text)) {
            return i;
        }
    }
    return -1;
}

Ruling gate_judge(const Gate *gate, const char *sentence, size_t length) {
    Ruling ruling = {0};
    Citations citations = {0};
    Buffer text = {0};
    utf8_append_plain(&text, sentence, length);
    const bool plain = clean(gate, buffer_text(&text), &citations, ruling.text) && !text.failed;
    buffer_free(&text);
    const int quoted = plain ? find_quoted(gate, &citations, ruling.text) : -1;
    if (quoted >= 0) {
        ruling.released = true;
        ruling.claims[quoted] = true;
        return ruling;
    }
    Reading reading;
    reading_make(gate->lexicon, ruling.text, &reading);
    const Backing backing =
        rewordings_find_backing(gate->rewordings, ruling.text, &reading, gate->evidence,
                                gate->count, citations.any ? citations.claims : NULL);
    ruling.released = plain && backing.backed;
    memcpy(ruling.claims, backing.backed ? backing.used : citations.claims, sizeof ruling.claims);
    if (!backing.backed && !citations.any && backing.closest >= 0) {
        ruling.claims[backing.closest] = true;
    }
    object_to(&reading, backing.unbacked_term, &ruling);
    return ruling;
}
