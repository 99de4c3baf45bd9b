#include "api/voice.h"

#include "render/explanation_json.h"
#include "render/json.h"

VoiceTally voice_speak(const Voice *voice, const Explanation *explanation, const char *question) {
    (void)question;
    VoiceTally tally = {.first_token_ms = -1};
    for (int i = 0; i < explanation->spoken_count && !(voice->cancel && *voice->cancel); i++) {
        const Claim *claim = &explanation->claims.claims[i];
        const SpokenSentence sentence = {.text = claim->text, .claims = claim, .claim_count = 1};
        tally.builtin_count++;
        if (voice->on_sentence) {
            voice->on_sentence(voice->context, &sentence);
        }
    }
    return tally;
}

void voice_read_question(const Voice *voice, const char *text, const Game *game, const Asker *asker,
                         Question *question) {
    (void)voice;
    question_read(text, game, asker, question);
}

json_t *voice_sentence_json(const SpokenSentence *sentence, const Position *root) {
    return json_pack("{s:o, s:s, s:o}", "text", render_json_text(sentence->text), "speaker",
                     sentence->by_model ? "model" : "builtin", "claims",
                     render_claims_json(sentence->claims, sentence->claim_count, root));
}
