#include "explain/check/move_effects.h"

#include "chess/attacks.h"
#include "explain/board.h"

bool term_means_man(const TextTerm *term, int color, Piece piece, Square square) {
    if (term->squares && !bitboard_has(term->squares, square)) {
        return false;
    }
    return term->kind != TERM_MAN || (term_can_name(term, piece_type(piece)) &&
                                      (color == COLOR_UNKNOWN || color == (int)piece_color(piece)));
}

bool term_means_mover(const TextTerm *term, int color, const Position *position, Move move) {
    const Piece mover = position->board[move_from(move)];
    return term->count <= 1 && term->count >= 0 &&
           (term->vague_place || !bitboard_has_several(term->squares) || term->kind != TERM_MAN) &&
           (term_means_man(term, color, mover, move_from(move)) ||
            term_means_man(term, color, mover, move_destination(move)));
}

bool move_gives_mate(const Position *position, Move move) {
    Position next;
    position_play(position, move, &next);
    return board_is_checkmate(&next);
}

bool written_move_is(const WrittenMove *written, const Position *position, Move move) {
    Error error;
    return move != MOVE_NULL &&
           (written->number == 0 || written->number == position->fullmove_number) &&
           (written->color == COLOR_UNKNOWN || written->color == (int)position->side_to_move) &&
           san_resolve(position, &written->san, &error) == move &&
           (!written->san.capture || position_is_capture(position, move)) &&
           (!written->checks || move_gives_check(position, move)) &&
           (!written->mates || move_gives_mate(position, move));
}

static bool all_mean(const Reading *reading, TermSet terms, Piece piece, Square square) {
    for (terms &= ~reading_terms_of_kind(reading, TERM_MOVE); terms;) {
        const TextTerm *term = &reading->terms[bitboard_pop(&terms)];
        if (term->count > 1 || term->count < 0 || term->token.form == FORM_S ||
            !term_means_man(term, term->color, piece, square)) {
            return false;
        }
    }
    return true;
}

// "moves the knight from g1 to f3"
static bool goes_as_said(const Reading *reading, TermSet terms, const Position *position,
                         Move move) {
    const Piece mover = position->board[move_from(move)];
    for (terms &= ~reading_terms_of_kind(reading, TERM_MOVE); terms;) {
        const int at = bitboard_pop(&terms);
        const TextTerm *term = &reading->terms[at];
        const Square place =
            reading_is_word(reading, at - 1, C_FROM) ? move_from(move) : move_destination(move);
        if (term->kind == TERM_MAN ? !term_means_mover(term, term->color, position, move)
                                   : !term_means_man(term, term->color, mover, place)) {
            return false;
        }
    }
    return true;
}

Truth move_has_effect(const Reading *reading, const Assertion *assertion, const Position *position,
                      Move move) {
    const TermSet things = assertion->objects | assertion->seconds;
    const TermSet actors = assertion->actors & reading_terms_of_kind(reading, TERM_MAN);
    const Color opponent = color_opponent(position->side_to_move);
    const bool castles = move_kind(move) == MOVE_CASTLING;
    if (!goes_as_said(reading, actors, position, move)) {
        return TRUTH_UNKNOWN;
    }
    switch (assertion->concept) {
    case C_CAPTURE:
        return truth_of(position_is_capture(position, move) &&
                        all_mean(reading, things,
                                 piece_make(opponent, position_captured_type(position, move)),
                                 move_capture_square(move)));
    case C_CHECK:
        return truth_of(move_gives_check(position, move) &&
                        all_mean(reading, assertion->objects, piece_make(opponent, KING),
                                 position_king(position, opponent)));
    case C_MATE:
        return truth_of(move_gives_mate(position, move));
    case C_PROMOTE:
        return truth_of(move_kind(move) == MOVE_PROMOTION &&
                        goes_as_said(reading, assertion->objects, position, move));
    case C_CASTLE:
        return truth_of(castles);
    case C_KINGSIDE:
    case C_QUEENSIDE:
        return castles ? truth_of(castling_is_kingside(move) == (assertion->concept == C_KINGSIDE))
                       : TRUTH_UNKNOWN;
    case C_MOVE:
        return truth_of(goes_as_said(reading, things, position, move));
    default:
        return TRUTH_UNKNOWN;
    }
}

// Whether the term names squares within reach, with the men on them that the concept calls for.
static bool is_reached(const TextTerm *term, Concept concept, const Position *next,
                       Bitboard reach) {
    if (term->kind > TERM_SQUARE || !term->squares || term->vague_place ||
        (term->squares & ~reach)) {
        return false;
    }
    const Color owner = concept == C_ATTACK || concept == C_AIM || concept == C_CHASE
                            ? next->side_to_move
                            : color_opponent(next->side_to_move);
    for (Bitboard squares = term->squares; squares;) {
        const Square square = (Square)bitboard_pop(&squares);
        const Piece piece = next->board[square];
        const bool fits = piece == NO_PIECE ? term->kind == TERM_SQUARE
                                            : piece_color(piece) == owner &&
                                                  term_means_man(term, term->color, piece, square);
        if (!fits) {
            return false;
        }
    }
    return true;
}

bool move_reaches(const Reading *reading, const Assertion *assertion, const Position *position,
                  Move move) {
    const Concept concept = assertion->concept;
    const TermSet actors = assertion->actors & reading_terms_of_kind(reading, TERM_MAN);
    const bool kicks = concept == C_CHASE && piece_type(position->board[move_from(move)]) == PAWN &&
                       assertion->objects &&
                       reading->terms[bitboard_first(assertion->objects)].concept > C_PAWN;
    if ((concept != C_ATTACK && concept != C_AIM && concept != C_DEFEND && concept != C_CONTROL &&
         !kicks) ||
        !assertion->objects || assertion->seconds || assertion->grade || assertion->passive ||
        assertion->move == NO_TERM || !goes_as_said(reading, actors, position, move)) {
        return false;
    }
    Position next;
    position_play(position, move, &next);
    const Square to = move_destination(move);
    const Bitboard reach = attacks_of(next.board[to], to, position_occupied(&next));
    for (TermSet objects = assertion->objects; objects;) {
        if (!is_reached(&reading->terms[bitboard_pop(&objects)], concept, &next, reach)) {
            return false;
        }
    }
    return true;
}
