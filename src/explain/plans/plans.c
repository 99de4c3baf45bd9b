#include "explain/plans/plans.h"

#include "explain/board.h"
#include "explain/detectors/detectors.h"
#include "explain/plans/horizon.h"
#include "explain/plans/move_view.h"
#include "explain/plans/purposes.h"

enum {
    INTEREST_PER_LINE = 12,
    INTEREST_PER_PLY = 2,
    LEAST_INTEREST = 24,
    LEAST_INTEREST_OF_CHOICE = 18,
    UNSHARED_INTEREST = 26,
    // The opponent's lesser ideas gain no weight from being in several lines.
    TELLING_INTEREST = 32,
    OWN_PLAN_WEIGHT = WEIGHT_FEATURE + 4,
    OPPONENTS_PLAN_WEIGHT = WEIGHT_FEATURE - 1,
};

// What must already be true, so that the reader can see the idea on the board.
typedef enum Footing {
    FOOTING_MEN,       // the men stand where the claim has them
    FOOTING_FILE,      // also, the file has the same pawns, and no own rook unless they double
    FOOTING_PAWNS,     // also, the files of the second man and beside it have the same pawns
    FOOTING_OUTPOST,   // also, the goal is an outpost
    FOOTING_PASSER,    // also, the pawn is passed
    FOOTING_EDGE,      // also, the side stands clearly better
    FOOTING_MATERIAL,  // also, the side has more material
    FOOTING_ALL_PAWNS, // also, each file has as many pawns of each side
    FOOTING_KING_WING, // also, the goal is on the wing of the enemy king
} Footing;

// The purposes that make a plan. The plan keeps the purpose's men, squares and arrows.
typedef struct Idea {
    ClaimKind kind;
    const char *purpose;
    const char *variant;
    int interest;
    Footing footing;
} Idea;

static const Idea IDEAS[] = {
    {CLAIM_PAWN_BREAK, "undermines", "undermine", 44, FOOTING_MEN},
    {CLAIM_PAWN_BREAK, "centre", "break", 42, FOOTING_MEN},
    {CLAIM_PAWN_BREAK, "king_cover", "open_king", 42, FOOTING_MEN},
    {CLAIM_PAWN_BREAK, NULL, "break", 32, FOOTING_MEN},
    {CLAIM_PAWN_BREAK, "advance", "advance", 36, FOOTING_MEN},
    {CLAIM_PAWN_ADVANCE, "centre", "centre", 32, FOOTING_MEN},
    {CLAIM_PAWN_ADVANCE, "storm", "storm", 38, FOOTING_MEN},
    {CLAIM_PAWN_ADVANCE, "passer", "passer", 40, FOOTING_PASSER},
    {CLAIM_PAWN_ADVANCE, "far_passer", "passer", 44, FOOTING_PASSER},
    {CLAIM_PAWN_ADVANCE, "kingside_space", "kingside_space", 8, FOOTING_MEN},
    {CLAIM_PAWN_ADVANCE, "queenside_space", "queenside_space", 8, FOOTING_MEN},
    {CLAIM_PAWN_ADVANCE, "kingside_majority", "majority", 32, FOOTING_ALL_PAWNS},
    {CLAIM_PAWN_ADVANCE, "queenside_majority", "majority", 32, FOOTING_ALL_PAWNS},
    {CLAIM_REROUTES, "outpost", "outpost_route", 50, FOOTING_OUTPOST},
    {CLAIM_REROUTES, "square", "route", 20, FOOTING_MEN},
    {CLAIM_REROUTES, "lift", "rook_lift", 32, FOOTING_KING_WING},
    {CLAIM_IMPROVES_PIECE, "bad_bishop", "free_bishop", 36, FOOTING_MEN},
    {CLAIM_OFFERS_TRADE, "ahead", "simplify", 34, FOOTING_MATERIAL},
    {CLAIM_OFFERS_TRADE, "bad_bishop", "trade_bad_bishop", 38, FOOTING_ALL_PAWNS},
    {CLAIM_PRESSURE, "adds_attacker", "pressure", 25, FOOTING_MEN},
    {CLAIM_IMPROVES_PIECE, "outpost", "outpost", 42, FOOTING_OUTPOST},
    {CLAIM_IMPROVES_PIECE, "worst", "activate", 22, FOOTING_MEN},
    {CLAIM_TAKES_FILE, "open", "open_file", 30, FOOTING_FILE},
    {CLAIM_TAKES_FILE, "contests", "contest_file", 26, FOOTING_FILE},
    {CLAIM_TAKES_FILE, "half_open", "half_open_file", 24, FOOTING_FILE},
    {CLAIM_TAKES_FILE, "doubles", "double_rooks", 34, FOOTING_FILE},
    {CLAIM_TAKES_FILE, "seventh", "seventh", 40, FOOTING_MEN},
    {CLAIM_BLOCKADES, "passer", "blockade", 36, FOOTING_MEN},
    {CLAIM_BLOCKADES, "isolated", "blockade", 36, FOOTING_MEN},
    {CLAIM_PRESSURE, "isolated_pawn", "weak_pawn", 30, FOOTING_PAWNS},
    {CLAIM_PRESSURE, "backward_pawn", "weak_pawn", 30, FOOTING_PAWNS},
    {CLAIM_PRESSURE, "hunts_bishop", "hunt_bishop", 34, FOOTING_MEN},
    {CLAIM_KING_ATTACK, "joins", "attack", 32, FOOTING_EDGE},
    {CLAIM_ACTIVATES_KING, "centre", "king", 14, FOOTING_MEN},
    {CLAIM_OPENS_DIAGONAL, "fianchetto", "fianchetto", 22, FOOTING_MEN},
    {CLAIM_DEVELOPS, "fianchetto", "long_diagonal", 18, FOOTING_MEN},
};

