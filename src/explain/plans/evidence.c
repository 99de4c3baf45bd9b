#include "explain/plans/evidence.h"

#include "chess/exchange.h"
#include "chess/movegen.h"
#include "explain/board.h"
#include "explain/plans/move_view.h"
#include "explain/probe.h"

enum {
    // What a move makes possible, or rules out, shows within so many plies.
    EVIDENCE_PLIES = 6,
    EQUAL_LINE_GAP_CP = 10,
    // A line that is this far behind shows what the move spares its side.
    WEAKER_LINE_GAP_CP = 20,
    // What a move that is this far behind does too is not what makes the other good.
    CLEARLY_WEAKER_GAP_CP = 50,
    // The turn alone is worth about this much.
    TEMPO_CP = 35,
    // With a free move, the prepared attack would gain this much.
    PREPARED_ATTACK_CP = 130,
    PREPARED_ATTACK_MERIT = MERIT_PLAIN - MERIT_STEP,
    BORNE_OUT_BONUS = 2 * MERIT_STEP,
    SHARED_PENALTY = 2 * MERIT_STEP,
    IDLE_MERIT = MERIT_FAIR - MERIT_STEP,
};

typedef enum Finding {
    FINDING_UNTESTED,
    FINDING_BORNE_OUT,
    FINDING_URGENT,   // it rules out the very move that the opponent wants most
    FINDING_HARMLESS, // it rules out what equal moves allow, and are none the worse for
    FINDING_IDLE,
} Finding;

// Whether the move at `ply` of a line is one that the purpose is about.
typedef bool (*Witness)(const Claim *purpose, const Variation *line, int ply);

typedef struct Lines {
    const Variation *lines[ANALYSIS_MAX_LINES + 1];
    int count;
} Lines;

static int lead_over(const Study *study, const Variation *line, const Variation *other) {
    return variation_centipawns(line, study->side) - variation_centipawns(other, study->side);
}

// What happens without the move: after a weaker one, or a pass that costs something.
static Lines lines_without(Study *study, const Variation *line) {
    Lines without = {0};
    for (int i = 0; i < study->line_count; i++) {
        if (lead_over(study, line, &study->lines[i]) >= WEAKER_LINE_GAP_CP) {
            without.lines[without.count++] = &study->lines[i];
        }
    }
    const Variation *passed = probe_pass(study, NULL, PROBE_NORMAL);
    if (passed && lead_over(study, line, passed) >= TEMPO_CP) {
        without.lines[without.count++] = passed;
    }
    return without;
}

static Lines lines_beside(const Study *study, const Variation *line) {
    Lines others = {0};
    for (int i = 0; i < study->line_count; i++) {
        if (&study->lines[i] != line) {
            others.lines[others.count++] = &study->lines[i];
        }
    }
    return others;
}

// What happens with it: in its own line and, for the best move, if the opponent lets it be.
static Lines lines_with(Study *study, const Variation *line) {
    Lines with = {.lines = {line}, .count = 1};
    const Line path = variation_start(line, 1);
    const Variation *passed = line == study->best ? probe_pass(study, &path, PROBE_NORMAL) : NULL;
    if (passed) {
        with.lines[with.count++] = passed;
    }
    return with;
}

static Finding look_for(Witness witness, const Claim *purpose, Lines lines, Color mover) {
    for (int i = 0; i < lines.count; i++) {
        const Variation *line = lines.lines[i];
        const int end = int_min(EVIDENCE_PLIES, line->line.length);
        for (int ply = line->side == mover ? 0 : 1; ply < end; ply += 2) {
            if (witness(purpose, line, ply)) {
                return FINDING_BORNE_OUT;
            }
        }
    }
    return FINDING_IDLE;
}

static bool enters_square(const Claim *purpose, const Variation *line, int ply) {
    const Move move = line->line.moves[ply];
    bool named = false;
    for (int i = 1; i < purpose->man_count; i++) {
        named |= purpose->men[i].square == move_from(move);
    }
    return named && move_to(move) == purpose->squares[purpose->square_count > 1 ? 1 : 0];
}

static bool goes_for_man(const Claim *purpose, const Variation *line, int ply) {
    const Man man = purpose->men[1];
    const Position *before = &line->positions[ply];
    const Color side = before->side_to_move;
    return before->board[man.square] == man.piece &&
           (move_to(line->line.moves[ply]) == man.square ||
            bitboard_count(board_attackers(&line->positions[ply + 1], man.square, side)) >
                bitboard_count(board_attackers(before, man.square, side)));
}

static bool takes_diagonal(const Claim *purpose, const Variation *line, int ply) {
    const Move move = line->line.moves[ply];
    const Square bishop = purpose->men[1].square;
    return move_from(move) == bishop &&
           bitboard_has(line_through(bishop, purpose->men[0].square), move_to(move));
}

