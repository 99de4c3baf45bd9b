// The kernel in plain C: the definition that the others must match.
#include "eval/kernel.h"

#include <string.h>

#include "eval/network.h"

static bool is_supported(void) {
    return true;
}

static void update(int16_t *out, const int16_t *in, const RowChanges *changes, int width) {
    memmove(out, in, (size_t)width * sizeof *out);
    for (int row = 0; row < changes->added_count; row++) {
        for (int i = 0; i < width; i++) {
            out[i] = (int16_t)(out[i] + changes->added[row][i]);
        }
    }
    for (int row = 0; row < changes->removed_count; row++) {
        for (int i = 0; i < width; i++) {
            out[i] = (int16_t)(out[i] - changes->removed[row][i]);
        }
    }
}

static uint32_t weigh(const int16_t *values, const int16_t *weights, int width) {
    uint32_t sum = 0;
    for (int i = 0; i < width; i++) {
        const int16_t activation = (int16_t)int_clamp(values[i], 0, NETWORK_ACTIVATION_ONE);
        sum += (uint32_t)((int16_t)(activation * weights[i]) * activation);
    }
    return sum;
}

static int32_t output(const int16_t *ours, const int16_t *theirs, const int16_t *weights,
                      int width) {
    return (int32_t)(weigh(ours, weights, width) + weigh(theirs, weights + width, width));
}

const Kernel KERNEL_SCALAR = {"scalar", is_supported, update, output};
