// Who has more material, and what the best line wins.
#include "explain/detectors/detectors.h"

#include "chess/exchange.h"
#include "chess/movegen.h"
#include "explain/contrast/recapture.h"
#include "explain/endings/vocabulary.h"
#include "explain/tactics/board.h"

enum {
    LEVEL_MATERIAL_WEIGHT = WEIGHT_FEATURE,
    MATERIAL_EDGE_WEIGHT = WEIGHT_IMPORTANT + 8,
    CONSOLATION_WEIGHT = WEIGHT_IMPORTANT + 7,
    HEAVIEST_GAIN_POINTS = 9,
    // A capture that leaves its side at most this far ahead, from behind, may well be a recapture.
    TAKING_BACK_MARGIN = 2,
    LOSS_MAX_PLIES = 5,
    QUIET_PAWN_GAIN_MAX_PLIES = 3,
    GIVEN_AWAY_FROM_PLY = 5,
    CONSOLATION_MAX_PLIES = 3,
    COUNTING_MAX_PLIES = 5,
    COUNT_MUST_LAST_PLIES = 9,
    SURPLUS_MUST_LAST_PLIES = 7,
    // A line that is this much worse than the best is no way to avoid a loss.
    NO_DEFENCE_GAP_CP = 150,
    // Beyond this lead, a list of who has what tells the reader nothing.
    OVERWHELMING_POINTS = 6,
};

int gain_weight(const Gain *gain) {
    return WEIGHT_POINT + int_min(gain->points, HEAVIEST_GAIN_POINTS);
}

void cover_best_line_gain(Claim *claim) {
    claim_cover(claim, FACT_BEST_MOVE, 0);
    claim_cover(claim, FACT_GAIN, (int)claim->side);
}

const Claim *piece_gain_of_mover(const Study *study) {
    const Claim *gain = claim_list_find(&study->claims, CLAIM_WINS_MATERIAL);
    if (!gain || gain->side != study->side || gain->weight < WEIGHT_POINT) {
        return NULL;
    }
    const MaterialEdge won = gain->details.material;
    return material_edge_points(won) > 1 || won.men[PAWN] < 0 ? gain : NULL;
}

static int points_ahead(const Position *position, Color side) {
    return material_edge_points(material_edge_of(position, side));
}

static bool ends_in_repetition(const Variation *line) {
    const Position *end = &line->positions[line->line.length];
    for (int ply = 0; ply < line->line.length; ply++) {
        if (line->positions[ply].key == end->key) {
            return variation_centipawns(line, WHITE) == 0;
        }
    }
    return false;
}

// Whether the first move only chases a piece, before a capture that could have been made at once.
static bool was_there_to_take(const Study *study, const Gain *gain) {
    const Move capture = study->best->line.moves[gain->plies - 1];
    const Square chaser = move_destination(study->best->line.moves[0]);
    return board_menaced_piece(&study->best->positions[1], chaser) != NO_SQUARE &&
           move_is_legal(study->position, capture) &&
           position_is_capture(study->position, capture) &&
           exchange_at_least(study->position, capture, EXCHANGE_PAWN);
}

// The passed pawn for which the loser gives a piece in the best line, or NO_SQUARE.
static Square costly_passer(const Study *study, Color side, const Gain *gain) {
    const Variation *best = study->best;
    const int ply = gain->plies - 2;
    if (ply < 1 || gain->points < 2 || !variation_captures(best, ply) ||
        best->positions[ply].side_to_move == side ||
        move_to(best->line.moves[ply]) != move_to(best->line.moves[ply + 1])) {
        return NO_SQUARE;
    }
    const Square taken = move_to(best->line.moves[ply]);
    for (Bitboard passers = pawns_passed(study->position, side); passers;) {
        const Square pawn = bitboard_pop(&passers);
        if (follow_man(best, pawn, 0, ply) == taken &&
            square_relative_rank(side, taken) >= RANK_6) {
            return pawn;
        }
    }
    return NO_SQUARE;
}

