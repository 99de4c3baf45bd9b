#include "explain/claim.h"

#include <string.h>

#include "chess/movegen.h"
#include "explain/lines.h"

const char *claim_kind_name(ClaimKind kind) {
    static const char *const NAMES[] = {
#define KIND(constant, name) name,
#include "explain/claim_kinds.def"
#undef KIND
    };
    return NAMES[kind];
}

const char *section_name(Section section) {
    static const char *const NAMES[] = {"advantage", "plan", "expected_outcome"};
    return NAMES[section];
}

const char *arrow_kind_name(ArrowKind kind) {
    static const char *const NAMES[] = {"move", "threat", "attack", "defence"};
    return NAMES[kind];
}

Claim claim_make(ClaimKind kind, Color side, Section section, int weight) {
    return (Claim){
        .kind = kind,
        .side = side,
        .section = section,
        .weight = weight,
        .stage = STAGE_BODY,
        .lowest_level = LEVEL_BEGINNER,
        .highest_level = LEVEL_EXPERT,
    };
}

// A sentence that lists only some of its men may be false, so overflow spoils the claim.
static bool has_room(Claim *claim, int count, int capacity) {
    claim->overflowed |= count >= capacity;
    return count < capacity;
}

void claim_add_man(Claim *claim, const Position *position, Square square) {
    if (has_room(claim, claim->man_count, CLAIM_MAX_MEN)) {
        claim->men[claim->man_count++] = (Man){position->board[square], square};
    }
}

void claim_add_men(Claim *claim, const Position *position, Bitboard squares) {
    for (int type = KING; type >= PAWN; type--) {
        for (int file = FILE_A; file <= FILE_H; file++) {
            Bitboard men = squares & position->by_type[type] & bitboard_file(file);
            while (men) {
                claim_add_man(claim, position, bitboard_pop(&men));
            }
        }
    }
}

void claim_add_square(Claim *claim, Square square) {
    if (has_room(claim, claim->square_count, CLAIM_MAX_SQUARES)) {
        claim->squares[claim->square_count++] = square;
    }
}

void claim_add_squares(Claim *claim, Bitboard squares) {
    for (int file = FILE_A; file <= FILE_H; file++) {
        Bitboard on_file = squares & bitboard_file(file);
        while (on_file) {
            claim_add_square(claim, bitboard_pop(&on_file));
        }
    }
}

void claim_add_arrow(Claim *claim, ArrowKind kind, Square from, Square to) {
    // Arrows only illustrate, so those that do not fit can go.
    if (claim->arrow_count < CLAIM_MAX_ARROWS && from != to) {
        claim->arrows[claim->arrow_count++] = (Arrow){kind, from, to};
    }
}

void claim_add_move_arrow(Claim *claim, ArrowKind kind, Move move) {
    claim_add_arrow(claim, kind, move_from(move), move_destination(move));
}

void claim_add_amount(Claim *claim, const char *name, int value) {
    ClaimDetails *details = &claim->details;
    if (has_room(claim, details->amount_count, CLAIM_MAX_AMOUNTS)) {
        details->amounts[details->amount_count++] = (Amount){name, value};
    }
}

void claim_add_alternative(Claim *claim, Move move) {
    ClaimDetails *details = &claim->details;
    if (has_room(claim, details->alternative_count, CLAIM_MAX_ALTERNATIVES)) {
        details->alternatives[details->alternative_count++] = move;
    }
}

void claim_set_material(Claim *claim, MaterialEdge material) {
    claim->details.has_material = true;
    claim->details.material = material;
}

void claim_set_score(Claim *claim, Score score, Color side) {
    claim->details.has_score = true;
    claim->details.score = side == WHITE ? score : score_flip(score);
}

void claim_cover(Claim *claim, FactTopic topic, int subject) {
    if (has_room(claim, claim->cover_count, CLAIM_MAX_FACTS)) {
        claim->covers[claim->cover_count++] = (Fact){topic, subject};
    }
}

bool claim_covers(const Claim *claim, Fact fact) {
    for (int i = 0; i < claim->cover_count; i++) {
        if (claim->covers[i].topic == fact.topic && claim->covers[i].subject == fact.subject) {
            return true;
        }
    }
    return false;
}

bool claim_is_variant(const Claim *claim, const char *variant) {
    const char *own = claim->details.variant;
    return own && variant ? strcmp(own, variant) == 0 : own == variant;
}

