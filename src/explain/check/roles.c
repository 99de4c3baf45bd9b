#include "explain/check/roles.h"

#include "explain/check/referents.h"

TermSet binding_things(const Binding *binding, TermSet terms) {
    for (TermSet rest = terms; rest;) {
        const int at = bitboard_pop(&rest);
        const TermKind kind = binding->reading->terms[at].kind;
        if (kind == TERM_SIDE || kind == TERM_MOVE || binding->steps[at]) {
            terms &= ~bitboard_of(at);
        }
    }
    return terms;
}

static TermSet participants(const Assertion *assertion) {
    return assertion->actors | assertion->objects | assertion->seconds;
}

// What is done to the other side's men cannot be done to one's own.
static bool objects_are_hostile(const Pair *pair) {
    const int owner = binding_owner(pair->sentence, pair->said);
    const TermSet men = reading_terms_of_kind(pair->sentence->reading, TERM_MAN);
    for (TermSet objects = pair->said->objects & men; objects && owner != COLOR_UNKNOWN;) {
        if (pair->sentence->colors[bitboard_pop(&objects)] == owner) {
            return false;
        }
    }
    return true;
}

// Where the claim's words leave a role empty, any of its things may fill it.
static bool role_agrees(const Pair *pair, TermSet said, TermSet known) {
    return !binding_things(pair->wording, known) ||
           referents_among(pair->evidence, pair->sentence, binding_things(pair->sentence, said),
                           pair->wording, known);
}

// In "a pawn and a pawn up" each would be matched with the same pawn.
static bool counts_twice(const Reading *reading, TermSet terms) {
    unsigned nouns = 0;
    for (terms &= reading_terms_of_kind(reading, TERM_MAN); terms;) {
        const TextTerm *term = &reading->terms[bitboard_pop(&terms)];
        const unsigned noun =
            term->indefinite && !term->squares ? 1U << (term->concept - C_PAWN) : 0;
        if (nouns & noun) {
            return true;
        }
        nouns |= noun;
    }
    return false;
}

// A plural with no number, or "material", stands for as many men as need be.
static bool names_at_least(const Reading *reading, TermSet terms, int needed) {
    for (terms &= reading_terms_of_kind(reading, TERM_MAN); terms;) {
        const TextTerm *term = &reading->terms[bitboard_pop(&terms)];
        if (term->count == 0 && (term->token.form == FORM_S || term->concept == C_MATERIAL)) {
            return true;
        }
        needed -= term_piece_type(term) == NO_PIECE_TYPE ? int_max(term->count, 1) : 1;
    }
    return needed <= 0;
}

// "A queen for a bishop and a knight" is not "a queen for a bishop".
static bool keeps_both_halves(const Pair *pair) {
    const Reading *reading = pair->sentence->reading;
    const Assertion *said = pair->said;
    const TermSet men = reading_terms_of_kind(pair->wording->reading, TERM_MAN);
    if (!concept_has(pair->known->concept, TRAIT_STANDING) || !(pair->known->seconds & men) ||
        !(said->seconds & reading_terms_of_kind(reading, TERM_MAN))) {
        return true;
    }
    return names_at_least(reading, said->objects, bitboard_count(pair->known->objects & men)) &&
           names_at_least(reading, said->seconds, bitboard_count(pair->known->seconds & men));
}

// The square that a man is kept from is one that the claim names, and not his own.
static bool barred_squares_agree(const Pair *pair) {
    const Assertion *said = pair->said;
    if (said->concept != C_STOP && !(said->concept == C_MOVE && said->negated)) {
        return true;
    }
    const TermSet squares = reading_terms_of_kind(pair->sentence->reading, TERM_SQUARE);
    const TermSet named = reading_terms_of_kind(pair->wording->reading, TERM_SQUARE);
    return !named ||
           referents_among(pair->evidence, pair->sentence,
                           (said->objects | said->seconds) & squares, pair->wording, named);
}

// A man that the claim has as the target cannot be the one that acts.
static bool target_acts(const Pair *pair) {
    const Reading *reading = pair->sentence->reading;
    const Reading *wording = pair->wording->reading;
    const Bitboard targets =
        reading_squares(wording, pair->known->objects & reading_terms_of_kind(wording, TERM_MAN));
    return concept_has(pair->known->concept, TRAIT_HOSTILE) && pair->said->objects &&
           pair->said->flipped == pair->known->flipped &&
           (reading_squares(reading,
                            pair->said->actors & reading_terms_of_kind(reading, TERM_MAN)) &
            targets);
}

