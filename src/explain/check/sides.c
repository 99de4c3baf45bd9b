#include "explain/check/sides.h"

// The colour that the claim's own words begin with, or else its side.
static int speaker_color(const Evidence *evidence) {
    const Binding *wording = &evidence->wordings[0];
    const bool is_of_move = reading_is_word(wording->reading, 0, C_IT);
    for (int i = 0; !is_of_move && i < wording->reading->term_count; i++) {
        if (wording->colors[i] != COLOR_UNKNOWN) {
            return wording->colors[i];
        }
    }
    return (int)evidence->claim->side;
}

// As in "White's camp", where the thing that is owned asserts nothing.
static bool owns_nothing(const Reading *reading, int side) {
    for (int i = 0; i < reading->assertion_count; i++) {
        if (reading->assertions[i].owner == side) {
            return false;
        }
    }
    return reading->terms[side].possessive;
}

// As in "takes room from White".
static bool follows_same_word(const Evidence *evidence, const Binding *sentence, int side) {
    const Reading *reading = sentence->reading;
    const Binding *wording = &evidence->wordings[0];
    for (TermSet sides = reading_terms_of_kind(wording->reading, TERM_SIDE); sides;) {
        const int other = bitboard_pop(&sides);
        if (reading_is_word(reading, side - 1, C_FROM) &&
            reading_is_word(wording->reading, other - 1, C_FROM) &&
            wording->colors[other] == sentence->colors[side]) {
            return true;
        }
    }
    return false;
}

// Whether that side has those men on those squares at the end of the claim's line.
static bool comes_to_have(const Evidence *evidence, const TextTerm *men, int color) {
    if (evidence->path_length == 0 || !men->squares || men->vague_place || color == COLOR_UNKNOWN ||
        term_piece_type(men) == NO_PIECE_TYPE) {
        return false;
    }
    const Step *last = &evidence->steps[evidence->path_length - 1];
    Position end;
    position_play(&last->position, last->move, &end);
    return !(men->squares & ~position_pieces(&end, (Color)color, term_piece_type(men)));
}

// As in "White is the only side that has...", for "only White has...".
static bool is_only_side_named(const Evidence *evidence, const Reading *reading, int side,
                               int color) {
    const Binding *wording = &evidence->wordings[0];
    const TermSet sides = reading_terms_of_kind(wording->reading, TERM_SIDE);
    return bitboard_count(sides) == 1 && wording->colors[bitboard_first(sides)] == color &&
           !wording->reading->terms[bitboard_first(sides)].possessive &&
           !reading->terms[side].possessive &&
           reading_is_word(wording->reading, bitboard_first(sides) + 1, C_HAVE) &&
           reading_words(reading, C_HAVE);
}

// As in "leaves Black no pawn"; or NO_TERM.
static int side_left_without(const Reading *reading) {
    const TermSet sides = reading_terms_of_kind(reading, TERM_SIDE) &
                          (reading_words(reading, C_MAKE) << 1) &
                          (reading_words(reading, C_NOT) >> 1);
    return sides ? bitboard_first(sides) : NO_TERM;
}

// "The bishop is cramped for White" makes him White's.
static bool takes_others_man(const Binding *sentence, int side) {
    const Reading *reading = sentence->reading;
    for (int i = 0; reading_is_word(reading, side - 1, C_FOR) && i < reading->assertion_count;
         i++) {
        const Assertion *assertion = &reading->assertions[i];
        const TermSet men = (assertion->passive ? assertion->objects : assertion->actors) &
                            reading_terms_of_kind(reading, TERM_MAN);
        if (assertion->term == side - 2 && assertion->concept != C_AIM && men &&
            sentence->colors[bitboard_first(men)] == (sentence->colors[side] ^ 1)) {
            return true;
        }
    }
    return false;
}

// "saddles White with doubled pawns on a5 and a6"
static bool is_left_with_others_man(const Binding *sentence, int side) {
    const Reading *reading = sentence->reading;
    if (!reading_is_word(reading, side - 1, C_MAKE) ||
        !reading_is_word(reading, side + 1, C_WITH) || side + 2 >= reading->term_count) {
        return false;
    }
    const int man =
        reading->terms[side + 2].kind == TERM_MAN ? side + 2 : reading->terms[side + 2].describes;
    return man != NO_TERM && sentence->colors[man] == (sentence->colors[side] ^ 1);
}

// The colours that the claim's own words have before that light word, as in "Black could post".
static unsigned colors_before(const Evidence *evidence, Concept concept) {
    const Binding *wording = &evidence->wordings[0];
    unsigned colors = 0;
    for (int i = 0; i < wording->reading->assertion_count; i++) {
        const Assertion *known = &wording->reading->assertions[i];
        if (known->concept == concept && (known->move == NO_TERM || !wording->steps[known->move]) &&
            reading_is_kind(wording->reading, known->owner, TERM_SIDE)) {
            colors |= 1U << wording->colors[known->owner];
        }
    }
    return colors;
}

