// A slider that works through an enemy man: pins, skewers and x-rays.
#include "chess/exchange.h"
#include "explain/tactics/motifs.h"

enum {
    FALL_WITHIN_PLIES = 4,
};

// Three men on one line with nothing between them. The last two are the enemy's.
typedef struct Lineup {
    Square slider;
    Square front;
    Square rear;
} Lineup;

typedef void (*LineupVisitor)(Combination *combination, int ply, Lineup lineup);

// Visits those that stand once the move at `ply` has been played.
static void for_each_lineup(Combination *combination, int ply, LineupVisitor visit) {
    const Position *position = &combination->positions[ply + 1];
    const Bitboard enemies = position->by_color[combination->enemy];
    for (Bitboard sliders = board_sliders(position, combination->side); sliders;) {
        const Square slider = bitboard_pop(&sliders);
        for (Bitboard fronts = board_reach(position, slider) & enemies; fronts;) {
            const Square front = bitboard_pop(&fronts);
            const Square rear = board_man_behind(position, slider, front);
            if (rear != NO_SQUARE && bitboard_has(enemies, rear)) {
                visit(combination, ply, (Lineup){slider, front, rear});
            }
        }
    }
}

static Claim lineup_claim(const Combination *combination, ClaimKind kind, int ply, Lineup lineup,
                          const char *variant) {
    const Position *position = &combination->positions[ply + 1];
    Claim claim = combination_claim_after(combination, kind, ply);
    claim.details.variant = variant;
    claim_add_man(&claim, position, lineup.slider);
    claim_add_man(&claim, position, lineup.front);
    claim_add_man(&claim, position, lineup.rear);
    claim_add_arrow(&claim, ARROW_ATTACK, lineup.slider, lineup.rear);
    return claim;
}

// Whether a slider of the side already had the two men lined up from this direction.
static bool stood_before(const Combination *combination, int ply, Lineup lineup) {
    const Position *before = &combination->positions[ply];
    const Bitboard sliders = board_attackers(before, lineup.front, combination->side) &
                             board_sliders(before, combination->side);
    for (Bitboard rest = sliders; rest;) {
        if (board_man_behind(before, bitboard_pop(&rest), lineup.front) == lineup.rear) {
            return true;
        }
    }
    return false;
}

static bool is_absolute(const Position *position, Lineup pin) {
    return board_type(position, pin.rear) == KING;
}

// Whether the pinned man is won on the line of the pin, or leaves it and so loses the one behind.
static bool pin_wins_a_man(const Combination *combination, int ply, Lineup pin) {
    const Position *position = &combination->positions[ply + 1];
    if (board_type(position, pin.front) == PAWN) {
        return false;
    }
    const int fall = combination_fall_of(combination, ply + 1, pin.front);
    if (fall != NO_PLY) {
        const Square square = move_to(combination_move(combination, fall));
        const bool profits = combination_exchange(combination, fall) > 0 &&
                             (square != pin.slider ||
                              board_worth(position, pin.front) > board_worth(position, pin.slider));
        if (profits && bitboard_has(line_through(pin.slider, pin.rear), square)) {
            return true;
        }
    }
    return combination_takes(combination, ply + 2, pin.rear) &&
           move_from(combination_move(combination, ply + 1)) == pin.front &&
           move_from(combination_move(combination, ply + 2)) == pin.slider &&
           combination_exchange(combination, ply + 2) > combination_taken(combination, ply + 1);
}

// Whether taking on `square` is legal and looks safe, but loses more behind the pinned man.
static bool capture_exposes_rear(const Combination *combination, int ply, Lineup pin,
                                 Square square) {
    const Position *position = &combination->positions[ply + 1];
    const Move capture = board_move(position, pin.front, square);
    if (capture == MOVE_NONE || !exchange_at_least(position, capture, EXCHANGE_PAWN)) {
        return false;
    }
    Position next;
    position_play(position, capture, &next);
    const Move punishment = board_move(&next, pin.slider, pin.rear);
    const int cost = board_worth(position, square) - combination_taken(combination, ply);
    return punishment != MOVE_NONE &&
           exchange_at_least(&next, punishment, EXCHANGE_PAWN * (int_max(cost, 0) + 1));
}

// Whether only the pin keeps the pinned man from winning the side's man on `square`.
static bool pin_stops_capture(const Combination *combination, int ply, Lineup pin, Square square) {
    const Position *position = &combination->positions[ply + 1];
    if (!bitboard_has(board_reach(position, pin.front), square) ||
        bitboard_has(line_through(pin.slider, pin.rear), square) ||
        board_type(position, square) == KING || position->checkers & ~bitboard_of(square)) {
        return false;
    }
    if (!is_absolute(position, pin)) {
        return capture_exposes_rear(combination, ply, pin, square);
    }
    const bool just_moved = square == move_destination(combination_move(combination, ply));
    return board_is_menaced(position, pin.front, square) ||
           (just_moved && (combination_mates(combination, ply) ||
                           board_worth(position, pin.front) == board_worth(position, square)));
}

