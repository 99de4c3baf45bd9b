#include "explain/check/echo.h"

#include "explain/check/causes.h"
#include "explain/check/provisos.h"
#include "explain/check/referents.h"
#include "explain/check/replay.h"
#include "explain/check/shifts.h"
#include "explain/check/times.h"

// One thing that is said: a man, a place, a move, a number, a side, or a word that asserts.
typedef struct Beat {
    int at;
    const TextTerm *term;
    const Assertion *assertion; // of a word
} Beat;

typedef struct Tune {
    const Evidence *evidence;
    const Binding *binding;
    Beat beats[READING_MAX_TERMS];
    int count;
} Tune;

// A sentence laid beside one wording of the claim.
typedef struct Echo {
    const Tune *sentence;
    Tune wording;
    TermSet entailed;
    const Beat *matches[READING_MAX_TERMS]; // for each beat of the sentence; NULL for an addition
} Echo;

enum {
    EVERY_SENTENCE = -1,
};

static bool is_beat(const Assertion *assertion) {
    const Concept concept = assertion->concept;
    return !concept_has(concept, TRAIT_LIGHT) || concept == C_OFFER || concept == C_ALLOW ||
           concept == C_IF;
}

static void find_beats(Tune *tune, int sentence) {
    const Reading *reading = tune->binding->reading;
    for (int at = 0; at < reading->term_count; at++) {
        Beat beat = {at, &reading->terms[at], NULL};
        for (int i = 0; beat.term->kind == TERM_WORD && i < reading->assertion_count; i++) {
            const Assertion *assertion = &reading->assertions[i];
            beat.assertion =
                assertion->term == at && is_beat(assertion) ? assertion : beat.assertion;
        }
        if ((beat.term->kind != TERM_WORD || beat.assertion) &&
            (sentence == EVERY_SENTENCE || beat.term->sentence == sentence)) {
            tune->beats[tune->count++] = beat;
        }
    }
}

// The word before a thing and its adjectives, such as "for" or "than".
static Concept role_of(const Tune *tune, const Beat *beat) {
    const Reading *reading = tune->binding->reading;
    int before = beat->at - 1;
    while (before >= 0 && reading->terms[before].describes == beat->at) {
        before--;
    }
    if (reading_is_word(reading, before, C_BEST) &&
        reading_is_word(reading, before - 1, C_AGAINST)) {
        return C_AGAINST; // "than the engine's 12.Nf3"
    }
    return reading_is_kind(reading, before, TERM_WORD) ? reading->terms[before].concept : C_UNKNOWN;
}

static bool turns_meaning(Concept role) {
    return role == C_AGAINST || role == C_FOR || role == C_FROM || role == C_BY;
}

static bool roles_agree(TermKind kind, Concept said, Concept known) {
    if (kind == TERM_MOVE) {
        // "The answer to 12.Nf3" and "after 12.Nf3" name the earlier move.
        const bool is_earlier = known == C_TO || known == C_AFTER;
        return known == C_AGAINST ? said == C_AGAINST
                                  : is_earlier || (said != C_AGAINST && said != C_TO);
    }
    return kind == TERM_SIDE || kind == TERM_NUMBER || said == known ||
           (!turns_meaning(said) && !turns_meaning(known));
}

static bool colors_agree(int said, int known) {
    return said == COLOR_UNKNOWN || said == known;
}

static bool is_entailed(const Echo *echo, const Beat *said) {
    return bitboard_has(echo->entailed, said->at);
}

static bool is_condition(Concept concept) {
    return concept == C_THREAT || concept == C_PLAN || concept == C_PREPARE || concept == C_IF ||
           concept == C_ONLY_MOVE || concept == C_AT_MOST;
}

static bool words_agree(const Echo *echo, const Beat *said, const Beat *known) {
    const Assertion *one = said->assertion;
    const Assertion *other = known->assertion;
    if (one->concept == other->concept) {
        return one->concept != C_UNKNOWN || said->term->token.stem == known->term->token.stem;
    }
    const bool are_deeds =
        concept_has(one->concept, TRAIT_DIRECTED) && concept_has(other->concept, TRAIT_DIRECTED);
    return concept_implies(other->concept, one->concept) && !other->negated &&
           !is_condition(other->concept) && !concept_has(one->concept, TRAIT_VAGUE) &&
           (is_entailed(echo, said) || (are_deeds && !concept_has(other->concept, TRAIT_STANDING)));
}

