// Tests that the men of a sentence are on the board, and are what it calls them.
#include <stdio.h>
#include <string.h>

#include "explain/check/checker.h"
#include "explain/phrases/words.h"

enum {
    NAME_SIZE = 48,
    FORESEEN_PLIES = 8, // of the best line, in which a man of a plan may appear
};

typedef struct Name {
    char text[NAME_SIZE];
} Name;

static Name name_of(const Position *position, Square square) {
    Name name;
    const Piece piece = position->board[square];
    snprintf(name.text, sizeof name.text, "%s's %s on %s", color_name(piece_color(piece)),
             words_piece(piece_type(piece)), square_name(square));
    return name;
}

static Bitboard men_meant(const Checker *checker, int at, const Position *position) {
    Bitboard men = 0;
    for (Bitboard rest = position_occupied(position); rest;) {
        const Square square = bitboard_pop(&rest);
        if (term_means_man(&checker->reading.terms[at], checker_color(checker, at),
                           position->board[square], square)) {
            men |= bitboard_of(square);
        }
    }
    return men;
}

// Whether the words take the man's presence for granted, where "put a rook on d1" does not.
static bool is_presupposed(const Checker *checker, int at) {
    const Reading *reading = &checker->reading;
    const TextTerm *term = &reading->terms[at];
    const char *phrase = checker->text + term->token.start;
    const char *on = strstr(phrase, " on ");
    const bool placed_on = on && on < checker->text + term->token.end;
    bool subject = true;
    for (int i = at - 1; i >= 0 && reading->terms[i].clause == term->clause; i--) {
        const TextTerm *word = &reading->terms[i];
        const Concept concept =
            word->describes == NO_TERM && word->kind == TERM_WORD ? word->concept : C_FILLER;
        const bool places = concept == C_UNKNOWN || concept == C_MOVE || concept == C_MAKE ||
                            concept == C_OFFER || concept == C_PLAN || concept == C_DEVELOP ||
                            concept == C_CENTRALISE || concept == C_SHOULD || concept == C_TRADE ||
                            concept == C_DOUBLED;
        if (concept == C_NOT || (places && placed_on)) {
            return false;
        }
        subject &= concept == C_FILLER;
    }
    if (!checker_is_factual(checker) ||
        (reading_words(reading, C_NOT) & reading_clause_terms(reading, term->clause) &&
         term->squares)) {
        return false;
    }
    return !(term->indefinite && placed_on) ||
           (!subject && checker_is_about_now(checker, at) && !checker->follows_moves);
}

static Bitboard foreseen_squares(const Checker *checker, int at) {
    if (checker_is_about_now(checker, at) && !checker->follows_moves) {
        return 0;
    }
    const Variation *best = checker->study->best;
    Bitboard squares = checker->arrivals;
    for (int ply = 1; ply <= int_min(best->line.length, FORESEEN_PLIES); ply++) {
        squares |= men_meant(checker, at, &best->positions[ply]);
    }
    return squares;
}

static void refute_absent(Checker *checker, int at, Bitboard place) {
    const TextTerm *term = &checker->reading.terms[at];
    const int color = checker_color(checker, at);
    const PieceType type = term_piece_type(term);
    Buffer reason = {0};
    buffer_printf(
        &reason, "%s %s no %s", color == COLOR_UNKNOWN ? "There" : color_name((Color)color),
        color == COLOR_UNKNOWN ? "is" : "has", type == NO_PIECE_TYPE ? "piece" : words_piece(type));
    if (term->vague_place) {
        buffer_printf(&reason, " on the %c-file", 'a' + square_file(bitboard_first(place)));
    } else if (place) {
        buffer_printf(&reason, " on %s", square_name(bitboard_first(place)));
    }
    checker_report(checker, at, TRUTH_FALSE, "%s", buffer_text(&reason));
    buffer_free(&reason);
}

static void check_presence(Checker *checker, int at) {
    const Position *root = checker->study->position;
    const TextTerm *term = &checker->reading.terms[at];
    const Bitboard men = men_meant(checker, at, root);
    const bool exact = term->squares && !term->vague_place;
    if (exact ? men == term->squares : men && term->count <= bitboard_count(men)) {
        const bool now = checker_is_about_now(checker, at);
        for (Bitboard rest = exact && now ? men : 0; rest;) {
            checker_report(checker, at, TRUTH_TRUE, "%s is there",
                           name_of(root, bitboard_pop(&rest)).text);
        }
        checker->confirmed |= exact || !term->indefinite ? bitboard_of(at) : 0;
    } else if (!term->squares && term->count > bitboard_count(men) && term->color_from != NO_TERM &&
               term_piece_type(term) < KING && checker_color(checker, at) != COLOR_UNKNOWN &&
               checker_is_about_now(checker, at) && !checker->follows_moves &&
               is_presupposed(checker, at)) {
        checker_report(checker, at, TRUTH_FALSE, "%s has %d %s%s",
                       color_name((Color)checker_color(checker, at)), bitboard_count(men),
                       words_piece(term_piece_type(term)), bitboard_count(men) == 1 ? "" : "s");
    } else if (exact && is_presupposed(checker, at)) {
        for (Bitboard absent = term->squares & ~men & ~foreseen_squares(checker, at); absent;) {
            refute_absent(checker, at, bitboard_of(bitboard_pop(&absent)));
        }
    } else if (term->vague_place && !men && is_presupposed(checker, at) &&
               !(term->squares & foreseen_squares(checker, at))) {
        refute_absent(checker, at, term->squares);
    } else if (!term->squares && !men && !term->indefinite && term->color != COLOR_UNKNOWN &&
               term_piece_type(term) < QUEEN && at == 0 && is_presupposed(checker, at) &&
               !reading_is_word(&checker->reading, at + 1, C_BE)) {
        refute_absent(checker, at, 0);
    }
}

