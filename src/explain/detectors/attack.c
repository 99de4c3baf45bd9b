// Why a line wins where no motif says so: an attack on the king, the threat of a quiet first move,
// and what is wrong with the defence that would keep the material.
#include "explain/detectors/detectors.h"

#include "chess/exchange.h"
#include "chess/movegen.h"
#include "explain/contrast/move_point.h"
#include "explain/contrast/refutation.h"
#include "explain/endings/vocabulary.h"
#include "explain/tactics/board.h"
#include "explain/tactics/tactics.h"

enum {
    ATTACK_WEIGHT = WEIGHT_POINT,
    ATTACK_PLIES = 7,
    // An attack is the reason for a lead that exceeds the material by this much.
    ATTACK_WORTH_CP = 150,
    CP_PER_POINT = 100,
    // Attacking pieces and blows together.
    ATTACK_FORCE = 4,
    // A line this short wins its material without an attack.
    PLAIN_GAIN_PLIES = 5,
    RECAPTURE_PLIES = 3,

    // Below the count of material that follows a gain.
    FAILED_DEFENCE_WEIGHT = WEIGHT_IMPORTANT - 3,
    // To leave this much to be taken is to give up material.
    CONCEDED_VALUE = 2 * EXCHANGE_PAWN,
    // A defence that a short search finds this much better than the best one is not refuted.
    UNREFUTED_GAP_CP = 100,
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

// The claim that the best line wins more than a pawn for the side to move, or NULL.
static const Claim *own_gain(const Study *study) {
    const Claim *gain = claim_list_find(&study->claims, CLAIM_WINS_MATERIAL);
    const bool counts = gain && gain->side == study->side && gain->weight >= WEIGHT_POINT &&
                        material_edge_points(gain->details.material) > 1;
    return counts ? gain : NULL;
}

typedef struct Attack {
    Bitboard pieces; // at the root
    int blows;       // checks and threats of mate
    int plies;       // up to the last of them
} Attack;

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
        if (move_is_even_trade(line, ply) ||
            (!next->checkers && board_mate_threat(next) == MOVE_NONE)) {
            continue;
        }
        attack.blows++;
        attack.plies = ply + 1;
        for (Bitboard pieces = position_officers(root, side); pieces;) {
            const Square piece = bitboard_pop(&pieces);
            if (follow_man(line, piece, 0, ply) == move_from(line->line.moves[ply])) {
                attack.pieces |= bitboard_of(piece);
            }
        }
    }
    return attack;
}

