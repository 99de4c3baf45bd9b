#include "coach/pupil.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_ROW_CAPACITY = 4,
    NEAR_PLIES = 2,
    EARLIEST_YEAR = 1000,
    LATEST_YEAR = 9999,
};

// Appends up to `count` fields of two digits, as far as they can be read.
static int64_t append_fields(int64_t moment, const char *text, int count) {
    for (int i = 0; i < count; i++) {
        char *rest = NULL;
        const long field = text && *text >= '0' && *text <= '9' ? strtol(text, &rest, 10) : 0;
        text = rest && *rest && field < 100 ? rest + 1 : NULL;
        moment = moment * 100 + (field < 100 ? field : 0);
    }
    return moment;
}

// Only a date that begins with its year is read: 01.02.2026 could be either of two days.
static int64_t moment_of(const PgnGame *game) {
    static const char *const TAGS[][2] = {{"UTCDate", "UTCTime"}, {"Date", "Time"}};
    for (size_t i = 0; i < ARRAY_LENGTH(TAGS); i++) {
        const char *date = pgn_game_tag(game, TAGS[i][0]);
        char *rest = NULL;
        const long year = date ? strtol(date, &rest, 10) : 0;
        if (year >= EARLIEST_YEAR && year <= LATEST_YEAR) {
            const int64_t day = append_fields(year, *rest ? rest + 1 : NULL, 2);
            return append_fields(day, pgn_game_tag(game, TAGS[i][1]), 3);
        }
    }
    return 0;
}

static int integer_of(const json_t *object, const char *name) {
    return (int)json_integer_value(json_object_get(object, name));
}

static int find_opening(Pupil *pupil, json_t *name, Color side) {
    if (!json_is_string(name)) {
        return NO_OPENING;
    }
    json_t *wanted = json_pack("{sO ss}", "name", name, "side", side == WHITE ? "white" : "black");
    pupil->openings = pupil->openings ? pupil->openings : json_array();
    size_t index = 0;
    while (index < json_array_size(pupil->openings) &&
           !json_equal(json_array_get(pupil->openings, index), wanted)) {
        index++;
    }
    const bool listed =
        index < json_array_size(pupil->openings) || json_array_append(pupil->openings, wanted) == 0;
    json_decref(wanted);
    return listed ? (int)index : NO_OPENING;
}

static bool have_same(const json_t *first, const json_t *second, const char *field) {
    return json_equal(json_object_get(first, field), json_object_get(second, field));
}

// The same board, or one chance that was missed on several moves.
static bool are_alike(const json_t *first, const json_t *second) {
    const bool are_near = abs(integer_of(first, "ply") - integer_of(second, "ply")) <= NEAR_PLIES;
    if (have_same(first, second, "game") && (are_near || have_same(first, second, "best_san"))) {
        return true;
    }
    const char *a = json_string_value(json_object_get(first, "fen"));
    const char *b = json_string_value(json_object_get(second, "fen"));
    return a && b && strncmp(a, b, strcspn(a, " ") + 2) == 0;
}

// Keeps the `limit` costliest, no two alike.
static bool keep_if_weighty(json_t **list, json_t *mistake, int limit) {
    *list = *list ? *list : json_array();
    size_t place = 0;
    for (size_t i = 0; i < json_array_size(*list); i++) {
        const json_t *kept = json_array_get(*list, i);
        if (are_alike(kept, mistake)) {
            return true;
        }
        place += integer_of(kept, "loss") >= integer_of(mistake, "loss");
    }
    return json_array_insert(*list, place, mistake) == 0 &&
           (json_array_size(*list) <= (size_t)limit ||
            json_array_remove(*list, (size_t)limit) == 0);
}

static bool name_game(json_t *mistake, const PupilGame *played) {
    const char *date = pgn_game_tag(played->game, "Date");
    json_t *place = json_pack(
        "{sI ss? ss? ss? ss?}", "game", (json_int_t)played->number, "white",
        pgn_game_tag(played->game, "White"), "black", pgn_game_tag(played->game, "Black"), "date",
        date && date[0] != '?' ? date : NULL, "site", pgn_game_tag(played->game, "Site"));
    return json_object_update_new(mistake, place) == 0;
}

static bool add_mistakes(Pupil *pupil, const PupilGame *played, GameRow *row, int puzzle_limit) {
    const json_t *mistakes = json_object_get(played->lesson, "mistakes");
    for (size_t i = 0; i < json_array_size(mistakes); i++) {
        json_t *mistake = json_array_get(mistakes, i);
        const Fault fault = fault_named(json_string_value(json_object_get(mistake, "motif")));
        const char *label = json_string_value(json_object_get(mistake, "label"));
        pupil->blunders += label && strcmp(label, move_label_name(LABEL_BLUNDER)) == 0;
        pupil->fault_counts[fault]++;
        row->faults |= 1U << fault;
        if (!name_game(mistake, played) ||
            !keep_if_weighty(&pupil->examples[fault], mistake, PUPIL_EXAMPLES) ||
            (json_object_get(mistake, "goal") &&
             !keep_if_weighty(&pupil->puzzles, mistake, puzzle_limit))) {
            return false;
        }
    }
    return true;
}

static GameRow *add_row(Pupil *pupil) {
    if (pupil->game_count == pupil->row_capacity) {
        const int capacity = int_max(2 * pupil->row_capacity, FIRST_ROW_CAPACITY);
        GameRow *rows = realloc(pupil->rows, (size_t)capacity * sizeof *rows);
        if (!rows) {
            return NULL;
        }
        pupil->rows = rows;
        pupil->row_capacity = capacity;
    }
    return &pupil->rows[pupil->game_count++];
}

bool pupil_add_game(Pupil *pupil, const PupilGame *played, int puzzle_limit) {
    const json_t *lesson = played->lesson;
    GameRow *row = add_row(pupil);
    if (!row) {
        return false;
    }
    *row = (GameRow){
        .moment = moment_of(played->game),
        .opening = find_opening(pupil, json_object_get(lesson, "opening"), played->side),
        .side = played->side,
        .result = played->game->result,
    };
    for (size_t part = 0; part < PART_COUNT; part++) {
        row->parts[part] = (Count){
            (int)json_integer_value(json_array_get(json_object_get(lesson, "moves"), part)),
            (int)json_integer_value(json_array_get(json_object_get(lesson, "errors"), part))};
    }
    const int rating = player_rating(played->game, played->side);
    if (rating > 0 && row->moment >= pupil->rating_moment) {
        pupil->rating = rating;
        pupil->rating_moment = row->moment;
    }
    const double accuracy = json_number_value(json_object_get(lesson, "accuracy"));
    pupil->accuracy_sum += accuracy >= 0 ? accuracy : 0;
    pupil->accuracy_count += accuracy >= 0;
    pupil->inaccuracies += integer_of(lesson, "inaccuracies");
    return add_mistakes(pupil, played, row, puzzle_limit);
}

void pupil_free(Pupil *pupil) {
    for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
        json_decref(pupil->examples[fault]);
    }
    json_decref(pupil->puzzles);
    json_decref(pupil->openings);
    free(pupil->rows);
    *pupil = (Pupil){0};
}

Count game_row_count(const GameRow *row) {
    Count whole = {0};
    for (int phase = 0; phase < PHASE_COUNT; phase++) {
        whole.moves += row->parts[phase].moves;
        whole.errors += row->parts[phase].errors;
    }
    return whole;
}
