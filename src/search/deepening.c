#include "search/deepening.h"

#include "base/clock.h"
#include "eval/wdl.h"
#include "search/alpha_beta.h"
#include "search/parameters.h"
#include "search/roles.h"

enum {
    // A proved mate is searched this much deeper than its length, for a shorter one, and no more.
    MATE_CONFIRMATION_PLIES = 12,
};

// Finds the best of the open root moves, in a narrow window that widens until the value fits.
static void search_next_line(Worker *worker) {
    RootMoves *roots = &worker->roots;
    const Value guess = roots->moves[roots->settled].mean_value;
    Value alpha = -VALUE_INFINITE;
    Value beta = VALUE_INFINITE;
    int width = ASPIRATION_WINDOW;
    if (worker->root_depth >= ASPIRATION_MIN_DEPTH && guess != VALUE_NONE) {
        width += guess * guess / ASPIRATION_WIDENING_DIVISOR;
        alpha = int_max(guess - width, -VALUE_INFINITE);
        beta = int_min(guess + width, VALUE_INFINITE);
    }
    int depth_cut = 0;
    worker->selective_depth = 0;
    while (true) {
        // The leader keeps its value, so that a move that broke out is not lost if time runs out.
        for (int i = roots->settled + 1; i < roots->count; i++) {
            roots->moves[i].value = -VALUE_INFINITE;
        }
        const int depth = int_max(worker->root_depth - depth_cut, 1);
        const Value value = alpha_beta(worker, worker_root(worker), alpha, beta, depth, NODE_PV);
        root_moves_sort(roots, roots->settled, roots->count);
        if (worker->is_stopped || (value > alpha && value < beta)) {
            return;
        }
        if (value <= alpha) {
            beta = (alpha + beta + 1) / 2;
            alpha = int_max(value - width, -VALUE_INFINITE);
            depth_cut = 0;
        } else {
            beta = int_min(value + width, VALUE_INFINITE);
            const bool needs_full_depth = value_is_decisive(value) || worker->is_exhaustive;
            depth_cut = needs_full_depth ? 0 : int_min(depth_cut + 1, ASPIRATION_MAX_DEPTH_CUT);
        }
        width += width / 2;
    }
}

// Returns whether all lines were finished.
static bool search_depth(Worker *worker, int depth, int line_count) {
    RootMoves *roots = &worker->roots;
    worker->root_depth = depth;
    if (worker->is_stopped) {
        return false;
    }
    for (roots->settled = 0; roots->settled < line_count; roots->settled++) {
        search_next_line(worker);
        if (worker->is_stopped) {
            return false;
        }
        root_moves_sort(roots, 0, roots->settled + 1);
    }
    return true;
}

static Score score_of(const Position *position, Value value) {
    if (!value_is_decisive(value)) {
        return (Score){SCORE_CENTIPAWNS, wdl_centipawns(position, value)};
    }
    if (!value_is_mate(value)) {
        const int centipawns = TABLE_WIN_CENTIPAWNS - (VALUE_TABLE_WIN - abs(value));
        return (Score){SCORE_CENTIPAWNS, value > 0 ? centipawns : -centipawns};
    }
    const int moves = (VALUE_MATE - abs(value) + 1) / 2;
    return (Score){SCORE_MATE, value > 0 ? moves : -moves};
}

static SearchLine line_of(Worker *worker, const RootMove *root) {
    const Position *position = &worker_root(worker)->position;
    const Value value = root_hint_without_bonus(root->hint, root->value);
    const Score score =
        score_of(position, style_unbias(&worker->style, position, &root->pv, value));
    return (SearchLine){
        .line = root->pv,
        .score = score,
        .wdl = wdl_from_score(position, score),
        .is_lower_bound = root->is_lower_bound,
        .depth = worker->root_depth,
        .selective_depth = int_max(root->selective_depth, root->pv.length),
    };
}

