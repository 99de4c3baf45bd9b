// The network's arithmetic, once for each instruction set. All kernels agree bit for bit: sums wrap
// around, so their order does not matter. Rows are aligned to 64 bytes, and their width is a
// multiple of NETWORK_WIDTH_STEP.
#ifndef KIBITZ_EVAL_KERNEL_H
#define KIBITZ_EVAL_KERNEL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

enum {
    KERNEL_MAX_ROWS = 64,
};

typedef struct RowChanges {
    int added_count;
    int removed_count;
    const int16_t *added[KERNEL_MAX_ROWS];
    const int16_t *removed[KERNEL_MAX_ROWS];
} RowChanges;

typedef struct Kernel {
    const char *name;
    bool (*is_supported)(void);
    // out = in + added rows - removed rows. `out` may be `in`.
    void (*update)(int16_t *out, const int16_t *in, const RowChanges *changes, int width);
    // The sum over both accumulators of weight * clip(value)^2. `weights` has two rows.
    int32_t (*output)(const int16_t *ours, const int16_t *theirs, const int16_t *weights,
                      int width);
} Kernel;

// The kernel with this name, or for NULL the fastest. NULL if this processor cannot run it.
const Kernel *kernel_find(const char *name, Error *error);

// The kernels that this processor can run, fastest first; NULL past the last.
const Kernel *kernel_at(size_t index);

extern const Kernel KERNEL_SCALAR;
#if defined(__x86_64__)
extern const Kernel KERNEL_AVX512;
extern const Kernel KERNEL_AVX2;
#elif defined(__aarch64__)
extern const Kernel KERNEL_NEON;
#endif

#endif
