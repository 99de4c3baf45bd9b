#include "search/history.h"

#include "chess/movegen.h"
#include "search/parameters.h"

enum {
    CORRECTION_LIMIT = 1024,
    CORRECTION_SOURCES = 4,
};

// Moves the slot towards the limit by less the nearer it is, so that old results fade.
static inline void nudge(int16_t *slot, int amount, int limit) {
    *slot = (int16_t)(*slot + amount - *slot * abs(amount) / limit);
}

static int reward_for(int depth) {
    return int_min(HISTORY_REWARD_PER_PLY * depth - HISTORY_REWARD_OFFSET, HISTORY_REWARD_CAP);
}

static int penalty_for(int depth) {
    return -int_min(HISTORY_PENALTY_PER_PLY * depth - HISTORY_PENALTY_OFFSET, HISTORY_PENALTY_CAP);
}

void history_follow_move(History *history, Frame *frame, Move move) {
    frame->move = move;
    if (move == MOVE_NULL || move == MOVE_NONE) {
        frame->move_is_quiet = false;
        frame->replies = &history->no_replies;
        frame->reply_corrections = &history->no_reply_corrections;
        return;
    }
    const Piece piece = frame->position.board[move_from(move)];
    frame->move_is_quiet = !move_is_noisy(&frame->position, move);
    frame->replies = &history->replies[frame->move_is_quiet][piece][move_to(move)];
    frame->reply_corrections = &history->reply_corrections[piece][move_to(move)];
}

static void nudge_replies(const Frame *frame, Move move, int amount) {
    static const int PLIES_BACK[] = {1, 2, 4};
    const Piece piece = frame->position.board[move_from(move)];
    for (size_t i = 0; i < ARRAY_LENGTH(PLIES_BACK); i++) {
        const Frame *earlier = frame - PLIES_BACK[i];
        if (earlier->move != MOVE_NULL && earlier->move != MOVE_NONE) {
            nudge(&earlier->replies->of[piece][move_to(move)], amount, HISTORY_LIMIT);
        }
    }
}

static void nudge_quiet(History *history, const Frame *frame, Move move, int amount) {
    const Piece piece = frame->position.board[move_from(move)];
    nudge(history_quiet_slot(history, frame, move), amount, HISTORY_LIMIT);
    nudge(&history_by_pawns(history, &frame->position)->of[piece][move_to(move)], amount,
          HISTORY_LIMIT);
    nudge_replies(frame, move, amount);
}

void history_record_cutoff(History *history, const Frame *frame, Move best, const TriedMoves *tried,
                           int depth) {
    const bool best_is_noisy = move_is_noisy(&frame->position, best);
    if (best_is_noisy) {
        nudge(history_noisy_slot(history, frame, best), reward_for(depth), HISTORY_LIMIT);
    } else {
        nudge_quiet(history, frame, best, reward_for(depth));
    }
    const int penalty = penalty_for(depth);
    for (int i = 0; i < tried->count; i++) {
        const Move move = tried->moves[i];
        if (move_is_noisy(&frame->position, move)) {
            nudge(history_noisy_slot(history, frame, move), penalty, HISTORY_LIMIT);
        } else if (!best_is_noisy) {
            nudge_quiet(history, frame, move, penalty);
        }
    }
}

void history_reward_quiet(History *history, const Frame *frame, Move move, int depth, int thirds) {
    if (thirds > 0) {
        nudge_quiet(history, frame, move, reward_for(depth) * thirds / 3);
    }
}

void history_record_reply(const Frame *frame, Move move, int depth, bool succeeded) {
    nudge_replies(frame, move, succeeded ? reward_for(depth) : penalty_for(depth));
}

void history_record_evaluation_gain(History *history, const Frame *frame, Move move, Value gain) {
    const int amount =
        int_clamp(EVALUATION_GAIN_WEIGHT * gain, -EVALUATION_GAIN_CAP, EVALUATION_GAIN_CAP);
    nudge(history_quiet_slot(history, frame, move), amount, HISTORY_LIMIT);
}

typedef struct CorrectionSlots {
    int16_t *slots[CORRECTION_SOURCES];
} CorrectionSlots;

// What the position shares with others: its pawns, each side's pieces, and the last two moves.
static inline CorrectionSlots correction_slots(History *history, const Frame *frame) {
    const Position *position = &frame->position;
    const Square last_target = move_to(frame[-1].move);
    const Piece last_mover = position->board[last_target] % PIECE_COUNT; // any row, if it is empty
    return (CorrectionSlots){{
        history_pawn_correction(history, position),
        history_piece_correction(history, position, WHITE),
        history_piece_correction(history, position, BLACK),
        &frame[-2].reply_corrections->of[last_mover][last_target],
    }};
}

Value history_correction(History *history, const Frame *frame) {
    const CorrectionSlots sources = correction_slots(history, frame);
    const int weights[CORRECTION_SOURCES] = {CORRECTION_WEIGHT_PAWNS, CORRECTION_WEIGHT_PIECES,
                                             CORRECTION_WEIGHT_PIECES,
                                             CORRECTION_WEIGHT_LAST_MOVES};
    int sum = 0;
    for (int i = 0; i < CORRECTION_SOURCES; i++) {
        sum += weights[i] * *sources.slots[i];
    }
    return sum / CORRECTION_WEIGHT_UNIT;
}

void history_record_error(History *history, const Frame *frame, int depth, Value error) {
    const CorrectionSlots sources = correction_slots(history, frame);
    const int amount = int_clamp(error * depth * CORRECTION_RATE / CORRECTION_RATE_UNIT,
                                 -CORRECTION_LIMIT / 4, CORRECTION_LIMIT / 4);
    for (int i = 0; i < CORRECTION_SOURCES; i++) {
        nudge(sources.slots[i], amount, CORRECTION_LIMIT);
    }
}
