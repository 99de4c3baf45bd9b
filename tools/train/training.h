// A training run, in rounds. In each, one thread trains on random draws from a ring of recent
// records while another makes the next ones; whichever is free first helps with those. The result
// does not depend on their timing.
#ifndef KIBITZ_TRAIN_TRAINING_H
#define KIBITZ_TRAIN_TRAINING_H

#include "train/generator.h"
#include "train/model.h"

typedef struct Training Training;

typedef struct TrainingPlan {
    Mix mix;
    uint64_t seed;
    uint64_t total_steps; // the learning rate falls by a cosine over these
    size_t batch_size;    // samples in a step
    float learning_rate;  // at its peak
    int reuse;            // samples drawn for each new record
    size_t ring_records;
} TrainingPlan;

typedef struct RoundReport {
    uint64_t step;
    double training_loss;
    double unseen_loss; // on records that have not been trained on yet
} RoundReport;

// Begins after `step` steps, and fills enough of the ring to start. The teacher and the model must
// outlive the training.
Training *training_create(const Teacher *teacher, Model *model, const TrainingPlan *plan,
                          uint64_t step, Error *error);
void training_destroy(Training *training);

RoundReport training_run_round(Training *training);

#endif
