#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "base/version.h"
#include "cli/arguments.h"
#include "cli/game_inputs.h"
#include "cli/help.h"
#include "cli/output.h"
#include "uci/uci.h"

static const Command *find_command(const char *name) {
    for (const Command *const *command = COMMANDS; *command != NULL; command++) {
        if (strcmp((*command)->name, name) == 0) {
            return *command;
        }
    }
    return NULL;
}

static ExitStatus refuse_command(const char *name) {
    const bool wants_analysis = strcmp(name, "analyse") == 0 || strcmp(name, "analyze") == 0 ||
                                game_inputs_has_pgn_ending(name);
    return output_usage_error(NULL, "'%s' is not a command%s", name,
                              wants_analysis ? "; 'kibitz review FILE' goes through a game, and "
                                               "'kibitz explain' takes one position"
                                             : "");
}

static ExitStatus run_command(const Command *command, int argc, char **argv) {
    Arguments arguments;
    ExitStatus status = STATUS_DONE;
    if (!arguments_parse(&arguments, command, argc, argv)) {
        status = STATUS_USAGE;
    } else if (arguments_has(&arguments, "help")) {
        help_print_command(command);
    } else {
        status = command->run(&arguments);
    }
    arguments_free(&arguments);
    return status;
}

// `topic` is a command's name, or NULL.
static ExitStatus run_help(const char *topic) {
    if (topic == NULL) {
        help_print_overview();
        return STATUS_DONE;
    }
    const Command *command = find_command(topic);
    if (command == NULL) {
        return refuse_command(topic);
    }
    help_print_command(command);
    return STATUS_DONE;
}

static ExitStatus run_uci(void) {
    if (isatty(STDIN_FILENO)) {
        output_note("waiting for UCI commands; type 'quit', then try 'kibitz --help'");
    }
    Error error;
    if (!uci_run(stdin, stdout, &error)) {
        output_note("%s", error.message);
        return STATUS_FAILED;
    }
    return STATUS_DONE;
}

static ExitStatus dispatch(int argc, char **argv) {
    // Some GUIs and adapters add "uci" to ask for the protocol.
    if (argc < 2 || (argc == 2 && strcmp(argv[1], "uci") == 0)) {
        return run_uci();
    }
    const char *name = argv[1];
    if (strcmp(name, "help") == 0 || strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0) {
        return run_help(argv[2]);
    }
    if (strcmp(name, "--version") == 0) {
        puts("kibitz " KIBITZ_VERSION);
        return STATUS_DONE;
    }
    const Command *command = find_command(name);
    return command != NULL ? run_command(command, argc - 1, argv + 1) : refuse_command(name);
}

// If a standard stream is closed, the next file to be opened would take its number, and with it
// whatever is printed. Opened the wrong way round, /dev/null fails just as the closed stream would.
static void plug_closed_streams(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0) {
            (void)open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
        }
    }
}

// glibc reserves 64 MB of addresses for each thread's own heap. Under `ulimit -v` a few idle
// threads would take them all.
static void share_heap_if_confined(void) {
#ifdef M_ARENA_MAX
    struct rlimit addresses;
    if (getrlimit(RLIMIT_AS, &addresses) == 0 && addresses.rlim_cur != RLIM_INFINITY) {
        mallopt(M_ARENA_MAX, 1);
    }
#endif
}

int main(int argc, char **argv) {
    plug_closed_streams();
    share_heap_if_confined();
    // A closed pipe and a limit on the size of files are handled where the write fails.
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    return (int)output_finish(dispatch(argc, argv));
}
