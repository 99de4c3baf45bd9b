#include "explain/probe.h"

#include <string.h>

#include "chess/movegen.h"
#include "explain/board.h"
#include "explain/endings/correction.h"

enum {
    PER_MILLE = 1000,
    MAX_PROBES = 128,
    // Below this a search sees too little to confirm anything.
    SMALLEST_PROBE_NODES = 1000,
};

typedef struct Probe {
    MoveList moves; // none for all
    ProbeSize size;
    Variation variation;
} Probe;

struct Prober {
    Analyst *analyst;
    Effort effort;
    const atomic_bool *cancel;
    int budget;
    uint64_t nodes;
    Probe *probes[MAX_PROBES];
    int probe_count;
    bool failed;
    Error error;
};

Prober *prober_create(Analyst *analyst, Effort effort, const atomic_bool *cancel) {
    Prober *prober = calloc(1, sizeof *prober);
    if (prober) {
        prober->analyst = analyst;
        prober->effort = effort;
        prober->cancel = cancel;
        prober->budget = PROBE_BUDGET;
    }
    return prober;
}

void prober_destroy(Prober *prober) {
    for (int i = 0; prober && i < prober->probe_count; i++) {
        free(prober->probes[i]);
    }
    free(prober);
}

bool prober_succeeded(const Prober *prober, Error *error) {
    if (prober->failed && error) {
        *error = prober->error;
    }
    return !prober->failed;
}

uint64_t prober_nodes(const Prober *prober) {
    return prober->nodes;
}

// A limit that is set never becomes 0, which would lift it.
static uint64_t share_of(uint64_t limit, int thousandths) {
    const uint64_t share = (uint64_t)((unsigned __int128)limit * (unsigned)thousandths / PER_MILLE);
    return limit > 0 && share == 0 ? 1 : share;
}

Effort effort_share(Effort effort, int thousandths) {
    effort.nodes = share_of(effort.nodes, thousandths);
    effort.time_ms = (int64_t)share_of((uint64_t)effort.time_ms, thousandths);
    return effort;
}

AnalysisLine final_score(GameStatus status) {
    if (status == GAME_CHECKMATE) {
        return (AnalysisLine){.score = {SCORE_MATE, 0}, .wdl = {.loss = PER_MILLE}};
    }
    return (AnalysisLine){.score = {SCORE_CENTIPAWNS, 0}, .wdl = {.draw = PER_MILLE}};
}

static const Variation *find_cached(const Prober *prober, const Line *after, const MoveList *moves,
                                    ProbeSize size) {
    for (int i = prober->probe_count - 1; i >= 0; i--) {
        const Probe *probe = prober->probes[i];
        if (probe->size >= size && line_equals(&probe->variation.after, after) &&
            probe->moves.count == moves->count &&
            memcmp(probe->moves.moves, moves->moves, (size_t)moves->count * sizeof(Move)) == 0) {
            return &probe->variation;
        }
    }
    return NULL;
}

static bool search(Prober *prober, const Game *game, const MoveList *moves, ProbeSize size,
                   AnalysisLine *best) {
    const bool cancelled = prober->cancel && atomic_load(prober->cancel);
    if (!prober->analyst || prober->failed || cancelled || prober->budget < (int)size) {
        return false;
    }
    // Charging what was asked for, not what was used, keeps the budget apart from timing.
    prober->budget -= (int)size;
    AnalysisRequest request = {
        .game = game,
        .effort = effort_share(prober->effort, (int)size),
        .root_moves = moves->count > 0 ? moves : NULL,
        .cancel = prober->cancel,
    };
    if (request.effort.nodes < SMALLEST_PROBE_NODES) {
        request.effort.nodes = SMALLEST_PROBE_NODES;
    }
    Analysis analysis;
    prober->failed = !analyst_analyse(prober->analyst, &request, &analysis, &prober->error);
    if (prober->failed || analysis.line_count == 0) {
        return false;
    }
    prober->nodes += analysis.nodes;
    correct_by_theory(&analysis, game, request.root_moves);
    *best = analysis.lines[0];
    return true;
}

