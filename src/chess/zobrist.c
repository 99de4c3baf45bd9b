#include "chess/zobrist.h"

#include "base/random.h"

ZobristKeys zobrist_keys; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

__attribute__((constructor)) static void fill_zobrist_keys(void) {
    Random random = {0};
    for (Square square = A1; square <= H8; square++) {
        for (int piece = 0; piece < PIECE_COUNT; piece++) {
            zobrist_keys.piece[piece][square] = random_next(&random);
        }
        zobrist_keys.castling_rook[square] = random_next(&random);
    }
    for (int file = FILE_A; file <= FILE_H; file++) {
        zobrist_keys.en_passant[file] = random_next(&random);
    }
    zobrist_keys.black_to_move = random_next(&random);
}
