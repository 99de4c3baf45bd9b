#include "human/lookahead.h"

#include "chess/exchange.h"
#include "chess/movegen.h"

enum {
    REPLY_SHORTLIST = 8,     // moves followed to SIGHT_REPLY
    FOLLOW_UP_SHORTLIST = 4, // and to SIGHT_FOLLOW_UP
    CHECK_APPEAL = 400,      // players look at checks and captures even when they seem to lose
    CAPTURE_APPEAL = 200,
    MAX_SEARCH_PLY = 9,
    NODE_BUDGET = 20000,    // past it, positions are judged as they stand
    QUIET_GAIN_LIMIT = 100, // a quiet move at the horizon is not expected to gain more
    STANDING_MARGIN = 60,   // and a side this far ahead there is not expected to fall back
    POINT_GAIN_LIMIT = 300, // nor a capture to gain more, for each point that it takes
    KILLER_ORDER = 1000,
};

typedef struct Looker {
    Accumulators *accumulators;
    int nodes;
    Move killers[MAX_SEARCH_PLY + 1]; // the last best move at each ply
    Move reply;                       // the best move at ply 1
} Looker;

typedef struct OrderedMoves {
    MoveList list;
    int orders[MAX_MOVES];
} OrderedMoves;

static void order_moves(const Position *position, Move killer, OrderedMoves *moves) {
    for (int i = 0; i < moves->list.count; i++) {
        const Move move = moves->list.moves[i];
        const PieceType victim = position_captured_type(position, move);
        const int mover = (int)piece_type(position->board[move_from(move)]);
        const int capture = victim == NO_PIECE_TYPE ? 0 : ((int)victim + 1) * FILE_COUNT - mover;
        moves->orders[i] = move == killer ? KILLER_ORDER : capture;
    }
}

// Brings the best of the moves from `index` on to that place, and returns it.
static Move pick_move(OrderedMoves *moves, int index) {
    // Once a move with no order has been picked, only such moves are left.
    if (index > 0 && moves->orders[index - 1] == 0) {
        return moves->list.moves[index];
    }
    int best = index;
    for (int i = index + 1; i < moves->list.count; i++) {
        best = moves->orders[i] > moves->orders[best] ? i : best;
    }
    const Move move = moves->list.moves[best];
    const int order = moves->orders[best];
    moves->list.moves[best] = moves->list.moves[index];
    moves->orders[best] = moves->orders[index];
    moves->list.moves[index] = move;
    moves->orders[index] = order;
    return move;
}

static Value capture_gain_limit(const Position *position, Move move) {
    const PieceType victim = position_captured_type(position, move);
    const int points = piece_type_points(move_kind(move) == MOVE_PROMOTION ? QUEEN : victim);
    return QUIET_GAIN_LIMIT + points * POINT_GAIN_LIMIT;
}

// Past the last full ply. `standing` is VALUE_NONE in check.
static bool is_futile(const Position *position, Move move, Value standing, Value alpha) {
    return (standing != VALUE_NONE && standing + capture_gain_limit(position, move) <= alpha) ||
           !exchange_at_least(position, move, 0);
}

static void remember_best(Looker *looker, Move move, int ply, bool is_killer) {
    looker->reply = ply == 1 ? move : looker->reply;
    looker->killers[ply] = is_killer ? move : looker->killers[ply];
}

// Alpha-beta over all moves for `depth` plies, and over sound captures and evasions after that.
static Value search(Looker *looker, const Position *position, int depth, int ply, Value alpha,
                    Value beta) {
    const bool in_check = position->checkers != 0;
    const bool only_captures = depth <= 0 && !in_check;
    if (++looker->nodes > NODE_BUDGET || ply >= MAX_SEARCH_PLY) {
        return accumulators_evaluate(looker->accumulators, position);
    }
    Value best = -VALUE_INFINITE;
    Value standing = VALUE_NONE;
    if (!in_check && depth <= 1) {
        standing = accumulators_evaluate(looker->accumulators, position);
        if (standing >= beta + (only_captures ? 0 : STANDING_MARGIN)) {
            return standing;
        }
        best = only_captures ? standing : best;
    }
    OrderedMoves moves;
    Move killer = MOVE_NONE;
    if (only_captures) {
        movegen_noisy(position, &moves.list);
    } else {
        killer = looker->killers[ply];
        movegen_legal(position, &moves.list);
        if (moves.list.count == 0) {
            return in_check ? value_mated_in(ply) : VALUE_DRAW;
        }
    }
    order_moves(position, killer, &moves);
    for (int i = 0; i < moves.list.count && best < beta; i++) {
        alpha = int_max(alpha, best);
        const Move move = pick_move(&moves, i);
        const bool can_prune = depth <= 1 && !value_is_loss(best);
        if (can_prune && depth <= 0 && is_futile(position, move, standing, alpha)) {
            continue;
        }
        Position next;
        position_play(position, move, &next);
        if (can_prune && !in_check && next.checkers == 0 && standing + QUIET_GAIN_LIMIT <= alpha &&
            !move_is_noisy(position, move)) {
            continue;
        }
        accumulators_push(looker->accumulators, position, move);
        const Value value = -search(looker, &next, depth - 1, ply + 1, -beta, -alpha);
        accumulators_pop(looker->accumulators);
        if (value > best) {
            best = value;
            remember_best(looker, move, ply, value > alpha && depth > 0);
        }
    }
    return best;
}

