// The trainer's vectors, which the compiler maps onto whatever registers the machine has.
//
// A block is 32 neighbouring columns. As 16-bit numbers it fills one Pairs; as floats it fills two
// Floats, the even columns and then the odd ones. Every float array of the trainer is in that
// order, which turns each conversion into shifts.
#ifndef KIBITZ_TRAIN_VECTORS_H
#define KIBITZ_TRAIN_VECTORS_H

#include <stddef.h>
#include <stdint.h>

enum {
    VECTOR_BYTES = 64,
    FLOAT_LANES = 16,
    BLOCK_COLUMNS = 32,
};

typedef float Floats __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef int32_t Integers __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef uint32_t Pairs __attribute__((vector_size(VECTOR_BYTES), may_alias));

// Where the float at `index` has its 16-bit twin.
static inline size_t column_of(size_t index) {
    return index / BLOCK_COLUMNS * BLOCK_COLUMNS + index % FLOAT_LANES * 2 +
           index / FLOAT_LANES % 2;
}

static inline Pairs pairs_of_halves(Pairs even, Pairs odd) {
    return (even & 0xFFFF) | odd << 16;
}

// Gradients travel as the top 16 bits of a float, rounded, which halves the memory traffic.
static inline Pairs pairs_of_gradients(Floats even, Floats odd) {
    return pairs_of_halves(((Pairs)even + 0x8000) >> 16, ((Pairs)odd + 0x8000) >> 16);
}

static inline Floats even_gradients(Pairs pairs) {
    return (Floats)(pairs << 16);
}

// The even half stays on as noise in the last bits, which is cheaper than clearing it.
static inline Floats odd_gradients(Pairs pairs) {
    return (Floats)pairs;
}

static inline Integers even_integers(Pairs pairs) {
    return (Integers)(pairs << 16) >> 16;
}

static inline Integers odd_integers(Pairs pairs) {
    return (Integers)pairs >> 16;
}

#endif
