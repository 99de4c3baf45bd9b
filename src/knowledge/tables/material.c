#include "knowledge/tables/material.h"

#include <ctype.h>
#include <string.h>

// Ids: one man by its type, then two allies, then two enemies, each pair by its two types.
enum {
    TYPE_COUNT = QUEEN + 1,
    PAIR_COUNT = TYPE_COUNT * (TYPE_COUNT + 1) / 2,
    FIRST_ALLIES_ID = TYPE_COUNT,
    FIRST_ENEMIES_ID = FIRST_ALLIES_ID + PAIR_COUNT,
    PAWN_RANKS = 6,
    KING_COUNT = 2,
};

static const Square TRIANGLE[] = {A1, B1, B2, C1, C2, C3, D1, D2, D3, D4};

static Piece recoloured(Piece piece, bool is_turned) {
    return is_turned ? piece_make(color_opponent(piece_color(piece)), piece_type(piece)) : piece;
}

// Men stand in a table in rising order of this.
static int precedence(Piece piece) {
    const int color = (int)piece_color(piece);
    switch (piece_type(piece)) {
    case PAWN:
        return color;
    case KING:
        return color == WHITE ? COLOR_COUNT : 2 * PIECE_COUNT;
    default:
        return COLOR_COUNT + color * PIECE_TYPE_COUNT + KING - (int)piece_type(piece);
    }
}

// `weaker` may be NO_PIECE.
static int identify(Piece stronger, Piece weaker) {
    const int type = (int)piece_type(stronger);
    if (weaker == NO_PIECE) {
        return type;
    }
    const int first =
        piece_color(stronger) == piece_color(weaker) ? FIRST_ALLIES_ID : FIRST_ENEMIES_ID;
    return first + type * (type + 1) / 2 + (int)piece_type(weaker);
}

static bool is_stronger(Piece piece, Piece other) {
    return piece_type(piece) != piece_type(other) ? piece_type(piece) > piece_type(other)
                                                  : piece_color(piece) == WHITE;
}

MaterialView material_view(const Piece *men, int count) {
    Piece stronger = NO_PIECE;
    Piece weaker = NO_PIECE;
    for (int i = 0; i < count; i++) {
        if (piece_type(men[i]) != KING) {
            const bool leads = stronger == NO_PIECE || is_stronger(men[i], stronger);
            weaker = leads ? stronger : men[i];
            stronger = leads ? men[i] : stronger;
        }
    }
    MaterialView view = {.material = {.id = identify(stronger, weaker), .count = count},
                         .is_turned = piece_color(stronger) == BLACK};
    Piece *sorted = view.material.men;
    for (int i = 0; i < count; i++) {
        const Piece piece = recoloured(men[i], view.is_turned);
        int at = i;
        for (; at > 0 && precedence(sorted[at - 1]) > precedence(piece); at--) {
            sorted[at] = sorted[at - 1];
            view.order[at] = view.order[at - 1];
        }
        sorted[at] = piece;
        view.order[at] = i;
        view.material.pawn_count += piece_type(piece) == PAWN;
    }
    return view;
}

Material material_of(int id) {
    Piece men[TABLE_MAX_MEN] = {piece_make(WHITE, KING), piece_make(BLACK, KING)};
    if (id < FIRST_ALLIES_ID) {
        men[KING_COUNT] = piece_make(WHITE, (PieceType)id);
        return material_view(men, KING_COUNT + 1).material;
    }
    int stronger = PAWN;
    int weaker = (id - FIRST_ALLIES_ID) % PAIR_COUNT;
    while (weaker > stronger) {
        stronger++;
        weaker -= stronger;
    }
    men[KING_COUNT] = piece_make(WHITE, (PieceType)stronger);
    men[KING_COUNT + 1] = piece_make(id < FIRST_ENEMIES_ID ? WHITE : BLACK, (PieceType)weaker);
    return material_view(men, TABLE_MAX_MEN).material;
}

