// Material as one side sees it: what it has, or has won, that the other has not.
#ifndef KIBITZ_EXPLAIN_MATERIAL_EDGE_H
#define KIBITZ_EXPLAIN_MATERIAL_EDGE_H

#include "chess/position.h"

typedef struct MaterialEdge {
    int men[KING]; // by type; negative where the other side has the surplus
} MaterialEdge;

// The men of `side` less those of its opponent.
MaterialEdge material_edge_of(const Position *position, Color side);

// What `side` gains, net, on the way from one position to a later one.
MaterialEdge material_edge_between(const Position *before, const Position *after, Color side);

MaterialEdge material_edge_flip(MaterialEdge edge);

// In players' points: 1, 3, 3, 5, 9.
int material_edge_points(MaterialEdge edge);

// The points by which `side` is ahead.
int material_lead(const Position *position, Color side);

// The points that `side` gains, net, on the way from one position to a later one.
int material_gained(const Position *before, const Position *after, Color side);

// Whether `gain` only gets something back: `side` is behind, is short of the dearest kind of man
// that it wins, and does not end a piece up. Knights and bishops are one kind.
bool material_is_regained(const Position *position, Color side, MaterialEdge gain);

// Whether nothing is left once knights and bishops have been set against each other.
bool material_edge_is_level(MaterialEdge edge);

// Whether the side has a surplus of some men and, knight for bishop aside, lacks none.
bool material_edge_is_clean(MaterialEdge edge);

#endif