// An unfinished depth counts only where it has already found a better move than the last one.
// A move that has since collapsed is not that, nor is one that gets mated: a defence may be among
// the moves not yet searched.
static void adopt_unfinished_depth(Worker *worker, Findings *findings) {
    const RootMove *leader = &worker->roots.moves[0];
    if (findings->line_count == 1 && leader->pv.moves[0] != findings->lines[0].line.moves[0] &&
        !leader->is_upper_bound && !value_is_loss(leader->value)) {
        findings->lines[0] = line_of(worker, leader);
        root_ending_correct(&worker->search->ending, findings->lines, 1);
    }
}

static bool mate_ends_search(const Worker *worker) {
    const SearchLimits *limits = &worker->search->request->limits;
    const Value value = worker->roots.moves[0].value;
    const int plies = VALUE_MATE - abs(value);
    if (limits->mate_in > 0) {
        // The search is exhaustive, so by this depth it has seen every mate that is short enough.
        const int longest = 2 * limits->mate_in - 1;
        return (value_is_win(value) && plies <= longest) || worker->root_depth >= longest;
    }
    return limits->clock.running && value_is_decisive(value) &&
           worker->root_depth >= plies + MATE_CONFIRMATION_PLIES;
}

static int wanted_lines(const Worker *worker) {
    return int_clamp(worker->search->request->limits.line_count, 1, worker->roots.count);
}

// The automatic style follows the zone of the best line.
static void adapt_style(Worker *worker) {
    const StyleOptions *options = &worker->search->style;
    if (options->is_automatic) {
        const ShashinZone zone = shashin_zone(line_of(worker, &worker->roots.moves[0]).wdl);
        worker->style = style_choose(options, &worker_root(worker)->position, zone);
    }
}

// The place of the line that begins with the same move as `line`, or else the last.
static int place_for(const Findings *findings, const SearchLine *line) {
    int place = 0;
    while (place < findings->line_count - 1 &&
           findings->lines[place].line.moves[0] != line->line.moves[0]) {
        place++;
    }
    return place;
}

static void insert_win(Findings *findings, const SearchLine *proof) {
    int place = place_for(findings, proof);
    const int rank = score_rank(proof->score);
    if (score_rank(findings->lines[place].score) >= rank) {
        return;
    }
    for (; place > 0 && score_rank(findings->lines[place - 1].score) < rank; place--) {
        findings->lines[place] = findings->lines[place - 1];
    }
    findings->lines[place] = *proof;
}

static void insert_loss(Findings *findings, const SearchLine *proof) {
    int place = place_for(findings, proof);
    const SearchLine *line = &findings->lines[place];
    if (line->line.moves[0] != proof->line.moves[0] || line->score.kind == SCORE_MATE) {
        return;
    }
    const int rank = score_rank(proof->score);
    for (; place + 1 < findings->line_count && score_rank(findings->lines[place + 1].score) > rank;
         place++) {
        findings->lines[place] = findings->lines[place + 1];
    }
    findings->lines[place] = *proof;
}

// Pruning can hide from a deeper search a mate that an earlier depth has proved.
static void restore_mates(Findings *findings, int depth) {
    for (SearchLine *mate = findings->mates; mate < findings->mates + findings->mate_count;
         mate++) {
        mate->depth = depth;
        if (mate->score.amount > 0) {
            insert_win(findings, mate);
        } else {
            insert_loss(findings, mate);
        }
    }
}

static void note_mates(Findings *findings) {
    findings->mate_count = 0;
    for (int i = 0; i < findings->line_count; i++) {
        if (findings->lines[i].score.kind == SCORE_MATE) {
            findings->mates[findings->mate_count++] = findings->lines[i];
        }
    }
}

// A mate that an earlier depth, another thread or the tree has proved goes among the lines.
static void adopt_proved_mates(Worker *worker, Findings *findings) {
    restore_mates(findings, findings->lines[0].depth);
    const Advice advice = role_best_advice(worker->search);
    if (advice.line.length > 0 && value_is_win(advice.value) && value_is_mate(advice.value)) {
        const SearchLine proof =
            line_of(worker, &(RootMove){.pv = advice.line, .value = advice.value});
        insert_win(findings, &proof);
    }
    note_mates(findings);
}

