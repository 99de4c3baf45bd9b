// What `review` and `report` share: the inputs, the analysts, the journal and the progress bar.
#ifndef KIBITZ_CLI_MANY_GAMES_H
#define KIBITZ_CLI_MANY_GAMES_H

#include "cli/game_inputs.h"
#include "cli/known_flags.h"
#include "cli/progress_bar.h"
#include "cli/reader_flags.h"
#include "cli/search_flags.h"
#include "cli/sweeper.h"

// clang-format off
#define MANY_GAMES_FLAGS                                                                           \
    {.name = "lichess", .value_name = "USER", .help = "fetch USER's games from Lichess"},          \
    {.name = "chesscom", .value_name = "USER", .help = "fetch USER's games from Chess.com"},       \
    {.name = "max-games", .value_name = "N", .help = "fetch the latest N (default 100), or all"},  \
    {.name = "contact", .value_name = "EMAIL", .help = "tell those sites how to reach you"},       \
    {.name = "state", .value_name = "FILE", .help = "keep finished games in FILE, for next time"}, \
    {.name = "restart", .help = "discard what an earlier run saved"},                              \
    {.name = "thresholds", .value_name = "RULE", .help = "chances (Lichess's, the default) or cp"},\
    OPENINGS_FLAG,                                                                                 \
    REPERTOIRE_FLAG,                                                                               \
    PIECES_FLAG,                                                                                   \
    COLOR_FLAG
// clang-format on

// It points into itself, so do not copy it.
typedef struct ManyGames {
    const Arguments *arguments;
    SearchFlags search;
    ReviewSettings settings;
    Openings *openings;
    KnownPlay known;
    Repertoire repertoire;
    GameInputs inputs;
    GameFeed feed;
    ReviewTeam team;
    Buffer journal_path;
    Sweeper sweeper; // for the drafts of the outputs, from many_games_start() on
    ProgressBar bar;
    Batch batch;
    bool refusals_in_output; // so they are not also said on standard error
    bool refused;
} ManyGames;

// Reads the flags and lists the files. Unless the result is STATUS_DONE, the cause has been said.
// Either way, call many_games_close().
ExitStatus many_games_read(ManyGames *run, const Arguments *arguments, uint64_t default_nodes);

// Call it for each file that is to be written; the first gives the journal its place. If writing
// would destroy an input, it says so and returns false.
bool many_games_claim_output(ManyGames *run, const char *path);

// Makes `batch` ready to run. `job` names whatever else the saved results depend on.
bool many_games_start(ManyGames *run, const char *job, Error *error);

// Call it once the output is safe. It drops the journal, unless that is still of use.
ExitStatus many_games_finish(ManyGames *run);

// Says why the run has failed, unless `error` is NULL, and returns STATUS_FAILED.
ExitStatus many_games_fail(ManyGames *run, const Error *error);

void many_games_close(ManyGames *run);

#endif
