#include "eval/accumulators.h"

#include <stdlib.h>
#include <string.h>

enum {
    LEVEL_COUNT = MAX_LINE_LENGTH + 1,
    VIEWS_PER_COLOR = 2 * NETWORK_KING_SQUARES, // each bucket, mirrored or not
    ROW_ALIGNMENT = 64,
};

typedef struct Placement {
    Piece piece;
    uint8_t square;
} Placement;

// One position on the way from the root, and how it differs from the one before.
typedef struct Level {
    int16_t *sums[COLOR_COUNT];
    Placement added[2];
    Placement removed[2];
    uint8_t added_count;
    uint8_t removed_count;
    uint8_t men;
    bool is_computed[COLOR_COUNT];
    bool has_new_view[COLOR_COUNT]; // so it cannot be derived from the level before
} Level;

// The last board summed under one view. Most of it still stands when the king comes back.
typedef struct CachedBoard {
    int16_t *sums;
    Bitboard by_piece[PIECE_COUNT];
} CachedBoard;

struct Accumulators {
    const Network *network;
    const Kernel *kernel;
    Level *top;
    Level levels[LEVEL_COUNT];
    CachedBoard cache[COLOR_COUNT][VIEWS_PER_COLOR];
    int16_t *rows; // the memory behind every `sums`
};

Accumulators *accumulators_create(const Network *network, const Kernel *kernel) {
    const size_t width = (size_t)network->width;
    const size_t views = 2 * (size_t)network->header->king_bucket_count;
    const size_t row_size = width * sizeof(int16_t);
    Accumulators *stack = calloc(1, sizeof *stack);
    int16_t *row = aligned_alloc(ROW_ALIGNMENT, COLOR_COUNT * (LEVEL_COUNT + views) * row_size);
    if (stack == NULL || row == NULL) {
        free(stack);
        free(row);
        return NULL;
    }
    stack->network = network;
    stack->kernel = kernel;
    stack->top = stack->levels;
    stack->rows = row;
    for (Color color = WHITE; color <= BLACK; color++) {
        for (size_t i = 0; i < LEVEL_COUNT; i++, row += width) {
            stack->levels[i].sums[color] = row;
        }
        for (size_t i = 0; i < views; i++, row += width) {
            stack->cache[color][i].sums = memcpy(row, network->feature_biases, row_size);
        }
    }
    return stack;
}

void accumulators_destroy(Accumulators *stack) {
    if (stack != NULL) {
        free(stack->rows);
        free(stack);
    }
}

static inline NetworkView view_from(const Accumulators *stack, Color color, Square king) {
    return network_view(stack->network->header->king_buckets, color, king);
}

static inline int view_index(NetworkView view) {
    return 2 * view.bucket + (view.square_flip & 1);
}

static inline const int16_t *weight_row(const Network *network, NetworkView view, Piece piece,
                                        Square square) {
    return network->feature_weights +
           (ptrdiff_t)network_feature(view, piece, square) * network->width;
}

void accumulators_reset(Accumulators *stack, const Position *root) {
    stack->top = stack->levels;
    stack->top->men = (uint8_t)position_men_count(root);
    for (Color color = WHITE; color <= BLACK; color++) {
        stack->top->is_computed[color] = false;
        stack->top->has_new_view[color] = true;
    }
    (void)accumulators_evaluate(stack, root);
}

