// What an experience file holds, as text and as JSON.
#ifndef KIBITZ_RENDER_EXPERIENCE_H
#define KIBITZ_RENDER_EXPERIENCE_H

#include <jansson.h>

#include "base/buffer.h"
#include "knowledge/experience_file.h"

// A file, and what it knows of one position.
typedef struct ExperienceView {
    const char *path;
    Position position;
    ExperienceFormat format;
    ExperienceTally tally;
    size_t position_count;
    uint64_t key;
    int move_count;
    ExperienceMove moves[MAX_MOVES];
} ExperienceView;

json_t *render_experience_view_json(const ExperienceView *view);
void render_experience_view_text(const ExperienceView *view, Buffer *text);

// {"schema", "file", "records", "damaged_records", "cut_bytes"}
json_t *render_experience_tally_json(const char *path, const ExperienceTally *tally);
// "FILE: 12 records", and the damage if there is any.
void render_experience_tally_text(const char *path, const ExperienceTally *tally, Buffer *text);

#endif
