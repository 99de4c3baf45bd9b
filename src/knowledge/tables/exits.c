#include "knowledge/tables/exits.h"

#include "chess/attacks.h"

enum {
    NOBODY = -1,
};

typedef struct Mover {
    const TableOrder *order;
    Entry *table;
    const Row *row;
    Color side;
    Entry *best; // the row's entries
} Mover;

// The men after a move, with the black king last.
typedef struct Aftermath {
    int count;
    Piece men[TABLE_MAX_MEN];
    Square squares[TABLE_MAX_MEN];
    MaterialView view; // unless only the kings are left
} Aftermath;

// The man numbered `man` arrives on `to` as `piece`, and the one numbered `taken` is gone.
static Aftermath aftermath_of(const Mover *mover, int man, Piece piece, Square to, int taken) {
    const Material *material = &mover->order->material;
    Aftermath after = {0};
    for (int i = 0; i < material->count; i++) {
        if (i != taken) {
            after.men[after.count] = i == man ? piece : material->men[i];
            after.squares[after.count++] = i == man ? to : mover->row->squares[i];
        }
    }
    if (after.count > COLOR_COUNT) {
        after.view = material_view(after.men, after.count);
    }
    return after;
}

static Entry look_up(const Mover *mover, Aftermath *after, Square black_king, Color side_to_move) {
    if (after->count == COLOR_COUNT) {
        return square_distance(after->squares[0], black_king) > 1 ? ENTRY_DRAW : ENTRY_ILLEGAL;
    }
    after->squares[after->count - 1] = black_king;
    const Entry *table = mover->order->successors[after->view.material.id];
    return table[material_locate(&after->view, after->squares, side_to_move)];
}

// `reached` is the entry of the position that the move leads to.
static inline void offer(const Mover *mover, Square black_king, Entry reached) {
    if (reached != ENTRY_ILLEGAL) {
        const Entry worth = entry_before_zeroing(reached, mover->order->metric);
        mover->best[black_king] = (Entry)int_max(mover->best[black_king], worth);
    }
}

// A capture, a promotion or both, which is possible in `positions`.
static void change_material(const Mover *mover, int man, Square to, int taken, Bitboard positions) {
    const PieceType type = piece_type(mover->order->material.men[man]);
    const bool promotes = type == PAWN && square_relative_rank(mover->side, to) == RANK_8;
    const PieceType last = promotes ? QUEEN : type;
    for (PieceType becomes = promotes ? KNIGHT : type; becomes <= last; becomes++) {
        Aftermath after = aftermath_of(mover, man, piece_make(mover->side, becomes), to, taken);
        for (Bitboard rest = positions; rest != 0;) {
            const Square king = bitboard_pop(&rest);
            offer(mover, king, look_up(mover, &after, king, color_opponent(mover->side)));
        }
    }
}

static void capture(const Mover *mover, int man, int taken, Bitboard legal) {
    const Material *material = &mover->order->material;
    const Square to = mover->row->squares[taken];
    if (man == material->count - 1) {
        Aftermath after = aftermath_of(mover, man, material->men[man], to, taken);
        const Entry reached = look_up(mover, &after, to, WHITE);
        for (Bitboard origins = legal & attacks_king(to); origins != 0;) {
            offer(mover, bitboard_pop(&origins), reached);
        }
        return;
    }
    const Square from = mover->row->squares[man];
    if (bitboard_has(attacks_of(material->men[man], from, mover->row->occupied), to)) {
        change_material(mover, man, to, taken, legal & ~squares_between(from, to));
    }
}

// The opponent's entries once the pawn stands on `to`.
static const Entry *entries_after_step(const Mover *mover, int pawn, Square to) {
    const Material *material = &mover->order->material;
    Row next = *mover->row;
    next.squares[pawn] = to;
    return row_entries(material, mover->table, color_opponent(mover->side),
                       material_row(material, next.squares, 0));
}

// The table knows nothing of en passant, so the opponent gets the better of its entry and of that
// capture. With only the kings beside the pawns the capture is always legal, and never loses: it
// does not matter if it is forced.
static void step_twice(const Mover *mover, int pawn, Square passed, Bitboard positions) {
    const Material *material = &mover->order->material;
    const Entry *entries = entries_after_step(mover, pawn, passed + pawn_step(mover->side));
    const int other = 1 - pawn;
    const Piece enemy = piece_make(color_opponent(mover->side), PAWN);
    const bool may_be_taken =
        material->men[other] == enemy &&
        bitboard_has(attacks_pawn(mover->side, passed), mover->row->squares[other]);
    Aftermath after = {0};
    if (may_be_taken) {
        after = aftermath_of(mover, other, enemy, passed, pawn);
    }
    while (positions != 0) {
        const Square king = bitboard_pop(&positions);
        Entry reached = entries[king];
        if (may_be_taken && reached != ENTRY_ILLEGAL) {
            const Entry taking = entry_before(look_up(mover, &after, king, mover->side));
            reached = (Entry)int_max(reached, taking);
        }
        offer(mover, king, reached);
    }
}

static void advance(const Mover *mover, int pawn, Bitboard legal) {
    const Square to = mover->row->squares[pawn] + pawn_step(mover->side);
    if (bitboard_has(mover->row->occupied, to)) {
        return;
    }
    const Bitboard positions = legal & ~bitboard_of(to);
    const int rank = square_relative_rank(mover->side, to);
    if (rank == RANK_8) {
        change_material(mover, pawn, to, NOBODY, positions);
        return;
    }
    const Entry *entries = entries_after_step(mover, pawn, to);
    for (Bitboard rest = positions; rest != 0;) {
        const Square king = bitboard_pop(&rest);
        offer(mover, king, entries[king]);
    }
    const Square beyond = to + pawn_step(mover->side);
    if (rank == RANK_3 && !bitboard_has(mover->row->occupied, beyond)) {
        step_twice(mover, pawn, to, positions & ~bitboard_of(beyond));
    }
}

void exits_enter(const TableOrder *order, Entry *table, const Row *row, Color side,
                 Bitboard legal) {
    const Material *material = &order->material;
    const Mover mover = {order, table, row, side, row_entries(material, table, side, row->index)};
    for (int man = 0; man < material->count; man++) {
        if (piece_color(material->men[man]) != side) {
            continue;
        }
        if (man < material->pawn_count) {
            advance(&mover, man, legal);
        }
        for (int taken = 0; taken < material->count; taken++) {
            const Piece prey = material->men[taken];
            if (piece_color(prey) != side && piece_type(prey) != KING) {
                capture(&mover, man, taken, legal);
            }
        }
    }
}
