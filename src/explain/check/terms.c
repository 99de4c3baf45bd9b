// The first step of reading: words become concepts, and the phrases that name men become one term.
#include <string.h>

#include "explain/check/reading.h"

enum {
    MAX_WORDS = 160,
    MAX_IDIOM_WORDS = 8,
    LOWEST_RATING = 400,
};

// The terms before grouping. One that has been taken into another becomes filler.
typedef struct Draft {
    TextTerm terms[MAX_WORDS];
    int count;
} Draft;

static bool is_word(const Draft *draft, int at, Concept concept) {
    return at >= 0 && at < draft->count && draft->terms[at].kind == TERM_WORD &&
           draft->terms[at].concept == concept;
}

static bool is_kind(const Draft *draft, int at, TermKind kind) {
    return at >= 0 && at < draft->count && draft->terms[at].kind == kind;
}

static void erase(Draft *draft, int at) {
    draft->terms[at].kind = TERM_WORD;
    draft->terms[at].concept = C_FILLER;
}

static void make_word(TextTerm *term, Concept concept) {
    term->kind = TERM_WORD;
    term->concept = concept;
}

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

static void add_term(Draft *draft, const Token *token, Meaning meaning) {
    if (meaning.concept == C_FILLER || draft->count == MAX_WORDS) {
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

static void add_idiom(const Lexicon *lexicon, const Token *place, const char *words, Draft *draft) {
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
static void join_particle(Draft *draft, const Token *particle, const Token *next) {
    int verb = draft->count - 1;
    if (!token_has_stem(particle, "out") || (next && token_has_stem(next, "from")) ||
        !(is_kind(draft, verb, TERM_MAN) || is_kind(draft, verb, TERM_SQUARE))) {
        return;
    }
    while (verb >= 0 && !is_word(draft, verb, C_MOVE) && !is_word(draft, verb, C_MAKE) &&
           !(is_kind(draft, verb, TERM_WORD) &&
             concept_has(draft->terms[verb].concept, TRAIT_BOUNDARY | TRAIT_DIRECTED))) {
        verb--;
    }
    if (verb >= 0 && (token_has_stem(&draft->terms[verb].token, "bring") ||
                      token_has_stem(&draft->terms[verb].token, "get"))) {
        make_word(&draft->terms[verb], C_DEVELOP);
    }
}

static void look_up(const Lexicon *lexicon, const Token *tokens, int count, Draft *draft) {
    for (int i = 0; i < count;) {
        const Meaning meaning = lexicon_find(lexicon, tokens + i, count - i, true);
        const int length = int_max(meaning.length, 1);
        Token phrase = tokens[i];
        phrase.end = tokens[i + length - 1].end;
        if (meaning.concept == C_MINOR_PIECE) {
            phrase.form = tokens[i + length - 1].form;
        }
        if (meaning.plain_words) {
            add_idiom(lexicon, &phrase, meaning.plain_words, draft);
        } else if (meaning.concept == C_FILLER && length == 1) {
            join_particle(draft, &phrase, i + 1 < count ? &tokens[i + 1] : NULL);
        } else {
            add_term(draft, &phrase, meaning);
        }
        i += length;
    }
}

static void compact(Draft *draft) {
    int places[MAX_WORDS];
    int count = 0;
    for (int i = 0; i < draft->count; i++) {
        places[i] = count;
        if (!is_word(draft, i, C_FILLER)) {
            draft->terms[count++] = draft->terms[i];
        }
    }
    draft->count = count;
    for (int i = 0; i < count; i++) {
        TextTerm *term = &draft->terms[i];
        term->describes = term->describes == NO_TERM ? NO_TERM : places[term->describes];
    }
}

static bool is_queen_as_verb(const Draft *draft, int at) {
    const bool after_side = is_kind(draft, at - 1, TERM_SIDE) && !is_word(draft, at - 2, C_THE) &&
                            (is_word(draft, at + 1, C_WITH) || is_word(draft, at + 1, C_BY));
    return is_kind(draft, at, TERM_MAN) && draft->terms[at].concept == C_QUEEN &&
           (is_word(draft, at - 1, C_TO) || is_word(draft, at - 1, C_CAN) ||
            is_word(draft, at - 1, C_WILL) || is_word(draft, at - 1, C_WOULD) || after_side);
}

// In "White's on d4" and "the one on d4", the last noun takes the place of the word at `at`.
static bool restore_noun(Draft *draft, int at) {
    int noun = at;
    while (noun >= 0 && !is_kind(draft, noun, TERM_MAN)) {
        noun--;
    }
    if (noun < 0 || !is_word(draft, at + 1, C_ON) || !is_kind(draft, at + 2, TERM_SQUARE)) {
        return false;
    }
    TextTerm *man = &draft->terms[at];
    man->kind = TERM_MAN;
    man->concept = draft->terms[noun].concept;
    man->token.form = draft->terms[noun].token.form;
    return true;
}

// Pairs such as "d-file", "seventh rank", "60%" and "White's".
static void join_pair(Draft *draft, int at) {
    TextTerm *term = &draft->terms[at];
    if (term->token.kind == TOKEN_ORDINAL && is_word(draft, at + 1, C_RANK)) {
        term->kind = TERM_RANK;
        term->squares = bitboard_rank(term->token.value);
    } else if (term->kind == TERM_NUMBER && is_word(draft, at + 1, C_PERCENT)) {
        term->percent = true;
    } else if (is_word(draft, at + 1, C_POSSESSIVE) && term->kind != TERM_MOVE) {
        term->possessive = true;
        if (term->kind == TERM_SIDE && restore_noun(draft, at + 1)) {
            return;
        }
    } else if (term->kind != TERM_FILE || !is_word(draft, at + 1, C_FILE)) {
        return;
    }
    term->token.end = draft->terms[at + 1].token.end;
    erase(draft, at + 1);
}

static bool is_adjective(const Draft *draft, int at) {
    if (!is_kind(draft, at, TERM_WORD)) {
        return false;
    }
    const TextTerm *term = &draft->terms[at];
    return term->concept == C_UP ||
           (!concept_has(term->concept, TRAIT_GRAMMAR | TRAIT_LIGHT) && term->token.form != FORM_S);
}

static bool is_determiner(const Draft *draft, int at) {
    return is_word(draft, at, C_THE) || is_word(draft, at, C_A) || is_word(draft, at, C_BOTH) ||
           is_word(draft, at, C_OWN) || is_word(draft, at, C_ENEMY) ||
           (is_kind(draft, at, TERM_NUMBER) && !draft->terms[at].percent) ||
           (is_kind(draft, at, TERM_SIDE) && draft->terms[at].possessive);
}

static bool joins_list(const Draft *draft, int at) {
    return is_word(draft, at, C_AND) || is_word(draft, at, C_COMMA);
}

// "the c2 and c3 pawns", "the d-pawn". Returns the term before them.
static int take_leading_places(Draft *draft, int noun) {
    TextTerm *man = &draft->terms[noun];
    int at = noun - 1;
    while (is_kind(draft, at, TERM_SQUARE) || is_kind(draft, at, TERM_FILE)) {
        man->squares |= draft->terms[at].squares;
        man->vague_place |= draft->terms[at].kind == TERM_FILE;
        man->token.start = draft->terms[at].token.start;
        const TermKind kind = draft->terms[at].kind;
        erase(draft, at--);
        if (man->token.form != FORM_S || !joins_list(draft, at) || !is_kind(draft, at - 1, kind)) {
            break;
        }
        erase(draft, at--);
    }
    return at;
}

// Without an article before them, only qualities are adjectives: "trades queens" has a verb.
static int take_adjectives(Draft *draft, int noun, int last) {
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

static void take_determiner(Draft *draft, TextTerm *man, int at) {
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
    erase(draft, at);
}

static void take_what_precedes(Draft *draft, int noun) {
    TextTerm *man = &draft->terms[noun];
    int at = man->kind == TERM_MAN ? take_leading_places(draft, noun) : noun - 1;
    if (man->kind == TERM_MAN && is_kind(draft, at, TERM_SIDE) && man->concept != C_EXCHANGE &&
        man->concept != C_MATERIAL) {
        take_determiner(draft, man, at--);
    }
    // The article is part of "the exchange", so what comes before it is no adjective.
    at = man->concept == C_EXCHANGE ? at : take_adjectives(draft, noun, at);
    if (man->kind != TERM_MAN) {
        return;
    }
    while (is_determiner(draft, at) ||
           (is_kind(draft, at, TERM_SIDE) && is_word(draft, at - 1, C_THE))) {
        // In "White's material advantage" the owner belongs to the last word.
        if (is_kind(draft, at, TERM_SIDE) && man->concept == C_MATERIAL) {
            break;
        }
        take_determiner(draft, man, at--);
    }
    man->indefinite |= !man->determined || man->concept == C_MATERIAL;
    man->count = man->concept == C_MATERIAL ? 0 : man->count;
}

static bool holds_only_squares(const Draft *draft, int bracket) {
    int at = bracket + 1;
    while (is_kind(draft, at, TERM_SQUARE) || joins_list(draft, at)) {
        at++;
    }
    return is_word(draft, at, C_PAUSE);
}

// "pawns on b7 and c6", "pawns (a7, d6)", "a pawn on the d-file".
static void take_what_follows(Draft *draft, int noun) {
    TextTerm *man = &draft->terms[noun];
    int at = noun + 1;
    at += is_word(draft, at, C_COMMA) && is_word(draft, at + 1, C_ON) ? 1 : 0;
    at += is_word(draft, at, C_BE) && is_word(draft, at + 1, C_ON) ? 1 : 0;
    if (is_word(draft, at, C_ON) && token_has_stem(&draft->terms[at].token, "onto")) {
        make_word(&draft->terms[at], is_kind(draft, at + 1, TERM_SQUARE) ? C_TO : C_ON);
    }
    const bool bracket = is_word(draft, at, C_BRACKET) && holds_only_squares(draft, at);
    if (man->squares || man->concept == C_MATERIAL || !(bracket || is_word(draft, at, C_ON))) {
        return;
    }
    at += is_word(draft, at + 1, C_THE) ? 2 : 1;
    int end = noun;
    while ((is_kind(draft, at, TERM_SQUARE) || (is_kind(draft, at, TERM_FILE) && end == noun)) &&
           !is_kind(draft, at + 1, TERM_MAN)) {
        man->squares |= draft->terms[at].squares;
        man->vague_place = draft->terms[at].kind == TERM_FILE;
        end = at++;
        if (man->token.form != FORM_S || man->vague_place || !joins_list(draft, at)) {
            break;
        }
        at += joins_list(draft, at + 1) ? 2 : 1;
    }
    end += bracket && end > noun && is_word(draft, end + 1, C_PAUSE) ? 1 : 0;
    man->token.end = draft->terms[end].token.end;
    for (int i = noun + 1; i <= end; i++) {
        erase(draft, i);
    }
}

// In "the pawn on a7, a pawn with no neighbour" there is one pawn, not a second that is anywhere.
static bool is_apposition(const Draft *draft, int at) {
    if (!is_kind(draft, at, TERM_MAN) || !is_word(draft, at - 1, C_COMMA) ||
        !is_kind(draft, at - 2, TERM_MAN)) {
        return false;
    }
    const TextTerm *man = &draft->terms[at];
    const TextTerm *named = &draft->terms[at - 2];
    return man->indefinite && man->count == 1 && !man->squares && !named->vague_place &&
           bitboard_count(named->squares) == 1 && term_can_name(man, term_piece_type(named));
}

// "The g5 outpost" is read as "the outpost g5", and "the d4 passed pawn" as "the passed d4 pawn".
static void put_square_later(Draft *draft, int at) {
    if (!is_kind(draft, at, TERM_SQUARE) || !is_determiner(draft, at - 1) ||
        !is_kind(draft, at + 1, TERM_WORD)) {
        return;
    }
    const Concept next = draft->terms[at + 1].concept;
    if (next == C_OUTPOST || next == C_HOLE || next == C_BREAK ||
        (concept_has(next, TRAIT_QUALITY) && is_kind(draft, at + 2, TERM_MAN))) {
        const TextTerm square = draft->terms[at];
        draft->terms[at] = draft->terms[at + 1];
        draft->terms[at + 1] = square;
    }
}

// "Takes the queen to safety" and "takes f5 from the knight" capture nothing.
static Concept sense_of_take(const Draft *draft, int at) {
    const int thing = is_word(draft, at + 1, C_THE) ? at + 2 : at + 1;
    if (is_kind(draft, thing, TERM_MAN) &&
        (draft->terms[thing].concept == C_KING || is_word(draft, thing + 1, C_SAVE) ||
         is_word(draft, thing + 1, C_INVADE) ||
         (is_word(draft, thing + 1, C_TO) &&
          (is_kind(draft, thing + 2, TERM_SQUARE) || is_word(draft, thing + 2, C_THE))))) {
        return C_MOVE;
    }
    return is_kind(draft, thing, TERM_SQUARE) && is_word(draft, thing + 1, C_FROM) ? C_STOP
                                                                                   : C_CAPTURE;
}

// "a bishop for ONLY two pawns", "gives MORE protection", "does not attack ANYTHING"
static bool is_emphasis(const Draft *draft, int at) {
    if (is_word(draft, at, C_MORE)) {
        return is_word(draft, at + 1, C_DEFEND);
    }
    if (is_word(draft, at, C_UNKNOWN)) {
        return token_has_stem(&draft->terms[at].token, "anything") &&
               is_word(draft, at - 1, C_ATTACK);
    }
    const int next = is_word(draft, at + 1, C_A) ? at + 2 : at + 1;
    const bool is_distance = is_word(draft, next + 1, C_FROM) || is_word(draft, next + 2, C_FROM);
    const bool belittles =
        (is_kind(draft, next, TERM_NUMBER) && (draft->terms[next].percent || is_distance)) ||
        is_word(draft, next, C_LEVEL) || is_word(draft, next, C_SLIGHT) ||
        is_word(draft, next, C_CLEAR);
    const bool prices = is_kind(draft, at + 1, TERM_MAN) &&
                        (is_word(draft, at - 1, C_FOR) || is_word(draft, at + 2, C_FOR) ||
                         is_word(draft, draft->count - 2, C_COMPENSATION));
    return is_word(draft, at, C_ONLY) && (belittles || prices);
}

// "one of White's trumps", "the only one who", "one way to go on"
static bool is_pronoun_one(const Draft *draft, int at) {
    static const Concept COUNTED[] = {C_TO,   C_FROM, C_SAVE,      C_UP,    C_DOWN,
                                      C_MORE, C_LESS, C_ADVANTAGE, C_WORSE, C_MOVE};
    static const Concept COUNTING[] = {C_ON,  C_TO,   C_BY,   C_FOR,  C_AGAINST, C_AT_MOST,
                                       C_WIN, C_LOSE, C_GAIN, C_HAVE, C_MATE};
    const TextTerm *term = &draft->terms[at];
    bool counts = term->kind != TERM_NUMBER || term->token.value != NUMBER_UNIT || term->percent ||
                  term->token.has_sign || term->token.end - term->token.start != (int)strlen("one");
    for (size_t i = 0; i < ARRAY_LENGTH(COUNTED); i++) {
        counts |= is_word(draft, at + 1, COUNTED[i]);
    }
    for (size_t i = 0; i < ARRAY_LENGTH(COUNTING); i++) {
        counts |= is_word(draft, at - 1, COUNTING[i]);
    }
    return !counts;
}

// "must watch out for", "has to be aware of"
static bool is_warning(const Draft *draft, int at) {
    int next = is_word(draft, at + 1, C_TO) ? at + 2 : at + 1;
    next += is_word(draft, next, C_BE) ? 1 : 0;
    return is_word(draft, at, C_SHOULD) && is_word(draft, next, C_WARNING);
}

// Only before a clause does "as" give a reason: not in "as Black" or "as a draw".
static Concept sense_of_as(const Draft *draft, int at) {
    int length = 0;
    for (int i = at + 1; i < draft->count; i++) {
        if (is_kind(draft, i, TERM_WORD) && concept_has(draft->terms[i].concept, TRAIT_BOUNDARY)) {
            break;
        }
        length += is_word(draft, i, C_A) || is_word(draft, i, C_THE) ? 0 : 1;
    }
    if (length > 1) {
        return C_BECAUSE;
    }
    return is_kind(draft, at + 1, TERM_SIDE) ? C_WITH : C_WHERE;
}

static bool is_rating(const Draft *draft, int at) {
    return is_kind(draft, at, TERM_NUMBER) &&
           draft->terms[at].token.value >= LOWEST_RATING * NUMBER_UNIT;
}

// "a 1500 opponent", "an opponent rated 1500", "the 1500 level", "two 1500s"
static bool belongs_to_rating(const Draft *draft, int at) {
    const bool is_pair = is_kind(draft, at, TERM_NUMBER) &&
                         draft->terms[at].token.value == 2 * NUMBER_UNIT &&
                         !draft->terms[at].percent && is_rating(draft, at + 1);
    return (is_word(draft, at, C_ENEMY) || is_word(draft, at, C_LEVEL) || is_pair) &&
           (is_rating(draft, at - 1) || is_rating(draft, at + 1));
}

// "no pawn of Black's can attack it"
static bool is_late_owner(const Draft *draft, int at) {
    return is_kind(draft, at, TERM_SIDE) && draft->terms[at].possessive &&
           is_kind(draft, at - 1, TERM_MAN) && draft->terms[at - 1].color == COLOR_UNKNOWN &&
           is_word(draft, at + 1, C_CAN);
}

static void settle_word(Draft *draft, int at) {
    TextTerm *term = &draft->terms[at];
    if (is_word(draft, at, C_THE) || is_word(draft, at, C_A) || is_word(draft, at, C_BOTH) ||
        is_word(draft, at, C_OWN) || is_word(draft, at, C_FILE) || is_word(draft, at, C_RANK)) {
        const bool noun = term->concept == C_FILE || term->concept == C_RANK;
        const bool is_open = is_word(draft, at - 1, C_OPEN) || is_word(draft, at - 1, C_HALF_OPEN);
        make_word(term, noun && !(is_open && term->concept == C_FILE) ? C_UNKNOWN : C_FILLER);
        if (!noun && at + 1 < draft->count) {
            draft->terms[at + 1].determined = true;
        }
    } else if (belongs_to_rating(draft, at)) {
        erase(draft, at);
    } else if (is_late_owner(draft, at)) {
        draft->terms[at - 1].color = term->color;
        erase(draft, at);
    } else if (is_word(draft, at, C_ENEMY)) {
        term->kind = TERM_SIDE;
        term->enemy = true;
    } else if (is_word(draft, at, C_POSSESSIVE) || is_word(draft, at, C_PERCENT)) {
        make_word(term, C_UNKNOWN);
    } else if (is_word(draft, at, C_SPOIL) && is_kind(draft, at + 1, TERM_MAN)) {
        make_word(term, C_SACRIFICE);
    } else if (is_word(draft, at, C_HAVE) &&
               (is_kind(draft, at + 1, TERM_MAN) || is_word(draft, at + 1, C_IT)) &&
               is_word(draft, at + 2, C_FROM)) {
        make_word(term, C_STOP); // "keeps the pawn from advancing"
    } else if (is_word(draft, at, C_CAPTURE)) {
        make_word(term, sense_of_take(draft, at));
    } else if (is_word(draft, at, C_AS)) {
        make_word(term, sense_of_as(draft, at));
    } else if (is_word(draft, at, C_WITHOUT)) {
        make_word(term, is_kind(draft, at + 1, TERM_MOVE) ? C_OTHERS : C_NOT);
    } else if (is_word(draft, at, C_DRAW) && is_kind(draft, at + 1, TERM_MAN) &&
               is_word(draft, at + 2, C_TO)) {
        make_word(term, C_ATTRACT);
    } else if (is_word(draft, at, C_SHOULD) &&
               (is_word(draft, at + 1, C_THE) || is_kind(draft, at + 1, TERM_MAN)) &&
               token_has_stem(&term->token, "should") &&
               (at == 0 || is_word(draft, at - 1, C_COLON))) {
        make_word(term, C_IF); // "should the rook take"
    } else if (is_word(draft, at, C_SAVE) && is_kind(draft, at - 1, TERM_NUMBER)) {
        make_word(term, C_MOVE); // "two steps away"
    } else if (at == 0 && is_word(draft, at, C_BECAUSE) && is_kind(draft, at + 1, TERM_MOVE) &&
               token_has_stem(&term->token, "the")) {
        make_word(term, C_PLAN); // "The point is 12.Nf3"
    } else if (is_warning(draft, at)) {
        make_word(term, C_ALLOW);
    } else if (is_word(draft, at, C_WARNING)) {
        make_word(term, C_THREAT);
    } else if (at == 0 && term->concept == C_EXCHANGE && is_kind(draft, at + 1, TERM_MOVE)) {
        make_word(term, C_TRADE);
    } else if (is_emphasis(draft, at) || is_pronoun_one(draft, at)) {
        erase(draft, at);
    } else if (term->kind == TERM_SIDE && term->determined) {
        term->possessive = true; // "the white centre"
    } else if (is_apposition(draft, at)) {
        term->squares = draft->terms[at - 2].squares;
        term->indefinite = false;
    } else if (term->kind == TERM_SQUARE) {
        term->may_be_move = !is_word(draft, at - 1, C_ON) && !is_word(draft, at - 1, C_FROM);
    }
}

static void group(Draft *draft) {
    for (int i = 0; i < draft->count; i++) {
        join_pair(draft, i);
        if (is_word(draft, i, C_ONLY) && token_has_stem(&draft->terms[i].token, "the")) {
            restore_noun(draft, i);
        }
        if (is_queen_as_verb(draft, i)) {
            make_word(&draft->terms[i], C_PROMOTE);
        }
    }
    compact(draft);
    for (int i = 0; i < draft->count; i++) {
        put_square_later(draft, i);
        const bool place = is_kind(draft, i, TERM_FILE) && !is_kind(draft, i + 1, TERM_MAN);
        if (is_kind(draft, i, TERM_MAN) || place) {
            take_what_precedes(draft, i);
        }
        if (is_kind(draft, i, TERM_MAN)) {
            take_what_follows(draft, i);
        }
    }
    compact(draft);
    for (int i = 0; i < draft->count; i++) {
        settle_word(draft, i);
    }
    compact(draft);
}

void reading_find_terms(const Lexicon *lexicon, const char *text, Reading *reading) {
    Token tokens[MAX_WORDS];
    Draft draft = {0};
    const int token_count = tokens_read(text, strlen(text), tokens, MAX_WORDS);
    look_up(lexicon, tokens, token_count, &draft);
    reading->overflowed = token_count == MAX_WORDS || draft.count == MAX_WORDS;
    for (int i = 0; i < token_count; i++) {
        reading->names_engine |=
            token_has_stem(&tokens[i], "engine") || token_has_stem(&tokens[i], "computer");
    }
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
}
