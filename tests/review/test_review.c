// Whole reviews of seeded random games, on one thread and on three.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#include "api/review_job.h"
#include "support/positions.h"

enum {
    PLIES = 30,
    NODES = 2000,
};

static void make_random_game(PgnGame *game, Random *random, bool chess960) {
    const Position start = random_game(random, 0, chess960).position;
    assert_true(pgn_game_reset(game, &start));
    while (game->plies < PLIES && game_status(&game->end) == GAME_ONGOING) {
        pgn_game_add_move(game, game->last, random_legal_move(&game->end.position, random));
    }
}

static ReviewTeam open_team(int threads) {
    ReviewTeam team;
    Error error;
    assert_true(
        review_team_open(&team, &(AnalystSettings){.threads = threads, .hash_mb = 1}, &error));
    return team;
}

static void the_number_of_threads_changes_nothing(void **state) {
    (void)state;
    ReviewTeam teams[] = {open_team(1), open_team(3)};
    Random random = {0};
    PgnGame game = {0};
    for (ReviewForm form = REVIEW_AS_TEXT; form <= REVIEW_AS_HTML; form++) {
        make_random_game(&game, &random, form % 2 == 1);
        const ReviewRequest request = {.game = &game, .settings.effort.nodes = NODES};
        Buffer outputs[2] = {0};
        for (int i = 0; i < 2; i++) {
            Error error;
            assert_true(review_job_write(&teams[i], &request, &(ReviewFormat){.form = form},
                                         (GameSource){.number = 1}, &outputs[i], &error));
        }
        assert_string_equal(buffer_text(&outputs[0]), buffer_text(&outputs[1]));
        buffer_free(&outputs[0]);
        buffer_free(&outputs[1]);
    }
    pgn_game_free(&game);
    review_team_close(&teams[0]);
    review_team_close(&teams[1]);
}

typedef struct Audience {
    atomic_bool cancel;
    int moves_seen;
    int leaves_at; // ply
} Audience;

static void watch_move(void *context, const Review *review, int ply) {
    Audience *audience = context;
    const ReviewedMove *move = &review->moves[ply];
    assert_int_equal(ply, audience->moves_seen++);
    assert_true(move->claim_count > 0);
    assert_true(score_rank(move->best.score) >= score_rank(move->played.score));
    assert_false(move_label_is_error(move->label) && move->best.line.moves[0] == move->move);
    if (ply == audience->leaves_at) {
        atomic_store(&audience->cancel, true);
    }
}

static void moves_arrive_in_order_until_the_review_is_cancelled(void **state) {
    (void)state;
    ReviewTeam team = open_team(2);
    PgnGame game = {0};
    make_random_game(&game, &(Random){0}, false);
    Audience audience = {.leaves_at = -1};
    const ReviewRequest request = {
        .game = &game,
        .settings.effort.nodes = NODES,
        .watcher = {.cancel = &audience.cancel, .on_move = watch_move, .context = &audience},
    };
    Error error;
    review_free(review_create(team.analysts, team.size, &request, &error));
    assert_int_equal(audience.moves_seen, game.plies);

    audience.moves_seen = 0;
    audience.leaves_at = 0;
    assert_null(review_create(team.analysts, 1, &request, &error));
    assert_string_equal(error.code, "cancelled");
    assert_in_range(audience.moves_seen, 1, game.plies - 1);
    pgn_game_free(&game);
    review_team_close(&team);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_number_of_threads_changes_nothing),
        cmocka_unit_test(moves_arrive_in_order_until_the_review_is_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