static bool owners_agree(const Echo *echo, const Assertion *said, const Assertion *known) {
    const Binding *sentence = echo->sentence->binding;
    const int owner = binding_owner(echo->wording.binding, known);
    if (owner == COLOR_UNKNOWN) {
        return !concept_has(said->concept, TRAIT_STANDING) ||
               !reading_is_kind(sentence->reading, said->owner, TERM_SIDE);
    }
    const bool is_named =
        reading_is_kind(sentence->reading, said->owner, TERM_SIDE) &&
        reading_is_kind(echo->wording.binding->reading, known->owner, TERM_SIDE) &&
        !concept_has(said->concept, TRAIT_NEUTRAL | TRAIT_SOURCE);
    return (!is_named && !concept_has(said->concept, TRAIT_STANDING | TRAIT_DIRECTED)) ||
           colors_agree(binding_owner(sentence, said), owner);
}

// The board must show it, unless it does not show the claim's own words either, as in a definition.
static bool is_seen_as_well(const Echo *echo, const Assertion *said, const Assertion *known) {
    const Evidence *evidence = echo->sentence->evidence;
    const bool is_own = echo->wording.binding == &evidence->wordings[0];
    return replay_allows(evidence, echo->sentence->binding, said) ||
           (is_own && !replay_allows(evidence, echo->wording.binding, known));
}

static bool assertions_agree(const Echo *echo, const Beat *said, const Beat *known) {
    const Assertion *one = said->assertion;
    const Assertion *other = known->assertion;
    const Tune *sentence = echo->sentence;
    const Reading *reading = sentence->binding->reading;
    if (!words_agree(echo, said, known) || one->negated != other->negated ||
        one->percent != other->percent) {
        return false;
    }
    const Pair pair = {sentence->evidence, sentence->binding, one, echo->wording.binding, other};
    if (!pair_keeps_time(&pair) || !pair_keeps_sense(&pair)) {
        return false;
    }
    // "White then has a rook" is not so yet.
    const bool tells_when =
        (reading->scopes & SCOPE_AFTER) || reading_terms_of_kind(reading, TERM_MOVE);
    return is_entailed(echo, said) ||
           ((tells_when || !(other->scope & SCOPE_AFTER)) && one->grade == other->grade &&
            owners_agree(echo, one, other) &&
            provisos_are_kept(reading, one, echo->wording.binding->reading, other) &&
            is_seen_as_well(echo, one, other));
}

static bool beats_agree(const Echo *echo, const Beat *said, const Beat *known) {
    const Tune *sentence = echo->sentence;
    const Tune *wording = &echo->wording;
    const TextTerm *one = said->term;
    const TextTerm *other = known->term;
    if (one->kind != other->kind ||
        (!said->assertion &&
         !roles_agree(one->kind, role_of(sentence, said), role_of(wording, known)))) {
        return false;
    }
    switch (one->kind) {
    case TERM_WORD:
        return said->assertion && known->assertion && assertions_agree(echo, said, known);
    case TERM_NUMBER:
        return one->token.value == other->token.value && one->percent == other->percent;
    case TERM_SIDE:
        return sentence->binding->colors[said->at] == wording->binding->colors[known->at] &&
               (one->possessive == other->possessive || is_entailed(echo, said));
    default:
        return (one->concept == other->concept) && one->squares == other->squares &&
               (one->squares || one->count == other->count) &&
               (one->kind != TERM_MAN ||
                colors_agree(one->color, wording->binding->colors[known->at])) &&
               referents_among(sentence->evidence, sentence->binding, bitboard_of(said->at),
                               wording->binding, bitboard_of(known->at));
    }
}

static bool is_rating(const Tune *tune, const Beat *beat) {
    return evidence_has_rating(tune->evidence, beat->term);
}

static bool are_alike(const Beat *one, const Beat *other) {
    return one->term->kind == other->term->kind && one->term->percent == other->term->percent;
}

// How many there are of its kind, a row of moves counting as one.
static int count_alike(const Tune *tune, const Beat *beat) {
    int count = 0;
    for (int i = 0; i < tune->count; i++) {
        const Beat *other = &tune->beats[i];
        count += are_alike(beat, other) && other->term->run == other->at && !is_rating(tune, other);
    }
    return count;
}

