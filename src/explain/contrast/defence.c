#include "explain/contrast/defence.h"

#include "chess/exchange.h"
#include "chess/movegen.h"
#include "explain/board.h"

enum {
    DEFENCE_PLIES = 3, // a check, its answer, and the move that meets the threat
};

static bool newly_guards(const Variation *line, Square square) {
    const Move move = line->line.moves[0];
    const Position *before = &line->positions[0];
    const Position *next = &line->positions[1];
    const Square from = move_from(move);
    const Square to = move_destination(move);
    return bitboard_has(board_reach(next, to) & ~board_reach(before, from), square);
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
    if (threat->mate_in == 0 && variation_promotes(threat->passed, threat->plies - 1) &&
        variation_promotes(line, threat->plies)) {
        return false; // the pawn queens just as soon
    }
    const int lost = material_gained(&line->positions[0], &line->positions[settled], enemy);
    return threat->mate_in > 0 ||
           (lost < threat->gain.points && !threat_is_allowed(line, threat->passed->line.moves[0]));
}

// The enemy slider that bears on `target` across `square`, or NO_SQUARE.
static Square supporter_cut_off(const Position *position, Square square, Square target) {
    Bitboard enemies = board_attackers(position, target, color_opponent(position->side_to_move));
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
    const bool attacked = move_to(threat->passed->line.moves[0]) == move_from(move);
    if (variation_captures(line, 0)) {
        const bool is_safe =
            !board_attackers(&line->positions[1], move_to(move), threat->passed->side);
        claim->details.variant = attacked && is_safe ? "takes_and_escapes" : "takes_first";
        claim_add_man(claim, &line->positions[0], move_capture_square(move));
    } else if (exchange_at_least(&line->positions[0], move, 0) &&
               (stays || variation_is_even_trade(line, 1))) {
        claim->details.variant = attacked ? "escapes" : "steps_away";
    } else if (variation_is_even_trade(line, 1)) {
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
    const Color enemy = threat->passed->side;
    const int settled = variation_settles_at(line, DEFENCE_PLIES);
    if (!variation_checks(line, 0) || variation_captures(line, 0) || variation_captures(line, 1) ||
        variation_checks(line, 2) || variation_captures(line, 2) || settled < 0 ||
        variation_standing(line, enemy) == STANDING_WINNING ||
        material_gained(&line->positions[0], &line->positions[settled], enemy) > 0) {
        return false;
    }
    // The answer to the check may have ended the threat by itself.
    const Line checked = variation_path(line, 2);
    Threat later;
    if (!threat_find_after(study, &checked, &later) ||
        (later.mate_in > 0) != (threat->mate_in > 0) ||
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
