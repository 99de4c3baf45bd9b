#include "analyst/uci_strategy.h"

#include <stdio.h>

#include "analyst/uci_lines.h"
#include "analyst/uci_search.h"
#include "base/clock.h"
#include "chess/movegen.h"
#include "eval/wdl.h"

static bool is_cancelled(const AnalysisRequest *request) {
    return request->cancel != NULL && atomic_load(request->cancel);
}

// One of `parts` equal shares of the nodes and the time.
static Effort effort_share(Effort effort, int parts) {
    effort.nodes = effort.nodes / (uint64_t)parts + (effort.nodes % (uint64_t)parts != 0);
    effort.time_ms = effort.time_ms / parts + (effort.time_ms % parts != 0);
    return effort;
}

static int lines_at_once(const UciEngine *engine) {
    const DeclaredOption *option = uci_client_find_option(engine->client, "MultiPV");
    if (option == NULL || option->highest < 1) {
        return 1;
    }
    return option->highest < ANALYSIS_MAX_LINES ? (int)option->highest : ANALYSIS_MAX_LINES;
}

static bool set_line_count(UciEngine *engine, int count, Error *error) {
    if (count == engine->line_setting || lines_at_once(engine) == 1) {
        return true;
    }
    char value[UCI_WORD_SIZE];
    (void)snprintf(value, sizeof value, "%d", count);
    engine->line_setting = count;
    return uci_client_set_option(engine->client, "MultiPV", value, error);
}

// Asks for one depth after another until the nodes are spent. Unlike a "stop" sent at the right
// count, this repeats exactly; the engine's table makes going over the early depths cheap.
static UciSearchOutcome search_depth_by_depth(UciEngine *engine, const AnalysisRequest *request,
                                              Analysis *analysis, Error *error) {
    const Effort *effort = &request->effort;
    const int last_depth =
        effort->depth > 0 ? int_min(effort->depth, UCI_SEARCH_MAX_DEPTH) : UCI_SEARCH_MAX_DEPTH;
    const int64_t start_ms = clock_now_ms();
    AnalysisRequest step = *request;
    step.effort = (Effort){.time_ms = effort->time_ms};
    step.on_progress = NULL;
    *analysis = (Analysis){0};
    for (step.effort.depth = 1; step.effort.depth <= last_depth; step.effort.depth++) {
        Analysis found;
        const UciSearchOutcome outcome =
            uci_search(engine->client, &step, engine->timeout_ms, &found, error);
        if (outcome != UCI_SEARCH_DONE && outcome != UCI_SEARCH_CUT_SHORT) {
            return outcome;
        }
        const uint64_t nodes = analysis->nodes + found.nodes;
        if (found.depth >= analysis->depth) {
            *analysis = found;
        }
        analysis->nodes = nodes;
        if (request->on_progress != NULL) {
            request->on_progress(request->context, analysis);
        }
        if (effort->time_ms > 0) {
            step.effort.time_ms = effort->time_ms - (clock_now_ms() - start_ms);
        }
        if (outcome == UCI_SEARCH_CUT_SHORT || nodes >= effort->nodes || is_cancelled(request) ||
            (effort->time_ms > 0 && step.effort.time_ms <= 0)) {
            break;
        }
    }
    return UCI_SEARCH_DONE;
}

static UciSearchOutcome search(UciEngine *engine, AnalysisRequest request, Analysis *analysis,
                               Error *error) {
    if (is_cancelled(&request)) {
        request.effort = (Effort){.depth = 1};
        request.cancel = NULL;
    }
    if (!set_line_count(engine, request.line_count, error)) {
        return UCI_SEARCH_FAILED;
    }
    const UciSearchOutcome outcome =
        engine->ignores_nodes && request.effort.nodes > 0
            ? search_depth_by_depth(engine, &request, analysis, error)
            : uci_search(engine->client, &request, engine->timeout_ms, analysis, error);
    engine->ignores_nodes |= outcome == UCI_SEARCH_IGNORED_NODES;
    engine->ignores_searchmoves |= outcome == UCI_SEARCH_IGNORED_SEARCHMOVES;
    return outcome == UCI_SEARCH_CUT_SHORT ? UCI_SEARCH_DONE : outcome;
}

// The opponent's score after a move, as the mover saw it before.
static Score score_before_move(Score reply) {
    Score score = score_flip(reply);
    if (score.kind == SCORE_MATE && score.amount >= 0) {
        score.amount++;
    }
    return score;
}

