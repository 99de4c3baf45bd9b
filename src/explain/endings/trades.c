// Trading into a pawn ending, and keeping out of one.
#include "explain/detectors/detectors.h"

#include "chess/movegen.h"
#include "explain/board.h"
#include "explain/contrast/taking_back.h"
#include "explain/endings/assets.h"
#include "explain/endings/vocabulary.h"

enum {
    LONGEST_TRADE_PLIES = 8,
    // Heavy enough to silence threats and features, which leave the board with the pieces.
    WINNING_TRADE_WEIGHT = WEIGHT_HIGHEST - 3,
    RECAPTURE_WEIGHT = WEIGHT_POINT + 10,
    LEVEL_TRADE_WEIGHT = WEIGHT_IMPORTANT + 11,
    BAD_TRADE_WEIGHT = WEIGHT_IMPORTANT + 1,
    // A search of this size proves no draw among more pawns than these.
    DRAWN_ENDING_MOST_PAWNS = 8,
    DRAWN_ENDING_CP = 10,
    // The trade saves the game if the next best move is this much worse.
    SAVING_GAP_CP = 80,
    DOUBTFUL_WIN_CP = 130,
    MANY_OFFICERS = 4,
};

typedef struct Trade {
    int plies;        // until the pawn ending is quiet
    int cornered_ply; // after which a piece cannot avoid the exchange; 0 if none
    bool forced;      // the opponent has only to take back, or is cornered
} Trade;

static bool can_take(const Position *position, Square target) {
    MoveList moves;
    movegen_noisy(position, &moves);
    for (int i = 0; i < moves.count; i++) {
        if (move_to(moves.moves[i]) == target) {
            return true;
        }
    }
    return false;
}

// Whether the side to move has one piece left, which can be taken after every legal move.
static bool last_piece_is_cornered(const Position *position) {
    const Bitboard pieces = position_officers(position, position->side_to_move);
    if (bitboard_count(pieces) != 1) {
        return false;
    }
    const Square piece = bitboard_first(pieces);
    MoveList moves;
    movegen_legal(position, &moves);
    for (int i = 0; i < moves.count; i++) {
        const Move move = moves.moves[i];
        Position next;
        position_play(position, move, &next);
        if (!can_take(&next, move_from(move) == piece ? move_to(move) : piece)) {
            return false;
        }
    }
    return true;
}

// The mover takes something with every move but one at most, until no pieces are left.
static bool find_trade(const Variation *best, Trade *trade) {
    *trade = (Trade){.forced = true};
    int quiet_moves = 0;
    int ply = 0;
    for (; !is_pawn_ending(&best->positions[ply]); ply++) {
        if (ply == int_min(best->line.length, LONGEST_TRADE_PLIES) ||
            variation_promotes(best, ply)) {
            return false;
        }
        if (ply % 2 == 1) {
            const bool takes_back =
                variation_captures(best, ply - 1) &&
                move_to(best->line.moves[ply]) == move_to(best->line.moves[ply - 1]);
            trade->forced &= takes_back || trade->cornered_ply == ply;
        } else if (!variation_captures(best, ply)) {
            quiet_moves++;
            trade->cornered_ply = last_piece_is_cornered(&best->positions[ply + 1]) ? ply + 1 : 0;
        }
    }
    while (variation_captures(best, ply) && ply < LONGEST_TRADE_PLIES) {
        ply++;
    }
    trade->plies = ply;
    return quiet_moves <= 1 && is_pawn_ending(&best->positions[ply]);
}

// Winning a piece on the way is no trade, unless it only takes back.
static bool wins_outright(const Study *study, const Trade *trade) {
    const MaterialEdge change =
        material_edge_between(study->position, &study->best->positions[trade->plies], study->side);
    const Gain gain = {change, material_edge_points(change), trade->plies};
    return gain.points > 1 && !best_move_takes_back(study, &gain);
}

// The result of the pawn ending that `after` reaches, if a search of its own is sure of one.
static Result ending_result(Study *study, const Line *after, const Position *ending) {
    const Result result = result_after(study, after, study->side, PROBE_DEEP);
    if (result != RESULT_DRAW || bitboard_count(ending->by_type[PAWN]) == 1) {
        return result;
    }
    const Variation *play = probe_after(study, after, PROBE_DEEP);
    const bool sure = play && bitboard_count(ending->by_type[PAWN]) <= DRAWN_ENDING_MOST_PAWNS &&
                      abs(variation_centipawns(play, study->side)) <= DRAWN_ENDING_CP;
    return sure ? RESULT_DRAW : RESULT_UNCLEAR;
}

