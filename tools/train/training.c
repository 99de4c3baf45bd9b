#include "train/training.h"

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"
#include "base/thread.h"
#include "train/backprop.h"

enum {
    THREAD_COUNT = 2,
    SLICE_RECORDS = 32768, // what a thread generates at a time, from one seed
    MOST_ROUND_SLICES = 64,
    LEAST_ROUNDS_IN_RING = 8,
    STARTING_FILL_DIVISOR = 8, // training starts when this part of the ring is filled
    UNSEEN_RECORDS = 1 << 17,
    WARM_UP_STEPS = 300,
};

static const double FINAL_RATE_SHARE = 0.005;

typedef struct Producer {
    Training *training;
    Generator *generator;
} Producer;

struct Training {
    TrainingPlan plan;
    Model *model;
    Backprop *backprop;
    uint64_t step;
    Random random;
    Producer producers[THREAD_COUNT];

    Record *ring;
    size_t ring_size;
    size_t produced; // ever; the ring holds the last of them

    Record *fresh; // this round's records, which join the ring when it ends
    size_t round_slices;
    uint64_t round_seed;
    atomic_size_t next_slice;

    Record *drawn; // a batch as it was drawn
    Record *batch; // and in the order in which it is used
};

static size_t round_records(const Training *training) {
    return training->round_slices * SLICE_RECORDS;
}

static void produce_slices(void *argument) {
    const Producer *producer = argument;
    Training *training = producer->training;
    size_t slice = 0;
    while ((slice = atomic_fetch_add(&training->next_slice, 1)) < training->round_slices) {
        Random seeds = {training->round_seed + slice};
        generator_fill(producer->generator, random_next(&seeds),
                       training->fresh + slice * SLICE_RECORDS, SLICE_RECORDS);
    }
}

static size_t king_pair(const Training *training, const Record *record) {
    const uint8_t *buckets = training->model->network.header->king_buckets;
    const int ours = network_view(buckets, WHITE, record->kings[WHITE]).bucket;
    const int theirs = network_view(buckets, BLACK, record->kings[BLACK]).bucket;
    return (size_t)int_min(ours, theirs) * NETWORK_KING_SQUARES + (size_t)int_max(ours, theirs);
}

// The batch is grouped by king buckets, so that the weights in use stay in the cache.
static void draw_batch(Training *training) {
    const size_t count = training->plan.batch_size;
    const size_t filled =
        training->produced < training->ring_size ? training->produced : training->ring_size;
    for (size_t i = 0; i < count; i++) {
        training->drawn[i] = training->ring[random_below(&training->random, filled)];
    }
    size_t starts[NETWORK_KING_SQUARES * NETWORK_KING_SQUARES + 1] = {0};
    for (size_t i = 0; i < count; i++) {
        starts[king_pair(training, &training->drawn[i]) + 1]++;
    }
    for (size_t pair = 1; pair < ARRAY_LENGTH(starts); pair++) {
        starts[pair] += starts[pair - 1];
    }
    for (size_t i = 0; i < count; i++) {
        training->batch[starts[king_pair(training, &training->drawn[i])]++] = training->drawn[i];
    }
}

static float learning_rate(const Training *training) {
    const double progress = (double)training->step / (double)training->plan.total_steps;
    const double share = FINAL_RATE_SHARE + (1 - FINAL_RATE_SHARE) * (1 + cos(M_PI * progress)) / 2;
    return training->plan.learning_rate *
           (float)(share * fmin((double)training->step / WARM_UP_STEPS, 1));
}

// Returns the mean loss.
static double train_steps(Training *training, uint64_t steps) {
    double loss = 0;
    for (uint64_t i = 0; i < steps; i++) {
        draw_batch(training);
        loss += backprop_run(training->backprop, training->batch, training->plan.batch_size) /
                (double)steps;
        training->step++;
        model_step(training->model, learning_rate(training), training->step);
    }
    return loss;
}

static double run_round(Training *training, uint64_t steps) {
    training->round_seed = random_next(&training->random);
    atomic_store(&training->next_slice, 0);
    Thread helper;
    const bool has_helper = thread_start(&helper, produce_slices, &training->producers[1]);
    const double loss = train_steps(training, steps);
    produce_slices(&training->producers[0]);
    if (has_helper) {
        thread_join(&helper);
    }
    memcpy(training->ring + training->produced % training->ring_size, training->fresh,
           round_records(training) * sizeof(Record));
    training->produced += round_records(training);
    return loss;
}

RoundReport training_run_round(Training *training) {
    const uint64_t samples = round_records(training) * (uint64_t)training->plan.reuse;
    const uint64_t full = (samples + training->plan.batch_size - 1) / training->plan.batch_size;
    const uint64_t left = training->plan.total_steps - training->step;
    const double loss = run_round(training, full < left ? full : left);
    const size_t unseen =
        round_records(training) < UNSEEN_RECORDS ? round_records(training) : UNSEEN_RECORDS;
    return (RoundReport){training->step, loss,
                         network_loss(&training->model->network, training->fresh, unseen)};
}

static bool acquire_parts(Training *training, const Teacher *teacher, Error *error) {
    for (int i = 0; i < THREAD_COUNT; i++) {
        training->producers[i] =
            (Producer){training, generator_create(teacher, &training->plan.mix, error)};
        if (training->producers[i].generator == NULL) {
            return false;
        }
    }
    training->backprop = backprop_create(training->model);
    training->ring = memory_map(training->ring_size * sizeof(Record));
    training->fresh = memory_map(round_records(training) * sizeof(Record));
    training->drawn = calloc(training->plan.batch_size, sizeof(Record));
    training->batch = calloc(training->plan.batch_size, sizeof(Record));
    return (training->backprop != NULL && training->ring != NULL && training->fresh != NULL &&
            training->drawn != NULL && training->batch != NULL) ||
           error_out_of_memory(error);
}

Training *training_create(const Teacher *teacher, Model *model, const TrainingPlan *plan,
                          uint64_t step, Error *error) {
    Training *training = calloc(1, sizeof *training);
    if (training == NULL) {
        error_out_of_memory(error);
        return NULL;
    }
    training->plan = *plan;
    training->model = model;
    training->step = step;
    // A resumed run must not replay the records of its start.
    training->random = (Random){plan->seed};
    training->random = (Random){random_next(&training->random) + step};
    const int slices = (int)(plan->ring_records / SLICE_RECORDS / LEAST_ROUNDS_IN_RING);
    training->round_slices = (size_t)int_clamp(slices, 1, MOST_ROUND_SLICES);
    const size_t rounds =
        (plan->ring_records + round_records(training) - 1) / round_records(training);
    training->ring_size = rounds * round_records(training);
    if (!acquire_parts(training, teacher, error)) {
        training_destroy(training);
        return NULL;
    }
    while (training->produced * STARTING_FILL_DIVISOR < training->ring_size) {
        run_round(training, 0);
    }
    return training;
}

void training_destroy(Training *training) {
    if (training == NULL) {
        return;
    }
    for (int i = 0; i < THREAD_COUNT; i++) {
        generator_destroy(training->producers[i].generator);
    }
    backprop_destroy(training->backprop);
    memory_unmap(training->ring, training->ring_size * sizeof(Record));
    memory_unmap(training->fresh, round_records(training) * sizeof(Record));
    free(training->drawn);
    free(training->batch);
    free(training);
}
