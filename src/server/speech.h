// The voice of api/voice.h, joined to one exchange: its model, cancellation, notes and metrics.
#ifndef KIBITZ_SERVER_SPEECH_H
#define KIBITZ_SERVER_SPEECH_H

#include "api/voice.h"
#include "server/fields.h"

// The server's model, if it has one and `wants_model`, with no history yet.
Voice speech_voice(Exchange *exchange, bool wants_model);

// "voice": whether the request lets a model speak.
bool speech_read_wish(Fields *fields);

// Gives the voice the first `count` messages of a chat, each {"role", "content"}. Those that are
// empty, or from neither the user nor the assistant, are passed over.
bool speech_read_history(Voice *voice, const json_t *messages, size_t count, Error *error);
void speech_free_history(Voice *voice);

// Understands a question, with the model's help where the voice has one.
void speech_read_question(Exchange *exchange, const Voice *voice, const char *text,
                          const Game *game, const Asker *asker, Question *question);

typedef void SentenceSink(void *context, const SpokenSentence *sentence);

// Says the explanation into `sink`. `question` is what it answers, or NULL. False if cancelled.
bool speech_say(Exchange *exchange, const Voice *voice, const Explanation *explanation,
                const char *question, SentenceSink *sink, void *context, Error *error);

// The same for the JSON routes. Each sentence is an event, if the exchange has events. Where a
// model had its say, `result`, which may be NULL, is made to tell what was spoken.
bool speech_say_json(Exchange *exchange, const Voice *voice, const Explanation *explanation,
                     const char *question, json_t *result, Error *error);

#endif
