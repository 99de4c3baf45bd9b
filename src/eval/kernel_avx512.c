#include "eval/kernel.h"

#if defined(__x86_64__)

#include <immintrin.h>

#include "eval/network.h"

#define KERNEL_TARGET __attribute__((target("avx512f,avx512bw")))

typedef uint16_t Lanes __attribute__((vector_size(64), may_alias));
typedef uint32_t Sums __attribute__((vector_size(64)));

static bool is_supported(void) {
    return __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw");
}

KERNEL_TARGET static inline Lanes clip(Lanes values) {
    const __m512i positive = _mm512_max_epi16((__m512i)values, _mm512_setzero_si512());
    return (Lanes)_mm512_min_epi16(positive, _mm512_set1_epi16(NETWORK_ACTIVATION_ONE));
}

KERNEL_TARGET static inline Sums multiply_add(Sums sums, Lanes a, Lanes b) {
    return sums + (Sums)_mm512_madd_epi16((__m512i)a, (__m512i)b);
}

KERNEL_TARGET static inline int32_t total(Sums sums) {
    // Not _mm512_reduce_add_epi32(), whose last addition in GCC is a signed one that may overflow.
    const __m256i half = _mm256_add_epi32(_mm512_castsi512_si256((__m512i)sums),
                                          _mm512_extracti64x4_epi64((__m512i)sums, 1));
    __m128i folded = _mm_add_epi32(_mm256_castsi256_si128(half), _mm256_extracti128_si256(half, 1));
    folded = _mm_add_epi32(folded, _mm_shuffle_epi32(folded, _MM_SHUFFLE(1, 0, 3, 2)));
    return _mm_cvtsi128_si32(
        _mm_add_epi32(folded, _mm_shuffle_epi32(folded, _MM_SHUFFLE(2, 3, 0, 1))));
}

#include "eval/kernel_vector.inc"

const Kernel KERNEL_AVX512 = {"avx512", is_supported, update, output};

#endif
