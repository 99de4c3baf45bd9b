// The mates that have names, and the quiet moves that make a mate possible.
#include "explain/tactics/motifs.h"

enum {
    ANASTASIA_KNIGHT_FILES = 3,
    NET_MAX_PLIES = 7,
};

typedef struct Mate {
    const Position *position;
    Color winner;
    Color loser;
    Square king;
    Square checker;   // the man that has just moved, if that is one of two
    Bitboard around;  // the king's neighbours
    Bitboard own_men; // those of them that its own men hold
} Mate;

// Each pattern returns the men that make it besides king and checker; none if it does not match.
typedef Bitboard (*Pattern)(const Mate *mate);

static Bitboard winners(const Mate *mate, PieceType type) {
    return position_pieces(mate->position, mate->winner, type);
}

static bool checker_is(const Mate *mate, PieceType type) {
    return board_type(mate->position, mate->checker) == type;
}

static bool checker_touches(const Mate *mate) {
    return bitboard_has(mate->around, mate->checker);
}

static bool on_edge_file(Square square) {
    return square_file(square) == FILE_A || square_file(square) == FILE_H;
}

static bool on_edge_rank(Square square) {
    return square_rank(square) == RANK_1 || square_rank(square) == RANK_8;
}

static Bitboard smothered(const Mate *mate) {
    return checker_is(mate, KNIGHT) && mate->own_men == mate->around ? mate->own_men : 0;
}

static Bitboard back_rank(const Mate *mate) {
    const Bitboard home = bitboard_relative_rank(mate->loser, RANK_1);
    const Bitboard ahead = mate->around & ~home;
    return bitboard_has(home, mate->king) && bitboard_has(home, mate->checker) &&
                   (ahead & mate->own_men) == ahead
               ? ahead
               : 0;
}

static Bitboard anastasia(const Mate *mate) {
    if (!on_edge_file(mate->king) || on_edge_rank(mate->king) ||
        square_file(mate->checker) != square_file(mate->king)) {
        return 0;
    }
    const int inward = square_file(mate->king) == FILE_A ? 1 : -1;
    const Bitboard blocker = bitboard_of(mate->king + inward) & mate->own_men;
    const Bitboard knight =
        bitboard_of(mate->king + ANASTASIA_KNIGHT_FILES * inward) & winners(mate, KNIGHT);
    return blocker && knight ? blocker | knight : 0;
}

static Bitboard hook(const Mate *mate) {
    if (!checker_is(mate, ROOK) || !checker_touches(mate)) {
        return 0;
    }
    for (Bitboard knights = attacks_knight(mate->checker) & winners(mate, KNIGHT) & mate->around;
         knights;) {
        const Square knight = bitboard_pop(&knights);
        const Bitboard pawns = attacks_pawn(mate->loser, knight) & winners(mate, PAWN);
        if (pawns) {
            return bitboard_of(knight) | bitboard_of(bitboard_first(pawns));
        }
    }
    return 0;
}

static Bitboard arabian(const Mate *mate) {
    if (!on_edge_file(mate->king) || !on_edge_rank(mate->king) || !checker_is(mate, ROOK) ||
        !checker_touches(mate)) {
        return 0;
    }
    const Square post = square_make(square_file(mate->king) == FILE_A ? FILE_C : FILE_F,
                                    square_rank(mate->king) == RANK_1 ? RANK_3 : RANK_6);
    return bitboard_of(post) & winners(mate, KNIGHT);
}

// The second bishop, if bishops alone hold the king and the squares around it.
static Bitboard second_bishop(const Mate *mate) {
    Bitboard holders = 0;
    for (Bitboard squares = mate->around | bitboard_of(mate->king); squares;) {
        holders |= board_attackers(mate->position, bitboard_pop(&squares), mate->winner);
    }
    const Bitboard others = holders & ~bitboard_of(mate->checker);
    return holders & ~winners(mate, BISHOP) || bitboard_has_several(others) ? 0 : others;
}

static Bitboard boden(const Mate *mate) {
    const Bitboard bishop = second_bishop(mate);
    const int file = square_file(mate->king);
    return bishop && (square_file(bitboard_first(bishop)) < file) !=
                         (square_file(mate->checker) < file)
               ? bishop
               : 0;
}

// The two neighbours that a queen beside the king does not reach, if the king's own men hold them.
static Bitboard tail(const Mate *mate) {
    if (!checker_is(mate, QUEEN) || !checker_touches(mate)) {
        return 0;
    }
    const Bitboard reached =
        bishop_rays(mate->checker) | rook_rays(mate->checker) | bitboard_of(mate->checker);
    const Bitboard left = mate->around & ~reached;
    return bitboard_count(left) == 2 && (left & mate->own_men) == left ? left : 0;
}

static Bitboard dovetail(const Mate *mate) {
    return bitboard_has(bishop_rays(mate->king), mate->checker) ? tail(mate) : 0;
}

static Bitboard swallows_tail(const Mate *mate) {
    return bitboard_has(rook_rays(mate->king), mate->checker) ? tail(mate) : 0;
}

