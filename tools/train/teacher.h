// The teacher: Stockfish 15.1's network (CC0), read from the file that its `export_net` writes and
// evaluated in process. Only the trainer uses it.
#ifndef KIBITZ_TRAIN_TEACHER_H
#define KIBITZ_TRAIN_TEACHER_H

#include "base/error.h"
#include "chess/position.h"

enum {
    TEACHER_UNITS_PER_VALUE = 2,
};

// The weights, which threads may share.
typedef struct Teacher Teacher;

// One thread's running sums. They make each position cost only its difference from a recent one.
typedef struct TeacherCache TeacherCache;

Teacher *teacher_load(const char *path, Error *error);
void teacher_destroy(Teacher *teacher);

// NULL if memory runs out.
TeacherCache *teacher_cache_create(const Teacher *teacher);
void teacher_cache_destroy(TeacherCache *cache);

// The network's raw output in the teacher's units, for the side to move.
int teacher_evaluate(TeacherCache *cache, const Position *position);

#endif
