// Look-ups in the endgame tables. They take no engine, and never wait for a table to be made.
#include "api/tablebase_job.h"
#include "server/fields.h"
#include "server/routes.h"

bool route_tablebase(Exchange *exchange, Error *error) {
    Fields fields = fields_begin(exchange, error);
    Game game;
    fields_game(&fields, &game);
    const Consultation tables =
        tablebases_consult(pool_tablebases(exchange->services->engines), FETCH_SOON, NULL);
    TableAnswer answer;
    return fields_end(&fields) && tablebase_job_run(&tables, &game, &answer, error) &&
           exchange_send_json(exchange, render_table_answer_json(&answer), error);
}
