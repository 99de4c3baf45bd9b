// Notes tell the user, one to a line, what was mended or passed over.
#ifndef KIBITZ_BASE_NOTES_H
#define KIBITZ_BASE_NOTES_H

#include "base/buffer.h"

// Adds one line to `notes`, unless it is NULL. It is cut to the length of an error's message.
void notes_add(Buffer *notes, const char *format, ...) __attribute__((format(printf, 2, 3)));

#endif