void detect_attack(Study *study) {
    const Variation *best = study->best;
    const Position *position = study->position;
    const Color side = variation_centipawns(best, WHITE) > 0 ? WHITE : BLACK;
    const int settled = variation_settles_at(best, 0);
    const Claim *gain = claim_list_find(&study->claims, CLAIM_WINS_MATERIAL);
    const Claim *gambit = claim_list_find(&study->claims, CLAIM_GAMBIT);
    if (best->score.kind == SCORE_MATE || has_motif_within(study, RECAPTURE_PLIES) ||
        variation_standing(best, side) < STANDING_CLEARLY_BETTER ||
        (gain && gain->line.length <= PLAIN_GAIN_PLIES) ||
        (gambit && gambit->weight >= WEIGHT_POINT)) {
        return;
    }
    // A recapture that is due counts as made.
    const int counted = settled > 0 && settled <= RECAPTURE_PLIES ? settled : 0;
    const int lead = material_edge_points(material_edge_of(&best->positions[counted], side));
    const Position *later = &best->positions[int_min(ATTACK_PLIES - 1, best->line.length)];
    const Attack attack = measure_attack(best, side);
    const int pieces = bitboard_count(attack.pieces);
    if (variation_centipawns(best, side) < lead * CP_PER_POINT + ATTACK_WORTH_CP ||
        lead >= piece_type_points(KNIGHT) || attack.blows == 0 || pieces < 2 ||
        !position_pieces(later, side, QUEEN) || !(attack.pieces & position->by_type[QUEEN]) || pieces + attack.blows < ATTACK_FORCE) {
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
    const Claim *gain = own_gain(study);
    Threat threat;
    if (!gain || best->score.kind == SCORE_MATE || variation_captures(best, 0) ||
        variation_promotes(best, 0) || has_motif_within(study, 1) ||
        !move_point_threat(study, best, 0, &threat)) {
        return;
    }
    if (threat.mate_in > 1 && variation_captures(threat.passed, 0) &&
        !variation_checks(threat.passed, 0)) {
        return; // it is a threat to the man that is taken
    }
    // The line shows a threat that is carried out, and a purpose names a simple attack.
    if (threat.mate_in == 0 && (threat.plies <= 2 || !move_point_is_telling(best, &threat) ||
                                threat.passed->line.moves[0] == best->line.moves[2])) {
        return;
    }
    Claim claim = threat_claim(&threat, CLAIM_CREATES_THREAT);
    claim.weight = gain->weight + 1;
    claim.stage = STAGE_SETTING;
    study_add(study, &claim);
}

// What the opponent can win by exchange after the move, less what the move takes.
static int value_conceded(const Position *position, Move move) {
    Position next;
    position_play(position, move, &next);
    MoveList captures;
    movegen_noisy(&next, &captures);
    int most = 0;
    for (int i = 0; i < captures.count; i++) {
        most = int_max(most, exchange_value(&next, captures.moves[i]));
    }
    return position_is_capture(position, move)
               ? most - exchange_piece_value(position_captured_type(position, move))
               : most;
}

// The moves that seem to lose nothing. A check would only put the question off.
static void find_thrifty_moves(const Position *position, MoveList *thrifty) {
    MoveList moves;
    movegen_legal(position, &moves);
    thrifty->count = 0;
    for (int i = 0; i < moves.count; i++) {
        Position next;
        position_play(position, moves.moves[i], &next);
        if (!next.checkers && value_conceded(position, moves.moves[i]) < CONCEDED_VALUE) {
            thrifty->moves[thrifty->count++] = moves.moves[i];
        }
    }
}

static bool describe_failure(const Study *study, const Variation *line, Claim *claim) {
    const int mate_in = variation_mate_in(line, study->side);
    Gain gain;
    if (mate_in > 0) {
        claim->details.variant = "mate";
        claim->line = line->line;
        claim_add_amount(claim, "mate_in", mate_in);
        return line->line.length == 2 * mate_in;
    }
    if (!variation_gain(line, study->side, &gain) || gain.points < 2) {
        return false;
    }
    const Square from = move_from(line->line.moves[0]);
    const bool flees = from == move_to(study->best->line.moves[2]) &&
                       board_attackers(&line->positions[0], from, study->side) &&
                       !variation_captures(line, 0);
    claim->details.variant = flees ? "flight" : "material";
    claim->line = variation_start(line, gain.plies);
    claim_set_material(claim, gain.material);
    // Any other move is likely to lose the same man as the best line does.
    return flees || line->positions[0].checkers;
}

void detect_failed_defence(Study *study) {
    const Variation *best = study->best;
    const Position *next = &best->positions[1];
    const Move capture = board_best_capture(next, move_to(best->line.moves[0]));
    // Why an offered man is not taken is told elsewhere.
    const bool offered = capture != MOVE_NONE && exchange_at_least(next, capture, 0);
    if (offered || !own_gain(study) || (variation_captures(best, 0) && !next->checkers) ||
        !variation_captures(best, 2) || variation_captures(best, 1) ||
        exchange_value(&best->positions[2], best->line.moves[2]) < CONCEDED_VALUE) {
        return;
    }
    MoveList thrifty;
    find_thrifty_moves(next, &thrifty);
    Claim claim =
        claim_make(CLAIM_FAILED_DEFENCE, study->side, SECTION_PLAN, FAILED_DEFENCE_WEIGHT);
    claim.after = variation_start(best, 1);
    const Variation *line =
        thrifty.count > 0 ? probe_among(study, &claim.after, &thrifty, PROBE_NORMAL) : NULL;
    if (!line ||
        variation_centipawns(best, study->side) - variation_centipawns(line, study->side) >=
            UNREFUTED_GAP_CP ||
        !describe_failure(study, line, &claim) || claim.line.length > study_line_plies(study) + 1) {
        return;
    }
    claim.needs = (Fact){FACT_GAIN, (int)study->side};
    claim_add_man(&claim, next, move_from(claim.line.moves[0]));
    claim_add_move_arrow(&claim, ARROW_THREAT, claim.line.moves[0]);
    claim_cover(&claim, FACT_KIND, CLAIM_FAILED_DEFENCE);
    Claim motif;
    if (study_add(study, &claim) && claim.details.has_material &&
        motif_behind(study, line, study->side, &claim, &motif)) {
        // Of equal weight in the same stage, it is read straight after the claim.
        motif.weight = claim.weight;
        motif.needs = (Fact){FACT_KIND, CLAIM_FAILED_DEFENCE};
        study_add(study, &motif);
    }
}
