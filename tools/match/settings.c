#include "settings.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/parse.h"

enum {
    DEFAULT_GAMES = 100,
    DEFAULT_SPRT_GAMES = 100000,
    DEFAULT_RANDOM_PLIES = 8,
    DEFAULT_MARGIN_MS = 50,
    DEFAULT_TIMEOUT_MS = 60000,
    MAX_RANDOM_PLIES = 40,
    MAX_SECONDS = 1000000,
    MAX_SPRT_ELO = 1000,
    MAX_RULE_NUMBER = 100000,
};

static const double DEFAULT_SPRT_RISK = 0.05;

const char *settings_usage(void) {
    return "Usage: kibitz-match ENGINE1 ENGINE2 [FLAGS]\n"
           "Plays each opening twice, colours swapped. Results are ENGINE1's.\n\n"
           "For both engines, or for one with 1 or 2 added, as in --option2:\n"
           "  --clock BASE[+INC]     seconds a game and a move, such as 4+0.04\n"
           "  --nodes N, --depth N, --time MS    limits for each move\n"
           "  --option NAME=VALUE    a UCI option; may be repeated\n"
           "  --name TEXT            the name in reports and PGN\n\n"
           "For the match:\n"
           "  --games N              an even number (100; with --sprt, 100000)\n"
           "  --concurrency N        games at a time (1)\n"
           "  --openings FILE        EPD or PGN, plain, .gz or .zst (random openings)\n"
           "  --random-plies N       the length of a random opening (8)\n"
           "  --seed N               chooses and orders the openings (1)\n"
           "  --chess960             play Chess960\n"
           "  --draw FROM,MOVES,CP   a draw once both scores stay within CP for MOVES moves,\n"
           "                         from move FROM on\n"
           "  --resign MOVES,CP      a win once both engines see CP or more for MOVES moves\n"
           "  --sprt ELO0,ELO1[,ALPHA,BETA]    stop when the test decides (0.05, 0.05)\n"
           "  --margin MS            how far a clock may be overstepped (50)\n"
           "  --timeout MS           the longest wait for a move without a clock (60000)\n"
           "  --pgn FILE             write the games here\n"
           "  --resume               go on with the match in that file, if there is one\n";
}

typedef struct Argument {
    const char *flag; // as typed
    char *value;
    Error *error;
} Argument;

static bool refuse(const Argument *argument, const char *expected) {
    return error_set(argument->error, "usage", "%s takes %s, not '%s'", argument->flag, expected,
                     argument->value);
}

static bool read_wide(const Argument *argument, int64_t lowest, int64_t highest, int64_t *number) {
    char expected[96];
    snprintf(expected, sizeof expected, "a whole number from %" PRId64 " to %" PRId64, lowest,
             highest);
    return parse_integer(argument->value, lowest, highest, number) || refuse(argument, expected);
}

static bool read_int(const Argument *argument, int lowest, int highest, int *number) {
    int64_t wide = 0;
    const bool valid = read_wide(argument, lowest, highest, &wide);
    *number = (int)wide;
    return valid;
}

static bool read_count(const Argument *argument, int64_t lowest, uint64_t *number) {
    int64_t wide = 0;
    const bool valid = read_wide(argument, lowest, INT64_MAX, &wide);
    *number = (uint64_t)wide;
    return valid;
}

// Returns how many numbers there are, or 0 if the text is no list of at most `capacity`.
static int split_numbers(const char *text, char separator, double *numbers, int capacity) {
    for (int count = 0; count < capacity;) {
        char *end = NULL;
        numbers[count] = strtod(text, &end);
        if (end == text || !isfinite(numbers[count++]) || (*end != '\0' && *end != separator)) {
            return 0;
        }
        if (*end == '\0') {
            return count;
        }
        text = end + 1;
    }
    return 0;
}

static bool read_clock(const Argument *argument, PlayerSettings *player) {
    double seconds[2] = {0};
    if (split_numbers(argument->value, '+', seconds, 2) == 0 || seconds[0] < 0.001 ||
        seconds[0] > MAX_SECONDS || seconds[1] < 0 || seconds[1] > MAX_SECONDS) {
        return refuse(argument, "seconds, such as 60 or 4+0.04");
    }
    player->clock_ms = llround(seconds[0] * 1000);
    player->increment_ms = llround(seconds[1] * 1000);
    return true;
}

