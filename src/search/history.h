// What one thread learns during search: which moves tend to cut off, and in which direction the
// static evaluation tends to be wrong. All zero is the state of knowing nothing.
#ifndef KIBITZ_SEARCH_HISTORY_H
#define KIBITZ_SEARCH_HISTORY_H

#include "search/frame.h"
#include "search/parameters.h"

enum {
    HISTORY_LIMIT = 16384,
    PAWN_HISTORY_SLOTS = 512,
    CORRECTION_SLOTS = 16384,
    MAX_TRIED_MOVES = 32,
};

typedef struct History {
    // By side, whether origin and target are under attack, origin and target.
    int16_t quiet[COLOR_COUNT][2][2][SQUARE_COUNT][SQUARE_COUNT];
    int16_t noisy[PIECE_COUNT][SQUARE_COUNT][NO_PIECE_TYPE + 1][2]; // ..., victim, target defended
    MoveScores by_pawns[PAWN_HISTORY_SLOTS];
    MoveScores replies[2][PIECE_COUNT][SQUARE_COUNT]; // by whether the earlier move was quiet
    MoveScores no_replies;                            // stands in for those of a null move

    int16_t pawn_correction[CORRECTION_SLOTS][COLOR_COUNT];
    int16_t piece_correction[COLOR_COUNT][CORRECTION_SLOTS][COLOR_COUNT];
    MoveScores reply_corrections[PIECE_COUNT][SQUARE_COUNT];
    MoveScores no_reply_corrections;
} History;

// The moves that were searched at a node and did not turn out best.
typedef struct TriedMoves {
    int count;
    Move moves[MAX_TRIED_MOVES];
} TriedMoves;

static inline int16_t *history_quiet_slot(History *history, const Frame *frame, Move move) {
    const Square from = move_from(move);
    const Square to = move_to(move);
    return &history->quiet[frame->position.side_to_move][bitboard_has(frame->threats, from)]
                          [bitboard_has(frame->threats, to)][from][to];
}

static inline int16_t *history_noisy_slot(History *history, const Frame *frame, Move move) {
    const Position *position = &frame->position;
    const Square to = move_to(move);
    return &history->noisy[position->board[move_from(move)]][to][position_captured_type(
        position, move)][bitboard_has(frame->threats, to)];
}

static inline MoveScores *history_by_pawns(History *history, const Position *position) {
    return &history->by_pawns[position->pawn_key % PAWN_HISTORY_SLOTS];
}

// How well a quiet move has done, on its own and after the moves that led here.
static inline int history_quiet_score(History *history, const Frame *frame, Move move) {
    const Piece piece = frame->position.board[move_from(move)];
    const Square to = move_to(move);
    const int sum =
        HISTORY_WEIGHT_OWN * *history_quiet_slot(history, frame, move) +
        HISTORY_WEIGHT_PAWNS * history_by_pawns(history, &frame->position)->of[piece][to] +
        HISTORY_WEIGHT_ONE_PLY_BACK * frame[-1].replies->of[piece][to] +
        HISTORY_WEIGHT_TWO_PLIES_BACK * frame[-2].replies->of[piece][to] +
        HISTORY_WEIGHT_FOUR_PLIES_BACK * frame[-4].replies->of[piece][to];
    return sum / HISTORY_WEIGHT_UNIT;
}

static inline int16_t *history_pawn_correction(History *history, const Position *position) {
    return &history->pawn_correction[position->pawn_key % CORRECTION_SLOTS][position->side_to_move];
}

static inline int16_t *history_piece_correction(History *history, const Position *position,
                                                Color color) {
    return &history->piece_correction[color][position->piece_keys[color] % CORRECTION_SLOTS]
                                     [position->side_to_move];
}

static inline void history_prefetch_correction(History *history, const Position *position) {
    __builtin_prefetch(history_pawn_correction(history, position));
    __builtin_prefetch(history_piece_correction(history, position, WHITE));
    __builtin_prefetch(history_piece_correction(history, position, BLACK));
}

// Notes in the frame that `move`, which may be null or none, is about to be searched from it.
void history_follow_move(History *history, Frame *frame, Move move);

// Rewards the move that cut off, and marks down those tried before it.
void history_record_cutoff(History *history, const Frame *frame, Move best, const TriedMoves *tried,
                           int depth);

// Rewards a quiet move alone, with so many thirds of what a cutoff earns.
void history_reward_quiet(History *history, const Frame *frame, Move move, int depth, int thirds);

// Rewards or marks down a quiet move as a reply to the moves that led here.
void history_record_reply(const Frame *frame, Move move, int depth, bool succeeded);

// Nudges a quiet move by how much it changed the static evaluation, for the side that played it.
void history_record_evaluation_gain(History *history, const Frame *frame, Move move, Value gain);

// What to add to the static evaluation of the frame's position.
Value history_correction(History *history, const Frame *frame);

// Learns that a search of this depth came out `error` above the corrected evaluation.
void history_record_error(History *history, const Frame *frame, int depth, Value error);

#endif
