#include "base/memory.h"
#include "cache.h"
#include "calibration.h"
#include "commands.h"
#include "human/weights_file.h"

// Moves less likely than this are so many that they would hide any gap among the others.
#define PLAUSIBLE 0.05

typedef struct Tally {
    Calibration likeliest;
    Calibration from_fen; // the likeliest move, without any history
    Calibration plausible;
    Calibration errors;
    double surprise;
} Tally;

typedef struct Evaluation {
    ScorerWeights weights;
    Activity activity;
    TurnInputs inputs;
    CacheBlock block;
    Tally bands[BAND_COUNT + 1]; // the last holds all
} Evaluation;

// Returns the index of the likeliest move.
static int predict(Evaluation *evaluation, const Situation *situation) {
    turn_inputs_fill(situation, NULL, &evaluation->inputs);
    scorer_run(&evaluation->weights, &evaluation->inputs, &evaluation->activity);
    const MoveActivity *moves = evaluation->activity.moves;
    int likeliest = 0;
    for (int i = 1; i < evaluation->inputs.count; i++) {
        likeliest = moves[i].probability > moves[likeliest].probability ? i : likeliest;
    }
    return likeliest;
}

static void tally_sample(Tally *tally, const Sample *sample, const Activity *activity,
                         int likeliest) {
    const MoveActivity *moves = activity->moves;
    const int count = sample->situation.lookahead.count;
    calibration_add(&tally->likeliest, moves[likeliest].probability, likeliest == sample->played);
    tally->surprise -= log(moves[sample->played].probability);
    for (int i = 0; i < count; i++) {
        if (moves[i].probability >= PLAUSIBLE) {
            calibration_add(&tally->plausible, moves[i].probability, i == sample->played);
        }
    }
    if (sample->soundness != SOUNDNESS_UNKNOWN) {
        calibration_add(&tally->errors, scorer_error_chance(activity, count),
                        sample->soundness == SOUNDNESS_ERROR);
    }
}

static void evaluate_sample(Evaluation *evaluation, Sample *sample) {
    Situation *situation = &sample->situation;
    if (situation->pace != PACE_NORMAL || ply_number(&situation->position) < OPENING_PLIES) {
        return;
    }
    Tally *tallies[] = {&evaluation->bands[band_of(situation->rating)],
                        &evaluation->bands[BAND_COUNT]};
    int likeliest = predict(evaluation, situation);
    for (size_t i = 0; i < ARRAY_LENGTH(tallies); i++) {
        tally_sample(tallies[i], sample, &evaluation->activity, likeliest);
    }
    recent_truncate(&situation->recent, 0);
    likeliest = predict(evaluation, situation);
    for (size_t i = 0; i < ARRAY_LENGTH(tallies); i++) {
        calibration_add(&tallies[i]->from_fen, evaluation->activity.moves[likeliest].probability,
                        likeliest == sample->played);
    }
}

static void print_calibration(const Calibration *calibration) {
    printf(" | %6.1f %6.1f %4.1f", calibration_percent(calibration, calibration->happened),
           calibration_percent(calibration, calibration->stated), calibration_gap(calibration));
}

static void print_table(const Evaluation *evaluation) {
    puts("                           | likeliest move     | from a FEN alone   | p>=5% "
         "| will err here\n"
         "rating    positions   loss | played stated  gap | played stated  gap |   gap "
         "|  erred stated  gap analysed");
    for (int band = 0; band <= BAND_COUNT; band++) {
        const Tally *tally = &evaluation->bands[band];
        band_print(band);
        printf(" %9.0f %6.4f", tally->likeliest.count,
               tally->surprise / fmax(tally->likeliest.count, 1));
        print_calibration(&tally->likeliest);
        print_calibration(&tally->from_fen);
        printf(" | %5.1f", calibration_gap(&tally->plausible));
        print_calibration(&tally->errors);
        printf(" %8.0f\n", tally->errors.count);
    }
}

bool evaluate(const Options *options, Error *error) {
    Evaluation *evaluation = memory_map(sizeof *evaluation);
    if (evaluation == NULL) {
        return error_out_of_memory(error);
    }
    CacheFile cache;
    CacheBlock *block = &evaluation->block;
    bool is_well = cache_open(&cache, options->cache, part_to_report(options), "rb", error) &&
                   scorer_weights_read(options->model, &evaluation->weights, error);
    for (int64_t index = 0; is_well && index < cache.block_count; index++) {
        is_well = cache_read(&cache, index, block, error);
        for (size_t at = 0; is_well && at < block->used; at += sample_size(block->bytes + at)) {
            Sample sample;
            sample_unpack(block->bytes + at, &sample);
            evaluate_sample(evaluation, &sample);
        }
    }
    if (is_well) {
        print_table(evaluation);
    }
    cache_close(&cache);
    memory_unmap(evaluation, sizeof *evaluation);
    return is_well;
}
