// English, from users and from language models.
#include <string.h>

#include "base/encoding.h"
#include "chess/movegen.h"
#include "explain/ask/question.h"
#include "explain/check/fact_check.h"
#include "explain/explanation.h"
#include "fuzz/harness.h"
#include "fuzz/targets.h"
#include "llm/chat_stream.h"
#include "llm/gate.h"

enum {
    CHECK_NODES = 200,
    EXPLANATION_NODES = 20000,
};

static Analyst *open_small_analyst(void) {
    Error error;
    Analyst *analyst = analyst_open(&(AnalystSettings){.hash_mb = 1}, &error);
    EXPECT(analyst != NULL);
    return analyst;
}

void fuzz_question(const char *input, size_t size) {
    (void)size;
    const Game game = fuzz_busy_game();
    Question question;
    question_read(input, &game, NULL, &question);
    EXPECT(question.kind < QUESTION_KIND_COUNT);
    if (question.kind == QUESTION_MOVE && question.after.length == 0) {
        EXPECT(move_is_legal(&game.position, question.moves.moves[0]));
    }
}

void fuzz_commentary(const char *input, size_t size) {
    Buffer text = {0};
    if (encoding_append_any(&text, input, size)) {
        const Game game = fuzz_busy_game();
        const StudyRequest request = {.game = &game, .effort.nodes = CHECK_NODES};
        Analyst *analyst = open_small_analyst();
        Error error = {0};
        FactCheck *check = fact_check_create(analyst, &request, buffer_text(&text), &error);
        for (int i = 0; check && i < check->count; i++) {
            const CheckedSentence *sentence = &check->sentences[i];
            EXPECT(sentence->finding != FINDING_REFUTED || sentence->reason.length > 0);
        }
        fact_check_free(check);
        analyst_close(analyst);
    }
    buffer_free(&text);
}

static bool read_stream(ChatStream *stream, const char *input, size_t size, size_t piece) {
    for (size_t at = 0; at < size && !stream->ended; at += piece) {
        chat_stream_feed(stream, input + at, piece < size - at ? piece : size - at);
    }
    Error error;
    return chat_stream_finish(stream, &error);
}

// How the network cuts a reply into pieces must make no difference.
void fuzz_model_stream(const char *input, size_t size) {
    ChatStream whole = {0};
    ChatStream bytewise = {0};
    EXPECT(read_stream(&whole, input, size, size) == read_stream(&bytewise, input, size, 1));
    EXPECT(strcmp(buffer_text(&whole.speech), buffer_text(&bytewise.speech)) == 0);
    chat_stream_free(&whole);
    chat_stream_free(&bytewise);

    char cause[ERROR_MESSAGE_SIZE];
    chat_refusal_cause(input, cause, sizeof cause);
}

// Made once, since it costs as much as a thousand inputs.
static const Gate *busy_gate(void) {
    static const Explanation *explanation;
    static const Gate *gate;
    if (gate == NULL) {
        const Game game = fuzz_busy_game();
        const StudyRequest request = {.game = &game, .effort.nodes = EXPLANATION_NODES};
        Analyst *analyst = open_small_analyst();
        Error error;
        explanation = explanation_create(analyst, &request, &error);
        EXPECT(explanation != NULL);
        analyst_close(analyst);
        gate = gate_open(explanation->claims.claims, explanation->spoken_count,
                         &explanation->position);
        EXPECT(gate != NULL);
    }
    return gate;
}

void fuzz_gate(const char *input, size_t size) {
    const Ruling ruling = gate_judge(busy_gate(), input, size);
    EXPECT(!ruling.released || strpbrk(ruling.text, "\n<[") == NULL);
}
