// --rating, for the commands that take a player's strength into account.
#ifndef KIBITZ_CLI_RATING_FLAG_H
#define KIBITZ_CLI_RATING_FLAG_H

#include "cli/arguments.h"

// Leaves `rating` alone if the flag was not given. One outside the model's range is clamped, with a
// note. On wrong usage it says so and returns false.
bool rating_flag_read(const Arguments *arguments, int *rating);

#endif
