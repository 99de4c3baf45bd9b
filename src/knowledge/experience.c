#include "knowledge/experience.h"

#include <math.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "chess/movegen.h"
#include "eval/wdl.h"

// ShashChess's scale.
enum {
    UNITS_PER_PAWN_EXP = 380,
    UNITS_PER_PAWN_BIN = 208,
    UNITS_MOST_ORDINARY = 30000, // beyond lie its tablebase wins and its mates
    UNITS_LONGEST_MATE = 31754,
    UNITS_MATE = 32000, // less the plies to it
    UNITS_NONE = 32002, // a move that was seen, not searched
    PERFORMANCE_BIN = 100,
    DEEPEST_RECORD = 255,
};

enum {
    FIRST_SLOT_COUNT = 1024,
    SLOTS_PER_RECORD = 2,
};

void experience_init(Experience *experience, ExperienceFormat format) {
    *experience = (Experience){.format = format};
    experience_keys_init(&experience->keys);
}

void experience_free(Experience *experience) {
    free(experience->records);
    free(experience->slots);
    experience_init(experience, experience->format);
}

// The records of one position lie in the run of used slots that begins here.
static size_t first_slot(const Experience *experience, uint64_t key) {
    const uint64_t mixed = key * 0x9E3779B97F4A7C15U;
    return (size_t)(((unsigned __int128)mixed * experience->slot_count) >> 64);
}

static size_t next_slot(const Experience *experience, size_t slot) {
    return (slot + 1) & (experience->slot_count - 1);
}

static ExperienceRecord *record_in(const Experience *experience, size_t slot) {
    const uint32_t number = experience->slots[slot];
    return number != 0 ? &experience->records[number - 1] : NULL;
}

// The slot of this position and move, or the empty one where it belongs.
static size_t find_slot(const Experience *experience, uint64_t key, Move move) {
    for (size_t slot = first_slot(experience, key);; slot = next_slot(experience, slot)) {
        const ExperienceRecord *record = record_in(experience, slot);
        if (record == NULL || (record->key == key && record->move == move)) {
            return slot;
        }
    }
}

static bool grow(Experience *experience) {
    const size_t slot_count =
        experience->slot_count > 0 ? 2 * experience->slot_count : FIRST_SLOT_COUNT;
    ExperienceRecord *records =
        realloc(experience->records, slot_count / SLOTS_PER_RECORD * sizeof *records);
    if (records == NULL) {
        return false;
    }
    experience->records = records;
    uint32_t *slots = calloc(slot_count, sizeof *slots);
    if (slots == NULL) {
        return false;
    }
    free(experience->slots);
    experience->slots = slots;
    experience->slot_count = slot_count;
    for (size_t i = 0; i < experience->count; i++) {
        slots[find_slot(experience, records[i].key, records[i].move)] = (uint32_t)i + 1;
    }
    return true;
}

ExperienceChange experience_add(Experience *experience, const ExperienceRecord *record) {
    if (experience->count >= experience->slot_count / SLOTS_PER_RECORD && !grow(experience)) {
        return EXPERIENCE_NO_MEMORY;
    }
    const size_t slot = find_slot(experience, record->key, record->move);
    if (experience->slots[slot] == 0) {
        experience->records[experience->count++] = *record;
        experience->slots[slot] = (uint32_t)experience->count;
        return EXPERIENCE_ADDED;
    }
    ExperienceRecord *known = &experience->records[experience->slots[slot] - 1];
    const bool is_same = known->depth == record->depth && known->score == record->score &&
                         known->performance == record->performance;
    if (is_same || known->depth > record->depth) {
        return EXPERIENCE_UNCHANGED;
    }
    *known = *record;
    return EXPERIENCE_REPLACED;
}

static double units_per_centipawn(ExperienceFormat format) {
    return (format == EXPERIENCE_BIN ? UNITS_PER_PAWN_BIN : UNITS_PER_PAWN_EXP) / 100.0;
}

static int32_t ordinary_units(double units) {
    return (int32_t)lround(fmin(fmax(units, -UNITS_MOST_ORDINARY), UNITS_MOST_ORDINARY));
}

