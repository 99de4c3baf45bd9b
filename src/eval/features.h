// What players' words mean on the board. The evaluation and the explanations share these
// definitions, so a sentence about an outpost speaks of the same square that was scored.
#ifndef KIBITZ_EVAL_FEATURES_H
#define KIBITZ_EVAL_FEATURES_H

#include "chess/position.h"

#define CENTRE_SQUARES ((Bitboard)0x0000001818000000U) // d4, e4, d5 and e5
#define CENTRE_FILES ((Bitboard)0x1818181818181818U)   // d and e
#define MIDDLE_FILES ((Bitboard)0x3C3C3C3C3C3C3C3CU)   // c to f
#define ROOK_FILES ((Bitboard)0x8181818181818181U)     // a and h

// Regions

// The squares directly left and right of these.
static inline Bitboard squares_beside(Bitboard squares) {
    return bitboard_east(squares) | bitboard_west(squares);
}

// The squares ahead of these on their files, as `color` advances.
static inline Bitboard squares_ahead(Color color, Bitboard squares) {
    return bitboard_fill_forward(color, bitboard_forward(color, squares));
}

// The whole files on which these squares lie.
static inline Bitboard files_of(Bitboard squares) {
    return (bitboard_fill_forward(BLACK, squares) & bitboard_rank(RANK_1)) * bitboard_file(FILE_A);
}

// The four ranks nearest to `color`.
static inline Bitboard own_half(Color color) {
    const Bitboard white_half = 0xFFFFFFFFU;
    return color == WHITE ? white_half : ~white_half;
}

static inline Bitboard squares_of_same_color(Square square) {
    return bitboard_has(LIGHT_SQUARES, square) ? LIGHT_SQUARES : DARK_SQUARES;
}

// Counted along ranks and files: 0 in the centre and 6 in a corner.
static inline int steps_from_centre(Square square) {
    const int file = square_file(square);
    const int rank = square_rank(square);
    return int_max(FILE_D - file, file - FILE_E) + int_max(RANK_4 - rank, rank - RANK_5);
}

static inline Square promotion_square(Color color, Square pawn) {
    return square_relative(color, square_make(square_file(pawn), RANK_8));
}

// Files

// The files with no pawn at all.
static inline Bitboard open_files(const Position *position) {
    return ~files_of(position->by_type[PAWN]);
}

// The files with an enemy pawn and none of `color`.
static inline Bitboard half_open_files(const Position *position, Color color) {
    return files_of(position->by_type[PAWN]) & ~files_of(position_pieces(position, color, PAWN));
}

// Pawns. Each function gives the pawns of `color` that fit.

// Those that share a file with another, front and rear alike.
static inline Bitboard pawns_doubled(const Position *position, Color color) {
    const Bitboard pawns = position_pieces(position, color, PAWN);
    return pawns & (squares_ahead(WHITE, pawns) | squares_ahead(BLACK, pawns));
}

// Those with no friendly pawn on either neighbouring file.
static inline Bitboard pawns_isolated(const Position *position, Color color) {
    const Bitboard pawns = position_pieces(position, color, PAWN);
    return pawns & ~squares_beside(files_of(pawns));
}

// Those with a friendly pawn directly beside them.
static inline Bitboard pawns_side_by_side(const Position *position, Color color) {
    const Bitboard pawns = position_pieces(position, color, PAWN);
    return pawns & squares_beside(pawns);
}

// Those that a friendly pawn defends: the links of a chain, without its base.
static inline Bitboard pawns_chained(const Position *position, Color color) {
    const Bitboard pawns = position_pieces(position, color, PAWN);
    return pawns & attacks_pawns(color, pawns);
}

// Those with an enemy pawn directly in front.
static inline Bitboard pawns_rammed(const Position *position, Color color) {
    const Color enemy = color_opponent(color);
    return position_pieces(position, color, PAWN) &
           bitboard_forward(enemy, position_pieces(position, enemy, PAWN));
}

// Those whose square ahead is empty and not guarded by an enemy pawn.
static inline Bitboard pawns_mobile(const Position *position, Color color) {
    const Color enemy = color_opponent(color);
    const Bitboard guarded = attacks_pawns(enemy, position_pieces(position, enemy, PAWN));
    return position_pieces(position, color, PAWN) &
           bitboard_forward(enemy, ~(position_occupied(position) | guarded));
}

// The squares that the pawns of `color` attack now, or could after advancing on their files.
static inline Bitboard pawn_reach(const Position *position, Color color) {
    return bitboard_fill_forward(color,
                                 attacks_pawns(color, position_pieces(position, color, PAWN)));
}