// The colours that the wordings have in phrases such as "White's camp".
static unsigned idle_possessors(const Evidence *evidence) {
    unsigned colors = 0;
    for (int w = 0; w < evidence->wording_count; w++) {
        const Binding *wording = &evidence->wordings[w];
        for (TermSet sides = reading_terms_of_kind(wording->reading, TERM_SIDE); sides;) {
            const int side = bitboard_pop(&sides);
            if (wording->colors[side] != COLOR_UNKNOWN && owns_nothing(wording->reading, side)) {
                colors |= 1U << wording->colors[side];
            }
        }
    }
    return colors;
}

bool side_fits(const Evidence *evidence, const Binding *sentence, int side) {
    const Reading *reading = sentence->reading;
    const int color = sentence->colors[side];
    if (takes_others_man(sentence, side) || is_left_with_others_man(sentence, side)) {
        return false;
    }
    // The reader has given the side after "than" the colour of the one that it is compared with.
    if (reading_is_word(reading, side - 1, C_AGAINST) && side > 1 && sentence->colors[0] == color) {
        return true;
    }
    // "stops Black from playing g5"
    const bool is_stopped = reading_is_word(reading, side - 1, C_STOP) &&
                            color == (int)color_opponent(evidence->claim->side);
    if (is_stopped || follows_same_word(evidence, sentence, side)) {
        return true;
    }
    // "White gets an isolated pawn"
    for (int i = 0; i < reading->assertion_count; i++) {
        const Assertion *assertion = &reading->assertions[i];
        const TermSet men = assertion->objects & reading_terms_of_kind(reading, TERM_MAN);
        if (assertion->concept == C_MAKE &&
            (assertion->owner == side || assertion->term + 1 == side) && men &&
            (sentence->colors[bitboard_first(men)] == color ||
             comes_to_have(evidence, &reading->terms[bitboard_first(men)], color))) {
            return true;
        }
    }
    const bool is_cramped = reading_is_word(reading, side - 1, C_RESTRICT) &&
                            evidence->claim->kind == CLAIM_PAWN_ADVANCE;
    if (is_cramped || (reading_is_word(reading, side - 1, C_FROM) &&
                       reading_is_word(reading, side - 2, C_SPACE))) {
        return color != (int)evidence->claim->side;
    }
    const int left = side_left_without(&evidence->readings[0]);
    const bool has_none =
        reading_is_word(reading, side + 1, C_HAVE) && reading_is_word(reading, side + 2, C_NOT);
    if (left != NO_TERM && (has_none || side == side_left_without(reading))) {
        return color == evidence->wordings[0].colors[left];
    }
    if (reading_is_word(reading, side + 2, C_MOVE) && colors_before(evidence, C_MOVE)) {
        return (colors_before(evidence, C_MOVE) & (1U << color)) != 0;
    }
    const unsigned possessors = owns_nothing(reading, side) ? idle_possessors(evidence) : 0;
    if (possessors && color != COLOR_UNKNOWN) {
        return (possessors & (1U << color)) != 0;
    }
    return color == speaker_color(evidence) || is_only_side_named(evidence, reading, side, color);
}

// "Black has left the bishop on g2 hanging"
static bool leaves_others_man(const Binding *sentence, const Assertion *said) {
    const Reading *reading = sentence->reading;
    const int man = said->term + 1;
    return reading_is_kind(reading, said->owner, TERM_SIDE) &&
           reading_is_kind(reading, man, TERM_MAN) &&
           reading_is_word(reading, man + 1, C_UNDEFENDED) && said->concept == C_MAKE &&
           sentence->colors[man] == (sentence->colors[said->owner] ^ 1);
}

// "White plays 12...e5", "the move for White is 12...e5"
bool sides_keep_their_own(const Binding *sentence) {
    const Reading *reading = sentence->reading;
    for (int i = 0; i < reading->assertion_count; i++) {
        const Assertion *said = &reading->assertions[i];
        if (leaves_others_man(sentence, said)) {
            return false;
        }
        if (said->move == NO_TERM || !sentence->steps[said->move] || said->flipped ||
            !reading_is_kind(reading, said->move, TERM_MOVE) ||
            !reading_is_kind(reading, said->owner, TERM_SIDE)) {
            continue;
        }
        const bool plays =
            said->concept == C_MOVE && said->owner < said->term && said->move == said->term + 1 &&
            reading->terms[said->owner].clause == reading->terms[said->term].clause &&
            !reading->terms[said->owner].possessive;
        const bool advises = said->concept == C_BEST && said->move < said->term &&
                             said->owner > said->term &&
                             reading->terms[said->move].run == said->move &&
                             reading_is_word(reading, said->owner - 1, C_FOR);
        if ((plays || advises) &&
            sentence->colors[said->owner] == (sentence->colors[said->move] ^ 1)) {
            return false;
        }
    }
    return true;
}
