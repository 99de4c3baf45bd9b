#include "explain/check/referents.h"

enum {
    SCORE_TOLERANCE = 5, // centipawns: what rounding to one decimal loses
};

static bool colors_agree(int a, int b) {
    return a == COLOR_UNKNOWN || b == COLOR_UNKNOWN || a == b;
}

// How many men the term names; 0 for a plural with no number.
static int count_of(const TextTerm *term) {
    if (term->count != 0) {
        return term->count;
    }
    if (term->squares && !term->vague_place) {
        return bitboard_count(term->squares);
    }
    return term->token.form == FORM_S ? 0 : 1;
}

static bool nouns_agree(const TextTerm *said, const TextTerm *known) {
    return said->concept == known->concept || said->concept == C_MATERIAL ||
           term_can_name(said, term_piece_type(known)) ||
           (said->concept == C_MINOR_PIECE && known->concept == C_PIECE);
}

// The squares on which the claim, or one of its moves, has a man that both terms can mean.
static Bitboard places_of(const Evidence *evidence, const TextTerm *said, int color,
                          const TextTerm *known) {
    Bitboard places = 0;
    for (int i = 0; i < evidence->claim->man_count; i++) {
        const Man *man = &evidence->claim->men[i];
        if (term_means_man(said, color, man->piece, man->square) &&
            term_means_man(known, known->color, man->piece, man->square)) {
            places |= bitboard_of(man->square);
        }
    }
    for (int i = 0; known->indefinite && i < evidence->path_length; i++) {
        const Step *step = &evidence->steps[i];
        const Square square = move_capture_square(step->move);
        const Piece victim = step->position.board[square];
        if (position_is_capture(&step->position, step->move) &&
            term_means_man(said, color, victim, square) &&
            term_means_man(known, known->color, victim, square)) {
            places |= bitboard_of(square);
        }
    }
    return places;
}

// What the terms of a wording account for in one term of a sentence.
typedef struct Account {
    bool found;
    Bitboard squares;
    int count;
    bool is_whole; // one term of the wording is the same thing
} Account;

static void account_for_man(const Evidence *evidence, const TextTerm *said, int color,
                            const TextTerm *known, Account *account) {
    if (known->kind == TERM_SQUARE ||
        (known->kind == TERM_MAN && !known->squares && said->squares) ||
        (known->kind == TERM_MAN && known->vague_place && said->kind == TERM_MAN && said->squares &&
         !said->vague_place)) {
        const Bitboard places = places_of(evidence, said, color, known);
        account->found |= places != 0;
        account->squares |= places;
        account->count += bitboard_count(places);
    } else if (known->kind == TERM_MAN && (said->kind != TERM_MAN || nouns_agree(said, known))) {
        const Bitboard shared = said->squares & known->squares;
        account->found |= !said->squares || shared;
        account->squares |= shared;
        account->count += count_of(known) == 0 ? 2 : count_of(known);
    }
}

static void account_for(const Evidence *evidence, const Binding *sentence, int at,
                        const Binding *wording, int other, Account *account) {
    const TextTerm *said = &sentence->reading->terms[at];
    const TextTerm *known = &wording->reading->terms[other];
    const int color = said->kind == TERM_MAN ? sentence->colors[at] : COLOR_UNKNOWN;
    bool same = (sentence->steps[at] & wording->steps[other]) != 0;
    if (said->kind == known->kind && said->kind != TERM_MAN) {
        same |= said->kind == TERM_MOVE
                    ? !wording->steps[other] && said->token.spelling == known->token.spelling
                    : said->squares == known->squares;
    } else if (wording->steps[other] && said->kind != TERM_MOVE) {
        const Step *step = &evidence->steps[bitboard_first(wording->steps[other])];
        same |= term_means_mover(said, color, &step->position, step->move) &&
                (said->kind != TERM_MAN || said->token.form != FORM_S);
    } else if (sentence->steps[at] && known->kind == TERM_MAN && !known->indefinite) {
        const Step *step = &evidence->steps[bitboard_first(sentence->steps[at])];
        same |= term_means_mover(known, wording->colors[other], &step->position, step->move);
    }
    if (same) {
        *account = (Account){true, said->squares, int_max(count_of(said), 1), true};
    } else if (said->kind != TERM_MOVE && colors_agree(color, wording->colors[other])) {
        account_for_man(evidence, said, color, known, account);
    }
}

static bool is_accounted_for(const TextTerm *said, const Account *account) {
    if (!account->found || said->kind != TERM_MAN || said->concept == C_MATERIAL) {
        return account->found;
    }
    if (said->squares && !said->vague_place) {
        return account->squares == said->squares &&
               (said->count == 0 || said->count == bitboard_count(said->squares));
    }
    if (said->count != 0) {
        return said->count == account->count;
    }
    return said->token.form != FORM_S || account->count > 1;
}

