#include "support/lines.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "chess/movegen.h"

void check_line(const Game *root, const SearchLine *found) {
    Game game = *root;
    assert_true(found->line.length > 0);
    for (int i = 0; i < found->line.length; i++) {
        assert_true(move_is_legal(&game.position, found->line.moves[i]));
        game_play(&game, found->line.moves[i]);
    }
    if (found->score.kind == SCORE_MATE && !found->is_lower_bound) {
        const int moves = found->score.amount;
        assert_int_equal(found->line.length, moves > 0 ? 2 * moves - 1 : -2 * moves);
        assert_int_equal(game_status(&game), GAME_CHECKMATE);
    }
}

void check_report(const Game *game, const SearchReport *report) {
    for (int i = 0; i < report->line_count; i++) {
        check_line(game, &report->lines[i]);
        for (int before = 0; before < i; before++) {
            assert_int_not_equal(report->lines[before].line.moves[0],
                                 report->lines[i].line.moves[0]);
            assert_true(score_rank(report->lines[before].score) >=
                        score_rank(report->lines[i].score));
        }
    }
}
