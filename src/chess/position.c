#include "chess/position.h"

#include <string.h>

#include "chess/pins.h"
#include "chess/zobrist.h"

// Adds or removes a man everywhere but on `board`.
static inline void toggle_piece(Position *position, Piece piece, Square square) {
    const uint64_t key = zobrist_keys.piece[piece][square];
    const uint64_t pawn_key = piece_type(piece) == PAWN ? key : 0;
    position->by_type[piece_type(piece)] ^= bitboard_of(square);
    position->by_color[piece_color(piece)] ^= bitboard_of(square);
    position->key ^= key;
    position->pawn_key ^= pawn_key;
    position->piece_keys[piece_color(piece)] ^= key ^ pawn_key;
}

static inline void put_piece(Position *position, Piece piece, Square square) {
    toggle_piece(position, piece, square);
    position->board[square] = piece;
}

static inline void remove_piece(Position *position, Piece piece, Square square) {
    toggle_piece(position, piece, square);
    position->board[square] = NO_PIECE;
}

static inline void toggle_castling_rights(Position *position, Bitboard rooks) {
    position->castling_rooks ^= rooks;
    while (rooks != 0) {
        position->key ^= zobrist_keys.castling_rook[bitboard_pop(&rooks)];
    }
}

static inline void find_checks_and_pins(Position *position) {
    const Color us = position->side_to_move;
    const Square king = position_king(position, us);
    const Bitboard occupied = position_occupied(position);
    Bitboard checkers = ((attacks_pawn(us, king) & position->by_type[PAWN]) |
                         (attacks_knight(king) & position->by_type[KNIGHT])) &
                        position->by_color[color_opponent(us)];
    Bitboard blockers = 0;
    for (Bitboard snipers = snipers_at_king(position, us); snipers != 0;) {
        const Square sniper = bitboard_pop(&snipers);
        const Bitboard between = squares_between(king, sniper) & occupied;
        checkers |= between == 0 ? bitboard_of(sniper) : 0;
        blockers |= bitboard_has_several(between) ? 0 : between;
    }
    position->checkers = checkers;
    position->pinned = blockers & position->by_color[us];
}

bool position_en_passant_is_safe(const Position *position, Square from, Square target) {
    const Color us = position->side_to_move;
    const Bitboard victim = bitboard_of(target - pawn_step(us));
    const Bitboard occupied =
        (position_occupied(position) ^ bitboard_of(from) ^ victim) | bitboard_of(target);
    const Bitboard enemies = position->by_color[color_opponent(us)] ^ victim;
    return (position_attackers(position, position_king(position, us), occupied) & enemies) == 0;
}

static void allow_en_passant_if_legal(Position *position, Square target) {
    const Color us = position->side_to_move;
    Bitboard pawns = attacks_pawn(color_opponent(us), target) & position_pieces(position, us, PAWN);
    while (pawns != 0) {
        if (position_en_passant_is_safe(position, bitboard_pop(&pawns), target)) {
            position->en_passant = target;
            position->key ^= zobrist_keys.en_passant[square_file(target)];
            return;
        }
    }
}

// Whether an enemy pawn stands just past the empty square `target`, as after a double step.
static bool follows_double_step(const Position *position, Square target) {
    const Color us = position->side_to_move;
    return target != NO_SQUARE && square_relative_rank(us, target) == RANK_6 &&
           position->board[target] == NO_PIECE &&
           position->board[target - pawn_step(us)] == piece_make(color_opponent(us), PAWN);
}

void position_init(Position *position, const Setup *setup) {
    *position = (Position){
        .key = setup->side_to_move == BLACK ? zobrist_keys.black_to_move : 0,
        .side_to_move = setup->side_to_move,
        .en_passant = NO_SQUARE,
        .halfmove_clock = setup->halfmove_clock,
        .fullmove_number = setup->fullmove_number,
    };
    memcpy(position->board, setup->board, sizeof position->board);
    for (Square square = A1; square <= H8; square++) {
        if (setup->board[square] != NO_PIECE) {
            toggle_piece(position, setup->board[square], square);
        }
    }
    toggle_castling_rights(position, setup->castling_rooks);
    if (follows_double_step(position, setup->en_passant)) {
        allow_en_passant_if_legal(position, setup->en_passant);
    }
    find_checks_and_pins(position);
}

void position_to_setup(const Position *position, Setup *setup) {
    *setup = (Setup){
        .side_to_move = position->side_to_move,
        .castling_rooks = position->castling_rooks,
        .en_passant = position->en_passant,
        .halfmove_clock = position->halfmove_clock,
        .fullmove_number = position->fullmove_number,
    };
    memcpy(setup->board, position->board, sizeof setup->board);
}

// Puts a man of each colour on the back rank's empty square with this index, counted from a.
static void place_on_empty_file(Setup *setup, PieceType type, int index) {
    int file = FILE_A;
    while (setup->board[file] != NO_PIECE || index-- > 0) {
        file++;
    }
    for (Color color = WHITE; color <= BLACK; color++) {
        const Square square = square_relative(color, square_make(file, RANK_1));
        setup->board[square] = piece_make(color, type);
        setup->board[square + pawn_step(color)] = piece_make(color, PAWN);
        setup->castling_rooks |= type == ROOK ? bitboard_of(square) : 0;
    }
}