// Those that have neighbours, all further advanced, and whose square ahead is free of pawns but
// guarded by an enemy pawn.
static inline Bitboard pawns_backward(const Position *position, Color color) {
    const Color enemy = color_opponent(color);
    const Bitboard stops = attacks_pawns(enemy, position_pieces(position, enemy, PAWN)) &
                           ~pawn_reach(position, color) & ~position->by_type[PAWN];
    return position_pieces(position, color, PAWN) & bitboard_forward(enemy, stops) &
           ~pawns_isolated(position, color);
}

// Those with no pawn of either side ahead on their file.
static inline Bitboard pawns_unopposed(const Position *position, Color color) {
    return position_pieces(position, color, PAWN) &
           ~squares_ahead(color_opponent(color), position->by_type[PAWN]);
}

// Those with no enemy pawn ahead on their own or a neighbouring file. Of doubled pawns only the
// front one counts.
static inline Bitboard pawns_passed(const Position *position, Color color) {
    return pawns_unopposed(position, color) & ~pawn_reach(position, color_opponent(color));
}

// Whether an unopposed pawn that is not yet passed has as many neighbours level or behind as there
// are enemy pawns to get past.
static inline bool pawn_is_candidate(const Position *position, Color color, Square pawn) {
    const Color enemy = color_opponent(color);
    const Bitboard beside = squares_beside(bitboard_of(pawn));
    const Bitboard sentries = position_pieces(position, enemy, PAWN) & squares_ahead(color, beside);
    const Bitboard helpers =
        position_pieces(position, color, PAWN) & bitboard_fill_forward(enemy, beside);
    return bitboard_has(pawns_unopposed(position, color), pawn) && sentries != 0 &&
           bitboard_count(helpers) >= bitboard_count(sentries);
}

// Whether a passed pawn stands on a wing (files a to c or f to h), two or more files nearer to the
// edge than every enemy pawn, of which there must be one.
static inline bool passer_is_outside(const Position *position, Color color, Square pawn) {
    const Bitboard enemy_files =
        files_of(position_pieces(position, color_opponent(color), PAWN)) & bitboard_rank(RANK_1);
    if (enemy_files == 0) {
        return false;
    }
    const int file = square_file(pawn);
    return (file <= FILE_C && file + 2 <= bitboard_first(enemy_files)) ||
           (file >= FILE_F && file - 2 >= bitboard_last(enemy_files));
}

// The rule of the square: whether the enemy king is too far away to catch the pawn, counting whose
// move it is and the double step. Other men are not considered.
static inline bool pawn_outruns_king(const Position *position, Color color, Square pawn) {
    const Color enemy = color_opponent(color);
    const int moves = RANK_8 - int_max(square_relative_rank(color, pawn), RANK_3);
    const int king_moves =
        square_distance(position_king(position, enemy), promotion_square(color, pawn));
    return king_moves - (position->side_to_move == enemy ? 1 : 0) > moves;
}

// The number of runs of neighbouring files that hold pawns of `color`.
static inline int pawn_island_count(const Position *position, Color color) {
    const Bitboard files = files_of(position_pieces(position, color, PAWN)) & bitboard_rank(RANK_1);
    return bitboard_count(files & ~bitboard_east(files));
}

// Squares

// The squares on the third and fourth ranks of `color`, free of its pawns, that none of its pawns
// can guard by advancing.
static inline Bitboard weak_squares(const Position *position, Color color) {
    const Bitboard ranks =
        bitboard_relative_rank(color, RANK_3) | bitboard_relative_rank(color, RANK_4);
    return ranks & ~pawn_reach(position, color) & ~position_pieces(position, color, PAWN);
}

// The squares on the fourth to sixth ranks of `color`, free of pawns, that one of its pawns guards
// and no enemy pawn can attack by advancing.
static inline Bitboard outpost_squares(const Position *position, Color color) {
    const Bitboard ranks = bitboard_relative_rank(color, RANK_4) |
                           bitboard_relative_rank(color, RANK_5) |
                           bitboard_relative_rank(color, RANK_6);
    return ranks & attacks_pawns(color, position_pieces(position, color, PAWN)) &
           ~pawn_reach(position, color_opponent(color)) & ~position->by_type[PAWN];
}

// Pieces

static inline Bitboard minor_pieces(const Position *position, Color color) {
    return position->by_color[color] & (position->by_type[KNIGHT] | position->by_type[BISHOP]);
}

