#include "search/quiescence.h"

#include "chess/exchange.h"
#include "chess/movegen.h"
#include "search/evaluation.h"
#include "search/move_picker.h"
#include "search/parameters.h"

TableEntry probe_table(const Worker *worker, const Frame *frame) {
    TableEntry entry = table_probe(&worker->table, frame->position.key, frame->ply);
    const int halfmoves = frame->position.halfmove_clock;
    // A move that is illegal here shows that the entry belongs to another position.
    if (entry.move != MOVE_NONE && !move_is_legal(&frame->position, entry.move)) {
        return (TableEntry){.value = VALUE_NONE, .evaluation = VALUE_NONE, .depth = -1};
    }
    // The key ignores the halfmove clock, which may run out before a stored result comes true.
    const bool mate_may_be_late =
        value_is_mate(entry.value) &&
        VALUE_MATE - abs(entry.value) - frame->ply > FIFTY_MOVE_PLIES - halfmoves;
    if (halfmoves >= TABLE_TRUST_HALFMOVES || mate_may_be_late) {
        entry.bound = BOUND_NONE;
    }
    return entry;
}

Value estimate_value(Worker *worker, Frame *frame, TableEntry *entry) {
    if (entry->evaluation == VALUE_NONE) {
        const SearchRequest *request = worker->search->request;
        if (request->on_evaluation != NULL) {
            request->on_evaluation(request->context, &frame->position);
        }
        entry->evaluation = worker_evaluate(worker, &frame->position);
    }
    frame->evaluation = worker->style.is_forced
                            ? worker_correct_in_style(worker, frame, entry->evaluation)
                            : worker_correct(worker, frame, entry->evaluation);
    const bool says_more =
        table_entry_decides(entry, frame->evaluation) && !value_is_decisive(entry->value);
    return says_more ? entry->value : frame->evaluation;
}

void keep_evaluation(const Worker *worker, const Frame *frame, TableEntry entry) {
    if (entry.depth < 0) {
        entry.depth = 0;
        table_store(&worker->table, frame->position.key, frame->ply, entry);
    }
}

// Whether a capture wins too little to lift `hope`, which is at most alpha, above it. If so,
// `*best` rises to what it might have brought.
static bool wins_too_little(const Frame *frame, Move move, Value hope, Value alpha, Value *best) {
    if (!exchange_at_least(&frame->position, move, 1)) {
        *best = int_max(*best, hope);
        return true;
    }
    const int needed = (alpha - hope) * EXCHANGE_PAWN / QUIESCENCE_VALUES_PER_PAWN;
    if (needed <= EXCHANGE_PAWN || value_is_decisive(alpha) ||
        frame_move_checks_directly(frame, move) ||
        exchange_at_least(&frame->position, move, needed)) {
        return false;
    }
    *best = alpha;
    return true;
}

// Whether a move is not worth searching, once some line is known that does not lose by force.
static bool is_hopeless(const Frame *frame, Move move, int searched, Value alpha, Value *best) {
    const Position *position = &frame->position;
    const bool is_recapture = move_to(move) == move_to(frame[-1].move);
    if (!is_recapture && move_kind(move) != MOVE_PROMOTION) {
        if (searched >= QUIESCENCE_MAX_MOVES) {
            return true;
        }
        const Value hope = frame->evaluation + QUIESCENCE_FUTILITY_MARGIN;
        if (position->checkers == 0 && hope <= alpha) {
            return wins_too_little(frame, move, hope, alpha, best);
        }
    }
    return !exchange_at_least(position, move, QUIESCENCE_EXCHANGE_FLOOR);
}

// Searches the moves that might beat `best`. Returns the best value, and its move if above alpha.
static Value search_moves(Worker *worker, Frame *frame, Value alpha, Value beta, bool on_pv,
                          Value best, TableEntry *entry) {
    MovePicker picker;
    move_picker_init(&picker, &worker->history, frame,
                     frame->position.checkers != 0 ? PICK_ALL : PICK_NOISY_ONLY, entry->move);
    entry->move = MOVE_NONE;

    int searched = 0;
    for (Move move; (move = move_picker_next(&picker)) != MOVE_NONE;) {
        table_prefetch_after(&worker->table, &frame->position, move);
        if (!value_is_loss(best) && is_hopeless(frame, move, searched, alpha, &best)) {
            continue;
        }
        searched++;
        worker_play(worker, frame, move);
        const Value value = -quiescence(worker, frame + 1, -beta, -alpha, on_pv);
        worker_take_back(worker, frame);

        best = int_max(best, value);
        picker.skip_quiet |= !value_is_loss(best);
        if (value > alpha) {
            alpha = value;
            entry->move = move;
            if (on_pv) {
                frame_extend_pv(frame, move);
            }
        }
        if (value >= beta || worker->is_stopped) {
            break;
        }
    }
    return best;
}

// A king with no other man to move is the one stalemate that is cheap enough to look for here.
static bool is_cornered(const Position *position) {
    if (position_officers(position, position->side_to_move) != 0) {
        return false;
    }
    const Bitboard pawns = position_pieces(position, position->side_to_move, PAWN);
    if ((bitboard_forward(position->side_to_move, pawns) & ~position_occupied(position)) != 0) {
        return false;
    }
    MoveList legal;
    movegen_legal(position, &legal);
    return legal.count == 0;
}

Value quiescence(Worker *worker, Frame *frame, Value alpha, Value beta, bool on_pv) {
    const Position *position = &frame->position;
    if (on_pv) {
        frame->pv.length = 0;
        worker->selective_depth = int_max(worker->selective_depth, frame->ply);
    }
    if (worker->is_stopped || frame->ply >= MAX_PLY || worker_is_draw(worker, frame)) {
        return VALUE_DRAW;
    }
    if (!on_pv && beta <= VALUE_DRAW && repetition_is_one_move_away(frame)) {
        return VALUE_DRAW;
    }
    TableEntry entry = probe_table(worker, frame);
    if (!on_pv && table_entry_decides(&entry, beta)) {
        return entry.value;
    }

    Value best = value_mated_in(frame->ply);
    frame->evaluation = VALUE_NONE;
    if (position->checkers == 0) {
        if (is_cornered(position)) {
            return VALUE_DRAW;
        }
        // Standing pat: the side to move need not capture.
        best = estimate_value(worker, frame, &entry);
    }
    if (best >= beta && position->checkers == 0) {
        keep_evaluation(worker, frame, entry);
        return value_is_decisive(beta) ? best : (best + beta) / 2;
    }

    best = search_moves(worker, frame, int_max(alpha, best), beta, on_pv, best, &entry);
    if (worker->is_stopped) {
        return VALUE_DRAW;
    }
    if (best > beta && !value_is_decisive(best) && !value_is_decisive(beta)) {
        best = (best + beta) / 2;
    }
    entry.value = best;
    entry.depth = 0;
    entry.bound = best >= beta ? BOUND_LOWER : BOUND_UPPER;
    table_store(&worker->table, position->key, frame->ply, entry);
    return best;
}
