#include "base/process.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"

// Debian installs chess engines here, and leaves it off the PATH of root and of services.
#define GAMES_FOLDER "/usr/games"

struct Process {
    pid_t id;
    int input;  // a socket, because only send() can decline SIGPIPE for one call
    int output; // a pipe
    size_t unread_start;
    size_t unread_end;
    bool skipping_long_line;
    char received[PROCESS_LINE_LIMIT];
};

// Returns 0 or an errno value.
static int spawn(pid_t *id, const char *const *arguments, int child_input, int child_output) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, child_input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, child_output, STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
#if defined(__GLIBC__) && (__GLIBC__ > 2 || __GLIBC_MINOR__ >= 34)
    posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
#endif

    // Signals that we block or ignore would otherwise stay so in the child.
    sigset_t no_signals;
    sigset_t all_signals;
    sigemptyset(&no_signals);
    sigfillset(&all_signals);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &no_signals);
    posix_spawnattr_setsigdefault(&attributes, &all_signals);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK |
                                              POSIX_SPAWN_SETSIGDEF);

    char *const *argv = (char *const *)arguments;
    int failure = posix_spawnp(id, arguments[0], &actions, &attributes, argv, environ);
    if (failure != 0 && strchr(arguments[0], '/') == NULL) {
        char path[PATH_MAX];
        (void)snprintf(path, sizeof path, GAMES_FOLDER "/%s", arguments[0]);
        if (posix_spawn(id, path, &actions, &attributes, argv, environ) == 0) {
            failure = 0;
        }
    }
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

// Returns 0 or an errno value. Descriptors are close-on-exec from the start, since another thread
// may be spawning too.
static int connect_and_spawn(Process *process, const char *const *arguments) {
    int input[2];
    int output[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, input) != 0) {
        return errno;
    }
    if (pipe2(output, O_CLOEXEC) != 0) {
        const int failure = errno;
        close(input[0]);
        close(input[1]);
        return failure;
    }
    const int failure = spawn(&process->id, arguments, input[0], output[1]);
    close(input[0]);
    close(output[1]);
    process->input = input[1];
    process->output = output[0];
    if (failure != 0) {
        close(process->input);
        close(process->output);
    }
    return failure;
}

Process *process_start(const char *const *arguments, Error *error) {
    Process *process = calloc(1, sizeof *process);
    if (process == NULL) {
        error_out_of_memory(error);
        return NULL;
    }
    const int failure = connect_and_spawn(process, arguments);
    if (failure == 0) {
        return process;
    }
    free(process);
    const bool not_found = failure == ENOENT && strchr(arguments[0], '/') == NULL;
    error_set(error, "cannot_run", "cannot run '%s': %s", arguments[0],
              not_found ? "it is neither on PATH nor in " GAMES_FOLDER : strerror(failure));
    return NULL;
}

// False if the deadline comes first.
static bool wait_until_ready(int descriptor, short event, int64_t deadline) {
    for (;;) {
        const int64_t now = clock_now_ms();
        const int64_t left = deadline > now ? deadline - now : 0;
        struct pollfd request = {.fd = descriptor, .events = event};
        if (poll(&request, 1, left < INT_MAX ? (int)left : INT_MAX) > 0) {
            return true;
        }
        if (clock_now_ms() >= deadline) {
            return false;
        }
    }
}

ProcessResult process_write(Process *process, const char *bytes, size_t length, int64_t deadline) {
    while (length > 0) {
        const ssize_t sent = send(process->input, bytes, length, MSG_NOSIGNAL | MSG_DONTWAIT);
        if (sent >= 0) {
            bytes += sent;
            length -= (size_t)sent;
        } else if (errno != EAGAIN && errno != EINTR) {
            return PROCESS_CLOSED;
        } else if (!wait_until_ready(process->input, POLLOUT, deadline)) {
            return PROCESS_TIMED_OUT;
        }
    }
    return PROCESS_OK;
}

