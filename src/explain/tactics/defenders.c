// Ways to take a guard off its post: drive it away, overload it, capture it or cut its line. Each
// is proved by the side's next move, which uses the square that was guarded.
#include "chess/exchange.h"
#include "chess/movegen.h"
#include "explain/tactics/motifs.h"

typedef enum Duty {
    DUTY_NONE,
    DUTY_MAN,
    DUTY_MATE,
    DUTY_PROMOTION,
} Duty;

// Whether the side's next capture had to be prepared. A dearer man can be taken even while it is
// guarded.
static bool guard_mattered(const Combination *combination, int ply) {
    const Position *before = &combination->positions[ply];
    const Move next = combination_move(combination, ply + 2);
    const int taken = combination_taken(combination, ply + 2);
    if (move_kind(next) == MOVE_PROMOTION || combination_mates(combination, ply + 2)) {
        return true;
    }
    return taken <= board_worth(&combination->positions[ply + 2], move_from(next)) &&
           !(move_is_legal(before, next) && exchange_at_least(before, next, taken * EXCHANGE_PAWN));
}

// What a guard of the square that the side goes to next would have prevented.
static Duty duty_at_next_move(const Combination *combination, int ply) {
    const Move next = combination_move(combination, ply + 2);
    const Square square = move_to(next);
    if (next == MOVE_NONE || move_kind(next) == MOVE_CASTLING ||
        move_kind(next) == MOVE_EN_PASSANT ||
        !combination_stays(combination, square, ply, ply + 2)) {
        return DUTY_NONE;
    }
    if (combination_taken(combination, ply + 2) > 0) {
        return guard_mattered(combination, ply) ? DUTY_MAN : DUTY_NONE;
    }
    if (move_kind(next) == MOVE_PROMOTION) {
        return DUTY_PROMOTION;
    }
    return combination_mates(combination, ply + 2) ? DUTY_MATE : DUTY_NONE;
}

// Adds the square of the duty, the man on it if there is one, and the arrow from the guard.
static void add_duty(const Combination *combination, int ply, Claim *claim, Square guard) {
    const Position *position = &combination->positions[ply];
    const Move next = combination_move(combination, ply + 2);
    if (position->board[move_to(next)] != NO_PIECE) {
        claim_add_man(claim, position, move_to(next));
    }
    claim_add_square(claim, move_to(next));
    claim_add_arrow(claim, ARROW_DEFENCE, guard, move_to(next));
    claim_add_move_arrow(claim, ARROW_THREAT, next);
}

static const char *duty_variant(Duty duty) {
    static const char *const VARIANTS[] = {NULL, "man", "mate", "promotion"};
    return VARIANTS[duty];
}

// A rook or queen on a pawn's file guards the queening square through the pawn.
static bool guards(const Position *position, Square guard, Move next) {
    const Bitboard occupied = position_occupied(position) & ~bitboard_of(move_from(next));
    return bitboard_has(attacks_of(position->board[guard], guard, occupied), move_to(next));
}

static void add_overloading(Combination *combination, int ply, Square guard, Duty duty) {
    const Position *before = &combination->positions[ply];
    const Move move = combination_move(combination, ply);
    Claim claim = combination_claim_before(combination, CLAIM_OVERLOADING, ply);
    claim.details.variant = duty_variant(duty);
    claim_add_man(&claim, before, move_from(move));
    claim_add_man(&claim, before, guard);
    claim_add_man(&claim, before, move_to(move));
    add_duty(combination, ply, &claim, guard);
    claim_add_arrow(&claim, ARROW_DEFENCE, guard, move_to(move));
    combination_add(combination, &claim);
}

static void add_deflection(Combination *combination, int ply, Square guard, Duty duty) {
    static const char *const SACRIFICES[] = {NULL, "sacrifice_man", "sacrifice_mate",
                                             "sacrifice_promotion"};
    const Position *position = &combination->positions[ply + 1];
    Claim claim = combination_claim_after(combination, CLAIM_DEFLECTION, ply);
    claim.details.variant =
        sacrifices_mover(combination, ply) ? SACRIFICES[duty] : duty_variant(duty);
    claim_add_man(&claim, position, move_destination(combination_move(combination, ply)));
    claim_add_man(&claim, position, guard);
    add_duty(combination, ply, &claim, guard);
    combination_add(combination, &claim);
}