// Late in a quiet line, a lost side may put a safe piece where it is simply taken.
static bool is_given_away(const Study *study, const Gain *gain) {
    const Variation *best = study->best;
    const int ply = gain->plies - 2;
    if (ply < GIVEN_AWAY_FROM_PLY || best->positions[ply].side_to_move == study->side) {
        return false;
    }
    const Position *position = &best->positions[ply];
    const Move move = best->line.moves[ply];
    return !position->checkers && !variation_captures(best, ply) &&
           move_to(move) == move_to(best->line.moves[ply + 1]) &&
           !board_attackers(position, move_from(move), study->side) &&
           board_mate_threat(position) == MOVE_NONE;
}

bool gain_is_incidental(const Study *study, const Gain *gain) {
    if (variation_captures(study->best, 0)) {
        return false;
    }
    if (gain->points > 1 || gain->material.men[PAWN] < 0) {
        return !variation_checks(study->best, 0) && is_given_away(study, gain);
    }
    if (variation_checks(study->best, 0)) {
        return ends_in_repetition(study->best);
    }
    return gain->plies > QUIET_PAWN_GAIN_MAX_PLIES ||
           points_ahead(study->position, study->side) < 0 || was_there_to_take(study, gain);
}

bool best_move_takes_back(const Study *study, const Gain *gain) {
    return line_takes_back(study, study->best, gain);
}

bool line_takes_back(const Study *study, const Variation *line, const Gain *gain) {
    if (!variation_captures(line, 0)) {
        return false;
    }
    Position before;
    const Move last = game_last_move(&study->game, &before);
    if (gain->plies != 1) {
        // Whatever follows the recapture, no more comes of it than was just lost.
        return last != MOVE_NONE && position_is_capture(&before, last) &&
               move_to(last) == move_to(line->line.moves[0]) &&
               piece_type_points(position_captured_type(&before, last)) >= gain->points;
    }
    if (last != MOVE_NONE) {
        return position_is_capture(&before, last) &&
               (move_to(last) == move_to(line->line.moves[0]) ||
                piece_type_points(position_captured_type(&before, last)) >= gain->points);
    }
    const int ahead = points_ahead(study->position, study->side);
    // Only a clock at zero allows that the last move was a capture.
    return study->position->halfmove_clock == 0 && ahead < 0 &&
           abs(ahead + gain->points) <= TAKING_BACK_MARGIN;
}

static bool queens_within(const Variation *variation, Color side, int plies) {
    for (int ply = side == variation->side ? 0 : 1; ply < plies; ply += 2) {
        if (variation_promotes(variation, ply) &&
            move_promotion(variation->line.moves[ply]) == QUEEN) {
            return true;
        }
    }
    return false;
}

static const char *gain_variant(const Study *study, Color side, const Gain *gain) {
    const bool queens = gain->material.men[QUEEN] > 0 && //
                        queens_within(study->best, side, gain->plies);
    if (side != study->side) {
        return queens ? "cannot_stop_promotion" : "cannot_be_saved";
    }
    if (queens) {
        return "promotion";
    }
    if (points_ahead(study->position, side) + gain->points <= 0) {
        return "regains";
    }
    return gain->plies == 1 && variation_captures(study->best, 0) ? "capture" : "line";
}

// What the mover gives up by choice is a sacrifice; a loss is what the other best lines share.
static bool find_loss(const Study *study, Gain *gain) {
    const Standing standing = variation_standing(study->best, study->opponent);
    // A longer line is worth following where nothing else explains why the game is lost.
    const bool unexplained =
        standing == STANDING_WINNING && points_ahead(study->position, study->opponent) <= 1;
    if (standing < STANDING_CLEARLY_BETTER || !variation_gain(study->best, study->opponent, gain) ||
        gain->plies >
            (unexplained && gain->points > 1 ? study_line_plies(study) : LOSS_MAX_PLIES)) {
        return false;
    }
    const int score = variation_centipawns(study->best, study->side);
    for (int i = 1; i < study->line_count; i++) {
        const Variation *other = &study->lines[i];
        Gain loss;
        if (score - variation_centipawns(other, study->side) < NO_DEFENCE_GAP_CP &&
            !variation_gain(other, study->opponent, &loss)) {
            return false;
        }
    }
    return true;
}