static Bitboard epaulette(const Mate *mate) {
    const Bitboard king = bitboard_of(mate->king);
    const Bitboard shoulders = (bitboard_east(king) | bitboard_west(king)) & mate->own_men;
    return checker_is(mate, QUEEN) && on_edge_rank(mate->king) && bitboard_has_several(shoulders) &&
                   square_file(mate->checker) == square_file(mate->king) &&
                   square_distance(mate->checker, mate->king) == 2
               ? shoulders
               : 0;
}

// The bishop that guards the rook also takes the square in front of the king.
static Bitboard opera(const Mate *mate) {
    const Bitboard home = bitboard_relative_rank(mate->loser, RANK_1);
    if (!checker_is(mate, ROOK) || !checker_touches(mate) || !bitboard_has(home, mate->king) ||
        !bitboard_has(home, mate->checker)) {
        return 0;
    }
    const Square ahead = mate->king + pawn_step(mate->loser);
    return board_attackers(mate->position, mate->checker, mate->winner) &
           board_attackers(mate->position, ahead, mate->winner) & winners(mate, BISHOP);
}

// The first that matches names the mate.
static const struct {
    ClaimKind kind;
    Pattern match;
} PATTERNS[] = {
    {CLAIM_SMOTHERED_MATE, smothered},
    {CLAIM_BACK_RANK_MATE, back_rank},
    {CLAIM_ANASTASIA_MATE, anastasia},
    {CLAIM_HOOK_MATE, hook},
    {CLAIM_ARABIAN_MATE, arabian},
    {CLAIM_BODEN_MATE, boden},
    {CLAIM_DOUBLE_BISHOP_MATE, second_bishop},
    {CLAIM_DOVETAIL_MATE, dovetail},
    {CLAIM_SWALLOWS_TAIL_MATE, swallows_tail},
    {CLAIM_EPAULETTE_MATE, epaulette},
    {CLAIM_OPERA_MATE, opera},
};

static void add_mate(Combination *combination, int ply, const Mate *mate, ClaimKind kind,
                     Bitboard men) {
    const Position *position = mate->position;
    Claim claim = combination_claim_after(combination, kind, ply);
    claim_add_man(&claim, position, mate->checker);
    claim_add_man(&claim, position, mate->king);
    claim_add_men(&claim, position, men & position->by_color[mate->winner]);
    claim_add_men(&claim, position, men & position->by_color[mate->loser]);
    claim_add_square(&claim, mate->king);
    claim_add_squares(&claim, men);
    claim_add_arrow(&claim, ARROW_ATTACK, mate->checker, mate->king);
    combination_add_complete(combination, &claim);
}

void find_named_mate(Combination *combination, int ply) {
    if (!combination_mates(combination, ply)) {
        return;
    }
    const Position *position = &combination->positions[ply + 1];
    const Square king = position_king(position, combination->enemy);
    const Square moved = move_destination(combination_move(combination, ply));
    const Mate mate = {
        .position = position,
        .winner = combination->side,
        .loser = combination->enemy,
        .king = king,
        .checker =
            bitboard_has(position->checkers, moved) ? moved : bitboard_first(position->checkers),
        .around = attacks_king(king),
        .own_men = attacks_king(king) & position->by_color[combination->enemy],
    };
    for (size_t i = 0; i < ARRAY_LENGTH(PATTERNS); i++) {
        const Bitboard men = PATTERNS[i].match(&mate);
        if (men) {
            add_mate(combination, ply, &mate, PATTERNS[i].kind, men);
            return;
        }
    }
}

static Bitboard flight_squares(const Position *position, Color color) {
    const Square king = position_king(position, color);
    const Bitboard occupied = position_occupied(position) ^ bitboard_of(king);
    return attacks_king(king) & ~position->by_color[color] &
           ~position_attacks_by(position, color_opponent(color), occupied);
}

// A move without check that takes squares from the king, where it is then mated.
void find_mating_net(Combination *combination, int ply) {
    const Position *position = &combination->positions[ply + 1];
    const Square king = position_king(position, combination->enemy);
    const Square moved = move_destination(combination_move(combination, ply));
    const int last = combination->length - 1;
    if (ply != combination->first || position->checkers || last - ply >= NET_MAX_PLIES ||
        !combination_mates(combination, last)) {
        return;
    }
    const Square mated = position_king(&combination->positions[last], combination->enemy);
    const Bitboard denied = flight_squares(&combination->positions[ply], combination->enemy) &
                            ~flight_squares(position, combination->enemy) &
                            board_reach(position, moved);
    if (!(denied & attacks_king(mated))) {
        return;
    }
    Claim claim = combination_claim_after(combination, CLAIM_MATING_NET, ply);
    claim_add_man(&claim, position, moved);
    claim_add_man(&claim, position, king);
    claim_add_squares(&claim, denied);
    for (Bitboard squares = denied; squares;) {
        claim_add_arrow(&claim, ARROW_ATTACK, moved, bitboard_pop(&squares));
    }
    combination_add(combination, &claim);
}
