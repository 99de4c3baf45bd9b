#include "explain/fortress/fortress.h"

#include "eval/blockade.h"

enum {
    // Further down a line, an engine that is blind to the fortress may have allowed it needlessly.
    CERTAIN_PLIES = 2,
};

static const AnalysisLine DRAWN = {.score = {SCORE_CENTIPAWNS, 0}, .wdl = {.draw = 1000}};

static bool is_held(const Position *root, const Line *line, int plies, Color attacker) {
    Position position = *root;
    for (int ply = 0; ply < int_min(plies, line->length); ply++) {
        position_play(&position, line->moves[ply], &position);
        if (blockade_prove(&position, attacker, NULL)) {
            return true;
        }
    }
    return false;
}

static void correct_line(AnalysisLine *line, const Position *root) {
    const Color mover = root->side_to_move;
    const bool mover_leads = line->score.amount > 0;
    if (line->score.kind == SCORE_CENTIPAWNS &&
        is_held(root, &line->line, mover_leads ? CERTAIN_PLIES : 1,
                mover_leads ? mover : color_opponent(mover))) {
        line->score = DRAWN.score;
        line->wdl = DRAWN.wdl;
    }
}

// Takes the place of the line with the same move, or else of the last.
static void put_first(Analysis *analysis, Move move) {
    int place = 0;
    while (place < analysis->line_count - 1 && analysis->lines[place].line.moves[0] != move) {
        place++;
    }
    for (; place > 0; place--) {
        analysis->lines[place] = analysis->lines[place - 1];
    }
    analysis->lines[0] = DRAWN;
    analysis->lines[0].line = line_of_move(move);
}

void fortress_correct(Analysis *analysis, const Position *root, const MoveList *allowed) {
    for (int i = 0; i < analysis->line_count; i++) {
        correct_line(&analysis->lines[i], root);
    }
    const Color attacker = color_opponent(root->side_to_move);
    const AnalysisLine *best = &analysis->lines[0];
    Blockade blockade;
    if (analysis->line_count > 0 && score_rank(best->score) <= 0 &&
        blockade_prove(root, attacker, &blockade) && !is_held(root, &best->line, 1, attacker) &&
        (allowed == NULL || move_list_contains(allowed, blockade.waiting_move))) {
        put_first(analysis, blockade.waiting_move);
    }
}