// A skewer names the man in front first.
static bool keeps_front_man(const Pair *pair) {
    const TermSet said = binding_things(pair->sentence, pair->said->objects);
    const TermSet known = binding_things(pair->wording, pair->known->objects);
    return pair->said->concept != C_SKEWER || !bitboard_has_several(said) || !known ||
           (pair->wording == &pair->evidence->wordings[0] &&
            referents_among(pair->evidence, pair->sentence, bitboard_of(bitboard_first(said)),
                            pair->wording, bitboard_of(bitboard_first(known))));
}

// In "a knight against Black's pawn" the pawn is the other side's.
static bool price_is_other_sides(const Pair *pair) {
    const Reading *reading = pair->sentence->reading;
    const int owner = binding_owner(pair->sentence, pair->said);
    if (pair->said->concept != C_IMBALANCE || owner == COLOR_UNKNOWN) {
        return true;
    }
    for (TermSet men = pair->said->seconds; men;) {
        if (reading->terms[bitboard_pop(&men)].color == owner) {
            return false;
        }
    }
    return true;
}

// "It attacks the queen" and "it is attacked by the queen" each leave one part to the pronoun.
static bool turns_pronoun_round(const Pair *pair) {
    const TermSet men = reading_terms_of_kind(pair->sentence->reading, TERM_MAN);
    const TermSet known_men = reading_terms_of_kind(pair->wording->reading, TERM_MAN);
    const TermSet actors = pair->known->actors & known_men;
    const TermSet objects = pair->known->objects & known_men;
    if (!reading_is_word(pair->wording->reading, 0, C_IT) || !actors == !objects ||
        pair->known->negated) {
        return false;
    }
    const TermSet turned = (actors ? pair->said->objects : pair->said->actors) & men;
    return reading_squares(pair->sentence->reading, turned) &
           reading_squares(pair->wording->reading, actors | objects);
}

// What the moving man attacks is not what he uncovers an attack on.
static bool discovers_wrong_attack(const Pair *pair) {
    return reading_is_word(pair->sentence->reading, pair->said->term - 1, C_DISCOVERY) &&
           pair->said->objects &&
           !reading_is_word(pair->wording->reading, pair->known->term - 1, C_DISCOVERY) &&
           !reading_squares(pair->wording->reading, pair->known->actors);
}

// Where the claim says whose pawns cannot attack, they are not the other side's.
static bool excuses_wrong_pawns(const Pair *pair) {
    const Reading *reading = pair->sentence->reading;
    const Binding *wording = &pair->evidence->wordings[0];
    const TermSet pawns = pair->said->actors & reading_terms_of_kind(reading, TERM_MAN);
    for (int i = 0; pawns && pair->said->negated && i < wording->reading->assertion_count; i++) {
        const Assertion *known = &wording->reading->assertions[i];
        const TermSet actors = known->actors & reading_terms_of_kind(wording->reading, TERM_MAN);
        if (known->negated && known->concept == C_ATTACK && actors &&
            wording->colors[bitboard_last(actors)] ==
                (reading->terms[bitboard_first(pawns)].color ^ 1)) {
            return true;
        }
    }
    return false;
}

// "Is a deflection" leaves open whom it deflects, but the words that follow it do not.
static bool is_told_more_exactly(const Pair *pair) {
    const Reading *wording = pair->wording->reading;
    if (pair->known->objects || !pair->said->objects ||
        !concept_has(pair->known->concept, TRAIT_MOTIF)) {
        return false;
    }
    for (int i = 0; i < wording->assertion_count; i++) {
        const Assertion *other = &wording->assertions[i];
        if (other->concept == pair->known->concept && other->objects) {
            return true;
        }
    }
    return false;
}

