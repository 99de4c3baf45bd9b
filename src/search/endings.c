#include "search/endings.h"

#include <string.h>

static void keep_wanted(Rulings *rulings, const MoveList *wanted) {
    int kept = 0;
    for (int i = 0; i < rulings->count && wanted != NULL; i++) {
        if (move_list_contains(wanted, rulings->moves[i].move)) {
            rulings->moves[kept++] = rulings->moves[i];
        }
    }
    rulings->count = kept > 0 ? kept : rulings->count;
}

static void ask(RootEnding *ending) {
    const Oracle *oracle = ending->oracle;
    ending->is_known =
        oracle != NULL && position_men_count(&ending->game->position) <= oracle->root_men &&
        oracle->rule_moves(oracle, ending->game, &ending->rulings) && ending->rulings.count > 0;
    if (ending->is_known) {
        keep_wanted(&ending->rulings, ending->wanted);
    }
}

const MoveList *root_ending_init(RootEnding *ending, const Oracle *oracle, const Game *game,
                                 const MoveList *wanted, int line_count) {
    ending->oracle = oracle;
    ending->game = game;
    ending->wanted = wanted;
    ask(ending);
    if (!ending->is_known) {
        return wanted;
    }
    const Rulings *rulings = &ending->rulings;
    const int lowest = rulings->moves[int_clamp(line_count, 1, rulings->count) - 1].rank;
    ending->choices.count = 0;
    for (int i = 0; i < rulings->count && rulings->moves[i].rank >= lowest; i++) {
        ending->choices.moves[ending->choices.count++] = rulings->moves[i].move;
    }
    return &ending->choices;
}

int root_ending_tree_men(const RootEnding *ending) {
    // With a look-up at every node all draws would look alike, and so would all wins.
    const bool is_led = ending->is_known && ending->rulings.leads_on;
    return ending->oracle == NULL || is_led ? 0 : ending->oracle->tree_men;
}

// Puts a line for the next best move at `at`: the earliest searched one of its rank, if any.
static void place_line(const Rulings *rulings, SearchLine *lines, int line_count, int at) {
    const int rank = rulings->moves[at].rank;
    int found = at;
    while (found < line_count && rulings_find(rulings, lines[found].line.moves[0])->rank != rank) {
        found++;
    }
    SearchLine line = lines[int_min(found, line_count - 1)];
    for (int i = 0; found == line_count && i < rulings->count; i++) {
        bool is_placed = false;
        for (int earlier = 0; earlier < at; earlier++) {
            is_placed = is_placed || lines[earlier].line.moves[0] == rulings->moves[i].move;
        }
        if (!is_placed) {
            line.line = (Line){.length = 1, .moves = {rulings->moves[i].move}};
            line.score = ruling_score(&rulings->moves[i].ruling);
            line.wdl = ruling_wdl(&rulings->moves[i].ruling);
            found = line_count - 1;
        }
    }
    memmove(&lines[at + 1], &lines[at], (size_t)(found - at) * sizeof *lines);
    lines[at] = line;
}

// Returns whether the line is final.
static bool correct_line(const RootEnding *ending, SearchLine *line) {
    const TableRuling *ruling = &rulings_find(&ending->rulings, line->line.moves[0])->ruling;
    const bool has_own_mate = line->score.kind == SCORE_MATE && !ruling_has_mate(ruling) &&
                              line->score.amount * ruling->outcome > 0;
    if (has_own_mate || !(ruling->is_certain || ending->rulings.leads_on)) {
        return false;
    }
    line->score = ruling_score(ruling);
    line->wdl = ruling_wdl(ruling);
    line->is_lower_bound = false;
    const bool mates = ending->oracle->mend_line(ending->oracle, ending->game, &line->line);
    line->selective_depth = int_max(line->selective_depth, line->line.length);
    return mates && ruling_has_mate(ruling);
}

// A mate that the tables gave within the tree gets its moves.
static void complete_mate(const RootEnding *ending, SearchLine *line) {
    Line longer = line->line;
    if (line->score.kind == SCORE_MATE &&
        ending->oracle->mend_line(ending->oracle, ending->game, &longer) &&
        (longer.length + 1) / 2 == abs(line->score.amount)) {
        line->line = longer;
        line->selective_depth = int_max(line->selective_depth, longer.length);
    }
}

bool root_ending_correct(RootEnding *ending, SearchLine *lines, int line_count) {
    if (!ending->is_known) {
        ask(ending);
    }
    if (!ending->is_known) {
        for (int i = 0; i < line_count && root_ending_tree_men(ending) > 0; i++) {
            complete_mate(ending, &lines[i]);
        }
        return false;
    }
    bool is_final = true;
    for (int i = 0; i < line_count; i++) {
        place_line(&ending->rulings, lines, line_count, i);
        is_final = correct_line(ending, &lines[i]) && is_final;
    }
    return is_final;
}
