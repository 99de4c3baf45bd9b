#include "server/fields.h"

#include <assert.h>
#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "chess/position_input.h"
#include "chess/typed_move.h"
#include "human/rating.h"
#include "search/engine.h"

Fields fields_begin(Exchange *exchange, Error *error) {
    const bool is_object = json_is_object(exchange->body) ||
                           error_set(error, "bad_request", "the body must be a JSON object");
    return (Fields){.exchange = exchange, .error = error, .failed = !is_object};
}

void fields_refuse(Fields *fields, const Error *fault) {
    if (!fields->failed) {
        *fields->error = *fault;
        fields->failed = true;
    }
}

void fields_must(Fields *fields, const char *name, const char *rule, ...) {
    char text[ERROR_MESSAGE_SIZE];
    va_list values;
    va_start(values, rule);
    (void)vsnprintf(text, sizeof text, rule, values);
    va_end(values);

    Error fault;
    error_set(&fault, "bad_request", "'%s' must %s", name, text);
    fields_refuse(fields, &fault);
}

static bool was_asked_for(const Fields *fields, const char *name) {
    for (int i = 0; i < fields->name_count; i++) {
        if (strcmp(fields->names[i], name) == 0) {
            return true;
        }
    }
    return false;
}

static const json_t *find(Fields *fields, const char *name) {
    if (!was_asked_for(fields, name)) {
        assert(fields->name_count < FIELDS_MAX_NAMES);
        fields->names[fields->name_count++] = name;
    }
    const json_t *value = json_object_get(fields->exchange->body, name);
    return json_is_null(value) ? NULL : value;
}

static void append_list(Buffer *text, const char *const *words, int count) {
    for (int i = 0; i < count; i++) {
        buffer_printf(text, "%s%s", i > 0 ? ", " : "", words[i]);
    }
}

// An unknown field outranks other faults, since a misspelt name is often their cause.
bool fields_end(Fields *fields) {
    json_t *body = fields->exchange->body;
    for (void *field = json_object_iter(body); field; field = json_object_iter_next(body, field)) {
        const char *name = json_object_iter_key(field);
        if (!was_asked_for(fields, name)) {
            Buffer known = {0};
            append_list(&known, fields->names, fields->name_count);
            error_set(fields->error, "unknown_field", "this route has no field '%.64s'; it has %s",
                      name, buffer_text(&known));
            buffer_free(&known);
            return false;
        }
    }
    return !fields->failed;
}

const char *fields_text(Fields *fields, const char *name) {
    const json_t *value = find(fields, name);
    if (value != NULL && !json_is_string(value)) {
        fields_must(fields, name, "be a string");
    }
    return json_string_value(value);
}

const json_t *fields_value(Fields *fields, const char *name) {
    return find(fields, name);
}

const json_t *fields_array(Fields *fields, const char *name) {
    const json_t *value = find(fields, name);
    if (value != NULL && !json_is_array(value)) {
        fields_must(fields, name, "be an array");
        return NULL;
    }
    return value;
}

bool fields_flag(Fields *fields, const char *name) {
    const json_t *value = find(fields, name);
    if (value != NULL && !json_is_boolean(value)) {
        fields_must(fields, name, "be true or false");
    }
    return json_is_true(value);
}

int64_t fields_integer(Fields *fields, const char *name, int64_t lowest, int64_t highest,
                       int64_t fallback) {
    const json_t *value = find(fields, name);
    if (value == NULL) {
        return fallback;
    }
    // To JSON, 2.0 and 1e6 are whole numbers too.
    const double number = json_number_value(value);
    const bool is_too_high = number > (double)highest;
    if (json_is_number(value) && number == floor(number) && number >= (double)lowest &&
        !is_too_high) {
        return (int64_t)number;
    }
    Error fault;
    error_set(&fault, is_too_high ? "limit_exceeded" : "bad_request",
              "'%s' must be a whole number from %" PRId64 " to %" PRId64, name, lowest, highest);
    fields_refuse(fields, &fault);
    return fallback;
}

