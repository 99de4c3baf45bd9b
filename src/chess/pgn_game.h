// A recorded game: its tags, and a tree of legal moves with comments and annotation glyphs.
// `PgnGame game = {0}` is ready for pgn_game_reset() or pgn_reader_next(). If memory runs out,
// pgn_game_failed() says so and later changes do nothing.
#ifndef KIBITZ_CHESS_PGN_GAME_H
#define KIBITZ_CHESS_PGN_GAME_H

#include "base/buffer.h"
#include "chess/game.h"
#include "chess/san.h"

// An index into `nodes`. The root is nobody's child or sibling, so its index also means "none".
typedef int32_t PgnNodeId;

// An offset into `text`; 0 is the empty string. Read it with pgn_game_text().
typedef uint32_t PgnText;

enum {
    PGN_ROOT = 0,
    PGN_NO_NODE = 0,
    PGN_MAX_NAGS = 9, // on one move
};

typedef enum PgnResult {
    PGN_UNFINISHED,
    PGN_WHITE_WINS,
    PGN_BLACK_WINS,
    PGN_DRAW,
} PgnResult;

typedef struct PgnNode {
    PgnNodeId parent;
    PgnNodeId next;        // the main reply
    PgnNodeId alternative; // the next variation that replaces this move
    PgnText comment;       // after the move; the root's opens the game
    PgnText introduction;  // the comment before the first move of a variation
    Move move;             // MOVE_NULL for a pass; MOVE_NONE at the root
    SanText san;
    uint8_t nag_count;
    uint8_t nags[PGN_MAX_NAGS];
} PgnNode;

typedef struct PgnTag {
    PgnText name;
    PgnText value;
} PgnTag;

typedef struct PgnGame {
    int64_t number; // in its file, from 1
    int64_t line;   // on which it begins
    Position start;
    Game end;       // where the main line leads
    PgnNodeId last; // the main line's last move
    int plies;      // of the main line
    PgnResult result;

    PgnTag *tags; // in the file's order
    int tag_count;
    PgnNode *nodes; // they move when one is added, so keep ids and not pointers
    int node_count;

    int tag_capacity;
    int node_capacity;
    uint64_t tag_filter; // one bit for each name's hash, which spares most searches
    Buffer text;
} PgnGame;

// Plies since the game's first move, by the position's move number: 0 with White to play move 1.
static inline int ply_number(const Position *position) {
    return (position->fullmove_number - 1) * 2 + (position->side_to_move == BLACK);
}

// Empties the game, keeping its memory. False if there is none for the root.
bool pgn_game_reset(PgnGame *game, const Position *start);
void pgn_game_free(PgnGame *game);

static inline bool pgn_game_failed(const PgnGame *game) {
    return game->text.failed;
}

// Valid until the game next changes.
static inline const char *pgn_game_text(const PgnGame *game, PgnText text) {
    return game->text.data + text;
}

// The tag's value, or NULL. Names are matched without regard to case.
const char *pgn_game_tag(const PgnGame *game, const char *name);

// Adds the tag, or replaces its value. Neither string may lie inside the game.
void pgn_game_set_tag(PgnGame *game, const char *name, const char *value);

// The position after a node's move, found by playing the moves that lead there.
void pgn_game_position(const PgnGame *game, PgnNodeId node, Position *position);

// Adds a legal move after `parent`: as the main reply if there is none, else as the last variation.
// Returns PGN_NO_NODE if memory ran out.
PgnNodeId pgn_game_add_move(PgnGame *game, PgnNodeId parent, Move move);

// For the reader, which links its nodes itself and settles `end` once: room for one more node, at
// `nodes[node_count]`. False if memory ran out.
bool pgn_game_reserve_node(PgnGame *game);

// Adds to a node's `comment` or `introduction`, after a space. `text` may not lie inside the game.
void pgn_game_add_comment(PgnGame *game, PgnText *comment, const char *text, size_t length);

// Adds a Numeric Annotation Glyph, unless the node has it. False if there is no room.
bool pgn_node_add_nag(PgnNode *node, uint8_t nag);

// The time left after the move, from a "[%clk 0:02:59.9]" in its comment; -1 if there is none.
int64_t pgn_game_clock_ms(const PgnGame *game, PgnNodeId node);

// "*", "1-0", "0-1" or "1/2-1/2".
const char *pgn_result_text(PgnResult result);

#endif
