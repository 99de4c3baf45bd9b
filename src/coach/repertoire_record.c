#include "coach/repertoire_record.h"

#include "chess/fen.h"
#include "knowledge/repertoire_course.h"

static json_t *outcomes_json(void) {
    return json_pack("{si si si si si}", "player_left", 0, "opponent_left", 0, "ran_out", 0,
                     "followed", 0, "never_reached", 0);
}

static json_t *numbered_move(const Position *position, Move move) {
    Buffer text = {0};
    san_append_line(&text, position, &move, 1);
    json_t *string = text.failed ? NULL : json_string(text.data);
    buffer_free(&text);
    return string;
}

static json_t *departure_json(const Repertoire *repertoire, const CourseEvent *left, Color side) {
    PreparedMoves prepared;
    repertoire_moves(repertoire, &left->position, &prepared);
    json_t *advised = json_array();
    for (int i = 0; i < prepared.advised_count; i++) {
        json_array_append_new(advised, numbered_move(&left->position, prepared.moves[i].move));
    }
    return json_pack("{ss ss so so s[]}", "by",
                     left->position.side_to_move == side ? "player" : "opponent", "fen",
                     fen_format(&left->position).text, "played",
                     numbered_move(&left->position, left->move), "recommended", advised, "games");
}

static bool same_field(const json_t *a, const json_t *b, const char *name) {
    return json_equal(json_object_get(a, name), json_object_get(b, name));
}

static size_t game_count(const json_t *departure) {
    return json_array_size(json_object_get(departure, "games"));
}

// Takes over `departure`, and keeps the most frequent first.
static bool add_departure(json_t *departures, json_t *departure, int64_t number) {
    size_t place = 0;
    for (; departure && place < json_array_size(departures); place++) {
        json_t *known = json_array_get(departures, place);
        if (same_field(known, departure, "by") && same_field(known, departure, "fen") &&
            same_field(known, departure, "played")) {
            json_decref(departure);
            departure = json_incref(known);
            json_array_remove(departures, place);
            break;
        }
    }
    const bool counted =
        json_array_append_new(json_object_get(departure, "games"), json_integer(number)) == 0;
    while (place > 0 && game_count(json_array_get(departures, place - 1)) < game_count(departure)) {
        place--;
    }
    return json_array_insert_new(departures, place, departure) == 0 && counted;
}

bool repertoire_record_add(json_t **record, const Repertoire *repertoire, const PgnGame *game,
                           int64_t number, Color side) {
    if (!*record) {
        *record = json_pack("{so so s[]}", "white", outcomes_json(), "black", outcomes_json(),
                            "departures");
    }
    RepertoireCourse course;
    repertoire_follow(repertoire, game, &course);
    const CourseEvent *left = course_last_departure(&course);
    const char *outcome = course_outcome_name(course.outcome);
    if (left) {
        outcome = left->position.side_to_move == side ? "player_left" : "opponent_left";
    }
    json_t *count =
        json_object_get(json_object_get(*record, side == WHITE ? "white" : "black"), outcome);
    return json_integer_set(count, json_integer_value(count) + 1) == 0 &&
           (!left || add_departure(json_object_get(*record, "departures"),
                                   departure_json(repertoire, left, side), number));
}
