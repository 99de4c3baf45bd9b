#include "explain/tactics/combination.h"

#include "chess/exchange.h"
#include "explain/contrast/recapture.h"
#include "explain/contrast/taking_back.h"

enum {
    // Beyond these, a line shows one of many ways to win.
    MATE_MAX_PLIES = 15,
    DECISION_MAX_PLIES = 7,
    DECISION_MAX_QUIET_MOVES = 1,
};

static bool is_forcing(const Variation *variation, int ply) {
    return variation_captures(variation, ply) || variation_checks(variation, ply) ||
           variation_promotes(variation, ply) || variation->positions[ply].checkers;
}

// Up to the side's last forcing move, if few quiet ones come before it.
static int forced_length(const Combination *combination) {
    const Variation *variation = combination->variation;
    const int limit = int_min(combination->first + DECISION_MAX_PLIES, variation->line.length);
    int length = 0;
    int quiet = 0;
    for (int ply = combination->first; ply < limit && quiet <= DECISION_MAX_QUIET_MOVES; ply += 2) {
        if (is_forcing(variation, ply)) {
            length = ply + 1;
        } else {
            quiet++;
        }
    }
    return length;
}

static bool only_takes_back(const Combination *combination) {
    const Variation *variation = combination->variation;
    const Gain *gain = &combination->gain;
    if (variation == combination->study->best && combination->first == 0) {
        return best_move_takes_back(combination->study, gain);
    }
    return gain->plies == 1 &&
           combination_just_lost(combination, 0, move_to(variation->line.moves[0])) >= gain->points;
}

static void find_payoff(Combination *combination) {
    const Variation *variation = combination->variation;
    if (variation_mate_in(variation, combination->side) > 0) {
        const bool shown = variation->line.length <= MATE_MAX_PLIES &&
                           board_is_checkmate(&variation->positions[variation->line.length]);
        combination->payoff = shown ? PAYOFF_MATE : PAYOFF_DECISION;
        combination->length = shown ? variation->line.length : forced_length(combination);
    } else if (variation_gain(variation, combination->side, &combination->gain) &&
               !only_takes_back(combination) &&
               !recapture_undoes(combination->study, variation, combination->side,
                                 &combination->gain)) {
        combination->payoff = PAYOFF_MATERIAL;
        combination->length = combination->gain.plies;
    } else if (combination->request->is_decisive) {
        combination->payoff = PAYOFF_DECISION;
        combination->length = forced_length(combination);
    }
}

void combination_init(Combination *combination, Study *study, const TacticsRequest *request,
                      Tactics *found) {
    const Variation *variation = request->variation;
    *combination = (Combination){
        .study = study,
        .request = request,
        .variation = variation,
        .positions = variation->positions,
        .side = request->side,
        .enemy = color_opponent(request->side),
        .first = request->side == variation->side ? 0 : 1,
        .last_capture = last_capture_in(&study->game, &variation->after),
        .found = found,
    };
    find_payoff(combination);
    if (request->plies > 0 && combination->payoff != PAYOFF_NONE) {
        const int limit = request->is_decisive ? variation->line.length : combination->length;
        combination->length = int_min(request->plies, limit);
    }
}

Move combination_move(const Combination *combination, int ply) {
    return ply < combination->length ? combination->variation->line.moves[ply] : MOVE_NONE;
}

int combination_taken(const Combination *combination, int ply) {
    const Move move = combination_move(combination, ply);
    return move == MOVE_NONE
               ? 0
               : piece_type_points(position_captured_type(&combination->positions[ply], move));
}

int combination_exchange(const Combination *combination, int ply) {
    return exchange_value(&combination->positions[ply], combination_move(combination, ply)) /
           EXCHANGE_PAWN;
}

bool combination_takes(const Combination *combination, int ply, Square square) {
    return combination_taken(combination, ply) > 0 &&
           move_capture_square(combination_move(combination, ply)) == square;
}

bool combination_is_taken(const Combination *combination, int ply) {
    return combination_takes(combination, ply + 1,
                             move_destination(combination_move(combination, ply)));
}

bool combination_mates(const Combination *combination, int ply) {
    return ply < combination->length && board_is_checkmate(&combination->positions[ply + 1]);
}

int combination_fall_of(const Combination *combination, int ply, Square square) {
    for (; ply < combination->length; ply++) {
        square = variation_follow_man(combination->variation, square, ply, ply + 1);
        if (square == NO_SQUARE) {
            return ply;
        }
    }
    return NO_PLY;
}

