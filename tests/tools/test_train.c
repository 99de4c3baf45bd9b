#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "eval/accumulators.h"
#include "support/positions.h"
#include "train/backprop.h"
#include "train/checkpoint.h"
#include "train/teacher.h"

enum {
    RECORD_COUNT = 1200, // enough to fill a bucket's queue more than once
    WIDTH = 384,         // one wide tile and one narrow
};

typedef struct Fixture {
    Model model;
    Position positions[RECORD_COUNT];
    Record records[RECORD_COUNT];
} Fixture;

// Random positions, labelled with their material.
static int set_up(void **state) {
    Fixture *fixture = test_calloc(1, sizeof *fixture);
    assert_true(model_init_random(&fixture->model, WIDTH, 4, 1, NULL));
    Random random = {2};
    for (int i = 0; i < RECORD_COUNT; i++) {
        const Position position = random_game(&random, 20 + i % 100, false).position;
        const Color us = position.side_to_move;
        const int lead = position_material_points(&position, us) -
                         position_material_points(&position, color_opponent(us));
        fixture->positions[i] = position;
        fixture->records[i] = record_make(&position, 100 * lead);
    }
    *state = fixture;
    return 0;
}

static int tear_down(void **state) {
    Fixture *fixture = *state;
    model_free(&fixture->model);
    test_free(fixture);
    return 0;
}

static void train_briefly(Fixture *fixture, int steps) {
    Backprop *backprop = backprop_create(&fixture->model);
    for (int step = 1; step <= steps; step++) {
        backprop_run(backprop, fixture->records, RECORD_COUNT);
        model_step(&fixture->model, 0.003F, (uint64_t)step);
    }
    backprop_destroy(backprop);
}

static double loss_of(const Fixture *fixture) {
    return network_loss(&fixture->model.network, fixture->records, RECORD_COUNT);
}

static void the_engine_sees_what_the_trainer_taught(void **state) {
    Fixture *fixture = *state;
    const double before = loss_of(fixture);
    train_briefly(fixture, 30);
    assert_true(loss_of(fixture) < before / 4);

    Accumulators *stack = accumulators_create(&fixture->model.network, kernel_at(0));
    double loss = 0;
    for (int i = 0; i < RECORD_COUNT; i++) {
        accumulators_reset(stack, &fixture->positions[i]);
        const double value = accumulators_evaluate(stack, &fixture->positions[i]);
        const double label = (double)fixture->records[i].label / TEACHER_UNITS_PER_VALUE;
        loss += pow(1 / (1 + exp(-value / VALUE_SIGMOID_SCALE)) -
                        1 / (1 + exp(-label / VALUE_SIGMOID_SCALE)),
                    2);
    }
    accumulators_destroy(stack);
    assert_true(fabs(loss / RECORD_COUNT / loss_of(fixture) - 1) < 0.02);
}

// Compares the steepest gradient of a stretch of parameters with a finite difference.
static void check_gradient(Fixture *fixture, size_t start, size_t end, float step) {
    const Parameters *parameters = &fixture->model.parameters;
    size_t steepest = start;
    for (size_t i = start; i < end; i++) {
        steepest =
            fabsf(parameters->gradients[i]) > fabsf(parameters->gradients[steepest]) ? i : steepest;
    }
    const float value = parameters->values[steepest];
    double losses[2];
    for (int side = 0; side < 2; side++) {
        parameters->values[steepest] = side == 0 ? value - step : value + step;
        model_quantise(&fixture->model);
        losses[side] = loss_of(fixture) * RECORD_COUNT;
    }
    parameters->values[steepest] = value;
    const double measured = (losses[1] - losses[0]) / (2 * step);
    assert_true(fabs(measured / parameters->gradients[steepest] - 1) < 0.1);
}

static void gradients_match_finite_differences(void **state) {
    Fixture *fixture = *state;
    const Model *model = &fixture->model;
    Backprop *backprop = backprop_create(&fixture->model);
    backprop_run(backprop, fixture->records, RECORD_COUNT);
    backprop_destroy(backprop);

    const float feature_step = 2.0F / NETWORK_ACTIVATION_ONE;
    const size_t bucket_size = (size_t)NETWORK_BUCKET_FEATURES * WIDTH;
    for (size_t start = 0; start < model->shared_weights; start += bucket_size) {
        check_gradient(fixture, start, start + bucket_size, feature_step);
    }
    check_gradient(fixture, model->feature_biases, model->output_weights - NETWORK_WIDTH_STEP,
                   feature_step);
    check_gradient(fixture, model->output_weights - NETWORK_WIDTH_STEP, model->output_weights,
                   feature_step);
    check_gradient(fixture, model->output_weights, model->output_biases, 1.0F / NETWORK_OUTPUT_ONE);
    check_gradient(fixture, model->output_biases, model->size, 0.02F);
}

