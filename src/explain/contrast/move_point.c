#include "explain/contrast/move_point.h"

#include "chess/exchange.h"
#include "chess/movegen.h"
#include "explain/board.h"
#include "explain/contrast/recapture.h"
#include "explain/contrast/taking_back.h"
#include "explain/probe.h"

enum {
    // A move that is ruled out, or not yet ready, is at least this much worse than the line.
    UNPLAYABLE_GAP_CP = 70,
    // With less at stake than this, the opponent's favourite move is one of many.
    WORTH_PREVENTING_CP = 35,
    PAWN_THREAT_MAX_PLIES = 3,
    PLAIN_THREAT_PLIES = 3,
    LAST_PREPARED_PLY = 4,
};

static Claim point_claim(ClaimKind kind, const Variation *line, int ply, int plies) {
    const Position *position = &line->positions[ply];
    const Move move = line->line.moves[ply];
    Claim claim = claim_make(kind, position->side_to_move, SECTION_PLAN, WEIGHT_IMPORTANT);
    claim.after = variation_path(line, ply);
    claim.line = line_slice(&line->line, ply, ply + plies);
    claim_add_man(&claim, position, move_from(move));
    claim_add_move_arrow(&claim, ARROW_MOVE, move);
    return claim;
}

static Claim mating_claim(const Study *study, const Variation *line, int mate_in) {
    const int plies = 2 * mate_in - 1;
    const bool whole = line->line.length == plies && plies <= study_line_plies(study);
    Claim claim = point_claim(CLAIM_MOVE_EFFECT, line, 0, whole ? plies : 1);
    claim.details.variant = whole ? "forces_mate" : "forces_long_mate";
    if (mate_in == 1) {
        claim.details.variant = "mates";
    }
    claim_add_amount(&claim, "mate_in", mate_in);
    return claim;
}

bool move_point_gain(Study *study, const Variation *line, Claim *claim) {
    const int mate_in = variation_mate_in(line, line->side);
    Gain gain;
    if (mate_in > 0) {
        *claim = mating_claim(study, line, mate_in);
        return true;
    }
    if (variation_mate_in(line, study->opponent) > 0 || !variation_gain(line, line->side, &gain) ||
        recapture_undoes(study, line, line->side, &gain)) {
        return false;
    }
    *claim = point_claim(CLAIM_MOVE_EFFECT, line, 0, gain.plies);
    claim_set_material(claim, gain.material);
    claim->details.variant = "wins_line";
    if (gain.material.men[QUEEN] > 0 && variation_promotes(line, gain.plies - 1)) {
        claim->details.variant = gain.plies == 1 ? "queens" : "queens_line";
        return true;
    }
    const bool takes_back = line_takes_back(study, line, &gain);
    if (takes_back ||
        (!recapture_add(study, claim) && gain.plies == 1 && variation_captures(line, 0))) {
        const bool in_full = takes_back && capture_gets_material_back(study, line->line.moves[0]);
        claim->details.variant = in_full ? "takes_back" : takes_back ? "takes_less" : "wins";
        claim_add_man(claim, study->position, move_capture_square(line->line.moves[0]));
    } else if (material_is_regained(study->position, line->side, claim->details.material)) {
        claim->details.variant = "regains";
    }
    return true;
}

bool move_point_takes_back(const Claim *gain) {
    return claim_is_variant(gain, "takes_back") || claim_is_variant(gain, "takes_less");
}

// Whether the threatened move would have done as much one move earlier.
static bool was_possible_before(Study *study, const Variation *line, int ply,
                                const Threat *threat) {
    const Move move = threat->passed->line.moves[0];
    if (!move_is_legal(&line->positions[ply], move)) {
        return false;
    }
    const Line path = variation_path(line, ply);
    const Variation *at_once = probe_move(study, &path, move, PROBE_QUICK);
    Gain gain;
    if (!at_once || variation_mate_in(at_once, at_once->side) > 0) {
        return true;
    }
    return threat->mate_in == 0 && variation_gain(at_once, at_once->side, &gain) &&
           gain.points >= threat->gain.points;
}

bool move_point_threat(Study *study, const Variation *line, int ply, Threat *threat) {
    // In the middle of an exchange a pass would only leave the capturer alive.
    if (ply >= line->line.length || variation_checks(line, ply) ||
        (variation_captures(line, ply) && variation_captures(line, ply + 1)) ||
        !threat_find(study, line, ply + 1, threat)) {
        return false;
    }
    // An offer to trade threatens nothing.
    const Move move = threat->passed->line.moves[0];
    const bool traded = threat->mate_in == 0 && variation_captures(line, ply + 1) &&
                        move_to(line->line.moves[ply + 1]) == move_from(move);
    const bool far_fetched = threat->gain.points == 1 && threat->plies > PAWN_THREAT_MAX_PLIES;
    return !traded && !far_fetched && !was_possible_before(study, line, ply, threat);
}

