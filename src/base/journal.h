// Results saved one by one, each under a key, so that a run that is killed at any moment can go on.
// docs/review.md gives the format. Any thread may call journal_find() and journal_add().
#ifndef KIBITZ_BASE_JOURNAL_H
#define KIBITZ_BASE_JOURNAL_H

#include "base/buffer.h"
#include "base/error.h"

typedef struct Journal Journal;

// Opens or makes the file, and locks it. `settings` is one line that says how results are made.
// If the file was made with others, the error is settings_changed, unless `restart` empties it.
// A file that is no journal is never changed.
Journal *journal_open(const char *path, const char *settings, bool restart, Error *error);

// Accepts NULL.
void journal_close(Journal *journal);

// How many results earlier runs left, and how many of those nobody has asked for.
int64_t journal_saved_count(const Journal *journal);
int64_t journal_unused_count(const Journal *journal);

bool journal_is_empty(const Journal *journal);

// Replaces `result` with what an earlier run saved. False if there is nothing.
bool journal_find(Journal *journal, uint64_t key, Buffer *result);

bool journal_add(Journal *journal, uint64_t key, const Buffer *result, Error *error);

#endif
