#include "coach/fault.h"

#include <string.h>

enum {
    MOST_THAT_A_PAWN_EXPLAINS_CP = 400,
    SHORT_MATE = 3, // moves
};

static const FaultWords WORDS[FAULT_COUNT] = {
    [FAULT_HUNG_MAN] = {"hung_piece", "Leaving a piece or pawn to be taken",
                        "Before you move, check what can be captured afterwards."},
    [FAULT_IGNORED_THREAT] = {"ignored_threat", "Overlooking a threat",
                              "After each move of your opponent, ask what it threatens."},
    [FAULT_ALLOWED_MATE] = {"allowed_mate", "Allowing mate",
                            "Before you move, look at every check that your opponent would have."},
    [FAULT_ALLOWED_FORK] = {"allowed_fork", "Allowing a fork or double attack",
                            "Keep your pieces defended, and watch squares that reach two of them."},
    [FAULT_ALLOWED_PIN] = {"allowed_pin", "Losing to a pin or skewer",
                           "Notice what stands on one line with your king or queen."},
    [FAULT_ALLOWED_DISCOVERY] = {"allowed_discovery", "Allowing a discovered attack",
                                 "Look through enemy pieces to the ones behind them."},
    [FAULT_ALLOWED_TRAP] = {"allowed_trap", "Getting a piece trapped",
                            "Before a piece goes forward, find its way back."},
    [FAULT_ALLOWED_REMOVAL] = {"allowed_removal", "Relying on a defender that can be removed",
                               "Ask whether your defender can be taken or lured away."},
    [FAULT_LOST_MATERIAL] = {"lost_material", "Losing material in a sequence",
                             "Follow captures and checks to the end before you move."},
    [FAULT_MISSED_CAPTURE] = {"missed_capture", "Missing a capture that wins material",
                              "On every move, list what you can take."},
    [FAULT_MISSED_MATE] = {"missed_mate", "Missing a mate",
                           "When the enemy king is short of squares, try every check."},
    [FAULT_MISSED_FORK] =
        {"missed_fork", "Missing a fork or double attack",
         "Find the undefended enemy pieces, then a move that attacks two things."},
    [FAULT_MISSED_PIN] = {"missed_pin", "Missing a pin or skewer",
                          "Notice what stands on one line with the enemy king or queen."},
    [FAULT_MISSED_DISCOVERY] = {"missed_discovery", "Missing a discovered attack",
                                "When one of your pieces masks another, try each of its moves."},
    [FAULT_MISSED_TRAP] = {"missed_trap", "Missing the chance to trap a piece",
                           "Count the safe squares of enemy pieces that have come forward."},
    [FAULT_MISSED_REMOVAL] = {"missed_removal", "Missing the removal of a defender",
                              "Find what holds the enemy position together, and attack that."},
    [FAULT_MISSED_MATERIAL] = {"missed_material", "Missing a sequence that wins material",
                               "Look at checks, captures and threats before quiet moves."},
    [FAULT_OTHER] = {"other", "Other errors (no tactic found)", ""},
};

static const struct {
    ClaimKind kind;
    Fault allowed;
    Fault missed;
} TACTICS[] = {
    {CLAIM_FORK, FAULT_ALLOWED_FORK, FAULT_MISSED_FORK},
    {CLAIM_DOUBLE_ATTACK, FAULT_ALLOWED_FORK, FAULT_MISSED_FORK},
    {CLAIM_PIN, FAULT_ALLOWED_PIN, FAULT_MISSED_PIN},
    {CLAIM_SKEWER, FAULT_ALLOWED_PIN, FAULT_MISSED_PIN},
    {CLAIM_DISCOVERED_ATTACK, FAULT_ALLOWED_DISCOVERY, FAULT_MISSED_DISCOVERY},
    {CLAIM_DOUBLE_CHECK, FAULT_ALLOWED_DISCOVERY, FAULT_MISSED_DISCOVERY},
    {CLAIM_TRAPPED_PIECE, FAULT_ALLOWED_TRAP, FAULT_MISSED_TRAP},
    {CLAIM_REMOVING_DEFENDER, FAULT_ALLOWED_REMOVAL, FAULT_MISSED_REMOVAL},
    {CLAIM_DEFLECTION, FAULT_ALLOWED_REMOVAL, FAULT_MISSED_REMOVAL},
    {CLAIM_OVERLOADING, FAULT_ALLOWED_REMOVAL, FAULT_MISSED_REMOVAL},
};

