// The voice says an explanation or an answer one sentence at a time: in a language model's words
// where they pass the gate, and in the built-in words otherwise. It needs no analyst, so a server
// can hand that back before the slow model begins.
#ifndef KIBITZ_API_VOICE_H
#define KIBITZ_API_VOICE_H

#include <jansson.h>

#include "explain/ask/question.h"
#include "explain/explanation.h"
#include "llm/model.h"
#include "llm/prompt.h"

enum {
    VOICE_HISTORY_TURNS = PROMPT_HISTORY_TURNS,
};

// Valid during the callback only.
typedef struct SpokenSentence {
    const char *text; // one line, with no markup
    bool by_model;
    const Claim *claims; // that back it; at least one
    int claim_count;
} SpokenSentence;

// All may be left zero. The callbacks run on the calling thread.
typedef struct Voice {
    const Model *model;  // NULL for the built-in words alone
    const Turn *history; // oldest first, without the present question; may be of any length
    size_t turn_count;
    const atomic_bool *cancel; // once set, the voice soon falls silent
    void (*on_sentence)(void *context, const SpokenSentence *sentence);
    void (*on_note)(void *context, const char *note); // why the model did not speak, or stopped
    void *context;
} Voice;

typedef struct VoiceTally {
    int released_count; // sentences of the model that passed the gate
    int withheld_count; // and that did not
    int builtin_count;
    bool model_failed;      // it was down, slow or broke off
    int64_t first_token_ms; // from the request to the model's first text; -1 if none came
} VoiceTally;

// Says every spoken claim of the explanation once, in order. The first leads at once in its
// built-in words, before the model is called. `question` is what the explanation answers, or NULL.
// It cannot fail: where the model does, the built-in words and a note follow.
VoiceTally voice_speak(const Voice *voice, const Explanation *explanation, const char *question);

// question_read() for a turn of a chat. The history supplies the move last asked about, unless
// `asker` (which may be NULL) has one. Where the words are unreadable, the model picks what to look
// up. Pass the result to answer_create().
void voice_read_question(const Voice *voice, const char *text, const Game *game, const Asker *asker,
                         Question *question);

// {"text", "speaker": "builtin" or "model", "claims"}, as a new reference. `root` is the position
// of the explanation.
json_t *voice_sentence_json(const SpokenSentence *sentence, const Position *root);

#endif
