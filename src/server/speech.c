#include "server/speech.h"

#include <string.h>

#include "api/transcript.h"

typedef struct Listener {
    Exchange *exchange;
    SentenceSink *sink;
    void *context;
} Listener;

Voice speech_voice(Exchange *exchange, bool wants_model) {
    return (Voice){
        .model = wants_model ? exchange->services->settings.model : NULL,
        .cancel = &exchange->cancel,
    };
}

bool speech_read_wish(Fields *fields) {
    static const char *const VOICES[] = {"auto", "builtin", NULL};
    return fields_choice(fields, "voice", VOICES, 0) == 0;
}

bool speech_read_history(Voice *voice, const json_t *messages, size_t count, Error *error) {
    Turn *turns = calloc(count + 1, sizeof *turns);
    if (turns == NULL) {
        return error_out_of_memory(error);
    }
    voice->history = turns;
    for (size_t i = 0; i < count; i++) {
        const char *role = NULL;
        const char *content = NULL;
        if (json_unpack(json_array_get(messages, i), "{ss ss}", "role", &role, "content",
                        &content) != 0) {
            return error_set(error, "bad_request",
                             "message %zu of the chat needs a 'role' and a 'content', as strings",
                             i + 1);
        }
        const bool from_user = strcmp(role, "user") == 0;
        if (content[0] != '\0' && (from_user || strcmp(role, "assistant") == 0)) {
            turns[voice->turn_count++] = (Turn){from_user, content};
        }
    }
    return true;
}

void speech_free_history(Voice *voice) {
    free((void *)voice->history);
    voice->history = NULL;
    voice->turn_count = 0;
}

static void hear_sentence(void *context, const SpokenSentence *sentence) {
    const Listener *listener = context;
    listener->sink(listener->context, sentence);
}

static void hear_note(void *context, const char *note) {
    const Listener *listener = context;
    buffer_printf(&listener->exchange->notes, "%s\n", note);
}

static Voice heard_by(const Voice *voice, Listener *listener) {
    Voice heard = *voice;
    heard.on_sentence = listener->sink != NULL ? hear_sentence : NULL;
    heard.on_note = hear_note;
    heard.context = listener;
    return heard;
}

void speech_read_question(Exchange *exchange, const Voice *voice, const char *text,
                          const Game *game, const Asker *asker, Question *question) {
    Listener listener = {.exchange = exchange};
    const Voice heard = heard_by(voice, &listener);
    voice_read_question(&heard, text, game, asker, question);
}

static VoiceTally speak(Exchange *exchange, const Voice *voice, const Explanation *explanation,
                        const char *question, SentenceSink *sink, void *context) {
    Listener listener = {exchange, sink, context};
    const Voice heard = heard_by(voice, &listener);
    const VoiceTally tally = voice_speak(&heard, explanation, question);
    Metrics *metrics = exchange->services->metrics;
    metrics_add(metrics, COUNTER_GATE_RELEASED, tally.released_count);
    metrics_add(metrics, COUNTER_GATE_REJECTED, tally.withheld_count);
    metrics_add(metrics, COUNTER_MODEL_FAILURES, tally.model_failed);
    if (tally.first_token_ms >= 0) {
        metrics_observe(metrics, TIMING_MODEL_FIRST_TOKEN, tally.first_token_ms * 1000);
    }
    return tally;
}

bool speech_say(Exchange *exchange, const Voice *voice, const Explanation *explanation,
                const char *question, SentenceSink *sink, void *context, Error *error) {
    speak(exchange, voice, explanation, question, sink, context);
    return exchange_still_wanted(exchange, error);
}

typedef struct JsonSink {
    Exchange *exchange;
    Transcript transcript;
} JsonSink;

static void take_json_sentence(void *context, const SpokenSentence *sentence) {
    JsonSink *sink = context;
    json_t *object = transcript_add(&sink->transcript, sentence);
    if (exchange_has_events(sink->exchange)) {
        exchange_mark_words(sink->exchange);
        exchange_send_event(sink->exchange, "sentence", json_incref(object), NULL);
    }
}

bool speech_say_json(Exchange *exchange, const Voice *voice, const Explanation *explanation,
                     const char *question, json_t *result, Error *error) {
    JsonSink sink = {exchange, transcript_begin(&explanation->position)};
    const VoiceTally tally =
        speak(exchange, voice, explanation, question, take_json_sentence, &sink);
    const bool said = exchange_still_wanted(exchange, error) &&
                      (!sink.transcript.text.failed || error_out_of_memory(error));
    if (said && voice->model != NULL && result != NULL) {
        transcript_write(&sink.transcript, tally, result);
    }
    transcript_free(&sink.transcript);
    return said;
}
