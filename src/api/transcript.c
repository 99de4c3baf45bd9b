#include "api/transcript.h"

#include "render/json.h"

Transcript transcript_begin(const Position *root) {
    return (Transcript){.root = root, .sentences = json_array()};
}

void transcript_free(Transcript *transcript) {
    json_decref(transcript->sentences);
    buffer_free(&transcript->text);
}

json_t *transcript_add(Transcript *transcript, const SpokenSentence *sentence) {
    Buffer *text = &transcript->text;
    buffer_printf(text, "%s%s", text->length > 0 ? " " : "", sentence->text);
    json_t *object = voice_sentence_json(sentence, transcript->root);
    if (json_array_append_new(transcript->sentences, object) != 0) {
        text->failed = true;
        return NULL;
    }
    return object;
}

void transcript_write(const Transcript *transcript, VoiceTally tally, json_t *result) {
    json_object_set_new(result, "text", render_json_text(buffer_text(&transcript->text)));
    json_object_set(result, "sentences", transcript->sentences);
    json_object_set_new(result, "gate",
                        json_pack("{s:i, s:i, s:b}", "released", tally.released_count, "withheld",
                                  tally.withheld_count, "model_failed", tally.model_failed));
}
