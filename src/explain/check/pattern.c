#include "explain/check/pattern.h"

#include <assert.h>
#include <string.h>

#include "explain/check/reading.h"

typedef enum Operation {
    OP_SIDE,
    OP_RIVAL,
    OP_SQUARE,
    OP_NUMBER,
    OP_FILE,
    OP_MOVE,
    OP_PLY,
    OP_MAN,
    OP_WORDS,
    OP_TEXT,
    OP_STEM,
    OP_SPELLING,
    OP_CONCEPT,
    OP_START,
    OP_END,
    OP_FORK, // goes on, and if that fails, from `target`
    OP_JUMP,
    OP_OPEN, // the slot `target`
    OP_CLOSE,
    OP_MATCH,
} Operation;

// Those up to "text" are in the order of their operations.
static const char *const SLOT_NAMES[] = {"side", "rival", "square", "number", "file", "move", "ply",
                                         "man",  "words", "text",   "a",      "b",    "c"};

enum {
    SLOTS_PER_NAME = 3,
    SLOT_COUNT = ARRAY_LENGTH(SLOT_NAMES) * SLOTS_PER_NAME,
    MAX_NESTING = 8,
    MAX_ATTEMPTS = 256,
    NOWHERE = -1,
};

typedef struct Instruction {
    Operation operation;
    int target;
    uint64_t word; // a hash or a concept
} Instruction;

struct Pattern {
    int count;
    Instruction code[];
};

// A bracket that is still open.
typedef struct Group {
    int fork;      // before its latest alternative
    int last_jump; // the jumps to its end are chained through their targets
    int slot;
} Group;

// A way to match that is yet to be tried.
typedef struct Attempt {
    int instruction;
    int at;
    uint8_t starts[SLOT_COUNT];
    uint8_t ends[SLOT_COUNT];
} Attempt;

static int emit(Pattern *pattern, Operation operation, int target, uint64_t word) {
    pattern->code[pattern->count] = (Instruction){operation, target, word};
    return pattern->count++;
}

static int slot_named(const char *name) {
    const size_t length = strcspn(name, "23:}");
    const int ordinal = name[length] == '2' || name[length] == '3' ? name[length] - '1' : 0;
    for (int i = 0; i < (int)ARRAY_LENGTH(SLOT_NAMES); i++) {
        if (strlen(SLOT_NAMES[i]) == length && strncmp(SLOT_NAMES[i], name, length) == 0) {
            return i * SLOTS_PER_NAME + ordinal;
        }
    }
    return NOWHERE;
}

static Group open_group(Pattern *pattern, int slot) {
    if (slot != NOWHERE) {
        emit(pattern, OP_OPEN, slot, 0);
    }
    return (Group){emit(pattern, OP_FORK, NOWHERE, 0), NOWHERE, slot};
}

static void begin_alternative(Pattern *pattern, Group *group) {
    group->last_jump = emit(pattern, OP_JUMP, group->last_jump, 0);
    pattern->code[group->fork].target = pattern->count;
    group->fork = emit(pattern, OP_FORK, NOWHERE, 0);
}

static void close_group(Pattern *pattern, const Group *group, bool optional) {
    pattern->code[group->fork].target = optional ? pattern->count : NOWHERE;
    for (int jump = group->last_jump; jump != NOWHERE;) {
        const int earlier = pattern->code[jump].target;
        pattern->code[jump].target = pattern->count;
        jump = earlier;
    }
    if (group->slot != NOWHERE) {
        emit(pattern, OP_CLOSE, group->slot, 0);
    }
}

static size_t compile_word(Pattern *pattern, const Lexicon *lexicon, const char *source) {
    const size_t mark = *source == '=' || *source == '~' ? 1 : 0;
    const size_t length = mark + strcspn(source + mark, " |)]}");
    Token token = {0};
    tokens_read(source + mark, length - mark, &token, 1);
    if (*source == '~') {
        emit(pattern, OP_CONCEPT, 0, lexicon_find(lexicon, &token, 1, false).concept);
    } else {
        emit(pattern, mark ? OP_SPELLING : OP_STEM, 0, mark ? token.spelling : token.stem);
    }
    return length;
}

