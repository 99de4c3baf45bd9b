// The reader that an explanation is written for.
#ifndef KIBITZ_EXPLAIN_LEVEL_H
#define KIBITZ_EXPLAIN_LEVEL_H

#include <stdbool.h>

// In rising order. A zeroed request is for a club player.
typedef enum Level {
    LEVEL_BEGINNER = -1,
    LEVEL_CLUB = 0,
    LEVEL_EXPERT = 1,
} Level;

typedef struct LevelProfile {
    const char *name;
    int line_plies;      // the longest line that this reader is asked to follow
    int lightest_weight; // a lighter claim is not worth saying
    int text_length;     // the most characters in a whole explanation
} LevelProfile;

const LevelProfile *level_profile(Level level);

// Reads "beginner", "club" or "expert".
bool level_parse(const char *name, Level *level);

#endif
