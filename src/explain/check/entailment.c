#include "explain/check/entailment.h"

#include "explain/check/provisos.h"
#include "explain/check/replay.h"
#include "explain/check/roles.h"
#include "explain/check/shifts.h"
#include "explain/check/times.h"

enum {
    REAL_CHANCE = 10 * NUMBER_UNIT, // below this percentage, a side has no "winning chances"
};

static bool concepts_agree(const Pair *pair) {
    const Assertion *said = pair->said;
    const Assertion *known = pair->known;
    // A square that is not guarded is not controlled.
    if (said->negated && known->negated && known->concept == C_DEFEND &&
        said->concept == C_CONTROL) {
        return !(known->objects & reading_terms_of_kind(pair->wording->reading, TERM_MAN));
    }
    if (said->negated != known->negated || !concept_implies(known->concept, said->concept)) {
        return false;
    }
    if (known->concept == C_DRAW && said->concept == C_FINISH &&
        !reading_words(pair->sentence->reading, C_DRAW)) {
        return false; // a drawn position is not yet a finished game
    }
    if (known->concept == C_AS_GOOD && said->concept == C_LEVEL) {
        // Two moves are equal, and not the game.
        return said->move != NO_TERM && bitboard_has(said->actors, said->move) &&
               !(said->scope & SCOPE_AFTER);
    }
    if (said->concept == C_UNKNOWN) {
        return pair->sentence->reading->terms[said->term].token.stem ==
               pair->wording->reading->terms[known->term].token.stem;
    }
    // Implications do not survive a negation, or a grade that limits what is known.
    return said->concept == known->concept ||
           (!known->negated && known->percent == NO_PERCENT && known->grade != C_MORE &&
            !concept_has(known->grade, TRAIT_FREQUENCY)) ||
           (known->concept == C_SPACE && !known->negated);
}

static bool grades_agree(const Assertion *said, const Assertion *known) {
    const bool certain = !known->grade && known->percent == NO_PERCENT;
    if (said->percent != NO_PERCENT) {
        return said->percent == known->percent;
    }
    switch (said->grade) {
    case C_UNKNOWN:
        if (known->concept == C_SPACE && known->grade == C_SLIGHT) {
            return false; // "has little room" is not "has room"
        }
        return certain || (concept_has(known->grade, TRAIT_DEGREE) && !known->negated) ||
               (known->grade == C_MORE &&
                (known->concept == C_SPACE ||
                 (known->concept == C_ACTIVE && !known->flipped && !said->flipped)));
    case C_CLEAR:
        return known->grade == C_CLEAR || (known->negated && certain) ||
               (known->concept == C_WIN || known->concept == C_MATE);
    case C_USUALLY:
        return certain || known->grade == C_USUALLY || known->grade == C_NEARLY_ALWAYS;
    case C_CHANCE:
        return known->percent == NO_PERCENT ? known->grade != C_REST
                                            : known->percent >= REAL_CHANCE;
    default:
        return said->grade == known->grade;
    }
}

// A line wins for the side that begins it, unless the claim too makes a move its subject.
static int said_owner(const Pair *pair) {
    const Reading *reading = pair->sentence->reading;
    Assertion said = *pair->said;
    if (said.concept == C_GAIN && reading_is_kind(reading, said.owner, TERM_MOVE) &&
        (pair->known->flipped ||
         !reading_is_kind(pair->wording->reading, pair->known->owner, TERM_MOVE))) {
        said.owner = reading->terms[said.owner].run;
    }
    return binding_owner(pair->sentence, &said);
}

static bool is_possessed(const Binding *binding, const Assertion *assertion) {
    return reading_is_kind(binding->reading, assertion->owner, TERM_SIDE) &&
           binding->reading->terms[assertion->owner].possessive;
}