Pattern *pattern_compile(const Lexicon *lexicon, const char *source) {
    // No character makes more than two instructions.
    Pattern *pattern = calloc(1, sizeof *pattern + (2 * strlen(source) + 1) * sizeof(Instruction));
    if (!pattern) {
        return NULL;
    }
    Group groups[MAX_NESTING] = {0};
    int depth = 0;
    for (const char *at = source; *at; at++) {
        assert(depth < MAX_NESTING);
        if (*at == '(' || *at == '[') {
            groups[depth++] = open_group(pattern, NOWHERE);
        } else if (*at == '{') {
            const int slot = slot_named(at + 1);
            groups[depth++] = open_group(pattern, slot);
            at += strcspn(at, ":}");
            if (*at == '}') {
                emit(pattern, (Operation)(slot / SLOTS_PER_NAME), 0, 0);
                close_group(pattern, &groups[--depth], false);
            }
        } else if (*at == '|' && depth > 0) {
            begin_alternative(pattern, &groups[depth - 1]);
        } else if (strchr(")]}", *at) && depth > 0) {
            close_group(pattern, &groups[--depth], *at == ']');
        } else if (*at == '^' || *at == '$') {
            emit(pattern, *at == '^' ? OP_START : OP_END, 0, 0);
        } else if (*at != ' ') {
            at += compile_word(pattern, lexicon, at) - 1;
        }
    }
    emit(pattern, OP_MATCH, 0, 0);
    return pattern;
}

void pattern_free(Pattern *pattern) {
    free(pattern);
}

static bool means(const Subject *subject, int at, Concept concept) {
    return at >= 0 && at < subject->count && subject->meanings[at].concept == concept;
}

static bool is_side(const Subject *subject, int at) {
    return means(subject, at, C_WHITE) || means(subject, at, C_BLACK);
}

static void find_men(Subject *subject, const Lexicon *lexicon) {
    Reading reading = {0};
    reading_find_terms(lexicon, subject->text, &reading);
    for (TermSet men = reading_terms_of_kind(&reading, TERM_MAN); men;) {
        const Token *man = &reading.terms[bitboard_pop(&men)].token;
        int first = 0;
        while (first < subject->count && subject->tokens[first].start < man->start) {
            first++;
        }
        for (int i = first; i < subject->count && subject->tokens[i].end <= man->end; i++) {
            if (i > first && means(subject, i, C_POSSESSIVE) && !is_side(subject, i - 1)) {
                break; // "the knight's"
            }
            subject->man_ends[first] = i + 1;
        }
    }
}

void subject_init(Subject *subject, const Lexicon *lexicon, const char *text) {
    *subject = (Subject){.text = text};
    const int count = tokens_read(text, strlen(text), subject->tokens, PATTERN_MAX_TOKENS + 1);
    subject->count = count > PATTERN_MAX_TOKENS ? 0 : count;
    for (int i = 0; i < subject->count; i++) {
        subject->meanings[i] = lexicon_find(lexicon, subject->tokens + i, count - i, false);
    }
    find_men(subject, lexicon);
}

static bool ends_sentence(const Subject *subject, int at) {
    return at == subject->count || means(subject, at, C_PAUSE) || means(subject, at, C_COLON);
}

static bool ends_clause(const Subject *subject, int at) {
    return at == subject->count || concept_has(subject->meanings[at].concept, TRAIT_BOUNDARY);
}

// The first place from `at` on that is not filler. It matters that an engine is named.
static int after_filler(const Subject *subject, int at) {
    return means(subject, at, C_FILLER) &&
                   !tokens_name_engine(subject->tokens + at, subject->meanings[at].length)
               ? at + subject->meanings[at].length
               : NOWHERE;
}

