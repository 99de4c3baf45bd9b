// The match's PGN file, which is also all that is needed to resume it.
#ifndef KIBITZ_MATCH_ARCHIVE_H
#define KIBITZ_MATCH_ARCHIVE_H

#include "standings.h"

typedef struct Archive {
    const MatchSettings *settings;
    FILE *file;        // NULL if no PGN was asked for
    char match_id[24]; // the format's version, and a hash of all that shapes the games
} Archive;

// Opens and locks the file. When resuming, adds its games to `standings` and drops a last game that
// a crash cut short. A file that holds anything else is refused and left as it is. Call
// archive_close() either way.
bool archive_open(Archive *archive, const MatchSettings *settings, const MatchOpenings *openings,
                  Standings *standings, Error *error);
void archive_close(Archive *archive);

bool archive_append(Archive *archive, int game, const GameRecord *record, Error *error);

#endif
