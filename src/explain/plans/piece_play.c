// Finding better squares: outposts, journeys, blockades, scope and the king's walk in an ending.
#include "explain/plans/rules.h"

enum {
    JOURNEY_PLIES = 6,
    RETREAT_PLIES = 10,
    KING_WALK_STEPS = 4,
    SCOPE_GAIN = 3,
    CRAMPED_SCOPE = 3,
};

static bool is_quiet_piece_move(const MoveView *view) {
    return view->type != PAWN && view->type != KING && !view->captures;
}

static bool is_minor(PieceType type) {
    return type == KNIGHT || type == BISHOP;
}

static bool is_useful_outpost(const Position *position, Color side, Square square) {
    return bitboard_has(outpost_squares(position, side) & ~ROOK_FILES, square) &&
           position_pieces(position, color_opponent(side), PAWN);
}

static bool find_outpost(const MoveView *view, Claim *claim) {
    if (!is_minor(view->type) || !is_useful_outpost(view->after, view->side, view->to)) {
        return false;
    }
    const bool prime = view->type == KNIGHT && bitboard_has(own_half(view->opponent), view->to);
    *claim = purpose_make(view, CLAIM_IMPROVES_PIECE, "outpost",
                          prime ? MERIT_STRONG + MERIT_STEP : MERIT_GOOD + MERIT_STEP);
    claim_add_men(claim, view->before,
                  attacks_pawn(view->opponent, view->to) &
                      position_pieces(view->after, view->side, PAWN));
    return true;
}

// The ply at which the man takes a further quiet step of its own accord, or -1.
static int next_step(const Variation *line, int ply, int last) {
    const int next = next_move_of_man(line, ply, int_min(ply + FOLLOW_UP_PLIES, last));
    if (next < 0 || variation_captures(line, next) || variation_checks(line, next) ||
        line->positions[next].checkers ||
        board_winning_attacker(&line->positions[next], move_from(line->line.moves[next])) !=
            NO_SQUARE) {
        return -1;
    }
    return next;
}

// What makes the square reached at `ply` worth a journey, as a variant; NULL if nothing does.
static const char *journey_goal(const MoveView *view, int ply) {
    const Position *then = &view->line->positions[ply + 1];
    const Square goal = move_to(view->line->line.moves[ply]);
    if (goal == view->from || bitboard_has(board_reach(view->before, view->from), goal)) {
        return NULL;
    }
    if (is_minor(view->type) && is_useful_outpost(then, view->side, goal) &&
        is_useful_outpost(view->after, view->side, goal)) {
        return "outpost";
    }
    if (view->type == ROOK) {
        const int rank = square_relative_rank(view->side, view->to);
        if (rank != RANK_7 && square_relative_rank(view->side, goal) == RANK_7) {
            return "seventh";
        }
        const bool lifts = square_relative_rank(view->side, view->from) == RANK_1 &&
                           rank >= RANK_3 && rank <= RANK_5 &&
                           square_rank(goal) == square_rank(view->to);
        return lifts ? "lift" : NULL;
    }
    const bool forward =
        square_relative_rank(view->side, goal) >= square_relative_rank(view->side, view->from);
    const bool better = board_scope(then, goal) > board_scope(view->before, view->from) ||
                        board_centre_distance(goal) < board_centre_distance(view->from);
    // A knight or bishop that steps back can only be on its way somewhere.
    const bool regroups =
        is_minor(view->type) &&
        square_relative_rank(view->side, view->to) < square_relative_rank(view->side, view->from) &&
        board_centre_distance(goal) < board_centre_distance(view->to);
    return view->type != QUEEN && ((forward && better) || regroups) ? "square" : NULL;
}

