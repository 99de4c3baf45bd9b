#include "knowledge/tables/repetitions.h"

#include "chess/movegen.h"

enum {
    // Positions to search: a tenth of a second's worth, or a few milliseconds' with a clock
    // running.
    BUDGET = 60000,
    HURRIED_BUDGET = 3000,
    MEMO_SIZE = 16384,
    MAX_DELAY_PLIES = 20,
    NO_MATE = ENTRY_NOW,
};

typedef enum Proof {
    PROOF_NO_WIN, // in any number of plies
    PROOF_TOO_SLOW,
    PROOF_MATES,
} Proof;

// What is known of the plies that a position's mate takes.
typedef struct Memo {
    uint64_t key;
    int at_least; // NO_MATE if there is none
    int at_most;
} Memo;

struct Repetitions {
    TableSource source;
    int count;
    uint64_t keys[MAX_REPEATED_POSITIONS];
    int nearest_plies; // the shortest mate from any of them
    int budget;
    bool has_failed;
    Memo memos[MEMO_SIZE];
};

static bool is_second_time(const Game *game, int index) {
    const uint64_t key = index < game->move_count ? game->keys[index] : game->position.key;
    int earlier = 0;
    for (int i = 0; i < index; i++) {
        earlier += game->keys[i] == key;
    }
    return earlier == 1;
}

int game_repeated_positions(const Game *game, Position *positions) {
    int count = 0;
    Position position = game->anchor;
    for (int i = 0; i <= game->move_count; i++) {
        if (is_second_time(game, i)) {
            positions[count++] = position;
        }
        if (i < game->move_count) {
            position_play(&position, game->moves[i], &position);
        }
    }
    return count;
}

bool game_has_repeated(const Game *game) {
    for (int i = 0; i <= game->move_count; i++) {
        if (is_second_time(game, i)) {
            return true;
        }
    }
    return false;
}

Repetitions *repetitions_open(const TableSource *source, const Game *game) {
    Repetitions *repetitions = game_has_repeated(game) ? calloc(1, sizeof *repetitions) : NULL;
    if (repetitions == NULL) {
        return NULL;
    }
    Position repeated[MAX_REPEATED_POSITIONS];
    repetitions->source = *source;
    repetitions->count = game_repeated_positions(game, repeated);
    repetitions->nearest_plies = NO_MATE;
    repetitions->budget = source->fetch == FETCH_LATER ? HURRIED_BUDGET : BUDGET;
    for (int i = 0; i < repetitions->count; i++) {
        const Entry entry = lookup_entry(source, &repeated[i], METRIC_MATE);
        repetitions->keys[i] = repeated[i].key;
        if (entry == ENTRY_ILLEGAL) {
            repetitions->has_failed = true;
        } else if (entry != ENTRY_DRAW) {
            repetitions->nearest_plies = int_min(repetitions->nearest_plies, entry_plies(entry));
        }
    }
    return repetitions;
}

static bool is_third_time(const Repetitions *repetitions, const Position *position) {
    for (int i = 0; i < repetitions->count; i++) {
        if (repetitions->keys[i] == position->key) {
            return true;
        }
    }
    return false;
}

static Proof prove(Repetitions *repetitions, const Position *position, Color winner, int plies);

// NOLINTNEXTLINE(misc-no-recursion): `plies` bounds the depth
static Proof prove_by_moves(Repetitions *repetitions, const Position *position, Color winner,
                            int plies) {
    const bool attacks = position->side_to_move == winner;
    const Proof wished = attacks ? PROOF_MATES : PROOF_NO_WIN;
    Proof result = attacks ? PROOF_NO_WIN : PROOF_MATES;
    MoveList legal;
    movegen_legal(position, &legal);
    for (int i = 0; i < legal.count && result != wished; i++) {
        Position next;
        position_play(position, legal.moves[i], &next);
        const Proof proof = prove(repetitions, &next, winner, plies - 1);
        result = proof == wished || proof == PROOF_TOO_SLOW ? proof : result;
    }
    return result;
}

// Whether `winner` can force mate within `plies`.
// NOLINTNEXTLINE(misc-no-recursion): `plies` bounds the depth
static Proof prove(Repetitions *repetitions, const Position *position, Color winner, int plies) {
    const Entry entry = lookup_entry(&repetitions->source, position, METRIC_MATE);
    repetitions->has_failed |= entry == ENTRY_ILLEGAL || repetitions->budget < 0;
    const bool is_won = position->side_to_move == winner ? entry > 0 : entry < 0;
    if (repetitions->has_failed || !is_won || is_third_time(repetitions, position)) {
        return PROOF_NO_WIN;
    }
    if (entry_plies(entry) > plies) {
        return PROOF_TOO_SLOW;
    }
    // Best play only comes closer to mate, and cannot go back past a capture or a pawn move.
    if (entry_plies(entry) <= repetitions->nearest_plies || position->halfmove_clock == 0) {
        return PROOF_MATES;
    }
    Memo *slot = &repetitions->memos[position->key % MEMO_SIZE];
    Memo memo = slot->key == position->key ? *slot : (Memo){position->key, 0, NO_MATE};
    if (plies >= memo.at_most) {
        return PROOF_MATES;
    }
    if (plies < memo.at_least) {
        return memo.at_least == NO_MATE ? PROOF_NO_WIN : PROOF_TOO_SLOW;
    }
    repetitions->budget--;
    const Proof proof = prove_by_moves(repetitions, position, winner, plies);
    if (proof == PROOF_MATES) {
        memo.at_most = plies;
    } else {
        memo.at_least = proof == PROOF_NO_WIN ? NO_MATE : plies + 1;
    }
    *slot = memo;
    return proof;
}

Entry repetitions_entry(Repetitions *repetitions, const Position *position) {
    const Entry entry = lookup_entry(&repetitions->source, position, METRIC_MATE);
    if (entry == ENTRY_ILLEGAL || entry == ENTRY_DRAW) {
        return entry;
    }
    const Color mover = position->side_to_move;
    const Color winner = entry > 0 ? mover : color_opponent(mover);
    for (int delay = 0; delay <= MAX_DELAY_PLIES; delay += 2) {
        const int plies = entry_plies(entry) + delay;
        const Proof proof = prove(repetitions, position, winner, plies);
        if (repetitions->has_failed) {
            break;
        }
        if (proof == PROOF_NO_WIN) {
            return ENTRY_DRAW;
        }
        if (proof == PROOF_MATES) {
            return (Entry)(entry > 0 ? entry_win(plies) : entry_loss(plies));
        }
    }
    return ENTRY_ILLEGAL;
}
