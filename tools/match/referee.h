// Plays one game between two engines: keeps the clocks, checks the moves and calls the result.
#ifndef KIBITZ_MATCH_REFEREE_H
#define KIBITZ_MATCH_REFEREE_H

#include "openings.h"
#include "player.h"

enum {
    // The fifty-move rule ends every game within 12,000 plies of its opening.
    MAX_GAME_PLIES = MAX_OPENING_PLIES + 13000,
};

typedef enum Ending {
    ENDING_NORMAL,
    ENDING_ADJUDICATED,
    ENDING_TIME, // this and those below are forfeits
    ENDING_ILLEGAL_MOVE,
    ENDING_CRASH,
    ENDING_COUNT,
} Ending;

typedef struct Outcome {
    int white_half_points;
    Ending ending; // the side that forfeits always loses
} Outcome;

typedef struct MoveNote {
    bool has_score;
    Score score; // the mover's
    int depth;
    int64_t elapsed_us;
} MoveNote;

// Too large for a stack.
typedef struct GameRecord {
    Position start;
    int opening_plies;
    int ply_count;
    Move moves[MAX_GAME_PLIES];
    MoveNote notes[MAX_GAME_PLIES];
    Outcome outcome;
    char reason[ERROR_MESSAGE_SIZE];
} GameRecord;

typedef enum PlayResult {
    PLAY_FINISHED,
    PLAY_ABANDONED, // because `stop` was set
    PLAY_FAILED,    // the match cannot go on, and `error` says why
} PlayResult;

// `players` is indexed by colour. An engine that forfeits is stopped, to be started afresh.
PlayResult referee_play(const MatchSettings *settings, Player *const players[COLOR_COUNT],
                        const MatchOpening *opening, const atomic_bool *stop, GameRecord *record,
                        Error *error);

#endif
