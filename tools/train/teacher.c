#include "train/teacher.h"

#include <stdalign.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "eval/kernel.h"

enum {
    FILE_VERSION = 0x7AF32F20,
    FILE_HASH = 0x1C102EF2,
    FILE_SIZE_LIMIT = 64 << 20,
    WIDTH = 1024,
    KING_PLANE = 10, // both kings share it
    FEATURES_PER_KING = (KING_PLANE + 1) * SQUARE_COUNT,
    FEATURE_COUNT = 32 * FEATURES_PER_KING,
    STACK_COUNT = 8,
    FIRST_OUTPUTS = 16,
    FIRST_HIDDEN = FIRST_OUTPUTS - 1, // the last output skips the later layers
    SECOND_SIZE = 32,
    ACTIVATION_MAX = 127,
    WEIGHT_SHIFT = 6,
    SQUARE_SHIFT = 19,
    SKIP_NUMERATOR = 9600,
    SKIP_DENOMINATOR = 8128,
    OUTPUT_DIVISOR = 16,
};

// The layers after the accumulators, exactly as they lie in the file.
typedef struct LayerStack {
    uint32_t hash;
    int32_t first_biases[FIRST_OUTPUTS];
    int8_t first_weights[FIRST_OUTPUTS][WIDTH];
    int32_t second_biases[SECOND_SIZE];
    int8_t second_weights[SECOND_SIZE][SECOND_SIZE];
    int32_t output_bias;
    int8_t output_weights[SECOND_SIZE];
} LayerStack;

// The file from its first bias to its end.
struct Teacher {
    alignas(64) int16_t biases[WIDTH];
    int16_t weights[FEATURE_COUNT][WIDTH];
    int32_t material[FEATURE_COUNT][STACK_COUNT];
    LayerStack stacks[STACK_COUNT];
};

typedef struct Sums {
    alignas(64) int16_t values[WIDTH];
    int32_t material[STACK_COUNT];
    Bitboard by_piece[PIECE_COUNT]; // the board that they stand for
} Sums;

struct TeacherCache {
    Sums by_king[COLOR_COUNT][SQUARE_COUNT];
    const Teacher *teacher;
    const Kernel *kernel;
};

static Teacher *parse_teacher(const Buffer *file, const char *path, Error *error) {
    struct {
        uint32_t version;
        uint32_t hash;
        uint32_t description_length;
    } header = {0};
    if (file->length >= sizeof header) {
        memcpy(&header, file->data, sizeof header);
    }
    const size_t start = sizeof header + header.description_length + sizeof(uint32_t);
    const size_t size = offsetof(Teacher, stacks) + STACK_COUNT * sizeof(LayerStack);
    if (header.version != FILE_VERSION || header.hash != FILE_HASH ||
        file->length != start + size) {
        error_set(error, "bad_teacher", "%s is not a whole network of Stockfish 15.1", path);
        return NULL;
    }
    Teacher *teacher = memory_map(sizeof *teacher);
    if (teacher == NULL) {
        error_out_of_memory(error);
        return NULL;
    }
    return memcpy(teacher, file->data + start, size);
}

Teacher *teacher_load(const char *path, Error *error) {
    Buffer file = {0};
    Teacher *teacher =
        file_read(path, FILE_SIZE_LIMIT, &file, error) ? parse_teacher(&file, path, error) : NULL;
    buffer_free(&file);
    return teacher;
}

void teacher_destroy(Teacher *teacher) {
    memory_unmap(teacher, sizeof *teacher);
}

TeacherCache *teacher_cache_create(const Teacher *teacher) {
    TeacherCache *cache = memory_map(sizeof *cache);
    if (cache == NULL) {
        return NULL;
    }
    cache->teacher = teacher;
    cache->kernel = kernel_at(0);
    for (Color color = WHITE; color <= BLACK; color++) {
        for (Square king = A1; king <= H8; king++) {
            memcpy(cache->by_king[color][king].values, teacher->biases, sizeof teacher->biases);
        }
    }
    return cache;
}

void teacher_cache_destroy(TeacherCache *cache) {
    memory_unmap(cache, sizeof *cache);
}

