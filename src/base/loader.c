#include "base/loader.h"

#include <dlfcn.h>
#include <string.h>

void *loader_open(const char *const *names, size_t count) {
    void *library = NULL;
    for (size_t i = 0; !library && i < count; i++) {
        library = dlopen(names[i], RTLD_NOW | RTLD_LOCAL);
    }
    return library;
}

// ISO C has no cast from dlsym()'s result to a function, so its bytes are copied.
bool loader_bind(void *library, const char *name, void *function) {
    void *address = dlsym(library, name);
    memcpy(function, &address, sizeof address);
    return address != NULL;
}
