// Numbers of up to eight bytes as files hold them, whatever the machine.
#ifndef KIBITZ_KNOWLEDGE_BYTE_ORDER_H
#define KIBITZ_KNOWLEDGE_BYTE_ORDER_H

#include <stddef.h>
#include <stdint.h>

static inline uint64_t little_endian_read(const uint8_t *bytes, size_t size) {
    uint64_t number = 0;
    for (size_t i = 0; i < size; i++) {
        number |= (uint64_t)bytes[i] << (8 * i);
    }
    return number;
}

static inline void little_endian_write(uint8_t *bytes, size_t size, uint64_t number) {
    for (size_t i = 0; i < size; i++) {
        bytes[i] = (uint8_t)(number >> (8 * i));
    }
}

static inline uint64_t big_endian_read(const uint8_t *bytes, size_t size) {
    uint64_t number = 0;
    for (size_t i = 0; i < size; i++) {
        number = number << 8 | bytes[i];
    }
    return number;
}

static inline void big_endian_write(uint8_t *bytes, size_t size, uint64_t number) {
    for (size_t i = size; i-- > 0; number >>= 8) {
        bytes[i] = (uint8_t)number;
    }
}

#endif