void find_deflection(Combination *combination, int ply) {
    const Duty duty = duty_at_next_move(combination, ply);
    if (duty == DUTY_NONE) {
        return;
    }
    const Position *before = &combination->positions[ply];
    const Position *position = &combination->positions[ply + 1];
    const Move move = combination_move(combination, ply);
    const Move reply = combination_move(combination, ply + 1);
    const Move next = combination_move(combination, ply + 2);
    const Square guard = move_from(reply);
    const bool taken = combination_is_taken(combination, ply);
    if ((!taken && !position->checkers) || !guards(position, guard, next) ||
        guards(&combination->positions[ply + 2], move_destination(reply), next) ||
        // A king that is chased to its death was guarding nothing but itself.
        (duty == DUTY_MATE && board_type(position, guard) == KING)) {
        return;
    }
    if (combination_taken(combination, ply) < piece_type_points(KNIGHT)) {
        add_deflection(combination, ply, guard, duty);
    } else if (taken && guards(before, guard, next) &&
               bitboard_has(board_reach(before, guard), move_to(move))) {
        add_overloading(combination, ply, guard, duty);
    }
}

void find_removed_defender(Combination *combination, int ply) {
    const Position *before = &combination->positions[ply];
    const Move move = combination_move(combination, ply);
    const Move next = combination_move(combination, ply + 2);
    const Duty duty = duty_at_next_move(combination, ply);
    if (duty == DUTY_NONE || combination_taken(combination, ply) == 0 ||
        move_kind(move) == MOVE_EN_PASSANT || move_from(next) == move_to(move) ||
        !bitboard_has(board_reach(before, move_to(move)), move_to(next)) ||
        // A guard that could be had for nothing is simply won.
        !combination_is_taken(combination, ply) ||
        (combination_exchange(combination, ply + 2) <= 0 &&
         !combination_mates(combination, ply + 2))) {
        return;
    }
    Claim claim = combination_claim_before(combination, CLAIM_REMOVING_DEFENDER, ply);
    claim.details.variant = duty_variant(duty);
    claim_add_man(&claim, before, move_from(move));
    claim_add_man(&claim, before, move_to(move));
    add_duty(combination, ply, &claim, move_to(move));
    claim_add_amount(&claim, "defenders",
                     bitboard_count(board_attackers(before, move_to(next), combination->enemy)));
    combination_add(combination, &claim);
}

// The enemy slider whose guard of the side's next target is cut by the move at `cut`, or NO_SQUARE.
static Square severed_guard(const Combination *combination, int ply, int cut) {
    const Square target = move_to(combination_move(combination, ply + 2));
    const Square blocker = move_destination(combination_move(combination, cut));
    const Position *before = &combination->positions[cut];
    Bitboard sliders = board_attackers(before, target, combination->enemy) &
                       board_sliders(before, combination->enemy);
    while (sliders) {
        const Square slider = bitboard_pop(&sliders);
        if (bitboard_has(squares_between(slider, target), blocker) &&
            combination_stays(combination, slider, ply, ply + 2)) {
            return slider;
        }
    }
    return NO_SQUARE;
}

void find_interference(Combination *combination, int ply) {
    const Duty duty = duty_at_next_move(combination, ply);
    const Move next = combination_move(combination, ply + 2);
    if (duty == DUTY_NONE ||
        board_attackers(&combination->positions[ply + 3], move_to(next), combination->enemy) &
            ~combination->positions[ply + 3].by_type[KING]) {
        return;
    }
    for (int cut = ply; cut <= ply + 1; cut++) {
        const Square guard = severed_guard(combination, ply, cut);
        const bool king_moves = board_type(&combination->positions[cut],
                                           move_from(combination_move(combination, cut))) == KING;
        // A king that is chased to its death gets in nobody's way.
        const bool forced = cut == ply || (combination->positions[cut].checkers &&
                                           (!king_moves || duty == DUTY_MAN));
        if (guard == NO_SQUARE || !forced) {
            continue;
        }
        const Position *position = &combination->positions[cut + 1];
        Claim claim = combination_claim_after(combination, CLAIM_INTERFERENCE, cut);
        claim.details.variant = cut == ply ? NULL : "forced";
        claim_add_man(&claim, position, move_destination(combination_move(combination, cut)));
        claim_add_man(&claim, position, guard);
        add_duty(combination, ply, &claim, guard);
        combination_add(combination, &claim);
        return;
    }
}
