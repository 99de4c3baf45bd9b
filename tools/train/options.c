#include "train/options.h"

#include "common/command_line.h"

const char USAGE[] =
    "Usage: kibitz-train COMMAND --teacher FILE [OPTION VALUE]...\n"
    "\n"
    "Commands:\n"
    "  train     train a network into --output, resuming from --checkpoint if that exists\n"
    "  loss      print the loss of --network (or the embedded one) on the FENs of standard input\n"
    "  label     print new positions as FEN;value, for the tuner\n"
    "  evaluate  print the teacher's raw output for each FEN on standard input\n"
    "\n"
    "Positions:\n"
    "  --player P        who plays the games: a network file or \"classical\" (the embedded "
    "network)\n"
    "  --move-nodes N    nodes searched for each move (50)\n"
    "  --thinning N      sample one in N evaluated positions; 0 for game positions only (8)\n"
    "  --wander N        change each sample by up to N random calm moves and trades (14)\n"
    "  --positions N     how many, for label (1000000)\n"
    "  --seed N          (1)\n"
    "\n"
    "Training:\n"
    "  --network FILE    start from this network, if there is no checkpoint\n"
    "  --width N         of a new network (512)\n"
    "  --king-buckets N  1, 4 or 8 (those of --network, or 8)\n"
    "  --batch N         samples in a step (65536)\n"
    "  --steps N         in the whole run (80000)\n"
    "  --rate N          peak learning rate, in millionths (2000)\n"
    "  --reuse N         samples drawn for each new position (12)\n"
    "  --ring N          positions to draw from, at 32 bytes each (96000000)\n";

typedef struct PlanNumbers {
    int64_t move_nodes;
    int64_t thinning;
    int64_t wander;
    int64_t seed;
    int64_t batch;
    int64_t steps;
    int64_t rate;
    int64_t reuse;
    int64_t ring;
} PlanNumbers;

static bool set_option(Options *options, PlanNumbers *plan, const char *name, const char *value,
                       Error *error) {
    const ToolFlag flags[] = {
        text_flag("--teacher", &options->teacher),
        text_flag("--checkpoint", &options->checkpoint),
        text_flag("--output", &options->output),
        text_flag("--network", &options->network),
        text_flag("--player", &options->plan.mix.player),
        number_flag("--width", &options->width, NETWORK_WIDTH_STEP, NETWORK_MAX_WIDTH),
        number_flag("--king-buckets", &options->king_buckets, 1, NETWORK_KING_SQUARES),
        number_flag("--positions", &options->positions, 1, INT32_MAX),
        number_flag("--move-nodes", &plan->move_nodes, 1, INT32_MAX),
        number_flag("--thinning", &plan->thinning, 0, INT32_MAX),
        number_flag("--wander", &plan->wander, 0, 1000),
        number_flag("--seed", &plan->seed, 0, INT64_MAX),
        number_flag("--batch", &plan->batch, 1, 1 << 24),
        number_flag("--steps", &plan->steps, 1, INT32_MAX),
        number_flag("--rate", &plan->rate, 1, 1000000),
        number_flag("--reuse", &plan->reuse, 1, 1000),
        number_flag("--ring", &plan->ring, 1, INT32_MAX),
    };
    return tool_set_flag(flags, ARRAY_LENGTH(flags), name, value, error);
}

bool options_parse(int argument_count, char **arguments, Options *options, Error *error) {
    *options = (Options){.width = 512, .positions = 1000000};
    PlanNumbers plan = {.move_nodes = 50,
                        .thinning = 8,
                        .wander = 14,
                        .seed = 1,
                        .batch = 65536,
                        .steps = 80000,
                        .rate = 2000,
                        .reuse = 12,
                        .ring = 96000000};
    if (argument_count < 2 || argument_count % 2 != 0) {
        return error_set(error, "usage", "give a command, and a value for every option");
    }
    options->command = arguments[1];
    for (int i = 2; i < argument_count; i += 2) {
        if (!set_option(options, &plan, arguments[i], arguments[i + 1], error)) {
            return false;
        }
    }
    options->plan.mix.move_nodes = (int)plan.move_nodes;
    options->plan.mix.thinning = (int)plan.thinning;
    options->plan.mix.wander = (int)plan.wander;
    options->plan.seed = (uint64_t)plan.seed;
    options->plan.batch_size = (size_t)plan.batch;
    options->plan.total_steps = (uint64_t)plan.steps;
    options->plan.learning_rate = (float)plan.rate / 1e6F;
    options->plan.reuse = (int)plan.reuse;
    options->plan.ring_records = (size_t)plan.ring;
    return options->teacher != NULL || error_set(error, "usage", "--teacher is required");
}
