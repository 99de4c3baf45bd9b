// The cover of our king, and our attack on theirs.
#ifndef KIBITZ_EVAL_CLASSICAL_KING_SAFETY_H
#define KIBITZ_EVAL_CLASSICAL_KING_SAFETY_H

#include "eval/classical/evaluation.h"

// The grade of a shelter term is a sum of these.
enum {
    SHELTER_KING_FILE = 1,    // the king stands on this file
    SHELTER_CAN_CASTLE = 2,   // the king may yet leave for a better home
    SHELTER_OPEN_FILE = 4,    // missing pawns only: no enemy pawn screens the file either
    SHELTER_FURTHER_RANK = 4, // advanced pawns only: for each rank beyond the second from the king
};

enum {
    ADVANCED_SHELTER_RANKS = 2, // a cover pawn this far ahead of its king has left a gap
    FARTHEST_SHELTER_RANKS = 4, // a pawn further off counts as if it were this far
    STORM_RANKS = 4,            // an enemy pawn this near to the king is storming it
    TROPISM_DISTANCE = 4,       // a piece nearer than this to the enemy king presses on it
    MOST_KING_ATTACKERS = 4,    // more count as this many
};

static inline void score_shelter(Evaluation *evaluation, Color us) {
    const Position *position = evaluation->position;
    const Square king = evaluation->sides[us].king;
    const Bitboard area = king_cover_area(position, us);
    const Bitboard cover = king_cover_pawns(position, us);
    const bool can_castle = (position->castling_rooks & position->by_color[us]) != 0;
    const int middle = int_clamp(square_file(king), FILE_B, FILE_G);

    for (int file = middle - 1; file <= middle + 1; file++) {
        const Bitboard lane = area & bitboard_file(file);
        const int grade = (file == square_file(king) ? SHELTER_KING_FILE : 0) +
                          (can_castle ? SHELTER_CAN_CASTLE : 0);
        if ((cover & lane) == 0) {
            const bool open = (position->by_type[PAWN] & lane) == 0;
            award(evaluation, us, TERM_MISSING_SHELTER_PAWN, grade + (open ? SHELTER_OPEN_FILE : 0),
                  1, bitboard_of(king), lane);
            continue;
        }
        const int ranks = abs(square_rank(bitboard_first(cover & lane)) - square_rank(king));
        const int further = int_clamp(ranks, ADVANCED_SHELTER_RANKS, FARTHEST_SHELTER_RANKS) -
                            ADVANCED_SHELTER_RANKS;
        award(evaluation, us, TERM_ADVANCED_SHELTER_PAWN, grade + further * SHELTER_FURTHER_RANK,
              ranks >= ADVANCED_SHELTER_RANKS, cover & lane, bitboard_of(king));
    }
}

static inline void score_pawn_storm(Evaluation *evaluation, Color us) {
    const Position *position = evaluation->position;
    const Color them = color_opponent(us);
    const Square king = evaluation->sides[them].king;
    const Bitboard home = bitboard_relative_rank(us, RANK_2) | bitboard_relative_rank(us, RANK_3);
    Bitboard pawns = position_pieces(position, us, PAWN) & king_cover_area(position, them) &
                     ~pawns_rammed(position, us) & ~home;
    while (pawns != 0) {
        const Square pawn = bitboard_pop(&pawns);
        const int ranks = abs(square_rank(pawn) - square_rank(king));
        award(evaluation, us, TERM_PAWN_STORM, int_min(ranks, STORM_RANKS), ranks <= STORM_RANKS,
              bitboard_of(pawn), bitboard_of(king));
    }
}

static inline void score_tropism(Evaluation *evaluation, Color us) {
    const Position *position = evaluation->position;
    const Square king = evaluation->sides[color_opponent(us)].king;
    for (Bitboard pieces = position_officers(position, us); pieces != 0;) {
        const Square square = bitboard_pop(&pieces);
        award(evaluation, us, TERM_KING_TROPISM, (int)piece_type(position->board[square]),
              int_max(TROPISM_DISTANCE - square_distance(square, king), 0), bitboard_of(square),
              bitboard_of(king));
    }
}

// An attack grows faster than the number of attackers, and far faster with a queen on the board, so
// those two choose the weight of each attacked square.
static inline void score_king_attack(Evaluation *evaluation, Color us) {
    const Position *position = evaluation->position;
    const Color them = color_opponent(us);
    const Side *ours = &evaluation->sides[us];
    const Side *theirs = &evaluation->sides[them];
    const Bitboard zone = king_zone(position, them);
    const bool has_queen = position_pieces(position, us, QUEEN) != 0;
    const int attackers = int_clamp(bitboard_count(ours->king_attackers), 1, MOST_KING_ATTACKERS);
    const Bitboard by_pieces =
        ours->attacks[KNIGHT] | ours->attacks[BISHOP] | ours->attacks[ROOK] | ours->attacks[QUEEN];
    award(evaluation, us, TERM_KING_ATTACK, attackers - 1 + (has_queen ? MOST_KING_ATTACKERS : 0),
          ours->king_zone_attacks, ours->king_attackers, zone & by_pieces);

    const Bitboard guarded = theirs->attacks[PAWN] | theirs->attacks[KNIGHT] |
                             theirs->attacks[BISHOP] | theirs->attacks[ROOK];
    const Bitboard king = bitboard_of(theirs->king);
    award_squares(evaluation, them, TERM_WEAK_KING_SQUARES, has_queen, king,
                  zone & ~king & ours->attacked & ~guarded);
}

// A checking square is safe if they do not guard it, or if only their king does and we back it up.
static inline void score_safe_checks(Evaluation *evaluation, Color us, PieceType type) {
    const Position *position = evaluation->position;
    const Side *ours = &evaluation->sides[us];
    const Side *theirs = &evaluation->sides[color_opponent(us)];
    const Bitboard occupied = position_occupied(position);
    const Bitboard safe = ~theirs->attacked |
                          (theirs->attacks[KING] & ~theirs->attacked_twice & ours->attacked_twice);
    const Bitboard candidates = attacks_of(piece_make(us, type), theirs->king, occupied) &
                                ours->attacks[type] & safe & ~position->by_color[us];
    if (candidates == 0) {
        return;
    }
    Bitboard checkers = 0;
    Bitboard checks = 0;
    for (Bitboard rest = position_pieces(position, us, type) & ~ours->pinned; rest != 0;) {
        const Square square = bitboard_pop(&rest);
        const Bitboard reached = attacks_of(piece_make(us, type), square, occupied) & candidates;
        checkers |= reached != 0 ? bitboard_of(square) : 0;
        checks |= reached;
    }
    award(evaluation, us, TERM_SAFE_CHECK, (int)type, checks != 0, checkers, checks);
}

static inline void score_king_safety(Evaluation *evaluation, Color us) {
    if (position_officers(evaluation->position, color_opponent(us)) != 0) {
        score_shelter(evaluation, us);
    }
    if (position_officers(evaluation->position, us) != 0) {
        score_pawn_storm(evaluation, us);
        score_tropism(evaluation, us);
        score_king_attack(evaluation, us);
        score_safe_checks(evaluation, us, KNIGHT);
        score_safe_checks(evaluation, us, BISHOP);
        score_safe_checks(evaluation, us, ROOK);
        score_safe_checks(evaluation, us, QUEEN);
    }
}

#endif