// What the best line wins for either side.
static bool find_gain(const Study *study, Color *side, Gain *gain) {
    const bool wins = variation_gain(study->best, study->side, gain);
    *side = wins ? study->side : study->opponent;
    if (!wins && !find_loss(study, gain)) {
        return false;
    }
    const bool far_consolation = gain->plies > CONSOLATION_MAX_PLIES &&
                                 variation_standing(study->best, *side) == STANDING_LOST;
    if (wins && (far_consolation || gain_is_incidental(study, gain))) {
        return false;
    }
    // One more pawn, some moves away, is not why a side that is far ahead is winning.
    return gain->points > 1 || gain->plies == 1 ||
           points_ahead(study->position, *side) < piece_type_points(KNIGHT);
}

void detect_gain(Study *study) {
    Color side;
    Gain gain;
    if (study->best->score.kind == SCORE_MATE || !find_gain(study, &side, &gain) ||
        (side == study->side && best_move_takes_back(study, &gain))) {
        return;
    }
    const Move move = study->best->line.moves[0];
    Claim claim = claim_make(CLAIM_WINS_MATERIAL, side, SECTION_PLAN, gain_weight(&gain));
    claim.stage = STAGE_LEAD;
    if (variation_standing(study->best, side) <= STANDING_CLEARLY_WORSE) {
        claim.weight = CONSOLATION_WEIGHT;
    }
    claim.details.variant = gain_variant(study, side, &gain);
    claim.line = variation_start(study->best, gain.plies);
    claim_set_material(&claim, gain.material);
    const Square passer = costly_passer(study, side, &gain);
    if (passer != NO_SQUARE) {
        claim.details.variant = "passed_pawn";
        claim_add_man(&claim, study->position, passer);
        claim_cover(&claim, FACT_MAN, passer);
    } else if (side == study->side) {
        claim_add_man(&claim, study->position, move_from(move));
    }
    if (recapture_add(study, &claim) && claim_is_variant(&claim, "capture")) {
        claim.details.variant = "line";
    } else if (claim_is_variant(&claim, "capture")) {
        claim_add_man(&claim, study->position, move_capture_square(move));
    }
    claim_add_move_arrow(&claim, ARROW_MOVE, move);
    cover_best_line_gain(&claim);
    const Claim *threat = claim_list_find(&study->claims, CLAIM_THREAT);
    if (side != study->side && threat && threat->line.moves[1] == study->best->line.moves[1]) {
        claim_cover(&claim, FACT_THREAT, (int)side); // the line shows it carried out
    }
    study_add(study, &claim);
}

typedef enum Balance {
    BALANCE_LEVEL,
    BALANCE_CLEAN, // one side is simply so much up
    BALANCE_MIXED, // each side has something that the other lacks
    BALANCE_COUNT,
} Balance;

static Balance balance_of(MaterialEdge edge) {
    if (material_edge_is_level(edge)) {
        return BALANCE_LEVEL;
    }
    // One is "the exchange up" just as one is a pawn up.
    MaterialEdge rest = edge;
    rest.men[ROOK]--;
    rest.men[KNIGHT]++;
    const bool exchange = rest.men[PAWN] >= 0 && rest.men[QUEEN] == 0 && rest.men[ROOK] == 0 &&
                          rest.men[KNIGHT] + rest.men[BISHOP] == 0;
    return material_edge_is_clean(edge) || exchange ? BALANCE_CLEAN : BALANCE_MIXED;
}