static bool moves_on(const Claim *purpose, const Variation *line, int ply) {
    return move_from(line->line.moves[ply]) == purpose->squares[0];
}

static bool gains_wing_space(const Claim *purpose) {
    return claim_is_variant(purpose, "kingside_space") ||
           claim_is_variant(purpose, "queenside_space");
}

// That a bishop or a pawn moves on shows that the purpose is real, but not that it is the reason.
static Finding at_best_untested(Finding finding) {
    return finding == FINDING_IDLE ? FINDING_IDLE : FINDING_UNTESTED;
}

// Whether a move that does as well gets by without it.
static bool is_needless(const Study *study, const Variation *line, const Claim *purpose) {
    for (int i = 0; i < study->line_count; i++) {
        const Variation *other = &study->lines[i];
        if (other != line && lead_over(study, line, other) <= EQUAL_LINE_GAP_CP) {
            Purposes others;
            purposes_find(study, other, 0, &others);
            if (!purposes_include(&others, purpose)) {
                return true;
            }
        }
    }
    return false;
}

static Finding test_restraint(Study *study, const Variation *line, const Claim *purpose) {
    const Color enemy = study->opponent;
    if (look_for(enters_square, purpose, lines_without(study, line), enemy) != FINDING_IDLE) {
        if (is_needless(study, line, purpose)) {
            return FINDING_HARMLESS;
        }
        const Variation *passed = probe_pass(study, NULL, PROBE_NORMAL);
        const bool is_wish = passed && passed->line.length > 0 && enters_square(purpose, passed, 0);
        return is_wish ? FINDING_URGENT : FINDING_BORNE_OUT;
    }
    const Finding elsewhere = look_for(enters_square, purpose, lines_beside(study, line), enemy);
    return elsewhere == FINDING_IDLE ? FINDING_IDLE : FINDING_HARMLESS;
}

static Finding test_purpose(Study *study, const Variation *line, const Claim *purpose) {
    // A pawn that steps into a check is put there to block it.
    if (study->position->checkers && piece_type(purpose->men[0].piece) == PAWN &&
        !variation_captures(line, 0) && purpose->kind != CLAIM_KING_CARE &&
        purpose->kind != CLAIM_PRESSURE) {
        return FINDING_IDLE;
    }
    switch (purpose->kind) {
    case CLAIM_RESTRAINS:
        if (claim_is_variant(purpose, "for_bishop") || claim_is_variant(purpose, "secures")) {
            return FINDING_UNTESTED;
        }
        return test_restraint(study, line, purpose);
    case CLAIM_PROTECTS:
        if (!claim_is_variant(purpose, "supports") && !claim_is_variant(purpose, "guards_loose")) {
            return FINDING_UNTESTED;
        }
        return look_for(goes_for_man, purpose, lines_without(study, line), study->opponent);
    case CLAIM_OPENS_DIAGONAL:
        if (purpose->details.variant ||
            bitboard_has(minors_at_home(study->position, study->side), purpose->men[1].square)) {
            return FINDING_UNTESTED;
        }
        return at_best_untested(
            look_for(takes_diagonal, purpose, lines_with(study, line), study->side));
    case CLAIM_PAWN_ADVANCE:
        if (!gains_wing_space(purpose)) {
            return FINDING_UNTESTED;
        }
        return at_best_untested(look_for(moves_on, purpose, lines_with(study, line), study->side));
    default:
        return FINDING_UNTESTED;
    }
}

// Every way to save a man saves it, and every developing move develops: those stay reasons.
static bool is_shared(const Study *study, const Variation *line, const Claim *purpose) {
    for (int i = 0; i < study->line_count && purpose->weight <= MERIT_STRONG; i++) {
        Purposes others = {.count = 0};
        if (lead_over(study, line, &study->lines[i]) >= CLEARLY_WEAKER_GAP_CP) {
            purposes_find(study, &study->lines[i], 0, &others);
        }
        if (purposes_include(&others, purpose)) {
            return true;
        }
    }
    return false;
}

bool evidence_makes_possible(const Study *study, Move move) {
    const Position *root = study->position;
    const Move best = study->best->line.moves[0];
    if (move_from(move) == move_destination(best)) {
        const bool pawn = piece_type(root->board[move_from(best)]) == PAWN;
        return move_to(move) != move_from(best) &&
               (pawn || !bitboard_has(board_reach(root, move_from(best)), move_to(move)));
    }
    return !move_is_legal(root, move) || !exchange_at_least(root, move, 0);
}

bool evidence_prepares(Study *study, Move move) {
    if (evidence_makes_possible(study, move)) {
        return true;
    }
    const Variation *at_once = probe_move(study, NULL, move, PROBE_NORMAL);
    return at_once && lead_over(study, study->best, at_once) >= TEMPO_CP;
}