static Value search_fully(Looker *looker, const Position *position, int depth, int ply) {
    return search(looker, position, depth, ply, -VALUE_INFINITE, VALUE_INFINITE);
}

// What the side that has just moved would gain by captures, if it could move again.
static int16_t threat_size(Looker *looker, const Position *position) {
    if (position->checkers != 0) {
        return 0;
    }
    Position passed;
    position_play(position, MOVE_NULL, &passed);
    const Value standing = accumulators_evaluate(looker->accumulators, &passed);
    const Value gain = search_fully(looker, &passed, 0, 2) - standing;
    return (int16_t)int_min(gain, VALUE_EVALUATION_LIMIT);
}

static void follow(Looker *looker, const Position *position, Sight sight, MoveLook *look) {
    Position next;
    position_play(position, look->move, &next);
    accumulators_push(looker->accumulators, position, look->move);
    if (sight == SIGHT_CAPTURES) {
        look->values[SIGHT_STATIC] = (int16_t)-accumulators_evaluate(looker->accumulators, &next);
        if (exchange_at_least(position, look->move, -EXCHANGE_PAWN)) {
            look->threat = threat_size(looker, &next);
        }
    }
    looker->killers[1] = look->reply != MOVE_NONE ? look->reply : looker->killers[1];
    looker->reply = MOVE_NONE;
    look->values[sight] = (int16_t)-search_fully(looker, &next, (int)sight - SIGHT_CAPTURES, 1);
    look->reply = looker->reply;
    accumulators_pop(looker->accumulators);
}

static int appeal(const Position *position, Sight seen, const MoveLook *look) {
    if (look->values[seen] == VALUE_NONE) {
        return -VALUE_INFINITE;
    }
    if (seen != SIGHT_CAPTURES) {
        return look->values[seen];
    }
    Position next;
    position_play(position, look->move, &next);
    return look->values[seen] + (next.checkers != 0 ? CHECK_APPEAL : 0) +
           (position_is_capture(position, look->move) ? CAPTURE_APPEAL : 0);
}

// Follows the moves that looked best at the sight before this one.
static void follow_shortlist(Looker *looker, const Position *position, Sight sight, int length,
                             Lookahead *lookahead) {
    int appeals[MAX_MOVES];
    for (int i = 0; i < lookahead->count; i++) {
        appeals[i] = appeal(position, (Sight)(sight - 1), &lookahead->moves[i]);
    }
    for (int taken = 0; taken < length && taken < lookahead->count; taken++) {
        int best = 0;
        for (int i = 1; i < lookahead->count; i++) {
            best = appeals[i] > appeals[best] ? i : best;
        }
        appeals[best] = -VALUE_INFINITE;
        follow(looker, position, sight, &lookahead->moves[best]);
    }
}

void lookahead_run(Accumulators *accumulators, const Position *position, Lookahead *lookahead) {
    Looker looker = {.accumulators = accumulators};
    MoveList legal;
    movegen_legal(position, &legal);
    accumulators_reset(accumulators, position);
    lookahead->standing = (int16_t)accumulators_evaluate(accumulators, position);
    lookahead->danger = threat_size(&looker, position);
    lookahead->count = legal.count;
    for (int i = 0; i < legal.count; i++) {
        lookahead->moves[i] = (MoveLook){
            .move = legal.moves[i],
            .values = {[SIGHT_REPLY] = VALUE_NONE, [SIGHT_FOLLOW_UP] = VALUE_NONE},
        };
        follow(&looker, position, SIGHT_CAPTURES, &lookahead->moves[i]);
    }
    follow_shortlist(&looker, position, SIGHT_REPLY, REPLY_SHORTLIST, lookahead);
    follow_shortlist(&looker, position, SIGHT_FOLLOW_UP, FOLLOW_UP_SHORTLIST, lookahead);
}
