#include "games.h"

#include <stdio.h>
#include <string.h>

#include "base/digest.h"
#include "base/parse.h"
#include "base/random.h"
#include "chess/pgn_reader.h"
#include "human/rating.h"

enum {
    TEST_PERCENT = 7,
    VALIDATION_PERCENT = 3,
    SEEN_SLOTS = 1 << 22, // a repeat is noticed unless a later game has taken the first one's slot
    LOWEST_RATING = 400,
    HIGHEST_RATING = 3400,
    // Lichess calls a game bullet if forty moves can last less than three minutes.
    BULLET_SECONDS = 180,
    TYPICAL_MOVES = 40,
};

const char *const PART_NAMES[PART_COUNT] = {"half-a", "half-b", "validation", "test"};

typedef struct Visit {
    const Options *options;
    uint64_t *seen;
    int64_t taken;
    int64_t taken_from_capped;
    int64_t refused;
} Visit;

Part part_to_report(const Options *options) {
    return strcmp(options->part, PART_NAMES[PART_TEST]) == 0 ? PART_TEST : PART_VALIDATION;
}

static bool tag_is(const PgnGame *game, const char *name, const char *value) {
    const char *found = pgn_game_tag(game, name);
    return found != NULL && value != NULL && strcmp(found, value) == 0;
}

static bool read_rating(const PgnGame *game, const char *name, int *rating) {
    const char *text = pgn_game_tag(game, name);
    int64_t value = 0;
    const bool is_read = text != NULL && parse_integer(text, LOWEST_RATING, HIGHEST_RATING, &value);
    *rating = human_rating_clamp((int)value);
    return is_read;
}

static Pace pace_of(const PgnGame *game) {
    const char *control = pgn_game_tag(game, "TimeControl");
    char *rest = NULL;
    const double seconds = control == NULL ? 0 : strtod(control, &rest);
    if (rest != NULL && *rest == '+') {
        const double length = seconds + TYPICAL_MOVES * strtod(rest + 1, NULL);
        return length < BULLET_SECONDS ? PACE_BULLET : PACE_NORMAL;
    }
    const char *event = pgn_game_tag(game, "Event");
    if (event != NULL && strstr(event, "Bullet") != NULL) {
        return PACE_BULLET;
    }
    const bool is_named = event != NULL && (strstr(event, "Blitz") || strstr(event, "Rapid") ||
                                            strstr(event, "Classical"));
    return is_named ? PACE_NORMAL : PACE_UNKNOWN;
}

static Part part_of(uint64_t digest) {
    Random random = {digest};
    const uint64_t percentile = random_below(&random, 100);
    if (percentile < TEST_PERCENT + VALIDATION_PERCENT) {
        return percentile < TEST_PERCENT ? PART_TEST : PART_VALIDATION;
    }
    return random_below(&random, 2) == 0 ? PART_HALF_A : PART_HALF_B;
}

static bool describe(const PgnGame *pgn, RatedGame *game) {
    *game = (RatedGame){.pgn = pgn, .pace = pace_of(pgn), .digest = DIGEST_START};
    for (PgnNodeId id = pgn->nodes[PGN_ROOT].next; id != PGN_NO_NODE; id = pgn->nodes[id].next) {
        if (pgn->nodes[id].move == MOVE_NULL) {
            return false;
        }
        game->digest = digest_number(game->digest, pgn->nodes[id].move);
    }
    game->part = part_of(game->digest);
    Position start;
    position_init_start(&start);
    return pgn->plies > 0 && pgn->start.key == start.key && !tag_is(pgn, "WhiteTitle", "BOT") &&
           !tag_is(pgn, "BlackTitle", "BOT") && !tag_is(pgn, "Termination", "Rules infraction") &&
           read_rating(pgn, "WhiteElo", &game->ratings[WHITE]) &&
           read_rating(pgn, "BlackElo", &game->ratings[BLACK]);
}

static bool is_wanted(Visit *visit, const RatedGame *game) {
    uint64_t *slot = &visit->seen[game->digest % SEEN_SLOTS];
    if (*slot == game->digest) {
        return false;
    }
    *slot = game->digest;
    return !tag_is(game->pgn, "Source", visit->options->capped_source) ||
           visit->taken_from_capped++ < visit->options->cap;
}

static bool has_enough(const Visit *visit) {
    return visit->options->games > 0 && visit->taken >= visit->options->games;
}

static bool visit_file(Visit *visit, const char *path, GameVisitor *visitor, void *context,
                       Error *error) {
    PgnReader *reader = pgn_reader_open(path, NULL, error);
    PgnGame pgn = {0};
    bool is_well = reader != NULL;
    while (is_well && !has_enough(visit)) {
        const PgnStatus status = pgn_reader_next(reader, &pgn, NULL, error);
        if (status == PGN_INPUT_ENDED) {
            break;
        }
        is_well = status != PGN_INPUT_FAILED;
        visit->refused += status == PGN_GAME_REFUSED;
        RatedGame game;
        if (status == PGN_GAME_READ && describe(&pgn, &game) && is_wanted(visit, &game)) {
            visit->taken++;
            is_well = visitor(context, &game, error);
        }
    }
    pgn_game_free(&pgn);
    pgn_reader_close(reader);
    return is_well;
}

bool games_visit(const Options *options, GameVisitor *visit, void *context, Error *error) {
    if (options->file_count == 0) {
        return error_set(error, "usage", "%s needs files of games", options->command);
    }
    Visit state = {.options = options, .seen = calloc(SEEN_SLOTS, sizeof(uint64_t))};
    if (state.seen == NULL) {
        return error_out_of_memory(error);
    }
    bool is_well = true;
    for (int i = 0; is_well && i < options->file_count; i++) {
        is_well = visit_file(&state, options->files[i], visit, context, error);
    }
    free(state.seen);
    fprintf(stderr, "%lld games taken; %lld could not be read\n", (long long)state.taken,
            (long long)state.refused);
    return is_well && (state.taken > 0 ||
                       error_set(error, "no_games", "no game has both WhiteElo and BlackElo"));
}

int band_of(int rating) {
    return int_clamp((rating - HUMAN_RATING_MIN) / BAND_WIDTH, 0, BAND_COUNT - 1);
}

void band_print(int band) {
    const int lowest = HUMAN_RATING_MIN + band * BAND_WIDTH;
    if (band == BAND_COUNT) {
        printf("%-9s", "all");
    } else {
        printf("%4d-%-4d", lowest, lowest + BAND_WIDTH - (band < BAND_COUNT - 1));
    }
}
