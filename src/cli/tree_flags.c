#include "cli/tree_flags.h"

#include <string.h>
#include <strings.h>

#include "base/file.h"
#include "cli/output.h"
#include "human/tree_number.h"

static bool read_scale(const Arguments *arguments, double *scale) {
    const char *text = arguments_text(arguments, "scale");
    TreeNumber number = {.value = TREE_DEFAULT_SCALE};
    if (text &&
        (!tree_number_parse(text, &number) || number.value < 0 || number.value > TREE_MAX_SCALE)) {
        output_usage_error(arguments->command, "--scale needs a number from 0 to %g, not '%s'",
                           TREE_MAX_SCALE, text);
        return false;
    }
    *scale = number.value;
    return true;
}

static bool read_edits(const Arguments *arguments, TreeEdits *edits) {
    for (int i = 0; i < arguments->given_count; i++) {
        if (strcmp(arguments->given[i].flag->name, "set") != 0) {
            continue;
        }
        if (edits->count == TREE_MAX_EDITS) {
            output_usage_error(arguments->command, "--set may be given at most %d times",
                               TREE_MAX_EDITS);
            return false;
        }
        edits->texts[edits->count++] = arguments->given[i].value;
    }
    return true;
}

static bool read_files(const Arguments *arguments, const char *input, TreeFiles *files) {
    *files = (TreeFiles){0};
    const char *exported = arguments_text(arguments, "export");
    const char *ending = exported ? strrchr(exported, '.') : NULL;
    const bool is_csv = ending && strcasecmp(ending, ".csv") == 0;
    files->paths[is_csv ? TREE_FORM_CSV : TREE_FORM_JSON] = exported;
    files->paths[TREE_FORM_SVG] = arguments_text(arguments, "svg");
    files->paths[TREE_FORM_DOT] = arguments_text(arguments, "dot");
    int printed_count = arguments->json;
    for (int form = 0; form < TREE_FORM_COUNT; form++) {
        const char *path = files->paths[form];
        if (path && input && file_is_same(input, path)) {
            output_usage_error(arguments->command,
                               "'%s' is the tree that is read; name another file", path);
            return false;
        }
        const bool is_printed = path && strcmp(path, "-") == 0;
        printed_count += is_printed;
        files->takes_output |= is_printed;
        files->any |= path != NULL;
    }
    if (printed_count > 1) {
        output_usage_error(arguments->command, "two results want standard output; name a file");
    }
    return printed_count <= 1;
}

bool tree_flags_read(const Arguments *arguments, TreeJob *job, TreeFiles *files) {
    return read_scale(arguments, &job->odds.scale) && read_edits(arguments, &job->edits) &&
           read_files(arguments, job->source.path, files);
}

static bool write_file(const char *path, const Tree *tree, TreeForm form, Error *error) {
    Buffer contents = {0};
    bool written = tree_job_write(tree, form, &contents, error);
    if (written && strcmp(path, "-") == 0) {
        output_buffer(&contents);
    } else if (written) {
        written = file_write_atomically(path, contents.data, contents.length, error);
    }
    buffer_free(&contents);
    return written;
}

bool tree_files_write(const TreeFiles *files, const Tree *tree, Error *error) {
    for (int form = 0; form < TREE_FORM_COUNT; form++) {
        if (files->paths[form] && !write_file(files->paths[form], tree, (TreeForm)form, error)) {
            return false;
        }
    }
    return true;
}
