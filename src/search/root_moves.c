#include "search/root_moves.h"

#include <stddef.h>

#include "chess/movegen.h"

static void list_moves(RootMoves *roots, const MoveList *legal, const MoveList *wanted) {
    for (int i = 0; i < legal->count; i++) {
        if (wanted == NULL || move_list_contains(wanted, legal->moves[i])) {
            roots->moves[roots->count++] = (RootMove){
                .pv = {.length = 1, .moves = {legal->moves[i]}},
                .value = -VALUE_INFINITE,
                .mean_value = VALUE_NONE,
            };
        }
    }
}

void root_moves_init(RootMoves *roots, const Position *position, const MoveList *wanted) {
    MoveList legal;
    movegen_legal(position, &legal);
    roots->count = 0;
    roots->settled = 0;
    list_moves(roots, &legal, wanted);
    if (roots->count == 0) {
        list_moves(roots, &legal, NULL);
    }
}

RootMove *root_moves_find_open(RootMoves *roots, Move move) {
    for (int i = roots->settled; i < roots->count; i++) {
        if (roots->moves[i].pv.moves[0] == move) {
            return &roots->moves[i];
        }
    }
    return NULL;
}

void root_moves_sort(RootMoves *roots, int first, int end) {
    for (int i = first + 1; i < end; i++) {
        for (int at = i; at > first && roots->moves[at - 1].value < roots->moves[at].value; at--) {
            const RootMove better = roots->moves[at];
            roots->moves[at] = roots->moves[at - 1];
            roots->moves[at - 1] = better;
        }
    }
}
