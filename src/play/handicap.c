#include "play/handicap.h"

#include <math.h>

#include "base/numbers.h"
#include "chess/movegen.h"
#include "human/rated_play.h"
#include "play/level_table.h"

// One dial sets the strength. Each step of it doubles both the draws and the nodes. Below zero one
// move is drawn, and from a weaker player.
enum {
    NODES_AT_ZERO = 100,
    RATING_PER_STEP = 300,
    MATING_NODES = 4000, // enough to mate with a queen or a rook
    CENTIPAWNS_PER_POINT = 100,
    DEEPEST_SEARCH = 40, // only a line that ends in mate or a draw gets so far
};

// Strongest first. Each knows all that those after it do.
enum {
    UNKNOWN_TO_ADVANCED = GROUP_SPACE | GROUP_THREATS,
    UNKNOWN_TO_INTERMEDIATE = UNKNOWN_TO_ADVANCED | GROUP_PIECES | GROUP_ENDGAME,
    UNKNOWN_TO_BEGINNER = UNKNOWN_TO_INTERMEDIATE | GROUP_PAWN_STRUCTURE,
};

static const School SCHOOLS[] = {
    {"expert", 2400, 0},
    {"advanced", 2200, UNKNOWN_TO_ADVANCED},
    {"intermediate", 2000, UNKNOWN_TO_INTERMEDIATE},
    {"beginner", 0, UNKNOWN_TO_BEGINNER},
};

static double dial_for(int elo) {
    size_t above = 1;
    while (above + 1 < ARRAY_LENGTH(LEVEL_TABLE) && LEVEL_TABLE[above].elo < elo) {
        above++;
    }
    const LevelKnot *low = &LEVEL_TABLE[above - 1];
    const LevelKnot *high = &LEVEL_TABLE[above];
    return low->dial + (high->dial - low->dial) * (elo - low->elo) / (high->elo - low->elo);
}

HandicapLevel handicap_level(int elo) {
    elo = int_clamp(elo, HANDICAP_LOWEST_ELO, HANDICAP_HIGHEST_ELO);
    const School *school = SCHOOLS;
    while (elo < school->lowest_elo) {
        school++;
    }
    const double dial = dial_for(elo);
    const double effort = exp2(fmax(dial, 0));
    return (HandicapLevel){
        .school = school,
        .rating = elo + (int)lround(fmin(dial, 0) * RATING_PER_STEP),
        .draws = effort,
        .nodes = (uint64_t)llround(NODES_AT_ZERO * effort),
    };
}

void handicap_restrict_engine(const HandicapLevel *level, EngineOptions *options) {
    options->threads = 1;
    options->use_network = false;
    options->unknown_terms = level->school->unknown_terms;
    options->approach = (Approach){.style = options->approach.style};
}

// Leaves the moves that are in `allowed`, with probabilities that sum to 1 again.
static void keep_allowed(Prediction *prediction, const MoveList *allowed) {
    int count = 0;
    double total = 0;
    for (int i = 0; i < prediction->count; i++) {
        if (move_list_contains(allowed, prediction->moves[i].move)) {
            total += prediction->moves[i].probability;
            prediction->moves[count++] = prediction->moves[i];
        }
    }
    prediction->count = count;
    for (int i = 0; i < count; i++) {
        PredictedMove *move = &prediction->moves[i];
        move->probability = total > 0 ? move->probability / total : 1.0 / count;
    }
}

static void draw_candidates(const HandicapLevel *level, const Prediction *prediction,
                            Random *random, MoveList *candidates) {
    const int draws = (int)(level->draws + random_unit(random));
    candidates->count = 0;
    for (int i = 0; i < draws && candidates->count < prediction->count; i++) {
        const Move move = prediction_sample(prediction, random);
        if (!move_list_contains(candidates, move)) {
            candidates->moves[candidates->count++] = move;
        }
    }
}

// Whether the game is won is judged as a beginner would: by counting.
static Score material_lead(const Position *position) {
    const Color mover = position->side_to_move;
    const int points = position_material_points(position, mover) -
                       position_material_points(position, color_opponent(mover));
    return (Score){SCORE_CENTIPAWNS, points * CENTIPAWNS_PER_POINT};
}

// The moves that may come to mind: of `wanted`, or for NULL of all, those that spoil no win.
static MoveList thinkable_moves(const Game *game, const MoveList *wanted) {
    MoveList all;
    movegen_legal(&game->position, &all);
    wanted = wanted != NULL ? wanted : &all;
    const Score lead = material_lead(&game->position);
    MoveList kept = {0};
    for (int i = 0; i < wanted->count; i++) {
        if (!rated_play_spoils_win(game, lead, wanted->moves[i])) {
            kept.moves[kept.count++] = wanted->moves[i];
        }
    }
    return kept.count > 0 ? kept : *wanted;
}

void handicap_restrict_search(const HandicapLevel *level, MoveModel *model, const Game *game,
                              Random *random, MoveList *candidates, SearchLimits *limits) {
    uint64_t nodes = level->nodes;
    if (rated_play_needs_technique(game, material_lead(&game->position))) {
        nodes = nodes > MATING_NODES ? nodes : MATING_NODES;
    } else {
        Prediction prediction;
        move_model_glance(model, game, level->rating, &prediction);
        const MoveList thinkable = thinkable_moves(game, limits->root_moves);
        keep_allowed(&prediction, &thinkable);
        draw_candidates(level, &prediction, random, candidates);
        limits->root_moves = candidates;
    }
    limits->nodes = limits->nodes > 0 && limits->nodes < nodes ? limits->nodes : nodes;
    limits->depth = limits->depth > 0 ? int_min(limits->depth, DEEPEST_SEARCH) : DEEPEST_SEARCH;
    limits->line_count = 1;
}
