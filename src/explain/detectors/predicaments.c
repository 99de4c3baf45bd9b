// Pieces that are in trouble already: why material is about to fall, or why a piece is out of play.
#include "explain/detectors/detectors.h"

#include "explain/board.h"

enum {
    SHUT_IN_WEIGHT = WEIGHT_POINT + 2,
    // Above the loss itself and the motifs of its line, so that it is read as their cause.
    CAUSE_OVER_LOSS = 5,
    CHECK_WEIGHT = WEIGHT_IMPORTANT + 2,
};

// What the best line wins, and from whom.
typedef struct Loss {
    const Position *position;
    Color winner;
    Color loser;
    Bitboard doomed; // the loser's pieces, of the types that it loses
    bool loser_moves;
} Loss;

// The first man attacks or pins the others.
static Claim predicament(const Loss *loss, const char *variant, Square attacker) {
    Claim claim = claim_make(CLAIM_PREDICAMENT, loss->loser, SECTION_PLAN, 0);
    claim.details.variant = variant;
    claim_add_man(&claim, loss->position, attacker);
    return claim;
}

static void add_victim(const Loss *loss, Claim *claim, Square attacker, Square victim) {
    claim_add_man(claim, loss->position, victim);
    claim_add_square(claim, victim);
    claim_add_arrow(claim, ARROW_ATTACK, attacker, victim);
}

// A doomed piece stands in line with `master`, its king or queen, in front of it or behind.
static bool find_lineup(const Loss *loss, Square master, Claim *claim) {
    const Position *position = loss->position;
    for (Bitboard sliders = board_sliders(position, loss->winner); sliders;) {
        const Square slider = bitboard_pop(&sliders);
        for (Bitboard fronts = board_reach(position, slider) & position->by_color[loss->loser];
             fronts;) {
            const Square front = bitboard_pop(&fronts);
            const Square rear = board_man_behind(position, slider, front);
            const Square piece = front == master ? rear : front;
            if (rear == NO_SQUARE || (front != master && rear != master) ||
                board_worth(position, slider) >= board_worth(position, master) ||
                board_worth(position, piece) >= board_worth(position, master) ||
                !bitboard_has(loss->doomed, piece) ||
                (!loss->loser_moves &&
                 board_worth(position, piece) <= board_worth(position, slider))) {
                continue;
            }
            *claim = predicament(loss, front == master ? "skewered" : "pinned", slider);
            add_victim(loss, claim, slider, front);
            add_victim(loss, claim, slider, rear);
            return true;
        }
    }
    return false;
}

// The same with the queen, where the best line shows that the slider takes the piece.
static bool find_queen_lineup(const Loss *loss, const Variation *best, Claim *claim) {
    const Bitboard queens = position_pieces(loss->position, loss->loser, QUEEN);
    if (!queens || !variation_captures(best, 1) ||
        !find_lineup(loss, bitboard_first(queens), claim)) {
        return false;
    }
    const Move capture = best->line.moves[1];
    return move_from(capture) == claim->men[0].square &&
           (move_to(capture) == claim->men[1].square || move_to(capture) == claim->men[2].square);
}

// The man that checks the king on `square`, or would win the piece there; else NO_SQUARE.
static Square assailant(const Position *position, Square square) {
    if (!position->checkers) {
        return board_type(position, square) == KING ? NO_SQUARE
                                                    : board_winning_attacker(position, square);
    }
    Bitboard attackers = board_attackers(position, square, color_opponent(position->side_to_move));
    while (attackers) {
        const Square attacker = bitboard_pop(&attackers);
        if (board_type(position, square) == KING || board_is_menaced(position, attacker, square)) {
            return attacker;
        }
    }
    return NO_SQUARE;
}

static bool find_two_attacks(const Loss *loss, Claim *claim) {
    const Position *position = loss->position;
    Bitboard attacked = 0;
    for (Bitboard men = position->by_color[loss->loser] & ~position->by_type[PAWN]; men;) {
        const Square square = bitboard_pop(&men);
        attacked |= assailant(position, square) != NO_SQUARE ? bitboard_of(square) : 0;
    }
    if (bitboard_count(attacked) != 2 || !(attacked & loss->doomed)) {
        return false;
    }
    const Square dearer = position->checkers ? position_king(position, loss->loser)
                                             : board_dearest(position, attacked);
    const Square other = bitboard_first(attacked & ~bitboard_of(dearer));
    const Square first = assailant(position, dearer);
    const Square second = assailant(position, other);
    const char *apart = position->checkers ? "checked_and_attacked" : "both_attacked";
    *claim = predicament(loss, first == second ? "forked" : apart, first);
    add_victim(loss, claim, first, dearer);
    add_victim(loss, claim, second, other);
    return true;
}

