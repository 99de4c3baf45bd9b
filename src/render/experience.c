#include "render/experience.h"

#include <inttypes.h>
#include <stdio.h>

#include "chess/fen.h"
#include "chess/san.h"
#include "render/json.h"
#include "render/json_build.h"
#include "render/safe_text.h"

enum {
    NUMBER_TEXT_SIZE = 24,
};

static Score score_for_white(const ExperienceView *view, const ExperienceMove *move) {
    return view->position.side_to_move == WHITE ? move->score : score_flip(move->score);
}

json_t *render_experience_tally_json(const char *path, const ExperienceTally *tally) {
    return json_pack("{s:i, s:o, s:I, s:I, s:I}", "schema", RENDER_JSON_SCHEMA, "file",
                     render_json_text(path), "records", (json_int_t)tally->sound, "damaged_records",
                     (json_int_t)tally->damaged, "cut_bytes", (json_int_t)tally->cut_bytes);
}

json_t *render_experience_view_json(const ExperienceView *view) {
    json_t *moves = json_array();
    for (int i = 0; i < view->move_count; i++) {
        const ExperienceMove *move = &view->moves[i];
        json_t *record = json_pack("{s:i, s:o, s:i}", "depth", move->depth, "score",
                                   render_json_score(score_for_white(view, move)), "performance",
                                   move->performance);
        moves = render_json_append(
            moves, render_json_join(render_json_move(&view->position, move->move), record));
    }
    char key[NUMBER_TEXT_SIZE];
    snprintf(key, sizeof key, "%016" PRIX64, view->key);
    json_t *object = render_experience_tally_json(view->path, &view->tally);
    json_t *more = json_pack("{s:s, s:I, s:s, s:s, s:o}", "format",
                             view->format == EXPERIENCE_BIN ? "bin" : "exp", "positions",
                             (json_int_t)view->position_count, "fen",
                             fen_format(&view->position).text, "key", key, "moves", moves);
    return render_json_join(object, more);
}

static const char *plural(size_t count) {
    return count == 1 ? "" : "s";
}

void render_experience_tally_text(const char *path, const ExperienceTally *tally, Buffer *text) {
    safe_text_append_line(text, path);
    buffer_printf(text, ": %zu record%s", tally->sound, plural(tally->sound));
    if (tally->damaged > 0) {
        buffer_printf(text, " (and %zu damaged)", tally->damaged);
    }
    if (tally->cut_bytes > 0) {
        buffer_append_text(text, " (and one that is cut off)");
    }
}

static void append_row(const ExperienceView *view, const ExperienceMove *move, Buffer *text) {
    const Score score = score_for_white(view, move);
    char amount[NUMBER_TEXT_SIZE];
    if (score.kind == SCORE_MATE) {
        snprintf(amount, sizeof amount, "#%d", score.amount);
    } else {
        snprintf(amount, sizeof amount, "%+.2f", score.amount / 100.0);
    }
    buffer_printf(text, "%-8s %5d %7s %10d%%\n", san_format(&view->position, move->move).text,
                  move->depth, amount, move->performance);
}

void render_experience_view_text(const ExperienceView *view, Buffer *text) {
    render_experience_tally_text(view->path, &view->tally, text);
    buffer_printf(text, " of %zu position%s\n\n%s\n", view->position_count,
                  plural(view->position_count), fen_format(&view->position).text);
    if (view->move_count == 0) {
        buffer_append_text(text, "Nothing is known about this position.\n");
        return;
    }
    buffer_append_text(text, "Move     Depth   Score Performance\n");
    for (int i = 0; i < view->move_count; i++) {
        append_row(view, &view->moves[i], text);
    }
    buffer_append_text(text, "Scores are White's; the performance is the mover's.\n");
}
