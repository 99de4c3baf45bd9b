#include "search/evaluation.h"

#include "eval/blockade.h"
#include "eval/classical.h"
#include "eval/theory.h"
#include "search/parameters.h"

// Pieces against a lone king. All such wins look alike to the network, whose training flattens
// large values, while the classical evaluation knows which way to drive the king.
static bool is_king_hunt(const Position *position) {
    return position->by_type[PAWN] == 0 && !(bitboard_has_several(position->by_color[WHITE]) &&
                                             bitboard_has_several(position->by_color[BLACK]));
}

static Value scale_by_material(const Position *position, Value value) {
    const Bitboard *men = position->by_type;
    const int points = piece_type_points(KNIGHT) * bitboard_count(men[KNIGHT] | men[BISHOP]) +
                       piece_type_points(ROOK) * bitboard_count(men[ROOK]) +
                       piece_type_points(QUEEN) * bitboard_count(men[QUEEN]);
    return int_clamp(value * (MATERIAL_SCALE_BASE + points) / MATERIAL_SCALE_DIVISOR,
                     -VALUE_EVALUATION_LIMIT, VALUE_EVALUATION_LIMIT);
}

static Value evaluate_as_configured(Worker *worker, const Position *position) {
    if (is_king_hunt(position)) {
        return classical_evaluate(position);
    }
    return worker->accumulators != NULL
               ? scale_by_material(position, accumulators_evaluate(worker->accumulators, position))
               : classical_evaluate_groups(position, worker->known_terms);
}

static bool is_blockaded(const Position *position, Color attacker) {
    return blockade_is_plausible(position, attacker) && blockade_prove(position, attacker, NULL);
}

Value worker_evaluate(Worker *worker, const Position *position) {
    const Theory theory = theory_of(position);
    if (theory.result == THEORY_DRAW) {
        return VALUE_DRAW;
    }
    const Value value = evaluate_as_configured(worker, position);
    const Color mover = position->side_to_move;
    const Color leader = value > 0 ? mover : color_opponent(mover);
    if (is_blockaded(position, leader)) {
        return VALUE_DRAW;
    }
    if (theory.result == THEORY_WIN && theory.ending == ENDING_PAWN) {
        return value + (theory.strong == mover ? WON_PAWN_BONUS : -WON_PAWN_BONUS);
    }
    return theory.result == THEORY_USUAL_DRAW ? value / USUAL_DRAW_DIVISOR : value;
}

Value worker_correct(Worker *worker, const Frame *frame, Value evaluation) {
    const int halfmoves = int_min(frame->position.halfmove_clock, FIFTY_MOVE_PLIES);
    const Value damped =
        evaluation * (FIFTY_MOVE_DAMPING_PLIES - halfmoves) / FIFTY_MOVE_DAMPING_PLIES;
    return int_clamp(damped + history_correction(&worker->history, frame), -VALUE_EVALUATION_LIMIT,
                     VALUE_EVALUATION_LIMIT);
}

// An evaluation of 0 may be a proved draw, or merely level.
static bool is_known_draw(const Position *position, Value evaluation) {
    return evaluation == VALUE_DRAW &&
           (theory_of(position).result == THEORY_DRAW || is_blockaded(position, WHITE) ||
            is_blockaded(position, BLACK));
}

Value worker_correct_in_style(Worker *worker, const Frame *frame, Value evaluation) {
    if (is_known_draw(&frame->position, evaluation)) {
        return VALUE_DRAW;
    }
    const Value bias = style_bias(&worker->style, &frame->position);
    const Value value = worker_correct(worker, frame, evaluation + bias);
    return value != VALUE_DRAW ? value : VALUE_DRAW + 1;
}
