// Follows the moves of a sentence, and tests what it says of them.
#include <string.h>

#include "explain/check/checker.h"
#include "explain/contrast/move_label.h"
#include "explain/lines.h"
#include "explain/probe.h"
#include "explain/slots.h"

enum {
    AS_GOOD_CENTIPAWNS = 20,
    HOPELESS_CENTIPAWNS = 500, // a search that sees so much may have missed a mate
};

static const TextTerm *term_at(const Checker *checker, int at) {
    return &checker->reading.terms[at];
}

// "Bc4 eyes f7" names a bishop that stands there.
static bool names_man(const Checker *checker, int at) {
    const WrittenMove *written = &term_at(checker, at)->token.move;
    return written->number == 0 && written->color == COLOR_UNKNOWN && !written->san.capture &&
           !written->checks && !written->mates && written->san.type > PAWN &&
           written->san.type <= KING && !bitboard_has_several(reading_run(&checker->reading, at)) &&
           (checker->study->position->by_type[written->san.type] & written->san.targets) != 0;
}

static bool is_pawn_move(const Checker *checker, int at) {
    const Reading *reading = &checker->reading;
    const int verb = reading_is_word(reading, at - 1, C_BE) ||
                             reading_is_word(reading, at - 1, C_PAUSE) ||
                             reading_is_word(reading, at - 1, C_COLON)
                         ? at - 2
                         : at - 1;
    return term_at(checker, at)->may_be_move &&
           ((reading_is_word(reading, verb, C_MOVE) &&
             (strstr(checker->text, "move") || strstr(checker->text, "play"))) ||
            reading_is_word(reading, at - 1, C_AFTER) ||
            reading_is_kind(reading, at + 1, TERM_MOVE));
}

static Move resolve(const WrittenMove *written, const Position *position) {
    Error error;
    const bool fits =
        written->color == COLOR_UNKNOWN || written->color == (int)position->side_to_move;
    const Move move = fits ? san_resolve(position, &written->san, &error) : MOVE_NONE;
    return move == MOVE_NULL ? MOVE_NONE : move;
}

static bool try_place(Checker *checker, int at, const Line *before, bool certain) {
    PlacedMove *placed = &checker->placed[at];
    if (!line_replay(checker->study->position, before, &placed->position)) {
        return false;
    }
    placed->move = resolve(&term_at(checker, at)->token.move, &placed->position);
    placed->placed = placed->move != MOVE_NONE;
    placed->certain = certain;
    placed->path = line_extend(before, placed->move);
    return placed->placed;
}

static void refute_illegal(Checker *checker, int at, const Line *before) {
    const Token *token = &term_at(checker, at)->token;
    Position position;
    Error error;
    if (line_replay(checker->study->position, before, &position) &&
        san_resolve(&position, &token->move.san, &error) == MOVE_NONE &&
        strcmp(error.code, "illegal_move") == 0) {
        checker_report(checker, at, TRUTH_FALSE, "The move %.*s is illegal: %s",
                       token->end - token->start, checker->text + token->start, error.message);
    }
}

// Whether nothing before the move but praise of it, or an offer of it, could put it later.
static bool is_offered_now(const Checker *checker, int at) {
    const Reading *reading = &checker->reading;
    const int side = (int)checker->study->side;
    bool offered = false;
    bool afresh = !checker->follows_moves;
    for (int i = 0; i < reading->assertion_count; i++) {
        const Assertion *assertion = &reading->assertions[i];
        const Concept concept = assertion->concept;
        const bool offers = concept == C_BEST || concept == C_ALTERNATIVE || concept == C_MOVE;
        const int owner = checker_owner(checker, assertion);
        if (assertion->term < at && (!offers || assertion->negated || owner == (side ^ 1))) {
            return false;
        }
        offered |=
            assertion->term < at || (bitboard_has(assertion->actors, at) && concept != C_UNKNOWN);
        afresh |= assertion->term < at && concept != C_MOVE;
    }
    return offered && afresh && checker_is_factual(checker) && !reading->terms[at].scope &&
           !reading_words(reading, C_AFTER) && !reading_words(reading, C_NOT) &&
           !reading_words(reading, C_LEGAL) && !reading_words(reading, C_PLAN) &&
           !reading_words(reading, C_THREAT) && term_at(checker, at)->color != (side ^ 1);
}

