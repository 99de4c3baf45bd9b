// A child program, spoken to line by line. No shell is involved and no call outlasts its deadline,
// which is a reading of clock_now_ms(). Any thread may start one; one at a time may use it.
#ifndef KIBITZ_BASE_PROCESS_H
#define KIBITZ_BASE_PROCESS_H

#include <stddef.h>

#include "base/error.h"

enum {
    PROCESS_LINE_LIMIT = 16384, // bytes; a line that does not fit is skipped whole
};

typedef struct Process Process;

typedef enum ProcessResult {
    PROCESS_OK,
    PROCESS_TIMED_OUT,
    PROCESS_CLOSED, // it exited, or closed its end
} ProcessResult;

typedef struct ProcessEnd {
    char text[96]; // such as "exited with status 3"
} ProcessEnd;

// `arguments` begins with the program and ends with NULL. A name without a slash is looked up on
// PATH and then in /usr/games. The child's standard error is discarded. It has a process group of
// its own, so Ctrl-C does not reach it.
Process *process_start(const char *const *arguments, Error *error);

// Sends the bytes. A child that has gone gives PROCESS_CLOSED, never SIGPIPE.
ProcessResult process_write(Process *process, const char *bytes, size_t length, int64_t deadline);

// The next line without its LF or CRLF, which the caller may alter until the next call. Past the
// deadline it still gives what has already arrived, so a loop must watch the clock itself.
ProcessResult process_read_line(Process *process, int64_t deadline, char **line);

// Closes the child's input, gives it `grace_ms` to exit, kills its group, and frees `process`.
// Accepts NULL.
ProcessEnd process_finish(Process *process, int grace_ms);

#endif