// The square on which the pinned man would stop a mate, or NO_SQUARE.
static Square denied_block(const Combination *combination, int ply, Lineup pin) {
    const Position *position = &combination->positions[ply + 1];
    if (!is_absolute(position, pin) || bitboard_has_several(position->checkers) ||
        board_type(position, pin.front) == PAWN || !combination_mates(combination, ply)) {
        return NO_SQUARE;
    }
    const Bitboard blocks = squares_between(bitboard_first(position->checkers), pin.rear) &
                            board_reach(position, pin.front);
    return blocks ? bitboard_first(blocks) : NO_SQUARE;
}

static void add_pin(Combination *combination, int ply, Lineup pin, const char *variant,
                    Square square) {
    Claim claim = lineup_claim(combination, CLAIM_PIN, ply, pin, variant);
    claim_add_square(&claim, square);
    combination_add(combination, &claim);
}

static void judge_pin(Combination *combination, int ply, Lineup pin) {
    const Position *position = &combination->positions[ply + 1];
    if (board_worth(position, pin.rear) <= board_worth(position, pin.front) ||
        !board_is_menaced(position, pin.slider, pin.rear) ||
        combination_has(combination, CLAIM_PIN, (Man){position->board[pin.front], pin.front})) {
        return;
    }
    const Square moved = move_destination(combination_move(combination, ply));
    // A cheaper pinner in the place of the old one makes a new threat.
    const bool is_new =
        !stood_before(combination, ply, pin) ||
        (moved == pin.slider && board_worth(position, moved) < board_worth(position, pin.front) &&
         !bitboard_has(line_through(pin.front, pin.rear),
                       move_from(combination_move(combination, ply))));
    const bool attacks =
        moved != pin.slider && bitboard_has(board_reach(position, moved), pin.front);
    const Square block = denied_block(combination, ply, pin);
    if ((is_new || attacks) && pin_wins_a_man(combination, ply, pin)) {
        const char *made = moved == pin.slider ? "new" : "uncovered";
        add_pin(combination, ply, pin, is_new ? made : "attacked", pin.front);
    } else if (pin_stops_capture(combination, ply, pin, moved) &&
               (!combination_is_taken(combination, ply) || !is_absolute(position, pin))) {
        add_pin(combination, ply, pin, is_absolute(position, pin) ? "cannot_take" : "dare_not_take",
                moved);
    } else if (block != NO_SQUARE) {
        add_pin(combination, ply, pin, "cannot_block", block);
    }
}

void find_pins(Combination *combination, int ply) {
    // A puzzle may stop at the pin, since the rest is plain, so its proof may lie further on.
    Combination longer = *combination;
    if (combination->request->plies > 0 && ply + 1 == combination->length) {
        longer.length = int_min(ply + 1 + FALL_WITHIN_PLIES, combination->variation->line.length);
    }
    for_each_lineup(&longer, ply, judge_pin);
}

static bool slider_wins(const Combination *combination, int ply, Lineup skewer, Square victim) {
    const int fall = combination_fall_of(combination, ply + 1, victim);
    return fall != NO_PLY && fall <= ply + FALL_WITHIN_PLIES &&
           combination_move(combination, fall) == move_make(skewer.slider, victim, MOVE_NORMAL) &&
           combination_stays(combination, skewer.slider, ply + 1, fall) &&
           combination_exchange(combination, fall) > 0 && !combination_mates(combination, fall);
}

static void judge_skewer(Combination *combination, int ply, Lineup skewer) {
    const Position *position = &combination->positions[ply + 1];
    const int margin = board_worth(position, skewer.front) - board_worth(position, skewer.rear);
    const bool is_new = skewer.slider == move_destination(combination_move(combination, ply));
    const char *variant = NULL;
    if (margin > 0 && slider_wins(combination, ply, skewer, skewer.rear)) {
        variant = is_new ? "new" : "standing";
    } else if (margin >= 0 && is_new && board_type(position, skewer.rear) != PAWN &&
               board_worth(position, skewer.rear) > board_worth(position, skewer.slider) &&
               (slider_wins(combination, ply, skewer, skewer.front) ||
                slider_wins(combination, ply, skewer, skewer.rear))) {
        variant = "either_falls";
    }
    if (variant) {
        Claim claim = lineup_claim(combination, CLAIM_SKEWER, ply, skewer, variant);
        claim_add_square(&claim, skewer.rear);
        combination_add(combination, &claim);
    }
}

void find_skewer(Combination *combination, int ply) {
    for_each_lineup(combination, ply, judge_skewer);
}

void find_x_ray(Combination *combination, int ply) {
    const Position *position = &combination->positions[ply + 1];
    const Square square = move_destination(combination_move(combination, ply));
    if (!combination_is_taken(combination, ply) ||
        !combination_takes(combination, ply + 2, square)) {
        return;
    }
    const Square screen = move_from(combination_move(combination, ply + 1));
    const Square slider = move_from(combination_move(combination, ply + 2));
    if (board_type(position, screen) == KING ||
        !bitboard_has(squares_between(slider, square), screen)) {
        return;
    }
    Claim claim = combination_claim_after(combination, CLAIM_X_RAY, ply);
    claim_add_man(&claim, position, slider);
    claim_add_man(&claim, position, screen);
    claim_add_man(&claim, position, square);
    claim_add_square(&claim, square);
    claim_add_arrow(&claim, ARROW_DEFENCE, slider, square);
    combination_add(combination, &claim);
}