static bool owners_agree(const Pair *pair) {
    const int said = said_owner(pair);
    const int known = binding_owner(pair->wording, pair->known);
    const Concept concept = pair->said->concept;
    if (concept == C_CENTRE && is_possessed(pair->sentence, pair->said) &&
        !is_possessed(pair->wording, pair->known) &&
        pair->evidence->claim->kind == CLAIM_PAWN_BREAK) {
        return false; // a break is played in the centre, but not against one's own
    }
    if (known == COLOR_UNKNOWN && said == COLOR_UNKNOWN &&
        (concept == C_SURPLUS || concept == C_MORE || concept == C_GAIN) &&
        pair->said->passive == pair->known->passive) {
        return pair->said->flipped == pair->known->flipped; // "more" is not "less"
    }
    if (concept == C_FINISH && said != COLOR_UNKNOWN && known != COLOR_UNKNOWN &&
        pair->known->concept != C_DRAW) {
        return said == known;
    }
    if (known == COLOR_UNKNOWN && said != COLOR_UNKNOWN &&
        (concept == C_WIN || concept == C_ADVANTAGE)) {
        // "It wins" is said of the claim's side; "the position is lost" could be of either.
        return !pair->known->flipped && said == (int)pair->evidence->claim->side;
    }
    if (known == COLOR_UNKNOWN || (concept_has(concept, TRAIT_NEUTRAL) && concept != C_DRAW) ||
        concept == C_FORCE || concept == C_AT_MOST || concept == C_HEDGE ||
        (concept == C_DRAW && (pair->known->grade || pair->known->percent != NO_PERCENT))) {
        return true;
    }
    if (said == COLOR_UNKNOWN) {
        return !concept_has(concept, TRAIT_STANDING) || concept == C_MATE ||
               pair->said->move != NO_TERM;
    }
    return said == known;
}

// As in "12.Nf3 and 12.Nc3 win", where each does so by itself.
static StepSet steps_of_list(const Binding *binding, const Assertion *assertion) {
    StepSet steps = 0;
    for (TermSet moves = assertion->actors & reading_terms_of_kind(binding->reading, TERM_MOVE);
         moves;) {
        const int at = bitboard_pop(&moves);
        steps |= reading_run(binding->reading, at) == bitboard_of(at) ? binding->steps[at] : 0;
    }
    return steps;
}

// "Only 12.Nf3 wins" is false if 12.Nc3 wins too.
static bool leaves_out_a_move(const Evidence *evidence, const Binding *sentence) {
    const StepSet named = binding_steps(sentence);
    return evidence->claim->kind == CLAIM_ONLY_MOVES &&
           bitboard_count(named & ~evidence_path(evidence)) <
               evidence->claim->details.alternative_count;
}

static bool moves_agree(const Pair *pair) {
    const Assertion *said = pair->said;
    const Assertion *known = pair->known;
    const StepSet said_steps = said->move == NO_TERM ? 0 : pair->sentence->steps[said->move];
    const StepSet known_steps = known->move == NO_TERM ? 0 : pair->wording->steps[known->move];
    const bool by_move = said->move != NO_TERM && bitboard_has(said->actors, said->move) &&
                         pair->sentence->reading->terms[said->move].kind == TERM_MOVE;
    const bool conditional = said->move != NO_TERM && said->move < said->term &&
                             (said->scope & (SCOPE_AFTER | SCOPE_IF));
    if (!said_steps) {
        // "It wins a pawn" leans on a sentence that the reader may never have seen.
        const bool needs_move =
            known_steps && (bitboard_has(known->actors, known->move) || known->concept == C_BEST);
        const TermSet places = reading_terms_of_kind(pair->sentence->reading, TERM_SQUARE) |
                               reading_terms_of_kind(pair->sentence->reading, TERM_MAN) |
                               reading_words(pair->sentence->reading, C_CASTLE);
        return !conditional && !(by_move && known_steps) &&
               (!needs_move || (places && said->owner != NO_TERM));
    }
    if (!known_steps || (known_steps & said_steps) ||
        (steps_of_list(pair->wording, known) & said_steps)) {
        return true;
    }
    const StepSet row = binding_row(pair->sentence, said->move);
    const StepSet path = evidence_path(pair->evidence);
    if (!(known_steps & path) || !(said_steps & path)) {
        return concept_has(said->concept, TRAIT_RESULT)
                   ? false
                   : !(known_steps & path) && !(said_steps & path);
    }
    if (concept_has(known->concept, TRAIT_RESULT)) {
        // A result belongs to the whole line, but an earlier state of it does not to a later one.
        return !concept_has(known->concept, TRAIT_NEUTRAL) || !conditional || (row & known_steps);
    }
    return (row & known_steps) && !by_move && known->concept != C_BEST;
}

