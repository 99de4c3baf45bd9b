#include "cli/interruption.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "base/numbers.h"

// Dying of the signal itself tells a shell to stop its loop too.
static void say_and_die(const char *message, int number) {
    const ssize_t written = write(STDERR_FILENO, message, strlen(message));
    (void)written;
    (void)signal(number, SIG_DFL);
    (void)raise(number);
}

static void offer_resuming(int number) {
    say_and_die("\nkibitz: stopped; repeat the command to go on from here\n", number);
}

static void say_output_is_spared(int number) {
    say_and_die("\nkibitz: stopped; the output file is as it was\n", number);
}

// A signal that we were told to ignore, as a background job is, stays ignored.
static void handle_with(void (*handler)(int number)) {
    static const int SIGNALS[] = {SIGINT, SIGTERM};
    for (size_t i = 0; i < ARRAY_LENGTH(SIGNALS); i++) {
        if (signal(SIGNALS[i], handler) == SIG_IGN) {
            (void)signal(SIGNALS[i], SIG_IGN);
        }
    }
}

void interruption_offers_resuming(void) {
    handle_with(offer_resuming);
}

void interruption_spares_output(void) {
    handle_with(say_output_is_spared);
}

void interruption_says_nothing(void) {
    handle_with(SIG_DFL);
}
