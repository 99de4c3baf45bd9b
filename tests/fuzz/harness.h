// What the fuzz targets share.
#ifndef KIBITZ_TESTS_FUZZ_HARNESS_H
#define KIBITZ_TESTS_FUZZ_HARNESS_H

#include <stdlib.h>

#include "base/error.h"
#include "chess/game.h"

// Unlike assert(), it stays in every build.
#define EXPECT(condition) ((condition) ? (void)0 : fuzz_fail(#condition, __FILE__, __LINE__))

_Noreturn void fuzz_fail(const char *condition, const char *file, int line);

// A refusal must have a code and a message.
void fuzz_expect_reason(const Error *error);

// A position with pins, castling, captures, en passant and a promotion to choose from.
Game fuzz_busy_game(void);

// A file in a folder of its own, for the parsers that take a path.
typedef struct ScratchFile {
    char folder[64];
    char path[128];
} ScratchFile;

ScratchFile scratch_file_create(const char *name, const void *bytes, size_t size);
void scratch_file_remove(const ScratchFile *file);

#endif
