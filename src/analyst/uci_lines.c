#include "analyst/uci_lines.h"

#include "chess/uci_move.h"
#include "eval/wdl.h"

void analysis_insert(Analysis *analysis, const AnalysisLine *line, int limit) {
    int place = 0;
    for (int i = 0; i < analysis->line_count; i++) {
        if (analysis->lines[i].line.moves[0] == line->line.moves[0]) {
            return;
        }
        if (score_rank(analysis->lines[i].score) >= score_rank(line->score)) {
            place = i + 1;
        }
    }
    if (place >= limit) {
        return;
    }
    analysis->line_count = int_min(analysis->line_count + 1, limit);
    for (int i = analysis->line_count - 1; i > place; i--) {
        analysis->lines[i] = analysis->lines[i - 1];
    }
    analysis->lines[place] = *line;
}

// Lines that engines read from their hash tables can end in nonsense, so this keeps the legal part.
static void read_moves(const Position *start, const char *text, Line *line) {
    Position position = *start;
    line->length = 0;
    while (line->length < MAX_LINE_LENGTH) {
        const UciWord word = uci_next_word(&text);
        const Move move = uci_move_parse(&position, word.text);
        if (move == MOVE_NONE || move == MOVE_NULL) {
            return;
        }
        line->moves[line->length++] = move;
        position_play(&position, move, &position);
    }
}

// Sets the score and the chances. False if the board refutes the score at a glance.
static bool judge_line(const Position *position, const UciMessage *info, AnalysisLine *line) {
    Game game;
    game_init(&game, position);
    game_play(&game, line->line.moves[0]);
    const bool mates = game_status(&game) == GAME_CHECKMATE;
    const bool is_mate_score = info->score.kind == SCORE_MATE;
    if (!mates && is_mate_score && (info->score.amount == 0 || info->score.amount == 1)) {
        return false;
    }
    line->score = mates ? (Score){SCORE_MATE, 1} : info->score;
    const bool use_own_wdl = info->has_wdl && line->score.kind != SCORE_MATE;
    line->wdl = use_own_wdl ? info->wdl : wdl_from_score(position, line->score);
    return true;
}

// A search that is stopped midway mixes the scores of two depths, which cannot be compared. So a
// round holds one depth only, and it replaces the result only when it is at least as full.
static UciLinesEvent add_to_round(UciLines *lines, const UciMessage *info,
                                  const AnalysisLine *line) {
    Analysis *round = &lines->round;
    if (info->rank == 1) {
        round->line_count = 0;
        round->depth = info->depth;
    }
    if (info->rank != round->line_count + 1 || info->depth != round->depth) {
        return UCI_LINES_UNCHANGED;
    }
    analysis_insert(round, line, lines->wanted);
    if (round->line_count < lines->result.line_count) {
        return UCI_LINES_UNCHANGED;
    }
    lines->result = *round;
    return UCI_LINES_IMPROVED;
}

UciLinesEvent uci_lines_add(UciLines *lines, const UciMessage *info) {
    if (!info->has_score || info->rank > lines->wanted) {
        return UCI_LINES_UNCHANGED;
    }
    const char *cursor = info->moves;
    const UciWord first_move = uci_next_word(&cursor);
    if (first_move.text[0] == '\0') {
        if (info->rank == 1 && !info->is_bound) {
            lines->bare_score = *info;
            lines->bare_score.moves = "";
        }
        return UCI_LINES_UNCHANGED;
    }
    if (info->is_bound) {
        return UCI_LINES_UNCHANGED;
    }
    AnalysisLine line = {0};
    read_moves(lines->position, info->moves, &line.line);
    if (line.line.length == 0) {
        return UCI_LINES_ILLEGAL;
    }
    if (!judge_line(lines->position, info, &line)) {
        return UCI_LINES_UNCHANGED;
    }
    return add_to_round(lines, info, &line);
}

void uci_lines_finish(UciLines *lines, Move best_move) {
    AnalysisLine line = {.line = {.length = 1, .moves = {best_move}}};
    if (lines->result.line_count == 0 && lines->bare_score.has_score &&
        judge_line(lines->position, &lines->bare_score, &line)) {
        lines->result.depth = lines->bare_score.depth;
        analysis_insert(&lines->result, &line, 1);
    }
}
