#include "base/memory.h"

#include <stdint.h>
#include <sys/mman.h>

static const size_t HUGE_PAGE_SIZE = (size_t)2 << 20;

static size_t round_up_to_huge_page(size_t size) {
    return (size + HUGE_PAGE_SIZE - 1) & ~(HUGE_PAGE_SIZE - 1);
}

void *memory_map(size_t size) {
    // Only aligned ranges get huge pages, so map one too many and give back the ragged ends.
    const size_t kept = round_up_to_huge_page(size);
    char *mapped = mmap(NULL, kept + HUGE_PAGE_SIZE, PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapped == MAP_FAILED) {
        return NULL;
    }
    const size_t head = round_up_to_huge_page((uintptr_t)mapped) - (uintptr_t)mapped;
    if (head > 0) {
        munmap(mapped, head);
    }
    munmap(mapped + head + kept, HUGE_PAGE_SIZE - head);
#ifdef MADV_HUGEPAGE
    madvise(mapped + head, kept, MADV_HUGEPAGE);
#endif
    return mapped + head;
}

void memory_unmap(void *memory, size_t size) {
    if (memory != NULL) {
        munmap(memory, round_up_to_huge_page(size));
    }
}