// Castling short is routine, so only a beginner is told of it.
static const Idea CASTLE_SHORT = {CLAIM_CASTLES, NULL, "castle_short", 28, FOOTING_MEN};
static const Idea CASTLE_LONG = {CLAIM_CASTLES, NULL, "castle_long", 40, FOOTING_MEN};

static const Idea *idea_of(const Claim *purpose, Level level) {
    if (purpose->kind == CLAIM_CASTLES) {
        if (!castling_is_kingside(purpose->line.moves[0])) {
            return &CASTLE_LONG;
        }
        return level == LEVEL_BEGINNER ? &CASTLE_SHORT : NULL;
    }
    for (size_t i = 0; i < ARRAY_LENGTH(IDEAS); i++) {
        if (IDEAS[i].kind == purpose->kind && claim_is_variant(purpose, IDEAS[i].purpose)) {
            return &IDEAS[i];
        }
    }
    return NULL;
}

static bool has_same_pawns(const Position *a, const Position *b, Bitboard area) {
    return !((position_pieces(a, WHITE, PAWN) ^ position_pieces(b, WHITE, PAWN)) & area) &&
           !((position_pieces(a, BLACK, PAWN) ^ position_pieces(b, BLACK, PAWN)) & area);
}

static bool has_same_pawn_files(const Position *a, const Position *b, Color color) {
    for (int file = FILE_A; file <= FILE_H; file++) {
        if (bitboard_count(position_pieces(a, color, PAWN) & bitboard_file(file)) !=
            bitboard_count(position_pieces(b, color, PAWN) & bitboard_file(file))) {
            return false;
        }
    }
    return true;
}

static bool repeats_majority(const Study *study, const Claim *purpose) {
    const Claim *structure = claim_list_find(&study->claims, CLAIM_STRUCTURE);
    const Claim *advance = claim_list_find(&study->claims, CLAIM_PAWN_ADVANCE);
    return purpose->kind == CLAIM_PAWN_ADVANCE &&
           ((structure && claim_is_variant(structure, "majorities")) ||
            (advance && claim_is_variant(advance, purpose->details.variant)));
}

