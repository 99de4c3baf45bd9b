// Answers that are about words rather than about best play.
#include "explain/ask/replies.h"

#include <stdio.h>
#include <string.h>

#include "chess/movegen.h"
#include "explain/ask/glossary.h"
#include "explain/board.h"
#include "explain/phrases/questions.h"

void reply_unreadable(Script *script, const Question *question) {
    (void)question;
    const Study *study = script->study;
    MoveList legal;
    movegen_legal(study->position, &legal);
    Claim claim = reply_claim(CLAIM_CLARIFICATION, study->side, "unreadable");
    if (legal.count > 0) {
        claim.line = line_of_move(legal.moves[legal.count / 2]);
    }
    script_say(script, &claim);
}

// The reader of questions has the reason from the rules of chess, already in words.
void reply_reason(Script *script, const Question *question) {
    if (!question->reason[0]) {
        return;
    }
    const bool illegal = question->kind != QUESTION_NO_SUCH_MAN;
    Claim claim = reply_claim(CLAIM_IMPOSSIBLE, script->study->side,
                              illegal ? "illegal_move" : "no_such_man");
    (void)snprintf(claim.text, sizeof claim.text, "%.*s", (int)sizeof claim.text - 1,
                   question->reason);
    script_quote(script, &claim, NULL);
}

// The name comes from a table, so no phrase has a slot for it.
void reply_opening(Script *script, const Question *question) {
    (void)question;
    const Study *study = script->study;
    const Opening opening = openings_of_game(study->openings, &study->game);
    Claim claim = reply_claim(CLAIM_OPENING, study->side, "unknown");
    if (!opening.eco) {
        script_say(script, &claim);
        return;
    }
    const bool in_book = openings_find(study->openings, study->position->key) != NULL;
    claim.details.variant = in_book ? "named" : "left";
    (void)snprintf(claim.text, sizeof claim.text, in_book ? OPENING_NAMED : OPENING_LEFT,
                   opening.name, opening.eco);
    script_quote(script, &claim, NULL);
}

void reply_ambiguous(Script *script, const Question *question) {
    const Study *study = script->study;
    const bool too_many = question->moves.count > CLAIM_MAX_ALTERNATIVES ||
                          bitboard_count(question->men) > CLAIM_MAX_ALTERNATIVES;
    Claim claim = reply_claim(CLAIM_CLARIFICATION, study->side, NULL);
    if (question->men) {
        claim.details.variant = too_many ? "many_men" : "which_man";
        claim_add_men(&claim, study->position, too_many ? 0 : question->men);
        claim_add_squares(&claim, too_many ? 0 : question->men);
    } else {
        claim.details.variant = too_many ? "many_moves" : "which_move";
    }
    for (int i = 0; i < int_min(question->moves.count, CLAIM_MAX_ALTERNATIVES); i++) {
        claim_add_alternative(&claim, question->moves.moves[i]);
        claim_add_move_arrow(&claim, ARROW_MOVE, question->moves.moves[i]);
    }
    script_say(script, &claim);
}

static bool find_pin(const Position *position, Claim *claim) {
    for (Bitboard rest = position_diagonal_sliders(position) | position_straight_sliders(position);
         rest;) {
        const Square slider = bitboard_pop(&rest);
        LinePin pin;
        if (board_pin_by(position, slider, &pin)) {
            *claim = reply_claim(CLAIM_MAN_ROLE, piece_color(position->board[slider]), "pin");
            claim_add_man(claim, position, slider);
            claim_add_man(claim, position, pin.pinned);
            claim_add_man(claim, position, pin.behind);
            claim_add_arrow(claim, ARROW_ATTACK, slider, pin.behind);
            return true;
        }
    }
    return false;
}

static Bitboard outpost_pieces(const Position *position, Color side) {
    return minor_pieces(position, side) & outpost_squares(position, side);
}

// An example that can be seen on the board, whether or not it matters.
static bool find_on_board(const Position *position, const char *term, Claim *claim) {
    static const struct {
        ClaimKind kind;
        Bitboard (*men)(const Position *position, Color side);
    } FEATURES[] = {
        {CLAIM_PASSED_PAWN, board_passers},          {CLAIM_ISOLATED_PAWN, pawns_isolated},
        {CLAIM_DOUBLED_PAWNS, pawns_doubled},        {CLAIM_OUTPOST, outpost_pieces},
        {CLAIM_BISHOP_PAIR, board_sole_bishop_pair},
    };
    for (size_t i = 0; i < ARRAY_LENGTH(FEATURES); i++) {
        for (Color side = WHITE; side <= BLACK; side++) {
            const Bitboard men = FEATURES[i].men(position, side);
            if (men && strcmp(term, claim_kind_name(FEATURES[i].kind)) == 0) {
                *claim = reply_claim(FEATURES[i].kind, side, NULL);
                claim_add_men(claim, position, men);
                claim_add_squares(claim, men);
                return true;
            }
        }
    }
    return strcmp(term, "pin") == 0 && find_pin(position, claim);
}

// One that stands by itself: it does not lean on a sentence before it.
static const Claim *find_in_study(const Study *study, const char *term) {
    for (int i = 0; i < study->claims.count; i++) {
        const Claim *claim = &study->claims.claims[i];
        if (strcmp(claim_kind_name(claim->kind), term) == 0 && claim->told_plies == 0 &&
            claim->role != ROLE_AGAIN && claim->role != ROLE_CONTINUED && !claim->is_objection &&
            (claim->needs.topic == FACT_NONE || claim->kind != CLAIM_MATERIAL)) {
            return claim;
        }
    }
    return NULL;
}

static void say_definition(Script *script, const char *variant) {
    const Claim definition = reply_claim(CLAIM_DEFINITION, script->study->side, variant);
    script_say(script, &definition);
}

static bool say_example(Script *script, const char *term) {
    Study *study = script->study;
    const Claim *example = find_in_study(study, term);
    if (!example && strcmp(term, claim_kind_name(CLAIM_ZUGZWANG)) == 0) {
        example = claim_list_find(&study->claims, CLAIM_MUTUAL_ZUGZWANG);
    }
    Claim seen;
    if (!example && find_on_board(study->position, term, &seen) && study_word(study, &seen)) {
        example = &seen;
    }
    if (example) {
        const Claim lead = reply_claim(CLAIM_DEFINITION, example->side, "example");
        script_say(script, &lead);
        script_quote(script, example, NULL);
    }
    return example != NULL;
}

void reply_term(Script *script, const Question *question) {
    const GlossaryEntry *other = glossary_find(question->other_term);
    say_definition(script, glossary_find(question->term)->name);
    if (other) {
        say_definition(script, other->name);
    }
    if (script->study->status != GAME_ONGOING) {
        return;
    }
    reply_explain(script);
    const bool has_first = say_example(script, question->term);
    const bool has_second = other && say_example(script, other->name);
    if (question->seeks_example && !has_first && !has_second) {
        say_definition(script, "no_example");
    }
}
