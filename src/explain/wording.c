#include "explain/wording.h"

#include <stdio.h>
#include <string.h>

#include "explain/phrases/catalogue.h"
#include "explain/phrases/words.h"
#include "explain/slots.h"

typedef struct Writer {
    const Claim *claim;
    const Position *root;
    Level level;
    Buffer *text;
    size_t start; // of this phrase in `text`
    bool in_brackets;
    size_t brackets_start;
    bool brackets_empty;
} Writer;

static void capitalise_if_sentence_starts(const Writer *writer, size_t at) {
    char *text = writer->text->data;
    if (at >= writer->text->length || text[at] < 'a' || text[at] > 'z') {
        return;
    }
    if (at == writer->start || (at >= 2 && text[at - 2] == '.' && text[at - 1] == ' ')) {
        text[at] = (char)(text[at] - 'a' + 'A');
    }
}

static bool write_slot(Writer *writer, const char *slot, size_t length) {
    const size_t at = writer->text->length;
    switch (slot_fill(slot, length, writer->claim, writer->root, writer->level, writer->text)) {
    case SLOT_WORDS:
        capitalise_if_sentence_starts(writer, at);
        return true;
    case SLOT_NOTATION:
        return true;
    case SLOT_EMPTY:
        writer->brackets_empty = true;
        return writer->in_brackets;
    default:
        return false;
    }
}

static bool open_brackets(Writer *writer) {
    const bool nested = writer->in_brackets;
    writer->in_brackets = true;
    writer->brackets_start = writer->text->length;
    writer->brackets_empty = false;
    return !nested;
}

static bool close_brackets(Writer *writer) {
    const bool opened = writer->in_brackets;
    if (opened && writer->brackets_empty) {
        buffer_truncate(writer->text, writer->brackets_start);
    }
    writer->in_brackets = false;
    return opened;
}

// Writes the slot, bracket or character at `phrase`. Returns what follows, or NULL on failure.
static const char *write_next(Writer *writer, const char *phrase) {
    switch (*phrase) {
    case '{': {
        const char *end = strchr(phrase, '}');
        return end && write_slot(writer, phrase + 1, (size_t)(end - phrase - 1)) ? end + 1 : NULL;
    }
    case '[':
        return open_brackets(writer) ? phrase + 1 : NULL;
    case ']':
        return close_brackets(writer) ? phrase + 1 : NULL;
    case '}':
        return NULL;
    default:
        buffer_append_char(writer->text, *phrase);
        capitalise_if_sentence_starts(writer, writer->text->length - 1);
        return phrase + 1;
    }
}

bool wording_fill(const char *phrase, const Claim *claim, const Position *root, Level level,
                  Buffer *text) {
    Writer writer = {
        .claim = claim, .root = root, .level = level, .text = text, .start = text->length};
    while (phrase && *phrase) {
        phrase = write_next(&writer, phrase);
    }
    return phrase && !writer.in_brackets && !text->failed;
}

static bool append_sequel(const Claim *claim, const Position *root, Level level, Buffer *text) {
    if (!claim->sequel.variant) {
        return true;
    }
    const Claim key = {.kind = claim->sequel.kind, .details.variant = claim->sequel.variant};
    buffer_append_char(text, ' ');
    return wording_fill(catalogue_find(&key, level), claim, root, level, text);
}

// A name keeps its capital letter after another word.
static bool begins_with_side(const char *text) {
    return strncmp(text, words_side(WHITE), strlen(words_side(WHITE))) == 0 ||
           strncmp(text, words_side(BLACK), strlen(words_side(BLACK))) == 0;
}

bool wording_speak(Claim *claim, const Position *root, Level level) {
    Buffer text = {0};
    const bool spoken = wording_fill(catalogue_find(claim, level), claim, root, level, &text) &&
                        append_sequel(claim, root, level, &text) &&
                        strlen(words_objection()) + text.length < sizeof claim->text;
    if (spoken) {
        const bool objects = claim->is_objection && begins_with_side(buffer_text(&text));
        (void)snprintf(claim->text, sizeof claim->text, "%s%s", objects ? words_objection() : "",
                       buffer_text(&text));
    }
    buffer_free(&text);
    return spoken;
}