// Scores one move by searching the position after it, and adds it to `analysis`.
static UciSearchOutcome search_move(UciEngine *engine, const AnalysisRequest *request, Move move,
                                    Analysis *analysis, Error *error) {
    Game game = *request->game;
    game_play(&game, move);
    AnalysisLine line = {.line = {.length = 1, .moves = {move}}};
    const GameStatus status = game_status(&game);
    if (status == GAME_CHECKMATE) {
        line.score = (Score){SCORE_MATE, 1};
        line.wdl = wdl_from_score(&game.position, line.score);
    } else if (status != GAME_ONGOING) {
        line.wdl = (Wdl){.draw = 1000};
    } else {
        AnalysisRequest after = {
            .game = &game, .effort = request->effort, .line_count = 1, .cancel = request->cancel};
        after.effort.depth -= after.effort.depth > 1;
        Analysis replies;
        const UciSearchOutcome outcome = search(engine, after, &replies, error);
        if (outcome != UCI_SEARCH_DONE) {
            return outcome;
        }
        const AnalysisLine *reply = &replies.lines[0];
        for (int i = 0; i < reply->line.length && line.line.length < MAX_LINE_LENGTH; i++) {
            line.line.moves[line.line.length++] = reply->line.moves[i];
        }
        line.score = score_before_move(reply->score);
        line.wdl = wdl_flip(reply->wdl);
        analysis->nodes += replies.nodes;
        analysis->depth = int_max(analysis->depth, replies.depth + 1);
    }
    analysis->depth = int_max(analysis->depth, 1);
    analysis_insert(analysis, &line, ANALYSIS_MAX_LINES);
    return UCI_SEARCH_DONE;
}

// Shares the effort among the moves. `analysis` gets the best of them.
static UciSearchOutcome search_each(UciEngine *engine, AnalysisRequest request,
                                    const MoveList *moves, Analysis *analysis, Error *error) {
    *analysis = (Analysis){0};
    request.effort = effort_share(request.effort, moves->count);
    UciSearchOutcome outcome = UCI_SEARCH_DONE;
    for (int i = 0; i < moves->count && outcome == UCI_SEARCH_DONE; i++) {
        outcome = search_move(engine, &request, moves->moves[i], analysis, error);
    }
    return outcome;
}

// Stands in for "searchmoves": a look at every move, then a longer one at the most promising.
static UciSearchOutcome search_move_by_move(UciEngine *engine, AnalysisRequest request,
                                            Analysis *analysis, Error *error) {
    const int finalist_count = int_min(request.line_count + 2, ANALYSIS_MAX_LINES);
    if (request.root_moves->count <= finalist_count) {
        return search_each(engine, request, request.root_moves, analysis, error);
    }
    request.effort = effort_share(request.effort, 2);
    Analysis survey;
    UciSearchOutcome outcome = search_each(engine, request, request.root_moves, &survey, error);
    if (outcome != UCI_SEARCH_DONE) {
        return outcome;
    }
    MoveList finalists = {0};
    for (; finalists.count < finalist_count; finalists.count++) {
        finalists.moves[finalists.count] = survey.lines[finalists.count].line.moves[0];
    }
    outcome = search_each(engine, request, &finalists, analysis, error);
    analysis->nodes += survey.nodes;
    return outcome;
}

static void list_unsearched(const AnalysisRequest *request, const Analysis *analysis,
                            MoveList *moves) {
    if (request->root_moves != NULL) {
        *moves = *request->root_moves;
    } else {
        movegen_legal(&request->game->position, moves);
    }
    for (int i = 0; i < analysis->line_count; i++) {
        for (int j = 0; j < moves->count; j++) {
            if (moves->moves[j] == analysis->lines[i].line.moves[0]) {
                moves->moves[j] = moves->moves[--moves->count];
            }
        }
    }
}

// Adds at least one line to `analysis`, unless the outcome says otherwise.
static UciSearchOutcome find_more_lines(UciEngine *engine, const AnalysisRequest *request,
                                        Analysis *analysis, Error *error) {
    const int per_search = lines_at_once(engine);
    const int missing = request->line_count - analysis->line_count;
    MoveList unsearched;
    AnalysisRequest part = *request;
    part.effort = effort_share(part.effort, (request->line_count + per_search - 1) / per_search);
    if (analysis->line_count > 0) {
        list_unsearched(request, analysis, &unsearched);
        part.root_moves = &unsearched;
        part.on_progress = NULL;
    }
    const bool move_by_move = part.root_moves != NULL && engine->ignores_searchmoves;
    part.line_count = move_by_move ? missing : int_min(missing, per_search);
    Analysis found;
    const UciSearchOutcome outcome = move_by_move ? search_move_by_move(engine, part, &found, error)
                                                  : search(engine, part, &found, error);
    if (outcome == UCI_SEARCH_DONE) {
        analysis->depth = analysis->line_count == 0 ? found.depth : analysis->depth;
        analysis->nodes += found.nodes;
        for (int i = 0; i < found.line_count; i++) {
            analysis_insert(analysis, &found.lines[i], request->line_count);
        }
    }
    return outcome;
}

bool uci_strategy_analyse(UciEngine *engine, const AnalysisRequest *request, Analysis *analysis,
                          Error *error) {
    *analysis = (Analysis){0};
    while (analysis->line_count < request->line_count) {
        const UciSearchOutcome outcome = find_more_lines(engine, request, analysis, error);
        if (outcome == UCI_SEARCH_FAILED) {
            return false;
        }
        // A shortcoming has come to light, which happens once for each. Begin again with a clear
        // table, since the search that we broke off left it in a state that would not repeat.
        if (outcome != UCI_SEARCH_DONE) {
            *analysis = (Analysis){0};
            if (!uci_client_new_game(engine->client, error)) {
                return false;
            }
        }
    }
    if (request->on_progress != NULL) {
        request->on_progress(request->context, analysis);
    }
    return true;
}
