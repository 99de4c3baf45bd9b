#include "eval/theory.h"

#include "chess/game.h"
#include "chess/movegen.h"
#include "eval/book_fortress.h"
#include "eval/features.h"
#include "eval/kpk.h"

enum {
    MOST_MEN = 8,
    // The most plies that a win needs before the next mate, capture or pawn move.
    PAWN_PLIES = 20,
    QUEEN_PLIES = 20,
    ROOK_PLIES = 32,
    TWO_BISHOPS_PLIES = 38,
    BISHOP_AND_KNIGHT_PLIES = 66,
    // From this far a bare king can neither fork nor trap two minor pieces.
    SAFE_DISTANCE = 4,
    // From this far from the pawn, a king comes too late to help its queen.
    HELPLESS_DISTANCE = 4,
};

// The men of one side, as a number with a hexadecimal digit for each kind, so that sums compare.
typedef enum Force {
    NOTHING = 0,
    A_PAWN = 0x1,
    A_KNIGHT = 0x10,
    A_BISHOP = 0x100,
    A_ROOK = 0x1000,
    A_QUEEN = 0x10000,
} Force;

typedef struct Sides {
    const Position *position;
    Color strong;
    Color weak;
    int ours; // a sum of Forces
    int theirs;
} Sides;

static int force_of(const Position *position, Color color) {
    int force = 0;
    for (int type = QUEEN; type >= PAWN; type--) {
        force =
            force * A_KNIGHT + bitboard_count(position_pieces(position, color, (PieceType)type));
    }
    return force;
}

static bool is_minor(int force) {
    return force == A_KNIGHT || force == A_BISHOP;
}

static bool is_only_pawns(int force) {
    return force < A_KNIGHT;
}

static Theory known(const Sides *sides, Ending ending, TheoryResult result) {
    return (Theory){ending, sides->strong, result};
}

static Theory win_in_time(const Sides *sides, Ending ending, int plies) {
    const bool in_time = sides->position->halfmove_clock + plies <= FIFTY_MOVE_PLIES;
    return known(sides, ending, in_time ? THEORY_WIN : THEORY_UNKNOWN);
}

// Whether the bare king, which is to move, is stalemated or can take something.
static bool bare_king_escapes(const Position *position) {
    MoveList moves;
    movegen_legal(position, &moves);
    for (int i = 0; i < moves.count; i++) {
        if (position_is_capture(position, moves.moves[i])) {
            return true;
        }
    }
    return moves.count == 0 && !position->checkers;
}

// Whether it will, whatever the side to move does: it has forked or trapped a piece.
static bool bare_king_will_escape(const Position *position) {
    MoveList moves;
    movegen_legal(position, &moves);
    for (int i = 0; i < moves.count; i++) {
        Position next;
        position_play(position, moves.moves[i], &next);
        if (!bare_king_escapes(&next)) {
            return false;
        }
    }
    return true;
}

static bool minors_are_safe(const Sides *sides) {
    const Position *position = sides->position;
    const Square hunter = position_king(position, sides->weak);
    for (Bitboard rest = position_officers(position, sides->strong); rest;) {
        if (square_distance(bitboard_pop(&rest), hunter) < SAFE_DISTANCE) {
            return false;
        }
    }
    return true;
}

static Theory basic_mate(const Sides *sides, Ending ending, int plies) {
    const Position *position = sides->position;
    const bool attacked =
        attacks_king(position_king(position, sides->weak)) & position->by_color[sides->strong];
    if (position->side_to_move == sides->weak ? bare_king_escapes(position)
                                              : attacked && bare_king_will_escape(position)) {
        return known(sides, ending, THEORY_DRAW);
    }
    return sides->ours >= A_ROOK || minors_are_safe(sides) ? win_in_time(sides, ending, plies)
                                                           : known(sides, ending, THEORY_UNKNOWN);
}

static Theory against_bare_king(const Sides *sides) {
    if (material_is_insufficient(sides->position)) {
        return known(sides, ENDING_NO_MATERIAL, THEORY_DRAW);
    }
    switch (sides->ours) {
    case A_PAWN:
        return kpk_is_won(sides->position) ? win_in_time(sides, ENDING_PAWN, PAWN_PLIES)
                                           : known(sides, ENDING_PAWN, THEORY_DRAW);
    case A_QUEEN:
        return basic_mate(sides, ENDING_QUEEN, QUEEN_PLIES);
    case A_ROOK:
        return basic_mate(sides, ENDING_ROOK, ROOK_PLIES);
    case 2 * A_BISHOP:
        return basic_mate(sides, ENDING_TWO_BISHOPS, TWO_BISHOPS_PLIES);
    case A_BISHOP + A_KNIGHT:
        return basic_mate(sides, ENDING_BISHOP_AND_KNIGHT, BISHOP_AND_KNIGHT_PLIES);
    case 2 * A_KNIGHT:
        return known(sides, ENDING_TWO_KNIGHTS, THEORY_DRAW);
    default:
        return known(sides, ENDING_OTHER, THEORY_UNKNOWN);
    }
}