static bool has_footing(const Study *study, const Claim *purpose, Footing footing,
                        const Position *then) {
    const Position *root = study->position;
    const Position *next = &study->best->positions[1];
    for (int i = 0; i < purpose->man_count; i++) {
        const Man *man = &purpose->men[i];
        if (root->board[man->square] != man->piece || next->board[man->square] != man->piece) {
            return false;
        }
    }
    switch (footing) {
    case FOOTING_FILE: {
        const Bitboard file = board_file_of(purpose->squares[0]);
        const bool is_held = file & position_pieces(root, purpose->side, ROOK);
        return has_same_pawns(root, then, file) &&
               (!is_held || claim_is_variant(purpose, "doubles"));
    }
    case FOOTING_PAWNS: {
        const Bitboard file = board_file_of(purpose->men[1].square);
        return has_same_pawns(root, then, file | squares_beside(file));
    }
    case FOOTING_OUTPOST:
        return !bitboard_has(outpost_squares(root, purpose->side), purpose->men[0].square) &&
               bitboard_has(outpost_squares(root, purpose->side) &
                                outpost_squares(next, purpose->side),
                            purpose->squares[purpose->kind == CLAIM_REROUTES ? 1 : 0]);
    case FOOTING_PASSER:
        return bitboard_has(board_telling_passers(root, purpose->side) &
                                pawns_passed(next, purpose->side),
                            purpose->men[0].square);
    case FOOTING_EDGE:
        return variation_standing(study->best, purpose->side) >= STANDING_CLEARLY_BETTER;
    case FOOTING_MATERIAL:
        return material_lead(root, purpose->side) > 0;
    case FOOTING_ALL_PAWNS:
        return !repeats_majority(study, purpose) && has_same_pawn_files(root, then, WHITE) &&
               has_same_pawn_files(root, then, BLACK);
    case FOOTING_KING_WING:
        return bitboard_has(board_king_wing(root, color_opponent(purpose->side)),
                            purpose->squares[1]);
    default:
        return true;
    }
}

static bool names_man_on(const Claim *claim, Square square) {
    for (int i = 0; i < claim->man_count; i++) {
        if (claim->men[i].square == square) {
            return true;
        }
    }
    return false;
}

static bool claim_shows(const Claim *claim, Move move) {
    if (claim->kind == CLAIM_EQUAL_MOVES) {
        return claim_has_alternative(claim, move);
    }
    if (claim->role == ROLE_EQUAL) {
        return claim->line.moves[claim->line.length - 1] == move; // what the other choice prepares
    }
    if (claim->weight < OPPONENTS_PLAN_WEIGHT || claim->is_aside) {
        return false;
    }
    if (claim_is_variant(claim, "development")) {
        return names_man_on(claim, move_from(move)) && line_contains(&claim->line, move);
    }
    const bool tells_way =
        claim->kind == CLAIM_MATERIAL || claim->kind == CLAIM_PROSPECT || claim->role == ROLE_REPLY;
    return (tells_way && line_contains(&claim->after, move)) ||
           (claim->section == SECTION_PLAN && claim->kind != CLAIM_BEST_MOVE &&
            claim->kind != CLAIM_TEMPTING_MOVE && line_contains(&claim->line, move));
}

bool plan_is_named(const Study *study, Move move) {
    for (int i = 0; i < study->claims.count; i++) {
        if (claim_shows(&study->claims.claims[i], move)) {
            return true;
        }
    }
    return false;
}

// A move that a side is driven to, or that trades or checks, is no part of its plan.
static bool is_free_choice(const Variation *line, int ply) {
    const Position *position = &line->positions[ply];
    const Square from = move_from(line->line.moves[ply]);
    const PieceType type = piece_type(position->board[from]);
    const Color enemy = color_opponent(position->side_to_move);
    if (position->checkers || variation_captures(line, ply) || variation_checks(line, ply)) {
        return false;
    }
    const Bitboard equals = type == PAWN ? position->by_type[PAWN] : minor_pieces(position, enemy);
    const bool harried = board_attackers(position, from, enemy) & equals;
    return type == KING || (!harried && board_winning_attacker(position, from) == NO_SQUARE);
}

// Whether the move is the answer to what the best move is said to threaten.
static bool answers_threat(const Study *study, const Variation *line, int ply) {
    return line == study->best && ply == 1 && claim_list_find(&study->claims, CLAIM_CREATES_THREAT);
}