static bool scopes_agree(const Pair *pair) {
    const Reading *reading = pair->sentence->reading;
    const unsigned present = binding_scopes(pair->sentence);
    unsigned needed = pair->known->scope;
    if (pair->known->concept == C_MATE) {
        const bool numbered = reading_terms_of_kind(reading, TERM_NUMBER) != 0;
        needed |= numbered ? pair->wording->reading->scopes & SCOPE_AT_MOST : 0;
    }
    const unsigned added = pair->said->scope & ~pair->known->scope;
    return !(needed & ~present) &&
           !((added & SCOPE_ONLY_MOVE) && concept_has(pair->said->concept, TRAIT_STANDING));
}

// Of a move's label, even a vague word such as "good" or "wrong" gives the gist.
static bool is_label(Concept concept) {
    return concept == C_AS_GOOD || concept == C_MISTAKE || concept == C_BLUNDER;
}

// A structure's second sentence tells what usually happens in it, not what is so here.
static bool is_lore(const Pair *pair) {
    return pair->evidence->claim->kind == CLAIM_STRUCTURE &&
           pair->wording->reading->terms[pair->known->term].sentence > 0;
}

static Support find_in_wordings(const Evidence *evidence, const Binding *sentence,
                                const Assertion *said) {
    Support support = {0};
    for (int w = 0; w < evidence->wording_count; w++) {
        const Binding *wording = &evidence->wordings[w];
        for (int i = 0; i < wording->reading->assertion_count; i++) {
            const Pair pair = {evidence, sentence, said, wording, &wording->reading->assertions[i]};
            if (!is_lore(&pair) && concepts_agree(&pair) && grades_agree(said, pair.known) &&
                owners_agree(&pair) && scopes_agree(&pair) && pair_keeps_time(&pair) &&
                pair_keeps_sense(&pair) && pair_keeps_roles(&pair) && moves_agree(&pair) &&
                provisos_are_kept(sentence->reading, said, wording->reading, pair.known)) {
                support.backed = true;
                support.substantial |=
                    !concept_has(said->concept, TRAIT_LIGHT) &&
                    (!concept_has(said->concept, TRAIT_VAGUE) ||
                     said->concept == pair.known->concept || is_label(pair.known->concept) ||
                     (evidence->claim->kind == CLAIM_MOVE_LABEL && pair.known->concept == C_GOOD));
                support.settles_owner |= said->owner != NO_TERM && said->concept != C_FORCE &&
                                         said->concept != C_HEDGE &&
                                         (binding_owner(wording, pair.known) != COLOR_UNKNOWN ||
                                          concept_has(said->concept, TRAIT_NEUTRAL));
            }
        }
    }
    return support;
}

// The move that the assertion is said of; failing that, the first that the claim's words name.
static const Step *step_of(const Evidence *evidence, const Binding *sentence,
                           const Assertion *said) {
    if (said->move != NO_TERM && sentence->steps[said->move]) {
        return &evidence->steps[bitboard_first(sentence->steps[said->move])];
    }
    const Binding *wording = &evidence->wordings[0];
    for (int i = 0; i < wording->reading->term_count; i++) {
        if (wording->steps[i]) {
            const bool in_scope = !(wording->reading->terms[i].scope & ~sentence->reading->scopes);
            return in_scope ? &evidence->steps[bitboard_first(wording->steps[i])] : NULL;
        }
    }
    return NULL;
}

