#include "server/tree_fields.h"

static void read_edits(Fields *fields, TreeEdits *edits) {
    const json_t *list = fields_array(fields, "set");
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *text = json_string_value(json_array_get(list, i));
        if (!text || i == TREE_MAX_EDITS) {
            fields_must(fields, "set", "hold at most %d strings such as \"Nf3 d5=60%%\"",
                        TREE_MAX_EDITS);
            return;
        }
        edits->texts[edits->count++] = text;
    }
}

TreeForm tree_fields_read(Fields *fields, TreeJob *job) {
    static const char *const FORMS[] = {"json", "csv", "svg", "dot", NULL};
    const json_t *tree = fields_value(fields, "tree");
    if (json_is_string(tree)) {
        job->source.text = json_string_value(tree);
    } else if (json_is_object(tree) || json_is_array(tree)) {
        job->source.json = tree;
    } else if (tree) {
        fields_must(fields, "tree", "be an object, or the text of a file");
    }
    const json_t *scale = fields_value(fields, "scale");
    job->odds.scale = scale ? json_number_value(scale) : TREE_DEFAULT_SCALE;
    if (scale &&
        (!json_is_number(scale) || job->odds.scale < 0 || job->odds.scale > TREE_MAX_SCALE)) {
        fields_must(fields, "scale", "be a number from 0 to %g", TREE_MAX_SCALE);
    }
    read_edits(fields, &job->edits);
    return (TreeForm)fields_choice(fields, "format", FORMS, TREE_FORM_JSON);
}

bool tree_fields_send(Exchange *exchange, const Tree *tree, TreeForm form, Error *error) {
    static const char *const CONTENT_TYPES[] = {
        [TREE_FORM_CSV] = "text/csv; charset=utf-8",
        [TREE_FORM_SVG] = "image/svg+xml",
        [TREE_FORM_DOT] = "text/vnd.graphviz; charset=utf-8",
    };
    Buffer body = {0};
    if (!tree_job_write(tree, form, &body, error)) {
        buffer_free(&body);
        return false;
    }
    return exchange_send(exchange, CONTENT_TYPES[form], &body, error);
}