// Why the ending is won: extra pawns, and the first of the lasting assets that it has.
static void add_reasons(Study *study, const Trade *trade, int weight) {
    const Position *ending = &study->best->positions[trade->plies];
    const Color side = study->side;
    const MaterialEdge edge = material_edge_of(ending, side);
    const bool ahead = edge.men[PAWN] > 0;
    const Square outside = find_outside_passer(ending, side);
    const Square guarded = find_protected_passer(ending, side);
    Claim claim = claim_make(CLAIM_PAWN_ENDING, side, SECTION_PLAN, weight);
    claim.after = variation_start(study->best, trade->plies);
    if (outside != NO_SQUARE) {
        claim.details.variant = ahead ? "ahead_outside_passer" : "outside_passer";
        claim_add_man(&claim, ending, outside);
    } else if (guarded != NO_SQUARE) {
        claim.details.variant = ahead ? "ahead_protected_passer" : "protected_passer";
        claim_add_man(&claim, ending, guarded);
    } else if (has_more_active_king(ending, side)) {
        claim.details.variant = ahead ? "ahead_active_king" : "active_king";
        claim_add_man(&claim, ending, position_king(ending, side));
        claim_add_man(&claim, ending, position_king(ending, study->opponent));
    } else if (ahead) {
        claim.details.variant = "ahead";
    } else {
        return;
    }
    claim_set_material(&claim, edge);
    claim_cover(&claim, FACT_MATERIAL, 0);
    claim_cover(&claim, FACT_KIND, CLAIM_ACTIVE_KING);
    if (claim.man_count > 0) {
        claim_cover(&claim, FACT_MAN, claim.men[0].square);
    }
    claim.needs = (Fact){FACT_KIND, CLAIM_SIMPLIFICATION};
    study_add(study, &claim);
}

static bool saves_the_game(const Study *study) {
    return study->line_count > 1 &&
           variation_centipawns(&study->lines[1], study->side) <= -SAVING_GAP_CP;
}

// Keeping the pieces on may leave an edge too large to call a draw, and yet far from a sure win.
static void add_only_trade(Study *study, int weight) {
    const Move move = study->best->line.moves[0];
    if (study->line_count > 1 &&
        variation_centipawns(&study->lines[1], study->side) > DOUBTFUL_WIN_CP) {
        return;
    }
    const Variation *next = probe_without(study, NULL, move, PROBE_DEEP);
    if (!next || variation_centipawns(next, study->side) > DOUBTFUL_WIN_CP) {
        return;
    }
    const Claim *plain = claim_list_find(&study->claims, CLAIM_ONLY_MOVE);
    if (plain && !claim_is_variant(plain, "only_win")) {
        return;
    }
    Claim claim = claim_make(CLAIM_ONLY_MOVE, study->side, SECTION_PLAN, weight);
    claim.stage = STAGE_CLOSING;
    claim.details.variant = plain ? "only_trade_wins" : "only_trade_is_sure";
    claim.line = line_of_move(move);
    claim_add_alternative(&claim, next->line.moves[0]);
    claim_set_score(&claim, next->score, study->side);
    claim_cover(&claim, FACT_OTHER_MOVES, 0);
    claim_cover(&claim, FACT_MOVE_PURPOSE, next->line.moves[0]);
    for (int i = 1; i < study->line_count; i++) {
        claim_cover(&claim, FACT_MOVE_PURPOSE, study->lines[i].line.moves[0]);
    }
    claim.needs = (Fact){FACT_KIND, CLAIM_SIMPLIFICATION};
    study_add(study, &claim);
}

static const char *verdict_variant(const Study *study, const Trade *trade, Result result) {
    const Position *position = study->position;
    if (result != RESULT_WIN) {
        return "draws_by_simplifying";
    }
    const MaterialEdge change =
        material_edge_between(position, &study->best->positions[trade->plies], study->side);
    if (!position_officers(position, study->side) ||
        !position_officers(position, study->opponent) || material_edge_points(change) < -1) {
        return "wins_by_simplifying";
    }
    return bitboard_count(board_all_officers(position)) >= MANY_OFFICERS ? "wins_by_trading_all"
                                                                         : "wins_by_trading";
}

