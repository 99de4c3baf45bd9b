#include "explain/chances/advice.h"

#include "chess/movegen.h"
#include "explain/chances/slips.h"
#include "explain/lines.h"
#include "explain/variation.h"
#include "explain/wording.h"

enum {
    EQUAL_CP = 20,
    FIRM_SHIFT = 5, // percentage points
};

// In expected points. The searches behind the leaves cannot tell anything smaller.
static const double LEAST_GAIN = 0.01;

typedef struct Adviser {
    const AdviceRequest *request;
    const Position *root;
    const Candidate *chosen;
    const Candidate *engines; // NULL if an edited tree lacks the engine's move
    Move move;
    Move engine_move;
    Advice *advice;
} Adviser;

static void say(const Adviser *adviser, Claim *claim) {
    Advice *advice = adviser->advice;
    if (advice->count < ADVICE_MAX_CLAIMS && claim_check(claim, adviser->root) &&
        wording_speak(claim, adviser->root, adviser->request->level)) {
        claim->id = advice->count + 1;
        advice->claims[advice->count++] = *claim;
    }
}

static Claim claim_about_choice(const Adviser *adviser, ClaimKind kind, int weight) {
    Claim claim = claim_make(kind, adviser->root->side_to_move, SECTION_PLAN, weight);
    claim.line = line_of_move(adviser->move);
    claim_add_man(&claim, adviser->root, move_from(adviser->move));
    claim_add_square(&claim, move_destination(adviser->move));
    claim_add_move_arrow(&claim, ARROW_MOVE, adviser->move);
    return claim;
}