// `steps` are the plies of the man's further moves, the last of which reaches the goal.
static Claim make_journey(const MoveView *view, const char *variant, const int *steps, int count) {
    const Move *moves = view->line->line.moves;
    Claim claim = purpose_make(view, CLAIM_REROUTES, variant, MERIT_GOOD + MERIT_STEP);
    claim_add_square(&claim, move_to(moves[steps[count - 1]]));
    purpose_extend(view, &claim, steps[count - 1]);
    for (int i = 0; i < count; i++) {
        claim_add_move_arrow(&claim, ARROW_MOVE, moves[steps[i]]);
        if (i < count - 1) {
            claim_add_square(&claim, move_to(moves[steps[i]]));
        }
    }
    return claim;
}

static bool find_journey(const MoveView *view, Claim *claim) {
    if (!is_quiet_piece_move(view)) {
        return false;
    }
    bool found = false;
    int steps[JOURNEY_PLIES / 2];
    int count = 0;
    const int last = view->ply + JOURNEY_PLIES;
    for (int ply = next_step(view->line, view->ply, last); ply >= 0;
         ply = next_step(view->line, ply, last)) {
        steps[count++] = ply;
        const char *variant = journey_goal(view, ply);
        if (!variant) {
            continue;
        }
        // A third step is worth mentioning only if it reaches an outpost.
        const Claim journey = make_journey(view, variant, steps, count);
        if (claim_is_variant(&journey, "outpost")) {
            *claim = journey;
            claim->weight = MERIT_STRONG + MERIT_STEP;
            return true;
        }
        if (count == 1) {
            *claim = journey;
            found = true;
        }
    }
    return found;
}

// The man leaves a square that another piece soon takes, or crosses with the very next move.
static bool find_clearing(const MoveView *view, Claim *claim) {
    const Variation *line = view->line;
    const int last = int_min(view->ply + FOLLOW_UP_PLIES, line->line.length - 1);
    if (view->captures || view->before->checkers || move_kind(view->move) == MOVE_CASTLING) {
        return false;
    }
    for (int ply = view->ply + 2; ply <= last; ply += 2) {
        const Move move = line->line.moves[ply];
        const Square piece = move_from(move);
        if (variation_captures(line, ply - 1) || variation_captures(line, ply)) {
            return false;
        }
        const bool crosses =
            ply == view->ply + 2 && bitboard_has(squares_between(piece, move_to(move)), view->from);
        // In an ending the king is a piece like any other, and often the one that needs a way out.
        const bool frees_king = piece == position_king(view->before, view->side) &&
                                move_to(move) == view->from && !view->before->by_type[QUEEN] &&
                                !board_is_middlegame(view->before);
        if ((frees_king || bitboard_has(position_officers(view->before, view->side), piece)) &&
            line->positions[ply].board[piece] == view->before->board[piece] &&
            (move_to(move) == view->from || crosses)) {
            *claim = purpose_make(view, CLAIM_MAKES_ROOM, NULL,
                                  (frees_king ? MERIT_GOOD : MERIT_FAIR) + MERIT_STEP);
            claim_add_man(claim, view->before, piece);
            claim_add_square(claim, move_to(move));
            claim_add_move_arrow(claim, ARROW_MOVE, move);
            purpose_extend(view, claim, ply);
            return true;
        }
    }
    return false;
}

// The man newly guards the advanced square to which a knight or bishop goes next.
static bool find_cover(const MoveView *view, Claim *claim) {
    const Variation *line = view->line;
    const int next = view->ply + 2;
    if (view->captures || view->type == KING || next >= line->line.length ||
        variation_captures(line, next - 1) || variation_captures(line, next)) {
        return false;
    }
    const Move move = line->line.moves[next];
    if (!bitboard_has(minor_pieces(view->before, view->side), move_from(move)) ||
        !bitboard_has(view->gained & (CENTRE_SQUARES | own_half(view->opponent)), move_to(move))) {
        return false;
    }
    *claim = purpose_make(view, CLAIM_MAKES_ROOM, "covers", MERIT_FAIR + MERIT_STEP);
    claim_add_man(claim, view->before, move_from(move));
    claim_add_square(claim, move_to(move));
    claim_add_move_arrow(claim, ARROW_MOVE, move);
    purpose_extend(view, claim, next);
    return true;
}

