#include "review/review.h"

#include <math.h>

#include "chess/movegen.h"
#include "review/preparation.h"
#include "review/reviewer.h"
#include "review/story.h"
#include "review/summary.h"

// The progress after each step but the last.
static const double SURVEYED = 0.25;
static const double EXAMINED = 0.7;
static const double RECONCILED = 0.8;

static void forget_first_move(Game *game) {
    const Game whole = *game;
    Position start;
    position_play(&whole.anchor, whole.moves[0], &start);
    game_init(game, &start);
    for (int i = 1; i < whole.move_count; i++) {
        game_play(game, whole.moves[i]);
    }
}

// Players may play on where they could claim a draw. Only as much is forgotten as lets them, since
// the next move may allow the claim again. Returns whether there was a claim.
static bool waive_draw_claim(Game *game) {
    const GameStatus status = game_status(game);
    if (status == GAME_FIFTY_MOVES) {
        Setup setup;
        position_to_setup(&game->position, &setup);
        setup.halfmove_clock = FIFTY_MOVE_PLIES - 1;
        Position position;
        position_init(&position, &setup);
        game_init(game, &position);
    }
    while (game_status(game) == GAME_REPETITION) {
        forget_first_move(game);
    }
    return status == GAME_FIFTY_MOVES || status == GAME_REPETITION;
}

static void replay_game(Reviewer *reviewer) {
    Review *review = reviewer->review;
    const PgnGame *record = review->game;
    Game game;
    game_init(&game, &record->start);
    PgnNodeId node = PGN_ROOT;
    for (int ply = 0; ply <= review->move_count; ply++) {
        Station *station = &reviewer->stations[ply];
        station->game = game;
        if (ply < review->move_count) {
            station->waives_draw = waive_draw_claim(&station->game);
            node = record->nodes[node].next;
            review->moves[ply] = (ReviewedMove){.position = game.position,
                                                .move = record->nodes[node].move,
                                                .node = node,
                                                .clock_ms = pgn_game_clock_ms(record, node)};
            game_play(&game, record->nodes[node].move);
        }
        station->is_over = game_status(&station->game) != GAME_ONGOING;
    }
}

static void mark_phases(Review *review) {
    for (GamePhase phase = PHASE_OPENING; phase < PHASE_COUNT; phase++) {
        review->phase_starts[phase] = -1;
    }
    GamePhase phase = PHASE_OPENING;
    for (int ply = 0; ply < review->move_count; ply++) {
        phase = phase_after(phase, &review->moves[ply].position);
        review->moves[ply].phase = phase;
        if (review->phase_starts[phase] < 0) {
            review->phase_starts[phase] = ply;
        }
    }
}

static void mark_theory(Reviewer *reviewer, const Openings *openings) {
    Review *review = reviewer->review;
    const OpeningEntry *named = NULL;
    for (int plies = 0; plies <= review->move_count; plies++) {
        const uint64_t key = reviewer->stations[plies].game.position.key;
        const OpeningEntry *entry = openings_find(openings, key);
        if (!entry) {
            continue;
        }
        // An inherited name is that of one move order, which the game has joined if it was outside.
        if (!entry->inherited || !named || review->book_plies != plies - 1) {
            named = entry;
        }
        review->book_plies = plies;
        if (plies > 0) {
            review->moves[plies - 1].is_book = true;
        }
    }
    review->opening = openings_name(openings, named);
}

static void set_scores(Reviewer *reviewer) {
    Review *review = reviewer->review;
    const Score start = reviewer->stations[0].line.score;
    const bool white_starts = review->game->start.side_to_move == WHITE;
    review->start_score = white_starts ? start : score_flip(start);
    review->start_percent = white_starts ? win_percent(start) : 100 - win_percent(start);
    for (int ply = 0; ply < review->move_count; ply++) {
        ReviewedMove *move = &review->moves[ply];
        const bool white = reviewed_move_side(move) == WHITE;
        Score after = move->played.score;
        move->white_percent = white ? win_percent(after) : 100 - win_percent(after);
        after.amount -= after.kind == SCORE_MATE && after.amount > 0;
        move->score = white ? after : score_flip(after);
    }
}

static void label_move(ReviewedMove *move, Thresholds thresholds) {
    MoveList legal;
    movegen_legal(&move->position, &legal);
    const Score best = move->best.score;
    const Score played = move->played.score;
    move->loss = fmax(win_percent(best) - win_percent(played), 0);
    if (move->move == MOVE_NULL) {
        move->label = LABEL_GOOD;
    } else if (move->best.line.moves[0] == move->move) {
        move->label = legal.count == 1 ? LABEL_FORCED : LABEL_BEST;
    } else {
        move->label = review_label_of(best, played, thresholds);
    }
    // Books name traps too, and a gambit is a matter of taste.
    move->is_book &= move->label < LABEL_MISTAKE;
    if (move->is_book && move->label == LABEL_INACCURACY) {
        move->label = LABEL_GOOD;
    }
    if (move->label >= LABEL_MISTAKE && review_misses_win(best, played)) {
        move->distinction = DISTINCTION_MISSED_WIN;
    }
}