// "three times in ten", "4 of 11"
static bool is_in_ratio(const Tune *tune, const Beat *beat) {
    const int index = (int)(beat - tune->beats);
    return beat->term->kind == TERM_NUMBER &&
           ((index > 0 && are_alike(beat, beat - 1) && !is_rating(tune, beat - 1)) ||
            (index + 1 < tune->count && are_alike(beat, beat + 1)));
}

static bool is_place(const Beat *beat) {
    return beat->term->kind >= TERM_MAN && beat->term->kind != TERM_MOVE;
}

// "hardly ever", beside no other figure than a rating
static bool is_only_frequency(const Tune *tune, const Beat *beat) {
    const Reading *reading = tune->binding->reading;
    return beat->assertion && beat->assertion->concept == C_RARELY &&
           bitboard_count(reading_terms_of_kind(reading, TERM_NUMBER) |
                          reading_words(reading, C_RARELY)) <= 2;
}

// Whether the sense is the same on either side of the other beat.
static bool may_pass(const Tune *tune, const Beat *beat, const Beat *other) {
    const TermKind kind = beat->term->kind;
    if (is_rating(tune, beat)) {
        // Only where the engine is named too could the two be mixed up.
        return other->term->kind != TERM_MOVE || role_of(tune, beat) == C_AGAINST ||
               !tune->binding->reading->names_engine;
    }
    if (kind == TERM_MOVE || kind == TERM_NUMBER || kind == TERM_SIDE) {
        const int count = count_alike(tune, beat);
        const bool is_single = count == 1 || (count == 2 && is_in_ratio(tune, beat));
        return (is_single && (!are_alike(beat, other) || is_rating(tune, other))) ||
               (kind != TERM_NUMBER && is_place(other));
    }
    if (!beat->assertion) {
        return false;
    }
    const Concept concept = beat->assertion->concept;
    const bool names_move = (concept == C_BEST || concept == C_STANDARD) &&
                            (other->term->kind != TERM_MOVE || beat->assertion->move == other->at);
    const bool is_apart = other->assertion && beat->term->clause != other->term->clause &&
                          !is_condition(concept) && !is_condition(other->assertion->concept);
    return names_move || is_apart || concept == C_NEARLY_ALWAYS || is_only_frequency(tune, beat) ||
           concept_has(concept, TRAIT_SOURCE) || beat->term->describes == other->at;
}

static bool is_noun(const Beat *word) {
    return word->term->determined && word->term->describes == NO_TERM;
}

// The terms of the wording that these of the sentence are matched with.
static TermSet counterparts(const Echo *echo, TermSet terms) {
    TermSet found = 0;
    for (int i = 0; i < echo->sentence->count; i++) {
        if (echo->matches[i] && bitboard_has(terms, echo->sentence->beats[i].at)) {
            found |= bitboard_of(echo->matches[i]->at);
        }
    }
    return found;
}

// Whether the reader finds the same men doing the same in both, whatever their order.
static bool has_same_parts(const Echo *echo, const Beat *said, const Beat *known) {
    const Assertion *one = said->assertion;
    const Assertion *other = known->assertion;
    const TermSet actors = counterparts(echo, binding_things(echo->sentence->binding, one->actors));
    const TermSet objects =
        counterparts(echo, binding_things(echo->sentence->binding, one->objects));
    const TermSet known_actors = binding_things(echo->wording.binding, other->actors);
    const TermSet known_objects = binding_things(echo->wording.binding, other->objects);
    if (concept_has(one->concept, TRAIT_STANDING) &&
        binding_owner(echo->sentence->binding, one) !=
            binding_owner(echo->wording.binding, other)) {
        return false;
    }
    const int owner = binding_owner(echo->wording.binding, other);
    if (one->passive == other->passive && one->flipped != other->flipped &&
        (owner == COLOR_UNKNOWN || owner != binding_owner(echo->sentence->binding, one))) {
        return false; // "That wins a pawn" for "That loses a pawn"
    }
    if (one->concept != C_UNKNOWN && !concept_has(one->concept, TRAIT_DIRECTED)) {
        return (actors | objects) == (known_actors | known_objects);
    }
    return objects == known_objects && (actors == known_actors || (!actors && is_noun(said)));
}

