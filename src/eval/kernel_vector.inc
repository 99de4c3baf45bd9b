// The body of every vector kernel. The file that includes it first defines:
//   KERNEL_TARGET  the function attribute that enables its instructions
//   Lanes, Sums    a register of unsigned 16-bit and of unsigned 32-bit lanes
//   clip(values)   each signed lane limited to 0 ... NETWORK_ACTIVATION_ONE
//   multiply_add(sums, a, b)  sums plus the signed products of a and b, in any lanes
//   total(sums)    the sum of all lanes

enum {
    LANE_COUNT = sizeof(Lanes) / sizeof(int16_t),
    TILE_REGISTERS = NETWORK_WIDTH_STEP / LANE_COUNT,
    OUTPUT_CHAINS = 4, // independent sums, to hide the latency of the multiply-add
};

KERNEL_TARGET static inline Lanes load(const int16_t *row, int index) {
    return ((const Lanes *)row)[index];
}

// Any number of rows, a register tile at a time.
KERNEL_TARGET static void update_tiles(int16_t *out, const int16_t *in, const RowChanges *changes,
                                       int count) {
    for (int start = 0; start < count; start += TILE_REGISTERS) {
        Lanes tile[TILE_REGISTERS];
        for (int i = 0; i < TILE_REGISTERS; i++) {
            tile[i] = load(in, start + i);
        }
        for (int row = 0; row < changes->added_count; row++) {
            for (int i = 0; i < TILE_REGISTERS; i++) {
                tile[i] += load(changes->added[row], start + i);
            }
        }
        for (int row = 0; row < changes->removed_count; row++) {
            for (int i = 0; i < TILE_REGISTERS; i++) {
                tile[i] -= load(changes->removed[row], start + i);
            }
        }
        for (int i = 0; i < TILE_REGISTERS; i++) {
            ((Lanes *)out)[start + i] = tile[i];
        }
    }
}

KERNEL_TARGET static void update(int16_t *out, const int16_t *in, const RowChanges *changes,
                                 int width) {
    const int count = width / LANE_COUNT;
    if (changes->added_count != 1 || changes->removed_count < 1 || changes->removed_count > 2) {
        update_tiles(out, in, changes, count);
        return;
    }
    // A plain move or a capture, which is nearly every call.
    const int16_t *arrival = changes->added[0];
    const int16_t *departure = changes->removed[0];
    if (changes->removed_count == 1) {
#pragma GCC unroll 4
        for (int i = 0; i < count; i++) {
            ((Lanes *)out)[i] = load(in, i) + load(arrival, i) - load(departure, i);
        }
        return;
    }
    const int16_t *victim = changes->removed[1];
#pragma GCC unroll 4
    for (int i = 0; i < count; i++) {
        ((Lanes *)out)[i] = load(in, i) + load(arrival, i) - load(departure, i) - load(victim, i);
    }
}

KERNEL_TARGET static int32_t output(const int16_t *ours, const int16_t *theirs,
                                    const int16_t *weights, int width) {
    Sums sums[OUTPUT_CHAINS] = {{0}};
    for (int start = 0; start < width / LANE_COUNT; start += OUTPUT_CHAINS) {
        for (int chain = 0; chain < OUTPUT_CHAINS; chain++) {
            const int i = start + chain;
            const Lanes own = clip(load(ours, i));
            const Lanes other = clip(load(theirs, i));
            sums[chain] = multiply_add(sums[chain], own * load(weights, i), own);
            sums[chain] = multiply_add(sums[chain], other * load(weights + width, i), other);
        }
    }
    for (int chain = 1; chain < OUTPUT_CHAINS; chain++) {
        sums[0] += sums[chain];
    }
    return total(sums[0]);
}
