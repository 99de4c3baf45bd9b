#include "chess/replay.h"

#include <string.h>

#include "chess/setup.h"

void replay_from_position(Replay *replay, const Position *position) {
    memcpy(replay->by_type, position->by_type, sizeof replay->by_type);
    memcpy(replay->by_color, position->by_color, sizeof replay->by_color);
    replay->castling_rooks = position->castling_rooks;
    replay->side_to_move = position->side_to_move;
    replay->en_passant = position->en_passant;
    replay->halfmove_clock = position->halfmove_clock;
    replay->fullmove_number = position->fullmove_number;
    replay->in_check = position->checkers != 0;
}

void replay_to_position(const Replay *replay, Position *position) {
    Setup setup;
    setup_init(&setup);
    for (PieceType type = PAWN; type <= KING; type++) {
        for (Bitboard men = replay->by_type[type]; men != 0;) {
            const Square square = bitboard_pop(&men);
            setup.board[square] =
                piece_make((Color)bitboard_has(replay->by_color[BLACK], square), type);
        }
    }
    setup.castling_rooks = replay->castling_rooks;
    setup.side_to_move = replay->side_to_move;
    setup.en_passant = replay->en_passant;
    setup.halfmove_clock = replay->halfmove_clock;
    setup.fullmove_number = replay->fullmove_number;
    position_init(position, &setup);
}

// Every square if `condition` holds, else none. The next move of a game cannot be predicted, so
// masks are several times faster here than branches.
static inline Bitboard all_if(bool condition) {
    return -(Bitboard)condition;
}

static inline Bitboard occupied_squares(const Replay *board) {
    return board->by_color[WHITE] | board->by_color[BLACK];
}

// The other squares of the rank, file or diagonal that two squares share, if they share one. Lines
// are worked out from the small tables of rays here, since the large ones keep missing the cache.
static inline Bitboard shared_line(Square a, Square b) {
    return (rook_rays(a) & rook_rays(b) & all_if(bitboard_has(rook_rays(a), b))) |
           (bishop_rays(a) & bishop_rays(b) & all_if(bitboard_has(bishop_rays(a), b)));
}

static inline bool path_is_clear(Square a, Square b, Bitboard occupied) {
    return (shared_line(a, b) & ((ALL_SQUARES << a) ^ (ALL_SQUARES << b)) & occupied) == 0;
}

// The enemies of `color` that would attack `square` on an empty board.
static inline Bitboard enemies_aiming(const Replay *board, Color color, Square square) {
    const Bitboard *men = board->by_type;
    return ((attacks_pawn(color, square) & men[PAWN]) | (attacks_knight(square) & men[KNIGHT]) |
            (bishop_rays(square) & (men[BISHOP] | men[QUEEN])) |
            (rook_rays(square) & (men[ROOK] | men[QUEEN])) | (attacks_king(square) & men[KING])) &
           board->by_color[color_opponent(color)];
}

static inline bool any_gets_through(Bitboard aiming, Square square, Bitboard occupied) {
    bool through = false;
    while (aiming != 0) {
        through |= path_is_clear(square, bitboard_pop(&aiming), occupied);
    }
    return through;
}

static inline bool is_attacked(const Replay *board, Color color, Square square) {
    return any_gets_through(enemies_aiming(board, color, square), square, occupied_squares(board));
}

static inline Square king_of(const Replay *board, Color color) {
    return bitboard_first(board->by_type[KING] & board->by_color[color]);
}

static inline bool is_in_check(const Replay *board, Color color) {
    return is_attacked(board, color, king_of(board, color));
}

// The men of the move's type that aim at its square. Pieces may yet be blocked.
static inline Bitboard men_aiming(const Replay *board, const PlainMove *plain) {
    const Color mover = board->side_to_move;
    const Color other = color_opponent(mover);
    const Bitboard occupied = occupied_squares(board);
    const Bitboard target = bitboard_of(plain->to) & ~bitboard_relative_rank(mover, RANK_8);
    const Bitboard behind = bitboard_forward(other, target & ~occupied);
    const Bitboard pushes = behind | (bitboard_forward(other, behind & ~occupied) &
                                      bitboard_relative_rank(mover, RANK_2));
    const Bitboard captures =
        attacks_pawn(other, plain->to) & all_if((target & board->by_color[other]) != 0);
    const Bitboard diagonal = bishop_rays(plain->to);
    const Bitboard straight = rook_rays(plain->to);
    const Bitboard reach[PIECE_TYPE_COUNT] = {
        [PAWN] = (captures & all_if(plain->capture)) | (pushes & all_if(!plain->capture)),
        [KNIGHT] = attacks_knight(plain->to),
        [BISHOP] = diagonal,
        [ROOK] = straight,
        [QUEEN] = diagonal | straight,
        [KING] = attacks_king(plain->to),
    };
    return reach[plain->type] & board->by_type[plain->type] & board->by_color[mover];
}

// Of several men other than the king, those that are neither blocked nor bound to their king.
static Bitboard men_free_to_go(const Replay *board, Bitboard men, Square to) {
    const Square king = king_of(board, board->side_to_move);
    const Bitboard enemies = enemies_aiming(board, board->side_to_move, king) & ~bitboard_of(to);
    for (Bitboard rest = men; rest != 0;) {
        const Square from = bitboard_pop(&rest);
        const Bitboard occupied = (occupied_squares(board) ^ bitboard_of(from)) | bitboard_of(to);
        const bool stuck = any_gets_through(enemies, king, occupied);
        men ^= bitboard_of(from) & all_if(stuck | !path_is_clear(from, to, occupied));
    }
    return men;
}

static inline void pass_turn(const Replay *before, Replay *after) {
    after->side_to_move = color_opponent(before->side_to_move);
    after->fullmove_number = before->fullmove_number + (before->side_to_move == BLACK);
}

