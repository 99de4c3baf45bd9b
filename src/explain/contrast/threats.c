#include "explain/contrast/threats.h"

#include "chess/exchange.h"
#include "chess/movegen.h"
#include "explain/board.h"
#include "explain/probe.h"

enum {
    THREAT_MAX_PLIES = 5,
    SHORT_MATE_MOVES = 2,
    // So much is given away at random only to put off a mate.
    DESPERATE_POINTS = 5,
    // Ignoring a real threat costs at least this for each point that it wins, up to the limit.
    COST_PER_POINT_CP = 60,
    COST_LIMIT_CP = 200,
    // The pawn that such a threat wins is only the beginning.
    GRAVE_COST_CP = 400,
    // A side that is this far behind has greater worries than one more loss.
    HOPELESS_CP = -600,
    // A plain capture wins so much by exchange, and scores at most so much less than the best move.
    PLAIN_CAPTURE_EXCHANGE = 2 * EXCHANGE_PAWN,
    PLAIN_BLOW_SLACK_CP = 100,
    MATE_THREAT_WEIGHT = WEIGHT_POINT + 5,
    PAWN_THREAT_WEIGHT = WEIGHT_IMPORTANT + 8,
    PIECE_THREAT_WEIGHT = WEIGHT_POINT,
};

// An engine may slip in a check or a trade before it takes a man that it could take at once, or
// after. Players would name the capture alone.
static void simplify(Study *study, Threat *threat) {
    const Variation *passed = threat->passed;
    const Position *start = &passed->positions[0];
    for (int ply = 0; ply < threat->plies; ply += 2) {
        const Move move = passed->line.moves[ply];
        // A first move that wins a piece is the threat, whatever more may follow.
        const int stake = int_max(ply == 0 ? 0 : threat->gain.points - 1, 2) * EXCHANGE_PAWN;
        if (!move_is_legal(start, move) || !position_is_capture(start, move) ||
            !exchange_at_least(start, move, stake)) {
            continue;
        }
        const Variation *direct =
            ply == 0 ? passed : probe_move(study, &passed->after, move, PROBE_QUICK);
        Gain gain;
        if (!direct || !variation_gain_within(direct, direct->side, THREAT_MAX_PLIES, &gain)) {
            continue;
        }
        variation_cut_rash_recapture(direct, &gain);
        if (gain.plies == 1) {
            *threat = (Threat){.passed = direct, .gain = gain, .plies = 1};
            return;
        }
        const bool retaken =
            variation_captures(direct, 1) && move_to(direct->line.moves[1]) == move_to(move);
        gain.plies = retaken ? 2 : 1;
        gain.material = material_edge_between(start, &direct->positions[gain.plies], direct->side);
        gain.points = material_edge_points(gain.material);
        // Whatever the loser of a queen grabs in return is no part of the threat.
        const bool takes_queen = position_captured_type(start, move) == QUEEN;
        if (gain.points > 0 &&
            (retaken || takes_queen || !variation_captures(direct, 1) ||
             position_captured_type(&direct->positions[1], direct->line.moves[1]) == PAWN)) {
            *threat = (Threat){.passed = direct, .gain = gain, .plies = gain.plies};
        }
        return;
    }
}

// A line may leave an even recapture aside as a gambit. Nothing is won unless taking back fails.
static bool survives_recapture(Study *study, const Threat *threat) {
    const Variation *passed = threat->passed;
    const int last = threat->plies - 1;
    const Move move = passed->line.moves[last];
    if (passed->positions[last].side_to_move != passed->side ||
        exchange_at_least(&passed->positions[last], move, EXCHANGE_PAWN)) {
        return true;
    }
    const Move recapture = board_best_capture(&passed->positions[last + 1], move_to(move));
    if (recapture == MOVE_NONE) {
        return true;
    }
    const Line path = variation_path(passed, threat->plies);
    const Variation *retaken = probe_move(study, &path, recapture, PROBE_QUICK);
    if (!retaken || variation_mate_in(retaken, passed->side) > 0) {
        return retaken != NULL;
    }
    const int settled = variation_settles_at(retaken, 1);
    return settled >= 0 && material_gained(&passed->positions[0], &retaken->positions[settled],
                                           passed->side) >= threat->gain.points;
}

// An engine may be in no hurry to take what it has forked. Players would name that as the threat.
static const Variation *cash_in_fork(Study *study, const Variation *passed) {
    const Move prize = variation_fork_prize(passed, 0);
    if (prize == MOVE_NONE || (passed->line.length > 2 && passed->line.moves[2] == prize)) {
        return passed;
    }
    const Line fork = variation_start(passed, 2);
    const Line start = line_extend(&fork, prize);
    const Variation *direct = probe_line(study, &passed->after, &start, PROBE_QUICK);
    Gain gain;
    return direct && variation_gain_within(direct, direct->side, THREAT_MAX_PLIES, &gain) ? direct
                                                                                          : passed;
}

