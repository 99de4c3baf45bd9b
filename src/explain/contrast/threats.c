#include "explain/contrast/threats.h"

#include "chess/exchange.h"
#include "chess/movegen.h"
#include "explain/contrast/move_point.h"
#include "explain/probe.h"
#include "explain/tactics/board.h"

enum {
    THREAT_MAX_PLIES = 5,
    THREAT_MAX_MATE_MOVES = 4,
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
    return settled >= 0 && material_edge_points(material_edge_between(
                               &passed->positions[0], &retaken->positions[settled],
                               passed->side)) >= threat->gain.points;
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

static bool find_after(Study *study, const Line *path, Threat *threat) {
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
    threat->passed = cash_in_fork(study, passed);
    const bool wins =
        variation_gain_within(threat->passed, passed->side, THREAT_MAX_PLIES, &threat->gain);
    if (!wins) {
        return variation_standing(passed, passed->side) == STANDING_WINNING &&
               find_queen_capture(passed, threat);
    }
    variation_cut_rash_recapture(threat->passed, &threat->gain);
    threat->plies = threat->gain.plies;
    if (threat->plies > 1) {
        simplify(study, threat);
    }
    return survives_recapture(study, threat);
}

bool threat_find_any(Study *study, Threat *threat) {
    return find_after(study, NULL, threat);
}

bool threat_find(Study *study, const Variation *line, int ply, Threat *threat) {
    const Line path = variation_path(line, ply);
    if (!find_after(study, &path, threat)) {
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

// The line lets it happen, so it is either no great threat or told as a loss.
static bool is_allowed(const Variation *line, Move threat) {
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
    const int cost =
        variation_centipawns(best, study->side) - variation_centipawns(threat->passed, study->side);
    if (threat->mate_in == 0 && threat->gain.points == 1 && variation_checks(best, 0) &&
        (cost < GRAVE_COST_CP || variation_captures(best, 0))) {
        return false;
    }
    // With as much to win, the cost of a pass is the chance missed rather than a threat.
    const bool outdoes = variation_gain(best, study->side, &own) &&
                         (own.points > 1 || threat->gain.points < piece_type_points(KNIGHT));
    return threat->mate_in > 0 ||
           (!takes_piece && !outdoes && !is_traded_off(best, move) && !is_allowed(best, move) &&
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

static bool newly_guards(const Variation *line, Square square) {
    const Move move = line->line.moves[0];
    const Position *before = &line->positions[0];
    const Position *next = &line->positions[1];
    const Square from = move_from(move);
    const Square to = move_destination(move);
    return bitboard_has(attacks_of(next->board[to], to, position_occupied(next)) &
                            ~attacks_of(before->board[from], from, position_occupied(before)),
                        square);
}

// Whether the line is spared what the threat would have done. A check only puts it off, unless
// the threatened man gives it or it covers the mating square.
static bool is_spared(const Threat *threat, const Variation *line) {
    const Color enemy = threat->passed->side;
    const int settled = variation_settles_at(line, 1);
    const Square target = move_to(threat->passed->line.moves[0]);
    const bool meets = move_from(line->line.moves[0]) == target ||
                       (threat->mate_in == 1 && newly_guards(line, target));
    if (settled < 0 || (variation_checks(line, 0) && !meets) ||
        variation_mate_in(line, enemy) > 0) {
        return false;
    }
    // A short search can prune a quiet mate.
    if (board_mating_move(&line->positions[1]) != MOVE_NONE) {
        return false;
    }
    const int lost = material_edge_points(
        material_edge_between(&line->positions[0], &line->positions[settled], enemy));
    return threat->mate_in > 0 ||
           (lost < threat->gain.points && !is_allowed(line, threat->passed->line.moves[0]));
}

// The enemy slider that bears on `target` across `square`, or NO_SQUARE.
static Square supporter_cut_off(const Position *position, Square square, Square target) {
    Bitboard enemies = position_attackers(position, target, position_occupied(position)) &
                       position->by_color[color_opponent(position->side_to_move)];
    while (enemies) {
        const Square enemy = bitboard_pop(&enemies);
        if (bitboard_has(squares_between(enemy, target), square)) {
            return enemy;
        }
    }
    return NO_SQUARE;
}

// Whether the move pins the threatening man to its king, so that `attack` is illegal.
static bool pins_attacker(const Variation *line, Move attack) {
    const Position *next = &line->positions[1];
    const Square king = position_king(next, next->side_to_move);
    const Square to = move_destination(line->line.moves[0]);
    return bitboard_has(next->pinned & squares_between(king, to), move_from(attack)) &&
           newly_guards(line, move_from(attack)) && !move_is_legal(next, attack);
}

// Whether the reply to the first move captures on that square.
static bool is_taken_on(const Variation *line, Square square) {
    return variation_captures(line, 1) && move_to(line->line.moves[1]) == square;
}

// Whether the man that has just moved is taken, and no like man takes its place.
static bool loses_guard(const Variation *line) {
    const Square post = move_to(line->line.moves[0]);
    const bool replaced = line->line.length > 2 && move_to(line->line.moves[2]) == post &&
                          line->positions[3].board[post] == line->positions[1].board[post];
    return is_taken_on(line, post) && !replaced;
}

static void describe_guard(const Threat *threat, const Variation *line, Claim *claim) {
    const Position *position = &line->positions[0];
    const Move attack = threat->passed->line.moves[0];
    const Square target = move_to(attack);
    const bool takes = threat->mate_in == 0 && position->board[target] != NO_PIECE;
    // A guard does not help a man that is dearer than its attacker.
    if (takes &&
        piece_type_points(piece_type(position->board[target])) >
            piece_type_points(piece_type(position->board[move_from(attack)])) &&
        piece_type(position->board[move_from(attack)]) != KING) {
        return;
    }
    // A man that is taken at once guards nothing, and one that flees does not guard its old square.
    const Move move = line->line.moves[0];
    if (move_from(move) == target || loses_guard(line)) {
        return;
    }
    // Neither does a guard that dare not take back help, nor one too few.
    if (takes && is_taken_on(line, target) && line->line.length > 2 &&
        move_to(line->line.moves[2]) != target) {
        return;
    }
    const Position *next = &line->positions[1];
    if (takes && move_is_legal(next, attack) && exchange_at_least(next, attack, EXCHANGE_PAWN)) {
        return;
    }
    claim->details.variant = takes ? "defends" : "guards";
    if (takes) {
        claim_add_man(claim, position, target);
    }
    claim_add_arrow(claim, ARROW_DEFENCE, move_destination(move), target);
}

// Whether the threat would have taken the man that stands on `square`.
static bool is_victim(const Threat *threat, Square square) {
    const Variation *passed = threat->passed;
    for (int ply = 0; ply < threat->plies && threat->mate_in == 0; ply++) {
        const Move move = passed->line.moves[ply];
        if (move_from(move) == square) {
            return false;
        }
        if (move_to(move) == square) {
            return ply == 0 || piece_type(passed->positions[0].board[square]) != PAWN;
        }
    }
    return false;
}

// Whether the threat begins with a quiet attack on the piece on `square`, as a fork or a skewer
// does.
static bool is_target(const Threat *threat, Square square) {
    const Variation *passed = threat->passed;
    const Square attacker = move_destination(passed->line.moves[0]);
    return threat->mate_in == 0 && threat->plies > 2 &&
           bitboard_has(board_reach(&passed->positions[1], attacker), square) &&
           bitboard_has(position_officers(&passed->positions[1], color_opponent(passed->side)),
                        square) &&
           board_is_menaced(&passed->positions[1], attacker, square);
}

static void describe_escape(const Threat *threat, const Variation *line, Claim *claim) {
    const Move move = line->line.moves[0];
    const bool stays = line->line.length == 1 || move_to(line->line.moves[1]) != move_to(move);
    if (variation_captures(line, 0)) {
        claim->details.variant = "takes_first";
        claim_add_man(claim, &line->positions[0], move_capture_square(move));
    } else if (exchange_at_least(&line->positions[0], move, 0) &&
               (stays || move_is_even_trade(line, 1))) {
        const bool attacked = move_to(threat->passed->line.moves[0]) == move_from(move);
        claim->details.variant = attacked ? "escapes" : "steps_away";
    } else if (move_is_even_trade(line, 1)) {
        claim->details.variant = "steps_away";
    }
}

// An attack on a piece worth at least as much as the threat would win.
static void describe_counterattack(const Threat *threat, const Variation *line, Claim *claim) {
    const Position *position = &line->positions[0];
    const int own = piece_type_points(piece_type(claim->men[0].piece));
    for (Bitboard rest = position_officers(position, threat->passed->side); rest;) {
        const Square square = bitboard_pop(&rest);
        const int points = piece_type_points(piece_type(position->board[square]));
        if (points > own && points >= threat->gain.points && newly_guards(line, square)) {
            claim->details.variant = "counterattacks";
            claim_add_man(claim, position, square);
            claim_add_arrow(claim, ARROW_ATTACK, move_to(line->line.moves[0]), square);
            return;
        }
    }
}

bool threat_defence(const Threat *threat, const Variation *line, Claim *claim) {
    if (!is_spared(threat, line)) {
        return false;
    }
    const Position *position = &line->positions[0];
    const Move move = line->line.moves[0];
    const Move attack = threat->passed->line.moves[0];
    const Square to = move_destination(move);
    const Square supporter = supporter_cut_off(position, to, move_to(attack));
    // The man that a fork would win may stop it by guarding the forking square.
    const bool guards_instead = position->board[move_to(attack)] == NO_PIECE &&
                                !variation_captures(line, 0) && newly_guards(line, move_to(attack));
    *claim = claim_make(CLAIM_STOPS_THREAT, line->side, SECTION_PLAN, WEIGHT_IMPORTANT);
    claim->details.variant = threat->mate_in > 0 ? "parries_mate" : "parries";
    claim->line = line_of_move(move);
    claim_add_man(claim, position, move_from(move));
    claim_add_square(claim, move_destination(attack));
    claim_add_move_arrow(claim, ARROW_MOVE, move);
    if (variation_captures(line, 0) && move_capture_square(move) == move_from(attack)) {
        claim->details.variant = "takes_attacker";
        claim_add_man(claim, position, move_from(attack));
    } else if (is_victim(threat, move_from(move)) && !guards_instead) {
        describe_escape(threat, line, claim);
    } else if (bitboard_has(squares_between(move_from(attack), move_to(attack)), to)) {
        claim->details.variant = "blocks";
        claim_add_man(claim, position, move_from(attack));
    } else if (supporter != NO_SQUARE) {
        claim->details.variant = "blocks";
        claim_add_man(claim, position, supporter);
    } else if (pins_attacker(line, attack)) {
        claim->details.variant = "pins";
        claim_add_man(claim, position, move_from(attack));
    } else if (newly_guards(line, move_to(attack))) {
        describe_guard(threat, line, claim);
    } else if (!variation_captures(line, 0) && is_target(threat, move_from(move))) {
        claim->details.variant = "steps_away";
    } else if (threat->mate_in == 0 && piece_type(claim->men[0].piece) == KING) {
        claim->details.variant = variation_checks(threat->passed, 0) ? "steps_away" : "parries";
    } else if (threat->mate_in == 0 && !variation_captures(line, 0)) {
        describe_counterattack(threat, line, claim);
    }
    // A threat that is carried out at once has not been dealt with, whatever is taken in return.
    return !claim_is_variant(claim, "parries") || line->line.length < 3 ||
           line->line.moves[1] != attack || !variation_captures(line, 1) ||
           move_to(line->line.moves[2]) == move_to(attack);
}

bool threat_defence_after_check(Study *study, const Threat *threat, const Variation *line,
                                Claim *claim) {
    enum {
        DEFENCE_PLIES = 3
    };
    const Color enemy = threat->passed->side;
    const int settled = variation_settles_at(line, DEFENCE_PLIES);
    if (!variation_checks(line, 0) || variation_captures(line, 0) || variation_captures(line, 1) ||
        variation_checks(line, 2) || variation_captures(line, 2) || settled < 0 ||
        variation_standing(line, enemy) == STANDING_WINNING ||
        material_edge_points(
            material_edge_between(&line->positions[0], &line->positions[settled], enemy)) > 0) {
        return false;
    }
    // The answer to the check may have ended the threat by itself.
    const Line checked = variation_path(line, 2);
    Threat later;
    if (!find_after(study, &checked, &later) || (later.mate_in > 0) != (threat->mate_in > 0) ||
        later.passed->line.moves[0] != threat->passed->line.moves[0]) {
        return false;
    }
    *claim = claim_make(CLAIM_STOPS_THREAT, line->side, SECTION_PLAN, WEIGHT_IMPORTANT);
    claim->details.variant = "after_check";
    claim->line = variation_start(line, DEFENCE_PLIES);
    claim_add_man(claim, &line->positions[0], move_from(line->line.moves[0]));
    claim_add_square(claim, move_destination(threat->passed->line.moves[0]));
    claim_add_move_arrow(claim, ARROW_MOVE, line->line.moves[0]);
    return true;
}