static bool is_effect_of_move(const Evidence *evidence, const Binding *sentence,
                              const Assertion *said) {
    const Step *step = step_of(evidence, sentence, said);
    const int owner = binding_owner(sentence, said);
    const bool is_past = said->move == NO_TERM &&
                         reading_is_word(sentence->reading, said->term - 1, C_HAVE) &&
                         sentence->reading->terms[said->term].token.form == FORM_PARTICIPLE;
    // "Black has a new queen, and threatens 1...g1=Q"
    const Reading *reading = sentence->reading;
    const bool is_had_already =
        said->concept == C_PROMOTE && said->move > said->term && !said->scope &&
        reading_is_word(reading, said->term - 1, C_HAVE) &&
        reading->terms[said->move].clause != reading->terms[said->term].clause;
    return step && !said->negated && !is_past && !is_had_already &&
           !reading_is_word(sentence->reading, said->term - 1, C_DISCOVERY) &&
           (owner == COLOR_UNKNOWN || owner == (int)step->position.side_to_move) &&
           (move_has_effect(sentence->reading, said, &step->position, step->move) == TRUTH_TRUE ||
            move_reaches(sentence->reading, said, &step->position, step->move));
}

// "12.Qh5 is mate" must be so at once; "leads to mate" and "forces mate" need not.
static bool promises_mate_at_once(const Binding *sentence, const Assertion *said) {
    const Reading *reading = sentence->reading;
    const TermSet sooner = reading_words(reading, C_CONTINUE) | reading_words(reading, C_FORCE) |
                           reading_words(reading, C_ALLOW) | reading_words(reading, C_STOP) |
                           reading_terms_of_kind(reading, TERM_NUMBER);
    return said->concept == C_MATE && !said->negated && !said->scope && !sooner &&
           said->move != NO_TERM && bitboard_has(said->actors, said->move) &&
           (reading_run(reading, said->move) == bitboard_of(said->move) ||
            !reading->terms[bitboard_last(reading_run(reading, said->move))].token.move.mates);
}

static bool queens_wrongly(const Evidence *evidence, const Reading *reading,
                           const Assertion *said) {
    bool underpromotes = false;
    for (int i = 0; said->concept == C_PROMOTE && i < evidence->path_length; i++) {
        const Move move = evidence->steps[i].move;
        underpromotes |= move_kind(move) == MOVE_PROMOTION && move_promotion(move) != QUEEN;
    }
    return underpromotes && token_has_stem(&reading->terms[said->term].token, "queening");
}

// "The rest" is what all the claim's shares leave, and not what some of them do.
static bool miscounts_rest(const Evidence *evidence, const Reading *reading,
                           const Assertion *said) {
    int unnamed = 0;
    for (int i = 0; i < evidence->readings[0].term_count; i++) {
        unnamed += evidence->readings[0].terms[i].percent;
    }
    for (int i = 0; i < reading->term_count; i++) {
        unnamed -= reading->terms[i].percent;
    }
    return said->grade == C_REST && unnamed > 0 && !reading_words(reading, C_USUALLY);
}

static bool has_only_light_words(const Reading *reading) {
    for (int i = 0; i < reading->assertion_count; i++) {
        if (!concept_has(reading->assertions[i].concept, TRAIT_LIGHT)) {
            return false;
        }
    }
    return true;
}

