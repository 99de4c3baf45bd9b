// Captures and pawn moves. They cannot be taken back, so they lead to positions that have already
// been solved: in another table, or in this one with a pawn further on.
#ifndef KIBITZ_KNOWLEDGE_TABLES_EXITS_H
#define KIBITZ_KNOWLEDGE_TABLES_EXITS_H

#include "knowledge/tables/retrograde.h"

// The 64 positions that differ only in the black king's square. Sets of them are bitboards.
typedef struct Row {
    size_t index; // within a half
    Square squares[TABLE_MAX_MEN];
    Bitboard occupied; // without the black king
} Row;

static inline Row row_at(const Material *material, size_t index) {
    Row row = {.index = index};
    material_row_squares(material, index, row.squares);
    for (int man = 0; man < material->count - 1; man++) {
        row.occupied |= bitboard_of(row.squares[man]);
    }
    return row;
}

static inline Entry *row_entries(const Material *material, Entry *table, Color side, size_t index) {
    return table + (side * material_row_count(material) + index) * SQUARE_COUNT;
}

// Raises the entry of each of the row's `legal` positions to the worth of the side's best exit.
void exits_enter(const TableOrder *order, Entry *table, const Row *row, Color side, Bitboard legal);

#endif
