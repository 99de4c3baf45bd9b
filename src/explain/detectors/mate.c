// Forced mates in the best line.
#include "explain/detectors/detectors.h"

#include "chess/movegen.h"
#include "explain/board.h"
#include "explain/probe.h"

enum {
    MAX_EXTENSIONS = 2,
};

static bool ends_in_mate(const Position *start, const Line *line) {
    Position end;
    line_replay(start, line, &end);
    return board_is_checkmate(&end);
}

// An engine may announce a mate and yet cut its line short.
static bool complete_mate(Study *study, Color winner, Line *line) {
    *line = study->best->line;
    for (int i = 0; i < MAX_EXTENSIONS && !ends_in_mate(study->position, line); i++) {
        const Variation *rest = probe_after(study, line, PROBE_QUICK);
        if (!rest || variation_mate_in(rest, winner) == 0) {
            return false;
        }
        *line = line_join(line, &rest->line);
    }
    return ends_in_mate(study->position, line);
}

static const char *mate_variant(const Study *study, Color winner, const Line *line) {
    const bool whole = line->length <= study_line_plies(study);
    if (winner == study->side) {
        if (line->length == 1) {
            return "in_one";
        }
        return whole ? "line" : "long";
    }
    MoveList moves;
    movegen_legal(study->position, &moves);
    if (!whole) {
        return "long_defence";
    }
    return moves.count == 1 ? "forced_defence" : "defence";
}

void detect_mate(Study *study) {
    const Color winner = study->best->score.amount > 0 ? study->side : study->opponent;
    const int mate_in = variation_mate_in(study->best, winner);
    Claim claim = claim_make(CLAIM_MATE, winner, SECTION_PLAN, WEIGHT_DECISIVE);
    if (mate_in == 0 || !complete_mate(study, winner, &claim.line)) {
        return;
    }
    const Move move = claim.line.moves[0];
    claim.stage = STAGE_LEAD;
    claim.details.variant = mate_variant(study, winner, &claim.line);
    if (winner == study->side) {
        claim_add_man(&claim, study->position, move_from(move));
    }
    claim_add_man(&claim, study->position, position_king(study->position, color_opponent(winner)));
    claim_add_amount(&claim, "mate_in", mate_in);
    claim_add_move_arrow(&claim, ARROW_MOVE, move);
    cover_best_line_gain(&claim);
    study_add(study, &claim);
}

// A mate that begins with a quiet move is understood by what that move threatens.
void detect_mating_threat(Study *study) {
    const Claim *namer = best_move_namer(study);
    const Position *next = &study->best->positions[1];
    if (!namer || namer->kind != CLAIM_MATE || namer->side != study->side || next->checkers ||
        claim_list_find(&study->claims, CLAIM_MATING_NET)) {
        return;
    }
    const Move mate = board_mate_threat(next);
    if (mate == MOVE_NONE) {
        return;
    }
    Claim claim = claim_make(CLAIM_CREATES_THREAT, study->side, SECTION_PLAN, namer->weight + 1);
    claim.details.variant = "mate_in_one";
    claim.stage = STAGE_LEAD;
    claim.after = variation_start(study->best, 1);
    claim.line = (Line){.length = 2, .moves = {MOVE_NULL, mate}};
    claim_add_man(&claim, next, move_from(mate));
    claim_add_square(&claim, move_destination(mate));
    claim_add_move_arrow(&claim, ARROW_THREAT, mate);
    claim_add_amount(&claim, "mate_in", 1);
    study_add(study, &claim);
}
