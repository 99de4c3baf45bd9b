// The first step of reading: words become concepts, and the phrases that name men become one term.
#include <string.h>

#include "explain/check/term_draft.h"

enum {
    MAX_IDIOM_WORDS = 8,
};

static void classify_token(TextTerm *term) {
    const Token *token = &term->token;
    if (token->kind == TOKEN_NUMBER) {
        term->kind = TERM_NUMBER;
    } else if (token->kind == TOKEN_MOVE) {
        term->kind = TERM_MOVE;
        term->color = token->move.color;
    } else if (token->kind == TOKEN_SQUARE) {
        term->kind = TERM_SQUARE;
        term->squares = bitboard_of(token->value);
    } else if (token->kind == TOKEN_FILE) {
        term->kind = TERM_FILE;
        term->squares = bitboard_file(token->value);
    }
}

static void add_term(TermDraft *draft, const Token *token, Meaning meaning) {
    if (meaning.concept == C_FILLER || draft->count == DRAFT_MAX_WORDS) {
        return;
    }
    TextTerm *term = &draft->terms[draft->count++];
    *term = (TextTerm){.concept = meaning.concept,
                       .token = *token,
                       .color = COLOR_UNKNOWN,
                       .color_from = NO_TERM,
                       .describes = NO_TERM};
    if (meaning.length == 0) {
        classify_token(term);
    } else if (meaning.concept == C_WHITE || meaning.concept == C_BLACK) {
        term->kind = TERM_SIDE;
        term->color = meaning.concept == C_WHITE ? WHITE : BLACK;
    } else if (meaning.concept >= C_PAWN && meaning.concept <= C_MATERIAL) {
        term->kind = TERM_MAN;
    }
}

static void add_idiom(const Lexicon *lexicon, const Token *place, const char *words,
                      TermDraft *draft) {
    Token tokens[MAX_IDIOM_WORDS];
    const int count = tokens_read(words, strlen(words), tokens, MAX_IDIOM_WORDS);
    for (int i = 0; i < count;) {
        const Meaning meaning = lexicon_find(lexicon, tokens + i, count - i, false);
        tokens[i].start = place->start;
        tokens[i].end = place->end;
        add_term(draft, &tokens[i], meaning);
        i += int_max(meaning.length, 1);
    }
}

// "brings the b1 knight out"
static void join_particle(TermDraft *draft, const Token *particle, const Token *next) {
    int verb = draft->count - 1;
    if (!token_has_stem(particle, "out") || (next && token_has_stem(next, "from")) ||
        !(draft_is_kind(draft, verb, TERM_MAN) || draft_is_kind(draft, verb, TERM_SQUARE))) {
        return;
    }
    while (verb >= 0 && !draft_is_word(draft, verb, C_MOVE) &&
           !draft_is_word(draft, verb, C_MAKE) &&
           !(draft_is_kind(draft, verb, TERM_WORD) &&
             concept_has(draft->terms[verb].concept, TRAIT_BOUNDARY | TRAIT_DIRECTED))) {
        verb--;
    }
    if (verb >= 0 && (token_has_stem(&draft->terms[verb].token, "bring") ||
                      token_has_stem(&draft->terms[verb].token, "get"))) {
        term_make_word(&draft->terms[verb], C_DEVELOP);
    }
}

// "wins the pawn on e4 back"
static void join_back(TermDraft *draft, const Token *particle) {
    int verb = draft->count - 1;
    while (draft_is_kind(draft, verb, TERM_MAN) || draft_is_kind(draft, verb, TERM_SQUARE) ||
           draft_is_word(draft, verb, C_ON) || draft_is_word(draft, verb, C_THE) ||
           draft_is_word(draft, verb, C_A)) {
        verb--;
    }
    if (token_has_stem(particle, "back") && verb < draft->count - 1 &&
        draft_is_word(draft, verb, C_WIN)) {
        term_make_word(&draft->terms[verb], C_REGAIN);
    }
}

static void look_up(const Lexicon *lexicon, const Token *tokens, int count, TermDraft *draft) {
    for (int i = 0; i < count;) {
        const Meaning meaning = lexicon_find(lexicon, tokens + i, count - i, true);
        const int length = int_max(meaning.length, 1);
        Token phrase = tokens[i];
        phrase.end = tokens[i + length - 1].end;
        if (meaning.concept == C_MINOR_PIECE) {
            phrase.form = tokens[i + length - 1].form;
        }
        if (meaning.concept == C_AT_ONCE) {
            draft->hastens[i] = true;
        } else if (meaning.plain_words) {
            add_idiom(lexicon, &phrase, meaning.plain_words, draft);
        } else if (meaning.concept == C_FILLER && length == 1) {
            join_particle(draft, &phrase, i + 1 < count ? &tokens[i + 1] : NULL);
            join_back(draft, &phrase);
        } else {
            add_term(draft, &phrase, meaning);
        }
        i += length;
    }
}

