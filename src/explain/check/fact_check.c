#include "explain/check/fact_check.h"

#include <string.h>

#include "base/utf8.h"
#include "explain/check/checker.h"
#include "explain/check/rewording.h"
#include "explain/check/sentences.h"
#include "explain/probe.h"

// Large: keep it off the stack.
typedef struct Examiner {
    Checker checker;
    Lexicon *lexicon;
    Rewordings *rewordings;
    Explanation *explanation;
    Evidence *evidence; // of each of its claims, spoken or not
} Examiner;

static void examiner_close(Examiner *examiner) {
    study_close(examiner->checker.study);
    buffer_free(&examiner->checker.faults);
    buffer_free(&examiner->checker.confirmations);
    rewordings_free(examiner->rewordings);
    lexicon_free(examiner->lexicon);
    explanation_free(examiner->explanation);
    free(examiner->evidence);
    free(examiner);
}

// The text gets a study of its own on the same lines, since the detectors spend the probes of
// theirs.
static bool examiner_prepare(Examiner *examiner, Analyst *analyst, const StudyRequest *request,
                             Error *error) {
    examiner->explanation = explanation_create(analyst, request, error);
    if (!examiner->explanation) {
        return false;
    }
    StudyRequest known = *request;
    known.analysis = &examiner->explanation->analysis;
    examiner->checker.study = study_open(analyst, &known, error);
    if (!examiner->checker.study) {
        return false;
    }
    const ClaimList *claims = &examiner->explanation->claims;
    examiner->lexicon = lexicon_create();
    examiner->rewordings = rewordings_create(examiner->lexicon);
    examiner->evidence = calloc((size_t)claims->count + 1, sizeof *examiner->evidence);
    if (!examiner->rewordings || !examiner->evidence) {
        return error_out_of_memory(error);
    }
    for (int i = 0; i < claims->count; i++) {
        evidence_init(&examiner->evidence[i], examiner->lexicon, &claims->claims[i],
                      &examiner->explanation->position);
    }
    return true;
}

// The first word or thing that no test has confirmed, or NO_TERM.
static int first_untested(const Checker *checker) {
    const Reading *reading = &checker->reading;
    TermSet open = 0;
    for (int i = 0; i < reading->assertion_count; i++) {
        const Concept concept = reading->assertions[i].concept;
        const bool idle = concept == C_HAVE || concept == C_AFTER || concept == C_MAKE ||
                          (concept == C_MOVE && checker->moves);
        open |= idle ? 0 : bitboard_of(reading->assertions[i].term);
    }
    for (int i = 0; i < reading->term_count; i++) {
        open |= reading->terms[i].kind >= TERM_MAN ? bitboard_of(i) : 0;
    }
    open &= ~checker->confirmed;
    return open ? bitboard_first(open) : NO_TERM;
}

static bool quote_backing(const Examiner *examiner, Buffer *reason) {
    const ClaimList *claims = &examiner->explanation->claims;
    const Backing backing = rewordings_find_backing(examiner->rewordings, examiner->checker.text,
                                                    &examiner->checker.reading, examiner->evidence,
                                                    claims->count, NULL);
    for (int i = 0; i < claims->count; i++) {
        if (backing.used[i]) {
            buffer_printf(reason, "%s%s", reason->length > 0 ? " " : "", claims->claims[i].text);
        }
    }
    return backing.backed;
}

static Finding conclude(const Examiner *examiner, Buffer *reason) {
    const Checker *checker = &examiner->checker;
    if (quote_backing(examiner, reason)) {
        return FINDING_SUPPORTED;
    }
    if (checker->faults.length > 0) {
        buffer_append_text(reason, buffer_text(&checker->faults));
        return FINDING_REFUTED;
    }
    if (checker->confirmations.length == 0) {
        buffer_append_text(reason, "Nothing in it could be tested.");
        return FINDING_UNCHECKED;
    }
    buffer_append_text(reason, buffer_text(&checker->confirmations));
    const int untested = first_untested(checker);
    if (untested == NO_TERM && !checker->reading.overflowed && checker_is_factual(checker)) {
        return FINDING_SUPPORTED;
    }
    const Token *token = &checker->reading.terms[untested == NO_TERM ? 0 : untested].token;
    buffer_printf(reason, " The rest, such as \"%.*s\", was not tested.", token->end - token->start,
                  checker->text + token->start);
    return FINDING_UNCHECKED;
}

