#include "render/json.h"

#include "render/safe_text.h"

enum {
    REAL_DIGITS = 10, // so that 0.1 is not written 0.10000000000000001
};

json_t *render_json_result(void) {
    return json_pack("{s:i}", "schema", RENDER_JSON_SCHEMA);
}

json_t *render_json_text(const char *text) {
    json_t *string = json_string(text);
    if (string == NULL) {
        Buffer mended = {0};
        safe_text_append_utf8(&mended, text);
        string = mended.failed ? NULL : json_string(buffer_text(&mended));
        buffer_free(&mended);
    }
    return string;
}

json_t *render_json_error(const Error *error) {
    json_t *object =
        json_pack("{s:s, s:o}", "code", error->code, "message", render_json_text(error->message));
    if (error->line > 0) {
        json_object_set_new(object, "line", json_integer(error->line));
    }
    if (error->move > 0) {
        json_object_set_new(object, "move", json_integer(error->move));
    }
    if (error->token[0] != '\0') {
        json_object_set_new(object, "token", render_json_text(error->token));
    }
    return object;
}

json_t *render_json_refusal(const Error *error) {
    return json_pack("{s:i, s:o}", "schema", RENDER_JSON_SCHEMA, "error", render_json_error(error));
}

json_t *render_json_score(Score score) {
    return json_pack("{s:i}", score.kind == SCORE_MATE ? "mate" : "cp", score.amount);
}

json_t *render_json_wdl(Wdl wdl) {
    return json_pack("[i, i, i]", wdl.win, wdl.draw, wdl.loss);
}

// jansson escapes the controls below U+0020, but terminals also obey U+007F to U+009F.
static int append_escaped(const char *text, size_t size, void *context) {
    Buffer *buffer = context;
    const unsigned char *bytes = (const unsigned char *)text;
    size_t copied = 0;
    for (size_t i = 0; i < size; i++) {
        const bool is_high_control = bytes[i] == 0xC2 && i + 1 < size && bytes[i + 1] < 0xA0;
        if (is_high_control || bytes[i] == 0x7F) {
            buffer_append(buffer, text + copied, i - copied);
            i += is_high_control;
            buffer_printf(buffer, "\\u%04X", bytes[i]);
            copied = i + 1;
        }
    }
    buffer_append(buffer, text + copied, size - copied);
    return 0;
}

void render_json_line(Buffer *buffer, const json_t *value) {
    const size_t flags = JSON_COMPACT | JSON_REAL_PRECISION(REAL_DIGITS);
    if (value == NULL || json_dump_callback(value, append_escaped, buffer, flags) != 0) {
        buffer->failed = true;
    }
    buffer_append_char(buffer, '\n');
}