static void compact(TermDraft *draft) {
    int places[DRAFT_MAX_WORDS];
    int count = 0;
    for (int i = 0; i < draft->count; i++) {
        places[i] = count;
        if (!draft_is_word(draft, i, C_FILLER)) {
            draft->terms[count++] = draft->terms[i];
        }
    }
    draft->count = count;
    for (int i = 0; i < count; i++) {
        TextTerm *term = &draft->terms[i];
        term->describes = term->describes == NO_TERM ? NO_TERM : places[term->describes];
    }
}

static bool is_queen_as_verb(const TermDraft *draft, int at) {
    const bool after_side =
        draft_is_kind(draft, at - 1, TERM_SIDE) && !draft_is_word(draft, at - 2, C_THE) &&
        (draft_is_word(draft, at + 1, C_WITH) || draft_is_word(draft, at + 1, C_BY));
    return draft_is_kind(draft, at, TERM_MAN) && draft->terms[at].concept == C_QUEEN &&
           (draft_is_word(draft, at - 1, C_TO) || draft_is_word(draft, at - 1, C_CAN) ||
            draft_is_word(draft, at - 1, C_WILL) || draft_is_word(draft, at - 1, C_WOULD) ||
            after_side);
}

// In "White's on d4" and "the one on d4", the last noun takes the place of the word at `at`.
static bool restore_noun(TermDraft *draft, int at) {
    int noun = at;
    while (noun >= 0 && !draft_is_kind(draft, noun, TERM_MAN)) {
        noun--;
    }
    if (noun < 0 || !draft_is_word(draft, at + 1, C_ON) ||
        !draft_is_kind(draft, at + 2, TERM_SQUARE)) {
        return false;
    }
    // In "Black's camp on c7" there is a noun, though it is filler.
    if (draft->terms[at + 1].token.start - draft->terms[at].token.end > (int)strlen(" one ")) {
        return false;
    }
    TextTerm *man = &draft->terms[at];
    man->kind = TERM_MAN;
    man->concept = draft->terms[noun].concept;
    man->token.form = draft->terms[noun].token.form;
    return true;
}

// Pairs such as "d-file", "seventh rank", "60%" and "White's".
static void join_pair(TermDraft *draft, int at) {
    TextTerm *term = &draft->terms[at];
    if (term->token.kind == TOKEN_ORDINAL && draft_is_word(draft, at + 1, C_RANK)) {
        term->kind = TERM_RANK;
        term->squares = bitboard_rank(term->token.value);
    } else if (term->kind == TERM_NUMBER && draft_is_word(draft, at + 1, C_PERCENT)) {
        term->percent = true;
    } else if (draft_is_word(draft, at + 1, C_POSSESSIVE) && term->kind != TERM_MOVE) {
        term->possessive = true;
        if (term->kind == TERM_SIDE && restore_noun(draft, at + 1)) {
            return;
        }
    } else if (term->kind != TERM_FILE || !draft_is_word(draft, at + 1, C_FILE)) {
        return;
    }
    term->token.end = draft->terms[at + 1].token.end;
    draft_erase(draft, at + 1);
}

static bool is_adjective(const TermDraft *draft, int at) {
    if (!draft_is_kind(draft, at, TERM_WORD)) {
        return false;
    }
    const TextTerm *term = &draft->terms[at];
    return term->concept == C_UP ||
           (!concept_has(term->concept, TRAIT_GRAMMAR | TRAIT_LIGHT) && term->token.form != FORM_S);
}

static bool is_determiner(const TermDraft *draft, int at) {
    return draft_is_word(draft, at, C_THE) || draft_is_word(draft, at, C_A) ||
           draft_is_word(draft, at, C_BOTH) || draft_is_word(draft, at, C_OWN) ||
           draft_is_word(draft, at, C_ENEMY) ||
           (draft_is_kind(draft, at, TERM_NUMBER) && !draft->terms[at].percent) ||
           (draft_is_kind(draft, at, TERM_SIDE) && draft->terms[at].possessive);
}

static bool joins_list(const TermDraft *draft, int at) {
    return draft_is_word(draft, at, C_AND) || draft_is_word(draft, at, C_COMMA);
}