MaterialName material_name(const Material *material) {
    MaterialName name = {0};
    char *end = name.text;
    for (Color color = WHITE; color <= BLACK; color++) {
        if (color == BLACK) {
            *end++ = 'v';
        }
        for (int type = KING; type >= PAWN; type--) {
            for (int i = 0; i < material->count; i++) {
                if (material->men[i] == piece_make(color, (PieceType)type)) {
                    *end++ = piece_letter(piece_make(WHITE, (PieceType)type));
                }
            }
        }
    }
    return name;
}

int material_parse(const char *name) {
    static const char LETTERS[] = "PNBRQK";
    Piece men[TABLE_MAX_MEN];
    int count = 0;
    int kings = 0;
    for (; *name != '\0'; name++) {
        const int letter = toupper((unsigned char)*name);
        if (letter == 'V' && kings == 1 && toupper((unsigned char)name[1]) == 'K') {
            continue;
        }
        const char *found = strchr(LETTERS, letter);
        kings += letter == 'K';
        if (found == NULL || count == TABLE_MAX_MEN || kings == 0 || kings > KING_COUNT) {
            return -1;
        }
        men[count++] = piece_make(kings == 1 ? WHITE : BLACK, (PieceType)(found - LETTERS));
    }
    return kings == KING_COUNT && count > KING_COUNT ? material_view(men, count).material.id : -1;
}

// The men as they are, and with any one of them captured.
static MaterialSet with_captures(const Piece *men, int count) {
    MaterialSet set = (MaterialSet)1 << material_view(men, count).material.id;
    for (int taken = 0; taken < count && count == TABLE_MAX_MEN; taken++) {
        if (piece_type(men[taken]) != KING) {
            Piece rest[TABLE_MAX_MEN];
            memcpy(rest, men, sizeof rest);
            rest[taken] = men[count - 1];
            set |= (MaterialSet)1 << material_view(rest, count - 1).material.id;
        }
    }
    return set;
}

MaterialSet material_successors(const Material *material) {
    MaterialSet set = with_captures(material->men, material->count);
    for (int pawn = 0; pawn < material->pawn_count; pawn++) {
        for (PieceType type = KNIGHT; type <= QUEEN; type++) {
            Material promoted = *material;
            promoted.men[pawn] = piece_make(piece_color(material->men[pawn]), type);
            set |= with_captures(promoted.men, promoted.count);
        }
    }
    return set & ~((MaterialSet)1 << material->id);
}

int material_stage(const Material *material) {
    enum {
        THREE_MAN_STAGES = 2
    };
    return (material->count == TABLE_MAX_MEN ? THREE_MAN_STAGES : 0) + material->pawn_count;
}

size_t material_row_count(const Material *material) {
    const size_t first =
        material->pawn_count > 0 ? (size_t)PAWN_RANKS * QUEENSIDE_FILES : ARRAY_LENGTH(TRIANGLE);
    return first * SQUARE_COUNT * (material->count == TABLE_MAX_MEN ? SQUARE_COUNT : 1);
}

void material_row_squares(const Material *material, size_t row, Square *squares) {
    for (int man = material->count - 2; man > 0; man--) {
        squares[man] = (Square)(row % SQUARE_COUNT);
        row /= SQUARE_COUNT;
    }
    squares[0] = material->pawn_count > 0
                     ? square_make((int)row % QUEENSIDE_FILES, RANK_2 + (int)row / QUEENSIDE_FILES)
                     : TRIANGLE[row];
}

size_t material_locate(const MaterialView *view, const Square *squares, Color side_to_move) {
    const Material *material = &view->material;
    Square placed[TABLE_MAX_MEN] = {0};
    for (int man = 0; man < material->count; man++) {
        placed[man] = square_relative(view->is_turned ? BLACK : WHITE, squares[view->order[man]]);
    }
    const Symmetry symmetry = material_symmetry(material, placed[0]);
    const bool is_second_half = (side_to_move == BLACK) != view->is_turned;
    const size_t row = (is_second_half ? material_row_count(material) : 0) +
                       material_row(material, placed, symmetry);
    return row * SQUARE_COUNT + (size_t)symmetry_apply(symmetry, placed[material->count - 1]);
}
