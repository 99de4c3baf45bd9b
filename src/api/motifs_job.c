#include "api/motifs_job.h"

#include <string.h>

#include "render/json.h"
#include "render/puzzle_motifs.h"

struct MotifsJob {
    Analyst *analyst;
    MotifsSettings settings;
    PuzzleReader reader;
    Puzzle puzzle;
    PuzzleMotifs motifs;
};

MotifsJob *motifs_job_open(Analyst *analyst, const MotifsSettings *settings, Error *error) {
    MotifsJob *job = calloc(1, sizeof *job);
    if (!job) {
        error_out_of_memory(error);
        return NULL;
    }
    job->analyst = analyst;
    job->settings = *settings;
    job->reader.stream =
        settings->text ? text_stream_open_memory(settings->text, strlen(settings->text), error)
                       : text_stream_open(settings->path, error);
    if (!job->reader.stream) {
        free(job);
        return NULL;
    }
    return job;
}

PuzzleStatus motifs_job_next(MotifsJob *job, Buffer *output, Buffer *notes, Error *error) {
    PuzzleStatus status = puzzle_reader_next(&job->reader, &job->puzzle, notes, error);
    if (status == PUZZLE_READ && !puzzle_motifs_find(job->analyst, &job->puzzle,
                                                     &job->settings.study, &job->motifs, error)) {
        status = PUZZLE_REFUSED;
    }
    if (status != PUZZLE_END && job->settings.json) {
        json_t *object = status == PUZZLE_READ ? render_puzzle_json(&job->puzzle, &job->motifs)
                                               : render_puzzle_refusal_json(&job->puzzle, error);
        render_json_line(output, object);
        json_decref(object);
    } else if (status == PUZZLE_READ) {
        render_puzzle_text(output, &job->puzzle, &job->motifs);
    }
    return status;
}

void motifs_job_close(MotifsJob *job) {
    if (job) {
        puzzle_reader_free(&job->reader);
        text_stream_close(job->reader.stream);
        free(job);
    }
}