// The side with more points; if it is close, the one with the dearest surplus, as players put it.
static Color richer_side(const Position *position, Color if_level) {
    const MaterialEdge edge = material_edge_of(position, WHITE);
    const int surpluses[] = {edge.men[QUEEN], edge.men[ROOK], edge.men[KNIGHT] + edge.men[BISHOP],
                             edge.men[PAWN]};
    const int points = material_edge_points(edge);
    const int pieces = edge.men[KNIGHT] + edge.men[BISHOP];
    if (abs(points) > 1 || (points != 0 && abs(pieces) > 1)) {
        return points > 0 ? WHITE : BLACK;
    }
    for (size_t i = 0; i < ARRAY_LENGTH(surpluses); i++) {
        if (surpluses[i] != 0) {
            return surpluses[i] > 0 ? WHITE : BLACK;
        }
    }
    return if_level;
}

static Claim count_material(const Study *study, int ply, const char *const variants[]) {
    const Position *position = &study->best->positions[ply];
    const Color side = richer_side(position, study->side);
    const MaterialEdge edge = material_edge_of(position, side);
    const Balance balance = balance_of(edge);
    Claim claim =
        claim_make(CLAIM_MATERIAL, side, SECTION_ADVANTAGE,
                   balance == BALANCE_LEVEL ? LEVEL_MATERIAL_WEIGHT : MATERIAL_EDGE_WEIGHT);
    claim.stage = STAGE_LEAD;
    claim.after = variation_start(study->best, ply);
    claim.details.variant = variants[balance];
    claim_set_material(&claim, edge);
    claim_add_amount(&claim, "points", material_edge_points(edge));
    claim_cover(&claim, FACT_MATERIAL, 0);
    return claim;
}

// Extra material that the verdict does not reflect needs a word, or the two seem to disagree.
static void note_compensation(const Study *study, Claim *claim) {
    const Standing standing = variation_standing(study->best, claim->side);
    if (claim_is_variant(claim, "ahead") && standing <= STANDING_LEVEL) {
        claim->details.variant = standing == STANDING_LEVEL ? "ahead_but_level" : "ahead_but_worse";
    }
}

// The ply from which the count holds: 0, unless an exchange is under way or the line soon takes the
// surplus back. -1 if the line does not show.
static int ply_to_count_at(const Study *study) {
    const Variation *best = study->best;
    const int settled = variation_settles_at(best, 0);
    if (settled < 0) {
        return -1;
    }
    const int ahead = points_ahead(study->position, WHITE);
    if (points_ahead(&best->positions[settled], WHITE) != ahead) {
        if (ahead != 0) {
            return settled;
        }
        // From level material, what the line gives up or picks up is a matter for the plan.
        return variation_captures(best, 0) ? -1 : 0;
    }
    const Color richer = ahead > 0 ? WHITE : BLACK;
    for (int ply = settled; ahead != 0 && ply >= 0 && ply <= SURPLUS_MUST_LAST_PLIES;
         ply = variation_settles_at(best, ply + 1)) {
        const int left = points_ahead(&best->positions[ply], richer);
        if (left <= 0 || left < abs(ahead) - 1) {
            return ply;
        }
    }
    return 0;
}

Claim material_count(const Study *study, int ply) {
    static const char *const PLAIN[BALANCE_COUNT] = {"level", "ahead", "imbalance"};
    return count_material(study, ply, PLAIN);
}

// Whether the lead that one side has already matters more than what `side` is about to win.
static bool is_small_change(const Study *study, Color side, const Gain *gain) {
    const int ahead = points_ahead(study->position, side);
    return (gain->points < piece_type_points(KNIGHT) || gain->points < ahead) && ahead > 1 &&
           variation_standing(study->best, side) >= STANDING_CLEARLY_BETTER;
}

// A combination that turns level material into an even imbalance, such as a rook for two pieces.
static bool add_new_imbalance(Study *study) {
    const int ply = variation_settles_at(study->best, 0);
    if (ply <= 0 || ply > study_line_plies(study) + 1 || !variation_captures(study->best, 0) ||
        !material_edge_is_level(material_edge_of(study->position, WHITE))) {
        return false;
    }
    const Claim claim = material_count(study, ply);
    return claim_is_variant(&claim, "imbalance") &&
           abs(material_edge_points(claim.details.material)) <= 1 && study_add(study, &claim);
}