int fields_choice(Fields *fields, const char *name, const char *const *choices, int fallback) {
    const char *text = fields_text(fields, name);
    if (text == NULL) {
        return fallback;
    }
    int count = 0;
    for (; choices[count] != NULL; count++) {
        if (strcmp(text, choices[count]) == 0) {
            return count;
        }
    }
    Buffer expected = {0};
    append_list(&expected, choices, count);
    fields_must(fields, name, "be one of %s", buffer_text(&expected));
    buffer_free(&expected);
    return fallback;
}

void fields_require(Fields *fields, const char *name) {
    if (find(fields, name) == NULL) {
        fields_must(fields, name, "be given");
    }
}

const char *fields_required_text(Fields *fields, const char *name) {
    fields_require(fields, name);
    return fields_text(fields, name);
}

const PieceLetters *fields_letters(Fields *fields) {
    const char *language = fields_text(fields, "pieces");
    Error fault;
    const PieceLetters *letters = language != NULL ? piece_letters_find(language, &fault) : NULL;
    if (language != NULL && letters == NULL) {
        fields_refuse(fields, &fault);
    }
    return letters;
}

static bool play_moves(const json_t *moves, Game *game, Error *error) {
    for (size_t i = 0; i < json_array_size(moves); i++) {
        const char *text = json_string_value(json_array_get(moves, i));
        if (text == NULL) {
            return error_set(error, "bad_request", "'moves' must hold only strings");
        }
        const Move move = typed_move_or_pass(&game->position, text, error);
        if (move == MOVE_NONE) {
            return false;
        }
        game_play(game, move);
    }
    return true;
}

void fields_game(Fields *fields, Game *game) {
    const char *text = fields_required_text(fields, "fen");
    const json_t *moves = fields_array(fields, "moves");
    GamePlace place = {.game_number = fields_integer(fields, "game", 1, INT32_MAX, 0)};
    place.move = fields_text(fields, "at");
    place.letters = fields_letters(fields);
    if (!fields->failed) {
        Buffer *notes = &fields->exchange->notes;
        fields->failed = !position_input_from_text(text, &place, game, notes, fields->error) ||
                         !play_moves(moves, game, fields->error);
    }
}

Move fields_move(Fields *fields, const char *name, const Game *game) {
    const char *text = fields_text(fields, name);
    if (text == NULL || fields->failed) {
        return MOVE_NONE;
    }
    const Move move = typed_move_parse(&game->position, text, fields->error);
    fields->failed = move == MOVE_NONE;
    if (!fields->failed && game_status(game) != GAME_ONGOING) {
        error_set(fields->error, "game_over", "the game is over, so there is no move to judge");
        fields->failed = true;
    }
    return fields->failed ? MOVE_NONE : move;
}

Effort fields_shared_effort(Fields *fields, Effort fallback, int count) {
    ServerSettings share = fields->exchange->services->settings;
    share.max_nodes = (share.max_nodes + count - 1) / count;
    share.max_time_ms = (share.max_time_ms + count - 1) / count;
    Effort effort = {.nodes = (uint64_t)fields_integer(fields, "nodes", 1, share.max_nodes, 0)};
    effort.depth = (int)fields_integer(fields, "depth", 1, ENGINE_MAX_DEPTH, 0);
    effort.time_ms = fields_integer(fields, "time", 1, share.max_time_ms, 0);
    return settings_bound_effort(&share, effort_or(effort, fallback));
}

Effort fields_effort(Fields *fields) {
    return fields_shared_effort(fields, fields->exchange->services->settings.default_effort, 1);
}

int fields_rating(Fields *fields, int fallback) {
    const int given = (int)fields_integer(fields, "rating", 0, HUMAN_RATING_INPUT_LIMIT, -1);
    return given < 0 ? fallback : human_rating_accept(given, &fields->exchange->notes);
}

Level fields_level(Fields *fields) {
    const char *name = fields_text(fields, "level");
    Level level = LEVEL_CLUB;
    if (name != NULL && !level_parse(name, &level)) {
        fields_must(fields, "level", "be beginner, club or expert");
    }
    return level;
}
