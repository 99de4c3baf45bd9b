// Lets several programs take turns at writing one file.
#ifndef KIBITZ_BASE_FILE_LOCK_H
#define KIBITZ_BASE_FILE_LOCK_H

// Opens the file to append, making it if need be, and waits up to `wait_ms` for its lock. `flags`
// are further ones for open(). Returns a descriptor, whose closing releases the lock; or -1 with
// the cause in errno, which is EWOULDBLOCK if the wait was in vain.
int file_lock_open(const char *path, int flags, int wait_ms);

#endif
