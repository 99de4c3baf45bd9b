// Help, made from the table of commands.
#ifndef KIBITZ_CLI_HELP_H
#define KIBITZ_CLI_HELP_H

#include "cli/command.h"

void help_print_overview(void);
void help_print_command(const Command *command);

#endif
