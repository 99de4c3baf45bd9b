// /api/v1/tree: solves a labelled tree. It needs no engine, so it never waits in the queue.
#include "render/tree.h"
#include "server/routes.h"
#include "server/tree_fields.h"

bool route_tree(Exchange *exchange, Error *error) {
    Fields fields = fields_begin(exchange, error);
    TreeJob job = {0};
    fields_require(&fields, "tree");
    const TreeForm form = tree_fields_read(&fields, &job);
    job.odds.from_scores = fields_flag(&fields, "from_scores");
    TreeSolution solution = {0};
    bool sent = fields_end(&fields) && tree_job_run(&job, &solution, &exchange->notes, error);
    if (sent && form == TREE_FORM_JSON) {
        json_t *result = render_solution_json(&solution.tree, &solution.sensitivity);
        sent = exchange_send_json(exchange, result, error);
    } else if (sent) {
        sent = tree_fields_send(exchange, &solution.tree, form, error);
    }
    tree_solution_free(&solution);
    return sent;
}
