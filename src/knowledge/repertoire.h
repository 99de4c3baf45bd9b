// A player's prepared lines, for either colour, read from PGN with variations. Moves are kept by
// position, so chapters join up wherever they transpose. Once read, threads may share it.
// `Repertoire repertoire = {0}` is empty and ready for use.
#ifndef KIBITZ_KNOWLEDGE_REPERTOIRE_H
#define KIBITZ_KNOWLEDGE_REPERTOIRE_H

#include "chess/pgn_reader.h"

enum {
    REPERTOIRE_MAX_ENTRIES = 2000000,
    REPERTOIRE_LINE_PLIES = 8,
};

typedef struct RepertoireEntry RepertoireEntry;

typedef struct Repertoire {
    RepertoireEntry *entries;
    size_t count;
    size_t capacity;
    Buffer texts;
} Repertoire;

// The strings are the user's own, belong to the repertoire and may be empty.
typedef struct PreparedMove {
    Move move;
    bool is_marked_bad; // some chapter gives it ? or ??: a trap, and not advice
    const char *chapter;
    const char *comment;
} PreparedMove;

// Those of main lines come first, then in the order of the file; those marked bad come last.
typedef struct PreparedMoves {
    int count;
    int advised_count; // those that are not marked bad
    PreparedMove moves[MAX_MOVES];
} PreparedMoves;

// Adds every game of the reader as a chapter. One bad chapter fails it all, since a gap would put
// the blame on the wrong player. `notes` may be NULL.
bool repertoire_read(Repertoire *repertoire, PgnReader *reader, Buffer *notes, Error *error);
void repertoire_free(Repertoire *repertoire);

// Changes with anything that a comparison may show.
uint64_t repertoire_digest(const Repertoire *repertoire);

// False if no line reaches the position. Where all lines end in it, there are no moves.
bool repertoire_moves(const Repertoire *repertoire, const Position *position, PreparedMoves *moves);

// `first`, and then the leading move of each position, for at most REPERTOIRE_LINE_PLIES.
Line repertoire_line(const Repertoire *repertoire, const Position *position, Move first);

#endif
