#include <stddef.h>

#include "cli/command.h"

// Each is defined in its own NAME_command.c; ask is with explain.
extern const Command ASK_COMMAND;
extern const Command BENCH_COMMAND;
extern const Command BOOK_COMMAND;
extern const Command CHANCES_COMMAND;
extern const Command CHECK_COMMAND;
extern const Command COMPLETIONS_COMMAND;
extern const Command DB_COMMAND;
extern const Command EXPERIENCE_COMMAND;
extern const Command EXPLAIN_COMMAND;
extern const Command MANUAL_COMMAND;
extern const Command MOTIFS_COMMAND;
extern const Command PERFT_COMMAND;
extern const Command PGN_COMMAND;
extern const Command PREDICT_COMMAND;
extern const Command REPORT_COMMAND;
extern const Command REVIEW_COMMAND;
extern const Command SERVE_COMMAND;
extern const Command TABLEBASE_COMMAND;
extern const Command TREE_COMMAND;

// clang-format off
const Command *const COMMANDS[] = {
    &EXPLAIN_COMMAND,
    &REVIEW_COMMAND,
    &REPORT_COMMAND,
    &ASK_COMMAND,
    &CHECK_COMMAND,
    &PREDICT_COMMAND,
    &CHANCES_COMMAND,
    &TREE_COMMAND,
    &TABLEBASE_COMMAND,
    &SERVE_COMMAND,
    &DB_COMMAND,
    &BOOK_COMMAND,
    &MOTIFS_COMMAND,
    &PGN_COMMAND,
    &EXPERIENCE_COMMAND,
    &PERFT_COMMAND,
    &BENCH_COMMAND,
    &MANUAL_COMMAND,
    &COMPLETIONS_COMMAND,
    NULL,
};
// clang-format on
