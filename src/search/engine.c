#include "search/engine.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "search/evaluation.h"
#include "search/mcts.h"
#include "search/roles.h"

enum {
    DEFAULT_HASH_MB = 16,
    LAZY_TABLE_MB = DEFAULT_HASH_MB, // up to this size, pages are fetched as they are needed
    MAX_TREE_MB = 1024,              // below this, the tree is as large as the table
};

// The workers and the evaluation that they are bound to, which are rebuilt together.
typedef struct Team {
    Network network;
    const Kernel *kernel;
    bool uses_network;
    TermGroups unknown_terms;
    int worker_count;
    Worker *workers[ENGINE_MAX_THREADS];
} Team;

struct Engine {
    Team *team;
    Table table;
    int hash_mb;
    Approach approach;
    MctsTree *tree; // NULL while no tree search is wanted
    Findings findings;
};

EngineOptions engine_default_options(void) {
    return (EngineOptions){
        .threads = 1,
        .hash_mb = DEFAULT_HASH_MB,
        .use_network = true,
        .approach.deep = {.tree_strategy = TREE_DEFAULT_STRATEGY,
                          .tree_min_visits = TREE_DEFAULT_MIN_VISITS},
    };
}

static void team_destroy(Team *team) {
    if (team == NULL) {
        return;
    }
    for (int i = 0; i < team->worker_count; i++) {
        worker_destroy(team->workers[i]);
    }
    network_close(&team->network);
    free(team);
}

static bool team_fill(Team *team, const EngineOptions *options, Error *error) {
    const bool opened = options->network_path != NULL
                            ? network_open_file(&team->network, options->network_path, error)
                            : network_open_embedded(&team->network, error);
    if (!opened) {
        return false;
    }
    while (team->worker_count < options->threads) {
        Worker *worker = worker_create(team->uses_network ? &team->network : NULL, team->kernel);
        if (worker == NULL) {
            return error_out_of_memory(error);
        }
        worker->known_terms = ALL_GROUPS & ~team->unknown_terms;
        team->workers[team->worker_count++] = worker;
    }
    return true;
}

static Team *team_create(const EngineOptions *options, const Kernel *kernel, Error *error) {
    Team *team = calloc(1, sizeof *team);
    if (team == NULL) {
        error_out_of_memory(error);
        return NULL;
    }
    team->kernel = kernel;
    team->uses_network = options->use_network;
    team->unknown_terms = options->unknown_terms;
    if (!team_fill(team, options, error)) {
        team_destroy(team);
        return NULL;
    }
    return team;
}

// A network file never fits: it may have changed since it was read.
static bool team_fits(const Team *team, const EngineOptions *options, const Kernel *kernel) {
    return team != NULL && team->worker_count == options->threads && team->kernel == kernel &&
           team->uses_network == options->use_network && options->network_path == NULL &&
           team->network.owned_bytes == NULL && team->unknown_terms == options->unknown_terms;
}

static bool team_evaluates_like(const Team *team, const Team *other) {
    return team->uses_network == other->uses_network &&
           team->unknown_terms == other->unknown_terms &&
           team->network.header->checksum == other->network.header->checksum;
}

static bool check_ranges(const EngineOptions *options, Error *error) {
    if (options->threads < 1 || options->threads > ENGINE_MAX_THREADS) {
        return error_set(error, "bad_option", "the number of threads must be from 1 to %d, not %d",
                         ENGINE_MAX_THREADS, options->threads);
    }
    if (options->hash_mb < 1 || options->hash_mb > ENGINE_MAX_HASH_MB) {
        return error_set(error, "bad_option", "the hash size must be from 1 to %d MB, not %d",
                         ENGINE_MAX_HASH_MB, options->hash_mb);
    }
    return true;
}

static bool resize_table(Engine *engine, int hash_mb, Error *error) {
    if (hash_mb == engine->hash_mb) {
        return true;
    }
    Table table;
    if (!table_init(&table, hash_mb)) {
        return error_set(error, "out_of_memory", "there is not enough memory for a hash of %d MB",
                         hash_mb);
    }
    table_free(&engine->table);
    if (hash_mb > LAZY_TABLE_MB) {
        table_clear(&table); // or the first search would spend its clock on page faults
    }
    engine->table = table;
    engine->hash_mb = hash_mb;
    return true;
}

