#include "explain/chances/choice.h"

#include "chess/movegen.h"
#include "explain/board.h"
#include "explain/lines.h"
#include "explain/variation.h"

enum {
    EQUAL_CP = 20,
    FIRM_SHIFT = 5, // percentage points
};

// In expected points. The searches behind the leaves cannot tell anything smaller.
static const double LEAST_GAIN = 0.01;

// Chances of an error: one that is worth a sentence, and a difference that shows in tenths.
static const double NOTABLE_CHANCE = 0.25;
static const double NOTABLE_DIFFERENCE = 0.15;

static Move move_of(const Candidate *candidate) {
    return candidate->line.line.moves[0];
}

static Move engine_move(const AdviceRequest *request) {
    return request->chances->engine_best.line.moves[0];
}

static double value_of(const AdviceRequest *request, const Candidate *candidate) {
    return request->tree->nodes[candidate->node].value;
}

const Candidate *choice_candidate(const AdviceRequest *request) {
    const Tree *tree = request->tree;
    return chances_find(request->chances, tree->nodes[tree->nodes[tree->root].choice].move);
}

const Candidate *choice_engines_candidate(const AdviceRequest *request) {
    return chances_find(request->chances, engine_move(request));
}

bool choice_is_idle(const AdviceRequest *request) {
    const Chances *chances = request->chances;
    for (int i = 1; i < chances->candidate_count; i++) {
        if (value_of(request, &chances->candidates[i]) != value_of(request, chances->candidates)) {
            return false;
        }
    }
    return true;
}

static Claim claim_about(const AdviceRequest *request, const Candidate *candidate, ClaimKind kind,
                         int weight) {
    const Position *root = &request->search->game->position;
    const Move move = move_of(candidate);
    Claim claim = claim_make(kind, root->side_to_move, SECTION_PLAN, weight);
    claim.line = line_of_move(move);
    claim_add_man(&claim, root, move_from(move));
    claim_add_square(&claim, move_destination(move));
    claim_add_move_arrow(&claim, ARROW_MOVE, move);
    return claim;
}

static void add_percent(Claim *claim, const char *name, double fraction) {
    claim_add_amount(claim, name, (int)lround(100 * fraction));
}

// A user's own values may be anything.
static bool has_points(const Tree *tree) {
    for (int node = 0; node < tree->count; node++) {
        if (tree->nodes[node].value < 0 || tree->nodes[node].value > 1 + LEAST_GAIN) {
            return false;
        }
    }
    return tree->goal == TREE_MAXIMIZE;
}

static bool is_close(const AdviceRequest *request, const Candidate *a, const Candidate *b) {
    const double gap = fabs(value_of(request, a) - value_of(request, b));
    return gap == 0 || (has_points(request->tree) && gap < LEAST_GAIN);
}

static const char *engine_move_variant(const AdviceRequest *request) {
    const Chances *chances = request->chances;
    const Score score = chances->engine_best.score;
    MoveList legal;
    movegen_legal(&request->search->game->position, &legal);
    if (score.kind == SCORE_MATE && score.amount > 0) {
        return score.amount == 1 ? "mates" : "forces_mate";
    }
    if (legal.count == 1) {
        return "forced";
    }
    if (chances->candidate_count > 1) {
        return choice_is_idle(request) ? "all_alike" : "agrees";
    }
    if (chances->has_no_sound_rival) {
        return "only_sound";
    }
    const bool had_rivals =
        chances->settings.source != ODDS_EDITED && chances->settings.candidate_count > 1;
    return had_rivals ? "no_try" : "alone";
}

Claim choice_claim(const AdviceRequest *request) {
    const ChancesSettings *settings = &request->chances->settings;
    const Candidate *chosen = choice_candidate(request);
    const Candidate *engines = choice_engines_candidate(request);
    Claim claim = claim_about(request, chosen, CLAIM_PRACTICAL_CHOICE, WEIGHT_POINT);
    if (settings->source == ODDS_HUMAN || settings->source == ODDS_GAMES) {
        claim_add_amount(&claim, "rating", settings->rating);
    }
    if (has_points(request->tree)) {
        add_percent(&claim, "expected", value_of(request, chosen));
    }
    if (chosen == engines) {
        claim.details.variant = engine_move_variant(request);
        return claim;
    }
    claim_add_alternative(&claim, engine_move(request));
    claim.details.variant = "among_given";
    if (engines) {
        claim.details.variant = is_close(request, chosen, engines) ? "close" : "try";
    }
    if (engines && has_points(request->tree)) {
        add_percent(&claim, "engine_expected", value_of(request, engines));
    }
    return claim;
}