bool move_point_is_telling(const Variation *line, const Threat *threat) {
    const Variation *passed = threat->passed;
    const Position *position = &passed->positions[0];
    const Move move = passed->line.moves[0];
    if (threat->mate_in > 0) {
        return true;
    }
    const bool flees =
        board_winning_attacker(&line->positions[0], move_from(line->line.moves[0])) != NO_SQUARE;
    if (flees && threat->gain.points == 1 && threat->plies > 1) {
        return false;
    }
    const Square menaced = board_menaced_piece(position, move_destination(line->line.moves[0]));
    if (menaced != NO_SQUARE && move_to(move) != menaced &&
        threat->gain.points <= board_worth(position, menaced) && threat->plies > 2) {
        return false;
    }
    if (!variation_captures(passed, 0)) {
        return threat->gain.points > 1;
    }
    const bool by_mover = move_from(move) == move_to(line->line.moves[0]);
    const PieceType taken = position_captured_type(position, move);
    return !by_mover || (taken != piece_type(position->board[move_from(move)]) &&
                         (taken == PAWN || threat->plies <= PLAIN_THREAT_PLIES));
}

// Whether `move`, played after `path`, does clearly worse for its side than `line`.
static bool search_rejects(Study *study, const Variation *line, const Line *path, Move move) {
    const Variation *tried = probe_move(study, path, move, PROBE_QUICK);
    return tried &&
           variation_centipawns(line, tried->side) - variation_centipawns(tried, tried->side) >=
               UNPLAYABLE_GAP_CP;
}

bool move_point_prevention(Study *study, const Variation *line, Claim *claim) {
    const Variation *passed = probe_pass(study, NULL, PROBE_NORMAL);
    if (!passed || passed->line.length == 0 || variation_checks(line, 0) ||
        variation_captures(line, 0) || variation_captures(passed, 0)) {
        return false;
    }
    const Move wish = passed->line.moves[0];
    const Position *next = &line->positions[1];
    const Line path = variation_start(line, 1);
    const int stake =
        variation_centipawns(passed, passed->side) - variation_centipawns(line, passed->side);
    if (stake < WORTH_PREVENTING_CP || !exchange_at_least(&passed->positions[0], wish, 0) ||
        move_to(wish) == move_destination(line->line.moves[0])) {
        return false;
    }
    // To be kept from retreating is no loss that a reader would see.
    if (move_kind(wish) != MOVE_CASTLING &&
        square_relative_rank(passed->side, move_to(wish)) <
            square_relative_rank(passed->side, move_from(wish))) {
        return false;
    }
    if (move_is_legal(next, wish) &&
        (exchange_at_least(next, wish, 0) || !search_rejects(study, line, &path, wish))) {
        return false;
    }
    *claim = point_claim(CLAIM_PREVENTS, line, 0, 1);
    claim->details.variant = piece_type(next->board[move_from(wish)]) == PAWN ? "advance" : "entry";
    if (move_kind(wish) == MOVE_CASTLING) {
        claim->details.variant = "castling";
    }
    claim_add_man(claim, study->position, move_from(wish));
    claim_add_square(claim, move_destination(wish));
    claim_add_move_arrow(claim, ARROW_THREAT, wish);
    return true;
}

// Whether `later` loses material now, and does not once the first move of the line has been played.
static bool must_wait(Study *study, const Variation *line, Move later) {
    const Position *now = &line->positions[0];
    Position ready;
    position_play(&line->positions[1], MOVE_NULL, &ready);
    return move_is_legal(now, later) && !exchange_at_least(now, later, 0) &&
           move_is_legal(&ready, later) && exchange_at_least(&ready, later, 0) &&
           search_rejects(study, line, NULL, later);
}

bool move_point_preparation(Study *study, const Variation *line, Claim *claim) {
    if (study->position->checkers || variation_checks(line, 0) || variation_captures(line, 0)) {
        return false;
    }
    for (int ply = 2; ply <= LAST_PREPARED_PLY && ply < line->line.length; ply += 2) {
        const Move later = line->line.moves[ply];
        const Square from = move_from(later);
        if (variation_captures(line, ply - 1) || variation_captures(line, ply)) {
            return false;
        }
        if (must_wait(study, line, later)) {
            *claim = point_claim(CLAIM_PREPARES, line, 0, ply + 1);
            claim_add_man(claim, study->position, from);
            claim_add_square(claim, move_destination(later));
            claim_add_move_arrow(claim, ARROW_MOVE, later);
            return true;
        }
    }
    return false;
}
