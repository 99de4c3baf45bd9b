#include "explain/level.h"

#include <strings.h>

const LevelProfile *level_profile(Level level) {
    static const LevelProfile PROFILES[] = {
        {.name = "beginner", .line_plies = 5, .lightest_weight = 30, .text_length = 650},
        {.name = "club", .line_plies = 7, .lightest_weight = 20, .text_length = 800},
        {.name = "expert", .line_plies = 11, .lightest_weight = 12, .text_length = 850},
    };
    return &PROFILES[level - LEVEL_BEGINNER];
}

bool level_parse(const char *name, Level *level) {
    for (int candidate = LEVEL_BEGINNER; candidate <= LEVEL_EXPERT; candidate++) {
        if (strcasecmp(name, level_profile((Level)candidate)->name) == 0) {
            *level = (Level)candidate;
            return true;
        }
    }
    return false;
}
