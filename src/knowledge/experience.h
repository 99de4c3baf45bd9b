// What earlier searches found, one record for each position and move, as ShashChess keeps it.
// This is the collection in memory; experience_file.h reads and writes it.
#ifndef KIBITZ_KNOWLEDGE_EXPERIENCE_H
#define KIBITZ_KNOWLEDGE_EXPERIENCE_H

#include <stddef.h>

#include "eval/score.h"
#include "knowledge/experience_key.h"

// The two share a layout, and differ in the unit of their scores.
typedef enum ExperienceFormat {
    EXPERIENCE_EXP,
    EXPERIENCE_BIN,
} ExperienceFormat;

// As stored.
typedef struct ExperienceRecord {
    uint64_t key;
    int32_t depth;
    int32_t score; // for the side to move, in the format's unit
    int32_t performance;
    Move move;
} ExperienceRecord;

// As used.
typedef struct ExperienceMove {
    Move move;
    int depth;
    Score score;     // for the side to move
    int performance; // the expected score in percent; always 100 in a .bin file
} ExperienceMove;

typedef struct Experience {
    ExperienceFormat format;
    ExperienceRecord *records; // in the order of their arrival
    size_t count;
    uint32_t *slots; // a hash table of indices into `records`, plus one
    size_t slot_count;
    ExperienceKeys keys;
} Experience;

typedef enum ExperienceChange {
    EXPERIENCE_ADDED,
    EXPERIENCE_REPLACED,
    EXPERIENCE_UNCHANGED,
    EXPERIENCE_NO_MEMORY,
} ExperienceChange;

void experience_init(Experience *experience, ExperienceFormat format);

// Leaves it empty and usable.
void experience_free(Experience *experience);

// Of two records for one position and move the deeper stays, and of equally deep ones the later.
ExperienceChange experience_add(Experience *experience, const ExperienceRecord *record);

// The position's legal moves that have a score: deepest first, then by performance and by score.
int experience_moves(const Experience *experience, const Position *position,
                     ExperienceMove moves[MAX_MOVES]);

// The number of different positions.
size_t experience_position_count(const Experience *experience);

ExperienceRecord experience_record_make(const Experience *experience, const Position *position,
                                        Move move, int depth, Score score);

// Whether an engine could have written it.
bool experience_record_is_sound(const ExperienceRecord *record);

ExperienceRecord experience_record_convert(ExperienceRecord record, ExperienceFormat from,
                                           ExperienceFormat to);

#endif