// A long mate or a long win that begins by taking the queen is a threat to the queen.
static bool find_queen_capture(const Variation *passed, Threat *threat) {
    const Position *start = &passed->positions[0];
    const Move move = passed->line.moves[0];
    if (position_captured_type(start, move) != QUEEN || move_kind(move) == MOVE_PROMOTION ||
        !exchange_at_least(start, move, exchange_piece_value(KNIGHT))) {
        return false;
    }
    const MaterialEdge queen = {.men = {[QUEEN] = 1}};
    *threat =
        (Threat){.passed = passed, .gain = {queen, material_edge_points(queen), 1}, .plies = 1};
    return true;
}

static bool forks_safely(const Position *position, Move move) {
    if (move_kind(move) == MOVE_CASTLING || !exchange_at_least(position, move, 0)) {
        return false;
    }
    Position after;
    position_play(position, move, &after);
    const Square forker = move_to(move);
    int menaced = 0;
    for (Bitboard men = board_reach(&after, forker) & after.by_color[after.side_to_move] &
                        ~after.by_type[PAWN];
         men;) {
        menaced += board_is_menaced(&after, forker, bitboard_pop(&men));
    }
    return menaced > 1;
}

// An engine may prefer a slower win to the capture or the fork that any player fears. This is the
// best of those, if it gives up nothing that matters; else NULL.
static const Variation *probe_plain_blow(Study *study, const Variation *passed) {
    const Position *start = &passed->positions[0];
    MoveList moves;
    movegen_legal(start, &moves);
    MoveList blows = {0};
    for (int i = 0; i < moves.count; i++) {
        const Move move = moves.moves[i];
        if (move != passed->line.moves[0] &&
            (exchange_at_least(start, move, PLAIN_CAPTURE_EXCHANGE) || forks_safely(start, move))) {
            blows.moves[blows.count++] = move;
        }
    }
    const Variation *blow =
        blows.count > 0 ? probe_among(study, &passed->after, &blows, PROBE_QUICK) : NULL;
    if (!blow || blow->score.kind == SCORE_MATE) {
        return NULL;
    }
    const Color side = blow->side;
    const int shortfall = variation_centipawns(passed, side) - variation_centipawns(blow, side);
    const bool is_sound =
        shortfall <= PLAIN_BLOW_SLACK_CP || variation_standing(blow, side) == STANDING_WINNING;
    return is_sound ? blow : NULL;
}

static bool wins_soon(Study *study, const Variation *line, Threat *threat) {
    threat->passed = cash_in_fork(study, line);
    return variation_gain_within(threat->passed, line->side, THREAT_MAX_PLIES, &threat->gain);
}

bool threat_find_after(Study *study, const Line *path, Threat *threat) {
    const Variation *passed = probe_pass(study, path, PROBE_NORMAL);
    if (!passed || passed->line.length == 0) {
        return false;
    }
    *threat = (Threat){.passed = passed, .mate_in = variation_mate_in(passed, passed->side)};
    if (threat->mate_in > SHORT_MATE_MOVES && find_queen_capture(passed, threat)) {
        return true;
    }
    if (threat->mate_in > 0) {
        threat->plies = 2 * threat->mate_in - 1;
        return threat->mate_in <= THREAT_MAX_MATE_MOVES && passed->line.length == threat->plies &&
               threat->plies <= study_line_plies(study);
    }
    if (!wins_soon(study, passed, threat)) {
        if (variation_standing(passed, passed->side) == STANDING_WINNING &&
            find_queen_capture(passed, threat)) {
            return true;
        }
        const Variation *blow = probe_plain_blow(study, passed);
        if (!blow || !wins_soon(study, blow, threat) || threat->gain.points == 1) {
            return false;
        }
    }
    variation_cut_rash_recapture(threat->passed, &threat->gain);
    threat->plies = threat->gain.plies;
    if (threat->plies > 1) {
        simplify(study, threat);
    }
    return survives_recapture(study, threat);
}

bool threat_find(Study *study, const Variation *line, int ply, Threat *threat) {
    const Line path = variation_path(line, ply);
    if (!threat_find_after(study, &path, threat)) {
        return false;
    }
    const Color side = threat->passed->side;
    const int cost = variation_centipawns(threat->passed, side) - variation_centipawns(line, side);
    return threat->mate_in > 0 ||
           cost >= int_min(threat->gain.points * COST_PER_POINT_CP, COST_LIMIT_CP);
}

// Two like men that attack each other are an offer to trade, which the best move takes up.
static bool is_traded_off(const Variation *best, Move threat) {
    const Move move = best->line.moves[0];
    return move_from(move) == move_to(threat) && move_to(move) == move_from(threat);
}

bool threat_is_allowed(const Variation *line, Move threat) {
    return line->line.length > 1 && line->line.moves[1] == threat && variation_captures(line, 1) &&
           !variation_captures(line, 2);
}

