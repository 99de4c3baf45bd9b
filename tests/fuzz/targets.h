// One target for each of our parsers. A target takes any bytes, and aborts if the parser breaks a
// promise. libFuzzer drives them through entry.c, and test_inputs.c replays what has been kept.
#ifndef KIBITZ_TESTS_FUZZ_TARGETS_H
#define KIBITZ_TESTS_FUZZ_TARGETS_H

#include <stddef.h>

// `input` has `size` bytes, and a NUL after them.
#define FUZZ_TARGET(name) void fuzz_##name(const char *input, size_t size);
#include "fuzz/targets.def"
#undef FUZZ_TARGET

#endif
