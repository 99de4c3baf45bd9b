#include "eval/kernel.h"

#include <strings.h>

#include "base/numbers.h"

static const Kernel *const KERNELS[] = {
#if defined(__x86_64__)
    &KERNEL_AVX512,
    &KERNEL_AVX2,
#elif defined(__aarch64__)
    &KERNEL_NEON,
#endif
    &KERNEL_SCALAR,
};

const Kernel *kernel_at(size_t index) {
    size_t supported = 0;
    for (size_t i = 0; i < ARRAY_LENGTH(KERNELS); i++) {
        if (KERNELS[i]->is_supported() && supported++ == index) {
            return KERNELS[i];
        }
    }
    return NULL;
}

const Kernel *kernel_find(const char *name, Error *error) {
    for (size_t i = 0; i < ARRAY_LENGTH(KERNELS); i++) {
        const Kernel *kernel = KERNELS[i];
        if (kernel->is_supported() && (name == NULL || strcasecmp(name, kernel->name) == 0)) {
            return kernel;
        }
    }
    error_set(error, "unknown_kernel", "this processor has no kernel \"%s\"; its fastest is %s",
              name, kernel_at(0)->name);
    return NULL;
}