static bool bishop_drops_back(const MoveView *view) {
    const Variation *line = view->line;
    for (int ply = view->ply + 2; ply < int_min(view->ply + RETREAT_PLIES, line->line.length);
         ply += 2) {
        const Move move = line->line.moves[ply];
        if (move_to(move) == view->from &&
            piece_type(line->positions[ply].board[move_from(move)]) == BISHOP) {
            return true;
        }
    }
    return false;
}

// A pawn leaves a square to which a bishop later drops back. A rook's pawn that does so for a
// bishop on the fourth rank needs no line to show why.
static bool find_retreat_square(const MoveView *view, Claim *claim) {
    const Bitboard bishops = attacks_bishop(view->from, position_occupied(view->after)) &
                             position_pieces(view->after, view->side, BISHOP) &
                             squares_ahead(view->side, bitboard_rank(square_rank(view->from)));
    if (!move_view_is_push(view) || !bishops) {
        return false;
    }
    const bool used = bishop_drops_back(view);
    *claim = purpose_make(view, CLAIM_MAKES_ROOM, "retreat",
                          MERIT_GOOD + (used ? MERIT_STEP : -MERIT_STEP));
    claim_add_man(claim, view->before, bitboard_first(bishops));
    claim_add_square(claim, view->from);
    claim_add_arrow(claim, ARROW_MOVE, bitboard_first(bishops), view->from);
    return used || (square_relative(view->side, view->from) == A2 &&
                    square_relative(view->side, bitboard_first(bishops)) == C4);
}

static bool find_blockade(const MoveView *view, Claim *claim) {
    const Bitboard pawn = bitboard_forward(view->side, bitboard_of(view->to));
    const bool passed = pawn & pawns_passed(view->after, view->opponent);
    const bool isolated = pawn & pawns_isolated(view->after, view->opponent) & MIDDLE_FILES &
                          pawns_unopposed(view->after, view->opponent);
    if (view->type == PAWN || !(passed || (isolated && is_minor(view->type)))) {
        return false;
    }
    // A queen is wasted on the task, and a pawn that has not moved yet is no worry.
    const bool idle =
        view->type == QUEEN || (pawn & bitboard_relative_rank(view->opponent, RANK_2));
    *claim = purpose_make(view, CLAIM_BLOCKADES, passed ? "passer" : "isolated",
                          idle ? MERIT_FAIR + MERIT_STEP : MERIT_STRONG + 2 * MERIT_STEP);
    claim_add_man(claim, view->before, bitboard_first(pawn));
    return true;
}

static bool is_least_mobile(const Position *position, Color side, Square square) {
    const Bitboard others = position_officers(position, side) & ~bitboard_of(square);
    for (Bitboard rest = others; rest;) {
        if (board_scope(position, bitboard_pop(&rest)) <= board_scope(position, square)) {
            return false;
        }
    }
    return bitboard_has_several(others);
}

static bool find_scope(const MoveView *view, Claim *claim) {
    if (!is_quiet_piece_move(view)) {
        return false;
    }
    const int before = board_scope(view->before, view->from);
    const int after = board_scope(view->after, view->to);
    *claim = purpose_make(view, CLAIM_IMPROVES_PIECE, "scope", MERIT_FAIR - MERIT_STEP);
    claim_add_amount(claim, "squares_before", before);
    claim_add_amount(claim, "squares_after", after);
    if (before <= CRAMPED_SCOPE && is_least_mobile(view->before, view->side, view->from)) {
        claim->details.variant = "worst";
        claim->weight = MERIT_FAIR + MERIT_STEP + 1;
        return after > before + 1;
    }
    return after - before >= SCOPE_GAIN;
}