// "the c2 and c3 pawns", "the d-pawn". Returns the term before them.
static int take_leading_places(TermDraft *draft, int noun) {
    TextTerm *man = &draft->terms[noun];
    int at = noun - 1;
    while (draft_is_kind(draft, at, TERM_SQUARE) || draft_is_kind(draft, at, TERM_FILE)) {
        man->squares |= draft->terms[at].squares;
        man->vague_place |= draft->terms[at].kind == TERM_FILE;
        man->token.start = draft->terms[at].token.start;
        const TermKind kind = draft->terms[at].kind;
        draft_erase(draft, at--);
        if (man->token.form != FORM_S || !joins_list(draft, at) ||
            !draft_is_kind(draft, at - 1, kind)) {
            break;
        }
        draft_erase(draft, at--);
    }
    return at;
}

// Without an article before them, only qualities are adjectives: "trades queens" has a verb.
static int take_adjectives(TermDraft *draft, int noun, int last) {
    int first = last;
    while (is_adjective(draft, first)) {
        first--;
    }
    const bool determined = is_determiner(draft, first);
    int at = last;
    for (; at > first && (determined || concept_has(draft->terms[at].concept, TRAIT_QUALITY) ||
                          (draft->terms[at].token.form == FORM_PARTICIPLE && at < last));
         at--) {
        draft->terms[at].describes = noun;
    }
    return at;
}

static void take_determiner(TermDraft *draft, TextTerm *man, int at) {
    const TextTerm *word = &draft->terms[at];
    if (word->kind == TERM_SIDE) {
        man->color = word->color;
    } else if (word->kind == TERM_NUMBER) {
        man->count = word->token.value % NUMBER_UNIT ? -1 : word->token.value / NUMBER_UNIT;
        const bool disagrees = man->count == 1 && man->token.form == FORM_S && !man->determined;
        man->count = man->count == 0 || disagrees ? -1 : man->count;
        man->indefinite = true;
    } else if (word->concept == C_A) {
        man->indefinite = true;
        man->count = man->count == 0 && man->token.form != FORM_S ? 1 : man->count;
    } else if (word->concept == C_BOTH && man->token.form == FORM_S) {
        man->count = 2;
    } else if (word->concept == C_THE) {
        man->indefinite = false;
    }
    man->enemy |= word->concept == C_ENEMY;
    man->determined = true;
    man->token.start = word->token.start;
    draft_erase(draft, at);
}

static void take_what_precedes(TermDraft *draft, int noun) {
    TextTerm *man = &draft->terms[noun];
    int at = man->kind == TERM_MAN ? take_leading_places(draft, noun) : noun - 1;
    if (man->kind == TERM_MAN && draft_is_kind(draft, at, TERM_SIDE) &&
        man->concept != C_EXCHANGE && man->concept != C_MATERIAL) {
        take_determiner(draft, man, at--);
    }
    // The article is part of "the exchange", so what comes before it is no adjective.
    at = man->concept == C_EXCHANGE ? at : take_adjectives(draft, noun, at);
    if (man->kind != TERM_MAN) {
        return;
    }
    while (is_determiner(draft, at) ||
           (draft_is_kind(draft, at, TERM_SIDE) && draft_is_word(draft, at - 1, C_THE))) {
        // In "White's material advantage" the owner belongs to the last word.
        if (draft_is_kind(draft, at, TERM_SIDE) && man->concept == C_MATERIAL) {
            break;
        }
        take_determiner(draft, man, at--);
    }
    man->indefinite |= !man->determined || man->concept == C_MATERIAL;
    man->count = man->concept == C_MATERIAL ? 0 : man->count;
}

static bool holds_only_squares(const TermDraft *draft, int bracket) {
    int at = bracket + 1;
    while (draft_is_kind(draft, at, TERM_SQUARE) || joins_list(draft, at)) {
        at++;
    }
    return draft_is_word(draft, at, C_PAUSE);
}

// "pawns on b7 and c6", "pawns (a7, d6)", "a pawn on the d-file".
static void take_what_follows(TermDraft *draft, int noun) {
    TextTerm *man = &draft->terms[noun];
    int at = noun + 1;
    at += draft_is_word(draft, at, C_COMMA) && draft_is_word(draft, at + 1, C_ON) ? 1 : 0;
    at += draft_is_word(draft, at, C_BE) && draft_is_word(draft, at + 1, C_ON) ? 1 : 0;
    if (draft_is_word(draft, at, C_ON) && token_has_stem(&draft->terms[at].token, "onto")) {
        term_make_word(&draft->terms[at], draft_is_kind(draft, at + 1, TERM_SQUARE) ? C_TO : C_ON);
    }
    const bool bracket = draft_is_word(draft, at, C_BRACKET) && holds_only_squares(draft, at);
    if (man->squares || man->concept == C_MATERIAL ||
        !(bracket || draft_is_word(draft, at, C_ON))) {
        return;
    }
    at += draft_is_word(draft, at + 1, C_THE) ? 2 : 1;
    int end = noun;
    while ((draft_is_kind(draft, at, TERM_SQUARE) ||
            (draft_is_kind(draft, at, TERM_FILE) && end == noun)) &&
           !draft_is_kind(draft, at + 1, TERM_MAN)) {
        man->squares |= draft->terms[at].squares;
        man->vague_place = draft->terms[at].kind == TERM_FILE;
        end = at++;
        if (man->token.form != FORM_S || man->vague_place || !joins_list(draft, at)) {
            break;
        }
        at += joins_list(draft, at + 1) ? 2 : 1;
    }
    end += bracket && end > noun && draft_is_word(draft, end + 1, C_PAUSE) ? 1 : 0;
    man->token.end = draft->terms[end].token.end;
    for (int i = noun + 1; i <= end; i++) {
        draft_erase(draft, i);
    }
}