// Whether the man's next move takes it back to where it came from.
static bool is_taken_back(const Variation *line, int ply) {
    const int next = next_move_of_man(line, ply, ply + FOLLOW_UP_PLIES);
    return next >= 0 && move_to(line->line.moves[next]) == move_from(line->line.moves[ply]);
}

// One line's way with a piece or a king is too often one shuffle among many. A route to no
// particular square has to start soon, and a second line has to follow it to its end.
static bool may_be_shuffle(const Study *study, const Claim *purpose, const Idea *idea, int ply) {
    const Line *moves = &purpose->line;
    const bool is_shared = plan_support(study, purpose->side, moves->moves[0]) > 1;
    if (idea->kind != CLAIM_REROUTES || idea->footing != FOOTING_MEN) {
        return !is_shared && idea->interest < UNSHARED_INTEREST;
    }
    return !is_shared || ply > FOLLOW_UP_PLIES ||
           plan_support(study, purpose->side, moves->moves[moves->length - 1]) < 2;
}

// Whether a rook on the purpose's square would face its pawn now, and not only later in the line.
static bool faces_pawn_now(const Study *study, const Claim *purpose) {
    return purpose->man_count > 1 &&
           !(squares_between(purpose->squares[0], purpose->men[1].square) &
             position_occupied(study->position));
}

static Claim make_plan(const Study *study, const Claim *purpose, const Idea *idea, int support) {
    const bool own = purpose->side == study->side;
    Claim plan = *purpose;
    plan.kind = CLAIM_PLAN;
    plan.details.variant = idea->variant;
    plan.stage = STAGE_OUTLOOK;
    plan.weight = own ? OWN_PLAN_WEIGHT : OPPONENTS_PLAN_WEIGHT;
    if (own || idea->interest >= TELLING_INTEREST) {
        plan.weight += int_min(support - 1, 2);
    }
    if (claim_is_variant(purpose, "half_open") && !faces_pawn_now(study, purpose)) {
        plan.man_count = 1;
    }
    claim_add_amount(&plan, "lines", support);
    if (idea->footing == FOOTING_OUTPOST || idea->footing == FOOTING_PASSER ||
        idea->kind == CLAIM_ACTIVATES_KING) {
        claim_cover(&plan, FACT_MAN, plan.men[0].square);
    }
    return plan;
}

// The interest of the most telling idea in `line`, if that is more than `most`; else `most`.
static int find_in_line(const Study *study, const Variation *line, Color side, int most,
                        Claim *plan) {
    const int horizon = plan_horizon(line);
    for (int ply = side == study->side ? 2 : 1; ply < horizon; ply += 2) {
        const Move move = line->line.moves[ply];
        const int support = plan_support(study, side, move);
        if ((support < 2 && ply >= UNSHARED_PLIES) || !is_free_choice(line, ply) ||
            answers_threat(study, line, ply) || is_taken_back(line, ply) ||
            plan_is_named(study, move)) {
            continue;
        }
        Purposes purposes;
        purposes_find(study, line, ply, &purposes);
        for (int i = 0; i < purposes.count; i++) {
            const Claim *purpose = &purposes.claims[i];
            const Idea *idea = idea_of(purpose, study->level);
            if (!idea || purpose->weight < MERIT_FAIR ||
                !has_footing(study, purpose, idea->footing, &line->positions[ply])) {
                continue;
            }
            if (may_be_shuffle(study, purpose, idea, ply)) {
                continue;
            }
            const int interest =
                idea->interest + (support - 1) * INTEREST_PER_LINE - ply * INTEREST_PER_PLY;
            if (interest > most) {
                most = interest;
                *plan = make_plan(study, purpose, idea, support);
            }
        }
    }
    return most;
}

