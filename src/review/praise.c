// The two distinctions that a best move can earn: the only move, and the brilliant one.
#include "chess/exchange.h"
#include "chess/movegen.h"
#include "explain/board.h"
#include "explain/lines.h"
#include "explain/variation.h"
#include "review/reviewer.h"

// In thousandths of a move's effort.
enum {
    GLANCE_SHARE = 50,
    PROOF_SHARE = 600,
};

// In points of winning chances.
static const double ONLY_MOVE_GAP = 18;
static const double GLANCE_GAP = 12;
static const double SACRIFICE_GAP = 6;

// A sacrifice that more players of the mover's rating would find is routine, not brilliant.
static const double BRILLIANT_FINDABILITY = 0.35;

enum {
    PLAYABLE_CP = -100,
    SACRIFICE_POINTS = 2, // the exchange, or a piece for a pawn
    SACRIFICE_PLIES = 6,  // what comes back sooner was only lent
    FEWEST_CHOICES = 5,
};

// Nobody needs praise for taking what hangs, taking back, promoting or moving an attacked piece.
static bool is_obvious(const Station *station, Move move) {
    const Position *position = &station->game.position;
    Position before;
    const Move last = game_last_move(&station->game, &before);
    const bool takes_back =
        last != MOVE_NONE && position_is_capture(&before, last) && move_to(last) == move_to(move);
    const Bitboard attackers =
        position_attackers(position, move_from(move), position_occupied(position)) &
        position->by_color[color_opponent(position->side_to_move)];
    return position->checkers || takes_back || attackers || move_kind(move) == MOVE_PROMOTION ||
           (position_is_capture(position, move) && exchange_at_least(position, move, 0));
}

// The opponent's best way to take the piece that `move` offers; MOVE_NONE if it offers none.
static Move find_acceptance(const Position *position, Move move) {
    if (move_kind(move) != MOVE_NORMAL ||
        exchange_value(position, move) > -SACRIFICE_POINTS * EXCHANGE_PAWN) {
        return MOVE_NONE;
    }
    Position after;
    position_play(position, move, &after);
    return board_best_capture(&after, move_to(move));
}

// Whether the mover is still short of material once the offer is taken and play has gone on.
static bool stays_sacrificed(const Position *position, const Line *line) {
    Position now = *position;
    for (int ply = 0; ply < int_min(line->length, SACRIFICE_PLIES); ply++) {
        position_play(&now, line->moves[ply], &now);
        const MaterialEdge change = material_edge_between(position, &now, position->side_to_move);
        if (ply % 2 == 1 && material_edge_points(change) > -SACRIFICE_POINTS) {
            return false;
        }
    }
    return true;
}

static Claim praise_claim(const ReviewedMove *move, const char *variant) {
    Claim claim =
        claim_make(CLAIM_DISTINCTION, reviewed_move_side(move), SECTION_PLAN, WEIGHT_HIGHEST);
    claim.details.variant = variant;
    claim.line = line_of_move(move->move);
    claim_add_man(&claim, &move->position, move_from(move->move));
    claim_add_move_arrow(&claim, ARROW_MOVE, move->move);
    return claim;
}

static bool try_brilliant(Reviewer *reviewer, Analyst *analyst, int ply, Move acceptance,
                          Error *error) {
    ReviewedMove *move = &reviewer->review->moves[ply];
    Game offered = reviewer->stations[ply].game;
    game_play(&offered, move->move);
    const MoveList taking = {.count = 1, .moves = {acceptance}};
    Analysis taken;
    if (!reviewer_search(reviewer, analyst, &offered, PROOF_SHARE, &taking, false, &taken, error)) {
        return false;
    }
    const Line offer = line_of_move(move->move);
    const Line line = line_join(&offer, &taken.lines[0].line);
    const Score score = score_flip(taken.lines[0].score);
    if (score_limited_centipawns(score) < PLAYABLE_CP ||
        !stays_sacrificed(&move->position, &line)) {
        return true;
    }
    Claim *claim = &reviewer->stations[ply].praise;
    *claim = praise_claim(move, "brilliant");
    claim->line = line_slice(&line, 0, SACRIFICE_PLIES + 1);
    claim_set_score(claim, score, claim->side);
    move->distinction = DISTINCTION_BRILLIANT;
    return true;
}

static bool search_others(Reviewer *reviewer, Analyst *analyst, int ply, int share, Error *error) {
    Station *station = &reviewer->stations[ply];
    MoveList legal;
    MoveList others = {0};
    movegen_legal(&station->game.position, &legal);
    for (int i = 0; i < legal.count; i++) {
        if (legal.moves[i] != reviewer->review->moves[ply].move) {
            others.moves[others.count++] = legal.moves[i];
        }
    }
    Analysis analysis;
    if (!reviewer_search(reviewer, analyst, &station->game, share, &others, false, &analysis,
                         error)) {
        return false;
    }
    station->second = analysis.lines[0];
    return true;
}

// 0 if another move wins as well.
static double lead_over_others(const Reviewer *reviewer, int ply) {
    const Score second = reviewer->stations[ply].second.score;
    if (score_limited_centipawns(second) >= REVIEW_WINNING_CP) {
        return 0;
    }
    return win_percent(reviewer->review->moves[ply].played.score) - win_percent(second);
}

static bool can_earn_praise(const ReviewedMove *move) {
    MoveList legal;
    movegen_legal(&move->position, &legal);
    const Score score = move->played.score;
    return move->label == LABEL_BEST && !move->is_book && legal.count >= FEWEST_CHOICES &&
           score_limited_centipawns(score) >= PLAYABLE_CP &&
           !(score.kind == SCORE_MATE && score.amount == 1);
}

bool reviewer_praise(Reviewer *reviewer, Analyst *analyst, int ply, Error *error) {
    ReviewedMove *move = &reviewer->review->moves[ply];
    Station *station = &reviewer->stations[ply];
    if (!can_earn_praise(move)) {
        return true;
    }
    const bool is_rare = move->popularity.best_chance <= BRILLIANT_FINDABILITY;
    const Move acceptance = is_rare ? find_acceptance(&move->position, move->move) : MOVE_NONE;
    const bool obvious = is_obvious(station, move->move);
    if (obvious && acceptance == MOVE_NONE) {
        return true;
    }
    if (!search_others(reviewer, analyst, ply, GLANCE_SHARE, error)) {
        return false;
    }
    if (lead_over_others(reviewer, ply) < (acceptance == MOVE_NONE ? GLANCE_GAP : SACRIFICE_GAP)) {
        return true;
    }
    if (!search_others(reviewer, analyst, ply, PROOF_SHARE, error)) {
        return false;
    }
    const double lead = lead_over_others(reviewer, ply);
    if (acceptance != MOVE_NONE && lead >= SACRIFICE_GAP &&
        !try_brilliant(reviewer, analyst, ply, acceptance, error)) {
        return false;
    }
    if (move->distinction == DISTINCTION_NONE && !obvious && lead >= ONLY_MOVE_GAP) {
        const bool wins = score_limited_centipawns(move->played.score) >= REVIEW_WINNING_CP;
        const bool holds = score_limited_centipawns(station->second.score) < PLAYABLE_CP;
        station->praise = praise_claim(move, wins    ? "only_win"
                                             : holds ? "only_defence"
                                                     : "only_edge");
        claim_add_alternative(&station->praise, station->second.line.moves[0]);
        claim_set_score(&station->praise, station->second.score, reviewed_move_side(move));
        move->distinction = DISTINCTION_ONLY_MOVE;
    }
    return true;
}