static int feature_index(Color color, Square king, Piece piece, Square square) {
    const int flip = (color == BLACK ? A8 : 0) ^ (square_file(king) < FILE_E ? H1 : 0);
    const int bucket = 4 * (RANK_8 - square_rank(king ^ flip)) + FILE_H - square_file(king ^ flip);
    const int plane = int_min((int)(piece ^ color), KING_PLANE);
    return bucket * FEATURES_PER_KING + plane * SQUARE_COUNT + (square ^ flip);
}

static const Sums *update_sums(TeacherCache *cache, const Position *position, Color color) {
    const Teacher *teacher = cache->teacher;
    const Square king = position_king(position, color);
    Sums *sums = &cache->by_king[color][king];
    RowChanges changes;
    changes.added_count = 0;
    changes.removed_count = 0;
    for (int index = 0; index < PIECE_COUNT; index++) {
        const Piece piece = (Piece)index;
        const Bitboard now = position_pieces(position, piece_color(piece), piece_type(piece));
        for (Bitboard changed = now ^ sums->by_piece[piece]; changed != 0;) {
            const Square square = bitboard_pop(&changed);
            const int feature = feature_index(color, king, piece, square);
            const int sign = bitboard_has(now, square) ? 1 : -1;
            if (sign > 0) {
                changes.added[changes.added_count++] = teacher->weights[feature];
            } else {
                changes.removed[changes.removed_count++] = teacher->weights[feature];
            }
            for (int stack = 0; stack < STACK_COUNT; stack++) {
                sums->material[stack] += sign * teacher->material[feature][stack];
            }
        }
        sums->by_piece[piece] = now;
    }
    cache->kernel->update(sums->values, sums->values, &changes, WIDTH);
    return sums;
}

static inline uint8_t clip(int value) {
    return (uint8_t)int_clamp(value, 0, ACTIVATION_MAX);
}

static void multiply_halves(const int16_t *restrict values, uint8_t *restrict products) {
    for (int i = 0; i < WIDTH / 2; i++) {
        products[i] = (uint8_t)((uint16_t)(clip(values[i]) * clip(values[i + WIDTH / 2])) >> 7);
    }
}

static inline int32_t dot(const uint8_t *inputs, const int8_t *weights, int count) {
    int32_t sum = 0;
    for (int i = 0; i < count; i++) {
        sum += inputs[i] * weights[i];
    }
    return sum;
}

static int32_t run_stack(const LayerStack *stack, const uint8_t *inputs) {
    uint8_t first[SECOND_SIZE] = {0};
    for (int i = 0; i < FIRST_HIDDEN; i++) {
        const int64_t sum = stack->first_biases[i] + dot(inputs, stack->first_weights[i], WIDTH);
        first[i] = clip((int)((sum * sum) >> SQUARE_SHIFT));
        first[FIRST_HIDDEN + i] = clip((int)(sum >> WEIGHT_SHIFT));
    }
    uint8_t second[SECOND_SIZE];
    for (int i = 0; i < SECOND_SIZE; i++) {
        second[i] =
            clip((stack->second_biases[i] + dot(first, stack->second_weights[i], SECOND_SIZE)) >>
                 WEIGHT_SHIFT);
    }
    const int64_t skip =
        stack->first_biases[FIRST_HIDDEN] + dot(inputs, stack->first_weights[FIRST_HIDDEN], WIDTH);
    return stack->output_bias + dot(second, stack->output_weights, SECOND_SIZE) +
           (int32_t)(skip * SKIP_NUMERATOR / SKIP_DENOMINATOR);
}

int teacher_evaluate(TeacherCache *cache, const Position *position) {
    const Sums *ours = update_sums(cache, position, position->side_to_move);
    const Sums *theirs = update_sums(cache, position, color_opponent(position->side_to_move));
    const int stack = (position_men_count(position) - 1) / 4;

    alignas(64) uint8_t inputs[WIDTH];
    multiply_halves(ours->values, inputs);
    multiply_halves(theirs->values, inputs + WIDTH / 2);
    const int32_t material = (ours->material[stack] - theirs->material[stack]) / 2;
    return (material + run_stack(&cache->teacher->stacks[stack], inputs)) / OUTPUT_DIVISOR;
}