void position_init_chess960(Position *position, int number) {
    // Where the knights go among the five squares left; the second counts without the first.
    static const int KNIGHT_PLACES[10][2] = {{0, 0}, {0, 1}, {0, 2}, {0, 3}, {1, 1},
                                             {1, 2}, {1, 3}, {2, 2}, {2, 3}, {3, 3}};
    Setup setup = {.side_to_move = WHITE, .en_passant = NO_SQUARE, .fullmove_number = 1};
    memset(setup.board, NO_PIECE, sizeof setup.board);

    const int light_file = number % 4 * 2 + 1;
    const int dark_file = number / 4 % 4 * 2;
    place_on_empty_file(&setup, BISHOP, int_max(light_file, dark_file));
    place_on_empty_file(&setup, BISHOP, int_min(light_file, dark_file));
    place_on_empty_file(&setup, QUEEN, number / 16 % 6);
    place_on_empty_file(&setup, KNIGHT, KNIGHT_PLACES[number / 96][0]);
    place_on_empty_file(&setup, KNIGHT, KNIGHT_PLACES[number / 96][1]);
    place_on_empty_file(&setup, ROOK, 0);
    place_on_empty_file(&setup, KING, 0);
    place_on_empty_file(&setup, ROOK, 0);
    position_init(position, &setup);
}

void position_init_start(Position *position) {
    position_init_chess960(position, STANDARD_START_NUMBER);
}

static void castle(Position *position, Color us, Move move) {
    const Piece king = piece_make(us, KING);
    const Piece rook = piece_make(us, ROOK);
    remove_piece(position, king, move_from(move));
    remove_piece(position, rook, move_to(move));
    put_piece(position, king, castling_king_target(move));
    put_piece(position, rook, castling_rook_target(move));
}

// Moves the men of `us`, after the turn has passed to the other side.
static inline void move_pieces(Position *position, Color us, Move move) {
    const Square from = move_from(move);
    const Square to = move_to(move);
    const Piece mover = position->board[from];

    const Bitboard touched =
        piece_type(mover) == KING ? bitboard_relative_rank(us, RANK_1) : bitboard_of(from);
    toggle_castling_rights(position, position->castling_rooks & (touched | bitboard_of(to)));
    if (move_kind(move) == MOVE_CASTLING) {
        castle(position, us, move);
        return;
    }

    const Square capture_square = move_capture_square(move);
    if (position->board[capture_square] != NO_PIECE) {
        remove_piece(position, position->board[capture_square], capture_square);
        position->halfmove_clock = 0;
    }
    const bool promotes = move_kind(move) == MOVE_PROMOTION;
    remove_piece(position, mover, from);
    put_piece(position, promotes ? piece_make(us, move_promotion(move)) : mover, to);

    if (piece_type(mover) == PAWN) {
        position->halfmove_clock = 0;
        if (abs(to - from) == 2 * FILE_COUNT) {
            allow_en_passant_if_legal(position, from + pawn_step(us));
        }
    }
}

void position_play(const Position *position, Move move, Position *next) {
    const Color us = position->side_to_move;
    if (next != position) {
        *next = *position;
    }
    next->side_to_move = color_opponent(us);
    next->key ^= zobrist_keys.black_to_move;
    next->halfmove_clock++;
    next->fullmove_number += us == BLACK;
    if (next->en_passant != NO_SQUARE) {
        next->key ^= zobrist_keys.en_passant[square_file(next->en_passant)];
        next->en_passant = NO_SQUARE;
    }
    if (move != MOVE_NULL) {
        move_pieces(next, us, move);
    }
    find_checks_and_pins(next);
}

uint64_t position_guess_key_after(const Position *position, Move move) {
    const Square from = move_from(move);
    const Square to = move_to(move);
    return position->key ^ zobrist_move(position->board[from], from, to) ^
           zobrist_keys.piece[position->board[to]][to];
}

bool position_needs_chess960(const Position *position) {
    for (Bitboard rooks = position->castling_rooks; rooks != 0;) {
        const Square rook = bitboard_pop(&rooks);
        const Square king = position_king(position, piece_color(position->board[rook]));
        const bool in_corner = square_file(rook) == FILE_A || square_file(rook) == FILE_H;
        if (!in_corner || square_file(king) != FILE_E) {
            return true;
        }
    }
    return false;
}

Bitboard position_king_blockers(const Position *position, Color color) {
    return lone_blockers(position_king(position, color), snipers_at_king(position, color),
                         position_occupied(position));
}

Bitboard position_attacks_by(const Position *position, Color color, Bitboard occupied) {
    const Bitboard own = position->by_color[color];
    Bitboard attacked = attacks_pawns(color, own & position->by_type[PAWN]) |
                        attacks_king(position_king(position, color));
    for (Bitboard knights = own & position->by_type[KNIGHT]; knights != 0;) {
        attacked |= attacks_knight(bitboard_pop(&knights));
    }
    for (Bitboard sliders = own & position_diagonal_sliders(position); sliders != 0;) {
        attacked |= attacks_bishop(bitboard_pop(&sliders), occupied);
    }
    for (Bitboard sliders = own & position_straight_sliders(position); sliders != 0;) {
        attacked |= attacks_rook(bitboard_pop(&sliders), occupied);
    }
    return attacked;
}

bool move_gives_check(const Position *position, Move move) {
    Position next;
    position_play(position, move, &next);
    return next.checkers != 0;
}

int position_material_points(const Position *position, Color color) {
    int points = 0;
    for (PieceType type = PAWN; type <= QUEEN; type++) {
        points += piece_type_points(type) * bitboard_count(position_pieces(position, color, type));
    }
    return points;
}