static void examine_sentence(Examiner *examiner, CheckedSentence *sentence) {
    Checker *checker = &examiner->checker;
    checker->text = buffer_text(&sentence->text);
    checker->follows_moves = checker->story.length > 0 || checker->story_lost;
    checker->moves = 0;
    checker->confirmed = 0;
    memset(checker->placed, 0, sizeof checker->placed);
    buffer_truncate(&checker->faults, 0);
    buffer_truncate(&checker->confirmations, 0);
    reading_make(examiner->lexicon, checker->text, &checker->reading);
    check_moves(checker);
    check_men(checker);
    check_standing(checker);
    sentence->finding = conclude(examiner, &sentence->reason);
}

static bool add_sentence(Examiner *examiner, const char *text, size_t length, FactCheck *check) {
    CheckedSentence *sentences =
        realloc(check->sentences, ((size_t)check->count + 1) * sizeof *sentences);
    if (!sentences) {
        return false;
    }
    check->sentences = sentences;
    CheckedSentence *sentence = &sentences[check->count++];
    *sentence = (CheckedSentence){0};
    buffer_append(&sentence->text, text, length);
    examine_sentence(examiner, sentence);
    return !sentence->text.failed && !sentence->reason.failed;
}

static bool examine_text(Examiner *examiner, const char *text, FactCheck *check) {
    while (*text) {
        const size_t length = sentence_length(text, true);
        const size_t start = sentence_mark_length(text);
        size_t end = length;
        while (end > start && strchr(" \t\r\n", text[end - 1])) {
            end--;
        }
        if (end > start && !add_sentence(examiner, text + start, end - start, check)) {
            return false;
        }
        if (text[length - 1] == '\n') {
            examiner->checker.story.length = 0;
            examiner->checker.story_lost = false;
        }
        text += length;
    }
    return true;
}

FactCheck *fact_check_create(Analyst *analyst, const StudyRequest *request, const char *text,
                             Error *error) {
    if (strlen(text) > FACT_CHECK_MAX_LENGTH) {
        error_set(error, "text_too_long", "a text may have at most %d bytes",
                  FACT_CHECK_MAX_LENGTH);
        return NULL;
    }
    FactCheck *check = calloc(1, sizeof *check);
    Examiner *examiner = calloc(1, sizeof *examiner);
    if (!check || !examiner) {
        free(check);
        free(examiner);
        error_out_of_memory(error);
        return NULL;
    }
    Buffer plain = {0};
    utf8_append_plain(&plain, text, strlen(text));
    sentences_join_wrapped_lines(&plain);
    const bool done =
        (!plain.failed || error_out_of_memory(error)) &&
        examiner_prepare(examiner, analyst, request, error) &&
        (examine_text(examiner, buffer_text(&plain), check) || error_out_of_memory(error)) &&
        prober_succeeded(examiner->checker.study->prober, error);
    buffer_free(&plain);
    examiner_close(examiner);
    if (!done) {
        fact_check_free(check);
        return NULL;
    }
    check->position = request->game->position;
    return check;
}

void fact_check_free(FactCheck *check) {
    if (!check) {
        return;
    }
    for (int i = 0; i < check->count; i++) {
        buffer_free(&check->sentences[i].text);
        buffer_free(&check->sentences[i].reason);
    }
    free(check->sentences);
    free(check);
}

const char *finding_name(Finding finding) {
    static const char *const NAMES[] = {"unchecked", "supported", "refuted"};
    return NAMES[finding];
}
