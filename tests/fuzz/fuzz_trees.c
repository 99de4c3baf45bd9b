// Game trees from JSON and CSV.
#include <math.h>

#include "api/tree_job.h"
#include "fuzz/harness.h"
#include "fuzz/targets.h"
#include "human/tree_read.h"

static bool solve(const char *text, size_t size, TreeSolution *solution, Error *error) {
    const OddsRule odds = {.scale = TREE_DEFAULT_SCALE};
    return tree_read_text(text, size, &solution->tree, NULL, error) &&
           tree_job_check(&solution->tree, odds, NULL, error) &&
           tree_job_solve(solution, &(TreeEdits){0}, error);
}

static void expect_export_reads_back(const Tree *tree, const Buffer *json) {
    TreeSolution again = {0};
    Error error;
    EXPECT(solve(buffer_text(json), json->length, &again, &error));
    EXPECT(again.tree.count == tree->count);
    tree_solution_free(&again);
}

void fuzz_tree(const char *input, size_t size) {
    TreeSolution solution = {0};
    Error error = {0};
    const bool is_solved = solve(input, size, &solution, &error);
    if (!is_solved) {
        fuzz_expect_reason(&error);
    }
    for (TreeForm form = 0; is_solved && form < TREE_FORM_COUNT; form++) {
        Buffer output = {0};
        const bool is_written = tree_job_write(&solution.tree, form, &output, &error);
        if (form == TREE_FORM_JSON) {
            EXPECT(is_written && isfinite(solution.tree.nodes[solution.tree.root].value));
            expect_export_reads_back(&solution.tree, &output);
        }
        buffer_free(&output);
    }
    tree_solution_free(&solution);
}