bool combination_wins_by_threat(const Combination *combination, int ply) {
    return combination->payoff == PAYOFF_MATERIAL && ply == combination->first &&
           combination_taken(combination, ply) == 0 &&
           combination_exchange(combination, ply) >= 0 &&
           combination_taken(combination, ply + 2) > 0 &&
           move_to(combination_move(combination, ply + 2)) ==
               move_to(combination_move(combination, ply + 1));
}

bool combination_stays(const Combination *combination, Square square, int ply, int end) {
    for (int later = ply + 1; later <= end; later++) {
        if (combination->positions[later].board[square] !=
            combination->positions[ply].board[square]) {
            return false;
        }
    }
    return true;
}

int combination_just_lost(const Combination *combination, int ply, Square square) {
    const LastCapture lost = ply > 0 ? last_capture_by(&combination->positions[ply - 1],
                                                       combination->variation->line.moves[ply - 1])
                                     : combination->last_capture;
    if (!lost.is_known) {
        return combination->positions[0].halfmove_clock > 0 ? 0 : -1;
    }
    return lost.square == square ? lost.points : 0;
}

int combination_lead(const Combination *combination, int ply) {
    return material_lead(&combination->positions[ply], combination->side);
}

static Claim make_claim(const Combination *combination, ClaimKind kind, int key, int holds_at) {
    const Variation *variation = combination->variation;
    Claim claim = claim_make(kind, combination->side, SECTION_PLAN, WEIGHT_POINT);
    claim.after = variation_path(variation, holds_at);
    claim.line = line_slice(&variation->line, holds_at, int_max(combination->length, key + 1));
    claim.told_plies = combination->request->told_plies;
    claim.key_plies = key + 1 - holds_at;
    claim_add_move_arrow(&claim, ARROW_MOVE, variation->line.moves[key]);
    return claim;
}

Claim combination_claim_after(const Combination *combination, ClaimKind kind, int ply) {
    return make_claim(combination, kind, ply, ply + 1);
}

Claim combination_claim_before(const Combination *combination, ClaimKind kind, int ply) {
    return make_claim(combination, kind, ply, ply);
}

bool combination_promotes(const Combination *combination) {
    for (int ply = combination->first; ply < combination->length; ply += 2) {
        if (variation_promotes(combination->variation, ply)) {
            return true;
        }
    }
    return false;
}

void combination_set_gain(const Combination *combination, Claim *claim) {
    claim_set_material(claim, combination->gain.material);
    if (combination->variation->after.length > 0) {
        claim_add_amount(claim, "counted_from_ply", combination->variation->after.length);
    }
}

static const char *gain_sequel(const Combination *combination, bool line_goes_on) {
    if (combination_promotes(combination)) {
        return line_goes_on ? "sequel_gained" : "sequel_gains";
    }
    if (material_is_regained(combination->positions, combination->side,
                             combination->gain.material)) {
        return line_goes_on ? "sequel_regained" : "sequel_regains";
    }
    return line_goes_on ? "sequel_won" : "sequel_wins";
}

static void add_sequel(const Combination *combination, Claim *claim) {
    const bool line_goes_on = claim->line.length > claim->key_plies;
    if (combination->payoff == PAYOFF_MATERIAL && combination->length == combination->gain.plies) {
        combination_set_gain(combination, claim);
        const bool retaken = recapture_add(combination->study, claim);
        claim->sequel =
            (Sequel){CLAIM_WINS_MATERIAL, gain_sequel(combination, line_goes_on || retaken)};
    } else if (line_goes_on && combination_mates(combination, combination->length - 1)) {
        claim->sequel = (Sequel){CLAIM_MATE, "sequel"};
    } else if (line_goes_on) {
        claim->sequel = (Sequel){CLAIM_BEST_MOVE, "sequel"};
    }
}

void combination_add(Combination *combination, const Claim *claim) {
    Claim told = *claim;
    if (combination->request->states_gain) {
        add_sequel(combination, &told);
    }
    combination_add_complete(combination, &told);
}

void combination_add_complete(Combination *combination, const Claim *claim) {
    Tactics *found = combination->found;
    if (found->count < TACTICS_CAPACITY) {
        found->claims[found->count++] = *claim;
    }
}

bool combination_has(const Combination *combination, ClaimKind kind, Man man) {
    for (int i = 0; i < combination->found->count; i++) {
        const Claim *claim = &combination->found->claims[i];
        for (int j = 0; claim->kind == kind && j < claim->man_count; j++) {
            if (claim->men[j].piece == man.piece && claim->men[j].square == man.square) {
                return true;
            }
        }
    }
    return false;
}