bool referents_among(const Evidence *evidence, const Binding *sentence, TermSet terms,
                     const Binding *wording, TermSet others) {
    while (terms) {
        const int at = bitboard_pop(&terms);
        Account account = {0};
        for (TermSet rest = others; rest && !account.is_whole;) {
            const int other = bitboard_pop(&rest);
            if (wording->reading->terms[other].kind >= TERM_MAN) {
                account_for(evidence, sentence, at, wording, other, &account);
            }
        }
        if (!is_accounted_for(&sentence->reading->terms[at], &account)) {
            return false;
        }
    }
    return true;
}

static bool is_in_wordings(const Evidence *evidence, const Binding *sentence, int at) {
    const TermKind kind = sentence->reading->terms[at].kind;
    for (int i = 0; i < evidence->wording_count; i++) {
        const Binding *wording = &evidence->wordings[i];
        // Where the claim names a file, the file of one of its men will not do.
        const TermSet alike = reading_terms_of_kind(wording->reading, kind);
        const bool strict = alike && (kind == TERM_FILE || kind == TERM_RANK);
        for (int other = 0; other < wording->reading->term_count; other++) {
            if ((!strict || bitboard_has(alike, other)) &&
                referents_among(evidence, sentence, bitboard_of(at), wording, bitboard_of(other))) {
                return true;
            }
        }
        if (strict) {
            return false;
        }
        if (referents_among(evidence, sentence, bitboard_of(at), wording,
                            reading_terms_of_kind(wording->reading, TERM_MAN))) {
            return true;
        }
    }
    return false;
}

static bool is_among_men(const Evidence *evidence, const Binding *sentence, int at) {
    const TextTerm *said = &sentence->reading->terms[at];
    const TextTerm anything = {.kind = TERM_SQUARE, .color = COLOR_UNKNOWN};
    const Bitboard places = places_of(evidence, said, sentence->colors[at], &anything);
    const Account account = {places != 0, places, said->count == 1 ? 1 : bitboard_count(places),
                             false};
    return said->concept != C_MATERIAL && is_accounted_for(said, &account);
}

static bool move_is_known(const Evidence *evidence, const Binding *sentence, int at) {
    StepSet allowed = 0;
    StepSet named = 0;
    for (int i = 0; i < sentence->reading->term_count; i++) {
        named |= i == at ? 0 : sentence->steps[i];
    }
    for (int i = 0; i < evidence->wording_count; i++) {
        const Binding *wording = &evidence->wordings[i];
        for (int other = 0; other < wording->reading->term_count; other++) {
            const TextTerm *term = &wording->reading->terms[other];
            const unsigned needed = term->scope & (SCOPE_THREAT | SCOPE_IF);
            if (term->run == other && !(needed & ~sentence->reading->scopes)) {
                allowed |= wording->steps[other];
            }
        }
    }
    allowed |= (named << 1 | named << 2) & evidence_path(evidence);
    return (sentence->steps[at] & allowed) != 0;
}

static bool number_is_known(const Evidence *evidence, const Reading *reading, int at) {
    const TextTerm *said = &reading->terms[at];
    const Claim *claim = evidence->claim;
    const Amount *mate_in = claim_find_amount(claim, "mate_in");
    const int value = said->token.value;
    if (said->percent) {
        return true; // tested with the result that it grades
    }
    if (said->token.has_sign || value % NUMBER_UNIT != 0) {
        const int score = claim->details.score.amount;
        return claim->details.has_score && claim->details.score.kind == SCORE_CENTIPAWNS &&
               abs(value - (said->token.has_sign ? score : abs(score))) <= SCORE_TOLERANCE;
    }
    if (mate_in) {
        return value == mate_in->value * NUMBER_UNIT && reading_words(reading, C_MATE);
    }
    // Numbers must come in the claim's order, so that two cannot change places.
    const Reading *wording = &evidence->readings[0];
    int place = bitboard_count(reading_terms_of_kind(reading, TERM_NUMBER) & (bitboard_of(at) - 1));
    for (TermSet numbers = reading_terms_of_kind(wording, TERM_NUMBER); numbers; place--) {
        const TextTerm *known = &wording->terms[bitboard_pop(&numbers)];
        if (place == 0) {
            return !known->percent && known->token.value == value;
        }
    }
    return false;
}

static Bitboard squares_after(const Reading *reading, Concept preposition) {
    return reading_squares(reading, reading_terms_of_kind(reading, TERM_SQUARE) &
                                        (reading_words(reading, preposition) << 1));
}

