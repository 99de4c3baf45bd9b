#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "eval/accumulators.h"
#include "support/positions.h"

// The network's definition, with no kernel, no cache and no incremental update.
static Value evaluate_from_scratch(const Network *network, const Position *position) {
    const int bucket = network_output_bucket(bitboard_count(position_occupied(position)));
    int64_t sum = (int64_t)network->output_biases[bucket] * NETWORK_ACTIVATION_ONE;
    for (int half = 0; half < COLOR_COUNT; half++) {
        const Color color = (Color)(position->side_to_move ^ half);
        const NetworkView view =
            network_view(network->header->king_buckets, color, position_king(position, color));
        for (int column = 0; column < network->width; column++) {
            int value = network->feature_biases[column];
            for (Bitboard men = position_occupied(position); men != 0;) {
                const Square square = bitboard_pop(&men);
                value +=
                    network
                        ->feature_weights[network_feature(view, position->board[square], square) *
                                              network->width +
                                          column];
            }
            const int64_t activation = int_clamp(value, 0, NETWORK_ACTIVATION_ONE);
            sum += activation * activation *
                   network->output_weights[(bucket * COLOR_COUNT + half) * network->width + column];
        }
    }
    return (Value)(sum * VALUE_SIGMOID_SCALE / NETWORK_LOGIT_ONE);
}

// Wanders up and down a random tree, evaluating only now and then, as a search does.
static void check_random_tree(const Network *network, Accumulators *stack, Random *random) {
    Position path[MAX_LINE_LENGTH + 1];
    path[0] =
        random_game(random, (int)random_below(random, 80), random_below(random, 2) == 0).position;
    accumulators_reset(stack, &path[0]);
    int ply = 0;
    for (int step = 0; step < 200; step++) {
        const Move move = random_legal_move(&path[ply], random);
        if (move != MOVE_NONE && ply < MAX_LINE_LENGTH && random_below(random, 3) != 0) {
            accumulators_push(stack, &path[ply], move);
            position_play(&path[ply], move, &path[ply + 1]);
            ply++;
        } else if (ply > 0) {
            accumulators_pop(stack);
            ply--;
        }
        if (random_below(random, 5) == 0) {
            assert_int_equal(accumulators_evaluate(stack, &path[ply]),
                             evaluate_from_scratch(network, &path[ply]));
        }
    }
}

static void every_kernel_follows_the_definition(void **state) {
    const Network *network = *state;
    const Kernel *kernel = NULL;
    for (size_t i = 0; (kernel = kernel_at(i)) != NULL; i++) {
        print_message("running the %s kernel\n", kernel->name);
        Accumulators *stack = accumulators_create(network, kernel);
        Random random = {7};
        for (int tree = 0; tree < 30; tree++) {
            check_random_tree(network, stack, &random);
        }
        accumulators_destroy(stack);
    }
}

static void special_moves_update_correctly(void **state) {
    const Network *network = *state;
    const Position root = position_from_fen("r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6 0 2");
    const char *const moves[] = {"O-O", "O-O-O", "exd6", "b8=N", "bxa8=Q+", "Kd1"};
    Accumulators *stack = accumulators_create(network, kernel_at(0));
    accumulators_reset(stack, &root);
    for (size_t i = 0; i < ARRAY_LENGTH(moves); i++) {
        const Move move = move_from_text(&root, moves[i]);
        Position next;
        position_play(&root, move, &next);
        accumulators_push(stack, &root, move);
        assert_int_equal(accumulators_evaluate(stack, &next),
                         evaluate_from_scratch(network, &next));
        accumulators_pop(stack);
    }
    accumulators_destroy(stack);
}

static void colours_and_wings_are_symmetric(void **state) {
    const char *const twins[] = {
        "2kr3r/ppp2ppp/2n5/8/8/2N5/PPP2PPP/R4RK1 b - - 0 1",
        "r4rk1/ppp2ppp/2n5/8/8/2N5/PPP2PPP/2KR3R w - - 0 1",
        "r3rk2/ppp2ppp/5n2/8/8/5N2/PPP2PPP/1KR4R b - - 0 1",
    };
    const Position first = position_from_fen(twins[0]);
    for (size_t i = 1; i < ARRAY_LENGTH(twins); i++) {
        const Position twin = position_from_fen(twins[i]);
        assert_int_equal(evaluate_from_scratch(*state, &twin),
                         evaluate_from_scratch(*state, &first));
    }
}

// Opens a file of these bytes, and returns the error's message, or "" if it was accepted.
static Error open_bytes(const void *bytes, size_t size) {
    char path[] = "/tmp/kibitz-network-XXXXXX";
    close(mkstemp(path));
    Error error = {0};
    assert_true(file_write_atomically(path, bytes, size, &error));
    Network network;
    if (network_open_file(&network, path, &error)) {
        network_close(&network);
    }
    remove(path);
    return error;
}

static void files_are_checked(void **state) {
    const Network *network = *state;
    assert_string_equal(open_bytes(network->header, network->size).message, "");
    assert_non_null(strstr(open_bytes(network->header, network->size - 1).message, "should have"));
    assert_non_null(strstr(open_bytes("", 0).message, "not a kibitz network"));

    const struct {
        size_t offset;
        const char *reason;
    } damages[] = {
        {0, "not a kibitz network"},
        {offsetof(NetworkHeader, version), "format version"},
        {offsetof(NetworkHeader, width), "header is impossible"},
        {offsetof(NetworkHeader, king_buckets), "header is impossible"},
        {network->size / 2, "checksum"},
    };
    unsigned char *copy = test_malloc(network->size);
    for (size_t i = 0; i < ARRAY_LENGTH(damages); i++) {
        memcpy(copy, network->header, network->size);
        copy[damages[i].offset] ^= 0x41;
        assert_non_null(strstr(open_bytes(copy, network->size).message, damages[i].reason));
    }
    test_free(copy);
}

static void kernels_are_found_by_name(void **state) {
    (void)state;
    Error error;
    assert_ptr_equal(kernel_find("Scalar", &error), &KERNEL_SCALAR);
    assert_null(kernel_find("abacus", &error));
    assert_string_equal(error.code, "unknown_kernel");
}

int main(void) {
    Network network;
    if (!network_open_embedded(&network, NULL)) {
        return EXIT_FAILURE;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(every_kernel_follows_the_definition, &network),
        cmocka_unit_test_prestate(special_moves_update_correctly, &network),
        cmocka_unit_test_prestate(colours_and_wings_are_symmetric, &network),
        cmocka_unit_test_prestate(files_are_checked, &network),
        cmocka_unit_test(kernels_are_found_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