static int32_t units_of(Score score, ExperienceFormat format) {
    if (score.kind == SCORE_CENTIPAWNS) {
        return ordinary_units(score.amount * units_per_centipawn(format));
    }
    const int plies = score.amount > 0 ? 2 * score.amount - 1 : -2 * score.amount;
    const int units = int_max(UNITS_MATE - plies, UNITS_LONGEST_MATE);
    return score.amount > 0 ? units : -units;
}

static Score score_of(int32_t units, ExperienceFormat format) {
    if (abs(units) < UNITS_LONGEST_MATE) {
        return (Score){SCORE_CENTIPAWNS, (int)lround(units / units_per_centipawn(format))};
    }
    const int moves = int_max((UNITS_MATE - abs(units) + 1) / 2, 1);
    return (Score){SCORE_MATE, units > 0 ? moves : -moves};
}

static int32_t performance_of(const Position *position, Score score, ExperienceFormat format) {
    const Wdl wdl = wdl_from_score(position, score);
    return format == EXPERIENCE_BIN ? PERFORMANCE_BIN : (2 * wdl.win + wdl.draw + 10) / 20;
}

static bool has_score(const ExperienceRecord *record) {
    return record->depth > 0 && abs(record->score) <= UNITS_MATE;
}

static int compare_moves(const void *first, const void *second) {
    const ExperienceMove *a = first;
    const ExperienceMove *b = second;
    if (a->depth != b->depth) {
        return b->depth - a->depth;
    }
    if (a->performance != b->performance) {
        return b->performance > a->performance ? 1 : -1;
    }
    const int by_score = score_rank(b->score) - score_rank(a->score);
    return by_score != 0 ? by_score : a->move - b->move;
}

int experience_moves(const Experience *experience, const Position *position,
                     ExperienceMove moves[MAX_MOVES]) {
    if (experience->count == 0) {
        return 0;
    }
    const uint64_t key = experience_key(&experience->keys, position);
    int count = 0;
    for (size_t slot = first_slot(experience, key); experience->slots[slot] != 0;
         slot = next_slot(experience, slot)) {
        const ExperienceRecord *record = &experience->records[experience->slots[slot] - 1];
        if (record->key == key && has_score(record) && move_is_legal(position, record->move)) {
            moves[count++] =
                (ExperienceMove){record->move, record->depth,
                                 score_of(record->score, experience->format), record->performance};
        }
    }
    qsort(moves, (size_t)count, sizeof *moves, compare_moves);
    return count;
}

size_t experience_position_count(const Experience *experience) {
    size_t count = 0;
    for (size_t i = 0; i < experience->count; i++) {
        const uint64_t key = experience->records[i].key;
        size_t slot = first_slot(experience, key);
        while (experience->records[experience->slots[slot] - 1].key != key) {
            slot = next_slot(experience, slot);
        }
        count += experience->slots[slot] - 1 == i;
    }
    return count;
}

ExperienceRecord experience_record_make(const Experience *experience, const Position *position,
                                        Move move, int depth, Score score) {
    return (ExperienceRecord){
        .key = experience_key(&experience->keys, position),
        .depth = depth,
        .score = units_of(score, experience->format),
        .performance = performance_of(position, score, experience->format),
        .move = move,
    };
}

bool experience_record_is_sound(const ExperienceRecord *record) {
    return record->depth >= 0 && record->depth <= DEEPEST_RECORD && record->score >= -UNITS_NONE &&
           record->score <= UNITS_NONE && move_from(record->move) != move_to(record->move);
}

ExperienceRecord experience_record_convert(ExperienceRecord record, ExperienceFormat from,
                                           ExperienceFormat to) {
    if (from == to || !has_score(&record)) {
        return record;
    }
    // A key does not tell the material, on which the chances depend a little.
    Position typical;
    position_init_start(&typical);
    record.performance = performance_of(&typical, score_of(record.score, from), to);
    if (abs(record.score) <= UNITS_MOST_ORDINARY) {
        record.score =
            ordinary_units(record.score * units_per_centipawn(to) / units_per_centipawn(from));
    }
    return record;
}
