// The flags that `tree` and `chances` share: probabilities, and the files to write.
#ifndef KIBITZ_CLI_TREE_FLAGS_H
#define KIBITZ_CLI_TREE_FLAGS_H

#include "api/tree_job.h"
#include "cli/arguments.h"
#include "cli/reader_flags.h"

// clang-format off
#define TREE_FLAGS \
    {.name = "set", .value_name = "PATH=P", .help = "change a reply's probability; may be repeated"}, \
    {.name = "scale", .value_name = "A", .help = "scores weigh exp(A * pawns) (default 0.1)"}, \
    {.name = "svg", .value_name = "FILE", .help = "draw the tree; '-' prints it alone"}, \
    {.name = "dot", .value_name = "FILE", .help = "the same for Graphviz"}, \
    {.name = "export", .value_name = "FILE", .help = "save the tree to edit, as .json or .csv"}, \
    COLOR_FLAG
// clang-format on

typedef struct TreeFiles {
    const char *paths[TREE_FORM_COUNT]; // NULL for those not wanted
    bool takes_output;                  // one is "-", and so takes the place of the result
    bool any;
} TreeFiles;

// On wrong usage, says so and returns false.
bool tree_flags_read(const Arguments *arguments, TreeJob *job, TreeFiles *files);

bool tree_files_write(const TreeFiles *files, const Tree *tree, Error *error);

#endif
