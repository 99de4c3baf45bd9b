#include "cli/tree_flags.h"

#include <string.h>

#include "base/file.h"
#include "base/folder.h"
#include "cli/output.h"
#include "cli/overwrite.h"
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

static bool read_files(const Arguments *arguments, TreeFiles *files) {
    static const char *const CSV_ENDING[] = {".csv", NULL};
    *files = (TreeFiles){0};
    const char *exported = arguments_text(arguments, "export");
    const bool is_csv = path_ending_index(exported, CSV_ENDING) >= 0;
    files->paths[is_csv ? TREE_FORM_CSV : TREE_FORM_JSON] = exported;
    files->paths[TREE_FORM_SVG] = arguments_text(arguments, "svg");
    files->paths[TREE_FORM_DOT] = arguments_text(arguments, "dot");
    int printed_count = arguments->json;
    for (int form = 0; form < TREE_FORM_COUNT; form++) {
        const char *path = files->paths[form];
        if (!overwrite_spares_arguments(arguments, path)) {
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
    return read_scale(arguments, &job->odds.scale) &&
           arguments_list(arguments, "set", job->edits.texts, TREE_MAX_EDITS, &job->edits.count) &&
           read_files(arguments, files);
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
