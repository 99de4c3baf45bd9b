#include "api/review_job.h"

#include "render/json.h"
#include "render/review_html.h"
#include "render/review_json.h"
#include "render/review_pgn.h"
#include "render/review_text.h"

const char *const REVIEW_FORM_NAMES[] = {"text", "json", "pgn", "html", NULL};

bool review_team_open(ReviewTeam *team, const AnalystSettings *settings, Error *error) {
    const int size = int_max(settings->threads, 1);
    *team = (ReviewTeam){.analysts = calloc((size_t)size, sizeof(Analyst *))};
    if (!team->analysts) {
        return error_out_of_memory(error);
    }
    AnalystSettings single = *settings;
    single.threads = 0;
    for (; team->size < size; team->size++) {
        team->analysts[team->size] = analyst_open(&single, error);
        if (!team->analysts[team->size]) {
            return false;
        }
        single.tablebases = analyst_tablebases(team->analysts[0]);
    }
    return true;
}

void review_team_close(ReviewTeam *team) {
    for (int i = 0; i < team->size; i++) {
        analyst_close(team->analysts[i]);
    }
    free(team->analysts);
    *team = (ReviewTeam){0};
}

void review_output_begin(Buffer *output, const ReviewFormat *format) {
    if (format->form == REVIEW_AS_HTML) {
        render_review_html_begin(output);
    }
}

void review_output_game(Buffer *output, const ReviewFormat *format, const Review *review,
                        GameSource source) {
    switch (format->form) {
    case REVIEW_AS_TEXT:
        render_review_text(output, review, format->all_moves, &format->style);
        buffer_append_char(output, '\n');
        break;
    case REVIEW_AS_JSON: {
        json_t *object = render_review_json(review, source);
        render_json_line(output, object);
        json_decref(object);
        break;
    }
    case REVIEW_AS_PGN:
        render_review_pgn(output, review);
        break;
    case REVIEW_AS_HTML:
        render_review_html(output, review, format->style.flip);
        break;
    }
}

void review_output_end(Buffer *output, const ReviewFormat *format) {
    if (format->form == REVIEW_AS_HTML) {
        render_review_html_end(output);
    }
}

bool review_job_write(const ReviewTeam *team, const ReviewRequest *request,
                      const ReviewFormat *format, GameSource source, Buffer *output, Error *error) {
    Review *review = review_create(team->analysts, team->size, request, error);
    if (!review) {
        return false;
    }
    review_output_game(output, format, review, source);
    review_free(review);
    return !output->failed || error_out_of_memory(error);
}