// Neither "from d3 to d4" nor "to g5 through d8" can be turned round.
static bool keeps_route(const Evidence *evidence, const Reading *reading, int at) {
    const Reading *wording = &evidence->readings[0];
    const Bitboard square = reading->terms[at].squares;
    if (reading_is_word(reading, at - 1, C_BY) && squares_after(wording, C_BY)) {
        return (square & squares_after(wording, C_BY)) != 0;
    }
    if (!reading_is_word(reading, at - 1, C_FROM) || !reading_is_word(reading, at + 1, C_TO) ||
        !reading_is_kind(reading, at + 2, TERM_SQUARE)) {
        return true;
    }
    Bitboard origins = squares_after(wording, C_FROM);
    for (int i = 0; i < evidence->claim->man_count; i++) {
        origins |= bitboard_of(evidence->claim->men[i].square);
    }
    for (int i = 0; i < evidence->step_count && i <= evidence->claim->after.length; i++) {
        origins |= bitboard_of(move_from(evidence->steps[i].move));
    }
    return (square & origins) != 0;
}

// Where the claim counts its pawns, another wording's "one more pawn" gives no other count.
static bool keeps_count(const Evidence *evidence, const TextTerm *said) {
    if (!said->indefinite || said->squares || said->count < 1) {
        return true;
    }
    const Reading *wording = &evidence->readings[0];
    bool counted = false;
    for (TermSet men = reading_terms_of_kind(wording, TERM_MAN); men;) {
        const TextTerm *known = &wording->terms[bitboard_pop(&men)];
        if (known->concept == said->concept && (known->count == said->count || known->count < 2)) {
            return true;
        }
        counted |= known->concept == said->concept;
    }
    return !counted;
}

// "Taking the pawn with 12...Bxh2"
static bool is_taken_by_named_move(const Evidence *evidence, const Binding *sentence, int at) {
    const Reading *reading = sentence->reading;
    const TextTerm *said = &reading->terms[at];
    if (said->kind != TERM_MAN || !reading_is_word(reading, at - 1, C_CAPTURE) ||
        count_of(said) != 1) {
        return false;
    }
    for (TermSet moves = reading_terms_of_kind(reading, TERM_MOVE); moves;) {
        const StepSet steps = sentence->steps[bitboard_pop(&moves)];
        const Step *step = &evidence->steps[steps ? bitboard_first(steps) : 0];
        if (steps && position_is_capture(&step->position, step->move)) {
            const Square square = move_capture_square(step->move);
            if (term_means_man(said, said->color, step->position.board[square], square)) {
                return true;
            }
        }
    }
    return false;
}

// Whether the claim's line shows such men on those squares for the other side alone.
static bool belongs_to_other_side(const Evidence *evidence, const TextTerm *said, int color) {
    const PieceType type = term_piece_type(said);
    if (color == COLOR_UNKNOWN || type == NO_PIECE_TYPE || said->vague_place) {
        return false;
    }
    Bitboard own = position_pieces(&evidence->position, (Color)color, type);
    Bitboard others = position_pieces(&evidence->position, color_opponent((Color)color), type);
    for (int i = 0; i < evidence->step_count; i++) {
        const Step *step = &evidence->steps[i];
        Position next;
        position_play(&step->position, step->move, &next);
        own |= position_pieces(&step->position, (Color)color, type) |
               position_pieces(&next, (Color)color, type);
        others |= position_pieces(&next, color_opponent((Color)color), type);
    }
    return (said->squares & others & ~own) != 0;
}

bool referent_is_known(const Evidence *evidence, const Binding *sentence, int term) {
    const TextTerm *said = &sentence->reading->terms[term];
    switch (said->kind) {
    case TERM_NUMBER:
        return number_is_known(evidence, sentence->reading, term);
    case TERM_MOVE:
        return sentence->steps[term] ? move_is_known(evidence, sentence, term)
                                     : is_in_wordings(evidence, sentence, term);
    case TERM_MAN:
    case TERM_SQUARE:
        return (said->kind == TERM_MAN
                    ? keeps_count(evidence, said) &&
                          !belongs_to_other_side(evidence, said, sentence->colors[term])
                    : keeps_route(evidence, sentence->reading, term)) &&
               (is_in_wordings(evidence, sentence, term) ||
                is_among_men(evidence, sentence, term) ||
                is_taken_by_named_move(evidence, sentence, term));
    case TERM_FILE:
    case TERM_RANK:
        return is_in_wordings(evidence, sentence, term);
    default:
        return true;
    }
}