// Sizes the table and the tree. On failure both stay as they were.
static bool resize_memory(Engine *engine, const EngineOptions *options, Error *error) {
    const bool wants_tree = options->approach.deep.tree_mode != TREE_OFF;
    const int tree_mb = int_min(options->hash_mb, MAX_TREE_MB);
    MctsTree *tree = wants_tree ? mcts_create((size_t)tree_mb << 20) : NULL;
    if (wants_tree && tree == NULL) {
        return error_set(error, "out_of_memory", "there is not enough memory for a tree of %d MB",
                         tree_mb);
    }
    if (!resize_table(engine, options->hash_mb, error)) {
        mcts_destroy(tree);
        return false;
    }
    mcts_destroy(engine->tree);
    engine->tree = tree;
    engine->approach = options->approach;
    return true;
}

bool engine_configure(Engine *engine, const EngineOptions *options, Error *error) {
    const Kernel *kernel = kernel_find(options->kernel_name, error);
    if (kernel == NULL || !check_ranges(options, error)) {
        return false;
    }
    if (team_fits(engine->team, options, kernel)) {
        return resize_memory(engine, options, error);
    }
    Team *team = team_create(options, kernel, error);
    if (team == NULL || !resize_memory(engine, options, error)) {
        team_destroy(team);
        return false;
    }
    if (engine->team != NULL && !team_evaluates_like(team, engine->team)) {
        table_clear(&engine->table); // it holds evaluations
    }
    team_destroy(engine->team);
    engine->team = team;
    return true;
}

Engine *engine_create(const EngineOptions *options, Error *error) {
    Engine *engine = calloc(1, sizeof *engine);
    if (engine == NULL) {
        error_out_of_memory(error);
        return NULL;
    }
    if (!engine_configure(engine, options, error)) {
        engine_destroy(engine);
        return NULL;
    }
    return engine;
}

void engine_destroy(Engine *engine) {
    if (engine != NULL) {
        team_destroy(engine->team);
        table_free(&engine->table);
        mcts_destroy(engine->tree);
        free(engine);
    }
}

void engine_clear(Engine *engine) {
    table_clear(&engine->table);
    for (int i = 0; i < engine->team->worker_count; i++) {
        History *history = &engine->team->workers[i]->history;
        memset(history, 0, sizeof *history);
    }
}

static void run_helper(void *worker) {
    role_play_helper(worker);
}

// Lazy SMP: all workers search the same root, and help each other only through the table.
static void search_together(Engine *engine, Search *search) {
    const Team *team = engine->team;
    search->thread_count = team->worker_count;
    search->style = engine->approach.style;
    // A search for a mate is at full depth already.
    if (search->request->limits.mate_in == 0) {
        search->deep = engine->approach.deep;
        search->tree = engine->tree;
    }
    roles_begin(search);
    int running = 1;
    for (; running < team->worker_count; running++) {
        Worker *helper = team->workers[running];
        worker_prepare(helper, search, false);
        role_assign(helper, running);
        if (!thread_start(&helper->thread, run_helper, helper)) {
            break; // fewer threads only make the search slower
        }
    }
    role_assign(team->workers[0], 0);
    role_play_main(team->workers[0], &engine->findings);
    atomic_store(&search->is_over, true);
    for (int i = 1; i < running; i++) {
        thread_join(&team->workers[i]->thread);
    }
    roles_end(search);
}

SearchReport engine_search(Engine *engine, const SearchRequest *request) {
    Search search = {
        .request = request,
        .table = &engine->table,
        .budget = time_budget_make(&request->limits),
        .start_ms = clock_now_ms(),
    };
    if (request->limits.mate_in > 0) {
        table_clear(&engine->table); // what pruned searches left there could hide the mate
    }
    search.root_moves = root_ending_init(&search.ending, request->oracle, request->game,
                                         request->limits.root_moves, request->limits.line_count);
    search.table_men = root_ending_tree_men(&search.ending);
    table_begin_search(&engine->table);
    engine->findings.line_count = 0;
    engine->findings.mate_count = 0;
    Worker *main_worker = engine->team->workers[0];
    worker_prepare(main_worker, &search, true);
    if (main_worker->roots.count > 0) {
        search_together(engine, &search);
    }

    const bool can_be_released = request->signals != NULL;
    while (can_be_released && !search_is_told_to_stop(&search) &&
           (request->limits.infinite || search_is_pondering(&search))) {
        clock_sleep_ms(1);
    }
    const SearchReport report = findings_report(&engine->findings, &search);
    if (request->on_progress != NULL) {
        request->on_progress(request->context, &report);
    }
    return report;
}

Value engine_evaluate(Engine *engine, const Position *position) {
    Worker *worker = engine->team->workers[0];
    if (worker->accumulators != NULL) {
        accumulators_reset(worker->accumulators, position);
    }
    return worker_evaluate(worker, position);
}

const char *engine_kernel_name(const Engine *engine) {
    return engine->team->kernel->name;
}
