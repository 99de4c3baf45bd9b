// kibitz-tuner: fits the weights of the classical evaluation to labelled positions.
#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/parse.h"
#include "tuner/fit.h"
#include "tuner/rules.h"
#include "tuner/weights_file.h"

enum {
    DEFAULT_STEPS = 12000,
    MOST_STEPS = 10000000,
    EXIT_USAGE = 2,
};

static const char USAGE[] =
    "Usage: kibitz-tuner [--assume-castling] [--steps N] [--output FILE] LABELS\n"
    "\n"
    "Fits the classical evaluation to LABELS, whose lines are FEN;value for the side to move,\n"
    "and reports the error on a tenth that is held out.\n"
    "\n"
    "  --assume-castling  where a FEN has no castling rights, let kings and rooks at home castle\n"
    "  --steps N          batches to fit on (default 12000)\n"
    "  --output FILE      where to write the weights, usually src/eval/weights.c\n";

typedef struct Options {
    const char *labels;
    const char *output; // or NULL
    int64_t steps;
    bool assume_castling;
    bool help;
} Options;

static bool read_options(int argc, char **argv, Options *options) {
    static const struct option FLAGS[] = {
        {"assume-castling", no_argument, NULL, 'c'},
        {"steps", required_argument, NULL, 's'},
        {"output", required_argument, NULL, 'o'},
        {"help", no_argument, NULL, 'h'},
        {NULL, 0, NULL, 0},
    };
    for (;;) {
        switch (getopt_long(argc, argv, "h", FLAGS, NULL)) {
        case 'c':
            options->assume_castling = true;
            break;
        case 's':
            if (!parse_integer(optarg, 1, MOST_STEPS, &options->steps)) {
                fprintf(stderr, "kibitz-tuner: --steps takes a number from 1 to %d\n", MOST_STEPS);
                return false;
            }
            break;
        case 'o':
            options->output = optarg;
            break;
        case 'h':
            options->help = true;
            return true;
        case -1:
            options->labels = argv[optind];
            return optind == argc - 1;
        default:
            return false;
        }
    }
}

static void report_errors(const char *name, const Model *model, const Dataset *dataset) {
    printf("%-14s %9.6f %9.6f\n", name, fit_error(model, &dataset->training),
           fit_error(model, &dataset->held_out));
    fflush(stdout);
}

static int tune(const Dataset *dataset, const Options *options) {
    printf("%zu positions to fit, %zu held out\n", sample_set_size(&dataset->training),
           sample_set_size(&dataset->held_out));
    printf("%-14s %9s %9s\n", "squared error", "fitted on", "held out");
    Model model;
    rules_init_model(&model);
    report_errors("start", &model, dataset);
    model_init_shipped(&model);
    report_errors("before", &model, dataset);
    fit_model(dataset, (int)options->steps, &model);
    report_errors("after", &model, dataset);

    Error error;
    if (options->output != NULL && !weights_file_write(options->output, &model, &error)) {
        fprintf(stderr, "kibitz-tuner: %s\n", error.message);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}

int main(int argc, char **argv) {
    Options options = {.steps = DEFAULT_STEPS};
    const bool understood = read_options(argc, argv, &options);
    if (!understood || options.help) {
        fputs(USAGE, understood ? stdout : stderr);
        return understood ? EXIT_SUCCESS : EXIT_USAGE;
    }

    Dataset dataset = {.assume_castling = options.assume_castling};
    Error error;
    int status = EXIT_FAILURE;
    if (dataset_load(&dataset, options.labels, &error)) {
        status = tune(&dataset, &options);
    } else if (error.line > 0) {
        fprintf(stderr, "kibitz-tuner: %s, line %" PRId64 ": %s\n", options.labels, error.line,
                error.message);
    } else {
        fprintf(stderr, "kibitz-tuner: %s: %s\n", options.labels, error.message);
    }
    dataset_free(&dataset);
    return status;
}