static PlaceSet ends_of_men(const Subject *subject, int at) {
    PlaceSet ends = 0;
    while (at < subject->count && subject->man_ends[at]) {
        const int end = subject->man_ends[at];
        ends |= bitboard_of(end);
        at = end + (means(subject, end, C_COMMA) ? 1 : 0);
        at += means(subject, at, C_AND) ? subject->meanings[at].length : 0;
        at = at == end ? subject->count : at;
    }
    return ends;
}

// "the b4 pawn" names no square to be covered or reached.
static bool places_man(const Subject *subject, int square) {
    for (int first = 0; first <= square; first++) {
        const int last = subject->man_ends[first] - 1;
        if (last > square && subject->tokens[last].kind == TOKEN_WORD &&
            !means(subject, last, C_PAUSE)) {
            return true;
        }
    }
    return false;
}

static PlaceSet ends_of_row(const Subject *subject, int at) {
    int end = at;
    while (end < subject->count && subject->tokens[end].kind == TOKEN_MOVE) {
        end++;
    }
    const bool follows_move = at > 0 && subject->tokens[at - 1].kind == TOKEN_MOVE;
    return end > at && !follows_move ? bitboard_of(end) : 0;
}

static PlaceSet ends_of_stretch(const Subject *subject, int at, bool within_clause) {
    PlaceSet ends = 0;
    while (!(within_clause ? ends_clause(subject, at) : ends_sentence(subject, at))) {
        at = int_max(subject->man_ends[at], at + 1);
        ends |= bitboard_of(at);
    }
    return ends;
}

// The places at which the instruction can end, if it begins at `at`.
static PlaceSet ends_of(const Instruction *instruction, const Subject *subject, int at) {
    if (at < 0 || at > PATTERN_MAX_TOKENS) {
        return 0;
    }
    const Token *token = &subject->tokens[at];
    const PlaceSet next = at < subject->count ? bitboard_of(at + 1) : 0;
    switch (instruction->operation) {
    case OP_STEM:
        return token->stem == instruction->word && token->kind != TOKEN_FILE ? next : 0;
    case OP_SPELLING:
        return token->spelling == instruction->word ? next : 0;
    case OP_CONCEPT:
        return means(subject, at, (Concept)instruction->word)
                   ? bitboard_of(at + subject->meanings[at].length)
                   : 0;
    case OP_SIDE:
    case OP_RIVAL:
        return is_side(subject, at) ? bitboard_of(at + subject->meanings[at].length) : 0;
    case OP_SQUARE:
        return token->kind == TOKEN_SQUARE && !places_man(subject, at) ? next : 0;
    case OP_NUMBER:
        return token->kind == TOKEN_NUMBER ? next : 0;
    case OP_FILE:
        return token->kind == TOKEN_FILE && means(subject, at + 1, C_FILE) ? next << 1 : 0;
    case OP_MOVE:
        return ends_of_row(subject, at);
    case OP_PLY:
        return ends_of_row(subject, at) & next;
    case OP_MAN:
        return ends_of_men(subject, at);
    case OP_START:
        return at == 0 || ends_sentence(subject, at - 1) ? bitboard_of(at) : 0;
    case OP_END:
        return ends_clause(subject, at) ? bitboard_of(at) : 0;
    default:
        return ends_of_stretch(subject, at, instruction->operation == OP_WORDS);
    }
}

typedef struct Search {
    Attempt attempts[MAX_ATTEMPTS];
    int count;
} Search;

static void postpone(Search *search, const Attempt *attempt, int instruction, int at) {
    if (instruction != NOWHERE && at != NOWHERE && search->count < MAX_ATTEMPTS) {
        Attempt *later = &search->attempts[search->count++];
        *later = *attempt;
        later->instruction = instruction;
        later->at = at;
    }
}

// Of a list of men as many as there are come first; of other words, as few as will do.
static void postpone_ends(Search *search, const Attempt *attempt, PlaceSet ends, bool is_greedy) {
    int places[PATTERN_MAX_TOKENS + 1];
    int count = 0;
    while (ends) {
        places[count++] = bitboard_pop(&ends);
    }
    for (int i = 0; i < count; i++) {
        postpone(search, attempt, attempt->instruction + 1, places[is_greedy ? i : count - 1 - i]);
    }
}

