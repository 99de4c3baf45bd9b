#include "explain/endings/certainty.h"

#include "chess/movegen.h"
#include "explain/detectors/detectors.h"
#include "explain/endings/vocabulary.h"
#include "knowledge/tables/repetitions.h"

enum {
    MOST_ONLY_MOVES = 3,
    // Each is heavy enough to be heard beside a mate, and too light to be the point itself.
    ONLY_MOVES_WEIGHT = WEIGHT_POINT - 2,
    ZUGZWANG_WEIGHT = WEIGHT_POINT - 1,
    // With pawns about, the way to win says more than the first moves of a long mate.
    DISTANT_MATE_WEIGHT = WEIGHT_POINT + 1,
    // A zugzwang on the board is the reason for that mate, and is read before it.
    PRESENT_ZUGZWANG_WEIGHT = DISTANT_MATE_WEIGHT + 1,
};

// A server may have searched before the table was ready.
static bool search_bears_out(const Study *study, const Rulings *rulings) {
    const TableRuling *best = &rulings_find(rulings, study->best->line.moves[0])->ruling;
    const Score score = study->best->score;
    const Score expected = ruling_score(&rulings->position);
    if (score.kind == SCORE_MATE && expected.kind != SCORE_MATE) {
        return best->outcome == rulings->position.outcome && score.amount * best->outcome > 0;
    }
    return best->outcome == rulings->position.outcome && score.kind == expected.kind &&
           score.amount == expected.amount;
}

bool certainty_rule(const Study *study, const Line *after, Rulings *rulings) {
    if (position_men_count(study->position) > study->tables.oracle.root_men) {
        return false;
    }
    const Game game = game_after(&study->game, after);
    return game_status(&game) == GAME_ONGOING &&
           consultation_rule_moves(&study->tables, &game, rulings) &&
           rulings->position.is_certain && (after != NULL || search_bears_out(study, rulings));
}

bool certainty_only_moves(const Study *study, const Line *after, const Rulings *rulings,
                          Claim *claim) {
    const TableOutcome outcome = rulings->position.outcome;
    int keeping = 0;
    for (int i = 0; i < rulings->count; i++) {
        if (!rulings->moves[i].ruling.is_certain) {
            return false;
        }
        keeping += rulings->moves[i].ruling.outcome == outcome;
    }
    const int failing = rulings->count - keeping;
    if (keeping > MOST_ONLY_MOVES || failing < 2 * keeping - 1 ||
        rulings->position.mate_plies == 1) {
        return false;
    }
    const Game game = game_after(&study->game, after);
    *claim =
        claim_make(CLAIM_ONLY_MOVES, game.position.side_to_move, SECTION_PLAN, ONLY_MOVES_WEIGHT);
    claim->stage = STAGE_CLOSING;
    claim->details.variant = outcome == OUTCOME_WIN ? "win" : "draw";
    claim->after = after != NULL ? *after : (Line){0};
    for (int i = 0; i < keeping; i++) {
        claim_add_alternative(claim, rulings->moves[i].move);
        claim_add_move_arrow(claim, after != NULL ? ARROW_THREAT : ARROW_MOVE,
                             rulings->moves[i].move);
    }
    claim_cover(claim, FACT_OTHER_MOVES, 0);
    return true;
}

// The result that the board itself gives: neither the clock nor the end of the game comes into it.
static bool rule_on_board(const Study *study, const Position *position, TableOutcome *outcome) {
    MoveList legal;
    TableRuling ruling;
    movegen_legal(position, &legal);
    if (legal.count == 0 || !consultation_rule(&study->tables, position, &ruling)) {
        return false;
    }
    *outcome = ruling.outcome;
    return ruling.is_certain && ruling.outcome == ruling.unhurried_outcome;
}

bool certainty_mutual_zugzwang(const Study *study, const Line *after, Claim *claim) {
    const Game game = game_after(&study->game, after);
    const Position *position = &game.position;
    if (position->checkers != 0 || position->en_passant != NO_SQUARE || game_has_repeated(&game)) {
        return false;
    }
    Position passed;
    position_play(position, MOVE_NULL, &passed);
    TableOutcome moving = OUTCOME_DRAW;
    TableOutcome other_moving = OUTCOME_DRAW;
    if (!rule_on_board(study, position, &moving) || !rule_on_board(study, &passed, &other_moving) ||
        moving >= outcome_flip(other_moving)) {
        return false;
    }
    const Color mover = position->side_to_move;
    *claim = claim_make(CLAIM_MUTUAL_ZUGZWANG, mover, after ? SECTION_PLAN : SECTION_ADVANTAGE,
                        after ? ZUGZWANG_WEIGHT : PRESENT_ZUGZWANG_WEIGHT);
    claim->details.variant = moving == OUTCOME_DRAW ? "mover_draws" : "mover_loses";
    if (moving == OUTCOME_LOSS && other_moving == OUTCOME_LOSS) {
        claim->details.variant = "either_loses";
    }
    claim->after = after != NULL ? *after : (Line){0};
    claim_add_man(claim, position, position_king(position, mover));
    claim_add_man(claim, position, position_king(position, color_opponent(mover)));
    claim_cover(claim, FACT_KIND, CLAIM_MUTUAL_ZUGZWANG);
    return true;
}

