// What a UCI engine says during a search. Nothing here is trusted: moves are still text.
#ifndef KIBITZ_ANALYST_UCI_MESSAGE_H
#define KIBITZ_ANALYST_UCI_MESSAGE_H

#include <stdint.h>

#include "eval/score.h"

enum {
    UCI_WORD_SIZE = 32,
};

typedef enum UciMessageKind {
    UCI_OTHER, // also an info line with a malformed number
    UCI_INFO,
    UCI_BEST_MOVE,
} UciMessageKind;

typedef struct UciMessage {
    UciMessageKind kind;
    int depth;      // 0 if not given
    int rank;       // "multipv", from 1
    uint64_t nodes; // 0 if not given
    bool has_score;
    bool is_bound; // the score is only a lower or an upper bound
    bool has_wdl;
    Score score;       // for the side to move
    Wdl wdl;           // for the side to move
    const char *moves; // the rest of the line after "pv" or "bestmove"; otherwise empty
} UciMessage;

// A word of a line: cut to fit, with '?' for anything but printable ASCII, and empty at the end.
typedef struct UciWord {
    char text[UCI_WORD_SIZE];
} UciWord;

// The message points into `line`.
UciMessage uci_message_parse(const char *line);

// Reads the word at `*cursor` and moves past it.
UciWord uci_next_word(const char **cursor);

#endif
