// A 64-bit fingerprint (FNV-1a). It tells contents apart, but is no defence against forgery. Saved
// journals hold its values, so it must never change.
#ifndef KIBITZ_BASE_DIGEST_H
#define KIBITZ_BASE_DIGEST_H

#include <stdint.h>
#include <string.h>

#define DIGEST_START UINT64_C(0xcbf29ce484222325)
#define DIGEST_PRIME UINT64_C(0x100000001b3)

static inline uint64_t digest_bytes(uint64_t digest, const char *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        digest = (digest ^ (uint8_t)bytes[i]) * DIGEST_PRIME;
    }
    return digest;
}

// NULL counts as the empty string.
static inline uint64_t digest_text(uint64_t digest, const char *text) {
    return text ? digest_bytes(digest, text, strlen(text) + 1) : digest_bytes(digest, "", 1);
}

static inline uint64_t digest_number(uint64_t digest, uint64_t number) {
    for (int shift = 0; shift < 64; shift += 8) {
        digest = (digest ^ (uint8_t)(number >> shift)) * DIGEST_PRIME;
    }
    return digest;
}

#endif