static bool find_central_post(const MoveView *view, Claim *claim) {
    if (!is_quiet_piece_move(view) || view->type == ROOK) {
        return false;
    }
    if (bitboard_has(CENTRE_SQUARES, view->to) && !bitboard_has(CENTRE_SQUARES, view->from)) {
        *claim = purpose_make(view, CLAIM_IMPROVES_PIECE, "centre", MERIT_FAIR + MERIT_STEP);
        return true;
    }
    const Bitboard centre = view->gained & CENTRE_SQUARES;
    if (view->type == KNIGHT && bitboard_has(ROOK_FILES, view->from)) {
        *claim = purpose_make(view, CLAIM_IMPROVES_PIECE, "from_rim", MERIT_FAIR + MERIT_STEP);
        return square_rank(view->to) != RANK_1 && square_rank(view->to) != RANK_8;
    }
    if (view->type == BISHOP && bitboard_has(LONG_DIAGONALS, view->to) &&
        !bitboard_has(LONG_DIAGONALS, view->from)) {
        *claim = purpose_make(view, CLAIM_IMPROVES_PIECE, "long_diagonal", MERIT_FAIR + MERIT_STEP);
        return centre != 0;
    }
    *claim = purpose_make(view, CLAIM_IMPROVES_PIECE, "eyes_centre", MERIT_FAINT - 1);
    claim_add_squares(claim, centre);
    return is_minor(view->type) && centre;
}

static bool find_bad_bishop_freed(const MoveView *view, Claim *claim) {
    if (view->type != BISHOP || view->captures) {
        return false;
    }
    const Bitboard pawns = bad_bishop_pawns(view->before, view->side, view->from);
    *claim = purpose_make(view, CLAIM_IMPROVES_PIECE, "bad_bishop", MERIT_GOOD + MERIT_STEP);
    claim_add_men(claim, view->before, pawns);
    return pawns && !(pawns & squares_ahead(view->side, bitboard_rank(square_rank(view->to))));
}

static bool find_king_activity(const MoveView *view, Claim *claim) {
    const Position *before = view->before;
    if (view->type != KING || view->captures || move_kind(view->move) == MOVE_CASTLING ||
        before->by_type[QUEEN] || board_is_middlegame(before)) {
        return false;
    }
    for (Bitboard passers = pawns_passed(before, WHITE) | pawns_passed(before, BLACK); passers;) {
        const Square passer = bitboard_pop(&passers);
        const int next = next_move_of_man(view->line, view->ply, view->ply + FOLLOW_UP_PLIES);
        const int distance = square_distance(view->to, passer);
        if (distance < square_distance(view->from, passer) && distance <= KING_WALK_STEPS &&
            next >= 0 &&
            square_distance(move_to(view->line->line.moves[next]), passer) < distance) {
            *claim = purpose_make(view, CLAIM_ACTIVATES_KING, "passer", MERIT_GOOD + MERIT_STEP);
            claim_add_man(claim, before, passer);
            return true;
        }
    }
    *claim = purpose_make(view, CLAIM_ACTIVATES_KING, "centre", MERIT_GOOD);
    if (board_centre_distance(view->to) < board_centre_distance(view->from)) {
        return true;
    }
    claim->weight = MERIT_FAIR;
    return square_rank(view->to) == square_rank(view->from) &&
           board_files_from_centre(view->to) < board_files_from_centre(view->from);
}

static const PurposeRule RULES[] = {
    {.find = find_outpost},
    {.find = find_journey},
    {.find = find_clearing},
    {.find = find_cover},
    {.find = find_retreat_square},
    {.find = find_blockade},
    {.find = find_scope, .groups = GROUP_MOBILITY | GROUP_PLACEMENT},
    {.find = find_central_post, .groups = GROUP_MOBILITY | GROUP_PLACEMENT | GROUP_PIECES},
    {.find = find_bad_bishop_freed, .groups = GROUP_MOBILITY | GROUP_PIECES},
    {.find = find_king_activity},
};

const PurposeRules PIECE_PLAY_RULES = {RULES, ARRAY_LENGTH(RULES)};
