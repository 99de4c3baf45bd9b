#include "render/fact_check.h"

#include "chess/fen.h"
#include "render/json.h"
#include "render/json_build.h"
#include "render/safe_text.h"

enum {
    REASON_INDENT = 4,
};

static json_t *sentence_json(const CheckedSentence *sentence) {
    return json_pack("{s:o, s:s, s:o}", "text", render_json_text(buffer_text(&sentence->text)),
                     "verdict", finding_name(sentence->finding), "reason",
                     render_json_text(buffer_text(&sentence->reason)));
}

json_t *render_fact_check_json(const FactCheck *check) {
    json_t *sentences = json_array();

    for (int i = 0; i < check->count; i++) {
        sentences = render_json_append(sentences, sentence_json(&check->sentences[i]));
    }
    return json_pack("{si ss so}", "schema", RENDER_JSON_SCHEMA, "fen",
                     fen_format(&check->position).text, "sentences", sentences);
}

static void append_paragraph(Buffer *text, const char *lead, const Buffer *words, int indent,
                             const TerminalStyle *style) {
    Buffer paragraph = {0};
    buffer_append_text(&paragraph, lead);
    safe_text_append_line(&paragraph, buffer_text(words));
    terminal_paragraph(text, buffer_text(&paragraph), indent, style);
    text->failed |= paragraph.failed;
    buffer_free(&paragraph);
}

void render_fact_check_text(Buffer *text, const FactCheck *check, const TerminalStyle *style) {
    static const char *const LEADS[] = {"unchecked: ", "supported: ", "REFUTED: "};
    int counts[ARRAY_LENGTH(LEADS)] = {0};
    for (int i = 0; i < check->count; i++) {
        const CheckedSentence *sentence = &check->sentences[i];
        counts[sentence->finding]++;
        append_paragraph(text, "", &sentence->text, 0, style);
        append_paragraph(text, LEADS[sentence->finding], &sentence->reason, REASON_INDENT, style);
        buffer_append_char(text, '\n');
    }
    buffer_printf(text, "%d supported, %d refuted, %d unchecked\n", counts[FINDING_SUPPORTED],
                  counts[FINDING_REFUTED], counts[FINDING_UNCHECKED]);
}
