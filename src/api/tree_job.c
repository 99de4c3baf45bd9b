#include "api/tree_job.h"

#include <string.h>

#include "human/tree_chess.h"
#include "human/tree_number.h"
#include "human/tree_read.h"
#include "render/tree.h"

enum {
    EXPORT_DIGITS = 10,
};

bool tree_source_is_given(const TreeSource *source) {
    return source->json || source->text || source->path;
}

bool tree_job_read(const TreeSource *source, Tree *tree, Buffer *notes, Error *error) {
    if (source->json) {
        return tree_read_json(source->json, tree, notes, error);
    }
    return source->text ? tree_read_text(source->text, strlen(source->text), tree, notes, error)
                        : tree_read_file(source->path, tree, notes, error);
}

bool tree_job_check(Tree *tree, OddsRule odds, Buffer *notes, Error *error) {
    return (!tree->is_chess || tree_bind_moves(tree, error)) && tree_check_shape(tree, error) &&
           tree_settle_odds(tree, odds, notes, error);
}

static bool apply_edit(Tree *tree, char *path, Error *error) {
    // The last sign, since a promotion has one of its own.
    char *equals = strrchr(path, '=');
    TreeNumber number;
    if (!equals || !tree_number_parse(equals + 1, &number)) {
        return error_set(error, "bad_edit",
                         "'%.80s' is not a path and a probability, such as 'Nf3 d5=60%%'", path);
    }
    *equals = '\0';
    const char separator = tree_path_separator(path);
    int node = tree->root;
    for (const char *name; node != NO_NODE && (name = tree_path_next(&path, separator)) != NULL;) {
        node = tree_find_child(tree, node, name, error);
    }
    return node != NO_NODE && tree_set_probability(tree, node, number.value, error);
}

bool tree_job_solve(TreeSolution *solution, const TreeEdits *edits, Error *error) {
    Tree *tree = &solution->tree;
    bool sound = tree_check_leaves(tree, error);
    for (int i = 0; sound && i < edits->count; i++) {
        char *edit = strdup(edits->texts[i]);
        sound = edit ? apply_edit(tree, edit, error) : error_out_of_memory(error);
        error->line = 0; // the fault is the edit's, not the file's
        free(edit);
    }
    if (sound) {
        tree_solve(tree);
    }
    return sound && tree_sensitivity(tree, &solution->sensitivity, error);
}

bool tree_job_run(const TreeJob *job, TreeSolution *solution, Buffer *notes, Error *error) {
    return tree_job_read(&job->source, &solution->tree, notes, error) &&
           tree_job_check(&solution->tree, job->odds, notes, error) &&
           tree_job_solve(solution, &job->edits, error);
}

void tree_solution_free(TreeSolution *solution) {
    tree_free(&solution->tree);
    sensitivity_free(&solution->sensitivity);
}

// Indented, since it is written to be edited.
static void append_json(const Tree *tree, Buffer *output) {
    json_t *object = render_tree_json(tree);
    char *text = json_dumps(object, JSON_INDENT(2) | JSON_REAL_PRECISION(EXPORT_DIGITS));
    output->failed |= !text;
    buffer_printf(output, "%s\n", text ? text : "");
    free(text);
    json_decref(object);
}

bool tree_job_write(const Tree *tree, TreeForm form, Buffer *output, Error *error) {
    bool written = true;
    switch (form) {
    case TREE_FORM_CSV:
        written = render_tree_csv(output, tree, error);
        break;
    case TREE_FORM_SVG:
        written = render_tree_svg(output, tree, error);
        break;
    case TREE_FORM_DOT:
        render_tree_dot(output, tree);
        break;
    default:
        append_json(tree, output);
        break;
    }
    return written && (!output->failed || error_out_of_memory(error));
}
