#include "explain/contrast/temptation.h"

#include "chess/exchange.h"
#include "chess/movegen.h"
#include "eval/classical.h"
#include "eval/wdl.h"
#include "explain/last_capture.h"

// A move that fewer players choose is no temptation.
static const double LEAST_TEMPTING_PROBABILITY = 0.04;

// All in centipawns.
enum {
    CAPTURE_APPEAL = 25,
    RECAPTURE_APPEAL = 60,
    CHECK_APPEAL = 45,
    RETREAT_DISLIKE = 15,
    LOOKS_LIMIT = 40, // how far the look of the position sways the choice
    // A capture or a check is looked at first, even when another move seems a little better.
    FORCING_MOVE_LEEWAY = 60,
};

static int best_exchange(const Position *position) {
    MoveList captures;
    movegen_noisy(position, &captures);
    int best = 0;
    for (int i = 0; i < captures.count; i++) {
        best = int_max(best, exchange_value(position, captures.moves[i]));
    }
    return best;
}

static int looks(const Position *position) {
    const TermGroups groups = ALL_GROUPS & ~(TermGroups)(GROUP_MATERIAL | GROUP_THREATS);
    return wdl_centipawns(position, classical_evaluate_groups(position, groups));
}

static int appeal_of(const Game *game, Move move) {
    const Position *position = &game->position;
    const Color side = position->side_to_move;
    Position next;
    position_play(position, move, &next);
    int appeal =
        exchange_piece_value(position_captured_type(position, move)) - best_exchange(&next);
    appeal += int_clamp(-looks(&next) - looks(position), -LOOKS_LIMIT, LOOKS_LIMIT);
    if (move_kind(move) == MOVE_PROMOTION && move_promotion(move) == QUEEN) {
        appeal += exchange_piece_value(QUEEN) - EXCHANGE_PAWN;
    }
    if (position_is_capture(position, move)) {
        const bool recaptures = last_capture_in(game, NULL).square == move_to(move);
        appeal += recaptures ? RECAPTURE_APPEAL : CAPTURE_APPEAL;
    } else if (square_relative_rank(side, move_to(move)) <
               square_relative_rank(side, move_from(move))) {
        appeal -= RETREAT_DISLIKE;
    }
    return next.checkers ? appeal + CHECK_APPEAL : appeal;
}

static bool is_forcing(const Position *position, Move move) {
    Position next;
    position_play(position, move, &next);
    return next.checkers || move_is_noisy(position, move);
}

void tempting_moves(const Game *game, Move best, MoveList *moves) {
    MoveList legal;
    int appeals[MAX_MOVES];
    movegen_legal(&game->position, &legal);
    for (int i = 0; i < legal.count; i++) {
        appeals[i] = appeal_of(game, legal.moves[i]);
    }
    const int standard = appeal_of(game, best);
    moves->count = 0;
    for (int rank = 0; rank < TEMPTATION_MAX_MOVES && legal.count > 0; rank++) {
        int top = 0;
        for (int i = 1; i < legal.count; i++) {
            top = appeals[i] > appeals[top] ? i : top;
        }
        const Move move = legal.moves[top];
        const int leeway = is_forcing(&game->position, move) ? FORCING_MOVE_LEEWAY : 0;
        if (move != best && appeals[top] >= standard - leeway) {
            moves->moves[moves->count++] = move;
        }
        legal.count--;
        legal.moves[top] = legal.moves[legal.count];
        appeals[top] = appeals[legal.count];
    }
}

void tempting_moves_for_reader(const Study *study, MoveList *moves) {
    const Prediction *prediction = &study->prediction;
    const Move best = study->best->line.moves[0];
    if (prediction->count == 0) {
        tempting_moves(&study->game, best, moves);
        return;
    }
    moves->count = 0;
    for (int i = 0; i < prediction->count && moves->count < TEMPTATION_MAX_MOVES; i++) {
        const PredictedMove *predicted = &prediction->moves[i];
        if (predicted->move != best && predicted->probability >= LEAST_TEMPTING_PROBABILITY) {
            moves->moves[moves->count++] = predicted->move;
        }
    }
}