static void withdraw(Study *study, ClaimKind kind) {
    ClaimList *list = &study->claims;
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        if (list->claims[i].kind != kind) {
            list->claims[kept++] = list->claims[i];
        }
    }
    list->count = kept;
}

static Color winner_of(const Study *study, TableOutcome outcome) {
    return outcome == OUTCOME_LOSS ? study->opponent : study->side;
}

static const char *verdict_variant(const TableRuling *ruling) {
    if (ruling->outcome == OUTCOME_DRAW) {
        return ruling->unhurried_outcome == OUTCOME_DRAW ? "table_draw" : "too_late";
    }
    if (!ruling_has_mate(ruling)) {
        return "table_win";
    }
    return ruling->outcome == OUTCOME_WIN ? "table_mate" : "table_mated";
}

static void add_verdict(Study *study, const TableRuling *ruling) {
    const Color side = winner_of(study, ruling->unhurried_outcome);
    Claim claim = claim_make(CLAIM_VERDICT, side, SECTION_ADVANTAGE, WEIGHT_HIGHEST);
    claim.stage = STAGE_SETTING;
    claim.details.variant = verdict_variant(ruling);
    claim_set_score(&claim, study->best->score, study->side);
    claim_cover(&claim, FACT_VERDICT, 0);
    claim_cover(&claim, FACT_OUTCOME, 0);
    if (ruling_has_mate(ruling)) {
        claim_add_amount(&claim, "mate_in", ruling_mate_moves(ruling));
        claim_cover(&claim, FACT_MATERIAL, 0);
    }
    study_add(study, &claim);
}

static void add_outcome(Study *study, const TableRuling *ruling) {
    const bool is_draw = ruling->outcome == OUTCOME_DRAW;
    Claim claim = claim_make(CLAIM_EXPECTED_OUTCOME, winner_of(study, ruling->outcome),
                             SECTION_OUTCOME, WEIGHT_IMPORTANT);
    claim.details.variant = is_draw ? "table_draw" : "table_win";
    claim.is_aside = true;
    claim_add_amount(&claim, "win_percent", is_draw ? 0 : 100);
    claim_add_amount(&claim, "draw_percent", is_draw ? 100 : 0);
    claim_add_amount(&claim, "loss_percent", 0);
    study_add(study, &claim);
}

// A short mate and a draw that theory proves have been called certain already.
static bool verdict_is_certain(const Study *study) {
    const Claim *verdict = claim_list_find(&study->claims, CLAIM_VERDICT);
    return verdict != NULL &&
           (claim_is_variant(verdict, "mate") || claim_is_variant(verdict, "mated") ||
            claim_is_variant(verdict, "book_draw"));
}

static void lighten_distant_mate(Study *study) {
    for (Claim *claim = study->claims.claims; claim < study->claims.claims + study->claims.count;
         claim++) {
        if (claim->kind == CLAIM_MATE && !mate_is_near(study) && study->position->by_type[PAWN]) {
            claim->weight = DISTANT_MATE_WEIGHT;
        }
    }
}

void detect_table_result(Study *study) {
    Rulings rulings;
    if (!certainty_rule(study, NULL, &rulings)) {
        return;
    }
    const TableRuling *ruling = &rulings.position;
    // A mate that the search has found says more than a win of unknown length.
    if (study->best->score.kind != SCORE_MATE || ruling_has_mate(ruling)) {
        if (!verdict_is_certain(study)) {
            withdraw(study, CLAIM_VERDICT);
            add_verdict(study, ruling);
        }
        if (!ruling_has_mate(ruling)) {
            withdraw(study, CLAIM_EXPECTED_OUTCOME);
            add_outcome(study, ruling);
        }
    }
    lighten_distant_mate(study);

    Claim claim;
    if (certainty_only_moves(study, NULL, &rulings, &claim)) {
        withdraw(study, CLAIM_ONLY_MOVE);
        study_add(study, &claim);
    }
    const Line best = variation_start(study->best, 1);
    if (certainty_mutual_zugzwang(study, NULL, &claim) ||
        (ruling->outcome != OUTCOME_LOSS && certainty_mutual_zugzwang(study, &best, &claim))) {
        withdraw(study, CLAIM_ZUGZWANG);
        study_add(study, &claim);
    }
}

bool certainty_explain_late_draw(Study *study) {
    Rulings rulings;
    if (!certainty_rule(study, NULL, &rulings) || rulings.position.outcome != OUTCOME_DRAW ||
        rulings.position.unhurried_outcome == OUTCOME_DRAW) {
        return false;
    }
    add_verdict(study, &rulings.position);
    add_outcome(study, &rulings.position);
    const bool defends = rulings.position.unhurried_outcome == OUTCOME_LOSS;
    Claim claim =
        claim_about_best_move(study, CLAIM_TABLE_MOVE, defends ? "holds" : "tries", WEIGHT_POINT);
    claim.line = variation_start(study->best, 1);
    claim_add_move_arrow(&claim, ARROW_MOVE, claim.line.moves[0]);
    study_add(study, &claim);
    if (certainty_only_moves(study, NULL, &rulings, &claim)) {
        study_add(study, &claim);
    }
    return true;
}
