#include "explain/tactics/themes.h"

#include <string.h>

#include "explain/board.h"
#include "explain/tactics/tactics.h"

static const char *const NAMES[CLAIM_KIND_COUNT] = {
    [CLAIM_MATE] = "mate",
    [CLAIM_HANGING_PIECE] = "hangingPiece",
    [CLAIM_FORK] = "fork",
    [CLAIM_PIN] = "pin",
    [CLAIM_SKEWER] = "skewer",
    [CLAIM_X_RAY] = "xRayAttack",
    [CLAIM_DISCOVERED_ATTACK] = "discoveredAttack",
    [CLAIM_DOUBLE_CHECK] = "doubleCheck",
    [CLAIM_CLEARANCE] = "clearance",
    [CLAIM_TRAPPED_PIECE] = "trappedPiece",
    [CLAIM_IN_BETWEEN_MOVE] = "intermezzo",
    [CLAIM_PROMOTION] = "promotion",
    [CLAIM_DEFLECTION] = "deflection",
    [CLAIM_OVERLOADING] = "deflection",
    [CLAIM_REMOVING_DEFENDER] = "capturingDefender",
    [CLAIM_INTERFERENCE] = "interference",
    [CLAIM_ATTRACTION] = "attraction",
    [CLAIM_SACRIFICE] = "sacrifice",
    [CLAIM_ZUGZWANG] = "zugzwang",
    [CLAIM_BACK_RANK_MATE] = "backRankMate",
    [CLAIM_SMOTHERED_MATE] = "smotheredMate",
    [CLAIM_ANASTASIA_MATE] = "anastasiaMate",
    [CLAIM_HOOK_MATE] = "hookMate",
    [CLAIM_ARABIAN_MATE] = "arabianMate",
    [CLAIM_BODEN_MATE] = "bodenMate",
    [CLAIM_DOUBLE_BISHOP_MATE] = "doubleBishopMate",
    [CLAIM_DOVETAIL_MATE] = "dovetailMate",
    [CLAIM_SWALLOWS_TAIL_MATE] = "swallowstailMate",
    [CLAIM_EPAULETTE_MATE] = "epauletteMate",
    [CLAIM_OPERA_MATE] = "operaMate",
};

static void insert(Themes *themes, const char *name) {
    int place = 0;
    while (place < themes->count && strcmp(themes->names[place], name) < 0) {
        place++;
    }
    if (themes->count == THEMES_CAPACITY ||
        (place < themes->count && strcmp(themes->names[place], name) == 0)) {
        return;
    }
    for (int i = themes->count++; i > place; i--) {
        themes->names[i] = themes->names[i - 1];
    }
    themes->names[place] = name;
}

static PieceType type_of_man(const Claim *claim, int index) {
    return piece_type(claim->men[index].piece);
}

static bool wins_a_man_or_promotes(const Claim *claim) {
    return !claim_is_variant(claim, "mate") && !claim_is_variant(claim, "sacrifice_mate");
}

// Two pieces are attacked, each dearer or loose, by a man that is no king and cannot be won.
static bool is_plain_fork(const Claim *claim, const Position *position) {
    const Square forker = claim->men[0].square;
    int targets = 0;
    for (int i = 1; i < claim->man_count; i++) {
        targets += type_of_man(claim, i) != PAWN &&
                   board_is_menaced(position, forker, claim->men[i].square);
    }
    for (Bitboard men = board_attackers(position, forker, position->side_to_move); men;) {
        if (board_is_menaced(position, bitboard_pop(&men), forker)) {
            return false;
        }
    }
    return targets >= 2 && type_of_man(claim, 0) != KING;
}

static bool only_own_men_shut_in(const Claim *claim, const Position *position) {
    for (int i = 2; i < claim->man_count; i++) {
        if (board_attackers(position, claim->men[i].square, claim->side)) {
            return false;
        }
    }
    return true;
}

// Whether the claim, which holds in `position`, is within Lichess's sense of its name.
static bool fits_theme(const Claim *claim, const Position *position) {
    switch (claim->kind) {
    case CLAIM_IN_BETWEEN_MOVE:
        return !claim_is_variant(claim, "desperado");
    case CLAIM_FORK:
        return is_plain_fork(claim, position);
    case CLAIM_BACK_RANK_MATE:
        return only_own_men_shut_in(claim, position);
    case CLAIM_PIN:
        return type_of_man(claim, 2) == KING;
    case CLAIM_SKEWER:
        return !claim_is_variant(claim, "either_falls");
    case CLAIM_DISCOVERED_ATTACK:
        return !claim_is_variant(claim, "two_attacks");
    case CLAIM_DEFLECTION:
        return wins_a_man_or_promotes(claim);
    case CLAIM_OVERLOADING: // only if the first capture is a sacrifice
        return wins_a_man_or_promotes(claim) && type_of_man(claim, 0) >= ROOK &&
               type_of_man(claim, 2) <= BISHOP;
    default:
        return true;
    }
}

void themes_add(Themes *themes, const Claim *claim, const Position *root) {
    static const char *const MATES_IN[] = {"mateIn1", "mateIn2", "mateIn3", "mateIn4", "mateIn5"};
    Position position;
    if (!NAMES[claim->kind] || tactic_is_declined(claim) ||
        !line_replay(root, &claim->after, &position) || !fits_theme(claim, &position)) {
        return;
    }
    insert(themes, NAMES[claim->kind]);
    if (claim->kind == CLAIM_MATE) {
        const int moves = (claim->line.length + 1) / 2;
        insert(themes, MATES_IN[int_min(moves, (int)ARRAY_LENGTH(MATES_IN)) - 1]);
    } else if (claim->kind == CLAIM_PROMOTION && type_of_man(claim, 0) != QUEEN) {
        insert(themes, "underPromotion");
    } else if (claim->kind == CLAIM_DISCOVERED_ATTACK && type_of_man(claim, 1) == KING) {
        insert(themes, "discoveredCheck");
    }
}