void accumulators_push(Accumulators *stack, const Position *before, Move move) {
    const Color us = before->side_to_move;
    const Square from = move_from(move);
    const Square to = move_destination(move);
    const Piece mover = before->board[from];
    const bool promotes = move_kind(move) == MOVE_PROMOTION;
    // When castling, the "victim" is the rook, which is put back below.
    const Square victim_square = move_capture_square(move);
    const Piece victim = before->board[victim_square];

    Level *level = ++stack->top;
    level->removed[0] = (Placement){mover, (uint8_t)from};
    level->removed[1] = (Placement){victim, (uint8_t)victim_square};
    level->removed_count = victim == NO_PIECE ? 1 : 2;
    level->added[0] =
        (Placement){promotes ? piece_make(us, move_promotion(move)) : mover, (uint8_t)to};
    level->added_count = 1;
    if (move_kind(move) == MOVE_CASTLING) {
        level->added[level->added_count++] =
            (Placement){victim, (uint8_t)castling_rook_target(move)};
    }
    level->men = (uint8_t)(level[-1].men + level->added_count - level->removed_count);
    for (Color color = WHITE; color <= BLACK; color++) {
        level->is_computed[color] = false;
        level->has_new_view[color] = false;
    }
    if (piece_type(mover) == KING) {
        level->has_new_view[us] =
            view_index(view_from(stack, us, from)) != view_index(view_from(stack, us, to));
    }
}

void accumulators_pop(Accumulators *stack) {
    stack->top--;
}

static void rebuild_top(Accumulators *stack, const Position *position, NetworkView view) {
    const Network *network = stack->network;
    CachedBoard *cached = &stack->cache[view.color][view_index(view)];
    RowChanges changes;
    changes.added_count = 0;
    changes.removed_count = 0;
    for (int index = 0; index < PIECE_COUNT; index++) {
        const Piece piece = (Piece)index;
        const Bitboard now = position_pieces(position, piece_color(piece), piece_type(piece));
        for (Bitboard come = now & ~cached->by_piece[piece]; come != 0;) {
            changes.added[changes.added_count++] =
                weight_row(network, view, piece, bitboard_pop(&come));
        }
        for (Bitboard gone = cached->by_piece[piece] & ~now; gone != 0;) {
            changes.removed[changes.removed_count++] =
                weight_row(network, view, piece, bitboard_pop(&gone));
        }
        cached->by_piece[piece] = now;
    }
    stack->kernel->update(cached->sums, cached->sums, &changes, network->width);
    memcpy(stack->top->sums[view.color], cached->sums, (size_t)network->width * sizeof(int16_t));
    stack->top->is_computed[view.color] = true;
}

static inline void derive_level(const Accumulators *stack, Level *level, NetworkView view) {
    const Network *network = stack->network;
    RowChanges changes;
    changes.added_count = level->added_count;
    changes.removed_count = level->removed_count;
    for (int i = 0; i < level->added_count; i++) {
        changes.added[i] = weight_row(network, view, level->added[i].piece, level->added[i].square);
    }
    for (int i = 0; i < level->removed_count; i++) {
        changes.removed[i] =
            weight_row(network, view, level->removed[i].piece, level->removed[i].square);
    }
    stack->kernel->update(level->sums[view.color], level[-1].sums[view.color], &changes,
                          network->width);
    level->is_computed[view.color] = true;
}

static inline void catch_up(Accumulators *stack, const Position *position, Color color) {
    const NetworkView view = view_from(stack, color, position_king(position, color));
    Level *level = stack->top;
    while (!level->is_computed[color]) {
        if (level->has_new_view[color]) {
            rebuild_top(stack, position, view);
            return;
        }
        level--;
    }
    while (level != stack->top) {
        derive_level(stack, ++level, view);
    }
}

void accumulators_catch_up(Accumulators *stack, const Position *position) {
    catch_up(stack, position, WHITE);
    catch_up(stack, position, BLACK);
}

Value accumulators_evaluate(Accumulators *stack, const Position *position) {
    accumulators_catch_up(stack, position);
    const Level *level = stack->top;
    const Color us = position->side_to_move;
    const int64_t logit =
        network_output(stack->network, stack->kernel, level->sums[us],
                       level->sums[color_opponent(us)], network_output_bucket(level->men));
    return int_clamp((int)(logit * VALUE_SIGMOID_SCALE / NETWORK_LOGIT_ONE),
                     -VALUE_EVALUATION_LIMIT, VALUE_EVALUATION_LIMIT);
}