static bool run_step(Reviewer *reviewer, bool (*step)(Reviewer *, Error *), double progress,
                     Error *error) {
    reviewer->step_start = reviewer->step_end;
    reviewer->step_end = progress;
    return step(reviewer, error);
}

static bool run_steps(Reviewer *reviewer, Error *error) {
    Review *review = reviewer->review;
    if (!run_step(reviewer, reviewer_survey, SURVEYED, error)) {
        return false;
    }
    set_scores(reviewer);
    if (reviewer->watcher->on_survey) {
        reviewer->watcher->on_survey(reviewer->watcher->context, review);
    }
    if (!run_step(reviewer, reviewer_examine, EXAMINED, error) ||
        !run_step(reviewer, reviewer_reconcile, RECONCILED, error)) {
        return false;
    }
    set_scores(reviewer);
    for (int ply = 0; ply < review->move_count; ply++) {
        label_move(&review->moves[ply], review->thresholds);
    }
    if (!reviewer_weigh_popularity(reviewer, error) ||
        !run_step(reviewer, reviewer_explain, 1, error)) {
        return false;
    }
    review_summarise(review);
    review_tell_story(review);
    review->nodes = atomic_load(&reviewer->nodes);
    return true;
}

static Effort effort_or_default(Effort effort) {
    return effort_or(effort, (Effort){.nodes = REVIEW_DEFAULT_NODES});
}

Review *review_create(Analyst *const *analysts, int analyst_count, const ReviewRequest *request,
                      Error *error) {
    const ReviewSettings *settings = &request->settings;
    const size_t positions = (size_t)request->game->plies + 1;
    Review *review = calloc(1, sizeof *review);
    Reviewer reviewer = {
        .review = review,
        .crew = {analysts, analyst_count, request->watcher.cancel},
        .effort = effort_or_default(settings->effort),
        .rating = settings->rating,
        .watcher = &request->watcher,
        .stations = calloc(positions, sizeof(Station)),
        .stretches = calloc(positions, sizeof(Stretch)),
    };
    if (review) {
        review->moves = calloc(positions, sizeof *review->moves);
    }
    bool done = review && review->moves && reviewer.stations && reviewer.stretches;
    if (done) {
        review->game = request->game;
        review->move_count = request->game->plies;
        review->level = settings->level;
        review->thresholds = settings->thresholds;
        replay_game(&reviewer);
        mark_phases(review);
        mark_theory(&reviewer, settings->openings ? settings->openings : &BUILTIN_OPENINGS);
        done = run_steps(&reviewer, error) && review_check_preparation(review, settings, error);
    } else {
        error_out_of_memory(error);
    }
    free(reviewer.stations);
    free(reviewer.stretches);
    if (!done) {
        review_free(review);
        return NULL;
    }
    return review;
}

void review_free(Review *review) {
    if (!review) {
        return;
    }
    for (int ply = 0; ply < review->move_count; ply++) {
        free(review->moves[ply].claims);
    }
    free(review->preparation);
    free(review->moves);
    free(review);
}

bool review_turns_at(const Review *review, int ply) {
    for (int i = 0; i < review->turning_point_count; i++) {
        if (review->turning_points[i] == ply) {
            return true;
        }
    }
    return false;
}

const char *reviewed_move_label_name(const ReviewedMove *move) {
    return move->is_book ? "book" : move_label_name(move->label);
}

void reviewed_move_append_text(const ReviewedMove *move, Buffer *text) {
    for (int i = 0; i < move->claim_count; i++) {
        buffer_printf(text, "%s%s", i > 0 ? " " : "", move->claims[i].text);
    }
}

void reviewed_move_append_reason(const ReviewedMove *move, Buffer *text) {
    const char *separator = "";
    for (int i = 0; i < move->claim_count; i++) {
        const Claim *claim = &move->claims[i];
        const bool names_label = claim->kind == CLAIM_BOOK_MOVE ||
                                 (claim->kind == CLAIM_MOVE_LABEL &&
                                  claim_is_variant(claim, move_label_name(move->label)));
        if (!names_label) {
            buffer_printf(text, "%s%s", separator, claim->text);
            separator = " ";
        }
    }
}

void review_append_story(const Review *review, Buffer *text) {
    for (int i = 0; i < review->story_count; i++) {
        buffer_printf(text, "%s%s", i > 0 ? " " : "", review->story[i].claim.text);
    }
}