static bool read_sprt(const Argument *argument, MatchSettings *settings) {
    double numbers[4] = {0, 0, DEFAULT_SPRT_RISK, DEFAULT_SPRT_RISK};
    const int count = split_numbers(argument->value, ',', numbers, 4);
    const Sprt sprt = {numbers[0], numbers[1], numbers[2], numbers[3]};
    if ((count != 2 && count != 4) || sprt.elo0 >= sprt.elo1 || sprt.elo0 < -MAX_SPRT_ELO ||
        sprt.elo1 > MAX_SPRT_ELO || fmin(sprt.alpha, sprt.beta) <= 0 ||
        fmax(sprt.alpha, sprt.beta) >= 0.5) {
        return refuse(argument, "two rising Elo values and perhaps two risks below 0.5, such as "
                                "0,10 or 0,10,0.05,0.1");
    }
    settings->has_sprt = true;
    settings->sprt = sprt;
    return true;
}

static bool read_rule(const Argument *argument, int *const *fields, int count, const char *form) {
    double numbers[3];
    if (split_numbers(argument->value, ',', numbers, count) != count) {
        return refuse(argument, form);
    }
    for (int i = 0; i < count; i++) {
        if (numbers[i] < 0 || numbers[i] > MAX_RULE_NUMBER || numbers[i] != floor(numbers[i])) {
            return refuse(argument, form);
        }
        *fields[i] = (int)numbers[i];
    }
    return true;
}

// Whether `flag` is `name`, alone or followed by 1 or 2.
static bool is_player_flag(const char *flag, const char *name) {
    const size_t length = strlen(name);
    return strncmp(flag, name, length) == 0 &&
           (flag[length] == '\0' || strcmp(flag + length, "1") == 0 ||
            strcmp(flag + length, "2") == 0);
}

static bool read_name(const Argument *argument, PlayerSettings *player) {
    const size_t length = strlen(argument->value);
    bool fits = length > 0 && length <= PLAYER_NAME_SIZE / 2;
    for (size_t i = 0; i < length; i++) {
        fits = fits && (unsigned char)argument->value[i] >= ' ';
    }
    snprintf(player->name, sizeof player->name, "%s", argument->value);
    return fits || refuse(argument, "one short line of text");
}

// The value has been cut at its '=' already.
static bool add_option(const Argument *argument, PlayerSettings *player) {
    if (player->option_count == MAX_PLAYER_OPTIONS) {
        return error_set(argument->error, "usage", "an engine takes at most %d options",
                         MAX_PLAYER_OPTIONS);
    }
    const char *name = argument->value;
    player->options[player->option_count++] = (AnalystOption){name, name + strlen(name) + 1};
    return true;
}

static bool read_player_flag(const Argument *argument, PlayerSettings *player) {
    const char *flag = argument->flag;
    if (is_player_flag(flag, "--clock")) {
        return read_clock(argument, player);
    }
    if (is_player_flag(flag, "--nodes")) {
        return read_count(argument, 1, &player->effort.nodes);
    }
    if (is_player_flag(flag, "--depth")) {
        return read_int(argument, 1, MAX_LINE_LENGTH, &player->effort.depth);
    }
    if (is_player_flag(flag, "--time")) {
        return read_wide(argument, 1, INT32_MAX, &player->effort.time_ms);
    }
    if (is_player_flag(flag, "--option")) {
        return add_option(argument, player);
    }
    if (is_player_flag(flag, "--name")) {
        return read_name(argument, player);
    }
    return error_set(argument->error, "usage", "there is no flag %s", flag);
}

static bool read_for_players(const Argument *argument, MatchSettings *settings) {
    if (is_player_flag(argument->flag, "--option")) {
        char *equals = strchr(argument->value, '=');
        if (equals == NULL) {
            return refuse(argument, "NAME=VALUE");
        }
        *equals = '\0';
    }
    const char last = argument->flag[strlen(argument->flag) - 1];
    return (last == '2' || read_player_flag(argument, &settings->players[0])) &&
           (last == '1' || read_player_flag(argument, &settings->players[1]));
}

