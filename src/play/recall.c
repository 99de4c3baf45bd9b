#include "play/recall.h"

#include <math.h>

#include "base/numbers.h"
#include "chess/movegen.h"
#include "eval/wdl.h"

enum {
    // The worst of several scores is partly bad luck, which must not count against a known move.
    WARNING_NOISE_CENTIPAWNS = 10,
    BOOK_LEAST_PERFORMANCE = 50,
    BOOK_LEAST_CENTIPAWNS = -50, // since a .bin file gives every move a performance of 100
    BOOK_TOLERATED_DROP_CENTIPAWNS = 50,
};

int recall_centipawns(Score score) {
    return int_clamp(score_rank(score), -RECALL_MOST_CENTIPAWNS, RECALL_MOST_CENTIPAWNS);
}

Value value_of_centipawns(const Position *position, int centipawns) {
    const double values_per_centipawn =
        (double)VALUE_EVALUATION_LIMIT / wdl_centipawns(position, VALUE_EVALUATION_LIMIT);
    return (Value)lround(centipawns * values_per_centipawn);
}

const ExperienceMove *recall_find(const ExperienceMove *moves, int count, Move move) {
    for (int i = 0; i < count; i++) {
        if (moves[i].move == move) {
            return &moves[i];
        }
    }
    return NULL;
}

static bool has_occurred(const Game *game, const Position *position) {
    for (int i = 0; i < game->move_count; i++) {
        if (game->keys[i] == position->key) {
            return true;
        }
    }
    return false;
}

// `position` lies `plies` after the move was played from the game's position.
static void heed(const Experience *experience, const Game *game, const Position *position,
                 int plies, int least_depth, Warning *warning) {
    warning->may_repeat |= has_occurred(game, position);
    ExperienceMove moves[MAX_MOVES];
    if (experience_moves(experience, position, moves) == 0) {
        return;
    }
    const int sign = position->side_to_move == game->position.side_to_move ? 1 : -1;
    const int centipawns = sign * recall_centipawns(moves[0].score) + WARNING_NOISE_CENTIPAWNS;
    const int depth = moves[0].depth + plies + WARNING_SLACK_PLIES;
    if (depth >= least_depth && centipawns < warning->centipawns) {
        warning->centipawns = centipawns;
        warning->depth = depth;
    }
}

Warning recall_warning(const Experience *experience, const Game *game, Move move, int least_depth) {
    Warning warning = {.centipawns = RECALL_MOST_CENTIPAWNS};
    Position after;
    position_play(&game->position, move, &after);
    heed(experience, game, &after, 1, least_depth, &warning);
    MoveList replies;
    movegen_legal(&after, &replies);
    for (int i = 0; i < replies.count; i++) {
        Position next;
        position_play(&after, replies.moves[i], &next);
        heed(experience, game, &next, 2, least_depth, &warning);
    }
    return warning;
}

// `record` is the move's own, or NULL.
static void add_hint(const Experience *experience, const Game *game, Move move,
                     const ExperienceMove *record, LearningMode mode, RootHints *hints) {
    Warning limit = recall_warning(experience, game, move, record != NULL ? record->depth : 0);
    if (limit.may_repeat || (record == NULL && limit.depth == 0)) {
        return;
    }
    RootHint *hint = root_hints_entry(hints, move);
    if (record != NULL) {
        const int centipawns = recall_centipawns(record->score);
        hint->floor = value_of_centipawns(&game->position, centipawns);
        hint->floor_depth = record->depth;
        if (centipawns < limit.centipawns) {
            // A Q-value knows how the game went on, which a slightly deeper search does not.
            limit.centipawns = centipawns;
            limit.depth = record->depth + (mode == LEARNING_SELF ? WARNING_SLACK_PLIES : 0);
        }
    }
    hint->ceiling = value_of_centipawns(&game->position, limit.centipawns);
    hint->ceiling_depth = limit.depth;
}

void recall_hints(const Experience *experience, const Game *game, LearningMode mode,
                  RootHints *hints) {
    ExperienceMove known[MAX_MOVES];
    const int count = experience_moves(experience, &game->position, known);
    MoveList legal;
    movegen_legal(&game->position, &legal);
    for (int i = 0; i < legal.count; i++) {
        add_hint(experience, game, legal.moves[i], recall_find(known, count, legal.moves[i]), mode,
                 hints);
    }
}

static bool are_equally_good(const ExperienceMove *a, const ExperienceMove *b) {
    return a->depth == b->depth && a->performance == b->performance &&
           score_rank(a->score) == score_rank(b->score);
}

bool recall_book_move(const Experience *experience, const Game *game,
                      const LearningSettings *settings, Random *random, ExperienceMove *chosen) {
    ExperienceMove known[MAX_MOVES];
    const int count = experience_moves(experience, &game->position, known);
    if (count == 0 || game->position.fullmove_number > settings->book_last_move_number) {
        return false;
    }
    int equals = 1;
    while (equals < count && are_equally_good(&known[0], &known[equals])) {
        equals++;
    }
    *chosen = known[random_below(random, (uint64_t)equals)];
    const int centipawns = recall_centipawns(chosen->score);
    const Warning warning = recall_warning(experience, game, chosen->move, chosen->depth);
    return chosen->depth >= settings->book_least_depth &&
           chosen->performance >= BOOK_LEAST_PERFORMANCE && centipawns >= BOOK_LEAST_CENTIPAWNS &&
           !warning.may_repeat && warning.centipawns >= centipawns - BOOK_TOLERATED_DROP_CENTIPAWNS;
}