// All our pawns are on one rook's file, and nothing of ours can drive their king from its corner.
static bool holds_the_corner(const Sides *sides) {
    const Position *position = sides->position;
    const Bitboard pawns = position_pieces(position, sides->strong, PAWN);
    if (!pawns || ((pawns & ~bitboard_file(FILE_A)) && (pawns & ~bitboard_file(FILE_H)))) {
        return false;
    }
    const Square corner = promotion_square(sides->strong, bitboard_first(pawns));
    const Bitboard wrong_bishops = position->by_type[BISHOP] & ~squares_of_same_color(corner);
    // An enemy pawn on the next file may be forced to give ours a capture.
    const Bitboard next_file = bitboard_file(square_file(corner) == FILE_A ? FILE_B : FILE_G);
    return is_only_pawns(sides->theirs) && !(position->by_type[PAWN] & next_file) &&
           !(position_officers(position, sides->strong) & ~wrong_bishops) &&
           square_distance(position_king(position, sides->weak), corner) <= 1;
}

// Their king will get to the corner, since it stands in front of all our pawns on a rook's file.
static bool blocks_rook_pawns(const Sides *sides) {
    const Position *position = sides->position;
    const Square king = position_king(position, sides->weak);
    const bool on_edge = square_file(king) == FILE_A || square_file(king) == FILE_H;
    return on_edge && is_only_pawns(sides->ours) && sides->ours > A_PAWN &&
           !(position->by_type[PAWN] & ~squares_ahead(sides->weak, bitboard_of(king)));
}

static Theory without_pawns(const Sides *sides) {
    const int ours = sides->ours;
    const int theirs = sides->theirs;
    const bool single = is_minor(theirs) || theirs == A_ROOK || theirs == A_QUEEN;
    if ((single && ours == theirs) || (is_minor(ours) && is_minor(theirs))) {
        return known(sides, ENDING_EQUAL_PIECES, THEORY_USUAL_DRAW);
    }
    if (ours == A_ROOK && is_minor(theirs)) {
        return known(sides, ENDING_ROOK_AGAINST_MINOR, THEORY_USUAL_DRAW);
    }
    // Two bishops beat a knight, if the fifty-move rule lets them.
    const bool two_minors_held = is_minor(theirs) &&
                                 (is_minor(ours - A_KNIGHT) || is_minor(ours - A_BISHOP)) &&
                                 !(ours == 2 * A_BISHOP && theirs == A_KNIGHT);
    if ((single && theirs >= A_ROOK && is_minor(ours - theirs)) || two_minors_held) {
        return known(sides, ENDING_EXTRA_MINOR, THEORY_USUAL_DRAW);
    }
    const bool queen_against_rook = ours == A_QUEEN && theirs == A_ROOK;
    return known(sides, queen_against_rook ? ENDING_QUEEN_AGAINST_ROOK : ENDING_OTHER,
                 THEORY_UNKNOWN);
}

// A rook's or bishop's pawn on the seventh rank, whose king can hide in the corner.
static bool pawn_holds_queen(const Sides *sides) {
    const Position *position = sides->position;
    const Square pawn = bitboard_first(position->by_type[PAWN]);
    const Square goal = promotion_square(sides->weak, pawn);
    const Square king = position_king(position, sides->weak);
    const int from_edge = int_min(square_file(pawn), FILE_H - square_file(pawn));
    const Square corner =
        square_make(square_file(pawn) <= FILE_D ? FILE_A : FILE_H, square_rank(goal));
    const bool in_place = square_distance(king, goal) <= 1 || king == corner;
    return (from_edge == FILE_A || from_edge == FILE_C) && in_place &&
           square_relative_rank(sides->weak, pawn) == RANK_7 &&
           !bitboard_has(position->by_color[sides->strong], goal) &&
           square_distance(position_king(position, sides->strong), pawn) >= HELPLESS_DISTANCE;
}

static Bitboard path_of_pawn(const Sides *sides) {
    return squares_ahead(sides->strong, sides->position->by_type[PAWN]);
}

// The defending king is in front of the pawn before the attackers have reached the sixth rank.
static bool rook_ending_is_blocked(const Sides *sides) {
    const Position *position = sides->position;
    const Square pawn = bitboard_first(position->by_type[PAWN]);
    return bitboard_has(path_of_pawn(sides), position_king(position, sides->weak)) &&
           square_relative_rank(sides->strong, pawn) <= RANK_5 &&
           square_relative_rank(sides->strong, position_king(position, sides->strong)) <= RANK_5;
}

