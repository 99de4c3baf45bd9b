#include "explain/material_edge.h"

MaterialEdge material_edge_of(const Position *position, Color side) {
    MaterialEdge edge;
    for (PieceType type = PAWN; type < KING; type++) {
        const int own = bitboard_count(position_pieces(position, side, type));
        const int other = bitboard_count(position_pieces(position, color_opponent(side), type));
        edge.men[type] = own - other;
    }
    return edge;
}

MaterialEdge material_edge_between(const Position *before, const Position *after, Color side) {
    const MaterialEdge start = material_edge_of(before, side);
    MaterialEdge edge = material_edge_of(after, side);
    for (PieceType type = PAWN; type < KING; type++) {
        edge.men[type] -= start.men[type];
    }
    return edge;
}

MaterialEdge material_edge_flip(MaterialEdge edge) {
    for (PieceType type = PAWN; type < KING; type++) {
        edge.men[type] = -edge.men[type];
    }
    return edge;
}

int material_edge_points(MaterialEdge edge) {
    int points = 0;
    for (PieceType type = PAWN; type < KING; type++) {
        points += edge.men[type] * piece_type_points(type);
    }
    return points;
}

int material_lead(const Position *position, Color side) {
    return material_edge_points(material_edge_of(position, side));
}

int material_gained(const Position *before, const Position *after, Color side) {
    return material_lead(after, side) - material_lead(before, side);
}

static bool lacks_nothing(MaterialEdge edge) {
    return edge.men[PAWN] >= 0 && edge.men[KNIGHT] + edge.men[BISHOP] >= 0 && edge.men[ROOK] >= 0 &&
           edge.men[QUEEN] >= 0;
}

static int surplus_of_kind(MaterialEdge edge, PieceType type) {
    return type == KNIGHT || type == BISHOP ? edge.men[KNIGHT] + edge.men[BISHOP] : edge.men[type];
}

bool material_is_regained(const Position *position, Color side, MaterialEdge gain) {
    const MaterialEdge held = material_edge_of(position, side);
    PieceType dearest = QUEEN;
    while (dearest > PAWN && surplus_of_kind(gain, dearest) <= 0) {
        dearest--;
    }
    const int lead = material_edge_points(held);
    return lead < 0 && lead + material_edge_points(gain) < piece_type_points(KNIGHT) &&
           surplus_of_kind(held, dearest) < 0;
}

bool material_edge_is_level(MaterialEdge edge) {
    return lacks_nothing(edge) && material_edge_points(edge) == 0;
}

bool material_edge_is_clean(MaterialEdge edge) {
    return lacks_nothing(edge) && material_edge_points(edge) > 0;
}
