// Lines to the GUI. Each is written whole and at once, from any thread.
#ifndef KIBITZ_UCI_REPLY_H
#define KIBITZ_UCI_REPLY_H

#include <stdio.h>

#include "base/buffer.h"

// The format holds no newline, and the values no text of the user's.
void reply_line(FILE *output, const char *format, ...) __attribute__((format(printf, 2, 3)));

// An `info string`, in which the user's text is made harmless. Does nothing if `output` is NULL.
void reply_note(FILE *output, const char *format, ...) __attribute__((format(printf, 2, 3)));

// The same for each line of `notes`, after `prefix`.
void reply_notes(FILE *output, const char *prefix, const Buffer *notes);

#endif
