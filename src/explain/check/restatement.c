#include "explain/check/restatement.h"

#include <ctype.h>
#include <string.h>

enum {
    MAX_CAPTURES = 5,
};

static const struct {
    const char *kind;
    const char *patterns;
    const char *replacement;
} RULES[] = {
#define RESTATE(patterns, replacement) {NULL, (patterns), (replacement)},
#define RESTATE_IN(kind, patterns, replacement) {(kind), (patterns), (replacement)},
#include "explain/check/restatements.def"
#undef RESTATE
#undef RESTATE_IN
};

typedef struct Span {
    const char *start;
    const char *end;
} Span;

typedef struct Match {
    Span whole;
    Span captures[MAX_CAPTURES];
    Color side;
} Match;

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

// The comma of a list and the dot of a move's number end nothing.
static bool ends_clause(const char *text) {
    static const char *const ENDS[] = {", but", ", wh", ", and ",    ", with", ", to ", ", as ",
                                       ", by ", ", a ", ", through", ";",      ":",     ". "};
    for (size_t i = 0; i < ARRAY_LENGTH(ENDS); i++) {
        if (starts_with(text, ENDS[i])) {
            return true;
        }
    }
    return *text == '\0' || strcmp(text, ".") == 0;
}

static bool ends_pattern(const char *pattern) {
    return *pattern == '\0' || *pattern == '|';
}

// Moves both past the letters and sides that come before the next '*'. False if they differ.
static bool match_literal(const char **pattern, const char **text, Match *match) {
    for (; !ends_pattern(*pattern) && **pattern != '*'; (*pattern)++) {
        if (**pattern == '@') {
            match->side = starts_with(*text, color_name(WHITE)) ? WHITE : BLACK;
            if (!starts_with(*text, color_name(match->side))) {
                return false;
            }
            *text += strlen(color_name(match->side));
        } else if (tolower((unsigned char)**pattern) == tolower((unsigned char)**text)) {
            (*text)++;
        } else {
            return false;
        }
    }
    return true;
}

// Takes the least text after which the pattern's next words follow; at its end, the whole clause.
static bool match_capture(const char **pattern, const char **text, Span *capture, Match *match) {
    if (starts_with(*text, "then ")) {
        return false; // it belongs to the verb: "has won then a knight" would read as a won game
    }
    for (const char *end = *text; !ends_clause(end);) {
        const char *rest = *pattern + 1;
        const char *after = ++end;
        if (ends_pattern(rest) ? ends_clause(end) : match_literal(&rest, &after, match)) {
            *capture = (Span){*text, end};
            *pattern = rest;
            *text = after;
            return true;
        }
    }
    return false;
}

static bool match_at(const char *pattern, const char *text, Match *match) {
    *match = (Match){.whole.start = text};
    bool matched = match_literal(&pattern, &text, match);
    for (int i = 0; matched && *pattern == '*' && i < MAX_CAPTURES; i++) {
        matched = match_capture(&pattern, &text, &match->captures[i], match);
    }
    match->whole.end = text;
    return matched && ends_pattern(pattern) && !isalpha((unsigned char)*text);
}

static bool find(const char *pattern, const char *text, Match *match) {
    if (*pattern == '*') {
        return match_at(pattern, text, match);
    }
    for (const char *at = text; *at; at++) {
        if ((at == text || at[-1] == ' ') && match_at(pattern, at, match)) {
            return true;
        }
    }
    return false;
}

static void append_span(Buffer *text, Span span) {
    buffer_printf(text, "%.*s", (int)(span.end - span.start), span.start);
}

static void append_replacement(Buffer *text, const char *replacement, const Match *match) {
    for (const char *at = replacement; *at; at++) {
        if (*at != '$') {
            buffer_append_char(text, *at);
        } else if (isdigit((unsigned char)*++at)) {
            append_span(text, match->captures[*at - '1']);
        } else {
            const Color side = *at == 's' ? match->side : color_opponent(match->side);
            buffer_printf(text, "%s", color_name(side));
        }
    }
}

int restatement_rule_count(void) {
    return (int)ARRAY_LENGTH(RULES);
}

bool restatement_apply(int rule, ClaimKind kind, const char *text, Buffer *restated) {
    if (RULES[rule].kind && strcmp(RULES[rule].kind, claim_kind_name(kind)) != 0) {
        return false;
    }
    for (const char *pattern = RULES[rule].patterns; *pattern;) {
        Match match;
        if (find(pattern, text, &match)) {
            append_span(restated, (Span){text, match.whole.start});
            append_replacement(restated, RULES[rule].replacement, &match);
            buffer_printf(restated, "%s", match.whole.end);
            return true;
        }
        pattern += strcspn(pattern, "|");
        pattern += *pattern ? 1 : 0;
    }
    return false;
}
