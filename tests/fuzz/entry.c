// libFuzzer's way in. The build makes one program for each target, whose name is CHOSEN_TARGET.
#include <stdint.h>
#include <string.h>

#include "fuzz/harness.h"
#include "fuzz/targets.h"

#ifndef CHOSEN_TARGET
#define CHOSEN_TARGET fuzz_position
#endif

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's name
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    // No more than is needed, so that the sanitizer sees any read past the end.
    char *input = calloc(size + 1, 1);
    EXPECT(input != NULL);
    memcpy(input, data, size);
    CHOSEN_TARGET(input, size);
    free(input);
    return 0;
}
// NOLINTEND(readability-identifier-naming)
