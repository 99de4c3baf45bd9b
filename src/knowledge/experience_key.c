#include "knowledge/experience_key.h"

enum {
    KEY_SEED = 1070372,
    // From here on, every so many plies without progress change the key.
    CLOCK_FIRST_KEYED = 14,
    CLOCK_PLIES_PER_KEY = 8,
};

// xorshift64*
static uint64_t draw(uint64_t *state) {
    *state ^= *state >> 12;
    *state ^= *state << 25;
    *state ^= *state >> 27;
    return *state * 2685821657736338717U;
}

static void draw_many(uint64_t *state, uint64_t *numbers, int count) {
    for (int i = 0; i < count; i++) {
        numbers[i] = draw(state);
    }
}

void experience_keys_init(ExperienceKeys *keys) {
    uint64_t state = KEY_SEED;
    for (Color color = WHITE; color <= BLACK; color++) {
        for (int type = PAWN; type <= KING; type++) {
            draw_many(&state, keys->men[color][type - PAWN], SQUARE_COUNT);
        }
    }
    draw_many(&state, keys->en_passant, FILE_COUNT);
    draw_many(&state, keys->castling, CASTLING_RIGHTS_COMBINATIONS);
    keys->black_to_move = draw(&state);
}

// Bits 0 to 3 are K, Q, k and q.
static unsigned castling_rights(const Position *position) {
    unsigned rights = 0;
    for (Bitboard rooks = position->castling_rooks; rooks != 0; rooks &= rooks - 1) {
        const Square rook = bitboard_first(rooks);
        const Color color = piece_color(position->board[rook]);
        const unsigned wing = rook > position_king(position, color) ? 1 : 2;
        rights |= color == WHITE ? wing : wing << 2;
    }
    return rights;
}

uint64_t experience_key(const ExperienceKeys *keys, const Position *position) {
    uint64_t key = keys->castling[castling_rights(position)];
    for (Bitboard men = position_occupied(position); men != 0; men &= men - 1) {
        const Square square = bitboard_first(men);
        const Piece piece = position->board[square];
        key ^= keys->men[piece_color(piece)][piece_type(piece) - PAWN][square];
    }
    if (position->en_passant != NO_SQUARE) {
        key ^= keys->en_passant[square_file(position->en_passant)];
    }
    if (position->side_to_move == BLACK) {
        key ^= keys->black_to_move;
    }
    if (position->halfmove_clock >= CLOCK_FIRST_KEYED) {
        const uint64_t step =
            (uint64_t)(position->halfmove_clock - CLOCK_FIRST_KEYED) / CLOCK_PLIES_PER_KEY;
        key ^= step * 6364136223846793005U + 1442695040888963407U;
    }
    return key;
}
