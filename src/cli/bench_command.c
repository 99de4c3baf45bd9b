#include <inttypes.h>
#include <stdio.h>

#include "chess/fen.h"
#include "cli/output.h"
#include "render/json.h"
#include "search/benchmark.h"

static const Flag FLAGS[] = {
    {.name = "depth", .value_name = "N", .help = "search each position N plies deep"},
    {.name = "threads", .value_name = "N", .help = "search on N threads (default 1)"},
    {.name = "hash", .value_name = "MB", .help = "size of the search's table (default 16)"},
    {.name = "kernel",
     .value_name = "NAME",
     .help = "scalar, avx2, avx512 or neon (default: fastest)"},
    {.name = "network", .value_name = "FILE", .help = "use this network, not the built-in one"},
    {.name = "classical", .help = "use the classical evaluation"},
    {.name = "positions", .help = "list the positions instead of searching them"},
    {0},
};

static const Example EXAMPLES[] = {
    {"kibitz bench", "Measure this machine"},
    {"kibitz bench --kernel scalar --json", "The same nodes, without vector instructions"},
    {0},
};

static ExitStatus list_positions(const Arguments *arguments) {
    for (size_t i = 0; i < benchmark_position_count(); i++) {
        Position position;
        benchmark_position(i, &position);
        const FenText fen = fen_format(&position);
        if (!arguments->json) {
            puts(fen.text);
            continue;
        }
        json_t *object = render_json_result();
        json_object_set_new(object, "fen", json_string(fen.text));
        if (!output_json(object)) {
            return STATUS_FAILED;
        }
    }
    return STATUS_DONE;
}

static ExitStatus measure(const Arguments *arguments, Engine *engine, const EngineOptions *options,
                          int depth) {
    const BenchmarkResult result = benchmark_run(engine, depth);
    const char *evaluation = options->use_network ? "network" : "classical";
    if (!arguments->json) {
        printf("%zu positions, depth %d, threads %d, %s evaluation, %s kernel\n",
               benchmark_position_count(), depth, options->threads, evaluation,
               engine_kernel_name(engine));
        // OpenBench and its kin read this form.
        printf("%" PRIu64 " nodes %" PRIu64 " nps\n", result.nodes, result.nodes_per_second);
        return STATUS_DONE;
    }
    json_t *object = render_json_result();
    json_object_set_new(object, "nodes", json_integer((json_int_t)result.nodes));
    json_object_set_new(object, "nps", json_integer((json_int_t)result.nodes_per_second));
    json_object_set_new(object, "time_ms", json_integer(result.elapsed_us / 1000));
    json_object_set_new(object, "positions", json_integer((json_int_t)benchmark_position_count()));
    json_object_set_new(object, "depth", json_integer(depth));
    json_object_set_new(object, "threads", json_integer(options->threads));
    json_object_set_new(object, "evaluation", json_string(evaluation));
    json_object_set_new(object, "kernel", json_string(engine_kernel_name(engine)));
    return output_json(object) ? STATUS_DONE : STATUS_FAILED;
}

static ExitStatus run(const Arguments *arguments) {
    EngineOptions options = engine_default_options();
    int depth = BENCHMARK_DEPTH;
    if (!arguments_int(arguments, "depth", 1, ENGINE_MAX_DEPTH, &depth) ||
        !arguments_int(arguments, "threads", 1, ENGINE_MAX_THREADS, &options.threads) ||
        !arguments_int(arguments, "hash", 1, ENGINE_MAX_HASH_MB, &options.hash_mb)) {
        return STATUS_USAGE;
    }
    if (arguments_has(arguments, "positions")) {
        return list_positions(arguments);
    }
    options.kernel_name = arguments_text(arguments, "kernel");
    options.network_path = arguments_text(arguments, "network");
    options.use_network = !arguments_has(arguments, "classical");

    Error error;
    Engine *engine = engine_create(&options, &error);
    if (engine == NULL) {
        return output_refusal(arguments, NULL, &error);
    }
    const ExitStatus status = measure(arguments, engine, &options, depth);
    engine_destroy(engine);
    return status;
}

const Command BENCH_COMMAND = {
    .name = "bench",
    .summary = "Measure the engine's speed",
    .description = "Searches a fixed set of positions. On one thread, the number of nodes is the\n"
                   "same on every machine, and changes only when the engine does.",
    .flags = FLAGS,
    .examples = EXAMPLES,
    .run = run,
};
