// Errors as values. A function that can fail returns false (or NULL) and fills the caller's Error.
#ifndef KIBITZ_BASE_ERROR_H
#define KIBITZ_BASE_ERROR_H

#include <stdbool.h>
#include <stdint.h>

enum {
    ERROR_MESSAGE_SIZE = 512,
    ERROR_TOKEN_SIZE = 64,
};

typedef struct Error {
    const char *code; // a snake_case literal; scripts rely on it, so never rename one
    char message[ERROR_MESSAGE_SIZE]; // the cause, in words for the user
    int64_t line;                     // line of the input, from 1; 0 if there is none
    int move;                         // move number in the game; 0 if there is none
    char token[ERROR_TOKEN_SIZE];     // the offending text; empty if there is none
} Error;

// Records a cause and clears the place. `error` may be NULL. Text that is too long is cut between
// UTF-8 characters. Always returns false, so that a caller can write `return error_set(...)`.
bool error_set(Error *error, const char *code, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

// Records that memory ran out, and returns false.
bool error_out_of_memory(Error *error);

#endif
