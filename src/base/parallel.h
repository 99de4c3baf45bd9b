// Runs independent tasks on several threads.
#ifndef KIBITZ_BASE_PARALLEL_H
#define KIBITZ_BASE_PARALLEL_H

// Calls `task` once for each index below `count`, on at most `threads` threads, the caller's among
// them, and returns when all are done. If the system refuses a thread, the others do its share.
void parallel_run(void (*task)(void *context, int index), void *context, int count, int threads);

#endif