// The knights and bishops of `color` that stand where such pieces start a standard game.
static inline Bitboard minors_at_home(const Position *position, Color color) {
    const Bitboard knight_files = bitboard_file(FILE_B) | bitboard_file(FILE_G);
    const Bitboard bishop_files = bitboard_file(FILE_C) | bitboard_file(FILE_F);
    return bitboard_relative_rank(color, RANK_1) &
           ((position_pieces(position, color, KNIGHT) & knight_files) |
            (position_pieces(position, color, BISHOP) & bishop_files));
}

static inline bool has_bishop_pair(const Position *position, Color color) {
    const Bitboard bishops = position_pieces(position, color, BISHOP);
    return (bishops & LIGHT_SQUARES) != 0 && (bishops & DARK_SQUARES) != 0;
}

// Whether each side has one bishop, and the two move on different colours.
static inline bool has_opposite_bishops(const Position *position) {
    const Bitboard white = position_pieces(position, WHITE, BISHOP);
    const Bitboard black = position_pieces(position, BLACK, BISHOP);
    return white != 0 && black != 0 && !bitboard_has_several(white) &&
           !bitboard_has_several(black) &&
           ((white & LIGHT_SQUARES) != 0) != ((black & LIGHT_SQUARES) != 0);
}

// The pawns that make a bishop bad, or none if it is not. It is bad when at least half of its
// side's pawns stand on its colour, and two or more of those are on files c to f, on ranks ahead of
// it, and rammed or backward.
static inline Bitboard bad_bishop_pawns(const Position *position, Color color, Square bishop) {
    const Bitboard pawns = position_pieces(position, color, PAWN);
    const Bitboard on_color = pawns & squares_of_same_color(bishop);
    const Bitboard fixed = on_color & MIDDLE_FILES &
                           squares_ahead(color, bitboard_rank(square_rank(bishop))) &
                           (pawns_rammed(position, color) | pawns_backward(position, color));
    const bool bad =
        bitboard_has_several(fixed) && 2 * bitboard_count(on_color) >= bitboard_count(pawns);
    return bad ? fixed : 0;
}

// Kings

// The king's square and those next to it. On the edge the block of nine is moved inwards.
static inline Bitboard king_zone(const Position *position, Color color) {
    const Square king = position_king(position, color);
    const Square middle = square_make(int_clamp(square_file(king), FILE_B, FILE_G),
                                      int_clamp(square_rank(king), RANK_2, RANK_7));
    return attacks_king(middle) | bitboard_of(middle);
}

// Where pawns can cover the king: the three files of its zone, from its own rank forwards.
static inline Bitboard king_cover_area(const Position *position, Color color) {
    const Bitboard rank = bitboard_rank(square_rank(position_king(position, color)));
    return bitboard_fill_forward(color, files_of(king_zone(position, color)) & rank);
}

// The nearest pawn of `color` on each file of its king's cover area.
static inline Bitboard king_cover_pawns(const Position *position, Color color) {
    const Bitboard pawns =
        position_pieces(position, color, PAWN) & king_cover_area(position, color);
    return pawns & ~squares_ahead(color, pawns);
}

// The whole position

typedef enum Openness {
    POSITION_CLOSED,    // two rams on files c to f, one on d or e, and neither of those files open
    POSITION_SEMI_OPEN, // neither of the others
    POSITION_OPEN,      // at most two pawns on the centre files, and no ram there
} Openness;

static inline Openness position_openness(const Position *position) {
    const Bitboard rams = pawns_rammed(position, WHITE);
    if ((rams & CENTRE_FILES) == 0) {
        const bool few = bitboard_count(position->by_type[PAWN] & CENTRE_FILES) <= 2;
        return few ? POSITION_OPEN : POSITION_SEMI_OPEN;
    }
    const bool locked =
        bitboard_has_several(rams & MIDDLE_FILES) && (open_files(position) & CENTRE_FILES) == 0;
    return locked ? POSITION_CLOSED : POSITION_SEMI_OPEN;
}

enum {
    PHASE_FULL = 24,
    PHASE_EARLY = 20, // with this much or more, a minor piece at home counts as undeveloped
};

// From PHASE_FULL down to 0 as pieces leave: a minor counts 1, a rook 2 and a queen 4.
static inline int position_phase(const Position *position) {
    const int phase = bitboard_count(position->by_type[KNIGHT] | position->by_type[BISHOP]) +
                      2 * bitboard_count(position->by_type[ROOK]) +
                      4 * bitboard_count(position->by_type[QUEEN]);
    return int_min(phase, PHASE_FULL);
}

#endif
