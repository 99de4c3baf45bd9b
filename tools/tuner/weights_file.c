#include "tuner/weights_file.h"

#include <ctype.h>

#include "base/file.h"

enum {
    WEIGHTS_PER_ROW = 4, // so that a row of a placement table is a rank
};

static const char HEAD[] =
    "// Written by kibitz-tuner; docs/evaluation.md says how. Do not edit.\n"
    "// Each weight is {middlegame, endgame}, and eval/terms.h says what a term's grades are.\n"
    "#include \"eval/weights.h\"\n"
    "\n"
    "// clang-format off\n"
    "const Weight CLASSICAL_WEIGHTS[TERM_COUNT][TERM_GRADE_LIMIT] = {\n";

static const char TAIL[] = "};\n"
                           "// clang-format on\n";

static void append_term(Buffer *text, const Model *model, Term term) {
    const TermInfo *info = term_info(term);
    const bool table = info->grade_count > WEIGHTS_PER_ROW;
    const int width = table ? 4 : 1;

    buffer_append_text(text, "    [TERM_");
    for (const char *letter = info->name; *letter != '\0'; letter++) {
        buffer_append_char(text, (char)toupper((unsigned char)*letter));
    }
    buffer_append_text(text, "] = {");
    for (int grade = 0; grade < info->grade_count; grade++) {
        if (table && grade % WEIGHTS_PER_ROW == 0) {
            buffer_append_text(text, grade == 0 ? "\n        " : ",\n        ");
        } else if (grade > 0) {
            buffer_append_text(text, ", ");
        }
        const float *weight = model->slots[slot_of(term, grade)];
        buffer_printf(text, "{%*d, %*d}", width, (int)weight[MIDDLEGAME], width,
                      (int)weight[ENDGAME]);
    }
    buffer_append_text(text, table ? ",\n    },\n" : "},\n");
}

bool weights_file_write(const char *path, const Model *model, Error *error) {
    Buffer text = {0};
    buffer_append_text(&text, HEAD);
    for (Term term = 0; term < TERM_COUNT; term++) {
        if (term > 0 && term_info(term)->group != term_info(term - 1)->group) {
            buffer_append_char(&text, '\n');
        }
        append_term(&text, model, term);
    }
    buffer_append_text(&text, TAIL);
    const bool written = text.failed ? error_out_of_memory(error)
                                     : file_write_atomically(path, text.data, text.length, error);
    buffer_free(&text);
    return written;
}
