// How a game's main line ran against a repertoire: where it left, and where it came back.
#ifndef KIBITZ_KNOWLEDGE_REPERTOIRE_COURSE_H
#define KIBITZ_KNOWLEDGE_REPERTOIRE_COURSE_H

#include "knowledge/repertoire.h"

enum {
    COURSE_MAX_EVENTS = 10,
};

typedef enum CourseEventKind {
    COURSE_ENTERED,    // the move first reached a position of it, as with a chapter set up by FEN
    COURSE_LEFT,       // it has other moves here
    COURSE_RAN_OUT,    // it has no move here
    COURSE_RETURNED,   // the move transposed back into it
    COURSE_TRANSPOSED, // it has other moves here, but also the position that this one reaches
    COURSE_WARNED,     // it has the move, marked as bad
} CourseEventKind;

typedef struct CourseEvent {
    CourseEventKind kind;
    int ply;           // from 0
    Position position; // before the move
    Move move;
} CourseEvent;

// By the last time that the game was in the repertoire.
typedef enum CourseOutcome {
    OUTCOME_NEVER_REACHED,
    OUTCOME_LEFT,
    OUTCOME_RAN_OUT,
    OUTCOME_FOLLOWED, // to the game's last move
} CourseOutcome;

// Of more events than fit, the earliest and the very last are kept.
typedef struct RepertoireCourse {
    CourseOutcome outcome;
    CourseEvent events[COURSE_MAX_EVENTS];
    int event_count;
} RepertoireCourse;

void repertoire_follow(const Repertoire *repertoire, const PgnGame *game, RepertoireCourse *course);

// The first move that left the repertoire, even if the game came back; NULL if none did.
const CourseEvent *course_first_departure(const RepertoireCourse *course);

// The move that left it for good; NULL unless the outcome is OUTCOME_LEFT.
const CourseEvent *course_last_departure(const RepertoireCourse *course);

// As in JSON.
const char *course_event_name(CourseEventKind kind);
const char *course_outcome_name(CourseOutcome outcome);

#endif
