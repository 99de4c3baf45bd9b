#include "api/review_batch.h"

#include "base/digest.h"

typedef struct ReviewRun {
    const ReviewBatch *reviews;
    bool names_files;
} ReviewRun;

static GameSource source_of(const ReviewRun *run, const FedGame *item) {
    return (GameSource){item->number, run->names_files ? item->input->name : NULL};
}

static GamePlan plan_game(void *context, const FedGame *item) {
    const ReviewRun *run = context;
    const Shard shard = run->reviews->shard;
    if ((item->number - 1) % shard.count != shard.index - 1) {
        return PLAN_SKIP;
    }
    // Only JSON says where the game stands, so only there does a result depend on that.
    uint64_t place = DIGEST_START;
    if (run->reviews->format.form == REVIEW_AS_JSON) {
        place = digest_text(place, source_of(run, item).file);
        place = digest_number(place, (uint64_t)item->number);
        place = digest_number(place, (uint64_t)item->game.number);
    }
    return place | PLAN_PLAIN; // never PLAN_SKIP
}

static bool review_game(const void *context, const GameTask *task, Buffer *result, Error *error) {
    const ReviewRun *run = context;
    const ReviewRequest request = {&task->item->game, run->reviews->settings, task->watcher};
    return review_job_write(&task->team, &request, &run->reviews->format,
                            source_of(run, task->item), result, error);
}

// Frees the piece.
static bool write_piece(const ReviewBatch *reviews, Buffer *piece, Error *error) {
    const bool written =
        piece->failed ? error_out_of_memory(error) : reviews->write(reviews->context, piece, error);
    buffer_free(piece);
    return written;
}

static bool write_game(void *context, const FedGame *item, GamePlan plan, const Buffer *result,
                       Error *error) {
    (void)plan;
    const ReviewRun *run = context;
    const ReviewBatch *reviews = run->reviews;
    if (item->status == PGN_GAME_READ) {
        return reviews->write(reviews->context, result, error);
    }
    Buffer refusal = {0};
    if (item->status != PGN_INPUT_ENDED && reviews->format.form == REVIEW_AS_JSON) {
        render_pgn_json_refusal(&refusal, &item->game, source_of(run, item), &item->error);
    }
    return write_piece(reviews, &refusal, error);
}

bool review_batch_run(Batch *batch, const ReviewBatch *reviews, Error *error) {
    ReviewRun run = {reviews, batch->feed->input_count > 1};
    const BatchJob job = {plan_game, review_game, write_game, &run};
    Buffer piece = {0};
    review_output_begin(&piece, &reviews->format);
    if (!write_piece(reviews, &piece, error) || !batch_run(batch, &job, error)) {
        return false;
    }
    review_output_end(&piece, &reviews->format);
    return write_piece(reviews, &piece, error);
}
