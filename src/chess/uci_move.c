#include "chess/uci_move.h"

#include <string.h>
#include <strings.h>

#include "chess/movegen.h"

static bool is_standard_castling(Move move) {
    const int rook_file = square_file(move_to(move));
    return move_kind(move) == MOVE_CASTLING && square_file(move_from(move)) == FILE_E &&
           (rook_file == FILE_A || rook_file == FILE_H);
}

UciMoveText uci_move_format(Move move, bool chess960) {
    if (move == MOVE_NONE || move == MOVE_NULL) {
        return (UciMoveText){"0000"};
    }
    const bool as_king_step = !chess960 && is_standard_castling(move);
    UciMoveText result = {{0}};
    memcpy(result.text, square_name(move_from(move)), 2);
    memcpy(result.text + 2, square_name(as_king_step ? move_destination(move) : move_to(move)), 2);
    if (move_kind(move) == MOVE_PROMOTION) {
        result.text[4] = piece_letter(piece_make(BLACK, move_promotion(move)));
    }
    return result;
}

Move uci_move_parse(const Position *position, const char *text) {
    MoveList legal;
    movegen_legal(position, &legal);
    for (int i = 0; i < legal.count; i++) {
        const Move move = legal.moves[i];
        const bool is_castling = move_kind(move) == MOVE_CASTLING;
        if (strcasecmp(text, uci_move_format(move, true).text) == 0 ||
            (is_castling && strcasecmp(text, uci_move_format(move, false).text) == 0)) {
            return move;
        }
    }
    return MOVE_NONE;
}
