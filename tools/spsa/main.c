// kibitz-spsa: tunes the search by simultaneous perturbation. Each pair of games sets every number
// a step up against a step down, at random, and all move a little towards the winner's.
#include <math.h>
#include <stdatomic.h>
#include <stdio.h>

#include "base/file.h"
#include "base/numbers.h"
#include "base/random.h"
#include "base/thread.h"
#include "common/command_line.h"
#include "spsa/games.h"

enum {
    // They are played from the same point, so the result does not depend on the threads' timing.
    ROUND_PAIRS = 50,
};

// Steps that a number moves for each game won. It falls evenly from the first to the last.
static const double FIRST_RATE = 0.016;
static const double LAST_RATE = 0.002;
static const double MOST_STEPS = 2;

static const char USAGE[] = "Usage: kibitz-spsa --output FILE [OPTION VALUE]...\n"
                            "\n"
                            "Tunes the numbers of src/search/tuned.def in games, and writes them "
                            "to FILE after each round.\n"
                            "\n"
                            "  --rounds N   of 100 games (90)\n"
                            "  --nodes N    for each move (12000)\n"
                            "  --threads N  (all cores)\n"
                            "  --seed N     (1)\n";

typedef struct Options {
    const char *output;
    int64_t rounds;
    int64_t nodes;
    int64_t threads;
    int64_t seed;
} Options;

typedef struct Round {
    Pairing pairings[ROUND_PAIRS];
    atomic_int next;
    atomic_bool has_failed;
} Round;

static bool read_options(int count, char **arguments, Options *options, Error *error) {
    *options = (Options){.rounds = 90,
                         .nodes = 12000,
                         .threads = int_min(thread_core_count(), ROUND_PAIRS),
                         .seed = 1};
    const ToolFlag flags[] = {
        text_flag("--output", &options->output),
        number_flag("--rounds", &options->rounds, 1, INT32_MAX),
        number_flag("--nodes", &options->nodes, 1, INT32_MAX),
        number_flag("--threads", &options->threads, 1, ROUND_PAIRS),
        number_flag("--seed", &options->seed, 0, INT64_MAX),
    };
    for (int i = 1; i < count; i += 2) {
        if (!tool_set_flag(flags, ARRAY_LENGTH(flags), arguments[i], arguments[i + 1], error)) {
            return false;
        }
    }
    return options->output != NULL || error_set(error, "usage", "--output is required");
}

static Pairing pairing_around(const Offsets *centre, uint64_t nodes, Random *random) {
    Pairing pairing = {.seed = random_next(random), .move_nodes = nodes};
    for (int i = 0; i < NUMBER_COUNT; i++) {
        const double step = random_below(random, 2) == 0 ? 1 : -1;
        pairing.players[0].of[i] = centre->of[i] + step;
        pairing.players[1].of[i] = centre->of[i] - step;
    }
    return pairing;
}

static void play_pairings(void *argument) {
    Round *round = argument;
    for (int i; (i = atomic_fetch_add(&round->next, 1)) < ROUND_PAIRS;) {
        Error error;
        if (!pairing_play(&round->pairings[i], &error)) {
            atomic_store(&round->has_failed, true);
        }
    }
}

static bool play_round(Round *round, int thread_count, Error *error) {
    Thread helpers[ROUND_PAIRS];
    int started = 0;
    while (started < thread_count - 1 && thread_start(&helpers[started], play_pairings, round)) {
        started++;
    }
    play_pairings(round);
    for (int i = 0; i < started; i++) {
        thread_join(&helpers[i]);
    }
    return !atomic_load(&round->has_failed) || error_out_of_memory(error);
}

static void move_towards_winner(Offsets *centre, const Pairing *pairing, double rate) {
    for (int i = 0; i < NUMBER_COUNT; i++) {
        const double step = (pairing->players[0].of[i] - pairing->players[1].of[i]) / 2;
        const double offset = centre->of[i] + rate * pairing->lead * step;
        centre->of[i] = fmax(-MOST_STEPS, fmin(offset, MOST_STEPS));
    }
}

static bool save(const Offsets *centre, const char *path, Error *error) {
    Buffer text = {0};
    numbers_write(centre, &text);
    const bool is_saved = text.failed ? error_out_of_memory(error)
                                      : file_write_atomically(path, text.data, text.length, error);
    buffer_free(&text);
    return is_saved;
}

static bool tune(const Options *options, Error *error) {
    Random random = {(uint64_t)options->seed};
    Offsets centre = {0};
    for (int number = 0; number < options->rounds; number++) {
        Round round = {0};
        for (int i = 0; i < ROUND_PAIRS; i++) {
            round.pairings[i] = pairing_around(&centre, (uint64_t)options->nodes, &random);
        }
        if (!play_round(&round, (int)options->threads, error)) {
            return false;
        }
        const double rate =
            FIRST_RATE + (LAST_RATE - FIRST_RATE) * number / (double)options->rounds;
        for (int i = 0; i < ROUND_PAIRS; i++) {
            move_towards_winner(&centre, &round.pairings[i], rate);
        }
        if (!save(&centre, options->output, error)) {
            return false;
        }
        fprintf(stderr, "round %d of %d\n", number + 1, (int)options->rounds);
    }
    return true;
}

int main(int argc, char **argv) {
    Options options;
    Error error;
    const bool is_done = read_options(argc, argv, &options, &error) && tune(&options, &error);
    return tool_finish("kibitz-spsa", USAGE, is_done ? NULL : &error);
}
