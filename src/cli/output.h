// What commands print. Results go to standard output, which they may also write with stdio; notes
// and refusals in words go to standard error, with users' text made harmless.
#ifndef KIBITZ_CLI_OUTPUT_H
#define KIBITZ_CLI_OUTPUT_H

#include <jansson.h>

#include "base/error.h"
#include "cli/arguments.h"

// Prints the buffer as it is. False if the buffer or standard output has failed: then stop work and
// return STATUS_FAILED. The cause is reported for you.
bool output_buffer(const Buffer *text);

// The same, and frees the buffer.
bool output_and_free(Buffer *text);

// Prints the object as one line, and releases it. False as above.
bool output_json(json_t *object);

// Passes on what has been printed, for a reader who waits for each result. False as above.
bool output_flush(void);

// "kibitz: ..." on standard error.
void output_note(const char *format, ...) __attribute__((format(printf, 1, 2)));

// Each line of `notes`, as "kibitz: SOURCE, ..." or, if `source` is NULL, as "kibitz: note: ...".
void output_notes(const char *source, const Buffer *notes);

// Reports refused input or failed work: with --json as {"schema", "error"} on standard output,
// otherwise as "kibitz: SOURCE, line 3, move 12: cause". `source` may be NULL. An error without a
// code stands for failed output, which is reported elsewhere. Returns STATUS_FAILED.
ExitStatus output_refusal(const Arguments *arguments, const char *source, const Error *error);

// The same in words, whatever the flags.
void output_refusal_in_words(const char *source, const Error *error);

// Says what is wrong and where the help is. `command` may be NULL. Returns STATUS_USAGE.
ExitStatus output_usage_error(const Command *command, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

// Whether standard output is a terminal that shows colours, and NO_COLOR is not set.
bool output_wants_color(void);

// For main(): turns `status` into a failure if any output was lost.
ExitStatus output_finish(ExitStatus status);

#endif
