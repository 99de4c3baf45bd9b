#include <stdio.h>
#include <string.h>

#include "api/tablebase_job.h"
#include "base/thread.h"
#include "chess/position_input.h"
#include "cli/input.h"
#include "cli/interruption.h"
#include "cli/output.h"
#include "cli/search_flags.h"
#include "knowledge/tables/stock.h"
#include "knowledge/tables/table_file.h"
#include "render/json.h"
#include "search/engine.h"

typedef struct ProbeRun {
    const Arguments *arguments;
    Consultation tables;
    int printed_count;
} ProbeRun;

static bool print_answer(ProbeRun *run, const TableAnswer *answer) {
    if (run->arguments->json) {
        return output_json(render_table_answer_json(answer));
    }
    Buffer text = {0};
    if (run->printed_count++ > 0) {
        buffer_append_char(&text, '\n');
    }
    render_table_answer_text(answer, &text);
    return output_and_free(&text);
}

static bool probe_position(void *context, const char *text, Error *error) {
    ProbeRun *run = context;
    Game game;
    TableAnswer answer;
    Buffer notes = {0};
    const bool found = position_input_from_text(text, NULL, &game, &notes, error) &&
                       tablebase_job_run(&run->tables, &game, &answer, error);
    if (found) {
        output_notes(NULL, &notes);
    }
    buffer_free(&notes);
    return found && print_answer(run, &answer);
}

static ExitStatus run_probe(const Arguments *arguments, int threads) {
    const char *syzygy_path = arguments_text(arguments, "syzygy");
    ProbeRules rules = probe_rules_default();
    rules.uses_own_tables = !arguments_has(arguments, "only-syzygy");
    if (arguments->operand_count < 2) {
        return output_usage_error(arguments->command, "probe needs a FEN");
    }
    if (!rules.uses_own_tables && syzygy_path == NULL) {
        return output_usage_error(arguments->command, "--only-syzygy needs --syzygy FOLDERS");
    }
    Error error;
    Tablebases *tablebases = tablebases_open(true, threads, &error);
    if (tablebases == NULL) {
        return output_refusal(arguments, NULL, &error);
    }
    Buffer notes = {0};
    tablebases_set_rules(tablebases, rules);
    tablebases_set_syzygy_path(tablebases, syzygy_path, &notes);
    output_notes(NULL, &notes);

    ProbeRun run = {arguments, tablebases_consult(tablebases, FETCH_WAIT, NULL), 0};
    const ExitStatus status =
        input_for_operands(arguments, 1, arguments->operand_count - 1, probe_position, &run);

    search_flags_note_table_faults(tablebases);
    buffer_free(&notes);
    tablebases_close(tablebases);
    return status;
}

static bool print_table(const Arguments *arguments, const Material *material,
                        const TableOrigin *origin) {
    const MaterialName name = material_name(material);
    const double seconds = (double)origin->making_us / 1e6;
    const char *state = origin->was_damaged ? "remade" : "made";
    state = origin->was_made ? state : "cached";
    if (arguments->json) {
        return output_json(json_pack("{si ss ss sf sI}", "schema", RENDER_JSON_SCHEMA, "ending",
                                     name.text, "state", state, "seconds", seconds, "bytes",
                                     (json_int_t)origin->file_size));
    }
    printf("%-6s %8.1f kB  %s", name.text, (double)origin->file_size / 1e3, state);
    if (origin->was_made) {
        printf(" in %.2f s%s", seconds, origin->was_damaged ? ": the cached file was damaged" : "");
    }
    printf("\n");
    return true;
}

static bool await_table(const Arguments *arguments, Stock *stock, const Material *material,
                        Error *error) {
    if (stock_get(stock, material->id, METRIC_MATE, FETCH_WAIT, NULL) == NULL) {
        return error_out_of_memory(error);
    }
    const TableOrigin *origin = stock_origin(stock, material->id, METRIC_MATE);
    if (origin->file_size == 0) {
        *error = origin->saving_error;
        return false;
    }
    return print_table(arguments, material, origin) && output_flush();
}

