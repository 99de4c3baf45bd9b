#include "explain/check/echo.h"

#include "explain/check/causes.h"
#include "explain/check/provisos.h"
#include "explain/check/referents.h"
#include "explain/check/replay.h"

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

static bool assertions_agree(const Tune *sentence, const Beat *said, const Tune *wording,
                             const Beat *known) {
    const Assertion *one = said->assertion;
    const Assertion *other = known->assertion;
    const int owner = binding_owner(wording->binding, other);
    const Reading *reading = sentence->binding->reading;
    // "White then has a rook" is not so yet.
    const bool tells_when =
        (reading->scopes & SCOPE_AFTER) || reading_terms_of_kind(reading, TERM_MOVE);
    return (tells_when || !(other->scope & SCOPE_AFTER)) && one->concept == other->concept &&
           one->negated == other->negated && one->flipped == other->flipped &&
           one->passive == other->passive && one->grade == other->grade &&
           one->percent == other->percent &&
           (one->concept != C_UNKNOWN || said->term->token.stem == known->term->token.stem) &&
           (owner == COLOR_UNKNOWN || !concept_has(one->concept, TRAIT_STANDING | TRAIT_DIRECTED) ||
            colors_agree(binding_owner(sentence->binding, one), owner)) &&
           provisos_are_kept(reading, one, wording->binding->reading, other) &&
           replay_allows(sentence->evidence, sentence->binding, one);
}

static bool beats_agree(const Tune *sentence, const Beat *said, const Tune *wording,
                        const Beat *known) {
    const TextTerm *one = said->term;
    const TextTerm *other = known->term;
    if (one->kind != other->kind ||
        (!said->assertion &&
         !roles_agree(one->kind, role_of(sentence, said), role_of(wording, known)))) {
        return false;
    }
    switch (one->kind) {
    case TERM_WORD:
        return said->assertion && known->assertion &&
               assertions_agree(sentence, said, wording, known);
    case TERM_NUMBER:
        return one->token.value == other->token.value && one->percent == other->percent;
    case TERM_SIDE:
        return sentence->binding->colors[said->at] == wording->binding->colors[known->at] &&
               one->possessive == other->possessive;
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

// Whether the sense is the same on either side of the other beat.
static bool may_pass(const Tune *tune, const Beat *beat, const Beat *other) {
    const TermKind kind = beat->term->kind;
    if (is_rating(tune, beat)) {
        // Only where the engine is named too could the two be mixed up.
        return other->term->kind != TERM_MOVE || role_of(tune, beat) == C_AGAINST ||
               !tune->binding->reading->names_engine;
    }
    if (kind == TERM_MOVE || kind == TERM_NUMBER) {
        const int count = count_alike(tune, beat);
        return (count == 1 || (count == 2 && is_in_ratio(tune, beat))) && !are_alike(beat, other);
    }
    if (kind != TERM_WORD) {
        return false;
    }
    const bool names_move =
        (beat->assertion->concept == C_BEST || beat->assertion->concept == C_STANDARD) &&
        (other->term->kind == TERM_SIDE || beat->assertion->move == other->at);
    return names_move || concept_has(beat->assertion->concept, TRAIT_SOURCE) ||
           beat->term->describes == other->at;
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

static bool keeps_order(const Tune *sentence, const Tune *wording, const Beat *const *matches) {
    for (int second = 0; second < sentence->count; second++) {
        for (int first = 0; first < second; first++) {
            const Beat *one = matches[first];
            const Beat *other = matches[second];
            if (!keeps_counts_apart(sentence, first, second, one, other) ||
                (one->at > other->at && !may_pass(wording, one, other) &&
                 !may_pass(wording, other, one))) {
                return false;
            }
        }
    }
    return true;
}

static bool may_be_left_out(const Beat *beat) {
    const Assertion *assertion = beat->assertion;
    return assertion && !assertion->negated &&
           (assertion->concept == C_STANDARD || assertion->concept == C_ALTERNATIVE);
}

static bool echoes(const Tune *sentence, const Binding *binding, int known_sentence) {
    Tune wording = {.evidence = sentence->evidence, .binding = binding};
    find_beats(&wording, known_sentence);
    const Beat *matches[READING_MAX_TERMS] = {0};
    TermSet used = 0;
    for (int i = 0; i < sentence->count; i++) {
        for (int j = 0; !matches[i] && j < wording.count; j++) {
            if (!bitboard_has(used, j) &&
                beats_agree(sentence, &sentence->beats[i], &wording, &wording.beats[j])) {
                matches[i] = &wording.beats[j];
                used |= bitboard_of(j);
            }
        }
        if (!matches[i]) {
            return false;
        }
    }
    for (int j = 0; j < wording.count; j++) {
        if (!bitboard_has(used, j) && !may_be_left_out(&wording.beats[j])) {
            return false;
        }
    }
    return sentence->count > 0 && keeps_order(sentence, &wording, matches);
}

bool sentence_echoes_claim(const Reading *sentence, const Evidence *evidence) {
    Binding binding;
    evidence_bind(evidence, sentence, &binding);
    Tune tune = {.evidence = evidence, .binding = &binding};
    find_beats(&tune, EVERY_SENTENCE);
    const bool adds_past = reading_words(sentence, C_WAS) && !evidence_looks_back(evidence);
    // "The likeliest reply" leaves no beat.
    const bool adds_odds =
        reading_words(sentence, C_USUALLY) && !reading_words(&evidence->readings[0], C_USUALLY);
    if (sentence->overflowed || adds_odds || adds_past || causes_unbacked(evidence, sentence)) {
        return false;
    }
    for (int w = 0; w < evidence->wording_count; w++) {
        const Reading *wording = &evidence->readings[w];
        const int last = wording->term_count ? wording->terms[wording->term_count - 1].sentence : 0;
        for (int known = EVERY_SENTENCE; known <= last; known++) {
            if (echoes(&tune, &evidence->wordings[w], known)) {
                return true;
            }
        }
    }
    return false;
}