static void thinned_gradients_point_the_same_way(void **state) {
    Fixture *fixture = *state;
    Model *model = &fixture->model;
    train_briefly(fixture, 3);
    float *gradients = model->parameters.gradients;
    float *exact = test_malloc(model->size * sizeof *exact);
    Backprop *backprop = backprop_create(model);
    backprop_run(backprop, fixture->records, RECORD_COUNT);
    memcpy(exact, gradients, model->size * sizeof *exact);
    memset(gradients, 0, model->size * sizeof *gradients);
    backprop_run(backprop, fixture->records, RECORD_COUNT);
    backprop_destroy(backprop);

    double along = 0;
    double length = 0;
    double noise = 0;
    for (size_t i = 0; i < model->size; i++) {
        along += (double)gradients[i] * exact[i];
        length += (double)exact[i] * exact[i];
        noise += pow(gradients[i] - exact[i], 2);
    }
    test_free(exact);
    assert_true(fabs(along / length - 1) < 0.1);
    assert_true(noise > 0 && noise < length / 4);
}

static void an_output_weight_on_a_rounding_edge_flips_only_once(void **state) {
    Model *model = &((Fixture *)*state)->model;
    model->parameters.values[model->output_weights] = 10.4999F / NETWORK_OUTPUT_ONE;
    model_quantise(model);
    int flips = 0;
    for (uint64_t step = 1; step <= 200; step++) {
        // The best value lies between 10 and 11, so each pulls towards the other.
        const int before = model->network.output_weights[0];
        model->parameters.gradients[model->output_weights] = before > 10 ? 1 : -1;
        model_step(model, 1e-5F, step);
        flips += model->network.output_weights[0] != before;
    }
    assert_int_equal(flips, 1);
}

static void splitting_king_buckets_changes_no_value(void **state) {
    Fixture *fixture = *state;
    train_briefly(fixture, 5);
    Model split;
    assert_true(model_init_from_network(&split, &fixture->model.network, 8, NULL));
    assert_int_equal(split.network.header->king_bucket_count, 8);
    assert_true(network_loss(&split.network, fixture->records, RECORD_COUNT) == loss_of(fixture));
    Model merged;
    assert_false(model_init_from_network(&merged, &split.network, 4, NULL));
    model_free(&split);
}

static void a_run_resumes_from_a_checkpoint_or_a_network(void **state) {
    Fixture *fixture = *state;
    const Model *model = &fixture->model;
    train_briefly(fixture, 2);
    char path[] = "/tmp/kibitz-checkpoint-XXXXXX";
    close(mkstemp(path));
    assert_true(checkpoint_write(path, model, 2, NULL));

    Model resumed;
    uint64_t step = 0;
    assert_true(checkpoint_read(path, &resumed, &step, NULL));
    assert_int_equal(step, 2);
    assert_memory_equal(resumed.network.header, model->network.header, model->network.size);
    assert_memory_equal(resumed.parameters.momenta, model->parameters.momenta,
                        model->size * sizeof(float));
    assert_memory_equal(resumed.parameters.variances, model->parameters.variances,
                        model->size * sizeof(float));
    model_free(&resumed);

    assert_true(model_init_from_network(&resumed, &model->network, 0, NULL));
    assert_memory_equal(resumed.network.header, model->network.header, model->network.size);
    model_free(&resumed);

    Error error;
    assert_int_equal(truncate(path, 1000), 0);
    assert_false(checkpoint_read(path, &resumed, &step, &error));
    assert_string_equal(error.code, "bad_checkpoint");
    remove(path);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_engine_sees_what_the_trainer_taught, set_up, tear_down),
        cmocka_unit_test_setup_teardown(gradients_match_finite_differences, set_up, tear_down),
        cmocka_unit_test_setup_teardown(thinned_gradients_point_the_same_way, set_up, tear_down),
        cmocka_unit_test_setup_teardown(an_output_weight_on_a_rounding_edge_flips_only_once, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(splitting_king_buckets_changes_no_value, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_run_resumes_from_a_checkpoint_or_a_network, set_up,
                                        tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
