// What a coach sees at a glance, beyond the words that eval/features.h defines. Attacks are
// geometric unless a function says otherwise.
#ifndef KIBITZ_EXPLAIN_BOARD_H
#define KIBITZ_EXPLAIN_BOARD_H

#include "eval/features.h"

#define QUEENSIDE_FILES ((Bitboard)0x0707070707070707U) // a to c
#define KINGSIDE_FILES ((Bitboard)0xE0E0E0E0E0E0E0E0U)  // f to h
#define QUEENS_HALF ((Bitboard)0x0F0F0F0F0F0F0F0FU)     // a to d, for counting majorities
#define WIDE_CENTRE ((Bitboard)0x00003C3C3C3C0000U)     // c3 to f6
#define LONG_DIAGONALS ((Bitboard)0x8142241818244281U)

enum {
    LAST_OPENING_MOVE = 15,
    // With more open files than this, one of them is no prize.
    SCARCE_OPEN_FILES = 3,
    // So many more minor pieces in play make a lead in development.
    DEVELOPMENT_LEAD = 2,
};

typedef struct LinePin {
    Square pinned;
    Square behind;
} LinePin;

static inline Bitboard board_reach(const Position *position, Square square) {
    return attacks_of(position->board[square], square, position_occupied(position));
}

// The men of `color` that attack or defend `square`, pinned or not.
static inline Bitboard board_attackers(const Position *position, Square square, Color color) {
    return position_attackers(position, square, position_occupied(position)) &
           position->by_color[color];
}

static inline Bitboard board_pawn_guard(const Position *position, Color color) {
    return attacks_pawns(color, position_pieces(position, color, PAWN));
}

// Players' points. The king counts 0, as an empty square does: see board_worth().
static inline int board_points(const Position *position, Square square) {
    return piece_type_points(piece_type(position->board[square]));
}

// Whether more than half of the pieces are left.
static inline bool board_is_middlegame(const Position *position) {
    return position_phase(position) > PHASE_FULL / 2;
}

// 0 on the d- and e-files, and 3 on a rook's file.
static inline int board_files_from_centre(Square square) {
    return int_max(FILE_D - square_file(square), square_file(square) - FILE_E);
}

static inline Bitboard board_all_officers(const Position *position) {
    return position_officers(position, WHITE) | position_officers(position, BLACK);
}

static inline Bitboard board_file_of(Square square) {
    return bitboard_file(square_file(square));
}

// King steps to the nearest of the four centre squares.
int board_centre_distance(Square square);

// The squares that the piece attacks, less those that its own men hold or an enemy pawn guards.
int board_scope(const Position *position, Square square);

// The cheapest man that wins material by capturing on `square`, were it that side's move, or
// NO_SQUARE. Only the exchange on that square is counted.
Square board_winning_attacker(const Position *position, Square square);

// The dearest of some men, which must not be none.
Square board_dearest(const Position *position, Bitboard men);

// Whether the man on `slider` pins a piece that cannot take it to the king, or to a dearer queen.
bool board_pin_by(const Position *position, Square slider, LinePin *pin);

// The bishops of `color`, if it has the pair and its opponent has not.
Bitboard board_sole_bishop_pair(const Position *position, Color color);

// The pawn that can be taken en passant, if there is one.
Bitboard board_en_passant_victim(const Position *position);

// The passed pawns of `color`. One that can be taken en passant has not passed yet.
Bitboard board_passers(const Position *position, Color color);

// The same, unless all are still on its first three ranks in a middlegame.
Bitboard board_telling_passers(const Position *position, Color color);

// The wing on which the king of `color` stands, on its first two ranks; none if it does not.
Bitboard board_king_wing(const Position *position, Color color);

// The squares of its second rank to which the king of `side` could step.
Bitboard board_back_rank_flights(const Position *position, Color side);

// The pieces of `color` that attack a square next to the enemy king.
Bitboard board_king_attackers(const Position *position, Color color);

// Players' points, with the king above all. 0 for an empty square.
int board_worth(const Position *position, Square square);

PieceType board_type(const Position *position, Square square);

// Whether no man of its own side guards it, not even from behind an attacker.
bool board_is_loose(const Position *position, Square square);

// Whether the attack on `target` asks for an answer: it is dearer than the attacker, or loose.
bool board_is_menaced(const Position *position, Square attacker, Square target);

// The dearest enemy piece, king and pawns aside, that the man on `attacker` menaces; or NO_SQUARE.
Square board_menaced_piece(const Position *position, Square attacker);

// The next man behind `front`, as the slider on `slider` looks at it; NO_SQUARE if there is none.
Square board_man_behind(const Position *position, Square slider, Square front);

Bitboard board_sliders(const Position *position, Color color);

// Every legal move but that one.
void board_other_moves(const Position *position, Move move, MoveList *others);

// The legal move between two squares, promoting to a queen; MOVE_NONE if there is none.
Move board_move(const Position *position, Square from, Square to);

// The legal capture on `square` that wins most by exchange; MOVE_NONE if there is none.
Move board_best_capture(const Position *position, Square square);

// Where a man of the side to move may go, and where it loses nothing by the exchange that follows.
typedef struct Destinations {
    Bitboard all;
    Bitboard safe;
} Destinations;

Destinations board_moves_of(const Position *position, Square square);

bool board_is_checkmate(const Position *position);
bool board_is_stalemate(const Position *position);

// A move that mates at once, or MOVE_NONE.
Move board_mating_move(const Position *position);

// A move with which the side that has just moved would mate if it could move again, or MOVE_NONE.
Move board_mate_threat(const Position *position);

#endif
