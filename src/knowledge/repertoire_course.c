#include "knowledge/repertoire_course.h"

static void record(RepertoireCourse *course, CourseEvent event, CourseEventKind kind) {
    event.kind = kind;
    course->event_count = int_min(course->event_count + 1, COURSE_MAX_EVENTS);
    course->events[course->event_count - 1] = event;
}

static const PreparedMove *find_move(const PreparedMoves *moves, Move move) {
    for (int i = 0; i < moves->count; i++) {
        if (moves->moves[i].move == move) {
            return &moves->moves[i];
        }
    }
    return NULL;
}

// For a move from a position of the repertoire, which has `prepared` there.
static void follow_move(RepertoireCourse *course, const CourseEvent *event,
                        const PreparedMoves *prepared, bool stays_inside) {
    const PreparedMove *listed = find_move(prepared, event->move);
    if (!stays_inside) {
        course->outcome = prepared->count > 0 ? OUTCOME_LEFT : OUTCOME_RAN_OUT;
        record(course, *event, prepared->count > 0 ? COURSE_LEFT : COURSE_RAN_OUT);
    } else if (listed && listed->is_marked_bad) {
        record(course, *event, COURSE_WARNED);
    } else if (!listed && prepared->count > 0) {
        record(course, *event, COURSE_TRANSPOSED);
    }
}

void repertoire_follow(const Repertoire *repertoire, const PgnGame *game,
                       RepertoireCourse *course) {
    CourseEvent event = {.position = game->start};
    PreparedMoves prepared;
    const bool starts_inside = repertoire_moves(repertoire, &game->start, &prepared);
    *course =
        (RepertoireCourse){.outcome = starts_inside ? OUTCOME_FOLLOWED : OUTCOME_NEVER_REACHED};
    for (PgnNodeId id = game->nodes[PGN_ROOT].next; id != PGN_NO_NODE; id = game->nodes[id].next) {
        event.move = game->nodes[id].move;
        Position next;
        position_play(&event.position, event.move, &next);
        PreparedMoves prepared_next;
        const bool arrives = repertoire_moves(repertoire, &next, &prepared_next);
        if (course->outcome == OUTCOME_FOLLOWED) {
            follow_move(course, &event, &prepared, arrives);
        } else if (arrives) {
            record(course, event,
                   course->outcome == OUTCOME_NEVER_REACHED ? COURSE_ENTERED : COURSE_RETURNED);
            course->outcome = OUTCOME_FOLLOWED;
        }
        prepared = prepared_next;
        event.position = next;
        event.ply++;
    }
}

const CourseEvent *course_first_departure(const RepertoireCourse *course) {
    for (int i = 0; i < course->event_count; i++) {
        if (course->events[i].kind == COURSE_LEFT) {
            return &course->events[i];
        }
    }
    return NULL;
}

const CourseEvent *course_last_departure(const RepertoireCourse *course) {
    return course->outcome == OUTCOME_LEFT ? &course->events[course->event_count - 1] : NULL;
}

const char *course_event_name(CourseEventKind kind) {
    static const char *const NAMES[] = {"entered",  "left",       "ran_out",
                                        "returned", "transposed", "warned"};
    return NAMES[kind];
}

const char *course_outcome_name(CourseOutcome outcome) {
    static const char *const NAMES[] = {"never_reached", "left", "ran_out", "followed"};
    return NAMES[outcome];
}
