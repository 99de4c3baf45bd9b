#include "knowledge/db/annotations.h"

#include <ctype.h>
#include <string.h>

bool annotations_exist(const PgnGame *game) {
    for (int id = 0; id < game->node_count; id++) {
        const PgnNode *node = &game->nodes[id];
        if (node->comment || node->introduction || node->nag_count > 0 || node->alternative) {
            return true;
        }
    }
    return false;
}

// As whole words: "+1.5" does not hold "+1".
static bool comment_holds(const char *comment, const char *words) {
    const size_t length = strlen(words);
    for (const char *at = strstr(comment, words); at; at = strstr(at + 1, words)) {
        const bool begins = at == comment || isspace((unsigned char)at[-1]);
        if (begins && (at[length] == '\0' || isspace((unsigned char)at[length]))) {
            return true;
        }
    }
    return false;
}

static void merge_comment(PgnGame *game, PgnText *comment, const char *text) {
    if (*text && !comment_holds(pgn_game_text(game, *comment), text)) {
        pgn_game_add_comment(game, comment, text, strlen(text));
    }
}

// How many earlier alternatives have the same move: annotators do give a move twice.
static int repetitions_before(const PgnGame *game, PgnNodeId id) {
    int count = 0;
    PgnNodeId other = game->nodes[game->nodes[id].parent].next;
    for (; other != id && other != PGN_NO_NODE; other = game->nodes[other].alternative) {
        count += game->nodes[other].move == game->nodes[id].move;
    }
    return count;
}

static PgnNodeId find_or_add(PgnGame *game, PgnNodeId parent, Move move, int repetitions) {
    for (PgnNodeId id = game->nodes[parent].next; id; id = game->nodes[id].alternative) {
        if (game->nodes[id].move == move && repetitions-- == 0) {
            return id;
        }
    }
    return pgn_game_add_move(game, parent, move);
}

bool annotations_merge(PgnGame *game, const PgnGame *copy) {
    // A node's parent always comes before it, so its twin in `game` is known by then.
    PgnNodeId *twins = calloc((size_t)copy->node_count, sizeof *twins);
    if (!twins) {
        return false;
    }
    for (PgnNodeId id = 0; id < copy->node_count && !pgn_game_failed(game); id++) {
        const PgnNode *from = &copy->nodes[id];
        if (id != PGN_ROOT) {
            twins[id] =
                find_or_add(game, twins[from->parent], from->move, repetitions_before(copy, id));
        }
        PgnNode *to = &game->nodes[twins[id]];
        merge_comment(game, &to->comment, pgn_game_text(copy, from->comment));
        merge_comment(game, &to->introduction, pgn_game_text(copy, from->introduction));
        for (int i = 0; i < from->nag_count; i++) {
            (void)pgn_node_add_nag(to, from->nags[i]);
        }
    }
    free(twins);
    return !pgn_game_failed(game);
}