static bool find_trapped(const Loss *loss, Claim *claim) {
    const Position *position = loss->position;
    for (Bitboard men = position->checkers ? 0 : loss->doomed & ~position->pinned; men;) {
        const Square piece = bitboard_pop(&men);
        const Square attacker = board_winning_attacker(position, piece);
        if (attacker != NO_SQUARE && !board_moves_of(position, piece).safe) {
            *claim = predicament(loss, "trapped", attacker);
            add_victim(loss, claim, attacker, piece);
            claim_cover(claim, FACT_MAN, piece);
            return true;
        }
    }
    return false;
}

void detect_predicament(Study *study) {
    const Claim *gain = claim_list_find(&study->claims, CLAIM_WINS_MATERIAL);
    if (!gain || gain->weight < WEIGHT_POINT) {
        return;
    }
    Loss loss = {.position = study->position,
                 .winner = gain->side,
                 .loser = color_opponent(gain->side),
                 .loser_moves = gain->side != study->side};
    for (PieceType type = KNIGHT; type <= QUEEN; type++) {
        if (gain->details.material.men[type] > 0) {
            loss.doomed |= position_pieces(study->position, loss.loser, type);
        }
    }
    // Of the winner's targets, only the one that it takes at once is sure to be the one that falls.
    if (!loss.loser_moves) {
        loss.doomed &= bitboard_of(move_to(study->best->line.moves[0]));
    }
    Claim claim;
    if (find_lineup(&loss, position_king(study->position, loss.loser), &claim) ||
        (loss.loser_moves && (find_queen_lineup(&loss, study->best, &claim) ||
                              find_two_attacks(&loss, &claim) || find_trapped(&loss, &claim)))) {
        claim.weight = gain->weight + CAUSE_OVER_LOSS;
        claim.stage = STAGE_SETTING;
        if (loss.loser_moves) {
            claim_cover(&claim, FACT_THREAT, (int)loss.winner);
            claim_cover(&claim, FACT_KIND, CLAIM_STOPS_THREAT);
        }
        study_add(study, &claim);
    }
}

// Whether the piece, whose side is to move, can safely take a step towards its own end of the
// board.
static bool has_way_back(const Position *position, Square piece) {
    const Bitboard homewards =
        squares_ahead(color_opponent(position->side_to_move), bitboard_rank(square_rank(piece)));
    return board_moves_of(position, piece).safe & homewards;
}

void detect_shut_in(Study *study) {
    const Variation *best = study->best;
    const Position *next = &best->positions[1];
    const Move move = best->line.moves[0];
    if (study->position->checkers || next->checkers || variation_captures(best, 0) ||
        variation_captures(best, 1) || best->score.kind == SCORE_MATE || study_is_lost(study)) {
        return;
    }
    Position passed;
    position_play(study->position, MOVE_NULL, &passed);
    const Bitboard camp =
        bitboard_relative_rank(study->side, RANK_1) | bitboard_relative_rank(study->side, RANK_2);
    for (Bitboard men = minor_pieces(next, study->opponent) & camp & ~next->pinned; men;) {
        const Square piece = bitboard_pop(&men);
        if (has_way_back(&passed, piece) && !has_way_back(next, piece) &&
            !(board_moves_of(next, piece).safe & ~camp)) {
            Claim claim = claim_make(CLAIM_SHUTS_IN, study->side, SECTION_PLAN, SHUT_IN_WEIGHT);
            claim.stage = STAGE_LEAD;
            claim.role = ROLE_ADVISED;
            claim.line = line_of_move(move);
            claim_add_man(&claim, study->position, move_from(move));
            claim_add_man(&claim, study->position, piece);
            claim_add_square(&claim, piece);
            claim_add_move_arrow(&claim, ARROW_MOVE, move);
            claim_cover(&claim, FACT_BEST_MOVE, 0);
            claim_cover(&claim, FACT_MOVE_PURPOSE, move);
            study_add(study, &claim);
            return;
        }
    }
}

// A side that is lost has its move told as a best try, or by what it loses. Neither says that the
// move has to answer a check.
void detect_untold_check(Study *study) {
    const Position *position = study->position;
    const Claim *namer = best_move_namer(study);
    const bool suffers = namer->side == study->opponent || study_is_lost(study);
    const bool untold =
        namer->role == ROLE_BEST_TRY || (namer->kind == CLAIM_WINS_MATERIAL && suffers);
    if (!position->checkers || !untold || namer->kind == CLAIM_RECAPTURE ||
        claim_list_find(&study->claims, CLAIM_PREDICAMENT)) {
        return;
    }
    const Square king = position_king(position, study->side);
    Claim claim = claim_make(CLAIM_PREDICAMENT, study->side, SECTION_PLAN, CHECK_WEIGHT);
    claim.details.variant = "checked";
    claim.stage = STAGE_SETTING;
    claim_add_man(&claim, position, bitboard_first(position->checkers));
    claim_add_man(&claim, position, king);
    claim_add_square(&claim, king);
    claim_add_arrow(&claim, ARROW_ATTACK, claim.men[0].square, king);
    study_add(study, &claim);
}
