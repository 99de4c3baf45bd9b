#include "explain/ask/answer.h"

#include "chess/exchange.h"
#include "chess/movegen.h"
#include "explain/ask/glossary.h"
#include "explain/ask/replies.h"
#include "explain/contrast/judgement.h"
#include "explain/probe.h"

enum {
    // A search that only settles which move is to be judged gets so many thousandths.
    GLANCE_SHARE = 400,
};

typedef struct ReplyRule {
    Reply reply;
    bool searches;
} ReplyRule;

static const ReplyRule RULES[QUESTION_KIND_COUNT] = {
    [QUESTION_UNREADABLE] = {reply_unreadable, false},
    [QUESTION_ILLEGAL_MOVE] = {reply_reason, false},
    [QUESTION_NO_SUCH_MAN] = {reply_reason, false},
    [QUESTION_AMBIGUOUS] = {reply_ambiguous, false},
    [QUESTION_VERDICT] = {reply_verdict, true},
    [QUESTION_BEST_MOVE] = {reply_best_move, true},
    [QUESTION_COMPARISON] = {reply_comparison, true},
    [QUESTION_THREAT] = {reply_threat, true},
    [QUESTION_PLAN] = {reply_plan, true},
    [QUESTION_KING_SAFETY] = {reply_king_safety, true},
    [QUESTION_MAN] = {reply_man, true},
    [QUESTION_WORST_PIECE] = {reply_ranked_piece, true},
    [QUESTION_BEST_PIECE] = {reply_ranked_piece, true},
    [QUESTION_MATERIAL] = {reply_material, true},
    [QUESTION_LOOSE_MEN] = {reply_loose_men, true},
    [QUESTION_WEAKNESSES] = {reply_weaknesses, true},
    [QUESTION_TACTICS] = {reply_tactics, true},
    [QUESTION_OPENING] = {reply_opening, false},
    [QUESTION_TERM] = {reply_term, true},
};

static Script *open_unsearched(const StudyRequest *request, Error *error) {
    static const Analysis NO_LINES = {0};
    StudyRequest unsearched = *request;
    unsearched.analysis = &NO_LINES;
    return script_open(NULL, &unsearched, error);
}

static bool moves_fit(const MoveList *moves, const Position *position, int fewest, int most) {
    if (moves->count < fewest || moves->count > most) {
        return false;
    }
    for (int i = 0; i < moves->count; i++) {
        for (int j = 0; j < i; j++) {
            if (moves->moves[j] == moves->moves[i]) {
                return false;
            }
        }
        if (!move_is_legal(position, moves->moves[i])) {
            return false;
        }
    }
    return true;
}

static bool question_fits(const Question *question, const Position *root) {
    Position position;
    if ((unsigned)question->kind >= QUESTION_KIND_COUNT || (unsigned)question->side > BLACK ||
        !line_replay(root, &question->after, &position)) {
        return false;
    }
    switch (question->kind) {
    case QUESTION_MOVE:
        return moves_fit(&question->moves, &position, 1, 1);
    case QUESTION_COMPARISON:
        return moves_fit(&question->moves, &position, 2, QUESTION_MAX_MOVES);
    case QUESTION_CHOICE:
        return moves_fit(&question->moves, &position, 1, MAX_MOVES);
    case QUESTION_AMBIGUOUS:
        return question->men ? !(question->men & ~position_occupied(&position))
                             : moves_fit(&question->moves, &position, 2, MAX_MOVES);
    case QUESTION_MAN:
        return question->square >= A1 && question->square <= H8;
    case QUESTION_TERM:
        return glossary_find(question->term) != NULL;
    default:
        return true;
    }
}

// NOLINTBEGIN(misc-no-recursion): a question about a reply becomes one about a move, and ends there
static Explanation *answer_here(Analyst *analyst, const StudyRequest *request,
                                const Question *question, Error *error);

// Answers in the position that the question's moves lead to, and appends that to the script.
static bool quote_later_answer(Script *script, Analyst *analyst, const StudyRequest *request,
                               const Question *question, Error *error) {
    const Game game = game_after(request->game, &question->after);
    const StudyRequest later = {.game = &game,
                                .rating = request->rating,
                                .level = request->level,
                                .effort = request->effort,
                                .openings = request->openings,
                                .cancel = request->cancel};
    Question asked = *question;
    asked.after.length = 0;
    Explanation *answer = answer_here(analyst, &later, &asked, error);
    for (int i = 0; answer && i < answer->spoken_count; i++) {
        script_quote(script, &answer->claims.claims[i], &question->after);
    }
    if (answer) {
        script->other_nodes += answer->nodes;
        script->study->rejected_count += answer->rejected_count;
    }
    explanation_free(answer);
    return answer != NULL;
}

static void say_supposition(Script *script, const Line *moves, const char *variant) {
    const bool passes = moves->length > 0 && moves->moves[0] == MOVE_NULL;
    const Study *study = script->study;
    Claim claim = reply_claim(CLAIM_SUPPOSITION, passes ? study->opponent : study->side,
                              passes ? "pass" : variant);
    claim.line = *moves;
    if (!passes) {
        claim_add_move_arrow(&claim, ARROW_MOVE, moves->moves[0]);
    }
    script_say(script, &claim);
}