// The enemy pieces that the first move of `line` newly attacks, and could then win.
static Bitboard pieces_hit_by(const Variation *line) {
    const Move move = line->line.moves[0];
    const Position *after = &line->positions[1];
    Bitboard hit = 0;
    for (Bitboard rest = board_reach(after, move_destination(move)) &
                         ~board_reach(&line->positions[0], move_from(move)) &
                         position_officers(after, after->side_to_move);
         rest;) {
        const Square piece = bitboard_pop(&rest);
        hit |= board_winning_attacker(after, piece) != NO_SQUARE ? bitboard_of(piece) : 0;
    }
    return hit;
}

// A quiet move may be played for the next one, which would hit a piece to great effect.
static bool find_prepared_attack(Study *study, Claim *claim) {
    const Variation *best = study->best;
    if (variation_captures(best, 0) || study->position->checkers || study_is_lost(study)) {
        return false;
    }
    const Line path = variation_start(best, 1);
    const Variation *passed = probe_pass(study, &path, PROBE_NORMAL);
    if (!passed || passed->line.length == 0 || variation_captures(passed, 0) ||
        variation_checks(passed, 0) || lead_over(study, passed, best) < PREPARED_ATTACK_CP) {
        return false;
    }
    const Move move = passed->line.moves[0];
    const Bitboard targets = pieces_hit_by(passed);
    if (!targets || !evidence_prepares(study, move)) {
        return false;
    }
    *claim = claim_make(CLAIM_PRESSURE, study->side, SECTION_PLAN, PREPARED_ATTACK_MERIT);
    claim->details.variant = "prepares";
    claim->line = line_extend(&passed->after, move);
    claim_add_man(claim, study->position, move_from(path.moves[0]));
    claim_add_men(claim, study->position, targets);
    claim_add_square(claim, move_destination(path.moves[0]));
    claim_add_square(claim, move_to(move));
    claim_add_move_arrow(claim, ARROW_MOVE, path.moves[0]);
    claim_add_move_arrow(claim, ARROW_THREAT, move);
    return true;
}

// It says more than any other purpose that is about the same next move.
static void add_prepared_attack(const Claim *attack, Purposes *purposes) {
    int kept = 0;
    for (int i = 0; i < purposes->count && kept < PURPOSE_LIMIT - 1; i++) {
        const Claim *other = &purposes->claims[i];
        if (other->kind != CLAIM_PRESSURE &&
            (other->square_count < 2 || other->squares[1] != attack->squares[1])) {
            purposes->claims[kept++] = *other;
        }
    }
    purposes->claims[kept] = *attack;
    purposes->count = kept + 1;
}

// A trade with no reason on the board may be made because the man that goes was about to advance.
static void note_forestalled_advance(Study *study, const Variation *line, Claim *trade) {
    if (!claim_is_variant(trade, "pawns") && !claim_is_variant(trade, "piece")) {
        return;
    }
    const Variation *passed = probe_pass(study, NULL, PROBE_NORMAL);
    if (!passed || passed->line.length == 0 || variation_captures(passed, 0) ||
        lead_over(study, line, passed) < CLEARLY_WEAKER_GAP_CP) {
        return;
    }
    const Move wish = passed->line.moves[0];
    if (move_from(wish) == trade->men[1].square &&
        square_relative_rank(study->opponent, move_to(wish)) >
            square_relative_rank(study->opponent, move_from(wish))) {
        trade->details.variant = "in_time";
        claim_add_square(trade, move_to(wish));
        claim_add_move_arrow(trade, ARROW_THREAT, wish);
    }
}

void evidence_find_reasons(Study *study, const Variation *line, Purposes *reasons) {
    purposes_find(study, line, 0, reasons);
    for (int i = 0; i < reasons->count; i++) {
        Claim *purpose = &reasons->claims[i];
        if (purpose->weight < IDLE_MERIT) {
            continue;
        }
        note_forestalled_advance(study, line, purpose);
        const Finding finding = test_purpose(study, line, purpose);
        if (finding == FINDING_IDLE) {
            purpose->weight = IDLE_MERIT;
        } else if (finding == FINDING_HARMLESS) {
            purpose->weight = int_min(purpose->weight, MERIT_GOOD - MERIT_STEP);
        } else if (finding == FINDING_URGENT) {
            purpose->weight = int_max(purpose->weight + BORNE_OUT_BONUS, MERIT_STRONG - 1);
        } else if (finding == FINDING_BORNE_OUT) {
            purpose->weight += BORNE_OUT_BONUS;
        } else if (is_shared(study, line, purpose)) {
            purpose->weight = int_max(purpose->weight - SHARED_PENALTY, IDLE_MERIT);
        }
    }
    Claim attack;
    if (line == study->best && find_prepared_attack(study, &attack)) {
        add_prepared_attack(&attack, reasons);
    }
    claims_sort_by_weight(reasons->claims, reasons->count);
}
