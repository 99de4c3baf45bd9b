#include "coach/player_clock.h"

#include <stdlib.h>
#include <string.h>

#include "base/parse.h"

enum {
    SHORT_OF_TIME_SHARE = 10, // less than this part of the starting time is left
    QUICK_SHARE = 200,        // a move takes at most this part of it: 3 s in a 10-minute game
    LONGEST_CLOCK_S = 6 * 3600,
};

PlayerClock player_clock_start(const PgnGame *game) {
    PlayerClock clock = {.increment_ms = -1, .left_ms = -1};
    const char *control = pgn_game_tag(game, "TimeControl");
    if (!control) {
        return clock;
    }
    // Games by post: "-" on Lichess, and a day or more for one move on Chess.com.
    if (strcmp(control, "-") == 0 || strncmp(control, "1/", 2) == 0) {
        clock.start_ms = INT64_MAX;
        return clock;
    }
    char *rest = NULL;
    const long start_s = strtol(control, &rest, 10);
    int64_t increment_s = 0;
    if (start_s > 0 && start_s <= LONGEST_CLOCK_S &&
        (*rest == '\0' ||
         (*rest == '+' && parse_integer(rest + 1, 0, LONGEST_CLOCK_S, &increment_s)))) {
        clock.start_ms = start_s * 1000;
        clock.increment_ms = increment_s * 1000;
    }
    return clock;
}

Part player_clock_move(PlayerClock *clock, int64_t after_ms) {
    const int64_t before_ms = clock->left_ms;
    clock->left_ms = after_ms;
    // The first reading also mends a TimeControl that was written in minutes.
    if (before_ms < 0 && (after_ms - clock->increment_ms) / 2 > clock->start_ms) {
        *clock = (PlayerClock){after_ms, -1, after_ms};
    }
    if (before_ms < 0 || after_ms < 0 || clock->start_ms > (int64_t)LONGEST_CLOCK_S * 1000) {
        return PART_COUNT;
    }
    if (before_ms < clock->start_ms / SHORT_OF_TIME_SHARE) {
        return PART_SHORT_OF_TIME;
    }
    const int64_t spent_ms = before_ms + clock->increment_ms - after_ms;
    const bool quick =
        clock->increment_ms >= 0 && spent_ms >= 0 && spent_ms <= clock->start_ms / QUICK_SHARE;
    return quick ? PART_QUICK : PART_UNHURRIED;
}
