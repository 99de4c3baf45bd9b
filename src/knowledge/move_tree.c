#include "knowledge/move_tree.h"

enum {
    NAG_MISTAKE = 2,
    NAG_BLUNDER = 4,
};

// Only a variation recurses, so the reader's limit on nesting bounds the depth.
// NOLINTNEXTLINE(misc-no-recursion)
static bool walk_line(const PgnGame *game, const TreeWalk *walk, TreeMove move, int ply) {
    Position position = *move.position;
    move.position = &position;
    for (; ply < walk->plies; ply++) {
        if (!walk->visit(walk->context, &move)) {
            return false;
        }
        const bool leads = &game->nodes[game->nodes[move.node->parent].next] == move.node;
        PgnNodeId other = walk->variations && leads ? move.node->alternative : PGN_NO_NODE;
        for (; other != PGN_NO_NODE; other = game->nodes[other].alternative) {
            const TreeMove first = {&game->nodes[other], &position, move.last_move, true};
            if (!walk_line(game, walk, first, ply)) {
                return false;
            }
        }
        if (move.node->next == PGN_NO_NODE) {
            break;
        }
        move.last_move = move.node->move;
        position_play(&position, move.last_move, &position);
        move.node = &game->nodes[move.node->next];
    }
    return true;
}

bool move_tree_walk(const PgnGame *game, const TreeWalk *walk) {
    const PgnNodeId first = game->nodes[PGN_ROOT].next;
    return first == PGN_NO_NODE ||
           walk_line(game, walk, (TreeMove){.node = &game->nodes[first], .position = &game->start},
                     0);
}

bool move_is_marked_bad(const PgnNode *node) {
    for (int i = 0; i < node->nag_count; i++) {
        if (node->nags[i] == NAG_MISTAKE || node->nags[i] == NAG_BLUNDER) {
            return true;
        }
    }
    return false;
}