// Where no one move stands out, neither does its line, and the plan is all that there is to tell.
bool plan_find(const Study *study, Color side, Claim *plan) {
    const Claim *namer = best_move_namer(study);
    const bool chooses = side == study->side && namer && claim_is_variant(namer, "free_choice");
    const int least = chooses ? LEAST_INTEREST_OF_CHOICE : LEAST_INTEREST;
    int most = find_in_line(study, study->best, side, least - 1, plan);
    for (int i = 1; chooses && i < study->line_count; i++) {
        if (claim_has_alternative(namer, study->lines[i].line.moves[0])) {
            most = find_in_line(study, &study->lines[i], side, most, plan);
        }
    }
    return most >= least;
}

// Two or more moves by which `side` brings out its minor pieces and castles.
static bool find_development(const Study *study, Color side, Claim *plan) {
    const Variation *best = study->best;
    const Position *root = study->position;
    const int first = side == study->side ? 2 : 1;
    *plan = claim_make(CLAIM_PLAN, side, SECTION_PLAN,
                       side == study->side ? OWN_PLAN_WEIGHT : OPPONENTS_PLAN_WEIGHT);
    plan->details.variant = "development";
    plan->stage = STAGE_OUTLOOK;
    plan->after = variation_path(best, first);
    Bitboard waiting = minors_at_home(root, side) | position_pieces(root, side, KING);
    for (int ply = 0; ply < plan_horizon(best); ply++) {
        const Move move = best->line.moves[ply];
        const bool castles = move_kind(move) == MOVE_CASTLING;
        const bool develops = piece_type(root->board[move_from(move)]) != KING;
        if (ply >= first && bitboard_has(waiting, move_from(move)) && (castles || develops) &&
            is_free_choice(best, ply) && !plan_is_named(study, move)) {
            plan->line = line_slice(&best->line, first, ply + 1);
            claim_add_man(plan, root, move_from(move));
            claim_add_square(plan, move_destination(move));
            claim_add_move_arrow(plan, ARROW_MOVE, move);
        }
        waiting &= ~(bitboard_of(move_from(move)) | bitboard_of(move_to(move)));
    }
    return plan->man_count > 1;
}

static bool has_standard_plan(const Study *study, Color side) {
    for (int i = 0; i < study->claims.count; i++) {
        const Claim *claim = &study->claims.claims[i];
        if (claim->kind == CLAIM_STANDARD_PLAN && claim->side == side && claim->after.length > 0 &&
            study->level >= claim->lowest_level) {
            return true;
        }
    }
    return false;
}

// That both sides develop, castle or walk their kings goes without saying.
static bool repeats_plan(const Study *study, const Claim *plan) {
    const bool routine =
        piece_type(plan->men[0].piece) == KING || claim_is_variant(plan, "development");
    for (int i = 0; i < study->claims.count; i++) {
        const Claim *said = &study->claims.claims[i];
        if (said->kind != CLAIM_PLAN) {
            continue;
        }
        const bool own = said->side == plan->side;
        if (claim_is_variant(said, plan->details.variant)
                ? routine || own
                : own && said->men[0].piece == plan->men[0].piece &&
                      piece_type(plan->men[0].piece) != PAWN) {
            return true;
        }
    }
    return false;
}

static void add_plan(Study *study, Claim *plan) {
    if (!repeats_plan(study, plan)) {
        plan->needs = (Fact){FACT_BEST_MOVE, 0};
        study_add(study, plan);
    }
}

// A side gets a second plan only if several lines agree on it.
static void add_plans_of(Study *study, Color side) {
    Claim plan;
    if (!has_standard_plan(study, side)) {
        if (!plan_find(study, side, &plan) && !find_development(study, side, &plan)) {
            return;
        }
        add_plan(study, &plan);
    }
    if (plan_find(study, side, &plan) && plan_support(study, side, plan.line.moves[0]) > 1) {
        plan.weight =
            int_min(plan.weight, side == study->side ? OWN_PLAN_WEIGHT - 1 : WEIGHT_FEATURE);
        add_plan(study, &plan);
    }
}

void detect_plans(Study *study) {
    const Color sides[] = {study->side, study->opponent};
    for (size_t i = 0; i < ARRAY_LENGTH(sides) && !plan_is_idle(study); i++) {
        if (variation_standing(study->best, sides[i]) != STANDING_LOST) {
            add_plans_of(study, sides[i]);
        }
    }
}
