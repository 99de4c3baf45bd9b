// Hands out a node's legal moves, likeliest to cut off first, generating them only when needed.
#ifndef KIBITZ_SEARCH_MOVE_PICKER_H
#define KIBITZ_SEARCH_MOVE_PICKER_H

#include "search/history.h"

typedef enum PickerStage {
    STAGE_TABLE_MOVE,
    STAGE_GENERATE_NOISY,
    STAGE_GOOD_NOISY,
    STAGE_KILLER,
    STAGE_GENERATE_QUIET,
    STAGE_QUIET,
    STAGE_BAD_NOISY,
} PickerStage;

typedef enum PickerMode {
    PICK_ALL,        // noisy moves that lose material come last
    PICK_NOISY_ONLY, // in one run, whatever they lose
} PickerMode;

typedef struct MovePicker {
    History *history;
    const Frame *frame;
    PickerMode mode;
    PickerStage stage;
    bool skip_quiet; // set it to get no further quiet moves
    Move table_move;
    Move killer;
    Bitboard discoverers; // see frame_discoverers(); none before the quiet moves' turn
    int ranked_count;
    int bad_taken;
    int32_t ranked[MAX_MOVES]; // score * MAX_MOVES + index into `generated`, for the moves left
    MoveList generated;
    MoveList bad_noisy;
} MovePicker;

// `table_move` must be legal or MOVE_NONE.
void move_picker_init(MovePicker *picker, History *history, const Frame *frame, PickerMode mode,
                      Move table_move);

// Each move once, then MOVE_NONE.
Move move_picker_next(MovePicker *picker);

#endif