static inline void move_man(const Replay *before, PieceType type, Square from, Square to,
                            Replay *after) {
    static const Bitboard ONLY[PIECE_TYPE_COUNT][PIECE_TYPE_COUNT] = {
        [PAWN][PAWN] = ALL_SQUARES, [KNIGHT][KNIGHT] = ALL_SQUARES, [BISHOP][BISHOP] = ALL_SQUARES,
        [ROOK][ROOK] = ALL_SQUARES, [QUEEN][QUEEN] = ALL_SQUARES,   [KING][KING] = ALL_SQUARES,
    };
    const Color mover = before->side_to_move;
    const Color other = color_opponent(mover);
    const Bitboard target = bitboard_of(to);
    const Bitboard touched = bitboard_of(from) | target;
    for (int i = 0; i < PIECE_TYPE_COUNT; i++) {
        after->by_type[i] = (before->by_type[i] & ~touched) | (target & ONLY[type][i]);
    }
    const bool irreversible = (type == PAWN) | ((before->by_color[other] & target) != 0);
    after->by_color[mover] = before->by_color[mover] ^ touched;
    after->by_color[other] = before->by_color[other] & ~target;
    after->castling_rooks = before->castling_rooks & ~touched &
                            ~(bitboard_relative_rank(mover, RANK_1) & ONLY[type][KING]);
    const int double_step = (type == PAWN) & ((from ^ to) == 2 * FILE_COUNT);
    after->en_passant = NO_SQUARE + double_step * ((from + to) / 2 - NO_SQUARE);
    after->halfmove_clock = (before->halfmove_clock + 1) * !irreversible;
    pass_turn(before, after);
}

// Whether the move just played leaves its own king in check. Few enemies need a closer look.
static inline bool exposes_king(const Replay *before, const Replay *after, Square from) {
    const Color mover = before->side_to_move;
    const Square king = king_of(after, mover);
    const bool from_anywhere = before->in_check | bitboard_has(before->by_type[KING], from);
    const Bitboard suspects =
        enemies_aiming(after, mover, king) & (shared_line(king, from) | all_if(from_anywhere));
    return any_gets_through(suspects, king, occupied_squares(after));
}

static inline bool gives_check(const Replay *after, Square from, Square to) {
    const Square king = king_of(after, after->side_to_move);
    const Bitboard suspects = enemies_aiming(after, after->side_to_move, king) &
                              (bitboard_of(to) | shared_line(king, from));
    return any_gets_through(suspects, king, occupied_squares(after));
}

// Each character is written, and kept only if the cursor moves past it.
static inline void write_san(PieceType type, Square from, Square to, Bitboard rivals, bool capture,
                             bool check, SanText *san) {
    *san = (SanText){{0}};
    char *out = san->text;
    *out = piece_letter(piece_make(WHITE, type));
    out += type != PAWN;
    *out = (char)('a' + square_file(from));
    out += (type == PAWN) & capture;
    if (rivals != 0 && type != PAWN) {
        const bool shares_file = (rivals & bitboard_file(square_file(from))) != 0;
        out += !shares_file || (rivals & bitboard_rank(square_rank(from))) != 0;
        *out = (char)('1' + square_rank(from));
        out += shares_file;
    }
    *out = 'x';
    out += capture;
    out[0] = (char)('a' + square_file(to));
    out[1] = (char)('1' + square_rank(to));
    out[2] = (char)('+' * check);
}

Move replay_play(const Replay *restrict before, const PlainMove *plain, Replay *restrict after,
                 SanText *restrict san) {
    const Color mover = before->side_to_move;
    const Square to = plain->to;
    Bitboard men = men_aiming(before, plain);
    if (bitboard_has_several(men)) {
        men = men_free_to_go(before, men, to);
    }
    const Bitboard origin = men & plain->origins;
    if (origin == 0 || bitboard_has_several(origin) || bitboard_has(before->by_color[mover], to)) {
        return MOVE_NONE;
    }
    const Square from = bitboard_first(origin);
    const bool capture = bitboard_has(before->by_color[color_opponent(mover)], to);
    move_man(before, plain->type, from, to, after);
    if (!path_is_clear(from, to, occupied_squares(before)) || exposes_king(before, after, from)) {
        return MOVE_NONE;
    }
    after->in_check = gives_check(after, from, to);
    write_san(plain->type, from, to, men ^ origin, capture, after->in_check, san);
    return move_make(from, to, MOVE_NORMAL);
}

Move replay_castle(const Replay *before, bool kingside, Replay *after, SanText *san) {
    const Color mover = before->side_to_move;
    const Square king = square_relative(mover, E1);
    const Square rook = square_relative(mover, kingside ? H1 : A1);
    const Move move = move_make(king, rook, MOVE_CASTLING);
    const Square passed = castling_rook_target(move);
    const Bitboard occupied = occupied_squares(before);
    if (king_of(before, mover) != king || !bitboard_has(before->castling_rooks, rook) ||
        (squares_between(king, rook) & occupied) != 0 || before->in_check ||
        is_attacked(before, mover, passed)) {
        return MOVE_NONE;
    }
    move_man(before, KING, king, castling_king_target(move), after);
    after->by_type[ROOK] ^= bitboard_of(rook) | bitboard_of(passed);
    after->by_color[mover] ^= bitboard_of(rook) | bitboard_of(passed);
    *san = kingside ? (SanText){"O-O"} : (SanText){"O-O-O"};
    after->in_check = is_in_check(after, after->side_to_move);
    san->text[strlen(san->text)] = after->in_check ? '+' : '\0';
    return is_in_check(after, mover) ? MOVE_NONE : move;
}
