// Shared libraries that are loaded on first need, and then stay.
#ifndef KIBITZ_BASE_LOADER_H
#define KIBITZ_BASE_LOADER_H

#include <stdbool.h>
#include <stddef.h>

// The first of these names that the system can load, or NULL.
void *loader_open(const char *const *names, size_t count);

// Sets the function pointer at `function`. False if the library lacks the name.
bool loader_bind(void *library, const char *name, void *function);

#endif
