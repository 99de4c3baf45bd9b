#include "explain/contrast/refutation.h"

#include "explain/board.h"
#include "explain/contrast/recapture.h"
#include "explain/contrast/threats.h"
#include "explain/tactics/tactics.h"

enum {
    // Material explains an error only if the score falls by this much for each point, up to the
    // limit.
    COST_PER_POINT_CP = 45,
    COST_LIMIT_CP = 150,
    LOST_PIECE_CP_PER_POINT = 90,
    DRAW_MAX_PLIES = 10,
};

static Claim refutation_claim(const Variation *line, int plies, const char *variant) {
    Claim claim =
        claim_make(CLAIM_REFUTATION, color_opponent(line->side), SECTION_PLAN, WEIGHT_POINT);
    claim.details.variant = variant;
    claim.after = variation_start(line, 1);
    claim.line = line_slice(&line->line, 1, plies);
    if (plies > 1) {
        claim_add_man(&claim, &line->positions[1], move_from(line->line.moves[1]));
        claim_add_square(&claim, move_destination(line->line.moves[1]));
        claim_add_move_arrow(&claim, ARROW_THREAT, line->line.moves[1]);
    }
    return claim;
}

static bool find_mate(const Study *study, const Variation *line, Claim *claim) {
    const int mate_in = variation_mate_in(line, study->opponent);
    if (mate_in == 0 || line->line.length < 2 ||
        variation_mate_in(study->best, study->opponent) > 0) {
        return false;
    }
    const bool whole =
        line->line.length == 2 * mate_in && line->line.length <= study_line_plies(study) + 1;
    *claim = whole ? refutation_claim(line, line->line.length, "mate")
                   : refutation_claim(line, 2, "long_mate");
    claim_add_amount(claim, "mate_in", mate_in);
    return true;
}

// A side that has lost a piece at once throws more away at random, so the capture tells the story.
static void cut_to_capture(const Variation *line, Gain *loss) {
    const MaterialEdge taken =
        material_edge_between(&line->positions[0], &line->positions[2], color_opponent(line->side));
    const int points = material_edge_points(taken);
    if (points >= piece_type_points(KNIGHT) && abs(points - loss->points) <= 1 &&
        !variation_captures(line, 2) &&
        board_best_capture(&line->positions[2], move_to(line->line.moves[1])) == MOVE_NONE) {
        *loss = (Gain){taken, points, 2};
    }
}

// A fall in the score shows that a piece is lost, even where the winner is not far ahead by it, or
// gives some back.
static bool loses_piece(const Study *study, const Variation *line, Gain *loss) {
    Gain unavoidable;
    return variation_piece_won(line, study->opponent, loss) &&
           study_shortfall(study, line) >= loss->points * LOST_PIECE_CP_PER_POINT &&
           !variation_piece_won(study->best, study->opponent, &unavoidable);
}

static bool find_loss(Study *study, const Variation *line, Claim *claim) {
    Gain loss;
    Gain unavoidable;
    if (!(variation_gain(line, study->opponent, &loss) || loses_piece(study, line, &loss)) ||
        loss.plies < 2 ||
        (variation_gain(study->best, study->opponent, &unavoidable) &&
         unavoidable.points >= loss.points)) {
        return false;
    }
    const int cost = study_shortfall(study, line);
    if (cost < int_min(loss.points * COST_PER_POINT_CP, COST_LIMIT_CP) ||
        recapture_undoes(study, line, study->opponent, &loss)) {
        return false;
    }
    cut_to_capture(line, &loss);
    while (loss.plies > 2 && !variation_captures(line, loss.plies - 1) &&
           !variation_promotes(line, loss.plies - 1)) {
        loss.plies--;
    }
    *claim = refutation_claim(line, loss.plies, "material");
    claim_set_material(claim, loss.material);
    if (loss.material.men[QUEEN] > 0 && variation_promotes(line, loss.plies - 1)) {
        claim->details.variant = "promotion";
    } else if (!recapture_add(study, claim) && loss.plies == 2 && variation_captures(line, 1) &&
               !variation_captures(line, 0)) {
        claim->details.variant = "capture";
        claim_add_man(claim, &line->positions[1], move_capture_square(line->line.moves[1]));
    }
    return true;
}

