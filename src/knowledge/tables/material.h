// The 35 materials of three and four men, and where a position lies in the table of each.
//
// A table has two halves, White to move and then Black to move. A half is a run of rows. A row
// fixes every man but the black king, and has an entry for each of that king's 64 squares. White
// has the stronger material; otherwise the board is turned round. Symmetry keeps the first man on
// the queenside if it is a pawn, and in the triangle a1-d1-d4 if it is the white king.
#ifndef KIBITZ_KNOWLEDGE_TABLES_MATERIAL_H
#define KIBITZ_KNOWLEDGE_TABLES_MATERIAL_H

#include <stddef.h>

#include "chess/bitboard.h"

enum {
    TABLE_MAX_MEN = 4,
    MATERIAL_COUNT = 35,
    QUEENSIDE_FILES = 4,
};

// Bit n stands for material n.
typedef uint64_t MaterialSet;

// What a table counts the plies to.
typedef enum Metric {
    METRIC_MATE,
    METRIC_ZEROING, // a capture, a pawn move or mate
} Metric;

enum {
    METRIC_COUNT = 2,
};

// A result for the side to move; higher is better. Castling and en passant are not possible.
typedef int8_t Entry;

enum {
    ENTRY_ILLEGAL = -128,
    ENTRY_DRAW = 0,
    ENTRY_NOW = 127, // a win in n plies is this less n, and a loss is the negative of that
};

typedef struct Material {
    int id;
    int count;                // of men, with the kings
    int pawn_count;           // of both colours
    Piece men[TABLE_MAX_MEN]; // the pawns, the white king, the pieces, the black king
} Material;

typedef struct MaterialName {
    char text[TABLE_MAX_MEN + 2];
} MaterialName;

// How a list of men maps onto their table.
typedef struct MaterialView {
    Material material;
    bool is_turned;           // the colours are swapped
    int order[TABLE_MAX_MEN]; // the place in the list of each of the table's men
} MaterialView;

// Mirrorings of the board, applied in this order.
typedef unsigned Symmetry;

enum {
    MIRROR_FILES = 1,
    MIRROR_RANKS = 2,
    MIRROR_DIAGONAL = 4,
};

Material material_of(int id);

// `men` holds both kings and one or two others, in any order.
MaterialView material_view(const Piece *men, int count);

// As in "KRvKP".
MaterialName material_name(const Material *material);

// The id for a name in any case, with either side first and with or without the "v"; or -1.
int material_parse(const char *name);

// What a capture or a promotion can turn it into, bare kings aside.
MaterialSet material_successors(const Material *material);

// Every successor is of an earlier stage. They count from 0 up to MATERIAL_STAGE_COUNT.
int material_stage(const Material *material);

enum {
    MATERIAL_STAGE_COUNT = 5,
};

// The rows of one half.
size_t material_row_count(const Material *material);

// The squares of a row's men, the black king aside. Some rows have two men on one square.
void material_row_squares(const Material *material, size_t row, Square *squares);

static inline size_t material_entry_count(const Material *material) {
    return COLOR_COUNT * material_row_count(material) * SQUARE_COUNT;
}

static inline Entry entry_win(int plies) {
    return (Entry)(ENTRY_NOW - plies);
}

static inline Entry entry_loss(int plies) {
    return (Entry)(plies - ENTRY_NOW);
}

// Not for a draw.
static inline int entry_plies(Entry entry) {
    return ENTRY_NOW - abs(entry);
}

// What a move into a position with this entry is worth to the mover.
static inline Entry entry_before(Entry entry) {
    return (Entry)((entry > 0) - (entry < 0) - entry);
}

// The same for a capture or a pawn move, which ends the count of METRIC_ZEROING.
static inline Entry entry_before_zeroing(Entry entry, Metric metric) {
    if (metric == METRIC_MATE || entry == ENTRY_DRAW) {
        return entry_before(entry);
    }
    return (Entry)(entry < 0 ? entry_win(1) : entry_loss(1));
}

static inline Square symmetry_apply(Symmetry symmetry, Square square) {
    square ^= (symmetry & MIRROR_FILES ? H1 : 0) | (symmetry & MIRROR_RANKS ? A8 : 0);
    return symmetry & MIRROR_DIAGONAL ? square_make(square_rank(square), square_file(square))
                                      : square;
}

// What brings the first man from `square` into the part of the board that the table holds.
static inline Symmetry material_symmetry(const Material *material, Square square) {
    Symmetry symmetry = square_file(square) > FILE_D ? MIRROR_FILES : 0;
    if (material->pawn_count > 0) {
        return symmetry;
    }
    symmetry |= square_rank(square) > RANK_4 ? MIRROR_RANKS : 0;
    const Square mirrored = symmetry_apply(symmetry, square);
    return symmetry | (square_rank(mirrored) > square_file(mirrored) ? MIRROR_DIAGONAL : 0);
}

// The row of these squares, under the symmetry that material_symmetry() gave for the first.
static inline size_t material_row(const Material *material, const Square *squares,
                                  Symmetry symmetry) {
    const Square first = symmetry_apply(symmetry, squares[0]);
    const int file = square_file(first);
    const int rank = square_rank(first);
    int row = material->pawn_count > 0 ? (rank - RANK_2) * QUEENSIDE_FILES + file
                                       : file * (file + 1) / 2 + rank;
    row = row * SQUARE_COUNT + symmetry_apply(symmetry, squares[1]);
    if (material->count == TABLE_MAX_MEN) {
        row = row * SQUARE_COUNT + symmetry_apply(symmetry, squares[2]);
    }
    return (size_t)row;
}

// The place in the table of a position. `squares` follows the list that the view was made from.
size_t material_locate(const MaterialView *view, const Square *squares, Color side_to_move);

#endif
