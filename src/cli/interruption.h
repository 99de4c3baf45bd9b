// What Ctrl-C and SIGTERM say before they end the program. Whatever is stored is whole at every
// moment, and cli/sweeper.h removes the drafts.
#ifndef KIBITZ_CLI_INTERRUPTION_H
#define KIBITZ_CLI_INTERRUPTION_H

// That the same command will go on from what has been saved.
void interruption_offers_resuming(void);

// That the output file has not been replaced.
void interruption_spares_output(void);

// Nothing, as at the start.
void interruption_says_nothing(void);

#endif