Claim choice_try_claim(const AdviceRequest *request, const Candidate *candidate) {
    const Candidate *chosen = choice_candidate(request);
    Claim claim = claim_about(request, candidate, CLAIM_PRACTICAL_CHOICE, WEIGHT_IMPORTANT);
    claim.details.variant = is_close(request, candidate, chosen) ? "as_well" : "falls_short";
    claim_add_alternative(&claim, move_of(chosen));
    if (has_points(request->tree)) {
        add_percent(&claim, "expected", value_of(request, candidate));
    }
    return claim;
}

static bool is_drawn_by_tables(const AdviceRequest *request, const Position *position) {
    const Consultation tables = analyst_consult(
        request->search->analyst, request->chances->settings.effort, request->search->cancel);
    TableRuling ruling;
    return consultation_rule(&tables, position, &ruling) && ruling.outcome == OUTCOME_DRAW;
}

static const char *risk_variant(const AdviceRequest *request, const Variation *tried,
                                const Variation *best) {
    const Color us = tried->side;
    const Color them = color_opponent(us);
    const Standing standing = variation_standing(tried, us);
    const Standing best_standing = variation_standing(best, us);
    if (variation_mate_in(tried, them) > 0 && variation_mate_in(best, them) == 0) {
        return "mate";
    }
    if (board_is_stalemate(&tried->positions[1])) {
        return "stalemates";
    }
    if (variation_mate_in(best, us) > 0 && standing != STANDING_WINNING) {
        return "misses_mate";
    }
    if (standing == STANDING_LOST && best_standing == STANDING_LOST) {
        return "lost_anyway";
    }
    if (standing == STANDING_WINNING) {
        return "still_wins";
    }
    if (variation_centipawns(best, us) - variation_centipawns(tried, us) <= EQUAL_CP) {
        return is_drawn_by_tables(request, &tried->positions[1]) ? "table_draw" : "equal";
    }
    return standing == best_standing ? "weaker" : "worse";
}

Claim choice_risk_claim(const AdviceRequest *request, const Candidate *candidate) {
    const Position *root = &request->search->game->position;
    const Line none = {0};
    Variation tried;
    Variation best;
    variation_init(&tried, &none, root, &candidate->line);
    variation_init(&best, &none, root, &request->chances->engine_best);
    Claim claim = claim_about(request, candidate, CLAIM_RISK, WEIGHT_IMPORTANT);
    claim.details.variant = risk_variant(request, &tried, &best);
    claim.line = variation_start(&tried, 2);
    claim_add_alternative(&claim, engine_move(request));
    claim_set_score(&claim, tried.score, tried.side);
    claim_add_amount(&claim, "standing", variation_standing(&tried, WHITE));
    claim_add_amount(&claim, "best_standing", variation_standing(&best, WHITE));
    if (claim_is_variant(&claim, "mate")) {
        claim_add_amount(&claim, "mate_in", variation_mate_in(&tried, color_opponent(tried.side)));
    }
    return claim;
}

bool choice_pitfalls_claim(const AdviceRequest *request, const Candidate *candidate,
                           double named_chance, Claim *claim) {
    const ChancesSettings *settings = &request->chances->settings;
    if (settings->source != ODDS_HUMAN || isnan(candidate->error_chance)) {
        return false;
    }
    // Of a side that is lost anyway, only the errors that end the game are news.
    const Line none = {0};
    Variation line;
    variation_init(&line, &none, &request->search->game->position, &candidate->line);
    if (variation_standing(&line, line.side) == STANDING_WINNING && named_chance == 0) {
        return false;
    }
    const double chance = candidate->error_chance;
    const Candidate *engines = choice_engines_candidate(request);
    const bool sets_more =
        candidate != engines && chance - engines->error_chance >= NOTABLE_DIFFERENCE;
    *claim = claim_about(request, candidate, CLAIM_PRACTICAL_CHOICE, WEIGHT_IMPORTANT);
    claim->details.variant = sets_more ? "more_pitfalls" : "pitfalls";
    claim_add_amount(claim, "rating", settings->rating);
    add_percent(claim, "percent", chance);
    if (sets_more) {
        claim_add_alternative(claim, move_of(engines));
        add_percent(claim, "engine_percent", engines->error_chance);
    }
    return chance >= NOTABLE_CHANCE && (sets_more || chance - named_chance >= NOTABLE_DIFFERENCE);
}

Claim choice_robustness_claim(const AdviceRequest *request) {
    const Sensitivity *sensitivity = request->sensitivity;
    const double shift = sensitivity->smallest_shift;
    Claim claim = claim_about(request, choice_candidate(request), CLAIM_ROBUSTNESS, WEIGHT_FEATURE);
    claim.section = SECTION_OUTCOME;
    claim.details.variant = "certain";
    if (sensitivity->rival != NO_NODE) {
        const bool is_firm = shift >= FIRM_SHIFT;
        claim.details.variant = is_firm ? "firm" : "narrow";
        claim_add_amount(&claim, "shift", (int)floor(shift) + !is_firm);
        claim_add_alternative(&claim, request->tree->nodes[sensitivity->rival].move);
    }
    return claim;
}
