#include "cli/spoken.h"

#include "api/transcript.h"
#include "cli/output.h"
#include "render/board_svg.h"
#include "render/explanation_json.h"
#include "render/explanation_text.h"

enum {
    INDENT = 2,
};

typedef struct Listener {
    const ExplainFormat *format;
    int indent;
    Transcript transcript;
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
        transcript_add(&listener->transcript, sentence);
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

bool spoken_print(const Model *model, Analyst *analyst, const AskJob *job,
                  const ExplainFormat *format, Buffer *notes, Error *error) {
    Listener listener = {.format = format, .indent = job->question ? 0 : INDENT, .notes = notes};
    const Voice voice = {.model = model,
                         .cancel = &listener.gone,
                         .on_sentence = on_sentence,
                         .on_note = on_note,
                         .context = &listener};
    Question question;
    AskJob voiced = *job;
    voiced.voice = &voice;
    Explanation *explanation = job->question
                                   ? ask_job_run(analyst, &voiced, &question, notes, error)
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
    listener.transcript = transcript_begin(&explanation->position);
    const VoiceTally tally = voice_speak(&voice, explanation, job->question);
    if (format->json) {
        json_t *result = job->question ? render_answer_json(explanation, &question)
                                       : render_explanation_json(explanation, format->all_claims);
        transcript_write(&listener.transcript, tally, result);
        output_json(result);
    }
    if (format->svg) {
        render_explanation_svg(format->svg, explanation, format->style.flip);
    }
    transcript_free(&listener.transcript);
    explanation_free(explanation);
    return true;
}
