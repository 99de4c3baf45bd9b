#include "eval/book_fortress.h"

enum {
    FEWEST_MEN = 4,
    MOST_MEN = 5,
    MIRROR_FILES = 7,
    MIRROR_RANKS = 56,
};

#define AT(square) ((Bitboard)1 << (square))
#define CORNER (AT(A8) | AT(B8))
#define B8_DIAGONAL (AT(B8) | AT(E5) | AT(F4) | AT(G3) | AT(H2))

// Where one man may stand, with White the stronger side and the fortress on the queenside.
typedef struct Post {
    Color color;
    PieceType type;
    Bitboard squares;
} Post;

typedef struct Pattern {
    const char *name;
    Post posts[MOST_MEN]; // every man on the board; the unused have no squares
} Pattern;

static const Pattern PATTERNS[] = {
    {"knight_and_rook_pawn",
     {{WHITE, PAWN, AT(A7)},
      {WHITE, KNIGHT, ALL_SQUARES},
      {WHITE, KING, ALL_SQUARES},
      {BLACK, KING, AT(A8) | AT(B7)}}},
    {"buried_bishop",
     {{WHITE, PAWN, AT(B6)},
      {WHITE, BISHOP, AT(A7)},
      {WHITE, KING, ALL_SQUARES},
      {BLACK, KING, AT(A8) | AT(B7) | AT(C8)}}},
    {"blocked_rook_pawn",
     {{WHITE, PAWN, AT(A6)},
      {BLACK, PAWN, AT(A7)},
      {WHITE, BISHOP, LIGHT_SQUARES},
      {WHITE, KING, ALL_SQUARES},
      {BLACK, KING, CORNER | AT(C7) | AT(C8)}}},
    // This bishop could shut the king out of the corner, or take the pawn.
    {"blocked_rook_pawn",
     {{WHITE, PAWN, AT(A6)},
      {BLACK, PAWN, AT(A7)},
      {WHITE, BISHOP, DARK_SQUARES},
      {WHITE, KING, ALL_SQUARES},
      {BLACK, KING, CORNER}}},
    {"blocked_knight_pawn",
     {{WHITE, PAWN, AT(B6)},
      {BLACK, PAWN, AT(B7)},
      {WHITE, BISHOP, ALL_SQUARES},
      {WHITE, KING, ALL_SQUARES},
      {BLACK, KING, CORNER | AT(C8)}}},
    // Karstedt, 1903.
    {"bishop_and_knight",
     {{BLACK, KNIGHT, AT(D5)},
      {BLACK, BISHOP, AT(B7)},
      {WHITE, QUEEN, ALL_SQUARES},
      {WHITE, KING, ALL_SQUARES},
      {BLACK, KING, CORNER | AT(A7)}}},
    // Del Rio, 1750.
    {"bishop_against_rook_and_pawn",
     {{WHITE, PAWN, AT(C6)},
      {BLACK, BISHOP, B8_DIAGONAL & ~CORNER},
      {WHITE, ROOK, ALL_SQUARES},
      {WHITE, KING, ~(AT(A6) | AT(B6) | AT(D6) | AT(E6) | AT(E7) | AT(E8) | AT(A7) | AT(A8))},
      {BLACK, KING, AT(C8)}}},
};

static bool matches(const Pattern *pattern, const Position *position, Color strong, int mirror) {
    Bitboard placed = 0;
    for (const Post *post = pattern->posts; post < pattern->posts + MOST_MEN && post->squares;
         post++) {
        const Color color = post->color == WHITE ? strong : color_opponent(strong);
        const Bitboard men = position_pieces(position, color, post->type);
        if (!men || !bitboard_has(post->squares, bitboard_first(men) ^ mirror)) {
            return false;
        }
        placed |= bitboard_of(bitboard_first(men));
    }
    return placed == position_occupied(position);
}

const char *book_fortress_name(const Position *position, Color strong) {
    const int men = position_men_count(position);
    if (men < FEWEST_MEN || men > MOST_MEN) {
        return NULL;
    }
    const bool is_on_kingside =
        square_file(position_king(position, color_opponent(strong))) > FILE_D;
    const int mirror = (is_on_kingside ? MIRROR_FILES : 0) | (strong == BLACK ? MIRROR_RANKS : 0);
    for (size_t i = 0; i < ARRAY_LENGTH(PATTERNS); i++) {
        if (matches(&PATTERNS[i], position, strong, mirror)) {
            return PATTERNS[i].name;
        }
    }
    return NULL;
}