void findings_take(Findings *findings, Worker *worker) {
    findings->line_count = wanted_lines(worker);
    for (int i = 0; i < findings->line_count; i++) {
        SearchLine *line = &findings->lines[i];
        *line = line_of(worker, &worker->roots.moves[i]);
        // A style or the tree may prefer a move that scores less, but scores must not rise.
        if (i > 0 && score_rank(line->score) > score_rank(line[-1].score)) {
            line->score = line[-1].score;
            line->wdl = line[-1].wdl;
        }
    }
    adopt_proved_mates(worker, findings);
    adapt_style(worker);
    if (root_ending_correct(&worker->search->ending, findings->lines, findings->line_count)) {
        // The tables have seen to the end, so the lines hold at any depth.
        const int depth = int_min(worker->search->request->limits.depth, ENGINE_MAX_DEPTH);
        for (SearchLine *line = findings->lines; line < findings->lines + findings->line_count;
             line++) {
            line->depth = depth > 0 ? depth : int_max(line->depth, findings->lines[0].line.length);
        }
        worker->is_stopped = true;
    }
}

SearchReport findings_report(const Findings *findings, const Search *search) {
    const bool is_watched = search->request->on_progress != NULL;
    return (SearchReport){
        .lines = findings->lines,
        .line_count = findings->line_count,
        .nodes = atomic_load(&search->nodes),
        .elapsed_ms = clock_now_ms() - search->start_ms,
        .hash_permille = is_watched ? table_permille(search->table) : 0,
        .table_hits = atomic_load(&search->table_hits) +
                      (uint64_t)(search->ending.is_known ? search->ending.rulings.count : 0),
    };
}

void deepen_as_main(Worker *worker, Findings *findings) {
    const Search *search = worker->search;
    const SearchRequest *request = search->request;
    const RootMove *best = &worker->roots.moves[0];
    const int last_depth = request->limits.depth > 0
                               ? int_min(request->limits.depth, ENGINE_MAX_DEPTH)
                               : ENGINE_MAX_DEPTH;
    Confidence confidence = {.is_forced = worker->roots.count == 1};
    Value trend = VALUE_NONE;

    for (int depth = 1; depth <= last_depth && !worker->is_stopped; depth++) {
        const Move previous = best->pv.moves[0];
        if (depth > 1) {
            role_take_advice(worker, wanted_lines(worker));
        }
        if (!search_depth(worker, depth, wanted_lines(worker))) {
            adopt_unfinished_depth(worker, findings);
            adopt_proved_mates(worker, findings);
            break;
        }
        findings_take(findings, worker);

        confidence.stable_depths = best->pv.moves[0] == previous ? confidence.stable_depths + 1 : 0;
        confidence.best_move_share =
            (double)best->nodes / (double)(worker->nodes - worker->advisory_nodes);
        confidence.value_drop = trend == VALUE_NONE ? 0 : trend - best->value;
        trend = best->value + confidence.value_drop * 2 / 3;

        worker_poll(worker);
        const SearchReport report = findings_report(findings, search);
        const bool is_done = mate_ends_search(worker) ||
                             time_budget_is_spent(&search->budget, report.elapsed_ms, &confidence);
        if ((is_done && !search_is_pondering(search)) ||
            (depth == last_depth && !request->limits.infinite)) {
            break; // the engine reports the result
        }
        if (request->on_progress != NULL) {
            request->on_progress(request->context, &report);
        }
    }
    worker_poll(worker);
}

void deepen_as_helper(Worker *worker) {
    for (int depth = 1; depth <= ENGINE_MAX_DEPTH && !worker->is_stopped; depth++) {
        if (!search_depth(worker, depth, wanted_lines(worker))) {
            break;
        }
        adapt_style(worker);
        if (worker->role == ROLE_FULL_DEPTH) {
            const RootMove *best = &worker->roots.moves[0];
            advice_post(&worker->search->advice_board, &(Advice){best->pv, best->value, depth});
        }
    }
    worker_poll(worker);
}
