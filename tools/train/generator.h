// Makes training records: it plays fast games against itself, samples the calm positions that its
// searches evaluate, and has the teacher label them. One thread may use a generator.
#ifndef KIBITZ_TRAIN_GENERATOR_H
#define KIBITZ_TRAIN_GENERATOR_H

#include <stddef.h>

#include "train/record.h"
#include "train/teacher.h"

typedef struct Generator Generator;

// Which positions are drawn.
typedef struct Mix {
    const char *player; // a network file, "classical", or NULL for the embedded network
    int move_nodes;     // searched for each move of a game
    int thinning;       // one evaluated position in so many is looked at; 0 for game positions only
    int wander;         // each sample strays by up to so many random calm moves and trades
} Mix;

Generator *generator_create(const Teacher *teacher, const Mix *mix, Error *error);
void generator_destroy(Generator *generator);

// Fills `records`. The same seed and mix give the same records.
void generator_fill(Generator *generator, uint64_t seed, Record *records, size_t count);

#endif
