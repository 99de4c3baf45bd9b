#include "cli/spoken.h"

#include "api/voice.h"
#include "cli/output.h"
#include "explain/ask/suggestions.h"
#include "render/board_svg.h"
#include "render/explanation_json.h"
#include "render/explanation_text.h"
#include "render/json.h"

enum {
    INDENT = 2,
};

typedef struct Listener {
    const ExplainFormat *format;
    const Position *root;
    int indent;
    json_t *sentences;
    Buffer text;
    Buffer *notes;
    atomic_bool gone; // standard output has failed
} Listener;

static void print(Listener *listener, Buffer *text) {
    if (!output_buffer(text) || !output_flush()) {
        listener->gone = true;
    }
    buffer_free(text);
}

static void on_sentence(void *context, const SpokenSentence *sentence) {
    Listener *listener = context;
    if (listener->format->json) {
        buffer_printf(&listener->text, "%s%s", listener->text.length ? " " : "", sentence->text);
        json_array_append_new(listener->sentences, voice_sentence_json(sentence, listener->root));
        return;
    }
    Buffer text = {0};
    terminal_paragraph(&text, sentence->text, listener->indent, &listener->format->style);
    print(listener, &text);
}

static void on_note(void *context, const char *note) {
    const Listener *listener = context;
    buffer_printf(listener->notes, "%s\n", note);
}

static Explanation *answer(const Voice *voice, Analyst *analyst, const AskJob *job,
                           Question *question, Buffer *notes, Error *error) {
    Game game;
    Asker asker = {.waits = job->waits};
    if (!ask_job_check_length(job->question, error) ||
        !explain_job_read(&job->position, &game, &asker.last_move, notes, error)) {
        return NULL;
    }
    voice_read_question(voice, job->question, &game, &asker, question);
    StudyRequest request = job->position.study;
    request.game = &game;
    Explanation *explanation = answer_create(analyst, &request, question, error);
    if (explanation) {
        suggestions_fill(explanation);
    }
    return explanation;
}

static void print_json(json_t *object, const Listener *listener, VoiceTally tally) {
    json_object_set_new(object, "text", render_json_text(buffer_text(&listener->text)));
    json_object_set(object, "sentences", listener->sentences);
    json_object_set_new(object, "gate",
                        json_pack("{s:i, s:i, s:b}", "released", tally.released_count, "withheld",
                                  tally.withheld_count, "model_failed", tally.model_failed));
    output_json(object);
}

bool spoken_print(const Model *model, Analyst *analyst, const AskJob *job,
                  const ExplainFormat *format, Buffer *notes, Error *error) {
    Listener listener = {.format = format, .indent = job->question ? 0 : INDENT, .notes = notes};
    const Voice voice = {.model = model,
                         .cancel = &listener.gone,
                         .on_sentence = on_sentence,
                         .on_note = on_note,
                         .context = &listener};
    Question question;
    Explanation *explanation = job->question
                                   ? answer(&voice, analyst, job, &question, notes, error)
                                   : explain_job_run(analyst, &job->position, notes, error);
    if (!explanation) {
        return false;
    }
    if (!format->json && !job->question) {
        Buffer figures = {0};
        render_explanation_figures(&figures, explanation, &format->style);
        buffer_append_char(&figures, '\n');
        terminal_heading(&figures, "In words", &format->style);
        print(&listener, &figures);
    }
    listener.root = &explanation->position;
    listener.sentences = json_array();
    const VoiceTally tally = voice_speak(&voice, explanation, job->question);
    if (format->json) {
        print_json(job->question ? render_answer_json(explanation, &question)
                                 : render_explanation_json(explanation, format->all_claims),
                   &listener, tally);
    }
    if (format->svg) {
        render_explanation_svg(format->svg, explanation, format->style.flip);
    }
    json_decref(listener.sentences);
    buffer_free(&listener.text);
    explanation_free(explanation);
    return true;
}
