// What endgame tables say, and the few questions that a search may put to them. This header stands
// alone, so the engine links without any table code: see tablebases.h for the other side.
#ifndef KIBITZ_KNOWLEDGE_ORACLE_H
#define KIBITZ_KNOWLEDGE_ORACLE_H

#include "chess/game.h"
#include "eval/score.h"

enum {
    DISTANCE_UNKNOWN = -1,
    TABLE_WIN_CENTIPAWNS = 20000, // how a win is shown when its distance to mate is unknown
};

typedef enum TableOutcome {
    OUTCOME_LOSS = -1,
    OUTCOME_DRAW = 0,
    OUTCOME_WIN = 1,
} TableOutcome;

// The result of best play, for the side to move.
typedef struct TableRuling {
    TableOutcome outcome;           // under the fifty-move rule, at the position's halfmove clock
    TableOutcome unhurried_outcome; // if there were no such rule
    int mate_plies;                 // exact, and in time for the rule; or DISTANCE_UNKNOWN
    int zeroing_plies;              // to a capture, a pawn move or mate; or DISTANCE_UNKNOWN
    bool is_certain; // false if the clock or a repetition may yet turn it into a draw
} TableRuling;

typedef struct MoveRuling {
    Move move;
    TableRuling ruling; // for the mover, with distances that include the move
    int rank;           // higher is better, and the tables do not choose between equals
} MoveRuling;

typedef struct Rulings {
    TableRuling position;
    bool is_from_syzygy;
    bool leads_on; // moves of the highest rank win a won position without further help
    int count;
    MoveRuling moves[MAX_MOVES]; // every legal move, best first
} Rulings;

// Any thread may ask. A question that the tables cannot answer returns false.
typedef struct Oracle Oracle;
struct Oracle {
    int root_men; // rule_moves() fails with more men than this
    int tree_men; // and so does glance()
    bool (*rule_moves)(const Oracle *oracle, const Game *game, Rulings *rulings);
    // Quick enough for a node that has `depth` plies left to search.
    bool (*glance)(const Oracle *oracle, const Position *position, int depth, TableRuling *ruling);
    // Keeps the first move, cuts the line where it goes against the tables, and plays it on to mate
    // if they can. Returns whether it now ends in mate.
    bool (*mend_line)(const Oracle *oracle, const Game *game, Line *line);
};

static inline TableOutcome outcome_flip(TableOutcome outcome) {
    return (TableOutcome)-outcome;
}

// "win", "draw" or "loss", as in JSON.
static inline const char *outcome_name(TableOutcome outcome) {
    if (outcome == OUTCOME_DRAW) {
        return "draw";
    }
    return outcome == OUTCOME_WIN ? "win" : "loss";
}

static inline bool ruling_has_mate(const TableRuling *ruling) {
    return ruling->mate_plies != DISTANCE_UNKNOWN;
}

// The winner's moves to mate, which must be known.
static inline int ruling_mate_moves(const TableRuling *ruling) {
    return (ruling->mate_plies + 1) / 2;
}

static inline Score ruling_score(const TableRuling *ruling) {
    if (ruling_has_mate(ruling)) {
        return (Score){SCORE_MATE, ruling->outcome * ruling_mate_moves(ruling)};
    }
    return (Score){SCORE_CENTIPAWNS, ruling->outcome * TABLE_WIN_CENTIPAWNS};
}

static inline Wdl ruling_wdl(const TableRuling *ruling) {
    enum {
        ALWAYS = 1000
    };
    return (Wdl){.win = ruling->outcome == OUTCOME_WIN ? ALWAYS : 0,
                 .draw = ruling->outcome == OUTCOME_DRAW ? ALWAYS : 0,
                 .loss = ruling->outcome == OUTCOME_LOSS ? ALWAYS : 0};
}

// The entry for `move`, or NULL if it is not legal.
static inline const MoveRuling *rulings_find(const Rulings *rulings, Move move) {
    for (int i = 0; i < rulings->count; i++) {
        if (rulings->moves[i].move == move) {
            return &rulings->moves[i];
        }
    }
    return NULL;
}

#endif
