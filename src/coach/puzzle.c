#include "coach/puzzle.h"

#include "chess/san.h"
#include "chess/uci_move.h"
#include "coach/fault.h"
#include "explain/probe.h"

enum {
    PUZZLE_SHARE = 6000,        // thousandths of a move's effort
    PUZZLE_MARGIN = 15,         // points of winning chances between the solution and all else
    PUZZLE_ROUT_MARGIN = 22,    // the same where another move wins too, as beside a free queen
    PUZZLE_LOWEST_PERCENT = 35, // below it, the solution only loses more slowly
    PUZZLE_MAX_MATE = 5,
};

static bool is_short_mate(Score score) {
    return score.kind == SCORE_MATE && score.amount > 0 && score.amount <= PUZZLE_MAX_MATE;
}

static bool is_clear_solution(const Analysis *analysis, Move solution) {
    if (analysis->line_count < 2 || analysis->lines[0].line.moves[0] != solution) {
        return false;
    }
    const Score best = analysis->lines[0].score;
    const Score second = analysis->lines[1].score;
    const int margin = score_rank(second) >= REVIEW_WINNING_CP ? PUZZLE_ROUT_MARGIN : PUZZLE_MARGIN;
    return win_percent(best) >= PUZZLE_LOWEST_PERCENT &&
           win_percent(best) - win_percent(second) >= margin;
}

static const char *goal_of(Score score) {
    if (is_short_mate(score)) {
        return "mate";
    }
    if (score_rank(score) >= REVIEW_WINNING_CP) {
        return "win";
    }
    return score_rank(score) >= REVIEW_BETTER_CP ? "advantage" : "hold";
}

static json_t *puzzle_json(const AnalysisLine *solution, const Position *root, Level level) {
    int length = level_profile(level)->line_plies;
    length = is_short_mate(solution->score) ? 2 * solution->score.amount - 1 : length;
    length = int_min(length, solution->line.length);
    length -= length % 2 == 0; // it ends on the solver's move
    const bool chess960 = position_needs_chess960(root);
    json_t *moves = json_array();
    for (int i = 0; i < length; i++) {
        const Move move = solution->line.moves[i];
        json_array_append_new(moves, json_string(uci_move_format(move, chess960).text));
    }
    Buffer san = {0};
    san_append_line(&san, root, solution->line.moves, length);
    json_t *puzzle = json_pack("{ss so ss}", "goal", goal_of(solution->score), "line", moves,
                               "line_san", buffer_text(&san));
    buffer_free(&san);
    return puzzle;
}

bool puzzle_add_solution(const LessonRequest *request, const Game *game, const ReviewedMove *move,
                         json_t *mistake, Error *error) {
    const bool too_subtle = request->level == LEVEL_BEGINNER && fault_of(move) == FAULT_OTHER;
    if (too_subtle || win_percent(move->best.score) < PUZZLE_LOWEST_PERCENT) {
        return true;
    }
    // The solver sees only the diagram, so no repetition may count.
    Game fresh;
    game_init(&fresh, &game->position);
    if (game_status(&fresh) != GAME_ONGOING) {
        return true;
    }
    const AnalysisRequest search = {.game = &fresh,
                                    .effort = effort_share(request->effort, PUZZLE_SHARE),
                                    .line_count = 2,
                                    .cancel = request->cancel};
    Analysis analysis;
    analyst_reset(request->analyst);
    if (!analyst_analyse(request->analyst, &search, &analysis, error)) {
        return false;
    }
    return !is_clear_solution(&analysis, move->best.line.moves[0]) ||
           json_object_update_new(
               mistake, puzzle_json(&analysis.lines[0], &game->position, request->level)) == 0 ||
           error_out_of_memory(error);
}
