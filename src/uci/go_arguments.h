// The words after `go`, read without regard to the position.
#ifndef KIBITZ_UCI_GO_ARGUMENTS_H
#define KIBITZ_UCI_GO_ARGUMENTS_H

#include <stdio.h>

#include "uci/inbox.h"

typedef enum GoNumber {
    GO_WHITE_TIME,
    GO_BLACK_TIME,
    GO_WHITE_INCREMENT,
    GO_BLACK_INCREMENT,
    GO_MOVES_TO_GO,
    GO_DEPTH,
    GO_NODES,
    GO_MATE,
    GO_MOVE_TIME,
    GO_PERFT,
    GO_NUMBER_COUNT,
} GoNumber;

typedef struct GoArguments {
    bool given[GO_NUMBER_COUNT];
    int64_t numbers[GO_NUMBER_COUNT]; // brought into range; 0 where not given
    bool infinite;
    bool ponder;
    const char *search_moves; // where their list begins in the text, or NULL
    int search_move_count;
} GoArguments;

// Unknown words are skipped, with a note to `notes` unless that is NULL.
bool go_arguments_parse(const char *text, GoArguments *go, FILE *notes, Error *error);

OrderKind go_arguments_order_kind(const GoArguments *go);

// Fills the limits that the words set, leaving the others at 0.
SearchLimits go_arguments_limits(const GoArguments *go, Color side_to_move);

#endif
