// The job of solving a labelled tree, as the command line and the server both do it.
#ifndef KIBITZ_API_TREE_JOB_H
#define KIBITZ_API_TREE_JOB_H

#include <jansson.h>

#include "human/tree_odds.h"
#include "human/tree_solve.h"

enum {
    TREE_MAX_EDITS = 64,
};

// One of these is set, or none if there is no tree.
typedef struct TreeSource {
    const json_t *json;
    const char *text; // JSON or CSV
    const char *path; // only the command line may set this
} TreeSource;

// Changes to probabilities, applied in turn, each as "Nf3 d5=60%".
typedef struct TreeEdits {
    const char *texts[TREE_MAX_EDITS];
    int count;
} TreeEdits;

typedef struct TreeJob {
    TreeSource source;
    OddsRule odds;
    TreeEdits edits;
} TreeJob;

// `TreeSolution solution = {0}` is empty.
typedef struct TreeSolution {
    Tree tree;
    Sensitivity sensitivity;
} TreeSolution;

// What a solved tree can be written as, besides the result itself.
typedef enum TreeForm {
    TREE_FORM_JSON,
    TREE_FORM_CSV,
    TREE_FORM_SVG,
    TREE_FORM_DOT,
    TREE_FORM_COUNT,
} TreeForm;

// Call tree_solution_free() whatever the result. Each slip that was mended adds a line to `notes`.
bool tree_job_run(const TreeJob *job, TreeSolution *solution, Buffer *notes, Error *error);
void tree_solution_free(TreeSolution *solution);

bool tree_job_write(const Tree *tree, TreeForm form, Buffer *output, Error *error);

// The steps, for a job that has its tree from elsewhere or adds to it.

bool tree_source_is_given(const TreeSource *source);
bool tree_job_read(const TreeSource *source, Tree *tree, Buffer *notes, Error *error);

// Checks a tree that has been read, and settles its probabilities. Leaves may still lack values.
bool tree_job_check(Tree *tree, OddsRule odds, Buffer *notes, Error *error);

// Applies the edits to a checked tree, and solves it.
bool tree_job_solve(TreeSolution *solution, const TreeEdits *edits, Error *error);

#endif
