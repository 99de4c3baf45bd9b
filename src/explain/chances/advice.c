#include "explain/chances/advice.h"

#include "chess/movegen.h"
#include "explain/chances/choice.h"
#include "explain/chances/slips.h"
#include "explain/lines.h"
#include "explain/phrases/words.h"
#include "explain/wording.h"

typedef struct Adviser {
    const AdviceRequest *request;
    Advice *advice;
} Adviser;

static void say(const Adviser *adviser, Claim claim) {
    const Position *root = &adviser->request->search->game->position;
    Advice *advice = adviser->advice;
    if (advice->count < ADVICE_MAX_CLAIMS && claim_check(&claim, root) &&
        wording_speak(&claim, root, adviser->request->level)) {
        claim.id = advice->count + 1;
        advice->claims[advice->count++] = claim;
    }
}

static void say_slips(const Adviser *adviser, const Slips *slips, bool at_first_reply) {
    for (int i = 0; i < slips->count; i++) {
        Claim claim = slips->claims[i];
        if (i > 0 && line_equals(&claim.after, &slips->claims[i - 1].after) &&
            claim_is_variant(&claim, "human")) {
            claim.details.variant = "human_again";
        }
        if ((claim.after.length == 1) == at_first_reply) {
            say(adviser, claim);
        }
    }
}

static bool names_reply(const Slips *slips, Move reply) {
    for (int i = 0; i < slips->count; i++) {
        if (slips->claims[i].after.length == 1 && slips->claims[i].line.moves[0] == reply) {
            return true;
        }
    }
    return false;
}

// How often the engine's answer is played. Where many answers will do, that would mislead, so
// unless `best_matters` the likeliest one is named.
static void say_answer(const Adviser *adviser, const Candidate *candidate, const Slips *slips,
                       bool best_matters) {
    const Tree *tree = adviser->request->tree;
    const Line *line = &candidate->line.line;
    int best = NO_NODE;
    int likeliest = NO_NODE;
    FOR_EACH_CHILD(node, tree, candidate->node) {
        const TreeNode *reply = &tree->nodes[node];
        best = line->length > 1 && reply->move == line->moves[1] ? node : best;
        if (reply->move != MOVE_NONE &&
            (likeliest == NO_NODE || reply->probability > tree->nodes[likeliest].probability)) {
            likeliest = node;
        }
    }
    MoveList legal;
    movegen_legal(&tree->positions[candidate->node], &legal);
    const bool names_best = best != NO_NODE && best_matters;
    const int node = names_best ? best : likeliest;
    if (legal.count < 2 || node == NO_NODE || names_reply(slips, tree->nodes[node].move)) {
        return;
    }
    Claim claim = chances_reply_claim(adviser->request,
                                      names_best ? CLAIM_BEST_DEFENCE : CLAIM_LIKELY_REPLY, node);
    if (names_best && claim_is_variant(&claim, "human") &&
        claim_find_amount(&claim, "percent")->value < HARDLY_EVER_PERCENT) {
        claim.details.variant = "human_rare";
    }
    say(adviser, claim);
}

// What a move risks, and then the replies to it: the first before the reader is taken further.
static bool discuss(const Adviser *adviser, const Candidate *candidate, Error *error) {
    const AdviceRequest *request = adviser->request;
    bool is_refutable = false;
    if (candidate != choice_engines_candidate(request)) {
        const Claim risk = choice_risk_claim(request, candidate);
        is_refutable = claim_is_variant(&risk, "worse") || claim_is_variant(&risk, "mate") ||
                       claim_is_variant(&risk, "misses_mate");
        say(adviser, risk);
    }
    const Score score = candidate->line.score;
    if (score.kind == SCORE_MATE && score.amount > 0) {
        return true;
    }
    Slips slips;
    if (!slips_find(request, candidate, &slips, error)) {
        return false;
    }
    adviser->advice->nodes += slips.nodes;
    // The errors that are named have had a deeper search, which may have seen more.
    if (candidate->error_chance < slips.first_reply_chance) {
        Chances *chances = request->chances;
        chances->candidates[candidate - chances->candidates].error_chance =
            slips.first_reply_chance;
    }
    Claim pitfalls;
    const bool has_pitfalls =
        choice_pitfalls_claim(request, candidate, slips.first_reply_chance, &pitfalls);
    if (has_pitfalls) {
        say(adviser, pitfalls);
    }
    say_slips(adviser, &slips, true);
    say_answer(adviser, candidate, &slips,
               is_refutable || has_pitfalls || slips.first_reply_chance > 0);
    say_slips(adviser, &slips, false);
    return true;
}

static bool is_asked_about(const ChancesSettings *settings, const Candidate *candidate) {
    for (int i = 0; i < settings->try_count; i++) {
        if (settings->tries[i] == candidate->line.line.moves[0]) {
            return true;
        }
    }
    return false;
}

bool advice_create(const AdviceRequest *request, Advice *advice, Error *error) {
    const Chances *chances = request->chances;
    const Adviser adviser = {request, advice};
    const Candidate *chosen = choice_candidate(request);
    advice->count = 0;
    advice->nodes = 0;
    say(&adviser, choice_claim(request));
    if (!discuss(&adviser, chosen, error)) {
        return false;
    }
    const Score score = chosen->line.score;
    if (!choice_is_idle(request) && !(score.kind == SCORE_MATE && score.amount > 0)) {
        say(&adviser, choice_robustness_claim(request));
    }
    for (int i = 0; i < chances->candidate_count; i++) {
        const Candidate *candidate = &chances->candidates[i];
        if (candidate == chosen || !is_asked_about(&chances->settings, candidate)) {
            continue;
        }
        say(&adviser, choice_try_claim(request, candidate));
        if (!discuss(&adviser, candidate, error)) {
            return false;
        }
    }
    return true;
}

void advice_append_text(const Advice *advice, Buffer *text) {
    for (int i = 0; i < advice->count; i++) {
        buffer_printf(text, "%s%s", i > 0 ? " " : "", advice->claims[i].text);
    }
}
