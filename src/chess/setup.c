#include "chess/setup.h"

#include <string.h>

#include "base/notes.h"

enum {
    PAWNS_PER_SIDE = 8,
};

void setup_init(Setup *setup) {
    *setup = (Setup){.side_to_move = WHITE, .en_passant = NO_SQUARE, .fullmove_number = 1};
    memset(setup->board, NO_PIECE, sizeof setup->board);
}

Bitboard setup_pieces(const Setup *setup, Piece piece) {
    Bitboard squares = 0;
    for (Square square = A1; square <= H8; square++) {
        squares |= (Bitboard)(setup->board[square] == piece) << square;
    }
    return squares;
}

static int count_men(const Setup *setup, Color color, PieceType type) {
    return bitboard_count(setup_pieces(setup, piece_make(color, type)));
}

static bool check_king(const Setup *setup, Color color, Error *error) {
    const int kings = count_men(setup, color, KING);
    if (kings == 0) {
        return error_set(error, "missing_king", "%s has no king", color_name(color));
    }
    if (kings > 1) {
        return error_set(error, "too_many_kings", "%s has %d kings", color_name(color), kings);
    }
    return true;
}

static bool check_material(const Setup *setup, Color color, Error *error) {
    const Bitboard pawns = setup_pieces(setup, piece_make(color, PAWN));
    const Bitboard stranded = pawns & (bitboard_rank(RANK_1) | bitboard_rank(RANK_8));
    if (stranded != 0) {
        return error_set(error, "pawn_on_back_rank",
                         "%s has a pawn on %s, but no pawn can stand on the first or last rank",
                         color_name(color), square_name(bitboard_first(stranded)));
    }
    const int pawn_count = bitboard_count(pawns);
    if (pawn_count > PAWNS_PER_SIDE) {
        return error_set(error, "too_much_material", "%s has %d pawns", color_name(color),
                         pawn_count);
    }
    int promoted = 0;
    for (PieceType type = KNIGHT; type <= QUEEN; type++) {
        promoted += int_max(0, count_men(setup, color, type) - (type == QUEEN ? 1 : 2));
    }
    if (promoted + pawn_count > PAWNS_PER_SIDE) {
        return error_set(error, "too_much_material",
                         "%s has too many pieces: %d must be promoted, with %d of 8 pawns missing",
                         color_name(color), promoted, PAWNS_PER_SIDE - pawn_count);
    }
    return true;
}

static bool check_counters(Setup *setup, Buffer *notes, Error *error) {
    if (setup->halfmove_clock < 0 || setup->halfmove_clock > MAX_HALFMOVE_CLOCK) {
        return error_set(error, "bad_counter", "the halfmove clock must be from 0 to %d",
                         MAX_HALFMOVE_CLOCK);
    }
    if (setup->fullmove_number < 0 || setup->fullmove_number > MAX_FULLMOVE_NUMBER) {
        return error_set(error, "bad_counter", "the move number must be from 1 to %d",
                         MAX_FULLMOVE_NUMBER);
    }
    if (setup->fullmove_number == 0) {
        setup->fullmove_number = 1;
        notes_add(notes, "move number 0 was read as 1");
    }
    return true;
}

// Keeps at most one right on each side of the king, and only with king and rook at home.
static void mend_castling(Setup *setup, Buffer *notes) {
    Bitboard kept = 0;
    for (Color color = WHITE; color <= BLACK; color++) {
        const Bitboard home = bitboard_relative_rank(color, RANK_1);
        const Bitboard king = setup_pieces(setup, piece_make(color, KING)) & home;
        if (king == 0) {
            continue;
        }
        const Bitboard rooks =
            setup_pieces(setup, piece_make(color, ROOK)) & home & setup->castling_rooks;
        const Bitboard queenside = rooks & (king - 1);
        const Bitboard kingside = rooks & ~queenside;
        kept |= queenside != 0 ? bitboard_of(bitboard_first(queenside)) : 0;
        kept |= kingside != 0 ? bitboard_of(bitboard_last(kingside)) : 0;
    }
    for (Bitboard stale = setup->castling_rooks & ~kept; stale != 0;) {
        notes_add(notes, "castling with a rook on %s is not possible, so that right was dropped",
                  square_name(bitboard_pop(&stale)));
    }
    setup->castling_rooks = kept;
}

static bool pawn_has_just_passed(const Setup *setup, Square square) {
    const Color mover = setup->side_to_move;
    return square_relative_rank(mover, square) == RANK_6 && setup->board[square] == NO_PIECE &&
           setup->board[square + pawn_step(mover)] == NO_PIECE &&
           setup->board[square - pawn_step(mover)] == piece_make(color_opponent(mover), PAWN);
}

static void mend_en_passant(Setup *setup, Buffer *notes) {
    if (setup->en_passant != NO_SQUARE && !pawn_has_just_passed(setup, setup->en_passant)) {
        notes_add(notes, "no pawn has just passed %s, so that en passant square was dropped",
                  square_name(setup->en_passant));
        setup->en_passant = NO_SQUARE;
    }
}

static bool check_waiting_king(const Position *position, Error *error) {
    const Color mover = position->side_to_move;
    const Color waiter = color_opponent(mover);
    const Square king = position_king(position, waiter);
    if (square_distance(king, position_king(position, mover)) == 1) {
        return error_set(error, "kings_adjacent", "the kings stand next to each other");
    }
    if (position_attackers(position, king, position_occupied(position)) &
        position->by_color[mover]) {
        return error_set(error, "wrong_side_in_check", "%s is in check but %s is to move",
                         color_name(waiter), color_name(mover));
    }
    return true;
}

// One move gives at most two checks, and one of those is uncovered. Two along one line cannot arise
// either, but the rules cope with them and the standard perft suites hold some.
static bool check_checkers(const Position *position, Buffer *notes, Error *error) {
    const Bitboard checkers = position->checkers;
    const char *side = color_name(position->side_to_move);
    if (!bitboard_has_several(checkers)) {
        return true;
    }
    if (bitboard_count(checkers) > 2) {
        return error_set(error, "impossible_check",
                         "%s is in check from %d men at once, which no move can bring about", side,
                         bitboard_count(checkers));
    }
    const Square first = bitboard_first(checkers);
    const Square second = bitboard_last(checkers);
    const Bitboard sliders =
        position_diagonal_sliders(position) | position_straight_sliders(position);
    const Square king = position_king(position, position->side_to_move);
    if ((checkers & sliders) == 0) {
        return error_set(error, "impossible_check",
                         "%s is in check from both %s and %s, which no move can bring about", side,
                         square_name(first), square_name(second));
    }
    if (bitboard_has(line_through(first, second), king)) {
        notes_add(notes,
                  "no move can give check from both %s and %s, so no game reaches this position",
                  square_name(first), square_name(second));
    }
    return true;
}

bool setup_validate(const Setup *setup, Position *position, Buffer *notes, Error *error) {
    Setup mended = *setup;
    if (!check_king(setup, WHITE, error) || !check_king(setup, BLACK, error) ||
        !check_material(setup, WHITE, error) || !check_material(setup, BLACK, error) ||
        !check_counters(&mended, notes, error)) {
        return false;
    }
    mend_castling(&mended, notes);
    mend_en_passant(&mended, notes);
    Position built;
    position_init(&built, &mended);
    if (!check_waiting_king(&built, error) || !check_checkers(&built, notes, error)) {
        return false;
    }
    *position = built;
    return true;
}