// A numbered move belongs where its number puts it: at the root, or somewhere along the story.
static void place_numbered(Checker *checker, int at) {
    const WrittenMove *written = &term_at(checker, at)->token.move;
    const Position *root = checker->study->position;
    const int ply =
        2 * (written->number - root->fullmove_number) + written->color - (int)root->side_to_move;
    const bool restarts = written->number == 1 && written->color == (int)root->side_to_move;
    const bool threat = (term_at(checker, at)->scope & SCOPE_THREAT) != 0;
    const int plies = restarts ? 0 : ply;
    if (plies == 0 ||
        (plies > 0 && plies <= checker->story.length && !checker->story_lost && !threat)) {
        const Line before = line_slice(&checker->story, 0, plies);
        if (!try_place(checker, at, &before, ply == 0) && ply == 0 && checker_is_factual(checker) &&
            !reading_words(&checker->reading, C_NOT) &&
            !reading_words(&checker->reading, C_LEGAL)) {
            refute_illegal(checker, at, &before);
        }
    } else if (plies == 1) {
        const Line pass = line_of_move(MOVE_NULL);
        try_place(checker, at, &pass, false);
    }
}

static void place_first_of_row(Checker *checker, int at) {
    const bool first = at == bitboard_first(checker->moves);
    const Line none = {0};
    const Line story = checker->story;
    if (term_at(checker, at)->token.move.number > 0) {
        place_numbered(checker, at);
    } else if (first && is_offered_now(checker, at)) {
        const Line pass = line_of_move(MOVE_NULL);
        const TermSet movers = reading_words(&checker->reading, C_BEST) |
                               reading_terms_of_kind(&checker->reading, TERM_SIDE);
        const bool movers_own = (movers & (bitboard_of(at) - 1)) != 0;
        if (!try_place(checker, at, &none, true) &&
            !(story.length > 0 && try_place(checker, at, &story, false)) &&
            (movers_own || !try_place(checker, at, &pass, false))) {
            refute_illegal(checker, at, &none);
        }
    } else if (!try_place(checker, at, &story,
                          first && story.length == 0 &&
                              reading_is_word(&checker->reading, at - 1, C_AFTER))) {
        try_place(checker, at, &none, false);
    }
}

static void place_next_in_row(Checker *checker, int at) {
    const PlacedMove *previous = &checker->placed[at - 1];
    if (!previous->placed || try_place(checker, at, &previous->path, previous->certain)) {
        return;
    }
    const int first = term_at(checker, at)->run;
    const WrittenMove *written = &term_at(checker, at)->token.move;
    const Position *position = &checker->placed[at].position;
    const bool in_turn = written->number == 0 ? written->color == COLOR_UNKNOWN
                                              : written->number == position->fullmove_number &&
                                                    written->color == (int)position->side_to_move;
    if (previous->certain && in_turn && term_at(checker, first)->token.move.number > 0) {
        refute_illegal(checker, at, &previous->path);
    }
}

static void check_signs(Checker *checker, int at) {
    const PlacedMove *placed = &checker->placed[at];
    const Token *token = &term_at(checker, at)->token;
    WrittenMove written = token->move;
    written.number = 0;
    if (written_move_is(&written, &placed->position, placed->move)) {
        checker_report(checker, at, TRUTH_TRUE, "%s", "The moves are legal");
    } else if (placed->certain) {
        checker_report(checker, at, TRUTH_FALSE, "The move %.*s is only %s",
                       token->end - token->start, checker->text + token->start,
                       san_format(&placed->position, placed->move).text);
    }
}

static void check_worth(Checker *checker, const Assertion *assertion, const PlacedMove *placed) {
    Study *study = checker->study;
    const Variation *line = placed->path.length == 1 && study->line_count > 0
                                ? probe_move(study, NULL, placed->move, PROBE_DEEP)
                                : NULL;
    if (!line) {
        return;
    }
    const MoveLabel label = move_label_of(study->best->score, line->score);
    const int loss = study_shortfall(study, line);
    const bool praised = assertion->concept == C_BEST || assertion->concept == C_GOOD;
    const bool as_good =
        loss <= AS_GOOD_CENTIPAWNS &&
        (study->best->score.kind != SCORE_MATE || line->score.amount == study->best->score.amount);
    Truth truth = TRUTH_UNKNOWN;
    if (label >= LABEL_MISTAKE) {
        const bool agrees = assertion->concept != C_BLUNDER || label == LABEL_BLUNDER;
        const bool advice = reading_is_word(&checker->reading, assertion->term, C_SHOULD);
        truth = praised ? (advice ? TRUTH_UNKNOWN : TRUTH_FALSE)
                        : (agrees ? TRUTH_TRUE : TRUTH_UNKNOWN);
    } else if (as_good) {
        truth = praised ? TRUTH_TRUE : TRUTH_FALSE;
    }
    Buffer reason = {0};
    buffer_printf(&reason, "The move %s scores ", san_format(study->position, placed->move).text);
    slot_append_score(&reason, study->side == WHITE ? line->score : score_flip(line->score));
    if (placed->move != study->best->line.moves[0]) {
        buffer_printf(&reason, ", and %s ",
                      san_format(study->position, study->best->line.moves[0]).text);
        slot_append_score(&reason, study->side == WHITE ? study->best->score
                                                        : score_flip(study->best->score));
    } else {
        buffer_append_text(&reason, ", the best of all");
    }
    checker_report(checker, assertion->term, truth, "%s", buffer_text(&reason));
    buffer_free(&reason);
}