// Follows one way until it matches or fails, and leaves the others for later.
static bool pursue(const Pattern *pattern, const Subject *subject, int start, Attempt *attempt,
                   Search *search) {
    for (;; attempt->instruction++) {
        const Instruction *instruction = &pattern->code[attempt->instruction];
        if (instruction->operation == OP_MATCH) {
            return true;
        }
        if (instruction->operation == OP_FORK) {
            postpone(search, attempt, instruction->target, attempt->at);
        } else if (instruction->operation == OP_JUMP) {
            attempt->instruction = instruction->target - 1;
        } else if (instruction->operation == OP_OPEN) {
            attempt->starts[instruction->target] = (uint8_t)attempt->at;
        } else if (instruction->operation == OP_CLOSE) {
            attempt->ends[instruction->target] = (uint8_t)attempt->at;
        } else {
            if (attempt->at > start) {
                postpone(search, attempt, attempt->instruction, after_filler(subject, attempt->at));
            }
            postpone_ends(search, attempt, ends_of(instruction, subject, attempt->at),
                          instruction->operation == OP_MAN);
            return false;
        }
    }
}

static int color_in(const Subject *subject, const Attempt *match, const char *name) {
    const int slot = slot_named(name);
    for (int at = match->starts[slot]; at < match->ends[slot]; at++) {
        if (is_side(subject, at)) {
            return means(subject, at, C_WHITE) ? WHITE : BLACK;
        }
    }
    return COLOR_UNKNOWN;
}

static bool rival_fits(const Subject *subject, const Attempt *match) {
    const int rival = color_in(subject, match, "rival");
    return rival == COLOR_UNKNOWN || rival != color_in(subject, match, "side");
}

static void append_slot(const Subject *subject, const Attempt *match, const char *name,
                        Buffer *result) {
    const int slot = slot_named(name);
    if (slot == slot_named("rival")) {
        buffer_append_text(result,
                           color_name(color_in(subject, match, "side") == WHITE ? BLACK : WHITE));
    } else if (match->ends[slot] > match->starts[slot]) {
        const int start = subject->tokens[match->starts[slot]].start;
        const int end = subject->tokens[match->ends[slot] - 1].end;
        buffer_printf(result, " %.*s", end - start, subject->text + start);
    }
}

static void append_replaced(const Subject *subject, int start, const Attempt *match,
                            const char *replacement, Buffer *result) {
    buffer_append(result, subject->text, (size_t)subject->tokens[start].start);
    for (const char *at = replacement; *at; at++) {
        if (*at == '{') {
            append_slot(subject, match, at + 1, result);
            at += strcspn(at, "}");
        } else {
            buffer_append_char(result, *at);
        }
    }
    const char *rest = subject->text + subject->tokens[match->at - 1].end;
    buffer_append_text(result, *rest == '-' ? " " : "");
    buffer_append_text(result, *rest == '-' ? rest + 1 : rest);
}

// No match may part a man from his square or his owner.
static bool cuts_man(const Subject *subject, int start) {
    const bool is_bound =
        subject->tokens[start].kind == TOKEN_SQUARE ||
        (means(subject, start - 1, C_POSSESSIVE) && means(subject, start, C_PAWN));
    for (int first = 0; is_bound && first < start; first++) {
        if (subject->man_ends[first] > start) {
            return true;
        }
    }
    return false;
}

bool pattern_replace(const Pattern *pattern, const Subject *subject, int start,
                     const char *replacement, Buffer *result) {
    if (cuts_man(subject, start)) {
        return false;
    }
    Search search;
    search.attempts[0] = (Attempt){.at = start};
    search.count = 1;
    while (search.count > 0) {
        Attempt attempt = search.attempts[--search.count];
        if (pursue(pattern, subject, start, &attempt, &search) && attempt.at > start &&
            rival_fits(subject, &attempt)) {
            append_replaced(subject, start, &attempt, replacement, result);
            return true;
        }
    }
    return false;
}