static bool directed_roles_agree(const Pair *pair) {
    const Assertion *said = pair->said;
    const Assertion *known = pair->known;
    const TermSet mover = known->move == NO_TERM ? 0 : bitboard_of(known->move);
    const TermSet actors = binding_things(pair->sentence, said->actors);
    const TermSet quantities = reading_terms_of_kind(pair->wording->reading, TERM_MAN);
    const bool counts_material = concept_has(known->concept, TRAIT_STANDING) ||
                                 pair->evidence->claim->kind == CLAIM_MATERIAL;
    // Neither "for a knight" nor the subject of "no pawn can stop it" may be left out.
    if ((counts_material && (known->seconds & quantities) && !said->seconds &&
         !(said->objects &&
           pair->sentence->reading->terms[bitboard_first(said->objects)].concept == C_MATERIAL &&
           known->concept == C_GAIN)) ||
        (known->negated && binding_things(pair->wording, known->actors) && !actors)) {
        return false;
    }
    if ((binding_things(pair->wording, known->actors) || mover) &&
        said->flipped == known->flipped &&
        !referents_among(pair->evidence, pair->sentence, actors, pair->wording,
                         known->actors | mover)) {
        return false;
    }
    if (!binding_things(pair->wording, known->objects) &&
        concept_has(known->concept, TRAIT_HOSTILE) && !objects_are_hostile(pair)) {
        return false;
    }
    if (said->concept == C_SACRIFICE && binding_things(pair->sentence, said->objects) &&
        !binding_things(pair->wording, known->objects)) {
        return false; // "is a sacrifice" does not say of what
    }
    return keeps_front_man(pair) && price_is_other_sides(pair) && keeps_both_halves(pair) &&
           !counts_twice(pair->sentence->reading, said->objects) &&
           !counts_twice(pair->sentence->reading, said->seconds) &&
           role_agrees(pair, said->objects, known->objects) &&
           role_agrees(pair, said->seconds, known->seconds);
}

static bool develops_enemy(const Pair *pair) {
    TermSet men = pair->said->objects & reading_terms_of_kind(pair->sentence->reading, TERM_MAN);
    const int owner = binding_owner(pair->wording, pair->known);
    bool has_enemy = false;
    while (men && owner != COLOR_UNKNOWN) {
        has_enemy |= pair->sentence->colors[bitboard_pop(&men)] == (owner ^ 1);
    }
    return pair->said->concept == C_DEVELOP && !pair->known->grade && has_enemy;
}

static bool is_price(const Reading *reading, int term) {
    return (reading_words(reading, C_FOR) & (bitboard_of(term) - 1)) != 0;
}

// In "a side pawn for a centre pawn" each adjective keeps to its side of the "for".
static bool adjectives_keep_sides(const Pair *pair) {
    const Reading *reading = pair->sentence->reading;
    const Reading *wording = pair->wording->reading;
    const int said = pair->said->term;
    const int known = pair->known->term;
    return reading->terms[said].describes == NO_TERM ||
           wording->terms[known].describes == NO_TERM || !reading_words(wording, C_TRADE) ||
           !reading_words(reading, C_FOR) || is_price(reading, said) == is_price(wording, known);
}

bool pair_keeps_roles(const Pair *pair) {
    const Assertion *said = pair->said;
    const Assertion *known = pair->known;
    const bool transitive = said->concept == C_UNKNOWN && said->actors && said->objects &&
                            known->actors && known->objects;
    if (develops_enemy(pair) || !barred_squares_agree(pair) || target_acts(pair) ||
        !adjectives_keep_sides(pair)) {
        return false;
    }
    if (transitive || (concept_has(said->concept, TRAIT_DIRECTED) &&
                       concept_has(known->concept, TRAIT_DIRECTED))) {
        return directed_roles_agree(pair) && !is_told_more_exactly(pair) &&
               !turns_pronoun_round(pair) && !discovers_wrong_attack(pair) &&
               !excuses_wrong_pawns(pair);
    }
    const TermSet men = reading_terms_of_kind(pair->sentence->reading, TERM_MAN);
    const TermSet known_men = reading_terms_of_kind(pair->wording->reading, TERM_MAN);
    const TermSet mover = known->move == NO_TERM ? 0 : bitboard_of(known->move);
    const TermSet named = participants(known);
    if (!binding_things(pair->wording, named)) {
        // A "pawn break" attacks something, but does not say what.
        return !concept_has(said->concept, TRAIT_HOSTILE) ||
               !binding_things(pair->sentence, said->objects);
    }
    // What a move is said to hold is held by the man that it moves.
    if (!(named & known_men) && (known->actors & mover) &&
        (said->concept == C_OUTPOST || said->concept == C_CONTROL) &&
        !referents_among(pair->evidence, pair->sentence, said->actors & men, pair->wording,
                         mover)) {
        return false;
    }
    // A place that the claim's words do not tie to this word is tested only as a referent.
    const TermSet tested =
        named & known_men ? men : ~men & ~(reading_words(pair->sentence->reading, C_BY) << 1);
    return role_agrees(pair, participants(said) & tested, named | mover);
}
