#include "eval/kernel.h"

#if defined(__aarch64__)

#include <arm_neon.h>

#include "eval/network.h"

#define KERNEL_TARGET

typedef uint16_t Lanes __attribute__((vector_size(16), may_alias));
typedef uint32_t Sums __attribute__((vector_size(16)));

static bool is_supported(void) {
    return true; // every 64-bit Arm processor has NEON
}

KERNEL_TARGET static inline Lanes clip(Lanes values) {
    const int16x8_t positive = vmaxq_s16((int16x8_t)values, vdupq_n_s16(0));
    return (Lanes)vminq_s16(positive, vdupq_n_s16(NETWORK_ACTIVATION_ONE));
}

KERNEL_TARGET static inline Sums multiply_add(Sums sums, Lanes a, Lanes b) {
    const int32x4_t low =
        vmlal_s16((int32x4_t)sums, vget_low_s16((int16x8_t)a), vget_low_s16((int16x8_t)b));
    return (Sums)vmlal_high_s16(low, (int16x8_t)a, (int16x8_t)b);
}

KERNEL_TARGET static inline int32_t total(Sums sums) {
    return (int32_t)vaddvq_u32((uint32x4_t)sums);
}

#include "eval/kernel_vector.inc"

const Kernel KERNEL_NEON = {"neon", is_supported, update, output};

#endif