static bool read_flag(const Argument *argument, MatchSettings *settings) {
    const char *flag = argument->flag;
    const struct {
        const char *flag;
        int lowest;
        int highest;
        int *field;
    } numbers[] = {
        {"--games", 2, MAX_GAMES, &settings->games},
        {"--concurrency", 1, MAX_CONCURRENCY, &settings->concurrency},
        {"--random-plies", 0, MAX_RANDOM_PLIES, &settings->random_plies},
        {"--margin", 0, INT32_MAX, &settings->margin_ms},
        {"--timeout", 1, INT32_MAX, &settings->timeout_ms},
    };
    for (size_t i = 0; i < ARRAY_LENGTH(numbers); i++) {
        if (strcmp(flag, numbers[i].flag) == 0) {
            return read_int(argument, numbers[i].lowest, numbers[i].highest, numbers[i].field);
        }
    }
    Adjudication *rules = &settings->adjudication;
    if (strcmp(flag, "--draw") == 0) {
        int *const fields[] = {&rules->draw_from_move, &rules->draw_moves, &rules->draw_centipawns};
        return read_rule(argument, fields, 3, "FROM,MOVES,CP, such as 40,8,10");
    }
    if (strcmp(flag, "--resign") == 0) {
        int *const fields[] = {&rules->resign_moves, &rules->resign_centipawns};
        return read_rule(argument, fields, 2, "MOVES,CP, such as 3,600");
    }
    if (strcmp(flag, "--sprt") == 0) {
        return read_sprt(argument, settings);
    }
    if (strcmp(flag, "--seed") == 0) {
        return read_count(argument, 0, &settings->seed);
    }
    if (strcmp(flag, "--openings") == 0) {
        settings->openings_path = argument->value;
        return true;
    }
    if (strcmp(flag, "--pgn") == 0) {
        settings->pgn_path = argument->value;
        return true;
    }
    return read_for_players(argument, settings);
}

static bool *find_switch(MatchSettings *settings, const char *flag) {
    if (strcmp(flag, "--chess960") == 0) {
        return &settings->chess960;
    }
    if (strcmp(flag, "--resume") == 0) {
        return &settings->resume;
    }
    return strcmp(flag, "--help") == 0 || strcmp(flag, "-h") == 0 ? &settings->help : NULL;
}

static bool complete(MatchSettings *settings, Error *error) {
    for (int i = 0; i < PLAYER_COUNT; i++) {
        const PlayerSettings *player = &settings->players[i];
        if (player->path == NULL) {
            return error_set(error, "usage", "name two engines");
        }
        if (player->clock_ms == 0 && player->effort.nodes == 0 && player->effort.depth == 0 &&
            player->effort.time_ms == 0) {
            return error_set(error, "usage", "engine %d needs --clock, --nodes, --depth or --time",
                             i + 1);
        }
    }
    if (settings->games == 0) {
        settings->games = settings->has_sprt ? DEFAULT_SPRT_GAMES : DEFAULT_GAMES;
    }
    if (settings->games % 2 != 0) {
        return error_set(error, "usage", "--games must be even, since games are played in pairs");
    }
    return !settings->resume || settings->pgn_path != NULL ||
           error_set(error, "usage", "--resume needs --pgn");
}

bool settings_parse(int argc, char **argv, MatchSettings *settings, Error *error) {
    *settings = (MatchSettings){.concurrency = 1,
                                .random_plies = DEFAULT_RANDOM_PLIES,
                                .seed = 1,
                                .margin_ms = DEFAULT_MARGIN_MS,
                                .timeout_ms = DEFAULT_TIMEOUT_MS};
    int player_count = 0;
    for (int i = 1; i < argc; i++) {
        char *word = argv[i];
        bool *toggle = find_switch(settings, word);
        if (toggle != NULL) {
            *toggle = true;
        } else if (word[0] != '-' && player_count < PLAYER_COUNT) {
            settings->players[player_count++].path = word;
        } else if (word[0] != '-') {
            return error_set(error, "usage", "a match has two engines, and '%s' is a third", word);
        } else if (i + 1 == argc) {
            return error_set(error, "usage", "%s is no switch, and no value follows it", word);
        } else if (!read_flag(&(Argument){word, argv[++i], error}, settings)) {
            return false;
        }
    }
    return settings->help || complete(settings, error);
}