// A count in the middle of a combination would be out by a piece a few moves later.
static bool count_lasts(const Variation *line, int ply) {
    const int counted = points_ahead(&line->positions[ply], WHITE);
    for (int later = variation_settles_at(line, ply + 1);
         later > 0 && later <= ply + COUNT_MUST_LAST_PLIES;
         later = variation_settles_at(line, later + 1)) {
        const int points = points_ahead(&line->positions[later], WHITE);
        // A lead that grows for the side that is better is still its lead.
        const bool grows =
            (points - counted) * counted > 0 && counted * variation_centipawns(line, WHITE) > 0;
        if (abs(points - counted) >= piece_type_points(KNIGHT) && !grows) {
            return false;
        }
    }
    return true;
}

// The sentence on the gain then shows a recapture that the best line has not, so a count would
// differ.
static bool leaves_out_recapture(Study *study, Color side, const Gain *gain) {
    Claim claim = claim_make(CLAIM_WINS_MATERIAL, side, SECTION_PLAN, 0);
    claim.line = variation_start(study->best, gain->plies);
    claim_set_material(&claim, gain->material);
    return recapture_add(study, &claim);
}

void detect_material(Study *study) {
    static const char *const RESULT[BALANCE_COUNT] = {"leaves_level", "leaves_ahead",
                                                      "leaves_imbalance"};
    Color side;
    Gain gain;
    // "Then" can follow a recapture only if the count is made straight after it.
    if (find_gain(study, &side, &gain) &&
        !(side == study->side && gain.plies > 1 && best_move_takes_back(study, &gain))) {
        if (is_small_change(study, side, &gain)) {
            const Claim lead = material_count(study, 0);
            study_add(study, &lead);
            return;
        }
        if (leaves_out_recapture(study, side, &gain)) {
            return;
        }
        Claim claim = count_material(study, gain.plies, RESULT);
        claim.section = SECTION_PLAN;
        claim.stage = STAGE_BODY;
        claim.weight = WEIGHT_IMPORTANT - 2;
        claim.needs = (Fact){FACT_GAIN, (int)side};
        // Getting the material back says as much.
        if (claim_is_variant(&claim, "leaves_level") && best_move_takes_back(study, &gain)) {
            claim.weight = WEIGHT_DETAIL / 2;
        }
        const bool takes_back = side == study->side && best_move_takes_back(study, &gain);
        const bool idle = claim.side == side && !takes_back &&
                          material_edge_points(claim.details.material) >= OVERWHELMING_POINTS;
        // From level material, the gain already says it all.
        if (!idle &&
            (takes_back || !material_edge_is_level(material_edge_of(study->position, WHITE)))) {
            study_add(study, &claim);
        }
        // Where a graver threat takes the place of the loss, the count still explains the verdict.
        if (side != study->side && claim.side == side && gain.plies <= COUNTING_MAX_PLIES) {
            Claim count = material_count(study, gain.plies);
            claim_cover(&count, FACT_GAIN, (int)side);
            count.weight = claim.weight - 1;
            study_add(study, &count);
        }
        return;
    }
    if (add_new_imbalance(study)) {
        return;
    }
    int ply = ply_to_count_at(study);
    // A long line is not worth following for the count alone, nor is one that begins quietly.
    const bool quiet = !variation_captures(study->best, 0) && !variation_captures(study->best, 1) &&
                       !variation_captures(study->best, 2);
    if (ply > 0 && !count_lasts(study->best, ply)) {
        ply = -1;
    }
    if (ply < 0 || ply > COUNTING_MAX_PLIES || quiet) {
        const int ahead = points_ahead(study->position, WHITE);
        const bool agrees = ahead * variation_standing(study->best, WHITE) > 0;
        ply = agrees && !variation_captures(study->best, 0) ? 0 : ply;
    }
    if (ply >= 0 && ply <= study_line_plies(study)) {
        Claim claim = material_count(study, ply);
        note_compensation(study, &claim);
        claim.is_aside = claim_is_variant(&claim, "level");
        if (!claim.is_aside || ply <= COUNTING_MAX_PLIES) {
            study_add(study, &claim);
        }
    }
}
