#include "api/voice.h"

#include <string.h>

#include "base/clock.h"
#include "explain/check/sentences.h"
#include "llm/chat.h"
#include "llm/gate.h"
#include "llm/look_up.h"
#include "render/explanation_json.h"
#include "render/json.h"

enum {
    // A model that has had so many sentences withheld in a row is not waited for any longer.
    PATIENCE = 8,
    NO_CLAIM = -1,
};

typedef struct Speaker {
    const Voice *voice;
    const Claim *claims;
    int count;
    bool said[CLAIM_LIST_CAPACITY];
    Gate *gate;
    Claim *backers;       // room for those of one sentence
    int voiced;           // the last claim in the model's words, or NO_CLAIM once another is said
    int voiced_sentences; // how many of the model's sentences it has had
    char last_release[sizeof((Ruling *)NULL)->text];
    Buffer pending; // the model's text since its last whole sentence
    int fruitless_count;
    int64_t start_ms;
    VoiceTally tally;
} Speaker;

static bool is_cancelled(const Voice *voice) {
    return voice->cancel && *voice->cancel;
}

static void note(const Voice *voice, const char *what, const char *cause, const char *outcome) {
    Buffer text = {0};
    buffer_printf(&text, "%s (%s), so %s.", what, cause, outcome);
    if (voice->on_note && !is_cancelled(voice)) {
        voice->on_note(voice->context, buffer_text(&text));
    }
    buffer_free(&text);
}

static void utter(const Voice *voice, const SpokenSentence *sentence) {
    if (voice->on_sentence && !is_cancelled(voice)) {
        voice->on_sentence(voice->context, sentence);
    }
}

// The sentences of the claim last voiced that the model has not yet matched with its own.
static const char *rest_of_voiced(const Speaker *speaker) {
    const char *rest = speaker->voiced == NO_CLAIM ? "" : speaker->claims[speaker->voiced].text;
    for (int i = 0; i < speaker->voiced_sentences; i++) {
        rest += sentence_length(rest, true);
    }
    return rest;
}

// A claim's second sentence may hold its proof, or a warning such as "That is no proof".
static void finish_voiced(Speaker *speaker) {
    const char *rest = rest_of_voiced(speaker);
    if (*rest) {
        const Claim *claim = &speaker->claims[speaker->voiced];
        speaker->tally.builtin_count++;
        utter(speaker->voice, &(SpokenSentence){.text = rest, .claims = claim, .claim_count = 1});
    }
    speaker->voiced = NO_CLAIM;
}

// Sentences such as "It also..." lean on the one before, so no claim is said out of turn.
static void say_claims_before(Speaker *speaker, int end) {
    finish_voiced(speaker);
    for (int i = 0; i < end; i++) {
        const Claim *claim = &speaker->claims[i];
        if (!speaker->said[i]) {
            speaker->said[i] = true;
            speaker->tally.builtin_count++;
            utter(speaker->voice,
                  &(SpokenSentence){.text = claim->text, .claims = claim, .claim_count = 1});
        }
    }
}

// The first of these claims that has not been said, or the number of claims. NULL stands for all.
static int first_unsaid(const Speaker *speaker, const bool *among) {
    int first = 0;
    while (first < speaker->count && (speaker->said[first] || (among && !among[first]))) {
        first++;
    }
    return first;
}

static void release(Speaker *speaker, const Ruling *ruling) {
    SpokenSentence sentence = {.text = ruling->text, .by_model = true, .claims = speaker->backers};
    for (int i = 0; i < speaker->count; i++) {
        if (ruling->claims[i]) {
            if (!speaker->said[i]) {
                speaker->voiced = i;
                speaker->voiced_sentences = 0;
            }
            speaker->said[i] = true;
            speaker->backers[sentence.claim_count++] = speaker->claims[i];
        }
    }
    speaker->voiced_sentences++;
    memcpy(speaker->last_release, ruling->text, sizeof speaker->last_release);
    speaker->tally.released_count++;
    speaker->fruitless_count = 0;
    utter(speaker->voice, &sentence);
}

static void hear_sentence(Speaker *speaker, const char *text, size_t length) {
    const Ruling ruling = gate_judge(speaker->gate, text, length);
    if (!*ruling.text) {
        return;
    }
    const int first = first_unsaid(speaker, ruling.claims);
    speaker->fruitless_count++;
    if (!ruling.released) {
        speaker->tally.withheld_count++;
        say_claims_before(speaker, first == first_unsaid(speaker, NULL) && first < speaker->count
                                       ? first + 1
                                       : 0);
    } else if (first < speaker->count) {
        say_claims_before(speaker, first);
        release(speaker, &ruling);
    } else if (*rest_of_voiced(speaker) && ruling.claims[speaker->voiced] &&
               strcmp(ruling.text, speaker->last_release) != 0) {
        release(speaker, &ruling);
    }
}

static bool wants_more(const Speaker *speaker) {
    const bool has_more = first_unsaid(speaker, NULL) < speaker->count || *rest_of_voiced(speaker);
    return has_more && speaker->fruitless_count < PATIENCE;
}

