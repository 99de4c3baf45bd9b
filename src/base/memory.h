// Memory for large tables.
#ifndef KIBITZ_BASE_MEMORY_H
#define KIBITZ_BASE_MEMORY_H

#include <stddef.h>

// Zeroed, page-aligned memory, on huge pages where the system grants them. NULL if there is none.
void *memory_map(size_t size);

// Returns memory from memory_map(), given the size that was asked for. Accepts NULL.
void memory_unmap(void *memory, size_t size);

#endif