// "Mates" may be said of a move that only begins the mate.
static bool may_lead_to_mate(Checker *checker, const PlacedMove *placed) {
    const Variation *line = probe_after(checker->study, &placed->path, PROBE_NORMAL);
    const bool at_once = strstr(checker->text, "immediate") ||
                         strstr(checker->text, "is checkmate") || strstr(checker->text, "is mate");
    return !at_once && (!line || variation_centipawns(line, placed->position.side_to_move) >=
                                     HOPELESS_CENTIPAWNS);
}

static void check_effect(Checker *checker, const Assertion *assertion, const PlacedMove *placed) {
    const Reading *reading = &checker->reading;
    const Concept concept = assertion->concept;
    Truth truth = move_has_effect(reading, assertion, &placed->position, placed->move);
    const bool adjacent = assertion->term == assertion->move + 1 ||
                          (assertion->term == assertion->move + 2 &&
                           (reading_is_word(reading, assertion->term - 1, C_BE) ||
                            reading_is_word(reading, assertion->term - 1, C_MAKE)));
    const bool takes_man = concept == C_CAPTURE &&
                           reading_is_kind(reading, assertion->term + 1, TERM_MAN) &&
                           strncmp(checker->text + term_at(checker, assertion->term)->token.start,
                                   "captur", strlen("captur")) == 0;
    const bool strict = takes_man || concept == C_CHECK ||
                        (concept == C_MATE && !reading_terms_of_kind(reading, TERM_NUMBER) &&
                         truth == TRUTH_FALSE && !may_lead_to_mate(checker, placed));
    if (truth == TRUTH_FALSE && !(strict && adjacent && placed->certain)) {
        return;
    }
    const char *effect = concept == C_MATE    ? "give mate"
                         : concept == C_CHECK ? "give check"
                                              : "do that";
    checker_report(checker, assertion->term, truth, "The move %s does%s %s",
                   san_format(&placed->position, placed->move).text,
                   truth == TRUTH_TRUE ? "" : " not", effect);
    checker->confirmed |= truth == TRUTH_TRUE ? assertion->objects | assertion->seconds : 0;
}

static void check_assertion(Checker *checker, const Assertion *assertion) {
    const Reading *reading = &checker->reading;
    const int at = assertion->move;
    if (at == NO_TERM || !checker->placed[at].placed || assertion->negated || assertion->scope ||
        !checker_is_factual(checker)) {
        return;
    }
    const Concept concept = assertion->concept;
    const bool acts = bitboard_has(assertion->actors, at);
    const bool predicate =
        acts && reading_is_word(reading, at + 1, C_BE) && assertion->term == at + 2;
    const bool named_best =
        concept == C_BEST && assertion->term < at && at == bitboard_first(checker->moves);
    const bool judges =
        concept == C_BEST || concept == C_GOOD || concept == C_MISTAKE || concept == C_BLUNDER;
    if (judges && (predicate || named_best) && checker->placed[at].certain) {
        check_worth(checker, assertion, &checker->placed[at]);
    } else if (acts && concept != C_MOVE) {
        check_effect(checker, assertion, &checker->placed[at]);
    }
}

void check_moves(Checker *checker) {
    const Reading *reading = &checker->reading;
    for (int at = 0; at < reading->term_count; at++) {
        const TextTerm *term = term_at(checker, at);
        const bool move = term->kind == TERM_MOVE || is_pawn_move(checker, at);
        if (move && names_man(checker, at)) {
            checker->confirmed |= bitboard_of(at);
        } else if (move) {
            checker->moves |= bitboard_of(at);
        }
    }
    for (TermSet rest = checker->moves; rest;) {
        const int at = bitboard_pop(&rest);
        if (term_at(checker, at)->run == at) {
            place_first_of_row(checker, at);
        } else {
            place_next_in_row(checker, at);
        }
        checker->story_lost = !checker->placed[at].placed;
        if (checker->placed[at].placed) {
            checker->story = checker->placed[at].path;
            check_signs(checker, at);
        }
    }
    for (int i = 0; i < reading->assertion_count; i++) {
        check_assertion(checker, &reading->assertions[i]);
    }
}