// Whether a word of the sentence means the same on this side of that beat.
static bool may_move(const Echo *echo, int word, const Beat *other) {
    const Beat *said = &echo->sentence->beats[word];
    if (!said->assertion || is_entailed(echo, said)) {
        return said->assertion != NULL;
    }
    return is_place(other) && has_same_parts(echo, said, echo->matches[word]);
}

// As in "the rook and the knight".
static bool are_listed(const Tune *tune, const Beat *first, const Beat *second) {
    const Reading *reading = tune->binding->reading;
    return is_place(first) && are_alike(first, second) && second->at == first->at + 2 &&
           reading_is_word(reading, first->at + 1, C_AND) && !reading_words(reading, C_SKEWER) &&
           first->term->clause == second->term->clause;
}

// "4 of the 11 games" and "of the 11 games, 4" keep their commas, or the two could change places.
static bool keeps_counts_apart(const Tune *sentence, int first, int second, const Beat *known_first,
                               const Beat *known_second) {
    const Beat *one = &sentence->beats[first];
    const Beat *other = &sentence->beats[second];
    return one->term->kind != TERM_NUMBER || other->term->kind != TERM_NUMBER ||
           one->term->percent || other->term->percent || is_rating(sentence, one) ||
           is_rating(sentence, other) ||
           (one->term->clause == other->term->clause) ==
               (known_first->term->clause == known_second->term->clause);
}

// "20% would play 12.Nf3": the one move in the clause of a share; or NO_TERM.
static int move_of_share(const Tune *tune, const Beat *beat) {
    const Reading *reading = tune->binding->reading;
    const TermSet moves = reading_terms_of_kind(reading, TERM_MOVE) &
                          reading_clause_terms(reading, beat->term->clause);
    const bool is_share = beat->term->percent || reading_is_word(reading, beat->at, C_RARELY);
    return is_share && bitboard_count(moves) == 1 ? bitboard_first(moves) : NO_TERM;
}

// The shares, with their moves, that the sentence pairs as the wording does. They may go anywhere.
static TermSet paired_shares(const Echo *echo) {
    TermSet paired = 0;
    for (int i = 0; i < echo->sentence->count; i++) {
        const Beat *known = echo->matches[i];
        const int move = move_of_share(echo->sentence, &echo->sentence->beats[i]);
        const int known_move = known ? move_of_share(&echo->wording, known) : NO_TERM;
        if (move != NO_TERM && known_move != NO_TERM &&
            counterparts(echo, bitboard_of(move)) == bitboard_of(known_move)) {
            paired |= bitboard_of(known->at) | bitboard_of(known_move);
        }
    }
    return paired;
}

// "12...e5 is the answer to 12.Nf3" names the earlier move last.
static bool is_answered(const Tune *tune, const Beat *beat) {
    const Concept role = role_of(tune, beat);
    const StepSet steps = tune->binding->steps[beat->at];
    return (role == C_TO || role == C_AFTER) && steps &&
           bitboard_first(steps) < tune->evidence->claim->after.length;
}

static bool may_change_places(const Echo *echo, int first, int second) {
    const Tune *wording = &echo->wording;
    const Beat *one = echo->matches[first];
    const Beat *other = echo->matches[second];
    return may_pass(wording, one, other) || may_pass(wording, other, one) ||
           may_move(echo, first, other) || may_move(echo, second, one) ||
           are_listed(wording, other, one) ||
           is_answered(echo->sentence, &echo->sentence->beats[second]);
}

static bool keeps_order(const Echo *echo) {
    const TermSet paired = paired_shares(echo);
    for (int second = 0; second < echo->sentence->count; second++) {
        const Beat *other = echo->matches[second];
        for (int first = 0; other && first < second; first++) {
            const Beat *one = echo->matches[first];
            if (!one || (bitboard_has(paired, one->at) && bitboard_has(paired, other->at))) {
                continue;
            }
            if (!keeps_counts_apart(echo->sentence, first, second, one, other) ||
                (one->at > other->at && !may_change_places(echo, first, second))) {
                return false;
            }
        }
    }
    return true;
}

