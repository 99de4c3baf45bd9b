#include "base/file_lock.h"

#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/clock.h"

// Before we got the lock, its holder may have moved the file, or put another in its place.
static bool is_still_at(int file, const char *path) {
    struct stat opened;
    struct stat named;
    return fstat(file, &opened) == 0 && stat(path, &named) == 0 && opened.st_dev == named.st_dev &&
           opened.st_ino == named.st_ino;
}

int file_lock_open(const char *path, int flags, int wait_ms) {
    const int64_t deadline = clock_now_ms() + wait_ms;
    for (;;) {
        const int file = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC | flags, DEFFILEMODE);
        if (file < 0) {
            return -1;
        }
        // Where the file system has no locks, we go on without.
        const bool is_ours = flock(file, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
        if (is_ours && is_still_at(file, path)) {
            return file;
        }
        close(file);
        if (clock_now_ms() >= deadline) {
            errno = EWOULDBLOCK;
            return -1;
        }
        clock_sleep_ms(1);
    }
}