// The next whole line among the bytes received, or NULL.
static char *take_line(Process *process) {
    for (;;) {
        char *line = process->received + process->unread_start;
        char *end = memchr(line, '\n', process->unread_end - process->unread_start);
        if (end == NULL) {
            return NULL;
        }
        process->unread_start = (size_t)(end + 1 - process->received);
        if (!process->skipping_long_line) {
            if (end > line && end[-1] == '\r') {
                end--;
            }
            *end = '\0';
            return line;
        }
        process->skipping_long_line = false;
    }
}

static ProcessResult receive(Process *process, int64_t deadline) {
    size_t kept = process->unread_end - process->unread_start;
    if (kept == sizeof process->received) {
        process->skipping_long_line = true;
        kept = 0;
    }
    memmove(process->received, process->received + process->unread_start, kept);
    process->unread_start = 0;
    process->unread_end = kept;

    if (!wait_until_ready(process->output, POLLIN, deadline)) {
        return PROCESS_TIMED_OUT;
    }
    const ssize_t count =
        read(process->output, process->received + kept, sizeof process->received - kept);
    if (count > 0) {
        process->unread_end += (size_t)count;
        return PROCESS_OK;
    }
    return count < 0 && errno == EINTR ? PROCESS_OK : PROCESS_CLOSED;
}

ProcessResult process_read_line(Process *process, int64_t deadline, char **line) {
    for (bool has_received = false;; has_received = true) {
        *line = take_line(process);
        if (*line != NULL) {
            return PROCESS_OK;
        }
        if (has_received && clock_now_ms() >= deadline) {
            return PROCESS_TIMED_OUT; // an endless line must not hold us
        }
        const ProcessResult result = receive(process, deadline);
        if (result != PROCESS_OK) {
            return result;
        }
    }
}

typedef enum ChildState {
    CHILD_RUNNING,
    CHILD_EXITED,
    CHILD_REAPED, // by the system, because the host program ignores SIGCHLD
} ChildState;

// Leaves the child unreaped, so that its id cannot pass to a stranger before we signal its group.
static ChildState wait_for_exit(pid_t id, int grace_ms) {
    const int64_t deadline = clock_now_ms() + grace_ms;
    for (;;) {
        siginfo_t report = {0};
        if (waitid(P_PID, (id_t)id, &report, WEXITED | WNOHANG | WNOWAIT) != 0) {
            return CHILD_REAPED;
        }
        if (report.si_pid != 0) {
            return CHILD_EXITED;
        }
        if (clock_now_ms() >= deadline) {
            return CHILD_RUNNING;
        }
        clock_sleep_ms(1);
    }
}

static ProcessEnd end_child(pid_t id, int grace_ms) {
    const ChildState state = wait_for_exit(id, grace_ms);
    if (state == CHILD_REAPED) {
        return (ProcessEnd){"exited"};
    }
    // The group holds whatever a wrapper script has started; the child may have left it.
    kill(-id, SIGKILL);
    kill(id, SIGKILL);
    int status = 0;
    while (waitpid(id, &status, 0) < 0 && errno == EINTR) {
    }
    ProcessEnd end = {"stopped answering"};
    if (state == CHILD_EXITED && WIFSIGNALED(status)) {
        (void)snprintf(end.text, sizeof end.text, "was ended by signal %d (%s)", WTERMSIG(status),
                       strsignal(WTERMSIG(status)));
    } else if (state == CHILD_EXITED) {
        (void)snprintf(end.text, sizeof end.text, "exited with status %d", WEXITSTATUS(status));
    }
    return end;
}

ProcessEnd process_finish(Process *process, int grace_ms) {
    if (process == NULL) {
        return (ProcessEnd){"is not running"};
    }
    close(process->input);
    const ProcessEnd end = end_child(process->id, grace_ms);
    close(process->output);
    free(process);
    return end;
}