static bool keeps_voices(const Echo *echo) {
    for (int i = 0; i < echo->sentence->count; i++) {
        const Beat *said = &echo->sentence->beats[i];
        const Beat *known = echo->matches[i];
        if (known && said->assertion && !is_entailed(echo, said) &&
            (said->assertion->passive != known->assertion->passive ||
             said->assertion->flipped != known->assertion->flipped) &&
            !has_same_parts(echo, said, known)) {
            return false;
        }
    }
    return true;
}

// What the sentence adds must follow from the claim, and have no part in what only echoes it.
static bool may_be_added(const Echo *echo, const Beat *beat) {
    const Reading *reading = echo->sentence->binding->reading;
    for (int i = 0; i < reading->assertion_count; i++) {
        const Assertion *said = &reading->assertions[i];
        const bool takes_part =
            bitboard_has(said->actors | said->objects | said->seconds, beat->at);
        const bool is_tested =
            beat->term->kind == TERM_SIDE && concept_has(said->concept, TRAIT_DIRECTED);
        if (takes_part && !is_tested && !bitboard_has(echo->entailed, said->term)) {
            return false;
        }
    }
    return is_entailed(echo, beat);
}

static bool may_be_left_out(const Echo *echo, const Beat *beat) {
    const Assertion *assertion = beat->assertion;
    const Reading *reading = echo->sentence->binding->reading;
    const bool names_move =
        echo->sentence->evidence->is_understood && reading_terms_of_kind(reading, TERM_MOVE);
    if (!assertion) {
        // "White should play 12.Nf3": the move tells whose it is.
        return names_move && beat->term->kind == TERM_SIDE && beat->at == 0 &&
               (reading_is_word(echo->wording.binding->reading, 1, C_SHOULD) ||
                reading_is_word(echo->wording.binding->reading, 1, C_CAN));
    }
    return !assertion->negated &&
           (assertion->concept == C_STANDARD || assertion->concept == C_ALTERNATIVE ||
            (assertion->concept == C_BEST && names_move && beat->at <= 1));
}

static int distance_from(const Tune *sentence, TermSet entailed, const Binding *binding,
                         int known_sentence) {
    Echo echo = {sentence, {.evidence = sentence->evidence, .binding = binding}, entailed, {0}};
    find_beats(&echo.wording, known_sentence);
    TermSet used = 0;
    int distance = 0;
    for (int i = 0; i < sentence->count; i++) {
        for (int j = 0; !echo.matches[i] && j < echo.wording.count; j++) {
            if (!bitboard_has(used, j) &&
                beats_agree(&echo, &sentence->beats[i], &echo.wording.beats[j])) {
                echo.matches[i] = &echo.wording.beats[j];
                used |= bitboard_of(j);
            }
        }
        distance += !echo.matches[i] && !may_be_added(&echo, &sentence->beats[i]);
    }
    for (int j = 0; j < echo.wording.count; j++) {
        distance += !bitboard_has(used, j) && !may_be_left_out(&echo, &echo.wording.beats[j]);
    }
    return distance + (used && keeps_voices(&echo) && keeps_order(&echo) ? 0 : 1);
}

int echo_distance(const Reading *sentence, const Evidence *evidence, TermSet entailed) {
    Binding binding;
    evidence_bind(evidence, sentence, &binding);
    Tune tune = {.evidence = evidence, .binding = &binding};
    find_beats(&tune, EVERY_SENTENCE);
    const bool adds_past = reading_words(sentence, C_WAS) && !evidence_looks_back(evidence);
    // "The likeliest reply" leaves no beat.
    const bool adds_odds =
        reading_words(sentence, C_USUALLY) && !reading_words(&evidence->readings[0], C_USUALLY);
    int least = READING_MAX_TERMS;
    for (int w = 0; least > 0 && w < evidence->wording_count; w++) {
        const Reading *wording = &evidence->readings[w];
        const int last = wording->term_count ? wording->terms[wording->term_count - 1].sentence : 0;
        for (int known = last > 0 ? EVERY_SENTENCE : 0; known <= last; known++) {
            least = int_min(least, distance_from(&tune, entailed, &evidence->wordings[w], known));
        }
    }
    return least + sentence->overflowed + adds_odds + adds_past +
           bitboard_count(causes_unbacked(evidence, sentence));
}
