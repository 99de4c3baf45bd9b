// The opening of each pair of games. It depends only on the file, the seed and the pair's number,
// so a match can be resumed or lengthened.
#ifndef KIBITZ_MATCH_OPENINGS_H
#define KIBITZ_MATCH_OPENINGS_H

#include "base/buffer.h"
#include "settings.h"

enum {
    MAX_OPENING_PLIES = 200,
};

// The game is never over at its end.
typedef struct MatchOpening {
    Position start;
    int ply_count;
    Move moves[MAX_OPENING_PLIES];
} MatchOpening;

typedef struct MatchOpenings {
    const MatchSettings *settings;
    Buffer lines;   // each opening of the file as "FEN\0UCI moves\0"
    size_t *starts; // where they begin in `lines`, shuffled
    size_t count;   // 0 for random openings
} MatchOpenings;

// Reads the whole file, refusing it at its first bad opening. Call match_openings_free() either
// way.
bool match_openings_load(MatchOpenings *openings, const MatchSettings *settings, Error *error);
void match_openings_free(MatchOpenings *openings);

// Safe on any thread. After the file's last opening comes its first again.
void match_openings_get(const MatchOpenings *openings, int pair, MatchOpening *opening);

#endif
