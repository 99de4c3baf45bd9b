// The trainer's command line.
#ifndef KIBITZ_TRAIN_OPTIONS_H
#define KIBITZ_TRAIN_OPTIONS_H

#include "train/training.h"

typedef struct Options {
    const char *command;
    const char *teacher;
    const char *checkpoint;
    const char *output;
    const char *network;
    int64_t width;
    int64_t king_buckets;
    int64_t positions;
    TrainingPlan plan;
} Options;

extern const char USAGE[];

bool options_parse(int argument_count, char **arguments, Options *options, Error *error);

#endif