static void hear_pending(Speaker *speaker, bool complete) {
    Buffer *pending = &speaker->pending;
    while (wants_more(speaker)) {
        const size_t length = sentence_length(buffer_text(pending), complete);
        if (length == 0) {
            break;
        }
        hear_sentence(speaker, pending->data, length);
        memmove(pending->data, pending->data + length, pending->length - length);
        buffer_truncate(pending, pending->length - length);
    }
}

static bool hear(void *context, const char *text, bool retracted) {
    Speaker *speaker = context;
    if (speaker->tally.first_token_ms < 0) {
        speaker->tally.first_token_ms = clock_now_ms() - speaker->start_ms;
    }
    if (retracted) {
        buffer_truncate(&speaker->pending, 0);
        speaker->fruitless_count = 0;
    }
    buffer_append_text(&speaker->pending, text);
    hear_pending(speaker, false);
    return wants_more(speaker);
}

static ChatEnd listen_to_model(Speaker *speaker, const Explanation *explanation,
                               const char *question, Error *error) {
    const Voice *voice = speaker->voice;
    const Conversation conversation = {voice->history, voice->turn_count, question};
    const ChatRequest request = {
        .messages = prompt_to_reword(explanation, &conversation),
        .cancel = voice->cancel,
        .on_text = hear,
        .context = speaker,
    };
    speaker->gate = gate_open(speaker->claims, speaker->count, &explanation->position);
    speaker->backers = calloc((size_t)speaker->count, sizeof *speaker->backers);
    ChatEnd end = CHAT_FAILED;
    if (request.messages && speaker->gate && speaker->backers) {
        end = chat_complete(voice->model, &request, error);
    } else {
        error_out_of_memory(error);
    }
    // The half of a sentence can be false where the whole would have been true.
    if (end == CHAT_COMPLETE) {
        hear_pending(speaker, true);
    }
    json_decref(request.messages);
    gate_close(speaker->gate);
    free(speaker->backers);
    buffer_free(&speaker->pending);
    return end;
}

VoiceTally voice_speak(const Voice *voice, const Explanation *explanation, const char *question) {
    Speaker speaker = {
        .voice = voice,
        .claims = explanation->claims.claims,
        .count = explanation_text_count(explanation),
        .voiced = NO_CLAIM,
        .start_ms = clock_now_ms(),
        .tally = {.first_token_ms = -1},
    };
    say_claims_before(&speaker, int_min(speaker.count, 1));
    if (voice->model && speaker.count > 1 && !is_cancelled(voice)) {
        Error error;
        if (listen_to_model(&speaker, explanation, question, &error) == CHAT_FAILED) {
            speaker.tally.model_failed = !is_cancelled(voice);
            note(voice, "The language model failed", error.message, "kibitz uses its own words");
        } else if (speaker.tally.released_count == 0) {
            note(voice, "The language model was of no use",
                 speaker.tally.withheld_count > 0 ? "nothing that it said passed the check"
                                                  : "it said nothing new",
                 "kibitz uses its own words");
        }
    }
    say_claims_before(&speaker, speaker.count);
    return speaker.tally;
}

// Each earlier question is read in its turn, since "and if he takes?" keeps to the move before it.
static Move last_move_asked(const Voice *voice, const Game *game, Asker asker) {
    const size_t count = voice->turn_count;
    for (size_t i = count > VOICE_HISTORY_TURNS ? count - VOICE_HISTORY_TURNS : 0; i < count; i++) {
        const Turn *turn = &voice->history[i];
        if (turn->from_user && strlen(turn->text) <= QUESTION_MAX_LENGTH) {
            Question earlier;
            question_read(turn->text, game, &asker, &earlier);
            if (earlier.kind == QUESTION_MOVE && earlier.after.length == 0) {
                asker.last_move = earlier.moves.moves[0];
            }
        }
    }
    return asker.last_move;
}

void voice_read_question(const Voice *voice, const char *text, const Game *game, const Asker *asker,
                         Question *question) {
    Asker known = asker ? *asker : (Asker){0};
    if (known.last_move == MOVE_NONE) {
        known.last_move = last_move_asked(voice, game, known);
    }
    question_read(text, game, &known, question);
    if (question->kind != QUESTION_UNREADABLE || !voice->model) {
        return;
    }
    const Conversation conversation = {voice->history, voice->turn_count, text};
    Error error;
    if (!look_up_pick(voice->model, &game->position, &conversation, voice->cancel, question,
                      &error)) {
        note(voice, "The language model failed", error.message, "the question stays unread");
    }
}

json_t *voice_sentence_json(const SpokenSentence *sentence, const Position *root) {
    return json_pack("{s:o, s:s, s:o}", "text", render_json_text(sentence->text), "speaker",
                     sentence->by_model ? "model" : "builtin", "claims",
                     render_claims_json(sentence->claims, sentence->claim_count, root));
}
