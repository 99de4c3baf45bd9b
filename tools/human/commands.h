// The commands of kibitz-human, each in the file of its name. USAGE describes them.
#ifndef KIBITZ_TOOLS_HUMAN_COMMANDS_H
#define KIBITZ_TOOLS_HUMAN_COMMANDS_H

#include "options.h"

bool extract(const Options *options, Error *error);
bool train(const Options *options, Error *error);
bool correct(const Options *options, Error *error);
bool evaluate(const Options *options, Error *error);
bool outcomes(const Options *options, Error *error);
bool spar(const Options *options, Error *error);

#endif
