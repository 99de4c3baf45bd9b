#include "api/experience_job.h"

bool experience_job_show(const char *path, const Position *position, ExperienceView *view,
                         Error *error) {
    *view = (ExperienceView){.path = path, .position = *position};
    view->format = experience_format_of(path);
    Experience experience;
    experience_init(&experience, view->format);
    const bool read = experience_file_read(path, &experience, &view->tally, error);
    if (read) {
        view->position_count = experience_position_count(&experience);
        view->key = experience_key(&experience.keys, position);
        view->move_count = experience_moves(&experience, position, view->moves);
    }
    experience_free(&experience);
    return read;
}

void experience_merge_begin(ExperienceMerge *merge, const char *target) {
    merge->target = target;
    experience_init(&merge->gathered, experience_format_of(target));
}

bool experience_merge_add(ExperienceMerge *merge, const char *path, ExperienceTally *tally,
                          Error *error) {
    return experience_file_read(path, &merge->gathered, tally, error);
}

bool experience_merge_write(const ExperienceMerge *merge, size_t *count, Error *error) {
    return experience_file_merge(merge->target, &merge->gathered, count, error);
}

void experience_merge_end(ExperienceMerge *merge) {
    experience_free(&merge->gathered);
}