bool claim_has_alternative(const Claim *claim, Move move) {
    for (int i = 0; i < claim->details.alternative_count; i++) {
        if (claim->details.alternatives[i] == move) {
            return true;
        }
    }
    return false;
}

bool claim_can_be_continued(const Claim *claim) {
    enum {
        SHORT_LINE_PLIES = 3
    };
    const bool advises = claim->role == ROLE_ADVISED || claim->role == ROLE_BEST_TRY;
    const bool takes =
        claim->line.length == 1 && claim_covers(claim, (Fact){FACT_GAIN, claim->side});
    return claim->stage == STAGE_LEAD && claim->line.length <= SHORT_LINE_PLIES &&
           (advises || takes);
}

bool claim_is_verdict(const Claim *claim) {
    return claim->section == SECTION_ADVANTAGE && claim->stage == STAGE_SETTING;
}

bool claim_is_feature(const Claim *claim) {
    return claim->section == SECTION_ADVANTAGE &&
           (claim->kind >= CLAIM_PASSED_PAWN || claim->kind == CLAIM_STRUCTURE);
}

int claim_points(const Claim *claim) {
    return claim->details.has_material ? material_edge_points(claim->details.material) : 0;
}

const Amount *claim_find_amount(const Claim *claim, const char *name) {
    for (int i = 0; i < claim->details.amount_count; i++) {
        if (strcmp(claim->details.amounts[i].name, name) == 0) {
            return &claim->details.amounts[i];
        }
    }
    return NULL;
}

static bool is_square(Square square) {
    return square >= A1 && square <= H8;
}

static bool men_are_in_place(const Claim *claim, const Position *position) {
    for (int i = 0; i < claim->man_count; i++) {
        const Man *man = &claim->men[i];
        if (!is_square(man->square) || man->piece == NO_PIECE ||
            position->board[man->square] != man->piece) {
            return false;
        }
    }
    return true;
}

static bool marks_are_on_the_board(const Claim *claim) {
    for (int i = 0; i < claim->square_count; i++) {
        if (!is_square(claim->squares[i])) {
            return false;
        }
    }
    for (int i = 0; i < claim->arrow_count; i++) {
        if (!is_square(claim->arrows[i].from) || !is_square(claim->arrows[i].to)) {
            return false;
        }
    }
    return true;
}

bool claim_check(const Claim *claim, const Position *root) {
    Position position;
    Position end;
    if (claim->overflowed || !line_replay(root, &claim->after, &position) ||
        !line_replay(&position, &claim->line, &end)) {
        return false;
    }
    for (int i = 0; i < claim->details.alternative_count; i++) {
        if (!move_is_legal(&position, claim->details.alternatives[i])) {
            return false;
        }
    }
    return men_are_in_place(claim, &position) && marks_are_on_the_board(claim);
}

void claim_list_add(ClaimList *list, const Claim *claim) {
    if (list->count < CLAIM_LIST_CAPACITY) {
        list->claims[list->count++] = *claim;
        return;
    }
    Claim *lightest = &list->claims[0];
    for (int i = 1; i < list->count; i++) {
        if (list->claims[i].weight <= lightest->weight) {
            lightest = &list->claims[i];
        }
    }
    if (lightest->weight < claim->weight) {
        *lightest = *claim;
    }
}

const Claim *claim_list_find(const ClaimList *list, ClaimKind kind) {
    const Claim *found = NULL;
    for (int i = 0; i < list->count; i++) {
        const Claim *claim = &list->claims[i];
        if (claim->kind == kind && (!found || claim->weight > found->weight)) {
            found = claim;
        }
    }
    return found;
}

void claims_sort(Claim *claims, int *keys, int count) {
    for (int i = 1; i < count; i++) {
        const Claim claim = claims[i];
        const int key = keys[i];
        int place = i;
        for (; place > 0 && keys[place - 1] > key; place--) {
            claims[place] = claims[place - 1];
            keys[place] = keys[place - 1];
        }
        claims[place] = claim;
        keys[place] = key;
    }
}

void claims_sort_by_weight(Claim *claims, int count) {
    int keys[CLAIM_LIST_CAPACITY];
    for (int i = 0; i < count; i++) {
        keys[i] = -claims[i].weight;
    }
    claims_sort(claims, keys, count);
}
