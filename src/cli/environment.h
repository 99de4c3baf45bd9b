// Lets the environment stand in for a command's flags: KIBITZ_MAX_NODES for --max-nodes. A flag on
// the command line wins. Switches and empty variables are not read.
#ifndef KIBITZ_CLI_ENVIRONMENT_H
#define KIBITZ_CLI_ENVIRONMENT_H

#include "cli/arguments.h"

// Fills `merged`, whose `given` the caller must free(), and appends the variables that were used to
// `used`, for messages. False if memory ran out.
bool environment_merge(const Arguments *arguments, Arguments *merged, Buffer *used);

#endif