static bool find_draw(const Study *study, const Variation *line, Claim *claim) {
    Game game = study->game;
    for (int ply = 0; ply < int_min(line->line.length, DRAW_MAX_PLIES); ply++) {
        game_play(&game, line->line.moves[ply]);
        const GameStatus status = game_status(&game);
        if (status != GAME_ONGOING) {
            *claim = refutation_claim(line, ply + 1, game_status_name(status));
            return status != GAME_CHECKMATE &&
                   variation_standing(study->best, study->side) >= STANDING_CLEARLY_BETTER;
        }
    }
    return false;
}

bool refutation_find(Study *study, const Variation *line, Claim *claim) {
    return find_mate(study, line, claim) || find_draw(study, line, claim) ||
           find_loss(study, line, claim);
}

static bool ignores_threat(Study *study, const Variation *line) {
    Threat threat;
    return threat_find(study, study->best, 0, &threat) &&
           threat.passed->line.moves[0] == line->line.moves[1];
}

bool refutation_cause(Study *study, const Variation *line, Claim *claim) {
    if (line->line.length < 2 || move_kind(line->line.moves[0]) == MOVE_CASTLING) {
        return false;
    }
    const Position *before = study->position;
    const Position *next = &line->positions[1];
    const Move move = line->line.moves[0];
    const Move reply = line->line.moves[1];
    const Square target = move_to(reply);
    if (target == move_to(move)) {
        return false;
    }
    // A guard that the best move gives up too is not what is wrong with this one.
    const Position *best = &study->best->positions[1];
    const bool best_guards =
        board_attackers(best, target, study->side) || best->board[target] != before->board[target];
    const Bitboard lost_guards = best_guards ? board_attackers(before, target, study->side) &
                                                   ~board_attackers(next, target, study->side)
                                             : 0;
    const bool still_guards =
        bitboard_has(board_attackers(next, target, study->side), move_to(move));
    const bool forcing = variation_captures(line, 1) || variation_checks(line, 1);
    *claim = claim_make(CLAIM_ALLOWS, study->side, SECTION_PLAN, WEIGHT_POINT);
    claim->line = variation_start(line, 2);
    claim_add_man(claim, before, move_from(move));
    claim_add_square(claim, target);
    if (ignores_threat(study, line)) {
        claim->details.variant = "ignores_threat";
    } else if (forcing &&
               bitboard_has(squares_between(move_from(reply), target), move_from(move))) {
        claim->details.variant = "opens_line";
        claim_add_man(claim, before, move_from(reply));
        claim_add_arrow(claim, ARROW_ATTACK, move_from(reply), target);
    } else if (forcing && bitboard_has(lost_guards, move_from(move)) && !still_guards) {
        claim->details.variant = "unguards";
        claim_add_arrow(claim, ARROW_DEFENCE, move_from(move), target);
    } else if (forcing && lost_guards && !still_guards) {
        claim->details.variant = "cuts_guard";
        claim_add_man(claim, before, bitboard_first(lost_guards));
        claim_add_arrow(claim, ARROW_DEFENCE, bitboard_first(lost_guards), target);
    }
    return claim->details.variant != NULL;
}

bool motif_behind(Study *study, const Variation *line, Color side, const Claim *told,
                  Claim *claim) {
    // These sentences show no line for a motif to refer to.
    if (claim_is_variant(told, "mating_idea") || claim_is_variant(told, "dearer_man")) {
        return false;
    }
    const TacticsRequest request = {
        .variation = line,
        .side = side,
        .told_plies = told->after.length + told->line.length,
    };
    // That a man hangs is plain from its capture, and how a mate checks from the mate.
    if (!tactics_find_main(study, &request, claim) || claim->kind == CLAIM_HANGING_PIECE ||
        (claim->kind == CLAIM_DOUBLE_CHECK && claim_is_variant(claim, "mate"))) {
        return false;
    }
    // What a mate could pick up on its way is beside the point.
    const bool picks_up = claim->kind == CLAIM_FORK || claim->kind == CLAIM_SKEWER ||
                          claim->kind == CLAIM_DOUBLE_ATTACK;
    return !picks_up || variation_mate_in(line, side) == 0;
}