static Truth man_has_quality(const Position *position, Square square, Concept quality) {
    const Color color = piece_color(position->board[square]);
    const Bitboard own = position_pieces(position, color, PAWN);
    const Bitboard file = bitboard_file(square_file(square));
    const Bitboard ahead =
        bitboard_fill_forward(color, bitboard_forward(color, bitboard_of(square)));
    const bool pawn = bitboard_has(own, square);
    switch (quality) {
    case C_PASSED:
        return truth_of(pawn && !((ahead | bitboard_east(ahead) | bitboard_west(ahead)) &
                                  position_pieces(position, color_opponent(color), PAWN)));
    case C_ISOLATED:
        return pawn ? truth_of(!((bitboard_east(file) | bitboard_west(file)) & own))
                    : TRUTH_UNKNOWN;
    case C_DOUBLED:
        return pawn ? truth_of(bitboard_has_several(file & own)) : TRUTH_UNKNOWN;
    case C_PAIRED:
        return truth_of(bitboard_has_several(position_pieces(position, color, BISHOP)));
    case C_UNDEFENDED:
        return piece_type(position->board[square]) == KING
                   ? TRUTH_UNKNOWN
                   : truth_of(!(position_attackers(position, square, position_occupied(position)) &
                                position->by_color[color]));
    case C_PIN:
        // A pin to a lesser man than the king is a matter of judgement.
        return bitboard_has(position_king_blockers(position, color), square) ? TRUTH_TRUE
                                                                             : TRUTH_UNKNOWN;
    default:
        return TRUTH_UNKNOWN;
    }
}

static const char *quality_name(Concept quality) {
    static const char *const NAMES[CONCEPT_COUNT] = {
        [C_PASSED] = "passed",        [C_ISOLATED] = "isolated",     [C_DOUBLED] = "doubled",
        [C_PAIRED] = "one of a pair", [C_UNDEFENDED] = "undefended", [C_PIN] = "pinned",
    };
    return NAMES[quality];
}

static void check_quality(Checker *checker, const Assertion *assertion, int at) {
    const Position *root = checker->study->position;
    const TextTerm *term = &checker->reading.terms[at];
    const char *quality = quality_name(assertion->concept);
    // "Loose" and "hanging" are also said of men that are defended, but not enough.
    const char *word = checker->text + checker->reading.terms[assertion->term].token.start;
    const bool refutable = !checker->follows_moves &&
                           (assertion->concept != C_UNDEFENDED || strncmp(word, "un", 2) == 0);
    const bool exact = term->squares && !term->vague_place;
    bool any = false;
    bool unsure = false;
    for (Bitboard men = men_meant(checker, at, root); men;) {
        const Square square = bitboard_pop(&men);
        const Truth truth = man_has_quality(root, square, assertion->concept);
        const bool agrees = (truth == TRUTH_TRUE) != assertion->negated;
        any |= truth == TRUTH_TRUE;
        unsure |= truth == TRUTH_UNKNOWN;
        if (truth != TRUTH_UNKNOWN && (exact || truth == TRUTH_TRUE) &&
            (agrees || (refutable && (exact || term->indefinite))) &&
            (exact || term->token.form != FORM_S || assertion->concept != C_PASSED)) {
            const bool defended = assertion->concept == C_UNDEFENDED && truth == TRUTH_FALSE;
            checker_report(checker, assertion->term, truth_of(agrees), "%s is %s%s",
                           name_of(root, square).text,
                           truth == TRUTH_TRUE || defended ? "" : "not ",
                           defended ? "defended" : quality);
            checker->confirmed |= bitboard_of(at);
        }
    }
    const int color = checker_color(checker, at);
    if (!exact && !any && !unsure && refutable && color != COLOR_UNKNOWN &&
        term_piece_type(term) != NO_PIECE_TYPE) {
        checker_report(checker, assertion->term, truth_of(assertion->negated),
                       "%s has no %s%s that is %s", color_name((Color)color),
                       words_piece(term_piece_type(term)), term->vague_place ? " on that file" : "",
                       quality);
        checker->confirmed |= bitboard_of(at);
    }
}