static Support judge_light_word(const Evidence *evidence, const Binding *sentence,
                                const Assertion *said) {
    const Reading *reading = sentence->reading;
    Support support = {.backed = true, .substantial = has_only_light_words(&evidence->readings[0])};
    const bool moves =
        said->concept == C_MOVE || said->concept == C_CONTINUE ||
        (said->concept == C_HAVE && reading_is_kind(reading, said->term + 1, TERM_MOVE));
    const TermSet sides = reading_terms_of_kind(reading, TERM_SIDE);
    const bool own_side = said->owner != NO_TERM && bitboard_has(sides, said->owner) &&
                          reading->terms[said->owner].clause == reading->terms[said->term].clause;
    if (moves && own_side && said->move > said->term && sentence->steps[said->move] &&
        reading->terms[said->move].clause == reading->terms[said->term].clause) {
        // "White meets 12...e5 with 13.d5"
        const bool answers = said->concept == C_CONTINUE &&
                             reading_is_word(reading, said->move + 1, C_WITH) &&
                             reading_is_kind(reading, said->move + 2, TERM_MOVE);
        support.backed =
            sentence->colors[said->owner] == sentence->colors[said->move + (answers ? 2 : 0)];
        support.settles_owner = support.backed;
    }
    // "The king can step into the square", "a pawn can get at it", "is not inviting"
    const bool is_able = !said->negated && reading_is_word(reading, said->term - 1, C_CAN) &&
                         reading_is_kind(reading, said->owner, TERM_MAN) &&
                         (evidence->claim->kind == CLAIM_SQUARE_OF_THE_PAWN ||
                          reading->terms[said->owner].indefinite);
    if (is_able || (said->negated && said->concept == C_ALLOW &&
                    !reading_words(reading, C_OTHERS) && reading->terms[said->term].determined)) {
        support.backed &= find_in_wordings(evidence, sentence, said).backed;
    }
    const TermSet things = binding_things(sentence, said->objects | said->seconds);
    const bool has_destination =
        things & ~reading_terms_of_kind(reading, TERM_MAN) & ~(reading_words(reading, C_FROM) << 1);
    if (said->concept == C_MOVE && things &&
        (has_destination || step_of(evidence, sentence, said))) {
        const bool is_worded = find_in_wordings(evidence, sentence, said).backed;
        support.backed &= is_worded || is_effect_of_move(evidence, sentence, said);
        support.substantial |= is_worded && has_destination;
    }
    // "Play may go on..."
    support.substantial |=
        said->concept == C_CONTINUE && !said->negated && said->move > said->term &&
        reading_words(&evidence->readings[0], C_CONTINUE) &&
        evidence->claim->kind == CLAIM_BEST_MOVE && bitboard_has(binding_steps(sentence), 0);
    return support;
}

Support entailment_find(const Evidence *evidence, const Binding *sentence,
                        const Assertion *assertion) {
    if (concept_has(assertion->concept, TRAIT_LIGHT)) {
        return judge_light_word(evidence, sentence, assertion);
    }
    if (assertion->concept == C_NUMBER) {
        // Its value is a referent. A percentage that is still here has found no result to grade.
        return (Support){.backed = !sentence->reading->terms[assertion->term].percent};
    }
    if (assertion->concept == C_LIGHT_SQUARED || assertion->concept == C_DARK_SQUARED) {
        return (Support){.backed = replay_shows_shade(evidence, sentence, assertion)};
    }
    if (miscounts_rest(evidence, sentence->reading, assertion) ||
        queens_wrongly(evidence, sentence->reading, assertion) ||
        !replay_allows(evidence, sentence, assertion)) {
        return (Support){0};
    }
    if ((assertion->concept == C_ONLY_MOVE || assertion->concept == C_ONLY) &&
        leaves_out_a_move(evidence, sentence)) {
        return (Support){0};
    }
    if (promises_mate_at_once(sentence, assertion) &&
        !is_effect_of_move(evidence, sentence, assertion)) {
        return (Support){0};
    }
    Support support = find_in_wordings(evidence, sentence, assertion);
    support.backed = support.backed || is_effect_of_move(evidence, sentence, assertion);
    return support;
}