static const Variation *remember(Prober *prober, const Line *after, const Position *start,
                                 const MoveList *moves, ProbeSize size, const AnalysisLine *best) {
    Probe *probe = malloc(sizeof *probe);
    if (!probe) {
        prober->failed = true;
        error_out_of_memory(&prober->error);
        return NULL;
    }
    probe->moves = *moves;
    probe->size = size;
    variation_init(&probe->variation, after, start, best);
    prober->probes[prober->probe_count++] = probe;
    return &probe->variation;
}

// `after` and `moves` are legal.
static const Variation *run_probe(Study *study, const Line *after, const MoveList *moves,
                                  ProbeSize size) {
    Prober *prober = study->prober;
    const Variation *cached = find_cached(prober, after, moves, size);
    if (cached || prober->probe_count == MAX_PROBES) {
        return cached;
    }
    const Game game = game_after(&study->game, after);
    const GameStatus status = game_status(&game);
    AnalysisLine best = final_score(status);
    const bool answered =
        status == GAME_ONGOING ? search(prober, &game, moves, size, &best) : moves->count == 0;
    return answered ? remember(prober, after, &game.position, moves, size, &best) : NULL;
}

static const Line *or_root(const Line *after) {
    static const Line NO_MOVES = {0};
    return after ? after : &NO_MOVES;
}

const Variation *probe_after(Study *study, const Line *after, ProbeSize size) {
    static const MoveList ALL_MOVES = {0};
    after = or_root(after);
    if (after->length == 0) {
        return study->best;
    }
    Position position;
    return line_replay(study->position, after, &position)
               ? run_probe(study, after, &ALL_MOVES, size)
               : NULL;
}

const Variation *probe_pass(Study *study, const Line *after, ProbeSize size) {
    const Line passed = line_extend(or_root(after), MOVE_NULL);
    return probe_after(study, &passed, size);
}

const Variation *probe_among(Study *study, const Line *after, const MoveList *moves,
                             ProbeSize size) {
    after = or_root(after);
    Position position;
    if (moves->count == 0 || !line_replay(study->position, after, &position)) {
        return NULL;
    }
    for (int i = 0; i < moves->count; i++) {
        if (!move_is_legal(&position, moves->moves[i])) {
            return NULL;
        }
    }
    return run_probe(study, after, moves, size);
}

const Variation *probe_move(Study *study, const Line *after, Move move, ProbeSize size) {
    for (int i = 0; or_root(after)->length == 0 && i < study->line_count; i++) {
        if (study->lines[i].line.moves[0] == move) {
            return &study->lines[i];
        }
    }
    const MoveList only = {.count = 1, .moves = {move}};
    return probe_among(study, after, &only, size);
}

const Variation *probe_without(Study *study, const Line *after, Move move, ProbeSize size) {
    Position position;
    if (!line_replay(study->position, or_root(after), &position)) {
        return NULL;
    }
    MoveList others;
    board_other_moves(&position, move, &others);
    return probe_among(study, after, &others, size);
}

const Variation *probe_line(Study *study, const Line *after, const Line *start, ProbeSize size) {
    Prober *prober = study->prober;
    after = or_root(after);
    // With moves of both sides, this key is no other probe's choice of first moves.
    MoveList key = {.count = start->length};
    memcpy(key.moves, start->moves, (size_t)start->length * sizeof(Move));
    const Variation *cached = find_cached(prober, after, &key, size);
    if (cached) {
        return cached;
    }
    const Line path = line_join(after, start);
    const Variation *rest = probe_after(study, &path, size);
    Position position;
    if (!rest || rest->score.kind == SCORE_MATE || prober->probe_count == MAX_PROBES ||
        !line_replay(study->position, after, &position)) {
        return NULL;
    }
    const Color side = position.side_to_move;
    const AnalysisLine whole = {line_join(start, &rest->line),
                                side == rest->side ? rest->score : score_flip(rest->score),
                                variation_wdl(rest, side)};
    return remember(prober, after, &position, &key, size, &whole);
}
