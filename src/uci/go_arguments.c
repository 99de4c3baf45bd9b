#include "uci/go_arguments.h"

#include <math.h>
#include <stdlib.h>

#include "uci/reply.h"
#include "uci/words.h"

#define MAX_TIME_MS 1e12
#define MAX_NODES 1e18

// GUIs do send clocks below zero and `movetime 0`, so numbers are clamped rather than refused.
static const struct {
    const char *keyword;
    double lowest;
    double highest;
} NUMBERS[GO_NUMBER_COUNT] = {
    [GO_WHITE_TIME] = {"wtime", 1, MAX_TIME_MS},
    [GO_BLACK_TIME] = {"btime", 1, MAX_TIME_MS},
    [GO_WHITE_INCREMENT] = {"winc", 0, MAX_TIME_MS},
    [GO_BLACK_INCREMENT] = {"binc", 0, MAX_TIME_MS},
    [GO_MOVES_TO_GO] = {"movestogo", 0, 10000},
    [GO_DEPTH] = {"depth", 1, ENGINE_MAX_DEPTH},
    [GO_NODES] = {"nodes", 1, MAX_NODES},
    [GO_MATE] = {"mate", 1, ENGINE_MAX_DEPTH},
    [GO_MOVE_TIME] = {"movetime", 1, MAX_TIME_MS},
    [GO_PERFT] = {"perft", 1, ENGINE_MAX_DEPTH},
};

// GO_NUMBER_COUNT if the word introduces no number.
static GoNumber find_number(const Word *word) {
    GoNumber number = 0;
    while (number < GO_NUMBER_COUNT && !word_is(word, NUMBERS[number].keyword)) {
        number++;
    }
    return number;
}

// Scripts that keep time in floating point send "wtime 59873.5".
static bool read_number(const char **cursor, GoNumber number, GoArguments *go, Error *error) {
    Word word;
    if (!words_next(cursor, &word)) {
        return error_set(error, "bad_go", "%s needs a number", NUMBERS[number].keyword);
    }
    char *end = NULL;
    const double value = strtod(word.text, &end);
    if (*end != '\0' || isnan(value)) {
        return error_set(error, "bad_go", "%s needs a number, not '%s'", NUMBERS[number].keyword,
                         word.text);
    }
    go->given[number] = true;
    go->numbers[number] =
        (int64_t)fmin(fmax(value, NUMBERS[number].lowest), NUMBERS[number].highest);
    return true;
}

bool go_arguments_parse(const char *text, GoArguments *go, FILE *notes, Error *error) {
    *go = (GoArguments){0};
    bool listing_moves = false;
    for (Word word; words_next(&text, &word);) {
        const bool follows_moves = listing_moves;
        listing_moves = false;
        const GoNumber number = find_number(&word);
        if (number != GO_NUMBER_COUNT) {
            if (!read_number(&text, number, go, error)) {
                return false;
            }
        } else if (word_is(&word, "infinite")) {
            go->infinite = true;
        } else if (word_is(&word, "ponder")) {
            go->ponder = true;
        } else if (word_is(&word, "searchmoves")) {
            go->search_moves = text;
            go->search_move_count = 0;
            listing_moves = true;
        } else if (follows_moves) {
            go->search_move_count++;
            listing_moves = true;
        } else {
            reply_note(notes, "note: go ignores the unknown word '%s'", word.text);
        }
    }
    return true;
}

OrderKind go_arguments_order_kind(const GoArguments *go) {
    if (go->given[GO_PERFT]) {
        return ORDER_COUNT;
    }
    const bool limited = go->given[GO_WHITE_TIME] || go->given[GO_BLACK_TIME] ||
                         go->given[GO_DEPTH] || go->given[GO_NODES] || go->given[GO_MATE] ||
                         go->given[GO_MOVE_TIME];
    return limited && !go->infinite ? ORDER_SEARCH : ORDER_OPEN_SEARCH;
}

static SearchClock read_clock(const GoArguments *go, Color side_to_move) {
    // Given only the opponent's clock, keeping to that is better than never moving.
    const bool white = side_to_move == WHITE ? go->given[GO_WHITE_TIME] : !go->given[GO_BLACK_TIME];
    return (SearchClock){
        .running = go->given[GO_WHITE_TIME] || go->given[GO_BLACK_TIME],
        .remaining_ms = go->numbers[white ? GO_WHITE_TIME : GO_BLACK_TIME],
        .increment_ms = go->numbers[white ? GO_WHITE_INCREMENT : GO_BLACK_INCREMENT],
        .moves_to_go = (int)go->numbers[GO_MOVES_TO_GO],
    };
}

SearchLimits go_arguments_limits(const GoArguments *go, Color side_to_move) {
    return (SearchLimits){
        .depth = (int)go->numbers[GO_DEPTH],
        .nodes = (uint64_t)go->numbers[GO_NODES],
        .move_time_ms = go->numbers[GO_MOVE_TIME],
        .mate_in = (int)go->numbers[GO_MATE],
        .clock = read_clock(go, side_to_move),
        .infinite = go->infinite,
    };
}
