#include "search/move_picker.h"

#include "chess/exchange.h"
#include "chess/movegen.h"
#include "search/parameters.h"
#include "search/threats.h"

void move_picker_init(MovePicker *picker, History *history, const Frame *frame, PickerMode mode,
                      Move table_move) {
    const bool wanted = mode == PICK_ALL || move_is_noisy(&frame->position, table_move);
    picker->history = history;
    picker->frame = frame;
    picker->mode = mode;
    picker->stage = STAGE_TABLE_MOVE;
    picker->skip_quiet = mode == PICK_NOISY_ONLY;
    picker->table_move = wanted ? table_move : MOVE_NONE;
    picker->killer = MOVE_NONE;
    picker->bad_noisy.count = 0;
    picker->bad_taken = 0;
    picker->discoverers = 0;
}

static inline int noisy_score(const MovePicker *picker, Move move) {
    int gain = exchange_piece_value(position_captured_type(&picker->frame->position, move));
    if (move_kind(move) == MOVE_PROMOTION) {
        gain += move_promotion(move) == QUEEN ? exchange_piece_value(QUEEN)
                                              : -exchange_piece_value(QUEEN);
    }
    return VICTIM_SCORE_WEIGHT * gain + *history_noisy_slot(picker->history, picker->frame, move);
}

static void rank_noisy(MovePicker *picker) {
    movegen_noisy(&picker->frame->position, &picker->generated);
    picker->ranked_count = picker->generated.count;
    for (int i = 0; i < picker->generated.count; i++) {
        picker->ranked[i] = noisy_score(picker, picker->generated.moves[i]) * MAX_MOVES + i;
    }
}

// What a quiet move gains by leaving the attack of a cheaper man, or loses by walking into one.
static inline int escape_score(const Frame *frame, PieceType type, Move move) {
    const Bitboard danger = frame->lesser_threats[type];
    return ESCAPE_SCORE_PER_POINT * (ESCAPE_BASE_POINTS + piece_type_points(type)) *
           (bitboard_has(danger, move_from(move)) - bitboard_has(danger, move_to(move)));
}

static void rank_quiet(MovePicker *picker) {
    const Frame *frame = picker->frame;
    const Position *position = &frame->position;
    Bitboard checking_squares[PIECE_TYPE_COUNT];
    for (PieceType type = PAWN; type <= KING; type++) {
        checking_squares[type] = frame_checking_squares(frame, type);
    }
    movegen_quiet(position, &picker->generated);
    picker->ranked_count = picker->generated.count;
    for (int i = 0; i < picker->generated.count; i++) {
        const Move move = picker->generated.moves[i];
        const PieceType type = piece_type(position->board[move_from(move)]);
        const bool checks_safely = bitboard_has(checking_squares[type], move_to(move)) &&
                                   (!bitboard_has(frame->threats, move_to(move)) ||
                                    frame_move_closes_on_king(frame, move));
        const int tactics =
            frame_move_discovers_check(frame, picker->discoverers, move)
                ? SAFE_CHECK_SCORE
                : SAFE_CHECK_SCORE * checks_safely + escape_score(frame, type, move);
        picker->ranked[i] =
            (history_quiet_score(picker->history, frame, move) + tactics) * MAX_MOVES + i;
    }
}

// Removes and returns the best move left, or MOVE_NONE. Most nodes need only a few, so nothing is
// sorted; one pass without branches carries the largest along and closes the gap behind it.
static inline Move take_best(MovePicker *picker) {
    while (picker->ranked_count > 0) {
        const int remaining = --picker->ranked_count;
        int32_t best = picker->ranked[remaining];
        for (int i = 0; i < remaining; i++) {
            const int32_t other = picker->ranked[i];
            picker->ranked[i] = int_min(best, other);
            best = int_max(best, other);
        }
        const Move move = picker->generated.moves[(uint32_t)best % MAX_MOVES];
        if (move != picker->table_move && move != picker->killer) {
            return move;
        }
    }
    return MOVE_NONE;
}

static inline Move take_good_noisy(MovePicker *picker) {
    Move move = MOVE_NONE;
    while ((move = take_best(picker)) != MOVE_NONE && picker->mode == PICK_ALL) {
        const int tolerance = noisy_score(picker, move) / GOOD_CAPTURE_SCORE_DIVISOR;
        if (exchange_at_least(&picker->frame->position, move, -tolerance)) {
            break;
        }
        picker->bad_noisy.moves[picker->bad_noisy.count++] = move;
    }
    return move;
}

static inline bool killer_is_playable(const MovePicker *picker) {
    const Frame *frame = picker->frame;
    return frame->killer != MOVE_NONE && frame->killer != picker->table_move &&
           !move_is_noisy(&frame->position, frame->killer) &&
           move_is_legal(&frame->position, frame->killer);
}

Move move_picker_next(MovePicker *picker) {
    Move move = MOVE_NONE;
    switch (picker->stage) {
    case STAGE_TABLE_MOVE:
        picker->stage = STAGE_GENERATE_NOISY;
        if (picker->table_move != MOVE_NONE) {
            return picker->table_move;
        }
        __attribute__((fallthrough));
    case STAGE_GENERATE_NOISY:
        rank_noisy(picker);
        picker->stage = STAGE_GOOD_NOISY;
        __attribute__((fallthrough));
    case STAGE_GOOD_NOISY:
        move = take_good_noisy(picker);
        if (move != MOVE_NONE) {
            return move;
        }
        __attribute__((fallthrough));
    case STAGE_KILLER:
        picker->stage = STAGE_GENERATE_QUIET;
        if (picker->mode == PICK_ALL) {
            picker->discoverers = frame_discoverers(picker->frame);
        }
        if (!picker->skip_quiet && killer_is_playable(picker)) {
            picker->killer = picker->frame->killer;
            return picker->killer;
        }
        __attribute__((fallthrough));
    case STAGE_GENERATE_QUIET:
        if (!picker->skip_quiet) {
            rank_quiet(picker);
        }
        picker->stage = STAGE_QUIET;
        __attribute__((fallthrough));
    case STAGE_QUIET:
        move = picker->skip_quiet ? MOVE_NONE : take_best(picker);
        if (move != MOVE_NONE) {
            return move;
        }
        picker->stage = STAGE_BAD_NOISY;
        __attribute__((fallthrough));
    case STAGE_BAD_NOISY:
        if (picker->bad_taken < picker->bad_noisy.count) {
            return picker->bad_noisy.moves[picker->bad_taken++];
        }
    }
    return MOVE_NONE;
}