static void add_trade(Study *study, const Trade *trade, Result result) {
    static const char *const PLAIN[] = {"lost", "drawn", "won"};
    static const char *const CORNERED[] = {"lost", "cornered_drawn", "cornered_won"};
    const Variation *best = study->best;
    const bool matters = result == RESULT_WIN || (result == RESULT_DRAW && saves_the_game(study));
    const bool cornered = trade->cornered_ply > 0 && result != RESULT_LOSS;
    const int lighter = matters || trade->plies == 1 ? RECAPTURE_WEIGHT : LEVEL_TRADE_WEIGHT;
    const int weight = result == RESULT_WIN && trade->forced ? WINNING_TRADE_WEIGHT : lighter;
    Claim claim = claim_about_best_move(study, CLAIM_SIMPLIFICATION,
                                        (cornered ? CORNERED : PLAIN)[result], weight);
    const int shown = cornered ? trade->cornered_ply : 0;
    claim.after = variation_start(best, shown);
    claim.line = line_slice(&best->line, shown, trade->plies);
    if (cornered) {
        const Position *position = &best->positions[shown];
        const Square offered = move_to(best->line.moves[shown - 1]);
        claim_add_men(&claim, position, position_officers(position, study->opponent));
        claim_add_man(&claim, position, offered);
        claim_add_square(&claim, claim.men[0].square);
    }
    claim_add_move_arrow(&claim, ARROW_MOVE, best->line.moves[shown]);
    claim_cover(&claim, FACT_KIND, CLAIM_SIMPLIFICATION);
    study_add(study, &claim);

    if (result == RESULT_WIN) {
        add_reasons(study, trade, weight - 1);
    }
    if (result == RESULT_WIN && trade->plies > 1) {
        add_only_trade(study, weight - 2);
    }
    if (matters && trade->forced && trade->plies > 1) {
        const Line line = variation_start(best, trade->plies);
        add_reasoned_verdict(study, study->side, verdict_variant(study, trade, result), &line);
    }
}

void detect_simplification(Study *study) {
    const Variation *best = study->best;
    const Result result = result_of(best, study->side);
    Trade trade;
    if (is_pawn_ending(study->position) || best->score.kind == SCORE_MATE ||
        result == RESULT_UNCLEAR || !find_trade(best, &trade) || wins_outright(study, &trade) ||
        (result == RESULT_LOSS && trade.plies > 2)) {
        return;
    }
    const Line line = variation_start(best, trade.plies);
    if (ending_result(study, &line, &best->positions[trade.plies]) == result) {
        add_trade(study, &trade, result);
    }
}

// An even capture of the last piece, and a way to take back; an empty line if there is none.
static Line last_piece_trade(const Position *position, Move capture) {
    const PieceType taker = piece_type(position->board[move_from(capture)]);
    const PieceType taken = position_captured_type(position, capture);
    Line line = {0};
    if (taker == PAWN || taker == KING || piece_type_points(taker) != piece_type_points(taken)) {
        return line;
    }
    Position next;
    position_play(position, capture, &next);
    MoveList replies;
    movegen_noisy(&next, &replies);
    for (int i = 0; i < replies.count; i++) {
        Position ending;
        position_play(&next, replies.moves[i], &ending);
        if (move_to(replies.moves[i]) == move_to(capture) && is_pawn_ending(&ending)) {
            line = (Line){.length = 2, .moves = {capture, replies.moves[i]}};
            break;
        }
    }
    return line;
}

static void consider_bad_trade(Study *study, const Line *trade) {
    const Standing standing = variation_standing(study->best, study->side);
    Position ending;
    line_replay(study->position, trade, &ending);
    const Result result = ending_result(study, trade, &ending);
    const bool loses = result == RESULT_LOSS && standing >= STANDING_SLIGHTLY_WORSE;
    if (!loses && !(result == RESULT_DRAW && standing >= STANDING_CLEARLY_BETTER)) {
        return;
    }
    Claim claim = claim_make(CLAIM_SIMPLIFICATION, study->side, SECTION_PLAN, BAD_TRADE_WEIGHT);
    claim.stage = STAGE_CLOSING;
    claim.details.variant = loses ? "avoid_lost" : "avoid_drawn";
    claim.line = *trade;
    claim_add_man(&claim, study->position, move_from(trade->moves[0]));
    claim_add_man(&claim, study->position, move_to(trade->moves[0]));
    claim_add_move_arrow(&claim, ARROW_THREAT, trade->moves[0]);
    claim_cover(&claim, FACT_MOVE_PURPOSE, trade->moves[0]);
    study_add(study, &claim);
}

void detect_bad_trade(Study *study) {
    if (study->best->score.kind == SCORE_MATE ||
        variation_standing(study->best, study->side) < STANDING_SLIGHTLY_WORSE) {
        return;
    }
    MoveList captures;
    movegen_noisy(study->position, &captures);
    for (int i = 0; i < captures.count; i++) {
        const Line trade = last_piece_trade(study->position, captures.moves[i]);
        if (trade.length > 0 && captures.moves[i] != study->best->line.moves[0]) {
            consider_bad_trade(study, &trade);
        }
    }
}
