#include "eval/kernel.h"

#if defined(__x86_64__)

#include <immintrin.h>

#include "eval/network.h"

#define KERNEL_TARGET __attribute__((target("avx2")))

typedef uint16_t Lanes __attribute__((vector_size(32), may_alias));
typedef uint32_t Sums __attribute__((vector_size(32)));

static bool is_supported(void) {
    return __builtin_cpu_supports("avx2");
}

KERNEL_TARGET static inline Lanes clip(Lanes values) {
    const __m256i positive = _mm256_max_epi16((__m256i)values, _mm256_setzero_si256());
    return (Lanes)_mm256_min_epi16(positive, _mm256_set1_epi16(NETWORK_ACTIVATION_ONE));
}

KERNEL_TARGET static inline Sums multiply_add(Sums sums, Lanes a, Lanes b) {
    return sums + (Sums)_mm256_madd_epi16((__m256i)a, (__m256i)b);
}

KERNEL_TARGET static inline int32_t total(Sums sums) {
    __m128i folded = _mm_add_epi32(_mm256_castsi256_si128((__m256i)sums),
                                   _mm256_extracti128_si256((__m256i)sums, 1));
    folded = _mm_hadd_epi32(folded, folded);
    return _mm_cvtsi128_si32(_mm_hadd_epi32(folded, folded));
}

#include "eval/kernel_vector.inc"

const Kernel KERNEL_AVX2 = {"avx2", is_supported, update, output};

#endif
