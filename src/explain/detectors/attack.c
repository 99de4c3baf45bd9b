// Why a line wins where no motif says so: an attack on the king, or the threat of a quiet first
// move.
#include "explain/detectors/detectors.h"

#include "explain/board.h"
#include "explain/contrast/move_point.h"
#include "explain/tactics/tactics.h"

enum {
    ATTACK_WEIGHT = WEIGHT_POINT,
    ATTACK_PLIES = 7,
    // An attack is the reason for a lead that exceeds the material by this much.
    ATTACK_WORTH_CP = 150,
    CP_PER_POINT = 100,
    // Attacking pieces and blows together.
    ATTACK_FORCE = 4,
    // A line this short wins more than a pawn without an attack.
    PLAIN_GAIN_PLIES = 5,
    RECAPTURE_PLIES = 3,
};

// Whether a motif that is spoken has its key move within so many plies.
static bool has_motif_within(const Study *study, int plies) {
    for (int i = 0; i < study->claims.count; i++) {
        const Claim *claim = &study->claims.claims[i];
        if (tactic_is_motif(claim) && claim->weight >= WEIGHT_POINT &&
            claim->needs.topic == FACT_NONE && tactic_key_plies(claim) <= plies) {
            return true;
        }
    }
    return false;
}

typedef struct Attack {
    Bitboard pieces; // at the root
    int blows;       // checks and threats of mate
    int plies;       // up to the last move that adds to either
} Attack;

// Those of `pieces` that are not taken in the first plies of the line.
static Bitboard survivors(const Variation *line, Bitboard pieces, int plies) {
    for (Bitboard rest = pieces; rest;) {
        const Square piece = bitboard_pop(&rest);
        if (variation_follow_man(line, piece, 0, int_min(plies, line->line.length)) == NO_SQUARE) {
            pieces &= ~bitboard_of(piece);
        }
    }
    return pieces;
}

static Attack measure_attack(const Variation *line, Color side) {
    const Position *root = &line->positions[0];
    Attack attack = {.pieces = board_king_attackers(root, side)};
    const int end = int_min(ATTACK_PLIES + (side != line->side), line->line.length);
    for (int ply = side == line->side ? 0 : 1; ply < end; ply += 2) {
        const Position *next = &line->positions[ply + 1];
        if (!position_pieces(next, side, QUEEN)) {
            break;
        }
        // A check that is simply taken is part of a trade.
        if (variation_is_even_trade(line, ply)) {
            continue;
        }
        const Move move = line->line.moves[ply];
        const bool strikes = next->checkers || board_mate_threat(next) != MOVE_NONE;
        const bool queen_joins = board_type(next, move_to(move)) == QUEEN &&
                                 bitboard_has(board_king_attackers(next, side), move_to(move)) &&
                                 attack.blows > 0;
        if (!strikes && !queen_joins) {
            continue;
        }
        attack.blows += strikes;
        attack.plies = ply + 1;
        for (Bitboard pieces = position_officers(root, side); pieces;) {
            const Square piece = bitboard_pop(&pieces);
            if (variation_follow_man(line, piece, 0, ply) == move_from(move)) {
                attack.pieces |= bitboard_of(piece);
            }
        }
    }
    // A piece that only passes by the king to be traded there attacks nothing.
    attack.pieces = survivors(line, attack.pieces, attack.plies + 1);
    return attack;
}

void detect_attack(Study *study) {
    const Variation *best = study->best;
    const Position *position = study->position;
    const Color side = study_leader(study);
    const int settled = variation_settles_at(best, 0);
    const Claim *gain = claim_list_find(&study->claims, CLAIM_WINS_MATERIAL);
    const Claim *gambit = claim_list_find(&study->claims, CLAIM_GAMBIT);
    if (best->score.kind == SCORE_MATE || has_motif_within(study, RECAPTURE_PLIES) ||
        variation_standing(best, side) < STANDING_CLEARLY_BETTER ||
        (gain && gain->line.length <= PLAIN_GAIN_PLIES &&
         material_edge_points(gain->details.material) > 1) ||
        (gambit && gambit->weight >= WEIGHT_POINT)) {
        return;
    }
    // A recapture that is due counts as made.
    const int counted = settled > 0 && settled <= RECAPTURE_PLIES ? settled : 0;
    const int lead = material_lead(&best->positions[counted], side);
    const Position *later = variation_position(best, ATTACK_PLIES - 1);
    const Attack attack = measure_attack(best, side);
    const int pieces = bitboard_count(attack.pieces);
    if (variation_centipawns(best, side) < lead * CP_PER_POINT + ATTACK_WORTH_CP ||
        lead >= piece_type_points(KNIGHT) || attack.blows == 0 || pieces < 2 ||
        !position_pieces(later, side, QUEEN) || !(attack.pieces & position->by_type[QUEEN]) ||
        !(attack.pieces & board_king_attackers(position, side)) ||
        pieces + attack.blows < ATTACK_FORCE) {
        return;
    }
    const Color defender = color_opponent(side);
    const Square king = position_king(position, defender);
    Claim claim = claim_make(CLAIM_ATTACK, side, SECTION_PLAN, ATTACK_WEIGHT);
    claim.stage = STAGE_SETTING;
    claim.line = variation_start(best, attack.plies);
    claim_add_man(&claim, position, king);
    claim_add_men(&claim, position, attack.pieces);
    claim_add_square(&claim, king);
    claim_cover(&claim, FACT_KING, (int)defender);
    study_add(study, &claim);
}

void detect_winning_threat(Study *study) {
    const Variation *best = study->best;
    const Claim *gain = piece_gain_of_mover(study);
    Threat threat;
    if (!gain || best->score.kind == SCORE_MATE || gain->line.length < RECAPTURE_PLIES ||
        variation_promotes(best, 0) || has_motif_within(study, 1) ||
        !move_point_threat(study, best, 0, &threat)) {
        return;
    }
    if (threat.mate_in > 1 && variation_captures(threat.passed, 0) &&
        !variation_checks(threat.passed, 0)) {
        return; // it is a threat to the man that is taken
    }
    // The line shows a threat that is carried out, and a purpose names a simple attack.
    if (threat.mate_in == 0 && (threat.plies <= 2 || variation_captures(best, 0) ||
                                !move_point_is_telling(best, &threat) ||
                                threat.passed->line.moves[0] == best->line.moves[2])) {
        return;
    }
    Claim claim = threat_claim(&threat, CLAIM_CREATES_THREAT);
    claim.weight = gain->weight + 1;
    claim.stage = STAGE_SETTING;
    study_add(study, &claim);
}
