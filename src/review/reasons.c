// Gives every move its claims.
#include "explain/contrast/judgement.h"
#include "explain/probe.h"
#include "explain/wording.h"
#include "review/reviewer.h"

enum {
    REASON_SHARE = 1500, // thousandths of a move's effort; probes use a part of it
    MOVES_PER_TASK = 4,
};

static Claim move_claim(const ReviewedMove *move, ClaimKind kind, const char *variant) {
    Claim claim = claim_make(kind, reviewed_move_side(move), SECTION_PLAN, WEIGHT_HIGHEST);
    claim.details.variant = variant;
    claim.line = line_of_move(move->move);
    claim_add_man(&claim, &move->position, move_from(move->move));
    return claim;
}

// Keeps the claim, which has its words, as the move's next sentence.
static bool keep_claim(ReviewedMove *move, const Claim *claim, Error *error) {
    Claim *claims = realloc(move->claims, (size_t)(move->claim_count + 1) * sizeof *claims);
    if (!claims) {
        return error_out_of_memory(error);
    }
    move->claims = claims;
    claims[move->claim_count] = *claim;
    claims[move->claim_count].id = move->claim_count + 1;
    move->claim_count++;
    return true;
}

static bool say_claim(ReviewedMove *move, Claim claim, Level level, Error *error) {
    const bool worded =
        claim_check(&claim, &move->position) && wording_speak(&claim, &move->position, level);
    return !worded || keep_claim(move, &claim, error);
}

// Only a notable move is worth further searches.
static Explanation *judge(Reviewer *reviewer, Analyst *analyst, int ply, Error *error) {
    const ReviewedMove *move = &reviewer->review->moves[ply];
    const Analysis known = {.lines = {move->best}, .line_count = 1};
    const Consultation tables = analyst_consult(analyst, reviewer->effort, reviewer->crew.cancel);
    const JudgementRequest request = {
        .study = {.game = &reviewer->stations[ply].game,
                  .level = reviewer->review->level,
                  .effort = effort_share(reviewer->effort, REASON_SHARE),
                  .analysis = &known,
                  .tables = &tables,
                  .cancel = reviewer->crew.cancel},
        .move = move->move,
        .played = &move->played,
        .label = &move->label,
    };
    return judgement_create(reviewed_move_is_notable(move) ? analyst : NULL, &request, error);
}

static bool is_praised(const ReviewedMove *move) {
    return move->label == LABEL_BEST && move->distinction != DISTINCTION_NONE;
}

// "Only Kc3 wins", from the tables, says more than that praise would.
static bool speaks_praise(const ReviewedMove *move, const Explanation *explanation) {
    return is_praised(move) && (move->distinction != DISTINCTION_ONLY_MOVE ||
                                !claim_list_find(&explanation->claims, CLAIM_ONLY_MOVES));
}

// What suits a single move, but only lengthens a review, which shows scores and praise of its own.
static bool is_idle(const ReviewedMove *move, const Claim *claim, bool follows_praise) {
    if (claim->kind == CLAIM_MOVE_RESULT) {
        return move->label < LABEL_MISTAKE;
    }
    if (move_label_is_error(move->label)) {
        return false;
    }
    // What a sound move achieves is beside the point when mate follows. Otherwise the reply is: the
    // game shows it.
    const bool is_mated = move->played.score.kind == SCORE_MATE && move->played.score.amount < 0;
    const bool is_reply = claim->role == ROLE_REPLY ||
                          (claim->side != reviewed_move_side(move) && claim->after.length > 0);
    if (claim->kind != CLAIM_MOVE_LABEL && is_reply != is_mated) {
        return true;
    }
    return follows_praise && (claim->kind == CLAIM_MOVE_LABEL || claim->kind == CLAIM_ONLY_MOVE);
}

static bool explain_move(Reviewer *reviewer, Analyst *analyst, int ply, Error *error) {
    ReviewedMove *move = &reviewer->review->moves[ply];
    const Level level = reviewer->review->level;
    if (move->move == MOVE_NULL || reviewer->stations[ply].is_over) {
        return true;
    }
    if (move->is_book) {
        return say_claim(move, move_claim(move, CLAIM_BOOK_MOVE, NULL), level, error);
    }
    if (!reviewer_praise(reviewer, analyst, ply, error)) {
        return false;
    }
    Explanation *explanation = judge(reviewer, analyst, ply, error);
    if (!explanation) {
        return false;
    }
    atomic_fetch_add(&reviewer->nodes, explanation->nodes);
    const bool praises = speaks_praise(move, explanation);
    bool kept = !praises || say_claim(move, reviewer->stations[ply].praise, level, error);
    for (int i = 0; i < explanation->spoken_count && kept; i++) {
        const Claim *claim = &explanation->claims.claims[i];
        kept = is_idle(move, claim, praises) || keep_claim(move, claim, error);
    }
    explanation_free(explanation);
    if (kept && move->popularity.rating > 0 && (move->label >= LABEL_MISTAKE || is_praised(move))) {
        return say_claim(move, popularity_claim(&move->position, &move->popularity), level, error);
    }
    return kept;
}

static Stretch stretch_of(const Reviewer *reviewer, int task) {
    return (Stretch){task * MOVES_PER_TASK,
                     int_min((task + 1) * MOVES_PER_TASK, reviewer->review->move_count)};
}

static bool explain_stretch(void *context, Analyst *analyst, int task, Error *error) {
    const Stretch stretch = stretch_of(context, task);
    for (int ply = stretch.end - 1; ply >= stretch.first; ply--) {
        if (!explain_move(context, analyst, ply, error)) {
            return false;
        }
    }
    return true;
}

static void deliver_stretch(void *context, int task) {
    const Reviewer *reviewer = context;
    const ReviewWatcher *watcher = reviewer->watcher;
    const Stretch stretch = stretch_of(reviewer, task);
    for (int ply = stretch.first; ply < stretch.end && watcher->on_move; ply++) {
        watcher->on_move(watcher->context, reviewer->review, ply);
    }
    reviewer_report(reviewer, stretch.end, reviewer->review->move_count);
}

bool reviewer_explain(Reviewer *reviewer, Error *error) {
    const int tasks = (reviewer->review->move_count + MOVES_PER_TASK - 1) / MOVES_PER_TASK;
    const CrewWork work = {tasks, explain_stretch, deliver_stretch, reviewer};
    return crew_run(&reviewer->crew, &work, error);
}