static double value_of(const Adviser *adviser, const Candidate *candidate) {
    return adviser->request->tree->nodes[candidate->node].value;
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

static const char *engine_move_variant(const Adviser *adviser) {
    const Score score = adviser->chosen->line.score;
    MoveList legal;
    movegen_legal(adviser->root, &legal);
    if (score.kind == SCORE_MATE && score.amount > 0) {
        return score.amount == 1 ? "mates" : "forces_mate";
    }
    if (legal.count == 1) {
        return "forced";
    }
    const Chances *chances = adviser->request->chances;
    return chances->has_no_sound_rival && chances->candidate_count == 1 ? "only_sound" : "agrees";
}

static void say_choice(const Adviser *adviser) {
    const ChancesSettings *settings = &adviser->request->chances->settings;
    const bool shows_points = has_points(adviser->request->tree);
    Claim claim = claim_about_choice(adviser, CLAIM_PRACTICAL_CHOICE, WEIGHT_POINT);
    if (settings->source == ODDS_HUMAN || settings->source == ODDS_GAMES) {
        claim_add_amount(&claim, "rating", settings->rating);
    }
    const double value = value_of(adviser, adviser->chosen);
    if (shows_points) {
        claim_add_amount(&claim, "expected", (int)lround(100 * value));
    }
    if (adviser->move == adviser->engine_move) {
        claim.details.variant = engine_move_variant(adviser);
    } else if (!adviser->engines) {
        claim.details.variant = "among_given";
        claim_add_alternative(&claim, adviser->engine_move);
    } else {
        const double engine_value = value_of(adviser, adviser->engines);
        claim.details.variant = shows_points && value - engine_value < LEAST_GAIN ? "close" : "try";
        claim_add_alternative(&claim, adviser->engine_move);
        if (shows_points) {
            claim_add_amount(&claim, "engine_expected", (int)lround(100 * engine_value));
        }
    }
    say(adviser, &claim);
}

static const char *risk_variant(const Variation *tried, const Variation *best) {
    const Color us = tried->side;
    const Color them = color_opponent(us);
    const Standing standing = variation_standing(tried, us);
    const Standing best_standing = variation_standing(best, us);
    if (variation_mate_in(tried, them) > 0 && variation_mate_in(best, them) == 0) {
        return "mate";
    }
    if (standing == STANDING_LOST && best_standing == STANDING_LOST) {
        return "lost_anyway";
    }
    if (standing == STANDING_WINNING) {
        return "still_wins";
    }
    if (variation_centipawns(best, us) - variation_centipawns(tried, us) <= EQUAL_CP) {
        return "equal";
    }
    return standing == best_standing ? "weaker" : "worse";
}

static void say_risk(const Adviser *adviser) {
    const Line none = {0};
    Variation tried;
    Variation best;
    variation_init(&tried, &none, adviser->root, &adviser->chosen->line);
    variation_init(&best, &none, adviser->root, &adviser->request->chances->engine_best);
    Claim claim = claim_about_choice(adviser, CLAIM_RISK, WEIGHT_IMPORTANT);
    claim.details.variant = risk_variant(&tried, &best);
    claim.line = variation_start(&tried, 2);
    claim_add_alternative(&claim, adviser->engine_move);
    claim_set_score(&claim, tried.score, tried.side);
    claim_add_amount(&claim, "standing", variation_standing(&tried, WHITE));
    claim_add_amount(&claim, "best_standing", variation_standing(&best, WHITE));
    if (claim_is_variant(&claim, "mate")) {
        claim_add_amount(&claim, "mate_in", variation_mate_in(&tried, color_opponent(tried.side)));
    }
    say(adviser, &claim);
}

static bool names_reply(const Slips *slips, Move reply) {
    for (int i = 0; i < slips->count; i++) {
        if (slips->claims[i].after.length == 1 && slips->claims[i].line.moves[0] == reply) {
            return true;
        }
    }
    return false;
}

// How often the engine's answer is played, or where nothing hangs on that, the likeliest one.
static void say_answer(const Adviser *adviser, const Slips *slips) {
    const Tree *tree = adviser->request->tree;
    const Line *line = &adviser->chosen->line.line;
    int best = NO_NODE;
    int likeliest = NO_NODE;
    FOR_EACH_CHILD(node, tree, adviser->chosen->node) {
        const TreeNode *reply = &tree->nodes[node];
        best = line->length > 1 && reply->move == line->moves[1] ? node : best;
        if (reply->move != MOVE_NONE &&
            (likeliest == NO_NODE || reply->probability > tree->nodes[likeliest].probability)) {
            likeliest = node;
        }
    }
    MoveList legal;
    movegen_legal(&tree->positions[adviser->chosen->node], &legal);
    const bool matters = slips->count > 0 || adviser->move != adviser->engine_move;
    const int node = best != NO_NODE && matters ? best : likeliest;
    if (legal.count > 1 && node != NO_NODE && !names_reply(slips, tree->nodes[node].move)) {
        Claim claim = chances_reply_claim(adviser->request,
                                  node == best ? CLAIM_BEST_DEFENCE : CLAIM_LIKELY_REPLY, node);
        say(adviser, &claim);
    }
}

static void say_robustness(const Adviser *adviser) {
    const Sensitivity *sensitivity = adviser->request->sensitivity;
    const double shift = sensitivity->smallest_shift;
    Claim claim = claim_about_choice(adviser, CLAIM_ROBUSTNESS, WEIGHT_FEATURE);
    claim.section = SECTION_OUTCOME;
    claim.details.variant = "certain";
    if (sensitivity->rival != NO_NODE) {
        const bool is_firm = shift >= FIRM_SHIFT;
        claim.details.variant = is_firm ? "firm" : "narrow";
        claim_add_amount(&claim, "shift", (int)floor(shift) + !is_firm);
        claim_add_alternative(&claim, adviser->request->tree->nodes[sensitivity->rival].move);
    }
    say(adviser, &claim);
}

bool advice_create(const AdviceRequest *request, Advice *advice, Error *error) {
    const Tree *tree = request->tree;
    const Chances *chances = request->chances;
    Adviser adviser = {
        .request = request,
        .root = &request->search->game->position,
        .move = tree->nodes[tree->nodes[tree->root].choice].move,
        .engine_move = chances->engine_best.line.moves[0],
        .advice = advice,
    };
    adviser.chosen = chances_find(chances, adviser.move);
    adviser.engines = chances_find(chances, adviser.engine_move);
    advice->count = 0;
    advice->nodes = 0;
    say_choice(&adviser);
    if (adviser.move != adviser.engine_move) {
        say_risk(&adviser);
    }
    const Score score = adviser.chosen->line.score;
    if (score.kind == SCORE_MATE && score.amount > 0) {
        return true;
    }
    Slips slips;
    if (!slips_find(request, &slips, error)) {
        return false;
    }
    advice->nodes = slips.nodes;
    // The first reply is dealt with before the reader is taken further.
    for (int i = 0; i < slips.count; i++) {
        if (slips.claims[i].after.length == 1) {
            say(&adviser, &slips.claims[i]);
        }
    }
    say_answer(&adviser, &slips);
    for (int i = 0; i < slips.count; i++) {
        if (slips.claims[i].after.length > 1) {
            say(&adviser, &slips.claims[i]);
        }
    }
    if (chances->candidate_count > 1) {
        say_robustness(&adviser);
    }
    return true;
}

void advice_append_text(const Advice *advice, Buffer *text) {
    for (int i = 0; i < advice->count; i++) {
        buffer_printf(text, "%s%s", i > 0 ? " " : "", advice->claims[i].text);
    }
}