static void check_open_file(Checker *checker, const Assertion *assertion, int at) {
    const Position *root = checker->study->position;
    const Bitboard file = checker->reading.terms[at].squares;
    const int holders = ((file & position_pieces(root, WHITE, PAWN)) != 0) +
                        ((file & position_pieces(root, BLACK, PAWN)) != 0);
    const char letter = (char)('a' + square_file(bitboard_first(file)));
    if (holders == 2 && !checker->follows_moves) {
        checker_report(checker, assertion->term, TRUTH_FALSE,
                       "Both sides have a pawn on the %c-file", letter);
    } else if (holders == (assertion->concept == C_OPEN ? 0 : 1)) {
        checker_report(checker, assertion->term, TRUTH_TRUE, "The %c-file is %sopen", letter,
                       holders ? "half-" : "");
        checker->confirmed |= bitboard_of(at);
    }
}

// An attack through other men is often called one, so only a man on no line to its target is
// refuted.
static void check_contact(Checker *checker, const Assertion *assertion, int at) {
    const Position *root = checker->study->position;
    const int actor = assertion->actors ? bitboard_first(assertion->actors) : NO_TERM;
    if (!reading_is_kind(&checker->reading, actor, TERM_MAN) ||
        bitboard_has_several(assertion->actors)) {
        return;
    }
    const TextTerm *target = &checker->reading.terms[at];
    const Bitboard from = men_meant(checker, actor, root);
    const Bitboard targets =
        target->kind == TERM_MAN ? men_meant(checker, at, root) : target->squares;
    if (bitboard_count(from) != 1 || bitboard_count(targets) != 1) {
        return;
    }
    const Square square = bitboard_first(from);
    const Square to = bitboard_first(targets);
    const Piece piece = root->board[square];
    const bool friendly =
        root->board[to] != NO_PIECE && piece_color(root->board[to]) == piece_color(piece);
    const bool fitting =
        root->board[to] == NO_PIECE || friendly == (assertion->concept == C_DEFEND);
    const char *verb = checker->text + checker->reading.terms[assertion->term].token.start;
    const bool literal = strncmp(verb, "support", strlen("support")) != 0 &&
                         assertion->concept != C_AIM && piece_type(root->board[to]) != KING &&
                         !checker->follows_moves;
    if (attacks_of(piece, square, position_occupied(root)) & targets && fitting) {
        checker_report(checker, assertion->term, TRUTH_TRUE, "%s reaches %s",
                       name_of(root, square).text, square_name(to));
        checker->confirmed |= bitboard_of(at);
    } else if (literal && !(attacks_of(piece, square, 0) & targets)) {
        checker_report(checker, assertion->term, TRUTH_FALSE, "%s does not reach %s",
                       name_of(root, square).text, square_name(to));
    }
}

static void check_object(Checker *checker, const Assertion *assertion, int at) {
    const Concept concept = assertion->concept;
    const TermKind kind = checker->reading.terms[at].kind;
    if (kind == TERM_MAN && quality_name(concept) && (concept != C_PIN || !assertion->actors)) {
        check_quality(checker, assertion, at);
    } else if (assertion->negated) {
        return;
    } else if (kind == TERM_FILE && (concept == C_OPEN || concept == C_HALF_OPEN)) {
        check_open_file(checker, assertion, at);
    } else if ((kind == TERM_MAN || kind == TERM_SQUARE) &&
               (concept == C_ATTACK || concept == C_DEFEND || concept == C_AIM)) {
        check_contact(checker, assertion, at);
    }
}

void check_men(Checker *checker) {
    const Reading *reading = &checker->reading;
    for (int at = 0; at < reading->term_count; at++) {
        const TextTerm *term = &reading->terms[at];
        if (term->kind == TERM_MAN && term->concept < C_EXCHANGE) {
            check_presence(checker, at);
        } else if (term->kind == TERM_SQUARE || term->kind == TERM_MOVE) {
            checker->arrivals |= term->token.move.san.targets;
        }
    }
    for (int i = 0; i < reading->assertion_count; i++) {
        const Assertion *assertion = &reading->assertions[i];
        const bool predicate = concept_has(assertion->concept, TRAIT_QUALITY) &&
                               reading->terms[assertion->term].describes == NO_TERM;
        const bool after_be = reading_is_word(reading, assertion->term - 1, C_BE) ||
                              reading_is_word(reading, assertion->term - 2, C_BE);
        const TermSet subjects =
            after_be ? assertion->actors | (assertion->objects & (bitboard_of(assertion->term) - 1))
                     : 0;
        TermSet objects = predicate ? subjects : assertion->objects;
        while (objects && checker_is_about_now(checker, assertion->term)) {
            check_object(checker, assertion, bitboard_pop(&objects));
        }
    }
}
