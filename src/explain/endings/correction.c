#include "explain/endings/correction.h"

#include "chess/exchange.h"
#include "chess/movegen.h"
#include "eval/theory.h"
#include "eval/wdl.h"
#include "explain/fortress/fortress.h"
#include "explain/lines.h"
#include "knowledge/tables/repetitions.h"

enum {
    PER_MILLE = 1000,
    CERTAIN_WIN_CP = 500,
    USUAL_DRAW_CP = 25,
    // More than an extra piece explains: the engine has seen a win that its line does not show.
    PAWNLESS_WIN_CP = 600,
    // The last moves of a line are barely searched, so leaving a drawn setup there proves nothing.
    UNSETTLED_PLIES = 6,
    // Leaving it earlier counts if the score is more than the extra material explains.
    BROKEN_DEFENCE_CP = 300,
};

// 1, 0 or -1 for `side`, of a result that is certain.
static int points_for(Theory theory, Color side) {
    if (theory.result == THEORY_DRAW) {
        return 0;
    }
    return theory.strong == side ? 1 : -1;
}

static void set_certain(AnalysisLine *line, int points) {
    line->score.amount = points * int_max(points * line->score.amount, CERTAIN_WIN_CP);
    line->wdl =
        (Wdl){points > 0 ? PER_MILLE : 0, points == 0 ? PER_MILLE : 0, points < 0 ? PER_MILLE : 0};
}

// `position` is reached after `ply` moves, and its result is certain.
static void cut_at_first_mistake(Line *line, int ply, Position position) {
    const int points = points_for(theory_of(&position), WHITE);
    for (; ply < line->length; ply++) {
        position_play(&position, line->moves[ply], &position);
        const Theory theory = theory_of(&position);
        if (theory_is_certain(theory) && points_for(theory, WHITE) != points) {
            line->length = ply;
        }
    }
}

static bool is_usual_draw(Theory theory) {
    return theory.result == THEORY_USUAL_DRAW || theory.result == THEORY_NO_WIN;
}

static bool wins_something_at_once(const Position *position, Color side) {
    MoveList moves;
    movegen_noisy(position, &moves);
    for (int i = 0; position->side_to_move == side && i < moves.count; i++) {
        Position next;
        position_play(position, moves.moves[i], &next);
        if (position_is_capture(position, moves.moves[i]) &&
            theory_of(&next).result != THEORY_DRAW &&
            exchange_at_least(position, moves.moves[i], EXCHANGE_PAWN)) {
            return true;
        }
    }
    return false;
}

// `theory` is a usual draw that the line reaches `plies_ago` before `end`, and wins nothing from.
static void limit_usual_draw(AnalysisLine *line, const Position *root, const Position *end,
                             Theory theory, int plies_ago) {
    const Color mover = root->side_to_move;
    const Color leader = line->score.amount > 0 ? mover : color_opponent(mover);
    if (theory.result == THEORY_NO_WIN && leader != theory.strong) {
        return;
    }
    const int sign = leader == mover ? 1 : -1;
    const int lead = sign * line->score.amount;
    const bool seen_to_win = (!end->by_type[PAWN] && lead >= PAWNLESS_WIN_CP) ||
                             (plies_ago >= UNSETTLED_PLIES && lead >= BROKEN_DEFENCE_CP);
    if (lead > USUAL_DRAW_CP && !seen_to_win && !wins_something_at_once(end, leader)) {
        line->score.amount = sign * USUAL_DRAW_CP;
        line->wdl = wdl_from_score(root, line->score);
    }
}

static bool is_from_tables(Score score) {
    return score.kind == SCORE_CENTIPAWNS &&
           abs(score.amount) >= TABLE_WIN_CENTIPAWNS - MAX_LINE_LENGTH;
}

static void correct_line(AnalysisLine *line, const Position *root) {
    if (line->score.kind == SCORE_MATE || is_from_tables(line->score)) {
        return;
    }
    Position position = *root;
    Theory usual = {0};
    int usual_ply = 0;
    for (int ply = 1; ply <= line->line.length; ply++) {
        const Move move = line->line.moves[ply - 1];
        if (move_is_noisy(&position, move)) {
            usual = (Theory){0};
        }
        position_play(&position, move, &position);
        const Theory theory = theory_of(&position);
        if (is_usual_draw(theory)) {
            usual_ply = ply;
            usual = theory;
        }
        if (!theory_is_certain(theory)) {
            continue;
        }
        // A win further down may rest on a poor defence. A draw there leaves the score no ground.
        if (ply == 1 || theory.result == THEORY_DRAW) {
            set_certain(line, points_for(theory, root->side_to_move));
        }
        cut_at_first_mistake(&line->line, ply, position);
        return;
    }
    if (is_usual_draw(usual)) {
        limit_usual_draw(line, root, &position, usual, line->line.length - usual_ply);
    }
}

static void sort_lines(Analysis *analysis) {
    for (int i = 1; i < analysis->line_count; i++) {
        const AnalysisLine line = analysis->lines[i];
        int place = i;
        for (; place > 0 && score_rank(analysis->lines[place - 1].score) < score_rank(line.score);
             place--) {
            analysis->lines[place] = analysis->lines[place - 1];
        }
        analysis->lines[place] = line;
    }
}

static bool is_searched(const Analysis *analysis, Move move) {
    for (int i = 0; i < analysis->line_count; i++) {
        if (analysis->lines[i].line.moves[0] == move) {
            return true;
        }
    }
    return false;
}

// Only where theory names the ending: elsewhere, a move that the search passed over is no news.
static void add_overlooked_move(Analysis *analysis, const Position *root, const MoveList *moves) {
    for (int i = 0; i < moves->count; i++) {
        Position next;
        position_play(root, moves->moves[i], &next);
        const Theory theory = theory_of(&next);
        if (!theory_is_certain(theory) || is_searched(analysis, moves->moves[i])) {
            continue;
        }
        AnalysisLine line = {.line = line_of_move(moves->moves[i])};
        set_certain(&line, points_for(theory, root->side_to_move));
        if (line.score.amount >= 0 &&
            line.score.amount > score_rank(analysis->lines[0].score) + USUAL_DRAW_CP) {
            analysis->lines[analysis->line_count - 1] = line;
            sort_lines(analysis);
        }
    }
}

void correct_by_theory(Analysis *analysis, const Game *game, const MoveList *allowed) {
    const Position *root = &game->position;
    if (analysis->line_count > 0 && is_from_tables(analysis->lines[0].score)) {
        return;
    }
    // Theory knows nothing of the past, so a draw by repetition overrules it.
    const bool may_repeat = game_has_repeated(game);
    for (int i = 0; i < analysis->line_count; i++) {
        if (!may_repeat || analysis->lines[i].score.amount != 0) {
            correct_line(&analysis->lines[i], root);
        }
    }
    fortress_correct(analysis, root, allowed);
    sort_lines(analysis);
    if (analysis->line_count > 0 && !may_repeat && theory_of(root).ending != ENDING_OTHER) {
        MoveList legal;
        movegen_legal(root, &legal);
        add_overlooked_move(analysis, root, allowed ? allowed : &legal);
    }
}