bool threat_find_pressing(Study *study, Threat *threat) {
    const Variation *best = study->best;
    if (best->score.kind == SCORE_MATE || !threat_find(study, best, 0, threat)) {
        return false;
    }
    const Move move = threat->passed->line.moves[0];
    Gain own;
    const bool takes_piece = exchange_at_least(study->position, best->line.moves[0],
                                               exchange_piece_value(KNIGHT) - EXCHANGE_PAWN);
    const int cost = study_shortfall(study, threat->passed);
    if (threat->mate_in == 0 && threat->gain.points == 1 && variation_checks(best, 0) &&
        (cost < GRAVE_COST_CP || variation_captures(best, 0))) {
        return false;
    }
    // With as much to win, the cost of a pass is the chance missed rather than a threat.
    const bool outdoes = variation_gain(best, study->side, &own) &&
                         (own.points > 1 || threat->gain.points < piece_type_points(KNIGHT));
    return threat->mate_in > 0 || (!takes_piece && !outdoes && !is_traded_off(best, move) &&
                                   !threat_is_allowed(best, move) &&
                                   variation_centipawns(best, study->side) >= HOPELESS_CP);
}

static const char *threat_variant(const Threat *threat) {
    if (threat->mate_in > 0) {
        return threat->mate_in == 1 ? "mate_in_one" : "mate";
    }
    if (threat->gain.material.men[QUEEN] > 0 &&
        variation_promotes(threat->passed, threat->plies - 1)) {
        return "promotion";
    }
    const Variation *passed = threat->passed;
    if (threat->plies == 2 && variation_captures(passed, 0) &&
        move_to(passed->line.moves[0]) == move_to(passed->line.moves[1])) {
        return "dearer_man";
    }
    if (threat->plies > 1 || !variation_captures(passed, 0)) {
        return "line";
    }
    // The line may not bother to take back, but the man is not won for nothing.
    const Position *start = &passed->positions[0];
    const Move move = passed->line.moves[0];
    const int taken = exchange_piece_value(position_captured_type(start, move));
    const bool dearer = board_worth(start, move_to(move)) > board_worth(start, move_from(move));
    return dearer && !exchange_at_least(start, move, taken) ? "dearer_man" : "capture";
}

// A quiet move that threatens mate may be met only by giving everything away, which is a poor way
// to show it. This shows the mate instead.
static void show_mating_idea(const Threat *threat, Claim *claim) {
    const Variation *passed = threat->passed;
    if (threat->mate_in > 0 || threat->gain.points < DESPERATE_POINTS ||
        variation_captures(passed, 0) || variation_checks(passed, 0) ||
        !claim_is_variant(claim, "line")) {
        return;
    }
    const Move mate = board_mate_threat(&passed->positions[1]);
    if (mate != MOVE_NONE) {
        claim->details.variant = "mating_idea";
        claim->details.has_material = false;
        claim->line =
            (Line){.length = 4, .moves = {MOVE_NULL, passed->line.moves[0], MOVE_NULL, mate}};
    }
}

Claim threat_claim(const Threat *threat, ClaimKind kind) {
    const Variation *passed = threat->passed;
    const Move move = passed->line.moves[0];
    const int pass = passed->after.length - 1;
    const Line path = variation_path(passed, threat->plies);
    Claim claim = claim_make(kind, passed->side, SECTION_PLAN, MATE_THREAT_WEIGHT);
    claim.details.variant = threat_variant(threat);
    claim.after = line_slice(&path, 0, pass);
    claim.line = line_slice(&path, pass, path.length);
    claim_add_man(&claim, &passed->positions[0], move_from(move));
    if (variation_captures(passed, 0)) {
        claim_add_man(&claim, &passed->positions[0], move_capture_square(move));
    }
    claim_add_square(&claim, move_destination(move));
    claim_add_move_arrow(&claim, ARROW_THREAT, move);
    if (threat->mate_in > 0) {
        claim_add_amount(&claim, "mate_in", threat->mate_in);
    } else {
        claim.weight = threat->gain.points == 1 ? PAWN_THREAT_WEIGHT : PIECE_THREAT_WEIGHT;
        claim_set_material(&claim, threat->gain.material);
    }
    show_mating_idea(threat, &claim);
    // Nobody expects to win a piece by attacking it with a cheaper man, or with the king.
    const Position *start = &passed->positions[0];
    if (kind == CLAIM_CREATES_THREAT && claim_is_variant(&claim, "capture") &&
        move_from(move) == move_to(path.moves[pass - 1]) &&
        (board_worth(start, move_to(move)) > board_worth(start, move_from(move)) ||
         (board_type(start, move_from(move)) == KING && threat->gain.points > 1))) {
        claim.details.variant = "dearer_man";
    }
    return claim;
}
