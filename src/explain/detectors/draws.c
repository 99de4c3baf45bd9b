// Draws that lie ahead: a main line that ends in perpetual check, and a stalemate to be avoided.
#include "explain/detectors/detectors.h"

#include "chess/movegen.h"
#include "explain/board.h"

enum {
    CYCLE_PLIES = 4,
    STALEMATE_TRAP_WEIGHT = WEIGHT_POINT - 5,
};

// The checks and replies that lead from the position at `ply` back to it. A line may stop a ply
// short of that, once the position after its first check has come again.
static bool find_cycle(const Variation *line, int ply, Line *cycle) {
    if (!variation_checks(line, ply) || !variation_checks(line, ply + 2)) {
        return false;
    }
    const int end = ply + CYCLE_PLIES;
    *cycle = line_slice(&line->line, ply, end - 1);
    if (end <= line->line.length && line->positions[ply].key == line->positions[end].key) {
        *cycle = line_extend(cycle, line->line.moves[end - 1]);
        return true;
    }
    if (ply > 0 && line->positions[ply - 1].key == line->positions[end - 1].key) {
        *cycle = line_extend(cycle, line->line.moves[ply - 1]);
        return true;
    }
    return false;
}

void detect_drawing_line(Study *study) {
    const Variation *best = study->best;
    const int last = int_min(best->line.length, study_line_plies(study) + 2);
    if (variation_centipawns(best, WHITE) != 0 || best_move_namer(study)->weight >= WEIGHT_POINT) {
        return;
    }
    for (int ply = 0; ply + CYCLE_PLIES - 1 <= last; ply++) {
        Line cycle;
        if (find_cycle(best, ply, &cycle)) {
            const Position *start = &best->positions[ply];
            Claim claim = claim_make(CLAIM_PERPETUAL_CHECK, start->side_to_move, SECTION_ADVANTAGE,
                                     WEIGHT_POINT);
            claim.details.variant = "main_line";
            claim.stage = STAGE_LEAD;
            claim.after = variation_start(best, ply);
            claim.line = cycle;
            claim_add_man(&claim, start, move_from(claim.line.moves[0]));
            claim_add_man(&claim, start, position_king(start, color_opponent(claim.side)));
            claim_add_square(&claim, claim.men[1].square);
            claim_cover(&claim, FACT_MATERIAL, 0);
            best_move_drop_line(study);
            study_add(study, &claim);
            return;
        }
    }
}

// The winning side is warned of a move that would throw it all away.
void detect_stalemate_trap(Study *study) {
    if (variation_standing(study->best, study->side) != STANDING_WINNING) {
        return;
    }
    MoveList moves;
    movegen_legal(study->position, &moves);
    Move trap = MOVE_NONE;
    for (int i = 0; i < moves.count; i++) {
        Position next;
        position_play(study->position, moves.moves[i], &next);
        if (board_is_stalemate(&next)) {
            // A capture or a promotion tempts most.
            trap = trap == MOVE_NONE || move_is_noisy(study->position, moves.moves[i])
                       ? moves.moves[i]
                       : trap;
        }
    }
    if (trap == MOVE_NONE || claim_list_find(&study->claims, CLAIM_PROMOTION)) {
        return;
    }
    Claim claim =
        claim_make(CLAIM_STALEMATE_TRICK, study->side, SECTION_PLAN, STALEMATE_TRAP_WEIGHT);
    claim.stage = STAGE_CLOSING;
    claim.highest_level = LEVEL_CLUB;
    claim.details.variant = "avoid";
    claim.line = line_of_move(trap);
    claim_add_man(&claim, study->position, move_from(trap));
    claim_add_man(&claim, study->position, position_king(study->position, study->opponent));
    claim_add_move_arrow(&claim, ARROW_THREAT, trap);
    claim_cover(&claim, FACT_MOVE_PURPOSE, trap);
    study_add(study, &claim);
}