static ExitStatus generate(const Arguments *arguments, MaterialSet wanted, int threads) {
    const TableFolder folder = table_file_user_folder();
    Error error = {0};
    if (folder.path[0] == '\0') {
        error_set(&error, "no_cache",
                  "there is nowhere to keep tables: set XDG_CACHE_HOME or HOME");
        return output_refusal(arguments, NULL, &error);
    }
    interruption_offers_resuming();
    Stock *stock = stock_open(folder.path, threads);
    bool is_done = stock != NULL || error_out_of_memory(&error);
    if (is_done) {
        stock_order(stock, wanted, METRIC_MATE);
    }
    for (int stage = 0; stage < MATERIAL_STAGE_COUNT; stage++) {
        for (MaterialSet rest = wanted; rest != 0 && is_done;) {
            const Material material = material_of(bitboard_pop(&rest));
            is_done = material_stage(&material) != stage ||
                      await_table(arguments, stock, &material, &error);
        }
    }
    stock_close(stock);
    if (!is_done) {
        return output_refusal(arguments, NULL, &error);
    }
    output_note("the tables are in %s", folder.path);
    return STATUS_DONE;
}

// A table is no use without those that it leads to.
static MaterialSet with_all_successors(MaterialSet materials) {
    for (int stage = 1; stage < MATERIAL_STAGE_COUNT; stage++) {
        for (MaterialSet rest = materials; rest != 0;) {
            const Material material = material_of(bitboard_pop(&rest));
            materials |= material_successors(&material);
        }
    }
    return materials;
}

static ExitStatus run_generate(const Arguments *arguments, int threads) {
    MaterialSet wanted = arguments->operand_count > 1 ? 0 : ((MaterialSet)1 << MATERIAL_COUNT) - 1;
    for (int i = 1; i < arguments->operand_count; i++) {
        const int id = material_parse(arguments->operands[i]);
        if (id < 0) {
            return output_usage_error(arguments->command,
                                      "'%s' is not an ending of three or four men, such as KRvKP",
                                      arguments->operands[i]);
        }
        wanted |= (MaterialSet)1 << id;
    }
    return generate(arguments, with_all_successors(wanted), threads);
}

static ExitStatus run_tablebase(const Arguments *arguments) {
    const char *action = arguments->operands[0];
    int threads = thread_core_count();
    if (!arguments_int(arguments, "threads", 1, ENGINE_MAX_THREADS, &threads)) {
        return STATUS_USAGE;
    }
    if (strcmp(action, "probe") == 0) {
        return run_probe(arguments, threads);
    }
    if (strcmp(action, "generate") == 0) {
        return run_generate(arguments, threads);
    }
    return output_usage_error(arguments->command, "it can probe or generate, not '%s'", action);
}

static const Flag FLAGS[] = {
    {.name = "syzygy", .value_name = "FOLDERS", .help = "also use these Syzygy tables"},
    {.name = "only-syzygy", .help = "use them even with four men or fewer"},
    {.name = "threads", .value_name = "N", .help = "make tables on N threads (default: all cores)"},
    {0},
};

static const Example EXAMPLES[] = {
    {"kibitz tablebase probe \"8/8/1KP5/3r4/8/8/8/k7 w - - 0 1\"", "See each move's result"},
    {"kibitz tablebase generate", "Make every table now, so that nothing waits later"},
    {"kibitz tablebase generate KQvKR", "Make one, and those that it leads to"},
    {0},
};

const Command TABLEBASE_COMMAND = {
    .name = "tablebase",
    .operands = "probe FEN | generate [ENDING...]",
    .summary = "Look an ending up: win, draw or loss, and the distance to mate",
    .description = "kibitz makes its own table for any ending of up to four men when it is first\n"
                   "needed, and keeps it in ~/.cache/kibitz/tables, or under XDG_CACHE_HOME. More\n"
                   "men need Syzygy files; separate several folders with ':'. Results are for the\n"
                   "side to move, under the fifty-move rule. In place of the FEN, - reads one\n"
                   "position from each line of standard input.",
    .first_words = "probe generate",
    .min_operands = 1,
    .max_operands = ANY_OPERAND_COUNT,
    .flags = FLAGS,
    .examples = EXAMPLES,
    .run = run_tablebase,
};
