#include "explain/variation.h"

#include "chess/exchange.h"
#include "chess/movegen.h"
#include "explain/lines.h"

enum {
    SLIGHT_EDGE_CP = 40,
    CLEAR_EDGE_CP = 100,
    WINNING_CP = 220,
    // A verdict must also agree with the chances that are printed beside it.
    CLEAR_EDGE_WIN_PERMILLE = 300,
    WINNING_WIN_PERMILLE = 750,

    SAMPLE_EXTRA_PLIES = 2,
};

void variation_init(Variation *variation, const Line *after, const Position *start,
                    const AnalysisLine *searched) {
    variation->after = *after;
    variation->line = line_slice(&searched->line, 0, VARIATION_MAX_PLIES);
    variation->side = start->side_to_move;
    variation->score = searched->score;
    variation->wdl = searched->wdl;
    variation->positions[0] = *start;
    for (int ply = 0; ply < variation->line.length; ply++) {
        position_play(&variation->positions[ply], variation->line.moves[ply],
                      &variation->positions[ply + 1]);
    }
}

void variation_after_first(const Variation *variation, Variation *rest) {
    const Line path = variation_path(variation, 1);
    const AnalysisLine searched = {line_slice(&variation->line, 1, variation->line.length),
                                   score_flip(variation->score), wdl_flip(variation->wdl)};
    variation_init(rest, &path, &variation->positions[1], &searched);
}

Line variation_start(const Variation *variation, int plies) {
    return line_slice(&variation->line, 0, plies);
}

static bool splits_exchange(const Variation *variation, int end) {
    return variation_captures(variation, end - 1) && variation_captures(variation, end);
}

Line variation_sample(const Variation *variation, int first, int plies) {
    int end = int_min(first + plies, variation->line.length);
    while (end < first + plies + SAMPLE_EXTRA_PLIES && splits_exchange(variation, end)) {
        end++;
    }
    while (end > first + 1 && splits_exchange(variation, end)) {
        end--;
    }
    return line_slice(&variation->line, first, end);
}

Line variation_path(const Variation *variation, int ply) {
    const Line start = variation_start(variation, ply);
    return line_join(&variation->after, &start);
}

int variation_centipawns(const Variation *variation, Color side) {
    const int centipawns = int_clamp(score_rank(variation->score), -VARIATION_CENTIPAWN_LIMIT,
                                     VARIATION_CENTIPAWN_LIMIT);
    return side == variation->side ? centipawns : -centipawns;
}

Wdl variation_wdl(const Variation *variation, Color side) {
    return side == variation->side ? variation->wdl : wdl_flip(variation->wdl);
}

static Standing standing_of_leader(int centipawns, Wdl wdl) {
    if (centipawns >= WINNING_CP && wdl.win >= WINNING_WIN_PERMILLE) {
        return STANDING_WINNING;
    }
    if (centipawns >= CLEAR_EDGE_CP && wdl.win >= CLEAR_EDGE_WIN_PERMILLE) {
        return STANDING_CLEARLY_BETTER;
    }
    return centipawns >= SLIGHT_EDGE_CP ? STANDING_SLIGHTLY_BETTER : STANDING_LEVEL;
}

Standing variation_standing(const Variation *variation, Color side) {
    const Color leader = variation_centipawns(variation, side) >= 0 ? side : color_opponent(side);
    const Standing standing = standing_of_leader(variation_centipawns(variation, leader),
                                                 variation_wdl(variation, leader));
    return leader == side ? standing : (Standing)-standing;
}

int variation_mate_in(const Variation *variation, Color side) {
    if (variation->score.kind != SCORE_MATE) {
        return 0;
    }
    const int moves = variation->score.amount;
    return int_max(side == variation->side ? moves : -moves, 0);
}

bool variation_captures(const Variation *variation, int ply) {
    return ply < variation->line.length &&
           position_is_capture(&variation->positions[ply], variation->line.moves[ply]);
}

bool variation_checks(const Variation *variation, int ply) {
    return ply < variation->line.length && variation->positions[ply + 1].checkers != 0;
}

bool variation_promotes(const Variation *variation, int ply) {
    return ply < variation->line.length && move_kind(variation->line.moves[ply]) == MOVE_PROMOTION;
}

bool variation_changes_material(const Variation *variation, int ply) {
    return variation_captures(variation, ply) || variation_promotes(variation, ply);
}

bool variation_is_recaptured(const Variation *variation, int ply) {
    return variation_captures(variation, ply + 1) &&
           move_to(variation->line.moves[ply + 1]) == move_to(variation->line.moves[ply]);
}

bool variation_is_even_trade(const Variation *variation, int ply) {
    return variation_captures(variation, ply) && variation_is_recaptured(variation, ply) &&
           material_edge_is_level(material_edge_between(&variation->positions[ply],
                                                        &variation->positions[ply + 2], WHITE));
}

static bool has_winning_capture(const Position *position) {
    MoveList moves;
    movegen_noisy(position, &moves);
    for (int i = 0; i < moves.count; i++) {
        if (exchange_at_least(position, moves.moves[i], EXCHANGE_PAWN)) {
            return true;
        }
    }
    return false;
}

bool variation_is_settled(const Variation *variation, int ply) {
    const Position *position = &variation->positions[ply];
    if (position->checkers) {
        return false;
    }
    if (ply == variation->line.length) {
        return !has_winning_capture(position);
    }
    return !variation_changes_material(variation, ply) &&
           !variation_changes_material(variation, ply + 1);
}

int variation_settles_at(const Variation *variation, int first) {
    for (int ply = first; ply <= variation->line.length; ply++) {
        if (variation_is_settled(variation, ply)) {
            return ply;
        }
    }
    return -1;
}

Square variation_follow_man(const Variation *variation, Square square, int from, int to) {
    for (int ply = from; ply < int_min(to, variation->line.length); ply++) {
        const Move move = variation->line.moves[ply];
        if (move_from(move) == square) {
            square = move_destination(move);
        } else if (move_kind(move) == MOVE_CASTLING && move_to(move) == square) {
            square = castling_rook_target(move);
        } else if (variation_captures(variation, ply) && move_capture_square(move) == square) {
            return NO_SQUARE;
        }
    }
    return square;
}
