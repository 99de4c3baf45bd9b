#include "eval/blockade.h"

#include "eval/features.h"

enum {
    // With more pieces than this, only the king is tried as the man that waits.
    MOST_WAITING_PIECES = 2,
};

// What the attacker could ever do. It starts from the board as it stands, and only grows.
typedef struct Siege {
    const Position *position;
    Color attacker;
    Color defender;
    Bitboard prey;                    // the defender's men that stay where they are, unless taken
    Bitboard fixed;                   // the men of both sides that can neither move nor be taken
    Bitboard reach[PIECE_TYPE_COUNT]; // where the attacker's men of each type may come to stand
    Bitboard attacked;
} Siege;

static Bitboard up_or_down(Bitboard squares) {
    return bitboard_forward(WHITE, squares) | bitboard_forward(BLACK, squares);
}

// What men of one type attack in a single step. A slide is a series of such steps.
static Bitboard step(Color color, PieceType type, Bitboard from) {
    const Bitboard beside = squares_beside(from);
    switch (type) {
    case PAWN:
        return attacks_pawns(color, from);
    case KNIGHT:
        return up_or_down(bitboard_east(bitboard_east(from)) | bitboard_west(bitboard_west(from))) |
               bitboard_forward(WHITE, bitboard_forward(WHITE, beside)) |
               bitboard_forward(BLACK, bitboard_forward(BLACK, beside));
    case BISHOP:
        return up_or_down(beside);
    case ROOK:
        return beside | up_or_down(from);
    default:
        return beside | up_or_down(from | beside);
    }
}

// The squares that the attacking king can never enter.
static Bitboard guarded_for_good(const Siege *siege) {
    Bitboard guarded = 0;
    for (PieceType type = PAWN; type <= KING; type++) {
        const Bitboard guards = position_pieces(siege->position, siege->defender, type);
        guarded |= step(siege->defender, type, guards & siege->fixed);
    }
    return guarded;
}

// Where attacking men of one type may go next, captures included.
static Bitboard destinations(const Siege *siege, PieceType type, Bitboard from) {
    const Bitboard attacks = step(siege->attacker, type, from);
    if (type == PAWN) {
        return (attacks & siege->prey) | (bitboard_forward(siege->attacker, from) & ~siege->fixed);
    }
    const Bitboard own = siege->fixed & siege->position->by_color[siege->attacker];
    return attacks & ~own & ~(type == KING ? guarded_for_good(siege) : 0);
}

// Lets each man go one step further. Returns whether that changed anything.
static bool advance(Siege *siege) {
    const Bitboard fixed_before = siege->fixed;
    bool has_spread = false;
    for (PieceType type = PAWN; type <= KING; type++) {
        const Bitboard men = position_pieces(siege->position, siege->attacker, type);
        for (Bitboard rest = men & siege->fixed; rest;) {
            const Bitboard man = bitboard_of(bitboard_pop(&rest));
            siege->fixed &= destinations(siege, type, man) ? ~man : ALL_SQUARES;
        }
        const Bitboard fresh = destinations(siege, type, siege->reach[type]) & ~siege->reach[type];
        siege->reach[type] |= fresh;
        siege->fixed &= ~fresh;
        siege->attacked |= step(siege->attacker, type, siege->reach[type]);
        has_spread |= fresh != 0;
    }
    return has_spread || siege->fixed != fixed_before;
}

// The empty squares next to the waiting man that nothing can ever attack or occupy.
static Bitboard refuges(const Siege *siege, Square waiter) {
    const Position *position = siege->position;
    const Bitboard nearby =
        step(siege->defender, piece_type(position->board[waiter]), bitboard_of(waiter));
    return nearby & ~(position_occupied(position) | siege->attacked | siege->reach[PAWN]);
}

static bool holds_by_waiting(const Position *position, Color attacker, Square waiter,
                             Blockade *blockade) {
    const Color defender = color_opponent(attacker);
    const Bitboard vital = bitboard_of(waiter) | position_pieces(position, defender, KING);
    Siege siege = {
        .position = position,
        .attacker = attacker,
        .defender = defender,
        .prey = position->by_color[defender] & ~vital,
        .fixed = position_occupied(position) & ~bitboard_of(waiter),
    };
    for (PieceType type = PAWN; type <= KING; type++) {
        siege.reach[type] = position_pieces(position, attacker, type);
    }
    for (bool goes_on = true; goes_on;) {
        goes_on = advance(&siege);
        if (((siege.attacked | siege.reach[PAWN]) & vital) || !refuges(&siege, waiter) ||
            (siege.reach[PAWN] & bitboard_relative_rank(attacker, RANK_8))) {
            return false;
        }
    }
    if (blockade != NULL) {
        blockade->wall = siege.fixed & position_pieces(position, defender, PAWN);
        blockade->waiting_move =
            move_make(waiter, bitboard_first(refuges(&siege, waiter)), MOVE_NORMAL);
    }
    return true;
}

bool blockade_prove(const Position *position, Color attacker, Blockade *blockade) {
    // These two moves are not steps.
    if ((position->en_passant != NO_SQUARE && position->side_to_move == attacker) ||
        (position->castling_rooks & position->by_color[attacker])) {
        return false;
    }
    const Color defender = color_opponent(attacker);
    if (holds_by_waiting(position, attacker, position_king(position, defender), blockade)) {
        return true;
    }
    Bitboard pieces = position_officers(position, defender);
    if (bitboard_count(pieces) > MOST_WAITING_PIECES) {
        return false;
    }
    while (pieces) {
        if (holds_by_waiting(position, attacker, bitboard_pop(&pieces), blockade)) {
            return true;
        }
    }
    return false;
}