static Explanation *finish_later(Script *script, Analyst *analyst, const StudyRequest *request,
                                 const Question *question, Error *error) {
    if (!quote_later_answer(script, analyst, request, question, error)) {
        script_close(script);
        return NULL;
    }
    return script_finish(script, error);
}

// Whether some move fits the pattern after `before`; if so, `asked` becomes the question about it.
static bool find_reply(const Study *study, const MovePattern *pattern, Move before,
                       Question *asked) {
    *asked = (Question){.after = before == MOVE_NONE ? (Line){0} : line_of_move(before)};
    Position position;
    if (!line_replay(study->position, &asked->after, &position)) {
        return false;
    }
    move_pattern_match(pattern, &position, &asked->moves);
    asked->moves.count = int_min(asked->moves.count, QUESTION_MAX_MOVES);
    asked->kind = asked->moves.count == 1 ? QUESTION_MOVE : QUESTION_COMPARISON;
    return asked->moves.count > 0;
}

// The reader may be looking at the best move, or at the board as it stands.
static bool suppose_reply(Script *script, const MovePattern *pattern, Question *asked) {
    const Study *study = script->study;
    const Move best = study->best->line.moves[0];
    MovePattern taking_it = *pattern;
    taking_it.targets &= bitboard_of(move_destination(best));
    const bool takes_it = pattern->captures && find_reply(study, &taking_it, best, asked) &&
                          exchange_at_least(&study->best->positions[1], asked->moves.moves[0], 0);
    const bool found = takes_it || find_reply(study, pattern, MOVE_NULL, asked) ||
                       find_reply(study, pattern, best, asked);
    if (found) {
        say_supposition(script, &asked->after, "best_move");
    }
    return found;
}

static Explanation *answer_reply(Analyst *analyst, const StudyRequest *request,
                                 const Question *question, Error *error) {
    StudyRequest glance = *request;
    glance.effort = effort_share(study_effort(request), GLANCE_SHARE);
    Script *script = script_open(analyst, &glance, error);
    Question asked;
    if (!script) {
        return NULL;
    }
    if (suppose_reply(script, &question->reply, &asked)) {
        return finish_later(script, analyst, request, &asked, error);
    }
    const Position *position = script->study->position;
    Position passed = script->study->best->positions[1];
    if (!position->checkers) {
        position_play(position, MOVE_NULL, &passed);
    }
    question_refuse_pattern(&asked, &question->reply, &passed);
    reply_reason(script, &asked);
    return script_finish(script, error);
}

static Explanation *answer_choice(Analyst *analyst, const StudyRequest *request,
                                  const Question *question, Error *error) {
    const AnalysisRequest search = {
        .game = request->game,
        .effort = effort_share(study_effort(request), GLANCE_SHARE),
        .root_moves = &question->moves,
        .cancel = request->cancel,
    };
    Analysis analysis;
    analyst_reset(analyst);
    if (!analyst_analyse(analyst, &search, &analysis, error)) {
        return NULL;
    }
    const MoveList chosen = {.count = 1, .moves = {analysis.lines[0].line.moves[0]}};
    Script *script = judgement_open(analyst, request, &chosen, error);
    if (!script) {
        return NULL;
    }
    script->other_nodes = analysis.nodes;
    reply_choice(script, question);
    return script_finish(script, error);
}

// The question has no moves before it.
static Explanation *answer_here(Analyst *analyst, const StudyRequest *request,
                                const Question *question, Error *error) {
    const ReplyRule *rule = &RULES[question->kind];
    const bool needs_play = question->kind != QUESTION_TERM && (rule->searches || !rule->reply);
    if (question->kind == QUESTION_OVERVIEW ||
        (needs_play && game_status(request->game) != GAME_ONGOING)) {
        return explanation_create(analyst, request, error);
    }
    if (question->kind == QUESTION_MOVE) {
        const JudgementRequest judgement = {.study = *request, .move = question->moves.moves[0]};
        return judgement_create(analyst, &judgement, error);
    }
    if (question->kind == QUESTION_REPLY) {
        return answer_reply(analyst, request, question, error);
    }
    if (question->kind == QUESTION_CHOICE) {
        return answer_choice(analyst, request, question, error);
    }
    Script *script;
    if (question->kind == QUESTION_COMPARISON) {
        script = judgement_open(analyst, request, &question->moves, error);
    } else {
        script =
            rule->searches ? script_open(analyst, request, error) : open_unsearched(request, error);
    }
    if (!script) {
        return NULL;
    }
    rule->reply(script, question);
    return script_finish(script, error);
}
// NOLINTEND(misc-no-recursion)

Explanation *answer_create(Analyst *analyst, const StudyRequest *request, const Question *question,
                           Error *error) {
    if (!question_fits(question, &request->game->position)) {
        error_set(error, "bad_question", "the question does not fit the position");
        return NULL;
    }
    if (question->after.length == 0) {
        return answer_here(analyst, request, question, error);
    }
    Script *script = open_unsearched(request, error);
    if (!script) {
        return NULL;
    }
    say_supposition(script, &question->after, "moves");
    return finish_later(script, analyst, request, question, error);
}
