#include "render/preparation.h"

#include "chess/fen.h"
#include "render/explanation_json.h"
#include "render/json.h"
#include "render/json_build.h"
#include "render/narrative_json.h"

static json_t *text_or_null(const char *text) {
    return *text ? render_json_text(text) : json_null();
}

static json_t *prepared_json(const Repertoire *repertoire, const Position *position,
                             const PreparedMove *move) {
    const Line line = repertoire_line(repertoire, position, move->move);
    return render_json_join(render_json_move(position, move->move),
                            json_pack("{so so so}", "line", render_moves_json(&line, position),
                                      "chapter", text_or_null(move->chapter), "comment",
                                      text_or_null(move->comment)));
}

// Plies count from 1 in JSON.
static json_t *place_json(const Review *review, int ply) {
    const Position *position = &review->moves[ply].position;
    return render_json_join(
        json_pack("{si si ss ss}", "ply", ply + 1, "number", position->fullmove_number, "side",
                  render_json_side(position->side_to_move), "fen", fen_format(position).text),
        render_json_move(position, review->moves[ply].move));
}

static json_t *event_json(const Review *review, const CourseEvent *event) {
    if (!event) {
        return json_null();
    }
    const Repertoire *repertoire = review->preparation->repertoire;
    PreparedMoves prepared;
    repertoire_moves(repertoire, &event->position, &prepared);
    json_t *advised = json_array();
    for (int i = 0; i < prepared.advised_count; i++) {
        advised = render_json_append(
            advised, prepared_json(repertoire, &event->position, &prepared.moves[i]));
    }
    return render_json_join(
        place_json(review, event->ply),
        json_pack("{ss so}", "event", course_event_name(event->kind), "recommended", advised));
}

static json_t *course_json(const Review *review) {
    const RepertoireCourse *course = &review->preparation->course;
    json_t *events = json_array();
    for (int i = 0; i < course->event_count; i++) {
        events = render_json_append(events, event_json(review, &course->events[i]));
    }
    return json_pack("{ss so so so}", "outcome", course_outcome_name(course->outcome), "first_left",
                     event_json(review, course_first_departure(course)), "left",
                     event_json(review, course_last_departure(course)), "events", events);
}

static json_t *frontier_json(const Review *review, KnownSource source) {
    const KnownFrontier *frontier = &review->preparation->frontiers[source];
    if (frontier->ply < 0) {
        return json_null();
    }
    const ReviewedMove *played = &review->moves[frontier->ply];
    json_t *known = json_array();
    for (int i = 0; i < frontier->moves.count; i++) {
        const KnownMove *move = &frontier->moves.moves[i];
        json_t *weight =
            json_pack("{si}", source == KNOWN_FROM_BOOK ? "weight" : "games", move->weight);
        known = render_json_append(
            known, render_json_join(render_json_move(&played->position, move->move), weight));
    }
    const bool left = known_moves_find(&frontier->moves, played->move) == NULL;
    return render_json_join(place_json(review, frontier->ply),
                            json_pack("{sb so}", "left", left, "known", known));
}

json_t *render_preparation_json(const Review *review) {
    const Preparation *preparation = review->preparation;
    if (!preparation) {
        return json_object();
    }
    json_t *fields =
        json_pack("{so}", "preparation",
                  render_narrative_json(review, preparation->claims, preparation->claim_count));
    if (preparation->repertoire) {
        fields = render_json_set(fields, "repertoire", course_json(review));
    }
    for (KnownSource source = 0; source < KNOWN_SOURCE_COUNT; source++) {
        if (preparation->consulted[source]) {
            fields =
                render_json_set(fields, known_source_name(source), frontier_json(review, source));
        }
    }
    return fields;
}

const CourseEvent *preparation_advice(const Review *review, PreparedMove *advice) {
    const Preparation *preparation = review->preparation;
    const CourseEvent *left = preparation ? course_last_departure(&preparation->course) : NULL;
    PreparedMoves prepared;
    if (!left || !repertoire_moves(preparation->repertoire, &left->position, &prepared) ||
        prepared.advised_count == 0) {
        return NULL;
    }
    *advice = prepared.moves[0];
    return left;
}

static void append_source(Buffer *text, const Review *review) {
    PreparedMove advice;
    const CourseEvent *left = preparation_advice(review, &advice);
    if (left && *advice.chapter) {
        buffer_printf(text, " See \"%s\".", advice.chapter);
    }
    if (left && *advice.comment) {
        buffer_append_text(text, " Its note on ");
        san_append_line(text, &left->position, &advice.move, 1);
        buffer_printf(text, ": \"%s\"", advice.comment);
    }
}

void render_preparation_words(Buffer *text, const Review *review) {
    const Preparation *preparation = review->preparation;
    for (int i = 0; preparation && i < preparation->claim_count; i++) {
        const StoryClaim *told = &preparation->claims[i];
        buffer_printf(text, "%s%s", i > 0 ? " " : "", told->claim.text);
        const bool is_last = i + 1 == preparation->claim_count;
        if (told->claim.kind == CLAIM_REPERTOIRE &&
            (is_last || told[1].claim.kind != CLAIM_REPERTOIRE)) {
            append_source(text, review);
        }
    }
}