static bool opposite_bishop_stops_pawn(const Sides *sides) {
    const Position *position = sides->position;
    const Square bishop = bitboard_first(position_pieces(position, sides->weak, BISHOP));
    const Bitboard guarded =
        attacks_bishop(bishop, position_occupied(position)) | position->by_color[sides->weak];
    return !(position_pieces(position, sides->strong, BISHOP) & squares_of_same_color(bishop)) &&
           (guarded & path_of_pawn(sides));
}

// An unmoved pawn, not on a rook's file, guards the rook, which keeps the enemy king out.
static bool rook_has_fortress(const Sides *sides) {
    const Position *position = sides->position;
    const Color weak = sides->weak;
    const Square king = position_king(position, weak);
    const Bitboard anchors = position->by_type[PAWN] & bitboard_relative_rank(weak, RANK_2) &
                             attacks_king(king) & ~(bitboard_file(FILE_A) | bitboard_file(FILE_H));
    return (attacks_pawns(weak, anchors) & position->by_type[ROOK]) &&
           square_relative_rank(weak, king) <= RANK_2 &&
           square_relative_rank(weak, position_king(position, sides->strong)) > RANK_3;
}

// The piece can give itself up for the pawn. A knight has no room against a rook's pawn.
static bool minor_stops_pawn(const Sides *sides) {
    const Position *position = sides->position;
    const Square minor = bitboard_first(position_officers(position, sides->strong));
    const Bitboard path = squares_ahead(sides->weak, position->by_type[PAWN]);
    const bool cramped =
        sides->ours == A_KNIGHT && (path & (bitboard_file(FILE_A) | bitboard_file(FILE_H)));
    const Bitboard guarded =
        attacks_of(position->board[minor], minor, position_occupied(position)) |
        position->by_color[sides->strong];
    return sides->theirs == A_PAWN && !cramped && (guarded & path);
}

static Theory with_pawns(const Sides *sides) {
    const int ours = sides->ours;
    const int theirs = sides->theirs;
    if (is_minor(ours) && is_only_pawns(theirs)) {
        return known(sides, ENDING_MINOR_AGAINST_PAWNS,
                     minor_stops_pawn(sides) ? THEORY_USUAL_DRAW : THEORY_NO_WIN);
    }
    if (ours == A_QUEEN && theirs == A_PAWN && pawn_holds_queen(sides)) {
        return known(sides, ENDING_QUEEN_AGAINST_PAWN, THEORY_USUAL_DRAW);
    }
    if (ours == A_QUEEN && theirs > A_ROOK && theirs < A_ROOK + A_KNIGHT &&
        rook_has_fortress(sides)) {
        return known(sides, ENDING_ROOK_FORTRESS, THEORY_NO_WIN);
    }
    if (ours == A_ROOK + A_PAWN && theirs == A_ROOK && rook_ending_is_blocked(sides)) {
        return known(sides, ENDING_BLOCKED_ROOK_ENDING, THEORY_USUAL_DRAW);
    }
    if (ours == A_BISHOP + A_PAWN && theirs == A_BISHOP && opposite_bishop_stops_pawn(sides)) {
        return known(sides, ENDING_OPPOSITE_BISHOPS, THEORY_USUAL_DRAW);
    }
    return known(sides, ENDING_OTHER, THEORY_UNKNOWN);
}

Theory theory_of(const Position *position) {
    if (position_men_count(position) > MOST_MEN) {
        return (Theory){ENDING_OTHER, WHITE, THEORY_UNKNOWN};
    }
    const int forces[COLOR_COUNT] = {force_of(position, WHITE), force_of(position, BLACK)};
    // The side with the dearest man, or with more of them.
    const Color strong = forces[WHITE] >= forces[BLACK] ? WHITE : BLACK;
    const Color weak = color_opponent(strong);
    const Sides sides = {position, strong, weak, forces[strong], forces[weak]};
    if (book_fortress_name(position, strong) != NULL) {
        return known(&sides, ENDING_BOOK_FORTRESS, THEORY_USUAL_DRAW);
    }
    if (holds_the_corner(&sides)) {
        return known(&sides, is_only_pawns(sides.ours) ? ENDING_ROOK_PAWNS : ENDING_WRONG_BISHOP,
                     sides.theirs == NOTHING ? THEORY_DRAW : THEORY_NO_WIN);
    }
    if (sides.theirs == NOTHING) {
        return blocks_rook_pawns(&sides) ? known(&sides, ENDING_OTHER, THEORY_USUAL_DRAW)
                                         : against_bare_king(&sides);
    }
    return position->by_type[PAWN] ? with_pawns(&sides) : without_pawns(&sides);
}
