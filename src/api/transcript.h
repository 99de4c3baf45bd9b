// What a voice has said, gathered for a JSON result.
#ifndef KIBITZ_API_TRANSCRIPT_H
#define KIBITZ_API_TRANSCRIPT_H

#include "api/voice.h"

typedef struct Transcript {
    const Position *root;
    json_t *sentences;
    Buffer text; // marked as failed if memory ran out
} Transcript;

// `root` is the position of the explanation, and must outlive the transcript.
Transcript transcript_begin(const Position *root);
void transcript_free(Transcript *transcript);

// Returns the sentence as voice_sentence_json() has it, or NULL. The transcript owns it.
json_t *transcript_add(Transcript *transcript, const SpokenSentence *sentence);

// Sets "text", "sentences" and "gate" of the result.
void transcript_write(const Transcript *transcript, VoiceTally tally, json_t *result);

#endif