// "The g5 outpost" is read as "the outpost g5", and "the d4 passed pawn" as "the passed d4 pawn".
static void put_square_later(TermDraft *draft, int at) {
    if (!draft_is_kind(draft, at, TERM_SQUARE) || !is_determiner(draft, at - 1) ||
        !draft_is_kind(draft, at + 1, TERM_WORD)) {
        return;
    }
    const Concept next = draft->terms[at + 1].concept;
    if (next == C_OUTPOST || next == C_HOLE || next == C_BREAK ||
        (concept_has(next, TRAIT_QUALITY) && draft_is_kind(draft, at + 2, TERM_MAN))) {
        const TextTerm square = draft->terms[at];
        draft->terms[at] = draft->terms[at + 1];
        draft->terms[at + 1] = square;
    }
}

static void group(TermDraft *draft) {
    for (int i = 0; i < draft->count; i++) {
        join_pair(draft, i);
        if (draft_is_word(draft, i, C_ONLY) && token_has_stem(&draft->terms[i].token, "the")) {
            restore_noun(draft, i);
        }
        if (is_queen_as_verb(draft, i)) {
            term_make_word(&draft->terms[i], C_PROMOTE);
        }
    }
    compact(draft);
    for (int i = 0; i < draft->count; i++) {
        put_square_later(draft, i);
        const bool place =
            draft_is_kind(draft, i, TERM_FILE) && !draft_is_kind(draft, i + 1, TERM_MAN);
        if (draft_is_kind(draft, i, TERM_MAN) || place) {
            take_what_precedes(draft, i);
        }
        if (draft_is_kind(draft, i, TERM_MAN)) {
            take_what_follows(draft, i);
        }
    }
    compact(draft);
    draft_settle_words(draft);
    compact(draft);
}

// The term before the token, or after it if it begins a clause.
static TermSet term_beside(const Reading *reading, const Token *token) {
    int at = 0;
    while (at + 1 < reading->term_count && reading->terms[at + 1].token.start < token->start) {
        at++;
    }
    const bool begins = reading_is_kind(reading, at, TERM_WORD) &&
                        concept_has(reading->terms[at].concept, TRAIT_BOUNDARY);
    return bitboard_of(begins && at + 1 < reading->term_count ? at + 1 : at);
}

void reading_find_terms(const Lexicon *lexicon, const char *text, Reading *reading) {
    Token tokens[DRAFT_MAX_WORDS];
    TermDraft draft = {0};
    const int token_count = tokens_read(text, strlen(text), tokens, DRAFT_MAX_WORDS);
    look_up(lexicon, tokens, token_count, &draft);
    reading->overflowed = token_count == DRAFT_MAX_WORDS || draft.count == DRAFT_MAX_WORDS;
    reading->names_engine = tokens_name_engine(tokens, token_count);
    group(&draft);
    reading->overflowed |= draft.count > READING_MAX_TERMS;
    reading->term_count = int_min(draft.count, READING_MAX_TERMS);
    for (int i = 0; i < reading->term_count; i++) {
        TextTerm *term = &reading->terms[i];
        *term = draft.terms[i];
        term->describes = term->describes < reading->term_count ? term->describes : NO_TERM;
        const bool continues =
            term->kind == TERM_MOVE && reading_is_kind(reading, i - 1, TERM_MOVE);
        term->run = continues ? reading->terms[i - 1].run : i;
        if (i > 0) {
            const TextTerm *last = &reading->terms[i - 1];
            term->sentence = last->sentence + (reading_is_word(reading, i - 1, C_PAUSE) &&
                                               text[last->token.start] == '.');
        }
    }
    for (int i = 0; i < token_count; i++) {
        reading->hastened |= draft.hastens[i] ? term_beside(reading, &tokens[i]) : 0;
    }
}
