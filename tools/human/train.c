#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/random.h"
#include "commands.h"
#include "human/weights_file.h"
#include "learner.h"

#define PEAK_LEARNING_RATE 0.002
#define MOST_WARM_UP_SHARE 0.1
// Users often have only a FEN, or only a move or two, and many FENs carry no move number.
#define NO_HISTORY_SHARE 0.15
#define SHORT_HISTORY_SHARE 0.05

enum {
    BATCH_SIZE = 512,
    WARM_UP_SAMPLES = 100 * BATCH_SIZE,
    DEFAULT_PASSES = 3,
    POOL_BLOCKS = 4096,  // shuffled together; 256 MB
    MOST_IN_BLOCK = 640, // samples with a single move each
    SAMPLES_PER_REPORT = 500000,
};

typedef struct Pool {
    CacheBlock blocks[POOL_BLOCKS];
    const char *samples[POOL_BLOCKS * MOST_IN_BLOCK];
    size_t sample_count;
} Pool;

typedef struct Training {
    CacheFile files[TRAINING_PARTS];
    int64_t block_count; // of both files
    int64_t next_block;  // counts through all passes
    Pool *pool;
    Learner *learner;
    Random random;
    int64_t studied;
    int64_t total;
    double surprise; // summed since the last report
} Training;

// A pass visits every block once, in a scattered order that needs no memory: it strides through
// them by a prime that is larger than any cache's count of blocks.
static int64_t scattered_block(const Training *training, int64_t step) {
    static const uint64_t STRIDE = 2654435761U;
    const uint64_t count = (uint64_t)training->block_count;
    Random offset = {(uint64_t)step / count};
    return (int64_t)(((uint64_t)step % count * STRIDE + random_below(&offset, count)) % count);
}

static bool fill_pool(Training *training, Error *error) {
    Pool *pool = training->pool;
    pool->sample_count = 0;
    for (int i = 0; i < POOL_BLOCKS && i < training->block_count; i++) {
        const int64_t index = scattered_block(training, training->next_block++);
        const int64_t in_first = training->files[0].block_count;
        CacheBlock *block = &pool->blocks[i];
        if (!cache_read(&training->files[index >= in_first],
                        index >= in_first ? index - in_first : index, block, error)) {
            return false;
        }
        for (size_t at = 0; at < block->used; at += sample_size(block->bytes + at)) {
            const size_t place = random_below(&training->random, pool->sample_count + 1);
            pool->samples[pool->sample_count++] = pool->samples[place];
            pool->samples[place] = block->bytes + at;
        }
    }
    return true;
}

static void forget_at_random(Random *random, Situation *situation) {
    const double draw = random_unit(random);
    if (draw < NO_HISTORY_SHARE) {
        recent_truncate(&situation->recent, 0);
    } else if (draw < NO_HISTORY_SHARE + SHORT_HISTORY_SHARE) {
        recent_truncate(&situation->recent, 1 + (int)random_below(random, RECENT_PLIES - 1));
    }
    if (draw < NO_HISTORY_SHARE / 3) {
        situation->position.fullmove_number = 1;
    }
}

static void study(Training *training, const char *packed) {
    Sample sample;
    sample_unpack(packed, &sample);
    forget_at_random(&training->random, &sample.situation);
    training->surprise -= log(learner_study(training->learner, &sample));
    const int64_t studied = ++training->studied;
    if (studied % BATCH_SIZE == 0) {
        const double warm_up = fmin(WARM_UP_SAMPLES, MOST_WARM_UP_SHARE * (double)training->total);
        const double warmth = fmin((double)studied / warm_up, 1);
        const double remaining = 1 - (double)studied / (double)training->total;
        learner_step(training->learner, (float)(PEAK_LEARNING_RATE * warmth * remaining));
    }
    if (studied % SAMPLES_PER_REPORT == 0) {
        fprintf(stderr, "%lld of %lld samples: loss %.4f\n", (long long)studied,
                (long long)training->total, training->surprise / SAMPLES_PER_REPORT);
        training->surprise = 0;
    }
}

static bool write_model(const Training *training, const char *path, Error *error) {
    Buffer file = {0};
    scorer_weights_encode(learner_weights(training->learner), &file);
    const bool is_written = file.failed
                                ? error_out_of_memory(error)
                                : file_write_atomically(path, file.data, file.length, error);
    buffer_free(&file);
    return is_written;
}

static bool open_halves(const Options *options, Training *training, Error *error) {
    static const char *const NAMES[TRAINING_PARTS] = {"a", "b"};
    for (int half = 0; half < TRAINING_PARTS; half++) {
        const bool is_used = options->half == NULL || strcmp(options->half, NAMES[half]) == 0;
        if (is_used && !cache_open(&training->files[half], options->cache,
                                   (Part)(PART_HALF_A + half), "rb", error)) {
            return false;
        }
        training->block_count += training->files[half].block_count;
    }
    return training->block_count > 0 ||
           error_set(error, "bad_cache", "%s holds no training games", options->cache);
}

static bool run_training(const Options *options, Training *training, Error *error) {
    if (!open_halves(options, training, error)) {
        return false;
    }
    const Pool *pool = training->pool;
    do {
        if (!fill_pool(training, error)) {
            return false;
        }
        if (training->total == 0) {
            const double per_block =
                floor((double)pool->sample_count / (double)training->next_block);
            training->total = DEFAULT_PASSES * (int64_t)per_block * training->block_count;
        }
        for (size_t i = 0; i < pool->sample_count && training->studied < training->total; i++) {
            study(training, pool->samples[i]);
        }
    } while (training->studied < training->total);
    return write_model(training, options->output, error);
}

bool train(const Options *options, Error *error) {
    if (options->output == NULL) {
        return error_set(error, "usage", "train needs --output");
    }
    Training training = {.pool = memory_map(sizeof(Pool)),
                         .learner = learner_create((uint64_t)options->seed),
                         .random = {~(uint64_t)options->seed},
                         .total = options->samples};
    const bool is_done = training.pool == NULL || training.learner == NULL
                             ? error_out_of_memory(error)
                             : run_training(options, &training, error);
    for (int half = 0; half < TRAINING_PARTS; half++) {
        cache_close(&training.files[half]);
    }
    learner_destroy(training.learner);
    memory_unmap(training.pool, sizeof(Pool));
    return is_done;
}
