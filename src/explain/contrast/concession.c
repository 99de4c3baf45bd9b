#include "explain/contrast/concession.h"

#include "eval/features.h"

enum {
    // Later than this, a weakness is no longer the doing of the first move.
    CONCESSION_MAX_PLIES = 3,
    LASTING_PLIES = 6,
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

static Bitboard enemy_passers(const Position *position, Color side) {
    return pawns_passed(position, color_opponent(side));
}

static Bitboard enemy_bishop_pair(const Position *position, Color side) {
    const Color enemy = color_opponent(side);
    const bool alone = has_bishop_pair(position, enemy) && !has_bishop_pair(position, side);
    return alone ? position_pieces(position, enemy, BISHOP) : 0;
}

static Bitboard enemy_outposts(const Position *position, Color side) {
    const Color enemy = color_opponent(side);
    return position_pieces(position, enemy, KNIGHT) & outpost_squares(position, enemy);
}

static int weakness_at(Weakness weakness, const Variation *line, int ply, Color side) {
    return bitboard_count(weakness(&line->positions[int_min(ply, line->line.length)], side));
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

bool concession_find(const Study *study, const Variation *line, Claim *claim) {
    static const struct {
        const char *variant;
        Weakness men;
    } WEAKNESSES[] = {
        {"stranded_king", stranded_king},  {"uncovered_king", uncovered_king},
        {"passed_pawn", enemy_passers},    {"doubled_pawns", pawns_doubled},
        {"isolated_pawn", pawns_isolated}, {"bishop_pair", enemy_bishop_pair},
        {"outpost", enemy_outposts},
    };
    const Color side = study->side;
    for (size_t i = 0; i < ARRAY_LENGTH(WEAKNESSES); i++) {
        const Weakness weakness = WEAKNESSES[i].men;
        const int ply = appears_at(weakness, line, side);
        const int spared = int_max(weakness_at(weakness, study->best, LASTING_PLIES, side),
                                   weakness_at(weakness, line, 0, side));
        if (ply > 0 && weakness_at(weakness, line, LASTING_PLIES, side) > spared) {
            const Bitboard men = weakness(&line->positions[ply], side);
            *claim = claim_make(CLAIM_CONCESSION, side, SECTION_PLAN, WEIGHT_IMPORTANT);
            claim->details.variant = WEAKNESSES[i].variant;
            claim->after = variation_start(line, ply);
            claim_add_men(claim, &line->positions[ply], men);
            claim_add_squares(claim, men);
            return true;
        }
    }
    return false;
}