// The fault that the first named tactic of `side` makes of the move, or else FAULT_OTHER.
static Fault tactic_of(const ReviewedMove *move, Color side) {
    for (int i = 0; i < move->claim_count; i++) {
        for (size_t t = 0; move->claims[i].side == side && t < ARRAY_LENGTH(TACTICS); t++) {
            if (move->claims[i].kind == TACTICS[t].kind) {
                return side == reviewed_move_side(move) ? TACTICS[t].missed : TACTICS[t].allowed;
            }
        }
    }
    return FAULT_OTHER;
}

static bool ignores_threat(const ReviewedMove *move) {
    for (int i = 0; i < move->claim_count; i++) {
        if (move->claims[i].kind == CLAIM_ALLOWS &&
            claim_is_variant(&move->claims[i], "ignores_threat")) {
            return true;
        }
    }
    return false;
}

// Whether the claim's line only takes a man, with at most the recaptures on that square.
static bool is_one_capture(const Claim *claim, const Position *root) {
    Position position = *root;
    for (int i = 0; i < claim->after.length; i++) {
        const Position before = position;
        position_play(&before, claim->after.moves[i], &position);
    }
    if (claim->line.length == 0 || !position_is_capture(&position, claim->line.moves[0])) {
        return false;
    }
    for (int i = 1; i < claim->line.length; i++) {
        if (move_to(claim->line.moves[i]) != move_to(claim->line.moves[0])) {
            return false;
        }
    }
    return true;
}

static Fault allowed_fault(const ReviewedMove *move, const Claim *refutation) {
    if (claim_find_amount(refutation, "mate_in")) {
        return FAULT_ALLOWED_MATE;
    }
    const Fault tactic = tactic_of(move, refutation->side);
    if (tactic != FAULT_OTHER || !refutation->details.has_material) {
        return tactic;
    }
    if (ignores_threat(move)) {
        return FAULT_IGNORED_THREAT;
    }
    return is_one_capture(refutation, &move->position) ? FAULT_HUNG_MAN : FAULT_LOST_MATERIAL;
}

static Fault missed_fault(const ReviewedMove *move, const Claim *effect) {
    if (claim_find_amount(effect, "mate_in")) {
        return FAULT_MISSED_MATE;
    }
    const Fault tactic = tactic_of(move, effect->side);
    if (tactic != FAULT_OTHER) {
        return tactic;
    }
    return is_one_capture(effect, &move->position) ? FAULT_MISSED_CAPTURE : FAULT_MISSED_MATERIAL;
}

// Whether the claim says that the best move mates or wins material.
static bool tells_missed_gain(const ReviewedMove *move, const Claim *claim) {
    const int points =
        claim->details.has_material ? material_edge_points(claim->details.material) : 0;
    const int cost =
        score_limited_centipawns(move->best.score) - score_limited_centipawns(move->played.score);
    const bool gains = points > 1 || (points == 1 && cost <= MOST_THAT_A_PAWN_EXPLAINS_CP);
    return claim->kind == CLAIM_MOVE_EFFECT && claim->side == reviewed_move_side(move) &&
           claim->after.length == 0 && claim->line.length > 0 &&
           claim->line.moves[0] != move->move && (gains || claim_find_amount(claim, "mate_in"));
}

static bool gives_mate(Score score) {
    return score.kind == SCORE_MATE && score.amount > 0;
}

Fault fault_of(const ReviewedMove *move) {
    // A short mate matters more than whatever the move also loses.
    if (gives_mate(move->best.score) && move->best.score.amount <= SHORT_MATE &&
        !gives_mate(move->played.score)) {
        return FAULT_MISSED_MATE;
    }
    for (int i = 0; i < move->claim_count; i++) {
        const Claim *claim = &move->claims[i];
        if (claim->kind == CLAIM_REFUTATION && claim->side != reviewed_move_side(move)) {
            return allowed_fault(move, claim);
        }
        if (tells_missed_gain(move, claim)) {
            return missed_fault(move, claim);
        }
    }
    return FAULT_OTHER;
}

const FaultWords *fault_words(Fault fault) {
    return &WORDS[fault];
}

Fault fault_named(const char *name) {
    for (Fault fault = 0; name && fault < FAULT_OTHER; fault++) {
        if (strcmp(WORDS[fault].name, name) == 0) {
            return fault;
        }
    }
    return FAULT_OTHER;
}
