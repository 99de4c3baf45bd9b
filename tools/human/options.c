#include "options.h"

#include <string.h>

#include "base/numbers.h"
#include "common/command_line.h"

enum {
    DEFAULT_CAP = 1500,
    DEFAULT_NODES = 1000,
};

const char USAGE[] =
    "usage: kibitz-human COMMAND [FLAGS] [GAMES...]\n"
    "\n"
    "  extract --cache DIR GAMES...       look ahead in the training games, and keep what was "
    "seen\n"
    "  train --cache DIR --output FILE    fit the move model's network\n"
    "  correct --output HEADER GAMES...   fit the second look, which corrects the network\n"
    "  outcomes --output HEADER GAMES...  fit how games between people end\n"
    "  evaluate GAMES...                  print accuracy and calibration by rating\n"
    "  spar GAMES...                      compare the errors of sampled and of real players\n"
    "\n"
    "GAMES are .pgn, .pgn.zst or .pgn.gz files of any size.\n"
    "\n"
    "  --games N            stop after N games\n"
    "  --capped-source TAG  take at most --cap games (1500) whose Source tag is TAG\n"
    "  --samples N          positions to train on (three times the cache), or to take from\n"
    "                       each band of ratings (correct 4000, evaluate 5000, spar 1000)\n"
    "  --half a|b           train on one of two halves of the games, which share none\n"
    "  --model FILE         use this model, not the embedded one\n"
    "  --part PART          report on `validation` games (the default) or on `test` games\n"
    "  --given game|fen     evaluate with the moves before each position (the default), or "
    "without\n"
    "  --engine PATH        let this UCI engine judge the moves in spar\n"
    "  --nodes N            the engine's effort for each position that it scores (1000)\n"
    "  --seed N\n";

static bool set_flag(Options *options, const char *name, const char *value, Error *error) {
    const ToolFlag flags[] = {
        text_flag("--cache", &options->cache),
        text_flag("--output", &options->output),
        text_flag("--model", &options->model),
        text_flag("--half", &options->half),
        text_flag("--part", &options->part),
        text_flag("--capped-source", &options->capped_source),
        text_flag("--given", &options->given),
        text_flag("--engine", &options->engine),
        number_flag("--cap", &options->cap, 1, INT64_MAX),
        number_flag("--games", &options->games, 1, INT64_MAX),
        number_flag("--samples", &options->samples, 1, INT64_MAX),
        number_flag("--nodes", &options->nodes, 1, INT64_MAX),
        number_flag("--seed", &options->seed, 1, INT64_MAX),
    };
    return tool_set_flag(flags, ARRAY_LENGTH(flags), name, value, error);
}

static bool check_choice(const char *flag, const char *value, const char *one, const char *other,
                         Error *error) {
    return value == NULL || strcmp(value, one) == 0 || strcmp(value, other) == 0 ||
           error_set(error, "usage", "%s is %s or %s, not \"%s\"", flag, one, other, value);
}

bool options_parse(int argument_count, char **arguments, Options *options, Error *error) {
    *options = (Options){.part = "validation",
                         .given = "game",
                         .cap = DEFAULT_CAP,
                         .nodes = DEFAULT_NODES,
                         .seed = 1};
    if (argument_count < 2) {
        return error_set(error, "usage", "a command is needed");
    }
    options->command = arguments[1];
    for (int i = 2; i < argument_count; i++) {
        if (strncmp(arguments[i], "--", 2) == 0) {
            if (!set_flag(options, arguments[i], arguments[i + 1], error)) {
                return false;
            }
            i++;
        } else if (options->file_count == MAX_GAME_FILES) {
            return error_set(error, "usage", "at most %d files can be read", MAX_GAME_FILES);
        } else {
            options->files[options->file_count++] = arguments[i];
        }
    }
    return check_choice("--half", options->half, "a", "b", error) &&
           check_choice("--given", options->given, "game", "fen", error) &&
           check_choice("--part", options->part, "validation", "test", error);
}
