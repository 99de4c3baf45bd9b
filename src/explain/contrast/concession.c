#include "explain/contrast/concession.h"

#include "explain/board.h"

enum {
    // Later than this, a weakness is no longer the doing of the first move.
    CONCESSION_MAX_PLIES = 3,
    LASTING_PLIES = 6,
    CRAMPED_SCOPE = 2,
    LOST_SCOPE = 2,
    // No weak pawn, lost tempo or idle piece costs more.
    POSITIONAL_LOSS_CP = 200,
};

// The men that show a weakness of `side`; the more of them, the worse.
typedef Bitboard (*Weakness)(const Position *position, Color side);

static Bitboard stranded_king(const Position *position, Color side) {
    const Square king = position_king(position, side);
    const bool central = square_file(king) >= FILE_D && square_file(king) <= FILE_F;
    const bool stranded = central && !(position->castling_rooks & position->by_color[side]) &&
                          position_pieces(position, color_opponent(side), QUEEN);
    return stranded ? bitboard_of(king) : 0;
}

static Bitboard uncovered_king(const Position *position, Color side) {
    const bool gap = king_cover_area(position, side) & ~files_of(king_cover_pawns(position, side));
    const bool exposed = gap && !(position->castling_rooks & position->by_color[side]) &&
                         position_pieces(position, color_opponent(side), QUEEN);
    return exposed ? position_pieces(position, side, KING) : 0;
}

// On a rook's file one is no great target.
static Bitboard isolated_pawns(const Position *position, Color side) {
    return pawns_isolated(position, side) & ~ROOK_FILES;
}

static Bitboard enemy_passers(const Position *position, Color side) {
    return board_passers(position, color_opponent(side));
}

static Bitboard enemy_bishop_pair(const Position *position, Color side) {
    return board_sole_bishop_pair(position, color_opponent(side));
}

static Bitboard enemy_outposts(const Position *position, Color side) {
    const Color enemy = color_opponent(side);
    return position_pieces(position, enemy, KNIGHT) & outpost_squares(position, enemy);
}

static int weakness_at(Weakness weakness, const Variation *line, int ply, Color side) {
    return bitboard_count(weakness(variation_position(line, ply), side));
}

// The first ply at which the line is left with more of the weakness than the root has; 0 if none.
static int appears_at(Weakness weakness, const Variation *line, Color side) {
    const int before = weakness_at(weakness, line, 0, side);
    for (int ply = 1; ply <= int_min(CONCESSION_MAX_PLIES, line->line.length); ply++) {
        const bool exchanging = variation_captures(line, ply - 1) && variation_captures(line, ply);
        if (!exchanging && weakness_at(weakness, line, ply, side) > before) {
            return ply;
        }
    }
    return 0;
}

static Claim concession_claim(const Variation *line, int ply, const char *variant, Bitboard men) {
    Claim claim = claim_make(CLAIM_CONCESSION, line->side, SECTION_PLAN, WEIGHT_IMPORTANT);
    claim.details.variant = variant;
    claim.after = variation_start(line, ply);
    claim_add_men(&claim, &line->positions[ply], men);
    claim_add_squares(&claim, men);
    return claim;
}

bool concession_can_explain(const Study *study, const Variation *line) {
    return study_shortfall(study, line) <= POSITIONAL_LOSS_CP;
}

bool concession_find_weakness(const Study *study, const Variation *line, Claim *claim) {
    static const struct {
        const char *variant;
        Weakness men;
        bool is_grave; // enough to explain any loss
    } WEAKNESSES[] = {
        {"stranded_king", stranded_king, true},   {"uncovered_king", uncovered_king, true},
        {"passed_pawn", enemy_passers, false},    {"doubled_pawns", pawns_doubled, false},
        {"isolated_pawn", isolated_pawns, false}, {"bishop_pair", enemy_bishop_pair, false},
        {"outpost", enemy_outposts, false},
    };
    const Color side = study->side;
    for (size_t i = 0; i < ARRAY_LENGTH(WEAKNESSES); i++) {
        if (!WEAKNESSES[i].is_grave && !concession_can_explain(study, line)) {
            continue;
        }
        const Weakness weakness = WEAKNESSES[i].men;
        const int ply = appears_at(weakness, line, side);
        const int spared = int_max(weakness_at(weakness, study->best, LASTING_PLIES, side),
                                   weakness_at(weakness, line, 0, side));
        if (ply > 0 && weakness_at(weakness, line, LASTING_PLIES, side) > spared) {
            *claim = concession_claim(line, ply, WEAKNESSES[i].variant,
                                      weakness(&line->positions[ply], side));
            return true;
        }
    }
    return false;
}

// The reply attacks the piece that has moved, and does not have to retreat itself.
static bool find_lost_time(const Variation *line, Claim *claim) {
    const Square square = move_destination(line->line.moves[0]);
    if (line->line.length < 3 || variation_captures(line, 0) || variation_captures(line, 1) ||
        variation_captures(line, 2) || move_from(line->line.moves[2]) != square ||
        !bitboard_has(position_officers(&line->positions[1], line->side), square) ||
        board_winning_attacker(&line->positions[1], square) != NO_SQUARE ||
        board_winning_attacker(&line->positions[2], square) == NO_SQUARE) {
        return false;
    }
    *claim = concession_claim(line, 2, "loses_time", bitboard_of(square));
    claim->line = line_of_move(line->line.moves[2]);
    return true;
}

// The move stands in the way of a bishop with hardly a square, and both men stay where they are.
static bool find_shut_in_bishop(const Variation *line, Claim *claim) {
    const Position *next = &line->positions[1];
    const Position *later = variation_position(line, LASTING_PLIES);
    const Square square = move_destination(line->line.moves[0]);
    if (later->board[square] != next->board[square]) {
        return false;
    }
    for (Bitboard rest = position_pieces(next, line->side, BISHOP) &
                         position_pieces(later, line->side, BISHOP) & ~bitboard_of(square);
         rest;) {
        const Square bishop = bitboard_pop(&rest);
        // One that has left its first three ranks stands outside its pawns.
        if (square_relative_rank(line->side, bishop) <= RANK_3 &&
            square_relative_rank(line->side, square) > square_relative_rank(line->side, bishop) &&
            bitboard_has(board_reach(next, bishop), square) &&
            board_scope(next, bishop) <= CRAMPED_SCOPE &&
            board_scope(&line->positions[0], bishop) - board_scope(next, bishop) >= LOST_SCOPE) {
            *claim = concession_claim(line, 1, "shut_in_bishop", bitboard_of(bishop));
            claim_add_man(claim, next, square);
            return true;
        }
    }
    return false;
}

static bool find_passive_piece(const Variation *line, Claim *claim) {
    const Move move = line->line.moves[0];
    const Position *next = &line->positions[1];
    const Square square = move_destination(move);
    if (!bitboard_has(position_officers(next, line->side), square) ||
        board_scope(next, square) > CRAMPED_SCOPE || variation_captures(line, 0) ||
        board_winning_attacker(&line->positions[0], move_from(move)) != NO_SQUARE ||
        board_scope(&line->positions[0], move_from(move)) - board_scope(next, square) <
            LOST_SCOPE) {
        return false;
    }
    *claim = concession_claim(line, 1, "passive_piece", bitboard_of(square));
    return true;
}

bool concession_find(const Study *study, const Variation *line, Claim *claim) {
    if (concession_find_weakness(study, line, claim)) {
        return true;
    }
    return concession_can_explain(study, line) &&
           (find_lost_time(line, claim) || find_shut_in_bishop(line, claim) ||
            find_passive_piece(line, claim));
}
