// kibitz-train: distils the teacher into kibitz's network. See docs/network.md.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/file.h"
#include "base/line_reader.h"
#include "chess/fen.h"
#include "common/calm.h"
#include "common/command_line.h"
#include "train/backprop.h"
#include "train/checkpoint.h"
#include "train/options.h"

enum {
    SAVE_INTERVAL_MS = 60000,
    NEW_KING_BUCKETS = 8,
};

static bool open_network(const Options *options, Network *network, Error *error) {
    return options->network != NULL ? network_open_file(network, options->network, error)
                                    : network_open_embedded(network, error);
}

static bool open_model(const Options *options, Model *model, uint64_t *step, Error *error) {
    *step = 0;
    if (file_exists(options->checkpoint)) {
        return checkpoint_read(options->checkpoint, model, step, error);
    }
    if (options->network == NULL) {
        const int king_buckets =
            options->king_buckets > 0 ? (int)options->king_buckets : NEW_KING_BUCKETS;
        return model_init_random(model, (int)options->width, king_buckets, options->plan.seed,
                                 error);
    }
    Network network = {0};
    const bool opened = open_network(options, &network, error) &&
                        model_init_from_network(model, &network, (int)options->king_buckets, error);
    network_close(&network);
    return opened;
}

static bool run_rounds(const Options *options, Training *training, Model *model, uint64_t step,
                       Error *error) {
    const uint64_t total = options->plan.total_steps;
    int64_t saved_ms = clock_now_ms();
    while (step < total) {
        const int64_t start_us = clock_now_us();
        const RoundReport report = training_run_round(training);
        const double speed = (double)((report.step - step) * options->plan.batch_size) /
                             (double)(clock_now_us() - start_us);
        step = report.step;
        printf("step %llu of %llu: loss %.6f, unseen %.6f, %.2f million samples a second\n",
               (unsigned long long)step, (unsigned long long)total, report.training_loss,
               report.unseen_loss, speed);
        fflush(stdout);
        if (step == total || clock_now_ms() - saved_ms >= SAVE_INTERVAL_MS) {
            if (!model_write_network(model, options->output, error) ||
                !checkpoint_write(options->checkpoint, model, step, error)) {
                return false;
            }
            saved_ms = clock_now_ms();
        }
    }
    return true;
}

static bool train(const Options *options, const Teacher *teacher, Error *error) {
    if (options->checkpoint == NULL || options->output == NULL) {
        return error_set(error, "usage", "train needs --checkpoint and --output");
    }
    Model model;
    uint64_t step = 0;
    if (!open_model(options, &model, &step, error)) {
        return false;
    }
    // Writing at once finds a bad path before any time is spent.
    bool trained = model_write_network(&model, options->output, error);
    if (trained && step < options->plan.total_steps) {
        Training *training = training_create(teacher, &model, &options->plan, step, error);
        trained = training != NULL && run_rounds(options, training, &model, step, error);
        training_destroy(training);
    }
    model_free(&model);
    return trained;
}

static bool print_labels(const Options *options, const Teacher *teacher, Error *error) {
    Generator *generator = generator_create(teacher, &options->plan.mix, error);
    if (generator == NULL) {
        return false;
    }
    const size_t count = (size_t)options->positions;
    Record *records = calloc(count, sizeof *records);
    const bool has_memory = records != NULL;
    if (has_memory) {
        generator_fill(generator, options->plan.seed, records, count);
    }
    for (size_t i = 0; has_memory && i < count; i++) {
        Position position;
        record_to_position(&records[i], &position);
        printf("%s;%d\n", fen_format(&position).text, records[i].label / TEACHER_UNITS_PER_VALUE);
    }
    free(records);
    generator_destroy(generator);
    return has_memory || error_out_of_memory(error);
}

// Labels the FEN that begins each line of standard input, and appends the Records to `records`.
static bool read_records(const Teacher *teacher, bool calm_only, Buffer *records, Error *error) {
    TeacherCache *cache = teacher_cache_create(teacher);
    if (cache == NULL) {
        return error_out_of_memory(error);
    }
    LineReader reader = {.file = stdin, .limit = FEN_MAX_INPUT};
    LineStatus status = LINE_READ;
    while ((status = line_reader_next(&reader, error)) == LINE_READ) {
        buffer_truncate(&reader.line, strcspn(buffer_text(&reader.line), ";"));
        Position position;
        if (!fen_parse(buffer_text(&reader.line), &position, NULL, error)) {
            error_set(error, error->code, "line %lld: %s", (long long)reader.number,
                      error->message);
            break;
        }
        if (!calm_only || position_is_calm(&position)) {
            const Record record = record_make(&position, teacher_evaluate(cache, &position));
            buffer_append(records, &record, sizeof record);
        }
    }
    line_reader_free(&reader);
    teacher_cache_destroy(cache);
    return status == LINE_END && (!records->failed || error_out_of_memory(error));
}

static bool print_loss(const Options *options, const Teacher *teacher, Error *error) {
    Network network = {0};
    Buffer records = {0};
    const bool ready =
        open_network(options, &network, error) && read_records(teacher, true, &records, error);
    const size_t count = records.length / sizeof(Record);
    if (ready) {
        const double loss =
            count > 0 ? network_loss(&network, (const Record *)records.data, count) : 0;
        printf("%.6f over %zu calm positions\n", loss, count);
    }
    buffer_free(&records);
    network_close(&network);
    return ready;
}

static bool print_evaluations(const Options *options, const Teacher *teacher, Error *error) {
    (void)options;
    Buffer records = {0};
    const bool read = read_records(teacher, false, &records, error);
    for (size_t i = 0; read && i < records.length / sizeof(Record); i++) {
        printf("%d\n", ((const Record *)records.data)[i].label);
    }
    buffer_free(&records);
    return read;
}

static bool run_command(const Options *options, Error *error) {
    static const struct {
        const char *name;
        bool (*run)(const Options *options, const Teacher *teacher, Error *error);
    } COMMANDS[] = {{"train", train},
                    {"loss", print_loss},
                    {"label", print_labels},
                    {"evaluate", print_evaluations}};

    for (size_t i = 0; i < ARRAY_LENGTH(COMMANDS); i++) {
        if (strcmp(options->command, COMMANDS[i].name) == 0) {
            Teacher *teacher = teacher_load(options->teacher, error);
            const bool succeeded = teacher != NULL && COMMANDS[i].run(options, teacher, error);
            teacher_destroy(teacher);
            return succeeded;
        }
    }
    return error_set(error, "usage", "there is no command \"%s\"", options->command);
}

int main(int argument_count, char **arguments) {
    Options options;
    Error error = {0};
    const bool done =
        options_parse(argument_count, arguments, &options, &error) && run_command(&options, &error);
    return tool_finish("kibitz-train", USAGE, done ? NULL : &error);
}
